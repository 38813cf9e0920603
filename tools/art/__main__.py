"""Writes the art files, and the robots' lines."""

from pathlib import Path

from .files import art_files
from .lines import lines_file

files = {"art/" + name: content for name, content in art_files().items()}
for name, content in (files | {"table/lines.bin": lines_file()}).items():
    (Path(__file__).parents[2] / "gin" / "ui" / name).write_bytes(content)
    print(f"gin/ui/{name}: {len(content)} bytes")
