"""Plays the linked builds and the plain one on MicroPython, by the same presses, through every screen."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from gin.career.tour import meet
from gin.robot.levels import ROBOT_NAMES
from gin.save.profile import CROWDED
from handheld import KEYS
from handheld.ring import FEWEST_SLOTS
from sim.drive import blank_ring
from sim.models import model_named
from sim.nvm import Nvm

from ..autoplay import walks
from ..autoplay.linked_walk import recorded_with_a_friend
from ..autoplay.player import Player
from ..autoplay.recording import recorded
from ..autoplay.sitting import largest_save, sitting
from ..autoplay.touch_walks import explore, hand_and_keypad, recorded_touches
from ..installer.bundle import bundle, linked_game
from ..installer.linker.program import LENT
from ..installer.source import without_typing
from ..installer.touchless import with_touch_left_out
from .runs import ROOT, compare, run_on

_KEY_ORDERS = {"pybadge": "b a menu hint right down up left".split(), "wio-terminal": KEYS}
# The plain build calls these without the loader.
_LENT = {symbol.partition(":")[2] for symbol in LENT}
# A Wio Terminal that has a touch panel too.
_TOUCH_BOARD = """\
import board
from handheld.boards.wio_terminal import BOARD_IDS, PLAIN_PANEL, SETTINGS
def open_touch(): return board.TOUCH
"""
_EXPLORED = (
    "Play; Set up; Learn; Puzzles; Tour; More, Records; More, Duplicate; More, Score pad; More, Settings; "
    "More, Ask"
)


class Trial(NamedTuple):
    name: str
    keys: list[str]
    save: bytes = b""
    board: str = "pybadge"
    deal: object = walks.DEAL
    flash_trouble: str = ""
    errors: tuple[str, ...] = ()  # Those that it brings about.
    touch: bool = False
    upright: bool = False


def _left_at_the_pad() -> bytes:
    with Player("pico-lcd") as player:
        player.choose("More", "Score pad", "Start")
        player.press("a a")
        return bytes(player.device.nvm)


def _champions_save() -> bytes:
    with Player("pico-lcd") as player:
        for level in range(len(ROBOT_NAMES)):
            meet(player.profile, level, True)
        player.profile.save()
        player.press("up")
        return bytes(player.device.nvm)


def trials() -> Iterator[Trial]:
    save = largest_save()
    for board in _KEY_ORDERS:
        keys = [press.key for press in recorded(sitting, board, save)]
        yield Trial(f"every walk on the {board}", keys, save, board)
    save = _champions_save()
    yield Trial("a champion", [press.key for press in recorded(walks.second_season, "pybadge", save)], save)
    for old in sorted(ROOT.glob("tests/saves/*.nvm")):
        yield Trial(f"the save {old.name}", "a a a a a a menu b".split(), old.read_bytes())
    keys = "a right a hint b a a b b a hint a b".split()
    yield Trial("a game with a friend", recorded_with_a_friend("pybadge"))
    yield Trial("an upright table", keys, board="wio-terminal", upright=True)
    yield Trial("the check page", "up a up a a up a a b b".split())
    yield Trial("a fault", "a a fault a a".split(), errors=("MemoryError",))
    yield Trial("a worn flash", "a a a a menu a b".split(), flash_trouble="worn")
    yield Trial("no ring", "a a a a a a".split(), flash_trouble="no ring")
    yield Trial("a crowded save", "a b down down down down a up up".split(), largest_save(CROWDED + 50))
    yield Trial("a return to the score pad", "a a a".split(), _left_at_the_pad())
    yield Trial("a failed start", [], flash_trouble="dead", errors=("RuntimeError",))
    yield Trial("a foreign save and a bad setting", "a down a".split(), b"not ours", deal="x")


def touch_trials() -> Iterator[Trial]:
    trial = partial(Trial, board="wio-terminal", touch=True)
    hand = [stroke.key for stroke in recorded_touches(hand_and_keypad, "wio-terminal")]
    yield trial("a hand by touch", hand)
    dragged = next(place for place, key in enumerate(hand) if ":" in key)
    keys = [*hand[:dragged], hand[dragged] + ":fault", "a", *hand[dragged:]]
    yield trial("a fault while a card is carried", keys, errors=("MemoryError",))
    for rows in _EXPLORED.split("; "):
        strokes = recorded_touches(partial(explore, rows=rows), "wio-terminal")
        yield trial(f"touches from {rows}", [stroke.key for stroke in strokes])
    save = largest_save()
    keys = [press.key for press in recorded(sitting, "wio-terminal", save)]
    yield trial("every walk on a board with touch", keys, save)


def transcript(program: str, build: str, drive: dict[str, bytes], trial: Trial) -> list[str]:
    model, order = model_named(trial.board), _KEY_ORDERS[trial.board]
    extras = {
        "settings.toml": f'GIN_DEAL = "{trial.deal}"',
        "presses.txt": " ".join(str(order.index(key)) if key in order else key for key in trial.keys),
    }
    if trial.touch:
        extras["settings.toml"] += '\nGIN_BOARD = "with-touch"'
        extras["lib/handheld/boards/with_touch.py"] = _TOUCH_BOARD
    files = drive | {place: text.encode() for place, text in extras.items()}
    files["flash.bin"] = bytes(Nvm(model.chip, trial.save))
    files["ring.bin"] = blank_ring(FEWEST_SLOTS)
    size = map(str, sorted(model.glass.size, reverse=not trial.upright))
    return run_on(program, files, "hardware.py", build, model.board_id, *size, trial.flash_trouble)


def check_screens(program: str) -> None:
    # Made before the threads start, because Python 3.11 cannot parse in two at once.
    bench = {
        "graphics.py": (ROOT / "sim/web/micro/graphics.py").read_bytes(),
        "hardware.py": without_typing(Path(__file__).with_name("hardware.py").read_text("utf-8")).encode(),
    }
    source = bundle(as_source=True) | bench
    drives = {
        touch: {"plain": plain, "linked": bundle(touch=touch) | bench}
        for touch, plain in ((False, with_touch_left_out(source)), (True, source))
    }
    routes = linked_game().routes.keys()
    unseen, presses = routes - _LENT, 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [
            (
                trial,
                [
                    pool.submit(transcript, program, build, drive, trial)
                    for build, drive in drives[trial.touch].items()
                ],
            )
            for trial in chain(trials(), touch_trials())
        ]
    for trial, both in runs:
        plain, linked = (run.result() for run in both)
        unseen -= {line.removeprefix("route ") for line in plain}
        compare(trial.name, plain=[line for line in plain if not line.startswith("route ")], linked=linked)
        errors = tuple(line.removeprefix("error: ") for line in plain if line.startswith("error: "))
        if errors != trial.errors:
            sys.exit(f"With {trial.name}, both builds met {errors}, and should meet {trial.errors}.")
        presses += len(trial.keys)
    if unseen:
        sys.exit(f"No press led to {', '.join(sorted(unseen))}. Add a way there to tools/autoplay/walks.py.")
    print(f"The same pixels, notes and saves from both builds: {presses} presses, all {len(routes)} routes.")
