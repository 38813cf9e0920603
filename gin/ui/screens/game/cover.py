"""Hides a person's cards until they have the handheld."""

from __future__ import annotations

from gin.robot.levels import PERSON
from gin.ui.draw.cards import BACK, Fan, Pack
from gin.ui.draw.colours import GOLD, PALE
from gin.ui.draw.heading import Heading
from gin.ui.draw.portrait import Portrait
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import KEY
from gin.ui.touch.button import Button
from gin.ui.touch.target import Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def cover(app: App, player: int) -> Screen:
    stage, middle = app.stage, app.stage.width // 2
    app.director.holder = -1
    stage.begin("Pass the handheld", "▲ Show my cards\tⒷ Menu")
    face = Portrait(stage, PERSON, 0, 0)
    y = stage.centred_top() + stage.px(3)
    if stage.finger and stage.finger.tip:
        # Where the other player sits at the table, since no tap there can have ended a turn.
        show = Target(
            "Show my cards", "up", (stage.margin, stage.top + 2, stage.width - stage.margin, stage.top + 40)
        )
        stage.finger.lasting, y = [show], max(y, Button(stage, show.name, show.box, GOLD).bottom + 4)
        stage.legend.write("Ⓑ Menu")
    face.move_to(middle - face.right // 2, y)
    name = Heading(stage, app.director.game.setup.name(player), 0, face.bottom + stage.px(4), stage.width)
    words = Text(stage, "Nobody else should look.", middle, name.bottom + stage.px(2), PALE, align=CENTRE)
    pack = Pack(stage)
    Fan(stage, pack, 4, middle - (3 * pack.pitch + pack.width) // 2, words.bottom + stage.px(8)).show(
        [BACK] * 4
    )
    yield from app.input.present()
    while True:
        key = yield KEY
        if key in ("b", "menu"):
            return app.router.open(app.routes.PAUSE)
        # Every turn ends with A, and no run of presses may carry on into the next person's cards.
        if key == "up" and not (app.input.held or (stage.finger and stage.finger.again)):
            app.director.holder = player
            return None
