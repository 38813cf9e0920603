"""Rules as data: the named rule sets, and how a hand is scored under them."""

from __future__ import annotations

from gin.engine.cards import SPADES, points

RULE_SETS = ("standard", "plain", "classic", "tournament", "oklahoma", "straight", "hollywood")

SINGLE_HAND = 0  # A target.
BY_UPCARD = -1  # A knock limit.
WINNER_DEALS = 0
LOSER_DEALS = 1
DEAL_IN_TURN = 2

# How a hand ends, as an index into ENDINGS.
KNOCKED = 0
UNDERCUT = 1
GIN = 2
GIN_OF_ELEVEN = 3
DRAWN = 4
ENDINGS = ("knock", "undercut", "gin", "big gin", "draw")


# What a shutout doubles.
GAME_BONUS = 0
HANDS_POINTS = 1
WHOLE_TOTAL = 2
NOTHING_MORE = 3

# The attributes that players may change. Saves hold them in this order, so a new one goes last.
HOUSE_RULES = (
    "target",
    "knock_limit",
    "gin_bonus",
    "undercut_bonus",
    "big_gin",
    "game_bonus",
    "box_bonus",
    "next_dealer",
    "open_pile",
    "fiftieth_card",
    "spade_doubles",
    "ace_limit",
    "extra_boxes",
    "shutout",
    "eleven_cards",
)

# How each of RULE_SETS differs from the first.
_DIFFERENCES: tuple[dict[str, int], ...] = (
    {},
    {"undercut_bonus": 0},
    {"gin_bonus": 20, "undercut_bonus": 10, "game_bonus": 100, "box_bonus": 20},
    {"big_gin": 31, "game_bonus": 100, "box_bonus": 25},
    {"knock_limit": BY_UPCARD, "target": 150, "spade_doubles": 1},
    {"knock_limit": 0},
    {"games": 3},
)


class Rules:
    """A named rule set. Assigning to an attribute makes a house rule."""

    def __init__(self, name: str = "standard") -> None:
        if name not in RULE_SETS:
            raise ValueError("unknown rules " + repr(name) + "; choose from " + ", ".join(RULE_SETS))
        self.name = name
        self.games = 1  # Scored at once.
        self.target = 100
        self.knock_limit = 10
        self.gin_bonus = self.undercut_bonus = 25
        self.big_gin = 0  # Its bonus, or 0 where there is no big gin.
        self.game_bonus = self.box_bonus = 0
        self.next_dealer = WINNER_DEALS
        self.open_pile = 1
        self.fiftieth_card = 0  # The discard that would draw the hand may be taken, to go out with.
        self.spade_doubles = 0
        self.ace_limit = 0  # The knock limit under an ace, where the upcard sets it.
        self.extra_boxes = 0
        self.shutout = GAME_BONUS
        self.eleven_cards = 0  # The non-dealer gets the card that would have been the upcard.
        for rule, value in _DIFFERENCES[RULE_SETS.index(name)].items():
            setattr(self, rule, value)

    @property
    def changed(self) -> bool:
        """Whether any house rule is in force."""
        usual = Rules(self.name)
        return any(getattr(self, rule) != getattr(usual, rule) for rule in HOUSE_RULES)

    @property
    def reads_upcard(self) -> bool:
        """Such rules cannot have the eleven-card deal, which has none."""
        return self.knock_limit == BY_UPCARD or self.spade_doubles > 0

    def playable_by(self, players: int) -> bool:
        """Games scored at once need just two sides."""
        return self.games == 1 or players != 3

    def target_for(self, players: int) -> int:
        return 125 if players == 4 and self.target == 100 else self.target

    def limit(self, upcard: int) -> int:
        """The knock limit in force in a hand that began with this upcard."""
        if self.knock_limit != BY_UPCARD:
            return self.knock_limit
        return points(upcard) if upcard % 13 else self.ace_limit

    def multiplier(self, upcard: int) -> int:
        return 2 if self.spade_doubles and upcard // 13 == SPADES else 1

    def bonus(self, ending: int) -> int:
        return (0, self.undercut_bonus, self.gin_bonus, self.big_gin)[ending]

    def score(self, knocker: int, defender: int, upcard: int, eleven: bool = False) -> tuple[int, int]:
        """(ending, the winner's points), from the two counts of deadwood after lay-offs."""
        if knocker == 0:
            ending = GIN_OF_ELEVEN if eleven else GIN
        else:
            ending = KNOCKED if knocker < defender else UNDERCUT
        return ending, (abs(defender - knocker) + self.bonus(ending)) * self.multiplier(upcard)
