import os
import pickle
import shutil
import sys
from pathlib import Path
from unittest import mock

import pytest
from filelock import FileLock


def pytest_xdist_auto_num_workers(config):
    """Whole folders run on every core. Chosen tests run in this process, where `breakpoint()` works."""
    option = config.option
    folders = all(Path(argument).is_dir() for argument in config.args)
    chosen = option.keyword or getattr(option, "lf", False)
    return None if folders and not chosen and option.capture != "no" else 0


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """`once(make)` calls `make` in the first of the run's processes to ask, and hands the others a copy."""

    def shared(make):
        if worker_id == "master":
            return make()
        file = tmp_path_factory.getbasetemp().parent / f"{make.__name__}.pickle"
        with FileLock(file.with_suffix(".lock")):
            if not file.exists():
                file.write_bytes(pickle.dumps(make()))
        return pickle.loads(file.read_bytes())

    return shared


@pytest.fixture(params=["pybadge", "pico-lcd"])
def player(request):
    """At the first screen of a new handheld, on the smallest screen and on a square one."""
    from tools.autoplay.player import Player

    with Player(request.param, 7) as player:
        yield player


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
def compiled(linked):
    """All that the installer writes, by its place on the drive."""
    from tools.installer.bundle import bundle

    with mock.patch("tools.installer.bundle.linked_game", return_value=linked):
        return bundle()


@pytest.fixture(scope="session")
def linked(once):
    from tools.installer.bundle import linked_game

    return once(linked_game)


@pytest.fixture(scope="session")
def linked_with_touch(once):
    from tools.installer.bundle import linked_game

    def with_touch():
        return linked_game(touch=True)

    return once(with_touch)


@pytest.fixture(scope="session")
def source_drive(tmp_path_factory):
    from tests.support.drives import write_drive

    return write_drive(tmp_path_factory.mktemp("source"))


@pytest.fixture(scope="session")
def linked_drive(tmp_path_factory, linked):
    from tests.support.drives import write_drive

    return write_drive(tmp_path_factory.mktemp("linked"), linked)


@pytest.fixture(scope="session")
def web_site():
    """The site's files. They take Node.js, so they wait for GIN_BROWSER like the tests that open them."""
    if not os.environ.get("GIN_BROWSER"):
        pytest.skip("GIN_BROWSER is not set")
    from sim.web.site import build
    from tools.installer.bundle import bundle

    return build(bundle(as_source=True))
