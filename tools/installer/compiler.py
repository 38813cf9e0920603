"""Compiles source to CircuitPython's .mpy format."""

import subprocess
import tempfile
from pathlib import Path

from . import InstallError
from .source import without_typing

# CircuitPython 9 and 10 load format 6, as made by the MicroPython compiler that pyproject.toml pins.
# Outside `async` code, which the game does not use, only the first byte differs.
_MICROPYTHON_HEADER = b"M\x06"
_CIRCUITPYTHON_HEADER = b"C\x06"


def compile_module(source: str, name: str) -> bytes:
    """The .mpy of a module that tracebacks will call `name`."""
    try:
        import mpy_cross  # It is not built for every computer; see pyproject.toml.
    except ImportError as error:
        raise InstallError(
            "the compiler, mpy-cross, is not available on this computer; use --source"
        ) from error
    with tempfile.TemporaryDirectory() as scratch:
        text, compiled = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        text.write_bytes(without_typing(source).encode())
        arguments = ["-s", name, "-o", str(compiled), str(text)]
        try:
            compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        except OSError as error:
            raise InstallError(f"mpy-cross does not run here ({error.strerror}); use --source") from error
        complaint = " ".join(compiler.communicate()[0].replace(str(text), name).split())
        if compiler.returncode:
            raise InstallError(f"{name} does not compile for a board: {complaint}")
        code = compiled.read_bytes()
    if not code.startswith(_MICROPYTHON_HEADER):
        raise InstallError("this mpy-cross makes files that CircuitPython cannot load; use --source")
    return _CIRCUITPYTHON_HEADER + code.removeprefix(_MICROPYTHON_HEADER)
