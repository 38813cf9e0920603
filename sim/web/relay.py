"""The relay: rooms of two seats, each of which hears what the other says. It knows nothing of the game.

It prints and logs nothing, since a room's code is all that it takes to sit down there.
"""

import asyncio
import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

CODE = re.compile(r"[A-Za-z0-9_-]{22}")  # Of a room, and the key of a seat: 128 bits in base64url.


@dataclass(frozen=True)
class Limits:
    """docs/relay.md states these."""

    message_bytes: int = 512
    messages_a_second: float = 50
    burst: int = 100
    unread_bytes: int = 16_384  # For one connection, beyond what the system holds.
    rooms: int = 1000
    empty_seconds: float = 600
    unseated: int = 500  # Connections, those that fetch a file among them.
    greeting_seconds: float = 10


class Refusal(IntEnum):
    """The codes with which the relay closes a connection."""

    ROOM_FULL = 4001
    TAKEN_OVER = 4002
    RELAY_FULL = 4003
    BAD_GREETING = 4004
    TOO_FAST = 4005


class _Refused(Exception):
    """Its argument is a Refusal."""


Room = dict[str, ServerConnection | None]  # By each seat's key, whoever is in it now.


class Relay:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._rooms: dict[str, Room] = {}
        # Both have their oldest first, which gives way to a newcomer when they are at their limit.
        self._empty: dict[str, asyncio.TimerHandle] = {}
        self._unseated: dict[ServerConnection, None] = {}
        self._closing: set[asyncio.Task[None]] = set()

    def connection(self, *parts: Any, **options: Any) -> ServerConnection:
        """For `create_connection` of `websockets`, so that each counts from its first moment."""
        return _Visitor(self, *parts, **options)

    async def attend(self, visitor: ServerConnection) -> None:
        try:
            code, key = _room_and_seat(await asyncio.wait_for(visitor.recv(), self.limits.greeting_seconds))
            room = self._room(code, key)
            self._seat(visitor, room, key)
            try:
                await self._pass_on(visitor, room, key)
            finally:
                self._leave(visitor, code, room, key)
        except _Refused as refused:
            await _send_away(visitor, *refused.args)
        except (ConnectionClosed, TimeoutError):
            return  # A late greeting is no bad one, after which a phone that had dozed off would stop trying.

    def count_unseated(self, visitor: ServerConnection) -> None:
        self._unseated[visitor] = None
        if len(self._unseated) > self.limits.unseated:
            oldest = next(iter(self._unseated))
            self.discount(oldest)
            oldest.transport.abort()

    def discount(self, visitor: ServerConnection) -> None:
        self._unseated.pop(visitor, None)

    def drop_unseated(self) -> None:
        """A browser opens spare connections, and a server that stops would wait for them."""
        for visitor in self._unseated:
            visitor.transport.abort()

    def _room(self, code: str, key: str) -> Room:
        if code not in self._rooms and len(self._rooms) >= self.limits.rooms:
            if not self._empty:
                raise _Refused(Refusal.RELAY_FULL)
            self._forget(next(iter(self._empty)))
        room = self._rooms.setdefault(code, {})
        if key not in room and len(room) == 2:
            raise _Refused(Refusal.ROOM_FULL)
        if code in self._empty:
            self._empty.pop(code).cancel()
        return room

    def _seat(self, visitor: ServerConnection, room: Room, key: str) -> None:
        earlier, room[key] = room.get(key), visitor
        self.discount(visitor)
        friends = _others(room, key)
        broadcast([visitor], json.dumps({"friend": bool(friends)}))
        if earlier:
            self._unseat(earlier)
            # It may well be dead, and then its closing takes a while.
            closing = asyncio.create_task(_send_away(earlier, Refusal.TAKEN_OVER))
            self._closing.add(closing)
            closing.add_done_callback(self._closing.discard)
        else:
            broadcast(friends, json.dumps({"friend": True}))

    async def _pass_on(self, visitor: ServerConnection, room: Room, key: str) -> None:
        limits = self.limits
        allowance, then = float(limits.burst), time.monotonic()
        async for message in visitor:
            now = time.monotonic()
            allowance, then = min(allowance + (now - then) * limits.messages_a_second, limits.burst) - 1, now
            if allowance < 0:
                raise _Refused(Refusal.TOO_FAST)
            if isinstance(message, bytes) and room[key] is visitor:
                broadcast(_others(room, key), message)  # Unlike `send`, it never waits for the reader.

    def _leave(self, visitor: ServerConnection, code: str, room: Room, key: str) -> None:
        if room[key] is not visitor:
            return
        room[key] = None
        self._unseat(visitor)
        if friends := _others(room, key):
            broadcast(friends, json.dumps({"friend": False}))
        else:
            self._empty[code] = visitor.loop.call_later(self.limits.empty_seconds, self._forget, code)

    def _unseat(self, visitor: ServerConnection) -> None:
        if visitor.state is not State.CLOSED:
            self.count_unseated(visitor)

    def _forget(self, code: str) -> None:
        self._empty.pop(code).cancel()
        del self._rooms[code]


class _Visitor(ServerConnection):
    def __init__(self, relay: Relay, *parts: Any, **options: Any) -> None:
        super().__init__(*parts, **options)
        self._relay = relay

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._relay.count_unseated(self)

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self._relay.discount(self)

    def pause_writing(self) -> None:
        """It has left too much unread. A file may take its time; a player comes back and misses nothing."""
        super().pause_writing()
        if self.state is not State.CONNECTING:
            self.transport.abort()


def _room_and_seat(greeting: str | bytes) -> tuple[str, str]:
    with suppress(ValueError):
        match json.loads(greeting) if isinstance(greeting, str) else None:
            case {"room": str(code), "seat": str(key)} if CODE.fullmatch(code) and CODE.fullmatch(key):
                return code, key
    raise _Refused(Refusal.BAD_GREETING)


def _others(room: Room, key: str) -> list[ServerConnection]:
    return [visitor for seat, visitor in room.items() if visitor and seat != key]


async def _send_away(visitor: ServerConnection, why: Refusal) -> None:
    await visitor.close(why, why.name.lower().replace("_", " "))
