"""Sets of duplicate gin, and the comparison of a hand played from both seats."""

import json
from datetime import date

import pytest

from gin.career.head_to_head import against_robots
from gin.career.rating import last_change
from gin.career.trophies import ABOVE_PAR, trophies_of
from gin.duplicate.codes import ALPHABET, code_of, deal_of, set_number, set_of_day
from gin.duplicate.scoring import best_results
from gin.engine.hand import Hand
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.robot.choose import decide
from gin.save.games import parts_of
from tests.support.playing import SIZES, change_setting, flat, lines, switched_on_again
from tools.autoplay.player import Player
from tools.cli.main import main
from tools.thinking import finish

CODE = "HJKL"


def played(index, level):
    """What this level makes of a deal from the player's seat."""
    hand = Hand(deal_of(set_number(CODE), index), Rules())
    while not hand.over:
        hand.play(finish(decide(hand.view, level if hand.view.seat == index % 2 else 2, bytes(4))))
    return hand


def open_set(player, code=CODE):
    player.choose("More", "Duplicate", "Enter a code")
    player.dial(code, ALPHABET)


def play_set(player, level, hint=False):
    for index in range(6):
        player.press("a")
        assert player.title == f"Duplicate · deal {index + 1} of 6"
        player.press("hint b" if hint and not index and player.screen == "play" else "")
        player.play_hand(level)
        player.press("a")


def figures(player):
    return [int(line) for line in lines(player) if line[0] in "+-0"]


def test_each_deal_is_scored_against_the_expert_and_only_the_best_unaided_result_is_kept():
    pars = [Outcome(played(index, 3)).points_for(index % 2) for index in range(6)]
    own = [Outcome(played(index, 0)).points_for(index % 2) for index in range(6)]
    assert sum(own) < sum(pars)
    with Player(deal=None) as player:
        change_setting(player, "Animation", "None")
        open_set(player)
        play_set(player, 0)
        rows = [*zip(own, pars), (sum(own), sum(pars))]
        assert figures(player) == [figure for mine, par in rows for figure in (mine, par, mine - par)]
        for level, hint, best in ((3, True, sum(own) - sum(pars)), (3, False, 0), (0, False, 0)):
            player.press("a")
            player.choose(CODE)
            play_set(player, level, hint)
            assert ("With help" in player.text()) == hint
            assert best_results(player.profile) == [[set_number(CODE), best]]
        assert not any(player.profile.records) and not trophies_of(player.profile)
        assert last_change(player.profile) is None and not against_robots(player.profile).hands


def test_beating_par_is_a_trophy():
    with Player() as player:
        open_set(player)
        player.press("a")
        player.game.event.scored += [(1, 0)] * 5
        player.game.match.hand = Hand(deal_of(set_number(CODE), 5), Rules())
        player.game.match.seats = 1, 0
        player.press("b b")
        player.play_hand(3)
        player.press("a")
        assert "Above par" in lines(player) and trophies_of(player.profile) == [ABOVE_PAR]
        player.press("a")
        assert "Your best is +5." in lines(player)


def test_the_review_shows_how_par_was_made_and_leaves_the_set_alone():
    with Player() as player:
        open_set(player)
        for _ in range(2):
            player.press("a")
            player.play_hand(0)
            player.press("a")
        before, card = parts_of(player.game), player.text()
        player.press("right")
        assert player.screen == "review" and player.game.last_moves == played(1, 3).view.moves
        assert "Onyx" in lines(player) and player.title.startswith("◀ Turn 1 of")
        player.press("b")
        assert player.text() == card
        player.press("right right up")
        player.play_hand(3)
        player.press("a")
        assert (player.text(), parts_of(player.game)) == (card, before)


def test_a_cut_between_the_showdown_and_par_scores_the_deal_once():
    with Player("pico-lcd") as player:
        open_set(player)
        player.press("a")
        player.play_hand(0)
        player.press("b")
        player.choose("Score sheet")
        assert figures(player) == []
        player.press("b b")
    with switched_on_again(player) as player:
        assert player.screen == "result"
        player.press("a")
    with switched_on_again(player) as player:
        assert player.screen == "card"
        player.press("a")
        assert player.title == "Duplicate · deal 2 of 6"
        assert player.game.event.scored == [
            (Outcome(played(0, 0)).points_for(0), Outcome(played(0, 3)).points_for(0))
        ]


def test_another_set_asks_before_it_takes_the_place_of_an_unfinished_one():
    with Player() as player:
        open_set(player)
        player.press("a b")
        player.choose("Main menu")
        open_set(player, "CCCD")
        player.press("a")
        assert f"Set {CODE} is unfinished" in flat(player)
        player.choose("Keep it")
        player.press("a")
        player.choose("Resign")
        assert player.game.match.hand.number == deal_of(1, 0)


def shown(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_command_opens_a_set_or_todays(capsys):
    assert shown(capsys, "--set", " hj-kl ")["text"][0] == "Set HJKL"
    assert shown(capsys, "--set", CODE, "--keys", "a")["text"][0] == "Duplicate · deal 1 of 6"
    days = [date.today(), shown(capsys, "play", "--set", "Today")["text"][0], date.today()]
    assert days[1] in {"Set " + code_of(set_of_day(day.year, day.month, day.day)) for day in days[::2]}


@pytest.mark.parametrize("code", ["", "HJKA", "tomorrow", "H" * 10_000], ids=len)
def test_a_wrong_code_gets_one_line(code, capsys):
    assert main(["--set", code, "--json"]) == 2
    complaint = capsys.readouterr().err
    assert "four letters" in complaint and complaint.count("\n") == 1 and len(complaint) < 200


def test_a_wrong_code_in_the_settings_is_named_and_the_game_goes_on():
    with Player(settings={"GIN_SET": "oops"}) as player:
        assert "GIN_SET" in flat(player) and "four letters" in flat(player)
        player.press("a")
        assert player.screen == "title"


@pytest.mark.parametrize(("board", "deal"), list(zip(SIZES, (7, 8, 2))))
def test_the_other_seat_compares_both_results(board, deal):
    def points(player):
        return int(player.title.split()[-1]) * (1 if "You won" in player.title else -1)

    with Player(board, deal) as player:
        player.press("a")
        seats = ["going first", "as the dealer"][:: 1 - 2 * player.view.seat]
        player.play_hand(3)
        first = points(player)
        player.press("down a")
        player.play_hand(1)
        second = points(player)
        player.press("a")
        assert lines(player)[-5:-2] == [
            f"You, {seats[0]}\t{first:+d}",
            f"You, {seats[1]}\t{second:+d}",
            f"Together\t{first + second:+d}",
        ]
        assert ("You won!" in lines(player)) == (first + second > 0)
        player.press("a")
        assert (player.screen, player.app.director.replay) == ("deal", None)
