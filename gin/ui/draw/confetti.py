"""The celebration of a gin or a won game."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.art import MINIS
from gin.ui.draw.colours import GOLD, WHITE
from gin.ui.draw.items import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Input, Task

_COUNT = const(8)


def fountain(stage: Stage, keys: Input) -> Task[None]:
    """Pips that rise from the foot of the screen, over whatever is showing, and fall again."""
    if not keys.animating:
        return
    colours = (GOLD, 0x58E0F0, 0xFF6070, WHITE)
    pips = [Picture(stage, MINIS + 13 + index % 4, -99, 0, colours[index % 4]) for index in range(_COUNT)]
    height, began, done = stage.bottom - stage.top, keys.now(), 0
    while done < 256:
        done = keys.progress(began, 750)
        for index, pip in enumerate(pips):
            age = done - 8 * index  # Each is up for 200 of the 256 parts.
            pip.move_to(
                stage.width // 2 + (index * 5 % _COUNT * 2 - 7) * age * stage.width // 3400,
                stage.bottom - stage.px(10) - age * (200 - age) * height * (6 + index * 3 % 4) // 100_000,
            )
            pip.hide(not 0 < age < 200)
        yield from keys.frame()
    for pip in pips:
        pip.remove()
