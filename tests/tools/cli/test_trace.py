"""`pocket-gin trace` leads from a board's traceback back to the source."""

import re

import pytest

from tests.support.drives import linked_toy, start_drive, write_drive
from tests.support.firmware import FIRMWARE, needs_firmware
from tools.emulator.boards import board_for
from tools.installer.bundle import bundle, linked_game
from tools.installer.install import install
from tools.installer.linker.places import MAP, Tracer

WEIGHTS = "gin/robot/weights.bin"
TO_THE_EXPERT = "right right a a a a"


@pytest.fixture
def trace(gin):
    return lambda text, drive: gin(["trace", drive], text.encode())


def places(traceback):
    """The last calls before the fault, without the class that `trace` puts before a method."""
    found = re.findall(r'File "(?:.*/)?(gin/.*)", (?:from )?line (\d+), in (?:\w+\.)*(\S+)', traceback)
    return [(file, int(line), function) for file, line, function in found][-3:]


@pytest.fixture(scope="module")
def true_places(tmp_path_factory):
    drive = write_drive(tmp_path_factory.mktemp("source"))
    (drive / WEIGHTS).unlink()
    found = places(start_drive(drive, TO_THE_EXPERT).stderr.split("Traceback")[1])
    assert found[-1][::2] == ("gin/robot/network.py", "read_belief")
    return found[-2:]


def test_with_debug_a_traceback_gets_its_true_files_lines_and_names(tmp_path, trace, true_places):
    linked = linked_game(debug=True)
    drive = write_drive(tmp_path, linked, leave_out={WEIGHTS})
    (drive / MAP).write_bytes(linked.map)
    # A board names a part without its folder.
    told = re.sub(r'"[^"]*gin/linked/(\w+)\.py"', r'"\1"', start_drive(drive, TO_THE_EXPERT).stderr)
    status, traced, _ = trace(told, drive)
    assert "read_belief" not in told and (status, places(traced)[-2:]) == (0, true_places)


@needs_firmware
@pytest.mark.parametrize("debug", [False, True])
def test_so_does_one_from_firmware_and_without_debug_all_but_the_line(tmp_path, trace, true_places, debug):
    kind = board_for(FIRMWARE)
    install(tmp_path, bundle(debug=debug), kind.NAME)
    (tmp_path / WEIGHTS).unlink()
    with kind(FIRMWARE, tmp_path) as board:
        board.wait(5000)
        for key in TO_THE_EXPERT.split():
            board.press(key)
            board.settle(1000)
        board.until("OSError")
    file, line, function = places(trace(board.console, tmp_path)[1])[-1]
    assert (file, line + (not debug) * 2, function) == true_places[-1]


def test_classes_and_attributes_in_a_message_get_their_names_back():
    source = "class Stock:\n    def draw(self):\n        return self.top_card\n    top_card: int\n"
    linked = linked_toy({"top": source + "def main():\n    Stock().draw()"})
    ((name, part),) = linked.written.items()
    with pytest.raises(AttributeError) as raised:
        exec(part.text + "\n" + re.search(r"import (\w+) as main", linked.code)[1] + "()", {})
    tracer, line = Tracer(linked.map), raised.traceback[-1].lineno + 1
    assert (
        tracer.in_source(f'File "{name}", line {line}, in x') == 'File "top.py", from line 2, in Stock.draw'
    )
    assert tracer.in_source(str(raised.value)) == "'Stock' object has no attribute 'top_card'"


def test_what_is_no_parts_is_left_as_it_is(tmp_path, trace, linked):
    (tmp_path / MAP).parent.mkdir(parents=True)
    (tmp_path / MAP).write_bytes(linked.map)
    heard = '  File "code.py", line 3\n  File "handheld.boards.mine", line 9, in pins\nKeyError: 1\n'
    assert trace(heard.replace("\n", "\r\n"), tmp_path) == (0, heard, "")


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "has no " + MAP), (b"", "damaged"), (..., "no traceback")]
)
def test_no_map_a_damaged_one_and_no_traceback_each_get_one_line(tmp_path, trace, linked, content, cause):
    if content is not None:
        (tmp_path / MAP).parent.mkdir(parents=True)
        (tmp_path / MAP).write_bytes(linked.map if content is ... else content)
    status, _, errors = trace("hello", tmp_path)
    assert (status, errors.count("\n"), cause in errors) == (2, 1, True)
