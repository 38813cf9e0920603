"""Imports go one way, and board code uses only what CircuitPython 9 and 10 have."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import PurePosixPath

import pytest

from gin.engine.rules import RULE_SETS
from tools.installer.bundle import game_files
from tools.installer.source import imported_names, running_nodes

PURE = "array binascii collections errno gc io json math micropython os struct sys".split()
DRAWING = (
    "adafruit_display_text adafruit_displayio_layout bitmaptools displayio fontio terminalio vectorio"
).split()
SYSTEM = "time traceback supervisor".split()
HARDWARE = (
    "alarm analogio audiocore audioio board busdisplay busio digitalio fourwire keypad microcontroller pwmio"
).split()
ENGINE = [*PURE, "gin.engine"]
ROBOT = [*ENGINE, "ulab", "gin.files", "gin.robot"]
KEEPING = ["gin.career", "gin.duplicate", "gin.link", "gin.options", "gin.play", "gin.save", "gin.score_pad"]
DRAW = [*ENGINE, *DRAWING, "gin.files", "gin.words", "gin.robot.levels", "gin.ui.draw"]
GAME = [*PURE, *DRAWING, *SYSTEM, "gin", "handheld"]
# The first entry that begins a file's path says what it may import.
LAYERS = {
    "gin/engine/": ENGINE,
    "gin/robot/": ROBOT,
    "gin/protocol.py": ROBOT,
    "gin/coach/": [*ROBOT, "gin.coach", "gin.words"],
    "gin/link/wire.py": [*PURE, "handheld.clock"],
    "gin/save/layout.py": [*PURE],
    **dict.fromkeys(
        (name.replace(".", "/") + "/" for name in KEEPING),
        [*ROBOT, *KEEPING, "gin.coach.progress", "gin.coach.puzzles", "gin.coach.own_puzzles"],
    ),
    "gin/ui/draw/": DRAW,
    "gin/ui/widgets/": [
        *DRAW,
        "gin.robot.rivals",
        *KEEPING,
        "gin.ui.widgets",
        "gin.ui.touch",
        "gin.ui.shell.input",
        "gin.ui.shell.router",
    ],
    "gin/ui/shell/router.py": [],
    "gin/ui/shell/input.py": ["micropython", "handheld.clock"],
    "gin/ui/": GAME,
    "gin/main.py": GAME,
    "gin/words.py": ENGINE,
    "gin/loader.py": [*PURE, "gin.files"],
    "gin/": [*PURE],
    "lib/handheld/boards/": ["adafruit_touchscreen", "board"],
    "lib/handheld/": [*PURE, *DRAWING, *SYSTEM, *HARDWARE, "handheld"],
    "safemode.py": [*SYSTEM, *HARDWARE],
    "code.py": GAME,
}
MISSING_METHODS = set(
    "bit_count capitalize casefold expandtabs isalnum isascii isdecimal isnumeric ljust maketrans "
    "removeprefix removesuffix rjust swapcase title translate zfill".split()
)
MISSING_NAMES = set(
    "FileNotFoundError ModuleNotFoundError PermissionError RecursionError UnicodeDecodeError "
    "ascii format vars".split()
)
MISSING_IMPORTS = {"collections.Counter", "collections.abc", "collections.defaultdict", "os.path"}
MISSING_KEYWORDS = {("zip", "strict"), ("sum", "start"), ("split", "maxsplit"), ("decode", "errors")}


def run_as_main(source):
    """A board runs code.py as the main program; the other branch stands in for the standard module."""
    tree = ast.parse(source)
    for statement in tree.body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'":
            statement.orelse = []
    return ast.unparse(tree)


SOURCES = {place: path.read_text("utf-8") for place, path in game_files().items() if path.suffix == ".py"}
SOURCES["code.py"] = run_as_main(SOURCES["code.py"])


def forbidden_imports(place, source):
    allowed = next(modules for start, modules in LAYERS.items() if place.startswith(start))
    package = ".".join(PurePosixPath(place.removeprefix("lib/")).parent.parts)
    names = imported_names(source, package) - {"gin"}
    outside = {name for name in names if not any(f"{name}.".startswith(f"{ok}.") for ok in allowed)}
    return outside | names & MISSING_IMPORTS


def missing_features(source):
    """What mpy-cross lets through, and a board then fails on."""
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.Call):
            is_method = isinstance(node.func, ast.Attribute)
            called = node.func.attr if is_method else getattr(node.func, "id", "")
            if (
                (is_method and called in MISSING_METHODS and not is_ours(called))
                or (not is_method and called == "next" and len(node.args) > 1)
                or any((called, keyword.arg) in MISSING_KEYWORDS for keyword in node.keywords)
            ):
                yield f"line {node.lineno}: {ast.unparse(node)}"
        elif (
            (isinstance(node, ast.Name) and node.id in MISSING_NAMES)
            or (isinstance(node, ast.Attribute) and ast.unparse(node) in MISSING_IMPORTS)
            or (isinstance(node, ast.Subscript) and is_stepped(node) and not isinstance(node.ctx, ast.Load))
            or isinstance(node, ast.AsyncFunctionDef)
            or (isinstance(node, ast.Try) and returns_through_finally(node))
        ):
            yield f"line {node.lineno}: {ast.unparse(node)}"


def is_ours(method):
    return any(f"def {method}(self" in source for source in SOURCES.values())


def returns_through_finally(node):
    """CircuitPython 9.1's own compiler gives such a function too little stack, which spoils a variable."""
    return node.finalbody and any(isinstance(inner, ast.Return) for inner in ast.walk(node))


def is_stepped(node):
    return isinstance(node.slice, ast.Slice) and node.slice.step is not None


def heap_work(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom | ast.Name | ast.Attribute):
            text = ast.unparse(node)
            if re.search(r"^(import .*|from )\bgc\b|^__import__$|^sys\.modules$|^from sys .*modules", text):
                yield text


def uses_of_the_app(tree):
    """Annotations count too."""
    for node in ast.walk(tree):
        names = {getattr(node, field, None) for field in ("id", "arg", "attr", "name")}
        if names & {"app", "_app", "App", "Router"}:
            yield ast.unparse(node)


def rule_sets_asked_by_name(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare | ast.Dict | ast.Call):
            if isinstance(node, ast.Call) and not ast.unparse(node.func).endswith(("startswith", "endswith")):
                continue
            if any(getattr(inner, "value", None) in RULE_SETS for inner in ast.walk(node)):
                yield ast.unparse(node)


def ways_to_save_room(tree):
    """`del` of a name, an import within a function, and going on after a MemoryError."""
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        yield from (
            ast.unparse(node) for node in ast.walk(function) if isinstance(node, ast.Import | ast.ImportFrom)
        )
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Del):
            yield f"del {node.id}"
        elif isinstance(node, ast.ExceptHandler) and "MemoryError" in ast.unparse(node.type or ast.Pass()):
            if not isinstance(node.body[-1], ast.Raise):
                yield ast.unparse(node)


def bookkeeping(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.alias) and node.name in ("struct", "award", "rows_of", "keep_rows"):
            yield node.name
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            if re.search(r"\b(profile|game)\.\w+$", ast.unparse(node)):
                yield ast.unparse(node)


def module_at(place):
    return place.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def found_in(folders, search):
    places = (place for place in SOURCES if place.startswith(folders))
    return {place: uses for place in places if (uses := list(search(ast.parse(SOURCES[place]))))}


def test_only_the_loader_knows_of_the_heap():
    assert list(found_in("gin/", heap_work)) == ["gin/loader.py"]
    remarks = re.compile(r"\bheap|garbage", re.IGNORECASE)
    assert [
        place for place, text in SOURCES.items() if place.startswith("gin/") and remarks.search(text)
    ] == ["gin/loader.py"]


def test_no_code_is_bent_to_save_room():
    """The one late import is there so that the logo shows first."""
    assert found_in(("gin/", "lib/handheld/journal.py"), ways_to_save_room) == {
        "gin/main.py": ["from gin.ui.shell.loop import run"]
    }


def test_no_modules_import_each_other_in_a_circle():
    imports = {module_at(place): imported_names(source, "") for place, source in SOURCES.items()}
    assert len(imports["gin.ui.routes"]) > 40
    TopologicalSorter(imports).prepare()  # Its error names the circle.


def test_no_screen_handles_saved_bytes_or_gives_an_award():
    assert found_in(("gin/ui/screens/", "gin/ui/coaching/"), bookkeeping) == {}


def test_widgets_and_drawing_never_get_the_app():
    assert found_in(("gin/ui/widgets/", "gin/ui/draw/"), uses_of_the_app) == {}


def test_nothing_asks_for_a_rule_set_by_its_name():
    assert found_in("gin/", rule_sets_asked_by_name) == {}


@pytest.mark.parametrize(
    ("search", "source"),
    [
        (heap_work, "import os, gc"),
        (heap_work, "from gc import collect"),
        (heap_work, "del sys.modules[name]"),
        (heap_work, "__import__(name)"),
        (bookkeeping, "from gin.career.trophies import award"),
        (bookkeeping, "app.director.profile.news = 0"),
        (uses_of_the_app, "def draw(app): pass"),
        (uses_of_the_app, "def draw(game: App): pass"),
        (rule_sets_asked_by_name, "rules.name == 'hollywood'"),
        (rule_sets_asked_by_name, "name in ('plain', 'classic')"),
        (rule_sets_asked_by_name, "{'oklahoma': 2}[name]"),
        (ways_to_save_room, "def think(): from gin.robot.choose import weigh"),
        (ways_to_save_room, "del choices"),
        (ways_to_save_room, "try: save()\nexcept MemoryError: pass"),
    ],
)
def test_a_piece_that_does_anothers_job_is_noticed(search, source):
    assert list(search(ast.parse(source)))


def test_imports_go_one_way_and_exist_on_a_board():
    found = {place: forbidden_imports(place, source) for place, source in SOURCES.items()}
    assert {place: names for place, names in found.items() if names} == {}


def test_board_code_uses_nothing_that_a_board_lacks():
    assert [f"{place}, {use}" for place, source in SOURCES.items() for use in missing_features(source)] == []


@pytest.mark.parametrize(
    ("place", "module"),
    [
        ("gin/engine/hand.py", "gin.robot.choose"),
        ("gin/robot/choose.py", "gin.coach"),
        ("gin/coach/hint.py", "displayio"),
        ("gin/ui/draw/cards.py", "gin.ui.shell.router"),
        ("gin/ui/widgets/menu.py", "gin.ui.app"),
        ("gin/ui/app.py", "board"),
        ("gin/ui/app.py", "sim.device"),
        ("gin/ui/app.py", "itertools"),
        ("lib/handheld/clock.py", "gin.engine"),
    ],
)
def test_a_wrong_import_is_noticed(place, module):
    assert forbidden_imports(place, f"def late():\n    import {module}") == {module}


@pytest.mark.parametrize("source", ["a.zfill(2)", "next(a, None)", "a[::2] = b", "zip(a, b, strict=True)"])
def test_a_missing_feature_is_noticed(source):
    assert list(missing_features(source)) == [f"line 1: {source.split(' = ')[0]}"]


def test_a_return_through_finally_is_noticed():
    assert list(missing_features("def f():\n    try:\n        return 1\n    finally:\n        g()"))
