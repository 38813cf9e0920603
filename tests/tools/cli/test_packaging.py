"""The wheel, built and run away from the checkout."""

import os
import subprocess
import sys
import tomllib
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from PIL import Image

from gin.release import RELEASE
from tests.support import ROOT
from tools.installer.bundle import game_files

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def pocket_gin(site, *arguments):
    module, function = PROJECT["scripts"]["pocket-gin"].split(":")
    script = f"import sys, {module} as entry; sys.exit(entry.{function}())"
    done = subprocess.run(
        [sys.executable, "-P", "-c", script, *arguments],
        cwd=site.parent,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_wheel_claims_only_our_own_names(site):
    names = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert names == {"gin", "handheld", "sim", "_pocket_gin"}


def test_the_wheel_knows_its_version(site):
    assert pocket_gin(site, "--version") == f"pocket-gin {RELEASE}\n"
    assert (site / f"pocket_gin-{RELEASE}.dist-info").is_dir()


def test_the_wheel_installs_every_file_of_the_checkout(site):
    boards = site.parent / "drive/lib/handheld/boards"
    boards.mkdir(parents=True)
    (boards / "mine.py").write_text("def open_touch(): ...")  # Or touch would be left out.
    pocket_gin(site, "install", "drive", "--source")
    for place, path in game_files().items():
        assert (site.parent / "drive" / place).read_bytes() == path.read_bytes()


def test_the_wheel_plays(site):
    pocket_gin(site, "--deal", "1", "--save", "game.sav", "--keys", "a", "--shot", "table.png")
    with Image.open(site.parent / "table.png") as picture:
        assert picture.size == (160, 128) and len(picture.getcolors()) > 4


def test_the_wheel_builds_the_same_site_as_the_checkout(site, web_site):
    pocket_gin(site, "web", "--out", "web")
    out = site.parent / "web"
    files = (path for path in out.rglob("*") if path.is_file())
    assert {path.relative_to(out).as_posix(): path.read_bytes() for path in files} == web_site
    assert not list(site.rglob("node_modules"))


@pytest.mark.parametrize(
    ("machine", "needed"), [("ARM64", False), ("AMD64", True), ("arm64", True), ("x86_64", True)]
)
def test_the_compiler_is_asked_for_only_where_it_has_a_wheel(machine, needed):
    (compiler,) = (need for need in map(Requirement, PROJECT["dependencies"]) if need.name == "mpy-cross")
    assert compiler.marker.evaluate({"platform_machine": machine}) == needed


def test_every_dependency_has_an_upper_bound():
    extras = [need for needs in PROJECT["optional-dependencies"].values() for need in needs]
    unbounded = [need for need in PROJECT["dependencies"] + extras if "<" not in need and "==" not in need]
    assert unbounded == ["pocket-gin[test]"]
