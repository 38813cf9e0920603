"""gin.ui.routes lists every screen. tests/test_types.py shows that mypy checks the way to each."""

import re

from tests.support import ROOT


def test_every_screen_is_listed_once_under_a_name_of_its_own():
    written = [
        name
        for path in (ROOT / "gin/ui/screens").rglob("*.py")
        for name in re.findall(r"^def (\w+)\([^)]*\) -> Screen:", path.read_text("utf-8"), re.MULTILINE)
    ]
    listed = re.findall(
        r"^    [A-Z_]+ = (\w+)$", (ROOT / "gin/ui/routes.py").read_text("utf-8"), re.MULTILINE
    )
    assert len(listed) > 40 and sorted(written) == sorted(set(listed)) == sorted(listed)
