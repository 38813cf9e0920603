"""A position that a player has entered, and the view that the coach gets of it."""

import random
from itertools import islice

import pytest

from gin.coach.hint import advise
from gin.coach.position import BURIED, HELD, PICKED, TOP, Position
from gin.coach.reckoning import assumptions, objection, stock_of, view_of
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, DRAW, KNOCK, STOCK, TAKE
from gin.engine.rules import Rules
from gin.robot.choose import decide
from gin.robot.deduce import read_table
from tests.support.coaching import NO_STYLE, positions
from tests.support.plain import cards
from tools.benchmarks.entered import as_entered
from tools.thinking import finish

TEN = "8C 8H 8S KC KH KS AH 4D 4S 5S"


def entered(held=TEN, top="", buried="", picks="", **fields):
    position = Position()
    for place, names in ((HELD, held), (TOP, top), (BURIED, buried), (PICKED, picks)):
        for card in cards(names):
            position.enter(card, place)
    vars(position).update(fields)
    return position


def facts(view):
    return view.held, view.their_picks, sorted(view.pile), view.pile[-1:], view.stock, view.phase, view.taken


def test_every_real_position_can_be_entered_and_gives_its_stock_and_legal_moves():
    for hand, _ in islice(positions(5), 600):
        real = hand.view
        if real.phase in (DRAW, DISCARD) and real.turns:
            position = as_entered(real)
            position.stock = 0
            assert objection(position, real.rules) == ""
            view = view_of(position, real.rules)
            assert facts(view) == facts(real) and view.knock_limit == real.knock_limit
            assert [view.refusal(move) for move in range(132)] == [real.refusal(move) for move in range(132)]


@pytest.mark.parametrize("deal", range(8))
def test_a_hand_that_is_followed_tells_the_coach_what_the_table_would(deal):
    hand, rules = Hand(deal, Rules(), moves=[TAKE]), Rules()
    real = hand.views[0]
    position, drew = as_entered(real), STOCK
    while (move := finish(decide(hand.view, 1, NO_STYLE))) < KNOCK or move in (STOCK, TAKE):
        mine, stock = hand.view is real, stock_of(position, rules)
        hand.play(move)
        if mine:
            position.throw(stock, move) if move < KNOCK else position.draw(move, stock, real.drawn)
        elif move < KNOCK:
            position.follow_them(drew, move)
        drew, position = move, Position(position.pack())
        if hand.over:
            break
        if hand.view is real:
            view = view_of(position, rules)
            assert facts(view) == facts(real)
            (marks, thrown, picks, since), seen = read_table(view), read_table(real)
            assert (thrown[-1:], picks, since) == (seen[1][-1:], seen[2], seen[3])
            assert [min(mark, 2) for mark in marks] == [min(mark, 2) for mark in seen[0]]


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (entered(TEN[3:]), "not 9"),
        (entered(top="2C", buried="2D 2H", stock=30), "at most 29 cards, not 30"),
        (entered(TEN + " 2C", stock=31), "at most 30 cards, not 31"),
        (entered(top="2C", stock=2), "With 2 cards in the stock, the hand is over"),
        (entered(scores=(12, 100)), "100 has already won a game to 100"),
    ],
)
def test_an_impossible_position_has_its_reason(position, reason):
    assert reason in objection(position, Rules())


def test_all_that_is_not_given_is_among_the_assumptions():
    bare = assumptions(entered(TEN + " 2C"), Rules("oklahoma"))
    assert bare == [("stock", 30), ("score", 0), ("picks", 0), ("drew", 0), ("upcard", 10)]
    given = entered(top="2C", picks="JD", stock=20, scores=(0, 5), first_upcard=3)
    assert assumptions(given, Rules("oklahoma")) == [("forgotten", 11)]


def test_a_short_stock_is_late_in_the_hand_though_the_pile_is_not_given():
    early, late = (view_of(entered(TEN + " 2C", stock=stock), Rules()) for stock in (30, 6))
    assert (len(read_table(early)[1]), len(read_table(late)[1])) == (0, 12)
    assert read_table(early)[0] == read_table(late)[0], "and no card is made up for the pile"


def test_any_saved_bytes_give_a_position_that_is_refused_or_advised_on():
    chance, advised = random.Random(1), 0
    saved = entered(TEN + " 2C", "3C", "4C 5C 6C", "JD", thrown=cards("4C 3C"), refused=cards("5C")).pack()
    for _ in range(400):
        spoiled = bytearray(saved)
        for _ in range(chance.randint(1, 3)):
            spoiled[chance.randrange(len(saved))] = chance.choice(
                (chance.randrange(60), chance.randrange(256))
            )
        position = Position(bytes(spoiled[: chance.choice((99, 99, chance.randrange(40)))]))
        if not objection(position, Rules()) and (position.top or len(position.held) > 10):
            view = view_of(position, Rules())
            assert len({*cards_in(view.held), *view.pile}) == len(position.held) + len(view.pile)
            assert not view.refusal(finish(advise(view, NO_STYLE))[0])
            advised += 1
    assert advised > 100
