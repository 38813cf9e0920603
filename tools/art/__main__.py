"""Writes the art files."""

from pathlib import Path

from .files import art_files

for name, content in art_files().items():
    (Path(__file__).parents[2] / "gin" / "ui" / "art" / name).write_bytes(content)
    print(f"gin/ui/art/{name}: {len(content)} bytes")
