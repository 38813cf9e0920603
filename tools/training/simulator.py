"""Plays games between the learner and a mixed field, and records the learner's decisions.

Run it through `compiling.compiled`, which turns the robot's generators into plain functions.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from gin.engine.moves import KNOCK, PASS, STOCK, TAKE
from gin.engine.view import DEAD_STOCK, TURN_LIMIT
from gin.robot.belief import (
    FITS,
    HELD,
    MELDED,
    WANTED,
    chance,
    clues,
    meld_chances,
    meld_clues,
    possible_melds,
    stage_of,
)
from gin.robot.choose import TOLL
from gin.robot.deduce import UNSEEN, UNSURE, fit_of, mark_cards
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
from gin.robot.network import CLUES, FIRST, SECOND
from gin.robot.shortlist import add_safe_card, shortlist, tempts
from gin.robot.style import STYLE_SIZE, note_ending
from gin.robot.survey import TO_POINTS, best_layout, survey_hand

from .hands import (
    Stakes,
    after_best_discard,
    card_of,
    defence,
    extensions,
    left,
    lowest,
    melders,
    melds_shown,
    settle,
    size,
    suits,
)
from .sparring import CAREFUL, FARSIGHTED, GREEDY, Temper, bluffs, knocks, takes, throws
from .tables import LEVEL, ONE, Weights

Array = Any

LEARNER, RELEASED = 3, 4  # Ways of building a hand, beside the sparring partners' three.
OWN_MIND = -1  # In place of a temper's last turn: the network decides when to knock.
RIVALS = 10  # Kinds of rival, for the chances of winning: each way, quick to knock or not.
SECRETS = 38
MOST_ROWS = 22  # Each card may be thrown or knocked with.
PLAY_ON, GO_OUT, RESULT = range(3)  # Outputs of the network.

DISCARDING, DRAWING, TRYING_A_TAKE = range(3)  # The last is a pick-up that the board would never make.
USED_ROWS, USED_DECISIONS = range(2)  # In Record.used.

# Columns of Record.decisions.
FIRST_ROW, ROWS, CHOSEN, BEST, KNOCK_ROW, NEXT = range(6)
OF_CHOSEN, OF_BEST, OF_KNOCK = range(3)  # Columns of Record.exact, and the first two of Record.secrets.


class Breadth(NamedTuple):
    """Which discards are judged. The names are those of `gin.robot.choose`."""

    discards: int
    discards_if_taken: int
    margin: int


IN_TRAINING = Breadth(5, 2, 220)


class Brain(NamedTuple):
    learner: Weights  # Both from `tables.as_floats`.
    released: Weights
    chances: Array  # [rival, my need, their need]: of winning the game.
    temperature: float  # In points; 0 tries nothing, and plays seat 0 as a board would.
    breadth: Breadth = IN_TRAINING


class Record(NamedTuple):
    """A row is one choice, and a decision a stretch of rows."""

    used: Array
    inputs: Array
    output: Array
    odds: Array  # With which the row was to be chosen.
    decisions: Array
    secrets: Array  # [decision, OF_CHOSEN or OF_BEST]: hidden facts, for the critic alone.
    exact: Array  # [decision, OF_CHOSEN, OF_BEST or OF_KNOCK]: a knock's true reward.
    reward: Array  # Of the hand, at a seat's last decision.
    belief_slope: Array
    results: Array  # [rival, hand lost or won, points]
    games: Array  # [rival, game lost or won]


class Table(NamedTuple):
    """A hand in play. The learner's seat is 0, and the first index of each array is a seat."""

    deck: Array
    hands: Array
    picks: Array
    picked: Array  # [seat, card]: on which of its turns the seat last took that card.
    refusals: Array
    thrown: Array
    turns: Array
    state: Array  # See below.
    last_decision: Array
    moves: Array
    needs: Array
    styles: Array
    stakes: Stakes
    way: int  # The rival's.
    temper: Temper
    bluffing: float  # The share of its chances to bluff that the rival takes.


PILE, TOP, IN_STOCK, MOVES, JUDGED = range(5)  # The last counts the hands that the network judged for seat 0.


def new_table(way: int, temper: Temper, bluffing: float, stakes: Stakes, needs: Array) -> Table:
    return Table(
        np.arange(52),
        np.zeros(2, np.int64),
        np.zeros(2, np.int64),
        np.zeros((2, 52), np.int64),
        np.zeros(2, np.int64),
        np.zeros((2, TURN_LIMIT), np.int64),
        np.zeros(2, np.int64),
        np.zeros(5, np.int64),
        np.zeros(2, np.int64),
        np.zeros(2 * TURN_LIMIT + 2, np.int64),
        needs,
        np.zeros((2, STYLE_SIZE), np.int64),
        stakes,
        way,
        temper,
        bluffing,
    )


def play_games(brain: Brain, record: Record, seed: int, wanted: int) -> None:
    """Plays whole games until `wanted` decisions are recorded."""
    np.random.seed(seed)
    while record.used[USED_DECISIONS] < wanted:
        way, temper, bluffing = _pick_rival()
        stakes, needs = _pick_rules()
        play_game(brain, record, new_table(way, temper, bluffing, stakes, needs))


def play_game(brain: Brain, record: Record, table: Table) -> None:
    first, rival = np.random.randint(2), _rival(table)
    # A hand makes at most 200 decisions.
    while table.needs.min() > 0 and record.used[USED_DECISIONS] + 200 < len(record.decisions):
        np.random.shuffle(table.deck)
        winner, score = play_hand(brain, record, table, first)
        if winner >= 0:
            table.needs[winner] -= score
            record.results[rival, 1 - winner, min(score, 100)] += 1
            first = 1 - winner
    if table.needs.min() <= 0:
        record.games[rival, 1 if table.needs[0] <= 0 else 0] += 1


def _pick_rival() -> tuple[int, Temper, float]:
    lot = np.random.randint(100)
    temper = Temper(np.random.randint(2, 14), np.random.randint(0, 7), np.random.randint(0, 160))
    bluffing = 0.6 * np.random.random() if np.random.random() < 0.6 else 0.0
    if lot < 14:
        return GREEDY, Temper(99, 10, 0), 0.0
    if lot < 19:
        return CAREFUL, Temper(8, 4, 100), 0.0
    if lot < 37:
        return FARSIGHTED, Temper(3, 0, 100), 0.0
    if lot < 57:
        return FARSIGHTED, Temper(np.random.randint(5, 8), 0, 100), 0.0
    if lot < 64:
        return np.random.randint(GREEDY, FARSIGHTED + 1), temper, bluffing
    if lot < 68:
        return LEARNER, temper, bluffing
    return RELEASED if lot < 88 else LEARNER, Temper(OWN_MIND, 0, 0), 0.0


def _pick_rules() -> tuple[Stakes, Array]:
    limit, gin_bonus, undercut_bonus = 10, 25, 25
    needs = np.full(2, 100)
    if np.random.random() < 0.2:
        if np.random.random() < 0.6:
            limit = 0 if np.random.random() < 0.25 else np.random.randint(1, 21)
        if np.random.random() < 0.6:
            gin_bonus = np.random.randint(0, 61)
            undercut_bonus = max(np.random.randint(-10, 61), 0)
    if np.random.random() < 0.08:
        needs[:] = 1 if np.random.random() < 0.5 else np.random.randint(2, 70)
    return Stakes(limit, gin_bonus, undercut_bonus, 1 if np.random.random() < 0.15 else 0), needs


def _rival(table: Table) -> int:
    return 2 * table.way + (1 if table.temper.last_turn > 6 or table.temper.deadwood > 3 else 0)


def play_hand(brain: Brain, record: Record, table: Table, first: int) -> tuple[int, int]:
    """Plays out `table.deck`. Returns (the winner or -1, the points)."""
    hands, state = table.hands, table.state
    for array in (hands, table.picks, table.refusals, table.turns, state):
        array[:] = 0
    table.last_decision[:] = -1
    for index in range(20):
        hands[first ^ index // 10] |= 1 << table.deck[index]
    state[TOP], state[IN_STOCK] = table.deck[20], 31
    state[PILE] = 1 << state[TOP]
    seat, passes = first, 0
    while True:
        top, opening = state[TOP], table.turns.sum() == 0
        if not (opening and passes == 2) and _takes(brain, record, table, seat):
            taken = top
            state[PILE] ^= 1 << top
            hands[seat] |= 1 << top
            table.picks[seat] |= 1 << top
            table.picked[seat, top] = table.turns[seat]
            _log(table, TAKE)
        else:
            table.refusals[seat] |= 1 << top
            if opening and passes < 2:
                _log(table, PASS)
                seat, passes = 1 - seat, passes + 1
                continue
            taken = -1
            hands[seat] |= 1 << table.deck[52 - state[IN_STOCK]]
            state[IN_STOCK] -= 1
            _log(table, STOCK)
        move = _discards(brain, record, table, seat, taken)
        _log(table, move)
        card = move % KNOCK
        hands[seat] ^= 1 << card
        table.picks[seat] &= ~(1 << card)
        state[PILE] |= 1 << card
        state[TOP] = table.thrown[seat, table.turns[seat]] = card
        table.turns[seat] += 1
        if move >= KNOCK:
            return _showdown(brain, record, table, seat)
        if table.turns.sum() == TURN_LIMIT:
            return -1, 0
        seat = 1 - seat
        if state[IN_STOCK] == DEAD_STOCK:
            if table.stakes.fiftieth_card and _goes_out_with_last_card(table, seat):
                return _showdown(brain, record, table, seat)
            return -1, 0


def _goes_out_with_last_card(table: Table, seat: int) -> bool:
    """Offers the fiftieth card. A rule of thumb answers, as only the danger has to be learned."""
    hand, drawn = table.hands[seat], table.hands[seat] | 1 << table.state[TOP]
    least = after_best_discard(drawn, hand)
    if least > min(table.stakes.limit, max(table.temper.deadwood * seat, 3)):
        _log(table, PASS)
        return False
    while left(drawn ^ lowest(hand)) > least:
        hand &= hand - 1
    table.hands[seat] = drawn ^ lowest(hand)
    table.turns[seat] += 1
    _log(table, TAKE)
    _log(table, KNOCK + card_of(lowest(hand)))
    return True


def _log(table: Table, move: int) -> None:
    table.moves[table.state[MOVES]] = move
    table.state[MOVES] += 1


def _showdown(brain: Brain, record: Record, table: Table, knocker: int) -> tuple[int, int]:
    won, score = settle(table.hands[knocker], table.hands[1 - knocker], table.stakes)
    winner = knocker if won else 1 - knocker
    for seat in range(2):
        theirs = left(table.hands[1 - seat])
        note_ending(table.styles[seat], seat != knocker, table.turns.sum(), theirs, table.stakes.limit)
        if table.last_decision[seat] >= 0:
            record.reward[table.last_decision[seat]] = _reward(brain, table, seat, seat == winner, score)
    return winner, score


def _reward(brain: Brain, table: Table, seat: int, won: bool, score: int) -> float:
    """The change in the chance of winning the game, in units of what a point is worth at this score."""
    chances = brain.chances[_rival(table)]
    mine, theirs = table.needs[seat], table.needs[1 - seat]
    point = max((chances[max(mine - 25, 0), theirs] - chances[mine, max(theirs - 25, 0)]) / 50, 0.002)
    after = chances[max(mine - score, 0), theirs] if won else chances[mine, max(theirs - score, 0)]
    return min(max((after - chances[mine, theirs]) / point, -120.0), 120.0)


def _takes(brain: Brain, record: Record, table: Table, seat: int) -> bool:
    hand, top = table.hands[seat], table.state[TOP]
    if seat and np.random.random() < table.bluffing and bluffs(hand, top, table.turns[seat] + 1):
        return True
    if seat and table.way < LEARNER:
        return takes(table.way, hand, top)
    now = left(hand)
    sound = tempts(now, left(hand | 1 << top), top) and after_best_discard(hand | 1 << top, hand) < now
    if not sound and not (_learning(brain, table, seat) and np.random.random() < 0.01):
        return False
    return _decide(brain, record, table, seat, top, DRAWING if sound else TRYING_A_TAKE) == TAKE


def _discards(brain: Brain, record: Record, table: Table, seat: int, taken: int) -> int:
    hand, turn, stock = table.hands[seat], table.turns[seat] + 1, table.state[IN_STOCK]
    if not seat or table.way >= LEARNER:
        move = _decide(brain, record, table, seat, taken, DISCARDING)
        if not seat or table.temper.last_turn == OWN_MIND:
            return move
        card = move % KNOCK
    else:
        choices = hand if taken < 0 else hand ^ 1 << taken
        seen, whim = (table.state[PILE], table.picks[0]), np.random.randint(1, 53)
        card = throws(table.way, table.temper, hand, choices, seen, (turn, stock, table.stakes.limit), whim)
    deadwood = left(hand ^ 1 << card)
    return (
        KNOCK + card
        if deadwood <= table.stakes.limit and knocks(table.temper, deadwood, turn, stock)
        else card
    )


def _learning(brain: Brain, table: Table, seat: int) -> bool:
    return brain.temperature > 0 and (
        not seat or (table.way == LEARNER and table.temper.last_turn == OWN_MIND)
    )


def _decide(brain: Brain, record: Record, table: Table, seat: int, taken: int, drawing: int) -> int:
    """Follows `gin.robot.choose.weigh`, but leaves a learner free in its knocks and pick-ups.

    `drawing` is DISCARDING, DRAWING or TRYING_A_TAKE.
    """
    learning, other, limit = _learning(brain, table, seat), 1 - seat, table.stakes.limit
    hand = table.hands[seat] | (1 << taken if drawing else 0)
    released = seat == 1 and table.way == RELEASED
    weights = brain.released if released else brain.learner
    thrown, picks = table.thrown[other, : table.turns[other]], _picks_in_order(table, other)
    since = len(thrown) - 1 - table.picked[other, picks[-1]] if len(picks) else 99
    marks = mark_cards(suits(hand | table.state[PILE]), suits(table.refusals[other]), picks, thrown)
    survey: Any = survey_hand(weights.belief, suits(hand), marks, thrown, picks)
    cards, shown = survey.cards, 0
    for place in range(11):
        if cards[place] == taken or table.picks[seat] >> cards[place] & 1:
            shown |= 1 << place
    if learning and np.random.random() < 0.1:
        _correct_belief(weights.belief, record, marks, thrown, picks, hand, table.hands[other])

    below = left(hand ^ 1 << taken) if taken >= 0 else 999
    places = _shortlist(brain.breadth, survey, taken, below, drawing, table.state[IN_STOCK], released)
    if not places:
        places = _shortlist(brain.breadth, survey, taken, 999, drawing, table.state[IN_STOCK], released)
    if not (drawing or released):
        add_safe_card(survey, places, taken)
    listed = len(places)
    stray = np.random.randint(11) if learning and not drawing and np.random.random() < 0.02 else -1
    if drawing:
        places.append(cards.index(taken))
    elif stray >= 0 and stray not in places and cards[stray] != taken:
        places.append(stray)

    # Each choice is a card and an output, so a place makes one row or two.
    start = row = record.used[USED_ROWS]
    common: Array = np.zeros(WIDTH, np.int16)
    describe_opponent(common, survey, thrown, len(picks), since, table.styles[seat])
    stakes, stock = table.stakes, table.state[IN_STOCK]
    describe_stakes(
        common, stock, table.needs[seat], table.needs[other],
        limit, stakes.gin_bonus, stakes.undercut_bonus, stakes.fiftieth_card,
    )  # fmt: skip
    card_in, ranks = np.zeros(MOST_ROWS, np.int64), np.zeros(MOST_ROWS)
    before, sums = np.zeros(WIDTH, np.int16), np.zeros(FIRST, np.float32)
    as_a_board = not (seat or learning)
    final = as_a_board and stock == DEAD_STOCK and not stakes.fiftieth_card
    for number in range(len(places)):
        card, inputs = cards[places[number]], record.inputs[row]
        for index in range(WIDTH):
            inputs[index] = common[index]
        describe_hand(inputs, survey, places[number], limit, card != taken, shown)
        inputs[TOOK_UPCARD] = 1 if card != taken >= 0 and not final else 0
        outputs = judge(weights, inputs, before, sums)
        for output in range(2 if inputs[DEADWOOD] <= limit and card != taken else 1):
            record.output[row] = output
            if output:
                _copy_row(record, row - 1, row)
            card_in[row - start] = card
            standing = 1 if card == taken or (number < listed and drawing != TRYING_A_TAKE) else 0
            ranks[row - start] = outputs[output] + 1000 * standing * (
                2 if output and not inputs[DEADWOOD] else 1
            )
            row += 1
    count = row - start
    if as_a_board:
        table.state[JUDGED] += len(places)
        _overrule(record, table, ranks[:count], card_in, (taken, drawing, final))
    best = chosen = int(np.argmax(ranks[:count]))
    if learning:
        odds = _odds(brain, ranks[:count], record.output[start:row], card_in, drawing, cards[stray], stray)
        chosen = min(np.searchsorted(np.cumsum(odds), np.random.random() * odds.sum()), count - 1)
        _keep(brain, record, table, seat, (hand, taken, chosen, best), odds, ranks, card_in)
    if drawing:
        return STOCK if card_in[chosen] == taken else TAKE
    return card_in[chosen] + (KNOCK if _goes_out(card_in, chosen) else 0)


def _overrule(
    record: Record, table: Table, ranks: Array, card_in: Array, turn: tuple[int, int, bool]
) -> None:
    """Changes the ranks by the rules that `gin.robot.choose.weigh` sets above the network."""
    taken, drawing, final = turn
    hand, start = table.hands[0], record.used[USED_ROWS]
    strong = drawing == DRAWING and left(hand | 1 << taken) < left(hand)
    urgent = table.needs[0] <= 10 and table.turns[1] <= 2
    for choice in range(len(ranks)):
        inputs = record.inputs[start + choice]
        if record.output[start + choice] == PLAY_ON:
            ranks[choice] -= TOLL * inputs[SURE_FIT] * (1 + inputs[MAY_KNOCK]) / 8192
            if final:
                ranks[choice] = ranks[0]
        elif inputs[DEADWOOD] > record.inputs[start, DEADWOOD]:
            ranks[choice] = 0
        elif urgent:
            ranks[choice] += 1000
        if strong and card_in[choice] == taken:
            ranks[choice] = 0


def _shortlist(
    breadth: Breadth, survey: Any, barred: int, below: int, drawing: int, stock: int, released: bool
) -> list[int]:
    """The released expert judged the discards that left the least deadwood, within ten points."""
    if not released:
        most = breadth.discards_if_taken if drawing else breadth.discards
        return shortlist(survey, barred, below, most, breadth.margin, stock)
    ranked = []
    for place in range(11):
        tally, _ = best_layout(survey, place)
        if survey.cards[place] != barred and tally >> TO_POINTS < below:
            ranked.append((tally >> TO_POINTS, -place))
    ranked.sort()
    least = ranked[0][0] if ranked else 0
    return [-place for deadwood, place in ranked[: 3 if drawing else 7] if deadwood <= least + 10]


def _picks_in_order(table: Table, seat: int) -> Array:
    rest = table.picks[seat]
    picks = np.empty(size(rest), np.int64)
    for count in range(len(picks)):
        card, place = card_of(lowest(rest)), count
        rest &= rest - 1
        while place and table.picked[seat, picks[place - 1]] > table.picked[seat, card]:
            picks[place] = picks[place - 1]
            place -= 1
        picks[place] = card
    return picks


def _copy_row(record: Record, source: int, row: int) -> None:
    for index in range(WIDTH):
        record.inputs[row, index] = record.inputs[source, index]


def _goes_out(card_in: Array, choice: int) -> bool:
    """A knock's row follows that of discarding the same card."""
    return choice > 0 and card_in[choice] == card_in[choice - 1]


def judge(weights: Weights, inputs: Array, before: Array, sums: Array) -> tuple[float, float]:
    """The merits in points, as `gin.robot.network` finds them. `sums` are those of the inputs `before`."""
    first, second, outputs = weights.first, weights.second, weights.outputs
    for index in range(WIDTH):
        change = np.float32(inputs[index] - before[index])
        if change:
            before[index] = inputs[index]
            for unit in range(len(sums)):
                sums[unit] += change * first[index, unit]
    levels = np.empty(FIRST, np.float32)
    for unit in range(len(levels)):
        levels[unit] = np.floor(max(sums[unit], np.float32(0)) * np.float32(LEVEL / ONE))
    play_on = go_out = 0.0
    for unit in range(SECOND):
        total = np.float32(0)
        for index in range(len(levels)):
            total += levels[index] * second[unit, index]
        level = np.floor(max(float(total), 0.0) * (LEVEL / ONE))
        play_on += level * outputs[unit, PLAY_ON]
        go_out += level * outputs[unit, GO_OUT]
    return play_on / 8192, go_out / 8192


def _odds(
    brain: Brain, ranks: Array, output: Array, card_in: Array, drawing: int, card: int, stray: int
) -> Array:
    """Mostly the near-best choices; now and then a poor one, so that its worth is learned too."""
    odds = np.exp((ranks - ranks.max()) / brain.temperature)
    best, tried = np.argmax(ranks), -1
    if drawing:
        # The real choice is between the stock and the best that taking can do.
        take = int(np.argmax(ranks[:-1]))
        odds[:take] = 0
        odds[take + 1 : -1] = 0
        if drawing == TRYING_A_TAKE or np.random.random() < 0.02:
            tried = len(ranks) - 1 if best == take else take
    elif stray >= 0:
        for choice in range(len(ranks)):
            if card_in[choice] == card and (tried < 0 or np.random.random() < 0.5):
                tried = choice
    elif output[best] == GO_OUT and np.random.random() < (0.2 if ranks[best] < 1500 else 0.02):
        tried = int(np.argmax(ranks - 9999.0 * output))
    for choice in range(len(odds)):
        if odds[choice] < 0.04:
            odds[choice] = 0
    if tried >= 0:
        odds[tried] += odds.sum()
    return odds / odds.sum()


def _keep(
    brain: Brain,
    record: Record,
    table: Table,
    seat: int,
    turn: tuple[int, int, int, int],
    odds: Array,
    ranks: Array,
    card_in: Array,
) -> None:
    """Records a decision, with only the rows that learning needs."""
    hand, taken, chosen, best = turn
    start, number = record.used[USED_ROWS], record.used[USED_DECISIONS]
    knock = -1
    for choice in range(len(odds)):
        if record.output[start + choice] == GO_OUT and (knock < 0 or ranks[choice] > ranks[knock]):
            knock = choice
    decision, row = record.decisions[number], start
    decision[:] = -1
    for choice in range(len(odds)):
        if not (odds[choice] or choice == knock or choice == chosen):
            continue
        _copy_row(record, start + choice, row)
        record.output[row], record.odds[row] = record.output[start + choice], odds[choice]
        kept = hand ^ 1 << card_in[choice]
        exact = 0.0
        if record.output[row] == GO_OUT:
            won, score = settle(kept, table.hands[1 - seat], table.stakes)
            exact = _reward(brain, table, seat, won, score)
        for column, special in enumerate((chosen, best, knock)):
            if choice == special:
                decision[CHOSEN + column], record.exact[number, column] = row, exact
        if choice == chosen or choice == best:
            thrown = 0 if card_in[choice] == taken else 1 << card_in[choice]
            facts = record.secrets[number, OF_CHOSEN if choice == chosen else OF_BEST]
            _secrets(brain, table, seat, kept, thrown, facts)
        row += 1
    decision[FIRST_ROW], decision[ROWS] = start, row - start
    if table.last_decision[seat] >= 0:
        record.decisions[table.last_decision[seat], NEXT] = number
    table.last_decision[seat], record.reward[number] = number, 0
    record.used[USED_ROWS], record.used[USED_DECISIONS] = row, number + 1


def _secrets(brain: Brain, table: Table, seat: int, kept: int, thrown: int, facts: Array) -> None:
    """What the hidden cards say of a choice, each near 0 to 1. It lowers the noise that the learner hears."""
    theirs, temper = table.hands[1 - seat], table.temper
    stock = ~(table.hands[0] | table.hands[1] | table.state[PILE])
    now = left(theirs)
    fed = min(after_best_discard(theirs | thrown, theirs), now) if melders(theirs) & thrown else now
    if fed < now:
        for card in range(52):
            if theirs >> card & 1 and left(theirs ^ 1 << card | thrown) == fed:
                theirs = theirs ^ 1 << card | thrown
                break
    facts[:] = 0
    facts[0], facts[1], facts[2], facts[3] = fed / 30, min(fed, 14) / 10, fed == 0, fed <= table.stakes.limit
    facts[4] = fed < now
    facts[5], facts[6], facts[7] = _true_outs(theirs, stock)
    facts[8], facts[9], facts[10] = _true_outs(kept, stock)
    mine = left(kept)
    defended = defence(melds_shown(theirs), kept) if fed <= 20 else mine
    facts[11], facts[12] = (mine - defended) / 10, min(max(fed - defended, -8), 8) / 8
    facts[13] = (fed - (defence(melds_shown(kept), theirs) if mine <= 20 else fed)) / 10
    facts[14] = _reward(brain, table, seat, True, 25 + fed) / 40
    facts[15] = _reward(brain, table, seat, False, 25 + mine) / 40
    facts[24 if table.way == RELEASED else 16 + table.way] = 1
    if temper.last_turn != OWN_MIND:
        facts[20], facts[21] = min(max(temper.last_turn - table.turns[1], 0), 5) / 5, temper.deadwood / 10
        facts[22] = fed <= table.stakes.limit and knocks(
            temper, fed, table.turns[1] + 1, table.state[IN_STOCK]
        )
    facts[23] = size(melders(kept) & theirs & ~melders(theirs)) / 2
    facts[25] = table.bluffing
    # Who draws first: this seat if it left the upcard or they take its discard.
    next_card = 52 - table.state[IN_STOCK]
    mine_first = 1 if not thrown or fed < now else 0
    _foresee(kept, table.deck, next_card + 1 - mine_first, facts[26:32])
    _foresee(theirs, table.deck, next_card + mine_first, facts[32:])


def _foresee(hand: int, deck: Array, first: int, facts: Array) -> None:
    """What every other card of the stock, from `first` on, would do for a hand: the luck that is to come."""
    fade, outs, now = 1.0, melders(hand), left(hand)
    for place in range(first, min(first + 10, 52 - DEAD_STOCK), 2):
        card = 1 << deck[place]
        if place == first or outs & card:
            after = after_best_discard(hand | card, hand | card)
            if place == first:
                facts[0], facts[1], facts[2] = (now - after) / 15, after == 0, after <= 10
            elif after < now:
                facts[3] += fade * (now - after) / 15
                facts[4] = max(facts[4], fade * (after == 0))
        fade *= 0.75
    if first + 1 < 52 - DEAD_STOCK and outs >> deck[first + 1] & 1:
        facts[5] = 1  # The other player draws it, and may throw it.


def _true_outs(hand: int, stock: int) -> tuple[float, float, float]:
    """Of the cards really in the stock: the points that they meld, how many meld, how many go gin."""
    now, outs = left(hand), melders(hand) & stock
    gain = useful = gins = 0
    while outs:
        drawn = hand | lowest(outs)
        outs &= outs - 1
        after = left(drawn)
        if after <= now:
            gain, useful = gain + now - after, useful + 1
            gins += after <= 10 and after_best_discard(drawn, hand) == 0
    return gain / 50, useful / 4, gins / 2


def _correct_belief(
    belief: Array, record: Record, marks: bytearray, thrown: Array, picks: Array, hand: int, theirs: int
) -> None:
    stage = stage_of(thrown, len(picks))
    melds = possible_melds(marks, picks, stage)
    found, about_card = [0] * 5, [0] * 12
    for meld in melds:
        meld_clues(found, meld, marks, stage, len(melds))
        one, two, three, _, _, _ = meld
        held = theirs >> one & theirs >> two & theirs >> three & 1
        error = chance(belief[MELDED], found) / 100 - held
        for clue in found:
            record.belief_slope[MELDED * CLUES + clue] += error
    melded, extending = meld_chances(belief, marks, melds, stage)
    a, b, c = melds_shown(theirs)
    truths = (HELD, theirs), (WANTED, melders(theirs)), (FITS, extensions(a) | extensions(b) | extensions(c))
    for card in range(52):
        mine = hand >> card & 1
        if mine or marks[card] == UNSEEN:
            fit, _ = fit_of(card, marks, melds) if mine else (UNSURE, -1)
            clues(about_card, card, marks, stage, melded[card], extending[card], fit)
            for question, truth in truths:
                if (question == HELD) != mine:
                    error = chance(belief[question], about_card) / 100 - (truth >> card & 1)
                    for clue in about_card:
                        record.belief_slope[question * CLUES + clue] += error


def returns(record: Record, chosen: Array, best: Array, trace: float) -> Array:
    """What each decision led to, were the best move played ever after, given the critic's two values."""
    worth = np.zeros(record.used[USED_DECISIONS], np.float32)
    for number in range(len(worth) - 1, -1, -1):
        decision = record.decisions[number]
        later = decision[NEXT]
        if later < 0:
            worth[number] = record.reward[number]
        else:
            worth[number] = best[later] + trace * (worth[later] - chosen[later])
    return worth
