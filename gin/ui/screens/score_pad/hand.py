"""Writing a hand on the score pad, a question at a time."""

from __future__ import annotations

from gin.engine.rules import DRAWN, ENDINGS
from gin.engine.sheet import NOBODY
from gin.save.bookmark import PAD_HAND
from gin.score_pad.evening import evening_of
from gin.score_pad.pad import ELEVEN_MELDED, OWN_COUNT, SPADE, THEIR_COUNT, UPCARD, Pad
from gin.score_pad.writing import begin_hand
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.items import Item
from gin.ui.draw.text import Text
from gin.ui.screens.score_pad.correcting import write_lines
from gin.ui.shell.input import KEY, way_of
from gin.ui.touch.rows import row_targets
from gin.ui.touch.target import POINT
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.entry import enter_number
from gin.words import capital, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.shell.input import Task

# For each question of gin.score_pad.pad, its name and a word of advice.
_QUESTIONS = (
    ("Went out", "Who knocked or went gin?"),
    ("Against", "Who played the hand with them?"),
    ("Upcard", "The rank of the first upcard."),
    ("Spade", "Was the first upcard a spade?"),
    ("Knocker's count", "Their deadwood. ▲▼ go by five."),
    ("Defender's count", "After any lay-offs. ▲▼ go by ten."),
)
_TYPE = "type"  # The key of a tap on a count.


def pad_hand(app: App, half_entered: bytes = b"") -> Screen:
    """With nothing `half_entered`, it is a new hand, by its counts."""
    stage, here, profile = app.stage, app.router.here, app.director.profile
    if not half_entered:
        begin_hand(profile, evening_of(profile))
    pad = Pad(profile)
    by_cards, hand = pad.evening.by_cards, pad.evening.hand
    begin_page(stage, f"Hand {len(pad.sheet) + 1}" if hand < 0 else f"Hand {hand + 1} again", "")
    names, x, pitch = pad.setup.side_names(), stage.margin + stage.px(2), 25 if stage.art.large else 12
    if stage.finger and stage.finger.tip:
        pitch = min((stage.bottom - stage.top - stage.px(28)) // 6, stage.finger.tip * 5 // 4)
    top, inset = stage.top + stage.px(5), (pitch - stage.font.height + 1) // 2
    rows = [
        Text(stage, "", x + stage.px(3), top + row * pitch + inset, WHITE, stage.inner - stage.px(10))
        for row in range(6)
    ]
    y = stage.bottom - 2 * stage.font.pitch - stage.px(3)
    Item(stage, 0, y, stage.width, stage.bottom - y, stage.look.shade)
    advice = Text(stage, "", stage.margin, y + stage.px(2), PALE, stage.inner)
    sums = Text(stage, "", stage.margin, advice.top + stage.font.pitch, GOLD, stage.inner)
    frame, here.spot = Frame(stage, GOLD, 1 + stage.art.large), pad.go_on_with(half_entered)
    key = "a"
    while True:
        app.router.stay_with(app.routes.PAD_HAND, pad.half_entered(here.spot))
        if key in ("a", "b"):  # Turning a value is as quick as any cursor, so it is saved with its answer.
            profile.mark(PAD_HAND, pad.half_entered(here.spot))
        questions = pad.questions()
        question, last = questions[here.spot], here.spot + 1 == len(questions)
        for row, line in enumerate(rows):
            words = _wording(pad, questions[row])[0] if row < len(questions) else ""
            if row <= here.spot:  # An answer that has not been given yet is not shown.
                answer = _answer(pad, questions[row], names)
                words += "\t" + (f"◀ {answer} ▶" if row == here.spot else answer)
            line.write(words)
        frame.surround(x, top + here.spot * pitch, stage.width - 2 * x, pitch - 1)
        words = _wording(pad, question)[1]
        advice.write(stage.finger.worded(words) if stage.finger else words)
        side, ending, points = pad.result()
        outcome = (
            "Nobody scores." if ending == DRAWN else f"{capital(ENDINGS[ending])}: {points} to {names[side]}."
        )
        settled = last and (ending == DRAWN or not by_cards)
        sums.write(outcome if settled else "")
        stage.legend.write("◀▶ Change\t" + ("Ⓐ Write it" if settled else "Ⓐ Next") + "\tⒷ Back")
        if stage.finger:
            targets = []
            for row, asked in enumerate(questions):
                box = stage.margin, top + row * pitch, stage.width - stage.margin, top + (row + 1) * pitch
                key = _TYPE if asked >= OWN_COUNT and not by_cards else "right" if row == here.spot else POINT
                targets += row_targets(rows[row], box, row, key)
            stage.finger.offer(targets, "◀▶")
        key = yield KEY
        if stage.finger and key == _TYPE:
            yield from _type_count(app, pad, questions[here.spot])
            return app.router.stay_with(app.routes.PAD_HAND, pad.half_entered(here.spot))
        if stage.finger and key == POINT:
            continue
        if key in ("left", "right"):
            pad.turn(question, way_of(key))
        elif key in ("up", "down"):
            pad.turn(
                question,
                -way_of(key) * (10 if question == THEIR_COUNT else 5 if question == OWN_COUNT else 1),
            )
        elif key == "a" and settled:
            return not (yield from write_lines(app, pad.evening, pad.game, pad.lines_with_it()))
        elif key == "a" and last:
            profile.mark(PAD_HAND, pad.half_entered(here.spot))
            return app.router.open(app.routes.PAD_CARDS, pad.half_entered(here.spot))
        elif key != "hint":
            here.spot += 1 if key == "a" else -1
            if here.spot < 0:
                return None


def _type_count(app: App, pad: Pad, question: int) -> Task[None]:
    app.router.stay_with(app.routes.PAD_HAND, pad.half_entered(app.router.here.spot))
    count, advice = pad.answers[question], "Gin is 0." if question == OWN_COUNT else "After any lay-offs."
    typed = yield from enter_number(
        app.stage, _QUESTIONS[question][0], count, 0, pad.choices(question)[-1], advice
    )
    pad.turn(question, typed - count)


def _wording(pad: Pad, question: int) -> tuple[str, str]:
    if question == OWN_COUNT and pad.evening.by_cards:
        return "Knocker's cards", "Eleven if it was a big gin."
    return _QUESTIONS[question]


def _answer(pad: Pad, question: int, names: list[str]) -> str:
    value = pad.answers[question]
    if question == UPCARD:
        return spelled(value)[:-1]
    if question == SPADE:
        return "Yes" if value else "No"
    if question == OWN_COUNT and pad.evening.by_cards:
        return "11" if value == ELEVEN_MELDED else "10"
    if question == OWN_COUNT:
        return "Big gin" if value == ELEVEN_MELDED else str(value or "Gin")
    return str(value) if question == THEIR_COUNT else "Nobody" if value == NOBODY else names[value]
