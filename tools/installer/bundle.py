"""The files that belong on a drive, by their paths on it."""

from importlib import metadata, util
from pathlib import Path, PurePosixPath

from sim.entry import board_file

from . import InstallError
from .compiler import compile_module
from .linker.link import Linked, link
from .linker.program import Source
from .saving import CLAIM_CACHE
from .source import imported_names

ENTRY_FILES = ("code.py", "safemode.py")
NOTICES = "lib/adafruit_licences.txt"
_PACKAGE_FOLDERS = ("gin", "lib/handheld")
_BOARD_FILES = "handheld.boards"
_TOUCH_LIBRARY = "lib/adafruit_touchscreen.py"  # Only a board file imports it.
# Other programs on a board may import these, so they are there as plain modules beside the linked game.
_PUBLIC = ("gin.engine.", "gin.robot.", "gin.protocol")


def bundle(
    as_source: bool = False, debug: bool = False, program: str | None = None, touch: bool = False
) -> dict[str, bytes]:
    """Everything to install, linked unless `as_source`. A benchmark may give a `program` with a `main`."""
    game = game_files()
    libraries = library_files(game)
    if not touch:
        del libraries[_TOUCH_LIBRARY]
    files = {NOTICES: _notices(libraries)}
    if as_source:
        return files | {place: path.read_bytes() for place, path in (libraries | game).items()}
    files |= {
        place: path.read_bytes()
        for place, path in game.items()
        if path.suffix != ".py" or place in ENTRY_FILES
    }
    for place, text in _plain_modules(_sources(libraries | game)):
        files[place.removesuffix(".py") + ".mpy"] = compile_module(text, place)
    return files | linked_game(debug, program, touch).files()


def linked_game(debug: bool = False, program: str | None = None, touch: bool = False) -> Linked:
    game = game_files()
    sources = _sources(library_files(game) | game)
    sources = {name: source for name, source in sources.items() if not name.startswith(_BOARD_FILES)}
    if program:
        sources["program"] = Source("program.py", program)
    return link(sources, "program:main" if program else "gin.main:main", debug, CLAIM_CACHE, touch)


def _sources(files: dict[str, Path]) -> dict[str, Source]:
    return {
        place.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", "."): Source(
            place, _text(path)
        )
        for place, path in files.items()
        if path.suffix == ".py" and place not in ENTRY_FILES
    }


def _plain_modules(sources: dict[str, Source]) -> list[Source]:
    """The board files, and the public modules with all that they import."""
    names = [name for name in sources if name.startswith((*_PUBLIC, _BOARD_FILES))]
    for name in names:
        names += sorted(imported_names(sources[name].text, "") & sources.keys() - set(names))
    return [sources[name] for name in names]


def game_files() -> dict[str, Path]:
    """Our own source and data. All of it ships, since screens and boards are imported by name."""
    files = {name: board_file(name) for name in ENTRY_FILES}
    for folder in _PACKAGE_FOLDERS:
        home = board_file(folder)
        for path in sorted(home.rglob("*")):
            inside = path.relative_to(home)
            if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in inside.parts):
                files[f"{folder}/{inside.as_posix()}"] = path
    return files


def library_files(game: dict[str, Path]) -> dict[str, Path]:
    """The Adafruit modules that the game imports, directly or not."""
    found: dict[str, Path] = {}
    unread = [(place, path) for place, path in game.items() if path.suffix == ".py"]
    while unread:
        place, path = unread.pop()
        package = ".".join(PurePosixPath(place.removeprefix("lib/")).parent.parts)
        for name in imported_names(_text(path), package):
            if name.startswith("adafruit_"):
                new = {place: path for place, path in _files_along(name).items() if place not in found}
                found.update(new)
                unread += new.items()
    return dict(sorted(found.items()))


def _files_along(name: str) -> dict[str, Path]:
    """The files that `import a.b.c` runs. The last name may be a class or a function."""
    parts = name.split(".")
    top = _location(parts[0])
    site = top.parent.parent if top.name == "__init__.py" else top.parent
    stems = ["/".join(parts[:length]) for length in range(1, len(parts) + 1)]
    # Listing the folder keeps a class `Label` from matching label.py on a file system that ignores case.
    return {
        f"lib/{file}": site / file
        for stem in stems
        for file in (f"{stem}/__init__.py", f"{stem}.py")
        if (site / file).is_file() and (site / file).name in {p.name for p in (site / file).parent.iterdir()}
    }


def _location(top_name: str) -> Path:
    """A module's file, found without importing it: that would start Blinka."""
    spec = util.find_spec(top_name)
    if spec is None or spec.origin is None:
        raise InstallError(f"the library {top_name} is missing from this Python; install pocket-gin again")
    return Path(spec.origin)


def _notices(libraries: dict[str, Path]) -> bytes:
    """Compiling drops comments, so the copyright lines and the licences get a file of their own."""
    lines = ["Pocket Gin uses these files from Adafruit's CircuitPython libraries.", ""]
    for place, path in libraries.items():
        lines.append(place.removesuffix(".py"))
        lines += [f"  {line[2:]}" for line in _text(path).splitlines() if line.startswith("# SPDX-")]
    owners = metadata.packages_distributions()
    tops = {place.split("/")[1].removesuffix(".py") for place in libraries}
    for owner in sorted({owner for top in tops for owner in owners.get(top, ())}):
        for file in metadata.files(owner) or ():
            if file.name == "LICENSE":
                lines += ["", f"{owner} {metadata.version(owner)}", "", file.read_text("utf-8")]
    return "\n".join(lines).encode()


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
