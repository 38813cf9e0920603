"""Reads the coach's words as a player would, and checks each claim by brute force: see support/claims.py.

GIN_POSITIONS in the environment sets how many positions are read.
"""

import random
import re
from collections import Counter
from itertools import islice

import pytest

from gin.coach.hint import explain
from gin.coach.puzzles import COUNT, Puzzle
from gin.coach.reckoning import view_of
from gin.coach.verdicts import verdict_on_turn
from gin.engine.cards import flip
from gin.engine.hand import Hand
from gin.engine.layout import lay_out
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, TAKE
from gin.engine.rules import Rules
from gin.robot.choose import weigh
from tests.support import claims
from tests.support.claims import CARD, Known, card_of, check, check_omissions
from tests.support.coaching import NO_STYLE, POSITIONS, casual, marked_review, positions
from tests.support.playing import SIZES, deal_from, stacked
from tools.autoplay.player import Player
from tools.benchmarks.coach import judged
from tools.benchmarks.entered import as_entered
from tools.thinking import finish

# isort: split
from gin.ui.coaching.card_line import fitted


def mark_of(hand, move):
    """What a review would say of this move, had the hand stopped there. It is "" if the move is sound."""
    cost, better, fault = judged(hand.view, move)
    if fault < 0:
        return ""
    review = marked_review(hand, move, cost, better, fault)
    return verdict_on_turn(review, review.count - 1)


def check_manners(hint, k, view, choices, rival):
    """What a hint must not leave out."""
    best = choices[0]
    if view.phase != DISCARD or best.move == BIG_GIN:
        return
    crowded = view.knocks() and best.move != rival < KNOCK  # The rival and the knock fill the panel.
    if not (best.knocks or crowded) and k.sign(best.card) == 2 and k.stock > 2:
        assert "risk" in hint, hint
    if rival < KNOCK and best.move < KNOCK and k.stock > 2:
        assert rival in map(card_of, re.findall(CARD, hint.partition("|")[0])), hint
    shown = [set(meld) for meld in lay_out(view.held)[0]]
    kept = list(view.held)
    flip(kept, best.card)
    if any(all(len(old & set(meld)) < 2 for old in shown) for meld in lay_out(kept)[0]):
        assert "New meld" in hint or k.stock == 2, hint


def read_position(hand, stray):
    """Checks a hint, the reason against another move, its price and its mark. Gives (words, sentences)."""
    view, k = hand.view, Known(hand)
    try:
        for played in (casual(view), stray):
            choices = finish(weigh(view, NO_STYLE, played))
            hint = finish(explain(view, choices, played))
            yield hint, check(hint, claims.of_a_hint(k, view, choices))
            check_omissions(hint, k, view)
            check_manners(hint, k, view, choices, played)
        if stray != choices[0].move:
            price = finish(explain(view, choices, stray, True))
            yield price, check(price, claims.of_a_price(k, view, choices, stray))
            check_omissions(price, k, view, hint=False)
            if mark := mark_of(hand, stray):
                yield mark, check(mark, claims.of_a_mark(k, view, choices, stray))
    except AssertionError as error:
        raise AssertionError(f"{error} (deal {hand.number}, moves {list(view.moves)}, {stray})") from error


def check_fit(texts, board):
    """The words fit the panel, and the line of cards is seldom cut."""
    with Player(board) as player:
        font, room = player.app.stage.font, player.app.stage.inner
        parts = {text.partition("|") for text in texts}
        guarded = {
            ("Sure? " + text, "", "")
            for text, _, _ in parts
            if re.match("[^.]* (costs about|to leave)", text)
        }
        assert [text for text, _, _ in parts | guarded if len(font.wrap(text, room)) > 3] == []
        lines = [fitted(player.app.stage, line) for _, _, line in parts if line]
        assert max(map(font.width, lines)) <= room
        assert sum("+" in line for line in lines) < len(lines) / 10


def test_every_claim_in_hints_prices_and_reviews_is_true_and_fits():
    said = [found for hand, stray in islice(positions(5), POSITIONS) for found in read_position(hand, stray)]
    used = Counter(sentence for _, sentences in said for sentence in sentences)
    print(f"{len(said)} texts in {POSITIONS} positions, with {len(used)} kinds of sentence")
    assert len(said) > 2 * POSITIONS and len(used) >= 80
    vague = sum(
        count for sentence, count in used.items() if sentence.startswith(("Throwing @ instead", "There was"))
    )
    assert vague < len(said) / 50
    for board in SIZES:
        check_fit([text for text, _ in said], board)


def test_the_positions_include_the_first_throw_of_an_eleven_card_deal():
    assert sum(not hand.view.moves and not hand.view.pile for hand, _ in islice(positions(5), 1200)) > 3


def test_an_entered_position_is_told_nothing_that_is_false_of_the_real_hand():
    """It lacks who threw what, and the order of their pick-ups. Whether it is late is only reckoned."""
    said = []
    for hand, stray in islice(positions(9), POSITIONS // 2):
        view, k = view_of(as_entered(hand.view), hand.view.rules), Known(hand)
        k.their_turns, k.thrown = (view.turns + 1) // 2, set()
        if not hand.view.turns or view.refusal(stray):
            continue
        choices = finish(weigh(view, NO_STYLE, stray))
        said.append(finish(explain(view, choices, stray)))
        check(said[-1], claims.of_a_hint(k, view, choices))
        check_omissions(said[-1], k, view)
        if stray != choices[0].move:
            said.append(finish(explain(view, choices, stray, True)))
            check(said[-1], claims.of_a_price(k, view, choices, stray))
    assert len(said) > POSITIONS // 2
    assert [words for words in said if re.search("turn|both passed|They threw|any meld", words)] == []


def test_every_claim_about_a_puzzle_is_true():
    rng = random.Random(3)
    for number in range(0, COUNT, 1 if POSITIONS > 5000 else 5):
        hand = Puzzle(number).hand
        stray = rng.choice([move for move in range(BIG_GIN + 1) if not hand.view.refusal(move)])
        assert len(list(read_position(hand, stray))) >= 2


@pytest.mark.parametrize(
    "spoil",
    [
        lambda hint: re.sub(r"(?<= )(\d+)(?=[ .;,])", lambda n: str(int(n[1]) + 1), hint, count=1),
        lambda hint: hint.replace("♥", "♣", 1),
        lambda hint: re.sub(rf"(?<=[♣♦♥♠]) {CARD}$", "", hint),
    ],
    ids=["a number", "a suit", "a card left out"],
)
def test_a_wrong_fact_would_be_noticed(spoil):
    tried = noticed = 0
    for hand, _ in islice(positions(6), 90):
        choices = finish(weigh(hand.view, NO_STYLE, casual(hand.view)))
        hint = finish(explain(hand.view, choices, casual(hand.view)))
        if spoil(hint) != hint:
            tried += 1
            try:
                check(spoil(hint), claims.of_a_hint(Known(hand), hand.view, choices))
            except (AssertionError, KeyError, StopIteration):
                noticed += 1
    assert noticed > 0.9 * tried > 10


@pytest.mark.parametrize(
    ("moves", "words", "left_out"),
    [
        ("", "Take 8♦: it melds with 8♣ 8♥ 8♠, and your deadwood can drop from 14 to 13.", "9 was to be had"),
        ("", "Take 8♦: it melds with 8♣ 8♥ 8♠, and your deadwood can drop from 14 to 9.", "9 allows a knock"),
        (
            "",
            "Pass: 8♦ would meld, but you would throw A♥ for it, and still have 13 deadwood.",
            "9 was to be",
        ),
        ("take", "Throw A♥, not 8♣. That leaves 13 deadwood; 8♣ leaves 14.", "9 was to be had"),
        ("take", "Throw A♥. Keep 4♦ 4♠: 4♣ or 4♥ would meld them.", "9 allows a knock"),
    ],
)
def test_a_true_count_that_leaves_something_out_would_be_noticed(monkeypatch, moves, words, left_out):
    deal_from(monkeypatch, stacked("8C 8H 8S KC KH KS AH 4D 4S 5S", "AC 3D 5D 7D 9C QC KD 2S 3S 6S", "8D"))
    hand = Hand(0, Rules(), (0, 0), [TAKE] * bool(moves))
    with pytest.raises(AssertionError, match=left_out):
        check_omissions(words, Known(hand), hand.view)
