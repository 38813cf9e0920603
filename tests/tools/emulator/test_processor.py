"""The emulated Pico's quick processor does just what rp2040js's own does. This needs no firmware."""

import json
import shutil
import subprocess

import pytest

from tests.support import ROOT
from tools.emulator.parts import CACHE, NPM_FOLDER

SCRIPTS = ROOT / "tools/emulator/rp2040"
HOME = next((folder for folder in (NPM_FOLDER, CACHE) if (folder / "node_modules/rp2040js").is_dir()), None)
pytestmark = pytest.mark.skipif(
    not (HOME and shutil.which("node")), reason="needs Node.js, and `npm ci --prefix sim/web`"
)


def compare(scripts, *parts):
    return subprocess.run(["node", scripts / "compare.mjs", HOME, *parts], capture_output=True, text=True)


def test_every_instruction_and_interrupted_programs_give_what_rp2040js_gives():
    done = compare(SCRIPTS, "instructions", "programs")
    assert done.returncode == 0, done.stderr
    counts = json.loads(done.stdout)
    assert counts["instructions"] > 400_000 and counts["programs"] > 1000


@pytest.mark.parametrize(
    ("file", "right", "wrong", "part"),
    [
        ("thumb.mjs", "c = a & 1;", "c = 0;", "instructions"),
        ("thumb.mjs", "spent++;\n  }", "spent += 2;\n  }", "instructions"),
        ("thumb.mjs", "bytes[a] = r[low];", "bytes[a] = 0;", "instructions"),
        ("cpu.mjs", "Math.min(end, clock.nextAlarm?.nanos ?? end)", "end", "programs"),
    ],
    ids=["a flag", "a cycle", "a store", "a late interrupt"],
)
def test_a_planted_fault_is_caught(tmp_path, file, right, wrong, part):
    scripts = shutil.copytree(SCRIPTS, tmp_path / "scripts")
    (scripts / file).write_text((SCRIPTS / file).read_text().replace(right, wrong))
    assert "differs after" in compare(scripts, part).stderr
