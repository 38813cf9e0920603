"""Sets of duplicate gin, scored against par."""

import pytest

from gin.career.head_to_head import against_robots
from gin.career.lists import SET_CARDS, keep_rows
from gin.career.rating import last_change
from gin.career.statistics import Record
from gin.career.trophies import ABOVE_PAR, trophies_of
from gin.duplicate.codes import ALPHABET, deal_of, set_number
from gin.duplicate.scoring import best_results, finished_sets, game_of, kept_card, score_deal
from gin.engine.hand import Hand
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.play.game import note_last_hand
from gin.robot.choose import decide
from gin.robot.levels import CLUB
from gin.save.games import parts_of
from tests.support.careers import new_profile
from tests.support.playing import change_setting, flat, lines, switched_on_again
from tools.autoplay.monkey import TOUCH_SCREENS, with_panel
from tools.autoplay.player import Player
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


def test_each_deal_is_scored_against_the_expert_and_help_at_any_deal_keeps_no_result():
    pars = [Outcome(played(index, 3)).points_for(index % 2) for index in range(6)]
    own = [Outcome(played(index, 0)).points_for(index % 2) for index in range(6)]
    assert sum(own) < sum(pars)
    with Player(deal=None) as player:
        change_setting(player, "Animation", "None")
        open_set(player)
        play_set(player, 0)
        rows = [*zip(own, pars), (sum(own), sum(pars))]
        assert figures(player) == [figure for mine, par in rows for figure in (mine, par, mine - par)]
        player.press("a")
        player.choose(CODE)
        play_set(player, 3, hint=True)
        assert "With help" in player.text()
        assert best_results(player.profile) == [[set_number(CODE), sum(own) - sum(pars)]]
        assert not Record(player.profile.records, CLUB).hands and not trophies_of(player.profile)
        assert last_change(player.profile) is None and not against_robots(player.profile).hands


def test_only_the_best_result_is_kept_and_beating_par_is_a_trophy():
    with Player() as player:
        open_set(player)
        for gain, best in ((-5, "-5"), (0, "0"), (-10, "0"), (5, "+5")):
            player.press("a")
            event = player.game.event
            event.scored += [(gain, 0)] + [(0, 0)] * 4
            player.profile.game = game_of(set_number(CODE), 5)
            player.game.event = event
            player.press("b b")
            player.play_hand(3)
            player.press("a")
            assert trophies_of(player.profile) == [ABOVE_PAR] * (gain > 0)
            if gain > 0:
                assert "Above par" in lines(player)
                player.press("a")
            assert f"Your best is {best}." in lines(player)
            player.press("a")
            assert player.go_to(CODE) == f"{CODE}\tbest {best}"
            player.press("a")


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
        assert player.title.startswith("◀ Turn 2 of")
        player.press("b")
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


@pytest.mark.parametrize("hint", [False, True])
def test_a_finished_sets_card_stays_after_done_and_a_restart(hint):
    with Player("pybadge" if hint else "pico-lcd") as player:
        change_setting(player, "Animation", "None")
        open_set(player)
        play_set(player, 0, hint)
        card = figures(player)
        player.press("a")
    with switched_on_again(player) as player:
        player.choose("More", "Duplicate")
        assert player.go_to(CODE).endswith("with help" if hint else f"best {card[-1]}")
        player.press("a")
        assert figures(player) == card and len(card) == 21 and ("With help" in player.text()) == hint
        player.press("down right")
        assert player.game.last_moves == played(1, 3).view.moves
        player.press("b")
        assert figures(player) == card
        player.press("a")
        assert player.title == "Duplicate · deal 1 of 6"
        player.press("b")
        player.choose("Score sheet")
        assert figures(player) == []
        player.press("b")
        player.choose("Resign", "Resign")
        open_set(player)
        assert figures(player) == card


def test_the_last_six_cards_are_kept_whole_and_older_sets_keep_their_best():
    profile, extremes = new_profile(), [(123, -123), (-123, 123), (0, 1), (2, 3), (4, 5)]
    for number in (*range(9), 5):
        profile.game = game = game_of(number, 5)
        while not game.match.hand.over:
            game.match.hand.play(finish(decide(game.match.hand.view, 0, bytes(4))))
        note_last_hand(game)
        game.event.scored += extremes
        score_deal(profile, game)
        assert kept_card(profile, number) == (game.event.scored, 0)
    assert finished_sets(profile) == [5, 8, 7, 6, 4, 3, 2, 1]
    assert [number for number in range(9) if kept_card(profile, number)[0]] == [3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize("screen", TOUCH_SCREENS, ids=str)
def test_a_finger_has_room_on_every_row_of_a_card(screen):
    with Player(with_panel(*screen)) as player:
        keep_rows(player.profile, SET_CARDS, [[set_number(CODE), 0] + [-123, 123] * 6])
        player.touch("More", "Duplicate", CODE)
        stage = player.app.stage
        heights = [target.box[3] - target.box[1] for target in stage.finger.lasting]
        assert len(heights) == 6 and min(heights) >= stage.finger.row
        assert max(item.bottom for item in stage.items[3:] if hasattr(item, "text")) < stage.bottom
