"""Changing a drive: nothing of the user's is lost, wherever the installer stops."""

import os
import shutil
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools.installer import InstallError
from tools.installer.install import install
from tools.installer.manifest import MANIFEST, entry, manifest_text
from tools.installer.plan import WAITING_CODE
from tools.installer.saving import GAP, RING

OLD = {
    "code.py": b"old entry",
    "safemode.py": b"old safe mode",
    "gin/table.mpy": b"old table",
    "gin/dropped/screen.mpy": b"a screen that was dropped",
    "lib/handheld/boards/pybadge.mpy": b"board",
}
NEW = {
    "code.py": b"new entry",
    "safemode.py": b"new safe mode",
    "gin/table.mpy": b"new table",
    "gin/art/cards.bin": b"art",
    "lib/handheld/boards/pybadge.mpy": b"board",
    "lib/adafruit_ticks.mpy": b"ticks",
}


def put(drive, files):
    for place, content in files.items():
        (drive / place).parent.mkdir(parents=True, exist_ok=True)
        (drive / place).write_bytes(content)


def contents(drive):
    files = {p.relative_to(drive).as_posix(): p.read_bytes() for p in drive.rglob("*") if p.is_file()}
    for ours in (MANIFEST, GAP, RING, "boot.py"):
        files.pop(ours, None)
    return files


def test_an_upgrade_removes_our_stale_files_and_backs_up_nothing(tmp_path):
    install(tmp_path, OLD)
    install(tmp_path, NEW)
    assert contents(tmp_path) == NEW
    assert not (tmp_path / "gin/dropped").exists()


def test_a_second_run_writes_nothing(tmp_path, monkeypatch):
    assert install(tmp_path, NEW, "pybadge")
    monkeypatch.setattr(Path, "replace", lambda *paths: pytest.fail("wrote a file"))
    assert not install(tmp_path, NEW, "pybadge")


@pytest.mark.parametrize(
    "place",
    [
        "code.py",
        "safemode.py",
        "code.txt",
        "gin/table.py",
        "gin",
        "lib/adafruit_ticks.py",
        "lib/adafruit_ticks.mpy",
        "adafruit_ticks.py",
        "handheld/__init__.py",
    ],
)
def test_a_file_that_would_be_replaced_or_would_hide_ours_is_backed_up(tmp_path, place):
    put(tmp_path, {place: b"mine"})
    told = []
    install(tmp_path, NEW, tell=told.append)
    assert contents(tmp_path) == NEW | {f"backup/{place}": b"mine"}
    assert len(told) == 1 and "backup/" in told[0]


def test_no_backup_replaces_an_earlier_one(tmp_path):
    for version in (b"first", b"second", b"third"):
        put(tmp_path, {"code.py": version})
        install(tmp_path, NEW)
    backups = {"backup/code.py": b"first", "backup-2/code.py": b"second", "backup-3/code.py": b"third"}
    assert contents(tmp_path) == NEW | backups


def test_other_files_stay_even_inside_our_folders(tmp_path):
    theirs = {
        "main.py": b"1",
        "lib/neopixel.mpy": b"3",
        "lib/handheld/boards/my_board.py": b"4",
        "gin/dropped/screen.mpy": b"ours once, but changed since",
        "settings.toml": b'WIFI = "home"\n',
    }
    install(tmp_path, OLD)
    put(tmp_path, theirs)
    install(tmp_path, NEW)
    assert contents(tmp_path) == NEW | theirs


def test_compiled_files_replace_our_source(tmp_path):
    install(tmp_path, {place.replace(".mpy", ".py"): content for place, content in NEW.items()})
    install(tmp_path, NEW)
    assert contents(tmp_path) == NEW


def test_a_damaged_manifest_loses_nothing_and_reaches_nothing_outside(tmp_path):
    drive = tmp_path / "drive"
    install(drive, OLD)
    put(tmp_path, {"outside": b"keep"})
    put(drive, {MANIFEST: b"\xff\0 junk\n" + manifest_text([entry("../outside", b"keep")])})
    install(drive, NEW)
    assert (tmp_path / "outside").exists()
    assert NEW.items() <= contents(drive).items()
    assert set(OLD.values()) <= set(contents(drive).values())


@pytest.mark.parametrize("then", [NEW, OLD])
def test_stopping_at_any_step_never_runs_a_mixture_and_the_next_run_finishes(tmp_path, monkeypatch, then):
    for stop_at in count():
        drive = tmp_path / str(stop_at)
        install(drive, OLD)
        put(drive, {"safemode.py": b"mine"})
        steps = count()

        def unplug(handle, steps=steps, stop_at=stop_at):
            if next(steps) == stop_at:
                raise KeyboardInterrupt

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", unplug)
            try:
                install(drive, NEW)
                break
            except KeyboardInterrupt:
                pass
        found = contents(drive)
        if found["code.py"] != WAITING_CODE:
            release = NEW if found["code.py"] == NEW["code.py"] else OLD
            assert all(found[place] == release[place] for place in release if place != "safemode.py")
        install(drive, then)
        assert contents(drive) == then | {"backup/safemode.py": b"mine"}
    assert stop_at > len(NEW)


def test_a_full_drive_is_refused_before_anything_changes(tmp_path, monkeypatch):
    put(tmp_path, {"code.py": b"mine"})
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: SimpleNamespace(free=2048, total=1 << 20))
    with pytest.raises(InstallError, match=r"not enough space .* 2 KB free"):
        install(tmp_path, NEW, "pybadge")
    assert contents(tmp_path) == {"code.py": b"mine"}


def test_an_upgrade_counts_the_space_that_it_frees(tmp_path, monkeypatch):
    def release(fill):
        return {"code.py": b""} | {f"gin/{number}.mpy": fill * 20_000 for number in range(20)}

    install(tmp_path, release(b"1"))
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: SimpleNamespace(free=100_000, total=1 << 20))
    install(tmp_path, release(b"2"))
    assert contents(tmp_path) == release(b"2")


def test_a_read_only_drive_is_named(tmp_path, monkeypatch):
    def refuse(*arguments):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(InstallError, match="cannot write to .*Read-only file system"):
        install(tmp_path, NEW)
