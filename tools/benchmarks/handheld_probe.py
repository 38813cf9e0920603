"""Linked in place of gin.main: the same game, reporting on the console after it draws.

A line is "@ EVENT ROUTE MS FREE ;". `page` ends a step that painted the whole screen, and `step` any other
first step after a press. When the game waits for a key, `card` and `frame` give each frame with a flying
card and with anything else, and `wait` its free heap.
"""

import gc

from gin.loader import load
from handheld.clock import since
from handheld.setup.assemble import open_handheld


def main() -> None:
    handheld = load(open_handheld)()
    from gin.ui.app import App
    from gin.ui.shell.loop import Loop

    loop = Loop(App(handheld))
    stage, show = loop.app.stage, loop.app.stage.show
    shown = [0, 0, 0]  # Whether all was painted, whether anything was, and the time since the step began.
    frames: list[int] = []  # Their times, less than 0 without a flying card.

    def timed_show() -> None:
        shown[0], shown[1] = stage._whole, bool(stage._changed)
        show()
        shown[2] = since(loop.app.input.now(), loop._resumed)

    stage.show = timed_show  # type: ignore[method-assign]
    while True:
        waited, resumed = loop.waiting, loop._resumed
        loop.step()
        if waited and resumed == loop._resumed:
            continue
        if shown[0] or waited:
            print("@", "page" if shown[0] else "step", loop.route, shown[2], 0, ";")
        elif shown[1]:
            frames.append(shown[2] if hasattr(stage.items[-1], "turning") else -shown[2])
        if loop.waiting:
            for ms in frames:
                print("@", "card" if ms > 0 else "frame", loop.route, abs(ms), 0, ";")
            frames = []
            print("@ wait", loop.route, 0, gc.mem_free(), ";")  # type: ignore[attr-defined]
