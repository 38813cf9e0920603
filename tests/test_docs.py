"""The links, headings and files that the manual names exist, as do the pages that the code names."""

import re
import tomllib
from xml.etree import ElementTree

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# The installer or the reader makes these on a board's drive.
ON_A_DRIVE = {
    "gin/installed.txt",
    "gin/linked/",
    "gin/linked.bin",
    "gin/release.txt",
    "lib/adafruit_licences.txt",
    "lib/handheld/boards/breadboard.py",
}


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


# The changelog also names what is gone.
@pytest.mark.parametrize("page", [page for page in PAGES if page.stem != "CHANGELOG"], ids=lambda p: p.name)
def test_every_file_and_tool_exists(page):
    text = page.read_text("utf-8")
    paths = set(re.findall(r"(?<![\w/-])(?:gin|lib|sim|tests|tools)/(?:[\w./-]*[\w/])?", text)) - ON_A_DRIVE
    assert [path for path in paths if not (ROOT / path).exists()] == []
    tools = [ROOT / name.replace(".", "/") for name in re.findall(r"-m (tools[\w.]*\w)", text)]
    assert [t for t in tools if not (t.with_suffix(".py").exists() or (t / "__main__.py").exists())] == []


def test_the_wiring_picture_joins_each_part_to_the_pin_that_the_example_gives_it():
    settings = tomllib.loads(
        re.search(r"```toml(.*?)```", (ROOT / "docs/new-board.md").read_text("utf-8"), re.S)[1]
    )
    texts = list(ElementTree.parse(ROOT / "docs/pictures/wiring.svg").iterfind("{*}text"))
    # A wire runs straight, from a pin to a part on the same side of the Pico.
    places = {
        text.text.split()[0].upper(): (float(text.get("x")) < 355, text.get("y"))
        for text in texts
        if text.text[-1] != "."
    }
    wired = {key.rpartition("_")[2]: pin for key, pin in settings.items() if str(pin).startswith("GP")}
    assert len(wired) == 12 and [part for part, pin in wired.items() if places[part] != places[pin]] == []


def test_the_code_names_only_pages_that_exist():
    files = [file for folder in ("gin", "lib", "sim", "tools") for file in (ROOT / folder).rglob("*.py")]
    links = {link for file in files for link in re.findall(r"docs/[\w#.-]*\w", file.read_text("utf-8"))}
    assert [link for link in links if not leads_somewhere(ROOT / "README.md", link)] == []
