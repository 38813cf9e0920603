"""Luck and skill after a game, and the hands that are kept for it."""

import random
import re

import pytest

from gin.coach.luck import Luck
from gin.coach.words import about
from gin.engine.cards import card_named
from gin.engine.hand import Hand
from gin.engine.moves import PASS, STOCK
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.play.kept_hands import KeptHand, keep_last_hand, packed_hands, played_through
from tests.support.careers import new_profile
from tests.support.coaching import GOOD, NO_STYLE, POOR, reviewed
from tests.support.playing import SIZES, deal_from, flat, stacked
from tools.autoplay.player import Player
from tools.autoplay.promises import saved_profile
from tools.benchmarks import coach as benchmark
from tools.thinking import finish


def figures(player):
    return [int(line.split("\t")[1]) for line in player.read()["text"] if re.search(r"\t[-+]?\d+$", line)]


@pytest.mark.parametrize(("board", "level"), [(SIZES[0], 0), (SIZES[1], 3), (SIZES[2], 0)])
def test_luck_and_skill_add_up_to_the_score_and_agree_with_the_reviews(board, level):
    with Player(board, deal=8) as player:
        player.press("a")
        reviewed = hands = 0
        while player.screen != "finale":
            player.play_hand(level)
            player.press("up")
            reviewed += sum(map(int, re.findall(r"cost about (\d+)", flat(player))))
            hands += 1
            player.press("b")
            player.go_on()
        mine, theirs = player.game.match.sheet.totals()
        assert saved_profile(player.device.nvm).game.kept_hands == player.game.kept_hands
        player.press("up")
        deals, choices, rest, result = figures(player)
        assert deals + choices + rest == result == mine - theirs and f"Over {hands} hands" in flat(player)
        assert abs(choices + reviewed) <= hands + reviewed // 5 and (choices < -10) == (level == 0)
        player.press("b")
        assert player.screen == "finale"


def luck_of(*hands, number=1):
    """Each is (the seat, the points won, the moves) of the same deal."""
    sums = Luck()
    for seat, points, moves in hands:
        finish(sums.add(KeptHand(Hand(number, Rules(), moves=moves), seat, points)))
    return sums


def test_a_good_deal_is_worth_points_to_its_holder_alone(monkeypatch):
    for seat, hands in enumerate([(GOOD, POOR), (POOR, GOOD)]):
        deal_from(monkeypatch, stacked(*hands, "KH"))
        holder, other = luck_of((seat, 0, ())), luck_of((1 - seat, 0, ()))
        assert holder.points()[0] == pytest.approx(-other.points()[0], abs=1) and holder.points()[0] > 5
        assert (holder.verdict(), other.verdict()) == ("good", "bad")


@pytest.mark.parametrize(
    ("thrown", "result", "verdict"),
    [("KS", -1, "even"), ("4C", -1, "costly"), ("4C", -99, "choices"), ("4C", 1, "choices")],
)
def test_with_even_deals_the_verdict_is_on_the_choices(thrown, result, verdict, monkeypatch):
    deal_from(monkeypatch, stacked(GOOD, POOR, "KH", "JS"))
    moves = PASS, PASS, STOCK, card_named(thrown)
    assert luck_of((0, result, moves), (1, 0, ())).verdict() == verdict


def test_choices_cost_only_what_a_review_would_flag():
    for number in range(6):
        hand = Hand(number, Rules())
        while not hand.over:
            hand.play(benchmark.robot(1)(hand.view, NO_STYLE))
        moves = bytes(hand.view.moves)
        _, choices, _, _ = luck_of((0, 0, moves), number=number).points()
        assert choices == -about(reviewed(number, moves, (True, False)).lost)


def test_a_good_deal_outweighs_a_smaller_slip(monkeypatch):
    deal_from(monkeypatch, stacked(GOOD, POOR, "KH", "JS"))
    sums = luck_of((0, 0, (PASS, PASS, STOCK, card_named("4C"))), *[(0, 0, ())] * 4)
    assert sums.points()[1] < -5 and sums.verdict() == "good"


def test_kept_hands_are_the_latest_played_and_any_bytes_are_harmless():
    rng, movers = random.Random(1), (benchmark.robot(1), benchmark.robot(0))
    for seed in range(4):
        played = []
        for game in benchmark.hands(movers, str(seed), 0, new_profile()):
            outcome, seat = Outcome(game.last_hand()), game.last_seats.index(0)
            points = outcome.points if outcome.winning_seat == seat else -outcome.points
            played.append((seat, points, game.last_number, game.last_moves))
            kept = [played_through(packed, game.setup.rules) for packed in packed_hands(game)]
            found = [(each.seat, each.points, each.hand.number, each.hand.view.moves) for each in kept]
            assert found == played[-len(kept) :]
            assert len(kept) >= min(len(played), 8)
    whole = game.kept_hands
    for _ in range(50):
        keep_last_hand(game, outcome)
    assert len(game.kept_hands) <= 320 and len(set(packed_hands(game))) == 1, "the oldest make way"
    for _ in range(200):
        at = rng.randrange(len(whole))
        game.kept_hands = whole[:at] + rng.randbytes(2) + whole[at + rng.randrange(3) :]
        kept = [played_through(packed, game.setup.rules) for packed in packed_hands(game)]
        assert all(hand is None or hand.seat in (0, 1) for hand in kept)
