"""The first screen, and what does not fit on it."""

from __future__ import annotations

from gin.robot.levels import LEVELS
from gin.save.setup import PERSON, Setup
from gin.ui.draw.art import LOGO
from gin.ui.draw.cards import Fan, Pack
from gin.ui.draw.colours import GOLD, PALE
from gin.ui.draw.items import Picture
from gin.ui.draw.portrait import Portrait
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu
from gin.ui.widgets.words import capital, rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_COURTS = (23, 37, 51)
_TUNE = b"\x43\x0c\x48\x0c\x4c\x0c\x4f\x14\x00\x04\x4d\x0c\x4c\x0c\x4a\x0c\x4c\x0c\x48\x1e"


def title(app: App) -> Screen:
    stage, profile, here = app.stage, app.director.profile, app.router.here
    app.handheld.journal.flush()
    unfinished = profile.unfinished
    setup = app.director.game.setup if unfinished else Setup(profile.setup)
    stage.begin(
        rules_name(setup.rules) + " rules", "Ⓐ Choose\t" + ("▲▼ Move" if unfinished else "◀▶ Opponent")
    )
    if here.spot < 0:
        app.sound(_TUNE)

    pack, logo = Pack(stage), Picture(stage, LOGO, 0, 0)
    menu_top = stage.bottom - (113 if stage.art.large else 63)
    x = (stage.width - 2 * pack.pitch - pack.width - stage.px(10) - logo.right) // 2
    Fan(stage, pack, 3, x, (stage.top + menu_top - pack.height) // 2).show(_COURTS)
    logo.move_to(stage.width - x - logo.right, (stage.top + menu_top - logo.bottom) // 2)

    left = stage.width * 3 // 5 + stage.px(3)
    face = Portrait(stage, PERSON, 0, 0)
    face.move_to((left + stage.width - face.right) // 2, menu_top + stage.px(6))
    name = Text(stage, "", left, face.bottom + stage.px(3), GOLD, stage.width - left, 1, CENTRE)
    kind = Text(stage, "", left, name.top + stage.font.pitch, PALE, stage.width - left, 1, CENTRE)

    rows = ["Continue" if unfinished else "Play", "Set up a game", "Learn to play", "Puzzles", "More"]
    menu = Menu(stage, here, rows, menu_top, left - stage.px(7), "play people book puzzle more")
    key = ""
    while key != "a":
        level = setup.levels[1]
        face.show(level)
        name.write(setup.name(1) if unfinished else f"◀ {setup.name(1)} ▶")
        kind.write(
            f"{setup.players} players"
            if setup.players > 2
            else "Person"
            if level == PERSON
            else capital(LEVELS[level])
        )
        key = yield from menu.choose()
        if key in ("left", "right") and not (unfinished or app.input.held):
            setup.levels[1] = (max(level, -1 if key == "right" else 0) + way_of(key)) % len(LEVELS)
            profile.setup = setup.pack()
            profile.save()
    if here.spot:
        return app.router.open(
            ("setup.setup", "lessons.lessons", "puzzles.puzzles", "home.more")[here.spot - 1]
        )
    if not unfinished:
        from gin.save.starting import start_game

        start_game(app.director)
    return app.router.home("play.play")


def more(app: App) -> Screen:
    begin_page(app.stage, "More", CHOOSE)
    items = [
        ("Settings", "settings", "settings.settings"),
        ("Statistics", "statistics", "statistics.statistics"),
        ("Score pad for real cards", "pad", "pad.pad"),
        ("Play a deal number", "deal", "numbered.numbered"),
        ("Glossary", "glossary", "glossary.glossary"),
    ]
    game = app.director.profile.game
    if game and game.over:
        items.append(("Last game's score sheet", "sheet", "score.sheet"))
        if game.last_moves:
            items.append(("Last hand", "hand", "result.result"))
    rows, icons = [item[0] for item in items], " ".join(item[1] for item in items)
    row = yield from Menu(app.stage, app.router.here, rows, icons=icons).pick()
    return row >= 0 and app.router.open(items[row][2])
