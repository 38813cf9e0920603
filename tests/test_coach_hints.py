"""Reads thousands of hints as a player would, and checks each fact with the plain solver."""

import copy
import random
import re
from collections import Counter
from functools import cache

import plain
import pytest

from gin.coach import knocking, throwing, words
from gin.coach.hint import advise, explain
from gin.coach.lessons import dealt, moves_named
from gin.coach.memory import PILE, RISKY, SAFE, THEIRS, UNSEEN, WANTED, YOURS, deck_map, describe
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.robot.choose import decide, weigh
from gin.robot.inputs import INPUTS
from tools.benchmarks.tournament import finish
from tools.player import Player

NO_STYLE = bytes(4)
TRIPLES = [meld for meld in plain.MELDS if len(meld) == 3]
CARD = "(?:10|[2-9AJQK])[♣♦♥♠]"


def card_of(word):
    return "♣♦♥♠".index(word[-1]) * 13 + "A 2 3 4 5 6 7 8 9 10 J Q K".split().index(word[:-1])


class Known:
    """What the seat to move knows, followed from the deal with nothing of the coach's or the view's."""

    def __init__(self, hand):
        view = hand.view
        hands, self.pile = [set(hand.deck[:10]), set(hand.deck[10:20])], [hand.deck[20]]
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

    def outs(self, hand):
        return {card for card in self.live if adds_meld(hand, card)}

    def gins(self, hand):
        return {c for c in self.outs(hand) if any(not plain.lowest(hand - {other} | {c}) for other in hand)}

    def ways(self, card):
        return [meld for meld in TRIPLES if card in meld and meld - {card} <= self.live | self.picks]

    def feeds(self, card, pick):
        theirs = self.live | self.picks | {card}
        return pick in self.picks and any({card, pick} <= meld <= theirs for meld in plain.MELDS)

    def fits(self, card, pick):
        """For each meld that the pick-up can have made: whether the card extends it, perhaps past others."""
        held = self.live | set(self.taken[: len(self.taken) - self.taken[::-1].index(pick)]) & self.picks
        held -= set(self.taken[len(self.taken) - self.taken[::-1].index(pick) :])
        longer = [meld - {card} for meld in plain.MELDS if card in meld]
        made = [meld for meld in TRIPLES if pick in meld and meld <= held]
        return [any(meld <= whole <= meld | self.picks for whole in longer) for meld in made]

    def must_fit(self, card, pick):
        return pick in self.picks and set(self.fits(card, pick)) == {True}

    def risky(self, card, pick):
        return any(pick in meld for meld in self.ways(card)) or any(self.fits(card, pick))


def adds_meld(hand, card):
    could = any(card in meld and meld - {card} <= hand for meld in TRIPLES)
    return could and plain.lowest(hand | {card}) < plain.lowest(hand) + plain.count([card])


def near(card, cards):
    return {other for meld in TRIPLES if card in meld for other in meld & cards} - {card}


def meld_holds(hand, cards):
    """Whether some best layout has these cards in one meld."""
    best = [melds for melds, loose in plain.layouts(hand) if plain.count(loose) == plain.lowest(hand)]
    return any(set(cards) <= meld for melds in best for meld in melds)


def claims(k, view, choices):
    """Each sentence that a hint may have, and what must then be true. @ is a card and # a number."""
    best, top = choices[0], k.pile[-1] if k.pile else -1
    move, card = best.move, best.card
    kept = (k.mine | {top} if move == TAKE else k.mine) - {card}
    now, left, limit = plain.lowest(k.mine), plain.lowest(kept), view.knock_limit
    leaves = "Pass" if move == PASS else "Draw from the stock" if move == STOCK else "no such words"
    may_knock = view.phase == DISCARD and any(k.left(c) <= limit for c in k.mine - {view.taken})

    fiftieth = view.rules.fiftieth_card

    def lead(other):
        return (best.worth - max(c.worth for c in choices[1:] if c.card == other) + 5) // 10

    def goes_out_with(c):
        return any(plain.lowest(k.mine - {other} | {c}) <= limit for other in k.mine)

    def waits(c):
        return c == move and may_knock

    def completes(a, b, *thirds):
        wanted = {c for c in k.live if {a, b, c} in TRIPLES}
        return {a, b} <= kept and set(thirds) <= wanted & k.outs(kept) and len(set(thirds)) == len(thirds)

    return {
        "Draw from the stock: you have both passed the upcard.": lambda: list(view.moves) == [PASS, PASS],
        "Take @: it gives you gin!": lambda c: (move, c, left) == (TAKE, top, 0),
        "Take @: it melds with @ @(?: @)?(?: @)?, and your deadwood can drop from # to #.": lambda *f: (
            (move, f[0], *f[-2:]) == (TAKE, top, now, left) and left < now and meld_holds(kept, f[:-2])
        ),
        "Take @: swap it for @, and you can knock with #.": lambda *f: (
            move == TAKE and f == (top, card, left) and left <= limit
        ),
        "Take @: swapping it for @ cuts your deadwood from # to #.": lambda *f: (
            move == TAKE and f == (top, card, now, left) and left < now
        ),
        leaves + ": @ would meld, but # live cards? would give you gin.": lambda c, n: (
            c == top and adds_meld(k.mine, c) and n == len(k.gins(k.mine)) > 0
        ),
        leaves + ": @ would meld, but it is not worth throwing @ for.": lambda c, other: (
            c == top and adds_meld(k.mine, c) and other in k.mine
        ),
        "Pass: @ adds no meld. Taking it as a bluff is legal, but costs about # points?.": lambda c, n: (
            (move, c) == (PASS, top) and not adds_meld(k.mine, c) and n == lead(choices[1].card) > 0
        ),
        leaves + ": @ adds no meld to your hand, and # live cards? would.": lambda c, n: (
            c == top and not adds_meld(k.mine, c) and n == len(k.outs(k.mine)) > 0
        ),
        leaves + ": @ adds no meld to your hand, and they see what you take.": lambda c: (
            c == top and not adds_meld(k.mine, c)
        ),
        "Go out with big gin: all eleven cards are in melds!": lambda: move == BIG_GIN and not now,
        "Throw @ and go gin: the other ten cards are all in melds!": lambda c: move == KNOCK + c and not left,
        "Throw @ and let the hand be drawn: a knock this late risks an undercut.": lambda c: (
            waits(c) and k.stock == 2 and not fiftieth
        ),
        "Throw @, but do not knock yet: # live cards? would give you gin.": lambda c, n: (
            waits(c) and n == len(k.gins(kept)) > 0
        ),
        "Throw @ and wait: # live cards? would give you gin. Measured, that often beats a late knock.": (
            lambda c, n: waits(c) and n == len(k.gins(kept)) > 0 and k.their_turns > 4
        ),
        "Throw @, but do not knock: they have had # turns, so you risk an undercut.": lambda c, n: (
            waits(c) and n == k.their_turns > 4
        ),
        "Throw @, but do not knock yet: # live cards? would add to your melds.": lambda c, n: (
            waits(c) and n == len(k.outs(kept)) > 0
        ),
        "Throw @, but do not knock yet: this hand should win more later.": waits,
        "Throw @ and knock with #.": lambda c, n: move == KNOCK + c and n == left <= limit,
        "If you do not, the hand is drawn.": lambda: k.stock == 2 and not fiftieth,
        "The stock is short: only # cards? can still be drawn.": lambda n: n == k.stock - 2 <= 4,
        "They have not had a turn, so their deadwood should be high.": lambda: not k.their_turns,
        "After only # turns?, their deadwood should be high.": lambda n: n == k.their_turns <= 4,
        "With # points? already, a small win will do.": lambda n: (
            n == view.scores[0] >= view.rules.target - 20
        ),
        "No single draw would give you gin.": lambda: not k.gins(kept),
        "They hold # pick-ups, so they may be near gin.": lambda n: n == len(k.picks) > 1,
        "So low a count is hard to undercut.": lambda: left <= 3,
        "That beats waiting on # live cards? for gin.": lambda n: n == len(k.gins(kept)) > 0,
        "Throw @.": lambda c: c == move,
        "Throw @: # points?, and it touches nothing.": lambda c, n: (
            c == move and n == plain.count([c]) and not near(c, kept)
        ),
        "No other throw leaves so little deadwood.": lambda: all(
            k.left(c) > left for c in kept - {view.taken}
        ),
        "That leaves #; throwing @ leaves #.": lambda n, c, m: c in kept and n == left < m == k.left(c),
        "Live cards for gin: #, but # if you throw @.": lambda n, m, c: (
            c in kept and n == len(k.gins(kept)) > m == len(k.gins(k.mine - {c}))
        ),
        "Keep @: it is in a meld.": lambda c: meld_holds(kept, [c]),
        "Keep @ @: @ is live.": completes,
        "Keep @ @: both @ and @ are live.": completes,
        "Live cards that meld: #, but # if you throw @.": lambda n, m, c: (
            c in kept and n == len(k.outs(kept)) > m == len(k.outs(k.mine - {c}))
        ),
        "@ has more live cards near it: # to #.": lambda c, n, m: (
            c in kept and n == len(near(c, k.live)) > m == len(near(card, k.live))
        ),
        "@ could meld with the @ they took.": lambda c, pick: c in kept and k.feeds(c, pick),
        "@ fits any meld that their @ made.": lambda c, pick: c in kept and k.must_fit(c, pick),
        "Throw @, or any card: without a knock, the hand is drawn now.": lambda c: (
            c == move and k.stock == 2 and not fiftieth
        ),
        "Take @ and knock with #. If you pass, the hand is drawn.": lambda c, n: (
            (move, c, n) == (TAKE, top, left) and left <= limit and k.stock == 2
        ),
        "Pass, and let the hand be drawn: a knock with @ risks an undercut.": lambda c: (
            (move, c, k.stock) == (PASS, top, 2) and goes_out_with(c)
        ),
        "Pass: you cannot go out with @, so the hand is drawn.": lambda c: (
            (move, c, k.stock) == (PASS, top, 2) and not goes_out_with(c)
        ),
        "Throw @, but do not knock: a knock this late risks an undercut.": lambda c: (
            waits(c) and k.stock == 2
        ),
        "If you do not, they may take it and go out.": lambda: k.stock == 2 and fiftieth,
        "You took the last card, so you must go out.": lambda: k.stock == 2 and view.moves[-1] == TAKE,
        "It is safe: they cannot meld it.": lambda: not k.ways(card),
        "They threw @, so it looks safer than @.": lambda c, other: (
            c in near(card, k.thrown) and other in kept and k.ways(other)
        ),
        "They could meld it in # ways?, but @ in #.": lambda n, c, m: (
            c in kept and n == len(k.ways(card)) < m == len(k.ways(c))
        ),
        "All in all, it beats @ by about # points?.": lambda c, n: n == lead(c) > 0,
        "A close call: @ is about as good.": lambda c: lead(c) == 0,
    }


@cache
def pattern(sentence):
    return re.compile(sentence.replace(".", r"\.").replace("@", f"({CARD})").replace("#", r"(\d+)") + "( |$)")


def check(hint, hand, choices):
    """Returns the sentences used. Every word of the hint must belong to one that is true."""
    known, used, rest = claims(Known(hand), hand.view, choices), [], hint
    while rest:
        matches = [(sentence, match) for sentence in known if (match := pattern(sentence).match(rest))]
        assert len(matches) == 1, hint
        sentence, match = matches[0]
        facts = [int(word) if word.isdigit() else card_of(word) for word in match.groups()[:-1] if word]
        assert known[sentence](*facts), f"{hint} (deal {hand.number}, moves {list(hand.view.moves)})"
        used.append(sentence)
        rest = rest[match.end() :]
    return used


def positions(deals, seed):
    """Every decision of hands between players of all levels, who also stray at random, under many rules."""
    rng = random.Random(seed)
    for _ in range(deals):
        rules = Rules(rng.choice(("standard", "standard", "oklahoma", "tournament", "straight", "plain")))
        rules.fiftieth_card, rules.ace_limit = rng.randrange(2), rng.randrange(2)
        hand = Hand(rng.randrange(10**9), rules, (rng.randrange(100), rng.randrange(100)))
        levels, shy = (rng.randrange(4), rng.randrange(4)), rng.random() < 0.3
        while not hand.over:
            view = hand.view
            legal = [move for move in range(BIG_GIN + 1) if not view.refusal(move)]
            stray = rng.choice(legal)
            choices = finish(weigh(view, NO_STYLE, stray))
            yield hand, choices, stray
            level = levels[view.seat]
            move = choices[0].move if level > 1 else finish(decide(view, level, NO_STYLE))
            move = stray if rng.random() < 0.04 else move
            hand.play(move - KNOCK if shy and KNOCK <= move < PASS and not view.last_chance else move)


@pytest.fixture(scope="module")
def hints():
    found = []
    for index, (hand, choices, stray) in enumerate(positions(80, 5)):
        hint = finish(explain(hand.view, choices, stray if index % 3 == 0 else -1))
        found.append((hint, check(hint, hand, choices)))
    return found


def test_every_fact_in_thousands_of_hints_is_true(hints):
    used = Counter(sentence for _, sentences in hints for sentence in sentences)
    assert len(hints) > 2000
    assert len(used) >= 30
    vague = sum(count for sentence, count in used.items() if sentence.startswith(("All in", "A close")))
    assert vague < len(hints) / 10


@pytest.mark.parametrize(
    "spoil",
    [
        lambda hint: re.sub(r"(?<= )(\d+)(?=[ .;])", lambda n: str(int(n[1]) + 1), hint, count=1),
        lambda hint: hint.replace("♥", "♣", 1),
    ],
)
def test_a_wrong_fact_would_be_noticed(spoil):
    tried = noticed = 0
    for hand, choices, _ in positions(3, 6):
        hint = finish(explain(hand.view, choices))
        if spoil(hint) != hint:
            tried += 1
            try:
                check(spoil(hint), hand, choices)
            except (AssertionError, ValueError):
                noticed += 1
    assert noticed > 0.8 * tried > 10


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd", "wio-terminal"])
def test_the_hints_fit_the_panel(hints, board):
    with Player(board) as player:
        stage = player.app.stage
        assert [hint for hint, _ in hints if len(stage.font.wrap(hint, stage.inner)) > 3] == []


def test_a_hint_is_the_experts_move_whatever_the_hidden_cards():
    rng = random.Random(7)
    for hand, _, _ in positions(4, 7):
        view, style = hand.view, bytes(rng.randrange(100) for _ in range(4))
        before = copy.deepcopy(view.__dict__ | {"rules": None})
        advice = finish(advise(view, style))
        assert advice[0] == finish(decide(view, 3, style))
        assert view.__dict__ | {"rules": None} == before
        # A copy of the view is cut off from the hand, and so from every hidden card.
        assert finish(advise(copy.deepcopy(view), style)) == advice


def position(deal, moves):
    view = dealt(deal)
    for move, drawn in moves_named(view, moves):
        view.see(move, drawn)
    return view


@pytest.mark.parametrize(
    ("deal", "moves", "played", "reason"),
    [
        (
            "2C 3C 4C 6H 7H 5S 5D QD 9S KH JD",
            "pass take KC +AS",
            "QD",
            "Q♦ could meld with the J♦ they took.",
        ),
        ("2C 3C 4C 5D 5H 5S TH JH KS 6C AH", "pass pass +2D", "TH", "both 9♥ and Q♥ are live."),
        ("2C 3C 4C 6D 6H 8S 9S 2H KH AS 7C", "pass pass +5D", "AS", "throwing A♠ leaves 46."),
    ],
)
def test_the_reason_is_what_sets_the_moves_apart(deal, moves, played, reason):
    assert finish(advise(position(deal, moves), NO_STYLE, plain.cards(played)[0]))[1].endswith(reason)


def test_the_coach_knows_where_the_experts_inputs_are():
    places = {
        name: place for name, place in (vars(throwing) | vars(knocking)).items() if name.startswith("_AT_")
    }
    assert len(places) > 10
    assert {"_AT_" + INPUTS[place].upper(): place for place in places.values()} == places


def test_one_of_a_thing_is_not_plural():
    assert words.say("throwing", "lone", [0], 1) == "Throw A♣: 1 point, and it touches nothing."
    assert words.say("throwing", "deadwood", 11, [9], 21) == "That leaves 11; throwing 10♣ leaves 21."


def test_card_memory_is_true():
    seen = Counter()
    for index, (hand, _, _) in enumerate(positions(8, 8)):
        k, states = Known(hand), deck_map(hand.view)
        seen.update(states)
        outs = k.outs(k.mine)
        for card, state in enumerate(states):
            twins = {other for other in k.thrown if other % 13 == card % 13}
            if card not in k.mine:
                unseen = WANTED if card in outs else UNSEEN
                assert state == (PILE if card in k.pile else THEIRS if card in k.picks else unseen)
            elif any(k.risky(card, pick) for pick in k.picks):
                assert state == RISKY
            else:
                assert state == (SAFE if twins or not k.ways(card) else YOURS)
            if index % 4 == 0:
                told = describe(hand.view, card, state)
                named, *others = map(card_of, re.findall(CARD, told))
                assert named == card
                assert state != RISKY or k.feeds(card, others[0])
                assert ("fits any" in told) == (state == RISKY and k.must_fit(card, others[0]))
                assert state != WANTED or meld_holds(k.mine | {card}, [card, *others])
                assert state != SAFE or (others[0] in twins if others else not k.ways(card))
                assert state != PILE or ("They threw" in told) == (card in k.thrown)
        assert set(cards_in(hand.view.held)) == k.mine
    assert len(seen) == 7
