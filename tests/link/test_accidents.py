"""Whatever befalls the cable or either device, the game goes on from the same move."""

import os
import random

import pytest

from tests.support.linking import dealt, in_step, mend_cable, met, moved, pull_cable, record, state
from tests.support.playing import flat, lines

# isort: split
from handheld import KEYS
from sim.nvm import PowerCut


def noisy(dice, chance):
    """A line that loses or repeats whole writes, and drops, repeats or corrupts single bytes."""

    def line(data):
        spoilt = bytearray()
        for byte in data * dice.choice((0, 1, 1, 1, 2)):
            fate = dice.choice(([], [byte, byte], [dice.randrange(256)]))
            spoilt += bytes(fate if dice.random() < chance else [byte])
        return bytes(spoilt)

    return line


def go_on(friends, side):
    player = friends.players[side]
    if player.screen == "friend" and player.cursor.startswith("Deal"):
        player.press("a")
    friends.act(side)


def ended(friends):
    return all(player.screen == "finale" for player in friends.players)


@pytest.mark.parametrize("seed", range(3))
def test_with_noise_and_a_restart_at_every_step_both_end_on_the_same_sheet_as_without(seed, monkeypatch):
    games = []
    for troubled in (False, True):
        monkeypatch.setattr(os, "urandom", random.Random(seed).randbytes)
        dice, friends = random.Random(seed), dealt(("standard", "oklahoma", "classic")[seed], target=40)
        for plug in friends.plugs * troubled:
            plug.line = noisy(dice, 0.005)
        for _ in range(3000):
            if ended(friends):
                break
            side, before = dice.randrange(2), [(state(each), each.screen) for each in friends.players]
            friends.act(side)
            if before == [(state(each), each.screen) for each in friends.players]:
                friends.wait()
            elif troubled:
                for restarted in dice.choice(([0], [1], [0, 1])):
                    friends.restart(restarted)
        assert ended(friends)
        games += [(state(player), record(player)) for player in friends.players]
    assert games == games[:1] * 4 and len(games[0][0][3]) >= 2


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("lines_passed", range(7))
def test_a_restart_after_any_line_of_the_agreeing_still_leads_to_one_game(lines_passed, side):
    friends, passed = met(), []
    for plug in friends.plugs:
        plug.line = lambda data: (passed.append(data) or data) if len(passed) < lines_passed else b""
    for player in friends.players:
        player.press("a")
    friends.restart(side)
    mend_cable(friends)
    for step in range(12):
        go_on(friends, step % 2)
        friends.wait()
    assert in_step(friends) and state(friends.players[0])[2]


@pytest.mark.parametrize("side", [0, 1])
def test_a_cut_in_the_middle_of_each_save_loses_at_most_a_move_that_nobody_has_heard(side):
    dice, friends, cuts = random.Random(side), dealt(target=0), 0
    for _ in range(2000):
        if ended(friends):
            break
        nvm = friends.players[side].device.nvm
        nvm.cut_after(dice.choice((1, 3, 300, None, None)))
        try:
            friends.act(dice.randrange(2))
            friends.wait()
        except PowerCut:
            nvm.cut_after(None)
            cuts += 1
            friends.restart(side)
    assert ended(friends) and in_step(friends) and cuts > 5
    assert record(friends.players[0]) == record(friends.players[1])


def test_both_screens_say_that_they_are_waiting_while_the_cable_is_out():
    friends = moved(dealt(), 4)
    pull_cable(friends)
    friends.wait(4)
    side = friends.mover()
    assert "Link: waiting" in lines(friends.players[side])
    assert "Waiting for the link" in lines(friends.players[1 - side])
    while friends.players[side].to_move:
        friends.act(side)
    mend_cable(friends)
    assert in_step(friends) and friends.players[1 - side].to_move
    assert not any("link" in flat(player).lower() for player in friends.players)


@pytest.mark.parametrize("gone", ["showdown", "restart", "rematch", "home and back"])
def test_the_games_last_move_gets_through_wherever_its_maker_has_gone(gone):
    friends = dealt(target=0)
    while True:
        side = friends.mover()
        pull_cable(friends)
        friends.act(side)
        if friends.players[side].screen != "play":
            break
        mend_cable(friends)
    maker, other, final = friends.players[side], friends.players[1 - side], state(friends.players[side])
    if gone == "restart":
        friends.restart(side)
    elif gone != "showdown":
        maker.go_on()
        maker.press("a" if gone == "rematch" else "b")
        if gone != "rematch":
            maker.choose("More", "Play a friend")
    mend_cable(friends)
    assert other.screen == "result" and state(other) == final


def test_a_player_in_a_menu_is_still_heard_and_gets_the_moves_on_coming_back():
    friends = moved(dealt(), 4)
    side = friends.mover()
    away = friends.players[1 - side]
    away.press("b")
    friends.wait(10)
    assert "Link: waiting" not in lines(friends.players[side])
    while friends.players[side].to_move:
        friends.act(side)
    assert away.screen == "pause"
    away.press("b")
    assert in_step(friends) and away.to_move


def test_waiting_lets_the_screen_dim_and_the_friends_move_lights_it():
    friends = moved(dealt(boards=("pybadge", "pybadge")), 4)
    side = friends.mover()
    friends.wait(65)
    assert friends.players[1 - side].app.power.dimmed
    friends.players[side].press("left")
    friends.act(side)
    assert not friends.players[1 - side].app.power.dimmed and in_step(friends)


@pytest.mark.parametrize("handhelds", [True, False])
def test_a_handheld_sleeps_unless_it_waits_for_a_friend_who_is_there_and_a_desktop_never(handhelds):
    friends, slept = moved(dealt(), 4), set()
    for side, player in enumerate(friends.players):
        player.app.handheld.sleep = lambda side=side: slept.add(side)
        if handhelds:
            player.app.handheld.host_port = None
    friends.wait(200)
    assert slept == ({friends.mover()} if handhelds else set())
    pull_cable(friends)
    friends.wait(200)
    assert slept == ({0, 1} if handhelds else set())


@pytest.mark.parametrize("seed", range(3))
def test_two_monkeys_find_no_fault_and_no_difference(seed):
    dice, friends, seen = random.Random(seed), dealt(target=10), set()
    for _ in range(500):
        side = dice.randrange(2)
        player = friends.players[side]
        if player.screen == "title":
            player.choose("More", "Play a friend")
        elif not player.app.wire:
            player.press("b")
        elif dice.random() < 0.6:
            player.press(dice.choice(KEYS))
        elif player.screen != "play" or "Back" not in player.legend and "Keep" not in player.legend:
            go_on(friends, side)
        if dice.random() < 0.1:
            friends.wait()
        seen |= {each.screen for each in friends.players}
    assert "link_trouble" not in seen and {"play", "pause", "remarks"} <= seen
