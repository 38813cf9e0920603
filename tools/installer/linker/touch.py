"""Takes touch out of a module, for a board that has none.

Every attribute called `finger` is then None. What that decides is folded away, so that the code under a test
of it needs nothing, and is not linked.
"""

import ast
from collections.abc import Iterator

from .. import InstallError

_FINGER = "finger"
_HAVE_EFFECTS = (ast.Call, ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await)


def without_touch(tree: ast.Module, place: str) -> ast.Module:
    """Changes the tree, and gives it back. Statements keep their lines."""
    if any(map(_is_finger, ast.walk(tree))):
        _Folder(place).visit(tree)
    return tree


class _Folder(ast.NodeTransformer):
    def __init__(self, place: str) -> None:
        self._place = place

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = {
            field: value[0]
            for field, value in ast.iter_fields(node)
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt)
        }
        super().generic_visit(node)
        for field, first in blocks.items():
            block = list(_reached(getattr(node, field)))
            setattr(
                node, field, block if block or field == "orelse" else [ast.copy_location(ast.Pass(), first)]
            )
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        was_generator = _yields(node)
        self.generic_visit(node)
        if was_generator and not _yields(node):
            nothing = ast.Expr(ast.YieldFrom(ast.Tuple([], ast.Load())))
            node.body.insert(0, ast.copy_location(nothing, node.body[0]))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        was_generator = _yields(node)
        self.generic_visit(node)
        if was_generator and not _yields(node):
            raise InstallError(f"{self._place}, line {node.lineno}: without touch this lambda does not yield")
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if not _is_finger(node):
            return self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load) or _has_effects(node):
            raise InstallError(
                f"{self._place}, line {node.lineno}: the linker takes `.{_FINGER}` only as a plain read, "
                "or as a whole target of ="
            )
        return ast.Constant(None)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        node.targets = [target for target in node.targets if not _is_finger(target)]
        return self.generic_visit(node) if node.targets else None

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return None if _is_finger(node.target) else self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        decided = {"None is None": True, "None is not None": False}.get(ast.unparse(node))
        return node if decided is None else ast.Constant(decided)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Not):
            node.operand = _as_test(node.operand)
            if isinstance(node.operand, ast.Constant):
                return ast.Constant(not node.operand.value)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        kept: list[ast.expr] = []
        for value in node.values:
            if _ends(node, value):
                return _joined(node, [*kept, value])
            if not isinstance(value, ast.Constant) or value is node.values[-1]:
                kept.append(value)
        return _joined(node, kept)

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST | list[ast.stmt]:
        return self.visit_If(node)

    def visit_If(self, node: ast.If | ast.IfExp) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        node.test = _as_test(node.test)
        if isinstance(node.test, ast.Constant):
            return node.body if node.test.value else node.orelse
        return node

    def visit_While(self, node: ast.While) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        node.test = _as_test(node.test)
        return node.orelse if isinstance(node.test, ast.Constant) and not node.test.value else node


def _as_test(node: ast.expr) -> ast.expr:
    """Where only its truth counts, `key and None` is None, and `key or None` is `key`."""
    if not isinstance(node, ast.BoolOp):
        return node
    kept: list[ast.expr] = []
    for value in map(_as_test, node.values):
        if _ends(node, value):
            return _joined(node, [*kept, value]) if any(map(_has_effects, kept)) else value
        if not isinstance(value, ast.Constant):
            kept.append(value)
    return _joined(node, kept or [ast.Constant(isinstance(node.op, ast.And))])


def _ends(node: ast.BoolOp, value: ast.expr) -> bool:
    """Whether nothing after this operand can be reached."""
    return isinstance(value, ast.Constant) and bool(value.value) == isinstance(node.op, ast.Or)


def _joined(node: ast.BoolOp, values: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(node.op, values) if len(values) > 1 else values[0]


def _reached(block: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in block:
        yield statement
        if isinstance(statement, ast.Return | ast.Raise | ast.Continue | ast.Break):
            return


def _yields(node: ast.AST) -> bool:
    """Itself, and not in a function within it."""
    return any(
        isinstance(child, ast.Yield | ast.YieldFrom)
        or (not isinstance(child, ast.FunctionDef | ast.Lambda) and _yields(child))
        for child in ast.iter_child_nodes(node)
    )


def _has_effects(node: ast.AST) -> bool:
    return any(isinstance(each, _HAVE_EFFECTS) for each in ast.walk(node))


def _is_finger(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and node.attr == _FINGER
