"""The map that a linked build leaves on the drive, from which a traceback gets the source's names back."""

import json
import lzma
import re
from bisect import bisect

from .names import Names
from .text import Written

MAP = "gin/linked/map.xz"
_FRAME = re.compile(r'File "([^"]+)", line (\d+)(?:, in (\S+))?')
_CLASS = re.compile(r"^[a-zA-Z]\d*(?=:|\s*$)|(?<=')[a-zA-Z]\d*(?=' object)|(?<=object ')[a-zA-Z]\d*(?=')")
_ATTRIBUTE = re.compile(r"(?<=')[a-zA-Z]\d*(?=')")


def map_of(parts: list[Written], names: Names, debug: bool) -> bytes:
    """Without `debug`, a board can tell only the function, so the map has no more."""
    rows: list[tuple[str, int, str, int, str]] = []
    for part in parts:
        previous = None
        for at, origin in sorted(part.origins.items()):
            source = origin.place, origin.line if debug else origin.begins, origin.function
            rows += [(part.name, at, *source)] if source != previous else []
            previous = source
    attributes = {
        place: {names.short[name]: name for name in sorted(used) if name in names.short and ":" not in name}
        for place, used in names.in_file.items()
    }
    classes = {names.short[symbol]: symbol.partition(":")[2] for symbol in names.classes}
    # By columns it packs smaller.
    whole = {"debug": debug, "columns": list(zip(*rows)), "attributes": attributes, "classes": classes}
    return lzma.compress(json.dumps(whole, separators=(",", ":")).encode())


class Tracer:
    def __init__(self, data: bytes) -> None:
        """Raises ValueError if that is no map."""
        try:
            self._map = json.loads(lzma.decompress(data))
        except lzma.LZMAError as error:
            raise ValueError("not a map") from error
        self._place = ""  # Of the latest frame, in whose file a message's short names have their meaning.

    def in_source(self, line: str) -> str:
        """The next line of a board's console."""
        if _FRAME.search(line):
            return _FRAME.sub(self._frame, line)
        attributes = self._map["attributes"].get(self._place, {})
        line = _CLASS.sub(lambda short: self._map["classes"].get(short[0], short[0]), line)
        return _ATTRIBUTE.sub(lambda short: attributes.get(short[0], short[0]), line)

    def _frame(self, frame: re.Match[str]) -> str:
        rows = [row for part, *row in zip(*self._map["columns"]) if part == frame[1]]
        before = bisect(rows, int(frame[2]), key=lambda row: row[0])
        if not before:  # It is no part's, or is among the imports between parts, which are not in the source.
            self._place = ""
            return frame[0]
        _, self._place, line, function = rows[before - 1]
        nameless = frame[3] if frame[3] and frame[3].startswith("<") else ""
        name = nameless if nameless == "<module>" else ".".join(filter(None, (function, nameless)))
        return f'File "{self._place}", {"line" if self._map["debug"] else "from line"} {line}, in {name}'
