"""A club player's table: what takes how many presses, and what the table and the menus make plain."""

import random
import re
from itertools import combinations

import pytest

from gin.engine.cards import card_named, cards_in, held_of
from gin.engine.layout import lay_out
from gin.engine.moves import DISCARD, DRAW, PASS, STOCK, TAKE
from tests.support import plain
from tests.support.playing import (
    SIZES,
    change_setting,
    deal_from,
    flat,
    frames,
    lines,
    make,
    play_until,
    rows,
    set_up,
    stacked,
    switched_on_again,
    throw_what_is_drawn,
    write_hand,
)
from tools.autoplay.player import Player

# isort: split
from gin.ui.draw.cards import Pack
from gin.ui.table.sorting import in_order
from gin.words import spelled
from sim import reading

TWO_PEOPLE = ("Player 2", "P2")
THREE_MELDS = "2S 3S 4S 4C 4D 4H 7H 8H 9H KD"
THIRTY = "JC JD JS QC QD QS 9C 9D 6C 6D"


def drawing(view):
    return view.phase == DRAW and view.turns > 0


def discarding(view):
    return view.phase == DISCARD


def area(player, left, top, right, bottom):
    """The pixels of a box, as colours."""
    pixels, width = player.device.pixels(), player.device.size[0]
    places = (3 * (y * width + x) for y in range(top, bottom) for x in range(left, right))
    return [pixels[at : at + 3] for at in places]


@pytest.mark.parametrize("board", SIZES)
def test_an_order_made_by_hand_survives_a_draw_a_throw_and_a_restart(board):
    with Player(board, 7) as player:
        player.press("a")
        play_until(player, drawing)
        order = player.hand()
        player.press("b")
        player.choose("Arrange")
        player.press("a right right a left left left a left a b")
        order = order[1:3] + order[:1] + order[3:8] + [order[9], order[8]]
        assert (player.screen, player.hand()) == ("play", order)
        player.make(STOCK)
        order.append(player.view.drawn)
        assert player.hand() == order
        player.make(order.pop(4))
        player.press("b")
        with switched_on_again(player) as again:
            assert again.hand() == order
            again.make(TAKE)
            assert again.hand() == order + [again.view.taken]
            again.press("down a")
            assert again.hand() == in_order(again.view.held)[0] != order + [again.view.taken]


def test_each_person_has_an_order_of_their_own_until_the_next_deal():
    with Player("pico-lcd", 7) as player:
        set_up(player, TWO_PEOPLE)
        player.press("up b")
        player.choose("Arrange")
        player.press("a left a b")
        order = player.hand()
        make(player, "pass")
        player.press("up")
        assert player.hand() == in_order(player.view.held)[0]
        make(player, "pass")
        player.press("up")
        assert player.hand() == order != in_order(player.view.held)[0]
        player.play_hand()
        player.press("a a")
        for _ in range(2):
            player.press("up")
            assert player.hand() == in_order(player.view.held)[0]
            player.make(PASS)


def test_the_sort_by_melds_does_not_part_the_ten_and_queen_with_two_jacks(monkeypatch):
    deal_from(monkeypatch, stacked("TC QC JD JH 2S 3S 4S 7D 5H AC", "KC KD KS 9C 9D 9S 6C 6D 6S 8C", "KH"))
    with Player() as player:
        set_up(player, TWO_PEOPLE)
        player.press("up")
        hand = " ".join(player.read()["hand"])
        assert re.search("TC QC|QC TC", hand) and re.search("JD JH|JH JD", hand) and "2S 3S 4S" in hand


def test_cards_that_touch_only_each_other_always_lie_together():
    def touch(card, other):
        return card % 13 == other % 13 or (card // 13 == other // 13 and abs(card - other) <= 2)

    rng, found = random.Random(1), 0
    for _ in range(400):
        held = held_of(rng.sample(range(52), 11))
        order, loose = in_order(held)[0], lay_out(held)[1]
        assert sorted(order) == cards_in(held)
        near = [pair for pair in combinations(loose, 2) if touch(*pair)]
        for pair in near:
            if sum(bool(set(pair) & set(other)) for other in near) == 1:
                assert abs(order.index(pair[0]) - order.index(pair[1])) == 1
                found += 1
    assert found > 200


def throws_until(player, size):
    """Plays on, and notes who throws each card: ▼ for the person and ▲ for the robot."""
    thrown = {}
    while not (drawing(player.view) and len(player.view.pile) >= size):
        view = player.view
        move = view.drawn if discarding(view) else STOCK if view.phase == DRAW else PASS
        player.make(move)
        assert player.screen == "play"
        if move < PASS:
            thrown[move] = "▼"
        if drawing(view):
            thrown[view.pile[-1]] = "▲"
    return thrown


def against_a_robot_that_must_go_gin(player):
    set_up(player, ("Rules", "Straight"), ("Player 2", "Pip, Beginner"))


@pytest.mark.parametrize("size", [5, 22])
@pytest.mark.parametrize("board", SIZES)
def test_the_pile_shows_who_threw_each_card(board, size):
    with Player(board, 2) as player:
        against_a_robot_that_must_go_gin(player)
        thrown = throws_until(player, size)
        player.press("up")
        assert "▲ theirs, ▼ yours" in player.text()
        cards, shown = player.cards(), {}
        for y, x, line in reading.lines(player.app.stage):
            if line in ("▲", "▼"):
                shown[max(card for card in cards if card[0] < y and card[1] <= x)[2]] = line
        assert shown == {card: thrown[card] for card in player.view.pile if card in thrown}
        assert set(shown.values()) == {"▲", "▼"}


@pytest.mark.parametrize(("board", "recent"), [("pybadge", 1), ("picopad", 6), ("wio-terminal", 6)])
def test_a_wide_screen_shows_recent_discards_all_the_time(board, recent):
    with Player(board, 2) as player:
        against_a_robot_that_must_go_gin(player)
        thrown = throws_until(player, 8)
        for _ in range(2):
            pile = list(player.view.pile)
            shown = {card: y for y, _, card in player.cards() if card in pile}
            assert set(shown) == set(pile[-recent:])
            far, near = ([shown[card] for card in pile[-recent:-1] if thrown[card] == who] for who in "▲▼")
            assert recent == 1 or max(far) < min(near)
            player.move()


@pytest.mark.parametrize("keys", ["b right b", "menu right b", "up right b"])
def test_a_glance_at_card_memory_and_back_is_three_presses(keys):
    with Player(deal=7) as player:
        player.press("a")
        play_until(player, drawing)
        player.press("right")
        table = player.read()
        player.press(keys[:-2])
        assert player.screen == "memory"
        player.press("b")
        assert (player.screen, player.hand(), player.cursor) == (
            "play",
            plain.cards(" ".join(table["hand"])),
            table["cursor"],
        )


def test_a_setting_throws_with_one_press():
    with Player(deal=7) as player:
        change_setting(player, "Throw with", "One press")
        player.press("a")
        play_until(player, discarding)
        card, made = card_named(player.cursor), len(player.view.moves)
        player.press("a")
        assert player.view.moves[made] == card


@pytest.mark.parametrize(
    ("upcard", "key", "question"),
    [
        ("AD", "up", "knock with 1?"),
        ("AS", "up", "go gin?"),
        ("AS", "a", "go gin?"),
        ("JH", "up", "with 10?"),
    ],
)
def test_a_knock_is_confirmed_even_then(upcard, key, question, monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, upcard))
    with Player() as player:
        change_setting(player, "Throw with", "One press")
        set_up(player, TWO_PEOPLE)
        make(player, "take")
        player.press(key)
        assert question in player.text() and bytes(player.view.moves) == bytes([TAKE])
        player.press("a")
        assert player.screen == "result"


def test_one_press_throwing_is_not_set_off_by_a_doubled_draw():
    with Player(deal=7) as player:
        change_setting(player, "Throw with", "One press")
        change_setting(player, "Animation", "None")
        player.press("a")
        play_until(player, drawing)
        player.device.advance(300)
        for _ in range(2):
            player.tap("a")
            player.settle()
        assert player.view.moves[-1] == STOCK


def presses_a_turn(throw_with):
    presses = turns = 0
    with Player(deal=1) as player:
        change_setting(player, "Throw with", throw_with)
        change_setting(player, "Animation", "None")
        while turns < 100:
            play_until(player, drawing)
            before = player.presses
            player.move(2)
            player.move(2)
            presses, turns = presses + player.presses - before, turns + 1
    return presses / turns


def test_an_average_turn_takes_fewer_presses_than_five_and_a_half():
    usual, quick = presses_a_turn("Two presses"), presses_a_turn("One press")
    assert usual < 5.5 and quick < usual - 0.8


@pytest.mark.parametrize(
    ("keys", "name"),
    [("", "Cog"), ("left", "Pip"), ("right", "Bolt"), ("right right", "Onyx"), ("left left left", "Onyx")],
)
def test_the_opponent_is_chosen_on_the_first_screen_and_one_press_deals(keys, name):
    with Player(deal=7) as player:
        player.press(keys)
        assert f"◀ {name} ▶" in lines(player)
        player.press("a")
        assert (player.screen, len(player.hand()), f"{name} 0" in player.title) == ("play", 10, True)
        player.press("b")
        assert player.screen == "pause"
        player.press("b")
        assert player.screen == "play"
        player.press("b")
        player.choose("Resign", "Resign")
        with switched_on_again(player) as again:
            assert f"◀ {name} ▶" in lines(again)


@pytest.mark.parametrize("board", SIZES)
def test_hollywoods_three_games_show_side_by_side(board):
    with Player(board) as player:
        player.choose("More", "Score pad")
        player.set("Rules", "Hollywood")
        player.choose("Start")
        for went_out, points in (("P1", 10), ("P2", 7), ("P1", 20), ("P1", 75)):
            write_hand(player, Went=went_out, Knocker=1, Defender=points + 1)
        assert rows(player) == {"Total": [105, 7, 95, 0, 75, 0]}
        assert "★ G1 G2 G3 1 10 2 7 3 20 20 4 75 75 75 Total" in flat(player)


def test_a_score_pad_hand_of_7_against_23_is_nine_presses():
    with Player() as player:
        player.choose("More", "Score pad", "Start")
        player.press("a a right right a right right right a")
        assert "1 Knock\t16" in lines(player)


def test_a_deal_number_is_about_thirty_presses():
    rng, presses = random.Random(1), 0
    with Player() as player:
        player.choose("More")
        for _ in range(20):
            number = rng.randrange(10**9)
            player.choose("Play a deal")
            before = player.presses
            player.dial(f"{number:09}")
            presses += player.presses - before
            assert player.title == f"Deal {number}"
            player.press("b")
    assert presses / 20 < 33


def test_the_cursor_never_starts_on_a_card_that_has_melded_or_must_be_kept():
    moved = stayed = 0
    with Player(deal=1) as player:
        change_setting(player, "Animation", "None")
        for _ in range(80):
            play_until(player, discarding)
            view, card = player.view, card_named(player.cursor)
            loose = [other for other in lay_out(view.held)[1] if other != view.taken]
            assert card != view.taken
            assert card == view.drawn or view.drawn not in loose
            # Breaking a meld is offered only where that leaves the least deadwood.
            left = {other: plain.lowest(set(player.hand()) - {other}) for other in player.hand()}
            assert card in loose or left[card] <= min(left[other] for other in left if other != view.taken)
            moved, stayed = moved + (card != view.drawn), stayed + (card == view.drawn)
            player.move(2)
    assert moved > 10 and stayed > 10


@pytest.mark.parametrize("board", SIZES)
def test_a_lay_off_flies_to_its_meld_and_leaves_no_hole(board, monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, "TH JH AS QC QD QS 9C 9D 6C 6D", "AD"))
    ten = card_named("TH")
    with Player(board) as player:
        set_up(player, TWO_PEOPLE)
        make(player, "take")
        player.press("up")
        heights = {y for _ in frames(player, "a") for y, _, card in player.cards() if card == ten}
        assert len(heights) > 4
        cards = player.cards()
        upper, lower = ([shown for shown in cards if shown[0] == y] for y in sorted({y for y, _, _ in cards}))
        knocker = " ".join(spelled(card) for _, _, card in upper)
        assert "7♥ 8♥ 9♥ 10♥ J♥" in knocker and "A♠ 2♠ 3♠ 4♠" in knocker and len(lower) == 7
        steps = [right[1] - left[1] for left, right in zip(lower, lower[1:])]
        assert max(steps) < 1.5 * min(steps)
        assert "laid off" in player.text() and "30 - 1 = 29" in player.text()


@pytest.mark.parametrize(("upcard", "said", "unsaid"), [("AS", "Gin", "knock"), ("AD", "Knock", "gin")])
def test_going_gin_announces_gin_and_a_knock_a_knock(upcard, said, unsaid, monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, upcard))
    with Player() as player:
        set_up(player, TWO_PEOPLE)
        make(player, "take")
        player.press("up")
        seen = {line for _ in frames(player, "a") for line in lines(player) if not line.startswith("Throw")}
    assert said + "!" in seen
    assert not [line for line in seen if unsaid in line.lower() and not line.startswith("Knock at")]


@pytest.mark.parametrize("board", SIZES)
def test_each_suit_has_its_own_colour_in_text(board, monkeypatch):
    inks = []
    for suit in "CDHS":
        deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, "5" + suit))
        with Player(board, paint=True) as player:
            set_up(player, TWO_PEOPLE)
            player.press("up")
            (words,) = [
                words for words in reading.words(player.app.stage) if words.text.startswith("Take the")
            ]
            inks.append(frozenset(area(player, words.left, words.top, words.right, words.bottom)))
    assert len(set(inks)) == 4


@pytest.mark.parametrize("board", SIZES[:2])
def test_the_mark_on_a_drawn_court_card_is_as_plain_as_on_any_other(board, monkeypatch):
    def last_card(held, drawn):
        deal_from(monkeypatch, stacked("2S 3S 4S 2C 2D 2H 3H 4H 5H " + held, THIRTY, "8C", drawn))
        with Player(board, paint=True) as player:
            set_up(player, TWO_PEOPLE)
            make(player, "pass pass stock")
            (y, x, _), pack = player.cards()[-1], Pack(player.app.stage)
            return area(player, x, y, x + pack.width, y + pack.height)

    marks = []
    for card in ("KH", "TS"):
        marked, bare = last_card("7D", card), last_card(card, "7D")
        marks.append(sum(one != other for one, other in zip(marked, bare)))
    assert marks[0] >= 0.8 * marks[1] > 30


def test_four_players_are_four_different_characters_and_the_sheet_explains_its_brackets():
    with Player(deal=7) as player:
        set_up(player, ("Players", 4))
        throw_what_is_drawn(player, lambda view: False)
        player.press("a")
        names = re.split("[+\t]", "\t".join(line for line in lines(player) if "+" in line))
        assert len(set(names)) == 4 and set(names) <= {"You", "Pip", "Cog", "Bolt", "Onyx"}
        assert re.search(r"\(\d+\)", player.text()) and "( ) one hand" in player.text()


@pytest.mark.parametrize("board", SIZES)
def test_the_set_up_shows_all_four_players_or_says_that_there_are_more(board):
    with Player(board) as player:
        player.choose("Set up")
        player.set("Players", 4)
        hidden = 4 - sum(line.startswith("Player ") for line in lines(player))
        assert not hidden or f"▼ {hidden} more" in lines(player)
        player.go_to("Player 4")


def test_statistics_open_on_the_robot_that_was_played():
    with Player(deal=7) as player:
        player.press("right right a")
        player.play_hand()
        player.press("b")
        player.choose("Resign", "Resign")
        for keys in ("", "left left"):
            player.press(keys)
            player.choose("More", "Statistics")
            assert "Onyx" in player.title and "Games won\t0 of 1" in lines(player)
            player.back_to("title")


def test_the_score_pad_does_what_its_legend_says_and_shows_no_result_before_it_has_the_counts():
    with Player() as player:
        player.choose("More", "Score pad", "Start")
        player.press("a")
        for answer in ("Went out\tP1", "Knocker's count\t5"):
            assert "Ⓐ Next" in player.legend and not re.search(r"\d+ to P", flat(player))
            assert player.cursor.replace("◀ ", "").replace(" ▶", "") == answer
            player.press("a")
            assert answer in lines(player)
        assert "Ⓐ Write it" in player.legend and "Knock: 15 to P1." in lines(player)
        player.press("a")
        assert rows(player) == {"Total": [15, 0]}
