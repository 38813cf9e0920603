"""The ready-made remarks. A message has the latest as one byte: eight times a count, and its place."""

from __future__ import annotations

REMARKS = (
    "Good luck!",
    "Nice one!",
    "Ouch!",
    "Hmm...",
    "Thank you!",
    "One moment",
    "Well played",
    "Good game",
)


def next_remark(latest: int, place: int) -> int:
    """The count makes it news even if the words are the same."""
    return (latest // len(REMARKS) % 31 + 1) * len(REMARKS) + place


def words_of(remark: int) -> str:
    return REMARKS[remark % len(REMARKS)]
