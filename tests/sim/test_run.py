"""The simulator as a whole: runs of the real code.py, the save file, and the window."""

import os
import subprocess
import sys
from array import array
from pathlib import Path

import pytest
from PIL import Image

from sim.device import Device
from tests.support import ROOT
from tests.support.playing import blob_of, holding

# isort: split
import pygame

from sim import SimulatorError, run
from sim.models import MODELS
from sim.window.case import Case, best_size
from sim.window.controls import Controls
from sim.window.tone import Tone

# Stands in for the game: it saves each key, and lets no `Exception` out.
KEY_LOGGER = """
from handheld.setup.assemble import open_handheld
handheld = open_handheld()
while True:
    try:
        handheld.wait(1000)
        handheld.journal.append(handheld.buttons.poll().encode())
        handheld.journal.flush()
        {then}
    except Exception:
        pass
"""


@pytest.fixture
def program(tmp_path, monkeypatch):
    def install(then="pass"):
        (tmp_path / "program.py").write_text(KEY_LOGGER.format(then=then))

    install()
    monkeypatch.setattr(run, "board_file", lambda _name: tmp_path / "program.py")
    monkeypatch.setattr(run, "usual_path", lambda: tmp_path / "usual" / "save.bin")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return install


def blob_in(save):
    with Device("pybadge", save, paint=False) as device:
        return device.open().journal.blob or None


def test_a_deal_repeats_to_the_pixel_at_true_size(tmp_path):
    for name, deal in (("first", 7), ("again", 7), ("other", 8)):
        run.play("pybadge", deal=deal, keys="a left", shot=tmp_path / name)
    first, again, other = ((tmp_path / name).read_bytes() for name in ("first", "again", "other"))
    assert first == again != other
    assert Image.open(tmp_path / "first").size == (160, 128)


def test_a_save_passes_from_board_to_board(program, tmp_path):
    save = tmp_path / "new folder" / "game.sav"
    for board in MODELS:
        run.play(board, save=save, keys="UP, a")
    assert blob_in(save) == b"upa" * len(MODELS)
    assert not list(save.parent.glob("*.tmp"))


@pytest.mark.parametrize("deal", [None, 5])
def test_closing_the_window_keeps_the_moves_of_ordinary_play(program, tmp_path, deal):
    tap = "[pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]"
    events = f"{{0: {tap} * 2, 1: []}}.get(len(handheld.journal.blob), [pygame.Event(pygame.QUIT)])"
    program(f"import pygame; list(map(pygame.event.post, {events}))")
    run.play("pybadge", deal=deal)
    usual = tmp_path / "usual" / "save.bin"
    assert (blob_in(usual) if usual.exists() else None) == (b"aa" if deal is None else None)


def test_a_scripted_run_leaves_the_players_save_alone(program, tmp_path):
    run.play("picosystem", keys=["a"])
    assert not (tmp_path / "usual").exists()


def test_a_small_foreign_file_is_copied_before_it_is_replaced(program, tmp_path):
    save = tmp_path / "notes.txt"
    for copy in ("notes.txt.old", "notes.txt.old1"):
        save.write_text(copy)
        run.play("pybadge", save=save, keys=[])
        assert save.read_text() == copy
        run.play("pybadge", save=save, keys="b")
        assert (blob_in(save), (tmp_path / copy).read_text()) == (b"b", copy)


def test_a_disk_that_refuses_is_reported_once_and_the_old_save_stays(program, tmp_path, monkeypatch, capsys):
    def full(_file):
        raise OSError(28, "No space left on device")

    run.play("picosystem", save=tmp_path / "save", keys="a")
    monkeypatch.setattr(os, "fsync", full)
    run.play("picosystem", save=tmp_path / "save", keys="b b")
    assert capsys.readouterr().err.count("No space left") == 1
    assert blob_in(tmp_path / "save") == b"a"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"board": "gameboy"}, "gameboy"),
        ({"keys": "a jump"}, "jump"),
        ({"deal": 10**9}, "deal number"),
        ({"save": "."}, "not a file"),
        ({"save": "thesis/save"}, "thesis"),
        ({"save": "thesis"}, "not a Pocket Gin save"),
        ({"shot": "nowhere/shot.png"}, "nowhere"),
        ({"shot": "."}, "cannot write"),
    ],
)
def test_bad_input_gets_one_line(program, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    Path("thesis").write_text("words " * 5000)
    with pytest.raises(SimulatorError, match=cause) as refusal:
        run.play(**{"board": "pybadge", "keys": "a", **options})
    assert "\n" not in str(refusal.value)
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


def test_a_picture_never_replaces_the_save(tmp_path):
    save = tmp_path / "game"
    run.play("pybadge", 7, save, "a")
    before = save.read_bytes()
    (tmp_path / "link").symlink_to(save)
    for shot in (save, tmp_path / "link"):
        with pytest.raises(SimulatorError, match="is the save"):
            run.play("pybadge", 7, save, "a", shot)
    assert save.read_bytes() == before


def test_what_a_killed_save_left_is_tidied(tmp_path):
    for name in (".game.4711.tmp", ".game.notes.tmp"):
        (tmp_path / name).touch()
    run.play("pybadge", 7, tmp_path / "game", "a")
    assert [path.name for path in tmp_path.glob("*.tmp")] == [".game.notes.tmp"]


@pytest.mark.parametrize("flaw", ["newer", "partly damaged"])
def test_a_save_is_copied_whenever_agreeing_would_drop_any_of_it(tmp_path, flaw):
    blob = bytearray(blob_of("1-score-pad"))
    blob[0 if flaw == "newer" else 210] ^= 0x80
    (save := tmp_path / "game").write_bytes(before := bytes(holding(blob)))
    run.play("pybadge", save=save, keys="down a")
    assert (tmp_path / "game.old").read_bytes() == before != save.read_bytes()
