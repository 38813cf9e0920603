"""Runs a subcommand, and turns every way of stopping into an exit status."""

import os
import sys
from importlib import import_module

from sim import SimulatorError

from ..installer import InstallError
from . import UsageError, shortened
from .arguments import parse

BAD_INPUT = 2
# As a shell reports a program that the signal ended.
INTERRUPTED = 130
CLOSED_PIPE = 141
_PRINT_AN_ANSWER = ("trace", "solve", "score", "advise", "bot")
_LONGEST_MESSAGE = 450


def main(arguments: list[str] | None = None) -> int:
    # Python has None for a stream that was closed before it started.
    output_closed = sys.stdout is None
    sys.stdout, sys.stderr = (stream or open(os.devnull, "w") for stream in (sys.stdout, sys.stderr))
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        if output_closed and (options.command in _PRINT_AN_ANSWER or getattr(options, "json", False)):
            raise UsageError("standard output is closed, so there is nowhere to answer")
        import_module(f".{options.command}", __package__).run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return CLOSED_PIPE
    except (UsageError, SimulatorError, InstallError, OSError) as error:
        print("pocket-gin:", shortened(" ".join(str(error).splitlines()), _LONGEST_MESSAGE), file=sys.stderr)
        return BAD_INPUT
    finally:
        _drop_unwritable_output()
    return 0


def _drop_unwritable_output() -> None:
    """Python flushes again as it exits, and would complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
