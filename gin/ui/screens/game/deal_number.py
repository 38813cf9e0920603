"""Plays the cards of a deal number, such as a friend's."""

from __future__ import annotations

from gin.play.replays import replay_deal_number
from gin.ui.draw.icons import DEAL_ICON, PLAY_ICON
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.entry import DIGITS, enter
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def deal_number(app: App) -> Screen:
    advice = "A number always gives the same cards. The hand stays out of your statistics."
    digits = yield from enter(app.stage, "Deal number", advice, "0" * 9, DIGITS)
    if digits is None:
        return None
    begin_page(app.stage, f"Deal {int(digits)}", CHOOSE)
    if app.stage.finger:
        app.stage.finger.draft = digits.lstrip("0")
    seat = yield from Menu(
        app.stage, app.router.here, ["I go first", "I am the dealer"], icons=(PLAY_ICON, DEAL_ICON)
    ).pick()
    if seat < 0:
        return None
    replay_deal_number(app.director, seat, int(digits))
    app.router.back()
    return app.router.detour(app.routes.PLAY)
