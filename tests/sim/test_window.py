"""The window on other people's desktops, and a save that two of them want."""

import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from sim.device import Device
from tests.support.saves import blob_in

# isort: split
import pygame
from pygame._sdl2 import controller

from sim import SimulatorError
from sim.models import MODELS
from sim.window.case import Case, best_size
from sim.window.controls import Controls
from sim.window.window import Window

HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
# A window whose game has a move in the ring alone, as a PyBadge does in the middle of a hand.
MID_HAND = """
from handheld.setup.assemble import open_handheld
handheld = open_handheld()
handheld.journal.append(b"move")
handheld.journal.flush()
handheld.wait(1)
print("playing", flush=True)
while True:
    handheld.wait(1000)
"""
PLAY = """
import sys
from sim import run
run.board_file = lambda _name: sys.argv[1]
run.play_in_window("pybadge", {}, sys.argv[2])
"""


def send(controls, kind, **details):
    return controls.changes(pygame.Event(kind, **details), lambda _point: "")


@pytest.fixture
def playing(tmp_path):
    """A window in a process of its own, on tmp_path/save."""
    (tmp_path / "game.py").write_text(MID_HAND)
    command = [sys.executable, "-P", "-c", PLAY, tmp_path / "game.py", tmp_path / "save"]
    with subprocess.Popen(
        command,
        env=os.environ | HEADLESS,
        stdout=subprocess.PIPE,
        text=True,
        # A test run under nohup would pass its deafness on.
        preexec_fn=None if os.name == "nt" else lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stdout.readline() == "playing\n"
            yield process
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_being_told_to_stop_is_a_quiet_end_that_keeps_the_hand(playing, tmp_path, name):
    playing.send_signal(getattr(signal, name))
    assert (playing.wait(60), blob_in(tmp_path / "save")) == (0, b"move")


def test_a_second_window_is_refused_until_the_first_has_gone_in_any_way(playing, tmp_path):
    with pytest.raises(SimulatorError, match="another Pocket Gin window has .*save"):
        blob_in(tmp_path / "save")
    playing.kill()
    playing.wait(60)
    assert blob_in(tmp_path / "save") == b"move"


@pytest.mark.parametrize("board", ["pybadge", "picosystem"])
def test_a_full_disk_is_a_failed_save_until_there_is_room(board, tmp_path, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    with Device(board, tmp_path / "save", paint=False) as device:
        journal = device.open().journal
        journal.write(b"deal")
        journal.flush()
        before = (tmp_path / "save").read_bytes()
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            journal.append(b"1")
            journal.flush()
        assert (journal.failed, journal.dirty, (tmp_path / "save").read_bytes()) == (True, True, before)
        journal.catch_up()
        assert (journal.failed, journal.dirty) == (False, False)
    assert blob_in(tmp_path / "save") == b"deal1"


@pytest.mark.parametrize(
    ("letter", "place", "key"),
    [
        ("ф", pygame.KSCAN_A, "a"),
        ("и", pygame.KSCAN_B, "b"),
        ("р", pygame.KSCAN_H, "hint"),
        ("ь", pygame.KSCAN_M, "menu"),
        ("a", pygame.KSCAN_Q, "a"),  # French
        ("x", pygame.KSCAN_B, "menu"),  # Dvorak, where the letter counts before the place
    ],
)
def test_keys_work_by_letter_and_by_position(letter, place, key):
    controls = Controls()
    assert send(controls, pygame.KEYDOWN, key=ord(letter), scancode=place, mod=0) == [(key, True)]
    assert send(controls, pygame.KEYUP, key=ord("?"), scancode=place, mod=0) == [(key, False)]


@pytest.fixture
def odd_gamepad(monkeypatch):
    pad = SimpleNamespace(get_instance_id=lambda: 7, get_name=lambda: "Retro Pad")
    monkeypatch.setattr(controller, "is_controller", lambda _index: False)
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda _index: pad)


def test_a_gamepad_with_no_known_layout_plays(odd_gamepad):
    controls = Controls()
    send(controls, pygame.JOYDEVICEADDED, device_index=0)
    # SDL sends these events for gamepads that it knows too, beside their own.
    assert send(controls, pygame.JOYBUTTONDOWN, instance_id=8, button=1) == []
    assert send(controls, pygame.JOYBUTTONDOWN, instance_id=7, button=1) == [("b", True)]
    assert send(controls, pygame.JOYBUTTONUP, instance_id=7, button=1) == [("b", False)]
    assert send(controls, pygame.JOYBUTTONDOWN, instance_id=7, button=11) == []
    assert send(controls, pygame.JOYHATMOTION, instance_id=7, value=(0, 1)) == [("up", True)]
    assert send(controls, pygame.JOYHATMOTION, instance_id=7, value=(0, 0)) == [("up", False)]
    assert send(controls, pygame.JOYAXISMOTION, instance_id=7, axis=0, value=-1.0) == [("left", True)]
    assert send(controls, pygame.JOYDEVICEREMOVED, instance_id=7) == [("left", False)]


@pytest.mark.parametrize("opens", [True, False])
def test_the_window_says_what_became_of_a_gamepad(odd_gamepad, monkeypatch, opens):
    def refuse(_index):
        raise pygame.error("Permission denied")

    if not opens:
        monkeypatch.setattr(pygame.joystick, "Joystick", refuse)
    for name, value in HEADLESS.items():
        monkeypatch.setenv(name, value)
    with Device("pybadge") as device, Window(device.model) as window:
        window.attach(device)
        pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
        window.update()
        assert ("Retro Pad has no known layout" if opens else "Permission denied") in window._window.title


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "picopad"])
@pytest.mark.parametrize("desktop", [(1366, 768), (1920, 1080), (2560, 1440), (3840, 2160), (5120, 2880)])
def test_the_window_suits_the_desktop_and_the_screen_suits_the_window(board, desktop):
    pygame.font.init()
    screen = MODELS[board].glass.size
    size = best_size(screen, desktop)
    assert 0.55 < size[1] / desktop[1] < 0.92
    picture, window = pygame.Surface(screen), pygame.Surface(size)
    picture.fill("#ff00ff")
    case = Case(MODELS[board])
    case.draw(window, picture, {}, frozenset())
    (shown,) = pygame.mask.from_threshold(window, "#ff00ff", (1, 1, 1)).get_bounding_rects()
    assert shown.height % screen[1] == 0 and shown.height > 0.65 * size[1]
    row = shown.bottom + (size[1] - shown.bottom) // 2
    assert {case.key_at((x, row)) for x in range(size[0])} >= {"left", "right", "b"}
