"""Every sentence that the coach may say, and what must then be true, worked out by brute force.

In a sentence, @ is a card, & is one card or more, and # is a number or "none".
A cost is the expert's estimate, so it is checked against the expert's choices. All else is checked against
the cards, with the plain solver.
A card is "safer" than another only if card memory agrees, and the other player has no more ways to meld it.
"""

import re
from functools import cache

from gin.engine.cards import held_of
from gin.engine.layout import lay_out
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS, STOCK, TAKE
from tests.support import plain

TRIPLES = {meld for meld in plain.MELDS if len(meld) == 3}
TRIPLES_WITH = [[meld for meld in TRIPLES if card in meld] for card in range(52)]
CARD = "(?:10|[2-9AJQK])[♣♦♥♠]"
# The player's deadwood after a move, other than a knock that they have chosen.
_COUNT = r"(?:from \d+ to|still have|leaves|, not|knock with|play on with) (\d+)(?![\d♣♦♥♠]| more)"


def card_of(word):
    return "♣♦♥♠".index(word[-1]) * 13 + "A 2 3 4 5 6 7 8 9 10 J Q K".split().index(word[:-1])


class Known:
    """What the seat to move knows, followed from the deal with nothing of the coach's or the view's."""

    def __init__(self, hand):
        view = hand.view
        hands, self.pile = [set(hand.deck[:10]), set(hand.deck[10:20])], [hand.deck[20]]
        if view.rules.eleven_cards:
            hands[0].add(self.pile.pop())
        self.picks, self.thrown, self.their_turns, self.taken = set(), set(), 0, []
        seat, stock = 0, list(hand.deck[21:])
        for move in view.moves:
            theirs = seat != view.seat
            if move in (STOCK, TAKE):
                card = stock.pop(0) if move == STOCK else self.pile.pop()
                hands[seat].add(card)
                self.picks |= {card} if theirs and move == TAKE else set()
                self.taken += [card] if theirs and move == TAKE else []
                continue
            if move != PASS:
                hands[seat].remove(move)
                self.pile.append(move)
                self.picks -= {move}
                self.thrown |= {move} if theirs else set()
                self.their_turns += theirs
            seat = 1 - seat
        self.mine, self.stock = hands[seat], len(stock)
        self.live = set(range(52)) - self.mine - self.picks - set(self.pile)

    def left(self, card):
        return plain.lowest(self.mine - {card})

    def lowest_to_be_had(self, view):
        """After the throw that is due, or else after taking the upcard and throwing."""
        if view.phase == DISCARD:
            return min(self.left(card) for card in self.mine - {view.taken})
        return min(plain.lowest(self.mine - {card} | {self.pile[-1]}) for card in self.mine)

    def twins(self, card):
        return {other for other in self.thrown if other % 13 == card % 13} - {card}

    def sign(self, card):
        """As card memory should mark a card in the hand: 0 safe, 1 neither, 2 risky."""
        if any(self.risky(card, pick) for pick in self.picks):
            return 2
        return int(bool(self.ways(card)) and not self.twins(card))

    def outs(self, hand):
        return {card for card in self.live if adds_meld(hand, card)}

    def gins(self, hand):
        return {c for c in self.outs(hand) if any(not plain.lowest(hand - {other} | {c}) for other in hand)}

    def ways(self, card):
        return [meld for meld in TRIPLES_WITH[card] if meld - {card} <= self.live | self.picks]

    def feeds(self, card, pick):
        theirs = self.live | self.picks | {card}
        return pick in self.picks and any({card, pick} <= meld <= theirs for meld in plain.MELDS)

    def fits(self, card, pick):
        """For each meld that the pick-up can have made: whether the card extends it, perhaps past others."""
        held = self.live | set(self.taken[: len(self.taken) - self.taken[::-1].index(pick)]) & self.picks
        held -= set(self.taken[len(self.taken) - self.taken[::-1].index(pick) :])
        longer = [meld - {card} for meld in plain.MELDS if card in meld]
        made = [meld for meld in TRIPLES_WITH[pick] if meld <= held]
        return [any(meld <= whole <= meld | self.picks for whole in longer) for meld in made]

    def must_fit(self, card, pick):
        return pick in self.picks and set(self.fits(card, pick)) == {True}

    def risky(self, card, pick):
        return any(pick in meld for meld in self.ways(card)) or any(self.fits(card, pick))


def adds_meld(hand, card):
    could = any(meld - {card} <= hand for meld in TRIPLES_WITH[card])
    return could and plain.lowest(hand | {card}) < plain.lowest(hand) + plain.count([card])


def melds_dearly(hand, card):
    """It melds, but leaves more of the other cards loose."""
    return adds_meld(hand, card) and plain.lowest(hand | {card}) > plain.lowest(hand)


def near(card, cards):
    return {other for meld in TRIPLES_WITH[card] for other in meld & cards} - {card}


def best_layouts(hand):
    return [melds for melds, loose in plain.layouts(hand) if plain.count(loose) == plain.lowest(hand)]


def meld_holds(hand, cards):
    """Whether some best layout has these cards in one meld."""
    return any(set(cards) <= meld for melds in best_layouts(hand) for meld in melds)


def loose_in(hand):
    """As the table shows them, since equally good layouts leave different cards loose."""
    return set(lay_out(held_of(hand))[1])


def melded(hand):
    """The most cards that a best layout melds, and the least."""
    counts = [sum(map(len, melds)) for melds in best_layouts(hand)]
    return max(counts), min(counts)


def breaks_a_meld(k, card, better):
    """The card lies in a meld that the better throw keeps, and without it two cards or more go loose."""
    kept, other = k.mine - {card}, k.mine - {better}
    return meld_holds(other, [card]) and melded(kept)[1] < melded(other)[0] - 1 < 10


def thirds(cards, card):
    """All that would meld a card with one of these."""
    return {third for third in range(52) if any({card, third, other} in TRIPLES for other in cards)}


def of_a_draw(k, view, choices):
    best, top, limit = choices[0], k.pile[-1], view.knock_limit
    move, card = best.move, best.card
    kept = (k.mine | {top} if move == TAKE else k.mine) - {card}
    now, left = plain.lowest(k.mine), plain.lowest(kept)
    least, melds = k.lowest_to_be_had(view), adds_meld(k.mine, top)
    leaves = "Pass" if move == PASS else "Draw from the stock" if move == STOCK else "no such words"

    def goes_with(partners):
        return all(p in kept and thirds({p}, top) & k.live for p in partners)

    def plays_on(n, m):
        return move == TAKE and not best.knocks and n == least <= limit and m == left

    return {
        "Draw from the stock: you have both passed the upcard.": lambda: list(view.moves) == [PASS, PASS],
        "Take @: it gives you gin!": lambda c: (move, c, left) == (TAKE, top, 0),
        "Take @: it melds with &.": lambda c, others: (
            (move, c) == (TAKE, top) and meld_holds(kept, [c, *others])
        ),
        "Take @: it goes with &.": lambda c, partners: (move, c) == (TAKE, top) and goes_with(partners),
        "Take @, though it makes no meld.": lambda c: (
            (move, c) == (TAKE, top) and any(all(c not in m for m in ms) for ms in best_layouts(kept))
        ),
        "Your deadwood can drop from # to #.": lambda n, m: move == TAKE and n == now > m == least,
        "Deadwood drops from # to #, so you can knock.": lambda n, m: (
            move == TAKE and best.knocks and n == now > m == left <= limit
        ),
        "You could knock with #, or better, play on.": lambda n: plays_on(n, n),
        "You could knock with #, or better, play on with #.": plays_on,
        "Need: &": lambda wanted: (
            set(wanted)
            == (
                thirds(near(top, loose_in(kept)), top) & k.live
                if move == TAKE and least > limit
                else k.outs(kept)
            )
        ),
        leaves + ": @ melds only by breaking a meld.": lambda c: c == top and melds_dearly(k.mine, c),
        leaves + ", though @ would let you knock with #.": lambda c, n: c == top and n == least <= limit,
        leaves + ": @ melds, but would cost you @.": lambda c, d: (
            c == top and melds and not melds_dearly(k.mine, c) and d == choices[1].card
        ),
        leaves + ": @ saves # points?, but makes no meld.": lambda c, n: (
            c == top and not melds and n == now - least > 0
        ),
        leaves + ": @ goes with &, but makes no meld.": lambda c, partners: (
            c == top and not melds and goes_with(partners)
        ),
        leaves + ": @ makes no meld and saves no points.": lambda c: c == top and not melds and least >= now,
        "# unseen cards? would meld.": lambda n: n == len(k.outs(k.mine)) and not k.gins(k.mine),
        "# unseen cards? would give gin.": lambda n: now and n == len(k.gins(k.mine)),
        "Your ten cards already make gin.": lambda: not now,
        "For gin: &": lambda gins: set(gins) == k.gins(kept),
        "Take @ and knock with #. If you pass, the hand is drawn.": lambda c, n: (
            (move, c, n) == (TAKE, top, left) and left <= limit and k.stock == 2
        ),
        "Pass, and let the hand be drawn: a knock with @ risks an undercut.": lambda c: (
            (move, c, k.stock) == (PASS, top, 2) and 0 < least <= limit
        ),
        "Pass: you cannot go out with @, so the hand is drawn.": lambda c: (
            (move, c, k.stock) == (PASS, top, 2) and least > limit
        ),
    }


def of_danger(k):
    return {
        "@ could meld with the @ they took.": lambda c, pick: c in k.mine and k.feeds(c, pick),
        "@ fits any meld that their @ made.": lambda c, pick: c in k.mine and k.must_fit(c, pick),
        "They cannot meld @.": lambda c: c in k.mine and not k.ways(c) and k.sign(c) == 0,
        "They threw @, so @ is usually safe.": lambda twin, c: twin in k.twins(c) and k.sign(c) == 0,
    }


def of_a_knock(k, view, best):
    move, card, limit, fiftieth = best.move, best.card, view.knock_limit, view.rules.fiftieth_card
    kept = k.mine - {card}
    left, least, late = plain.lowest(kept), k.lowest_to_be_had(view), k.their_turns > 4

    def waits(n=least):
        return not best.knocks and 0 < n == least <= limit

    def for_gin(n):
        return n == len(k.gins(kept)) > 0

    return {
        "Go out with big gin: all eleven cards are in melds!": lambda: (
            move == BIG_GIN and not plain.lowest(k.mine)
        ),
        "Throw @ and go gin: the other ten cards are all in melds!": lambda c: move == KNOCK + c and not left,
        "Let the hand be drawn: a knock with # risks an undercut.": lambda n: (
            waits(n) and k.stock == 2 and not fiftieth
        ),
        "Do not knock with #: this late, you risk an undercut.": lambda n: waits(n) and late,
        "Do not knock with # yet: # unseen cards? would give gin.": lambda n, m: (
            waits(n) and for_gin(m) and late
        ),
        "A knock with # risks an undercut, and @ gives gin.": lambda n, c: (
            waits(n) and late and k.gins(kept) == {c}
        ),
        "Even this early, do not knock: # unseen cards? would give gin.": lambda n: (
            waits() and for_gin(n) and not late
        ),
        "Even this early, do not knock: # unseen cards? would meld.": lambda n: (
            waits() and n == len(k.outs(kept)) > 0 and not late and not k.gins(kept)
        ),
        "Even this early, a knock with # wins too little.": lambda n: waits(n) and not late,
        "Do not knock: play for gin.": lambda: waits() and k.gins(kept),
        "A knock risks an undercut.": lambda: waits() and late,
        "A knock wins too little yet.": lambda: waits() and not late,
        "Throw @ and knock with #.": lambda c, n: move == KNOCK + c and n == left <= limit,
        "If you do not, the hand is drawn.": lambda: k.stock == 2 and not fiftieth,
        "If you do not, they may take it and go out.": lambda: k.stock == 2 and fiftieth,
        "You took the last card, so you must go out.": lambda: k.stock == 2 and view.taken >= 0,
        "The stock is short: only # cards? can still be drawn.": lambda n: n == k.stock - 2 <= 4,
        "They have not had a turn, so their deadwood should be high.": lambda: not k.their_turns,
        "After only # turns?, their deadwood should be high.": lambda n: n == k.their_turns <= 4,
        "This early, their deadwood should be high.": lambda: view.entered and not late,
        "You need only # points? to win the game.": lambda n: (
            0 < n == view.rules.target - view.scores[0] <= 20
        ),
        "No single draw would give you gin, so waiting gains little.": lambda: not k.gins(kept),
        "They hold # cards from the pile, so they may be near gin.": lambda n: n == len(k.picks) > 1,
        "So low a count is hard to undercut.": lambda: left <= 3,
        "That beats waiting, though # unseen cards? would give gin.": for_gin,
    }


def of_a_throw(k, view, choices):
    move, card = choices[0].move, choices[0].card
    kept = k.mine - {card}
    left = plain.lowest(kept)

    def hopes():
        return thirds(kept, card) & (k.live | kept)

    def free_hopes():
        """The draws that lower the count by this card at least, and do so by melding it."""
        drawn = {third: plain.lowest(k.mine | {third}) for third in hopes() - kept}
        return {c for c, n in drawn.items() if left >= n < plain.lowest(kept | {c}) + plain.count([card])}

    def keeps(pair, *wanted):
        """They are what the two need, and the throw that is advised against would lose one."""
        outs = k.outs(kept)
        return (
            len(set(pair) & kept) == 2
            and set(wanted) == {c for c in outs if {*pair, c} in TRIPLES}
            and any(
                set(wanted) - k.outs(k.mine - {c}) and len(k.outs(k.mine - {c})) <= len(outs) for c in pair
            )
        )

    def safer(other):
        return other in kept and k.sign(card) <= k.sign(other) and len(k.ways(card)) <= len(k.ways(other))

    def is_new(meld):
        shown = best_layouts(k.mine)
        return meld_holds(kept, meld) and any(all(not set(meld) <= old for old in melds) for melds in shown)

    return {
        "Throw @.": lambda c: c == move,
        "Throw @: your melds can spare it.": lambda c: (
            c == move and meld_holds(k.mine, [c]) and left <= plain.lowest(k.mine)
        ),
        "Throw @, even from a meld.": lambda c: c == move and meld_holds(k.mine, [c]),
        "Throw @: no single draw would meld it.": lambda c: c == move and not hopes(),
        "Throw @: melding it would cost another meld.": lambda c: c == move and hopes() and not free_hopes(),
        "Throw @: every card to meld it with @ is gone.": lambda c, other: (
            c == move and other in near(c, kept) and not hopes()
        ),
        "Throw @: only @ would meld it.": lambda c, third: c == move and free_hopes() == {third},
        "Throw @: it leaves the least deadwood, #.": lambda c, n: (
            c == move and n == left == k.lowest_to_be_had(view)
        ),
        "Throw @, or any card: without a knock, the hand is drawn now.": lambda c: (
            c == move and k.stock == 2 and not view.rules.fiftieth_card
        ),
        "Throw @. Unless they take it and go out, the hand is drawn.": lambda c: (
            c == move and k.stock == 2 and view.rules.fiftieth_card
        ),
        "Throwing @ leaves # more deadwood.": lambda c, n: c in kept and n == k.left(c) - left > 0,
        "You keep # draws? for gin; throwing @ keeps #.": lambda n, c, m: (
            c in kept and n == len(k.gins(kept)) > m == len(k.gins(k.mine - {c}))
        ),
        "You keep # draws? that melds?; throwing @ keeps #.": lambda n, c, m: (
            c in kept and n == len(k.outs(kept)) > m == len(k.outs(k.mine - {c}))
        ),
        "Keep @: it is in a meld.": lambda c: meld_holds(kept, [c]) and k.left(c) > left,
        "Keep &: @ would meld them.": keeps,
        "Keep &: @ or @ would meld them.": keeps,
        "# unseen cards go with @, and # with @.": lambda n, c, m, thrown: (
            c in kept and thrown == card and n == len(near(c, k.live)) > m == len(near(card, k.live))
        ),
        "They cannot meld @, but might use @.": lambda c, other: (
            c == card and not k.ways(c) and k.ways(other) and safer(other)
        ),
        "They threw @, so @ looks safer than @.": lambda twin, c, other: (
            c == card and twin in k.twins(card) and safer(other) and k.sign(other) > 0
        ),
        "They could meld @ in # ways?, but @ in #.": lambda c, n, other, m: (
            c == card and n == len(k.ways(card)) < m == len(k.ways(other)) and safer(other)
        ),
        "Throwing @ instead costs about # points?.": lambda c, n: n == cost_of(choices, c) > 0,
        "It is close: @ is about as good.": lambda c: cost_of(choices, c) == 0,
        "@ may fit their @, but risk it.": lambda c, pick: c == card and k.feeds(card, pick),
        "New meld: &": is_new,
        "Need: &": lambda outs: set(outs) == k.outs(kept),
        "For gin: &": lambda gins: set(gins) == k.gins(kept),
    }


def of_a_price(k, view, choices, move):
    """Of a move that is not the best. The guard warns in these words, so each shows the move to be worse."""
    best, drawing = choices[0], view.phase != DISCARD
    card = next(choice.card for choice in choices if choice.move == move)
    top = k.pile[-1] if drawing else -1
    kept = (k.mine | {top} if move == TAKE else k.mine) - {card}
    better = (k.mine | {top} if best.move == TAKE else k.mine) - {best.card}
    left, least, cost = plain.lowest(kept), plain.lowest(better), cost_of(choices, move)
    knocks = KNOCK <= move < PASS

    lowest, limit, late = k.lowest_to_be_had(view), view.knock_limit, k.their_turns > 4
    hasty = knocks and not best.knocks

    def lost(draws):
        return draws(better) - draws(kept)

    def riskier(other):
        as_safe = (k.sign(other), len(k.ways(other))), (k.sign(card), len(k.ways(card)))
        return other == best.card and as_safe[0] < as_safe[1] and as_safe[0][1] <= as_safe[1][1]

    named = {
        "Throwing @": lambda c: c == move,
        "Not knocking": lambda: best.move == KNOCK + move,
        "Knocking with #": lambda n: knocks and n == left > 0,
        "Gin with @": lambda c: move == KNOCK + c and not left and best.move == BIG_GIN,
        "Taking @": lambda c: (move, c) == (TAKE, top),
        "Passing": lambda: move == PASS,
        "Drawing": lambda: move == STOCK,
    }
    sentences = {}
    for words, holds in named.items():
        sentences[words + " costs about # points?."] = lambda *f, h=holds: h(*f[:-1]) and f[-1] == cost > 0
        sentences[words + " is about as good."] = lambda *f, h=holds: h(*f) and cost == 0
    return sentences | {
        "Gin with @ scores the same.": lambda c: move == KNOCK + c and not left and best.move != BIG_GIN,
        "It is better to leave @.": lambda c: (move, c) == (TAKE, top) and cost < 2,
        "You could go gin.": lambda: best.knocks and not least and (left or not knocks),
        "You could go out with big gin.": lambda: view.rules.big_gin and not plain.lowest(k.mine),
        "You could knock with #.": lambda n: best.knocks and n == least <= limit and (left > n or not knocks),
        "It breaks a meld.": lambda: breaks_a_meld(k, card, best.card),
        "It leaves # more deadwood.": lambda n: n == left - least > 0,
        "It fits any meld their @ made.": lambda pick: k.must_fit(card, pick),
        "It may fit the @ they took.": lambda pick: k.feeds(card, pick) and k.sign(best.card) < 2,
        "They might use it, but not @.": lambda c: riskier(c) and k.ways(card) and not k.ways(c),
        "It looks riskier than @.": riskier,
        "This late, it risks an undercut.": lambda: hasty and late,
        "It risks an undercut. Play on, and @ gives gin.": lambda c: hasty and late and k.gins(better) == {c},
        "It wins too little.": lambda: hasty and not late,
        "Play on, and # unseen cards? would give gin. For gin: &": lambda n, gins: (
            hasty and n == len(gins) and set(gins) == k.gins(better)
        ),
        "Play on, and # unseen cards? would meld. Need: &": lambda n, outs: (
            hasty and n == len(outs) and set(outs) == k.outs(better)
        ),
        "You would lose @ and your draw.": lambda c: (move, c) == (TAKE, card),
        "It melds only by breaking a meld.": lambda: move == TAKE and melds_dearly(k.mine, top),
        "It makes no meld, and they would see you take it.": lambda: (
            move == TAKE and not adds_meld(k.mine, top)
        ),
        "@ would cut your deadwood from # to #.": lambda c, n, m: c == top and n == left > m == lowest,
        "@ would let you knock with #.": lambda c, n: c == top and 0 < n == lowest <= limit,
        "@ would give you gin.": lambda c: c == top and not lowest,
        "The hand would be drawn.": lambda: move == PASS and k.stock == 2,
        "You would have to knock, and risk an undercut.": lambda: move == TAKE and k.stock == 2 and left,
        "Draw for: &": lambda outs: move == TAKE and set(outs) == k.outs(k.mine) and not k.gins(k.mine),
        "Draw for gin: &": lambda gins: move == TAKE and set(gins) == k.gins(k.mine),
        "Loses draws: &": lambda outs: k.stock > 2 and set(outs) == lost(k.outs),
        "Gives up gin on: &": lambda gins: k.stock > 2 and set(gins) == lost(k.gins),
    }


def of_a_mark(k, view, choices, move):
    """What a review says of a flagged move."""
    best, card, top = choices[0], move % KNOCK, k.pile[-1] if k.pile else -1
    better, knocked, threw = best.move, KNOCK <= move < PASS, move < KNOCK
    other = better % KNOCK

    def idle():
        return move == TAKE and not adds_meld(k.mine, top)

    def high_pair():
        pair = {c for c in k.mine - {card} if c % 13 == other % 13}
        return threw and len(pair) > 1 and other % 13 >= 8 and k.left(card) > k.left(other)

    return {
        "Kept a high pair too long.": high_pair,
        "Threw next to a pick-up.": lambda: threw and any(k.feeds(card, pick) for pick in k.picks),
        "Waited, and did not knock.": lambda: threw and best.knocks,
        "Took a card that made no meld.": idle,
        "Ignored the short stock.": lambda: (
            threw and k.stock <= 6 and (best.knocks or k.left(card) > k.left(other))
        ),
        "Knocked late, risking an undercut.": lambda: (
            (knocked or (move, k.stock) == (TAKE, 2)) and not best.knocks and k.their_turns > 4
        ),
        "Left a useful upcard.": lambda: (
            better == TAKE and plain.lowest(k.mine - {best.card} | {top}) <= max(plain.lowest(k.mine), 10)
        ),
        "Missed gin!": lambda: not plain.lowest(k.mine - {best.card}),
        "There was a better move.": lambda: cost_of(choices, move) > 0,
        "Broke a meld.": lambda: threw and breaks_a_meld(k, card, other),
        "Gave up draws that meld.": lambda: len(k.outs(k.mine - {card})) < len(k.outs(k.mine - {other})),
        "Kept more deadwood than needed.": lambda: k.left(card) > k.left(other),
        "Threw a card of more use to them.": lambda: (
            len(k.ways(card)) > len(k.ways(other)) and k.sign(card) >= k.sign(other)
        ),
        "Knocked with gin in reach.": lambda: knocked and not best.knocks and k.gins(k.mine - {other}),
        "Took a card not worth a draw.": lambda: move == TAKE != better,
        "Cost: about # points?.": lambda n: n == max(cost_of(choices, move), 2 if idle() else 0),
        "Better: throw @.": lambda c: c == better and threw,
        "Better: play on.": lambda: move == KNOCK + better,
        "Better: play on, and throw @.": lambda c: c == better != card and knocked,
        "Better: knock.": lambda: better == KNOCK + move,
        "Better: throw @ and knock.": lambda c: better == KNOCK + c != KNOCK + move,
        "Better: throw @ for gin.": lambda c: better == KNOCK + c and not k.left(c),
        "Better: big gin.": lambda: better == BIG_GIN,
        "Better: take the upcard.": lambda: better == TAKE,
        "Better: draw from the stock.": lambda: better == STOCK,
        "Better: pass.": lambda: better == PASS,
    }


def of_a_hint(k, view, choices):
    if view.phase != DISCARD:
        return of_a_draw(k, view, choices)
    return of_a_knock(k, view, choices[0]) | of_a_throw(k, view, choices) | of_danger(k)


def check_omissions(words, k, view, hint=True):
    """What a count must not leave out, whatever the sentence: a lower one, or a knock that it allows.

    A `hint` on a throw speaks of any knock that there is, with or without a count.
    """
    counts = [int(n) for n in re.findall(_COUNT, words)]
    saved = [plain.lowest(k.mine) - int(n) for n in re.findall(r"saves? (\d+) point", words)]
    if not (counts or saved or (hint and view.phase == DISCARD)):
        return
    lowest = k.lowest_to_be_had(view)
    if counts + saved and lowest:
        assert lowest in counts + saved, f"{lowest} was to be had: {words}"
    if lowest <= view.knock_limit:
        assert re.search("[Kk]nock|go gin|you gin|big gin", words), f"{lowest} allows a knock: {words}"


def cost_of(choices, move):
    return (choices[0].worth - next(choice.worth for choice in choices if choice.move == move) + 5) // 10


@cache
def _pattern(sentence):
    places = sentence.replace(".", r"\.").replace("@", f"({CARD})").replace("#", r"(\d+|none)")
    return re.compile(places.replace("&", f"({CARD}(?: {CARD})*)") + "(?: |$)")


def check(words, sentences):
    """Returns the sentences used. Every word must belong to one that is true."""
    used, rest = [], words.replace("|", " ")
    while rest:
        matches = [(sentence, match) for sentence in sentences if (match := _pattern(sentence).match(rest))]
        assert matches, words
        sentence, match = max(matches, key=lambda found: found[1].end())
        facts = [
            int(text.replace("none", "0"))
            if kind == "#"
            else card_of(text)
            if kind == "@"
            else list(map(card_of, text.split()))
            for kind, text in zip(re.findall("[@&#]", sentence), match.groups())
        ]
        assert sentences[sentence](*facts), f"{sentence} is false in: {words}"
        used.append(sentence)
        rest = rest[match.end() :]
    return used
