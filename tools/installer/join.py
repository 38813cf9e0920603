"""Joins modules that a board always loads together, since each costs it 350 bytes and a garbage collection.

Their texts go one after another, and imports are pointed at the joined file. Nothing else changes: every name
is the real one, and LINES says where each line came from. The game runs just the same without joining.
"""

import ast
from collections.abc import Iterator

from . import InstallError
from .source import without_typing

LINES = "gin/joined-lines.txt"
# Each module comes after those that it imports. A file lies in the package of any that uses its `__file__`.
JOINED = {
    "handheld.joined": """
        handheld.clock handheld.buttons handheld.canvas handheld.direct handheld.gauge handheld.journal
        handheld.console
    """,
    "handheld.setup.joined": """
        handheld.settings handheld.setup.wiring handheld.setup.find handheld.setup.controls
        handheld.setup.panel handheld.setup.sound handheld.setup.assemble
    """,
    "gin.ui.draw.joined": "gin.ui.draw.colours gin.ui.draw.art gin.ui.draw.splash",
    "gin.joined": """
        gin.engine.cards gin.engine.melds gin.engine.moves gin.engine.rules
        gin.engine.shuffle gin.engine.view gin.engine.hand gin.engine.sheet gin.engine.match gin.robot.levels
        gin.save.setup gin.save.game gin.save.layout gin.save.profile gin.save.director
    """,
    "gin.ui.joined": """
        gin.ui.draw.items gin.ui.draw.text gin.ui.draw.stage gin.ui.shell.input
        gin.ui.shell.router gin.ui.shell.memory gin.ui.shell.doors gin.ui.shell.power gin.ui.shell.loop
        gin.ui.app
    """,
    "gin.ui.table.joined_sorting": """
        gin.engine.layout gin.ui.table.sorting gin.ui.table.evidence gin.ui.widgets.panel
    """,
    "gin.ui.table.joined_parts": "gin.ui.draw.motion gin.ui.table.chatter gin.ui.table.story",
    "gin.ui.table.joined": "gin.ui.table.rival gin.ui.table.table gin.ui.table.moves gin.ui.table.turn",
    "gin.ui.widgets.joined_page": "gin.ui.draw.frame gin.ui.widgets.backdrop",
    "gin.ui.widgets.joined": "gin.ui.widgets.labels gin.ui.widgets.menu gin.ui.widgets.words",
    "gin.save.joined_career": "gin.save.career gin.save.trophies",
    "gin.save.joined_scorer": "gin.save.duels gin.save.feats gin.save.scorer",
    "gin.joined_outcome": "gin.engine.showdown gin.engine.outcome",
    "gin.ui.screens.result": "gin.ui.table.showdown gin.ui.screens.result",
    "gin.ui.screens.luck": "gin.save.history gin.coach.luck gin.ui.screens.luck",
    "gin.ui.table.coaching": "gin.ui.table.advice gin.ui.table.coaching",
    "gin.ui.screens.memory": "gin.coach.memory gin.ui.screens.memory",
    "gin.ui.screens.lesson": "gin.coach.lessons gin.ui.screens.lesson",
    "gin.ui.screens.review": """
        gin.coach.review gin.coach.verdicts gin.ui.table.graph gin.ui.table.replayed gin.ui.screens.review
    """,
    "gin.robot.joined": "gin.robot.belief gin.robot.melding gin.robot.outlook gin.robot.choose",
    "gin.coach.joined": """
        gin.coach.drawing gin.coach.throwing gin.coach.knocking gin.coach.pricing gin.coach.hint
    """,
}
# Other programs on a board may import these, so each keeps a file of its name.
PUBLIC = ("gin.engine.", "gin.robot.")
# That file only points to one of these. Any other joined file would bring in the screens or the saving.
POINTED_TO = ("gin.joined", "gin.robot.joined")
_HOMES = {module: home for home, modules in JOINED.items() for module in modules.split()}


def join(sources: dict[str, str]) -> tuple[dict[str, str], str]:
    """(the modules to compile, by name; the text of LINES)."""
    modules = {name: redirected(source) for name, source in sources.items() if name not in _HOMES}
    for name, home in _HOMES.items():
        if name.startswith(PUBLIC):
            modules[name] = f"from {home} import *\n" if home in POINTED_TO else sources[name]
    notes = [
        "# A traceback's line in a joined file, less the number given, is the line in the source file.",
        "# pocket-gin trace does the sums.",
    ]
    for home, members in JOINED.items():
        lines: list[str] = []
        owners: dict[str, str] = {}
        for member in members.split():
            text = redirected(without_typing(sources[member]), home)
            for name, owner in _bound_names(ast.parse(text), member):
                if owners.setdefault(name, owner) != owner:
                    raise InstallError(
                        f"{home} cannot be joined: {owner} and {owners[name]} both have a {name}"
                    )
            before, lines = len(lines), lines + text.splitlines()
            notes.append(f"{home}, lines {before + 1} to {len(lines)}: {place_of(member)}.py, less {before}")
        modules[home] = "\n".join(lines) + "\n"
    return modules, "\n".join(notes) + "\n"


def place_of(module: str) -> str:
    """Its file, without the ending, in the project and on a drive."""
    path = module.replace(".", "/") + "/__init__" * (module in ("handheld", "handheld.boards"))
    return path if module.startswith("gin") else "lib/" + path


def redirected(source: str, home: str = "") -> str:
    """Imports of joined modules name the joined file. Within `home` itself they need no import at all."""
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = node.names[0].name if isinstance(node, ast.Import) else node.module or ""
            if any(f"{module}.{alias.name}" in _HOMES for alias in node.names):
                raise InstallError(f"line {node.lineno} imports a whole module of {module} that is joined")
            if _HOMES.get(module) == home:
                if any(alias.asname for alias in node.names):
                    raise InstallError(
                        f"{home} cannot be joined: a name from {module} is imported under another"
                    )
                span = range(node.lineno - 1, node.end_lineno or node.lineno)
                lines[span.start : span.stop] = [" " * node.col_offset + "pass"] + [""] * (len(span) - 1)
            elif module in _HOMES:
                lines[node.lineno - 1] = lines[node.lineno - 1].replace(module, _HOMES[module], 1)
    return "\n".join(lines)


def _bound_names(tree: ast.AST, module: str) -> Iterator[tuple[str, str]]:
    """(name, where it comes from) of all that a module sets at its top level."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, module
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from (
                (alias.asname or alias.name, getattr(node, "module", alias.name)) for alias in node.names
            )
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id, module
        elif not isinstance(node, ast.comprehension):
            yield from _bound_names(node, module)
