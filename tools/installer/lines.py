"""Leads from the places in a board's traceback to the files and lines of the source."""

import re

from .join import place_of

# What join.py writes for each source file.
_NOTE = re.compile(r"^(\S+), lines (\d+) to (\d+): (\S+), less (\d+)\s*$", re.MULTILINE)
# A compiled file goes by its module's name.
_PLACE = re.compile(r'File "((?:gin|handheld)(?:\.\w+)*)", line (\d+)')


def in_source(text: str, notes: str) -> str:
    """`notes` is the text of join.LINES, from the install that printed `text`."""

    def source_place(place: re.Match[str]) -> str:
        module, line = place[1], int(place[2])
        for home, first, last, path, less in _NOTE.findall(notes):
            if home == module and int(first) <= line <= int(last):
                return f'File "{path}", line {line - int(less)}'
        return f'File "{place_of(module)}.py", line {line}'

    return _PLACE.sub(source_place, text)
