"""Two desktops play each other, each in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace
from unittest import mock
from urllib.parse import urlsplit

import pytest

from tests.support import ROOT
from tests.support.bridges import cable, invitation_to, relay, until
from tools.autoplay.player import Player
from tools.cli.main import main

# isort: split
from sim import run
from sim.link import script
from sim.link.choosing import link_to

PATIENCE = 240  # Seconds, for a whole game on a busy machine.
PLAYER = "tests.sim.link.desktop"


@pytest.fixture
def held():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def start(held):
    def started(*arguments):
        paths = os.pathsep.join([str(ROOT), str(ROOT / "lib")])
        headless = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": paths}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", *map(str, arguments)]
        process = held(subprocess.Popen(command, env=os.environ | headless, text=True, **pipes))
        held(ExitStack()).callback(process.kill)
        return process

    return started


def last_screen(process):
    out, error = process.communicate(timeout=PATIENCE)
    assert (process.returncode, error) == (0, "")
    return json.loads(out.splitlines()[-1])


@pytest.fixture
def saves(tmp_path):
    """Of two players who like a game of one hand."""
    with Player(save=tmp_path / "first") as player:
        player.choose("Set up", "House rules", "Target")
        player.dial("0000")
        player.press("b b")
    return tmp_path / "first", shutil.copy(tmp_path / "first", tmp_path / "second")


def whole_game(start, names, saves):
    return [
        start(PLAYER, "finale", "--link", name, "--save", save, "--json") for name, save in zip(names, saves)
    ]


def end_alike(desktops):
    for desktop in desktops:
        desktop.stdin.write("\n")
        desktop.stdin.flush()
    first, second = map(last_screen, desktops)
    assert first["screen"] == "finale" and first["text"] == second["text"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_a_whole_game_over_a_cable(held, start, saves, tmp_path):
    end_alike(whole_game(start, held(cable(tmp_path)), saves))


def test_a_whole_game_through_a_relay_that_is_restarted(held, start, saves):
    with relay() as server:
        desktops = whole_game(start, [invitation_to(server)] * 2, saves)
        assert [desktop.stdout.readline() for desktop in desktops] == ["resting\n"] * 2
    held(relay(urlsplit(server.address).port))
    end_alike(desktops)


@pytest.fixture
def play(capsys, monkeypatch):
    """In this process. Gives the status, and the screen or the error."""

    def played(*options, **seconds):
        for limits, most in seconds.items():
            monkeypatch.setattr(run, limits, {"silent": most, "heard": most})
        status = main(["play", "--json", *options])
        out, error = capsys.readouterr()
        return status, error or json.loads(out)

    return played


def test_one_a_deals_with_a_friend_who_types_in_a_window(held, start, play, tmp_path):
    invitation = invitation_to(held(relay()))
    start(PLAYER, "result", "--link", invitation, "--board", "picosystem", "--save", tmp_path / "save")
    status, screen = play("--link", invitation, "--keys", "a", BEFORE_A_KEY=PATIENCE, AT_THE_END=PATIENCE)
    assert (status, screen["screen"], screen["waits_for"], len(screen["hand"])) == (0, "play", "press", 10)


def test_with_nobody_there_a_script_presses_in_the_end(play):
    status, screen = play("--link", "loop://", "--keys", "down " * 3, BEFORE_A_KEY=0, AT_THE_END=0)
    assert (status, screen["screen"], screen["waits_for"]) == (0, "friend", "friend")
    assert screen["cursor"].startswith("Your initials")


@pytest.mark.parametrize(
    ("silent_from", "news_at", "seconds"), [(0, 0, 10), (99, 0, 60), (20, 0, 29), (999, 30, 90)]
)
def test_a_script_waits_longer_for_a_friend_who_is_heard(monkeypatch, silent_from, news_at, seconds):
    loop, second = mock.Mock(awaits_friend=True), 0
    monkeypatch.setattr(script, "time", SimpleNamespace(monotonic=lambda: second))
    patience, wire = script.Patience(**script.BEFORE_A_KEY), loop.app.wire
    for second in range(200):
        wire.silent, wire.heard = second >= silent_from, b"moved" if second >= news_at else b"here"
        if not next(patience.wait(loop), False):
            break
    assert second == seconds


@pytest.mark.parametrize(("screen", "seconds"), [("PLAY", 2), ("FRIEND", 20)])
def test_after_its_last_key_a_script_gives_a_friend_time_only_to_deal(monkeypatch, screen, seconds):
    loop, second = mock.Mock(awaits_friend=True, route=getattr(script.Routes, screen)), 0
    monkeypatch.setattr(script, "time", SimpleNamespace(monotonic=lambda: second))
    patience, loop.app.wire.silent = script.Patience(**script.AT_THE_END), False
    while next(patience.wait(loop), False):
        second += 1
    assert second == seconds


def test_without_a_link_the_game_tells_of_the_option():
    with Player() as player:
        player.choose("More", "Play a friend")
        assert "--link" in player.text() and "waits_for" not in player.read()


def test_a_window_whose_seat_is_taken_over_says_so_and_ends(held, start, tmp_path):
    invitation = invitation_to(held(relay()))
    friend = held(link_to(invitation, None))
    window = start("tools.cli", "play", "--link", invitation, "--save", tmp_path / "save")
    until(lambda: friend.in_waiting)
    held(link_to(invitation, tmp_path / "save"))
    _, error = window.communicate(timeout=PATIENCE)
    assert window.returncode == 2 and error.startswith("pocket-gin: another window has taken over")
