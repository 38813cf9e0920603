"""Neither side can choose the cards, and whatever is not right stops the game and loses nothing."""

import struct
from binascii import b2a_base64, crc32

import pytest

from sim.nvm import Nvm
from tests.support.linking import dealt, in_step, mend_cable, met, moved, pull_cable, record, state
from tests.support.playing import flat

# isort: split
from gin.engine.cards import cards_in
from gin.engine.moves import KNOCK, STOCK
from gin.link.agreeing import message_of
from gin.link.digest import digest
from gin.link.standing import NO_SHARE, PLACE, PROTOCOL, Standing, fingerprint, hand_in_play, place_of
from gin.play.game import LINKED
from gin.play.shelf import unfinished_game


def talks_of(player):
    return player.app.router.here.named["talks"]


def share_said(player):
    return Standing(player.app.wire.saying).share


def tell(friends, side, message):
    """That side says this in place of the truth."""
    wire = friends.players[side].app.wire
    wire.saying = message
    wire.port.write(b"\n" + b2a_base64(message + struct.pack("<I", crc32(message))))
    friends.carry()


def with_moves(player, *moves):
    game = player.game
    played = bytes(game.match.hand.view.moves) + bytes(moves)
    place = struct.pack(PLACE, hand_in_play(game), len(played), played[-2:], fingerprint(game, played))
    return player.app.wire.saying.replace(place_of(game), place)


def test_a_share_is_shown_only_once_both_have_accepted_both_promises():
    friends = met()
    first, second = friends.players
    assert share_said(first) == share_said(second) == NO_SHARE
    first.press("a")
    assert share_said(first) == share_said(second) == NO_SHARE
    promises = [talks_of(player).offer.commitment for player in friends.players]
    second.press("a")
    assert [digest(share_said(player)) for player in friends.players] == promises


@pytest.mark.parametrize("side", [0, 1])
def test_the_cards_change_with_either_share_and_a_fixed_deal_number_counts_for_nothing(side):
    numbers = set()
    for own in (b"a", b"a", b"b"):
        friends = met()
        for at, player in enumerate(friends.players):
            talks = talks_of(player)
            talks.share = (own if at == side else b"z") * 16
            talks.offer.commitment = digest(talks.share)
            tell(friends, at, message_of(player.profile, talks))
        friends.deal()
        numbers.add(state(friends.players[0])[0])
    assert len(numbers) == 2 and 1 not in numbers


def both_ready_and_only_the_second_heard():
    friends = met()
    pull_cable(friends)
    friends.deal()
    friends.plugs[1].line = bytes
    return friends


def test_a_share_other_than_the_promised_one_deals_nothing():
    friends = both_ready_and_only_the_second_heard()
    honest, cheat = friends.players
    talks = talks_of(cheat)
    talks.shown, talks.share = True, b"chosen to suit!!"
    tell(friends, 1, message_of(cheat.profile, talks))
    assert honest.screen == "friend" and "cannot be trusted" in flat(honest) and not honest.profile.game


def test_a_friend_who_backs_out_after_seeing_the_share_never_meets_it_again():
    friends = both_ready_and_only_the_second_heard()
    honest = friends.players[0]
    friends.wait()
    seen = share_said(honest)
    assert seen != NO_SHARE
    friends.restart(1)
    mend_cable(friends)
    assert honest.cursor == "Deal"
    friends.deal()
    assert share_said(honest) not in (seen, NO_SHARE) and in_step(friends)


def discarding():
    """(the friends, the side that is to throw, the other player)."""
    friends = dealt()
    while len(friends.players[friends.mover()].hand()) < 11:
        moved(friends, 1)
    return friends, friends.mover(), friends.players[1 - friends.mover()]


@pytest.mark.parametrize("kind", ["a card not held", "a knock over the limit", "a second draw", "no move"])
def test_an_illegal_move_is_not_played_and_both_are_told(kind):
    friends, side, honest = discarding()
    cheat, before = friends.players[side], state(honest)
    held = cards_in(cheat.view.held)
    moves = {
        "a card not held": honest.hand()[0],
        "a knock over the limit": next(
            KNOCK + card for card in held if "limit" in cheat.view.refusal(KNOCK + card)
        ),
        "a second draw": STOCK,
        "no move": 255,
    }
    tell(friends, side, with_moves(cheat, moves[kind]))
    friends.wait(2)
    assert state(honest) == before
    assert "a move made here breaks the rules" in flat(cheat) and "rules forbid" in flat(honest)
    honest.choose("Try again")
    assert in_step(moved(friends, 4))


def test_an_illegal_move_stops_the_game_again_while_it_is_insisted_on():
    friends, side, honest = discarding()
    friends.plugs[1 - side].line = lambda data: b""
    tell(friends, side, with_moves(friends.players[side], STOCK))
    honest.choose("Try again")
    assert honest.screen == "link_trouble" and "a move that the rules forbid" in flat(honest)
    before = state(honest)
    honest.press("a")
    kept = unfinished_game(honest.profile, LINKED)
    assert honest.screen == "title" and bytes(kept.match.hand.view.moves) == before[2]


def test_the_friend_cannot_make_this_players_move():
    friends, side, honest = discarding()
    cheat = friends.players[side]
    friends.plugs[1 - side].line = lambda data: b""
    card = next(card for card in cheat.hand() if card != cheat.view.taken)
    tell(friends, side, with_moves(cheat, card, STOCK))
    assert state(honest)[2][-1] == card and "disagree" in flat(honest)


def test_an_older_save_stops_both_and_calling_it_off_counts_for_nobody():
    friends = moved(dealt(), 2)
    older = friends.players[0].device.nvm.copy()
    before = state(moved(friends, 6).players[1])
    friends.restart(0, older)
    friends.wait(2)
    assert all("disagree about this game" in flat(player) for player in friends.players)
    assert state(friends.players[1]) == before
    friends.players[0].choose("Call it off", "Call it off")
    assert "P1 has called the game off" in flat(friends.players[1])
    assert not any(record(player) or player.profile.game for player in friends.players)


@pytest.mark.parametrize("change", ["rules", "score", "deal"])
def test_a_difference_in_state_stops_both(change):
    friends = moved(dealt(), 2)
    game = friends.players[0].game
    if change == "rules":
        game.setup.rules.gin_bonus += 1
    elif change == "score":
        game.match.hand.views[0].scores = (9, 0)
    else:
        game.match.hand.number += 1
    moved(friends, 1)
    assert all("disagree about this game" in flat(player) for player in friends.players)


def test_another_version_is_named_in_the_lobby_and_at_the_table():
    for friends in (met(), moved(dealt(), 2)):
        friends.plugs[0].line = lambda data: b""
        truth = friends.players[1].app.wire.saying
        for message in (bytes((PROTOCOL + 1,)) + truth[1:], bytes((PROTOCOL + 1,))):
            tell(friends, 1, message)
            assert "another version" in flat(friends.players[0])
        tell(friends, 1, truth)
        assert "another version" not in flat(friends.players[0])


def test_the_messages_of_this_version_have_not_changed_their_size():
    """If they do, as with a new house rule, PROTOCOL has to be raised."""
    friends = met()
    offer = len(friends.players[0].app.wire.saying)
    friends.deal()
    assert (PROTOCOL, offer, len(friends.players[0].app.wire.saying)) == (1, 113, 43)


def test_no_offer_or_standing_brings_a_fault():
    for friends in (met(), moved(dealt(), 3)):
        friends.plugs[0].line = lambda data: b""
        truth = friends.players[1].app.wire.saying
        for at in range(len(truth)):
            for byte in (0, 3, 0x41, 0xFF) if at != 6 else ():  # That one would resign.
                tell(friends, 1, truth[:at] + bytes((byte,)) + truth[at + 1 :])
                if "Try again" in flat(friends.players[0]):
                    tell(friends, 1, truth)
                    friends.players[0].choose("Try again")
        tell(friends, 1, truth)
        assert friends.players[0].screen == friends.players[1].screen


@pytest.mark.parametrize("stranger", ["a new device", "a copy of this save"])
def test_a_device_without_the_game_cannot_take_the_friends_seat(stranger):
    friends = moved(dealt(boards=("pico-lcd",) * 2), 3)
    player, friend = friends.players
    before = state(player)
    if stranger == "a new device":
        friends.restart(1, Nvm("rp2040"))
        friends.players[1].choose("More", "Play a friend")
    else:
        friends.restart(1, player.device.nvm.copy())
        friends.players[1].app.wire.remark = 8  # Or each would take the other for its own echo.
        friends.players[1].press("b b")
    friends.wait(2)
    assert "does not have your game with P2" in flat(player) and state(player) == before
    friends.players[1] = friend
    friends.wait(2)
    assert in_step(moved(friends, 3))
