"""The mistakes that a review names, each beside a near miss that it lets pass."""

import pytest

from gin.coach.faults import FED_PICK, HIGH_PAIR, IDLE_TAKE, SHORT_STOCK, WAITED
from gin.coach.lessons import move_named
from tests.support.coaching import position
from tools.benchmarks import coach as benchmark

FINE = -1
GIN_IN_REACH = 13
# Cards that are drawn and thrown at once, by each player in turn.
LATE = "pass pass AD 2C 2H 3C 3H 4C 4H 6C 6H 6D 7C 7D 8C 8H 8D 9C 9D 9H TD TH JD JH QD KD"
EIGHT_TURNS = "pass pass KD KC QC QD QH AS JD TC JC AD TD 2S 9C 2C 3D 4D +KS"

CASES = {
    "a high pair with one card left, kept at a meld's cost": (
        "3C 4C 5C 6D 7D 2H 3H KD KS 4S JD", "pass pass KH QC 9S TC QS 9C JC TS +AD", "4S", HIGH_PAIR),
    "a dead high pair": (
        "3C 4C 5C 6D 7D 2H 3H QD QH 4S JD", "pass pass KH QC 9S TC QS 9C JC TS +AD", "4S", HIGH_PAIR),
    "a live high pair on the first turn": (
        "3C 4C 5C 6D 7D 2H 3H QD QH 9S KC", "pass pass +AD", "9S", FINE),
    "a high pair broken in time": (
        "3C 4C 5C 6D 7D 2H 3H QD QH 4S JD", "pass pass KH QC 9S TC QS 9C JC TS +AD", "QD", FINE),
    "the card between two pick-ups": (
        "2C 3C 4C 6H 7H 5S 5D TD KH 9D JD", "pass take KC +AS 9D take KS +2H", "TD", FED_PICK),
    "a rank that they have taken twice": (
        "2C 3C 4C 6H 7H 5S 5D JS KH JC JD", "pass take KC +AS JC take KS +2H", "JS", FED_PICK),
    "the same card when they took nothing": (
        "2C 3C 4C 6H 7H 5S 5D TD KH 9D JD", "pass pass +AS 9D + JS +2H", "TD", FINE),
    "a card far from the pick-ups": (
        "2C 3C 4C 6H 7H 5S 5D TD KH 9D JD", "pass take KC +AS 9D take KS +2H", "KH", FINE),
    "an early knock refused": ("3C 4C 5C JD JH JS AH 2D 6S KC 9D", "pass pass +AS", "KC", WAITED),
    "an early knock refused, far from gin": (
        "AC 2C 3C KD KH KS AH 2D 4S QC 9D", "pass pass QH TC +3H", "QC", WAITED),
    "a late wait with many cards for gin": (
        "4H 5H 6H 8C 8D 8S 9S TS JS 7D KH", EIGHT_TURNS, "KS", FINE),
    "a throw when no knock is allowed": ("3C 4C 5C JD JH JS AH 2D 7S KC 9D", "pass pass +AS", "KC", FINE),
    "a late knock with many cards for gin": (
        "4H 5H 6H 8C 8D 8S 9S TS JS 7D KH", EIGHT_TURNS, "!KS", GIN_IN_REACH),
    "a lone king taken": ("3D 4D 5D 7S 8S 2H 2C 6C 9H AS QC", "pass pass JH KC", "take", IDLE_TAKE),
    "a card taken for a pair": ("3D 4D 5D 7S 8S 2H 2C 6C JH AS QC", "pass pass KH JC", "take", IDLE_TAKE),
    "a card taken for a meld": ("3D 4D 5D 7S 8S 2H 2C 6C JH AS QC", "pass pass KH 9S", "take", FINE),
    "a low card taken to knock": ("3D 4D 5D 7S 8S 9S 2H 2C AS KH QC", "pass pass JH AH", "take", FINE),
    "no knock with two draws left": (
        "2D 3D 4D 5C 5H 5S JC QC KC AH 5D", LATE + " 2S TC +7S", "7S", SHORT_STOCK),
    "a high near-meld kept with two draws left": (
        "2D 3D 4D 5C 5H 5S JC QC 2S AH 5D", LATE + " KS JS +AS", "2S", SHORT_STOCK),
    "a knock with two draws left": ("2D 3D 4D 5C 5H 5S JC QC KC AH 5D", LATE + " 2S TC +7S", "!7S", FINE),
    "a high near-meld broken in time": ("2D 3D 4D 5C 5H 5S JC QC 2S AH 5D", LATE + " KS JS +AS", "QC", FINE),
    "a near-meld kept with a long stock": ("4D 5D 6D 9C 9H 9S JC QC 2C 7H 8S", "pass pass +AS", "7H", FINE),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_mistakes_are_named_and_near_misses_are_not(case):
    deal, moves, played, fault = CASES[case]
    view, move = position(deal, moves), move_named(played)[0]
    assert not view.refusal(move)
    _, _, found = benchmark.judged(view, move)
    assert found == fault
