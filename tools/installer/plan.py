"""Works out what must change on a drive, before anything does."""

from dataclasses import dataclass
from math import ceil
from pathlib import Path, PurePosixPath

from .drive import cluster_size
from .manifest import MANIFEST, entry, manifest_text, read_manifest

# The board restarts whenever a file changes. While it holds parts of two releases, it runs this.
WAITING_CODE = b'print("Pocket Gin is being installed. If this stays, run pocket-gin install again.")\n'


@dataclass
class Plan:
    stale: list[str]  # ours, and not as wanted; they go first, so a small drive needs no room for two of each
    in_the_way: list[str]  # the user's; these go to the backup folder
    writes: dict[str, bytes]  # without code.py, which is written last
    code: bytes
    manifest_during: bytes
    manifest_after: bytes
    is_empty: bool


def make_plan(drive: Path, files: dict[str, bytes]) -> Plan:
    wanted = {entry(place, content) for place, content in files.items()}
    known = read_manifest(drive) | wanted | {entry("code.py", WAITING_CODE)}
    places = {file.place for file in known}
    present = {entry(place, (drive / place).read_bytes()) for place in places if (drive / place).is_file()}
    ours = {file.place for file in present & known}
    current = {file.place for file in present & wanted}
    needed_places = {*files, *_hiding_places(files)}
    folders = {str(folder) for place in files for folder in PurePosixPath(place).parents}
    in_the_way = [place for place in needed_places - ours if (drive / place).exists()]
    in_the_way += [folder for folder in folders if (drive / folder).is_file()]
    stale = ours - current - {"code.py"}
    return Plan(
        stale=sorted(stale),
        in_the_way=sorted(in_the_way),
        writes={place: files[place] for place in files if place not in current and place != "code.py"},
        code=files["code.py"],
        manifest_during=manifest_text((present & known) | wanted),
        manifest_after=manifest_text(wanted),
        is_empty=current == set(files) and not stale and not in_the_way and (drive / MANIFEST).is_file(),
    )


def _hiding_places(files: dict[str, bytes]) -> set[str]:
    """Names that CircuitPython would try before ours."""
    hiding = {"code.txt"}
    for place in files:
        if place.endswith(".mpy"):
            hiding.add(place.removesuffix(".mpy") + ".py")
        if place.startswith("lib/") and place.endswith((".py", ".mpy")):
            # The top of the drive is searched before lib/.
            top = PurePosixPath(place.split("/")[1]).stem
            hiding.update((top, f"{top}.py", f"{top}.mpy"))
    return hiding


def space_needed(drive: Path, plan: Plan) -> int:
    """The most bytes by which the drive fills up while the plan is carried out."""
    cluster = cluster_size(drive)

    def room(size: int) -> int:
        return ceil(size / cluster) * cluster

    writes = plan.writes | {"code.py": plan.code, MANIFEST: plan.manifest_during}
    leaving = [drive / place for place in {*plan.stale, *writes} - set(plan.in_the_way)]
    freed = sum(room(path.stat().st_size) for path in leaving if path.is_file())
    parents = {folder for place in writes for folder in (drive / place).parents if not folder.is_dir()}
    # Folders take room too: a cluster each, backups included, and about 96 bytes for a long name.
    names = sum(not (drive / place).exists() for place in writes)
    folders = cluster * (len(parents) + 3 * len(plan.in_the_way)) + room(96 * names)
    sizes = [room(len(content)) for content in writes.values()]
    # These two are replaced by way of a second copy, and before anything is freed.
    return max(sum(sizes) - freed, 0) + room(len(plan.code)) + room(len(plan.manifest_during)) + folders
