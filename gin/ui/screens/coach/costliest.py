"""After a game: its three costliest moves, each a way into the review of its hand."""

from __future__ import annotations

from gin.coach.costliest import add_slips, keep_as_puzzle, row_for
from gin.coach.own_puzzles import ROOM
from gin.coach.words import say
from gin.play.kept_hands import hands_on_the_sheet, played_through
from gin.play.replays import look_back
from gin.save.folding import hands_folded
from gin.save.profile import CROWDED
from gin.ui.draw.colours import PALE
from gin.ui.draw.text import CENTRE, Text
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.costliest import Slip
    from gin.save.profile import Profile
    from gin.ui.app import App, Screen

_TITLE = "Your costliest moves"


def costliest(app: App, found: list[Slip] | None = None) -> Screen:
    """Once they are `found`, they are kept over a look at one."""
    stage, router, director = app.stage, app.router, app.director
    if director.replay:  # Back from a review.
        director.end_replay()
        router.rejoin()
    game, slips = director.game, found or []
    hands, rules = hands_on_the_sheet(game), game.setup.rules
    if not found:
        begin_page(stage, _TITLE, " \tⒷ Back")
        line = Text(stage, "", stage.margin, (stage.top + stage.bottom) // 2, PALE, stage.inner, 1, CENTRE)
        for which, (_, _, packed) in enumerate(hands):
            kept = played_through(packed, rules)
            line.write(say("luck", "working", which + 1, len(hands)))
            more = (
                (yield from app.input.think(add_slips(slips, kept, which), line, line.text))
                if kept
                else slips
            )
            if more is None:
                app.input.pending = ""
                return None
            slips = more
        if not slips:
            return router.replace(app.routes.NOTICE, _TITLE, say("review", "spotless", len(hands)))
        # The costliest is the last to make way.
        for slip in reversed(slips) if _has_room(director.profile) else ():
            kept = played_through(hands[slip[1]][2], rules)
            assert kept
            keep_as_puzzle(director.profile, kept, slip)
        return router.stay_with(app.routes.COSTLIEST, slips)

    begin_page(stage, _TITLE, "Ⓐ Review it\tⒷ Back")
    sheet = game.match.sheet
    span = say("luck", "latest", len(hands)) + " " if len(hands) < len(sheet) else ""
    y = paragraph(
        stage, span + say("review", "puzzled") * _has_room(director.profile), stage.top + stage.px(3), PALE
    ).bottom + stage.px(2)
    rows = [row_for(slip, hands_folded(sheet) + hands[slip[1]][0] + 1) for slip in slips]
    menu = Menu(stage, router.here, rows, y, explain=lambda row: slips[row][4])
    yield from app.input.present()
    row = yield from menu.pick()
    if row < 0:
        return None
    _, which, turn, _, _ = slips[row]
    kept = played_through(hands[which][2], rules)
    assert kept
    look_back(director, kept, hands[which][1])
    router.detour(app.routes.REVIEW, -kept.points if kept.seat else kept.points)
    router.here.spot = turn
    return True


def _has_room(profile: Profile) -> bool:
    """For puzzles, in the save."""
    return profile.journal.length - len(profile.own_puzzles) + ROOM <= CROWDED
