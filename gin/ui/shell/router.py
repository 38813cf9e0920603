"""The way from screen to screen.

A route is "module.function" in gin.ui.screens. The function takes the app and the route's arguments, and is a
`Task`. It ends by returning one of the router's moves, or else goes back one screen. Under another screen it
keeps nothing but its `Visit`, and is run afresh when it is back on top.
"""

from __future__ import annotations


class Visit:
    def __init__(self, route: str, arguments: tuple[object, ...]) -> None:
        self.route = route
        self.arguments = arguments
        self.spot = -1  # Its cursor, or -1 until it has put that somewhere.


class Router:
    def __init__(self) -> None:
        self.stack: list[Visit] = []
        self._fork = 0  # How many screens lie under a detour.

    @property
    def here(self) -> Visit:
        return self.stack[-1]

    def open(self, route: str, *arguments: object) -> bool:
        self.stack.append(Visit(route, arguments))
        return True

    def replace(self, route: str, *arguments: object) -> bool:
        self.stack[-1] = Visit(route, arguments)
        return True

    def stay(self, *arguments: object) -> bool:
        """Shows this screen afresh with the cursor where it is, and with other arguments if any are given."""
        self.here.arguments = arguments or self.here.arguments
        return True

    def back(self) -> bool:
        self.stack.pop()
        return True

    def home(self, route: str, *arguments: object) -> bool:
        """Forgets the way back."""
        self.stack, self._fork = [], 0
        return self.open(route, *arguments)

    def detour(self, route: str, *arguments: object) -> bool:
        """Opens a screen from which `rejoin` leads back here, however far one goes. It replaces any other."""
        self.rejoin()
        self._fork = len(self.stack)
        return self.open(route, *arguments)

    def rejoin(self) -> bool:
        self.stack, self._fork = self.stack[: self._fork or None], 0
        return True
