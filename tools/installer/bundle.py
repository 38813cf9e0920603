"""The files that belong on a drive, by their paths on it."""

import re
from importlib import metadata, util
from pathlib import Path, PurePosixPath

from sim.entry import board_file

from . import InstallError
from .compiler import compile_module
from .join import LINES, join, place_of, redirected
from .source import imported_names, without_typing

ENTRY_FILES = ("code.py", "safemode.py")
NOTICES = "lib/adafruit_licences.txt"
_PACKAGE_FOLDERS = ("gin", "lib/handheld")
# Each file that a board imports costs it a garbage collection, and a package needs no __init__ there.
# So those of which the game uses nothing are left out.
_UNUSED = re.compile(r"(gin.*|lib/handheld/setup|lib/adafruit_displayio_layout/layouts)/__init__\.py")


def bundle(as_source: bool = False, code: str | None = None) -> dict[str, bytes]:
    """Everything to install, compiled unless `as_source`. A benchmark may give `code` to run instead."""
    game = game_files()
    libraries = library_files(game)
    files = {NOTICES: _notices(libraries)}
    for place, path in (libraries | game).items():
        if as_source or path.suffix != ".py":
            files[place] = path.read_bytes()
        elif place in ENTRY_FILES:
            files[place] = redirected(without_typing(_text(path))).encode()
        elif place in libraries and not _UNUSED.fullmatch(place):
            # A board holds the module's name anyway, so as the name in tracebacks it costs nothing.
            files[place.removesuffix(".py") + ".mpy"] = compile_module(_text(path), _module_name(place))
    if not as_source:
        modules, lines = joined_modules(game)
        files[LINES] = lines.encode()
        files |= {place_of(name) + ".mpy": compile_module(text, name) for name, text in modules.items()}
    if code:
        probe = compile_module(code if as_source else redirected(code), "probe")
        files |= {"code.py": b"import probe\n", "probe.mpy": probe}
    return files


def joined_modules(game: dict[str, Path]) -> tuple[dict[str, str], str]:
    """What `join` makes of our packages."""
    return join(
        {
            _module_name(place): _text(path)
            for place, path in game.items()
            if path.suffix == ".py" and place not in ENTRY_FILES and not _UNUSED.fullmatch(place)
        }
    )


def _module_name(place: str) -> str:
    return place.removeprefix("lib/").rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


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
