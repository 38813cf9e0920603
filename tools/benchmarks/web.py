"""Measures the site's size, its start and its cost while it waits, in Chromium: docs/browser.md."""

import argparse
import gzip
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page

from sim.web.site import build, write

from ..browser import chromium, phone, serving, settle
from ..installer.bundle import bundle

STARTS = 9
WAIT_S = 30
# The page's clock starts with the request for it.
_NOTE_FIRST_REST = """new MutationObserver(() => {
    if (document.getElementById("words")?.ariaBusy === "false") window.firstRest ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] })"""


def first_screen_ms(browser: Browser, address: str) -> float:
    """With nothing cached, until the first screen is drawn and waits for a press."""
    with phone(browser) as context:
        page = context.new_page()
        page.add_init_script(_NOTE_FIRST_REST)
        page.goto(address)
        settle(page)
        return page.evaluate("firstRest")


def busy_percent(browser: Browser, page: Page) -> float:
    """Of one core, for all the browser's processes together."""
    page.wait_for_timeout(10_000)  # For the last sound to end, and the site to be kept.
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    processes = [psutil.Process(process["id"]) for process in listed]
    before = {process: sum(process.cpu_times()[:2]) for process in processes}
    time.sleep(WAIT_S)
    still = (process for process in processes if process.is_running())
    return 100 * sum(sum(process.cpu_times()[:2]) - before[process] for process in still) / WAIT_S


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", default=shutil.which("chromium"), help="the path of Chromium")
    program = parser.parse_args().browser or parser.error(
        "chromium is not on the PATH; name it with --browser"
    )
    site = build(bundle(as_source=True))
    packed = sum(len(gzip.compress(content)) for content in site.values())
    print(
        f"Size: {packed / 1e6:.2f} MB gzipped (at most 1), {sum(map(len, site.values())) / 1e6:.2f} MB plain"
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as address,
        chromium(program) as browser,
    ):
        write(site, Path(folder))
        times = [first_screen_ms(browser, address) for _ in range(STARTS)]
        print(f"First screen: median {median(times):.0f} ms, worst {max(times):.0f} ms (at most 2000)")
        page = phone(browser).new_page()
        page.goto(address)
        settle(page)
        page.get_by_role("button", name="Play", exact=True).tap()
        settle(page)
        print(f"Waiting at the table: {busy_percent(browser, page):.1f}% of a core")
        page.keyboard.press("ArrowRight")
        print(f"The same while it listens for a gamepad: {busy_percent(browser, page):.1f}%")
        print(f"Chromium {browser.version}")


if __name__ == "__main__":
    main()
