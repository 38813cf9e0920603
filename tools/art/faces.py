"""A robot's face is a layer that is lit on its screen, so that a mood costs a few bytes."""

from .pixels import CLEAR, Picture, blank, coloured, doubled, read_drawings, stamped

# The light of each robot's face, by level.
GLOWS = {
    "pip": 0xA8FF70,
    "cog": 0xFFC860,
    "bolt": 0x68E8FF,
    "onyx": 0xFF70C8,
    "rusty": 0xFFE0A0,
    "zap": 0xFFF060,
    "flux": 0xE0A0FF,
    "nano": 0xFFC8D8,
    "fuse": 0xFFA040,
    "byte": 0x90FFD8,
    "ohm": 0xFFF4D8,
    "rom": 0x58F058,
}


def faces(size: int) -> list[Picture]:
    """Five moods for each robot, each in its place on a portrait."""
    drawings = read_drawings("faces.txt")
    pictures = []
    for name, glow in GLOWS.items():
        for mood in range(5):
            face = coloured(drawings[f"{name}{mood}"])
            face = doubled(face) if size > 30 else face
            left, top = (size - len(face[0])) // 2, (size * 55 + 50) // 100 - len(face) // 2
            lit = [[glow * ink for ink in row] for row in face]
            pictures.append(stamped(blank(size, size, CLEAR), lit, left, top))
    return pictures
