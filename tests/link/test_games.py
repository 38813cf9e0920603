"""Whole games between two handhelds, and all that goes with them."""

import pytest

from tests.support.linking import dealt, in_step, mend_cable, met, moved, pull_cable, record, state
from tests.support.playing import flat, lines
from tools.autoplay.friends import Friends
from tools.autoplay.monkey import with_panel

# isort: split
from gin.career.rating import ratings
from gin.career.statistics import size_of_records
from gin.engine.cards import cards_in
from gin.engine.rules import RULE_SETS
from gin.play.game import FREE, LINKED, SET, TOUR
from gin.save.games import packed_game
from gin.ui.linking.remarks import REMARKS


def to_the_showdown(friends):
    while friends.players[0].screen == "play":
        moved(friends, 1)
    return friends


@pytest.mark.parametrize(
    ("rules", "house_rules"),
    [(rules, {}) for rules in RULE_SETS]
    + [("standard", {"eleven_cards": 1, "fiftieth_card": 1, "next_dealer": 2})],
    ids=str,
)
def test_every_rule_set_ends_on_the_same_sheet_and_the_same_record(rules, house_rules):
    friends = dealt(rules, target=20, **house_rules)
    friends.finish()
    first, second = friends.players
    assert in_step(friends) and first.game.over and record(first) == record(second)
    ((hands, one, other),) = record(first)
    assert hands == len(first.game.match.sheet) and one["games"] + other["games"] == 1
    for player in friends.players:
        assert ratings(player.profile) == [1000] and player.profile.records == bytes(size_of_records())
        assert not player.profile.news


def test_no_screen_shows_a_card_that_the_friend_has_not_shown():
    friends = dealt()
    while friends.players[0].screen == "play":
        for player in friends.players:
            hand = player.game.match.hand
            view = hand.views[player.app.director.seat_shown()]
            known = {*cards_in(view.held), *view.pile, *cards_in(view.their_picks)}
            assert {card for _, _, card in player.cards()} <= known
            assert sorted(player.hand()) == cards_in(view.held) and str(hand.number) not in flat(player)
        assert not set(friends.players[0].hand()) & set(friends.players[1].hand())
        moved(friends, 1)


def test_a_hand_is_dealt_once_both_have_come_to_it():
    friends = to_the_showdown(dealt(target=500))
    early, late = friends.players
    early.go_on()
    assert "Waiting for P2" in lines(early) and not early.cards() and early.loop.awaits_friend
    late.go_on()
    assert len(early.hand()) == len(late.hand()) == 10


def test_a_rematch_keeps_the_terms_and_has_new_cards():
    friends = met("classic", target=0)
    for player in friends.players:
        player.set("Hints", "If both agree" if player is friends.players[0] else "Yes")
    friends.deal()
    friends.finish()
    before = state(friends.players[0])
    for player in reversed(friends.players):
        player.press("a")
        friends.wait()
    assert any(f"Games: P1 {won}, P2 {1 - won}." in lines(player) for won in (0, 1))
    friends.deal()
    for player in friends.players:
        assert (player.game.setup.rules.name, player.game.event.hints) == ("classic", True)
    assert in_step(friends) and state(friends.players[0])[0] != before[0]
    friends.finish()
    assert record(friends.players[0]) == record(friends.players[1]) and record(friends.players[0])[0][0] == 2


def test_the_review_and_the_kept_hands_open_and_the_expert_stands_in_for_a_try():
    friends = dealt(target=0)
    player = to_the_showdown(friends).players[1]
    player.press("up left")
    assert player.screen == "review"
    player.press("up")
    assert player.screen == "play" and "Onyx" in flat(player)
    player.play_hand()
    player.press("a b down a")
    player.play_hand()
    player.press("a a b")
    assert player.screen == "result" and in_step(friends)
    player.press("a right a")
    assert "P1" in flat(player) and len(player.cards()) >= 20
    player.press("b b")
    friends.finish()
    player.press("up")
    assert player.screen == "luck"
    player.press("b down")
    assert player.screen in ("costliest", "notice")


@pytest.mark.parametrize("willing", [0, 1, 2])
def test_there_are_no_hints_unless_both_agree(willing):
    friends = met()
    for player in friends.players[:willing]:
        player.go_to("Hints")
        player.press("right")
    friends.deal()
    player = friends.players[friends.mover()]
    player.press("hint")
    assert ("No hints in this game" in lines(player), "Close" in player.legend) == (willing < 2, willing == 2)
    player.press("b b" if willing == 2 else "b")
    assert any(line.startswith("Hint") for line in lines(player)) == (willing == 2)
    player.choose("Main menu", "More", "Ask the coach")
    assert (player.screen == "notice") == (willing < 2)


def test_the_guard_is_silent_in_a_game_without_hints():
    friends = dealt()
    for player in friends.players:
        player.app.settings.guard = 1
    for _ in range(12):
        player, before = friends.players[friends.mover()], state(friends.players[0])
        player.make(
            next(card for card in player.hand() if card != player.view.taken)
            if len(player.hand()) > 10
            else 130
        )
        assert state(friends.players[0]) != before and not player.game.helped


def test_a_finger_gets_no_hint_button_without_hints_and_can_play_and_speak():
    phone = with_panel((240, 480), 30)
    friends = Friends((phone, phone))
    for player in friends.players:
        player.touch("More", "Play a friend")
        friends.wait()
    for player in friends.players:
        player.touch("Deal")
    mover, other = friends.players[friends.mover()], friends.players[1 - friends.mover()]
    assert "Hint" not in mover.read()["targets"]
    other.touch("Say", "Good luck")
    assert "Good luck!" in lines(mover)
    mover.touch("Pass")
    assert other.to_move


def test_each_remark_is_shown_until_the_next_move_and_leaves_a_lifted_card_alone():
    friends = moved(dealt(), 0)
    while len(friends.players[friends.mover()].hand()) < 11:
        moved(friends, 1)
    mover, other = friends.players[friends.mover()], friends.players[1 - friends.mover()]
    mover.press("a")
    for words in (*REMARKS, REMARKS[-1]):
        notes = len(mover.device.notes)
        other.press("up")
        other.choose(words)
        assert words in lines(mover) and mover.legend.endswith("Ⓑ Back")
        assert len(mover.device.notes) > notes or not mover.app.handheld.has_speaker
    mover.press("a b")
    assert REMARKS[-1] not in flat(mover)
    mover.choose("Say something", "Ouch")
    assert "Ouch!" in lines(other)


def test_a_remark_is_not_made_again_in_the_rematch():
    friends = dealt(target=0)
    speaker = friends.players[1 - friends.mover()]
    speaker.press("up")
    speaker.choose("Good luck")
    friends.finish()
    for player in friends.players:
        player.press("a")
        friends.wait()
    friends.deal()
    assert not any("Good luck!" in flat(player) for player in friends.players)


def test_resigning_is_a_loss_on_both_devices_even_if_it_is_heard_late():
    friends = moved(dealt(), 3)
    pull_cable(friends)
    friends.players[0].press("b")
    friends.players[0].choose("Resign", "Resign")
    friends.restart(0)
    mend_cable(friends)
    loser, winner = friends.players
    assert "P1 has resigned" in flat(winner) and record(winner) == record(loser)
    assert [side["games"] for side in record(winner)[0][1:]] == [0, 1]
    winner.press("a")
    friends.wait(2)
    friends.deal()
    assert in_step(moved(friends, 3)) and record(winner) == record(loser)


def test_a_linked_game_overwrites_no_other_and_none_overwrites_it():
    friends = Friends()
    player = friends.players[0]
    for way in (("Tour", "Pip", "Play"), ("More", "Duplicate", "Play"), ("Play",)):
        player.choose(way[0])
        player.choose(way[1]) if way[0] == "More" else None
        while player.screen != "play":
            player.press("a")
        player.move()
        player.press("b")
        player.choose("Main menu")
    games = [packed_game(player.game), *player.profile.shelf[TOUR:LINKED]]
    friends.meet()
    friends.deal()
    before = state(moved(friends, 5).players[0])
    assert all(games) and player.profile.shelf[FREE : SET + 1] == games
    player.press("b")
    player.choose("Main menu", "Set up", "Start", "Resign")
    friends.restart(0)
    player = friends.players[0]
    player.press("b")
    player.choose("Main menu", "More", "Play a friend")
    assert player.screen == "play" and state(player) == before and in_step(moved(friends, 4))
