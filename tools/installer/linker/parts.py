"""Works out from the imports which definitions a board should load together.

What the main function reaches by imports stays for good, and so does any class that it can hold an object
of. All else is reached through the loader, and is grouped by the set of routes that need it.
"""

from dataclasses import dataclass

from .merging import Part, merged
from .program import Definition, Program

# The game is paused often and in the thick of things, so that must load nothing and drop nothing.
_AT_HAND = ("gin.ui.screens.game.pause:pause",)
# Loading the expert again for every move of a hand would be slow, and would leave the heap in small pieces.
_HOLDS = {"gin.coach.grading:grade_turns!": "gin.robot.choose:weigh!"}


@dataclass
class Layout:
    parts: list[Part]  # Each imports only from those before it. The first has the main function.
    loaded: list[str]  # The symbols of the functions that the loader may be asked for.
    borrows: dict[str, set[str]]  # For each screen among them, those that are lent to it.


def lay_out(program: Program, main: str) -> Layout:
    starts, screens = _entries(program, main)
    imported = [symbol for symbol, loaded in starts.items() if not loaded]
    loaded = [symbol for symbol in starts if starts[symbol]] + screens
    needs = {symbol: program.closure([symbol]) for symbol in [*starts, *screens]}
    for holder in _HOLDS.keys() & needs.keys():
        needs[holder] |= needs[_HOLDS[holder]]
    at_hand = [symbol for symbol in _AT_HAND if symbol in screens]
    firmware = {each for each in program.definitions if each.symbols[0].startswith(":")}
    staying = program.closure(imported + at_hand, annotated=True) & set().union(*needs.values()) - firmware

    # What stays comes in stages, each at the first step of the start that needs it.
    parts: list[Part] = []
    left, shell = set(staying), 0
    for symbol in starts:
        routes = any(definition.screens for definition in needs[symbol])
        stage = left & program.closure([symbol, *at_hand * routes], annotated=not starts[symbol])
        left -= stage
        shell = len(parts) if routes else shell
        parts += [Part(stage)] if stage else []

    groups: dict[frozenset[str], set[Definition]] = {}
    for definition in program.definitions:
        users = frozenset(symbol for symbol in loaded if definition in needs[symbol])
        if users and definition not in staying and definition not in firmware:
            groups.setdefault(users, set()).add(definition)
    borrows = {symbol: {each.lent for each in needs[symbol] if each.lent} for symbol in screens}
    ordered = parts + merged(
        [Part(members, users) for users, members in groups.items()], parts[shell], borrows
    )
    # A board searches its drive for some of the firmware's modules, so the shell's are found only once.
    parts[0].definitions |= _imports_of(parts[0], firmware) | _imports_of(parts[shell], firmware)
    for part in ordered[1:]:
        part.definitions |= _imports_of(part, firmware) - parts[0].definitions
    return Layout(ordered, loaded, borrows)


def _imports_of(part: Part, firmware: set[Definition]) -> set[Definition]:
    needs = set().union(*(definition.needs for definition in part.definitions))
    return {definition for definition in firmware if definition.symbols[0] in needs}


def _entries(program: Program, main: str) -> tuple[dict[str, bool], list[str]]:
    """(each step of the start, with whether it is loaded; the functions that are routed to or lent)."""
    starts: dict[str, bool] = {main: False}
    screens: set[str] = set()
    while True:
        reached, count = program.closure([*starts, *screens]), len(starts) + len(screens)
        for definition in [each for each in program.definitions if each in reached]:
            starts |= {symbol: loaded for symbol, loaded in definition.later if symbol not in starts}
            screens |= {definition.lent, *definition.screens} - {""}
        if len(starts) + len(screens) == count:
            return starts, sorted(screens)
