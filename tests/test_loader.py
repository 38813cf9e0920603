"""The loader's rule, on a toy program in a heap that holds two of its parts."""

import gc
import sys

import pytest

from gin import loader

SIZE = 1000
PARTS = {
    "toy_cards": "",
    "toy_table": "def show(): return 'table'",
    "toy_menu": "def show(): return 'menu'",
    "toy_sheet": "def show(): return 'sheet'",
    "toy_robot": "def think(move):\n    yield\n    return 1 // move",
    "toy_broken": "raise MemoryError",
}
# The linker numbers these functions, but any label will do.
ROUTES = {
    "table": f"show toy_table/toy_cards toy_table/toy_cards toy_table/{SIZE} {SIZE}",
    "menu": f"show toy_menu/toy_menu/toy_menu/{SIZE}",
    "sheet": f"show toy_sheet/toy_sheet/toy_sheet/{SIZE}",
    "robot, then sheet": f"show toy_sheet/toy_sheet/toy_robot toy_sheet/{SIZE} {SIZE}",
    "robot": f"think toy_robot/toy_robot/toy_robot/{SIZE}",
    "broken": f"show toy_broken/toy_broken/toy_broken/{SIZE}",
}


def loaded():
    return {name.removeprefix("toy_") for name in PARTS.keys() & sys.modules.keys()}


@pytest.fixture(autouse=True)
def toy(tmp_path, monkeypatch):
    for name, text in PARTS.items():
        (tmp_path / f"{name}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(loader, "read_entry", lambda plan, route: ROUTES[route].encode())
    for name, value in (("_PLAN", "plan"), ("_loaded", []), ("_in_use", []), ("_lasting", [])):
        monkeypatch.setattr(loader, name, value)
    monkeypatch.setattr(gc, "mem_free", lambda: loader.RESERVE + (2 - len(loaded())) * SIZE, raising=False)
    yield
    for name in PARTS:
        sys.modules.pop(name, None)


def show(*screens):
    assert [loader.load(screen)() for screen in screens] == list(screens)


def test_parts_stay_while_there_is_room():
    show("menu")
    first = sys.modules["toy_menu"]
    show("sheet", "menu")
    assert loaded() == {"menu", "sheet"} and sys.modules["toy_menu"] is first


def test_what_is_loaded_beside_a_screen_is_in_use_with_it_until_the_next():
    show("table")
    assert loader.load("menu", beside=True)() == "menu"
    list(loader.lend("robot", (1,), {}))
    assert loaded() == {"cards", "table", "menu"}
    show("sheet")
    assert loaded() == {"sheet"}


def test_what_is_loaded_to_last_stays_from_screen_to_screen_until_it_is_let_go():
    loader.load("menu", beside=True, lasting=True)
    show("table", "sheet")
    assert loaded() == {"menu", "sheet"}
    loader.let_go()
    show("table")
    assert loaded() == {"cards", "table"}


def test_when_room_is_short_all_go_but_those_in_use():
    show("menu", "sheet")
    next(loader.lend("robot", (1,), {}))
    assert loaded() == {"sheet", "robot"}
    show("menu")
    assert loaded() == {"menu"}


def test_nothing_goes_unless_something_must_be_loaded(monkeypatch):
    show("menu", "sheet")
    monkeypatch.setattr(gc, "mem_free", lambda: 0)
    show("menu")
    assert loaded() == {"menu", "sheet"}


def test_the_screen_keeps_its_parts_though_the_reserve_is_then_short():
    show("table")
    thinking = loader.lend("robot", (), {"move": 1})
    next(thinking)
    assert loaded() == {"cards", "table", "robot"}
    with pytest.raises(StopIteration) as done:
        next(thinking)
    assert done.value.value == 1


@pytest.mark.parametrize(("screen", "left"), [("menu", {"menu", "robot"}), ("table", {"cards", "table"})])
def test_finished_work_stays_only_if_the_reserve_is_free(screen, left):
    show(screen)
    list(loader.lend("robot", (1,), {}))
    assert loaded() == left


def test_work_that_failed_or_was_left_holds_nothing():
    with pytest.raises(ZeroDivisionError):
        list(loader.lend("robot", (0,), {}))
    left = loader.lend("robot", (1,), {})
    next(left)
    show("table")
    assert loaded() == {"cards", "table"}


def test_a_part_that_fails_to_load_is_a_fault_and_the_next_screen_still_opens():
    show("menu")
    with pytest.raises(MemoryError):
        loader.load("broken")
    show("table", "sheet", "menu")
    assert loaded() == {"sheet", "menu"}


def test_what_is_loaded_ahead_of_a_screen_goes_first_and_is_not_kept_for_it():
    show("menu")
    assert loader.load("robot, then sheet")() == "sheet"
    assert loader._loaded == ["toy_robot", "toy_sheet"]
    loader.load("menu", beside=True)
    assert loaded() == {"sheet", "menu"}
