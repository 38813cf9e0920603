"""Choosing a set of duplicate gin."""

from __future__ import annotations

from gin.duplicate.codes import ALPHABET, SETS, code_of, set_number
from gin.duplicate.scoring import best_result, finished_sets
from gin.play.game import SET
from gin.play.shelf import unfinished_event
from gin.save.bookmark import TABLE
from gin.ui.draw.colours import PALE
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.entry import enter
from gin.ui.widgets.menu import CHOOSE, Menu
from gin.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

# In place of a set's number.
_NEW = -1
_BY_CODE = -2


def sets(app: App) -> Screen:
    stage, profile = app.stage, app.director.profile
    profile.mark(TABLE)
    begin_page(stage, "Duplicate gin", CHOOSE)
    words = "Six deals. Beat par: what Onyx makes of the very same cards."
    y = paragraph(stage, words, stage.top + stage.px(3), PALE).bottom + stage.px(3)
    items, unfinished = [("New set", _NEW), ("Enter a code", _BY_CODE)], unfinished_event(profile, SET)
    if unfinished:
        number, done = unfinished.set_number, len(unfinished.scored)
        items.insert(0, (f"Go on with {code_of(number)}\tdeal {done + 1}", number))
    for number in finished_sets(profile):
        best = best_result(profile, number)
        items.append(
            (code_of(number) + ("\twith help" if best is None else "\tbest " + signed(best)), number)
        )
    row = yield from Menu(stage, app.router.here, [words for words, _ in items], y).pick()
    if row < 0:
        return None
    _, number = items[row]
    if number == _BY_CODE:
        return app.router.open(app.routes.SET_CODE)
    return app.router.open(
        app.routes.SET_CARD, app.director.deal_number() % SETS if number == _NEW else number
    )


def code(app: App, typed: str = "") -> Screen:
    """Asks for a code, unless one is `typed`."""
    advice = "A code always gives the same six deals."
    typed = typed or (yield from enter(app.stage, "Code of the set", advice, ALPHABET[0] * 4, ALPHABET)) or ""
    try:
        return bool(typed) and app.router.replace(app.routes.SET_CARD, set_number(typed))
    except ValueError as error:
        return app.router.replace(app.routes.NOTICE, "Setting ignored", f"GIN_SET is wrong. {error}")
