"""What the network is told of a move: the place of each input, and how it is worked out.

Read one as `choice.inputs[DEADWOOD]`. weights.bin has the same order. "Outs" are unseen cards, each counted
by its chance of being in the stock. The trainer compiles this very file.
"""

from __future__ import annotations

from gin.engine.cards import points
from gin.engine.view import DEAD_STOCK
from gin.robot.deduce import DEAD, MUST_FIT
from gin.robot.melding import LACKING, TO_GROUP, plans_without
from gin.robot.style import STYLE_SIZE
from gin.robot.survey import COUNT, TO_POINTS, after_draws, best_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, MutableSequence, Sequence

    from gin.robot.survey import Survey

    Inputs = MutableSequence[int]

WIDTH = 72

(
    # The ten cards that a move keeps.
    DEADWOOD,
    LOW_DEADWOOD,  # The same, but at most 14: near a knock every point counts.
    HAS_GIN,  # 1 or 0.
    MAY_KNOCK,  # 1 or 0.
    LOOSE_CARDS,
    TOP_LOOSE,  # Points of the highest loose card.
    NEXT_LOOSE,  # Those of the second highest.
    LONE_CARDS,  # Loose cards in no live near-meld.
    LONE_POINTS,
    DRAW_GAIN,  # Deadwood that the next draw from the stock should shed, in tenths.
    MELD_GAIN,  # The part of that which comes from draws that meld.
    MELD_OUTS,  # Outs that meld two loose cards, in tenths of a card.
    STRETCH_OUTS,  # Outs that leave one loose card fewer, as by extending a meld, in tenths.
    SPARE_OUTS,  # Meld outs that are high and of no use to the other player, so may be thrown, in tenths.
    GIN_OUTS,  # In tenths of a card.
    GIN_CHANCE,  # Of gin with the next draw, in percent.
    SPARE_GIN_OUTS,  # Gin outs of no use to the other player, in tenths.
    CLOSE_OUTS,  # Outs that meld and leave one loose card, in tenths.
    KNOCK_CHANCE,  # Of being within the limit after the next draw, in percent.
    LOW_CHANCE,  # Of deadwood 4 or less after the next draw, in percent.
    GIN_IN_TWO,  # Live ways to gin by two draws, from 0 for none toward 100.
    CLOSE_IN_TWO,  # The same for one loose card.
    GIN_IN_THREE,
    CLOSE_IN_THREE,
    PROSPECTS,  # Live pairs of cards that would meld with a loose one, in fifths.
    KNOCK_MARGIN,  # How far below 10 the next draw should leave the deadwood, in tenths.
    FREE_OUTS,  # Cards that meld, lie in no meld of theirs, and that they have no cause to keep, in tenths.
    FREE_GIN_OUTS,  # Those of them that give gin.
    BAIT,  # Those of them that have the discard's rank, and so will look safe to throw.
    SHOWN_CARDS,  # Pick-ups kept.
    LAY_OFFS,  # Loose points that should lay off if they knock, in tenths.
    SURE_LAY_OFFS,  # Loose points that are more likely to than not.
    LOOSE_DANGER,  # Loose cards that they should be able to meld, in tenths.
    NEXT_DANGER,  # DANGER of the safest lone card; 100 if all the loose cards are in near-melds.
    TOP_DANGER,  # DANGER of the highest loose card.
    TOP_FIT,  # The highest FIT_DANGER of a loose card.
    DEAD_CARDS,  # Loose cards that they cannot meld.
    EXPOSED,  # Cards that they should be able to lay off after a knock, in tenths.
    EXPOSED_POINTS,
    # The move itself.
    DANGER,  # Chance that the discard melds for the other player, in percent.
    FIT_DANGER,  # Chance that it extends a meld that they have, in percent.
    SURE_FIT,  # 1 if it extends every meld that one of their pick-ups can have made.
    DEAD_DISCARD,  # 1 if they cannot meld it.
    DISCARD_POINTS,
    LEAVES_UPCARD,  # 1 for passing or drawing from the stock.
    TOOK_UPCARD,  # 1 for taking it, and for the discard that follows.
    # The situation, which is the same for every move.
    STOCK_LEFT,
    SHORT_STOCK,  # How far the stock is below 8.
    LAST_TURN,  # 1 if a discard now draws the hand.
    LAST_CARD_LIVE,  # 1 if the rule of the fiftieth card is in force and the stock is down to 3.
    THEIR_TURNS,
    FEW_TURNS,  # How far their turns are below 5.
    THEIR_PICKUPS,  # Those that they still hold.
    FRESH_PICKUP,  # How far their turns since the latest are below 6.
    THEIR_MELDED,  # Cards that they should have in melds, in fifths.
    THEIR_LOOSE_POINTS,  # The points of the rest.
    LAST_DISCARD_LOW,  # How far their last discard was below 10 points.
    PRIOR_DISCARD_LOW,
    LOWEST_DISCARD_LOW,
    LOW_DISCARDS,  # Their discards of 5 points or less.
    MY_SCORE,  # 100 less the points still needed, whatever the target; a doubled hand halves the need.
    THEIR_SCORE,
    I_AM_CLOSE,  # How far my need is below 30.
    THEY_ARE_CLOSE,  # How far theirs is below 40.
    KNOCK_LIMIT,
    GIN_BONUS,
    UNDERCUT_BONUS,
    THEY_KNOCK,  # The four habits of `gin.robot.style`, about 4 for each recent hand.
    THEY_KNOCK_BOLDLY,
    THEY_WAIT,
    THEY_GO_GIN,
    ALWAYS,  # 1.
) = range(WIDTH)

# Stretches of those, by which the coach tells what a discard is good for. Each ends where the next begins.
ABOUT_DEADWOOD = DEADWOOD
ABOUT_MELDING = LONE_CARDS
ABOUT_SAFETY = LAY_OFFS
ABOUT_THE_REST = DISCARD_POINTS


def describe_hand(
    inputs: Inputs, survey: Survey, index: int, limit: int, thrown: bool, shown: int
) -> Generator[None, None, None]:
    """Writes the inputs for the hand without the card at this place, which is `thrown`, or else never taken.

    `shown` is the group of cards that they saw this seat take. The inputs of a discard must be 0 before.
    """
    live, gone, discard = survey.live, 1 << index, survey.cards[index]
    tally, loose = best_layout(survey, index)
    after = yield from after_draws(survey, index)
    foreseen = bytearray(52)
    touching = exposed = exposed_points = 0
    for near in survey.nears:
        group, card = near >> TO_GROUP, near & LACKING
        if group & gone:
            continue
        if live[card] and not group & ~loose:
            touching |= group
        if not group & loose and group in survey.melds:
            exposed += 100 - live[card]
            exposed_points += (100 - live[card]) * points(card)
        if group & shown:
            foreseen[card] = 1

    left = tally >> TO_POINTS
    inputs[DEADWOOD] = left
    inputs[LOW_DEADWOOD] = min(left, 14)
    inputs[HAS_GIN] = 0 if left else 1
    inputs[MAY_KNOCK] = 1 if left <= limit else 0
    inputs[LOOSE_CARDS] = tally & COUNT
    top = _loose_cards(inputs, survey, loose, touching, shown & ~gone)
    _next_draw(inputs, survey, tally, top, after, foreseen, limit, discard if thrown else -1)
    gin_in_two, close_in_two, gin_in_three, close_in_three = plans_without(survey.plans, index)
    inputs[GIN_IN_TWO] = 100 * gin_in_two // (gin_in_two + 1000)
    inputs[CLOSE_IN_TWO] = 100 * close_in_two // (close_in_two + 2000)
    inputs[GIN_IN_THREE] = 100 * gin_in_three // (gin_in_three + 2000)
    inputs[CLOSE_IN_THREE] = 100 * close_in_three // (close_in_three + 3000)
    inputs[EXPOSED] = exposed // 10
    inputs[EXPOSED_POINTS] = exposed_points // 100
    if thrown:
        inputs[DANGER] = survey.wanted[discard]
        inputs[FIT_DANGER] = survey.fit_dangers[index]
        inputs[SURE_FIT] = 1 if survey.fits[index] == MUST_FIT else 0
        inputs[DEAD_DISCARD] = 1 if survey.fits[index] == DEAD else 0
        inputs[DISCARD_POINTS] = points(discard)
    else:
        inputs[LEAVES_UPCARD] = 1


def _loose_cards(inputs: Inputs, survey: Survey, loose: int, touching: int, shown: int) -> int:
    """What the loose cards cost, promise and risk. Returns the points of the highest."""
    cards, wanted = survey.cards, survey.wanted
    lone = lone_points = prospects = risk = lay_offs = sure_lay_offs = top_fit = dead = 0
    value = next_value = danger = shown_cards = 0
    safest = 100 if loose else 0
    for other in range(11):
        shown_cards += shown >> other & 1
        if loose >> other & 1:
            card, fit = cards[other], survey.fit_dangers[other]
            next_value, value, danger = value, points(card), wanted[card]
            prospects += survey.prospects[other]
            lay_offs += fit * value
            risk += danger
            if fit > 50:
                sure_lay_offs += value
            if fit > top_fit:
                top_fit = fit
            if survey.fits[other] == DEAD:
                dead += 1
            if not touching >> other & 1:
                lone += 1
                lone_points += value
                if danger < safest:
                    safest = danger
    inputs[TOP_LOOSE] = value
    inputs[NEXT_LOOSE] = next_value
    inputs[LONE_CARDS] = lone
    inputs[LONE_POINTS] = lone_points
    inputs[PROSPECTS] = prospects // 20
    inputs[SHOWN_CARDS] = shown_cards
    inputs[LAY_OFFS] = lay_offs // 10
    inputs[SURE_LAY_OFFS] = sure_lay_offs
    inputs[LOOSE_DANGER] = risk // 10
    inputs[NEXT_DANGER] = safest
    inputs[TOP_DANGER] = danger
    inputs[TOP_FIT] = top_fit
    inputs[DEAD_CARDS] = dead
    return value


def _next_draw(
    inputs: Inputs,
    survey: Survey,
    tally: int,
    top: int,
    after: list[int],
    foreseen: bytearray,
    limit: int,
    discard: int,
) -> None:
    """What the next card could do for the hand. `foreseen` marks those that would meld with a pick-up."""
    live, wanted, melded, up_to = survey.live, survey.wanted, survey.melded, survey.outs_up_to
    left, count = tally >> TO_POINTS, tally & COUNT

    # First as if no draw melded, so that it could only replace the top loose card.
    stock, floor = up_to[10], left - top
    knock_outs = stock if left <= limit else up_to[limit - floor] if limit > floor else 0
    low_outs = stock if left <= 4 else up_to[4 - floor] if floor < 4 else 0
    gain, margin = 0, stock * (10 - left) if left < 10 else 0
    for value in range(1, top):
        gain += up_to[value]
        if floor + value < 10:
            margin += up_to[value]
    meld_gain = meld_outs = stretch_outs = spare_outs = gin_outs = spare_gin_outs = close_outs = 0
    free_outs = free_gin_outs = bait = 0
    for card in survey.outs:
        best = after[card]
        if best >= tally:
            continue
        odds, value = live[card], points(card)
        plain = tally - (top - value << TO_POINTS) if value < top else tally
        if best >= plain:
            continue
        spare = 100 - wanted[card]
        free = 0 if foreseen[card] else spare * (100 - melded[card]) // 100
        free_outs += free
        if discard >= 0 and not (card - discard) % 13:
            bait += free
        if best & COUNT < count - 1:
            meld_outs += odds
            spare_outs += spare * value // 10
        elif best & COUNT < count:
            stretch_outs += odds
        if not best:
            gin_outs += odds
            spare_gin_outs += spare
            free_gin_outs += free
        elif best & COUNT == 1:
            close_outs += odds
        best >>= TO_POINTS
        plain >>= TO_POINTS
        meld_gain += odds * (left - best)
        gain += odds * (plain - best)
        if best < 10:
            margin += odds * (min(plain, 10) - best)
        if best <= limit < plain:
            knock_outs += odds
        if best <= 4 < plain:
            low_outs += odds

    inputs[DRAW_GAIN] = 10 * gain // stock
    inputs[MELD_GAIN] = 10 * meld_gain // stock
    inputs[MELD_OUTS] = meld_outs // 10
    inputs[STRETCH_OUTS] = stretch_outs // 10
    inputs[SPARE_OUTS] = spare_outs // 10
    inputs[GIN_OUTS] = gin_outs // 10
    inputs[GIN_CHANCE] = 100 * gin_outs // stock
    inputs[SPARE_GIN_OUTS] = spare_gin_outs // 10
    inputs[CLOSE_OUTS] = close_outs // 10
    inputs[KNOCK_CHANCE] = 100 * knock_outs // stock
    inputs[LOW_CHANCE] = 100 * low_outs // stock
    inputs[KNOCK_MARGIN] = 10 * margin // stock
    inputs[FREE_OUTS] = free_outs // 10
    inputs[FREE_GIN_OUTS] = free_gin_outs // 10
    inputs[BAIT] = bait // 10


def describe_opponent(
    inputs: Inputs, survey: Survey, thrown: Sequence[int], pickups: int, since: int, style: Sequence[int]
) -> None:
    """They have `thrown` these cards, and still hold so many `pickups`, the latest for `since` turns."""
    last = before = lowest = 10
    low_discards = 0
    for card in thrown:
        before, last = last, points(card)
        if last < lowest:
            lowest = last
        if last <= 5:
            low_discards += 1
    inputs[THEIR_TURNS] = min(len(thrown), 16)
    inputs[FEW_TURNS] = max(5 - len(thrown), 0)
    inputs[THEIR_PICKUPS] = min(pickups, 5)
    inputs[FRESH_PICKUP] = max(6 - since, 0)
    inputs[THEIR_MELDED] = survey.their_melded // 20
    inputs[THEIR_LOOSE_POINTS] = survey.their_loose
    inputs[LAST_DISCARD_LOW] = 10 - last
    inputs[PRIOR_DISCARD_LOW] = 10 - before
    inputs[LOWEST_DISCARD_LOW] = 10 - lowest
    inputs[LOW_DISCARDS] = min(low_discards, 8)
    for habit in range(STYLE_SIZE):
        inputs[THEY_KNOCK + habit] = min(style[habit] >> 3, 20)


def describe_stakes(
    inputs: Inputs,
    stock: int,
    my_need: int,
    their_need: int,
    limit: int,
    gin_bonus: int,
    undercut_bonus: int,
    fiftieth_card: int,
) -> None:
    """A need is the points that would win the game. `fiftieth_card` is 1 if its offer is still to come."""
    inputs[STOCK_LEFT] = stock
    inputs[SHORT_STOCK] = max(8 - stock, 0)
    inputs[LAST_TURN] = 1 if stock == DEAD_STOCK else 0
    inputs[LAST_CARD_LIVE] = fiftieth_card if stock <= DEAD_STOCK + 1 else 0
    inputs[MY_SCORE] = 100 - min(my_need, 100)
    inputs[THEIR_SCORE] = 100 - min(their_need, 100)
    inputs[I_AM_CLOSE] = max(30 - my_need, 0)
    inputs[THEY_ARE_CLOSE] = max(40 - their_need, 0)
    inputs[KNOCK_LIMIT] = min(limit, 20)
    inputs[GIN_BONUS] = min(gin_bonus, 60)
    inputs[UNDERCUT_BONUS] = min(undercut_bonus, 60)
    inputs[ALWAYS] = 1
