"""A person for tests, benchmarks and pictures: presses a simulated board's buttons and reads its screen."""

from sim.device import Device  # It has to come before anything that imports displayio.

# isort: split
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any, Self

from gin.engine.cards import card_named
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, TAKE
from gin.engine.view import View
from gin.play.game import Game
from gin.robot.choose import decide
from gin.save.profile import Profile
from gin.ui.app import App
from gin.ui.shell.loop import Loop
from sim import reading
from sim.models import Model

from ..thinking import finish


class Player:
    """Use it in a `with`. After every press it checks that nothing faulted and that all text fits.

    It sees the screen as `pocket-gin play --json` prints it. `game` and `profile` are there to check that.
    """

    def __init__(
        self,
        board: str | Model = "pybadge",
        deal: int | str | None = 1,
        paint: bool = False,
        settings: Mapping[str, object] | None = None,
        **device: Any,
    ) -> None:
        settings = {**(settings or {}), **({} if deal is None else {"GIN_DEAL": deal})}
        self.device = Device(board, settings=settings, paint=paint, **device)
        self.faults_allowed = False
        self.presses = 0
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as undo:
            undo.enter_context(self.device)
            self._switch_on()
            self.settle()
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._undo.close()

    def _switch_on(self) -> None:
        self.app = App(self.device.open())
        self.loop = Loop(self.app)

    def step(self) -> None:
        self.loop.step()

    def settle(self) -> None:
        for _ in range(100_000):
            if self.loop.waiting and not self.app.handheld.buttons.ready():
                return self.check()
            self.step()
        raise AssertionError(f"{self.screen} never waits for a key")

    def tap(self, key: str) -> None:
        """One press, with no pause before it and no waiting after."""
        self.presses += 1
        self.device.press(key)
        self.step()

    def press(self, keys: str) -> None:
        for key in keys.split():
            self.device.advance(300)
            self.tap(key)
            self.settle()

    def touch(self, *names: str) -> None:
        """Taps each of these, turning the pages of a menu to find it. A name may be cut short."""
        for name in names:
            self.swipe(self.find(name))

    def drag(self, name: str, onto: str) -> None:
        self.swipe(self.find(name), self.find(onto))

    def swipe(self, *path: tuple[int, int]) -> None:
        """One touch along these points."""
        self.presses += 1
        self.device.advance(400)
        for point in (*path, None):
            self.device.finger.record(point)
            self.step()
        self.settle()

    def find(self, name: str) -> tuple[int, int]:
        for turner in ("Previous",) * 4 + ("Next page", " more") * 4:
            targets = {target.name: target.middle for target in reading.targets(self.app.stage)}
            found = [each for each in targets if each.startswith(name)]
            if found:
                return targets[name if name in found else found[0]]
            for each in targets:
                if each.endswith(turner):
                    self.swipe(targets[each])
        raise AssertionError(f"nothing called {name!r} can be touched on {self.screen}: {list(targets)}")

    def idle(self, seconds: int) -> None:
        for _ in range(seconds):
            self.loop.step()

    def read(self) -> "reading.Reading":
        return reading.read(self.loop)

    @property
    def screen(self) -> str:
        return self.read()["screen"]

    @property
    def cursor(self) -> str:
        return self.read()["cursor"] or ""

    @property
    def title(self) -> str:
        return self.read()["text"][0]

    @property
    def legend(self) -> str:
        return self.app.stage.legend.text.strip()

    def text(self) -> str:
        return "\n".join(self.read()["text"])

    def hand(self) -> list[int]:
        return [card_named(name) for name in self.read()["hand"]]

    def cards(self) -> list[tuple[int, int, int]]:
        """All that lie face up, as (y, x, card)."""
        return reading.cards(self.app.stage)

    def check(self) -> None:
        assert self.faults_allowed or self.screen != "fault", "see the traceback on standard error"
        width, height = self.device.size
        for words in reading.words(self.app.stage):
            fits = (
                not words.clipped
                and min(words.left, words.top) >= 0
                and words.right <= width
                and words.bottom <= height
            )
            assert fits, f"{words.text!r} does not fit on {self.screen} at {width}x{height}"

    def go_to(self, name: str) -> str:
        """Moves a menu's cursor to the row that starts with `name`, and returns that row."""
        for _ in range(30):
            if self.cursor.startswith(name):
                return self.cursor
            self.press("down")
        raise AssertionError(f"no {name!r} in the menu:\n{self.text()}")

    def choose(self, *names: str) -> None:
        for name in names:
            self.go_to(name)
            self.press("a")

    def set(self, name: str, value: object) -> None:
        way = "right"
        for _ in range(220):
            if (row := self.go_to(name)).endswith(f"◀ {value} ▶"):
                return
            self.press(way)
            way = "left" if self.cursor == row else way  # Some values stop at their ends.
        raise AssertionError(f"{name} is never {value}")

    def dial(self, wanted: str, alphabet: str = "0123456789") -> None:
        """Turns the wheels of an entry screen to `wanted`, each the shorter way round, and enters it."""
        for place, character in enumerate(wanted):
            turns = (alphabet.index(character) - alphabet.index(self.cursor or " ")) % len(alphabet)
            self.press("up " * turns if 2 * turns <= len(alphabet) else "down " * (len(alphabet) - turns))
            self.press("right" if place + 1 < len(wanted) else "a")

    def mark(self, cards: str) -> None:
        """Presses A on each of these cards on a map of the deck, going the shorter way round to it."""
        for card in map(card_named, cards.split()):
            (suit, rank), (from_suit, from_rank) = divmod(card, 13), divmod(card_named(self.cursor), 13)
            across, down = (rank - from_rank) % 13, (suit - from_suit) % 4
            self.press("right " * across if across < 7 else "left " * (13 - across))
            self.press(("down " * down if down < 3 else "up ") + "a")

    def point_at(self, card: int) -> None:
        hand = self.hand()
        steps = (hand.index(card) - hand.index(card_named(self.cursor))) % len(hand)
        self.press("right " * steps if steps < 6 else "left " * (len(hand) - steps))

    @property
    def game(self) -> Game:
        return self.app.director.game

    @property
    def profile(self) -> Profile:
        return self.app.director.profile

    @property
    def view(self) -> View:
        return self.game.match.hand.view

    def make(self, move: int, view: View | None = None) -> None:
        """Makes a move at the table by the buttons."""
        if (view or self.view).phase != DISCARD:
            self.press("right a" if (move == TAKE) == (self.cursor == "stock") else "a")
            return
        if move != BIG_GIN:
            self.point_at(move % KNOCK)
        self.press("a" if move < KNOCK else "up")
        if not self.legend.endswith("Ⓑ Back"):
            return  # One press has thrown it.
        while move != BIG_GIN and self.legend.startswith("Ⓐ Big" if move >= KNOCK else ("Ⓐ B", "Ⓐ G")):
            self.press("down")
        self.press("a")

    def move(self, level: int = 0) -> None:
        """Lifts the cover if there is one, and makes the move that a robot of this level would."""
        if self.screen == "cover":
            self.press("up")
        if self.screen == "play":
            self.make(finish(decide(self.view, level, bytes(4))))

    def play_hand(self, level: int = 0) -> None:
        while self.screen != "result":
            assert self.screen in ("play", "cover"), f"the hand is interrupted:\n{self.text()}"
            self.move(level)

    def go_on(self) -> None:
        """From a showdown, past any trophies and the score sheet."""
        self.press("a")
        while self.screen == "won":
            self.press("a")
        self.press("a")

    def back_to(self, screen: str) -> None:
        for _ in range(9):
            if self.screen == screen:
                return
            self.press("a" if self.legend.startswith("Ⓐ Leave it") else "b")
        raise AssertionError(f"B does not lead back to {screen}")
