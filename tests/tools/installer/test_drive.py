"""Finding the drive, checking its firmware, and naming the board in its settings."""

import errno
import os
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import psutil
import pytest

from tools.cli.main import main
from tools.installer import InstallError
from tools.installer.boards import board_names
from tools.installer.drive import find_drive
from tools.installer.settings import board_in, with_board

LINE = b'GIN_BOARD = "pico-lcd"'


def board(folder, version="9.2.8", chip="rp2040", board_id="raspberry_pi_pico"):
    folder.mkdir(exist_ok=True)
    boot = f"Adafruit CircuitPython {version} on 2025-05-28; A Board with {chip}\r\nBoard ID:{board_id}\r\n"
    (folder / "boot_out.txt").write_text(boot)
    return folder


@pytest.fixture
def mount(monkeypatch, tmp_path):
    monkeypatch.setattr("tools.installer.drive._USUAL_PLACES", [str(tmp_path / "media")])

    def mount(*folders):
        partitions = [SimpleNamespace(mountpoint=str(folder), fstype="vfat") for folder in folders]
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: partitions)

    return mount


@pytest.fixture
def tiny_game(monkeypatch):
    monkeypatch.setattr("tools.cli.install.bundle", lambda as_source, debug: {"code.py": b"game"})


def test_the_drive_is_found_even_when_renamed(tmp_path, mount):
    mount(tmp_path, board(tmp_path / "GIN"), tmp_path / "gone")
    assert find_drive() == tmp_path / "GIN"


def test_a_drive_that_is_shared_as_a_folder_is_found(tmp_path, mount):
    mount()
    (tmp_path / "media/CIRCUITPY").mkdir(parents=True)  # left behind by an earlier mount
    shared = board(tmp_path / "media/CIRCUITPY1")
    assert find_drive() == shared


def test_no_drive_and_two_drives_are_refused(tmp_path, mount):
    mount(tmp_path)
    with pytest.raises(InstallError, match="no CIRCUITPY drive"):
        find_drive()
    mount(board(tmp_path / "CIRCUITPY"), board(tmp_path / "CIRCUITPY 1"))
    with pytest.raises(InstallError, match="2 boards"):
        find_drive()


@pytest.mark.parametrize(
    ("version", "chip", "options", "cause"),
    [
        ("8.2.10", "rp2040", [], "8.2.10"),
        ("8.2.10", "esp32s3", ["--source"], "8.2.10"),
        ("10.2.1", "rp2040", ["--source"], "Pico 2"),
        ("10.2.1", "samd51j19", ["--source"], "Pico 2"),
        ("9.2.0", "rp2350a", [], "9.2.1"),
        ("11.0.0-alpha.1", "rp2040", [], "--source"),
        ("11.0.0-alpha.1", "rp2350a", ["--source"], None),
        ("9.2.0", "rp2040", [], None),
        ("10.2.1", "samd51j19", [], None),
    ],
)
def test_firmware(tmp_path, capsys, tiny_game, version, chip, options, cause):
    status = main(["install", str(board(tmp_path, version, chip)), *options])
    assert (status, (tmp_path / "code.py").exists()) == ((2, False) if cause else (0, True))
    assert (cause or "") in capsys.readouterr().err


@pytest.mark.parametrize(
    ("board_id", "version", "refused"),
    [
        ("pybadge", "9.1.0", True),
        ("pygamer", "9.1.0", True),
        ("pybadge", "9.1.1", False),
        ("picopad", "9.1.0", False),
    ],
)
def test_firmware_that_leaves_the_screen_black(tmp_path, capsys, tiny_game, board_id, version, refused):
    assert main(["install", str(board(tmp_path, version, board_id=board_id))]) == 2 * refused
    assert ("screen black; update it to 9.1.1" in capsys.readouterr().err) == refused


@pytest.mark.parametrize(
    ("board_id", "version", "wanted"),
    [
        ("pajenicko_picopad", "9.2.4", "9.2.5"),
        ("pajenicko_picopad", "9.2.5", None),
        ("raspberry_pi_pico_w", "9.0.5", "9.1.0"),
        ("raspberry_pi_pico_w", "9.1.0", None),
        ("raspberry_pi_pico", "9.0.5", None),
    ],
)
def test_firmware_that_leaves_less_heap_than_a_pybadge_has(
    tmp_path, capsys, tiny_game, board_id, version, wanted
):
    status = main(["install", str(board(tmp_path, version, board_id=board_id))])
    assert (status, (tmp_path / "code.py").exists()) == ((2, False) if wanted else (0, True))
    assert (f"update it to {wanted} or later" in capsys.readouterr().err) == bool(wanted)


@pytest.mark.parametrize("boot_out", [b"", b"\0" * 80, b"Adafruit Circ"])
def test_a_board_that_names_no_version_is_still_a_board(tmp_path, capsys, mount, tiny_game, boot_out):
    (tmp_path / "boot_out.txt").write_bytes(boot_out)
    mount(tmp_path)
    assert main(["install"]) == 0
    out = capsys.readouterr().out
    assert "unknown version" in out and "Eject" in out and (tmp_path / "code.py").exists()


@pytest.mark.parametrize(
    ("number", "blamed"), [(errno.EROFS, True), (errno.EACCES, True), (errno.EIO, False)]
)
def test_a_read_only_drive_is_blamed_on_boot_py(tmp_path, capsys, monkeypatch, tiny_game, number, blamed):
    def refuse(*_arguments, **_options):
        raise OSError(number, os.strerror(number))

    (board(tmp_path) / "boot.py").touch()
    monkeypatch.setattr(os, "fsync", refuse)
    assert main(["install", str(tmp_path)]) == 2
    assert ("boot.py" in capsys.readouterr().err) == blamed


def test_without_the_compiler_source_still_installs(tmp_path):
    script = "import sys; sys.modules['mpy_cross'] = None; from tools.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-P", "-c", script, "install", str(tmp_path)]
    refused = subprocess.run(command, capture_output=True, text=True)
    assert (refused.returncode, refused.stderr.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert "--source" in refused.stderr
    assert subprocess.run([*command, "--source"], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("target", "made", "cause"),
    [
        ("CIRCUITPY", None, "no drive"),
        ("no/such", None, "no drive"),
        ("file", "file", "is a file"),
        (".", "INFO_UF2.TXT", "bootloader"),
        (".", "sim/entry.py", "own source"),
    ],
)
def test_places_that_are_refused(tmp_path, capsys, tiny_game, target, made, cause):
    if made:
        (tmp_path / made).parent.mkdir(exist_ok=True)
        (tmp_path / made).touch()
    before = set(tmp_path.rglob("*"))
    assert main(["install", str(tmp_path / target)]) == 2
    assert cause in capsys.readouterr().err
    assert set(tmp_path.rglob("*")) == before


def test_the_boards():
    assert board_names() == ["pico-lcd", "picopad", "picosystem", "pybadge", "pygamer", "wio-terminal"]


def test_a_makers_board_can_be_named_once_its_file_is_there(tmp_path, tiny_game):
    command = ["install", str(tmp_path), "--board", "My_Deck"]
    assert main(command) == 2
    (tmp_path / "lib/handheld/boards").mkdir(parents=True)
    (tmp_path / "lib/handheld/boards/my_deck.py").touch()
    assert main(command) == 0
    assert board_in((tmp_path / "settings.toml").read_bytes()) == "my-deck"


@pytest.mark.parametrize(("board_id", "warned"), [("pimoroni_picosystem", False), ("feather_m4", True)])
def test_an_unknown_board_is_told_what_to_set(tmp_path, capsys, tiny_game, board_id, warned):
    assert main(["install", str(board(tmp_path, board_id=board_id))]) == 0
    assert ("--board" in capsys.readouterr().out) == warned


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", LINE + b"\n"),
        (b'WIFI = "home"', b'WIFI = "home"\n' + LINE + b"\n"),
        (b"A = 1\r\n[mine]\r\nB = 2\r\n", b"A = 1\r\n" + LINE + b"\r\n[mine]\r\nB = 2\r\n"),
        (b'\xef\xbb\xbfGIN_BOARD="pybadge"\r\nA = 1\r\n', LINE + b"\r\nA = 1\r\n"),
        (b"gin_board = pybadge  # mine\n", LINE + b"  # mine\n"),
        (b'# GIN_BOARD = "x"\nGIN_BOARD_X = 1\n', b'# GIN_BOARD = "x"\nGIN_BOARD_X = 1\n' + LINE + b"\n"),
        (b'[mine]\nGIN_BOARD = "pybadge"\n', LINE + b"\n[mine]\n" + LINE + b"\n"),
        ('A = "é"\r\n'.encode("utf-16"), 'A = "é"\r\n'.encode() + LINE + b"\r\n"),
    ],
)
def test_only_the_board_changes_in_the_settings(before, after):
    assert with_board(before, "pico-lcd") == after == with_board(after, "pico-lcd")
    assert tomllib.loads(after.decode())["GIN_BOARD"] == board_in(after) == "pico-lcd"


@pytest.mark.parametrize("text", ['A = 1\rGIN_BOARD = "pybadge"\r', "“GIN_BOARD”\xa0=\xa0“pybadge”\t"])
def test_the_board_is_read_as_the_game_reads_it(text):
    assert board_in(text.encode()) == "pybadge"
    assert b"pybadge" not in with_board(text.encode(), "pico-lcd")
