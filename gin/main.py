"""Switches the game on."""

from __future__ import annotations

import time

from gin.loader import load
from gin.ui.draw.splash import show_logo
from handheld import SetupError
from handheld.setup.assemble import open_handheld
from handheld.setup.complain import give_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Handheld


def main(checking: bool = False) -> None:
    """`pocket-gin check` runs it with `checking`."""
    handheld: Handheld | None = None
    try:
        handheld = load(open_handheld)()
        handheld.checking |= checking
        load(show_logo)(handheld.canvas)
        from gin.ui.shell.loop import run  # Most of the start goes on this, so the logo comes first.

        run(handheld)
    except SetupError:
        pass  # It has told the player what to set.
    except Exception as error:
        message = "Pocket Gin could not start. Install it again; your saved game is safe."
        load(give_up)(message, error, handheld)
    while True:
        time.sleep(60)  # Leaving would wipe the message off the screen.
