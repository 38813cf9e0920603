"""A board file's touch panel, which flickers and gives wild readings as a resistive one does."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from sim.device import Device

# isort: split
from handheld import SetupError
from handheld.finger import DOWN, LIFTED, LOST, MOVED
from sim.circuit import live
from sim.models import MODELS, Glass, Model
from tests.handheld.test_settings import example
from tools.autoplay.player import Player

PORTAL = Model(
    "Portal",
    "my_portal",
    "samd51",
    Glass((320, 240)),
    spare=("TOUCH_XL", "TOUCH_XR", "TOUCH_YD", "TOUCH_YU"),
)
WILD = (0, 239, 10001)


class Sensor:
    """Gives the `readings` in turn, and otherwise the `point` that is pressed between two times."""

    def __init__(self):
        self.readings, self.point, self.during = [], None, range(0)

    def press(self, point, after, ms):
        start = live().clock.now() + after
        self.point, self.during = point, range(start, start + ms)

    @property
    def touch_point(self):
        if not self.readings:
            return self.point if live().clock.now() in self.during else None
        if isinstance(reading := self.readings.pop(0), Exception):
            raise reading
        return reading


@pytest.fixture
def sensor(boards_folder, monkeypatch):
    """Behind the board file that the docs give."""
    sensor = Sensor()
    (boards_folder / "portal.py").write_text(example("python", 2))
    library = SimpleNamespace(Touchscreen=lambda *_pins, calibration, size: sensor)
    monkeypatch.setitem(sys.modules, "adafruit_touchscreen", library)
    return sensor


def felt(handheld):
    events = []
    while True:
        handheld.wait(500)
        if not handheld.buttons.finger.ready():
            return events
        events.append(handheld.buttons.finger.poll()[:2])


HERE, THERE = (50, 60), (200, 100)
TAP = [(DOWN, HERE), (LIFTED, HERE)]
READINGS = {
    "a tap": ([(*HERE, 30000)] * 3, TAP),
    "wild ends": ([WILD, HERE, HERE, WILD], TAP),
    "a spike": ([HERE, HERE, HERE, WILD, HERE, HERE], TAP),
    "flicker": ([HERE, HERE, WILD, None, None, WILD, HERE, HERE, None, HERE], TAP),
    "a bus's error": ([HERE, HERE, HERE, OSError(5), HERE, HERE, HERE], TAP),
    "noise": ([WILD, None, WILD, WILD, None], []),
    "two taps": ([HERE] * 3 + [None] * 6 + [THERE] * 3, [*TAP, (DOWN, THERE), (LIFTED, THERE)]),
    "a drag": ([HERE] * 3 + [THERE] * 3 + [WILD], [(DOWN, HERE), (MOVED, THERE), (LIFTED, THERE)]),
    "off the screen": ([(320, -4)] * 3, [(DOWN, (319, 0)), (LIFTED, (319, 0))]),
    "fractions": ([[50.2, 60.7]] * 3, TAP),
}


@pytest.mark.parametrize(("readings", "events"), READINGS.values(), ids=READINGS)
def test_readings_are_steadied(sensor, readings, events):
    with Device(PORTAL, paint=False) as device:
        handheld = device.open()
        sensor.readings = list(readings)
        assert felt(handheld) == events


def test_something_that_lies_on_the_panel_does_nothing_and_the_next_tap_counts(sensor):
    with Device(PORTAL, paint=False) as device:
        handheld = device.open()
        sensor.press(HERE, 0, 40_000)
        assert felt(handheld) == [(DOWN, HERE)]
        device.advance(30_000)
        assert felt(handheld) == [(LOST, HERE)]
        sensor.point = THERE
        assert felt(handheld) == []
        device.advance(10_000)
        sensor.press(HERE, 100, 60)
        assert felt(handheld) == TAP


def tap(player, sensor, name):
    sensor.press(player.find(name), 400, 80)
    player.idle(2)
    player.settle()


def test_a_board_with_no_buttons_plays(sensor):
    with Player(PORTAL, 7) as player:
        assert (player.app.handheld.labels, player.app.stage.finger.tip) == ({"hint": ""}, 30)
        tap(player, sensor, "Play")
        tap(player, sensor, "pile")
        assert len(player.hand()) == 11


def test_buttons_work_beside_touch(sensor):
    model = replace(PORTAL, switches={"D3": "a", "D4": "hint"})
    with Player(model, 7, settings={"GIN_BUTTON_A": 3, "GIN_BUTTON_HINT": 4}) as player:
        player.press("a")
        tap(player, sensor, "pile")
        assert len(player.hand()) == 11 and player.app.handheld.labels == {"hint": "HINT"}


@pytest.mark.parametrize("seconds", [70, 300], ids=["dimmed", "asleep"])
@pytest.mark.parametrize("ms", [70, 900], ids=["brief", "long"])
def test_a_touch_wakes_the_board_and_plays_no_move(sensor, seconds, ms):
    with Player(PORTAL, 7) as player:
        tap(player, sensor, "Play")
        before, awake, clock = player.read(), player.device.brightness, player.device.circuit.clock
        player.device.advance(seconds * 1000)
        sensor.press(player.find("pile"), 5000, ms)
        dimmest = awake
        while clock.now() < sensor.during.stop + 1000:
            player.step()
            dimmest = min(dimmest, player.device.brightness)
        assert (player.read(), player.device.brightness) == (before, awake)
        assert dimmest == (8 if seconds < 180 else awake)  # Sleep begins and ends within one step.
        tap(player, sensor, "pile")
        assert len(player.hand()) == 11


GOOD = "class Panel: touch_point = None\ndef open_touch(): return Panel()\n"


@pytest.mark.parametrize(("board", "tip"), [("picopad", 30), ("pybadge", 0)])
def test_the_usual_fingertip_is_one_that_the_screen_has_room_for(boards_folder, board, tip):
    (boards_folder / "mine.py").write_text(GOOD)
    with Player(board, settings={"GIN_BOARD": "mine"}) as player:
        assert (player.screen, player.app.stage.finger.tip) == ("title", tip)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def open_touch(): import adafruit_absent", r"open_touch\(\) .* failed: .*adafruit_absent"),
        ("def open_touch(): pass", r"open_touch\(\) .* failed: .*touch_point"),
        (GOOD + "Panel.touch_point = lambda self: None", r"touch_point .* None or \(x, y\)"),
        *(
            (f"{GOOD}FINGERTIP = {tip!r}", f"FINGERTIP .* is {tip!r}. .* whole number from 20 to 40")
            for tip in ("30", 7.5, -1, 19, 41, None, True)
        ),
    ],
)
def test_a_wrong_board_file_is_reported(boards_folder, capsys, source, cause):
    (boards_folder / "mine.py").write_text(source)
    with Device(MODELS["picopad"], settings={"GIN_BOARD": "mine"}) as device:
        with pytest.raises(SetupError, match=cause):
            device.open()
        assert "GIN_BOARD" in capsys.readouterr().out and any(device.pixels())
