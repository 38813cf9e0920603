"""The playing out that confirms a puzzle's answer."""

import random
from statistics import fmean

import pytest

from gin.coach.lessons import move_named
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD
from gin.engine.rules import Rules
from gin.robot.choose import decide
from tests.support import plain
from tests.support.coaching import NO_STYLE, position
from tools.puzzles import playout
from tools.thinking import finish


def test_the_hands_dealt_for_playing_out_fit_what_was_seen_and_are_as_good_as_real_ones():
    rng, real, blind, dealt_out = random.Random(1), [], [], []
    random.seed(1)
    for number in range(25):
        hand = Hand(number, Rules())
        while not hand.over and (hand.view.turns < 9 or hand.view.phase != DISCARD):
            hand.play(finish(decide(hand.view, 3, NO_STYLE)))
        if not hand.over:
            view = hand.view
            (cards, last), turns = playout.first_deal(view, rng), playout.their_turns(view)
            for swaps, counts in ((0, blind), (600, dealt_out)):
                mask = playout._redeal(cards, last, turns, view.stock, swaps)
                theirs = [card for card in range(52) if mask >> card & 1]
                assert sorted([*theirs, *cards[-view.stock :], *view.pile, *cards_in(view.held)]) == list(
                    range(52)
                )
                assert set(cards_in(view.their_picks)) <= set(theirs)
                counts.append(plain.lowest(theirs))
            real.append(plain.lowest(cards_in(hand.views[1 - view.seat].held)))
    assert abs(fmean(dealt_out) - fmean(real)) < 8 < fmean(blind) - fmean(real)


@pytest.mark.parametrize(
    ("deal", "past", "right", "wrong"),
    [
        ("3C 4C 5C JD JH JS 7H 8H KS 2D 9D", "pass pass +QC", "KS", "4C"),
        ("3C 4C 5C JD JH JS 7H 8H KS 2D 9H", "", "take", "pass"),
    ],
)
def test_playing_out_tells_a_blunder_from_a_sound_move(deal, past, right, wrong, monkeypatch):
    monkeypatch.setattr(playout, "WARM_UP", 20)
    monkeypatch.setattr(playout, "SWAPS", 20)
    view = position(deal, past)
    moves = [move_named(word)[0] for word in (right, wrong, right)]
    (gain, error), same = playout.gains(view, moves, 10, 15, 1, fast=False)
    assert gain > 2 * error > 0 and same == (0, 0)


def test_the_compiled_play_out_also_tells_a_blunder():
    pytest.importorskip("numba")
    view = position("3C 4C 5C JD JH JS 7H 8H KS 2D 9D", "pass pass +QC")
    ((gain, error),) = playout.gains(view, [move_named(word)[0] for word in ("KS", "4C")], 10, 15, 1)
    assert gain > 2 * error > 0
