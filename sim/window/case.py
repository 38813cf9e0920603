"""Draws the handheld: its case, the screen at a whole-number scale, and buttons marked with their keys."""

import math

import pygame

from sim.models import Model

Size = tuple[int, int]

# The buttons are laid out on a deck of this size, which is then scaled to the window.
_DECK = (480, 132)
_MARGIN = 26  # round the screen, in the deck's units
_BEZEL = 12
_USUAL_DESKTOP = (1920, 1080)
_SMOOTH = 3  # The deck is drawn this much too large and shrunk, for smooth edges.
_BUTTONS = {
    "up": pygame.Rect(58, 10, 30, 30),
    "left": pygame.Rect(28, 40, 30, 30),
    "right": pygame.Rect(88, 40, 30, 30),
    "down": pygame.Rect(58, 70, 30, 30),
    "hint": pygame.Rect(162, 62, 64, 24),
    "menu": pygame.Rect(240, 62, 64, 24),
    "b": pygame.Rect(340, 44, 48, 48),
    "a": pygame.Rect(404, 20, 48, 48),
}
_CAPTIONS = {
    "down": "Arrow keys",
    "hint": "Hint: H",
    "menu": "Menu: Esc",
    "b": "B, Backspace",
    "a": "A, Enter",
}
_ARROWS = {"up": 0, "right": 90, "down": 180, "left": 270}
_BLACK, _WHITE = pygame.Color(0x0A, 0x0B, 0x0E), pygame.Color(0xF4, 0xF1, 0xE8)
_RUBBER, _RED, _GOLD = (
    pygame.Color(0x15, 0x17, 0x1D),
    pygame.Color(0xC2, 0x3B, 0x45),
    pygame.Color(0xF0, 0xC2, 0x4B),
)


def _size_at(screen: Size, scale: int) -> Size:
    return max(_DECK[0], screen[0] * scale + 2 * _MARGIN), screen[1] * scale + 2 * _MARGIN + _DECK[1]


def least_size(screen: Size) -> Size:
    return _size_at(screen, 1)


def best_size(screen: Size, desktop: Size) -> Size:
    """The largest window, up to four times the screen, that leaves room for the desktop's own bars.

    A desktop larger than the usual one gets a window that fills as much of it.
    """
    fitting = (scale for scale in (4, 3, 2) if _fits(_size_at(screen, scale), desktop))
    scale = next(fitting, 1)
    larger = max(scale, scale * min(desktop) // _USUAL_DESKTOP[1])
    width, height = _size_at(screen, scale)
    return math.ceil(width * larger / scale), math.ceil(height * larger / scale)


def _fits(size: Size, desktop: Size) -> bool:
    return (
        size[0] <= min(desktop[0], _USUAL_DESKTOP[0]) and size[1] <= min(desktop[1], _USUAL_DESKTOP[1]) - 90
    )


class Case:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._colour = pygame.Color(f"#{model.shell:06x}")
        self.density = 1.0  # pixels to a point of the window: 2 on a Retina display
        self._drawn: object = None
        self._face = pygame.Surface((0, 0))
        self._deck = pygame.Rect(0, 0, *_DECK)
        self._screen = pygame.Rect(0, 0, *model.glass.size)
        self._decks: dict[frozenset[str], pygame.Surface] = {}

    def icon(self) -> pygame.Surface:
        icon = pygame.Surface((64, 64), pygame.SRCALPHA)
        pygame.draw.rect(icon, _WHITE, (10, 2, 44, 60), border_radius=7)
        pygame.draw.polygon(icon, _RED, ((32, 14), (46, 32), (32, 50), (18, 32)))
        return icon

    def key_at(self, point: tuple[int, int]) -> str:
        """The button under a point of the window, if any."""
        spot = (pygame.Vector2(point) * self.density - self._deck.topleft) * _DECK[0] / self._deck.width
        return next((key for key, box in _BUTTONS.items() if box.collidepoint(spot)), "")

    def on_screen(self, point: tuple[int, int]) -> bool:
        return self._screen.collidepoint(pygame.Vector2(point) * self.density)

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int]:
        """The screen's pixel that is nearest to a point of the window."""
        width, height = self._model.glass.size
        x, y = (pygame.Vector2(point) * self.density - self._screen.topleft) // (self._screen.width // width)
        return min(max(int(x), 0), width - 1), min(max(int(y), 0), height - 1)

    def draw(
        self, window: pygame.Surface, picture: pygame.Surface, labels: dict[str, str], held: frozenset[str]
    ) -> None:
        if self._drawn != (window.size, labels):
            self._drawn = (window.size, labels)
            self._decks.clear()
            self._lay_out(window.size)
        if held not in self._decks:
            self._decks[held] = pygame.transform.smoothscale(self._draw_deck(labels, held), self._deck.size)
        window.blit(self._face)
        window.blit(self._decks[held], self._deck)
        window.blit(pygame.transform.scale(picture, self._screen.size), self._screen)

    def _lay_out(self, size: Size) -> None:
        width, height = self._model.glass.size
        usual = best_size((width, height), _USUAL_DESKTOP)
        # In a larger window than the usual one, the case and its buttons grow with the screen.
        zoom = max(self.density, min(size[0] / usual[0], size[1] / usual[1]))
        margin, deck_height = int(_MARGIN * zoom), int(_DECK[1] * zoom)
        across = (size[0] - 2 * margin) // width
        down = (size[1] - 2 * margin - deck_height) // height
        scale = max(1, int(min(across, down)))
        self._screen = pygame.Rect(0, 0, width * scale, height * scale)
        self._screen.center = (size[0] // 2, int(size[1] - deck_height) // 2)
        self._deck = pygame.Rect(0, 0, _DECK[0] * zoom, deck_height)
        self._deck.midtop = (size[0] // 2, int(self._screen.bottom + margin))

        self._face = pygame.Surface(size)
        for y in range(size[1]):
            shade = self._colour.lerp(_WHITE, 0.07).lerp(self._colour.lerp(_BLACK, 0.3), y / size[1])
            self._face.fill(shade, (0, y, size[0], 1))
        bezel = self._screen.inflate(2 * _BEZEL * zoom, 2 * _BEZEL * zoom)
        radius = round(_BEZEL * zoom)
        pygame.draw.rect(self._face, self._colour.lerp(_WHITE, 0.18), bezel.move(0, 2), border_radius=radius)
        pygame.draw.rect(self._face, _BLACK, bezel, border_radius=radius)

    def _draw_deck(self, labels: dict[str, str], held: frozenset[str]) -> pygame.Surface:
        deck = pygame.Surface((_DECK[0] * _SMOOTH, _DECK[1] * _SMOOTH), pygame.SRCALPHA)
        deck.fill((*self._colour[:3], 0))
        faint = self._colour.lerp(_WHITE, 0.72)
        _write(deck, "POCKET GIN", 24, _GOLD, (233, 18))
        _write(deck, self._model.title, 16, faint, (233, 37))
        cross = [_BUTTONS["up"].union(_BUTTONS["down"]), _BUTTONS["left"].union(_BUTTONS["right"])]
        for colour, drop in ((_BLACK, 3), (_RUBBER, 0)):
            for bar in cross:
                _slab(deck, colour, bar.move(0, drop), 6)
        for key, box in _BUTTONS.items():
            down = key in held
            ink = _BLACK if down else _WHITE
            if key in _ARROWS:
                if down:
                    _slab(deck, _GOLD, box, 6)
                corners = (
                    pygame.Vector2(corner).rotate(_ARROWS[key]) for corner in ((0, -6), (6, 4), (-6, 4))
                )
                pygame.draw.polygon(deck, ink, [(corner + box.center) * _SMOOTH for corner in corners])
            else:
                is_round = key in ("a", "b")
                top = box.move(0, 2 * down)
                _slab(deck, _BLACK, box.move(0, 3), box.height // 2)
                _slab(deck, _GOLD if down else _RED if is_round else _RUBBER, top, box.height // 2)
                text = key.upper() if is_round else labels.get(key, "")
                _write(deck, text, 32 if is_round else 16, ink, (top.centerx, top.centery + 1))
            if key in _CAPTIONS:
                _write(deck, _CAPTIONS[key], 17, faint, (box.centerx, box.bottom + 16))
        return deck


def _slab(deck: pygame.Surface, colour: pygame.Color, box: pygame.Rect, radius: int) -> None:
    pygame.draw.rect(deck, colour, [side * _SMOOTH for side in box], border_radius=radius * _SMOOTH)


def _write(deck: pygame.Surface, text: str, size: int, colour: pygame.Color, centre: tuple[int, int]) -> None:
    words = pygame.Font(None, size * _SMOOTH).render(text, True, colour)
    deck.blit(words, words.get_rect(center=pygame.Vector2(centre) * _SMOOTH))
