"""Which code is in the heap, and what happens when some of it cannot be loaded."""

import pytest
from drives import run_drive, write_drive

from sim.device import Device

# isort: split
from gin.ui.app import App
from gin.ui.shell import memory
from sim.circuit import SwitchedOff
from sim.entry import board_file

# The least heap of all, and the least of each size at which more code stays.
ROOMS = sorted(value for name, value in vars(memory).items() if name.startswith("_ROOM_FOR"))
HEAPS = [0, *(room + getattr(memory, "_TO_COMPILE", 0) for room in ROOMS)]


def loaded(drive, free_heap):
    """The modules at the title, the lessons, the table, the pause menu and the table again."""
    stops = run_drive(drive, "down down a b up up a b b", free_heap=free_heap)
    stops = [stops[presses] for presses in (0, 3, 7, 8, 9)]
    assert [stop.route.split(".")[1] for stop in stops] == ["title", "lessons", "play", "pause", "play"]
    return [set(stop.modules) for stop in stops]


def test_code_stays_as_far_as_the_heap_has_room_and_the_coach_waits_to_be_opened(source_drive):
    kept = []
    for free_heap in HEAPS:
        title, lessons, first_table, pause, table = loaded(source_drive, free_heap)
        assert not any(name.startswith("gin.coach.") for name in title)
        assert "gin.coach.words" in lessons
        assert "gin.ui.screens.lessons" not in first_table
        kept.append(
            {
                "the table under a menu": "gin.ui.table.turn" in pause,
                "the robot at the table": "gin.robot.choose" in table,
                "the menus at the table": "gin.ui.widgets.menu" in table,
                "the robot under a menu": "gin.robot.choose" in pause,
            }
        )
    assert not any(kept[0].values()) and all(kept[-1].values())
    assert all(less[code] <= more[code] for less, more in zip(kept, kept[1:]) for code in less)
    assert any(tier["the table under a menu"] and not tier["the menus at the table"] for tier in kept)


def test_our_display_text_is_found_before_a_frozen_one(tmp_path):
    drive = write_drive(tmp_path, joined=True)
    (drive / ".frozen").mkdir()
    (drive / ".frozen/adafruit_display_text.py").write_text("raise ImportError('the frozen copy')")
    (title,) = run_drive(drive, "")
    assert title.route == "home.title" and "adafruit_display_text" in title.modules


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_an_error_before_the_first_screen_gets_a_calm_message_and_leaves_the_save(board, monkeypatch, capsys):
    def broken(*_arguments):
        raise OSError("art is missing")

    def switch_off(seconds):
        if seconds > 1:
            raise SwitchedOff

    monkeypatch.setattr(App, "__init__", broken)
    with Device(board) as device:
        journal = device.open().journal
        journal.write(b"a game")
        journal.flush()
        nvm = device.nvm
    with Device(board, nvm=nvm) as device, monkeypatch.context() as patch:
        patch.setattr("time.sleep", switch_off)
        with pytest.raises(SwitchedOff):
            exec(board_file("code.py").read_text("utf-8"), {"__name__": "__main__"})
        assert any(device.pixels()) and device.brightness
    told = capsys.readouterr()
    assert "art is missing" in told.err
    with Device(board, nvm=nvm) as device:
        assert device.open().journal.load() == b"a game"
