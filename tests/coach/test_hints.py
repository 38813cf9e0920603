"""Reads the coach's words as a player would, and checks each claim by brute force: see claims.py.

GIN_POSITIONS in the environment sets how many positions are read.
"""

import copy
import os
import random
import re
from array import array
from collections import Counter
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest

from gin.coach import puzzles, words
from gin.coach.card_memory import PILE, RISKY, SAFE, THEIRS, UNSEEN, WANTED, YOURS, deck_map, describe
from gin.coach.grading import Played
from gin.coach.hint import advise, explain
from gin.coach.lessons import dealt, move_named, moves_named
from gin.coach.review import Review
from gin.coach.verdicts import verdict_on_turn
from gin.engine.cards import cards_in, flip
from gin.engine.hand import Hand
from gin.engine.layout import lay_out
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.robot.choose import decide, weigh
from gin.robot.network import Choice
from tests.support import claims, plain
from tests.support.claims import CARD, Known, card_of, check, meld_holds
from tools.autoplay.player import Player
from tools.benchmarks.coach import judged
from tools.thinking import finish

# isort: split
from gin.files import GIN_FOLDER
from gin.ui.coaching.card_line import fitted

NO_STYLE = bytes(4)
POSITIONS = int(os.environ.get("GIN_POSITIONS", 1200))


def positions(seed):
    """Every decision of hands between players of all levels, who also stray at random, under many rules."""
    rng = random.Random(seed)
    while True:
        plain._lowest.cache_clear()
        rules = Rules(rng.choice(("standard", "standard", "oklahoma", "tournament", "straight", "plain")))
        rules.fiftieth_card, rules.ace_limit = rng.randrange(2), rng.randrange(2)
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


def mark_of(hand, move):
    """What a review would say of this move, had the hand stopped there. It is "" if the move is sound."""
    view = hand.view
    verdict = judged(view, move)
    if verdict[2] < 0:
        return ""
    moves, styles = bytes(view.moves) + bytes((move,)), [bytearray(4), bytearray(4)]
    turn = sum(made not in (STOCK, TAKE) for made in view.moves)
    grades = array("h", (turn + 1, turn, len(view.moves), *verdict, 0))
    review = Review(
        Played(hand.number, view.rules, hand.views[0].scores, moves, (True, True), styles), grades
    )
    return verdict_on_turn(review, turn)


def check_manners(hint, k, view, choices, rival):
    """What a hint must not leave out."""
    best = choices[0]
    if view.phase != DISCARD or best.move == BIG_GIN:
        return
    if not best.knocks and k.sign(best.card) == 2 and k.stock > 2:
        assert "risk" in hint, hint
    if rival < KNOCK and best.move < KNOCK and k.stock > 2:
        assert rival in map(card_of, re.findall(CARD, hint.partition("|")[0])), hint
    shown = [set(meld) for meld in lay_out(view.held)[0]]
    kept = list(view.held)
    flip(kept, best.card)
    if any(all(len(old & set(meld)) < 2 for old in shown) for meld in lay_out(kept)[0]):
        assert "New meld" in hint or "any card" in hint, hint


def read_position(hand, stray):
    """Checks a hint, the reason against another move, its price and its mark. Gives (words, sentences)."""
    view, k = hand.view, Known(hand)
    try:
        for played in (casual(view), stray):
            choices = finish(weigh(view, NO_STYLE, played))
            hint = finish(explain(view, choices, played))
            yield hint, check(hint, claims.of_a_hint(k, view, choices))
            check_manners(hint, k, view, choices, played)
        if stray != choices[0].move:
            price = finish(explain(view, choices, stray, True))
            yield price, check(price, claims.of_a_price(k, view, choices, stray) | claims.of_danger(k))
            if mark := mark_of(hand, stray):
                yield mark, check(mark, claims.of_a_mark(k, view, choices, stray))
    except AssertionError as error:
        raise AssertionError(f"{error} (deal {hand.number}, moves {list(view.moves)}, {stray})") from error


@pytest.fixture(scope="module")
def said():
    return [found for hand, stray in islice(positions(5), POSITIONS) for found in read_position(hand, stray)]


def test_every_claim_in_hints_prices_and_reviews_is_true(said):
    used = Counter(sentence for _, sentences in said for sentence in sentences)
    print(f"{len(said)} texts in {POSITIONS} positions, with {len(used)} kinds of sentence")
    assert len(said) > 2 * POSITIONS and len(used) >= 80
    vague = sum(
        count for sentence, count in used.items() if sentence.startswith(("Throwing @ instead", "There was"))
    )
    assert vague < len(said) / 50


def test_every_claim_about_a_puzzle_is_true():
    rng = random.Random(3)
    for number in range(0, puzzles.COUNT, 1 if POSITIONS > 5000 else 5):
        hand = puzzles.Puzzle(number).hand
        stray = rng.choice([move for move in range(BIG_GIN + 1) if not hand.view.refusal(move)])
        assert len(list(read_position(hand, stray))) >= 2


@pytest.mark.parametrize(
    "spoil",
    [
        lambda hint: re.sub(r"(?<= )(\d+)(?=[ .;,])", lambda n: str(int(n[1]) + 1), hint, count=1),
        lambda hint: hint.replace("♥", "♣", 1),
        lambda hint: re.sub(rf"(?<=[♣♦♥♠]) {CARD}$", "", hint),
    ],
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


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd", "wio-terminal"])
def test_the_words_fit_the_panel_and_the_line_of_cards_is_seldom_cut(said, board):
    with Player(board) as player:
        font, room = player.app.stage.font, player.app.stage.inner
        parts = {text.partition("|") for text, _ in said}
        guarded = {("Sure? " + text, "", "") for text, _, _ in parts if re.match("[^.]* costs about", text)}
        assert [text for text, _, _ in parts | guarded if len(font.wrap(text, room)) > 3] == []
        lines = [fitted(player.app.stage, line) for _, _, line in parts if line]
        assert max(map(font.width, lines)) <= room
        assert sum("+" in line for line in lines) < len(lines) / 10


def test_hints_use_no_word_from_the_lessons_after_the_first_game():
    later = re.compile("near-meld|live|pick-up|bluff|loose|outs|box|measured", re.IGNORECASE)
    for book in ("drawing", "knocking", "throwing", "pricing"):
        text = Path(GIN_FOLDER, "coach/text", book + ".txt").read_text("utf-8")
        assert not later.search(re.sub(r"(?m)^(#.*|\S+)", "", text))


def test_a_hint_is_the_experts_move_whatever_the_hidden_cards():
    rng = random.Random(7)
    for hand, stray in islice(positions(7), 80):
        view, style = hand.view, bytes(rng.randrange(100) for _ in range(4))
        before = copy.deepcopy(view.__dict__ | {"rules": None})
        advice = finish(advise(view, style, stray))
        assert advice[0] == finish(decide(view, 3, style))
        assert view.__dict__ | {"rules": None} == before
        # A copy of the view is cut off from the hand, and so from every hidden card.
        assert finish(advise(copy.deepcopy(view), style, stray)) == advice


def position(deal, moves):
    view = dealt(deal)
    for move, drawn in moves_named(view, moves):
        view.see(move, drawn)
    return view


def hint_for(view, best, played):
    """The words if the expert chose `best`, so that the case holds whatever its training."""
    judged = {
        choice.move: choice for move in (best, played) for choice in finish(weigh(view, NO_STYLE, move))
    }
    first, choices = judged.pop(best), sorted(judged.values(), key=lambda choice: -choice.worth)
    first.worth = choices[0].worth + 20
    return finish(explain(view, [first, *choices], played))


def test_no_card_looks_safer_than_one_that_cannot_meld():
    view = position("KC 3D 4D TD TH AS 2S 5S 6S 8S 8H", "pass pass KH KD 8C 9C 9S 8D QD QH 9H QC +TS")
    eight, king = plain.cards("8S KC")
    assert "cannot meld it" in describe(view, king, deck_map(view)[king])
    assert not re.search("safe|ways|cannot", hint_for(view, eight, king))
    assert not re.search("safe|ways|might", hint_for(view, king, eight)), "8♠ cannot meld either"


def test_the_lone_king_that_a_player_wonders_about_is_answered():
    view = position("TC AD 2D 4D KD 2H 5H 6H 7H 8H 4H", "pass pass JD JH QC JS +TH")
    king = plain.cards("KD")[0]
    best, _, hint = finish(advise(view, NO_STYLE))
    assert casual(view) == king and "K♦" in hint and (best == king or "K♦" in hint.partition(". ")[2])


@pytest.mark.parametrize(
    ("deal", "moves", "best", "played", "wanted"),
    [
        (
            "2C 3C 4C 6H 7H 5S 5D QD 9S KH JD",
            "pass take KC +AS",
            "KH",
            "QD",
            "Throw K♥, not Q♦. Q♦ could meld with the J♦ they took.",
        ),
        (
            "2C 3C 4C 5D 5H 5S TH JH KS 6C AH",
            "pass pass +2D",
            "KS",
            "TH",
            "Keep 10♥ J♥: 9♥ or Q♥ would meld them.",
        ),
        (
            "2C 3C 4C 6D 6H 8S 9S 2H KH AS 7C",
            "pass pass +5D",
            "KH",
            "AS",
            "That leaves 37 deadwood; A♠ leaves 46.",
        ),
        (
            "2C 3C 4C 6H 7H 5S 5D 8D 9D KH KC",
            "pass take QS +AS",
            "KH",
            "",
            "That is worth the risk of their K♣.",
        ),
        ("8C 8D 8H 6H 7H 2C 2D KS QD 4S AC", "pass pass +JC", "8D", "", "|New meld: 6♥ 7♥ 8♥"),
        (
            "3C 4C 5C JD JH JS 7H 8H 9H KC 9D",
            "pass pass +2S",
            "KC",
            "!KC",
            "Even this early, wait: 5 unseen cards",
        ),
    ],
)
def test_the_reason_is_what_sets_the_moves_apart(deal, moves, best, played, wanted):
    assert wanted in hint_for(position(deal, moves), plain.cards(best)[0], move_named(played or best)[0])


def test_a_draw_names_its_near_melds_and_shows_the_cards_that_it_counts():
    view = position("4C 5H 9C 9D 9S JS QS KS KD AD 4H", "")
    take = Choice(TAKE, plain.cards("KD")[0], False, SimpleNamespace())
    leave = Choice(PASS, -1, False, SimpleNamespace())
    assert finish(explain(view, [take, leave], PASS)).endswith("It also goes with 4♣ 5♥.|Need: 4♦ 3♥ 6♥ 4♠")
    assert finish(explain(view, [leave, take], PASS)).endswith("2 unseen cards would meld.|Need: 9♥ 10♠")


def test_one_of_a_thing_is_not_plural():
    assert words.say("drawing", "outs", 1, [0]) == "1 unseen card would meld.|Need: A♣"
    assert words.say("drawing", "outs", 11, [9]) == "11 unseen cards would meld.|Need: 10♣"
    assert words.say("throwing", "outs", 1, [9], 0, [0]).startswith("You keep 1 draw that melds;")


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
