"""The coach's screens, by button presses alone, and all its words on every size of screen."""

import random
import re
from pathlib import Path

import pytest

from gin.coach import words
from gin.coach.lessons import Script, cards_named, dealt, move_named, moves_named, reply_to
from gin.coach.progress import Progress, accuracies
from gin.engine.cards import card_named, cards_in, held_of
from gin.engine.hand import Hand
from gin.engine.melds import after_discard
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, OVER, PASS, STOCK, TAKE
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.engine.showdown import Showdown
from gin.robot.choose import decide, weigh
from tests.support import plain
from tests.support.playing import SIZES, deal_from, flat, make, play_badly, play_until, stacked
from tools.autoplay.player import Player
from tools.thinking import finish

# isort: split
from gin.files import GIN_FOLDER
from gin.save.games import parts_of
from gin.ui.draw.text import SYMBOLS
from gin.words import spelled
from sim import reading

LESSONS = range(8)
TEXT = Path(GIN_FOLDER, "coach/text")


def scenes(lesson):
    """(command, words, answers, view) for each line of a script, taking the first right answer each time."""
    script, view = Script(lesson), None
    while True:
        command, rest = script.next()
        if not command:
            return
        answers = script.answers()
        view = dealt(rest) if command == "deal" else view
        yield command, rest, answers, view
        if command in ("past", "play"):
            for move, drawn in moves_named(view, rest):
                assert view.turn != view.seat or not view.refusal(move)
                assert (view.phase == DISCARD) == (move < PASS)
                known = {*cards_in(view.held), *view.pile}
                assert drawn not in known | set(cards_in(view.their_picks))
                assert view.turn == view.seat or move >= PASS or move % KNOCK not in known
                view.see(move, drawn)
        elif command == "ask":
            view.see(*move_named(answers[0][1][0]))


def script_of(lesson):
    return re.split(r"\nlesson\d starts", (TEXT / "lessons.txt").read_text("utf-8"))[lesson + 1]


def options(command, view):
    if command == "pick":
        return cards_in(view.held)
    return [move for move in range(BIG_GIN + 1) if not view.refusal(move)]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_legal_and_has_a_reply_to_every_move(lesson):
    questions = 0
    for command, _, answers, view in scenes(lesson):
        assert command in ("deal", "past", "play", "say", "point", "panel", "show", "ask", "pick")
        assert bool(answers) == (command in ("ask", "pick"))
        if answers:
            replies = {reply_to(answers, move)[::2] for move in options(command, view)}
            assert replies == {(right, reply) for right, _, reply in answers}, "a reply can never be seen"
            assert answers[0][0] and not answers[-1][0]
            questions += 1
    assert questions >= 2


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_expert_agrees_with_the_lessons(lesson):
    for command, question, answers, view in scenes(lesson):
        if command == "ask":
            move = move_named(answers[0][1][0])[0]
            choices = finish(weigh(view, bytes(4), move))
            assert choices[0].worth - max(c.worth for c in choices if c.move == move) < 15, question


@pytest.mark.parametrize(
    ("lesson", "sums"),
    [(2, ["27 - 10 = 17"]), (3, ["wins only 9 points", "4 + 25 = 29"]), (4, ["20 + 25 = 45"])],
)
def test_the_lessons_showdowns_are_the_engines(lesson, sums):
    points = []
    for command, rest, answers, view in scenes(lesson):
        if command == "show":
            assert view.phase == OVER and not set(cards_named(rest)) & {*cards_in(view.held), *view.pile}
            hands = [view.held, held_of(cards_named(rest))][:: 1 if view.turn == view.seat else -1]
            showdown = Showdown(*hands, Rules(), view.upcard)
            points.append(showdown.points)
        elif command == "pick":
            assert showdown.laid_off == plain.cards(answers[0][1][0])
    text = script_of(lesson)
    assert all(figure in text for figure in sums)
    assert points == [int(re.findall(r"\d+", figure)[-1]) for figure in sums]


def test_the_last_lesson_counts_the_cards_for_gin_truly():
    found = []
    for command, _, answers, view in scenes(7):
        if command == "ask":
            kept = set(cards_in(view.held)) - {move_named(answers[0][1][0])[0] % KNOCK}
            live = set(range(52)) - {*cards_in(view.held), *view.pile, *cards_in(view.their_picks)}
            gins = [card for card in sorted(live) if any(not plain.lowest(kept - {c} | {card}) for c in kept)]
            found.append((" ".join(map(spelled, gins)), (view.turns + 1) // 2))
    assert found == [("", 1), ("6♦ 9♦ 3♥ 7♥ 8♥ Q♠", 8), ("", 13)]
    assert "Six live cards, such as 3♥ and 8♥" in script_of(7)


def answer(player, command, view, move):
    if command == "ask":
        player.make(move, view)
    else:
        player.point_at(move)
        player.press("a")


@pytest.mark.parametrize(("board", "lessons"), [(SIZES[0], LESSONS), (SIZES[1], [3]), (SIZES[2], [4])])
def test_lessons_are_played_with_a_wrong_answer_and_then_a_right_one(board, lessons):
    with Player(board) as player:
        player.press("a b")
        player.choose("Main menu", "Learn")
        saved_game = parts_of(player.profile.game)
        for lesson in lessons:
            player.choose(str(lesson + 1))
            for command, rest, answers, view in scenes(lesson):
                if command in ("say", "ask", "pick"):
                    assert rest.format("press SELECT") in flat(player)
                    assert sorted(player.hand()) == cards_in(view.held) or command == "say"
                if answers:
                    wrong = [move for move in options(command, view) if not reply_to(answers, move)[0]][-1]
                    answer(player, command, view, wrong)
                    assert "× " + reply_to(answers, wrong)[2] in flat(player)
                    player.press("a")
                    answer(player, command, view, move_named(answers[0][1][0])[0])
                    assert "✓ " + answers[0][2] in flat(player)
                if command == "say" or answers:
                    player.press("a")
            assert player.screen == "lessons"
        assert all(player.go_to(str(lesson + 1)).endswith("✓") == (lesson in lessons) for lesson in LESSONS)
        assert parts_of(player.profile.game) == saved_game


def test_a_lesson_can_be_left_hinted_and_interrupted_by_the_pile():
    with Player() as player:
        player.choose("Learn", "2")
        player.press("a a a a a a hint")
        before = player.text(), player.cards()
        assert spelled(card_named(player.cursor)) == "K♦"
        player.press("up")
        assert player.screen == "pile"
        player.press("b")
        assert (player.text(), player.cards()) == before
        assert player.legend.endswith("Ⓑ Leave")
        player.press("b b")
        assert (player.text(), player.cards()) == before
        player.press("b a")
        assert player.screen == "lessons" and "✓" not in player.text()


def entries(book):
    lines = (TEXT / f"{book}.txt").read_text("utf-8").splitlines()[1:]
    return dict(line.split(" ", 1) for line in lines)


def widest(book, key):
    """With the widest card, or number, in every place."""
    sentence = entries(book)[key].replace("meld with {1}.", "meld with 10♦ 10♦ 10♦ 10♦.")
    return re.sub(r"\{\d\}", "10♦", re.sub(r"\{\d\}(?= (point|of)|\. The)", "888", sentence))


def spoken():
    """(words, the lines that they may take). Hints are fitted in test_coach_hints.py."""
    for lesson in LESSONS:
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
        assert set(path.read_text("utf-8")) <= {*map(chr, range(32, 127)), *SYMBOLS, "\n"}, path.name
    with Player(board) as player:
        stage = player.app.stage
        assert [text for text, lines in spoken() if len(stage.font.wrap(text, stage.inner)) > lines] == []


@pytest.mark.parametrize("board", SIZES)
def test_the_glossary_explains_every_word_clear_of_its_example(board):
    with Player(board) as player:
        player.choose("More", "Glossary", "Meld")
        titles = []
        for _ in range(16):
            titles.append(player.title.lower())
            stage = player.app.stage
            (meaning,) = [piece for piece in reading.words(stage) if piece.text.endswith(".")]
            assert meaning.bottom < min([top for top, _, _ in player.cards()] + [stage.bottom])
            player.press("right")
        wanted = "meld,set,run,near-meld,deadwood,knock,gin,lay-off,undercut,stock,upcard,safe discard,box"
        assert set(wanted.split(",")) <= set(titles)
        player.press("b b")
        assert player.screen == "more"


@pytest.mark.parametrize("board", SIZES)
def test_a_hand_is_played_as_the_expert_would_by_following_hints(board):
    with Player(board, deal=7) as player:
        player.press("a")
        while player.screen == "play":
            view, made = player.view, len(player.view.moves)
            move = finish(decide(view, 3, bytes(4)))
            before = player.cards(), len(player.app.stage.items)
            player.press("hint b")
            assert (player.cards(), len(player.app.stage.items)) == before
            assert len(view.moves) == made
            player.press("hint a a" if view.phase == DISCARD else "hint a")
            assert view.moves[made] == move
        assert view.moves[-1] >= KNOCK
        player.press("up")
        assert "every move was sound" in flat(player).lower()


@pytest.mark.parametrize("board", SIZES)
def test_each_other_card_and_draw_is_priced_and_can_be_played_from_the_hint(board):
    with Player(board, deal=7) as player:
        player.press("a")
        play_until(player, lambda view: view.turns > 1 and view.phase != DISCARD)
        player.press("hint")
        hint = player.read()
        player.press("right")
        assert re.search("(Taking ...?|Drawing) (costs|gains|is about)", flat(player))
        assert player.cursor != hint["cursor"]
        player.press("right")
        assert player.read() == hint
        player.press("b")
        play_until(player, lambda view: view.phase == DISCARD and view.taken < 0)
        player.press("hint")
        view, priced = player.view, {card_named(player.cursor)}
        for _ in range(10):
            player.press("left")
            card = card_named(player.cursor)
            priced.add(card)
            assert re.search(
                f"(Throwing|Playing on with) {spelled(card)} (costs about|is about)", flat(player)
            )
            assert "meld" in flat(player)
        assert priced == set(player.hand())
        made = len(view.moves)
        player.press("a a")
        assert view.moves[made] == card


@pytest.mark.parametrize("board", SIZES)
def test_a_hint_marks_its_evidence_and_covers_neither_the_pick_up_nor_the_upcard(board, monkeypatch):
    hands = "2C 3C 4C 6H 7H 5S 5D QD 9S KH", "JC JH AD 3D 4H 6S 8C 9D TS KC"
    deal_from(monkeypatch, stacked(*hands, "JD", "AS"))
    with Player(board, deal=7) as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.choose("Start")
        make(player, "pass take KC")
        player.press("up hint")
        assert uncovered(player) >= set(plain.cards("KC"))
        player.press("b")
        make(player, "stock")
        player.press("hint")
        while player.cursor != "QD":
            player.press("right")
        assert "Q♦ could meld with the J♦ they took." in flat(player)
        assert uncovered(player) >= set(plain.cards(hands[0] + " JD"))
        (theirs,) = [
            item for item in player.app.stage.items if plain.cards("JD")[0] in getattr(item, "cards", ())
        ]
        assert [card for place, card in enumerate(theirs.cards) if theirs.melded(place)] == plain.cards("JD")


def uncovered(player):
    stage = player.app.stage
    fans = [item for item in stage.items if hasattr(item, "cards") and not reading._covered(stage, item)]
    return {card for fan in fans for card in fan.cards}


def test_a_knock_is_priced_beside_playing_on():
    with Player(deal=7) as player:
        player.press("a")
        play_until(player, lambda view: view.knocks() and after_discard(view.held, view.knocks()[0]))
        player.press("hint")
        knocked = "▲ Throw" in player.legend
        player.press("up")
        assert ("Playing on with" if knocked else "Knocking with") in flat(player)
        view, card = player.view, card_named(player.cursor)
        made = len(view.moves)
        player.press("a a")
        assert view.moves[made] == card + KNOCK * (not knocked)


def test_the_third_lesson_shows_the_star_that_it_explains():
    with Player() as player:
        player.choose("Learn", "3")
        player.press("a hint a a a a a")
        assert "The ★" in flat(player) and "→ 10 ★" in player.text()


def test_play_goes_on_from_any_turn_of_a_review_and_counts_for_nothing():
    with Player(deal=7) as player:
        player.press("a")
        play_badly(player)
        player.press("up a")
        page, hand, saved = player.read(), player.game.last_hand(), bytes(player.device.nvm)
        player.press("up")
        moves = player.view.moves
        assert player.screen == "play" and 0 < len(moves) and hand.view.moves[: len(moves)] == moves
        assert player.game.match.hand.deck == hand.deck and set(player.hand()) <= set(
            plain.cards(" ".join(page["hand"]))
        )
        player.play_hand(3)
        assert player.game.last_moves != hand.view.moves
        player.press("up a up")
        player.play_hand(3)
        player.press("a")
        assert player.read() == page and bytes(player.device.nvm) == saved
        player.press("down")
        assert player.screen == "pile"
        player.press("b")
        assert player.read() == page


def test_a_hint_opens_from_the_pause_menu_and_leaves_no_trace():
    with Player(deal=7, paint=True) as player:
        player.press("a right")
        table = player.device.pixels()
        player.press("b")
        player.choose("Hint")
        assert "Take 4♦: it melds with 4♣ 4♠" in flat(player)
        player.press("b")
        top = 3 * 160 * 12  # Under the title bar, where the pause has marked the game as saved.
        assert player.device.pixels()[top:] == table[top:]


@pytest.mark.parametrize("board", SIZES)
def test_card_memory_tells_of_every_card(board):
    with Player(board, deal=7) as player:
        player.press("a b")
        player.choose("Card memory")
        told = set()
        for key in (["right"] * 12 + ["down"]) * 4:
            told.add(flat(player).split("Theirs ")[1].split(":")[0].split(".")[0])
            player.press(key)
        assert len(told) == 52
        assert {"4♦ is in the pile", "4♥ is unseen, and you need it", "K♠ is in your hand"} <= told
        player.press("b")
        assert player.screen == "pause"


def test_card_memory_keeps_the_house_rule_against_looking():
    with Player() as player:
        player.choose("Set up", "House rules")
        player.set("See the pile", "No")
        player.press("b")
        player.choose("Start")
        player.press("b")
        player.choose("Card memory")
        assert "allow no look" in flat(player) and player.screen == "notice"


@pytest.mark.parametrize("board", SIZES)
def test_a_review_shows_both_hands_its_marks_and_why_and_counts_once(board):
    with Player(board, deal=7) as player:
        player.press("a")
        play_badly(player)
        hand = player.game.last_hand()
        player.press("up")
        assert "A move's cost" in player.text() and not player.cards()
        assert f"Result +{Outcome(hand).points}" in player.text()
        for _ in range(3):
            player.press("a")
            better = re.search(r"Cost: about \d+ points\. Better: (play on|\w+)", flat(player))[1]
            player.press("a")
            assert re.search(
                rf"\b{'Throw' if better in ('play on', 'knock') else better.title()} ", player.text()
            )
        player.press("a right")
        replayed = Hand(hand.number, Rules())
        for move in hand.view.moves:
            if replayed.view.phase != DISCARD:
                pile = list(replayed.view.pile)
            if move not in (STOCK, TAKE):
                held = {card for view in replayed.views for card in cards_in(view.held)}
                shown = {card for _, _, card in player.cards()}
                assert held | set(pile[-6:]) <= shown <= held | set(pile)
                player.press("right")
            replayed.play(move)
        assert "The whole hand" in player.title
        counted = bytes(player.profile.coach)
        assert 0 < accuracies(Progress(counted))[0] < 100
        player.press("b up b b")
        assert player.profile.coach == counted
        player.choose("Main menu", "More", "Statistics")
        player.press("left left")
        assert f"Accuracy, last game\t{accuracies(Progress(counted))[0]}%" in player.text()
        assert "Commonest mistake" in player.text()


def test_a_review_opens_before_its_work_is_done_and_can_be_walked_or_left_meanwhile():
    with Player(deal=7) as player:
        player.press("a")
        play_badly(player)
        player.tap("up")
        assert "Turn 1 of" in player.text() and len(player.cards()) >= 20
        player.tap("b")
        player.settle()
        assert player.screen == "result" and not any(player.profile.coach)
        player.tap("up")
        for _ in range(40):
            player.step()
        player.tap("left")
        player.settle()
        assert any(player.profile.coach)


def test_replays_and_shared_games_stay_out_of_the_figures():
    with Player(deal=7) as player:
        player.press("a")
        player.play_hand()
        player.press("down a")
        play_badly(player)
        player.press("up")
        assert player.app.director.replay and "moves" in player.text() and not any(player.profile.coach)
    with Player(deal=7) as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.choose("Start")
        play_badly(player)
        player.press("up a a a a a a")
        assert player.screen == "review" and not any(player.profile.coach)


@pytest.mark.parametrize("screen", ["review", "puzzles", *LESSONS])
def test_hasty_presses_break_nothing_and_b_leads_out(screen):
    rng = random.Random(str(screen))
    with Player(deal=7) as player:
        if screen == "review":
            player.press("a")
            play_badly(player)
        elif screen in LESSONS:
            player.choose("Learn")
        home, row = player.screen, str(screen + 1) if screen in LESSONS else "Puzzles" * (screen == "puzzles")
        for _ in range(250):
            if player.screen == home:
                player.settle()
                if row:
                    player.go_to(row)
                player.device.advance(300)
                player.tap("a" if row else "up")
            player.device.advance(rng.choice((50, 300, 300)))
            player.tap(rng.choices("a left right up down hint b".split(), (20, 4, 4, 3, 1, 6, 0.2))[0])
            for _ in range(rng.choice((0, 3, 60))):
                if not player.loop.waiting:
                    player.step()
            player.check()
        player.settle()
        if player.app.director.replay:  # ▲ in a review tries a turn again.
            player.back_to("pause")
            player.choose("Leave")
        player.back_to(home)


@pytest.mark.parametrize("byte", [255, 100, 1])
def test_any_saved_bytes_can_be_shown(byte):
    with Player() as player:
        player.profile.coach = bytearray([byte] * 41)
        player.choose("More", "Statistics")
        player.press("left left")
        assert "last 8 games" in player.text()
        player.press("b b")
        player.choose("Puzzles", "Solve")
        player.press("a a a b b")
        player.choose("Learn")
        assert player.screen == "lessons" and "✓" in player.text()
