from datetime import date, timedelta

import pytest

from gin.duplicate.codes import SETS, code_of, deal_of, set_number, set_of_day


def test_every_set_has_a_code_of_its_own():
    assert all(set_number(code_of(number)) == number for number in range(SETS))


@pytest.mark.parametrize("typed", ["hjkl", " HJKL\n", "HJ KL", "h-j-k-l", "H\u00a0JKL"])
def test_a_code_may_be_typed_loosely(typed):
    assert code_of(set_number(typed)) == "HJKL"


@pytest.mark.parametrize("typed", ["", "HJK", "HJKLM", "HJK1", "HAKL", "<b>", "HJKÜ", "H" * 100_000], ids=len)
def test_a_wrong_code_is_told_what_a_code_is(typed):
    with pytest.raises(ValueError, match="four letters out of C D F"):
        set_number(typed)


def test_no_day_in_a_lifetime_has_the_set_of_another():
    days = [date(2026, 1, 1) + timedelta(count) for count in range(40_000)]
    assert len({set_of_day(day.year, day.month, day.day) for day in days}) == len(days)


def test_a_code_and_a_day_keep_their_cards_for_ever():
    assert code_of(set_of_day(2026, 12, 27)) == "CPMD"
    assert [deal_of(set_number("HJKL"), index) for index in range(6)] == [
        377278561,
        583260185,
        764104968,
        367747206,
        577011947,
        5330014,
    ]
