"""Choosing a move from one seat's view. Both entry points are generators that yield while they work."""

from __future__ import annotations

from array import array

from gin.engine.cards import cards_in, flip, holds
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.engine.view import DEAD_STOCK
from gin.robot.amateur import amateur_move, half_remembered
from gin.robot.deduce import read_table
from gin.robot.habits import habit_move
from gin.robot.network import BELIEF, DEADWOOD, WIDTH, Choice, Network
from gin.robot.outlook import FOLDING_STOCK, describe_hand, shortlist, situation, survey_hand, tempts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from gin.engine.view import View
    from gin.robot.outlook import Survey

# How many promising discards are judged: after a draw, and while wondering whether to take the upcard.
DISCARDS = 4
DISCARDS_IF_TAKEN = 2
MARGIN = 160  # See `shortlist`.
# Taken from the merit of a throw that must fit a pick-up: 1.5 points. The network alone makes too many.
TOLL = 3 << 12


def decide(view: View, level: int, style: Sequence[int]) -> Generator[None, None, int]:
    """A legal move for the seat to move. `style` is what it remembers of the other player."""
    decline = PASS if view.phase == OFFER else STOCK
    if view.phase != DISCARD and view.refusal(TAKE):
        return decline
    if level > 3:
        return (yield from habit_move(view, level, decline, weigh(view, style)))
    if level < 2 or (level == 2 and view.last_chance):
        return amateur_move(view, not level, decline)
    if view.phase != DISCARD:
        appeal = _appeal(view)
        if appeal != 1:
            return TAKE if appeal else decline
    if level == 3:
        return (yield from weigh(view, style))[0].move
    # The club player builds a hand as the expert does, but forgets much and cannot wait to knock.
    choices = yield from weigh(half_remembered(view), bytes(4))
    for choice in choices:
        if choice.knocks:
            return choice.move
    return choices[0].move


def weigh(view: View, style: Sequence[int], also: int = -1) -> Generator[None, None, list[Choice]]:
    """The expert's choices, best first. They include `also`, which must be a legal move."""
    rules, limit, last_chance = view.rules, view.knock_limit, view.last_chance
    drawing = view.phase != DISCARD
    taken = view.pile[-1] if drawing else view.taken
    held = list(view.held)
    if drawing:
        flip(held, taken)
    with Network() as network:
        marks, thrown, picks, since = read_table(view)
        survey = yield from survey_hand(BELIEF, held, marks, thrown, picks)
        cards = survey.cards
        shown = 0
        for index, card in enumerate(cards):
            if card == view.upcard or holds(view.their_discards, card):
                shown |= 1 << index

        places, playable, appeal = _to_judge(view, survey, held, taken, also)
        double = rules.multiplier(view.upcard)
        needs = []
        for score in view.scores:
            needs.append(max((rules.target - score + double - 1) // double, 1))
        stakes = limit, rules.gin_bonus, rules.undercut_bonus, 0 if last_chance else rules.fiftieth_card
        common = situation(survey, view.stock, thrown, (len(picks), since), needs, stakes, style)
        common = [0] * (WIDTH - len(common)) + common
        # Whether the hand is drawn unless this seat goes out now. Then it is all one which card is thrown.
        final = last_chance or (view.stock == DEAD_STOCK and not rules.fiftieth_card)
        # An early knock that should end the game is not put off: the network has seen too few of those.
        urgency = 2 if needs[0] <= 10 and len(thrown) <= 2 else 1
        least, drawn_hand = limit, 0
        ranked: list[tuple[int, int, int, int, Choice]] = []
        yield
        for number, index in enumerate(places):
            card, inputs = cards[index], array("h", common)
            yield from describe_hand(inputs, survey, index, limit, card != taken, shown)
            inputs[45] = int(card != taken >= 0 and not final)  # took_upcard
            if not number & 1:
                yield
            play_on, knock, expected = yield from network.judge(inputs)
            play_on -= TOLL * inputs[41]  # must_fit
            if not number:
                drawn_hand = play_on
            staying, result = (drawn_hand, 0) if final else (play_on, expected)
            if card == taken:
                choice = Choice(PASS if view.phase == OFFER else STOCK, -1, False, inputs)
                ranked.append((1, staying, -len(ranked), result, choice))
                continue
            standing, left = appeal if number < playable else 0, inputs[DEADWOOD]
            if not last_chance:
                choice = Choice(TAKE if drawing else card, card, False, inputs)
                ranked.append((standing, staying, -len(ranked), result, choice))
            if left <= limit:
                # Gin is never put off, and a knock never keeps more deadwood than it must.
                least = min(least, left)
                choice = Choice(TAKE if drawing else KNOCK + card, card, True, inputs)
                standing *= urgency * (left == least) if left else 3
                ranked.append((standing, knock, -len(ranked), expected, choice))
    return _priced(view, ranked, double)


def _to_judge(
    view: View, survey: Survey, held: list[int], taken: int, also: int
) -> tuple[list[int], int, int]:
    """(places in the survey's cards, how many of them it may play, how much the upcard appeals)."""
    cards, drawing = survey.cards, view.phase != DISCARD
    # Every pick-up must lower the deadwood, so the robot can never swap cards for ever.
    most, folding = DISCARDS_IF_TAKEN if drawing else DISCARDS, view.stock <= FOLDING_STOCK
    below = view.knock_limit + 1 if view.last_chance else after_discard(held, taken) if taken >= 0 else 999
    places = shortlist(survey, taken, below, most, MARGIN, folding)
    # It may play only the first so many places. The rest are judged for the coach.
    playable, appeal = len(places), _appeal(view) if drawing else 1
    if not places:
        places = shortlist(survey, taken, 999, most, MARGIN, folding)
        playable = 0 if drawing else len(places)
    if drawing:
        places = ([] if view.refusal(TAKE) else places) + [cards.index(taken)]
    elif 0 <= also < PASS and cards.index(also % KNOCK) not in places:
        places.append(cards.index(also % KNOCK))
    return places, playable, appeal


def _priced(view: View, ranked: list[tuple[int, int, int, int, Choice]], double: int) -> list[Choice]:
    """The choices, best first, each with its worth."""
    ranked.sort(reverse=True)
    choices: list[Choice] = []
    _, best, _, expected, first = ranked[0]
    for _, merit, _, _, choice in ranked:
        choice.worth = (expected + min(merit - best, 0)) * 10 * double >> 13
        _insert_choice(choice, choices)
    if not view.refusal(BIG_GIN):
        choice = Choice(BIG_GIN, -1, True, first.inputs)
        choice.worth = first.worth + 10 * double * (view.rules.big_gin - view.rules.gin_bonus)
        _insert_choice(choice, choices)
    return choices


def _insert_choice(choice: Choice, choices: list[Choice]) -> None:
    """Puts a choice behind those worth as much or more, unless its move is there already."""
    place = 0
    for other in choices:
        if other.move == choice.move:
            return
        place += other.worth >= choice.worth
    choices.insert(place, choice)


def _appeal(view: View) -> int:
    """0 to leave the upcard, 1 to judge it, 2 to take it. Judging takes a board far longer than this."""
    if view.last_chance:
        return 1
    card, held = view.pile[-1], list(view.held)
    now = deadwood(*held)
    flip(held, card)
    with_card = deadwood(*held)
    if tempts(now, with_card, card):
        for other in cards_in(view.held):
            if after_discard(held, other) < now:
                # A card that lowers the deadwood even before a discard is too good to leave.
                return 2 if with_card < now else 1
    return 0
