"""What the player is told when something is wrong."""

from __future__ import annotations

from gin.play.shelf import make_room
from gin.save.profile import save_over_trouble
from gin.save.reading import read_profile
from gin.ui.shell.input import KEY, dismissal
from gin.ui.widgets.backdrop import begin_page, paragraph, trim_page
from gin.ui.widgets.menu import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage


def _tell(stage: Stage, title: str, words: str, legend: str) -> None:
    begin_page(stage, title, legend)
    text = paragraph(stage, words, 0)
    top, bottom = trim_page(stage, text.bottom + stage.px(40))
    text.move_to(text.left, (top + bottom - text.bottom) // 2)


def notice(app: App, title: str, words: str) -> Screen:
    _tell(app.stage, title, words, "Ⓐ OK")
    yield from dismissal()
    return None


def unsaved(app: App) -> Screen:
    words = (
        "The game could not be saved: its memory or disk is full or faulty.\n\n"
        "You can play on. The × at the top turns to ✓ once saving works again."
    )
    return (yield from notice(app, "Saving failed", words))


def one_copy(app: App) -> Screen:
    """The drive keeps no copies."""
    journal = app.handheld.journal
    cause = "The save's file on the drive is missing. Install the game again."
    if app.handheld.drive_trouble == "locked":
        cause = "The game cannot write to the drive. Press reset. If this comes back, check boot.py."
    kept = "nothing is saved" if journal.nvm is None else "there is only one copy of your save"
    lost = "" if journal.eager or journal.nvm is None else ", without the hand's moves"
    return (yield from notice(app, "Saving", f"{cause}\n\nUntil then {kept}{lost}."))


def crowded(app: App) -> Screen:
    words = "The save is nearly full, so the oldest hands of any very long game become one line of its sheet."
    profile = app.director.profile
    also = ["your own puzzles"] * bool(profile.own_puzzles) + ["old hands of games put aside"] * bool(
        profile.link
    )
    more = "\n\nIf need be, " + " and ".join(also) + " make way too." if also else ""
    yield from notice(app, "Making room", words + " Every score stays the same." + more)
    make_room(profile)
    return None


def fault(app: App) -> Screen:
    """After an unexpected error. The traceback has gone to the console."""
    stage, profile = app.stage, app.director.profile
    app.director.leave_table()
    app.hang_up()
    if not profile.trouble:  # What is in memory may be half changed, so this goes back to what was saved.
        app.director.profile = read_profile(profile.journal, profile.settings.four_colours)
    words = "Something went wrong, but what was saved is safe.\n\nIf this keeps happening, start a new game."
    _tell(stage, "A slip of the cards", words, "Ⓐ Go on\tⒷ Main menu")
    yield from app.input.present()
    while True:
        key = yield KEY
        if key == "a":
            return app.resume()
        if key in ("b", "menu"):
            return app.router.home(app.routes.TITLE)


def unreadable(app: App) -> Screen:
    """Tells of a save that cannot be read whole, before anything replaces it."""
    profile = app.director.profile
    lost = " and ".join(profile.lost[:2]) + (" and more" if len(profile.lost) > 2 else "")
    question = {
        "foreign": "The save memory holds another program's data. Saving would erase it.",
        "displaced": "The save memory holds other data. Your game is safe. Saving would erase that data.",
        "newer": "The save is from a newer Pocket Gin. Update to go on with it. Saving would erase it.",
        "damaged": "The save is damaged and cannot be read. Saving would erase it.",
        "torn": "The save's end is damaged, so you are at an earlier point. Saving would erase that end.",
        "partly": f"Part of the save is damaged: {lost}. The rest is here. Saving would erase that part.",
    }[profile.trouble]
    agree = "Keep the rest and save" if profile.trouble in ("torn", "partly") else "Erase it and save"
    if (yield from ask(app.stage, "Save not readable", question, "Play without saving", agree)):
        save_over_trouble(profile)
    return None
