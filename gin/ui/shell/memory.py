"""The one owner of the heap. A board's code lives there, so it is loaded in layers and dropped again.

A module can need only what was loaded before it, so layers are always dropped from the top. At the bottom
are the groups that screens stand on, then comes the screen, and then what it brings in through a door.
What a screen does never depends on the size of the heap. With less, less code stays, and loading takes time.
"""

from __future__ import annotations

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gin.ui.app import Screen

# The free bytes, with only the core loaded, from which more stays.
_ROOM_FOR_TABLE = const(68_000)  # The table's code under the menus', and under the robot's.
_ROOM_FOR_ALL = const(88_000)
# Every other screen has a menu or a page, and stands on the menus' code.
_WITHOUT_MENUS = "play arrange lesson puzzle result pile deal cover finale memory review"
_SPARE_NAMES = const(360)


def _load(group: str) -> None:
    if group == "table":
        import gin.ui.screens.play
    elif group == "menus":
        import gin.ui.widgets.menu
    elif group == "robot":
        import gin.robot.choose
    else:
        import gin.coach.hint  # noqa: F401


class Memory:
    def __init__(self) -> None:
        gc.collect()
        free = gc.mem_free()  # type: ignore[attr-defined]
        self.room_to_think = free >= _ROOM_FOR_TABLE  # For the robot beside a screen.
        self._room_for_all = free >= _ROOM_FOR_ALL
        self._layers: list[str] = []
        self._under: list[list[str]] = []  # For each layer, the modules that were there before it.
        self._ahead: list[str] = []
        # A board keeps every name that it has met, in a table that doubles when it is full. The last
        # doubling takes 8 KB in one piece. These few names bring it on now, before play cuts the heap up.
        for number in range(_SPARE_NAMES):
            hasattr(self, str(number))
        self._push("start")

    def screen(self, route: str) -> Callable[..., Screen]:
        """Drops the code of the screen before, and loads this one's."""
        module, function = route.split(".")
        groups, name = [] if module in _WITHOUT_MENUS.split() else ["menus"], "gin.ui.screens." + module
        if self._room_for_all:
            groups = ["table", "menus"] + ["robot"] * ("robot" in self._layers or module == "play")
        elif self.room_to_think:
            groups = ["table"] + groups
        self._stack_up(groups + [name])
        self._ahead = ["robot", "coach"] if self.room_to_think and module in ("play", "puzzle") else []
        return getattr(sys.modules[name], function)

    def clear(self) -> None:
        """Drops all but the core."""
        self._stack_up([])

    def bring(self, group: str) -> None:
        """Loads a group on top of what is there."""
        if group not in self._layers:
            self._stack_up(self._layers + [group])

    def load_ahead(self) -> bool:
        """Loads a group that this screen will want, if it has room to stay. False if there is none."""
        if not self._ahead:
            return False
        self.bring(self._ahead.pop(0))
        return True

    def rest(self) -> None:
        """Collects the garbage while the player looks, rather than in the middle of the next answer."""
        gc.collect()

    def _stack_up(self, layers: list[str]) -> None:
        while self._layers != layers[: len(self._layers)]:
            self._drop()
        gc.collect()  # Or what comes next is strewn among the garbage, and leaves no large piece free.
        for layer in layers[len(self._layers) :]:
            self._push(layer)
            try:
                __import__(layer) if "." in layer else _load(layer)
            except BaseException:
                self._drop()
                raise

    def _push(self, layer: str) -> None:
        self._under.append(list(sys.modules))
        self._layers.append(layer)

    def _drop(self) -> None:
        """Nothing of a dropped module works afterwards, so none may be in use."""
        self._layers.pop()
        for name in set(sys.modules).difference(self._under.pop()):
            if name.startswith("gin.") or name.startswith("adafruit_display"):
                # A board takes any stale word for a pointer. Emptied, a module kept by mistake is small.
                sys.modules.pop(name).__dict__.clear()
                parent, _, child = name.rpartition(".")
                if hasattr(sys.modules.get(parent), child):
                    delattr(sys.modules[parent], child)
