"""Presses that come in the middle of the game's work."""

import pytest

from gin.coach.progress import Progress, accuracies
from gin.engine.moves import DISCARD, DRAW
from tests.support.playing import discarding, flat, play_badly, play_until, set_up
from tools.autoplay.player import Player


def test_presses_made_while_the_robot_thinks_do_not_play_your_turn(player):
    player.press("a")
    play_until(player, lambda view: view.phase == DISCARD and view.taken < 0)
    seat = player.view.seat
    player.press("a")
    player.device.advance(300)
    player.tap("a")
    while not player.loop.waiting:
        player.device.advance(300)
        player.tap("a")
    player.idle(2)
    assert (player.view.seat, player.view.phase) == (seat, DRAW)


@pytest.mark.parametrize("key", ["b", "menu"])
def test_the_menu_opens_while_the_robot_thinks_and_the_same_move_follows(key):
    ends = []
    for pause in (False, True):
        with Player("pybadge", 7) as player:
            set_up(player, ("Player 2", "Onyx, Expert"))
            play_until(player, lambda view: view.phase == DISCARD and view.taken < 0)
            seat = player.view.seat
            player.press("a")
            player.device.advance(300)
            player.tap("a")
            if pause:
                while (player.view.seat, player.view.phase) != (1 - seat, DISCARD):
                    player.step()
                while key == "b" and player.app.input.animating and "hinking" not in player.text():
                    player.device.advance(450)  # During an animation, B would only skip it.
                    player.step()
                player.press(key)
                assert (player.screen, player.view.seat) == ("pause", 1 - seat)
                assert "Hint" not in player.text()
                player.press("b")
            player.settle()
            ends.append(bytes(player.view.moves))
    assert ends[0] == ends[1]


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
        play_until(player, discarding)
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
