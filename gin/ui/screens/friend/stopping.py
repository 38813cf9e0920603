"""Tells why a linked game cannot go on, and goes back to it once the other device is put right."""

from __future__ import annotations

from gin.link.following import DIFFERENT, ILLEGAL, NOT_DEALT, Word
from gin.link.leaving import leave_linked_game
from gin.link.pairing import CALLED_OFF, RESIGNED
from gin.link.standing import linked_game, standing_of
from gin.robot.levels import FRIEND
from gin.ui.linking.listening import listening
from gin.ui.shell.input import KEY, KEY_OR_NEWS
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.menu import Menu, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_DISAGREE = "The two devices disagree about this game. One may have an older save."
# For each trouble of gin.link.following, from RESIGNED on.
_WHY = (
    "{} has resigned, so the game is yours.",
    "{} has called the game off. It counts for nobody.",
    _DISAGREE,
    "The other device made a move that the rules forbid. It was not played.",
    _DISAGREE,
    "The other device says that a move made here breaks the rules.",
    "The other device does not have your game with {}.",
    "The other device has another version of the link. Update both to the same release.",
)


def concede(app: App) -> Screen:
    """The player has resigned. The friend hears of it from the lobby."""
    yield from ()
    game = app.director.game
    leave_linked_game(app.director.profile, game, RESIGNED)
    return app.go_to_lobby(game)


def link_trouble(app: App, no_port: str = "") -> Screen:
    """`no_port` says why there is no link at all."""
    stage, router, profile, wire = app.stage, app.router, app.director.profile, app.wire
    game = linked_game(profile)
    if not game:
        router.home(app.routes.TITLE)
        return router.open(app.routes.NOTICE, "Play a friend", no_port)
    name = game.setup.name(game.setup.levels.index(FRIEND))

    def trouble_now() -> int:
        if not wire:
            return 0
        wire.news = False
        return Word(profile, game, wire.heard).trouble

    trouble = trouble_now()
    if wire and trouble in (0, NOT_DEALT):
        return None
    why = no_port or _WHY[trouble - RESIGNED].format(name)
    if trouble in (RESIGNED, CALLED_OFF):
        leave_linked_game(profile, game, trouble, by_friend=True)
        app.go_to_lobby(game)
        return router.open(app.routes.NOTICE, "Game over", why)
    found_here = trouble in (DIFFERENT, ILLEGAL)  # That stays on the screen, whatever is heard next.

    def changed() -> bool:
        now = trouble_now()
        return now in (RESIGNED, CALLED_OFF) if found_here else now != trouble

    if wire:
        wire.saying = standing_of(profile, wire.remark, trouble * found_here)
    begin_page(stage, "The game has stopped" if wire else "No link", "Ⓐ Choose\tⒷ Main menu")
    y = paragraph(stage, why, stage.top + stage.px(4)).bottom + stage.px(4)
    menu = Menu(
        stage, router.here, ["Keep the game for later", "Call it off"] + ["Try again"] * found_here, y
    )
    yield from app.input.present()
    row = yield from listening(menu.pick(), KEY_OR_NEWS if wire else KEY, changed)
    if row is None or row == 2:
        return None
    if row < 1:
        return router.home(app.routes.TITLE)
    question = f"Call off the game with {name}? It then counts for nobody."
    if not (yield from ask(stage, "Call it off", question, "Keep it", "Call it off")):
        return router.stay()
    leave_linked_game(profile, game, CALLED_OFF)
    return app.go_to_lobby() if wire else router.home(app.routes.TITLE)
