"""A screen behaves the same at every size of heap. Here the game loads and drops its code as on a board."""

import sys
from collections import Counter
from unittest import mock

import pytest
from playing import flat, play_badly, play_until, switched_on_again

from gin.engine.moves import DISCARD
from sim.circuit import SwitchedOff
from tools import tour
from tools.monkey import HEAPS, TABLES, Monkey
from tools.player import Player


def transcript(player, route):
    """What shows after each press, what was heard, and the flash at the end."""
    seen, press = [], player.press

    def watched_press(keys):
        for key in keys.split():
            press(key)
            seen.append(
                (key, player.read(), player.cards(), player.device.circuit.paint and player.device.pixels())
            )

    with player:
        player.press = watched_press
        route(player)
        return [*seen, player.device.notes, bytes(player.device.nvm)]


def check_alike(transcripts):
    *smaller, largest = transcripts
    for other in smaller:
        for found, expected in zip(other, largest, strict=True):
            assert found == expected


def test_each_of_these_heaps_is_kept_in_a_way_of_its_own():
    ways = set()
    for heap in HEAPS:
        with Player(heap=heap) as player:
            loaded = set()
            for keys in ("a", "hint", "b b"):
                player.press(keys)
                loaded |= {(keys, name) for name in sys.modules if name.startswith("gin.")}
            ways.add(frozenset(loaded))
    assert len(ways) == len(HEAPS)


def hints(player):
    player.press("a")
    while player.screen == "play":
        player.press(
            "hint left left b b right b hint a a" if player.view.phase == DISCARD else "right hint a"
        )


def review(player):
    player.press("a")
    play_badly(player)
    player.press("up a a a a a a a left left down b b up right a a up")


def puzzles(player):
    player.choose("Puzzles", "Solve")
    player.press("hint right b up b left a a left a " * 4)


def lessons(player):
    player.choose("Learn")
    for lesson in range(8):
        player.choose(str(lesson + 1))
        player.press("a a a a hint a a a up b")
        player.back_to("lessons") if player.screen != "title" else player.choose("Learn")


@pytest.mark.parametrize("route", [*tour.EVERY_SCREEN, hints, review, puzzles, lessons])
def test_the_same_presses_show_the_same(route):
    check_alike([transcript(Player(deal=tour.DEAL, heap=heap), route) for heap in HEAPS])


def test_the_same_presses_paint_the_same():
    def route(player):
        player.choose("Puzzles", "Solve")
        player.press("a a b b")
        player.choose("Play")
        player.press("hint a hint b hint a a b right b")

    check_alike([transcript(Player(deal=7, heap=heap, paint=True), route) for heap in HEAPS])


@pytest.mark.parametrize("seed", range(3))
def test_a_patient_monkey_sees_the_same(seed):
    def route(monkey):
        monkey.begin(*TABLES[5 * seed])
        monkey.romp(400, hasty=False)

    check_alike([transcript(Monkey("pico-lcd", seed, Counter(), heap), route) for heap in HEAPS])


def interrupt(player, start, steps, key):
    """Presses `key` some steps into the work that `start` begins."""
    player.device.advance(300)
    player.tap(start)
    for _ in range(steps):
        assert not player.loop.waiting
        player.step()
    player.tap(key)
    player.settle()


@pytest.mark.parametrize("heap", HEAPS)
def test_b_closes_a_hint_that_is_still_being_worked_out(heap):
    with Player(deal=7, heap=heap) as player:
        player.press("a")
        play_until(player, lambda view: view.phase == DISCARD)
        table = player.read()
        interrupt(player, "hint", 2, "b")
        assert player.read() == table
        player.press("hint")
        assert "Throw" in flat(player) and "Close" in player.legend


@pytest.mark.parametrize("heap", HEAPS)
def test_an_answer_to_a_puzzle_stands_and_counts_once_whatever_is_pressed_meanwhile(heap):
    with Player(heap=heap) as player:
        player.choose("Puzzles", "Solve")
        player.press("a")
        interrupt(player, "a", 2, "b")
        assert "Ⓐ Next" in player.legend
        player.press("b")
        assert player.profile.coach[1] == 1


@pytest.mark.parametrize("heap", HEAPS)
@pytest.mark.parametrize("key", ["b", "left", "a"])
def test_a_review_answers_presses_while_it_works(heap, key):
    with Player(deal=7, heap=heap) as player:
        player.press("a")
        play_badly(player)
        interrupt(player, "up", 5, key)
        assert player.screen == ("result" if key == "b" else "review")
        assert any(player.profile.coach) == (key != "b")
        assert ("Turn" in player.title) == (key == "left") or key == "left" and "whole hand" in player.title


@pytest.mark.parametrize("heap", HEAPS)
def test_the_menu_opens_while_the_robot_thinks(heap):
    with Player(deal=7, heap=heap) as player:
        player.press("right right a")
        play_until(player, lambda view: view.phase == DISCARD)
        seat = player.view.seat
        player.press("a")
        player.device.advance(300)
        player.tap("a")
        while (player.view.seat, player.view.phase) != (1 - seat, DISCARD):
            player.step()
        while player.app.input.animating and "hinking" not in player.text():
            player.device.advance(450)
            player.step()
        player.press("b")
        assert (player.screen, player.view.seat) == ("pause", 1 - seat)
        player.press("b")
        assert (player.screen, player.view.seat) == ("play", seat)


@pytest.mark.parametrize("heap", HEAPS)
@pytest.mark.parametrize(("failures", "screen"), [(1, "pause"), (3, "pause"), (4, "fault")])
def test_a_screen_that_finds_no_room_is_loaded_again_into_an_empty_heap(heap, failures, screen, monkeypatch):
    with Player(deal=7, heap=heap) as player:
        player.faults_allowed = True
        player.press("a")
        left = run_short(player, "gin.ui.screens.pause", failures, monkeypatch)
        player.press("b")
        assert not left and player.screen == screen


@pytest.mark.parametrize("heap", HEAPS)
@pytest.mark.parametrize(("failures", "screen"), [(1, "play"), (3, "play"), (4, "fault")])
def test_a_screen_that_finds_no_room_to_paint_starts_afresh_a_few_times(heap, failures, screen, monkeypatch):
    with Player(deal=7, heap=heap, paint=True) as player:
        player.faults_allowed = True
        player.press("a b b right")
        usual, canvas = player.device.pixels(), player.app.stage.canvas
        tiles, left = canvas.tiles, []

        def tiles_or_fail(*area):
            if left:
                raise left.pop()
            return tiles(*area)

        monkeypatch.setattr(canvas, "tiles", tiles_or_fail)
        for _ in range(2 if screen == "play" else 1):
            player.press("left")
            left += [MemoryError] * failures
            player.press("right")
            assert not left and player.screen == screen
            assert (player.device.pixels() == usual) == (screen == "play")


@pytest.mark.parametrize("heap", HEAPS[1:])
@pytest.mark.parametrize(("group", "part"), [("table", "gin.ui.table.turn"), ("play", "gin.ui.screens.play")])
def test_code_that_finds_no_room_to_load_ahead_waits_until_it_is_needed(heap, group, part, monkeypatch):
    with Player(deal=7, heap=heap) as player:
        memory, failed = sys.modules["gin.ui.shell.memory"], []
        load = memory._load

        def fail_at_the_end(layer):
            load(layer)
            if layer == group:
                failed.append(part in sys.modules)
                raise MemoryError

        with monkeypatch.context() as patch:
            patch.setattr(memory, "_load", fail_at_the_end)
            player.idle(3)
        assert (failed, player.screen, part in sys.modules) == ([True, True], "title", False)
        player.press("a b b hint")
        assert "Ⓐ Play" in player.legend


@pytest.mark.parametrize("board", ["pico-lcd", "pybadge"])
def test_a_heap_with_no_room_for_the_fault_screen_starts_the_game_again_where_it_was(board, monkeypatch):
    with Player(board, deal=7, heap=HEAPS[0]) as player:
        player.press("a")
        play_until(player, lambda view: view.phase == DISCARD)
        cards, moves = player.hand(), bytes(player.view.moves)
        run_short(player, "menus", 8, monkeypatch)
        player.device.advance(300)
        player.device.press("menu")
        with pytest.raises(SwitchedOff):
            run_for(player, 20, monkeypatch)
    with switched_on_again(player) as player:
        assert (player.screen, player.hand(), bytes(player.view.moves)) == ("play", cards, moves)


def test_a_heap_with_no_room_even_to_change_screens_starts_the_game_again(monkeypatch):
    with Player(deal=7, heap=HEAPS[0]) as player:
        player.press("a")
        monkeypatch.setattr(player.app.router, "open", mock.Mock(side_effect=MemoryError))
        player.device.advance(300)
        player.device.press("menu")
        with pytest.raises(SwitchedOff):
            run_for(player, 20, monkeypatch)


def test_a_move_that_finds_no_room_halfway_is_not_tried_again(monkeypatch):
    with Player(deal=7, heap=HEAPS[0]) as player:
        player.faults_allowed = True
        player.press("a")
        monkeypatch.setattr(player.profile, "save_move", mock.Mock(side_effect=MemoryError))
        player.press("a")
        assert player.screen == "fault"
        with pytest.raises(SwitchedOff):  # Going on starts the game again, in a fresh heap.
            player.press("a")


def test_a_heap_that_has_no_room_from_the_start_does_not_start_the_game_over_and_over(monkeypatch):
    with Player(heap=HEAPS[0]) as player:
        left = run_short(player, "menus", 8, monkeypatch)
        player.loop = type(player.loop)(player.app)
        player.app.memory.clear()
        with pytest.raises(KeyboardInterrupt):
            run_for(player, 20, monkeypatch)
        assert not left and player.loop.waiting


def run_for(player, steps, monkeypatch):
    """As code.py runs the game, until Ctrl-C after so many steps."""
    step, left = player.loop.step, iter(range(steps))

    def step_or_interrupt():
        if next(left, None) is None:
            raise KeyboardInterrupt
        step()

    monkeypatch.setattr(player.loop, "step", step_or_interrupt)
    player.loop.run()


def run_short(player, of, times, monkeypatch):
    """Loading that layer fails so many times. Returns the failures that are still to come."""
    bring, left = player.app.memory.bring, [MemoryError] * times

    def bring_or_fail(layer):
        if layer == of and left:
            raise left.pop()
        bring(layer)

    monkeypatch.setattr(player.app.memory, "bring", bring_or_fail)
    return left


def test_a_screen_steps_aside_in_a_large_heap_too_if_the_coach_finds_no_room_beside_it(monkeypatch):
    with Player(deal=7, heap=HEAPS[1]) as player:
        player.press("a hint")
        usual = player.read()
        player.press("b")
        left = run_short(player, "coach", 1, monkeypatch)
        player.press("hint")
        assert not left and player.read() == usual


@pytest.mark.parametrize(("failures", "screen"), [(3, "play"), (4, "fault")])
def test_work_that_finds_no_room_in_a_small_heap_is_tried_again_a_few_times(failures, screen, monkeypatch):
    with Player(deal=7, heap=HEAPS[0]) as player:
        player.faults_allowed = True
        player.press("a")
        left = run_short(player, "robot", failures, monkeypatch)
        player.press("hint")
        assert not left and player.screen == screen
        assert ("Ⓐ Play" in player.legend) == (screen == "play")


@pytest.mark.parametrize("heap", HEAPS[1:])
def test_a_screen_steps_aside_when_a_larger_heap_has_no_room_after_all(heap, monkeypatch):
    with Player(deal=7, heap=heap) as player:
        player.press("a hint")
        bring, left = player.app.memory.bring, [MemoryError]

        def bring_or_fail(layer):
            if layer == "robot" and left:
                raise left.pop()
            bring(layer)

        monkeypatch.setattr(player.app.memory, "bring", bring_or_fail)
        player.press("right")
        assert not left and "Passing costs" in flat(player)
