"""The friend's seat at the table: it gives their moves, is told of all moves, and shows how the link is."""

from __future__ import annotations

from gin.engine.moves import DISCARD
from gin.link.following import NOT_DEALT, Word, close_hand
from gin.link.standing import standing_of
from gin.ui.linking.listening import listening
from gin.ui.linking.remarks import words_of
from gin.ui.shell.input import KEY_OR_NEWS, NEWS
from gin.ui.table.turn import ELSEWHERE, HINT, MENU, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table

_CHIME = b"\x54\x04\x58\x08"


class Friend:
    def __init__(self, app: App) -> None:
        assert app.wire
        self._app, self._wire, self._game = app, app.wire, app.director.game
        self._remark = ""
        self.tell()

    def tell(self) -> None:
        """Of the game as it has been saved."""
        profile, wire = self._app.director.profile, self._wire
        if self._game.match.hand.over:
            close_hand(profile, self._game)
        wire.saying = standing_of(profile, wire.remark)
        wire.speak()

    def sit_down(self, table: Table) -> Task[int]:
        """Waits until the friend has come to this hand. Returns 0, or what the player wants instead."""
        table.show_piles(1)
        return self._wait(table, True)

    def move(self, table: Table) -> Task[int]:
        """The friend's, or what the player wants instead."""
        return self._wait(table, False)

    def own_move(self, app: App, table: Table) -> Task[int]:
        """As `choose`, with an ear open."""
        allowed = self._game.event.hints
        if app.stage.finger and not allowed:
            app.stage.finger.hint_words = ""
        self._wire.news = True  # Something may have been heard under another screen.
        while True:
            move = yield from listening(choose(app, table), KEY_OR_NEWS, lambda: not self._hear(table))
            if move != HINT or allowed:
                self._remark = "" if move is None or move >= 0 else self._remark
                table.rival.says = self._remark
                return ELSEWHERE if move is None else move
            table.tell("No hints in this game")

    def _wait(self, table: Table, to_deal: bool) -> Task[int]:
        app = self._app
        while True:
            word = self._hear(table)
            if not word:
                return ELSEWHERE
            if word.seated if to_deal else word.move >= 0:
                return 0 if to_deal else word.move
            if self._wire.silent:
                table.tell("Waiting for the link")
            elif to_deal or table.view.phase != DISCARD:
                table.tell("Waiting for " + table.rival.name)
            else:
                table.tell()
            app.stage.legend.write("▲ Say something\tⒷ Menu")
            key = yield NEWS
            if key == "up":
                app.router.open(app.routes.REMARKS)
                return ELSEWHERE
            if key in ("b", "menu"):
                return MENU

    def _hear(self, table: Table) -> Word | None:
        """None if there is trouble, to which the router then leads."""
        app, wire = self._app, self._wire
        word, wire.news = Word(app.director.profile, self._game, wire.heard), False
        if word.trouble == NOT_DEALT:
            app.go_to_lobby()
        elif word.trouble:
            app.router.open(app.routes.LINK_TROUBLE)
        if word.trouble:
            return None
        words = ""
        if wire.heard and word.remark != wire.remark_shown:
            if word.remark and wire.remark_shown >= 0:  # One from before a restart has been seen.
                words = self._remark = words_of(word.remark)
                app.sound(_CHIME)
            wire.remark_shown = word.remark
        rival, unheard = table.rival, wire.silent and table.view.turn == table.view.seat
        rival.says = "Link: waiting" if unheard else self._remark
        if not rival.say(rival.says) and words:
            table.tell(rival.name + ": " + words)
        return word
