"""Switching off, power cuts, unreadable saves, idling and faults."""

import random

import pytest
from playing import blob_of, holding

from gin.save.layout import VERSION, split
from gin.save.reading import read_profile
from handheld.recover import open_journal
from sim.nvm import Nvm, PowerCut
from tools.player import Player

# isort: split
from gin.ui.draw.cards import Pointer

CHIPS = {"pico-lcd": "rp2040", "pybadge": "samd51"}


class WatchedNvm(Nvm):
    """Keeps each write with what the flash held before it."""

    def __init__(self, chip):
        super().__init__(chip)
        self.writes = []

    def __setitem__(self, index, value):
        self.writes.append((bytes(self), index, bytes(value)))
        super().__setitem__(index, value)


def whole_game(player):
    player.press("a")
    while player.screen != "finale":
        player.play_hand(1)
        player.go_on()


def comes_back(nvm):
    """(the saved bytes, whether the player is told of trouble)."""
    journal = open_journal(nvm)
    return journal.blob or None, bool(journal.unreadable)


@pytest.mark.parametrize("board", CHIPS)
def test_a_cut_after_every_byte_of_every_write_in_whole_games(board):
    nvm = WatchedNvm(CHIPS[board])
    with Player(board, 21, nvm=nvm) as player:
        while nvm.erases < 1 or len(nvm.writes) < 12:
            whole_game(player)
    cuts = 0
    for flash, index, value in nvm.writes:
        finished = Nvm(nvm.chip, flash)
        finished[index] = value
        before, after = comes_back(Nvm(nvm.chip, flash))[0], comes_back(finished)[0]
        assert read_profile(open_journal(finished)).game.parts().items() <= split(after).items()
        for steps in range(finished.steps):
            torn = Nvm(nvm.chip, flash)
            torn.cut_after(steps)
            with pytest.raises(PowerCut):
                torn[index] = value
            saved, told = comes_back(torn)
            # Only an erase can lose more than the record in hand, and never does nonsense come back.
            assert saved in ((before, None) if finished.erases else (before,))
            assert not (told and saved)
            cuts += 1
    assert cuts > 2000


def test_on_an_rp_chip_every_move_comes_back_on_the_table_and_the_game_ends_the_same():
    with Player("pico-lcd", 22) as player:
        whole_game(player)
        expected = player.game.parts(), player.profile.records
    nvm, cuts, rng = Nvm("rp2040"), 0, random.Random(1)
    for _ in range(200):
        nvm.cut_after(None)
        try:
            with Player("pico-lcd", 22, nvm=nvm) as player:
                if player.profile.game and player.game.over:
                    break
                assert player.screen in ("play", "result") or not player.profile.game
                nvm.cut_after(rng.choice((rng.randrange(30), 400)))
                while player.screen != "finale":
                    player.move(1) if player.screen == "play" else player.press("a")
        except PowerCut:
            cuts += 1
    assert (player.game.parts(), player.profile.records) == expected
    assert cuts >= 3


def position(player):
    match = player.game.match
    return match.hand.number, bytes(match.hand.view.moves), bytes(match.sheet.lines)


def saved_position(player):
    match = read_profile(open_journal(player.device.nvm.copy())).game.match
    return match.hand.number, bytes(match.hand.view.moves), bytes(match.sheet.lines)


def test_a_samd51_saves_at_the_end_of_a_hand_on_pause_and_once_a_hand_when_idle():
    with Player("pybadge", 7) as player:
        nvm = player.device.nvm
        player.press("a")
        erases = nvm.erases
        player.move()
        assert saved_position(player) == (7, b"", b"")
        assert (nvm.erases, "✓" in player.text()) == (erases, False)
        player.idle(31)
        assert (saved_position(player), "✓" in player.text()) == (position(player), True)
        player.move()
        player.idle(40)
        assert nvm.erases == erases + 1
        player.press("b")
        assert saved_position(player) == position(player)
        player.press("b b b")
        assert nvm.erases == erases + 2
        player.play_hand()
        assert nvm.erases == erases + 3
        assert saved_position(player) == position(player)
        assert position(player)[1:] > (b"", b"")


def test_pass_and_play_comes_back_behind_its_cover():
    with Player("pico-lcd", 5) as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.choose("Start")
        player.press("a")
        with Player("pico-lcd", nvm=player.device.nvm.copy()) as again:
            assert (again.screen, again.cards()) == ("cover", [])


def test_left_alone_it_dims_saves_and_sleeps_and_the_waking_press_plays_no_move(monkeypatch):
    with Player("pybadge", 7) as player:
        device = player.device
        player.press("a")
        player.move()
        player.idle(61)
        assert 0 < device.brightness < 20
        player.press("a")
        assert (device.brightness, player.legend.count("\t")) == (80, 3)
        player.move()
        before, text, asleep = position(player), player.text(), []
        nap = device.circuit.clock.sleep

        def sleep(seconds):
            if device.brightness == 0 and not asleep:
                asleep.append(saved_position(player))
                device.press("a")
            nap(seconds)

        with monkeypatch.context() as patch:
            patch.setattr("time.sleep", sleep)
            player.idle(185)
        assert asleep == [before]
        assert (position(player), player.text().replace("✓ ", ""), device.brightness) == (before, text, 80)


def test_a_low_battery_shows_and_saves():
    with Player("pybadge", 7) as player:
        player.press("a")
        player.idle(31)
        player.move()
        player.idle(31)
        player.move()
        assert saved_position(player) != position(player)
        player.device.volts = 3.35
        for _ in range(12):
            player.idle(20)
            player.press("left")
        assert "▁" in player.text()
        assert saved_position(player) == position(player)


@pytest.mark.parametrize(
    ("nvm", "words"),
    [
        (Nvm("rp2040", b"high scores of another game"), "another program"),
        (holding(bytes([VERSION + 1]) + bytes(300)), "newer"),
        (holding(bytes([VERSION]) + bytes(30)), "damaged"),
    ],
)
def test_the_player_is_told_before_an_unreadable_save_is_replaced(nvm, words):
    before = bytes(nvm)
    with Player("pico-lcd", nvm=nvm) as player:
        assert words in " ".join(player.text().split())
        player.press("a a")
        player.play_hand()
        player.press("b")
        assert (bytes(nvm), "✓" in player.text()) == (before, False)
    with Player("pico-lcd", nvm=nvm) as player:
        player.choose("Erase")
        player.press("a")
    with Player("pico-lcd", nvm=nvm) as player:
        assert player.screen == "play"


def test_no_garbled_save_crashes_the_game_or_traps_the_player(capsys):
    blob = blob_of("1-three-players")
    rng, told = random.Random(2), 0
    for _ in range(120):
        garbled = bytearray(blob[: rng.choice((len(blob), len(blob), rng.randrange(1, len(blob))))])
        garbled[rng.randrange(len(garbled))] = rng.randrange(256)
        with Player("pico-lcd", nvm=holding(garbled)) as player:
            told += player.screen == "unreadable"
            player.press("a a b")
    assert 20 < told < 100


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
