"""A board without touch loads none of it, and a board with it gets it all."""

from unittest import mock

import pytest

from tests.support import ROOT
from tests.support.drives import linked_toy, run_drive, start_drive, write_drive
from tests.tools.installer.test_linker import printed_by
from tools.cli.main import main
from tools.installer import InstallError
from tools.installer.bundle import NOTICES, bundle
from tools.installer.compiler import compile_module
from tools.installer.touchless import with_touch_left_out

TOY = """
class Stage:
    def __init__(self):
        self.finger: object = None
        self.other = self.finger = None
def pad(): return "keypad"
def loud(value):
    print("evaluated", value)
    return value
def body(stage, key):
    {}
def main():
    for key in ("", "a"):
        answer = body(Stage(), key)
        print(list(answer) if hasattr(answer, "send") else answer)
"""
DECIDED = [
    "if stage.finger: return pad()",
    "if stage.finger: return pad()\n    elif key: return 1\n    else: return 2",
    "if key: return 1\n    elif stage.finger and key == '': return pad()",
    "if key and stage.finger: return pad()",
    "if stage.finger is not None: return pad()",
    "if not stage.finger: return key\n    return pad()",
    "if (key or (stage.finger and pad())) and loud(1): return 3",
    "if key != 'hint' and not (stage.finger and pad()): return 4",
    "while stage.finger: pad()\n    else: return 5",
    "for each in key:\n        if stage.finger: pad()",
    "try: return key\n    finally:\n        if stage.finger: pad()",
    "return pad() if stage.finger else key",
    "return key and stage.finger and pad()",
    "return key or stage.finger, stage.finger or key, not stage.finger or pad()",
    "return loud(key) and stage.finger and pad()",
    "if stage.finger: stage.finger = pad()\n    return stage.other",
    "if stage.finger: yield pad()",
    "def inner(): yield 1\n    if stage.finger: yield from pad()\n    print(list(inner()))",
]


@pytest.mark.parametrize("body", [*DECIDED, "if loud(key) and stage.finger: return 1"])
def test_what_a_finger_decides_is_left_out_and_the_rest_does_the_same(body, tmp_path):
    modules = {"top": TOY.format(body)}
    linked = linked_toy(modules)
    parts = {name: part.text for name, part in linked.written.items()}
    assert "keypad" not in "".join(parts.values())
    assert printed_by(tmp_path, parts, linked.code) == printed_by(tmp_path, modules, "import top; top.main()")


@pytest.mark.parametrize("touch", [False, True])
def test_a_finger_can_be_set_only_with_touch(touch, tmp_path):
    linked = linked_toy({"top": TOY.format("stage.finger = pad()\n    return stage.finger")}, touch)
    parts = {name: part.text for name, part in linked.written.items()}
    assert printed_by(tmp_path, parts, linked.code).split() == ["keypad" if touch else "None"] * 2


@pytest.mark.parametrize(
    "body",
    [
        "stage.finger, key = 1, 2",
        "del stage.finger",
        "return loud(stage).finger",
        "return lambda: stage.finger and (yield)",
    ],
)
def test_a_use_that_cannot_be_left_out_is_refused_by_its_place(body):
    with pytest.raises(InstallError, match="top.py, line 11: "):
        linked_toy({"top": TOY.format(body)})


def touch_files(linked):
    places = {origin.place for part in linked.written.values() for origin in part.origins.values()}
    return {place for place in places if "/touch" in place or place.endswith("/finger.py")}


def test_the_game_has_touch_only_when_asked(linked, linked_with_touch):
    assert touch_files(linked) == set()
    assert touch_files(linked_with_touch) > {"gin/ui/touch/keypad.py", "gin/ui/touch/gestures.py"}


PANEL = "class Panel: touch_point = None\ndef open_touch(): return Panel()\n"


@pytest.mark.parametrize(
    ("name", "content", "touch"),
    [
        ("mine.py", PANEL.encode(), True),
        ("mine.py", PANEL.replace("\n", "\r\n").encode("utf-8-sig"), True),
        ("mine.py", b"from my_panel import start as open_touch", True),
        ("mine.py", b"def open_touch(:", True),
        ("mine.mpy", None, True),
        ("mine.py", b"# def open_touch(): ...", False),
        ("._mine.py", PANEL.encode(), False),
        ("mine.txt", PANEL.encode(), False),
    ],
)
def test_the_installer_links_touch_for_a_board_file_that_has_it(
    tmp_path, monkeypatch, capsys, name, content, touch
):
    monkeypatch.setattr("tools.cli.install.bundle", lambda *_, touch: {"code.py": b"%d" % touch})
    (tmp_path / "lib/handheld/boards").mkdir(parents=True)
    (tmp_path / "lib/handheld/boards" / name).write_bytes(content or compile_module(PANEL, name))
    assert main(["install", str(tmp_path)]) == 0
    assert (tmp_path / "code.py").read_bytes() == b"%d" % touch
    assert (f"{name} has open_touch, so the game is installed with touch" in capsys.readouterr().out) == touch


def test_a_board_file_that_gains_touch_asks_for_another_install(tmp_path, linked, linked_with_touch):
    def start(game):
        with (write_drive(tmp_path, game) / "lib/handheld/boards/pybadge.py").open("a") as file:
            file.write(PANEL)
        return start_drive(tmp_path, "a")

    assert "installed without it. Install again." in start(linked).stdout
    again = start(linked_with_touch)
    assert (again.returncode, again.stderr, again.stdout.count("pixels")) == (0, "", 2)


def test_the_source_is_installed_without_touch_until_a_board_file_has_it(tmp_path):
    assert main(["install", str(tmp_path), "--source"]) == 0
    assert 0 < max(path.stat().st_size for path in (tmp_path / "gin/ui/touch").glob("*.py")) < 300
    (tmp_path / "lib/handheld/boards/mine.py").write_text(PANEL)
    assert main(["install", str(tmp_path), "--source"]) == 0
    assert (tmp_path / "gin/ui/touch/table.py").read_bytes() == (ROOT / "gin/ui/touch/table.py").read_bytes()


def test_the_source_without_touch_asks_for_another_install_once_a_board_file_has_it(tmp_path):
    for place, content in with_touch_left_out(bundle(as_source=True)).items():
        if place.startswith(("gin/", "lib/handheld/", "code.py")):
            (tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / place).write_bytes(content)
    assert len(run_drive(tmp_path, "a")) == 2
    with (tmp_path / "lib/handheld/boards/pybadge.py").open("a") as file:
        file.write(PANEL)
    assert "installed without it. Install again." in start_drive(tmp_path, "a").stdout


def test_the_pyportals_library_comes_only_with_touch(compiled, linked_with_touch):
    with mock.patch("tools.installer.bundle.linked_game", return_value=linked_with_touch):
        with_touch = bundle(touch=True)
    assert "lib/adafruit_touchscreen.mpy" in with_touch.keys() - compiled.keys()
    assert b"adafruit_touchscreen" in with_touch[NOTICES] and b"touchscreen" not in compiled[NOTICES]
