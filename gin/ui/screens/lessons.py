"""The list of lessons."""

from __future__ import annotations

from gin.coach.progress import LESSONS
from gin.coach.words import say
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def lessons(app: App) -> Screen:
    names, here = say("lessons", "names").split(","), app.router.here
    done = [app.director.profile.coach[LESSONS] >> lesson & 1 for lesson in range(len(names))]
    # The cursor goes on to the next lesson that is still to do.
    for lesson in range(max(here.spot, 0), len(names)):
        if not done[lesson]:
            here.spot = lesson
            break
    begin_page(app.stage, "All lessons done ★" if all(done) else "Learn to play", CHOOSE)
    rows = [f"{lesson + 1}  {name}" + "\t✓" * done[lesson] for lesson, name in enumerate(names)]
    row = yield from Menu(app.stage, here, rows).pick()
    return row >= 0 and app.router.open("lesson.lesson", row)
