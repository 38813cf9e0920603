"""Two simulated handhelds with a cable between them, in one process and in virtual time."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from .player import Player

# isort: split
from gin.link.standing import linked_game
from sim.circuit import Circuit
from sim.models import Model
from sim.nvm import Nvm


class Plug:
    """One end of the cable. What is written passes through `line`, which may spoil it."""

    def __init__(self) -> None:
        self.other = self
        self.line: Callable[[bytes], bytes] = bytes
        self.waiting = b""

    @property
    def in_waiting(self) -> int:
        return len(self.waiting)

    def read(self, count: int) -> bytes:
        data, self.waiting = self.waiting[:count], self.waiting[count:]
        return data

    def write(self, data: bytes) -> None:
        self.other.waiting += self.line(data)

    def deinit(self) -> None:
        self.waiting = b""


class LinkedPlayer(Player):
    """It needs no `with`. The stand-in modules serve one board at a time, so it takes them for each step."""

    def __init__(self, plug: Plug, board: str | Model, after: Callable[[], None], **options: Any) -> None:
        """`after` is called after each press or touch, for the other side to answer."""
        super().__init__(board, link=plug, **options)
        self.plug, self._after, plug.waiting = plug, after, b""
        with self.device:
            self._switch_on()
            self.app.handheld.host_port = self.app.handheld.host_port  # The class has it only while it is on.
        self.settle()

    def step(self) -> None:
        with self._live():
            super().step()

    def tap(self, key: str) -> None:
        with self._live():
            super().tap(key)

    def settle(self) -> None:
        with self._live():
            super().settle()

    def press(self, keys: str) -> None:
        for key in keys.split():
            super().press(key)
            self._after()

    def swipe(self, *path: tuple[int, int]) -> None:
        with self._live():
            super().swipe(*path)
        self._after()

    @property
    def to_move(self) -> bool:
        return self.screen == "play" and not self.loop.awaits_friend

    def _live(self) -> AbstractContextManager[None]:
        return nullcontext() if Circuit.live is self.device.circuit else self.device.running()


class Friends:
    """`players` are the two people. `options` are a `Player`'s, and `nvms` their flash memories."""

    def __init__(
        self,
        boards: tuple[str | Model, ...] = ("pybadge", "pico-lcd"),
        nvms: tuple[Nvm | None, ...] = (None, None),
        **options: Any,
    ) -> None:
        self._boards, self.options = boards, options
        self.plugs = Plug(), Plug()
        self.plugs[0].other, self.plugs[1].other = self.plugs[1], self.plugs[0]
        self.players = [self._switched_on(side, nvm) for side, nvm in enumerate(nvms)]

    def restart(self, side: int, nvm: Nvm | None = None) -> None:
        """As after a flat battery, or with another flash memory."""
        self.players[side] = self._switched_on(side, self.players[side].device.nvm if nvm is None else nvm)
        self.carry()

    def carry(self) -> None:
        """Lets each side answer what it has been sent, until nothing more is under way."""
        while busy := [player for player in self.players if player.app.wire and player.plug.waiting]:
            for player in busy:
                player.step()
                player.settle()

    def wait(self, seconds: int = 1) -> None:
        for _ in range(seconds):
            for player in self.players:
                player.device.advance(1000)
                player.plug.waiting += b"\n"  # It then takes its step without a nap.
                player.step()
                player.settle()
            self.carry()

    def meet(self) -> None:
        """From the first screens. The first side is there first, and so invites."""
        for player in self.players:
            player.choose("More", "Play a friend")
            self.wait()

    def deal(self) -> None:
        for player in self.players:
            player.choose("Deal")

    def act(self, side: int, level: int = 0) -> None:
        """Does the next thing on the way to the winner's page, if there is anything to do."""
        player = self.players[side]
        if player.to_move:
            player.move(level)
        elif player.screen in ("result", "sheet", "won", "crowded"):
            player.press("a")

    def finish(self, level: int = 0) -> None:
        for _ in range(5000):
            if all(player.screen == "finale" for player in self.players):
                return
            for side in (0, 1):
                self.act(side, level)
        raise AssertionError("the game never ends:\n" + "\n\n".join(player.text() for player in self.players))

    def mover(self) -> int:
        """The side whose turn it is."""
        game = linked_game(self.players[0].profile)
        assert game
        return int(game.match.seats[game.match.hand.view.turn] not in game.setup.people())

    def _switched_on(self, side: int, nvm: Nvm | None) -> LinkedPlayer:
        return LinkedPlayer(self.plugs[side], self._boards[side], self.carry, nvm=nvm, **self.options)
