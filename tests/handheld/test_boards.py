"""Each board's real file against stand-in hardware: buttons, screen, sound, battery and sleep."""

import runpy
import sys
import time
from dataclasses import replace
from types import SimpleNamespace
from unittest import mock

import pytest

from sim.device import Device

# isort: split
import displayio
import vectorio

from handheld import KEYS
from handheld.clock import since
from handheld.recover import open_journal
from sim.described import described
from sim.entry import board_file
from sim.models import MODELS, model_with_id
from sim.nvm import Nvm

KIN = ("deshipu_ugame_s3", "heiafr_picomo_v3", "pyportal_titano")


def presses(handheld):
    return list(iter(handheld.buttons.poll, ""))


def show_corner(handheld, rectangle=vectorio.Rectangle):
    """A red bar of 3 by 2 pixels in the top left corner."""
    palette = displayio.Palette(2)
    palette[0], palette[1] = 0x0000FF, 0xFF0000
    root = displayio.Group()
    root.append(rectangle(pixel_shader=palette, width=3, height=2, color_index=1))
    handheld.display.root_group = root
    handheld.display.refresh()
    return root[0]


def red_pixels(device):
    pixels = device.pixels()
    return [divmod(at, device.size[0])[::-1] for at, red in enumerate(pixels[::3]) if red]


@pytest.mark.parametrize("board", MODELS)
def test_a_board_is_found_by_its_id_and_all_its_parts_work(board):
    with Device(board) as device:
        handheld = device.open()
        assert (handheld.display.width, handheld.display.height) == device.size
        assert not handheld.display.auto_refresh
        show_corner(handheld)
        assert red_pixels(device) == [(x, y) for y in range(2) for x in range(3)]
        keys = device.model.keys
        for key in KEYS:
            device.press(key)
            assert presses(handheld) == [key] * (key in keys)
        assert keys >= set(KEYS[:7]) or device.model.touch
        assert {key for key in handheld.labels if handheld.labels[key]} == keys & {"hint", "menu"}
        assert not handheld.checking
        assert handheld.journal.eager == (device.model.chip == "rp2040")
        assert handheld.has_speaker == bool(device.model.speaker)
        assert handheld.battery() in (range(68, 72) if device.model.battery else [None])


@pytest.mark.parametrize("board_id", [*(model.board_id for model in MODELS.values()), *KIN])
def test_a_board_files_pins_are_in_the_firmware_and_no_two_are_one(board_id):
    """`described` gives `board` only the names that CircuitPython's stubs have for it."""
    settings = MODELS["pico-lcd"].settings if board_id == "raspberry_pi_pico" else b""
    model = described(board_id, settings, {})
    assert model.pinout.pins and {"keypad", "bitmaptools"} <= set(model.pinout.modules)
    assert model.keys >= set(KEYS[:7]) or model.touch


@pytest.mark.parametrize("board_id", ["pyportal", "pyportal_titano"])
def test_a_pyportal_starts_the_touch_library_for_its_own_screen(board_id):
    with Device(replace(model_with_id(board_id), touch=False), paint=False) as device:
        with mock.patch("adafruit_touchscreen.Touchscreen", autospec=True) as library:
            library.return_value.touch_point = None
            assert device.open().buttons.finger.tip == device.model.fingertip
    assert [pin.name for pin in library.call_args.args] == ["TOUCH_XL", "TOUCH_XR", "TOUCH_YD", "TOUCH_YU"]
    assert library.call_args.kwargs["size"] == device.size


def test_an_esp32s_new_nvm_is_no_other_programs_data():
    with Device("odroid-go", nvm=Nvm("esp32", bytes(8192)), paint=False) as device:
        journal = device.open().journal
        assert not journal.unreadable
        journal.write(b"a game")
        journal.back_up()
        assert open_journal(device.nvm).blob == b"a game"


def test_a_switch_that_bounces_both_ways_is_one_press_and_counts_at_once():
    with Device("picosystem", paint=False) as device:
        handheld = device.open()
        device.hold("a")
        assert presses(handheld) == ["a"]
        for change, ms in [(device.release, 2), (device.hold, 80), (device.release, 4), (device.hold, 2)]:
            change("a")
            device.advance(ms)
        device.release("a")
        assert presses(handheld) == []
        device.advance(25)
        device.press("a")
        assert presses(handheld) == ["a"]


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
@pytest.mark.parametrize("start", [0, 65_200], ids=["early", "across the clock's wrap"])
def test_only_directions_repeat(board, start):
    with Device(board, paint=False) as device:
        handheld = device.open()
        device.advance(start)
        for key, expected in (("left", [0, 350, 440, 530]), ("a", [0])):
            device.hold(key)
            first, times = handheld.ticks(), []
            for _ in range(60):
                times += [since(handheld.ticks(), first)] * len(presses(handheld))
                device.advance(10)
            assert times == expected
            device.release(key)
            device.advance(500)
            assert presses(handheld) == []


def test_presses_keep_their_order_until_cleared():
    with Device("pybadge", paint=False) as device:
        handheld = device.open()
        for key in ("left", "left", "b", "a"):
            device.press(key)
        device.advance(5000)
        assert presses(handheld) == ["left", "left", "b", "a"]
        device.press("a")
        device.press("b")
        handheld.wait(0)
        handheld.buttons.clear()
        assert presses(handheld) == []


def test_a_release_lost_from_a_full_queue_does_not_repeat_for_ever():
    with Device("pybadge", paint=False) as device:
        handheld = device.open()
        device.hold("b")
        for _ in range(40):
            device.press("up")
        assert set(presses(handheld)) == {"b", "up"}
        device.advance(1000)
        assert presses(handheld) == []


def test_a_stick_off_centre_or_trembling_makes_no_stray_presses():
    with Device("pygamer", paint=False) as device:
        handheld = device.open()
        heard = []
        for place in [(35000, 35000), (41000, 26000), (51000, 35000), (49000, 35000), (52000, 60000)]:
            device.circuit.stick = place
            heard += presses(handheld)
        assert heard == ["right"]


def test_wait_naps_for_its_time_or_until_a_press():
    with Device("pico-lcd", paint=False) as device:
        handheld = device.open()
        device.advance(65_000)
        start = handheld.ticks()
        handheld.wait(1000)
        assert handheld.ticks() < start
        assert since(handheld.ticks(), start) == 1000
        device.hold("b")
        handheld.wait(1000)
        assert (since(handheld.ticks(), start), presses(handheld)) == (1000, ["b"])


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "picopad"])
def test_the_battery_is_smoothed_and_never_falsely_low(board):
    with Device(board, paint=False) as device:
        handheld = device.open()

        def after(volts, readings):
            device.volts = volts
            return [handheld.battery() for _ in range(readings)][-1]

        assert after(4.2, 1) == 100
        assert after(3.3, 1) > 60
        assert 8 <= after(3.55, 30) <= 10
        assert after(3.2, 30) == 0
        assert (after(0.0, 1), after(4.9, 1)) == (None, None)
        device.circuit.usb = True
        assert after(3.4, 1) is None


@pytest.mark.parametrize(("board", "dimmed"), [("pybadge", 8), ("pico-lcd", 8), ("wio-terminal", 100)])
def test_dimming_never_puts_the_screen_out(board, dimmed):
    with Device(board, paint=False) as device:
        device.open().set_brightness(8)
        assert device.brightness == dimmed


@pytest.mark.parametrize("board", ["pygamer", "pico-lcd"])
def test_sleep_is_dark_and_swallows_the_press_that_ends_it(board, monkeypatch):
    with Device(board) as device, monkeypatch.context() as patch:
        handheld = device.open()
        handheld.set_brightness(60)
        show_corner(handheld)
        picture, seen = device.pixels(), []

        def nap(seconds):
            seen.append((device.brightness, any(device.pixels())))
            device.advance(round(seconds * 1000))
            if len(seen) == 5:
                device.hold("left")

        patch.setattr(time, "sleep", nap)
        handheld.sleep()
        device.advance(1000)
        assert seen[:5] == [(0, False)] * 5
        assert (device.brightness, device.pixels(), presses(handheld)) == (60, picture, [])


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_a_reload_during_sleep_wakes_the_panel(board, monkeypatch):
    with Device(board, paint=False) as device, monkeypatch.context() as patch:
        handheld = device.open()
        patch.setattr(time, "sleep", mock.Mock(side_effect=[None, KeyboardInterrupt, None]))
        with pytest.raises(KeyboardInterrupt):
            handheld.sleep()
        assert device.circuit.panel.awake and device.brightness == 100


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_a_repaint_draws_each_pixel_once(board):
    with Device(board) as device:
        handheld = device.open()
        canvas, (width, height) = handheld.canvas, device.size
        written = device.circuit.panel.written
        for _ in canvas.tiles(0, 0, width, height, 0xFF0000):
            canvas.fill(0, 40, width, 42, 0xFF00FF)
        handheld.display.refresh()
        assert device.circuit.panel.written - written == len(red_pixels(device)) == width * height


def test_firmware_without_vectorio_gets_a_rectangle(monkeypatch):
    monkeypatch.setitem(sys.modules, "vectorio", None)
    with Device("wio-terminal") as device:
        handheld = device.open()
        assert sys.modules["vectorio"] is not vectorio
        bar = show_corner(handheld, sys.modules["vectorio"].Rectangle)
        bar.x, bar.width, bar.height = 5, 2, 1
        handheld.display.refresh()
        assert red_pixels(device) == [(5, 0), (6, 0)]
        bar.color_index = 0
        handheld.display.refresh()
        assert red_pixels(device) == []


@pytest.mark.parametrize(("reason", "expected"), [("brownout", [5, "reset"]), ("hard fault", [])])
def test_safe_mode_restarts_only_after_a_brown_out_and_a_rest(reason, expected, monkeypatch):
    done = []
    supervisor = SimpleNamespace(
        runtime=SimpleNamespace(safe_mode_reason=reason), SafeModeReason=SimpleNamespace(BROWNOUT="brownout")
    )
    monkeypatch.setitem(sys.modules, "supervisor", supervisor)
    monkeypatch.setitem(sys.modules, "microcontroller", SimpleNamespace(reset=lambda: done.append("reset")))
    monkeypatch.setattr(time, "sleep", done.append)
    runpy.run_path(str(board_file("safemode.py")))
    assert done == expected
