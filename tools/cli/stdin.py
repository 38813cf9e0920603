"""Cases from the command line, or a line at a time from standard input."""

import io
import json
import sys
from collections.abc import Callable, Iterator

from . import UsageError
from .cards import is_blank

LONGEST_LINE = 10_000


def answer_each(words: list[str], answer: Callable[[str], str], gap: str) -> None:
    """Answers the case on the command line or, without one, each line of standard input as it comes."""
    if words:
        case = " ".join(words)
        _check_length(case, "the list of cards")
        print(answer(case))
        return
    if sys.stdin and sys.stdin.isatty():
        print("Type one case a line; Ctrl-C ends.", file=sys.stderr)
    answered = False
    for number, line in input_lines():
        case = line.partition("#")[0]
        if not is_blank(case):
            try:
                print((gap if answered else "") + answer(case), flush=True)
            except UsageError as error:
                raise UsageError(f"line {number}: {error}") from error
            answered = True
    if not answered:
        raise UsageError("no cards, on the command line or on standard input")


def input_lines() -> Iterator[tuple[int, str]]:
    """Numbered lines of standard input, in UTF-8 or in the UTF-16 that Windows programs write."""
    if sys.stdin is None:
        return
    stream = sys.stdin.buffer
    assert isinstance(stream, io.BufferedReader)
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
        _check_length(line.removesuffix("\n"), f"line {number}")
        yield number, line


def _check_length(case: str, place: str) -> None:
    if len(case) > LONGEST_LINE:
        raise UsageError(f"{place} is over the limit of {LONGEST_LINE:,} characters")
