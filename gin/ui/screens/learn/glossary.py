"""The words of the game, each with its meaning and an example."""

from __future__ import annotations

from gin.coach.words import say
from gin.engine.cards import card_named
from gin.ui.draw.cards import Fan, Pack
from gin.ui.shell.input import KEY, way_of
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage


def glossary(app: App) -> Screen:
    stage, here, names = app.stage, app.router.here, say("glossary", "names").split(",")
    begin_page(stage, "Glossary", CHOOSE)
    if (yield from Menu(stage, here, names).pick()) < 0:
        return None
    while True:
        begin_page(stage, names[here.spot], "◀▶ Other words\tⒷ Back")
        example, meaning = say("glossary", names[here.spot].split()[0]).split("|")
        words = paragraph(stage, meaning, stage.top + stage.px(6))
        if example:
            _show_example(stage, example, words.bottom)
        if stage.finger:
            stage.finger.draft = ""
        key = yield KEY
        if key not in ("left", "right", "up", "down"):
            return app.router.stay()
        here.spot = (here.spot + way_of(key)) % len(names)


def _show_example(stage: Stage, example: str, y: int) -> None:
    """Commas part the groups of cards. A group of three or more is a meld."""
    groups = [[card_named(word) for word in group.split()] for group in example.split(",")]
    cards = [card for group in groups for card in group]
    pack = Pack(stage)
    pitch = pack.spacing(stage.inner, len(cards))
    x = (stage.width - (len(cards) - 1) * pitch - pack.width) // 2
    fan = Fan(stage, pack, len(cards), x, (y + stage.bottom - pack.height) // 2, pitch)
    fan.show(cards, [group for group in groups if len(group) > 2])
