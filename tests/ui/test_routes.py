"""Routes are strings, which mypy cannot check."""

import ast
import re

import pytest

from tools.installer.bundle import game_files

FOLDER = "gin/ui/screens/"
SOURCES = {
    place: path.read_text("utf-8")
    for place, path in game_files().items()
    if place.startswith("gin/ui/") and path.suffix == ".py"
}
MOVES = ("open", "replace", "home", "detour")


def functions_in(source):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]


def screens_in(sources):
    """By route, each screen's parameters after the app."""
    return {
        f"{place.removeprefix(FOLDER).removesuffix('.py')}.{function.name}": function.args
        for place, source in sources.items()
        if place.startswith(FOLDER)
        for function in functions_in(source)
        if function.returns and ast.unparse(function.returns) == "Screen" and function.name[0] != "_"
    }


def routes_in(node):
    strings = (inner.value for inner in ast.walk(node) if isinstance(inner, ast.Constant))
    return {
        text
        for text in strings
        if isinstance(text, str) and re.fullmatch(r"[a-z_]+\.(?!(bin|txt)$)[a-z_]+", text)
    }


def router_calls(node, moves):
    return [
        call
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and re.search(rf"router\.({'|'.join(moves)})$", ast.unparse(call.func))
    ]


def takes(parameters, count):
    most = len(parameters.args) - 1
    return most - len(parameters.defaults) <= count <= most


def faults(sources):
    screens = screens_in(sources)
    for place, source in sources.items():
        tree = ast.parse(re.sub(r'load\("gin[^)]*\)', "None", source))  # What is loaded so is no screen.
        calls = router_calls(tree, MOVES)
        named = [(routes_in(call.args[0]), len(call.args) - 1) for call in calls]
        # A route that stands in a table is opened by a call that names none.
        counts = [count for routes, count in named if not routes]
        tabled = routes_in(tree).difference(*(routes for routes, _ in named)) if counts else ()
        cases = [(route, [count]) for routes, count in named for route in routes]
        cases += [(route, counts) for route in tabled]
        for function in functions_in(source):
            route = f"{place.removeprefix(FOLDER).removesuffix('.py')}.{function.name}"
            if route in screens:
                cases += [(route, [len(call.args)]) for call in router_calls(function, ["stay"]) if call.args]
        yield from (f"{place}: no screen {route}" for route in routes_in(tree) - screens.keys())
        for route, counts in cases:
            if route in screens and not any(takes(screens[route], count) for count in counts):
                yield f"{place}: {route} does not take {counts} arguments"


def unreached(sources):
    """The screens that no way leads to from the shell, through the files of screens that it reaches."""
    reached, unread = set(), [place for place in sources if not place.startswith(FOLDER)]
    while unread:
        found = routes_in(ast.parse(sources.get(unread.pop(), ""))) - reached
        reached |= found
        unread += [f"{FOLDER}{route.split('.')[0]}.py" for route in found]
    return screens_in(sources).keys() - reached


def test_every_route_names_a_screen_and_gives_it_the_right_number_of_arguments():
    assert len(screens_in(SOURCES)) > 25
    assert list(faults(SOURCES)) == []


def test_every_screen_can_be_reached():
    assert unreached(SOURCES) == set()


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("app.router.open('toy.toy', 1)", None),
        ("app.router.open('toy.tov', 1)", "no screen toy.tov"),
        ("router.replace('toy.toy')", "does not take [0]"),
        ("router.open('home.title' if one else 'toy.toy', 1)", "home.title does not take [1]"),
        ("rows = ['toy.toy']; router.open(rows[0], 1, 2, 3)", "does not take [3]"),
        ("router.stay(1, 2, 3)", "does not take [3]"),
    ],
)
def test_a_wrong_route_is_noticed(body, fault):
    sources = {
        FOLDER + "home.py": "def title(app) -> Screen: pass",
        FOLDER + "toy.py": f"def toy(app, one, two=0) -> Screen: {body}",
    }
    assert [fault in found for found in faults(sources)] == [True] * bool(fault)


def test_a_screen_that_only_leads_to_itself_is_noticed():
    toy = "def toy(app) -> Screen: app.router.open('toy.toy')"
    assert unreached(SOURCES | {FOLDER + "toy.py": toy}) == {"toy.toy"}
