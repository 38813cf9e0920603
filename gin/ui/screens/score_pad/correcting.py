"""Putting right any hand of the evening."""

from __future__ import annotations

from micropython import const

from gin.score_pad.evening import evening_of
from gin.score_pad.writing import begin_hand, hands_past_the_end, rewrite, with_hand
from gin.ui.shell.input import way_of
from gin.ui.shell.router import Cursor
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask
from gin.ui.widgets.words import hand_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.score_pad.evening import Evening
    from gin.ui.app import App, Screen
    from gin.ui.shell.input import Task

_LISTED = const(24)  # Hands at a time.


def pad_hands(app: App, stretch: int = -1) -> Screen:
    """Each `stretch` is a game, or a part of a long one."""
    stage, router, profile = app.stage, app.router, app.director.profile
    evening = evening_of(profile)
    stretches = [
        (game, start)
        for game, lines in enumerate(evening.games)
        for start in range(0, len(lines) // 2, _LISTED)
    ]
    game, start = stretches[stretch]
    sheet, names = evening.sheet(game), evening.setup.side_names()
    rows = [hand_row(sheet, hand, names) for hand in range(start, min(start + _LISTED, len(sheet)))]
    title = f"Game {game + 1}"
    begin_page(stage, f"◀ {title} ▶" if stretches[1:] else title, "Ⓐ Correct\tⒷ Back")
    menu, key = Menu(stage, router.here, rows), ""
    while key != "a":
        key = yield from menu.choose()
        if key == "b":
            return None
        if key != "a" and stretches[1:]:
            return router.replace(app.routes.PAD_HANDS, (stretch + way_of(key)) % len(stretches))
    hand = start + router.here.spot
    begin_page(stage, f"{title}, hand {hand + 1}", CHOOSE)
    row = yield from Menu(stage, Cursor(), ["Enter it again", "Rub it out"]).pick()
    if row == 0:
        begin_hand(profile, evening, False, game, hand)
        return router.replace(app.routes.PAD_HAND, b"\0")
    if row > 0 and (yield from write_lines(app, evening, game, with_hand(evening.games[game], hand, b""))):
        return None
    return router.stay()


def write_lines(app: App, evening: Evening, game: int, lines: bytes) -> Task[bool]:
    """Asks first if that would cost later hands. Returns whether they are written."""
    late = hands_past_the_end(evening.setup, lines)
    if late:
        lines = lines[: -2 * late]
        question = f"The game would then end at hand {len(lines) // 2}, and lose the {late} after it."
        if not (yield from ask(app.stage, "Correct a hand", question, "Leave it as it was", "Rub them out")):
            return False
    rewrite(app.director.profile, evening, game, lines)
    return True
