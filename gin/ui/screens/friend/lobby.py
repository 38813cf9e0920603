"""Finds the friend, and shows what the two of them would play."""

from __future__ import annotations

from micropython import const

from gin.career.head_to_head import pairs_of
from gin.engine.cards import SPADES
from gin.link.agreeing import (
    DEALT,
    UNRANKED,
    Talks,
    Terms,
    begin_talks,
    hear,
    keep_initials,
    message_of,
    turn_rules,
    withdraw,
)
from gin.link.standing import is_begun, linked_game, standing_of
from gin.play.game import LINKED
from gin.play.setup import LETTERS
from gin.play.shelf import take_down
from gin.robot.levels import PERSON
from gin.save.bookmark import LOBBY, TABLE
from gin.ui.draw.art import PIPS, PORTRAITS
from gin.ui.draw.heading import Heading
from gin.ui.draw.items import Picture
from gin.ui.draw.portrait import Portrait
from gin.ui.linking.listening import listening
from gin.ui.shell.input import KEY_OR_NEWS, NEWS, way_of
from gin.ui.table.moves import REFUSED
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.entry import enter
from gin.ui.widgets.menu import Menu
from gin.ui.widgets.words import rules_name
from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.save.profile import Profile
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage

_DEAL, _RULES, _HINTS, _INITIALS = range(4)
_LISTENING_MS = const(1300)  # A friend who is there already is heard within this time.
_GLANCE_MS = const(100)
# For what `hear` may find, from BUSY on.
_NO_OFFER = (
    "Your friend has yet to come to this screen.",
    "Your friend has another version. Update both to the same.",
    "The other device made an offer that cannot be trusted.",
)


def friend(app: App, last: Game | None = None, talks: Talks | None = None) -> Screen:
    """A rematch is on the terms of the `last` game. The `talks` are kept over a look at the rules."""
    stage, router, profile, wire = app.stage, app.router, app.director.profile, app.wire
    if profile.shelf[LINKED]:
        take_down(profile, LINKED)
        profile.save()
    game = linked_game(profile)
    if game and is_begun(game):
        return app.go_to_table()
    if not wire:
        return router.open(app.routes.LINK_UP)
    profile.mark(LOBBY)
    talks = talks or begin_talks(profile, last)
    router.stay_with(app.routes.FRIEND, talks=talks)
    if profile.crowded:
        return router.open(app.routes.CROWDED_SAVE)
    offer, began, wire.remark = talks.offer, app.input.now(), 0
    if app.handheld.invited and offer.rank == UNRANKED:
        offer.rank = 0

    begin_page(stage, "Play a friend", "Ⓐ Choose\t◀▶ Change\tⒷ Back")
    names, faces, y = _seats(stage)
    advice = [""] * 4
    menu = Menu(stage, router.here, advice[:], y, explain=lambda row: advice[row])
    while True:
        found, wire.news = hear(profile, talks, b"" if wire.silent else wire.heard), False
        if found == DEALT:
            wire.saying = standing_of(profile)
            return app.go_to_table()
        if offer.rank == UNRANKED and since(app.input.now(), began) >= _LISTENING_MS:
            offer.rank = 1
        wire.saying = message_of(profile, talks)
        terms = Terms(offer, talks.theirs) if talks.theirs else None
        menu.rows, advice[:] = _rows(talks, terms), _advice(app, talks, terms, found)
        for seat, name in zip(names, terms.setup.side_names() if terms else (offer.setup.initials[0], "?")):
            if name != seat.text:
                seat.write(name)
        if faces:
            faces[1].hide(not terms)

        wait = _GLANCE_MS if offer.rank == UNRANKED else KEY_OR_NEWS if terms and not talks.agreed else NEWS
        key = yield from listening(menu.choose(), wait, lambda: True)
        row, shown = router.here.spot, terms.setup if terms else offer.setup
        if key == "b":
            app.hang_up()
            profile.mark(TABLE)
            return None
        if not key or app.input.held or (key != "a" and row in (_DEAL, _INITIALS)):
            continue
        if row == _DEAL and terms:
            talks.agreed = terms
        elif row == _DEAL:
            app.sound(REFUSED)
        elif row == _RULES and key == "a":
            return router.open(app.routes.RULES_IN_FORCE, shown)
        elif row == _INITIALS:
            start = (offer.setup.initials[0] + "   ")[:3]
            entered = yield from enter(stage, "Your initials", "Up to three letters.", start, LETTERS)
            if entered and entered.strip():
                withdraw(talks)
                keep_initials(profile, talks, entered.replace(" ", ""))
            return router.stay()
        else:
            withdraw(talks)
            if row == _RULES:
                turn_rules(profile, talks, shown.rules, way_of(key))
            else:
                offer.hints = not offer.hints


def _seats(stage: Stage) -> tuple[list[Heading], list[Portrait], int]:
    """A place for each player's initials, their faces if there is room, and the top of what follows."""
    spare, width = stage.bottom - stage.top - stage.px(106), stage.inner * 3 // 8
    across, down = stage.art.size(PORTRAITS)
    roomy, middle = spare >= down, stage.width // 2
    air = stage.px(4) + max(spare - down * roomy, 0) // 8
    lefts, y = (middle - stage.px(7) - width, middle + stage.px(7)), stage.top + air + (down + 2) * roomy
    names = [Heading(stage, "", x, y, width) for x in lefts]
    faces = [Portrait(stage, PERSON, x + (width - across) // 2, stage.top + air) for x in lefts if roomy]
    across, down = stage.art.size(PIPS + SPADES)
    Picture(stage, PIPS + SPADES, middle - across // 2, (y + names[0].bottom - down) // 2, stage.look.inlay)
    return names, faces, names[0].bottom + air


def _friends_name(terms: Terms) -> str:
    return terms.setup.name(int(terms.inviting))


def _rows(talks: Talks, terms: Terms | None) -> list[str]:
    offer, deal = talks.offer, "Waiting for a friend"
    if terms and talks.theirs:
        name = _friends_name(terms)
        ready = talks.theirs.accepted == terms.mark
        deal = "Waiting for " + name if talks.agreed else f"Deal\t{name} is ready" if ready else "Deal"
    hints = "Yes" if terms and terms.hints else "If both agree" if offer.hints else "No"
    return [
        deal,
        f"Rules\t◀ {rules_name((terms.setup if terms else offer.setup).rules)} ▶",
        f"Hints\t◀ {hints} ▶",
        "Your initials\t" + (terms.setup.name(int(not terms.inviting)) if terms else offer.setup.initials[0]),
    ]


def _advice(app: App, talks: Talks, terms: Terms | None, found: int) -> list[str]:
    """For each row."""
    rules, hints = "Ⓐ shows these rules in full.", "There are hints only if you both want them."
    if terms and talks.theirs:
        name = _friends_name(terms)
        rules = ("Your choice. " if terms.inviting else f"Chosen by {name}. ") + rules
        deal = "Both choose Deal to begin.\n"
        if talks.agreed:
            deal = f"You are ready. Now {name} has to choose Deal."
        elif talks.theirs.hints and not terms.hints:
            hints = name + " would like hints."
            deal += hints
        else:
            deal += _games_so_far(app.director.profile, terms.setup.side_names())
    elif found:
        deal = _NO_OFFER[found - 1]
    elif app.handheld.host_port:
        deal = "Your friend's initials show here once they have joined."
    else:
        deal = "Wire TX to RX both ways, and GND. Open this screen on both."
    return [deal.strip(), rules, hints, "Your record against a friend is kept by initials."]


def _games_so_far(profile: Profile, names: list[str]) -> str:
    for pair in pairs_of(profile):
        first, second = pair.first, pair.second
        if pair.games and sorted(names) == sorted((first.name, second.name)):
            return f"Games: {first.name} {first.games}, {second.name} {second.games}."
    return ""
