"""However the game is stopped, it comes back as it was."""

import random
import time

import pytest

from gin.save.games import parts_of
from gin.save.layout import split
from handheld.recover import open_journal
from sim.nvm import Nvm, PowerCut
from tests.support.playing import flat, play_to_the_end
from tests.support.saves import CHIPS, position, saved_position
from tools.autoplay.player import Player


@pytest.mark.parametrize("board", CHIPS)
def test_cut_after_cut_the_game_comes_back_and_ends_the_same(board):
    with Player(board, 22) as player:
        play_to_the_end(player)
        expected = parts_of(player.game), player.profile.records, player.profile.career
    nvm, cuts, rng = Nvm(CHIPS[board]), 0, random.Random(1)
    for _ in range(400):
        nvm.cut_after(rng.randrange(12_000))
        try:
            with Player(board, 22, nvm=nvm) as player:
                assert (
                    player.screen in ("play", "result", "won", "sheet", "finale") or not player.profile.game
                )
                play_to_the_end(player)
                break
        except PowerCut:
            cuts += 1
    assert (parts_of(player.game), player.profile.records, player.profile.career) == expected
    assert cuts >= 20


class ReloadException(BaseException):
    """As CircuitPython raises when a computer writes to the drive."""


@pytest.mark.parametrize("way_out", [ReloadException, KeyboardInterrupt, SystemExit])
@pytest.mark.parametrize("during", ["a wait", "an animation"])
def test_nvm_gets_the_moves_on_every_way_out(way_out, during, monkeypatch):
    def interrupt(_seconds):
        raise way_out

    with Player("pybadge", 7) as player:
        player.press("a")
        player.move()
        player.move()
        if during == "an animation":
            player.device.advance(300)
            player.tap("a")
            assert not player.loop.waiting
        moves = bytes(player.view.moves)
        assert split(open_journal(player.device.nvm).blob)["moves"] != moves
        with monkeypatch.context() as patch, pytest.raises(way_out):
            patch.setattr(time, "sleep", interrupt)
            player.loop.run()
        assert split(open_journal(player.device.nvm).blob)["moves"] == moves


def test_without_a_ring_a_samd51_says_so_and_saves_all_but_the_moves_at_once():
    nvm = Nvm("samd51")
    nvm.drive.missing = True
    with Player("pybadge", 7, nvm=nvm) as player:
        assert "missing. Install the game again." in flat(player)
        assert "without the hand's moves" in flat(player)
        player.press("a a")
        erases = nvm.erases
        player.move()
        assert (saved_position(player), nvm.erases, "✓" in player.text()) == ((7, b"", b""), erases, False)
        player.press("b")
        assert (saved_position(player), "✓" in player.text()) == (position(player), True)
        player.press("b b b")
        player.play_hand()
        assert (nvm.erases, saved_position(player)) == (erases + 2, position(player))


@pytest.mark.parametrize("board", CHIPS)
def test_a_drive_that_may_not_be_written_is_told_of_and_its_copies_still_open(board):
    with Player(board, 7) as player:
        player.press("a")
        player.move()
    nvm = player.device.nvm
    nvm.drive.locked, nvm.data[:] = True, b"\xff" * len(nvm)
    with Player(board, 7, nvm=nvm) as again:
        assert "Press reset" in flat(again)
        again.press("a")
        assert position(again) == position(player)
        again.play_hand()
    nvm.drive.locked = False
    assert saved_position(again) == position(again)
