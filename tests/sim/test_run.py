"""The simulator as a whole: runs of the real code.py, the save file, and the window."""

import json
import os
import shlex
import subprocess
import sys
from array import array
from pathlib import Path

import pytest
from PIL import Image

from tests.support import ROOT
from tests.support.playing import blob_of, holding
from tests.support.saves import blob_in

# isort: split
import pygame

from sim import run
from sim.models import MODELS
from sim.window.case import Case, best_size
from sim.window.controls import Controls
from sim.window.tone import Tone
from tools.cli.main import main

# Stands in for the game in a window: it saves two presses of A, and then the window is closed.
TWO_PRESSES = """
import pygame
from handheld.setup.assemble import open_handheld
handheld = open_handheld()
for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
    pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
while True:
    try:
        handheld.wait(100)
        handheld.journal.append(handheld.buttons.poll().encode())
        handheld.journal.flush()
        if len(handheld.journal.blob) == 2:
            pygame.event.post(pygame.Event(pygame.QUIT))
    except Exception:
        pass
"""
AGREE = "down a"


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs `pocket-gin play` in an empty folder, and gives its status, its output and its errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "usual_path", lambda: tmp_path / "usual" / "save.bin")
    return lambda options: (main(["play", *shlex.split(options)]), *capsys.readouterr())


@pytest.mark.parametrize(("board", "size"), [("pybadge", (160, 128)), ("PicoSystem", (240, 240))])
def test_a_deal_repeats_to_the_pixel_at_true_size(play, board, size):
    assert play(f"--board {board} --deal 7 --keys a,left --shot first") == (0, "", "")
    play(f"--board {board} --deal 8 --keys a,left --shot other")
    # Another process orders its sets differently.
    again = f"--board {board} --deal 7 --keys a,left --shot again".split()
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "lib")])}
    subprocess.run([sys.executable, "-m", "tools.cli", *again], env=environment, check=True)
    assert Path("first").read_bytes() == Path("again").read_bytes() != Path("other").read_bytes()
    with Image.open("first") as picture:
        assert picture.size == size


def test_a_game_goes_on_from_board_to_board(play):
    save = "--save 'new folder/game.sav' --json"
    hand = json.loads(play(f"--deal 7 --keys 'A, right a' {save}")[1])["hand"]
    assert len(hand) == 11
    for board in MODELS:
        assert json.loads(play(f"--board {board} {save}")[1])["hand"] == hand
    assert not list(Path("new folder").glob("*.tmp"))


@pytest.mark.parametrize(("options", "kept"), [("", b"aa"), ("--deal 5", None)])
def test_closing_the_window_keeps_the_moves_of_ordinary_play(play, monkeypatch, options, kept):
    Path("program.py").write_text(TWO_PRESSES)
    monkeypatch.setattr(run, "board_file", lambda _name: "program.py")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert play(options)[0] == 0
    assert (blob_in("usual/save.bin") if Path("usual").exists() else None) == kept


def test_a_scripted_run_leaves_the_players_save_alone(play):
    assert play("--keys a")[0] == 0
    assert not Path("usual").exists()


def test_a_small_foreign_file_is_copied_before_it_is_replaced(play):
    save = Path("notes.txt")
    for copy in ("notes.txt.old", "notes.txt.old1"):
        save.write_text(copy)
        play("--save notes.txt --json")
        assert save.read_text() == copy
        play(f"--save notes.txt --keys '{AGREE}'")
        assert blob_in(save) and Path(copy).read_text() == copy


def test_a_disk_that_refuses_is_reported_once_and_the_old_save_stays(play, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    play("--board picosystem --deal 7 --save game --keys a")
    before = Path("game").read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    _, _, errors = play("--board picosystem --save game --keys right,a,a,a")
    assert (errors.count("No space left"), Path("game").read_bytes()) == (1, before)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--save .", "not a file"),
        ("--save thesis/save", "thesis"),
        ("--save thesis", "not a Pocket Gin save"),
        ("--shot nowhere/shot.png", "nowhere"),
        ("--shot .", "cannot write"),
    ],
)
def test_a_file_that_cannot_be_used_gets_one_line(play, options, cause):
    Path("thesis").write_text("words " * 5000)
    status, _, errors = play(f"--keys a {options}")
    assert (status, errors.count("\n")) == (2, 1) and cause in errors
    assert Path("thesis").read_text() == "words " * 5000


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_missing_display_gets_one_line_and_no_banner():
    hidden = (
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XDG_RUNTIME_DIR",
        "SDL_VIDEODRIVER",
        "PYGAME_HIDE_SUPPORT_PROMPT",
    )
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    environment["PYTHONPATH"] = str(ROOT / "lib")
    command = [sys.executable, "-c", "from sim.entry import main; exit(main())", "play", "--deal", "1"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "no display" in done.stderr


@pytest.mark.parametrize(("size", "scale"), [(best_size((160, 128), (1920, 1080)), 4), ((700, 600), 3)])
def test_the_screen_is_scaled_by_a_whole_number_without_blur(size, scale):
    pygame.font.init()
    picture, window = pygame.Surface((160, 128)), pygame.Surface(size)
    picture.fill("#ff00ff", (7, 9, 1, 1))
    Case(MODELS["pybadge"]).draw(window, picture, {"menu": "START"}, frozenset("a"))
    assert pygame.mask.from_threshold(window, "#ff00ff", (1, 1, 1)).count() == scale * scale


def test_gamepad_keyboard_and_mouse_share_the_keys():
    controls = Controls()

    def send(kind, **details):
        return controls.changes(pygame.Event(kind, **details), lambda _point: "menu")

    axis = {"kind": pygame.CONTROLLERAXISMOTION, "axis": pygame.CONTROLLER_AXIS_LEFTX}
    assert send(**axis, value=-30000) == [("left", True)]
    assert send(**axis, value=-18000) == []
    assert send(**axis, value=30000) == [("left", False), ("right", True)]
    assert send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A) == [("a", True)]
    assert send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0) == []
    assert send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(0, 0)) == [("menu", True)]
    assert send(pygame.WINDOWFOCUSLOST) == [("a", False), ("menu", False), ("right", False)]


def test_the_window_sounds_the_pitch_that_the_board_plays(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    Tone().play(440)
    samples = array("h", pygame.mixer.Channel(0).get_sound().get_raw())
    rate = pygame.mixer.get_init()[0]
    pygame.mixer.quit()
    cycles = sum(before > 0 >= after for before, after in zip(samples, samples[1:]))
    assert cycles * rate / len(samples) == pytest.approx(440, abs=1)


def test_a_picture_never_replaces_the_save(play):
    play("--deal 7 --save game --keys a")
    before = Path("game").read_bytes()
    Path("link").symlink_to("game")
    for shot in ("game", "link"):
        assert "is the save" in play(f"--save game --shot {shot}")[2]
    assert Path("game").read_bytes() == before


def test_what_a_killed_save_left_is_tidied(play):
    for name in (".game.4711.tmp", ".game.notes.tmp"):
        Path(name).touch()
    play("--save game --json")
    assert [path.name for path in Path().glob("*.tmp")] == [".game.notes.tmp"]


@pytest.mark.parametrize("flaw", ["newer", "partly damaged"])
def test_a_save_is_copied_whenever_agreeing_would_drop_any_of_it(play, flaw):
    blob = bytearray(blob_of("1-score-pad"))
    blob[0 if flaw == "newer" else 210] ^= 0x80
    Path("game").write_bytes(before := bytes(holding(blob)))
    play(f"--save game --keys '{AGREE}'")
    assert Path("game.old").read_bytes() == before != Path("game").read_bytes()
