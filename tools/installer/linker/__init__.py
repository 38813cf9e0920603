"""Turns the game's source into a few dozen parts that a board loads quickly. See docs/linker.md.

program.py   reads the source as top-level definitions, and what each needs
touch.py     takes touch out of the source, for a board without it
scopes.py    tells what each name in a definition refers to
parts.py     works out which definitions go together
merging.py   joins the parts that are too small to be worth an import
names.py     gives them short names
firmware.py  knows the names that must stay as they are
text.py      writes a part as Python
shrink.py    compiles that, and takes out of the result what a board can do without
mpy.py       reads and writes compiled files
places.py    the map back to the source, for `pocket-gin trace`
link.py      does these in turn
"""
