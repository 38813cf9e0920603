"""The install must fit the smallest drive, which is a Pico W's."""

import os
import shutil
from collections import Counter
from types import SimpleNamespace

import pytest

from sim.drive import blank_ring
from sim.models import MODELS
from tests.handheld.test_settings import example
from tests.support import ROOT
from tests.support.drives import run_drive, write_drive
from tools.cli.main import main
from tools.installer.art import with_art_for
from tools.installer.bundle import bundle
from tools.installer.handheld import try_settings
from tools.installer.install import install
from tools.installer.linker.places import MAP
from tools.installer.manifest import read_manifest
from tools.installer.saving import RING

# A Pico W's 512 KB, less the FAT's own tables.
PICO_W_DRIVE = 492 * 1024
# CircuitPython formats a Pico's drive in clusters of 512 bytes.
CLUSTER = 512
PICO_LCD = 'GIN_BOARD = "pico-lcd"\n'
FEWEST_FOR_10_000_GAMES = 11


def used(drive, cluster):
    """As FAT counts. A folder has 32 bytes for each name, and as many for each 13 of its characters."""
    paths, folders = list(drive.rglob("*")), Counter()
    for path in paths:
        folders[path.parent] += 32 * (1 + -(-len(path.name) // 13))
    sizes = [path.stat().st_size if path.is_file() else 64 + folders[path] for path in paths]
    return sum(-(-size // cluster) * cluster for size in sizes)


@pytest.fixture
def pico_w(tmp_path, monkeypatch, compiled):
    """A folder that fills up as a Pico W's drive does."""

    def usage(drive):
        return SimpleNamespace(total=PICO_W_DRIVE, free=PICO_W_DRIVE - used(drive, CLUSTER))

    def check_room(_handle):
        assert usage(tmp_path).free >= 0, "the drive is full"

    (tmp_path / "boot_out.txt").write_text("Adafruit CircuitPython 10.2.1\nBoard ID:raspberry_pi_pico_w\n")
    (tmp_path / "settings.toml").write_text(PICO_LCD)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    monkeypatch.setattr(os, "fsync", check_room)
    monkeypatch.setattr("tools.installer.install._flush_folder", lambda folder: None)
    monkeypatch.setattr("tools.installer.plan.cluster_size", lambda drive: CLUSTER)
    monkeypatch.setattr("tools.cli.install.bundle", lambda as_source, debug, touch: compiled)
    return tmp_path


def art_on(drive):
    return sorted(path.name for path in (drive / "gin/ui/art").iterdir())


@pytest.mark.parametrize("earlier", ["release 1.0.0", "this release, with every file different"])
def test_a_pico_w_has_room_to_upgrade_from(earlier, pico_w):
    """With the largest art, and a file of the owner's."""
    if earlier == "release 1.0.0":
        lines = (ROOT / "tests/release/install.txt").read_text().splitlines()[1:]
        sizes = {place: int(size) for size, place in map(str.split, lines)}
    else:
        (pico_w / "settings.toml").write_text(example("toml"))
        assert main(["install", str(pico_w)]) == 0
        sizes = {file.place: (pico_w / file.place).stat().st_size for file in read_manifest(pico_w)}
    install(pico_w, {place: bytes(size) for place, size in sizes.items()})
    if earlier == "release 1.0.0":
        shutil.rmtree(pico_w / "pocket-gin-save")
    (pico_w / "settings.toml").write_text(example("toml"))
    assert main(["install", str(pico_w)]) == 0
    assert art_on(pico_w) == ["wide.bin"] and not (pico_w / "backup").exists()
    assert (pico_w / RING).stat().st_size >= len(blank_ring(FEWEST_FOR_10_000_GAMES))


def test_the_public_modules_come_once_a_program_of_the_owners_imports_them(pico_w, capsys):
    assert main(["install", str(pico_w)]) == 0 == main(["install", str(pico_w)])
    assert not (pico_w / "gin/engine").exists() and "If you add one" in capsys.readouterr().out
    (pico_w / "mine.py").write_text("import time\nfrom gin.protocol import Bot\n")
    assert main(["install", str(pico_w)]) == 0
    assert (pico_w / "gin/protocol.mpy").is_file() and (pico_w / "gin/engine/hand.mpy").is_file()


def test_a_traceback_is_read_without_a_map_on_the_drive(pico_w, linked, monkeypatch, capsys):
    assert main(["install", str(pico_w)]) == 0 and not (pico_w / MAP).exists()
    first = next(iter(linked.written))
    monkeypatch.setattr("tools.cli.trace.linked_game", lambda: linked)
    monkeypatch.setattr("tools.cli.trace.input_lines", lambda: [(1, f'File "{first}", line 300, in a9')])
    capsys.readouterr()
    assert main(["trace", str(pico_w)]) == 0 and ".py" in capsys.readouterr().out
    (pico_w / f"gin/linked/{first}.mpy").write_bytes(b"another release")
    assert main(["trace", str(pico_w)]) == 2 and "is not this one" in capsys.readouterr().err


def test_an_unknown_screen_on_a_pico_w_gets_the_art_that_suits_any(pico_w, capsys):
    (pico_w / "lib/handheld/boards").mkdir(parents=True)
    (pico_w / "lib/handheld/boards/mine.py").write_text("SETTINGS = dict(GIN_DISPLAY='st7789')")
    assert main(["install", str(pico_w), "--board", "mine"]) == 0
    assert art_on(pico_w) == ["small.bin", "square.bin"] and "suits any screen" in capsys.readouterr().out


def test_touch_fits_a_pico_w_or_is_refused_with_nothing_changed(
    pico_w, monkeypatch, capsys, linked_with_touch
):
    monkeypatch.setattr("tools.cli.install.bundle", bundle)
    monkeypatch.setattr("tools.installer.bundle.linked_game", lambda *_: linked_with_touch)
    (pico_w / "lib/handheld/boards").mkdir(parents=True)
    (pico_w / "lib/handheld/boards/mine.py").write_text(example("python") + "def open_touch(): ...")
    (pico_w / "photo.bmp").write_bytes(bytes(100 * 1024))
    before, command = set(pico_w.rglob("*")), ["install", str(pico_w), "--board", "mine"]
    assert main(command) == 2 and "not enough space" in capsys.readouterr().err
    assert set(pico_w.rglob("*")) == before
    (pico_w / "photo.bmp").unlink()
    assert main(command) == 0 and "installed with touch" in capsys.readouterr().out


def test_a_wide_screen_plays_with_the_art_that_suits_any(tmp_path, compiled):
    spare = compiled.keys() - with_art_for(None, compiled).keys()
    title, table = run_drive(write_drive(tmp_path, leave_out=spare), "a", board="picopad")
    assert "gin/ui/art/wide.bin" in spare and title.pixels != table.pixels


def test_a_small_drive_is_told_of_its_art_and_gets_another_when_the_screen_changes(pico_w, capsys):
    for settings, art, size in (
        ("", "square.bin", "240x240"),
        ("GIN_DISPLAY_HEIGHT=135", "low.bin", "240x135"),
    ):
        (pico_w / "settings.toml").write_text(PICO_LCD + settings)
        assert main(["install", str(pico_w)]) == 0
        assert art_on(pico_w) == [art] and f"only the art for {size}" in capsys.readouterr().out


def test_a_larger_drive_gets_all_the_art(pico_w, monkeypatch):
    monkeypatch.setattr(
        shutil, "disk_usage", lambda drive: SimpleNamespace(total=1004 << 10, free=1000 << 10)
    )
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    assert main(["install", str(pico_w)]) == 0
    assert len(art_on(pico_w)) == 6


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "pico-lcd", "picopad", "picomo"])
def test_each_size_plays_with_only_its_own_art(board, tmp_path, compiled):
    size = try_settings(tmp_path, MODELS[board].settings, MODELS[board].board_id).size
    spare = compiled.keys() - with_art_for(size, compiled).keys()
    assert len(spare) == 5
    title, table = run_drive(write_drive(tmp_path, leave_out=spare), "a", board=board)
    assert title.pixels != table.pixels


@pytest.mark.parametrize(
    ("settings", "board_id", "size"),
    [
        ("GIN_BOARD = pico-lcd", "raspberry_pi_pico2_w", (240, 240)),
        ("gin_board = 'Pico_LCD'", "", (240, 240)),
        (example("toml"), "", (320, 240)),
        ("GIN_BOARD = picosystem\nGIN_BATTERY = none", "pajenicko_picopad", (320, 240)),
        ("GIN_DISPLAY_ROTATION = 90", "pajenicko_picopad", (240, 320)),
        (
            "GIN_STICK_X = A0\nGIN_STICK_Y = A1\nGIN_BUTTON_A = D5\nGIN_BUTTON_B = D6",
            "hallowing_m4_express",
            None,
        ),
        ("", "", None),
    ],
)
def test_the_screen_is_known_only_where_it_is_certain(tmp_path, settings, board_id, size):
    assert try_settings(tmp_path, settings.encode(), board_id).size == size


def test_a_makers_board_file_may_start_any_screen(tmp_path):
    (tmp_path / "lib/handheld/boards").mkdir(parents=True)
    (tmp_path / "lib/handheld/boards/mine.py").write_text(example("python") + "def open_display(): ...")
    assert try_settings(tmp_path, b"GIN_BOARD = mine", "raspberry_pi_pico_w").size is None
