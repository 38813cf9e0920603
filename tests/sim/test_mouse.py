"""Clicks and drags on the window's screen."""

import pytest

from sim.device import Device

# isort: split
import pygame

from handheld.finger import DOWN, LIFTED, LOST, MOVED
from sim.models import MODELS
from sim.window.case import Case
from sim.window.window import Window
from tools.autoplay.player import Player


@pytest.fixture(autouse=True)
def headless(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


def down(point, button=pygame.BUTTON_LEFT):
    return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=button)


def move(point, held=True):
    return pygame.Event(pygame.MOUSEMOTION, pos=point, buttons=(held, False, False))


def up(point, button=pygame.BUTTON_LEFT):
    return pygame.Event(pygame.MOUSEBUTTONUP, pos=point, button=button)


def send(window, *events):
    for event in events:
        pygame.event.post(event)
    window.update()


def found_in_window(case, size, screen, pixel):
    """Where the case draws that pixel of the screen."""
    picture, surface = pygame.Surface(screen), pygame.Surface(size)
    picture.set_at(pixel, "#ff00ff")
    case.draw(surface, picture, {}, frozenset())
    (box,) = pygame.mask.from_threshold(surface, "#ff00ff", (1, 1, 1)).get_bounding_rects()
    return box


def over(window, device, pixel):
    return found_in_window(window._case, window._window.size, device.size, pixel).center


@pytest.mark.parametrize(("size", "density"), [((700, 700), 1), ((1501, 903), 1), ((1400, 1400), 2)])
@pytest.mark.parametrize("pixel", [(0, 0), (159, 127), (33, 90)])
def test_a_click_falls_on_the_pixel_that_is_drawn_there(size, density, pixel):
    pygame.font.init()
    case = Case(MODELS["pybadge"])
    case.density = density
    box = found_in_window(case, size, (160, 128), pixel)
    for x, y in (box.topleft, (box.right - density, box.bottom - density)):
        point = -(-x // density), -(-y // density)
        assert case.on_screen(point) and case.pixel_at(point) == pixel


def test_the_mouse_plays_and_its_back_button_is_b():
    with Player("pybadge", 7) as player, Window(player.device.model) as window:
        window.attach(player.device)

        def act(*events):
            player.device.advance(400)
            send(window, *events)
            player.settle()

        def at(name):
            return over(window, player.device, player.find(name))

        for name in ("Play", "pile"):
            act(down(at(name)), up(at(name)))
        hand = player.read()["hand"]
        act(down(at(hand[-1])), move(at("pile")), up(at("pile")))
        assert len(hand) == 11 and set(player.read()["hand"]) == set(hand[:-1])
        act(down((0, 0), pygame.BUTTON_X1), up((0, 0), pygame.BUTTON_X1))
        assert player.screen == "pause"


OUTSIDE = (-40, -40)
TOUCHES = {
    "let go off the screen": (
        lambda at: [down(at), move(OUTSIDE), up(OUTSIDE)],
        [(DOWN, (9, 9)), (MOVED, (0, 0)), (LOST, (0, 0))],
    ),
    "brought back": (
        lambda at: [down(at), move(OUTSIDE), move(at), up(at)],
        [(DOWN, (9, 9)), (MOVED, (9, 9)), (LIFTED, (9, 9))],
    ),
    "focus lost": (
        lambda at: [down(at), pygame.Event(pygame.WINDOWFOCUSLOST), move(at), up(at)],
        [(DOWN, (9, 9)), (LOST, (9, 9))],
    ),
    "let go unseen": (lambda at: [down(at), move(at, held=False)], [(DOWN, (9, 9)), (LOST, (9, 9))]),
    "begun on the case": (lambda at: [down((1, 1)), move(at), up(at)], []),
    "hovering": (lambda at: [move(at, held=False)], []),
    "the right button": (lambda at: [down(at, pygame.BUTTON_RIGHT), up(at, pygame.BUTTON_RIGHT)], []),
}


@pytest.mark.parametrize(("events", "expected"), TOUCHES.values(), ids=TOUCHES)
def test_only_a_drag_from_the_screen_to_the_screen_counts(events, expected):
    with Device("pybadge") as device, Window(device.model) as window:
        window.attach(device)
        send(window, *events(over(window, device, (9, 9))))
        assert [device.finger.poll()[:2] for _ in expected] == expected and not device.finger.ready()
