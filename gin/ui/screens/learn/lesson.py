"""One lesson, played at the real table from its script."""

from __future__ import annotations

from gin.coach.lessons import Script, cards_named, dealt, move_named, moves_named, reply_to
from gin.coach.progress import finish_lesson
from gin.coach.words import hint_button
from gin.engine.cards import flip, held_of
from gin.robot.levels import BEGINNER, ROBOT_NAMES
from gin.ui.draw.cards import NOTHING
from gin.ui.draw.motion import THROWN, fly
from gin.ui.shell.input import KEY, dismissal, way_of
from gin.ui.table.moves import REFUSED, show_move
from gin.ui.table.sorting import in_order
from gin.ui.table.table import Table
from gin.ui.table.turn import HINT, MENU, PILE, choose
from gin.ui.touch.table import card_targets
from gin.ui.touch.target import Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.lessons import Answers
    from gin.ui.app import App, Screen
    from gin.ui.shell.input import Task

_DONE = b"\x48\x06\x4c\x06\x4f\x06\x54\x10"


def lesson(app: App, number: int, resume: int = 0, made: bytes = b"") -> Screen:
    """After a look at the pile or a turn of the phone, it goes on at `resume`, after the moves `made`."""
    teacher = Teacher(app, number)
    script, table = teacher.script, teacher.table
    past = list(made)
    while True:
        at = script.at
        command, rest = script.next()
        quiet = at < resume
        if not command:
            break
        if command in ("ask", "pick"):
            answers = script.answers()
            if past:
                move = past.pop(0)
                teacher.recall(move, answers, command == "pick")
            else:
                app.router.stay_with(app.routes.LESSON, number, at, made)
                move = yield from teacher.ask(rest, answers, command == "pick")
                if move < 0:
                    return move == PILE and app.router.open(app.routes.PILE, table.view)
                made += bytes((move,))
            command, rest = "say", "✓ " + reply_to(answers, move)[2]
        if not quiet:
            app.router.stay_with(app.routes.LESSON, number, at, made)
        if command == "say":
            if not (quiet or (yield from teacher.say(rest))):
                return None
            table.pointer.hide()
        elif command == "play" and not quiet:
            if not (yield from teacher.play(rest)):
                return None
        else:
            teacher.arrange(command, rest)
    finish_lesson(app.director.profile, number)
    app.sound(_DONE)
    return None


class Teacher:
    """What waits for a key returns False, or MENU, if the player leaves."""

    def __init__(self, app: App, number: int) -> None:
        self._app = app
        self.script = Script(number)
        app.stage.title.write(f"Lesson {number + 1}")
        self.table = Table(
            app.stage, app.settings, dealt(self.script.next()[1]), ROBOT_NAMES[BEGINNER], BEGINNER
        )
        self.table.rival.chatty = False
        self._panel = self.table.panel()
        self._stale = True  # The view has seen moves that the table does not show.

    def arrange(self, command: str, rest: str) -> None:
        table = self.table
        if command == "panel":
            self._panel.remove()
            self._panel = table.panel(rest == "middle")
        elif command == "show":
            self._refresh()
            table.rival.cards.show(*in_order(held_of(cards_named(rest))))
        elif command == "point":
            self._refresh()
            self._point(rest)
        else:
            self._stale = True
            if command == "deal":
                table.view = dealt(rest)
            else:
                for move, drawn in moves_named(table.view, rest):
                    table.view.see(move, drawn)

    def recall(self, move: int, answers: Answers, laying_off: bool) -> None:
        """Makes a move again that was made before."""
        if laying_off:
            self._put_on_their_meld(move)
        else:
            self.table.view.see(move, reply_to(answers, move)[1])
            self._stale = True

    def _tell(self, words: str) -> None:
        stage = self._app.stage
        self._panel.words.wrap(stage.finger.worded(words) if stage.finger else words)

    def say(self, words: str, verb: str = "Next") -> Task[bool]:
        app = self._app
        self._refresh()
        self.table.message.write("")
        while True:
            self._tell(words.format(hint_button(app.handheld.labels)))
            app.stage.legend.write("Ⓐ " + verb + "\tⒷ Leave")
            yield from app.input.present()
            if (yield from dismissal()) == "a":
                return True
            if (yield from self._leaves()):
                return False

    def _leaves(self) -> Task[bool]:
        self._panel.words.wrap("Leave this lesson? Next time it starts from the top.")
        self.table.message.write("")
        self._app.stage.legend.write("Ⓐ Leave it\tⒷ Stay")
        return (yield from dismissal()) == "a"

    def play(self, words: str) -> Task[bool]:
        """The panel makes way, so that the other player's cards can be seen to move."""
        app, table = self._app, self.table
        self._refresh()
        self._panel.hide()
        app.stage.legend.write(" \tⒷ Leave")
        for move, drawn in moves_named(table.view, words):
            table.view.see(move, drawn)
            yield from show_move(app, table, move, False)
        yield from app.input.beat()
        self._panel.hide(False)
        left, app.input.pending = app.input.pending, ""
        return not (left and (yield from self._leaves()))

    def ask(self, question: str, answers: Answers, laying_off: bool) -> Task[int]:
        """Asks until the answer is right, and makes that move."""
        app, table, here = self._app, self.table, self._app.router.here
        self._refresh()
        while True:
            self._tell(question)
            if not laying_off:
                table.tell()
            move = yield from (self._pick() if laying_off else choose(app, table, "Leave"))
            if move == HINT:
                here.spot = table.spot_of(
                    move_named([words[0] for right, words, _ in answers if right][0])[0], here.spot
                )
                continue
            if move == MENU and not (yield from self._leaves()):
                continue
            if move < 0:
                return move
            right, drawn, reply = reply_to(answers, move)
            if right:
                break
            app.sound(REFUSED)
            if not (yield from self.say("× " + reply, "Try again")):
                return MENU
        if laying_off:
            yield from self._lay_off(move)
        else:
            table.view.see(move, drawn)
            yield from show_move(app, table, move, True)
        here.spot, app.input.pending = -1, ""
        return move

    def _refresh(self) -> None:
        if self._stale:
            self._stale = False
            self.table.show()

    def _point(self, words: str) -> None:
        table = self.table
        if words in ("stock", "pile"):
            table.point(int(words == "pile"))
            return
        places = [table.order.index(card) for card in cards_named(words)]
        if len(places) == 1:
            table.point(places[0])  # As the cursor would, so the deadwood shows what that throw leaves.
        elif max(places) - min(places) < len(places):  # Another way of sorting may have parted them.
            table.pointer.point(table.hand, min(places), max(places))

    def _pick(self) -> Task[int]:
        table, here = self.table, self._app.router.here
        self._app.stage.legend.write("Ⓐ Lay off\t◀▶ Move\tⒷ Leave")
        here.spot = max(here.spot, 0)
        while True:
            table.pointer.point(table.hand, here.spot)
            if table.stage.finger:
                table.stage.finger.offer(card_targets(table, "a") + [Target("Hint", "hint")], "Ⓐ◀▶")
            key = yield KEY
            if key in ("left", "right"):
                here.spot = (here.spot + way_of(key)) % 10
            elif key not in ("up", "down"):
                return table.order[here.spot] if key == "a" else HINT if key == "hint" else MENU

    def _lay_off(self, card: int) -> Task[None]:
        app, table, theirs = self._app, self.table, self.table.rival.cards
        order = in_order(held_of(theirs.cards + [card]))[0]
        start = table.hand.at(app.router.here.spot)
        table.pointer.hide()
        table.hand.spread([NOTHING if held == card else held for held in table.hand.cards], table.hand.xs)
        app.sound(THROWN)
        yield from fly(app.input, table.hand, card, start, (theirs.at(order.index(card))[0], app.stage.top))
        self._put_on_their_meld(card)

    def _put_on_their_meld(self, card: int) -> None:
        table = self.table
        theirs = held_of(table.rival.cards.cards + [card])
        flip(table.view.held, card)
        table.show()
        table.rival.cards.show(*in_order(theirs))
