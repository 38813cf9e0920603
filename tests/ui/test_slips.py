"""Every press that discards something or uncovers a hand: doubled, refused, and cut short by a restart."""

import pytest

from gin.career.head_to_head import count_game_between
from gin.career.latest_games import latest_games
from gin.career.rating import ratings
from gin.engine.moves import DRAW, STOCK
from gin.play.game import TOUR
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from handheld import KEYS
from tests.support.playing import (
    TWO_PEOPLE,
    change_setting,
    may_knock,
    play_until,
    set_up,
    switched_on_again,
    write_hand,
)
from tools.autoplay.player import Player
from tools.autoplay.promises import belongings, contents

PACES = (60, 170, 250, 450, 750)  # Milliseconds from one press to the next.


@pytest.mark.parametrize("speed", ["None", "Normal"])
@pytest.mark.parametrize("key", ["b", "up", "down", "left", "right", "menu"])
def test_one_stray_or_doubled_press_never_knocks_or_discards(player, key, speed):
    player.press("a")
    play_until(player, may_knock)
    change_setting(player, "Animation", speed)
    moves = bytes(player.view.moves)
    player.device.advance(300)
    player.tap(key)
    player.tap(key)
    player.settle()
    assert bytes(player.view.moves) == moves


@pytest.mark.parametrize("speed", ["None", "Normal"])
@pytest.mark.parametrize("throw_with", ["Two presses", "One press"])
def test_a_doubled_press_draws_once(player, speed, throw_with):
    player.press("a")
    change_setting(player, "Throw with", throw_with)
    play_until(player, lambda view: view.phase == DRAW)
    change_setting(player, "Animation", speed)
    moves = bytes(player.view.moves)
    player.device.advance(300)
    for _ in range(4):
        player.tap("a")
    player.settle()
    assert bytes(player.view.moves) == moves + bytes([STOCK])


def run_of(player, key, count, pace):
    """The game gets on with its frames between the presses."""
    clock = player.device.circuit.clock
    player.device.advance(300)
    for _ in range(count):
        due = clock.now() + pace
        player.tap(key)
        while clock.now() < due and not player.loop.waiting:
            player.step()
        player.device.advance(max(due - clock.now(), 0))
    player.settle()


def two_people(player):
    set_up(player, TWO_PEOPLE)
    player.press("up")


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("speed", ["None", "Normal"])
def test_no_run_of_a_carries_on_into_the_other_persons_cards(pace, speed):
    with Player(deal=7) as player:
        change_setting(player, "Animation", speed)
        two_people(player)
        for turn in range(4):
            seat = player.view.seat
            run_of(player, "a", 14, pace)
            assert (player.screen, player.cards(), player.view.seat) == ("cover", [], 1 - seat), turn
            player.press("up")
            assert len(player.hand()) == 10


@pytest.mark.parametrize("key", [key for key in KEYS if key != "up"])
def test_only_up_lifts_the_cover_even_after_a_restart(key):
    with Player(deal=7) as player:
        two_people(player)
        with switched_on_again(player) as again:
            for _ in range(5):
                again.press(key)
                assert again.cards() == []


@pytest.mark.parametrize("pace", PACES)
def test_a_brisk_double_press_throws(pace):
    with Player(deal=7) as player:
        two_people(player)
        player.press("right a")
        run_of(player, "a", 2, pace)
        assert player.screen == "cover"


def test_a_doubled_press_counts_by_when_it_was_made_however_slow_the_screen():
    with Player(deal=7) as player:
        player.go_to("More")
        player.device.advance(300)
        player.device.press("a")
        player.device.press("a")
        player.step()
        player.device.advance(500)
        player.settle()
        assert player.screen == "more"


def in_a_game(player):
    player.press("a")
    player.move()
    player.press("b")


def to_resign(player):
    in_a_game(player)
    player.go_to("Resign")


def to_a_new_game(player):
    in_a_game(player)
    player.choose("Main menu", "Set up")


def with_house_rules(player):
    player.choose("Set up", "House rules")
    player.set("Gin bonus", 40)


def to_pip(player):
    with_house_rules(player)
    player.back_to("title")
    player.go_to("Play")
    in_a_game(player)
    player.choose("Main menu", "Learn", "★", "Deal")
    player.play_hand(3)
    player.press("a")


def to_another_match(player):
    player.choose("Tour")
    player.press("a a b")
    player.choose("Main menu", "Tour")
    player.press("down a")


def to_another_set(player):
    player.choose("More", "Duplicate", "New set")
    player.press("a b")
    player.choose("Main menu", "More", "Duplicate", "New set")


def to_another_rule_set(player):
    with_house_rules(player)
    player.press("b")
    player.go_to("Rules")


def to_reset(player):
    with_house_rules(player)
    player.go_to("Reset all")


def on_the_pad(row):
    def reach(player):
        player.choose("More", "Score pad", "Start")
        write_hand(player)
        player.press("b")
        player.go_to(row)

    return reach


def to_clear_the_tour(player):
    player.choose("Tour")
    player.press("a a b")
    player.choose("Main menu", "More", "Records", "Start afresh")
    player.go_to("Tour")


def to_forget(player):
    setup = Setup()
    setup.levels, setup.initials[:2] = [PERSON] * 4, ["AL", "BO"]
    count_game_between(player.profile, setup, 0, 1)
    player.profile.save()
    player.choose("More", "Records", "People", "AL")


def to_sort(player):
    in_a_game(player)
    player.choose("Arrange")
    player.press("a right a b")


# The way there, the press that asks, and the presses that agree.
DISCARDS = {
    "resign": (to_resign, "a", "down a"),
    "a new game": (to_a_new_game, "a", "down a"),
    "a game against Pip": (to_pip, "a", "down a"),
    "another match": (to_another_match, "a", "down a"),
    "another set": (to_another_set, "a", "down a"),
    "another rule set": (to_another_rule_set, "a", "down a"),
    "another rule set, by the pad": (to_another_rule_set, "right", "down a"),
    "reset the house rules": (to_reset, "a", "down a"),
    "undo on the pad": (on_the_pad("Undo"), "a", "down a"),
    "a new evening": (on_the_pad("New evening"), "a", "down a a"),
    "start afresh": (to_clear_the_tour, "a", "down a"),
    "forget a pair": (to_forget, "down", "down a"),
    "sort an arranged hand": (to_sort, "down", "a"),
}


def owned(player):
    return {name: held for name, held in contents(player.profile).items() if name != "place"}


@pytest.mark.parametrize("discard", DISCARDS)
def test_nothing_goes_without_a_yes(discard):
    reach, key, yes = DISCARDS[discard]
    for slip in ("b", "restart", *PACES, yes):
        with Player(deal=7) as player:
            change_setting(player, "Animation", "None")
            reach(player)
            before = owned(player)
            if slip in PACES:
                run_of(player, key, 2, slip)
            else:
                player.press(f"{key} {slip}".removesuffix("restart"))
            with switched_on_again(player) as again:
                assert (owned(again) == before) == (slip != yes), slip


def test_a_game_against_pip_leaves_the_saved_set_up_alone():
    with Player(deal=7) as player:
        to_pip(player)
        setup = player.profile.setup
        player.press("a down a")
        assert ("Pip 0" in player.title, player.profile.setup) == (True, setup)


def test_starting_the_tour_afresh_takes_its_match_along_unrated():
    with Player() as player:
        to_clear_the_tour(player)
        assert ("game", TOUR) in belongings(player.profile)
        player.press("a down a")
        assert not belongings(player.profile) and not latest_games(player.profile)
        assert ratings(player.profile) == [1000]


@pytest.mark.parametrize("pace", PACES)
def test_b_asks_before_it_ends_a_lesson(pace):
    with Player() as player:
        player.choose("Learn", "2")
        for _ in range(5):
            page = player.text()
            run_of(player, "b", 2, pace)
            assert player.text() == page and page.endswith("Ⓑ Leave")
            player.press("a")
