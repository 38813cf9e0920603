"""Turns taps, drags and swipes into the keys of the targets that the screen offers."""

from __future__ import annotations

from micropython import const

from gin.ui.touch.legend import Buttons, legend_targets
from gin.ui.touch.rows import title_targets
from gin.ui.touch.target import NOWHERE, POINT, Target
from gin.ui.touch.wording import for_a_finger
from handheld.clock import since
from handheld.finger import DOWN, LIFTED, MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App
    from gin.ui.shell.router import Cursor
    from gin.ui.touch.carrying import Carried
    from handheld.finger import Finger, Point

_DOUBLE_TAP = const(300)  # Milliseconds, within which a second tap in one place was not aimed anew.
_RUN_OF_TAPS = const(3000)


class Gestures:
    """A screen makes its `offer` before each wait, and the next key ends it. The legend is always offered.

    `tip` is the pixels that a fingertip covers and `row` the least that a row needs; under a mouse both are
    0. `in_use` tells that the last press was a touch, and `again` that it fell just where the one before did.
    """

    def __init__(self, app: App, finger: Finger) -> None:
        self._app, self._finger = app, finger
        self.tip, self.row = finger.tip, (8 * finger.tip + 10) // 11
        self._buttons = Buttons(app.stage, self.tip, self.row) if self.tip else None
        self._slip = max(self.tip // 4, 3)  # How far a tap may wander.
        self.in_use, self.again = bool(self.tip), False
        self.let_go: Point | None = None  # Where a card was, if the last press was to drop it.
        self.lasting: list[Target] = []  # Offered until the stage is cleared.
        # What has been typed into an open question or keypad, and the key that opened it.
        self.draft: str | None = None
        self.opener = self.earlier_draft = ""
        self.hint_words = "Hint"  # What the hint button does at this table, if anything.
        self._start: Point | None = None  # Of the touch that is going on.
        self._touched: Target | None = None
        self._carried: Carried | None = None
        self._last_tap = (-999, -999), 0, ""
        self.offer([])

    def begin(self) -> None:
        """The stage has been cleared. Touches that were made until now were meant for what it had."""
        if self._buttons:
            self._app.stage.items.append(self._buttons)
            self._buttons.take_room(True)
        self.lasting, self._carried, self.draft, self.hint_words = [], None, None, "Hint"
        self.forget()
        self.offer([])

    def do_without_buttons(self) -> None:
        """For a screen that would have none, before it lays anything out."""
        if self._buttons:
            self._buttons.take_room(False)

    def forget(self) -> None:
        """The touches that are queued."""
        self._finger.clear()
        self._end_touch()

    def note(self, key: str, awaited: bool = False) -> None:
        """The screen is given this key, or is begun with none. Cutting a pause short ends no offer."""
        if awaited:
            self.offer([])
        if self.draft is None or not key:
            self.opener = key

    def offer(self, targets: list[Target], instead_of: str = "", cursor: Cursor | None = None) -> None:
        """`instead_of` are the signs of the legend's keys whose work these do, and which need no button."""
        self._offered, self._instead_of, self._cursor = targets, instead_of, cursor
        touched = self._touched
        if touched and (touched.name, touched.key, touched.box) not in [
            (each.name, each.key, each.box) for each in self.targets()
        ]:
            self._end_touch()  # What is under the finger has changed.

    def targets(self) -> list[Target]:
        """Where two overlap, the first is on top."""
        placed = [target for target in self._offered + self.lasting if target.box != NOWHERE]
        stage, buttons = self._app.stage, self._buttons
        legend = buttons.targets(self._extras(), self._instead_of) if buttons else legend_targets(stage)
        return legend + placed + title_targets(stage)

    def worded(self, words: str) -> str:
        """Under a mouse the legend still names the buttons, so words about them hold."""
        return for_a_finger(words) if self.tip else words

    def show(self) -> None:
        if self._buttons:
            self._buttons.show(self._extras(), self._instead_of)

    def hear(self, key: str) -> str:
        """The key of a button that was pressed, or else of what the finger has done, or ""."""
        if key:
            self.in_use, self.again, self.let_go = False, False, None
        while not key and self._finger.ready():
            what, point, when = self._finger.poll()
            if what == DOWN:
                self._come_down(point)
            elif self._start and what == MOVED:
                self._move(self._start, point)
            elif self._start:
                target = self._lift(self._start, point) if what == LIFTED else None
                self._end_touch()
                key = self._work(target, point, when) if target else ""
        return key

    def _extras(self) -> list[Target]:
        return [target for target in self._offered + self.lasting if target.box == NOWHERE]

    def _come_down(self, point: Point) -> None:
        app = self._app
        self._end_touch()
        self.in_use, self.let_go = True, None
        if app.power.dimmed:
            app.power.wake()
        else:
            self._start = point
            self._touched = ([target for target in self.targets() if target.holds(point)] + [None])[0]
            app.input.skipping |= not self._touched
        app.power.watch(True)

    def _move(self, start: Point, point: Point) -> None:
        touched = self._touched
        if touched and touched.pick_up and not self._carried and _apart(start, point) > self._slip:
            self._carried = touched.pick_up(touched, start)
        if self._carried:
            self._carried.move(point)

    def _lift(self, start: Point, point: Point) -> Target | None:
        """The target that the whole touch has worked."""
        touched, carried = self._touched, self._carried
        if carried:
            done = carried.drop(point)
            if done:
                self.let_go = carried.corner
                return done
            if touched and not touched.holds(point):
                return Target("", POINT)  # So that the screen shows its cursor again.
        elif _apart(start, point) >= max(self.tip, 20):
            across, down = point[0] - start[0], point[1] - start[1]
            way = ("left", "right")[across > 0] if abs(across) > abs(down) else ("up", "down")[down > 0]
            return ([target for target in self.targets() if target.swipe == way] + [None])[0]
        return touched if touched and (touched.holds(point) or _apart(start, point) <= self._slip) else None

    def _work(self, target: Target, point: Point, when: int) -> str:
        app = self._app
        last_point, last_time, last_name = self._last_tap
        self._last_tap, pause = (point, when, target.name + target.key), since(when, last_time)
        self.again = _apart(point, last_point) <= 2 * self._slip and pause < _RUN_OF_TAPS
        if self.again and pause < _DOUBLE_TAP and target.name + target.key != last_name:
            app.input.skipping = True
            return ""
        app.handheld.buttons.pressed, app.handheld.buttons.repeated = when, False
        if target.spot >= 0:
            (self._cursor or app.router.here).spot = target.spot
        return target.key

    def _end_touch(self) -> None:
        """Whatever the finger does until it next comes down is ignored."""
        if self._carried:
            self._carried.put_back()
        self._carried = self._start = self._touched = None


def _apart(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
