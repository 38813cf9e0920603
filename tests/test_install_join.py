"""The joined modules that a board gets do what the source does, and a traceback leads back to it."""

import ast
import io
import os
import random
import re
import sys

import pytest
from drives import ROOT, run_drive, start_drive, write_drive

from tools import tour
from tools.benchmarks.handheld_bench import Recorder
from tools.cli.main import main
from tools.emulator.pico import Pico
from tools.installer import InstallError, join
from tools.installer.bundle import game_files, joined_modules
from tools.installer.install import install
from tools.installer.lines import in_source
from tools.installer.source import without_typing

MODULES, NOTES = joined_modules(game_files())
HOMES = {
    module: home for home, modules in join.JOINED.items() for module in modules.split() if module != home
}


@pytest.fixture
def trace(monkeypatch, capsys):
    def trace(text, *drive):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(text.encode()))))
        return main(["trace", *map(str, drive)]), *capsys.readouterr()

    return trace


def test_the_joined_game_draws_the_same_pixels_and_loads_no_code_twice(source_drive, joined_drive):
    rng, pictures = random.Random(4), set()
    openings = ("a", "down a", "down down a", "down down down a", "up a")
    for opening, free_heap in [("a", 160_000), *((opening, 40_000) for opening in openings)]:
        keys = " ".join([opening, *rng.choices("a a a a up down down left right b hint".split(), k=30)])
        source, joined = (
            run_drive(drive, keys, free_heap=free_heap) for drive in (source_drive, joined_drive)
        )
        assert [(stop.route, stop.pixels) for stop in joined] == [
            (stop.route, stop.pixels) for stop in source
        ]
        assert {name for stop in joined for moment in stop.moments for name in moment} & HOMES.keys() == set()
        pictures |= {stop.pixels for stop in source}
    assert len(pictures) > 40


def test_the_joined_game_scores_hands_and_games_as_the_source_does(source_drive, joined_drive):
    """A lost match and a won one, and then every page of the records."""
    with Recorder() as recorder:
        tour.rivals(recorder)
    keys = " ".join(press.key for press in recorder.recorded)
    source, joined = (
        [(stop.route, stop.pixels) for stop in run_drive(drive, keys, board="pico-lcd", deal=tour.DEAL)]
        for drive in (source_drive, joined_drive)
    )
    assert joined == source
    assert {"finale.finale", "trophies.won", "rating.rating", "records.duel"} <= dict(joined).keys()


def test_nothing_that_the_game_imports_brings_a_second_copy_of_a_joined_module():
    """A joined module that is public has a file of its own too, which is only for other programs."""
    imports = {name: imports_of(text) for name, text in MODULES.items()}
    for name in imports:
        if name not in HOMES or name in join.JOINED:
            for needed in imports[name] & imports.keys():
                assert needed not in HOMES or needed in join.JOINED, (name, needed)


def imports_of(text):
    nodes = list(ast.walk(ast.parse(without_typing(text))))
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return names | {node.module for node in nodes if isinstance(node, ast.ImportFrom)}


def test_every_line_is_the_one_that_the_map_leads_to_with_no_name_changed_and_nothing_added():
    sources = {place: path.read_text("utf-8") for place, path in game_files().items() if path.suffix == ".py"}
    lines = {place: source.split("\n") for place, source in sources.items()}
    for module, text in MODULES.items():
        if HOMES.get(module) in join.POINTED_TO:
            continue
        for number, line in enumerate(text.splitlines(), 1):
            told = in_source(f'File "{module}", line {number}', NOTES)
            place, at = re.fullmatch(r'File "(.*)", line (\d+)', told).groups()
            true = lines[place][int(at) - 1]
            if line and line != true:
                imported = re.match(r"\s*(?:from|import) ([\w.]+)", true)[1]
                home = HOMES[imported]
                assert line == true.replace(imported, home, 1) or (line.strip(), home) == ("pass", module)


def test_nothing_is_left_out_but_imports_and_what_only_types_need():
    def statements(text):
        body = ast.parse(without_typing(text)).body
        return [getattr(node, "name", type(node)) for node in body if type(node) not in plumbing]

    plumbing = (ast.Import, ast.ImportFrom, ast.Pass)
    for home, members in join.JOINED.items():
        texts = [(ROOT / f"{join.place_of(member)}.py").read_text("utf-8") for member in members.split()]
        assert statements(MODULES[home]) == [name for text in texts for name in statements(text)]


def test_what_other_programs_may_use_keeps_its_name(compiled):
    """tests/test_release.py runs such a program on the joined files."""
    assert b"hear" in compiled["gin/protocol.mpy"]
    assert b"gin.joined" in compiled["gin/engine/melds.mpy"]
    assert b"BOARD_IDS" in compiled["lib/handheld/boards/pybadge.mpy"]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ("SIZE = 2", "both have a SIZE"),
        ("from os import sep as SIZE", "both have a SIZE"),
        ("from gin.one import SIZE as OTHER", "under another"),
        ("from gin import one", "whole module"),
    ],
)
def test_modules_that_would_change_their_meaning_are_not_joined(monkeypatch, second, cause):
    monkeypatch.setattr(join, "JOINED", {"gin.both": "gin.one gin.two"})
    monkeypatch.setattr(join, "_HOMES", {"gin.one": "gin.both", "gin.two": "gin.both"})
    with pytest.raises(InstallError, match=cause):
        join.join({"gin.one": "SIZE = 1\n", "gin.two": second + "\n"})


def places(traceback):
    return re.findall(r'File "(?:.*/)?(gin/.*)", line (\d+), in (\S+)', traceback)


def test_a_traceback_of_the_joined_game_leads_to_the_true_files_and_lines(tmp_path, trace):
    told = {}
    for joined in (False, True):
        drive = write_drive(tmp_path / str(joined), joined, leave_out={"gin/robot/weights.bin"})
        told[joined] = start_drive(drive, "right right a a a a").stderr
    # A board names a compiled file by its module.
    as_on_a_board = re.sub(r'"[^"]*/(gin/[^"]*)\.py"', lambda m: f'"{m[1].replace("/", ".")}"', told[True])
    status, traced, _ = trace(as_on_a_board)
    assert places(told[True]) != places(told[False]) and len(places(told[False])) > 3
    assert (status, places(traced)) == (0, places(told[False]))


@pytest.mark.skipif(not os.environ.get("GIN_FIRMWARE"), reason="GIN_FIRMWARE is not set")
def test_a_traceback_from_real_firmware_leads_there_too(tmp_path, compiled, trace):
    source = write_drive(tmp_path / "source", False, leave_out={"gin/robot/weights.bin"})
    expected = places(start_drive(source, "right right a a a a").stderr)
    install(tmp_path / "drive", compiled)
    (tmp_path / "drive/gin/robot/weights.bin").unlink()
    (tmp_path / "drive/settings.toml").write_text("GIN_DEAL = 7")
    with Pico(os.environ["GIN_FIRMWARE"], tmp_path / "drive") as pico:
        pico.wait(4000)
        for key in "right right a a a a".split():
            pico.press(key)
            pico.settle(1000)
        pico.until("OSError")
    status, traced, _ = trace(pico.console, tmp_path / "drive")
    assert status == 0 and "joined" in pico.console and "joined" not in traced
    # The outer calls differ with the size of the heap.
    assert places(traced)[-3:] == expected[-3:]


def test_a_drive_gives_the_map_of_its_own_release(tmp_path, trace):
    (tmp_path / "gin").mkdir()
    (tmp_path / join.LINES).write_bytes(b"gin.joined, lines 11 to 20: gin/old.py, less 10\r\n")
    heard = 'Traceback:\r\n  File "code.py", line 3\r\n  File "gin.joined", line 12, in deal\r\n'
    heard += '  File "handheld", line 5\r\n  File "handheld.canvas", line 9, in tiles\r\nKeyError: 1'
    assert trace(heard, tmp_path) == (
        0,
        'Traceback:\n  File "code.py", line 3\n  File "gin/old.py", line 2, in deal\n'
        '  File "lib/handheld/__init__.py", line 5\n  File "lib/handheld/canvas.py", line 9, in tiles\n'
        "KeyError: 1\n",
        "",
    )


def test_no_traceback_and_no_map_each_get_one_line(tmp_path, trace):
    for (status, _, errors), cause in ((trace("hello"), "no traceback"), (trace("", tmp_path), join.LINES)):
        assert (status, errors.count("\n"), cause in errors) == (2, 1, True)
