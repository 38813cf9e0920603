"""Reads what is given to --keys: presses, taps and drags."""

from __future__ import annotations

import re
from argparse import ArgumentTypeError
from typing import TYPE_CHECKING

from handheld import KEYS

if TYPE_CHECKING:
    from sim.run import Touch

_TOUCHES = {"tap": "tap:X,Y", "drag": "drag:X,Y:X,Y"}
CHOICES = (*KEYS, *_TOUCHES.values())
_POINT = "(-?[0-9]{1,9}),(-?[0-9]{1,9})"
# Spaces and commas come between keys, but a comma before a number lies within a touch.
_WORD = r"[^\s,](?:[^\s,]|,(?=[-+.\d]))*"


def parse_keys(text: str) -> list[str | Touch]:
    words = re.findall(_WORD, re.sub(r" ?([:,]) ?", r"\1", " ".join(text.lower().split())))
    return [] if words == ["none"] else [word if word in KEYS else _touch(word) for word in words]


def _touch(word: str) -> Touch:
    for name, form in _TOUCHES.items():
        if re.fullmatch(form.replace("X,Y", _POINT), word):
            return tuple((int(x), int(y)) for x, y in re.findall(_POINT, word))
        if word.startswith(name):
            raise ArgumentTypeError(f"a {name} is {form}, in whole pixels of the screen, not {word!r}")
    raise ArgumentTypeError(f"unknown key {word!r}; choose from {', '.join(CHOICES)}")
