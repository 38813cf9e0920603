"""The way from screen to screen.

A screen is a `Task` that takes the app and any arguments of its own, and gin.ui.routes lists them all. It
ends by returning one of the router's moves, or else goes back one screen. Under another screen it keeps
nothing but its `Visit`, and is run from its start when it is back on top.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec

    from gin.ui.app import App, Screen

    Given = ParamSpec("Given")
    Route = Callable[Concatenate[App, Given], Screen]
    PlainRoute = Callable[[App], Screen]  # To a screen that needs no arguments.


class Cursor:
    def __init__(self) -> None:
        self.spot = -1  # Until the screen has put it somewhere.


class Visit(Cursor):
    def __init__(self, route: Route[...], given: tuple[Any, ...], named: dict[str, Any]) -> None:
        super().__init__()
        self.route, self.given, self.named = route, given, named


class Router:
    def __init__(self) -> None:
        self.stack: list[Visit] = []
        self._forks: list[int] = []  # How many screens lie under each detour.

    @property
    def here(self) -> Visit:
        return self.stack[-1]

    def open(self, route: Route[Given], *given: Given.args, **named: Given.kwargs) -> bool:
        self.stack.append(Visit(route, given, named))
        return True

    def replace(self, route: Route[Given], *given: Given.args, **named: Given.kwargs) -> bool:
        self.stack[-1] = Visit(route, given, named)
        return True

    def stay(self) -> bool:
        """Shows this screen again, with the cursor where it is."""
        return True

    def stay_with(self, route: Route[Given], *given: Given.args, **named: Given.kwargs) -> bool:
        """The same with other arguments, which it also gets on coming back. `route` is its own."""
        here = self.here
        here.route, here.given, here.named = route, given, named
        return True

    def back(self) -> bool:
        self.stack.pop()
        return True

    def home(self, route: Route[Given], *given: Given.args, **named: Given.kwargs) -> bool:
        """Forgets the way back."""
        self.stack, self._forks = [Visit(route, given, named)], []
        return True

    def detour(self, route: Route[Given], *given: Given.args, **named: Given.kwargs) -> bool:
        """Opens a screen from which `rejoin` leads back here, however far one goes."""
        self._forks.append(len(self.stack))
        return self.open(route, *given, **named)

    def rejoin(self) -> bool:
        if self._forks:
            self.stack = self.stack[: self._forks.pop()]
        return True
