"""What the installer does for the save's second place."""

import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from handheld.ring import FIRST_SLOT, SIGNATURE
from tools.installer.install import install
from tools.installer.saving import BOOT_LINE, RING

GAME = {"code.py": b"game"}


def remounts(boot):
    """The calls that a boot file makes."""
    storage = SimpleNamespace(remount=mock.Mock())
    with mock.patch.dict(sys.modules, storage=storage):
        exec(boot.read_text(), {})
    return [call.kwargs for call in storage.remount.call_args_list]


def test_both_the_board_and_a_computer_may_write(tmp_path):
    install(tmp_path, GAME)
    assert remounts(tmp_path / "boot.py") == [
        {"readonly": False, "disable_concurrent_write_protection": True}
    ]


@pytest.mark.parametrize("name", ["boot.py", "boot.txt"])
def test_the_owners_boot_file_still_runs_and_has_the_last_word(tmp_path, name):
    theirs, told = b'"""Mine."""\r\nimport storage\r\nstorage.remount("/", readonly=True)', []
    (tmp_path / name).write_bytes(theirs)
    assert [install(tmp_path, GAME, tell=told.append) for _ in range(2)] == [True, False]
    assert [path.read_bytes() for path in tmp_path.glob("boot.*")] == [BOOT_LINE + theirs]
    assert remounts(tmp_path / name)[-1] == {"readonly": True} and len(told) == 1 and name in told[0]


@pytest.mark.parametrize("damage", ["none", "its signature", "its end"])
def test_installing_again_keeps_the_copies(tmp_path, damage):
    install(tmp_path, GAME)
    ring = bytearray((tmp_path / RING).read_bytes())
    ring[FIRST_SLOT : FIRST_SLOT + 6] = b"a copy"
    damaged = {"its signature": bytes(len(SIGNATURE)) + ring[len(SIGNATURE) :], "its end": ring[:20_000]}
    (tmp_path / RING).write_bytes(damaged.get(damage, ring))
    install(tmp_path, {"code.py": b"a later game"})
    assert (tmp_path / RING).read_bytes() == ring


def test_a_missing_ring_is_made_again_and_a_board_is_told_to_reset(tmp_path):
    (tmp_path / "boot_out.txt").write_text("Adafruit CircuitPython 10.2.1")
    install(tmp_path, GAME)
    (tmp_path / RING).unlink()
    told = []
    assert install(tmp_path, GAME, tell=told.append) and (tmp_path / RING).is_file() and "reset" in told[0]
