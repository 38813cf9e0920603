"""Taps and drags in --keys, aimed by the targets that --json gives."""

import json

import pytest

from tools.cli.keys import parse_keys


class Script:
    """Each step runs the command again, with one more touch."""

    def __init__(self, gin, board, keys="none"):
        self._gin, self._board, self._keys = gin, board, keys
        self._run()

    def _run(self):
        status, output, errors = self._gin(
            ["--board", self._board, "--deal", 7, "--json", "--keys", self._keys]
        )
        assert (status, errors) == (0, "")
        self.shown = json.loads(output)
        return self.shown

    def add(self, key):
        self._keys = key if self._keys == "none" else f"{self._keys},{key}"
        return self._run()

    def touch(self, *names):
        points = ["{},{}".format(*self.shown["targets"][name]) for name in names]
        return self.add(":".join(["tap" if len(names) == 1 else "drag", *points]))


@pytest.fixture(params=["pybadge", "picopad"])
def script(request, gin):
    return lambda keys="none": Script(gin, request.param, keys)


def test_taps_play_what_the_buttons_do(script):
    taps = script()
    assert taps.touch("Play") == script("a").shown
    assert taps.touch("Pass")["hand"] == script("a a").shown["hand"] and "Pass" not in taps.shown["targets"]
    hand = taps.touch("stock")["hand"]
    assert len(hand) == 11 and hand == script("a a a").shown["hand"]
    lifted = taps.touch(hand[-1])
    assert (lifted["hand"], lifted["cursor"]) == (hand, hand[-1])
    assert sorted(taps.touch(hand[-1])["hand"]) == sorted(hand[:-1])


def test_a_card_is_taken_from_the_pile_and_another_dragged_there(script):
    taps = script("a")
    dealt = taps.shown["hand"]
    hand = taps.touch("pile")["hand"]
    assert len(hand) == 11 and hand == script("a right a").shown["hand"]
    assert set(taps.touch(dealt[-1], "pile")["hand"]) == set(hand) - {dealt[-1]}


def test_a_drag_along_the_hand_arranges_it(script):
    taps = script("a")
    first, *others = taps.shown["hand"]
    assert taps.touch(first, others[2])["hand"] == [*others[:3], first, *others[3:]]


def test_a_tap_on_nothing_does_nothing_and_keys_go_on_after_it(script):
    assert script("tap:0,0").shown == script().shown
    assert script("a,tap:0,40,right,a").shown == script("a right a").shown


@pytest.mark.parametrize(
    "text",
    [
        "a,tap:10,20,b,drag:1,2:3,4",
        "a tap:10,20 b drag:1,2:3,4",
        " A, Tap: 10, 20, B, DRAG : 1 , 2 : 3 , 4,",
        "a\r\ntap:010,20\tb,,drag:1,\xa02:3,4\n",
    ],
)
def test_touches_are_read_as_people_type_them(text):
    assert parse_keys(text) == ["a", ((10, 20),), "b", ((1, 2), (3, 4))]


@pytest.mark.parametrize(
    ("touch", "cause"),
    [
        *((f"tap{rest}", "a tap is tap:X,Y") for rest in ("", ":", ":5", ":5 6", " 5,6", ":5,6,7", ":x,y")),
        ("tap:1.5,2", "whole pixels of the screen, not 'tap:1.5,2'"),
        ("tap:1,2:3,4", "a tap is tap:X,Y"),
        ("tap:1," + "9" * 5000, "a tap is tap:X,Y"),
        *((f"drag:1,2{rest}", "a drag is drag:X,Y:X,Y") for rest in ("", ":3", ",3,4", ":3,4:5,6")),
        ("click:1,2", "unknown key 'click:1,2'; choose from up, "),
        ("tap:160,0", "160,0 is off the screen of the pybadge, which goes from 0,0 to 159,127"),
        ("tap:5,-1", "5,-1 is off the screen"),
        ("drag:0,0:0,128", "0,128 is off the screen"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_touch_is_refused_before_anything_is_saved(gin, tmp_path, touch, cause):
    status, output, errors = gin(["--save", tmp_path / "save", "--json", "--keys", f"a,{touch}"])
    assert (status, output, errors.count("\n")) == (2, "", 1) and cause in errors
    assert not list(tmp_path.iterdir())
