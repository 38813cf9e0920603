"""Hints and the prices of other moves: their reasons, and their panel at the table."""

import copy
import random
import re
from itertools import islice
from types import SimpleNamespace

import pytest

from gin.coach.card_memory import deck_map, describe
from gin.coach.hint import advise, explain
from gin.coach.lessons import move_named
from gin.engine.cards import card_named
from gin.engine.melds import after_discard
from gin.engine.moves import DISCARD, KNOCK, PASS, TAKE
from gin.robot.choose import decide, weigh
from gin.robot.network import Choice
from gin.words import spelled
from tests.support import plain
from tests.support.coaching import NO_STYLE, casual, position, positions
from tests.support.playing import SIZES, deal_from, flat, make, play_until, stacked
from tools.autoplay.player import Player
from tools.thinking import finish

# isort: split
from sim import reading


def test_a_hint_is_the_experts_move_whatever_the_hidden_cards():
    rng = random.Random(7)
    for hand, stray in islice(positions(7), 80):
        view, style = hand.view, bytes(rng.randrange(100) for _ in range(4))
        before = copy.deepcopy(view.__dict__ | {"rules": None})
        advice = finish(advise(view, style, stray))
        assert advice[0] == finish(decide(view, 3, style))
        assert view.__dict__ | {"rules": None} == before
        # A copy of the view is cut off from the hand, and so from every hidden card.
        assert finish(advise(copy.deepcopy(view), style, stray)) == advice


def hint_for(view, best, played):
    """The words if the expert chose `best`, so that the case holds whatever its training."""
    judged = {
        choice.move: choice for move in (best, played) for choice in finish(weigh(view, NO_STYLE, move))
    }
    first, choices = judged.pop(best), sorted(judged.values(), key=lambda choice: -choice.worth)
    first.worth = choices[0].worth + 20
    return finish(explain(view, [first, *choices], played))


def test_no_card_looks_safer_than_one_that_cannot_meld():
    view = position("KC 3D 4D TD TH AS 2S 5S 6S 8S 8H", "pass pass KH KD 8C 9C 9S 8D QD QH 9H QC +TS")
    eight, king = plain.cards("8S KC")
    assert "cannot meld it" in describe(view, king, deck_map(view)[king])
    assert not re.search("safe|ways|cannot", hint_for(view, eight, king))
    assert not re.search("safe|ways|might", hint_for(view, king, eight)), "8♠ cannot meld either"


def test_the_lone_king_that_a_player_wonders_about_is_answered():
    view = position("TC AD 2D 4D KD 2H 5H 6H 7H 8H 4H", "pass pass JD JH QC JS +TH")
    king = plain.cards("KD")[0]
    best, _, hint = finish(advise(view, NO_STYLE))
    assert casual(view) == king and "K♦" in hint and (best == king or "K♦" in hint.partition(". ")[2])


@pytest.mark.parametrize(
    ("deal", "moves", "best", "played", "wanted"),
    [
        (
            "2C 3C 4C 6H 7H 5S 5D QD 9S KH JD",
            "pass take KC +AS",
            "KH",
            "QD",
            "Throw K♥: no single draw would meld it. Q♦ could meld with the J♦ they took.",
        ),
        (
            "2C 3C 4C 5D 5H 5S TH JH KS 6C AH",
            "pass pass +2D",
            "KS",
            "TH",
            "Keep 10♥ J♥: 9♥ or Q♥ would meld them.",
        ),
        (
            "2C 3C 4C 6D 6H 8S 9S 2H KH AS 7C",
            "pass pass +5D",
            "KH",
            "AS",
            "Throwing A♠ leaves 9 more deadwood.",
        ),
        (
            "2C 3C 4C 6H 7H 5S 5D 8D 9D KH KC",
            "pass take QS +AS",
            "KH",
            "",
            "K♥ may fit their K♣, but risk it.",
        ),
        ("8C 8D 8H 6H 7H 2C 2D KS QD 4S AC", "pass pass +JC", "8D", "", "|New meld: 6♥ 7♥ 8♥"),
        (
            "3C 4C 5C JD JH JS 7H 8H 9H KC 9D",
            "pass pass +2S",
            "KC",
            "!KC",
            "Even this early, do not knock: 5 unseen cards",
        ),
    ],
)
def test_the_reason_is_what_sets_the_moves_apart(deal, moves, best, played, wanted):
    assert wanted in hint_for(position(deal, moves), plain.cards(best)[0], move_named(played or best)[0])


def test_a_draw_names_its_near_melds_and_shows_the_cards_that_it_counts():
    view = position("4C 5H 9C 9D 9S JS QS KS KD AD 4H", "")
    take = Choice(TAKE, plain.cards("KD")[0], False, SimpleNamespace())
    leave = Choice(PASS, -1, False, SimpleNamespace())
    assert finish(explain(view, [take, leave], PASS)) == (
        "Take 4♥: it goes with 4♣ 5♥. Your deadwood can drop from 20 to 14.|Need: 4♦ 3♥ 6♥ 4♠"
    )
    assert finish(explain(view, [leave, take], PASS)).endswith("2 unseen cards would meld.|Need: 9♥ 10♠")


EIGHTS = "8C 8H 8S KC KH KS AH 4D 4S 5S"


def test_a_pick_up_gives_the_lowest_count_and_the_knock_that_it_allows():
    view = position(EIGHTS + " 8D", "")
    assert finish(advise(view, NO_STYLE))[2].endswith("from 14 to 9, so you can knock.")
    assert finish(advise(view, NO_STYLE, PASS, 0))[2].endswith("8♦ would let you knock with 9.")
    take, leave = Choice(TAKE, card_named("AH"), False, SimpleNamespace()), Choice(PASS, -1, False, None)
    assert (
        finish(explain(view, [take, leave], PASS))
        .partition("|")[0]
        .endswith("9, or better, play on with 13.")
    )
    assert finish(explain(view, [leave, take], PASS)).startswith(
        "Pass, though 8♦ would let you knock with 9."
    )


def test_an_upcard_that_would_break_a_meld_is_not_blamed_on_the_junk_that_would_go():
    view = position("AD AH AS 8D 9D TD TC 6H KH 6S TH", "")
    assert finish(advise(view, NO_STYLE))[2].startswith("Pass: 10♥ melds only by breaking a meld.")


def test_a_lone_jack_is_not_set_against_a_low_card_that_nobody_would_throw():
    view = position("9H TH JH 7C 8C 9C 5D 4S 2H JS 6D", "pass take KC +AS")
    assert casual(view) == card_named("5D")
    words = finish(advise(view, NO_STYLE))[2]
    assert words.startswith("Throw J♠: melding it would cost another meld.") and "5♦" not in words


def test_a_draw_that_melds_other_cards_is_no_hope_for_a_lone_one():
    view = position("AC AH AS TC TD TH JC 4D JD 5H KS", "pass pass +9H")
    nine = card_named("9H")
    assert hint_for(view, nine, nine).startswith("Throw 9♥: melding it would cost another meld.")


def test_a_throw_that_passes_up_a_knock_is_told_so():
    view = position("3C 4C 5C JD JH JS AH 2D 6S 8C 9D", "pass pass +AS")
    for card, move in (("8C", "Not knocking"), ("6S", "Throwing 6♠")):
        words = finish(advise(view, NO_STYLE, card_named(card), 0))[2]
        assert re.fullmatch(move + r" costs about \d+ points\..* You could knock with 10\.", words)


def test_whatever_was_played_the_words_say_why_not_to_knock():
    view = position("4H 5H 6H 8C 8D 8S 9S TS JS 7D KH", "pass pass KD KC QC QD QH AS JD TC JC AD TD 2S +KS")
    best, knock = card_named("KS"), KNOCK + card_named("KS")
    for move in [-1, *(move for move in range(PASS) if not view.refusal(move))]:
        advised, _, words = finish(advise(view, NO_STYLE, move))
        assert advised == best and re.search(r"Do not knock.* gin\.\|For gin: ", words), words
    assert "Do not knock with 7 yet" in finish(advise(view, NO_STYLE, best, 0))[2]
    assert re.search(
        r"Play on, and \d unseen cards would give gin", finish(advise(view, NO_STYLE, knock, 0))[2]
    )


@pytest.mark.parametrize("board", SIZES)
def test_a_hand_is_played_as_the_expert_would_by_following_hints(board):
    with Player(board, deal=7) as player:
        player.press("a")
        while player.screen == "play":
            view, made = player.view, len(player.view.moves)
            move = finish(decide(view, 3, bytes(4)))
            before = player.cards(), len(player.app.stage.items)
            player.press("hint b")
            assert (player.cards(), len(player.app.stage.items)) == before
            assert len(view.moves) == made
            player.press("hint a a" if view.phase == DISCARD else "hint a")
            assert view.moves[made] == move
        assert view.moves[-1] >= KNOCK
        player.press("up")
        assert "every move was sound" in flat(player).lower()


@pytest.mark.parametrize("board", SIZES)
def test_each_other_card_and_draw_is_priced_and_can_be_played_from_the_hint(board):
    with Player(board, deal=7) as player:
        player.press("a")
        play_until(player, lambda view: view.turns > 1 and view.phase != DISCARD)
        player.press("hint")
        hint = player.read()
        player.press("right")
        assert re.search("(Taking ...?|Drawing) (costs|is about)|better to leave", flat(player))
        assert player.cursor != hint["cursor"]
        player.press("right")
        assert player.read() == hint
        player.press("b")
        play_until(player, lambda view: view.phase == DISCARD and view.taken < 0)
        player.press("hint")
        view, priced = player.view, {card_named(player.cursor)}
        for _ in range(10):
            player.press("left")
            card = card_named(player.cursor)
            priced.add(card)
            assert re.search(f"Throwing {spelled(card)} (costs about|is about)", flat(player))
        assert priced == set(player.hand())
        made = len(view.moves)
        player.press("a a")
        assert view.moves[made] == card


def test_the_first_throw_of_an_eleven_card_deal_has_a_hint_and_prices():
    with Player(deal=7) as player:
        player.choose("Set up", "House rules")
        player.set("Deal eleven", "Yes")
        player.press("b")
        player.set("Player 2", "P2")
        player.choose("Start")
        player.press("up")  # Lifts the cover.
        best = finish(advise(player.view, NO_STYLE))[0]
        player.press("hint")
        assert f"Throw {spelled(best)}" in flat(player)
        player.press("right")
        assert f"Throwing {spelled(card_named(player.cursor))} " in flat(player)
        player.press("left a a")
        assert player.view.moves[0] == best


def uncovered(player):
    stage = player.app.stage
    fans = [item for item in stage.items if hasattr(item, "cards") and not reading._covered(stage, item)]
    return {card for fan in fans for card in fan.cards}


@pytest.mark.parametrize("board", SIZES)
def test_a_hint_marks_its_evidence_and_covers_neither_the_pick_up_nor_the_upcard(board, monkeypatch):
    hands = "2C 3C 4C 6H 7H 5S 5D QD 9S KH", "JC JH AD 3D 4H 6S 8C 9D TS KC"
    deal_from(monkeypatch, stacked(*hands, "JD", "AS"))
    with Player(board, deal=7) as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.choose("Start")
        make(player, "pass take KC")
        player.press("up hint")
        assert uncovered(player) >= set(plain.cards("KC"))
        player.press("b")
        make(player, "stock")
        player.press("hint")
        while player.cursor != "QD":
            player.press("right")
        assert "It may fit the J♦ they took." in flat(player)
        assert uncovered(player) >= set(plain.cards(hands[0] + " JD"))
        (theirs,) = [
            item for item in player.app.stage.items if plain.cards("JD")[0] in getattr(item, "cards", ())
        ]
        assert [card for place, card in enumerate(theirs.cards) if theirs.melded(place)] == plain.cards("JD")


def test_a_knock_is_priced_beside_playing_on():
    with Player(deal=7) as player:
        player.press("a")
        play_until(player, lambda view: view.knocks() and after_discard(view.held, view.knocks()[0]))
        player.press("hint")
        knocked = "▲ Throw" in player.legend
        player.press("up")
        assert ("You could knock with" if knocked else "Knocking with") in flat(player)
        view, card = player.view, card_named(player.cursor)
        made = len(view.moves)
        player.press("a a")
        assert view.moves[made] == card + KNOCK * (not knocked)


def test_a_hint_opens_from_the_pause_menu_and_leaves_no_trace():
    with Player(deal=7, paint=True) as player:
        player.press("a right")
        table = player.device.pixels()
        player.press("b")
        player.choose("Hint")
        assert "Take 4♦: it melds with 4♣ 4♠" in flat(player)
        player.press("b")
        top = 3 * 160 * 12  # Under the title bar, where the pause has marked the game as saved.
        assert player.device.pixels()[top:] == table[top:]
