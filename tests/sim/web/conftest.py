"""The site in a real browser. Set GIN_BROWSER to the path of Chromium to run these tests."""

import os
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from sim.web.site import write

# Only the `dev` extra has Playwright, so whatever needs it is imported by the fixtures themselves.
collect_ignore_glob = [] if find_spec("playwright") else ["test_*.py"]


@pytest.fixture(scope="module")
def browser(web_site):
    from playwright.sync_api import expect

    from tools.browser import chromium

    expect.set_options(
        timeout=30_000
    )  # Other tests may have the cores, and a wait that succeeds ends at once.
    with chromium(os.environ["GIN_BROWSER"]) as browser:
        yield browser


@pytest.fixture(scope="module")
def address(web_site, tmp_path_factory):
    from tests.support.browsing import FAR_IN
    from tools.browser import serving

    root = tmp_path_factory.mktemp("host")
    write(web_site, root / FAR_IN)
    with serving(root) as host:
        yield f"{host}{FAR_IN}/"


@pytest.fixture
def new_phone(browser):
    """Makes phones that spare the time of keeping the site. No page may complain on its console."""
    from tools.browser import phone

    complaints = []
    with ExitStack() as phones:

        def make(*size, **options):
            context = phones.enter_context(phone(browser, *size, service_workers="block", **options))
            context.on("weberror", lambda error: complaints.append(error.error))
            context.on("console", lambda line: line.type == "error" and complaints.append(line.text))
            return context

        yield make
        # Chromium reports each socket that finds no relay.
        assert [each for each in complaints if not str(each).startswith("WebSocket connection to")] == []


@pytest.fixture
def context(new_phone, address):
    """A phone on which the case has been chosen."""
    from tests.support.browsing import with_the_case

    return new_phone(density=1, storage_state=with_the_case(address))


@pytest.fixture(scope="module")
def mid_hand():
    """The desktop, some moves into a game."""
    from tests.support.browsing import Twin

    # isort: split
    from sim.web.micro.speech import describe

    with Twin() as twin:
        twin.press("a")
        for _ in range(5):
            twin.move(3)
        twin.words = describe(twin.loop)["lines"]
    return twin
