"""The names that belong to the firmware, which the linker must leave as they are."""

import array
import builtins
import io
import re
import types
from functools import cache
from importlib import metadata

_TYPES = (array.array, io.BufferedRandom, types.GeneratorType, types.ModuleType)
_KEYWORDS = ("key", "reverse", "default", "start", "sep", "end", "file", "encoding")
# The stubs are written for a later Python than ours may be, so they cannot be parsed.
_DOCSTRING = re.compile(r'""".*?"""', re.DOTALL)
_DECLARED = re.compile(r"\b\w+(?= *[(:=])")


@cache
def firmware_names() -> frozenset[str]:
    """All that its objects may answer to: from CircuitPython's stubs, and from Python's own types."""
    kinds = [*_TYPES, *(kind for kind in vars(builtins).values() if isinstance(kind, type))]
    names = {*_KEYWORDS, *(name for kind in kinds for name in dir(kind))}
    for file in metadata.files("circuitpython-stubs") or ():
        if file.suffix == ".pyi" and file.parts[0].endswith("-stubs"):
            names.update(_DECLARED.findall(_DOCSTRING.sub("", file.read_text("utf-8"))))
    return frozenset(names)
