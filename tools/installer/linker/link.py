"""Links a program: from the sources of its modules to the files of a drive."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...entries import file_of
from .. import InstallError
from .merging import Part
from .mpy import Module
from .names import Names
from .parts import lay_out
from .places import MAP, map_of
from .program import Program, Source
from .shrink import declare_names, shrunk
from .text import Written, write_part

FOLDER = "gin/linked"
PLAN = "gin/linked.bin"
_PLAN = "gin.loader:_PLAN"
# The bytes that a function may make and keep. It asks for them too, so that the reserve is left for its work.
_KEPT = {"gin.save.reading:read_profile": 10_000}
# What these screens borrow is loaded ahead of them. The expert then gets the large gaps in the heap, which
# the screen's own small pieces would otherwise break up.
_BORROWS_AT_ONCE = {
    "gin.ui.screens.asking.advice:ask_advice": "gin.robot.choose:weigh!",
    "gin.ui.screens.duplicate.set_card:card": "gin.robot.choose:weigh!",
    "gin.ui.screens.coach.review:review": "gin.coach.grading:grade_turns!",
}

# A board's heap grows by doubling, from 1 KB. Each piece costs room and slows every collection, and the last
# would be too small to use. So code.py first asks for one large piece, and lets it go once the game is in it.
_CODE = """\
# pocket-gin install wrote this.
{opening}import sys

sys.path.insert(0, "{folder}")
room = bytearray(66000)
from {part} import {main} as main

del room

main()
"""


@dataclass
class Linked:
    """`written`, `compiled` and `heap` are by the name of a part."""

    code: str
    written: dict[str, Written]
    compiled: dict[str, Module]
    heap: dict[str, int]  # About the bytes that it takes.
    routes: dict[str, list[str]]  # For each function that is loaded, its parts besides those that stay.
    by_number: dict[int, str]  # Those functions' names, by the numbers that the linked game has for them.
    room: dict[str, int]  # What each part that may be dropped asks for.
    plan: bytes  # As the loader reads it.
    map: bytes

    def files(self) -> dict[str, bytes]:
        parts = {f"{FOLDER}/{name}.mpy": bytes(module) for name, module in self.compiled.items()}
        return parts | {PLAN: self.plan, MAP: self.map, "code.py": self.code.encode()}


def link(
    sources: Mapping[str, Source], main: str, debug: bool = False, opening: str = "", touch: bool = False
) -> Linked:
    """`main` is the symbol of the function that code.py is to call, as in "gin.main:main".

    code.py runs `opening` first, while the heap is small. Without `touch`, no code for it is linked.
    """
    program = Program(sources, touch)
    layout = lay_out(program, main)
    ordered = [[each for each in program.definitions if each in part.definitions] for part in layout.parts]
    names = Names(ordered)
    # A part's name is one more for the board to keep, so it too has a spelling that is in use already.
    # A drive ignores case.
    parts = dict(zip(filter(str.islower, names.spellings()), layout.parts))
    members = dict(zip(parts, ordered))
    homes = {symbol: name for name in reversed(parts) for each in members[name] for symbol in each.symbols}
    lasting = {
        text for part in layout.parts if not part.users for each in part.definitions for text in each.strings
    }

    written = {name: write_part(name, members[name], homes, names) for name in parts}
    compiled = {name: shrunk(written[name], lasting, debug) for name in parts}
    heap = {name: compiled[name].heap(written[name].globals, lasting) for name in parts}

    room = _room_for(parts, heap, homes, layout.borrows)
    routes, by_number, plan = {}, {}, [b""] * (max(program.loadable.values(), default=0) + 1)
    for symbol in layout.loaded:
        route = symbol.partition(":")[2].rstrip("!")
        if route in routes:
            raise InstallError(f"two screens are called {route}; rename one")
        routes[route] = [name for name, part in parts.items() if symbol in part.users]
        number = program.loadable[symbol]
        by_number[number] = route
        first = [name for name, part in parts.items() if _BORROWS_AT_ONCE.get(symbol) in part.users]
        to_load = list(dict.fromkeys(first + routes[route]))
        fields = (
            [names.short[symbol], homes[symbol]],
            routes[route],
            to_load,
            [room[name] for name in to_load],
        )
        plan[number] = "/".join(" ".join(map(str, field)) for field in fields).encode()
    if _PLAN in homes:
        loader, blank = written[homes[_PLAN]], f"\n{names.short[_PLAN]} = ''\n"
        loader.text = loader.text.replace(blank, blank.replace("''", repr(PLAN.removeprefix("gin/"))))
        compiled[loader.name] = shrunk(loader, lasting, debug)
        heap[loader.name] = compiled[loader.name].heap(loader.globals, lasting)
        first_dropped = compiled[homes[layout.loaded[0]]]
        declare_names(first_dropped, compiled.values(), lasting | {f"{FOLDER}/{name}.mpy" for name in parts})
    code = _CODE.format(opening=opening, folder=FOLDER, part=homes[main], main=names.short[main])
    return Linked(
        code,
        written,
        compiled,
        heap,
        routes,
        by_number,
        room,
        file_of(plan),
        map_of(list(written.values()), names, debug),
    )


def _room_for(
    parts: dict[str, Part], heap: dict[str, int], homes: dict[str, str], borrows: dict[str, set[str]]
) -> dict[str, int]:
    """What each part that may be dropped asks for. A screen's own also asks for the most that it borrows.

    The loader then drops other parts before that screen comes in. If it dropped them only later, the screen
    would lie strewn among their gaps, and leave none large enough for the expert.
    """
    room = {name: heap[name] for name, part in parts.items() if part.users}
    for symbol, size in _KEPT.items():
        if homes.get(symbol) in room:
            room[homes[symbol]] += size
    for screen, borrowed in borrows.items():
        for lent in borrowed if homes[screen] in room else ():
            more = [name for name, part in parts.items() if lent in part.users and screen not in part.users]
            own = homes[screen]
            room[own] = max(room[own], heap[own] + sum(heap[name] for name in more))
    return room
