"""Setting up, trust, statistics, the score pad and settings, all by the buttons."""

import pytest

from gin.career.statistics import Record
from gin.engine.cards import cards_in
from gin.engine.rules import Rules
from gin.engine.shuffle import deck
from gin.robot.levels import EXPERT
from gin.save.games import parts_of
from tests.support.plain import lowest
from tests.support.playing import rows, switched_on_again, write_hand
from tools.autoplay.player import Player


@pytest.fixture(params=["pybadge", "pico-lcd"])
def player(request):
    with Player(request.param, 7) as player:
        yield player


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


def test_two_people_cannot_share_initials(player):
    player.choose("Set up")
    player.set("Player 2", "P2")
    player.press("a right down a")
    assert "Another player is P1" in player.text()


def test_a_new_game_asks_first_and_resigning_is_a_loss(player):
    player.press("a")
    player.move()
    saved = parts_of(player.game)
    player.press("b")
    player.choose("Main menu", "Set up", "Start")
    player.press("a")
    assert (player.screen, parts_of(player.game)) == ("setup", saved)
    player.choose("Start", "Resign")
    assert parts_of(player.game) != saved
    player.press("b")
    player.choose("Resign", "Resign", "More", "Statistics")
    assert "Games won\t0 of 2" in player.text()


def test_after_a_hand_its_deal_is_laid_open_and_can_be_played_from_the_other_seat(player):
    player.press("a")
    seat = player.view.seat
    player.play_hand(3)
    before = parts_of(player.game), bytes(player.profile.records), bytes(player.device.nvm)
    player.press("down")
    cards, shown = deck(7), [card for _, _, card in player.cards()]
    assert "Deal 7" in player.text()
    assert (set(shown[:10]), set(shown[10:20]), shown[20:]) == (
        set(cards[:10]),
        set(cards[10:20]),
        list(cards[20:]),
    )
    player.press("a")
    assert player.view.seat == 1 - seat
    assert set(player.hand()) == set(cards[10 - 10 * seat :][:10])
    player.play_hand()
    player.press("down a b")  # A replay of the replay, left from its pause menu.
    player.choose("Leave")
    assert (player.screen, player.app.director.replay) == ("deal", None)
    assert (parts_of(player.game), bytes(player.profile.records), bytes(player.device.nvm)) == before


def test_a_friends_deal_number_gives_the_same_cards_and_leaves_the_game_alone(player):
    player.press("a b")
    saved = parts_of(player.game)
    player.choose("Main menu", "More", "Play a deal")
    player.dial("300000021")
    player.choose("I go first")
    assert cards_in(player.view.held) == sorted(deck(300_000_021)[:10])
    player.play_hand()
    player.press("a")
    assert (player.screen, parts_of(player.game), any(player.profile.records)) == (
        "more",
        saved,
        False,
    )


def test_statistics_follow_a_game_and_clearing_them_asks_first(player):
    player.press("a")
    won, dealt = [], [0, 0]
    while player.screen != "finale":
        cards, seat = player.game.match.hand.deck, player.game.match.seats.index(0)
        dealt = [dealt[other] + lowest(cards[10 * (seat ^ other) :][:10]) for other in (0, 1)]
        player.play_hand(3)
        won.append(player.title if "You won" in player.text() else "")
        player.go_on()
    games = int("You won!" in player.text())
    player.press("b")
    player.choose("More", "Statistics")
    wins = [title for title in won if title]
    for line in (
        f"Games won\t{games} of 1",
        f"Hands won\t{len(wins)} of {len(won)}",
        f"Gins\t{sum(title.startswith('Gin') for title in wins)}",
        f"Undercuts\t{sum(title.startswith('Undercut') for title in wins)}",
        f"Best hand\t{max(int(title.split()[-1]) for title in wins)}",
        f"Wins in a row\t{games}, best {games}",
        f"You {dealt[0] / len(won) + 1e-9:.1f}\tCog {dealt[1] / len(won) + 1e-9:.1f}",
    ):
        assert line in player.text().split("\n")
    assert Record(player.profile.records, EXPERT).hands == 0
    player.press("down a a")
    assert any(player.profile.records)
    player.choose("Statistics", "Clear")
    player.press("b")
    assert "Hands won\t0 of 0" in player.text()


def test_the_score_pad_keeps_totals_and_bonuses_with_undo_and_outlasts_the_power(player):
    player.press("a b")
    saved = parts_of(player.game)
    player.choose("Main menu", "More", "Score pad")
    player.set("Rules", "Classic")
    player.choose("Start")
    write_hand(player, Knocker=4, Defender=30)
    write_hand(player, Knocker=9, Defender=2)
    write_hand(player, Went="Nobody")
    write_hand(player, Went="P2", Knocker="Gin", Defender=3)
    assert rows(player) == {"Total": [26, 7 + 10 + 3 + 20]}
    player.press("b")
    player.choose("Undo hand 4", "Rub it out")
    write_hand(player, Knocker="Gin", Defender=54)
    expected = {"Total": [100, 17], "Game": [100], "Boxes": [40, 20], "Final": [240, 37]}
    assert rows(player) == expected
    with switched_on_again(player) as again:
        assert parts_of(again.game) == saved
        assert rows(again) == expected


def test_the_score_pad_follows_oklahoma_and_a_table_of_three(player):
    player.choose("More", "Score pad")
    player.set("Rules", "Oklahoma")
    player.set("Players", 3)
    player.choose("Start")
    player.press("a")
    for question, answer in (("Went out", "P2"), ("Against", "P3"), ("Upcard", 4), ("Spade", "Yes")):
        player.set(question, answer)
        player.press("a")
    offered = set()
    for key in ["left"] * 6 + ["right"] * 6:
        offered.add(player.cursor.split()[-2])
        player.press(key)
    assert offered == {"Gin", "1", "2", "3", "4"}, "a count over the knock limit cannot be entered"
    player.back_to("pad")
    write_hand(player, Went="P2", Against="P3", Upcard=5, Spade="Yes", Knocker=5, Defender=1)
    assert rows(player) == {"Total": [0, 0, 2 * (4 + 25)]}
    player.press("b")
    player.choose("New sheet", "Keep it")
    assert player.profile.pad_lines


def test_a_long_sheet_turns_its_pages(player):
    player.choose("More", "Score pad", "Start")
    for _ in range(12):
        write_hand(player, Knocker=1, Defender=2)
    assert "\n12 Knock" in player.text() and "\n1 Knock" not in player.text()
    player.press("up")
    assert "\n1 Knock" in player.text() and "\n12 Knock" not in player.text()


def test_settings_take_effect_and_last():
    with Player("pybadge", 7, paint=True) as player:
        player.press("a")
        pictures = {player.device.pixels()}
        for name, value in (("Suit colours", "Two"), ("Table", "High contrast"), ("Large card", "On")):
            player.press("b")
            player.choose("Settings")
            player.set(name, value)
            player.press("b b")
            pictures.add(player.device.pixels())
        assert len(pictures) == 4
        assert player.device.notes
        player.press("b")
        player.choose("Settings")
        player.set("Sound", "Muted")
        player.set("Brightness", "40%")
        player.press("b")
        with switched_on_again(player) as again:
            again.move()
            assert (again.device.brightness, again.device.notes) == (40, [])
            assert vars(again.profile.settings) == vars(player.profile.settings)


def test_a_wrong_deal_setting_is_named_and_the_game_goes_on(capsys):
    with Player("pybadge", "twelve") as player:
        assert "GIN_DEAL" in player.text()
        assert "GIN_DEAL" in capsys.readouterr().out
        player.press("a a")
        assert player.screen == "play"
