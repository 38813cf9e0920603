"""The coach in whole games: the guard, the first game, records of help, and luck and skill."""

import random
import re

import pytest

from gin.career.statistics import Record, keep_record
from gin.coach import luck
from gin.coach.progress import Progress, finish_lesson
from gin.engine.moves import DISCARD, STOCK, TAKE
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.play.kept_hands import packed_hands, played_through
from gin.save.reading import read_profile
from handheld.recover import open_journal
from tests.support import plain
from tests.support.playing import (
    SIZES,
    change_setting,
    deal_from,
    flat,
    make,
    stacked,
    switched_on_again,
)
from tools.autoplay.player import Player
from tools.autoplay.promises import saved_profile
from tools.benchmarks import coach as benchmark

GOOD = "3C 4C 5C JD JH 7H 8H 9H KS 9D"
POOR = "AC 3D 5D 7D 9C QC KD 2S 4S 6S"


def test_the_guard_asks_before_a_costly_move_and_shows_nothing_hidden():
    with Player(deal=7) as player:
        change_setting(player, "Coach's guard", "On")
        player.press("a")
        view, table = player.view, player.cards()
        made = bytes(view.moves)
        player.press("a")  # Passes the 4♦, with two fours in hand.
        assert re.search(r"Sure\? Passing costs about \d+ points\. 4♦ would cut", flat(player))
        assert (bytes(view.moves), player.cards()) == (made, table)
        player.press("b")
        assert (bytes(view.moves), player.screen) == (made, "play") and "Sure" not in flat(player)
        player.make(TAKE)
        assert view.moves[-1] == TAKE and "Sure" not in flat(player)
        four = plain.cards("4C")[0]
        player.make(four)
        assert "Sure? Throwing 4♣" in flat(player) and "It breaks a meld." in flat(player)
        assert four in player.hand() and view.phase == DISCARD
        player.press("a")
        assert view.moves[len(made) + 1] == four and player.game.helped


def test_the_guard_is_off_unless_chosen_and_never_questions_the_expert():
    with Player(deal=7) as player:
        player.press("a a")
        assert "Sure" not in flat(player) and len(player.view.moves) > 1 and not player.game.helped
        change_setting(player, "Coach's guard", "On")
        while player.screen == "play":
            player.move(3)
            assert "Sure" not in flat(player)


def one_hand_game(player, hint):
    player.press("a")
    if hint:
        player.press("hint b")
    while player.screen != "finale":
        player.play_hand(3)
        player.go_on()
    won = player.game.match.sheet.winner == 0
    player.press("b")
    return won


@pytest.mark.parametrize("board", SIZES)
def test_the_records_tell_games_with_help_from_those_without(board):
    with Player(board, deal=7) as player:
        player.choose("Set up", "House rules", "Target")
        player.dial("0000")
        player.back_to("title")
        player.go_to("Play")
        wins = [one_hand_game(player, hint) for hint in (False, True, False, True, True)]
        player.choose("More", "Statistics")
        assert f"Won unaided\t{wins[0] + wins[2]} of 2" in player.text()
        assert f"Won with help\t{wins[1] + wins[3] + wins[4]} of 3" in player.text()


def test_help_is_remembered_through_switching_off_and_a_resignation_counts_with_it():
    with Player("pico-lcd", deal=7) as player:
        player.press("a hint b")
    with switched_on_again(player) as player:
        player.press("b")
        player.choose("Resign", "Resign")
        record = Record(player.profile.records, 1)
        assert (record.helped, record.helped_won) == (1, 0)
        record.helped += 1
        keep_record(player.profile.records, record)
        player.profile.save()
    assert read_profile(open_journal(player.device.nvm.copy())).lost == ["the statistics"]


@pytest.mark.parametrize("board", SIZES)
def test_the_rules_lead_into_a_first_game_whose_prompts_fade_and_name_the_hint(board):
    with Player(board, deal=3) as player:
        for lesson in range(5):
            finish_lesson(player.profile, lesson)
        player.choose("Learn")
        assert "first game" in player.cursor
        player.press("a a")
        assert player.game.setup.name(1) == "Pip"
        prompts = []
        while player.screen == "play":
            if player.view.phase == DISCARD and not player.view.knocks():
                prompts.append(flat(player))
            player.move(3)
        wanted = ["Now throw a high card", "For the coach's choice, press", *["Which card helps least?"] * 2]
        assert len(prompts) > 4 and all(map(str.startswith, prompts[4:], ["Your first game"] * 99))
        assert all(words in prompt for words, prompt in zip(wanted, prompts))
        player.press("a")
        assert "press " + player.app.handheld.labels["hint"] in flat(player)
        assert player.profile.game is None and not any(player.profile.records)
        player.press("b")
        assert "first game\t✓" in player.text() and player.cursor.startswith("6")


def test_a_prompt_stays_while_the_player_goes_wrong(monkeypatch):
    deal_from(monkeypatch, stacked(GOOD, POOR, "JS", "QH 2H 2D 8C"))
    with Player() as player:
        player.choose("Learn", "★", "Deal")
        assert "The first upcard is on offer" in flat(player)
        make(player, "take 4C")
        assert "Sure?" in flat(player)
        player.press("a")
        while player.view.phase != DISCARD:
            player.move(3)
        assert "Now throw a high card" in flat(player)
        player.press("b")
        player.choose("Leave")
        assert player.screen == "first" and not Progress(player.profile.coach).first_game_done


def test_a_first_game_leads_on_to_a_real_one_against_pip():
    with Player(deal=3) as player:
        player.choose("Learn", "★", "Deal")
        player.play_hand(3)
        player.press("a")
        player.choose("Play a game")
        game = player.profile.game
        assert (player.screen, game.setup.name(1), game.guided, game.helped) == ("play", "Pip", None, False)


def figures(player):
    return [int(line.split("\t")[1]) for line in player.read()["text"] if re.search(r"\t[-+]?\d+$", line)]


@pytest.mark.parametrize(("board", "level"), [(SIZES[0], 0), (SIZES[1], 3), (SIZES[2], 0)])
def test_luck_and_skill_add_up_to_the_score_and_agree_with_the_reviews(board, level):
    with Player(board, deal=7) as player:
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


def test_a_good_deal_is_worth_points_to_its_holder_alone(monkeypatch):
    for seat, hands in enumerate([(GOOD, POOR), (POOR, GOOD)]):
        deal_from(monkeypatch, stacked(*hands, "2H"))
        grades = benchmark.graded(luck.opening(1, Rules()))
        assert luck.worth_of_deal(grades, seat) == -luck.worth_of_deal(grades, 1 - seat) > 50


@pytest.mark.parametrize(
    ("deals", "choices", "result", "key"),
    [
        (-10, 74, -75, "choices"),
        (-10, 74, -20, "costly"),
        (-40, 9, -75, "bad"),
        (3, 2, 50, "even"),
        (30, 9, 5, "good"),
    ],
)
def test_the_verdict_names_what_weighed_most(deals, choices, result, key):
    sums = luck.Luck()
    sums._deals, sums._choices, sums._result = 10 * deals, 10 * choices, result
    assert sums.verdict() == key


def test_kept_hands_are_the_latest_played_and_any_bytes_are_harmless():
    played, rng = [], random.Random(1)
    for seed in range(4):
        played.clear()
        for game in benchmark.hands(
            (benchmark.robot(1), benchmark.robot(0)), str(seed), 0, read_profile(open_journal(None))
        ):
            outcome, seat = Outcome(game.last_hand()), game.last_seats.index(0)
            points = outcome.points if outcome.winning_seat == seat else -outcome.points
            played.append((seat, points, game.last_number, game.last_moves))
            kept = [played_through(packed, game.setup.rules) for packed in packed_hands(game)]
            found = [(each.seat, each.points, each.hand.number, each.hand.view.moves) for each in kept]
            assert found == played[-len(kept) :]
            assert len(kept) >= min(len(played), 8) and len(game.kept_hands) <= 320
        assert any(STOCK in moves for *_, moves in played)
    whole = game.kept_hands
    for _ in range(200):
        at = rng.randrange(len(whole))
        game.kept_hands = whole[:at] + rng.randbytes(2) + whole[at + rng.randrange(3) :]
        kept = [played_through(packed, game.setup.rules) for packed in packed_hands(game)]
        assert all(hand is None or hand.seat in (0, 1) for hand in kept)
