"""The one owner of the heap. A board's code lives there, so it is loaded in layers and dropped again.

At the bottom are the groups that screens stand on, of which only play needs another. Then comes the screen,
and then what it brings in through a door, which may need the screen's modules and so goes with it.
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
_ROOM_FOR_ROBOT = const(74_000)  # The robot at the table, and the table under the screens near it.
_ROOM_FOR_COACH = const(88_000)  # The coach beside the robot, and both beside a review.
_ROOM_FOR_ALL = const(108_000)  # Every group at once.
_TO_COMPILE = const(50_000)  # What a board needs besides, for a moment, if the game is installed as source.
_LARGE_FUNCTION = const(880)  # Bytes.
# The groups that a screen stands on, if that is not the menus.
_STANDS_ON = {"play": "table play", "arrange": "table play", "lesson": "table", "puzzle": "table"}
_WITHOUT_MENUS = "pile memory result cover deal finale review luck onward settling seating duplicate tour"
_NEAR_TABLE = "pause pile memory result score cover home settings house rules glossary"
_LARGE = "review puzzle"  # Beside the robot and the coach, these leave room for nothing else.
_AHEAD = {"play": "network robot", "puzzle": "network robot", "pause": "table play", "home": "table play"}
_MET_FIRST = """table menus robot coach gin.ui.screens.result gin.ui.screens.review gin.ui.screens.play
    gin.ui.table.coaching gin.ui.screens.puzzle gin.ui.screens.lesson"""  # In a small heap.
# Short of room for both, the code that chooses moves and the code that explains them take turns.
_MAKE_WAY = {"robot": "coach", "coach": "grade robot", "gin.coach.grade": "grade robot"}


def _load(group: str) -> None:
    if "." in group:
        __import__(group)
    elif group == "cards":
        import gin.ui.draw.cards
        import gin.ui.draw.portrait
        import gin.ui.table.sorting
    elif group == "home":
        import gin.ui.screens.home
    elif group == "table":
        import gin.ui.table.table
        import gin.ui.table.turn
    elif group == "play":
        import gin.ui.screens.play
    elif group == "menus":
        # First, since one of its functions needs 1.3 KB in one piece.
        import adafruit_displayio_layout.layouts.grid_layout  # noqa: F401

        import gin.ui.widgets.menu
    elif group == "network":
        import gin.robot.deduce
        import gin.robot.network
    elif group == "robot":
        import gin.robot.choose
    elif group == "grade":
        import gin.coach.grading
    else:
        import gin.coach.hint  # noqa: F401


def _unload(name: str) -> None:
    """Nothing of the module works afterwards, so none of it may be in use."""
    # Empty packages stay: other modules hang on them, and each would cost a collection to load again.
    empty = hasattr(sys.modules[name], "__path__") and name != "adafruit_display_text"
    if not empty and (name.startswith("gin.") or name.startswith("adafruit_display")):
        # A board takes any stale word for a pointer. Emptied, a module or class kept by mistake is small.
        contents = sys.modules.pop(name).__dict__
        for value in contents.values():
            if type(value) is type and getattr(value, "__module__", "") == name:
                for member in list(value.__dict__):
                    if member == "__init__" or not member.startswith("__"):
                        delattr(value, member)
        contents.clear()
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)


def _drop_failed_imports() -> None:
    """A board frees the slot of a module that failed to load, but the slot still holds on to its code."""
    modules = list(sys.modules.items())
    sys.modules.clear()
    gc.collect()
    sys.modules.update(modules)


class Memory:
    def __init__(self) -> None:
        gc.collect()
        free = gc.mem_free() - _TO_COMPILE * __file__.endswith(".py")  # type: ignore[attr-defined]
        self._room_for_robot = free >= _ROOM_FOR_ROBOT
        self._room_for_coach = free >= _ROOM_FOR_COACH
        self._room_for_all = free >= _ROOM_FOR_ALL
        self.room_to_think = False  # Beside the screen that is showing.
        self.loading = False  # A screen's code, before any of it has run.
        self._layers: dict[str, list[str]] = {}  # The modules that each brought.
        self._groups: list[str] = []  # The layers under the screen.
        self._ahead: list[str] = []
        self._screen = ""  # The module of the one that is loaded.
        self._core = list(sys.modules)
        self._littered = True
        # A board keeps every name that it has met, in a table that doubles when it is full. The last doubling
        # takes 8 KB in one piece, so it has to come before play cuts the heap up. A small heap meets the
        # game's own names now, which takes time but wastes no room.
        self._names_grown = not self._room_for_robot
        for group in _MET_FIRST.split() if self._names_grown else ():
            self.bring(group)
            self.clear()

    def screen(self, route: str) -> Callable[..., Screen]:
        """Drops the code of the screen before, and loads this one's."""
        if self._screen and not self._names_grown:
            self._grow_names()
        module, function = route.split(".")
        groups = _STANDS_ON.get(module, "" if module in _WITHOUT_MENUS.split() else "menus").split()
        self.room_to_think = self._room_for_coach if module in ("review", "luck") else self._room_for_robot
        if self._room_for_all and module not in _LARGE.split():
            groups = self._groups + groups + ["network", "robot"] * (module == "play")
        elif self.room_to_think and "home" in self._groups and "menus" in groups:
            groups.append("home")
        elif self.room_to_think and "play" in self._groups and module in _NEAR_TABLE.split():
            groups += ["table", "play"]
        if self._room_for_robot:
            groups = ["cards"] + groups + ["home"] * (module == "home")
        name = "gin.ui.screens." + module
        if not (self._room_for_robot and name == self._screen):
            self.loading = True
            self._keep(groups)
            self._littered = not self.room_to_think
            for group in groups:
                self.bring(group)
                self._groups = list(self._layers)
            self.bring(name)
            self._screen, self.loading = name, False
        self._ahead = _AHEAD.get(module, "").split() if self.room_to_think else []
        if self._room_for_coach and "robot" in self._ahead:
            self._ahead.append("coach")
        return getattr(sys.modules[name], function)

    def clear(self) -> None:
        """Drops all but the core."""
        self._keep([])

    def bring(self, layer: str) -> None:
        """Loads a group or a screen's module, unless it is there."""
        if layer in self._layers or layer in sys.modules:
            return
        for other in _MAKE_WAY.get("" if self._room_for_coach else layer, "").split():
            for name in self._layers.pop(other, ()):
                _unload(name)
                self._littered = True
        if self._littered:
            self.rest()  # Or the code is strewn among the garbage, and leaves no large piece free.
        before = set(sys.modules)
        for last_try in (False, True):
            try:
                _load(layer)
                break
            except MemoryError:
                _drop_failed_imports()
                if last_try:
                    # No layer would own the part that did load, so it would go while the rest needed it.
                    for name in set(sys.modules) - before:
                        _unload(name)
                    raise
            # Small functions eat into the large gaps, which a large one then lacks. Garbage keeps them out,
            # as a board collects it only when something finds no other room.
            for _ in range(3):
                bytearray(_LARGE_FUNCTION)
        self._layers[layer] = [name for name in sys.modules if name not in before]

    def load_ahead(self) -> bool:
        """Loads a group that this screen will want, if it has room to stay. False if there is none."""
        if not self._names_grown:
            self._grow_names()
        if not self._ahead:
            return False
        group = self._ahead.pop(0)
        try:
            self.bring(group)
        except MemoryError:  # Nothing waits for it, and whoever needs it later will make room.
            self._ahead = []
            return False
        if group in ("table", "play"):  # The pause menu shares no module with these, so they can outlast it.
            self._groups.append(group)
        return True

    def rest(self) -> None:
        """Collects the garbage while the player looks, rather than in the middle of the next answer."""
        gc.collect()
        self._littered = False

    def _grow_names(self) -> None:
        """Makes up names until the table has doubled."""
        self._names_grown = True
        for batch in range(0, 600, 50):
            before = gc.mem_free()  # type: ignore[attr-defined]
            for number in range(batch, batch + 50):
                hasattr(self, str(number))
            if before - gc.mem_free() > 5000:  # type: ignore[attr-defined]
                return

    def _keep(self, groups: list[str]) -> None:
        self._layers = {group: self._layers[group] for group in groups if group in self._groups}
        self._groups, self._screen, self._littered = list(self._layers), "", True
        for name in set(sys.modules).difference(self._core, *self._layers.values()):
            _unload(name)
