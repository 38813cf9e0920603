"""Tunes on each kind of speaker."""

import sys

import pytest

from sim.device import Device

# isort: split
import pygame

from sim.window.tone import Tone

TUNE = bytes([60, 10, 0, 5, 96, 2, 69, 130])
# When to listen, in milliseconds, and the pitch then.
HEARD = {0: 262, 98: 262, 100: 0, 148: 0, 150: 2093, 168: 2093, 170: 440, 1468: 440, 1470: 0}


def listen(device, pass_time):
    heard, now = {}, 0
    for moment in HEARD:
        pass_time(moment - now)
        heard[moment], now = round(device.circuit.hertz), moment
    return heard


@pytest.mark.parametrize("board", ["pybadge", "pygamer", "picosystem", "picopad"])
def test_a_tune_keeps_time_while_the_game_is_busy(board):
    with Device(board, paint=False) as device:
        device.open().play(TUNE)
        assert (listen(device, device.advance), device.notes) == (HEARD, [60, 96, 69])


@pytest.mark.parametrize("board", ["wio-terminal", "pybadge", "picosystem"])
def test_without_synthio_a_tune_keeps_time_while_the_game_waits(board, monkeypatch):
    monkeypatch.setitem(sys.modules, "synthio", None)
    with Device(board, paint=False) as device:
        handheld = device.open()
        handheld.play(TUNE)
        assert (listen(device, handheld.wait), device.notes) == (HEARD, [60, 96, 69])


@pytest.mark.parametrize("board", ["wio-terminal", "picosystem"])
def test_a_late_look_at_a_buzzer_does_not_delay_the_rest_of_the_tune(board, monkeypatch):
    monkeypatch.setattr(sys.implementation, "version", (9, 2, 9))
    with Device(board, paint=False) as device:
        handheld = device.open()
        handheld.play(TUNE)
        heard = []
        for ms in (160, 10, 1300):
            device.advance(ms)
            heard.append(device.circuit.hertz)
            handheld.speaker.update()
        assert (heard, device.circuit.hertz) == ([262, 2093, 440], 0)


def test_the_amplifier_stays_on_between_beeps_and_goes_off_in_a_long_silence():
    with Device("pybadge", paint=False) as device:
        handheld = device.open()
        levels = [device.circuit.levels["SPEAKER_ENABLE"]]
        for silence in (1000, 25_000, 31_000):
            handheld.play(bytes([79, 2]))
            handheld.wait(silence)
            levels.append(device.circuit.levels["SPEAKER_ENABLE"])
        assert (levels, device.notes) == ([False, True, True, False], [79] * 3)


def test_no_notes_are_silence_at_once():
    with Device("pybadge", paint=False) as device:
        handheld = device.open()
        handheld.play(TUNE)
        handheld.play(b"")
        device.advance(160)
        assert (device.circuit.hertz, device.circuit.levels["SPEAKER_ENABLE"]) == (0, False)


def test_firmware_with_no_channel_free_costs_only_the_beep(monkeypatch):
    def full(*_arguments, **_options):
        raise RuntimeError

    monkeypatch.setattr(sys.modules["audioio"].AudioOut, "play", full)
    with Device("pybadge", paint=False) as device:
        device.open().play(TUNE)
        assert device.notes == []


def test_the_window_plays_a_whole_tune_as_one_sound(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    Tone().play_tune([(784, 20), (0, 70), (1047, 20)])
    seconds = pygame.mixer.Channel(0).get_sound().get_length()
    pygame.mixer.quit()
    assert seconds == pytest.approx(0.11, abs=0.003)
