"""Takes out of a compiled part what a board would read and never use. py/bc0.h has the opcodes."""

import ast
import re

from .mpy import Module

_NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
# `__name__ or __name__.a.b`: two LOAD_NAMEs with a jump between them, LOAD_ATTRs, and POP_TOP.
_LISTING = re.compile(rb"\x11%b\x45(?:[\x00-\x7f]|..)\x11%b(?:\x13%b)*\x59" % ((_NUMBER,) * 3), re.DOTALL)
# `from c import a, b`: the level, a tuple of those names, and IMPORT_NAME. Then each is fetched and stored.
_IMPORT = re.compile(rb"\x80(?:\x10%b)+\x2a%b(\x1b%b(?:\x1c%b\x16%b)+\x59)" % ((_NUMBER,) * 5))
_LEVEL_AND_NONE = b"\x80\x51"
_ANY_BUILT_IN_NAME = 7  # "<module>", which no keyword can match.


def trim_opening(part: Module, imports: int) -> None:
    """Its first line only lists names for the compiler. The next so many import from other parts."""
    code, opening = part.body.code, b""
    at = _at_start(_LISTING, code, 0).end()
    for _ in range(imports):
        # The tuple only tells `import a.b` from `from a.b import c`, and no part has a dot in its name.
        found = _at_start(_IMPORT, code, at)
        opening, at = opening + _LEVEL_AND_NONE + found[1], found.end()
    part.body.code, part.body.lines = opening + code[at:], b""


def trim_parameters(part: Module, nodes: list[ast.AST]) -> None:
    """`Names` numbers those that are never given by keyword. They need no names of their own."""
    numbered = {node.arg for node in nodes if isinstance(node, ast.arg) and re.fullmatch(r"_\d+", node.arg)}
    for node in nodes:
        if isinstance(node, ast.arguments):  # The defaults of these are looked up by name.
            numbered -= {each.arg for each in node.kwonlyargs}
        elif isinstance(node, ast.Attribute | ast.Constant):
            numbered -= {node.attr if isinstance(node, ast.Attribute) else node.value}
    spare = {name.encode() for name in numbered}
    part.names = [_ANY_BUILT_IN_NAME if name in spare else name for name in part.names]


def _at_start(pattern: re.Pattern[bytes], code: bytes, at: int) -> re.Match[bytes]:
    found = pattern.match(code, at)
    assert found, "this is not the code of the compiler that pyproject.toml pins"
    return found
