"""Choosing a set of duplicate gin."""

from __future__ import annotations

from gin.career.lists import rows_of
from gin.duplicate.codes import ALPHABET, SETS, code_of, set_number
from gin.duplicate.scoring import number_of, results
from gin.play.game import SET
from gin.play.shelf import waiting
from gin.save.bookmark import TABLE
from gin.ui.draw.colours import PALE
from gin.ui.draw.text import signed
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.entry import enter
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def sets(app: App) -> Screen:
    stage, profile = app.stage, app.director.profile
    profile.mark(TABLE)
    begin_page(stage, "Duplicate gin", CHOOSE)
    words = "Six deals. Beat par: what Onyx makes of the very same cards."
    y = paragraph(stage, words, stage.top + stage.px(3), PALE).bottom + stage.px(3)
    items, unfinished = [("New set", -1), ("Enter a code", -2)], waiting(profile, SET)
    if unfinished:
        number, done = number_of(unfinished[0]), len(results(unfinished[0]))
        items.insert(0, (f"Go on with {code_of(number)}\tdeal {done + 1}", number))
    for number, best in reversed(rows_of(profile, "sets")):
        items.append((f"{code_of(number)}\tbest {signed(best)}", number))
    row = yield from Menu(stage, app.router.here, [item[0] for item in items], y).pick()
    if row < 0:
        return None
    number = items[row][1]
    if number == -2:
        return app.router.open("sets.code")
    return app.router.open("duplicate.card", app.director.deal_number() % SETS if number < 0 else number)


def code(app: App, typed: str = "") -> Screen:
    """Asks for a code, unless one is `typed`."""
    advice = "A code always gives the same six deals."
    typed = typed or (yield from enter(app.stage, "Code of the set", advice, ALPHABET[0] * 4, ALPHABET)) or ""
    try:
        return bool(typed) and app.router.replace("duplicate.card", set_number(typed))
    except ValueError as error:
        return app.router.replace("trouble.notice", "Setting ignored", f"GIN_SET is wrong. {error}")
