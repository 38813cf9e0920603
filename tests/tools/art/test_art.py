import ast

from gin.ui.draw.text import SYMBOLS
from tests.support import ROOT
from tools.art.files import art_files

GIN = ROOT / "gin"


def test_the_art_that_ships_is_what_the_drawings_make():
    assert {path.name: path.read_bytes() for path in (GIN / "ui/art").iterdir()} == art_files()


def test_the_fonts_have_every_character_that_a_screen_can_write():
    nodes = [node for path in GIN.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    written = {c for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str) for c in n.value}
    assert {character for character in written if ord(character) > 126} == set(SYMBOLS)
