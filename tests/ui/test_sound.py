"""Tunes and ticks."""

import pytest

from tests.support.playing import (
    THIRTY,
    THREE_MELDS,
    TWO_PEOPLE,
    change_setting,
    deal_from,
    flat,
    make,
    play_to_the_end,
    set_up,
    stacked,
    throw_what_is_drawn,
)
from tools.autoplay.player import Player

ENDINGS = {
    "Knock": (THREE_MELDS, THIRTY, "AD", "take !KD"),
    "Undercut": (THREE_MELDS, "JC JD JS QC QD QS 9C 9D 9S AC", "2D", "take !KD"),
    "Gin": (THREE_MELDS, THIRTY, "AS", "take !KD"),
    "Big gin": (THREE_MELDS.replace("KD", "TH"), THIRTY, "AS", "take big"),
    "A drawn hand": (THREE_MELDS, THIRTY, "KH", ""),
}


def heard(player):
    """The notes of the tune that has just begun."""
    before = len(player.device.notes) - 1
    player.idle(3)
    return tuple(player.device.notes[before:])


def test_the_title_has_a_tune_and_a_menu_ticks():
    with Player() as player:
        assert len(heard(player)) > 5
        before = len(player.device.notes)
        player.press("down down up")
        assert len(player.device.notes) == before + 3


def test_each_ending_has_its_own_sound(monkeypatch):
    tunes = set()
    for ending, (first, dealer, upcard, moves) in ENDINGS.items():
        deal_from(monkeypatch, stacked(first, dealer, upcard))
        with Player() as player:
            change_setting(player, "Animation", "None")
            set_up(player, TWO_PEOPLE, ("Rules", "Tournament"))
            make(player, moves)
            throw_what_is_drawn(player, lambda view: False)
            assert player.title.startswith(ending)
            tunes.add(heard(player))
    assert len(tunes) == len(ENDINGS) and min(map(len, tunes)) > 1


@pytest.mark.parametrize("speed", ["Fast", "Normal", "Slow"])
@pytest.mark.parametrize("ending", list(ENDINGS)[:4])
def test_an_endings_tune_is_heard_whole_while_the_showdown_is_drawn(ending, speed, monkeypatch):
    first, dealer, upcard, moves = ENDINGS[ending]
    deal_from(monkeypatch, stacked(first, dealer, upcard))
    notes = []
    for animation in ("None", speed):
        with Player() as player:
            change_setting(player, "Animation", animation)
            set_up(player, TWO_PEOPLE, ("Rules", "Tournament"))
            make(player, moves)
            notes.append(bytes(heard(player) if animation == "None" else player.device.notes))
    assert notes[0] in notes[1]


def test_a_game_won_and_a_game_lost_sound_different():
    tunes = {}
    for deal in range(20):
        with Player(deal=deal) as player:
            change_setting(player, "Animation", "None")
            player.choose("Set up", "House rules", "Target")
            player.dial("0000")
            player.press("b")
            player.choose("Start")
            play_to_the_end(player)
            tunes["You won!" in flat(player)] = heard(player)
        if len(tunes) == 2:
            break
    assert tunes[True] != tunes[False]
