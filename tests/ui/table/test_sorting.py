"""The order of a hand: sorted, or arranged by the player."""

import random
from itertools import combinations

import pytest

from gin.engine.cards import cards_in, held_of
from gin.engine.layout import lay_out
from gin.engine.moves import PASS, STOCK, TAKE
from tests.support.playing import SIZES, TWO_PEOPLE, drawing, make, play_until, set_up, switched_on_again
from tools.autoplay.player import Player

# isort: split
from gin.ui.table.sorting import in_order


def test_sorting_by_suit_rank_and_melds(player):
    player.press("a")
    by_melds = player.hand()
    player.press("down")
    assert player.hand() == sorted(by_melds)
    player.press("down")
    assert player.hand() == sorted(by_melds, key=lambda card: (card % 13, card))
    player.press("down")
    assert player.hand() == by_melds


def test_cards_that_touch_only_each_other_always_lie_together():
    def touch(card, other):
        return card % 13 == other % 13 or (card // 13 == other // 13 and abs(card - other) <= 2)

    rng, found = random.Random(1), 0
    for _ in range(400):
        held = held_of(rng.sample(range(52), 11))
        order, loose = in_order(held)[0], lay_out(held)[1]
        assert sorted(order) == cards_in(held)
        near = [pair for pair in combinations(loose, 2) if touch(*pair)]
        for pair in near:
            if sum(bool(set(pair) & set(other)) for other in near) == 1:
                assert abs(order.index(pair[0]) - order.index(pair[1])) == 1
                found += 1
    assert found > 200


@pytest.mark.parametrize("board", SIZES)
def test_an_order_made_by_hand_survives_a_draw_a_throw_and_a_restart(board):
    with Player(board, 7) as player:
        player.press("a")
        play_until(player, drawing)
        order = player.hand()
        player.press("b")
        player.choose("Arrange")
        player.press("a right right a left left left a left a b")
        order = order[1:3] + order[:1] + order[3:8] + [order[9], order[8]]
        assert (player.screen, player.hand()) == ("play", order)
        player.make(STOCK)
        order.append(player.view.drawn)
        assert player.hand() == order
        player.make(order.pop(4))
        player.press("b")
        with switched_on_again(player) as again:
            assert again.hand() == order
            again.make(TAKE)
            assert again.hand() == order + [again.view.taken]
            again.press("down a")
            assert again.hand() == in_order(again.view.held)[0] != order + [again.view.taken]


def test_each_person_has_an_order_of_their_own_until_the_next_deal():
    with Player("pico-lcd", 7) as player:
        set_up(player, TWO_PEOPLE)
        player.press("up b")
        player.choose("Arrange")
        player.press("a left a b")
        order = player.hand()
        make(player, "pass")
        player.press("up")
        assert player.hand() == in_order(player.view.held)[0]
        make(player, "pass")
        player.press("up")
        assert player.hand() == order != in_order(player.view.held)[0]
        player.play_hand()
        player.press("a a")
        for _ in range(2):
            player.press("up")
            assert player.hand() == in_order(player.view.held)[0]
            player.make(PASS)
