"""The player's own puzzles: how they are kept, when they come, and solving them by the buttons."""

import random
from itertools import islice

import pytest

from gin.coach.faults import cost_and_fault
from gin.coach.own_puzzles import RULES, keep_own_puzzle, unpacked, waiting
from gin.coach.progress import Progress, save_progress
from gin.coach.puzzles import OWN, Puzzle, judge_answer, keep_answer, puzzle_due
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import BIG_GIN, DISCARD, PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.options.house_rules import house_rules
from gin.robot.choose import weigh
from tests.support.careers import new_profile
from tests.support.coaching import NO_STYLE, casual, positions
from tests.support.playing import SIZES, flat, switched_on_again
from tools.autoplay.player import Player
from tools.puzzles.finder import every_choice
from tools.thinking import finish


def rules_with(name="standard", **house):
    rules = Rules(name)
    vars(rules).update(house)
    return rules


def after(moves, number=1, rules=None, scores=(0, 0)):
    hand = Hand(number, rules or Rules(), scores)
    for _ in range(moves):
        hand.play(casual(hand.view))
    return hand


def holding(*hands, profile=None):
    profile = profile or new_profile()
    for hand in hands:
        keep_own_puzzle(profile, hand, NO_STYLE)
    return profile


def deals_in(profile):
    return [unpacked(packed)[0].number for packed in waiting(profile)]


def best_and_worst(hand):
    choices = every_choice(hand.view)
    return choices[0].move, choices[-1].move


def test_a_position_comes_back_as_it_was_and_is_judged_as_it_was():
    eleven = [after(moves, 3, rules_with(eleven_cards=1, target=0)) for moves in range(6)]
    rng = random.Random(1)
    for hands in (eleven, (hand for hand, _ in islice(positions(1), 300))):
        for hand in hands:
            profile, style = new_profile(), bytearray(rng.randbytes(4))
            keep_own_puzzle(profile, hand, style)
            posed = Puzzle(puzzle_due(profile))
            view = posed.hand.view
            assert {**vars(view), "rules": 0} == {**vars(hand.view), "rules": 0}
            then, now = finish(weigh(hand.view, style)), finish(weigh(view, posed.style))
            assert [(each.move, each.worth) for each in then] == [(each.move, each.worth) for each in now]


def test_every_house_rule_that_bears_on_a_move_is_kept_over_its_whole_range():
    after_the_hand = {"game_bonus", "box_bonus", "next_dealer", "extra_boxes", "shutout"}
    rows = {row.attribute: row for row in house_rules()}
    assert set(rows) - set(dict(RULES)) == after_the_hand | {"open_pile"}
    for rule, _ in RULES:
        allowed = [value for value in range(-1, 2000) if rows[rule].allows(value)]
        for value in (allowed[0], allowed[-1]):
            (packed,) = waiting(holding(after(0, rules=rules_with(**{rule: value}))))
            assert getattr(unpacked(packed)[0].view.rules, rule) == value


def test_a_position_is_kept_once_and_the_oldest_make_way():
    profile = holding(after(9, 1), after(9, 2), after(9, 1))
    keep_own_puzzle(profile, after(9, 2), b"\x20\0\0\0")
    assert deals_in(profile) == [1, 2]
    holding(*(after(0, number) for number in range(3, 21)), profile=profile)
    assert deals_in(profile) == list(range(7, 21)) and len(profile.own_puzzles) <= 200


def test_a_position_too_long_to_keep_pushes_nothing_out():
    hand = Hand(1, rules_with("oklahoma"), moves=(PASS, PASS, STOCK))
    while hand.view.turns < 98:
        view = hand.view
        hand.play(
            next(card for card in cards_in(view.held) if card != view.taken)
            if view.phase == DISCARD
            else TAKE
        )
    assert deals_in(holding(after(9, 2), hand)) == [2]


def test_every_third_puzzle_is_the_players_own_until_it_is_solved():
    profile, asked = holding(after(9, 1), after(9, 2)), []
    for turn in range(14):
        which = puzzle_due(profile)
        posed = Puzzle(which)
        asked.append(posed.hand.number if posed.own else 0)
        keep_answer(profile, which, turn > 0)
    assert asked == [1, 0, 0, 0, 0, 2, 0, 0, 1, 0, 0, 0, 0, 0]
    progress = Progress(profile.coach)
    assert (progress.own_solved, progress.streak, profile.own_puzzles) == (2, 13, b"")


def test_a_chosen_theme_is_not_interrupted():
    profile, progress = holding(after(9)), Progress(b"")
    for progress.theme in range(OWN + 1):
        save_progress(profile, progress)
        assert Puzzle(puzzle_due(profile)).own == (progress.theme in (0, 7, OWN))


def test_a_pick_up_that_a_review_flags_is_never_right():
    """The expert prices some that gain nothing at under a point."""
    cheap = 0
    for hand, _ in islice(positions(2), 600):
        view = hand.view
        if view.phase != DISCARD and not view.refusal(TAKE):
            best, *others = finish(weigh(view, NO_STYLE, TAKE))
            cost = best.worth - others[0].worth
            if best.move != TAKE and cost < 10 and cost_and_fault(view, TAKE, best.move, cost)[1] >= 0:
                cheap += 1
                assert not finish(judge_answer(Puzzle(puzzle_due(holding(hand))), TAKE))[0]
    assert cheap


@pytest.mark.parametrize("board", SIZES)
def test_own_puzzles_are_marked_chosen_and_solved_by_the_buttons(board):
    rules = rules_with("tournament", open_pile=0, fiftieth_card=1, target=1000, gin_bonus=100)
    first, second = after(9, 1, rules, (999, 888)), after(0, 2, rules_with(eleven_cards=1, target=0))
    with Player(board) as player:
        holding(first, second, profile=player.profile).save()
        player.press("down")
    with switched_on_again(player) as player:
        player.choose("Puzzles")
        player.set("Theme", "Your own")
        assert "gin 100, undercut 25, big gin 31, fiftieth card" in flat(player)
        assert "Your own\t0 solved, 2 to go" in player.text()
        player.choose("Discard pile")
        assert player.title == f"Discard pile: {len(first.view.pile)}"
        player.press("right")
        assert player.screen == "memory"
        player.press("b")
        player.choose("Solve")
        assert player.title == "Your own: {}-{}, to 1000".format(*first.view.scores)
        assert sorted(player.hand()) == cards_in(first.view.held)
        player.make(best_and_worst(first)[1], first.view)
        assert "× Cost" in player.legend
        for hand in (second, first):
            player.press("a hint")
            assert player.screen == "memory"
            player.press("b")
            player.make(best_and_worst(hand)[0], hand.view)
            assert "✓ Right" in player.legend
    with switched_on_again(player) as player:
        player.choose("Puzzles")
        assert "Your own\t2 solved, 0 to go" in player.text() and player.title == "Puzzles: 0 of 216 solved"
        player.choose("Solve")
        assert player.title == "What would you throw?"


def test_the_theme_row_offers_the_players_own_only_while_there_are_any():
    with Player() as player:
        player.choose("Puzzles")
        player.press("down left")
        assert player.cursor.endswith("◀ Mixed ▶")
        player.press("right")
        assert player.cursor.endswith("◀ Suggested ▶")


def spoiled(rng):
    """Bytes at random, and whole puzzles with a few bytes changed or cut off."""
    rules = rules_with("oklahoma", big_gin=31, fiftieth_card=1, gin_bonus=20)
    whole = holding(after(0, 1, rules), after(3, 2, rules, (50, 9)), after(12, 3)).own_puzzles
    while True:
        changed = bytearray(whole)
        for _ in range(rng.randrange(1, 4)):
            changed[rng.randrange(len(whole))] = rng.choice((0, 1, 255, rng.randrange(256)))
        yield from (bytes(changed), whole[: rng.randrange(len(whole))], rng.randbytes(rng.randrange(300)))


def test_any_saved_bytes_are_harmless_and_spoil_no_later_puzzle():
    profile, hand, rng = new_profile(), after(9, 77), random.Random(1)
    for profile.own_puzzles in islice(spoiled(rng), 600):
        for posed in map(Puzzle, waiting(profile)):
            view = posed.hand.view
            assert all(row.allows(getattr(view.rules, row.attribute)) for row in house_rules())
            assert not all(map(view.refusal, range(BIG_GIN)))
        assert deals_in(holding(hand, profile=profile))[-1] == 77 and len(profile.own_puzzles) <= 200


def test_any_saved_bytes_can_be_played():
    highest = holding(after(4, rules=rules_with(**dict(RULES[:-1])), scores=(9999, 9999))).own_puzzles
    with Player() as player:
        for player.profile.own_puzzles in [highest, *islice(spoiled(random.Random(2)), 24)]:
            player.profile.coach = Progress(b"").pack()
            player.choose("Puzzles", "Solve")
            player.press("a a")
            player.back_to("title")
