"""What the robot and the coach work out about the other hand, against the plain list of all melds."""

import random
from collections import Counter

from gin.coach.card_memory import RISKY, SAFE, deck_map, describe
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, KNOCK, STOCK, TAKE
from gin.engine.rules import Rules
from gin.robot.deduce import DEAD, MAY_FIT, MUST_FIT, UNSURE, fit_of, mark_cards, pickup_melds, read_table
from gin.robot.inputs import DEAD_DISCARD, FIT_DANGER, SURE_FIT
from tests.robot.asking import STRANGER, choices_in
from tests.support import plain
from tests.support.coaching import position
from tests.support.plain import cards
from tools.benchmarks.discards import is_careless
from tools.benchmarks.tournament import move_of

THREES = [meld for meld in plain.MELDS if len(meld) == 3]
# They took 6♣, and 6♦ 6♥ 6♠ 7♣ are in the pile, so they hold 4♣ 5♣ 6♣.
ELIMINATED = "3C 8D 9D TD JH JS JD KH 2S 6C KS", "pass pass +AD 6C take 6D 6H 6S 7C KD QS QH +2H"
# They took 9♥ and Q♠, which can only be in 9♥ 10♥ J♥ and 10♠ J♠ Q♠. Both loose cards, Q♥ and 9♠, fit.
FOLD = (
    "AC AD AH 3C 3D 3H 8C 8D 9H QS KS",
    "pass pass +8H 9H take AS +QH QS take 2C 2D 2H 2S 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 7C 7D 7H 9C 9D TC TD"
    " KC KD QC +9S",
)


def judged(view, card):
    """(the inputs, what the throw costs in tenths of a point)."""
    choices = choices_in(view, card)
    choice = next(choice for choice in choices if choice.move == card)
    return choice.inputs, choices[0].worth - choice.worth


def test_melds_and_fits_are_exactly_those_still_possible():
    shuffler, seen = random.Random(1), Counter()
    for _ in range(400):
        deck = shuffler.sample(range(52), 52)
        picks, gone = deck[: shuffler.randrange(5)], deck[5 : shuffler.randrange(16, 40)]
        marks = mark_cards(plain.held_of(gone), [0] * 4, picks, [])
        melds = pickup_melds(marks, picks)
        possible = {
            pick: {meld for meld in THREES if pick in meld and not meld & {*gone, *picks[order + 1 :]}}
            for order, pick in enumerate(picks)
        }
        assert {(pick, frozenset((pick, one, two))) for pick, one, two, *_ in melds} == {
            (pick, meld) for pick in picks for meld in possible[pick]
        }
        for card in gone[:11]:
            # A run may reach the card by way of other pick-ups.
            longer = [meld - {card} for meld in plain.MELDS if card in meld]
            fitted = {
                pick: [any(meld <= whole <= meld | {*picks} for whole in longer) for meld in possible[pick]]
                for pick in picks
            }
            must = [pick for pick in picks if fitted[pick] and all(fitted[pick])]
            may = [pick for pick in picks if any(fitted[pick])]
            dead = not any(meld & {*gone} == {card} for meld in THREES)
            fit, pick = fit_of(card, marks, melds)
            assert fit == (MUST_FIT if must else MAY_FIT if may else DEAD if dead else UNSURE)
            assert pick in (must or may or [-1])
            seen[fit] += 1
    assert min(seen[fit] for fit in (UNSURE, DEAD, MAY_FIT, MUST_FIT)) > 50


def test_deductions_hold_of_the_real_hand_of_a_player_who_never_bluffs():
    seen = Counter()
    for number in range(150):
        hand, taken = Hand(number, Rules("straight")), []
        while not hand.over:
            view = hand.view
            move = move_of("steady" if view.seat else "casual", view, STRANGER)
            taken += view.pile[-1:] if view.seat and move == TAKE else []
            if view.seat == 0 and view.phase == DISCARD:
                theirs = set(cards_in(hand.views[1].held))
                marks, _, picks, _ = read_table(view)
                assert picks == list(dict.fromkeys(card for card in taken[::-1] if card in picks))[::-1]
                for card in cards_in(view.held):
                    fit, pick = fit_of(card, marks, pickup_melds(marks, picks))
                    melds = [meld for meld in plain.MELDS if card in meld and meld - {card} <= theirs]
                    seen[fit, any(pick in meld or fit == DEAD for meld in melds)] += 1
            hand.play(move)
    assert seen[DEAD, False] > 100 and not seen[DEAD, True]
    # Now and then a player breaks a meld up again.
    assert seen[MUST_FIT, True] > 20 * seen[MUST_FIT, False] and seen[MUST_FIT, True] > 50


def test_a_meld_is_found_by_elimination_and_all_agree():
    view, (three,) = position(*ELIMINATED), cards("3C")
    inputs, cost = judged(view, three)
    assert inputs[SURE_FIT] and inputs[FIT_DANGER] > 70 and cost > 15
    assert is_careless(view, three) and not is_careless(view, cards("2S")[0])
    assert deck_map(view)[three] == RISKY
    assert describe(view, three, RISKY) == "3♣ is yours, and risky: it fits any meld that their 6♣ made."


def test_a_pickup_that_can_have_made_no_meld_frightens_nobody():
    deal, moves = ELIMINATED
    view, (three,) = position(deal, moves.replace("QS", "5C")), cards("3C")
    inputs, _ = judged(view, three)
    assert not inputs[SURE_FIT] and inputs[FIT_DANGER] < 15
    assert deck_map(view)[three] != RISKY


def test_late_in_the_hand_a_safe_throw_is_weighed_whenever_one_is_held():
    broken = 0
    for number in range(25):
        hand = Hand(number, Rules("straight"))
        while not hand.over:
            view = hand.view
            if view.phase == DISCARD and view.stock <= 8 and view.taken < 0:
                held = set(cards_in(view.held))
                safe = {
                    card for card in held if not any(meld & {*held, *view.pile} == {card} for meld in THREES)
                }
                weighed = safe & {choice.card for choice in choices_in(view)}
                assert bool(weighed) == bool(safe)
                assert all(deck_map(view)[card] == SAFE for card in safe)
                least = min(plain.lowest(held - {card}) for card in held)
                broken += any(plain.lowest(held - {card}) > least + 10 for card in weighed)
            hand.play(move_of("casual", view, STRANGER) if view.phase == DISCARD or view.turns < 2 else STOCK)
    assert broken > 5


def test_the_expert_breaks_a_meld_rather_than_throw_into_gin():
    view = position(*FOLD)
    best = choices_in(view)[0]
    assert view.stock == 4 and best.move < KNOCK
    assert best.inputs[DEAD_DISCARD] and best.card not in cards("QH 9S")
