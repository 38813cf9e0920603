"""How the end of a hand is shown."""

import pytest

from gin.engine.cards import card_named
from gin.words import spelled
from tests.support.playing import (
    SIZES,
    THIRTY,
    THREE_MELDS,
    TWO_PEOPLE,
    deal_from,
    frames,
    lines,
    make,
    set_up,
    stacked,
)
from tools.autoplay.player import Player


@pytest.mark.parametrize(("upcard", "said", "unsaid"), [("AS", "Gin", "knock"), ("AD", "Knock", "gin")])
def test_going_gin_announces_gin_and_a_knock_a_knock(upcard, said, unsaid, monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, upcard))
    with Player() as player:
        set_up(player, TWO_PEOPLE)
        make(player, "take")
        player.press("up")
        seen = {line for _ in frames(player, "a") for line in lines(player) if not line.startswith("Throw")}
    assert said + "!" in seen
    assert not [line for line in seen if unsaid in line.lower() and not line.startswith("Knock at")]


@pytest.mark.parametrize("board", SIZES)
def test_a_lay_off_flies_to_its_meld_and_leaves_no_hole(board, monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, "TH JH AS QC QD QS 9C 9D 6C 6D", "AD"))
    ten = card_named("TH")
    with Player(board) as player:
        set_up(player, TWO_PEOPLE)
        make(player, "take")
        player.press("up")
        heights = {y for _ in frames(player, "a") for y, _, card in player.cards() if card == ten}
        assert len(heights) > 4
        cards = player.cards()
        upper, lower = ([shown for shown in cards if shown[0] == y] for y in sorted({y for y, _, _ in cards}))
        knocker = " ".join(spelled(card) for _, _, card in upper)
        assert "7♥ 8♥ 9♥ 10♥ J♥" in knocker and "A♠ 2♠ 3♠ 4♠" in knocker and len(lower) == 7
        steps = [right[1] - left[1] for left, right in zip(lower, lower[1:])]
        assert max(steps) < 1.5 * min(steps)
        assert "laid off" in player.text() and "30 - 1 = 29" in player.text()
