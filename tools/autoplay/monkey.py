"""Presses, taps and drags at random through the whole game in the simulator, and checks it each time."""

import argparse
import random
from collections import Counter
from dataclasses import replace
from itertools import cycle, product, starmap
from typing import Self
from unittest import mock

from .player import Player
from .promises import Promises, contents, saved_profile

# isort: split
from gin.career.lists import PAIRS, keep_rows
from gin.career.tour import meet
from gin.coach.position import Position
from gin.engine.cards import cards_in
from gin.engine.rules import RULE_SETS, Rules
from gin.options.house_rules import house_rules
from gin.play.setup import Setup
from gin.robot.levels import PERSON, ROBOT_NAMES
from gin.score_pad.evening import Evening
from gin.ui.app import App
from gin.ui.shell.loop import Loop
from gin.ui.shell.turning import lay_out_again
from handheld import KEYS
from handheld.setup.saving import open_save
from sim import reading
from sim.models import MODELS, Model, model_named
from sim.nvm import Nvm

TABLES = [
    (rules, players)
    for rules, players in product(RULE_SETS, (2, 3, 4))
    if (rules, players) != ("hollywood", 3)
]
ODD_SIZES = ((240, 135), (220, 176), (320, 170), (280, 240), (240, 320), (480, 320), (320, 480))
# Touch screens, each with the pixels of a fingertip: phones upright and sideways, and a maker's panel.
TOUCH_SCREENS = (((240, 480), 30), ((270, 400), 33), ((400, 240), 30), ((592, 300), 44), ((320, 240), 29))
_HABITS = (
    {"a": 14, "up": 5, "b": 1, "menu": 0.2, "hint": 0.5},  # Plays.
    {"a": 6, "down": 8, "b": 3, "menu": 0.5, "hint": 0.5},  # Wanders through the menus.
)
_MENUS = """title more pause pad_menu result lessons first records rivals people tour rival sets card
    clear_progress other_match other_set forget ask_coach ask_fairly ask_follow
    pad_hands kept_hands costliest""".split()
# Rows from the first screen down, and presses that mostly lead on from there.
_RAMBLES = (
    ("More", ""),
    ("More, Duplicate", ""),
    ("More, Records", ""),
    ("Learn", ""),
    ("More, Play a deal", ""),
    ("More, Score pad", "a a"),
    ("Tour", "a a"),
    ("More, Duplicate", ""),
    ("More, Records, People", "a down"),
    ("Tour", "down a a"),
)
# The screens that a restart leads back to. The first is so only while the game goes on from it.
_PLACES = ("result", "finale", "card", "pad", "pad_hand", "champion")
_WAY_OUT = 12  # Presses of B.


class Slip(Exception):
    """A fault that the monkey causes, to see the game recover."""


def with_panel(size: tuple[int, int], fingertip: int = 0) -> Model:
    model = MODELS["pybadge"]
    return replace(model, glass=replace(model.glass, size=size), fingertip=fingertip)


class Monkey(Player):
    def __init__(self, board: str | Model, seed: int, seen: Counter[str]) -> None:
        self.random = random.Random(seed)
        nvm = Nvm(model_named(board).chip, b"another game's save")
        super().__init__(board, deal=seed, nvm=nvm)
        self.seen = seen
        self.touchy = (
            0.7 if self.device.model.fingertip else self.random.choice((0, 0.3))
        )  # Its share of touches.
        self.promises: Promises | None = None
        self.faults_allowed = True  # Any but a Slip is raised where the game reports it.

    def __enter__(self) -> Self:
        super().__enter__()
        self._undo.enter_context(mock.patch("traceback.print_exception", _raise_unless_slip))
        self.choose("Erase")
        return self

    def step(self) -> None:
        if self.promises:
            self.promises.before()
        super().step()
        if self.promises:
            self.promises.after()

    def tap(self, key: str) -> None:
        if self.promises:
            self.promises.keys.add(key)
            self.promises.touched = ""
        super().tap(key)

    def restart(self) -> None:
        """Switches off and on. Nothing is lost, the place is kept, and no shared hand lies open."""
        screen, text, director = self.screen, self.text(), self.app.director
        held, guided = contents(self.profile), director.replay and director.replay.guided
        if self.app.handheld.journal.failed or self.device.nvm.on_write:
            return
        returns = screen in _PLACES[1:] or (screen == "result" and "Ⓐ Next" in text and not director.replay)
        self.app.stage.begin()  # The labels of the last run must leave the display.
        self.app.handheld.journal = open_save()[0]
        self.app = App(self.app.handheld)
        self.loop = Loop(self.app)
        assert contents(self.profile) == held
        self.promises = Promises(self)
        self.settle()
        assert self.screen == screen or not (returns or guided and screen == "play"), (
            f"{screen} came back as {self.screen}"
        )
        assert self.screen != "play" or len(self.game.setup.people()) < 2 or self.game.match.hand.over

    def begin(self, rules: str, players: int) -> None:
        """Sets up people, robots and a few house rules, with a low target so that games end."""
        setup = Setup()
        setup.rules, setup.players = Rules(rules), players
        for row in self.random.sample(list(house_rules()), 3):
            setattr(setup.rules, row.attribute, self.random.randint(row.low, row.high))
        if setup.rules.reads_upcard:
            setup.rules.eleven_cards = 0
        setup.rules.target = self.random.choice((0, 20, 50))
        self.app.settings.guard = self.random.random() < 0.25
        setup.levels = [PERSON] + [self.random.randrange(PERSON, len(ROBOT_NAMES)) for _ in range(3)]
        self.profile.setup = setup.pack()
        if self.random.random() < 0.5:  # A record between two people, which takes long to come by.
            keep_rows(self.profile, PAIRS, [[b"AL BO ", 9, 1, 5, 0, 0, 120, 0, 4, 0, 0, 80]])
        for level in range(len(ROBOT_NAMES) * (self.random.random() < 0.2)):  # So does the championship.
            meet(self.profile, level, True)
        if self.random.random() < 0.5:
            self.mark_real_cards()
        self.profile.save()
        self.promises = Promises(self)
        self.press("a")

    def mark_real_cards(self) -> None:
        """A hand for the coach, and a gin on the score pad, which presses at random would never complete."""
        position, people = Position(), Setup()
        position.held += self.random.sample(range(52), 11)
        people.levels = [PERSON] * 4
        evening = Evening(people, b"", b"")
        evening.marked = [list(range(10)), self.random.sample(range(10, 52), 10)]
        self.profile.position = position.pack()
        self.profile.pad_setup, self.profile.evening = people.pack(), evening.pack()

    def romp(self, presses: int, hasty: bool = True) -> None:
        """Some presses come after it has dimmed, and if `hasty`, some before the game is ready for them."""
        habit = _HABITS[0]
        for count in range(presses):
            if count % 40 == 39:
                self.settle()
                self.interlude(hasty)
                habit = self.random.choice(_HABITS)
            self.device.advance(self.random.choice((0, 300, 300, 300)) if hasty else 300)
            key = self.random.choices(KEYS, [habit.get(key, 3) for key in KEYS])[0]
            path = self.gesture(key) if self.random.random() < self.touchy else []
            self.stroke(path, hasty) if path else self.tap(key)
            while hasty and self.random.random() < 0.1:  # A run of one button or tap, at any pace.
                self.stop_short(self.random.choice((0, 300)))
                self.device.advance(self.random.choice((60, 200, 400)))
                self.stroke(path, hasty) if path else self.tap(key)
            if not hasty or self.random.random() < 0.85:
                self.settle()
            else:
                self.stop_short(self.random.choice((0, 3, 30)))
            if self.random.random() < (0.2 if self.screen in _PLACES else 0.01):
                self.settle()
                self.restart()
            if self.random.random() < 0.002:
                self.settle()
                self.idle(70)

    def gesture(self, key: str) -> list[tuple[int, int]]:
        """Mostly a tap on something that does what this key does. Else a drag, or a touch anywhere."""
        targets, (width, height) = reading.targets(self.app.stage), self.device.size
        anywhere = [(self.random.randrange(width), self.random.randrange(height)) for _ in range(3)]
        lot = self.random.random()
        if lot < 0.1 or not targets:
            return anywhere[: self.random.randint(1, 3)]
        chosen = self.random.choice([target for target in targets if target.key == key] or targets)
        if lot < 0.3:
            return [chosen.middle, anywhere[0], self.random.choice(targets).middle]
        return [chosen.middle]

    def stroke(self, path: list[tuple[int, int]], hasty: bool) -> None:
        """If `hasty`, a button or a turn of the screen may come in the middle of it."""
        self.presses += 1
        promises, rows = self.promises, [each for each in reading.targets(self.app.stage) if each.spot >= 0]
        assert promises
        promises.touched = next((target.name for target in rows if target.holds(path[0])), "")
        for point in (*path, None):
            promises.keys.add(f"touch at {path[-1]}")
            self.device.finger.record(point)
            self.step()
            lot = self.random.random() if hasty else 1
            if lot < 0.02:
                self.tap(self.random.choice(KEYS))
            elif lot < 0.04:
                lay_out_again(self.app)
                self.loop = Loop(self.app)

    def stop_short(self, steps: int) -> None:
        for _ in range(steps):
            if not self.loop.waiting:
                self.step()
        self.check()

    def interlude(self, mishaps: bool) -> None:
        """Does what single presses seldom would."""
        lot = self.random.random()
        if lot < 0.1:
            self.ramble()
        elif lot < 0.35:
            self.find_way_out()
            self.dive()
        elif lot < 0.5:
            while self.screen in ("play", "cover"):
                self.press("a") if "Do it" in self.legend else self.move()
            self.dive()
        elif lot < 0.6:
            self.restart()
        elif lot < 0.7 and mishaps:
            self.device.nvm.on_write = None if self.device.nvm.on_write else _refuse
        elif lot < 0.73 and mishaps:
            with mock.patch.object(self.app.stage.marks, "write", side_effect=Slip):
                self.tap(self.random.choice(KEYS))
            self.settle()

    def find_way_out(self, home: float = 0.3) -> None:
        """No screen is a dead end: B, and agreeing to leave, lead back to the first screen or to the game.

        From the game it goes on to the first screen with the chance `home`.
        """
        for _ in range(_WAY_OUT):
            if self.screen in ("title", "pause", "pad_menu"):
                break
            self.press("a" if self.legend.startswith("Ⓐ Leave it") else "b")
        else:
            raise AssertionError(f"no way out of {self.screen}:\n{self.text()}")
        if self.screen != "title" and self.random.random() < home and not self.device.nvm.on_write:
            self.choose("Leave" if self.screen == "pad_menu" or self.app.director.replay else "Main menu")

    def ramble(self) -> None:
        """Goes down from the first screen a few times, to what lies too deep to be found often."""
        self.device.nvm.on_write = None  # A failing save would interrupt the way there.
        self.find_way_out(1)
        if self.screen == "title":
            self.use_real_cards()
        for rows, keys in (*_RAMBLES, self.random.choice(_RAMBLES)):
            self.find_way_out(1)
            if self.screen == "title":
                self.choose(*rows.split(", "))
                self.press(keys)
                self.dive()

    def use_real_cards(self) -> None:
        """Takes the coach's advice, and on the score pad corrects a hand or scores one from its cards."""
        self.choose("More", "Ask the coach")
        self.press("down a a a" if self.screen == "ask_fairly" else "a a")
        self.dive()
        self.find_way_out(1)
        if self.screen == "title" and self.profile.pad_setup:
            self.choose("More", "Score pad")
            if "Add a hand" in self.legend:
                self.press("b")
                self.choose("Correct" if "Correct a hand" in self.text() else "Score from the cards")
                self.press("a")
                self.dive()

    def dive(self) -> None:
        """Goes down through the menus by any row, as single presses mostly choose the first."""
        for _ in range(4):
            if self.screen == "result":
                self.press(self.random.choice(("up", "down", "a")))
            elif self.screen == "finale":
                self.press(self.random.choice(("up", "down")))
            elif self.screen == "sheet":
                self.press("right")
            elif self.screen in _MENUS:
                self.press("up " * self.random.randrange(12) + "a")

    def check(self) -> None:
        super().check()
        director, screen = self.app.director, self.screen
        self.seen[screen] += 1
        assert len(self.app.router.stack) < 12
        if self.loop.waiting:
            self.check_targets()
        game = director.replay or director.profile.game
        if game:
            hand = game.match.hand
            first, dealer = hand.views
            cards = [
                *cards_in(first.held),
                *cards_in(dealer.held),
                *first.pile,
                *hand.deck[52 - first.stock :],
            ]
            assert sorted(cards) == list(range(52)), "a card is lost or doubled"
            if screen == "play" and self.loop.waiting:
                assert sorted(self.hand()) == cards_in(hand.view.held), "the table shows other cards"
                assert len(game.setup.people()) == 1 or director.holder == game.match.seats[hand.view.seat]

    def check_targets(self) -> None:
        """There is something to touch, and all of it is in reach and large enough."""
        finger, (width, height) = self.app.stage.finger, self.device.size
        assert finger
        everything, named = finger.targets(), reading.targets(self.app.stage)
        assert named, f"nothing on {self.screen} can be touched"
        for target in named:
            x, y = target.middle
            hit = next(each for each in everything if each.holds((x, y)))
            reached = 0 <= x < width and 0 <= y < height and hit.name == target.name
            assert reached, f"{target.name!r} on {self.screen} is out of reach at {width}x{height}"
            left, top, right, bottom = target.box
            short, long = sorted((right - left, bottom - top))
            roomy = (short >= finger.row and long >= finger.tip) or target.name.startswith(
                "Turn "
            )  # A graph's bars.
            assert roomy, f"{target.name!r} on {self.screen} is only {short} by {long} at {width}x{height}"
        for part in (part for item in self.app.stage.items for part in getattr(item, "parts", ())):
            assert not getattr(part, "clipped", False), f"{part.text!r} does not fit its button"

    def check_save(self) -> None:
        """What comes back after switching off is all as it stands."""
        self.device.nvm.on_write = None
        self.app.handheld.journal.back_up()
        saved = saved_profile(self.device.nvm)
        assert not saved.trouble
        assert contents(saved) == contents(self.profile)


def _refuse(_flash: bytes) -> None:
    raise OSError("the disk is full")


def _raise_unless_slip(error: BaseException) -> None:
    if not isinstance(error, Slip):
        raise error


def run(presses: int, seed: int, each: int, progress: bool = False) -> Counter[str]:
    """Goes round every rule set, table size and board, about `each` presses at a time.

    Returns how often each screen was seen.
    """
    seen: Counter[str] = Counter()
    with_buttons = [model for model in MODELS.values() if model.keys]
    boards = [*starmap(with_panel, TOUCH_SCREENS), *map(with_panel, ODD_SIZES), *with_buttons]
    done = 0
    for index, ((rules, players), board) in enumerate(zip(cycle(TABLES), cycle(boards))):
        if done >= presses:
            break
        if progress:
            print(f"{done:>7} {board.title} {board.glass.size} {rules} {players}", flush=True)
        with Monkey(board, seed * 10_000 + index, seen) as monkey:
            monkey.begin(rules, players)
            while monkey.presses < each:
                monkey.romp(80)
            monkey.settle()
            monkey.check_save()
        done += monkey.presses
    return seen


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.autoplay.monkey", description=__doc__)
    parser.add_argument("--presses", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    screens = run(arguments.presses, arguments.seed, 1000, progress=True)
    print(f"At least {arguments.presses} presses without a fault, through:", *sorted(screens))
