"""What presses do at the table, and what it shows."""

import pytest

from gin.engine.cards import card_named, cards_in
from gin.engine.layout import lay_out
from gin.engine.moves import DISCARD, DRAW, KNOCK, PASS, STOCK, TAKE
from gin.engine.shuffle import deck
from tests.support.plain import lowest
from tests.support.playing import change_setting, play_until
from tools.autoplay.player import Player

# isort: split
from gin.ui.draw.cards import Pack
from gin.words import spelled


@pytest.fixture
def player():
    with Player("pybadge", 7) as player:
        player.press("a")
        yield player


def may_knock(view):
    return view.phase == DISCARD and any(not view.refusal(KNOCK + card) for card in range(52))


def drew_a_loose_card(view):
    return view.phase == DISCARD and view.taken < 0 and view.drawn in lay_out(view.held)[1]


def test_cancelling_a_knock_changes_nothing(player):
    play_until(player, may_knock)
    moves, cards = bytes(player.view.moves), player.hand()
    player.press("up")
    assert "knock with" in player.text() or "go gin" in player.text()
    player.press("b")
    assert (bytes(player.view.moves), player.hand(), player.screen) == (moves, cards, "play")
    player.press("up a")
    assert player.game.last_moves[:-1] == moves
    assert player.game.last_moves[-1] >= KNOCK


@pytest.mark.parametrize("speed", ["None", "Normal"])
@pytest.mark.parametrize("key", ["b", "up", "down", "left", "right", "menu"])
def test_one_stray_or_doubled_press_never_knocks_or_discards(player, key, speed):
    play_until(player, may_knock)
    change_setting(player, "Animation", speed)
    moves = bytes(player.view.moves)
    player.device.advance(300)
    player.tap(key)
    player.tap(key)
    player.settle()
    assert bytes(player.view.moves) == moves


@pytest.mark.parametrize("speed", ["None", "Normal"])
def test_a_doubled_press_draws_once(player, speed):
    play_until(player, lambda view: view.phase == DRAW)
    change_setting(player, "Animation", speed)
    moves = bytes(player.view.moves)
    player.device.advance(300)
    for _ in range(4):
        player.tap("a")
    player.settle()
    assert bytes(player.view.moves) == moves + bytes([STOCK])


def test_presses_made_while_the_robot_thinks_do_not_play_your_turn(player):
    play_until(player, lambda view: view.phase == DISCARD and view.taken < 0)
    seat = player.view.seat
    player.press("a")
    player.device.advance(300)
    player.tap("a")
    while not player.loop.waiting:
        player.device.advance(300)
        player.tap("a")
    player.idle(2)
    assert (player.view.seat, player.view.phase) == (seat, DRAW)


def test_the_menu_opens_while_the_robot_thinks_and_the_same_move_follows():
    ends = []
    for pause in (False, True):
        with Player("pybadge", 7) as player:
            player.choose("Set up")
            player.set("Player 2", "Onyx, Expert")
            player.choose("Start")
            play_until(player, lambda view: view.phase == DISCARD and view.taken < 0)
            seat = player.view.seat
            player.press("a")
            player.device.advance(300)
            player.tap("a")
            if pause:
                while (player.view.seat, player.view.phase) != (1 - seat, DISCARD):
                    player.step()
                player.press("menu")
                assert (player.screen, player.view.seat) == ("pause", 1 - seat)
                assert "Hint" not in player.text()
                player.press("b")
            player.settle()
            ends.append(bytes(player.view.moves))
    assert ends[0] == ends[1]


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


def test_the_card_just_taken_cannot_be_thrown_and_the_table_says_why(player):
    player.make(TAKE)
    player.point_at(player.view.taken)
    player.press("a")
    assert f"You just took {spelled(player.view.taken)}" in player.text()
    player.press("a a")
    assert player.view.phase == DISCARD


def test_after_two_passes_the_pile_is_closed():
    with Player("pybadge", 3) as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.choose("Start")
        for _ in range(2):
            player.press("up")
            player.make(PASS)
        player.press("up right a")
        assert "Both passed" in player.text()
        assert bytes(player.view.moves) == bytes([PASS, PASS])


def test_sorting_by_suit_rank_and_melds(player):
    by_melds = player.hand()
    player.press("down")
    assert player.hand() == sorted(by_melds)
    player.press("down")
    assert player.hand() == sorted(by_melds, key=lambda card: (card % 13, card))
    player.press("down")
    assert player.hand() == by_melds


def test_the_pile_can_be_looked_through_unless_the_house_forbids_it(player):
    play_until(player, lambda view: view.phase == DRAW and len(view.pile) > 3)
    player.press("up")
    assert [card for _, _, card in player.cards()] == list(player.view.pile)
    player.press("b b")
    player.choose("Main menu", "Set up", "House rules")
    player.set("See the pile", "No")
    player.press("b")
    player.choose("Start", "Resign")
    player.press("up")
    assert player.cards() == []
    assert "house rules" in player.text()


def test_the_table_shows_their_last_move_and_pick_ups_but_no_hidden_card(player):
    play_until(player, lambda view: view.phase == DRAW and view.moves[-2] == TAKE and any(view.their_picks))
    view = player.view
    assert f"Cog took {spelled(view.moves[-3])}, threw {spelled(view.pile[-1])}" in player.text()
    visible = cards_in(view.held) + cards_in(view.their_picks) + [view.pile[-1]]
    assert sorted(card for _, _, card in player.cards()) == sorted(visible)
    assert str(view.stock) in player.text().split("\n")


@pytest.mark.parametrize("deal", range(30, 42))
def test_the_knock_limit_on_screen_is_the_one_in_force(deal):
    with Player("pybadge", deal) as player:
        player.choose("Set up")
        player.set("Rules", "Oklahoma")
        player.choose("Start")
        suit, rank = divmod(deck(deal)[20], 13)
        limit = f"Knock at {min(rank + 1, 10)}" if rank else "Gin only"
        assert limit + (" ×2" if suit == 3 else "") in player.text().split("\n")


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


def test_the_deal_depends_on_neither_level_nor_score():
    numbers = []
    for level in ("Pip, Beginner", "Onyx, Expert"):
        with Player("pybadge", 11) as player:
            player.choose("Set up")
            player.set("Player 2", level)
            player.choose("Start")
            decks = []
            for _ in range(2):
                decks.append(bytes(player.game.match.hand.deck))
                player.play_hand()
                player.go_on()
            numbers.append((decks, player.game.match.sheet.totals()))
    assert numbers[0][0] == numbers[1][0]
    assert numbers[0][1] != numbers[1][1]


def test_an_ordinary_game_takes_every_deal_from_the_random_source(monkeypatch):
    noise = iter(number << 2 for number in (123_456_789, 42))
    with Player("pybadge", None) as player:
        monkeypatch.setattr("os.urandom", lambda size: next(noise).to_bytes(size, "big"))
        player.press("a")
        assert player.game.match.hand.deck == deck(123_456_789)
        assert "123456789" not in player.text()
        player.play_hand()
        assert player.game.match.hand.number == 42
        monkeypatch.undo()


def test_a_press_skips_an_animation_and_the_setting_none_has_none(player):
    def length_of_a_draw(skip):
        play_until(player, lambda view: view.phase == DRAW)
        player.device.advance(300)
        player.tap("a")
        if skip:
            player.tap("left")
        began = player.device.circuit.clock.now()
        player.settle()
        return player.device.circuit.clock.now() - began

    normal, skipped = length_of_a_draw(False), length_of_a_draw(True)
    change_setting(player, "Animation", "None")
    assert normal > 150
    assert skipped == length_of_a_draw(False) == 0


def test_a_robot_against_robot_hand_is_played_for_real_and_can_be_skipped():
    endings = []
    for skip in (False, True):
        with Player("pybadge", 9) as player:
            player.choose("Set up")
            player.set("Player 1", "Bolt, Club")
            player.go_to("Start")
            player.tap("a")
            assert "Skip to the result" in player.text()
            began = player.app.handheld.ticks()
            if skip:
                player.tap("a")
            while player.screen != "result":
                player.step()
            endings.append((player.game.last_moves, (player.app.handheld.ticks() - began) % 2**29))
    assert endings[0][0] == endings[1][0] != b""
    assert endings[1][1] < endings[0][1] / 3


def test_the_large_view_follows_the_cursor_and_does_not_know_the_stock(player):
    player.press("b")
    player.choose("Settings")
    player.set("Large card", "On")
    player.press("b b")
    assert "?" in player.text().split("\n")
    player.press("right")
    assert "?" not in player.text().split("\n")
