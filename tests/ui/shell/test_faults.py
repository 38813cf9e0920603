"""An error in the game's own code is told calmly, and costs no saved move."""

from unittest import mock

import pytest

from tests.support.playing import discarding, play_until, switched_on_again
from tests.support.saves import position, saved_position
from tools.autoplay.player import Player

# isort: split
from gin.ui.draw.cards import Pointer


def test_a_fault_keeps_the_game_prints_its_traceback_and_offers_to_go_on(monkeypatch, capsys):
    with Player("pybadge", 7) as player:
        player.faults_allowed = True
        player.press("a")
        player.move()
        before = position(player)
        with monkeypatch.context() as patch:
            patch.setattr(Pointer, "point", lambda *_: 1 / 0)
            player.press("left")
            assert player.screen == "fault"
            assert "ZeroDivisionError" in capsys.readouterr().err
            assert "Error" not in player.text()
            player.press("a")  # It fails again, and waits again.
            assert player.screen == "fault"
            player.press("b")
            assert player.screen == "title"
        player.press("a")
        assert (player.screen, position(player), saved_position(player)) == ("play", before, before)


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
        play_until(player, discarding)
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


def test_a_save_that_finds_no_room_is_a_fault_which_costs_only_that_change(monkeypatch):
    with Player(deal=7) as player:
        player.faults_allowed = True
        player.press("a")
        player.move()
        before = player.hand()
        with monkeypatch.context() as patch:
            patch.setattr("gin.save.profile.in_pieces", mock.Mock(side_effect=MemoryError))
            player.press("down")
        assert player.screen == "fault"
        with switched_on_again(player) as again:
            assert again.hand() == before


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
