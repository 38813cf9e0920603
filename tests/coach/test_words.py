"""The coach's text files: their words, and that they fit every size of screen."""

import re

import pytest

from gin.coach import words
from gin.coach.progress import LESSONS
from tests.support.coaching import TEXT, scenes
from tests.support.playing import SIZES
from tools.autoplay.player import Player

# isort: split
from gin.ui.draw.text import SYMBOLS


def entries(book):
    lines = (TEXT / f"{book}.txt").read_text("utf-8").splitlines()[1:]
    return dict(line.split(" ", 1) for line in lines)


def widest(book, key):
    """With the widest card, or number, in every place."""
    sentence = entries(book)[key].replace("meld with {1}.", "meld with 10♦ 10♦ 10♦ 10♦.")
    return re.sub(r"\{\d\}", "10♦", re.sub(r"\{\d\}(?= (point|of)|\. The)", "888", sentence))


def spoken():
    """(words, the lines that they may take). Hints are fitted in test_claims.py."""
    for lesson in range(LESSONS):
        for command, rest, answers, _ in scenes(lesson):
            if command in ("say", "ask", "pick"):
                yield rest.format(words.hint_button({})), 3
            yield from (("✓×"[not right] + " " + reply, 3) for right, _, reply in answers)
    for key in entries("guide").keys() - {"about", "done"}:
        yield words.say("guide", key, words.hint_button({})), 3
    for key in entries("luck").keys() - {"names"}:
        yield "Over your last 12 hands. " + widest("luck", key), 2
    yield from ((widest("memory", key), 2) for key in entries("memory") if key not in ("names", "closed"))
    for key, sentence in entries("review").items():
        yield widest("review", key), 2 if key.startswith("cure") else 3
        if key.startswith("fault"):
            yield sentence, 1
            yield words.say("review", "mark", sentence, 88, widest("review", "play_on_with")), 3


@pytest.mark.parametrize("board", SIZES)
def test_every_text_fits_in_the_fonts_glyphs(board):
    for path in TEXT.iterdir():
        assert set(path.read_text("utf-8")) <= {*map(chr, range(32, 127)), *SYMBOLS, *"\t\n"}, path.name
    with Player(board) as player:
        stage = player.app.stage
        assert [text for text, lines in spoken() if len(stage.font.wrap(text, stage.inner)) > lines] == []


def test_hints_use_no_word_from_the_lessons_after_the_first_game():
    later = re.compile("near-meld|live|pick-up|bluff|loose|outs|box|measured", re.IGNORECASE)
    for book in ("drawing", "knocking", "throwing", "pricing"):
        text = (TEXT / f"{book}.txt").read_text("utf-8")
        assert not later.search(re.sub(r"(?m)^(#.*|\S+)", "", text))


def test_leaves_only_ever_counts_deadwood():
    texts = [
        text for book in ("drawing", "knocking", "throwing", "pricing") for text in entries(book).values()
    ]
    leaving = [text for text in texts if "leaves" in text]
    assert leaving and [text for text in leaving if not re.search("leaves [^.;]*deadwood", text)] == []


def test_one_of_a_thing_is_not_plural():
    assert words.say("drawing", "outs", 1, [0]) == "1 unseen card would meld.|Need: A♣"
    assert words.say("drawing", "outs", 11, [9]) == "11 unseen cards would meld.|Need: 10♣"
    assert words.say("throwing", "outs", 1, [9], 0, [0]).startswith("You keep 1 draw that melds;")
