"""What `install --board` does to settings.toml."""

import tomllib

import pytest

from tools.installer import InstallError
from tools.installer.install import install

GAME = {"code.py": b"game"}
LINE = b'GIN_BOARD = "pico-lcd"'


def installed_over(settings, drive):
    (drive / "settings.toml").write_bytes(settings)
    install(drive, GAME, "pico-lcd")
    return (drive / "settings.toml").read_bytes()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", LINE + b"\n"),
        (b'WIFI = "home"', b'WIFI = "home"\n' + LINE + b"\n"),
        (b"A = 1\r\n[mine]\r\nB = 2\r\n", b"A = 1\r\n" + LINE + b"\r\n[mine]\r\nB = 2\r\n"),
        (b'\xef\xbb\xbfGIN_BOARD="pybadge"\r\nA = 1\r\n', LINE + b"\r\nA = 1\r\n"),
        (b"gin_board = pybadge  # mine\n", LINE + b"  # mine\n"),
        ("“GIN_BOARD”\xa0=\xa0“pybadge”\t".encode(), LINE + b"\t"),
        (b'# GIN_BOARD = "x"\nGIN_BOARD_X = 1\n', b'# GIN_BOARD = "x"\nGIN_BOARD_X = 1\n' + LINE + b"\n"),
    ],
)
def test_only_the_board_changes_and_the_file_is_toml(tmp_path, before, after):
    assert installed_over(before, tmp_path) == after == installed_over(after, tmp_path)
    assert tomllib.loads(after.decode())["GIN_BOARD"] == "pico-lcd"


@pytest.mark.parametrize("text", [b"A = 1\r%b\r", b"[mine]\n%b\n", b"# caf\xe9\n%b"])
def test_the_board_is_changed_wherever_the_game_would_read_it(tmp_path, text):
    assert installed_over(text % b"GIN_BOARD = pybadge", tmp_path) == text % LINE


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
@pytest.mark.parametrize("board", [None, "pico-lcd"])
def test_a_file_that_would_stop_the_game_is_refused_before_anything_changes(tmp_path, encoding, board):
    settings = 'WIFI = "café"\r\n'.encode(encoding)
    (tmp_path / "settings.toml").write_bytes(settings)
    with pytest.raises(InstallError, match="settings.toml is not UTF-8"):
        install(tmp_path, GAME, board)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [settings]
