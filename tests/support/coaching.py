"""Positions, lessons and reviews for the coach's tests."""

import os
import random
from pathlib import Path
from types import SimpleNamespace

from gin.coach.grading import Played
from gin.coach.lessons import Script, dealt, move_named, moves_named
from gin.coach.review import Review
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS
from gin.engine.rules import Rules
from gin.files import GIN_FOLDER
from gin.robot.choose import decide
from gin.robot.style import STYLE_SIZE
from tests.support import plain
from tools.benchmarks.coach import finished
from tools.thinking import finish

NO_STYLE = bytes(STYLE_SIZE)
POSITIONS = int(os.environ.get("GIN_POSITIONS", 1200))
TEXT = Path(GIN_FOLDER, "coach/text")
GOOD = "3C 4C 5C JD JH 7H 8H 9H KS 9D"
POOR = "AC 3D 5D 7D 9C QC KD 2S 4S 6S"


def positions(seed):
    """Every decision of hands between players of all levels, who also stray at random, under many rules."""
    rng = random.Random(seed)
    while True:
        plain._lowest.cache_clear()
        rules = Rules(rng.choice(("standard", "standard", "oklahoma", "tournament", "straight", "plain")))
        rules.fiftieth_card, rules.ace_limit = rng.randrange(2), rng.randrange(2)
        rules.eleven_cards = int(not rules.reads_upcard and rng.random() < 0.3)
        hand = Hand(rng.randrange(10**9), rules, (rng.randrange(100), rng.randrange(100)))
        levels, shy = (rng.randrange(4), rng.randrange(4)), rng.random() < 0.3
        while not hand.over:
            view = hand.view
            stray = rng.choice([move for move in range(BIG_GIN + 1) if not view.refusal(move)])
            yield hand, stray
            move = finish(decide(view, 3 if levels[view.seat] > 1 else levels[view.seat], NO_STYLE))
            move = stray if rng.random() < 0.04 else move
            hand.play(move - KNOCK if shy and KNOCK <= move < PASS and not view.last_chance else move)


def casual(view):
    return finish(decide(view, 1, NO_STYLE))


def position(deal, moves):
    """The view after a deal and moves that are written as in a lesson."""
    view = dealt(deal)
    for move, drawn in moves_named(view, moves):
        assert not (view.turn == view.seat and view.refusal(move))
        view.see(move, drawn)
    return view


def scenes(lesson):
    """(command, words, answers, view) for each line of a script, taking the first right answer each time."""
    script, view = Script(lesson), None
    while True:
        command, rest = script.next()
        if not command:
            return
        answers = script.answers()
        view = dealt(rest) if command == "deal" else view
        yield command, rest, answers, view
        if command in ("past", "play"):
            for move, drawn in moves_named(view, rest):
                assert view.turn != view.seat or not view.refusal(move)
                assert (view.phase == DISCARD) == (move < PASS)
                known = {*cards_in(view.held), *view.pile}
                assert drawn not in known | set(cards_in(view.their_picks))
                assert view.turn == view.seat or move >= PASS or move % KNOCK not in known
                view.see(move, drawn)
        elif command == "ask":
            view.see(*move_named(answers[0][1][0]))


def reviewed(number, moves, judged):
    return finished(
        Review(Played(number, Rules(), (0, 0), bytes(moves), judged, [bytearray(4), bytearray(4)]))
    )


def marked_review(hand, move, cost, better, fault):
    """The review of a hand that stops after this move, with only that move marked."""
    view, styles = hand.view, [bytearray(NO_STYLE), bytearray(NO_STYLE)]
    moves = bytes([*view.moves, move])
    review = Review(Played(hand.number, view.rules, hand.views[0].scores, moves, (True, True), styles))
    turn, index = review.count - 1, len(view.moves)
    review.marks = [SimpleNamespace(turn=turn, index=index, cost=cost, better=better, fault=fault)]
    return review
