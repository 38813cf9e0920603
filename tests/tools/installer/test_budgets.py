"""The linked game must fit a PyBadge's heap, and this much can be checked without firmware.

Raise a budget only after `python -m tools.benchmarks.handheld` has shown that the room is still there.
"""

from tools.installer.linker.merging import LINK_CODE

LINKED_TABLE = "play", "Wire"
# Bytes of heap, as the linker works them out.
STAYING = 52_000
ANY_OTHER_PART = 13_000
ANY_ROUTE = 29_000
TABLE_AND_ROBOT = 30_000
TABLE_AND_HINT = 32_000
LINKED_TABLE_AND_HINT = 33_000
# Those that a PyBadge's firmware has are among them. At about 800, its table of names grows by 4 KB.
NAMES = 790


def heap_of(linked, *routes):
    return sum(linked.heap[part] for part in {part for route in routes for part in linked.routes[route]})


def test_the_code_that_stays_is_within_its_budget(linked):
    assert STAYING // 2 < sum(linked.heap.values()) - heap_of(linked, *linked.routes) <= STAYING


def test_each_other_part_is_within_its_budget(linked):
    sizes = {part: linked.heap[part] for parts in linked.routes.values() for part in parts}
    assert len(sizes) > 20 and {part: size for part, size in sizes.items() if size > ANY_OTHER_PART} == {}


def test_each_route_is_within_its_budget(linked):
    sizes = {route: heap_of(linked, route) for route in linked.routes}
    assert len(sizes) > 40 and {route: size for route, size in sizes.items() if size > ANY_ROUTE} == {}


def test_the_table_has_room_for_the_robot_and_for_a_hint(linked):
    assert TABLE_AND_ROBOT // 2 < heap_of(linked, "play", "weigh") <= TABLE_AND_ROBOT
    assert TABLE_AND_HINT // 2 < heap_of(linked, "play", "explain") <= TABLE_AND_HINT


def test_a_linked_table_has_room_for_a_hint(linked):
    assert (
        heap_of(linked, "play", "explain")
        < heap_of(linked, *LINKED_TABLE, "explain")
        <= LINKED_TABLE_AND_HINT
    )


def test_the_link_is_loaded_only_by_those_who_use_it(linked):
    parts = {
        name
        for name, part in linked.written.items()
        # The table has a stand-in of one line for each function that is lent to it.
        for origin in part.origins.values()
        if origin.place.startswith(LINK_CODE) and origin.function and origin.line != origin.begins
    }
    users = {route for route, loaded in linked.routes.items() if parts & set(loaded)}
    screens = {"friend", "link_up", "link_trouble", "concede", "remarks"}
    assert users == screens | {"tell_friend", "await_friend", "choose_linked", "Wire"}
    assert parts <= {part for user in users for part in linked.routes[user]}


def test_the_names_are_within_their_budget(linked):
    names = {name for module in linked.compiled.values() for name in module.names if isinstance(name, bytes)}
    assert NAMES // 2 < len(names) <= NAMES


def test_a_screen_asks_for_the_room_of_what_it_borrows(linked):
    asked = linked.room
    for screen, borrowed in (("review", "grade_turns"), ("play", "explain")):
        assert sum(asked[part] for part in linked.routes[screen]) >= heap_of(linked, screen, borrowed)
    assert sum(asked[part] for part in linked.routes["title"]) == heap_of(linked, "title")
