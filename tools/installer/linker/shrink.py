"""Compiles a part so that it takes a board as little heap as it can. None of this changes what it does."""

import ast
import string
from collections import Counter
from collections.abc import Container, Iterable

from ..compiler import compile_module
from .mpy import Constant, Module
from .text import Written
from .trim import trim_opening, trim_parameters

# The compiler makes a name of any string of up to ten characters, and a board never frees a name. With this
# on its end, a string is compiled as an object, which goes when its part does. The end is then cut off.
_PADDING = "\x7f" * 11
_CHARACTERS = string.ascii_uppercase + string.digits


def shrunk(part: Written, lasting: Container[str], debug: bool) -> Module:
    """Only `lasting` strings become names. Without `debug`, each function counts as a single line."""
    tree = ast.parse(part.text)
    nodes = list(ast.walk(tree))
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value not in lasting:
            node.value += _PADDING
    for node in reversed(nodes):
        # `ast.unparse` would write `a, b = (c, d)`, and the compiler makes a tuple of whatever has brackets.
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple) and len(node.value.elts) > 1:
            node.value = ast.Name(ast.unparse(node.value)[1:-1], ast.Load())
    tree.body[0] = ast.parse(_commonest_names(nodes)).body[0]  # In place of the title, so no line moves.
    module = Module(compile_module(ast.unparse(tree), part.name))
    module.constants = [_unpadded(constant) for constant in module.constants]
    if not debug:
        for function in module.body.descendants():
            function.put_on_line(function.last_line())
        trim_opening(module, part.imports)
        trim_parameters(module, nodes)
    return module


def declare_names(first: Module, modules: Iterable[Module], strings: set[str]) -> None:
    """Has the first part to be dropped list every name that a board will meet, and these strings too.

    The table of names grows in large steps, which are then all taken while the heap is still in one piece.
    A string that stays for good is also smaller as a name, and indexing a string makes one of a character.
    """
    names = {name for module in modules for name in module.names if isinstance(name, bytes)}
    names |= {text.encode() for text in {*strings, *_CHARACTERS} if 0 < len(text.encode()) < 256}
    first.names += sorted(names - set(first.names))


def _commonest_names(nodes: list[ast.AST]) -> str:
    """A line that does nothing. The compiler numbers names as it meets them, and 128 fit in one byte."""
    names = Counter(
        node.attr if isinstance(node, ast.Attribute) else node.id
        for node in nodes
        if isinstance(node, ast.Attribute | ast.Name)
    )
    listed = [name for name, _ in names.most_common() if not name.startswith("local_")]
    return ".".join(["__name__ or __name__", *listed[:127]])


def _unpadded(constant: Constant) -> Constant:
    kind, value = constant
    if isinstance(value, list):
        return kind, [_unpadded(member) for member in value]
    return kind, value.removesuffix(_PADDING.encode())
