"""Finding the friend, and agreeing on a game."""

import pytest

from sim.nvm import Nvm
from tests.support.linking import dealt, in_step, met, moved, pull_cable
from tests.support.playing import flat, lines
from tools.autoplay.friends import Friends
from tools.autoplay.monkey import ODD_SIZES, with_panel
from tools.autoplay.player import Player

# isort: split
from gin.play.setup import LETTERS


def name(player, initials):
    player.choose("Your initials")
    player.dial(initials.ljust(3), LETTERS)


def test_both_see_both_initials_and_the_inviters_rules_and_one_a_each_deals():
    friends = met("oklahoma", gin_bonus=40)
    inviter, guest = friends.players
    name(inviter, "AB")
    name(guest, "Z9")
    friends.wait()
    for player in friends.players:
        assert {"AB", "Z9", "Rules\t◀ Oklahoma+ ▶"} <= set(lines(player))
        player.go_to("Deal")
    guest.press("a")
    assert (guest.cursor, inviter.cursor) == ("Waiting for AB", "Deal\tZ9 is ready")
    assert guest.loop.awaits_friend and not inviter.loop.awaits_friend
    inviter.press("a")
    assert inviter.screen == guest.screen == "play" and in_step(friends)
    assert guest.game.setup.rules.gin_bonus == 40 and guest.game.setup.side_names() == ["AB", "Z9"]


def test_whoever_waited_first_invites_unless_they_came_by_an_invitation():
    for invited, inviter in ((False, 1), (True, 0)):
        friends = Friends()
        friends.players[1].app.handheld.invited = invited
        for player in reversed(friends.players):
            player.choose("More", "Play a friend")
            friends.wait()
        assert "Your initials\tP1" in lines(friends.players[inviter])
        assert "Your initials\tP2" in lines(friends.players[1 - inviter])


def test_two_who_are_plugged_together_late_still_agree():
    friends = Friends()
    pull_cable(friends)
    friends.meet()
    friends.players[0].press("a")
    assert all(player.cursor == "Waiting for a friend" for player in friends.players)
    for plug in friends.plugs:
        plug.line = bytes
    friends.wait()
    friends.deal()
    assert in_step(moved(friends, 4))


def test_other_terms_take_back_a_yes_to_the_old_ones():
    friends = met()
    inviter, guest = friends.players
    inviter.press("a")
    guest.set("Rules", "Hollywood")
    assert inviter.cursor == "Deal" and "Rules\t◀ Hollywood ▶" in lines(inviter)
    guest.choose("Deal")
    assert inviter.screen == guest.screen == "friend"
    inviter.press("a")
    assert inviter.game.setup.rules.name == "hollywood" and in_step(friends)


def test_a_yes_outlasts_a_look_at_the_rules():
    friends = met("classic")
    inviter, guest = friends.players
    guest.press("a")
    guest.choose("Rules")
    assert "Classic rules" in guest.title
    inviter.press("a")
    guest.press("b")
    assert inviter.screen == guest.screen == "play"


@pytest.mark.parametrize(("same", "other"), [("AB", "AB2"), ("AB2", "AB3"), ("ABC", "AB2")])
def test_the_same_initials_are_told_apart_and_each_keeps_their_own(same, other):
    friends = met()
    for player in friends.players:
        name(player, same)
    friends.deal()
    assert [player.game.setup.side_names() for player in friends.players] == [[same, other]] * 2
    assert friends.players[1].profile.link.startswith(same.encode())


def test_a_restart_returns_to_the_lobby_and_leaving_hangs_up():
    friends = met()
    friends.restart(0)
    friends.wait(2)
    player = friends.players[0]
    assert (player.screen, player.cursor) == ("friend", "Deal")
    player.press("b")
    friends.wait(5)
    assert not player.app.wire and friends.players[1].cursor == "Waiting for a friend"
    friends.restart(0)
    assert friends.players[0].screen == "title"


def test_a_friend_in_the_middle_of_another_game_is_not_offered_a_seat():
    friends = moved(dealt(), 2)
    friends.restart(1, Nvm("rp2040"))
    friends.players[1].choose("More", "Play a friend")
    friends.wait(2)
    assert "yet to come to this screen" in flat(friends.players[1])


def test_without_a_port_the_player_is_told_why():
    with Player("picosystem") as player:
        player.choose("More", "Play a friend")
        assert "--link" in flat(player)
        player.press("a")
        assert player.screen == "title"


@pytest.mark.parametrize(
    "board", ["wio-terminal", *map(with_panel, ODD_SIZES), with_panel((240, 480), 30)], ids=lambda _: ""
)
def test_the_widest_initials_fit_every_screen(board):
    """The player checks that all text fits."""
    friends = Friends(("pybadge", board))
    for player in friends.players:
        player.profile.link = b"WWW"
    friends.meet()
    first, second = friends.players
    first.set("Rules", "Tournament")
    first.set("Hints", "If both agree")
    second.press("down down down down a down down down down")
    first.choose("Deal")
    assert second.screen == "play" and "WW2" in flat(second)
