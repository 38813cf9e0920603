"""The linked game does what the source does. `python -m tools.parity` checks every screen on MicroPython."""

import hashlib
import random
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.support.drives import linked_toy, run_drive
from tools.installer import InstallError
from tools.installer.compiler import compile_module
from tools.installer.linker.mpy import Module
from tools.parity.runs import run_on

MICROPYTHON = shutil.which("micropython") or shutil.which(ROOT / ".micropython/bin/micropython")
SAME_NAMES = {
    "one": "SIZE = 1\nNAMES = ['one']\ndef name(): return NAMES[0] * SIZE",
    "two": "SIZE = 2\nNAMES = ['two']\ndef name(): return NAMES[0] * SIZE",
    "top": "from one import name\nfrom two import name as other\ndef main(): print(name(), other())",
}
TRICKY = {
    "constants": """
from micropython import const
LOW, MIDDLE, HIGH = range(3)
_STEP = const(-2)
WIDE = 1 << 40
def shadowed(LOW): return LOW
def main(): print(_STEP ** 2, 5 - _STEP, HIGH * MIDDLE, WIDE, shadowed(7), [HIGH for HIGH in (8, HIGH)])
""",
    "members": """
size = 3
class Card:
    size = size + 1
    def __init__(self, rank, suit=0): self.rank, self.suit = rank, suit
    @property
    def worth(self): return self.rank + self.size + size
class Face(Card):
    def __init__(self): super().__init__(suit=2, rank=10); self.crown = 1
    def index(self): return [self.crown].index(1)
def main():
    face = Face()
    print(face.worth, face.suit, face.crown, face.index(), getattr(face, "rank"), hasattr(face, "absent"))
""",
    "scopes": """
def adder(first, *more, last=5):
    def add(second, first=first): return lambda third: first + second + third + last + sum(more)
    return add
def main():
    try:
        len = 3 // 0
    except ZeroDivisionError as error:
        len = type(error).__name__
    print(adder(1, 2, last=100)(10)(1000), len, sorted([1, 2], key=lambda card: -card))
""",
    "parameters": """
def deal(cards, spare=1, *, first=2, second=3): return cards, spare, first, second
def fan(cards, gap=1, *, left=4, right=5, top=6): return cards, gap, left, right, top
def main(): print(deal(0), fan(0, top=7), fan(0, 2, **{}))
""",
    "strings": """
def main():
    width, name = 5, "it's"
    print(f"{name!r:>{width + 3}} {{{width:02d}}} {'a' if width else 'b'}", b"short", ("x", ("y", 1.5)))
""",
}


def printed_by(folder, modules, code):
    for name, text in (modules | {"micropython": "def const(value): return value"}).items():
        (folder / f"{name}.py").write_text(text)
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.stdout and not done.stderr, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "modules", [SAME_NAMES, *({"top": text} for text in TRICKY.values())], ids=["same names", *TRICKY]
)
def test_a_linked_program_prints_what_its_source_does(modules, tmp_path):
    linked = linked_toy(modules)
    parts = {name: part.text for name, part in linked.written.items()}
    assert printed_by(tmp_path, parts, linked.code) == printed_by(tmp_path, modules, "import top; top.main()")


@pytest.mark.skipif(not MICROPYTHON, reason="there is no micropython")
@pytest.mark.parametrize("name", ["constants", "members", "scopes", "parameters"])
def test_its_trimmed_bytecode_does_too(name, tmp_path):
    modules = {"top": TRICKY[name]}
    expected = printed_by(tmp_path, modules, "import top; top.main()").splitlines()
    assert run_on(MICROPYTHON, linked_toy(modules).files(), "code.py") == expected


def test_a_part_opens_with_its_imports_and_names_no_numbered_parameter(linked):
    for name, part in linked.written.items():
        module = linked.compiled[name]
        assert module.body.code.startswith(b"\x80\x51\x1b") or not part.imports  # 0, None, IMPORT_NAME
        assert b"_0" not in module.names


def test_names_are_shortened_constants_put_in_place_and_what_is_never_used_left_out():
    source = "LIMIT = 10\ndef unused(): return 'spare'\ndef knocks(deadwood): return deadwood <= LIMIT\n"
    (part,) = linked_toy({"top": source + "def main(): knocks(3)"}).written.values()
    assert "<= 10" in part.text
    assert not any(word in part.text for word in ("LIMIT", "spare", "knocks", "deadwood"))


def test_a_route_keeps_its_number_whatever_else_its_module_sets():
    def main_with(other_lines):
        routes = f"{other_lines}def title(): pass\ndef more(): pass\nclass Routes: TITLE = title; MORE = more"
        top = "from gin.ui.routes import Routes\ndef main(): print(Routes.TITLE, Routes.MORE, Routes)"
        parts = linked_toy({"gin.ui.routes": routes, "top": top}).written.values()
        return "".join(part.text for part in parts)

    assert "print(1, 2," in main_with("")
    assert "print(1, 2," in main_with("TYPE_CHECKING = False\n")


@pytest.mark.parametrize(
    ("modules", "cause"),
    [
        ({"top": "def main(): pass\nmain()"}, "top.py, line 2: .* only definitions"),
        ({"top": "def main():\n    global a"}, "top.py, line 2: .* `global`"),
        ({"top": "import one", "one": ""}, "top imports the whole of one"),
        ({"top": "from one import a", "one": "from top import b"}, "in a circle: top, one"),
    ],
)
def test_source_that_the_linker_cannot_take_is_named(modules, cause):
    with pytest.raises(InstallError, match=cause):
        linked_toy(modules)


def test_a_compiled_file_is_read_and_written_back_unchanged():
    for text in TRICKY.values():
        data = compile_module(text.replace("{name!r:>{width + 3}}", ""), "top.py")
        assert bytes(Module(data)) == data


def test_the_same_source_gives_the_same_files_in_any_run(linked):
    """Or a second install would copy everything again, and `trace` would need the drive."""
    script = "import hashlib; from tools.installer.bundle import linked_game as game; print(digest)"
    digest = "hashlib.sha256(repr(game().files()).encode()).hexdigest()"
    theirs = subprocess.run(
        [sys.executable, "-P", "-c", script.replace("digest", digest)], capture_output=True, text=True
    )
    assert theirs.stdout.strip() == hashlib.sha256(repr(linked.files()).encode()).hexdigest()


@pytest.mark.parametrize("opening", ["a", "down a", "down down a", "up a"])
def test_the_linked_game_draws_the_same_pixels(source_drive, linked_drive, opening):
    at_random = random.Random(opening).choices("a a a a up down down left right b hint".split(), k=30)
    source, linked = (
        run_drive(drive, " ".join([opening, *at_random])) for drive in (source_drive, linked_drive)
    )
    assert [stop.pixels for stop in linked] == [stop.pixels for stop in source]
    assert len({stop.pixels for stop in linked}) > 5
    assert not [name for stop in linked for name in stop.loads if name.startswith("gin.")]


def test_pausing_and_returning_load_nothing_even_in_a_full_heap(linked_drive):
    *_, table, pause, again = run_drive(linked_drive, "a menu b", board="pico-lcd")
    assert table.loads and not pause.loads and not again.loads
    assert pause.pixels != table.pixels == again.pixels
