import os
import shutil
import sys
from pathlib import Path

import pytest


@pytest.fixture
def boards_folder(tmp_path, monkeypatch):
    """A copy of lib/handheld/boards that a maker's file can be dropped into."""
    from handheld import boards

    folder = shutil.copytree(Path(boards.__file__).parent, tmp_path / "boards")
    monkeypatch.setattr(boards, "__path__", [str(folder)])
    monkeypatch.setattr(boards, "__file__", str(folder / "__init__.py"))
    yield folder
    for file in folder.glob("[!_]*.py"):
        sys.modules.pop(f"handheld.boards.{file.stem}", None)


@pytest.fixture(scope="session")
def compiled():
    """All that the installer writes, by its place on the drive."""
    from tools.installer.bundle import bundle

    return bundle()


@pytest.fixture(scope="session")
def linked():
    from tools.installer.bundle import linked_game

    return linked_game()


@pytest.fixture(scope="session")
def source_drive(tmp_path_factory):
    from drives import write_drive

    return write_drive(tmp_path_factory.mktemp("source"))


@pytest.fixture(scope="session")
def linked_drive(tmp_path_factory, linked):
    from drives import write_drive

    return write_drive(tmp_path_factory.mktemp("linked"), linked)


@pytest.fixture(scope="session")
def web_site():
    """The site's files. They take Node.js, so they wait for GIN_BROWSER like the tests that open them."""
    if not os.environ.get("GIN_BROWSER"):
        pytest.skip("GIN_BROWSER is not set")
    from sim.web.site import build
    from tools.installer.bundle import bundle

    return build(bundle(as_source=True))
