"""The tick in the title bar shows only when the game is saved, and a cross when saving fails."""

import pytest

from gin.coach.progress import Progress
from gin.engine.moves import TAKE
from gin.save.games import parts_of
from gin.save.layout import split
from sim.nvm import Nvm
from tests.support.playing import change_setting, lines, switched_on_again
from tests.support.saves import CHIPS, on_flash
from tools.autoplay.player import Player


def mark(player):
    """The tick or the cross in the title bar."""
    return "".join(line[0] for line in lines(player)[:2] if line[0] in "✓×")


@pytest.mark.parametrize("board", CHIPS)
def test_the_tick_shows_at_every_frame_and_the_flash_has_the_game(board):
    with Player(board, 7) as player:
        marks = set()
        step = player.step

        def watched_step():
            step()
            saved = parts_of(player.game).items() <= split(on_flash(player)).items()
            assert mark(player) == "✓" * saved
            marks.add(saved)

        change_setting(player, "Animation", "None")
        player.press("a")
        player.step = watched_step
        player.move()
        player.press("b b")
        player.play_hand()
        assert marks == {True}


@pytest.mark.parametrize("board", CHIPS)
def test_on_a_low_battery_it_goes_on_saving(board):
    with Player(board, 7) as player:
        change_setting(player, "Animation", "None")
        player.device.volts = 3.35
        for _ in range(12):
            player.idle(20)
            player.press("down")
        assert "▁" in player.text()
        while player.device.nvm.erases < 2:
            player.move() if player.screen == "play" else player.press("a")
            assert mark(player) == "✓" and parts_of(player.game).items() <= split(on_flash(player)).items()


def test_a_replay_and_a_game_that_is_not_being_saved_have_no_tick():
    with Player("picosystem", 7) as player:
        player.press("a")
        player.play_hand()
        assert mark(player) == "✓"
        player.press("down a")
        assert (player.screen, mark(player)) == ("play", "")
    with Player("picosystem", nvm=Nvm("rp2040", b"another game's")) as player:
        player.press("a a")
        assert (player.screen, mark(player)) == ("play", "")


def fill_disk(player):
    def refuse(_flash):
        raise OSError("no space left")

    player.device.nvm.on_write = refuse


@pytest.mark.parametrize("board", CHIPS)
def test_a_failed_save_is_said_once_and_marked_until_saving_works_again(board):
    with Player(board, 7) as player:
        player.press("a")
        fill_disk(player)
        player.make(TAKE)
        player.idle(33)
        assert (player.title, mark(player)) == ("Saving failed", "×")
        player.press("a")
        player.move()
        player.press("b b")
        player.idle(2)
        assert (player.screen, mark(player)) == ("play", "×")
        player.device.nvm.on_write = None
        player.press("b b")
        assert mark(player) == "✓"
        with switched_on_again(player) as again:
            assert parts_of(again.game) == parts_of(player.game)


def test_the_notice_of_a_failed_save_does_not_answer_the_next_puzzle():
    with Player("picosystem") as player:
        player.choose("Puzzles", "Solve")
        fill_disk(player)
        player.press("a a")
        player.idle(2)
        assert player.title == "Saving failed"
        player.press("a")
        player.back_to("puzzles")
        assert Progress(player.profile.coach).puzzles_tried == 1
