"""Holds many rooms of the relay at once on loopback, and times their moves: docs/performance.md."""

import argparse
import asyncio
import json
import multiprocessing
import random
import secrets
import struct
import time
from contextlib import AsyncExitStack, suppress
from multiprocessing.connection import Connection
from statistics import median

import psutil
from websockets.asyncio.client import ClientConnection, connect

from sim.web.relay import Limits
from sim.web.server import Server, allow_open_files

LINE_BYTES = 200  # The most that the game writes at once.
REPEAT_SECONDS = 1  # Each seat says how it stands this often,
MOVE_SECONDS = 2  # and in each room one of them moves this often, as brisk players do.
_LATE_SECONDS = 5
_STAMP = struct.Struct("d")  # When a move was sent. A line that tells of none has 0.


class Tally:
    def __init__(self) -> None:
        self.sent = self.heard = 0
        self.moves: list[float] = []

    async def speak(self, seats: list[ClientConnection], every: float, seconds: int, timed: bool) -> None:
        """The seats take turns. They keep to the clock, so a slow relay gets no less to do."""
        start = time.perf_counter() + random.uniform(0, every)
        for turn in range(int(seconds / every)):
            await asyncio.sleep(start + turn * every - time.perf_counter())
            self.sent += 1
            await seats[turn % len(seats)].send(_STAMP.pack(time.perf_counter() * timed).ljust(LINE_BYTES))

    async def listen(self, seat: ClientConnection) -> None:
        async for line in seat:
            if isinstance(line, bytes):
                self.heard += 1
                if sent := _STAMP.unpack_from(line)[0]:
                    self.moves.append(time.perf_counter() - sent)


async def play(address: str, rooms: int, seconds: int, relay: psutil.Process) -> tuple[Tally, float, int]:
    """Also gives the relay's share of a core, and its bytes of memory."""
    tally = Tally()
    async with asyncio.TaskGroup() as listening, AsyncExitStack() as seated:
        pairs = []
        for _ in range(rooms):
            code = secrets.token_urlsafe(16)
            pairs.append([await seated.enter_async_context(connect(address, proxy=None)) for _ in range(2)])
            for seat in pairs[-1]:
                await seat.send(json.dumps({"room": code, "seat": secrets.token_urlsafe(16)}))
                await seat.recv()
                listening.create_task(tally.listen(seat))
        relay.cpu_percent()
        async with asyncio.TaskGroup() as speaking:
            for pair in pairs:
                speaking.create_task(tally.speak(pair, MOVE_SECONDS, seconds, timed=True))
                for seat in pair:
                    speaking.create_task(tally.speak([seat], REPEAT_SECONDS, seconds, timed=False))
        busy, memory = relay.cpu_percent(), relay.memory_info().rss
        with suppress(TimeoutError):
            async with asyncio.timeout(_LATE_SECONDS):
                while tally.heard < tally.sent:
                    await asyncio.sleep(0.01)
    return tally, busy, memory


def serve(pipe: Connection) -> None:
    with Server({}, 0) as server:
        pipe.send(server.address.replace("http", "ws"))
        pipe.recv()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=500, help="default: 500")
    parser.add_argument("--seconds", type=int, default=60, help="default: 60")
    options = parser.parse_args()
    if not 1 <= options.rooms <= Limits.rooms or options.seconds < MOVE_SECONDS:
        parser.error(f"give 1 to {Limits.rooms} rooms, and at least {MOVE_SECONDS} seconds")
    allow_open_files(2 * options.rooms)
    ours, theirs = multiprocessing.Pipe()
    relay = multiprocessing.get_context("spawn").Process(target=serve, args=[theirs], daemon=True)
    relay.start()
    theirs.close()
    playing = play(ours.recv(), options.rooms, options.seconds, psutil.Process(relay.pid))
    tally, busy, memory = asyncio.run(playing)
    ours.send("stop")
    relay.join()
    times = sorted(1000 * seconds for seconds in tally.moves)
    print(f"{options.rooms} rooms: {tally.sent:,} lines sent, {tally.sent - tally.heard} lost")
    print(
        f"A move, of {len(times):,}: median {median(times):.2f} ms,"
        f" nine in ten {times[len(times) * 9 // 10]:.2f} ms, worst {times[-1]:.1f} ms"
    )
    print(f"The relay: {busy:.0f}% of a core, {memory / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
