from collections import Counter

import pytest

from gin.engine.match import Match, first_seats
from gin.engine.rules import (
    DEAL_IN_TURN,
    DRAWN,
    KNOCKED,
    LOSER_DEALS,
    SINGLE_HAND,
    UNDERCUT,
    WINNER_DEALS,
    Rules,
)
from gin.engine.sheet import NOBODY, Sheet
from tests.engine.house import house


def sheet_of(name, players, wins, **changes):
    sheet = Sheet(house(name, **changes), players)
    for side, points in wins:
        sheet.write(side, KNOCKED, points)
    return sheet


def bonuses(sheet, game=0):
    return [sheet.games[game].bonuses(sheet.rules, side) for side in range(sheet.sides)]


def test_bonuses_do_not_count_toward_the_target_and_everyone_is_paid_for_boxes():
    sheet = sheet_of("classic", 2, [(1, 10)] * 9 + [(0, 99)])
    assert sheet.winner == NOBODY
    sheet.write(0, KNOCKED, 1)
    assert (sheet.winner, bonuses(sheet)) == (0, [(100, 40), (0, 180)])
    with pytest.raises(ValueError, match="game is over"):
        sheet.write(1, KNOCKED, 50)


def test_a_shutout_doubles_the_game_bonus_unless_the_other_won_a_hand_for_nothing():
    assert bonuses(sheet_of("tournament", 2, [(1, 60), (1, 40)])) == [(0, 0), (200, 50)]
    assert bonuses(sheet_of("tournament", 2, [(0, 0), (1, 100)])) == [(0, 25), (100, 25)]


def test_a_game_won_by_an_undercut_gives_the_defender_the_game_bonus():
    match = Match(sheet_of("classic", 2, [(0, 5), (1, 95)]), (0, 1), 1)
    match.finish_hand(1, UNDERCUT, 12, 2)
    assert bonuses(match.sheet) == [(0, 20), (100, 40)]


def test_hollywood_spreads_wins_and_passes_a_closed_games_score_on():
    sheet = sheet_of("hollywood", 2, [(0, 60), (0, 50)])
    assert [game.totals for game in sheet.games] == [[110, 0], [50, 0], [0, 0]]
    sheet.write(1, KNOCKED, 30)  # Due only to game 1, which is closed.
    sheet.write(1, KNOCKED, 70)
    assert [game.totals for game in sheet.games] == [[110, 0], [50, 100], [0, 0]]
    sheet.write(0, KNOCKED, 20)
    assert sheet.winner == NOBODY
    sheet.write(1, KNOCKED, 100)
    assert ([game.winner for game in sheet.games], sheet.winner) == ([0, 1, 1], 1)
    assert [vars(game) for game in Sheet(sheet.rules, 2, sheet.lines).games] == [vars(g) for g in sheet.games]


def test_hollywood_is_not_for_three():
    with pytest.raises(ValueError, match="two or four"):
        Sheet(Rules("hollywood"), 3)


def test_a_single_hand_is_dealt_again_after_a_draw():
    sheet = sheet_of("plain", 2, [], target=SINGLE_HAND)
    sheet.write(0, DRAWN, 0)
    assert sheet.winner == NOBODY
    sheet.write(1, UNDERCUT, 0)
    assert sheet.winner == 1


def seating(players, results, next_dealer=WINNER_DEALS):
    """The seats after each (winning seat or None for a draw, points)."""
    match = Match(sheet_of("standard", players, [], next_dealer=next_dealer), (0, 1), 1)
    seats = []
    for seat, points in results:
        match.finish_hand(seat or 0, DRAWN if seat is None else KNOCKED, points, 1)
        seats.append(match.seats)
    return seats, match.sheet


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (WINNER_DEALS, [(1, 0), (1, 0), (1, 0)]),
        (LOSER_DEALS, [(0, 1), (0, 1), (1, 0)]),
        (DEAL_IN_TURN, [(1, 0), (1, 0), (0, 1)]),
    ],
)
def test_who_deals_next(rule, expected):
    assert seating(2, [(0, 5), (None, 0), (1, 5)], rule)[0] == expected


def test_with_three_the_loser_sits_out_and_the_winner_deals():
    seats, sheet = seating(3, [(0, 5), (None, 0), (1, 7), (0, 9)])
    assert seats == [(2, 0), (2, 0), (1, 0), (2, 1)]
    assert sheet.totals() == [12, 9, 0]


def test_partners_net_their_hands_and_swap_opponents():
    seats, sheet = seating(4, [(0, 30), (1, 10), (0, 8), (1, 8), (None, 0), (0, 4)])
    assert seats == [(2, 3), (3, 0), (1, 2), (1, 0), (3, 2), (0, 3)]
    assert (sheet.totals(), sheet.games[0].boxes, sheet.target) == ([20, 4], [1, 1], 125)


@pytest.mark.parametrize(("players", "ways"), [(2, 2), (3, 6), (4, 2)])
def test_the_first_seats_are_drawn_by_lot(players, ways):
    drawn = Counter(first_seats(players, number) for number in range(3000))
    assert len(drawn) == ways
    assert min(drawn.values()) > 0.88 * 3000 / ways
