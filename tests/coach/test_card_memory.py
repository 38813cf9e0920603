"""Card memory, the map of the deck."""

import re
from collections import Counter
from itertools import islice

import pytest

from gin.coach.card_memory import PILE, RISKY, SAFE, THEIRS, UNSEEN, WANTED, YOURS, deck_map, describe
from gin.engine.cards import cards_in
from tests.support.claims import CARD, Known, card_of, meld_holds
from tests.support.coaching import POSITIONS, positions
from tests.support.playing import SIZES, flat
from tools.autoplay.player import Player


def test_card_memory_is_true():
    seen = Counter()
    for index, (hand, _) in enumerate(islice(positions(8), POSITIONS if POSITIONS > 5000 else 250)):
        k, states = Known(hand), deck_map(hand.view)
        seen.update(states)
        outs = k.outs(k.mine)
        for card, state in enumerate(states):
            twins = k.twins(card)
            if card not in k.mine:
                unseen = WANTED if card in outs else UNSEEN
                assert state == (PILE if card in k.pile else THEIRS if card in k.picks else unseen)
            else:
                assert state == (SAFE, YOURS, RISKY)[k.sign(card)]
            if index % 4 == 0:
                told = describe(hand.view, card, state)
                named, *others = map(card_of, re.findall(CARD, told))
                assert named == card
                assert state != RISKY or k.feeds(card, others[0])
                assert ("fits any" in told) == (state == RISKY and k.must_fit(card, others[0]))
                assert state != WANTED or meld_holds(k.mine | {card}, [card, *others])
                assert state != SAFE or (others[0] in twins if others else not k.ways(card))
                assert state != PILE or ("They threw" in told) == (card in k.thrown)
        assert set(cards_in(hand.view.held)) == k.mine
    assert len(seen) == 7


@pytest.mark.parametrize("board", SIZES)
def test_card_memory_tells_of_every_card(board):
    with Player(board, deal=7) as player:
        player.press("a b")
        player.choose("Card memory")
        told = set()
        for key in (["right"] * 12 + ["down"]) * 4:
            told.add(flat(player).split("Theirs ")[1].split(":")[0].split(".")[0])
            player.press(key)
        assert len(told) == 52
        assert {"4♦ is in the pile", "4♥ is unseen, and you need it", "K♠ is in your hand"} <= told
        player.press("b")
        assert player.screen == "pause"


def test_card_memory_keeps_the_house_rule_against_looking():
    with Player() as player:
        player.choose("Set up", "House rules")
        player.set("See the pile", "No")
        player.press("b")
        player.choose("Start")
        player.press("b")
        player.choose("Card memory")
        assert "allow no look" in flat(player) and player.screen == "notice"
