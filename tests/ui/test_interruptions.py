"""Presses and faults that come in the middle of the game's work."""

from unittest import mock

import pytest

from gin.coach.progress import Progress, accuracies
from gin.engine.moves import DISCARD
from tests.support.playing import flat, play_badly, play_until
from tools.autoplay.player import Player


def interrupt(player, start, steps, key):
    """Presses `key` some steps into the work that `start` begins."""
    player.device.advance(300)
    player.tap(start)
    for _ in range(steps):
        assert not player.loop.waiting
        player.step()
    player.tap(key)
    player.settle()


def test_b_closes_a_hint_that_is_still_being_worked_out():
    with Player(deal=7) as player:
        player.press("a")
        play_until(player, lambda view: view.phase == DISCARD)
        table = player.read()
        interrupt(player, "hint", 2, "b")
        assert player.read() == table
        player.press("hint")
        assert "Throw" in flat(player) and "Close" in player.legend


def test_an_answer_to_a_puzzle_stands_and_counts_once_whatever_is_pressed_meanwhile():
    with Player() as player:
        player.choose("Puzzles", "Solve")
        player.press("a")
        interrupt(player, "a", 2, "b")
        assert "Ⓐ Next" in player.legend
        player.press("b")
        assert Progress(player.profile.coach).puzzles_tried == 1


@pytest.mark.parametrize("key", ["b", "left", "a"])
def test_a_review_answers_presses_while_it_works(key):
    with Player(deal=7) as player:
        player.press("a")
        play_badly(player)
        interrupt(player, "up", 5, key)
        assert player.screen == ("result" if key == "b" else "review")
        assert bool(accuracies(Progress(player.profile.coach))) == (key != "b")
        assert ("Turn" in player.title) == (key == "left") or key == "left" and "whole hand" in player.title


def test_the_menu_opens_while_the_robot_thinks():
    with Player(deal=7) as player:
        player.press("right right a")
        play_until(player, lambda view: view.phase == DISCARD)
        seat = player.view.seat
        player.press("a")
        player.device.advance(300)
        player.tap("a")
        while (player.view.seat, player.view.phase) != (1 - seat, DISCARD):
            player.step()
        while player.app.input.animating and "hinking" not in player.text():
            player.device.advance(450)
            player.step()
        player.press("b")
        assert (player.screen, player.view.seat) == ("pause", 1 - seat)
        player.press("b")
        assert (player.screen, player.view.seat) == ("play", seat)


@pytest.mark.parametrize("board", ["pico-lcd", "pybadge"])
@pytest.mark.parametrize(
    ("where", "key"),
    [
        ("gin.ui.shell.loop.load", "menu"),
        ("gin.coach.hint.weigh", "hint"),
        ("handheld.canvas.Canvas.tiles", "left"),
        ("gin.ui.shell.router.Router.open", "menu"),
        ("gin.save.profile.Profile.save_move", "a"),
    ],
)
def test_running_out_of_memory_is_a_fault_like_any_other(board, where, key, capsys):
    """It is told once, nothing is tried again, and the game goes on from the last move that was saved."""
    with Player(board, deal=7) as player:
        player.faults_allowed = True
        player.press("a")
        play_until(player, lambda view: view.phase == DISCARD)
        player.press("a" if key == "a" else "")
        cards, moves = player.hand(), bytes(player.view.moves)

        def fail_once(*_arguments):
            patch.stop()
            raise MemoryError

        patch = mock.patch(where, fail_once)
        patch.start()
        player.press(key)
        assert player.screen == "fault" and capsys.readouterr().err.count("MemoryError\n") == 2
        player.press("a")
        assert (player.screen, player.hand(), bytes(player.view.moves)) == ("play", cards, moves)


def test_a_fault_in_the_fault_screen_waits_for_a_press_and_then_goes_back_to_the_save(monkeypatch):
    with Player(deal=7) as player:
        player.faults_allowed = True
        with monkeypatch.context() as patch:
            patch.setattr("gin.ui.shell.loop.load", failing := mock.Mock(side_effect=MemoryError))
            player.device.press("a")
            player.idle(20)
        assert failing.call_count == 2 and player.loop.waiting
        player.press("a")
        assert player.screen == "fault"
        player.press("a")
        assert player.screen == "play"
