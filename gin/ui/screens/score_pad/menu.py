"""The score pad's menu."""

from __future__ import annotations

from gin.engine.sheet import NOBODY
from gin.score_pad.evening import evening_of
from gin.score_pad.seating import seats_due, turn_seats
from gin.score_pad.writing import begin_hand, keep_evening, rewrite
from gin.ui.draw.icons import (
    ARRANGE_ICON,
    DEAL_ICON,
    HAND_ICON,
    HOME_ICON,
    PAD_ICON,
    RULES_ICON,
    SHEET_ICON,
    STATISTICS_ICON,
)
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def pad_menu(app: App) -> Screen:
    stage, router, profile = app.stage, app.router, app.director.profile
    evening = evening_of(profile)
    sheet, names, begun = evening.sheet(), evening.setup.side_names(), any(evening.games)
    going_on, (first, dealer) = sheet.winner == NOBODY and not evening.full, seats_due(evening, sheet)
    deal = names[dealer] + (" to " + names[first]) * (sheet.sides == 3)
    items = (
        (True, "Leave the pad", HOME_ICON),
        (True, "Rules in force", RULES_ICON),
        (True, "New evening", SHEET_ICON),
        (len(sheet), f"Undo hand {len(sheet)}", ARRANGE_ICON),
        (begun, "Correct a hand", PAD_ICON),
        (going_on, "Score from the cards", HAND_ICON),
        (begun, "Totals and settling up", STATISTICS_ICON),
        (going_on, f"Deal\t◀ {deal} ▶", DEAL_ICON),
    )
    _, rows, icons = zip(*[item for item in items if item[0]])
    begin_page(stage, "Score pad", CHOOSE)
    menu, key = Menu(stage, router.here, list(rows), icons=icons), ""
    while key != "a":
        key = yield from menu.choose()
        icon = icons[router.here.spot]
        if key == "b":
            return None
        if icon == DEAL_ICON and not app.input.held:
            turn_seats(evening, sheet, way_of(key))
            keep_evening(profile, evening)
            return router.stay()
    if icon == HOME_ICON:
        return router.home(app.routes.TITLE)
    if icon == RULES_ICON:
        return router.open(app.routes.RULES_IN_FORCE, evening.setup)
    if icon == SHEET_ICON:
        question = (
            "A new evening will wipe these games and their totals. The records keep those that are over."
        )
        if begun and not (yield from ask(stage, "New evening", question, "Keep them", "New evening")):
            return router.stay()
        router.back()
        return router.replace(app.routes.SETUP, evening.setup, pad=True)
    if icon == ARRANGE_ICON:
        if not (yield from ask(stage, "Undo", f"Rub out hand {len(sheet)}?", "Keep it", "Rub it out")):
            return router.stay()
        rewrite(profile, evening, -1, evening.games[-1][:-2])
        return None
    if icon == HAND_ICON:
        begin_hand(profile, evening, True)
        return router.replace(app.routes.PAD_HAND, b"\0")
    return router.replace(app.routes.PAD_HANDS if icon == PAD_ICON else app.routes.EVENING)
