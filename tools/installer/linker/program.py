"""Reads the source as top-level definitions, whatever their files, and notes what each of them needs."""

import ast
import copy
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from .. import InstallError
from ..source import running_statements
from .scopes import Resolver, bound_names
from .touch import without_touch

_LOAD = "gin.loader:load"
_LEND = "gin.loader:lend"
_ROUTES = "gin.ui.routes:Routes"
# The expert's thinking and the coach's words are the most code of all, and each is needed only while it runs.
# So these are loaded when they are called, and on a board that is short of room they take turns. So do
# a friend's seat at the table, and the pieces of a review or a set, which have the least room beside them.
LENT = (
    "gin.ui.linking.friend:tell_friend",
    "gin.ui.linking.friend:await_friend",
    "gin.ui.linking.friend:choose_linked",
    "gin.robot.choose:weigh",
    "gin.robot.habits:habit_move",
    "gin.coach.hint:explain",
    "gin.coach.verdicts:given_away",
    "gin.coach.grading:grade_turns",
    "gin.coach.faults:fault_of",
    "gin.ui.coaching.graph:draw_graph",
    "gin.career.scorer:enter_review",
    "gin.play.starting:take_up_set",
    "gin.duplicate.scoring:score_deal",
)
_SMALL_INTEGERS = range(-(1 << 30), 1 << 30)  # Any other is an object, better made once.
_ARITHMETIC = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)


class Source(NamedTuple):
    place: str  # Its path on a drive.
    text: str


class Definition:
    """`symbols` are what it sets. An import from the firmware has the symbol ":module" or ":module.name"."""

    def __init__(self, place: str, statement: ast.stmt, symbols: list[str]) -> None:
        self.place, self.statement, self.symbols = place, statement, symbols
        self.nodes = nodes = list(ast.walk(statement))
        self.needs = {node.id for node in nodes if isinstance(node, ast.Name) and ":" in node.id}
        self.strings = {
            node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }
        self.members: set[str] = set()  # Those that a class's body sets or declares.
        self.annotated: set[str] = set()  # The classes that its annotations name.
        # In order: (a symbol that it imports within a function, False), or (one that it has loaded, True).
        self.later: list[tuple[str, bool]] = []
        self.screens: list[str] = []  # The symbols of those that it lists.
        self.lent = ""  # The symbol of the generator that it stands in for.


class Program:
    """`definitions` are in an order in which they can be run. A module is read when it is first wanted."""

    def __init__(self, sources: Mapping[str, Source], touch: bool) -> None:
        self.definitions: list[Definition] = []
        self.loadable: dict[str, int] = {}  # The functions' numbers, from 1 since a function is true.
        self._routes = _routes_in(sources)
        self._sources, self._touch = sources, touch
        self._setters: dict[str, list[Definition]] = {}
        self._globals: dict[str, dict[str, str | int]] = {}
        self._reading: list[str] = []
        self._lasting: set[str] = set()  # The loader keeps these classes for as long as their objects live.

    def closure(self, symbols: Iterable[str], annotated: bool = False) -> set[Definition]:
        """All that must be there for these to run, or to hold objects of the classes that they name."""
        found: set[Definition] = set()
        unread = list(symbols)
        while unread:
            symbol = unread.pop()
            self._read(symbol.partition(":")[0])
            for definition in set(self._setters.get(symbol, ())) - found:
                found.add(definition)
                unread += definition.needs | (definition.annotated - self._lasting if annotated else set())
        return found

    def _read(self, module: str) -> dict[str, str | int]:
        if module in self._reading:
            raise InstallError("these import each other in a circle: " + ", ".join(self._reading))
        if module in self._sources and module not in self._globals:
            self._reading.append(module)
            self._globals[module] = self._define(module)
            self._reading.pop()
        return self._globals.get(module, {})

    def _define(self, module: str) -> dict[str, str | int]:
        place, text = self._sources[module]
        names: dict[str, str | int] = {}
        statements = []
        tree = ast.parse(text) if self._touch else without_touch(ast.parse(text), place)
        body = running_statements(tree)
        assigned = [name for statement in body for name in bound_names(statement)]
        for statement in body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                names |= {
                    alias.asname or alias.name: self._imported(statement, alias) for alias in statement.names
                }
            elif (values := _constants(statement, place, names)) and all(
                assigned.count(each) == 1 for each in values
            ):
                names |= values
            elif bound := list(bound_names(statement)):
                names |= {name: f"{module}:{name}" for name in bound}
                statements.append((statement, [f"{module}:{name}" for name in bound]))
            elif not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)):
                raise InstallError(
                    f"{place}, line {statement.lineno}: the linker takes only definitions here"
                )
        types = dict(_imports_for_typing(tree, self._sources)) | names
        for statement, symbols in statements:
            resolver = Resolver(place, names.get, self._routes)
            statement = resolver.visit(statement)
            screens, later = self._take_routes(statement), self._take_later(statement)
            definition = Definition(place, statement, symbols)
            definition.screens, definition.later = screens, later
            definition.annotated = {
                str(types[name]) for name in resolver.annotated if name[0].isupper() and name in types
            }
            definition.members = set() if screens else resolver.members
            self._add(self._stand_in(definition) if symbols[0] in LENT else definition)
        return names

    def _stand_in(self, real: Definition) -> Definition:
        """The function itself gets a "!" on its symbol, and its callers a function that has it loaded."""
        (symbol,), function = real.symbols, real.statement
        assert isinstance(function, ast.FunctionDef)
        call = f"lend({ast.unparse(self._number(symbol + '!'))}, given, named)"
        if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in real.nodes):
            body = f"return {call}"
        else:
            # The loader lends only generators, so this becomes one that yields its result.
            function.body.append(ast.copy_location(ast.Return(), function.body[-1]))
            for node in _returns_in(function):
                node.value = ast.copy_location(ast.Yield(node.value), node)
            body = f"return list({call})[0]"
        text = "\n" * (function.lineno - 1) + f"def f(*given, **named): {body}"
        resolver = Resolver(real.place, {"f": symbol, "lend": _LEND}.get)
        stand_in = Definition(real.place, resolver.visit(ast.parse(text).body[0]), [symbol])
        real.symbols = [symbol + "!"]
        stand_in.lent = function.name = symbol + "!"
        self._add(real)
        return stand_in

    def _imported(self, statement: ast.Import | ast.ImportFrom, alias: ast.alias) -> str | int:
        module = statement.module if isinstance(statement, ast.ImportFrom) else None
        if alias.name in self._read(module or ""):
            return self._read(module or "")[alias.name]
        whole = f"{module}.{alias.name}" if module else alias.name
        if whole in self._sources or "." in alias.name:
            raise InstallError(f"{self._reading[-1]} imports the whole of {whole}; import its names instead")
        if ":" + whole not in self._setters:
            single = copy.copy(statement)
            single.names = [ast.alias(alias.name, ":" + whole)]
            self._add(Definition(self._sources[self._reading[-1]].place, single, [":" + whole]))
        return ":" + whole

    def _number(self, symbol: str) -> ast.Constant:
        """What stands for a function that the loader brings in, so that naming it does not keep it."""
        return ast.Constant(self.loadable.setdefault(symbol, 1 + len(self._routes) + len(self.loadable)))

    def _take_routes(self, statement: ast.stmt) -> list[str]:
        """Empties the class that lists the screens, whose numbers have been put in place."""
        if not (isinstance(statement, ast.ClassDef) and statement.name == _ROUTES):
            return []
        screens = [ast.unparse(line.value) for line in statement.body if isinstance(line, ast.Assign)]
        self.loadable |= {symbol: number for number, symbol in enumerate(screens, 1)}
        statement.body = [ast.copy_location(ast.Pass(), statement)]
        return screens

    def _take_later(self, statement: ast.stmt) -> list[tuple[str, bool]]:
        """Gives `Definition.later`, and numbers each function that is named in a call of `load`."""
        nodes = [node for node in ast.walk(statement) if isinstance(node, ast.ImportFrom | ast.Call)]
        later = []
        for node in sorted(nodes, key=lambda node: getattr(node, "lineno", 0)):
            if isinstance(node, ast.ImportFrom):
                if node.module in self._sources:
                    later += [(f"{node.module}:{alias.name}", False) for alias in node.names]
            elif getattr(node.func, "id", "") == _LOAD and isinstance(function := node.args[0], ast.Name):
                later.append((function.id, True))
                self._lasting |= {function.id for keyword in node.keywords if keyword.arg == "lasting"}
                node.args[0] = self._number(function.id)
        return later

    def _add(self, definition: Definition) -> None:
        self.definitions.append(definition)
        for symbol in definition.symbols:
            self._setters.setdefault(symbol, []).append(definition)


def _routes_in(sources: Mapping[str, Source]) -> list[str]:
    module, _, name = _ROUTES.partition(":")
    for statement in ast.parse(sources.get(module, Source("", "")).text).body:
        if isinstance(statement, ast.ClassDef) and statement.name == name:
            return [ast.unparse(line.targets[0]) for line in statement.body if isinstance(line, ast.Assign)]
    return []


def _constants(statement: ast.stmt, place: str, names: dict[str, str | int]) -> dict[str, int]:
    """What `A = 2 * B` or `A, B = range(2)` sets, if that is small whole numbers."""
    if not isinstance(statement, ast.Assign):
        return {}
    if isinstance(statement.value, ast.Tuple | ast.Dict | ast.List):
        return {}
    targets, value = (
        list(bound_names(statement)),
        Resolver(place, names.get).visit(copy.deepcopy(statement.value)),
    )
    if ast.unparse(value) == f"range({len(targets)})" and isinstance(statement.targets[0], ast.Tuple):
        return {name: number for number, name in enumerate(targets)}
    if not all(isinstance(node, _ARITHMETIC) for node in ast.walk(value)):
        return {}
    number = eval(ast.unparse(value), {})
    return dict.fromkeys(targets, number) if type(number) is int and number in _SMALL_INTEGERS else {}


def _imports_for_typing(tree: ast.Module, sources: Mapping[str, Source]) -> Iterator[tuple[str, str | int]]:
    for node in (line for block in tree.body if isinstance(block, ast.If) for line in block.body):
        if isinstance(node, ast.ImportFrom) and node.module in sources:
            yield from ((alias.asname or alias.name, f"{node.module}:{alias.name}") for alias in node.names)


def _returns_in(node: ast.AST) -> Iterator[ast.Return]:
    """Without those of the functions inside it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child
        elif not isinstance(child, ast.FunctionDef):
            yield from _returns_in(child)
