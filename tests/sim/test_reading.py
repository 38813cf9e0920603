"""pocket-gin play --json: what the screen shows, for a program to read."""

import json

import pytest

from gin.engine.cards import name
from gin.engine.shuffle import deck
from sim.models import MODELS
from tools.cli.main import main


@pytest.fixture
def shown(capsys):
    def shown(keys, *options):
        assert main(["play", "--deal", "7", "--keys", keys, "--json", *map(str, options)]) == 0
        out, errors = capsys.readouterr()
        reading = json.loads(out)
        assert (out.count("\n"), errors, list(reading)) == (
            1,
            "",
            ["screen", "text", "hand", "cursor", "targets"],
        )
        assert isinstance(reading["screen"], str) and isinstance(reading["hand"], list)
        assert reading["text"] and all(line == line.strip() != "" for line in reading["text"])
        assert not any("\n" in line for line in reading["text"])
        return reading

    return shown


@pytest.mark.parametrize("board", [name for name in MODELS if MODELS[name].keys])
def test_the_table_gives_the_players_cards_from_the_left_and_the_one_under_the_cursor(shown, board):
    drawn = shown("a right a", "--board", board)
    hand, cards = drawn["hand"], [name(card) for card in deck(7)]
    assert drawn["screen"] == "play"
    assert sorted(hand) == sorted(cards[10:21])  # The player deals, and has taken the upcard.
    moved = shown("a right a right", "--board", board)
    assert moved["hand"] == hand
    assert moved["cursor"] == hand[(hand.index(drawn["cursor"]) + 1) % 11]


def test_before_the_draw_the_cursor_is_on_the_stock_or_the_upcard(shown):
    assert (shown("a")["cursor"], shown("a right")["cursor"]) == ("stock", name(deck(7)[20]))


def test_the_other_hand_is_not_given_away(shown):
    told = json.dumps(shown("a"), ensure_ascii=False)
    for card in map(name, deck(7)[:10]):
        assert card not in told and card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])] not in told


def test_a_menu_gives_its_rows_in_order_and_the_one_under_the_cursor(shown):
    first, second = shown("none"), shown("down")
    assert (first["screen"], first["hand"], first["cursor"]) == ("title", [], "Play")
    assert second["text"].index(second["cursor"]) > second["text"].index("Play")


def test_a_page_has_no_cursor(shown):
    for downs in range(12):
        keys = "a b " + "down " * downs
        if shown(keys)["cursor"] == "Rules in force":
            break
    page = shown(keys + "a")
    assert (page["screen"], page["cursor"]) == ("rules", None)


def test_it_goes_with_a_picture_and_a_save(shown, tmp_path):
    left = shown("a right a", "--save", tmp_path / "save", "--shot", tmp_path / "table.png")
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")
    assert shown("", "--save", tmp_path / "save")["hand"] == left["hand"]


def test_what_the_game_prints_stays_out_of_the_json(monkeypatch, capsys):
    monkeypatch.setattr("gin.ui.app.DEALS", 0)
    assert main(["--json", "--deal", "5"]) == 0
    out, errors = capsys.readouterr()
    assert json.loads(out)["screen"] == "notice" and "GIN_DEAL" in errors
