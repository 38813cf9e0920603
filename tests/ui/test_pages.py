"""The pages that one only reads: how they lie on every size of screen, and how a touch turns them."""

from itertools import pairwise

import pytest

from gin.engine.cards import card_named
from gin.engine.rules import GIN, KNOCKED, RULE_SETS, UNDERCUT, Rules
from gin.engine.sheet import Sheet
from gin.engine.shuffle import deck
from gin.play.setup import Setup
from gin.play.summary import feats_of, running_totals
from sim.nvm import Nvm
from tests.support.layout import PHONE, SIDEWAYS, SMALLEST, Onlooker, at_every_size
from tests.support.playing import (
    SAVES,
    THIRTY,
    THREE_MELDS,
    TWO_PEOPLE,
    deal_from,
    flat,
    lines,
    make,
    play_badly,
    set_up,
    stacked,
    throw_what_is_drawn,
)

# isort: split
from gin.ui.coaching.card_line import fitted
from gin.ui.draw.cards import Pack
from gin.ui.draw.colours import Look
from gin.ui.draw.course import Course
from sim import reading

by_mouse_and_finger = pytest.mark.parametrize("size", [SMALLEST, (240, 330, 30), SIDEWAYS], ids=str)
HANDS = [(0, GIN, 39), (1, KNOCKED, 16), (0, UNDERCUT, 30), (1, KNOCKED, 90)]


def with_hands(player, hands, *choices):
    """Starts a game whose sheet has these."""
    set_up(player, *choices)
    for hand in hands:
        player.game.match.sheet.write(*hand)


def swipe(player, across, down):
    x, y = player.app.stage.width // 2, player.app.stage.bottom // 2
    player.swipe((x, y), (x + across, y + down))


@at_every_size
@pytest.mark.parametrize(
    ("defender", "laid"),
    [("TH JH AS QC QD QS 9C 9D 6C 6D", "10♥ J♥ A♠"), ("TH JH 6H 5H AS 5S 9C 9D QC KC", "5♥ 6♥ 10♥ J♥ A♠ 5♠")],
)
def test_lay_offs_are_named_or_counted_as_cards(defender, laid, size, monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, defender, "AD"))
    with Onlooker(size) as player:
        set_up(player, TWO_PEOPLE)
        player.game.setup.initials = ["WWW"] * 4
        make(player, "take !KD")
        (caption,) = [line.split("\t")[0] for line in lines(player) if "aid off" in line]
        told = caption.partition("aid off ")[2]
        assert told == f"{len(laid.split())} cards" or sorted(told.split()) == sorted(laid.split())
        assert len(player.cards()) == 20
        player.check_layout()


def test_a_phone_shows_the_showdown_in_large_cards_with_every_meld_whole(monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, "TH JH AS QC QD QS 9C 9D 6C 6D", "AD"))
    with Onlooker(PHONE) as player:
        set_up(player, TWO_PEOPLE)
        make(player, "take !KD")
        fans = reading.fans(player.app.stage)
        assert [(len(fan.cards), fan.pack.height) for fan in fans] == [(8, 78), (5, 78), (4, 78), (3, 78)]
        assert "Knock" in lines(player)


@at_every_size
def test_the_pages_after_a_hand_are_tidy(size):
    with Onlooker(size) as player:
        player.press("a")
        play_badly(player)
        for keys in ("", "down", "b up", "a", "a", "down", "b left"):
            player.press(keys)
            player.check_layout()
        player.press("b down a")
        player.play_hand(3)
        first, dealer = (sorted(deck(player.game.last_number)[at : at + 10]) for at in (0, 10))
        player.press("a")
        assert player.screen == "both_seats"
        player.check_layout()
        hands = [sorted(fan.cards) for fan in reading.fans(player.app.stage)]
        assert hands == ([dealer, first] if size[1] > 135 else [])


@at_every_size
def test_a_pile_of_any_length_is_tidy(size):
    def look(view):
        if view.pile and len(view.pile) not in seen:
            seen.add(len(view.pile))
            player.open("PILE", view)
            assert [card for _, _, card in player.cards()] == list(view.pile)
            player.check_layout()
            player.press("b")
            player.press("up" * (player.screen == "cover"))

    with Onlooker(size) as player:
        seen = set()
        player.app.input.speed = 0
        set_up(player, TWO_PEOPLE)
        throw_what_is_drawn(player, look)
        assert max(seen) >= 29


@at_every_size
def test_the_reviews_line_keeps_clear_of_the_cards_and_the_graph_is_cleared_away(size):
    with Onlooker(size) as player:
        player.press("a")
        play_badly(player)
        player.press("up a a")
        boxes = player.boxes()
        (line,) = [box for box in boxes if "Need:" in box[0]]
        gaps = [max(box[2] - line[4], line[2] - box[4]) for box in boxes if isinstance(box[0], list)]
        assert len(gaps) >= 4 and min(gaps) >= 2
        assert "Result" not in player.text() and "cost\n" not in player.text()


def test_a_long_line_of_cards_names_each_rank_once_and_keeps_its_spaces():
    with Onlooker(SMALLEST) as player:
        stage = player.app.stage
        assert fitted(stage, "Need: 7♣ J♣ 7♦") == "Need: 7♣ J♣ 7♦"
        assert fitted(stage, "Need: 7♣ 10♣ J♣ 7♦ 10♦ 4♥ 7♥ 8♠ J♠") == "Need: 7♥♦♣ 10♦♣ J♠♣ 4♥ 8♠"
        cut = fitted(stage, "Need: A♣ 2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 8♣ 9♣ J♣ Q♣ K♣").split()
        assert cut[:3] == ["Need:", "A♣", "2♣"] and len(cut) - 2 + int(cut[-1]) == 12


def test_a_club_in_text_is_far_lighter_than_the_cloth_and_not_of_its_hue():
    look = Look(four_colours=1)
    (red, green, blue), cloth = look.glows[0].to_bytes(3), look.felt.to_bytes(3)
    assert green > 2 * cloth[1] and red > 2 * blue and cloth[0] < cloth[2]


@at_every_size
def test_a_sheet_of_one_line_tells_how_far_each_side_has_to_go(size):
    with Onlooker(size) as player:
        with_hands(player, HANDS[:1])
        player.open("SCORE_SHEET")
        assert "Total 39 0 You 61 to go 1 hand won, 1 gin Cog 100 to go No hands won" in flat(player)
        player.check_layout()


@at_every_size
@pytest.mark.parametrize("choices", [[("Players", 3)], [("Players", 4), ("Rules", "Hollywood")]], ids=str)
def test_a_sheet_stays_tidy_as_it_fills_and_so_is_the_winners_page(choices, size):
    with Onlooker(size) as player:
        with_hands(player, [], *choices)
        sheet = player.game.match.sheet
        while not player.game.over:
            sheet.write(len(sheet) % 3 % 2, GIN, 29)
            player.open("SCORE_SHEET")
            player.check_layout()
            player.app.router.back()
        player.open("FINALE")
        player.check_layout()


@at_every_size
def test_the_winners_page_tells_what_each_side_did(size):
    with Onlooker(size) as player:
        with_hands(player, HANDS)
        player.open("FINALE")
        text, stage = flat(player), player.app.stage
        assert "You 69 2 hands won, best 39, 1 gin" in text and "Cog ★ 106 2 hands won, best 90" in text
        assert sum(type(item) is Course for item in stage.items) == 2 or not stage.upright
        player.check_layout()


def test_a_game_of_one_hand_ends_with_the_hand_that_won_it(monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, "AS"))
    with Onlooker(PHONE) as player:
        player.choose("Set up", "House rules", "Target")
        player.dial("0000")
        player.press("b")
        player.set(*TWO_PEOPLE)
        player.choose("Start")
        make(player, "take !KD")
        player.go_on()
        shown = {card for _, _, card in player.cards()}
        assert shown == set(map(card_named, THREE_MELDS.replace("KD", "AS").split()))
        assert reading.fans(player.app.stage)[0].pack.height == Pack(player.app.stage).height
        player.check_layout()


def test_a_sheets_feats_and_running_totals():
    sheet = Sheet(Rules(), 2)
    for hand in HANDS:
        sheet.write(*hand)
    assert feats_of(sheet, 0) == ["2 hands won", "best 39", "1 gin", "1 undercut"]
    assert running_totals(sheet) == [[0, 39, 39, 69, 69], [0, 0, 16, 16, 106]]


def test_a_very_long_games_graph_has_few_steps_and_ends_at_the_totals():
    rules = Rules()
    rules.target = 1000
    sheet = Sheet(rules, 2)
    for hand in range(701):
        sheet.write(hand % 2, KNOCKED, 1)
    first, second = running_totals(sheet)
    assert len(first) <= 101 and (first[0], first[-1], second[-1]) == (0, 351, 350)


@at_every_size
def test_the_records_and_the_rules_are_tidy(size):
    with Onlooker(size, nvm=Nvm("rp2040", (SAVES / "2-career.nvm").read_bytes())) as player:
        pages = [("STATISTICS",), ("RATING",), ("HEAD_TO_HEAD",), ("LATEST_GAMES",), ("RIVAL", 0, 4)]
        for page in pages + [("NOTICE", "A notice", "Some words. " * 12)]:
            player.open(*page)
            if page != ("HEAD_TO_HEAD",):  # Its names lie between the figures of one line.
                player.check_layout()
            stage, boxes = player.app.stage, player.boxes()
            middle = (min(box[2] for box in boxes) + max(box[4] for box in boxes)) / 2
            assert not stage.upright or abs(middle - (stage.top + stage.bottom) / 2) < 30, page
        for name in RULE_SETS:
            setup = Setup()
            setup.rules = Rules(name)
            player.open("RULES_IN_FORCE", setup)
            while player.screen == "rules":
                player.check_layout()
                player.press("a")


def test_a_phone_has_the_rules_on_one_page():
    with Onlooker(PHONE) as player:
        player.open("RULES_IN_FORCE", Setup())
        assert (
            player.title == "Standard rules"
            and "Target\t100" in lines(player)
            and "Going out" in lines(player)
        )


@by_mouse_and_finger
def test_a_tap_or_a_swipe_turns_the_pages_of_a_text_both_ways(size):
    with Onlooker(size) as player:
        player.open("RULES_IN_FORCE", Setup())
        titles = []
        for turn in (
            lambda: player.touch("Next"),
            lambda: player.touch("◀ Page"),
            lambda: swipe(player, -50, 0),
            lambda: swipe(player, -50, 0),
            lambda: swipe(player, 50, 0),
        ):
            turn()
            titles.append(player.title.split()[-2])
        assert titles == ["2/2", "1/2", "2/2", "2/2", "1/2"]


@by_mouse_and_finger
def test_a_tap_or_a_swipe_turns_the_pages_of_the_score_sheet_both_ways(size):
    with Onlooker(size) as player:
        with_hands(player, [(hand % 2, KNOCKED, 1) for hand in range(60)], ("Players", 4))
        player.open("SCORE_SHEET", True)
        latest = player.text()
        assert "Later ▼" not in player.read()["targets"]
        player.touch("▲ Earlier")
        earlier = player.text()
        assert "60 Knock" in latest and "60 Knock" not in earlier
        player.touch("Later")
        assert player.text() == latest
        swipe(player, 0, 50)
        assert player.text() == earlier
        swipe(player, 0, -50)
        assert player.text() == latest


@pytest.mark.parametrize(
    "legend",
    [
        "Ⓐ Sum up\t▲ Try\t▼ Pile\tⒷ Back",
        "Ⓐ Play again\t▲ Luck?\tⒷ Main menu",
        "Ⓐ\t▲ A middle cell\tⒷ A long end",
    ],
)
def test_the_cells_of_a_crowded_legend_stand_apart_from_edge_to_edge(legend):
    with Onlooker(SMALLEST) as player:
        font, width = player.app.stage.font, player.app.stage.inner
        runs, clipped = font.lay_out(legend, width, font.height, 0)
        gaps = [later[0] - earlier[2] for earlier, later in pairwise(runs)]
        assert not clipped and (runs[0][0], runs[-1][2]) == (0, width)
        assert min(gaps) >= 2 * font.width(" ")


@at_every_size
def test_no_bar_lies_under_the_first_screens_rows(size):
    with Onlooker(size) as player:
        stage = player.app.stage
        assert all(bottom <= stage.top or top >= stage.bottom for top, bottom, _ in stage.bands)
