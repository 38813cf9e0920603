"""How cards and figures are written for a player."""

from __future__ import annotations

from gin.engine.cards import RANKS


def spelled(card: int) -> str:
    return RANKS[card % 13].replace("T", "10") + "♣♦♥♠"[card // 13]


def signed(points: int) -> str:
    return f"{points:+d}" if points else "0"


def decimal(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}"


def capital(word: str) -> str:
    return word[:1].upper() + word[1:]
