"""A knocker's hand as it was really spread, for `score --keep-groups`."""

from gin.engine.cards import held_of, points
from gin.engine.layout import lay_out
from gin.engine.rules import Rules
from gin.engine.showdown import Showdown, best_defence

from . import UsageError
from .cards import names, read_groups


def respread(showdown: Showdown, typed: str, defender: list[int], rules: Rules, upcard: int) -> None:
    """Settles the knock again, against the knocker's own melds in place of the best."""
    melds, loose = _spread(typed)
    own = sum(map(points, loose))
    eleven = sum(map(len, melds)) + len(loose) == 11
    limit = 0 if eleven else rules.limit(upcard)
    if own > limit:
        raise UsageError(f"as grouped, deadwood {own} is over the knock limit of {limit}")
    showdown.laid_off, kept = best_defence(melds if own else [], held_of(defender))
    their_melds, their_loose = lay_out(kept)
    showdown.melds, showdown.loose = (melds, their_melds), (loose, their_loose)
    showdown.deadwood = own, sum(map(points, their_loose))
    showdown.ending, showdown.points = rules.score(own, showdown.deadwood[1], upcard, eleven)


def _spread(typed: str) -> tuple[list[list[int]], list[int]]:
    melds, loose = [], []
    for group in map(sorted, read_groups(typed)):
        inside, _ = lay_out(held_of(group))
        if inside == [group]:
            melds.append(group)
        elif inside:
            raise UsageError(f"{' '.join(names(group))} is not one meld, yet holds one; put | between groups")
        else:
            loose += group
    return melds, sorted(loose)
