"""Linked in place of gin.main: the same game, reporting on the console after it draws.

A line is "@ EVENT ROUTE MS FIGURE ;". `page` ends a step that painted the whole screen, and `step` any other
first step after a press; their figure is the time of the painting alone. When the game waits for a key,
`card` and `frame` give each frame with a flying card and with anything else, and `wait` its free heap.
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
    stage, show, now = loop.app.stage, loop.app.stage.show, loop.app.input.now
    # Whether all was painted, whether anything was, the time since the step began, and that of the painting.
    shown = [0, 0, 0, 0]
    frames: list[int] = []  # Their times, less than 0 without a flying card.

    def timed_show() -> None:
        shown[0], shown[1] = stage.whole, bool(stage._changed)
        began = now()
        show()
        shown[2], shown[3] = since(now(), loop._resumed), since(now(), began)

    stage.show = timed_show  # type: ignore[method-assign]
    while True:
        waited, resumed = loop.waiting, loop._resumed
        loop.step()
        if waited and resumed == loop._resumed:
            continue
        if shown[0] or waited:
            print("@", "page" if shown[0] else "step", loop.route, shown[2], shown[3], ";")
        elif shown[1]:
            frames.append(shown[2] if hasattr(stage.items[-1], "turning") else -shown[2])
        if loop.waiting:
            for ms in frames:
                print("@", "card" if ms > 0 else "frame", loop.route, abs(ms), 0, ";")
            frames = []
            print("@ wait", loop.route, 0, gc.mem_free(), ";")  # type: ignore[attr-defined]
