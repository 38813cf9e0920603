"""The installer tries a drive's settings first, says what it assumes, and guesses no wiring."""

import io

import pytest

from tests.handheld.test_settings import example
from tools.cli.main import main
from tools.installer.compiler import compile_module
from tools.installer.install import install

DOCUMENTED = example("toml")
BOARDS = "lib/handheld/boards"


@pytest.fixture
def drive(tmp_path, monkeypatch, compiled):
    """Gives a drive with this id and these settings. Of the game, it is to get only the board files."""
    boards = {place: compiled[place] for place in compiled if place.startswith(BOARDS)}
    monkeypatch.setattr("tools.cli.install.bundle", lambda *_, touch: boards | {"code.py": b"game"})

    def drive(board_id="raspberry_pi_pico", settings="", chip="rp2040"):
        if board_id:
            boot = f"Adafruit CircuitPython 10.2.1; A Board with {chip}\nBoard ID:{board_id}\n"
            (tmp_path / "boot_out.txt").write_text(boot)
        (tmp_path / "settings.toml").write_text(settings)
        return tmp_path

    return drive


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def add_file(folder, name, source):
    (folder / BOARDS).mkdir(parents=True, exist_ok=True)
    (folder / BOARDS / name).write_text(source)


@pytest.mark.parametrize("board_id", ["", "raspberry_pi_pico"])
@pytest.mark.parametrize(
    ("settings", "key"),
    [
        (DOCUMENTED + "GIN_BUTTON_DOWN = GP2", "GIN_BUTTON_DOWN"),
        (DOCUMENTED + "GIN_BUTON_LEFT = GP4", "GIN_BUTON_LEFT"),
        (DOCUMENTED.replace('GIN_BUTTON_B = "GP7"', ""), "GIN_BUTTON_B"),
        (DOCUMENTED + "GIN_LABEL_MENU = MENÜ", "GIN_LABEL_MENU"),
        (DOCUMENTED + "GIN_DEAL = seven", "GIN_DEAL"),
        (DOCUMENTED + "GIN_SET = AAAAA", "GIN_SET"),
        ("GIN_BOARD = gameboy", "GIN_BOARD"),
        ("GIN_BUTTON_A = 2\nGIN_BUTON_B = 3", "GIN_BUTON_B"),
    ],
    ids=lambda value: value[-16:],
)
def test_wrong_settings_are_refused_by_name_before_anything_is_copied(drive, capsys, board_id, settings, key):
    folder = drive(board_id, settings)
    before = contents(folder)
    assert main(["install", str(folder)]) == 2
    assert key in capsys.readouterr().err and contents(folder) == before


@pytest.mark.parametrize(
    ("board_id", "settings", "said"),
    [
        ("raspberry_pi_pico", DOCUMENTED, ["ILI9341, 320x240; clock GP18", "A GP6, B GP7, each to ground"]),
        ("raspberry_pi_pico", "GIN_BOARD = pico-lcd", ["Board: pico-lcd", "ST7789, 240x240"]),
        ("pygamer", "", ["Board: pygamer", "built in, 160x128", "a shift register", "directions on"]),
        ("pyportal_titano", "", ["Board: pyportal", "480x320", "a touch screen", "installed with touch"]),
        ("", "GIN_BUTTON_A = SW_B", ["The wiring was not checked"]),
        ("raspberry_pi_pico", "GIN_BOARD = custom", ["The wiring was not checked"]),
    ],
    ids=lambda value: value[-16:] if isinstance(value, str) else "",
)
def test_it_says_what_it_assumes(drive, capsys, board_id, settings, said):
    assert main(["install", str(drive(board_id, settings))]) == 0
    out = capsys.readouterr().out
    assert [words for words in said if words not in out] == [] and "E9" not in out


def test_a_pico_2_with_buttons_that_pull_high_is_told_of_the_erratum(drive, capsys):
    folder = drive("raspberry_pi_pico2", DOCUMENTED + "GIN_BUTTON_PRESSED = high", "rp2350a")
    assert main(["install", str(folder)]) == 0
    assert "erratum E9" in capsys.readouterr().out


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", "raspberry_pi_pico2_w", "feather_m4_express"])
def test_a_bare_board_is_never_guessed(drive, capsys, board_id):
    folder = drive(board_id)
    before = contents(folder)
    assert main(["install", str(folder)]) == 2
    assert "--board" in capsys.readouterr().err and contents(folder) == before


@pytest.mark.parametrize(("answer", "status"), [(" Pico LCD\n", 0), ("\n", 2), ("", 2), ("gameboy\n", 2)])
def test_a_person_at_a_terminal_is_asked(drive, monkeypatch, answer, status):
    terminal = io.StringIO(answer)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    folder = drive()
    assert main(["install", str(folder)]) == status
    assert (folder / "settings.toml").read_text() == ("" if status else 'GIN_BOARD = "pico-lcd"\n')


@pytest.mark.parametrize(
    ("board_id", "settings", "kept"),
    [
        ("raspberry_pi_pico_w", "", "pico-lcd"),
        ("raspberry_pi_pico", "GIN_BUTTON_A = GP3\n", "pico-lcd"),
        ("hack_club_sprig", "".join(DOCUMENTED.splitlines(True)[-6:]), "custom"),
        ("pybadge", "", None),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.parametrize("listed", [True, False])
def test_an_installed_game_keeps_its_board(drive, board_id, settings, kept, listed):
    """The earlier release took every Pico for a Pico LCD, and had no file for a Sprig."""
    folder = drive(board_id, settings)
    earlier = {"pico_lcd": ("raspberry_pi_pico", "raspberry_pi_pico_w"), "pybadge": ("pybadge",)}
    files = {
        f"{BOARDS}/{name}.mpy": compile_module(f"BOARD_IDS = {ids}", name) for name, ids in earlier.items()
    }
    install(folder, files | {"code.py": b"old"})
    if not listed:
        (folder / "gin/installed.txt").unlink()
    for _ in range(2):
        assert main(["install", str(folder)]) == 0
        assert (folder / "settings.toml").read_text() == settings + (
            f'GIN_BOARD = "{kept}"\n' if kept else ""
        )


def test_a_first_install_leaves_a_known_board_its_own_file(drive):
    folder = drive("pimoroni_picosystem", "GIN_BUTTON_A = SW_B\nGIN_BUTTON_B = SW_A")
    add_file(folder, "breadboard.py", example("python"))
    assert main(["install", str(folder)]) == 0 and "GIN_BOARD" not in (folder / "settings.toml").read_text()


def test_wiring_with_no_board_named_stays_so_at_the_next_install(drive):
    settings = DOCUMENTED.replace('GIN_BOARD = "custom"', "")
    folder = drive(settings=settings)
    assert [main(["install", str(folder)]) for _ in range(2)] == [0, 0]
    assert (folder / "settings.toml").read_text() == settings


@pytest.mark.parametrize(("name", "settings"), [("pyportal", ""), ("portal", 'GIN_BOARD = "portal"\n')])
def test_a_makers_file_stays_in_use_when_ours_is_for_the_same_board(drive, name, settings):
    folder = drive("pyportal")
    add_file(folder, f"{name}.py", 'BOARD_IDS = ("pyportal",)\ndef open_touch(): ...')
    assert main(["install", str(folder)]) == 0
    assert (folder / BOARDS / f"{name}.py").exists() and not (folder / BOARDS / f"{name}.mpy").exists()
    assert (folder / "settings.toml").read_text() == settings


def test_a_makers_file_is_checked_but_never_run(drive, capsys, tmp_path):
    folder, trap = drive(settings="GIN_BOARD = mine"), f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    add_file(folder, "mine.py", trap + example("python").replace("GP7", "GP6"))
    assert main(["install", str(folder)]) == 2 and "GIN_BUTTON_B" in capsys.readouterr().err
    add_file(folder, "mine.py", trap + example("python") + "SETTINGS.update(GIN_SPEAKER='GP0')")
    assert main(["install", str(folder)]) == 0 and "was not checked" in capsys.readouterr().out
    assert not (tmp_path / "ran").exists()


def test_a_makers_file_with_a_slip_is_refused(drive, capsys):
    folder = drive(settings="GIN_BOARD = mine")
    add_file(folder, "mine.py", "SETTINGS = {")
    assert main(["install", str(folder)]) == 2 and "mine does not load" in capsys.readouterr().err
