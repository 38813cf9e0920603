"""The relay's benchmark counts what it should."""

import asyncio

import psutil

from sim.web.server import Server
from tools.benchmarks import relay


def test_every_line_is_counted_and_only_moves_are_timed(monkeypatch):
    monkeypatch.setattr(relay, "REPEAT_SECONDS", 0.25)
    monkeypatch.setattr(relay, "MOVE_SECONDS", 0.5)
    with Server({}, 0) as server:
        tally, _, _ = asyncio.run(relay.play(server.address.replace("http", "ws"), 3, 1, psutil.Process()))
    assert (tally.sent, tally.heard, len(tally.moves)) == (30, 30, 6) and min(tally.moves) > 0
