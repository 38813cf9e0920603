"""Runs on the emulated board in place of code.py: the same game, reporting on the console after it draws.

A line is "@ EVENT SCREEN MS FREE ;". `page` ends a step that painted the whole screen, and `step` any other
first step after a press. When the game waits for a key, `card` and `hand` give each frame with a
flying card and with anything else, and `wait` its free heap.
"""

import gc

from handheld import open_handheld

handheld = open_handheld()

from gin.ui.app import App  # noqa: E402
from gin.ui.shell.loop import Loop  # noqa: E402
from handheld.clock import since  # noqa: E402

loop = Loop(App(handheld))
stage, show = loop.app.stage, loop.app.stage.show
whole = painted = False
took = 0
frames: dict[str, list[int]] = {"card": [], "hand": []}


def timed_show() -> None:
    global whole, painted, took
    whole, painted = stage._whole, bool(stage._changed)
    show()
    took = since(handheld.ticks(), loop._resumed)


stage.show = timed_show  # type: ignore[method-assign]
while True:
    waited, resumed = loop.waiting, loop._resumed
    loop.step()
    if waited and resumed == loop._resumed:
        continue
    if whole or waited:
        print("@", "page" if whole else "step", loop.route, took, 0, ";")
    else:
        kind = "card" if hasattr(stage.items[-1], "turning") else "hand"
        if painted:
            frames[kind].append(took)
    if loop.waiting:
        for kind in frames:
            for ms in frames[kind]:
                print("@", kind, loop.route, ms, 0, ";")
            frames[kind] = []  # Clearing a long list can crash the firmware: see docs/architecture.md.
        print("@ wait", loop.route, 0, gc.mem_free(), ";")  # type: ignore[attr-defined]
