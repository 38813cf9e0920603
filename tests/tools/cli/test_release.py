"""What release 1.0.0 made public still works. The files in tests/release were made with it, and never change.

Its saves are in tests/save/test_old_saves.py.
"""

import ast
import functools
import importlib
import inspect
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.support import ROOT
from tests.support.drives import write_drive
from tests.support.firmware import BOARD, FIRMWARE, needs_firmware
from tools.autoplay.player import Player
from tools.cli.main import main
from tools.installer.bundle import game_files
from tools.installer.install import install

# isort: split
from handheld import KEYS
from sim.models import Glass, Model

RELEASE = ROOT / "tests/release"
BREADBOARD = Model(
    "Breadboard",
    "breadboard_pico",
    "rp2040",
    Glass((320, 240), False, "GP18", "GP19", "GP16", "GP17", "GP20"),
    switches={f"GP{number}": key for number, key in enumerate(KEYS, 2)},
    speaker="GP10",
    amplifier="GP11",
    battery="GP26",
    divider=3,
    diode_volts=0.31,
    spare=("GP21",),
)
OWN_DISPLAY = """
def open_display():
    import board, busdisplay, busio, fourwire
    bus = fourwire.FourWire(busio.SPI(board.GP18, board.GP19), command=board.GP16, chip_select=board.GP17)
    return busdisplay.BusDisplay(
        bus, b"\\x11\\0\\x29\\0", width=280, height=240, rowstart=20, rotation=90, backlight_pin=board.GP20
    )
"""


def recorded(name):
    """After the changelog's upgrade step for `after_discard`."""
    text = (RELEASE / name).read_text("utf-8").replace("layout:after_discard", "melds:after_discard")
    return text.replace(
        "layout import after_discard,", "melds import after_discard; from gin.engine.layout import"
    )


def still_serves(name, was):
    module, path = name.split(":")
    now = functools.reduce(getattr, path.split("."), importlib.import_module(module))
    if was == "property":
        return isinstance(now, property)
    if was.startswith("class "):
        return was.split()[1] in (base.__name__ for base in now.__mro__)
    if not callable(now):
        value = ast.literal_eval(was)
        return (now[: len(value)] if isinstance(value, tuple) else now) == value
    wanted, listed = ast.parse(f"def f{was}: pass").body[0].args, inspect.signature(now).parameters.values()
    defaults = [inspect.Parameter.empty] * (len(wanted.args) - len(wanted.defaults))
    defaults += map(ast.literal_eval, wanted.defaults)
    old, added = list(listed)[: len(defaults)], list(listed)[len(defaults) :]
    return (
        [(new.name, new.kind) for new in old]
        == [(arg.arg, inspect.Parameter.POSITIONAL_OR_KEYWORD) for arg in wanted.args]
        and all(default in (new.empty, new.default) for default, new in zip(defaults, old))
        and all(new.default is not new.empty for new in added)
    )


def test_every_public_name_keeps_its_place_and_its_value_or_parameters():
    names = [line.split(" ", 1) for line in recorded("names.txt").splitlines()[1:]]
    assert len(names) > 70
    assert [name for name, was in names if not still_serves(name, was)] == []


@pytest.mark.parametrize("was", ["(number)", "(number, kinds)", "(number, choices=2)"])
def test_a_changed_signature_is_noticed(was):
    assert not still_serves("gin.engine.shuffle:lot", was)


def test_a_program_prints_what_it_did(tmp_path, compiled):
    """It has only the modules that the installer puts on a drive under their own names."""
    left_out = {
        place for place in game_files() if not {place, place.replace(".py", ".mpy")} & compiled.keys()
    }
    environment = os.environ | {"PYTHONPATH": str(write_drive(tmp_path, leave_out=left_out))}
    # Without site-packages, where the checkout itself may be installed.
    command = [sys.executable, "-P", "-S", "-c", recorded("program.py")]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", recorded("program.txt"))


@needs_firmware
def test_it_prints_the_same_on_a_board(tmp_path, compiled):
    program = ("import time; time.sleep(2)\n" + recorded("program.py")).encode()
    install(tmp_path, compiled | {"code.py": program})
    with BOARD(FIRMWARE, tmp_path) as board:
        board.until("Code done running", 200_000)
    assert recorded("program.txt") in board.console.replace("\r", "")


@pytest.mark.parametrize("case", recorded("commands.txt").split("$ ")[1:], ids=lambda case: case[:24])
def test_a_command_answers_as_it_did(case, capsys):
    command, answer = case.split("\n", 1)
    assert main(command.split()) == 0
    if "--json" in command:
        assert json.loads(answer).items() <= json.loads(capsys.readouterr().out).items()
    else:
        assert capsys.readouterr().out == answer


def assert_plays(p):
    p.press("a right a")
    assert (p.screen, len(p.hand())) == ("play", 11)
    assert p.device.brightness and len(set(p.device.pixels())) > 10
    return p.device.pixels()


def test_a_makers_settings_work():
    lines = (line.split(" = ") for line in recorded("settings.toml").splitlines()[1:])
    with Player(BREADBOARD, 7, True, {key: value.strip('"') for key, value in lines}) as p:
        assert_plays(p)
        assert p.device.notes and p.app.handheld.battery() in range(68, 72)
        assert p.app.handheld.labels == {"menu": "START", "hint": "HELP"}


@pytest.mark.parametrize(("file", "board"), [("breadboard.py", BREADBOARD), ("pygamer.py", "pygamer")])
def test_a_makers_board_file_works(boards_folder, file, board):
    shutil.copy(RELEASE / file, boards_folder / "mine.py")
    with Player(board, 7, True, {"GIN_BOARD": "mine"}) as p:
        assert_plays(p)


def test_a_board_file_that_starts_its_own_display_shows_what_settings_would(boards_folder):
    glass = replace(BREADBOARD.glass, size=(280, 240), first_row=20, rotation=90)
    same = {"GIN_DISPLAY_WIDTH": 280, "GIN_DISPLAY_ROWSTART": 20, "GIN_DISPLAY_ROTATION": 90}
    same["GIN_DISPLAY"] = "st7789"
    direct = {"GIN_DISPLAY_DIRECT": "yes", "GIN_DISPLAY_ROWSTART": 20}
    pictures = []
    for name, hook, settings in (
        ("hooked", OWN_DISPLAY, {}),
        ("set", "", same),
        ("told", OWN_DISPLAY, direct),
    ):
        (boards_folder / f"{name}.py").write_text(recorded("breadboard.py") + hook)
        importlib.invalidate_caches()
        with Player(replace(BREADBOARD, glass=glass), 7, True, {"GIN_BOARD": name} | settings) as p:
            pictures.append(assert_plays(p))
    assert pictures[0] == pictures[1] == pictures[2]
