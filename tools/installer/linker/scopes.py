"""Rewrites one top-level statement so that every name in it says what it refers to.

A global becomes a symbol, "module:name". A name in a class's body becomes ".name", a parameter or an inner
function "(name)number", and any other local "local_name". A builtin stays as it is. What only type checkers
and readers need is left out, and whole-number constants and the numbers of routes are put in place.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from .. import InstallError

Function = ast.FunctionDef | ast.Lambda
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def bound_names(node: ast.AST) -> Iterator[str]:
    """Those that a statement sets in the scope where it stands."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name
    elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif not isinstance(node, ast.Lambda | ast.comprehension):
        if isinstance(node, ast.ExceptHandler) and node.name:
            yield node.name
        for child in ast.iter_child_nodes(node):
            yield from bound_names(child)


@dataclass
class _Scope:
    names: dict[str, str] = field(default_factory=dict)
    is_class: bool = False
    numbered: int = 0  # Parameters and inner functions so far, with those of the scopes around it.


class Resolver(ast.NodeTransformer):
    """`find` gives a global's symbol, or its value if it is a constant, or None if there is none."""

    def __init__(
        self, place: str, find: Callable[[str], str | int | None], routes: Sequence[str] = ()
    ) -> None:
        self.annotated: list[str] = []  # The names in its annotations.
        self.members: set[str] = set()  # Those that its classes' bodies set or declare.
        self._place, self._find, self._routes = place, find, routes
        self._scopes: list[_Scope] = []

    def visit_Name(self, node: ast.Name) -> ast.expr:
        meaning = self._meaning(node.id, isinstance(node.ctx, ast.Load))
        if node.id == "__file__":
            return ast.Constant(self._place)
        if isinstance(meaning, str):
            return ast.Name(meaning, node.ctx)
        # With its sign apart, `ast.unparse` puts in any brackets that it needs.
        return ast.Constant(meaning) if meaning >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-meaning))

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_route = node.attr in self._routes and ast.unparse(node.value).lower().endswith("routes")
        return ast.Constant(1 + self._routes.index(node.attr)) if is_route else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        is_const = isinstance(node.func, ast.Name) and self._meaning(node.func.id) == ":micropython.const"
        return self.visit(node.args[0]) if is_const else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        """As a board's compiler would, since `ast.unparse` may nest quotes in a way that it cannot read."""
        facts: list[ast.expr] = []

        def template(pieces: list[ast.expr]) -> str:
            text = ""
            for piece in pieces:
                if isinstance(piece, ast.FormattedValue):
                    facts.append(self.visit(piece.value))
                    conversion = "!" + chr(piece.conversion) if piece.conversion > 0 else ""
                    spec = piece.format_spec
                    text += (
                        "{"
                        + conversion
                        + (":" + template(spec.values) if isinstance(spec, ast.JoinedStr) else "")
                        + "}"
                    )
                else:
                    text += ast.literal_eval(piece).replace("{", "{{").replace("}", "}}")
            return text

        return ast.Call(ast.Attribute(ast.Constant(template(node.values)), "format", ast.Load()), facts, [])

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_docstring else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        self._note(node.annotation)
        if node.value is None:
            self.visit(node.target)
            return ast.copy_location(ast.Pass(), node)
        return self.visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        node.value = self.visit(node.value)  # First, as a class's body may give a global's name to a member.
        node.targets = [self.visit(target) for target in node.targets]
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | list[ast.AST]:
        """Within a function, one statement for each name, since each may come to lie in another part."""
        self.generic_visit(node)
        each = [ast.copy_location(ast.ImportFrom(node.module, [alias], 0), node) for alias in node.names]
        return list(each) if self._scopes else node

    def visit_alias(self, node: ast.alias) -> ast.AST:
        return ast.alias(node.name, str(self._meaning(node.asname or node.name, False)))

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.name = node.name and str(self._meaning(node.name, False))
        return self.generic_visit(node)

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.AST:
        raise InstallError(f"{self._place}, line {node.lineno}: the linker takes no `global` or `nonlocal`")

    visit_Nonlocal = visit_Global

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.bases = [self.visit(base) for base in node.bases]
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        self._scopes.append(_Scope(is_class=True))
        node.body = self._block(node.body)
        self._scopes.pop()
        node.name = str(self._meaning(node.name, False))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._note(node.returns)
        node.decorator_list, node.returns = [self.visit(each) for each in node.decorator_list], None
        self._enter(node, node.body)
        node.body = self._block(node.body)
        self._scopes.pop()
        node.name = str(self._meaning(node.name, False))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self._enter(node, [])
        node.body = self.visit(node.body)
        self._scopes.pop()
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, _COMPREHENSIONS):
            return super().generic_visit(node)
        first = node.generators[0]
        source, first.iter = self.visit(first.iter), ast.Constant(None)  # That is read in the outer scope.
        scope = _Scope(numbered=self._numbered())
        for name in (name for loop in node.generators for name in bound_names(loop.target)):
            scope.names[name] = "local_" + name
        self._scopes.append(scope)
        super().generic_visit(node)
        self._scopes.pop()
        first.iter = source
        return node

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(statements, [])
        self.generic_visit(block)
        return block.body

    def _enter(self, function: Function, body: list[ast.stmt]) -> None:
        listed = function.args
        listed.defaults = [self.visit(value) for value in listed.defaults]
        listed.kw_defaults = [value and self.visit(value) for value in listed.kw_defaults]
        parameters = [node for node in ast.iter_child_nodes(listed) if isinstance(node, ast.arg)]
        inner = [node.name for line in body for node in ast.walk(line) if isinstance(node, ast.FunctionDef)]
        scope = _Scope({name: "local_" + name for line in body for name in bound_names(line)})
        scope.numbered = self._numbered()
        for name in [parameter.arg for parameter in parameters] + [
            name for name in inner if name in scope.names
        ]:
            scope.names[name] = f"({name}){scope.numbered}"
            scope.numbered += 1
        for parameter in parameters:
            self._note(parameter.annotation)
            parameter.arg, parameter.annotation = scope.names[parameter.arg], None
        self._scopes.append(scope)

    def _numbered(self) -> int:
        return self._scopes[-1].numbered if self._scopes else 0

    def _meaning(self, name: str, reading: bool = True) -> str | int:
        if self._scopes and self._scopes[-1].is_class and not reading:
            self._scopes[-1].names[name] = "." + name
            self.members.add(name)
        for scope in reversed(self._scopes):
            if name in scope.names and (scope is self._scopes[-1] or not scope.is_class):
                return scope.names[name]
        found = self._find(name)
        return name if found is None else found

    def _note(self, annotation: ast.expr | None) -> None:
        self.annotated += [
            node.id for node in ast.walk(annotation or ast.Pass()) if isinstance(node, ast.Name)
        ]
