"""Writes a part as Python, in its short names."""

import ast
import builtins
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .names import Names
from .program import Definition

_MANY_GLOBALS = 30


class Origin(NamedTuple):
    """Of a statement. `begins` is the first line of its function."""

    place: str
    line: int
    function: str
    begins: int


@dataclass
class Written:
    name: str
    text: str
    globals: int  # How many it has.
    imports: int  # How many lines after its title import from other parts.
    origins: dict[int, Origin]  # By the line of the text.


def write_part(name: str, members: list[Definition], homes: dict[str, str], names: Names) -> Written:
    """`homes` has the part that each symbol can be imported from. The definitions are used up."""
    own = {symbol for each in members for symbol in each.symbols}
    wanted = sorted({symbol for each in members for symbol in each.needs} - own)
    nodes = [node for each in members for node in each.nodes]
    opening = [f"'Part {name} of Pocket Gin.'"]
    sources = sorted({homes[symbol] for symbol in wanted})
    for home in sources:
        listed = ", ".join(names.short[symbol] for symbol in wanted if homes[symbol] == home)
        opening.append(f"from {home} import {listed}")
    if len(own) + len(wanted) > _MANY_GLOBALS:
        # A board looks for a builtin among the globals first, and a full table is slow to say no.
        used = {node.id for node in nodes if isinstance(node, ast.Name) and node.id.islower()}
        opening += [f"{builtin} = {builtin}" for builtin in sorted(used & vars(builtins).keys() - {"super"})]

    origins = [origin for each in members for origin in _origins(each.place, each.statement)]
    for node in nodes:
        names.respell(node)
        if isinstance(node, ast.ImportFrom) and (late := f"{node.module}:{node.names[0].name}") in homes:
            node.module, node.names[0].name = homes[late], names.short[late]
    text = ast.unparse(
        ast.Module(ast.parse("\n".join(opening)).body + [each.statement for each in members], [])
    )
    lines = [origin.line for each in ast.parse(text).body[len(opening) :] for origin in _origins("", each)]
    return Written(name, text, len(own) + len(wanted), len(sources), dict(zip(lines, origins, strict=True)))


def _origins(place: str, node: ast.AST, function: str = "", begins: int = 0) -> Iterator[Origin]:
    """Of a statement, and of each within it."""
    assert isinstance(node, ast.stmt | ast.ExceptHandler)
    yield Origin(place, node.lineno, function, begins or node.lineno)
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        plain = node.name.rpartition(":")[2].strip(".(!").partition(")")[0]
        function, begins = f"{function}.{plain}".lstrip("."), node.lineno
    for block in ("body", "handlers", "orelse", "finalbody"):
        for inner in getattr(node, block, ()):
            yield from _origins(place, inner, function, begins)
