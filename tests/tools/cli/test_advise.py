"""pocket-gin advise."""

import json
import shlex

import pytest

TEN = "8C 8H 8S KC KH KS AH 4D 4S 5S"


@pytest.fixture
def advised(gin):
    def advised(arguments):
        status, output, errors = gin(["advise", "--json", *shlex.split(arguments)])
        assert (status, errors) == (0, "") and output.isascii()
        return json.loads(output)

    return advised


def moves(answer):
    return [choice["move"] for choice in answer["choices"]]


def test_ten_cards_ask_about_the_draw_and_the_piles_last_card_is_the_upcard(advised):
    answer = advised(f"'{TEN}' --pile '2C 8D'")
    assert (answer["move"], moves(answer)) == ("take", ["take", "stock"]) and "Take 8D" in answer["why"]
    assert answer["choices"][0]["cost"] == 0 < answer["choices"][1]["cost"]
    assert advised(f"'{TEN}' --pile '8D QC'")["move"] == "stock"


def test_eleven_ask_about_the_throw_and_every_legal_move_is_priced(advised):
    answer = advised(f"{TEN} 3S --stock 2")
    assert answer["move"] == "knock 4D"
    throws = [f"discard {card}" for card in f"{TEN} 3S".split()]
    assert sorted(moves(answer)) == sorted([*throws, "knock 4D", "knock AH"])
    costs = [choice["cost"] for choice in answer["choices"]]
    assert costs == sorted(costs) and costs[0] == 0 < costs[-1]


def test_two_ways_to_gin_cost_the_same(advised):
    choices = advised("8C 8H 8S 8D KC KH KS KD 3S-5S")["choices"]
    assert [choice["cost"] for choice in choices if choice["move"][:-1] in ("knock 8", "knock K")] == [0] * 8


def test_only_the_cards_are_needed_and_what_is_assumed_is_said(advised):
    bare = advised(TEN)
    assert moves(bare) == ["stock"] and "upcard is not given" in bare["why"]
    assumed = " ".join(bare["assumed"])
    assert all(words in assumed for words in ("stock has 31", "0 to 0", "no card from the pile"))
    given = " ".join(advised(f"{TEN} --pile 2C --stock 20 --score 0 0 --took ''")["assumed"])
    assert "11 cards that are not given" in given and "0 to 0" not in given and "no card" not in given


def test_the_rules_the_first_upcard_and_a_card_just_taken_decide_what_is_legal(advised):
    def knocks(arguments):
        return [move for move in moves(advised(f"{TEN} 3S {arguments}")) if "knock" in move]

    assert knocks("--rules straight") == []
    assert knocks("--rules oklahoma --pile '2C 9D'") == ["knock 4D"]
    assert knocks("--rules oklahoma --pile '2C 9D' --upcard AD") == []
    assert "discard 3S" not in moves(advised(f"{TEN} 3S --just-took 3s"))
    assert advised("8C 8H 8S 8D KC KH KS KD 3S-5S --rules tournament")["move"] == "big gin"


def test_cards_as_people_type_them_get_the_same_advice(advised):
    typed = "'8♣,8♥,8♠ kc-kh-ks ah 4d 4s 5s' --pile '10c, 8d' --rules Standard"
    assert advised(typed) == advised(f"{TEN} --pile 'TC 8D'")


def test_without_json_it_prints_the_hint_each_move_and_the_assumptions(gin):
    status, output, _ = gin(f"advise {TEN} --pile 8D")
    assert status == 0 and output.startswith("Take 8D") and "\nstock " in output and "\nAssumed:\n" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (TEN[3:], "not 9"),
        (f"{TEN} 2C 3C", "not 12"),
        (f"{TEN} 8C", "duplicate card 8C"),
        (f"{TEN} --pile 8C", "8C is both in your hand and in the pile"),
        (f"{TEN} --pile 2C --took 2C", "2C is both in the pile and in what they took"),
        (f"{TEN} --took '2C-7C 2H-7H'", "cannot have taken and kept 12"),
        (f"{TEN} --pile '2C-7C 9C-QC 2H-7H 9H-QH 5D-KD AD-3D'", "too many cards"),
        (f"{TEN} --pile '2C 3C' --stock 31", "at most 30 cards, not 31"),
        (f"{TEN} --pile 2C --stock 2", "the hand is over"),
        (f"{TEN} --stock 0", "2 to 31"),
        (f"{TEN} --stock 32", "2 to 31"),
        (f"{TEN} --score 100 3", "already won"),
        (f"{TEN} --score -1 3", "whole number"),
        (f"{TEN} --just-took 8C", "needs 11 cards"),
        (f"{TEN} --rules chess", "invalid choice"),
        ("", "required"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(gin, arguments, cause):
    status, output, errors = gin(["advise", *shlex.split(arguments)])
    assert (status, output) == (2, "") and cause in errors and errors.count("\n") == 1
