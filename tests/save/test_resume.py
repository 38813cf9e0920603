"""Switching off, power cuts, unreadable saves, idling and faults."""

import random

import pytest

from gin.save.layout import VERSION
from sim.nvm import Nvm, PowerCut
from tests.support.playing import blob_of, flat, holding
from tools.autoplay.player import Player
from tools.autoplay.promises import saved_profile

# isort: split
from gin.save.games import parts_of
from gin.ui.draw.cards import Pointer

CHIPS = {"pico-lcd": "rp2040", "pybadge": "samd51"}


def whole_game(player):
    player.press("a")
    while player.screen != "finale":
        player.play_hand(1)
        player.go_on()


@pytest.mark.parametrize("board", CHIPS)
def test_cut_after_cut_the_game_comes_back_and_ends_the_same(board):
    with Player(board, 22) as player:
        whole_game(player)
        expected = parts_of(player.game), player.profile.records, player.profile.career
    nvm, cuts, rng = Nvm(CHIPS[board]), 0, random.Random(1)
    for _ in range(400):
        nvm.cut_after(rng.randrange(12_000))
        try:
            with Player(board, 22, nvm=nvm) as player:
                assert (
                    player.screen in ("play", "result", "won", "sheet", "finale") or not player.profile.game
                )
                while player.screen != "finale":
                    player.move(1) if player.screen == "play" else player.press("a")
                break
        except PowerCut:
            cuts += 1
    assert (parts_of(player.game), player.profile.records, player.profile.career) == expected
    assert cuts >= 20


def position(player):
    match = player.game.match
    return match.hand.number, bytes(match.hand.view.moves), bytes(match.sheet.lines)


def saved_position(player):
    match = saved_profile(player.device.nvm).game.match
    return match.hand.number, bytes(match.hand.view.moves), bytes(match.sheet.lines)


def test_without_a_ring_a_samd51_says_so_and_saves_all_but_the_moves_at_once():
    nvm = Nvm("samd51")
    nvm.drive.missing = True
    with Player("pybadge", 7, nvm=nvm) as player:
        assert "missing. Install the game again." in flat(player) and "without the hand's moves" in flat(
            player
        )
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


def test_pass_and_play_comes_back_behind_its_cover():
    with Player("pico-lcd", 5) as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.choose("Start")
        player.press("a")
        with Player("pico-lcd", nvm=player.device.nvm.copy()) as again:
            assert (again.screen, again.cards()) == ("cover", [])


def test_left_alone_it_dims_and_sleeps_and_the_waking_press_plays_no_move(monkeypatch):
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
        assert (position(player), player.text(), device.brightness) == (before, text, 80)


@pytest.mark.parametrize("stop", [KeyboardInterrupt, SystemExit], ids=["Ctrl-C", "reload"])
def test_stopping_a_sleeping_game_wakes_its_panel(stop, monkeypatch):
    with Player("pybadge", 7) as player:
        panel, nap, slept = player.device.circuit.panel, player.device.circuit.clock.sleep, []

        def sleep(seconds):
            if seconds == 0.05 and not slept:
                slept.append(panel.awake)
                raise stop
            nap(seconds)

        monkeypatch.setattr("time.sleep", sleep)
        with pytest.raises(stop):
            player.idle(185)
        assert (slept, panel.awake, player.device.brightness > 0) == ([False], True, True)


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
