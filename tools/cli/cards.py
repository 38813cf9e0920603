"""Cards as people type them, and as programs print them."""

import re
import unicodedata

from gin.engine.cards import card_named, name

from . import UsageError

_LETTERS = str.maketrans("♣♧♦♢♥♡♠♤‐‑‒–—−", "CCDDHHSS------")
# A terminal's colours, the marks that turn a suit into an emoji, and the Ctrl-Z that ends a file on Windows.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\ufe0e\ufe0f\x1a]")
# What is printed beside cards: "Deadwood: 5", "(5)", "= 5", "Melds:" and "none".
_REMARKS = re.compile(
    r"(?:\bdeadwood\s*[:=]?|=)\s*[0-9]+(?![\w-])|\([0-9]+\)|\b(?:melds?|loose|deadwood|hand|cards|none)\b",
    re.IGNORECASE,
)
_BETWEEN_GROUPS = re.compile(r"[|¦│/;+\[\](){}<>]")
_WORD = re.compile(r"""[^\s,.:!*·•"'`“”‘’|¦│/;+\[\](){}<>]+""")
_RANK = "(?:10|[A2-9TJQK])"
_RANK_FIRST = re.compile(f"(?P<rank>{_RANK})(?P<suit>[CDHS])")
_SUIT_FIRST = re.compile(f"(?P<suit>[CDHS])(?P<rank>{_RANK})")
_DOTTED_SUITS = re.compile(rf"(?<![-\w.])(?=[-.]*\w)(?:(?:{_RANK}|-)*+\.){{3}}(?:{_RANK}|-)*+(?![\w.])")


def read_cards(text: str) -> list[int]:
    text = _plain(text)
    if dotted := _DOTTED_SUITS.search(text.upper()):
        raise UsageError(f"{dotted[0][:30]} does not say which suit comes first; write cards as AS 2S 3S")
    words = _WORD.findall(text)
    for before, dash, after in zip(words, words[1:], words[2:]):
        if dash == "-" and len(_run(_cards_in_word(before)[-1:] + _cards_in_word(after)[:1])) > 2:
            raise UsageError(f"is {before} - {after} a run or two cards? Close up the dash, or leave it out")
    cards = [card for word in words for card in _cards_in_word(word)]
    refuse_duplicates(cards)
    return cards


def read_card(text: str, option: str) -> int:
    cards = read_cards(text)
    if len(cards) != 1:
        raise UsageError(f"{option} takes one card, not {len(cards)}")
    return cards[0]


def read_groups(text: str) -> list[list[int]]:
    """The cards as bars or brackets group them, or else as commas do."""
    text = _plain(text)
    parts = _BETWEEN_GROUPS.split(text) if _BETWEEN_GROUPS.search(text) else text.split(",")
    return [cards for cards in map(read_cards, parts) if cards]


def is_blank(text: str) -> bool:
    return not "".join(_WORD.findall(_plain(text))).strip("-")


def refuse_duplicates(cards: list[int]) -> None:
    for index, card in enumerate(cards):
        if card in cards[:index]:
            raise UsageError(f"duplicate card {name(card)}")


def names(cards: list[int]) -> list[str]:
    return [name(card) for card in cards]


def _plain(text: str) -> str:
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")  # These take no room.
    return _REMARKS.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).translate(_LETTERS))


def _cards_in_word(word: str) -> list[int]:
    """One card, several run together (7H8H9H, KC-KD-KS), or the ends of a run (7H-9H, 7-9H, 7H-9)."""
    letters = re.sub(f"^({_RANK})(?=-{_RANK}([CDHS])$)", r"\1\2", word.upper())
    letters = re.sub(f"^{_RANK}([CDHS])-{_RANK}$", r"\g<0>\1", letters)
    parts = [_spelled_out(part, word) for part in letters.split("-") if part]
    cards = [card for part in parts for card in part]
    return _run(cards) if len(parts) == 2 else cards


def _run(cards: list[int]) -> list[int]:
    """Two cards of one suit with all that lie between them. Any other cards stay as they are."""
    if len(cards) != 2 or cards[0] // 13 != cards[1] // 13 or cards[0] == cards[1]:
        return cards
    if cards[1] % 13 == 0 and cards[0] % 13 >= 9:
        raise UsageError(f"{'-'.join(names(cards))} is no run, as an ace is low; leave out the dash")
    return list(range(min(cards), max(cards) + 1))


def _spelled_out(letters: str, word: str) -> list[int]:
    for spelling in (_RANK_FIRST, _SUIT_FIRST):
        if not spelling.sub("", letters):
            return [
                card_named(card["rank"].replace("10", "T") + card["suit"])
                for card in spelling.finditer(letters)
            ]
    if one := re.fullmatch("1([CDHS])|([CDHS])1", letters):
        suit = one[1] or one[2]
        raise UsageError(f"unknown card {word[:20]!r}: is it an ace or a ten? Write A{suit} or 10{suit}")
    raise UsageError(f"unknown card {word[:20]!r}; write a rank and a suit, such as TH, 10h or QS")
