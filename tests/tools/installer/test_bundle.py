"""What goes on a drive. Making the bundle also compiles every board file with mpy-cross."""

import pytest

from tests.support import ROOT
from tools.installer import InstallError
from tools.installer.bundle import NOTICES, bundle, game_files, library_files
from tools.installer.compiler import compile_module
from tools.installer.linker.link import FOLDER
from tools.installer.source import imported_names, without_typing


def test_the_public_modules_the_board_files_and_all_data_ship_under_their_own_names(compiled):
    public = ("gin/engine/", "gin/robot/", "gin/protocol.py", "lib/handheld/boards/")
    for path in [path for folder in ("gin", "lib/handheld") for path in (ROOT / folder).rglob("[!.]*.*")]:
        place = path.relative_to(ROOT).as_posix()
        if path.suffix == ".py":
            if place.startswith(public) and path.stem != "__init__":
                assert compiled[place.replace(".py", ".mpy")].startswith(b"C\x06")
        elif path.suffix != ".pyc":
            assert compiled[place] == path.read_bytes()
    assert {place for place in compiled if place.endswith(".py")} == {"code.py", "safemode.py"}


def test_a_plain_module_has_all_that_it_imports_beside_it(compiled):
    ours = {place.removeprefix("lib/").removesuffix(".py"): path for place, path in game_files().items()}
    plain = {place.removeprefix("lib/").removesuffix(".mpy") for place in compiled if place.endswith(".mpy")}
    for module in (module for module in plain if not module.startswith(FOLDER)):
        needs = {name.replace(".", "/") for name in imported_names(ours[module].read_text("utf-8"), "")}
        assert needs & ours.keys() <= plain, module


def test_source_on_request_is_the_modules_unchanged():
    source, game = bundle(as_source=True, touch=True), game_files()
    files = game | library_files(game)
    assert source.keys() == {NOTICES, *files}
    assert all(source[place] == path.read_bytes() for place, path in files.items())


def test_only_the_adafruit_files_that_are_imported_ship(tmp_path):
    screen = tmp_path / "screen.py"
    screen.write_text(
        "if TYPE_CHECKING:\n    from adafruit_display_text.label import Label\n"
        "def show():\n    from adafruit_display_text import bitmap_label\n"
    )
    assert list(library_files({"gin/screen.py": screen})) == [
        "lib/adafruit_display_text/__init__.py",
        "lib/adafruit_display_text/bitmap_label.py",
        "lib/adafruit_ticks.py",
    ]


def test_adafruits_notices_ship(compiled):
    notices = compiled[NOTICES].decode()
    assert "lib/adafruit_display_text/__init__\n  SPDX-FileCopyrightText" in notices
    assert "Permission is hereby granted" in notices


def test_typing_lines_are_blanked_and_the_rest_keep_their_numbers():
    source = (
        "from __future__ import annotations\n"
        "TYPE_CHECKING = False\n"
        "if TYPE_CHECKING:\n    from typing import (\n        Any,\n    )\n"
        "try:\n    from typing import List\n    import fontio\nexcept ImportError:\n    pass\n"
        "kept = 1\n"
    )
    assert without_typing(source) == "\n" * 11 + "kept = 1\n"


@pytest.mark.parametrize(
    "source",
    [
        "try:\n    import bitmaptools\nexcept ImportError:\n    pass\n",
        "try:\n    from typing import cast\nexcept ImportError:\n    cast = None\n",
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    Base = list[int]\nelse:\n    Base = list\n",
        "TYPE_CHECKING = False\nclass Hand:\n    if TYPE_CHECKING:\n        size: int\n",
    ],
)
def test_lines_that_matter_on_a_board_are_not_blanked(source):
    assert without_typing(source) == source


def test_relative_imports_are_followed():
    assert imported_names("from . import c\nfrom ..d import e", "a.b") == {"a.b", "a.b.c", "a.d", "a.d.e"}


def test_syntax_that_a_board_lacks_is_named_with_its_line():
    with pytest.raises(InstallError, match=r"gin/table.py.* line 2"):
        compile_module("a = []\nb = [*a, 1]\n", "gin/table.py")
