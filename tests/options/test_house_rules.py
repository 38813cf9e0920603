"""The house rules: choosing them, and an example of each at the table, on the sheet and on the score pad."""

import pytest

from gin.engine.moves import PASS, TAKE
from gin.engine.rules import Rules
from tests.support.playing import (
    SIZES,
    THIRTY,
    THREE_MELDS,
    change_setting,
    deal_from,
    flat,
    lines,
    make,
    rows,
    stacked,
    switched_on_again,
    throw_what_is_drawn,
    write_hand,
)
from tools.autoplay.player import Player

READY = "2C 2D 2H 4C 4D 4S 7S 8S 9S AS"
SCATTERED = "3H 5H 7H 9H JH KC QD TC 8D 6C"  # 78 of deadwood.
GIN_WITH_THE_ACE = "2S 3S 4C 4D 4H 7H 8H 9H TH KD"
SIXTY_ONE = "JC JD JS KC KH QD QS 9C 6C 6D"
SHUTOUTS = [("Bonus ×2", 370), ("Hands ×2", 390), ("Total ×2", 540), ("Nothing", 270)]


HOUSE = [
    ("Target", "One hand", "target", 0),
    ("Knock limit", "By upcard", "knock_limit", -1),
    ("Knock limit", "Gin only", "knock_limit", 0),
    ("Gin bonus", 30, "gin_bonus", 30),
    ("Undercut bonus", 35, "undercut_bonus", 35),
    ("Big gin", 31, "big_gin", 31),
    ("Game bonus", 50, "game_bonus", 50),
    ("Box bonus", 10, "box_bonus", 10),
    ("Next dealer", "In turn", "next_dealer", 2),
    ("See the pile", "No", "open_pile", 0),
    ("Fiftieth card", "Yes", "fiftieth_card", 1),
    ("Spade doubles", "Yes", "spade_doubles", 1),
    ("Ace upcard", "Knock at 1", "ace_limit", 1),
    ("Extra boxes", "Yes", "extra_boxes", 1),
    ("Shutout", "Total ×2", "shutout", 2),
]


@pytest.mark.parametrize(("row", "shown", "rule", "value"), HOUSE)
def test_each_house_rule_changes_alone_and_is_remembered(row, shown, rule, value):
    with Player() as player:
        usual = vars(Rules())
        player.choose("Set up", "House rules")
        if row == "Target":
            player.press("left " * 5)
        player.set(row, shown)
        player.press("b b")
        with switched_on_again(player) as again:
            assert "Standard+ rules" in again.text()
            again.press("a")
            assert vars(again.view.rules) == usual | {rule: value}


def test_any_target_can_be_entered_and_one_out_of_range_is_named(player):
    player.choose("Set up", "House rules", "Target")
    player.dial("1001")
    assert "1001 is out of range" in player.text()
    player.dial("0137")
    player.press("b")
    player.choose("Start")
    assert "to 137" in player.text()


def agree(player, rules, house):
    """On a set-up screen."""
    player.set("Rules", rules)
    player.choose("House rules")
    for name, value in house.items():
        player.set(name, value)
    player.press("b")
    player.choose("Start")


def begun(rules, house, board="pybadge", opponent="P2", deal=7):
    """A game under these rules, as it is after a restart."""
    with Player(board, deal) as player:
        player.choose("Set up")
        player.set("Player 2", opponent)
        agree(player, rules, house)
        player.press("b")
        return switched_on_again(player)


def sheet_after_a_restart(player):
    with switched_on_again(player) as again:
        if again.screen == "result":
            again.press("a")
        return rows(again)


def winners(sums):
    """Of a sheet on which only one side has scored."""
    return {name: max(cells) for name, cells in sums.items()}


@pytest.mark.parametrize("board", SIZES)
def test_the_fiftieth_card_is_taken_for_gin_and_for_nothing_less(board, monkeypatch):
    deal_from(monkeypatch, stacked(SCATTERED, READY, "KH", fiftieth="6S"))
    with begun("Standard", {"Fiftieth": "Yes"}, board) as player:
        throw_what_is_drawn(player, lambda view: view.last_chance)
        player.press("b")
        with switched_on_again(player) as again:
            again.press("up")
            assert "Last card! Go out with 6♠?" in lines(again) and again.legend.startswith("Ⓐ Pass")
            again.make(TAKE)
            again.point_at(1)  # 2♣
            again.press("a")
            assert again.legend.startswith("Ⓐ Knock") and "Throw" not in again.legend
            again.press("b")
            make(again, "!AS")
            assert again.title.startswith("Gin!") and again.title.endswith("won 103")
            assert winners(sheet_after_a_restart(again)) == {"Total": 103}


def test_a_fiftieth_card_that_does_not_go_out_is_refused_and_passing_draws_the_hand(monkeypatch):
    deal_from(monkeypatch, stacked(SCATTERED, READY, "KH", fiftieth="KD"))
    with begun("Straight", {"Fiftieth": "Yes"}) as player:
        throw_what_is_drawn(player, lambda view: view.last_chance)
        player.press("up right a")
        assert "K♦ does not let you go out" in lines(player)
        player.make(PASS)
        assert (player.title, len(player.cards())) == ("A drawn hand", 20)
        player.press("up left")
        assert "passed K♦" in flat(player)
        assert sheet_after_a_restart(player) == {"Total": [0, 0]}


def test_without_the_rule_the_fiftieth_card_draws_the_hand(monkeypatch):
    deal_from(monkeypatch, stacked(SCATTERED, READY, "KH", fiftieth="6S"))
    with begun("Standard", {}) as player:
        throw_what_is_drawn(player, lambda view: view.last_chance)
        assert player.title == "A drawn hand"


def test_either_side_of_a_game_with_a_robot_is_offered_the_fiftieth_card():
    offered = set()
    for deal in range(60):
        with begun("Straight", {"Fiftieth": "Yes"}, opponent="Pip, Beginner", deal=deal) as player:
            change_setting(player, "Animation", "None")
            throw_what_is_drawn(player, lambda view: view.last_chance)
            if player.screen == "play":
                player.press("hint a")
                offered.add("person")
                assert player.screen == "result"
            elif player.game.last_moves[-1] == PASS:
                offered.add("robot")
                assert player.title == "A drawn hand"
        if len(offered) == 2:
            return
    raise AssertionError(f"only {offered}")


def pad_begun(rules, house):
    with Player() as player:
        player.choose("More", "Score pad")
        agree(player, rules, house)
        return switched_on_again(player)


@pytest.mark.parametrize(
    ("rules", "doubles", "points"), [("Standard", "Yes", 110), ("Standard", "No", 55), ("Oklahoma", "No", 55)]
)
def test_a_spade_doubles_gin_against_thirty(rules, doubles, points, monkeypatch):
    deal_from(monkeypatch, stacked(GIN_WITH_THE_ACE, THIRTY, "AS"))
    with begun(rules, {"Spade": doubles}) as player:
        player.press("up")
        assert ("×2" in player.text()) == (doubles == "Yes")
        make(player, "take !KD")
        assert ("(30 + 25) × 2 = 110" if doubles == "Yes" else ": 30 + 25 = 55") in player.text()
        assert winners(sheet_after_a_restart(player)) == {"Total": points}
    with pad_begun(rules, {"Spade": doubles}) as player:
        write_hand(player, Knocker="Gin", Defender=30, **({"Spade": "Yes"} if doubles == "Yes" else {}))
        assert sheet_after_a_restart(player) == {"Total": [points, 0]}


def test_an_ace_upcard_means_gin_only(monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, "AD"))
    with begun("Oklahoma", {}) as player:
        make(player, "take")
        assert "Gin only" in lines(player) and "Knock" not in player.legend
    with pad_begun("Oklahoma", {}) as player:
        player.press("a a")
        player.set("Upcard", "A")
        player.press("a a right")
        assert player.cursor == "Knocker's count\t◀ Gin ▶"


def test_an_ace_upcard_can_allow_a_knock_with_one(monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, "AD"))
    with begun("Oklahoma", {"Ace": "Knock at 1"}) as player:
        make(player, "take")
        assert "Knock at 1" in lines(player)
        make(player, "!KD")
        assert "30 - 1 = 29" in player.text()
        assert winners(sheet_after_a_restart(player)) == {"Total": 29}
    with pad_begun("Oklahoma", {"Ace": "Knock at 1"}) as player:
        write_hand(player, Upcard="A", Knocker=1, Defender=30)
        assert sheet_after_a_restart(player) == {"Total": [29, 0]}


@pytest.mark.parametrize(("extra", "boxes"), [("Yes", 5), ("No", 1)])
def test_a_doubled_gin_earns_four_more_boxes(extra, boxes, monkeypatch):
    house = {"Spade": "Yes", "Extra": extra}
    expected = {"Total": 110, "Shutout": 200, "Boxes": 25 * boxes, "Final": 310 + 25 * boxes}
    deal_from(monkeypatch, stacked(GIN_WITH_THE_ACE, THIRTY, "AS"))
    with begun("Tournament", house) as player:
        make(player, "take !KD")
        player.press("a")
        assert winners(rows(player)) == winners(sheet_after_a_restart(player)) == expected
        assert "1 Gin\t110" in lines(player)
    with pad_begun("Tournament", house) as player:
        write_hand(player, Spade="Yes", Knocker="Gin", Defender=30)
        assert winners(rows(player)) == winners(sheet_after_a_restart(player)) == expected


def test_an_undercut_earns_one_more_box_on_the_pad():
    with pad_begun("Tournament", {"Extra": "Yes"}) as player:
        write_hand(player, Knocker=9, Defender=2)
        write_hand(player, Knocker="Gin", Defender=75)
        assert sheet_after_a_restart(player)["Boxes"] == [3 * 25, 2 * 25]


@pytest.mark.parametrize(("shutout", "final"), SHUTOUTS)
def test_a_shutout_by_two_knocks_of_sixty(shutout, final, monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, SIXTY_ONE, "AD"), stacked(SIXTY_ONE, THREE_MELDS, "AD"))
    with begun("Tournament", {"Shutout": shutout}) as player:
        make(player, "take !KD")
        with switched_on_again(player) as again:
            again.go_on()
            make(again, "pass take !KD")
            again.press("a")
            sums = winners(rows(again))
            assert (sums["Total"], sums["Final"], sum(sums.values())) == (120, final, 2 * final)
            assert ("Shutout" in sums) == (shutout != "Nothing")
            assert winners(sheet_after_a_restart(again)) == sums
            again.press("a")
            assert any(line.endswith(f"\t{final}") for line in lines(again))
    with pad_begun("Tournament", {"Shutout": shutout}) as player:
        for _ in range(2):
            write_hand(player, Knocker=1, Defender=61)
        assert winners(sheet_after_a_restart(player)) == sums


@pytest.mark.parametrize("board", SIZES)
def test_the_rules_in_force_name_each_house_rule_that_was_changed(board):
    house = {
        "Fiftieth card": "Yes",
        "Spade doubles": "Yes",
        "Ace upcard": "Knock at 1",
        "Extra boxes": "Yes",
        "Shutout": "Total ×2",
    }
    with begun("Tournament", house, board) as player:
        player.press("b")
        player.choose("Rules")
        read = []
        while player.screen == "rules":
            read += lines(player)
            player.press("a")
        assert {f"{name}\t{value}" for name, value in house.items()} <= set(read)
        assert "game bonus doubles" not in " ".join(read)
