"""The position that the coach is asked about, a row for each part of it."""

from __future__ import annotations

from gin.coach.position import HELD, Position, keep_position
from gin.coach.reckoning import assumptions, fullest_stock, objection, stock_of
from gin.coach.words import say
from gin.engine.cards import SPADES
from gin.engine.view import DEAD_STOCK
from gin.play.asking import could_help, hints_refused, next_rule_set, rules_asked
from gin.save.bookmark import ASKING, TABLE
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.entry import enter_number
from gin.ui.widgets.menu import Menu, ask
from gin.ui.widgets.words import rules_name
from gin.words import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.rules import Rules
    from gin.ui.app import App, Screen

_ADVISE, _PLACES, _STOCK, _MY_SCORE, _THEIR_SCORE, _RULES, _CLEAR, _UPCARD = 0, 1, 5, 6, 7, 8, 9, 10


def ask_coach(app: App) -> Screen:
    stage, router, profile = app.stage, app.router, app.director.profile
    here, position = router.here, Position(profile.position)
    if hints_refused(profile):
        return router.replace(app.routes.NOTICE, "Not now", say("position", "linked"))
    if here.spot < 0 and could_help(profile):
        return router.replace(app.routes.ASK_FAIRLY)
    profile.mark(ASKING)
    if here.spot < 0 and not position.held:
        here.spot = _ADVISE
        return router.open(app.routes.ASK_CARDS, HELD)
    rules = rules_asked(profile, position.rule_set)
    begin_page(stage, "Ask the coach", "Ⓐ Choose\t◀▶ Change\tⒷ Back")
    menu = Menu(stage, here, _rows(position, rules), explain=lambda row: _explain(position, rules, row))
    while True:
        key = yield from menu.choose()
        row, way = here.spot, way_of(key)
        if key == "b":
            profile.mark(TABLE)
            return None
        if app.input.held:
            continue
        if row == _STOCK:
            stock = max(stock_of(position, rules) + way, DEAD_STOCK)
            position.stock = stock if stock <= fullest_stock(position, rules) else 0
        elif row == _RULES:
            position.rule_set = next_rule_set(profile, position.rule_set, way)
        elif row == _UPCARD:
            position.first_upcard = _next_upcard(position.first_upcard, way)
        elif key != "a" or (row == _ADVISE and objection(position, rules) and not position.their_move):
            continue
        elif row == _ADVISE:
            return router.open(app.routes.ASK_FOLLOW if position.their_move else app.routes.ASK_ADVICE)
        elif row < _STOCK:
            return router.open(app.routes.ASK_CARDS, row - _PLACES)
        elif row == _CLEAR:
            if not (yield from ask(stage, "New hand", say("position", "clear"), "Keep them", "Clear them")):
                return router.stay()
            position.new_hand()
            here.spot = -1
        else:
            scores, name = list(position.scores), menu.rows[row].partition("\t")[0]
            side, most = row - _MY_SCORE, (rules.target or 1000) - 1
            scores[side] = yield from enter_number(stage, name, min(scores[side], most), 0, most)
            position.scores = scores[0], scores[1]
        keep_position(profile, position)
        if _STOCK < row < _UPCARD:
            return router.stay()
        menu.rows = _rows(position, rules)


def _rows(position: Position, rules: Rules) -> list[str]:
    upcard, (mine, theirs) = position.first_upcard, position.scores
    first = "?" if upcard < 0 else spelled(upcard)[: None if upcard // 13 == SPADES else -1]
    values = [
        len(position.held),
        " ".join(map(spelled, position.top)) or "?",
        len(position.buried),
        " ".join(map(spelled, position.picks)) if 0 < len(position.picks) < 4 else len(position.picks),
        f"◀ {stock_of(position, rules)}{'?' * (not position.stock)} ▶",
        mine,
        theirs,
        f"◀ {rules_name(rules)} ▶",
        "",
        f"◀ {first} ▶",
    ]
    names = say("position", "rows").split(",")[: _UPCARD - (not rules.reads_upcard)]
    rows = [f"{name}\t{value}".strip() for name, value in zip(names, values)]
    return ["Enter their move" if position.their_move else "Advise me\t" + rules_name(rules)] + rows


def _explain(position: Position, rules: Rules, row: int) -> str:
    if row != _ADVISE or position.their_move:
        return say("position", f"row{row}")
    assumed = ", ".join([say("position", key, figure) for key, figure in assumptions(position, rules)])
    return objection(position, rules) or say("position", "assumed" if assumed else "whole", assumed)


def _next_upcard(card: int, way: int) -> int:
    """Only its rank and whether it is a spade matter, so clubs stand for the other suits."""
    choices = [-1] + list(range(13)) + list(range(13 * SPADES, 52))
    return choices[((choices.index(card) if card in choices else 0) + way) % len(choices)]
