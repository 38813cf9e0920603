"""Compiles plain modules with Numba, so that training runs the board's own code and not a copy of it."""

import __future__

import ast
import inspect
import sys
from collections import namedtuple
from functools import cache
from types import FunctionType, ModuleType, SimpleNamespace

import numba
import numpy as np


class _WithoutYields(ast.NodeTransformer):
    """A board's generator yields only to keep the screen alive, so it can become a plain function."""

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        return ast.copy_location(ast.Constant(None), node)

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.expr:
        return node.value


class _WithArrays(ast.NodeTransformer):
    """`[value] * count` becomes an array, which Numba makes and reads much faster than a list."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        if isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List) and len(node.left.elts) == 1:
            call = ast.Call(ast.Name("_filled", ast.Load()), [node.right, *node.left.elts], [])
            return ast.fix_missing_locations(ast.copy_location(call, node))
        return self.generic_visit(node)


@numba.njit
def _zeros(count: int) -> object:
    return np.zeros(count, np.int64)


def _is_ours(function: FunctionType) -> bool:
    return function.__module__.startswith(("gin.", "tools."))


def _is_record(thing: object) -> bool:
    """A board's record is a class that only keeps its arguments. Numba takes a named tuple in its place."""
    return inspect.isclass(thing) and not issubclass(thing, tuple)


@cache
def compiled(module: ModuleType, jit: bool = True) -> SimpleNamespace:
    """The module's functions, and those it imports from the project, each compiled when first called.

    Without `jit` they stay Python: slow, but with no wait for the compiler.
    """
    names = dict(vars(module))
    for name, thing in names.items():
        if jit and isinstance(thing, bytes):
            names[name] = np.frombuffer(thing, np.uint8).astype(np.int64)
        elif jit and _is_record(thing) and thing.__module__ == module.__name__:
            names[name] = namedtuple(name, list(inspect.signature(thing).parameters))
        elif inspect.isfunction(thing) and thing.__module__ != module.__name__ and _is_ours(thing):
            names[name] = getattr(compiled(sys.modules[thing.__module__], jit), thing.__name__)
    tree = _WithoutYields().visit(ast.parse(inspect.getsource(module)))
    if jit:
        tree = _WithArrays().visit(tree)
        names |= {"_filled": np.full, "bytearray": _zeros}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            plain = ast.Module([node], [])
            exec(compile(plain, inspect.getfile(module), "exec", __future__.annotations.compiler_flag), names)
            if jit:
                names[node.name] = numba.njit(names[node.name], fastmath=True, error_model="numpy")
    return SimpleNamespace(**names)
