"""Reads Python source as a board will run it: what it imports, and what only type checkers need."""

import ast
from collections.abc import Iterator


def without_typing(source: str) -> str:
    """Blanks the statements that do nothing on a board but cost heap and time. Lines keep their numbers."""
    tree = ast.parse(source)
    running = running_statements(tree)
    idle = [statement for statement in tree.body if statement not in running]
    lines = source.split("\n")
    for statement in idle:
        for number in range(statement.lineno - 1, statement.end_lineno or statement.lineno):
            lines[number] = ""
    return "\n".join(lines)


def running_statements(tree: ast.Module) -> list[ast.stmt]:
    kept = [statement for statement in tree.body if not _is_for_typing(statement)]
    if any(_is_type_checking(node, ast.Load) for statement in kept for node in ast.walk(statement)):
        return kept
    return [statement for statement in kept if not _sets_type_checking(statement)]


def imported_names(source: str, package: str) -> set[str]:
    """Every dotted name that a module of `package` may import on a board; `from a import b` gives a.b too."""
    names: set[str] = set()
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package.rsplit(".", node.level - 1)[0] if node.level else None
            module = ".".join(filter(None, (base, node.module)))
            names.add(module)
            names.update(f"{module}.{alias.name}" for alias in node.names)
    return names


def running_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Like ast.walk, without the typing-only statements and the annotations, which a board never runs."""
    yield node
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns") or (field == "body" and _tests_type_checking(node)):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not _is_for_typing(child):
                yield from running_nodes(child)


def _is_for_typing(node: ast.AST) -> bool:
    if isinstance(node, ast.If):
        return _tests_type_checking(node) and not node.orelse
    if isinstance(node, ast.Try):
        # A board has no `typing`, so it leaves such a block at its first line.
        ignored = all(isinstance(line, ast.Pass) for handler in node.handlers for line in handler.body)
        return _imports_from(node.body[0], "typing") and ignored and not node.finalbody
    return _imports_from(node, "__future__")


def _imports_from(node: ast.AST, module: str) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == module


def _is_type_checking(node: ast.AST, context: type[ast.expr_context]) -> bool:
    return isinstance(node, ast.Name) and node.id == "TYPE_CHECKING" and isinstance(node.ctx, context)


def _tests_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and _is_type_checking(node.test, ast.Load)


def _sets_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.Assign) and _is_type_checking(node.targets[0], ast.Store)
