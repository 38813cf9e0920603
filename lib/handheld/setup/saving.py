"""Opens both places of the save."""

from __future__ import annotations

import os

import microcontroller

from handheld.journal import Journal
from handheld.log import SIZE
from handheld.recover import open_journal
from handheld.ring import RING_FILE, Ring, has_usable_size


def open_save() -> tuple[Journal, str]:
    """The journal, and why the drive keeps no copies of it, if it does not."""
    nvm = microcontroller.nvm
    writable = _open_ring("r+b")
    ring = writable or _open_ring("rb")
    journal = open_journal(nvm if nvm is not None and len(nvm) >= SIZE else None, ring)
    if writable and writable.is_ours():
        return journal, ""
    journal.ring = None
    return journal, "locked" if ring and not writable else "missing"


def _open_ring(mode: str) -> Ring | None:
    try:
        ring = Ring(open(RING_FILE, mode), os.sync)
    except OSError:
        return None
    return ring if has_usable_size(ring) else None
