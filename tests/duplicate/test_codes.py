"""A set's code: its deals, and giving it to the command or in the settings."""

import json
from datetime import date, timedelta

import pytest

from gin.duplicate.codes import SETS, code_of, deal_of, set_number, set_of_day
from tests.support.playing import flat
from tools.autoplay.player import Player
from tools.cli.main import main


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


def shown(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_command_opens_a_set_or_todays(capsys):
    assert shown(capsys, "--set", " hj-kl ")["text"][0] == "Set HJKL"
    assert shown(capsys, "--set", "HJKL", "--keys", "a")["text"][0] == "Duplicate · deal 1 of 6"
    days = [date.today(), shown(capsys, "play", "--set", "Today")["text"][0], date.today()]
    assert days[1] in {"Set " + code_of(set_of_day(day.year, day.month, day.day)) for day in days[::2]}


@pytest.mark.parametrize("code", ["", "HJKA", "tomorrow", "H" * 10_000], ids=len)
def test_a_wrong_code_gets_one_line(code, capsys):
    assert main(["--set", code, "--json"]) == 2
    complaint = capsys.readouterr().err
    assert "four letters" in complaint and complaint.count("\n") == 1 and len(complaint) < 200


def test_a_wrong_code_in_the_settings_is_named_and_the_game_goes_on():
    with Player(settings={"GIN_SET": "oops"}) as player:
        assert "GIN_SET" in flat(player) and "four letters" in flat(player)
        player.press("a")
        assert player.screen == "title"
