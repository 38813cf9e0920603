"""Short spellings. A board keeps every name that it has ever met, so the fewer there are the better.

Two names share a spelling unless they meet: in one file, among the members of one class and its bases, or
among the globals of one part. No two classes share one.
"""

import ast
import itertools
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator

from .firmware import firmware_names
from .program import Definition

# The strings of these folders are words and the keys to them. None is the only one to name an attribute.
_ONLY_WORDS = ("gin/coach/", "gin/ui/")


class Names:
    """`short` has the spelling of each symbol, and of each attribute and keyword that may be changed."""

    def __init__(self, parts: list[list[Definition]]) -> None:
        definitions = [definition for part in parts for definition in part]
        nodes = [node for definition in definitions for node in definition.nodes]
        # `getattr` may be given any string that is a name.
        strings = {
            text for each in definitions if not each.place.startswith(_ONLY_WORDS) for text in each.strings
        }
        self._by_keyword = strings | {
            node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg
        }
        members = _members_by_class(definitions)
        ours = set().union(*members.values())
        ours |= {_parameter(node.arg)[0] for node in nodes if isinstance(node, ast.arg)} & self._by_keyword
        ours -= {*firmware_names(), *strings, *_reached_through_imports(nodes)}
        ours = {name for name in ours if not name.startswith("__")}

        self.in_file: dict[str, set[str]] = defaultdict(set)
        for definition in definitions:
            self.in_file[definition.place].update(map(self._identity, definition.nodes))
        self._kept = {name for names in self.in_file.values() for name in names} - ours | strings
        # A letter that the program quotes could not be told from a name in an error's message.
        self._kept |= {text for each in definitions for text in each.strings if len(text) == 1}
        self.classes = sorted(members)
        symbols = [{symbol for each in part for symbol in (*each.symbols, *each.needs)} for part in parts]
        changed = ours.union(*symbols)
        meetings = [
            names & changed for names in (*self.in_file.values(), *members.values(), *symbols, set(members))
        ]
        self.short = _coloured(meetings, list(itertools.islice(self.spellings(), len(changed))))

    def spellings(self) -> Iterator[str]:
        """None is a word of Python's."""
        for count in itertools.count():
            for letter, *digits in itertools.product(string.ascii_letters, *[string.digits] * count):
                if (spelling := letter + "".join(digits)) not in self._kept:
                    yield spelling

    def respell(self, node: ast.AST) -> None:
        """A parameter that is never given by keyword needs only to differ from those around it."""
        field, identity = _name_field(node), self._identity(node)
        if identity.startswith("("):
            setattr(node, field, "_" + _parameter(identity)[1])
        elif identity:
            setattr(node, field, self.short.get(identity, identity))

    def _identity(self, node: ast.AST) -> str:
        """What a node names, with members and keywords under the plain name that an attribute has."""
        name: str = getattr(node, _name_field(node), None) or ""
        if name.startswith("(") and _parameter(name)[0] in self._by_keyword:
            return _parameter(name)[0]
        # A builtin keeps its spelling, even where an attribute has the same name.
        return "" if isinstance(node, ast.Name) and name.isidentifier() else name.removeprefix(".")


_NAME_FIELDS: dict[type, str] = {
    **dict.fromkeys((ast.FunctionDef, ast.ClassDef, ast.ExceptHandler), "name"),
    **{ast.Name: "id", ast.Attribute: "attr", ast.arg: "arg", ast.keyword: "arg", ast.alias: "asname"},
}


def _name_field(node: ast.AST) -> str:
    return _NAME_FIELDS.get(type(node), "")


def _parameter(name: str) -> list[str]:
    return name[1:].split(")")


def _members_by_class(definitions: list[Definition]) -> dict[str, set[str]]:
    """What each class's body declares or its methods set on `self`, with the same of its bases."""
    members: dict[str, set[str]] = {}
    for definition in definitions:
        if isinstance(made := definition.statement, ast.ClassDef):
            own = members[made.name] = set(definition.members)
            own.update(*(members.get(ast.unparse(base), ()) for base in made.bases))
            for node in definition.nodes:
                if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                    own.update([node.attr] * (ast.unparse(node.value) == "(self)0"))
    return members


def _reached_through_imports(nodes: list[ast.AST]) -> Iterator[str]:
    """Such as `pack` in `struct.pack`, and any name that is imported from the firmware."""
    for node in nodes:
        if isinstance(node, ast.alias):
            yield node.name
        elif isinstance(node, ast.Attribute):
            owner = node.value
            while isinstance(owner, ast.Attribute):
                owner = owner.value
            if isinstance(owner, ast.Name) and owner.id.startswith(":"):
                yield node.attr


def _coloured(meetings: list[set[str]], spellings: Iterable[str]) -> dict[str, str]:
    """Gives each name the first spelling that none has that it meets, beginning with those that meet most."""
    met: dict[str, set[str]] = defaultdict(set)
    for names in meetings:
        for name in names:
            met[name] |= names
    short: dict[str, str] = {}
    for name in sorted(met, key=lambda name: (-len(met[name]), name)):
        taken = {short.get(other) for other in met[name]}
        short[name] = next(spelling for spelling in spellings if spelling not in taken)
    return short
