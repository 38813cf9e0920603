"""Makes the pictures in docs/ by playing the game in the simulator: `python -m tools.pictures`."""

from pathlib import Path

from PIL import Image

from .autoplay.player import Player
from .thinking import finish

# isort: split
from gin.robot.choose import decide
from gin.robot.levels import EXPERT
from gin.robot.style import STYLE_SIZE

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


class Filmed(Player):
    """Keeps every frame with the time at which it appeared."""

    def __init__(self, board: str, deal: int) -> None:
        super().__init__(board, deal, paint=True)
        self.frames: list[tuple[int, Image.Image]] = []

    def step(self) -> None:
        super().step()
        picture = self.picture()
        if not self.frames or picture != self.frames[-1][1]:
            self.frames.append((self.device.circuit.clock.now(), picture))

    def picture(self) -> Image.Image:
        return Image.frombytes("RGB", self.device.size, self.device.pixels())


def short_win() -> int:
    """The first deal in which good play goes gin within a few turns, so that the film stays short."""
    for deal in range(1000):
        with Player("pybadge", deal) as player:
            player.press("a")
            player.play_hand(EXPERT)
            if "Gin! You" in player.text() and 18 <= len(player.game.last_moves) <= 24:
                return deal
    raise SystemExit("none of the first 1,000 deals makes a short film")


def film(deal: int) -> None:
    with Filmed("pico-lcd", deal) as player:
        player.device.advance(1000)
        player.press("a")
        for move in range(99):
            if player.screen != "play":
                break
            if move == 3:
                player.press("hint")
                player.device.advance(2500)
                player.press("b")
            player.make(finish(decide(player.view, EXPERT, bytes(STYLE_SIZE))))
    times = [time for time, _ in player.frames]
    lasting = [max(20, later - time) for time, later in zip(times, [*times[1:], times[-1] + 3000])]
    first, *rest = (picture.resize((480, 480), Image.Resampling.NEAREST) for _, picture in player.frames)
    first.save(PICTURES / "play.gif", save_all=True, append_images=rest, duration=lasting, loop=0)


def three_screens(board: str, deal: int, file: str) -> None:
    """The first screen, the table and a showdown, side by side and 320 pixels wide."""
    with Filmed(board, deal) as player:
        shots = [player.picture()]
        player.press("a")
        for _ in range(9):
            player.move(EXPERT)
        shots.append(player.picture())
        player.play_hand(EXPERT)
        shots.append(player.picture())
    _side_by_side(shots, file)


def check_pages() -> None:
    with Filmed("picopad", 0) as player:
        player.choose("More", "Check")
        shots = [player.picture()]
        for keys in ("a up down", "a a"):
            player.press(keys)
            shots.append(player.picture())
    _side_by_side(shots, "check.png")


def _side_by_side(shots: list[Image.Image], file: str) -> None:
    height = shots[0].height * 320 // shots[0].width
    strip = Image.new("RGB", (3 * 328 - 8, height), "white")
    for place, shot in enumerate(shots):
        strip.paste(shot.resize((320, height), Image.Resampling.NEAREST), (place * 328, 0))
    strip.save(PICTURES / file, optimize=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    chosen = short_win()
    film(chosen)
    three_screens("pybadge", chosen, "small.png")
    three_screens("picopad", chosen, "wide.png")
    check_pages()
    print(f"Wrote docs/pictures from deal {chosen}.")
