"""Choosing a move from one seat's view. Both entry points are generators that yield while they work.

The expert judges an upcard by the discard that would follow, against the hand as it is. A few rules overrule
the network, and each has a comment where it applies.
"""

from __future__ import annotations

from array import array

from gin.engine.cards import cards_in, flip, holds
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.engine.view import DEAD_STOCK
from gin.robot.amateur import amateur_move, half_remembered
from gin.robot.deduce import read_table
from gin.robot.habits import AS_THE_EXPERT, habit_move
from gin.robot.inputs import (
    DEADWOOD,
    MAY_KNOCK,
    SURE_FIT,
    TOOK_UPCARD,
    WIDTH,
    describe_hand,
    describe_opponent,
    describe_stakes,
)
from gin.robot.levels import BEGINNER, CLUB, EXPERT
from gin.robot.network import BELIEF, MERIT_BITS, Choice, Network
from gin.robot.rivals import habits_of
from gin.robot.shortlist import add_safe_card, shortlist, tempts
from gin.robot.style import STYLE_SIZE
from gin.robot.survey import survey_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from gin.engine.view import View
    from gin.robot.survey import Survey

# How many promising discards are judged: after a draw, and while wondering whether to take the upcard.
DISCARDS = 8
DISCARDS_IF_TAKEN = 2
MARGIN = 160  # See `shortlist`.
# Taken from the merit of a throw that must fit a pick-up: 1.5 points, and twice that in place of a knock.
# The network alone makes too many.
TOLL = (3 << MERIT_BITS) // 2

# A move's standing: never to be played, to be judged on its merits, or to go before those. Gin is above all.
_BARRED, _OPEN, _FAVOURED, _GIN = range(4)


def decide(
    view: View, level: int, style: Sequence[int], seasoned: bool = False
) -> Generator[None, None, int]:
    """A legal move for the seat to move. `style` is what it remembers of the other player.

    A `seasoned` robot keeps its habit, and plays the rest as the expert does.
    """
    decline = PASS if view.phase == OFFER else STOCK
    if view.phase != DISCARD and view.refusal(TAKE):
        return decline
    if level > EXPERT or (seasoned and level < EXPERT):
        habits = habits_of(level, seasoned)
        if habits[0]:
            view = half_remembered(view, habits[0], view.scores)
        move = yield from habit_move(view, habits, decline, weigh(view, style))
        if move != AS_THE_EXPERT:
            return move
        level = EXPERT
    if level < CLUB or (level == CLUB and view.last_chance):
        return amateur_move(view, level == BEGINNER, decline)
    if view.phase != DISCARD:
        standing = _standing_of_take(view)
        if standing != _OPEN:
            return TAKE if standing == _FAVOURED else decline
    if level == EXPERT:
        return (yield from weigh(view, style))[0].move
    # The club player builds a hand as the expert does, but forgets much and cannot wait to knock.
    choices = yield from weigh(half_remembered(view, 2, (0, 0)), bytes(STYLE_SIZE))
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

        places, playable = _to_judge(view, survey, held, taken, also)
        usual = _standing_of_take(view) if drawing else _OPEN
        double = rules.multiplier(view.upcard)
        my_score, their_score = view.scores
        target = rules.target or 100  # In a single hand every point counts, as at the start of a game.
        my_need = max((target - my_score + double - 1) // double, 1)
        their_need = max((target - their_score + double - 1) // double, 1)
        offer = 0 if last_chance else rules.fiftieth_card
        common = array("h", bytes(2 * WIDTH))
        describe_opponent(common, survey, thrown, len(picks), since, style)
        describe_stakes(
            common, view.stock, my_need, their_need, limit, rules.gin_bonus, rules.undercut_bonus, offer
        )
        # Whether the hand is drawn unless this seat goes out now. Then it is all one which card is thrown.
        final = last_chance or (view.stock == DEAD_STOCK and not rules.fiftieth_card)
        # An early knock that should end the game is not put off: the network has seen too few of those.
        urgency = _FAVOURED if my_need <= 10 and len(thrown) <= 2 else _OPEN
        least, drawn_hand = limit, 0
        ranked: list[Choice] = []
        yield
        for number, index in enumerate(places):
            card, inputs = cards[index], common[:]
            yield from describe_hand(inputs, survey, index, limit, card != taken, shown)
            inputs[TOOK_UPCARD] = int(card != taken >= 0 and not final)
            if not number & 1:
                yield
            play_on, knock, expected = yield from network.judge(inputs)
            play_on -= TOLL * inputs[SURE_FIT] * (1 + inputs[MAY_KNOCK])
            if not number:
                drawn_hand = play_on
            staying, result = (drawn_hand, 0) if final else (play_on, expected)
            if card == taken:
                choice = Choice(PASS if view.phase == OFFER else STOCK, -1, False, inputs)
                _rank(ranked, choice, _OPEN, staying, result)
                continue
            standing, left = usual if number < playable else _BARRED, inputs[DEADWOOD]
            if not last_chance:
                choice = Choice(TAKE if drawing else card, card, False, inputs)
                _rank(ranked, choice, standing, staying, result)
            if left <= limit:
                # Gin is never put off, and a knock never keeps more deadwood than it must.
                least = min(least, left)
                choice = Choice(TAKE if drawing else KNOCK + card, card, True, inputs)
                # Standings multiply, so that a barred move stays barred.
                standing *= _GIN if not left else urgency if left == least else _BARRED
                _rank(ranked, choice, standing, knock, expected)
    return _priced(view, ranked, double)


def _to_judge(view: View, survey: Survey, held: list[int], taken: int, also: int) -> tuple[list[int], int]:
    """(places in the survey's cards, how many of them it may play). The rest are judged for the coach."""
    cards, drawing = survey.cards, view.phase != DISCARD
    most = DISCARDS_IF_TAKEN if drawing else DISCARDS
    # A pick-up is made only to lower the deadwood, so that the robot does not swap cards for ever.
    below = view.knock_limit + 1 if view.last_chance else after_discard(held, taken) if taken >= 0 else 999
    places = shortlist(survey, taken, below, most, MARGIN, view.stock)
    playable = len(places)
    if not places:
        places = shortlist(survey, taken, 999, most, MARGIN, view.stock)
    if drawing:
        return ([] if view.refusal(TAKE) else places) + [cards.index(taken)], playable
    add_safe_card(survey, places, taken)
    playable = len(places)
    if 0 <= also < PASS and cards.index(also % KNOCK) not in places:
        places.append(cards.index(also % KNOCK))
        add_safe_card(survey, places, taken)
    return places, playable


def _rank(ranked: list[Choice], choice: Choice, standing: int, merit: int, expected: int) -> None:
    """Puts a choice behind those of higher standing, and its equals of as much merit or more."""
    choice.standing, choice.merit, choice.expected = standing, merit, expected
    place = 0
    for other in ranked:
        place += other.merit >= merit if other.standing == standing else other.standing > standing
    ranked.insert(place, choice)


def _priced(view: View, ranked: list[Choice], double: int) -> list[Choice]:
    """The choices, best first, each with its worth."""
    choices: list[Choice] = []
    first = ranked[0]
    for choice in ranked:
        # One gin scores as much as another.
        behind = 0 if choice.standing == _GIN else max(first.merit - choice.merit, 0)
        choice.worth = (first.expected - behind) * 10 * double >> MERIT_BITS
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


def _standing_of_take(view: View) -> int:
    """By a rule of thumb, which takes a board far less time than judging the upcard."""
    if view.last_chance:
        return _OPEN
    card, held = view.pile[-1], list(view.held)
    now = deadwood(*held)
    flip(held, card)
    with_card = deadwood(*held)
    if tempts(now, with_card, card):
        for other in cards_in(view.held):
            if after_discard(held, other) < now:
                # A card that lowers the deadwood even before a discard is too good to leave.
                return _FAVOURED if with_card < now else _OPEN
    return _BARRED
