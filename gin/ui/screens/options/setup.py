"""Choosing the players and the rule set, for a game or for the score pad."""

from __future__ import annotations

from gin.career.tour import next_opponent
from gin.engine.rules import BY_UPCARD, RULE_SETS, Rules
from gin.play.setup import LETTERS, Setup, keep_for_next_game
from gin.play.starting import start_game
from gin.robot.levels import PERSON
from gin.score_pad.writing import begin_evening
from gin.ui.draw.portrait import Portrait
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.entry import enter
from gin.ui.widgets.menu import Menu, ask
from gin.ui.widgets.words import robot_title, rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

_START, _RULES, _HOUSE, _PLAYERS, _SEATS = range(5)

_RULE_SETS = (
    "Knock at 10. Gin and undercut earn 25. First to 100.",
    "Like standard, but an undercut earns no bonus.",
    "Gin 20, undercut 10, then 100 for the game and 20 a box.",
    "Big gin 31, then 100 for the game and 25 a box.",
    "The upcard sets the limit, and a spade doubles. To 150.",
    "No knocking: only gin ends a hand.",
    "Three games scored at once. Win two of them.",
)
_TABLES = (
    "One against one.",
    "Two play at a time, and the loser sits out.",
    "Partners: players 1 and 3 against 2 and 4.",
)
# Broken by hand, to leave room for a face.
_LEVELS = (
    "Just learning. Forgets cards\nand knocks at once.",
    "Plays for fun, and has\nsome bad habits.",
    "Watches the discards\nand plans ahead.",
    "Remembers every card and\nlearns how you play.",
    "A rival that you have\nmet on the tour.",
    "A person. Ⓐ sets initials,\nused when several play.",
)


def setup(app: App, table: Setup | None = None, pad: bool = False) -> Screen:
    """With `pad`, sets up an evening on the score pad, where everyone is a person."""
    stage, router, profile = app.stage, app.router, app.director.profile
    table = table or Setup(profile.setup)
    # So that it is still there after a visit to the house rules.
    router.stay_with(app.routes.SETUP, table, pad)

    def explain(row: int) -> str:
        face.hide(row < _SEATS)
        if row >= _SEATS:
            face.show(table.levels[row - _SEATS])
            return "Ⓐ sets the initials." if pad else _LEVELS[min(face.level, 4)]
        if row == _START and not table.playable:
            return "Hollywood is for two or four players."
        begin = (
            "Begin an evening with these players and rules."
            if pad
            else "These choices are kept for your next game too."
        )
        rules = (
            _in_force(table.rules) if table.rules.changed else _RULE_SETS[RULE_SETS.index(table.rules.name)]
        )
        return (begin, rules, "Change the target, the limit or a bonus.", _TABLES[table.players - 2])[row]

    begin_page(stage, "Score pad" if pad else "Set up a game", "◀▶ Change\tⒶ Choose\tⒷ Back")
    menu = Menu(stage, router.here, _rows(table, pad), explain=explain)
    face = Portrait(stage, PERSON, 0, 0)
    face.move_to(stage.width - stage.margin - face.right, stage.bottom - face.bottom)
    while True:
        key = yield from menu.choose()
        row, way = router.here.spot, way_of(key)
        player = row - _SEATS
        if key == "b":
            return None
        if row == _START or app.input.held:
            if key == "a" and table.playable:
                return _start(app, table, pad)
            continue
        if row == _HOUSE:
            return router.open(app.routes.HOUSE_RULES, table, remember=not pad)
        naming = player >= 0 and key == "a" and table.levels[player] == PERSON
        asking = row == _RULES and table.rules.changed
        if asking:
            question = "Another rule set would replace your house rules."
            if not (yield from ask(stage, "Rules", question, "Keep them", "Replace them")):
                return router.stay()
        if naming:
            yield from _name(stage, table, player)
        elif row == _RULES:
            table.rules = Rules(RULE_SETS[(RULE_SETS.index(table.rules.name) + way) % len(RULE_SETS)])
        elif row == _PLAYERS:
            table.seat(2 + (table.players - 2 + way) % 3)
        elif not pad:
            table.levels[player] = next_opponent(profile, table.levels[player], way)
        if not pad:
            keep_for_next_game(profile, table)
        if naming or asking or row == _PLAYERS:
            return router.stay()
        menu.rows = _rows(table, pad)


def _start(app: App, table: Setup, pad: bool) -> bool:
    profile = app.director.profile
    if pad:
        begin_evening(profile, table)
        return app.router.replace(app.routes.PAD)
    if profile.unfinished:
        return app.router.open(app.routes.RESIGN, table)
    start_game(app.director)
    return app.router.home(app.routes.PLAY)


def _in_force(rules: Rules) -> str:
    limit = {BY_UPCARD: "knock by upcard", 0: "no knocks"}.get(
        rules.knock_limit, f"knock at {rules.knock_limit}"
    )
    bonuses = f"gin {rules.gin_bonus}, undercut {rules.undercut_bonus}"
    return f"Yours: {limit}, {bonuses}. " + (f"To {rules.target}." if rules.target else "One hand.")


def _rows(table: Setup, pad: bool) -> list[str]:
    rows = ["Start", f"Rules\t◀ {rules_name(table.rules)} ▶", "House rules", f"Players\t◀ {table.players} ▶"]
    for player in range(table.players):
        level = table.levels[player]
        who = table.name(player) if level == PERSON else robot_title(level)
        rows.append(f"Player {player + 1}\t" + (who if pad else f"◀ {who} ▶"))
    return rows


def _name(stage: Stage, table: Setup, player: int) -> Task[None]:
    letters, advice = table.initials[player], "Up to three letters."
    while True:
        entered = yield from enter(
            stage, f"Player {player + 1}'s initials", advice, (letters + "   ")[:3], LETTERS
        )
        if entered is None:
            return
        letters = entered.replace(" ", "")
        if letters and letters not in table.initials[:player] + table.initials[player + 1 :]:
            table.initials[player] = letters
            return
        advice = f"Another player is {letters}." if letters else "Enter at least one letter."
