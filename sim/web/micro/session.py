"""The game as the page drives it: a step at a time, since a page cannot wait. Bytes cross over as hex."""

from __future__ import annotations

import json

from gin.career.head_to_head import pairs_of
from gin.career.rating import ratings
from gin.career.statistics import Record
from gin.duplicate.codes import code_of, set_number, set_of_day
from gin.play.game import LINKED
from gin.play.replays import replay_deal_number
from gin.play.shelf import unfinished_event
from gin.robot.levels import ROBOT_NAMES
from gin.ui.app import App
from gin.ui.routes import Routes
from gin.ui.shell.loop import Loop
from gin.ui.shell.turning import lay_out_again
from handheld.finger import LIFTED, LOST
from sim import reading
from sim.contents import ends_early, flaw_in, profile_in
from sim.web.micro.device import Device, NotYet
from sim.web.micro.sharing import link_of
from sim.web.micro.speech import describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Page(Protocol):
        """What page/game.js offers."""

        def dial(self) -> bool: ...
        def invited(self) -> bool: ...
        def say(self, line: str) -> None: ...
        def hang_up(self) -> None: ...
        def keep(self, flash: str) -> bool: ...
        def layout(self) -> str: ...
        def light(self, percent: int) -> None: ...
        def play(self, notes: str) -> None: ...
        def random(self, size: int) -> str: ...


_UNTIL_A_PRESS = -1
_HELD_MS = 15  # Between looks at a direction that is held, and so may repeat.
_NOT_SAVED = {Routes.LESSON: "this lesson", Routes.PAD_HAND: "this half-entered hand"}
_BETWEEN_HANDS = (Routes.TITLE, Routes.SCORE_SHEET, Routes.SET_CARD, Routes.FINALE)


class _Loop(Loop):
    def begin_again(self) -> None:
        """A screen can be dropped at any time. A new loop would also tell of a failed save once more."""
        self._screen, self._wait = None, 0


class Session:
    def __init__(self, page: Page, saved: str) -> None:
        self._device = Device(page, bytes.fromhex(saved))
        self._app = App(self._device)
        self._loop = _Loop(self._app)
        self._rested = False  # The loop has had the step in which it tells of a failed save.

    def switch(self, key: str, down: bool) -> None:
        self._device.switches.record(key, down)

    def touch(self, x: int, y: int) -> None:
        self._device.finger.record((x, y))

    def lift(self, lost: bool) -> None:
        self._device.finger.record(None, LOST if lost else LIFTED)

    def tap(self, name: str) -> None:
        """The target of this name, if it is still there."""
        for target in reading.targets(self._app.stage):
            if target.name == name:
                self.touch(*target.middle)
                self.lift(False)

    def lay_out(self) -> None:
        """For when the page's `layout` has changed."""
        self._device.fit_screen()
        lay_out_again(self._app)
        self._show_top_screen()

    def step(self) -> int:
        """Does what is due, and returns the milliseconds until more is, or -1 if that takes a press."""
        device, loop = self._device, self._loop
        idle = loop.waiting and not device.buttons.ready()
        if idle and self._rested:
            return _HELD_MS if device.buttons.held else _UNTIL_A_PRESS
        device.timed, self._rested = not loop.waiting, idle
        self._app.power.watch(True)  # The game must not dim a phone's screen, and then swallow a press.
        try:
            loop.step()
        except NotYet as later:
            return min(later.args[0], _HELD_MS) if device.buttons.held else later.args[0]
        return 0

    def attend(self, arrived: str) -> bool:
        """Lets a waiting game hear its friend, and speak again. True if it then has more to do or to show."""
        self._device.port.receive(bytes.fromhex(arrived))
        if self._loop.waiting:
            self._rested = False
            self.step()
        self._rested = self._loop.waiting and not self._device.screen.glass.changed
        return not self._rested

    def picture(self, path: str) -> bool:
        """Writes the screen's pixels to a file, if they have changed."""
        glass = self._device.screen.glass
        changed, glass.changed = glass.changed, False
        if changed:
            with open(path, "wb") as file:
                file.write(glass)
        return changed

    def reading(self) -> str:
        return json.dumps(describe(self._loop))

    def link(self) -> str:
        return json.dumps(link_of(self._app))

    def flash(self) -> str:
        return self._device.flash.data.hex()

    def flaw(self, saved: str) -> str:
        return flaw_in(bytes.fromhex(saved))

    def ends_early(self, saved: str) -> bool:
        return ends_early(bytes.fromhex(saved))

    def contents(self, saved: str) -> str:
        """What tells one save from another, and whether it is the `same` as the one in play."""
        profile = profile_in(bytes.fromhex(saved))
        records = [Record(profile.records, level) for level in range(len(ROBOT_NAMES))]
        pairs = pairs_of(profile)
        games = sum(record.games for record in records) + sum(pair.games for pair in pairs)
        hands = sum(record.hands for record in records) + sum(pair.hands for pair in pairs)
        same = profile.journal.blob == self._device.journal.blob
        return json.dumps({"games": games, "hands": hands, "rating": ratings(profile)[-1], "same": same})

    def at_stake(self) -> str:
        """What would be lost by going on to a set."""
        replay = self._app.director.replay
        if replay and not replay.guided:
            return "this deal"
        stakes = [_NOT_SAVED[visit.route] for visit in self._app.router.stack if visit.route in _NOT_SAVED]
        return stakes[0] if stakes else ""

    def kept(self, worked: bool) -> None:
        """The browser answers only after the step that saved, so the journal learns of a change late."""
        journal = self._device.journal
        journal.failed = journal.dirty = not worked
        self._rested = False

    def between_hands(self) -> bool:
        """Whether the page could be loaded afresh with no hand begun, and nothing lost."""
        director = self._app.director
        game = director.profile.game
        begun = game and not game.over and game.match.hand.view.moves
        return self._loop.route in _BETWEEN_HANDS and not (begun or director.replay)

    def code_of_day(self, year: int, month: int, day: int) -> str:
        return code_of(set_of_day(year, month, day))

    def open_set(self, code: str) -> str:
        """Returns what is wrong with the code, if anything."""
        try:
            number = set_number(code)
        except ValueError as error:
            return str(error)
        router = self._app.router
        self._end_replays()  # The set's reviews are replays too.
        if (router.here.route, router.here.given[:1]) != (Routes.SET_CARD, (number,)):
            router.open(Routes.SET_CARD, number)
            self._show_top_screen()
        return ""

    def open_deal(self, number: int) -> None:
        """As a replay, which is never saved, with the player going first."""
        self._end_replays()
        replay_deal_number(self._app.director, 0, number)
        self._app.router.detour(Routes.PLAY)
        self._show_top_screen()

    def play_friend(self) -> None:
        """As if switched on for that, so the port is opened anew."""
        self.leave_friend()
        self._device.linking = True
        self._app.resume()
        self._device.linking = False

    def leave_friend(self) -> None:
        self._end_replays()
        self._app.hang_up()
        self._app.router.home(Routes.TITLE)
        self._show_top_screen()

    def owes_friend(self) -> bool:
        """Whether a linked game is unfinished, on the table or on the shelf."""
        return unfinished_event(self._app.director.profile, LINKED) is not None

    def playing_friend(self) -> bool:
        """Whether the friend who is heard has the same game."""
        wire = self._app.wire
        return bool(wire and not wire.silent and self._loop.route == Routes.PLAY)

    def _end_replays(self) -> None:
        while self._app.director.replay:
            self._app.director.end_replay()
            self._app.router.rejoin()
            self._show_top_screen()

    def _show_top_screen(self) -> None:
        self._loop.begin_again()
        self._rested = False
