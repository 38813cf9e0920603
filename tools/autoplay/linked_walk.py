"""A way through every screen of a linked game, as one side lives it."""

import os
from unittest import mock

from .friends import Friends

# isort: split
from gin.play.setup import LETTERS
from sim.circuit import Circuit
from sim.nvm import Nvm


def with_a_friend(friends: Friends) -> None:
    """A game of one hand with a hint, remarks and a review, and a rematch that meets a stranger."""
    own, other = friends.players
    other.choose("Set up", "House rules", "Target")
    other.dial("0000")
    other.back_to("title")
    for player in (other, own):
        player.choose("More", "Play a friend")
        player.go_to("Hints")
        player.press("right")
        friends.wait()
    own.choose("Your initials")
    own.dial("AB ", LETTERS)
    own.choose("Rules")
    own.press("b")
    friends.wait()
    friends.deal()
    for player in friends.players:
        player.press("b")
        player.choose("Say something", "Nice")
    while own.screen == "play":
        if own.to_move and own.view.turns < 2:
            own.press("hint b")
        friends.act(friends.mover())
    own.press("up a b")
    friends.finish()
    for player in friends.players:
        player.press("a")
        friends.wait()
    friends.deal()
    friends.act(friends.mover())
    friends.restart(1, Nvm(other.device.model.chip))
    friends.players[1].choose("More", "Play a friend")
    own.choose("Call it off", "Keep it")
    friends.restart(1, other.device.nvm)
    own.press("b")
    own.choose("Resign", "Resign")
    own.press("b")


def recorded_with_a_friend(board: str) -> list[str]:
    """The first side's presses, and after a "<" each new line that it is sent. Its shares are all ones."""
    friends, heard, lived = Friends((board, "pico-lcd")), [b""], []
    own = friends.players[0]
    press = own.device.press

    def pressing(key: str) -> None:
        lived.append(key)
        press(key)

    def line(data: bytes) -> bytes:
        if data != heard[-1]:
            heard.append(data)
            lived.append("<" + data.decode().strip())
        return data

    def urandom(size: int) -> bytes:
        return bytes([1 if Circuit.live is own.device.circuit else 2]) * size

    friends.plugs[1].line = line
    with mock.patch.object(own.device, "press", pressing), mock.patch.object(os, "urandom", urandom):
        with_a_friend(friends)
    return lived
