"""Whole games by button presses alone, checked against sums worked out here."""

import pytest

from gin.engine.cards import cards_in
from gin.engine.moves import BIG_GIN, KNOCK
from tests.support.plain import count, defence, exposure, layouts, lowest
from tests.support.playing import TWO_PEOPLE, change_setting, now, rows, set_up
from tools.autoplay.player import Player

# gin, undercut, game, box, target
RULES = {
    "Standard": (25, 25, 0, 0, 100),
    "Plain": (25, 0, 0, 0, 100),
    "Classic": (20, 10, 100, 20, 100),
    "Tournament": (25, 25, 100, 25, 100),
    "Oklahoma": (25, 25, 0, 0, 150),
    "Straight": (25, 25, 0, 0, 100),
    "Hollywood": (25, 25, 0, 0, 100),
}


def possible_results(game, rules):
    """The (winning player, points) that the last hand can have had: equally good layouts may differ."""
    hand = game.last_hand()
    view = hand.view
    if view.moves[-1] < KNOCK:
        return {(None, 0)}
    gin_bonus, undercut_bonus = RULES[rules][:2]
    knocker, defender = game.last_seats[view.seat], game.last_seats[1 - view.seat]
    mine, theirs = cards_in(view.held), cards_in(hand.views[1 - view.seat].held)
    own, upcard = lowest(mine), hand.deck[20]
    limit = {"Straight": 0, "Oklahoma": count([upcard]) if upcard % 13 else 0}.get(rules, 10)
    assert own <= limit
    stakes = 2 if rules == "Oklahoma" and upcard >= 39 else 1
    if own == 0:
        return {(knocker, stakes * (lowest(theirs) + (31 if view.moves[-1] == BIG_GIN else gin_bonus)))}
    best = [melds for melds, loose in layouts(mine) if count(loose) == own]
    counts = {defence(melds, theirs) for melds in best if exposure(melds) == min(map(exposure, best))}
    return {
        (knocker, stakes * (n - own)) if n > own else (defender, stakes * (own - n + undercut_bonus))
        for n in counts
    }


def play_and_check(player, rules, players):
    """Keeps its own sheet, hand by hand, and compares the one on the screen."""
    _, _, game_bonus, box_bonus, target = RULES[rules]
    target = 125 if (players, target) == (4, 100) else target
    sides = 3 if players == 3 else 2
    games = [[[] for _ in range(sides)] for _ in range(3 if rules == "Hollywood" else 1)]
    wins, balance, hands, winners = [0] * sides, 0, 0, {}
    while len(winners) < len(games):
        player.play_hand(1)
        game = player.game
        title = player.title
        shown = 0 if "drawn" in title else int(title.split()[-1])
        ((winner, points),) = [result for result in possible_results(game, rules) if result[1] == shown]
        assert winner is None or f"{game.setup.name(winner)} won {points}" in title
        side, hands = None if winner is None else winner % sides, hands + 1
        if players == 4:
            balance += -points if side else points
            side, points = (None if hands % 2 or not balance else int(balance < 0)), abs(balance)
            balance *= hands % 2
        if side is not None:
            wins[side] += 1
            still_open = [number for number in range(len(games)) if number not in winners]
            for number in [n for n in still_open if n < wins[side]] or still_open[:1]:
                games[number][side].append(points)
                if sum(games[number][side]) >= target:
                    winners[number] = side
        player.press("a")
        while player.screen == "won":
            player.press("a")
        assert player.screen == "sheet"
        assert rows(player)["Total"] == [sum(boxes) for columns in games for boxes in columns]
        if winners and game_bonus:
            boxes = [len(boxes) for boxes in games[0]]
            bonus = game_bonus * (2 if boxes[winners[0]] == sum(boxes) else 1)
            final = [
                sum(games[0][s]) + box_bonus * boxes[s] + bonus * (s == winners[0]) for s in range(sides)
            ]
            assert rows(player)["Final"] == final
        player.press("a")
    champion = max(range(sides), key=list(winners.values()).count)
    assert player.screen == "finale"
    assert f"{game.setup.side_names()[champion]} won!" in player.text()


@pytest.mark.parametrize(
    ("board", "deal"),
    [("pybadge", 1), ("pygamer", 2), ("picosystem", 3), ("pico-lcd", 4), ("wio-terminal", 5), ("picopad", 6)],
)
def test_one_press_deals_and_whole_games_are_played_on_every_board(board, deal):
    with Player(board, deal) as player:
        player.press("a")
        assert (player.screen, len(player.hand())) == ("play", 10)
        play_and_check(player, "Standard", 2)
        player.press("a")
        assert (player.screen, len(player.hand()), len(player.game.match.sheet)) == ("play", 10, 0)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", RULES)
def test_every_rule_set_at_every_table_size(rules, players):
    with Player("pico-lcd" if players == 3 else "pybadge", 10 * players + len(rules)) as player:
        change_setting(player, "Animation", "None")
        set_up(player, ("Rules", rules), ("Players", players), *[TWO_PEOPLE] * (players > 2))
        if (rules, players) == ("Hollywood", 3):
            assert "for two or four" in player.text()
            assert player.profile.game is None
        else:
            play_and_check(player, rules, players)


def test_a_robot_against_robot_hand_is_played_for_real_and_can_be_skipped():
    endings = []
    for skip in (False, True):
        with Player("pybadge", 9) as player:
            player.choose("Set up")
            player.set("Player 1", "Bolt, Club")
            player.go_to("Start")
            player.tap("a")
            assert "Skip to the result" in player.text()
            began = now(player)
            if skip:
                player.tap("a")
            while player.screen != "result":
                player.step()
            endings.append((player.game.last_moves, now(player) - began))
    assert endings[0][0] == endings[1][0] != b""
    assert endings[1][1] < endings[0][1] / 3
