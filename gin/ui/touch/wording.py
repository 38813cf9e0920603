"""Where words name a button that a touch screen lacks, what to say in their place."""

from __future__ import annotations

PHRASES = (
    ("press ▶ and Ⓐ to take it. If not, Ⓐ passes", "tap it. If not, tap Pass"),
    ("from the stock: press Ⓐ", "from the stock: tap it"),
    ("Take the upcard (▶ Ⓐ)", "Tap the upcard"),
    ("Ⓐ draws from the stock", "tap the stock"),
    ("◀ ▶ choose, Ⓐ lifts it, and Ⓐ again throws", "Drag it to the pile, or tap it twice"),
    ("Ⓐ lifts a card; Ⓐ again throws it", "Drag it to the pile, or tap it twice"),
    ("Press ▶ to point at it, then Ⓐ to take it", "Tap it to take it"),
    ("press ▲, then Ⓐ to confirm", "tap Knock, and again to confirm"),
    ("Press ▲ first", "Tap Knock first"),
    ("You may knock with ▲", "You may tap Knock"),
    ("press ▲", "tap Knock"),
    ("and press Ⓐ", "and tap it"),
    ("Press Ⓐ to see", "Tap Next to see"),
    ("Ⓐ enters", "A tap enters"),
    ("Ⓐ sets", "Tap to set"),
    ("▼ changes it", "Sort changes it"),
    ("▲▼ go by five", "Tap to type it"),
    ("▲▼ go by ten", "Tap to type it"),
    ("Move it with ◀ ▶", "Tap where it should go"),
    ("Choose a card to move", "Drag a card to move it"),
)


def for_a_finger(words: str) -> str:
    for phrase, instead in PHRASES:
        words = words.replace(phrase, instead)
    return words
