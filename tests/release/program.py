"""Somebody's program, written against release 1.0.0. On that release it printed program.txt."""

from binascii import crc32

from gin.engine.cards import cards_in, name
from gin.engine.layout import after_discard, chains, is_set, lay_out
from gin.engine.match import Match, first_seats
from gin.engine.moves import DISCARD, KNOCK, PASS, STOCK, TAKE, IllegalMoveError
from gin.engine.rules import DRAWN, RULE_SETS, UNDERCUT, Rules
from gin.engine.sheet import NOBODY, Sheet
from gin.engine.showdown import showdown_of
from gin.engine.shuffle import deck, number_after
from gin.protocol import Bot
from gin.robot.choose import decide, weigh

RULES = "name target knock_limit gin_bonus undercut_bonus big_gin game_bonus box_bonus next_dealer open_pile"
VIEW = (
    "seat scores held upcard knock_limit pile stock moves turn phase turns drawn taken"
    " their_picks their_discards their_refusals"
)


def fields(thing, names):
    """Bytes become lists, since a board quotes them in its own way."""
    values = [getattr(thing, field) for field in names.split()]
    return [list(value) if isinstance(value, bytearray) else value for value in values]


def greedy(view):
    if view.phase == DISCARD:
        left, card = min((after_discard(view.held, c), c) for c in cards_in(view.held) if c != view.taken)
        return card + KNOCK * (left <= view.knock_limit)
    held = list(view.held)
    held[view.pile[-1] // 13] |= 1 << view.pile[-1] % 13
    if not view.refusal(TAKE) and view.pile[-1] not in lay_out(held)[1]:
        return TAKE
    return STOCK if view.refusal(PASS) else PASS


def play(rules, players, number):
    sheet, digests = Sheet(rules, players), [0]

    def note(facts):
        digests[0] = crc32(repr(facts).encode(), digests[0])

    match = Match(sheet, first_seats(players, number), number)
    while sheet.winner == NOBODY:
        hand, number = match.hand, number_after(number)
        while not hand.over:
            hand.play(greedy(hand.view))
            note([fields(view, VIEW) for view in hand.views])
        end = showdown_of(hand)
        if end:
            note(fields(end, "melds loose deadwood laid_off") + [match.seats, hand.number])
            note([(is_set(meld), [list(way) for way in chains(meld)]) for meld in end.melds[0]])
            match.finish_hand(hand.view.seat ^ (end.ending == UNDERCUT), end.ending, end.points, number)
        else:
            match.finish_hand(0, DRAWN, 0, number)
    note([(sheet.line(at), sheet.box(at)) for at in range(len(sheet))] + fields(sheet, "lines"))
    games = [fields(game, "totals boxes") + [game.bonuses(rules, sheet.winner)] for game in sheet.games]
    print(rules.name, players, fields(sheet, "sides target winner"), games, digests[0])


def finish(work):
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


for number in (0, 7, 999_999_999):
    print(number, " ".join(name(card) for card in deck(number)))
for number, rule_set in enumerate(RULE_SETS[:7]):
    print(fields(Rules(rule_set), RULES))
    for players in (2, 4) if rule_set == "hollywood" else (2, 3, 4):
        play(Rules(rule_set), players, 10 * number + players)
house = Rules("oklahoma")
house.target, house.knock_limit, house.game_bonus, house.box_bonus, house.next_dealer = 60, 7, 50, 5, 2
play(house, 2, 1)

# Which move the robot likes may change, but not how it is asked.
hand = Match(Sheet(Rules(), 2), (0, 1), 7).hand
try:
    hand.play(STOCK)
except IllegalMoveError as error:
    print(error)
hand.play(TAKE)
print([hand.view.refusal(finish(decide(hand.view, level, bytes(4)))) for level in range(4)])
print(hand.deck[0] in [choice.move for choice in finish(weigh(hand.view, bytes(4), also=hand.deck[0]))])
for level in ("beginner", "casual", "club", "expert"):
    bot = Bot(level)
    print(bot.hear("deal 0 0 5H 2C 3C 4C KC KD KS 6H 7H 8H QD"), bot.hear("offer") in ("take", "pass"))
