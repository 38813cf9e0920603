import copy
import random
import statistics

import pytest

from gin.engine.cards import card_named, cards_in, flip, held_of, points
from gin.engine.hand import Hand
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, STOCK, TAKE
from gin.engine.rules import RULE_SETS, SINGLE_HAND, UNDERCUT, Rules
from gin.engine.showdown import Showdown
from gin.engine.view import View
from gin.robot import inputs as at
from gin.robot.belief import chances_in_stock, meld_chances, possible_melds, stage_of
from gin.robot.choose import decide, weigh
from gin.robot.deduce import DEAD, MAY_FIT, fit_of, mark_cards, pickup_melds, read_table
from gin.robot.levels import BEGINNER, CASUAL, CLUB, EXPERT, LEVELS
from gin.robot.network import read_belief
from gin.robot.style import remember
from tests.engine.house import house
from tests.robot.asking import STRANGER, choices_in, move_in, view_after
from tests.support.plain import cards
from tools.benchmarks.tournament import ROBOTS, move_of, record
from tools.thinking import finish

ALL_MOVES = [*range(52), *range(KNOCK, KNOCK + 52), PASS, STOCK, TAKE, BIG_GIN]


def position(hand, pile="", picks="", stock=24, rules=None, scores=(0, 0), upcard="8D"):
    """The dealer's view, to discard from eleven cards or draw to ten. The other player threw `pile`."""
    view = View(rules or Rules(), 1, cards(hand), card_named(upcard), scores)
    view.turn, view.stock = 1, stock
    view.phase = DISCARD if len(cards(hand)) == 11 else DRAW
    view.their_picks = held_of(cards(picks))
    for card in cards(pile):
        view.pile.append(card)
        view.moves += bytes((STOCK, card, STOCK, view.upcard))
        view.turns += 2
    return view


def positions(hands, players=("expert", "casual"), rules=None):
    """Every decision of some hands, as (the hand, the view of the seat to move)."""
    for number in hands:
        hand = Hand(number, rules or Rules(), (number * 7 % 90, number * 13 % 90))
        while not hand.over:
            yield hand, hand.view
            hand.play(move_of(players[hand.view.seat ^ number % 2], hand.view, STRANGER))


@pytest.mark.parametrize("robot", ROBOTS)
def test_hidden_cards_never_change_a_move(robot):
    shuffler, changed = random.Random(robot), 0
    for hand, view in positions(range(4), (robot, "eager")):
        # Deal the hidden cards anew, keeping what the other player is known to hold.
        twin = copy.deepcopy(hand)
        other, known = twin.views[1 - view.seat], cards_in(view.their_picks)
        secret = [card for card in cards_in(other.held) if card not in known]
        hidden = secret + list(twin.deck[52 - view.stock :])
        shuffler.shuffle(hidden)
        other.held = held_of(known + hidden[: len(secret)])
        twin.deck[52 - view.stock :] = bytes(hidden[len(secret) :])
        changed += other.held != hand.views[1 - view.seat].held
        assert move_of(robot, twin.view, STRANGER) == move_of(robot, view, STRANGER)
    assert changed > 40


def test_thinking_leaves_the_view_alone_even_while_suspended():
    for _, view in positions(range(2)):
        before = copy.deepcopy({**vars(view), "rules": vars(view.rules)})
        for thinking in [
            weigh(view, STRANGER),
            *(decide(view, level, STRANGER) for level in (BEGINNER, CASUAL)),
        ]:
            for _ in thinking:
                assert {**vars(view), "rules": vars(view.rules)} == before
            assert {**vars(view), "rules": vars(view.rules)} == before


def test_the_first_choice_is_the_move_and_any_legal_move_can_be_weighed():
    shuffler = random.Random(1)
    for _, view in positions(range(4), rules=Rules("tournament")):
        also = shuffler.choice([move for move in ALL_MOVES if not view.refusal(move)])
        choices = choices_in(view, also)
        moves, worths = [choice.move for choice in choices], [choice.worth for choice in choices]
        assert moves[0] == move_in(view)
        assert also in moves and len(set(moves)) == len(moves)
        assert not any(view.refusal(move) for move in moves)
        assert worths == sorted(worths, reverse=True)


def test_inputs_mean_what_their_names_say():
    gins = 0
    for _, view in positions(range(10, 14), ("expert", "gin-hunter")):
        if view.phase != DISCARD:
            continue
        choice = choices_in(view)[0]
        kept = list(view.held)
        flip(kept, choice.card)
        assert choice.inputs[at.DEADWOOD] == deadwood(*kept)
        assert choice.inputs[at.DISCARD_POINTS] == points(choice.card)
        assert choice.inputs[at.STOCK_LEFT] == view.stock
        assert choice.inputs[at.THEIR_PICKUPS] == len(cards_in(view.their_picks))
        assert (choice.inputs[at.MY_SCORE], choice.inputs[at.THEIR_SCORE]) == view.scores
        unseen = set(range(52)) - {*cards_in(view.held), *view.pile, *cards_in(view.their_picks)}
        drawn = [held_of([*cards_in(kept), card]) for card in unseen]
        outs = sum(any(not after_discard(held, card) for card in cards_in(held)) for held in drawn)
        if deadwood(*kept):
            assert choice.inputs[at.GIN_OUTS] <= 10 * outs
            assert (choice.inputs[at.SPARE_GIN_OUTS] + choice.inputs[at.GIN_OUTS] > 0) == (outs > 0)
            gins += outs > 0
    assert gins


def test_belief_follows_pickups_and_discards():
    def live(picks="", thrown=""):
        gone = held_of(cards("AC 2C 3C KD KH KS QD QH 2D 2H JC " + thrown))
        picks, thrown = cards(picks), cards(thrown)
        marks, stage = mark_cards(gone, [0] * 4, picks, thrown), stage_of(thrown, len(picks))
        chances = meld_chances(read_belief(), marks, possible_melds(marks, picks, stage), stage)
        return chances_in_stock(read_belief(), marks, stage, *chances, 10 - len(picks))

    seven = card_named("7S")
    assert live("7H", "TC")[seven] < live("", "TC")[seven] - 10 < live("", "7H")[seven] - 10
    # Of the 40 unseen cards, they hold 10.
    assert abs(sum(live("", "TC")) - 3000) < 50


def test_worth_forecasts_the_hand_in_points():
    forecasts, results = [], []
    for number in range(30):
        hand = Hand(number, Rules())
        while not hand.over:
            if hand.view.seat:
                hand.play(move_of("steady", hand.view, STRANGER))
            else:
                best = choices_in(hand.view)[0]
                hand.play(best.move)
        ender = hand.view
        if ender.moves[-1] >= KNOCK:
            showdown = Showdown(ender.held, hand.views[1 - ender.seat].held, ender.rules, ender.upcard)
            results.append(showdown.points * (-1 if ender.seat ^ (showdown.ending == UNDERCUT) else 1))
            forecasts.append(best.worth / 10)
    assert statistics.correlation(forecasts, results) > 0.6
    assert 0.6 < statistics.linear_regression(forecasts, results).slope < 1.6


def test_blunders_cost_points():
    view = position("4H 5H 6H 9C 9D 9S 2C 3C KD QS 7S", "JH TC")
    worths = {}
    for card in ("KD", "2C", "5H"):
        choices = choices_in(view, card_named(card))
        worths[card] = next(choice.worth for choice in choices if choice.move == card_named(card))
    assert worths["KD"] > worths["2C"] + 10 and worths["2C"] > worths["5H"] + 20


def test_the_expert_avoids_feeding_a_pickup_and_says_why():
    hand = "4H 5H 6H 2C 2D 2S 6C 7C 7D KD TS"
    assert move_in(position(hand, "9H 5S", picks="KH KC")) == card_named("TS")
    view = position(hand, "9H 5S", picks="TH TD")
    choices = choices_in(view, card_named("TS"))
    assert choices[0].move == card_named("KD")
    feeding = next(choice for choice in choices if choice.move == card_named("TS"))
    assert feeding.inputs[at.DANGER] > choices[0].inputs[at.DANGER]
    assert feeding.worth < choices[0].worth


def test_a_fourth_queen_is_judged_beside_an_ace_that_must_fit_a_pick_up():
    # The last queen is a pick-up, so throwing another does not lower the deadwood.
    view = view_after(
        "3C 7C 8C 9C AD 3H QH 4S 2S AC",
        "7S",
        "pass pass +5D 5D stock 9D +KH KH stock QC take AC take 8D +8H 8H stock QD take 2S "
        "stock JH +JD JD stock JS +TS TS stock KC +7H 7H stock QS take",
    )
    assert view.held == held_of(cards("3C 7C 8C 9C QC AD QD 3H QH 4S QS")) and view.stock == 18
    assert list(view.pile) == cards("7S 5D 9D KH 8D 8H 2S JH JD JS TS KC 7H")
    judged = {choice.card: choice.inputs for choice in choices_in(view)}
    assert judged[card_named("AD")][at.SURE_FIT]
    assert [inputs[at.DEADWOOD] for inputs in judged.values() if inputs[at.DEAD_DISCARD]] == [11]
    assert choices_in(view)[0].move == KNOCK + card_named("4S")


def test_the_cheapest_safe_card_is_judged_beside_any_throw_that_may_feed_a_pick_up():
    feeding = 0
    for _, view in positions(range(20), ("expert", "eager")):
        if view.phase != DISCARD:
            continue
        marks, _, picks, _ = read_table(view)
        melds = pickup_melds(marks, picks)
        fits = {card: fit_of(card, marks, melds)[0] for card in cards_in(view.held) if card != view.taken}
        safe = {card: after_discard(view.held, card) for card in fits if fits[card] == DEAD}
        for also in (-1, max(fits, key=fits.get)):
            judged = {choice.card for choice in choices_in(view, also)}
            if safe and max(map(fits.get, judged)) >= MAY_FIT:
                assert min(safe.values()) in map(safe.get, judged)
                feeding += 1
    assert feeding > 20


def test_the_expert_knocks_early():
    choices = choices_in(position("4H 5H 6H 9C 9D 9S 2C AD 3S 2H KD", "QS", stock=29))
    assert choices[0].move == KNOCK + card_named("KD")
    playing_on = next(choice for choice in choices if not choice.knocks)
    assert choices[0].worth > playing_on.worth


@pytest.mark.parametrize("level", range(4))
def test_every_level_goes_gin_and_big_gin(level):
    hand = "3H 4H 5H 6H 7H 9C 9D 9S KC KD KS"
    assert move_in(position(hand, "QS"), level) - KNOCK in cards("3H 7H")
    assert move_in(position(hand, "QS", rules=Rules("straight")), level) - KNOCK in cards("3H 7H")
    assert move_in(position(hand, "QS", rules=Rules("tournament")), level) == BIG_GIN
    assert move_in(position("3H 4H 5H 6H 9C 9D 9S KC KD 2S", "KS"), level) == TAKE


def test_a_knock_keeps_the_least_deadwood():
    for hand in ("AD AH 8H 9H TH 7S 8S TS JS QS KS", "3C 3D 4D 5D 2H 3H 9S TS JS QS KS"):
        for scores in ((0, 21), (0, 42), (88, 84)):
            view = position(hand, "QC", stock=29, scores=scores, upcard="KC")
            least = min(after_discard(view.held, other) for other in cards(hand))
            move = move_in(view)
            assert move >= KNOCK and after_discard(view.held, move - KNOCK) == least


def knock_lead(view, style=STRANGER):
    choices = finish(weigh(view, style))
    return max(c.worth for c in choices if c.knocks) - max(c.worth for c in choices if not c.knocks)


def test_knocking_follows_the_bonuses_the_score_and_the_other_player():
    def middle(**changes):
        return position("4H 5H 6H 9C 9D 9S 2C 3C AD 2H KD", "QS JC TH KH JD", stock=21, **changes)

    usual = knock_lead(middle())
    assert knock_lead(middle(rules=house(gin_bonus=0, undercut_bonus=0))) > usual + 10
    assert knock_lead(middle(rules=house(gin_bonus=50, undercut_bonus=50))) < usual - 20
    assert knock_lead(middle(scores=(99, 50))) > 0
    # Whoever knocks at once and has not yet done so must still have high deadwood.
    assert knock_lead(middle(), bytes((60, 60, 0, 0))) != knock_lead(middle(), bytes((0, 0, 60, 60)))


def test_a_single_hand_is_priced_as_in_a_game_to_100():
    def prices(target):
        view = Hand(100000012, house(target=target), moves=[TAKE]).view
        return {choice.move: choice.worth for choice in choices_in(view)}

    single, nine = prices(SINGLE_HAND), card_named("9D")
    assert single == prices(100) != prices(1)
    assert 60 < single[KNOCK + nine] - single[nine] < 100


def test_a_doubled_hand_is_worth_double():
    def worth(upcard):
        view = position("4H 5H 6H 9C 9D 9S 2C 3C 4C AD KD", "QS", rules=house(target=500), upcard=upcard)
        view.rules.spade_doubles = 1
        return choices_in(view)[0].worth

    assert worth("8S") == pytest.approx(2 * worth("8D"), rel=0.15)


@pytest.mark.parametrize(
    "rules",
    [
        *map(Rules, RULE_SETS),
        house(knock_limit=3),
        house(knock_limit=99, gin_bonus=255, undercut_bonus=255, target=1000),
        house(gin_bonus=0, undercut_bonus=0, target=0),
    ],
)
def test_every_level_finishes_hands_legally_under_any_rules(rules):
    for number, players in enumerate([("expert", "beginner"), ("club", "casual")]):
        *_, (hand, _) = positions([number], players, rules)
        assert hand.over and hand.view.turns < 50


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_swaps_cards_for_ever(level):
    """The other player takes every discard and throws back what the robot threw before."""
    for number in range(4):
        hand = Hand(number, Rules("straight"))
        takes_in_a_row = 0
        while not hand.over and hand.view.turns < 40:
            view = hand.view
            if view.seat:
                move = move_of(level, view, STRANGER)
                takes_in_a_row = 0 if move == STOCK else takes_in_a_row + (move == TAKE)
                assert takes_in_a_row < 12
            elif view.phase != DISCARD:
                move = TAKE
            else:
                free = [card for card in cards_in(view.held) if card != view.taken]
                move = max(free, key=lambda card: bytes(view.moves).rfind(bytes((card,))))
            hand.play(move)


def test_weak_levels_err_as_people_do():
    pair = position("4H 5H 6H 2C 2D 2S KD KC 3S 5C 7D", "KH KS")
    assert move_in(pair, BEGINNER) == card_named("7D")
    assert move_in(pair, EXPERT) in cards("KD KC")
    upcard = position("4H 5H 6H 2C 2D 2S QD 9C 3S 7C", "QS")
    assert [move_in(upcard, level) for level in range(4)] == [TAKE, STOCK, STOCK, STOCK]
    late = position("4H 5H 6H 7H 9C 9D 9S 4C 5C AD KD", "QS JC TH KH JD QC 8S 6D 3S", "2S 2D", stock=12)
    assert [move_in(late, level) >= KNOCK for level in range(4)] == [True, True, True, False]


def test_the_club_player_forgets_pickups():
    hand = "4H 5H 6H 2C 2D 2S 6C 7C 7D KD TS"
    views = [position(hand, "9H 5S", picks=picks) for picks in ("KH KC", "TH TD")]
    assert move_in(views[0], CLUB) == move_in(views[1], CLUB)
    assert move_in(views[0], EXPERT) != move_in(views[1], EXPERT)


def test_style_notes_how_the_other_player_ends_hands():
    def after(knocker, shown, turns=15, rules=None):
        style, view = bytearray(4), position("", rules=rules)
        view.turn, view.turns = knocker, turns
        remember(style, view, shown and held_of(cards("4H 5H 6H 9C 9D 9S JC QC KC " + shown)))
        return [bool(count) for count in style]

    assert after(0, "2D") == [True, False, False, False]
    assert after(0, "8D") == [False, True, False, False]
    assert after(1, "8D") == [False, False, True, False]
    assert after(0, "7H") == [False, False, False, True]
    assert not any(after(0, None) + after(0, "8D", turns=3) + after(0, "7H", rules=Rules("straight")))


def test_style_never_overflows_its_byte():
    style, view = bytearray(4), position("")
    view.turn, view.turns = 0, 15
    for _ in range(200):
        remember(style, view, held_of(cards("4H 5H 6H 7H 9C 9D 9S JC QC KC")))
    assert max(style) > 200


def test_the_expert_outplays_the_beginner():
    share, margin = record(("expert", "beginner"), Rules(), 5, "test", lambda games: None)
    assert share >= 0.7 and 0 < margin < 0.5


@pytest.mark.parametrize("stock", [30, 20, 10, 3])
def test_a_strong_upcard_is_never_refused(stock):
    view = position("JH KC KD KH KS 2C 3D 5S 7H 9D", "QH", stock=stock)
    assert move_in(view) == choices_in(view)[0].move == TAKE


@pytest.mark.parametrize("scores", [(99, 99), (99, 0), (92, 95)])
def test_an_early_knock_for_the_game_is_never_put_off(scores):
    view = position("2C 3C 4C 9D 9H 9S JH QH KH AS KD", "QS", stock=29, scores=scores)
    assert move_in(view) == KNOCK + card_named("KD")
