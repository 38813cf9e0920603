"""A handheld in a bag, with something leaning on a button."""

import time

import pytest

from sim.device import Device


def presses_in(device, handheld, seconds):
    count = 0
    for _ in range(seconds * 100):
        count += len(list(iter(handheld.buttons.poll, "")))
        device.advance(10)
    return count


@pytest.mark.parametrize("board", ["picosystem", "pygamer"])
def test_a_direction_stops_repeating_after_ten_seconds_until_it_is_pressed_again(board):
    with Device(board, paint=False) as device:
        handheld = device.open()
        device.hold("down")
        assert (handheld.buttons.poll(), handheld.buttons.repeated) == ("down", False)
        assert (presses_in(device, handheld, 10), handheld.buttons.repeated) == (108, True)
        assert presses_in(device, handheld, 100) == 0
        device.press("a")
        assert (presses_in(device, handheld, 5), handheld.buttons.repeated) == (1, False)
        device.release("down")
        device.advance(100)
        device.hold("down")
        assert presses_in(device, handheld, 1) > 5


def test_a_stuck_contact_that_crackles_is_still_stuck():
    with Device("picosystem", paint=False) as device:
        handheld = device.open()
        device.hold("down")
        presses_in(device, handheld, 11)
        device.release("down")
        device.advance(4)
        device.hold("down")
        assert presses_in(device, handheld, 5) == 0


@pytest.mark.parametrize("board", ["picosystem", "pygamer"])
def test_a_stuck_button_does_not_wake_the_board_but_another_does(board, monkeypatch):
    with Device(board, paint=False) as device, monkeypatch.context() as patch:
        handheld = device.open()
        device.hold("down")
        presses_in(device, handheld, 11)
        naps = []

        def nap(seconds):
            naps.append(seconds)
            device.advance(round(seconds * 1000))
            if len(naps) == 1000:
                device.press("b")

        patch.setattr(time, "sleep", nap)
        handheld.sleep()
        assert (len(naps), presses_in(device, handheld, 5)) == (1001, 0)
