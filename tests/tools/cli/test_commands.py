"""The pocket-gin command, as people use it."""

import io
import json
import os
import signal
import subprocess
import sys

import pytest

from tests.support import ROOT
from tools.cli.main import main

KNOCKER = "6H 7H 8H KC KD KS 2C 3C 4C 5D"
DEFENDER = "9H 9C 9D 9S TH 3S 4S 5S AD AS"
ELEVEN = "3H 4H 5H 6H 7H 9C 9D 9S KC KD KS"
LAYS_OFF = "5C 6C 8D 9H TS JC QD 6S AH 7S"
NO_HEARTS = "AC 2C 3C 4D 5D 6D 2S 3S 4S QS"


def start(*arguments, python_options=()):
    path = os.pathsep.join([str(ROOT), str(ROOT / "lib")])
    return subprocess.Popen(
        [sys.executable, "-P", *python_options, "-m", "tools.cli", *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": path},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


@pytest.mark.parametrize(
    "cards",
    [
        "9H TH JH 5D",
        "9h,10h, jh ,5d,",
        "9♥ 10♥ J♥ 5♦",
        "9♥\ufe0f 10♡ J♥\ufe0f 5♢",
        "h9 h10 hJ ♦5",
        "9H10HJH 5D",
        "9H\tTH\tJH\t5D",
        '["9H", "TH", "JH"];\xa0"5D"',
        "9H TH JH | 5D",
        "{9H·TH·JH} + <5D*>.",
        "9H TH JH / 5D (5)",
        "9H TH JH - 5D = 5",
        "Melds: 9H TH JH Loose: 5D Deadwood: 5",
        "hand: 9H TH JH deadwood: 5D",
        "\x1b[31m9♥ 10♥ J♥ 5♦\x1b[0m",
        "\ufeff9H TH\u200b JH 5D",
        "9h-jh 5d",
        "J♥–9♥ 5♦",
        "9-Jh 5d",
        "9h-J 5d",
        "9H-TH-JH-5D",
    ],
)
def test_ways_to_type_cards(gin, cards):
    expected = '{"melds": [["9H", "TH", "JH"]], "loose": ["5D"], "deadwood": 5}\n'
    assert gin(["solve", "--json", cards]) == gin(f"solve {cards} --json") == (0, expected, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_ways_to_save_a_list(gin, encoding, newline):
    text = newline.join(["Q♦ KD AD", "", "  ", "# a note", "2C 3C 4C 9S # another", ",,,", "AS"])
    status, out, _ = gin("solve --json", text.encode(encoding))
    assert (status, [json.loads(line)["deadwood"] for line in out.splitlines()]) == (0, [21, 9, 1])


def test_eleven_cards_give_every_discard(gin):
    answer = json.loads(gin(f"solve --json {ELEVEN}")[1])
    assert (answer["deadwood"], sum(map(len, answer["melds"]))) == (0, 10)
    assert set(answer["discards"]) == set(ELEVEN.split())
    assert [answer["discards"][card] for card in ("3H", "7H", "4H", "6H", "5H")] == [0, 0, 3, 7, 20]


@pytest.mark.parametrize(
    ("case", "result"),
    [
        (f"{KNOCKER} / {DEFENDER}", ("undercut", "defender", 28, ["9H", "TH"])),
        (f"--rules Classic {KNOCKER}/{DEFENDER}", ("undercut", "defender", 13, ["9H", "TH"])),
        (f"--rules oklahoma --upcard 5s {KNOCKER} / {DEFENDER}", ("undercut", "defender", 56, ["9H", "TH"])),
        (f"{KNOCKER} / 5H 4H 9S TS JS QC QD QH AD 6S", ("knock", "knocker", 2, ["5H", "4H"])),
        (f"2C 3C 4C | KC KD KS | 6H 7H 8H 5D / {DEFENDER}", ("undercut", "defender", 28, ["9H", "TH"])),
        (f"{KNOCKER} --rules classic / {DEFENDER}", ("undercut", "defender", 13, ["9H", "TH"])),
        (f"{KNOCKER} | {DEFENDER}", ("undercut", "defender", 28, ["9H", "TH"])),
        (f"2C-4C | 2D-4D | 2H-4H | AS / {LAYS_OFF}", ("knock", "knocker", 71, [])),
        (
            f"--keep-groups 2C-4C | 2D-4D | 2H-4H | AS / {LAYS_OFF}",
            ("knock", "knocker", 59, ["5C", "6C", "AH"]),
        ),
        (f"--keep-groups 2C 2D 2H, 3C 3D 3H, 4C 4D 4H, AS / {LAYS_OFF}", ("knock", "knocker", 71, [])),
        (
            f"--keep-groups 3H-7H | 9C 9D 9S | KC KD KS / {NO_HEARTS} --rules tournament",
            ("big gin", "knocker", 41, []),
        ),
        (f"{ELEVEN[3:]} / {NO_HEARTS}", ("gin", "knocker", 35, [])),
        (f"{ELEVEN} / {NO_HEARTS} --rules tournament", ("big gin", "knocker", 41, [])),
    ],
)
def test_score(gin, case, result):
    answer = json.loads(gin(f"score --json {case}")[1])
    assert tuple(answer[key] for key in ("ending", "winner", "points", "laid_off")) == result


def test_answers_for_people_have_a_blank_line_between_them(gin):
    one = gin(f"Score {KNOCKER} / {DEFENDER}")[1]
    assert gin("score", f"{KNOCKER} / {DEFENDER}\n".encode() * 2) == (0, f"{one}\n{one}", "")


@pytest.mark.parametrize(
    "command", ["play", "web", "install", "backup", "restore", "trace", "solve", "score", "bot"]
)
def test_the_help_lists_each_command_and_each_has_its_own(gin, capsys, command):
    for arguments, shown in (
        ("--help", f"\n  {command} "),
        (f"{command} -h", f"usage: pocket-gin {command} "),
    ):
        with pytest.raises(SystemExit, match="0"):
            gin(arguments)
        assert shown in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve TH 10h", "duplicate card TH"),
        ("solve 1H", "unknown card '1H'"),
        ("solve 11H", "unknown card '11H'"),
        ("solve 1c 2c 3c", "ace or a ten"),
        ("solve A23.456.789.T", "which suit comes first"),
        ("solve akq..t98.2", "which suit comes first"),
        ("solve 7H - 9H", "a run or two cards"),
        ("solve QH-AH", "ace is low"),
        ("solve 7H-XH", "unknown card '7H-XH'"),
        (["solve", "AS " * 4000], "10,000 characters"),
        (["solve", "--" + "x" * 9000], "unrecognized arguments"),
        (f"score --keep-groups {KNOCKER} / {DEFENDER}", "put | between groups"),
        (
            f"score --keep-groups 6H 7H | 8H | KC KD KS | 2C 3C 4C | 5D / {DEFENDER}",
            "as grouped, deadwood 26",
        ),
        (
            f"score --keep-groups --rules tournament 3H-6H, 7H, 9C 9D 9S, KC KD KS / {NO_HEARTS}",
            "all 11 cards",
        ),
        ("solve 5 H", "unknown card '5'"),
        (f"solve {ELEVEN} AS", "not 12"),
        ("solve ,", "not 0"),
        ("solve", "no cards"),
        ("solve AS --jsno", "--jsno"),
        (f"score {KNOCKER} {DEFENDER}", "KNOCKER / DEFENDER"),
        (f"score {KNOCKER} / {DEFENDER[:-2]}6H", "duplicate card 6H"),
        (f"score {KNOCKER[3:]} / {DEFENDER}", "knocker needs 10 cards"),
        (f"score {KNOCKER} / {DEFENDER} QD", "defender needs 10 cards"),
        (f"score {KNOCKER.replace('8H', 'QH')} / {DEFENDER}", "over the knock limit of 10"),
        (f"score --rules straight {KNOCKER} / {DEFENDER}", "limit of 0"),
        (f"score --rules oklahoma --upcard 4D {KNOCKER} / {DEFENDER}", "limit of 4"),
        (f"score --rules oklahoma {KNOCKER} / {DEFENDER}", "needs --upcard"),
        (f"score {ELEVEN} / {NO_HEARTS}", "no big gin"),
        ("score --rules poker", "--rules: invalid choice: 'poker'"),
        ("score --rules", "--rules"),
        ("bot --level wizard", "--level: invalid choice: 'wizard'"),
        ("shuffle", "invalid choice: 'shuffle'"),
        ("--board gameboy", "unknown board 'gameboy'"),
        ("play --deal 1234567890", "nine digits"),
        ("--deal -1", "nine digits"),
        ("--keys a,start", "unknown key 'start'"),
        (["--keys=a start"], "unknown key 'start'"),
        ("web --port 65536", "up to 65535"),
        ("backup", "required: FILE"),
        (["install", ""], "empty"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(gin, command, cause):
    status, out, err = gin(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err and len(err) < 500


def test_a_bad_line_is_named_after_the_earlier_ones_are_answered(gin):
    status, out, err = gin("solve --json", b"AS\n\n\xff\xfd\n2S\n")
    assert (status, len(out.splitlines())) == (2, 1)
    assert "line 3: unknown card" in err


@pytest.mark.parametrize("command", ["solve", "score", "bot"])
@pytest.mark.parametrize(("length", "cause"), [(10_000, "line 2: "), (300_000, "line 2 is over the limit")])
def test_a_long_line_gets_a_short_one_and_is_not_read_to_its_end(command, length, cause, monkeypatch, capsys):
    class Watched(io.BytesIO):
        def close(self):
            """Stays open, to tell how far it was read."""

    source = Watched(b"\n" + b"x" * length + b"\n")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(source)))
    assert main([command]) == 2
    err = capsys.readouterr().err
    assert cause in err and err.count("\n") == 1 and len(err) < 200 and source.tell() < 30_000


@pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "output is closed"), (">/dev/full", "No space")])
def test_output_that_goes_nowhere_gets_one_line(redirection, cause):
    command = ["sh", "-c", f'"$0" -m tools.cli solve AS {redirection}', sys.executable]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


def test_the_bot_answers_at_once_and_without_the_simulator():
    with start("bot", "--level", "club", python_options=["-X", "importtime"]) as bot:
        print(f"deal 0 0 5C {KNOCKER}\r\noffer", file=bot.stdin, flush=True)
        assert bot.stdout.readline() in ("take\n", "pass\n")
        imports = bot.communicate()[1]
    assert bot.returncode == 0 and "gin.protocol" in imports
    assert not any(heavy in imports for heavy in ("pygame", "displayio", "blinka", "psutil"))


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX pipes and signals")
@pytest.mark.parametrize("status", [141, 130], ids=["closed pipe", "Ctrl-C"])
def test_being_stopped_is_quiet(status, request):
    # A test run that was started in the background ignores Ctrl-C, and so would its children.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    with start("solve", "--json") as solver:
        print("AS", file=solver.stdin, flush=True)
        assert json.loads(solver.stdout.readline())["deadwood"] == 1
        if status == 130:
            solver.send_signal(signal.SIGINT)
        else:
            solver.stdout.close()
            print("2S", file=solver.stdin, flush=True)
        assert (solver.wait(60), solver.stderr.read()) == (status, "")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX pipes")
def test_an_install_finishes_when_nobody_reads_its_progress(tmp_path):
    with start("install", tmp_path, "--source") as installer:
        installer.stdout.close()
        assert installer.stderr.read() == ""
    assert (tmp_path / "code.py").read_bytes() == (ROOT / "code.py").read_bytes()
