"""The friend's seat at the table: it gives their moves, is told of all moves, and shows how the link is.

These are lent to the table, and keep nothing of their own, so that a hint can have their room.
"""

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


def tell_friend(app: App) -> None:
    """Of the game as it has been saved."""
    profile, game, wire = app.director.profile, app.director.game, app.wire
    assert wire
    if game.match.hand.over:
        close_hand(profile, game)
    wire.saying = standing_of(profile, wire.remark)
    wire.speak()


def choose_linked(app: App, table: Table) -> Task[int]:
    """As `choose`, with an ear open."""
    allowed, rival = app.director.game.event.hints, table.rival
    if app.stage.finger and not allowed:
        app.stage.finger.hint_words = ""
    assert app.wire
    app.wire.news = True  # Something may have been heard under another screen.
    while True:
        move = yield from listening(choose(app, table), KEY_OR_NEWS, lambda: not _hear(app, table))
        if move != HINT or allowed:
            rival.says = rival.remarked = "" if move is None or move >= 0 else rival.remarked
            return ELSEWHERE if move is None else move
        table.tell("No hints in this game")


def await_friend(app: App, table: Table, to_deal: bool) -> Task[int]:
    """Their move, or 0 once they have come to the hand `to_deal`, or what the player wants instead."""
    assert app.wire
    if to_deal:
        table.show_piles(1)
    while True:
        word = _hear(app, table)
        if not word:
            return ELSEWHERE
        if word.seated if to_deal else word.move >= 0:
            return 0 if to_deal else word.move
        if app.wire.silent:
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


def _hear(app: App, table: Table) -> Word | None:
    """None if there is trouble, to which the router then leads."""
    wire, rival = app.wire, table.rival
    assert wire
    word, wire.news = Word(app.director.profile, app.director.game, wire.heard), False
    if word.trouble == NOT_DEALT:
        app.go_to_lobby()
    elif word.trouble:
        app.router.open(app.routes.LINK_TROUBLE)
    if word.trouble:
        return None
    words = ""
    if wire.heard and word.remark != wire.remark_shown:
        if word.remark and wire.remark_shown >= 0:  # One from before a restart has been seen.
            words = rival.remarked = words_of(word.remark)
            app.sound(_CHIME)
        wire.remark_shown = word.remark
    unheard = wire.silent and table.view.turn == table.view.seat
    rival.says = "Link: waiting" if unheard else rival.remarked
    if not rival.say(rival.says) and words:
        table.tell(rival.name + ": " + words)
    return word
