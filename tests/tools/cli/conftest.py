import io
import sys

import pytest

from tools.cli.main import main


@pytest.fixture
def gin(monkeypatch, capsys):
    """Runs a command, and gives its status, its output and its errors."""

    def gin(command, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        status = main(command.split(" ") if isinstance(command, str) else list(map(str, command)))
        return status, *capsys.readouterr()

    return gin
