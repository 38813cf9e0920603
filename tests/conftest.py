import os
import shutil
import sys
from pathlib import Path

import pytest

# The game drops and loads its screens all the time, which is slow if each load compiles them.
sys.dont_write_bytecode = False


@pytest.fixture
def boards_folder(tmp_path, monkeypatch):
    """A copy of lib/handheld/boards that a maker's file can be dropped into."""
    import handheld

    shutil.copytree(Path(handheld.__file__).with_name("boards"), tmp_path / "boards")
    monkeypatch.setattr(handheld, "__path__", [str(tmp_path), *handheld.__path__])
    handheld.unload("boards")
    yield tmp_path / "boards"
    handheld.unload("boards")


@pytest.fixture(scope="session")
def compiled():
    """All that the installer writes, by its place on the drive."""
    from tools.installer.bundle import bundle

    return bundle()


@pytest.fixture(scope="session")
def source_drive(tmp_path_factory):
    from drives import write_drive

    return write_drive(tmp_path_factory.mktemp("source"), joined=False)


@pytest.fixture(scope="session")
def joined_drive(tmp_path_factory):
    from drives import write_drive

    return write_drive(tmp_path_factory.mktemp("joined"), joined=True)


@pytest.fixture(scope="session")
def web_site():
    """The site's files. They take Node.js, so they wait for GIN_BROWSER like the tests that open them."""
    if not os.environ.get("GIN_BROWSER"):
        pytest.skip("GIN_BROWSER is not set")
    from sim.web.site import build
    from tools.installer.bundle import bundle

    return build(bundle(as_source=True))
