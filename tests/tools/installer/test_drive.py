"""Finding the drive, and checking its firmware and its board."""

import errno
import os
import platform
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import psutil
import pytest

from tests.handheld.test_settings import example
from tools.cli.main import main
from tools.installer import InstallError
from tools.installer.drive import find_drive
from tools.installer.install import install


def board(folder, version="9.2.8", chip="rp2040", board_id="raspberry_pi_pico"):
    folder.mkdir(exist_ok=True)
    boot = f"Adafruit CircuitPython {version} on 2025-05-28; A Board with {chip}\r\nBoard ID:{board_id}\r\n"
    (folder / "boot_out.txt").write_text(boot)
    if board_id.startswith("raspberry_pi_pico"):
        (folder / "settings.toml").write_text('GIN_BOARD = "pico-lcd"\n')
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
    monkeypatch.setattr("tools.cli.install.bundle", lambda as_source, debug, touch: {"code.py": b"game"})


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
    ("version", "chip", "board_id", "options", "cause"),
    [
        ("8.2.10", "rp2040", "raspberry_pi_pico", [], "8.2.10"),
        ("8.2.10", "esp32s3", "vidi_x", ["--source"], "8.2.10"),
        ("9.0.5", "rp2040", "raspberry_pi_pico", [], None),
        ("9.2.0", "rp2040", "raspberry_pi_pico", [], None),
        ("10.2.1", "rp2040", "raspberry_pi_pico", ["--source"], "Pico 2"),
        ("11.0.0-alpha.1", "rp2040", "raspberry_pi_pico", [], "--source"),
        ("9.2.0", "rp2350a", "raspberry_pi_pico2", [], "9.2.1"),
        ("11.0.0-alpha.1", "rp2350a", "raspberry_pi_pico2", ["--source"], None),
        ("9.1.0", "samd51j19", "pybadge", [], "screen black; update it to 9.1.1"),
        ("9.1.0", "samd51j19", "pygamer", [], "screen black; update it to 9.1.1"),
        ("9.1.1", "samd51j19", "pybadge", [], None),
        ("10.2.1", "samd51j19", "pybadge", [], None),
        ("10.2.1", "samd51j19", "pybadge", ["--source"], "Pico 2"),
        ("9.2.4", "rp2040", "pajenicko_picopad", [], "update it to 9.2.5 or later"),
        ("9.2.5", "rp2040", "pajenicko_picopad", [], None),
        ("9.0.5", "rp2040", "raspberry_pi_pico_w", [], "update it to 9.1.0 or later"),
        ("9.1.0", "rp2040", "raspberry_pi_pico_w", [], None),
        ("10.2.1", "STM32F401xE", "meowbit_v121", [], "too little RAM"),
        ("10.2.1", "samd21e18", "ugame10", [], "too little RAM"),
        ("10.2.1", "samd21g18", "feather_m0_express", ["--board", "custom"], "too little RAM"),
        ("10.2.1", "rp2350", "tinycircuits_thumby_color", [], "too small a screen"),
        ("10.2.1", "samd51G19", "pewpew_m4", [], "long integers"),
    ],
)
def test_firmware_that_cannot_run_the_game_is_refused_with_the_cause(
    tmp_path, capsys, tiny_game, version, chip, board_id, options, cause
):
    status = main(["install", str(board(tmp_path, version, chip, board_id)), *options])
    assert (status, (tmp_path / "code.py").exists()) == ((2, False) if cause else (0, True))
    told = capsys.readouterr().err
    assert cause in told if cause else not told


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


def test_a_makers_board_can_be_named_once_its_file_is_there(tmp_path, capsys, tiny_game):
    command = ["install", str(tmp_path), "--board", "My_Deck"]
    assert main(command) == 2
    assert "pybadge, pygamer, pyportal, sprig, ugame, vidi-x, wio-terminal, custom" in capsys.readouterr().err
    (tmp_path / "lib/handheld/boards").mkdir(parents=True)
    (tmp_path / "lib/handheld/boards/my_deck.py").write_text(example("python"))
    assert main(command) == 0
    assert (tmp_path / "settings.toml").read_text() == 'GIN_BOARD = "my-deck"\n'


@pytest.mark.parametrize(
    ("version", "blamed"), [("14.0", True), ("14.3.1", True), ("14.4", False), ("", False)]
)
def test_a_failed_write_on_an_early_sonoma_names_it(
    tmp_path, capsys, monkeypatch, tiny_game, version, blamed
):
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, ("", "", ""), ""))
    monkeypatch.setattr(os, "fsync", mock.Mock(side_effect=OSError(errno.EIO, "Input/output error")))
    assert main(["install", str(board(tmp_path))]) == 2
    assert ("Sonoma" in capsys.readouterr().err) == blamed


def test_what_macos_puts_beside_new_files_and_folders_is_removed(tmp_path, monkeypatch):
    def as_macos(_handle):
        for path in list(tmp_path.rglob("[!.]*")):
            if path not in seen:
                seen.add(path)
                path.with_name(f"._{path.name}").touch()

    seen = set()
    monkeypatch.setattr(os, "fsync", as_macos)
    monkeypatch.setattr("tools.installer.install._flush_folder", lambda folder: None)
    monkeypatch.setattr(Path, "replace", lambda path, to: (os.replace(path, to), as_macos(0)))
    install(tmp_path, {"code.py": b"game", "gin/ui/art/small.bin": b"art"})
    assert tmp_path / "gin/ui" in seen and list(tmp_path.rglob("._*")) == []
