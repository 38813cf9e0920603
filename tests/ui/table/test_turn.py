"""Drawing, throwing and knocking: what the table shows, and how many presses it takes."""

import pytest

from gin.engine.cards import card_named, cards_in
from gin.engine.layout import lay_out
from gin.engine.moves import DISCARD, DRAW, KNOCK, PASS, TAKE
from gin.engine.shuffle import deck
from gin.words import spelled
from tests.support import plain
from tests.support.plain import lowest
from tests.support.playing import (
    TWO_PEOPLE,
    change_setting,
    discarding,
    drawing,
    lines,
    may_knock,
    play_until,
    set_up,
)
from tools.autoplay.player import Player

# isort: split
from gin.ui.draw.cards import Pack


def test_the_table_shows_their_last_move_and_pick_ups_but_no_hidden_card(player):
    player.press("a")
    play_until(player, lambda view: view.phase == DRAW and view.moves[-2] == TAKE and any(view.their_picks))
    view = player.view
    assert f"Cog took {spelled(view.moves[-3])}, threw {spelled(view.pile[-1])}" in player.text()
    visible = cards_in(view.held) + cards_in(view.their_picks) + [view.pile[-1]]
    assert sorted(card for _, _, card in player.cards()) == sorted(visible)
    assert str(view.stock) in lines(player)


@pytest.mark.parametrize("deal", range(30, 42))
def test_the_knock_limit_on_screen_is_the_one_in_force(deal):
    with Player("pybadge", deal) as player:
        set_up(player, ("Rules", "Oklahoma"))
        suit, rank = divmod(deck(deal)[20], 13)
        limit = f"Knock at {min(rank + 1, 10)}" if rank else "Gin only"
        assert limit + (" ×2" if suit == 3 else "") in lines(player)


def drew_a_loose_card(view):
    return view.phase == DISCARD and view.taken < 0 and view.drawn in lay_out(view.held)[1]


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd", "picopad"])
def test_the_cursor_reaches_all_eleven_cards_and_tells_what_each_would_leave(board):
    with Player(board, 7) as player:
        player.press("a")
        play_until(player, drew_a_loose_card)
        held, reached = cards_in(player.view.held), set()
        assert card_named(player.cursor) == player.view.drawn
        assert max(x for _, x, _ in player.cards()) + Pack(player.app.stage).width <= player.device.size[0]
        for _ in range(11):
            player.press("right")
            card = card_named(player.cursor)
            reached.add(card)
            assert f"{lowest(held)} → {lowest(set(held) - {card})}" in player.text()
        assert reached == set(held)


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


def test_the_card_just_taken_cannot_be_thrown_and_the_table_says_why(player):
    player.press("a")
    player.make(TAKE)
    player.point_at(player.view.taken)
    player.press("a")
    assert f"You just took {spelled(player.view.taken)}" in player.text()
    player.press("a a")
    assert player.view.phase == DISCARD


def test_after_two_passes_the_pile_is_closed():
    with Player("pybadge", 3) as player:
        set_up(player, TWO_PEOPLE)
        for _ in range(2):
            player.press("up")
            player.make(PASS)
        player.press("up right a")
        assert "Both passed" in player.text()
        assert bytes(player.view.moves) == bytes([PASS, PASS])


def test_cancelling_a_knock_changes_nothing(player):
    player.press("a")
    play_until(player, may_knock)
    moves, cards = bytes(player.view.moves), player.hand()
    player.press("up")
    assert "knock with" in player.text() or "go gin" in player.text()
    player.press("b")
    assert (bytes(player.view.moves), player.hand(), player.screen) == (moves, cards, "play")
    player.press("up a")
    assert player.game.last_moves[:-1] == moves
    assert player.game.last_moves[-1] >= KNOCK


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


def test_a_cover_hides_each_persons_cards_until_they_ask():
    with Player("pybadge", 5) as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.press("a")
        player.dial("JO ", " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
        player.choose("Start")
        for _ in range(4):
            seat = player.view.seat
            assert (player.screen, player.cards()) == ("cover", [])
            assert ("P1", "JO")[player.game.match.seats[seat]] in player.text()
            player.press("b")
            assert "Hint" not in player.text()
            player.press("b up")
            assert sorted(player.hand()) == cards_in(player.view.held)
            while player.view.seat == seat:
                player.move()
