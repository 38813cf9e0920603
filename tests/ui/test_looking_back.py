"""Learning from one's own play: kept hands, the costliest moves, and trying a turn again."""

import re

import pytest

from gin.coach.grading import played_by
from gin.coach.own_puzzles import unpacked, waiting
from gin.coach.review import Review
from gin.engine.rules import Rules
from gin.play.game import Game
from gin.play.kept_hands import hands_on_the_sheet, packed_hands, played_through
from gin.play.settling import settle
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.save.games import parts_of
from tests.support.coaching import casual
from tests.support.playing import SIZES, flat, lines, play_badly
from tests.support.saves import opened
from tools.autoplay.player import Player
from tools.autoplay.walks import finish_game
from tools.benchmarks.coach import finished


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("person", [0, 1])
def test_each_kept_hand_is_found_on_its_line_with_the_player_that_it_was_against(players, person):
    setup, profile, played = Setup(), opened(b""), []
    setup.players, setup.levels, setup.rules.target = players, [1] * 4, 1000
    setup.levels[person] = PERSON
    game = Game(setup, (0, 1), 1)
    for line in range(25):
        hand, seats = game.match.hand, game.match.seats
        while not hand.over:
            hand.play(casual(hand.view))
        played += [(line, sum(seats) - person, hand.number)] * (person in seats)
        settle(game, line + 2, profile)
        found = [
            (line, other, played_through(packed, setup.rules).hand.number)
            for line, other, packed in hands_on_the_sheet(game)
        ]
        assert found == played[len(played) - len(packed_hands(game)) :]
    assert 5 < len(found) < len(played)


def test_any_kept_hand_opens_from_the_score_sheet_and_leaves_the_game_alone(player):
    player.press("a")
    showdowns = []
    for _ in range(3):
        play_badly(player)
        showdowns.append((player.title, player.cards()))
        player.go_on()
    saved = parts_of(player.game)
    player.press("b")
    player.choose("Score sheet")
    player.press("right")
    for hand, showdown in enumerate(showdowns, 1):
        player.choose(f"{hand} ")
        assert (player.title, player.cards()) == showdown
        player.press("up a")
        assert player.screen == "review" and "Cost: about" in flat(player)
        turn = player.title
        player.press("up")
        player.play_hand()
        player.press("a")
        assert (player.screen, player.title) == ("review", turn)
        player.press("b down a b")
        player.choose("Leave")
        assert player.screen == "deal"
        player.back_to("kept_hands")
    player.back_to("play")
    assert player.app.director.replay is None and parts_of(player.game) == saved


@pytest.mark.parametrize("board", SIZES)
def test_a_games_three_costliest_moves_are_one_press_away_and_come_back_as_puzzles(board):
    with Player(board, deal=3) as player:
        player.press("a")
        finish_game(player, carelessly=True)
        player.press("down")
        kept = [played_through(packed, Rules()) for packed in packed_hands(player.game)]
        marks = [
            (mark.cost, hand, mark.turn, mark.index)
            for hand, each in enumerate(kept)
            for mark in finished(Review(played_by(each.hand, (each.seat == 0, each.seat == 1)))).marks
        ]
        worst = sorted(marks, reverse=True)[:3]
        rows = [
            f"Hand {hand + 1}, turn {turn + 1}\tabout {(cost + 5) // 10} points"
            for cost, hand, turn, _ in worst
        ]
        assert len(marks) > 3 and [line for line in lines(player) if line.startswith("Hand ")] == rows
        positions = [bytes(kept[hand].hand.view.moves[:index]) for _, hand, _, index in reversed(worst)]
        assert [bytes(unpacked(each)[0].view.moves) for each in waiting(player.profile)] == positions
        player.press("down a")
        assert f"Turn {worst[1][2] + 1} of" in player.title and f"about {(worst[1][0] + 5) // 10}" in flat(
            player
        )
        player.press("b")
        assert player.cursor == rows[1]
        player.press("b down")
        assert len(list(waiting(player.profile))) == 3


def test_a_faultless_game_is_told_so(player):
    player.choose("Set up", "House rules", "Target")
    player.dial("0000")
    player.press("b")
    player.choose("Start")
    finish_game(player)
    player.press("down")
    assert "No move in 1 hand was costly enough" in flat(player) and not player.profile.own_puzzles


def first_game(player):
    player.choose("Learn", "★", "Deal")


def deal_number(player):
    player.choose("More", "Play a deal")
    player.dial("000000021")
    player.choose("I go first")


@pytest.mark.parametrize(("begin", "end"), [(first_game, "first"), (deal_number, "more")])
def test_a_try_leads_back_to_the_review_of_a_replay(player, begin, end):
    begin(player)
    player.play_hand(3)
    result = player.title
    player.press("up right")
    turn, depth = player.title, len(player.app.router.stack)
    for _ in range(2):  # The second is a try at the try.
        player.press("up")
        player.play_hand(3)
        player.press("up right")
        assert len(player.app.router.stack) == depth + 2
    player.press("b a")
    assert (player.screen, player.title) == ("review", turn)
    player.press("b")
    assert player.title == result
    player.press("a")
    assert player.screen == end and player.app.director.replay is None


def test_the_review_of_par_names_onyx(player):
    player.choose("More", "Duplicate", "New set")
    player.press("a")
    said = ""
    for _ in range(3):
        player.play_hand(3)
        player.press("a right")
        while "The whole hand" not in player.title:
            said += flat(player)
            player.press("right")
        player.press("b a")
    assert "Onyx's" in said and not re.search(r"\b[Yy]our?\b", said)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("deal", [1, 2, 3])
def test_the_eleven_card_deal_is_played_reviewed_and_laid_open(board, deal):
    with Player(board, deal) as player:
        player.choose("Set up", "House rules")
        player.set("Deal eleven", "Yes")
        player.press("b")
        player.choose("Start")
        first = player.game.match.seats[0] == 0
        assert len(player.hand()) == 10 + first and player.view.stock == 31
        assert ("You have eleven" if first else "Cog threw") in flat(player)
        player.press("hint right b up b" if not first else "hint right b")
        player.play_hand(3)
        player.press("up right")
        assert "had eleven" in flat(player)
        player.press("down b right down b b down")
        assert "The stock in order" in lines(player) and len(player.cards()) == 52
        player.press("b")
        finish_game(player)
        player.press("up")
        assert "The deals" in flat(player)


@pytest.mark.parametrize(("rules", "row"), [("Oklahoma", "Deal eleven"), ("Standard", "Spade doubles")])
def test_the_eleven_card_deal_is_refused_beside_a_rule_that_reads_the_upcard(player, rules, row):
    player.choose("Set up")
    player.set("Rules", rules)
    player.choose("House rules")
    if rules == "Standard":
        player.set("Deal eleven", "Yes")
    player.choose(row)
    assert "has no upcard" in flat(player)
    player.press("a")
    assert player.cursor.endswith("◀ No ▶") and Setup(player.profile.setup).playable
