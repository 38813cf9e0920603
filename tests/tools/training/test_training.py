"""The trainer's fast simulator must be the same game, and the same robot, as the board's."""

import os
import random
from pathlib import Path

import pytest

os.environ.setdefault("NUMBA_OPT", "0")  # The tests wait for the compiler, not for its code.
np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from gin.engine.cards import held_of  # noqa: E402
from gin.engine.hand import Hand  # noqa: E402
from gin.engine.melds import deadwood  # noqa: E402
from gin.engine.moves import KNOCK, PASS, STOCK, TAKE  # noqa: E402
from gin.engine.rules import UNDERCUT, Rules  # noqa: E402
from gin.engine.showdown import Showdown  # noqa: E402
from gin.engine.shuffle import deck  # noqa: E402
from gin.robot import choose, deduce, inputs, network, survey  # noqa: E402
from gin.robot.choose import weigh  # noqa: E402
from gin.robot.levels import EXPERT  # noqa: E402
from gin.robot.style import remember  # noqa: E402
from tools.thinking import finish  # noqa: E402
from tools.training import breadth, hands, simulator, tables, trainer  # noqa: E402
from tools.training.breadth import ON_A_BOARD  # noqa: E402
from tools.training.compiling import compiled  # noqa: E402
from tools.training.sparring import PARTNERS, Temper  # noqa: E402

SHIPPED = tables.from_bytes(Path(network.WEIGHTS).read_bytes())
FLOATS = tables.as_floats(SHIPPED)
STANDARD = hands.Stakes(10, 25, 25, 0)
EVEN = trainer.chances_of_winning(np.zeros((simulator.RIVALS, 2, 101)))
PLAIN = compiled(simulator, jit=False)  # Compiling all of it takes a minute.


def simulate(number, rival, temperature, style=(0, 0, 0, 0), rules=None, bluffing=0.0):
    """One hand in the simulator: (the engine's replay of its moves, its table, its record, its result)."""
    np.random.seed(number)
    scores = number * 7 % 90, number * 13 % 90
    rules = rules or Rules()
    stakes = STANDARD._replace(limit=rules.knock_limit, fiftieth_card=rules.fiftieth_card)
    table = PLAIN.new_table(*rival, bluffing, stakes, 100 - np.array(scores))
    table.deck[:], table.styles[0] = list(deck(number)), style
    record = trainer.new_record(200)
    judging = simulator.IN_TRAINING if temperature else ON_A_BOARD
    brain = simulator.Brain(FLOATS, tables.as_floats(tables.released()), EVEN, temperature, judging)
    result = PLAIN.play_hand(brain, record, table, 0)
    return (
        Hand(number, rules, scores, table.moves[: table.state[simulator.MOVES]].tolist()),
        table,
        record,
        result,
    )


@pytest.mark.parametrize(
    "rival", [*PARTNERS.values(), (simulator.RELEASED, Temper(simulator.OWN_MIND, 0, 0))]
)
def test_simulated_hands_are_legal_and_scored_as_the_engine_does(rival):
    for number in range(4):
        hand, table, _, (winner, score) = simulate(number, rival, 1.0, bluffing=number % 2 / 2)
        view, style = hand.view, bytearray(4)
        assert hand.over
        if view.moves[-1] < KNOCK:
            assert winner == -1
            continue
        showdown = Showdown(view.held, hand.views[1 - view.seat].held, view.rules, view.upcard)
        assert (winner, score) == (view.seat ^ (showdown.ending == UNDERCUT), showdown.points)
        remember(style, hand.views[0], hand.views[1].held)
        assert list(style) == table.styles[0].tolist()


def test_the_simulator_offers_the_fiftieth_card_as_the_engine_does(monkeypatch):
    # Nobody may knock before then.
    monkeypatch.setitem(
        PLAIN.play_hand.__globals__, "_discards", lambda *turn: PLAIN._discards(*turn) % KNOCK
    )
    rules, endings = Rules(), set()
    rules.fiftieth_card = 1
    for number in range(10):
        hand, _, _, (winner, _) = simulate(number, PARTNERS["gin-hunter"], 0.0, rules=rules)
        moves = hand.view.moves
        assert hand.over and hand.view.stock == 2 and (winner < 0) == (moves[-1] == PASS)
        endings.add(PASS if winner < 0 else moves[-2])
    assert endings == {PASS, TAKE}


def test_the_learner_sees_and_judges_as_the_board_does(monkeypatch):
    for name, value in simulator.IN_TRAINING._asdict().items():
        monkeypatch.setattr(choose, name.upper(), value)
    style, compared = (40, 0, 90, 20), 0
    for number in range(6):
        played, _, record, _ = simulate(number, PARTNERS["steady"], 0.01, style)
        seen = record.inputs[record.decisions[: record.used[1], simulator.BEST]].tolist()
        hand = Hand(number, Rules(), played.views[0].scores)
        for move in played.views[0].moves:
            if hand.view.seat == 0 and move not in (PASS, STOCK):
                best, *others = finish(weigh(hand.view, style))
                if others and best.worth > others[0].worth and hand.view.stock > 2:
                    assert list(best.inputs) in seen
                    with network.Network() as net:
                        exact = finish(net.judge(best.inputs))[:2]
                    blank = np.zeros(network.WIDTH, np.int16), np.zeros(network.FIRST, np.float32)
                    assert tuple(merit / 8192 for merit in exact) == PLAIN.judge(
                        FLOATS, np.array(best.inputs), *blank
                    )
                    compared += 1
            hand.play(move)
    assert compared > 25


def test_without_learning_the_simulator_makes_the_experts_every_move():
    style = 40, 0, 90, 20
    for number in range(30):
        played, *_ = simulate(number, PARTNERS["gin-hunter"], 0.0, style)
        hand = Hand(number, Rules(), played.views[0].scores)
        for move in played.views[0].moves:
            assert hand.view.seat or finish(choose.decide(hand.view, EXPERT, style)) == move
            hand.play(move)


def test_judging_every_discard_is_measured_on_the_same_games():
    seeds = np.arange(2)
    usual, again, wider = (
        breadth.match(each, "eager", seeds, jit=False)
        for each in (ON_A_BOARD, ON_A_BOARD, breadth.EVERY_DISCARD)
    )
    assert usual[0].tolist() == again[0].tolist() and 3 < usual[1] == again[1] < 8 < wider[1]


def test_fast_showdowns_agree_with_the_engine():
    shuffler, rules, compared = random.Random(1), Rules(), 0
    while compared < 150:
        # A short deck makes knocks, and lay-offs, common.
        cards = shuffler.sample([card for card in range(52) if card % 13 < 7], 20)
        if deadwood(*held_of(cards[:10])) <= 10:
            showdown = Showdown(held_of(cards[:10]), held_of(cards[10:]), rules, 0)
            knocker, defender = (sum(1 << card for card in part) for part in (cards[:10], cards[10:]))
            assert hands.settle(knocker, defender, STANDARD) == (
                showdown.ending != UNDERCUT,
                showdown.points,
            )
            compared += 1


def test_compiled_features_are_the_boards():
    shuffler = random.Random(2)
    for _ in range(30):
        # Numba cannot be handed an empty list, so each hand has a meld and a live end to it.
        low = 13 * shuffler.randrange(4) + shuffler.randrange(10)
        cards = [low, low + 1, low + 2, *shuffler.sample([*range(low), *range(low + 4, 52)], 17)]
        held, thrown, picks = held_of(cards[:11]), cards[11:18], cards[18:]
        marks = deduce.mark_cards(held_of(cards[:18]), [0] * 4, picks, thrown)
        plain = finish(survey.survey_hand(network.read_belief(), held, marks, thrown, picks))
        arrays = (np.array(list(part)) for part in (marks, thrown, picks))
        fast = compiled(survey).survey_hand(FLOATS.belief, tuple(held), *arrays)
        assert (fast.their_melded, fast.their_loose) == (plain.their_melded, plain.their_loose)
        for place in range(11):
            written, fast_inputs = [0] * network.WIDTH, np.zeros(network.WIDTH, np.int16)
            finish(inputs.describe_hand(written, plain, place, 10, True, 5))
            compiled(inputs).describe_hand(fast_inputs, fast, place, 10, True, 5)
            assert fast_inputs.tolist() == written and any(written)


def test_training_can_start_from_a_smaller_network_without_changing_its_play():
    start, released = trainer.Trainer(PLAIN, 1, tables.released()).weights(), tables.released()
    given = np.random.default_rng(1).integers(0, 128 // trainer.SCALES + 1, (50, network.WIDTH))

    def outputs(weights):
        return (
            np.maximum((np.maximum(given @ weights.first, 0) >> 6) @ weights.second, 0) >> 6
        ) @ weights.outputs

    assert (outputs(start) == outputs(released)).all() and outputs(start).any()
    assert start.first.any(0).all() and start.second.any(0).all()


def test_a_seed_fixes_the_table(monkeypatch):
    monkeypatch.setattr(trainer, "BATCH", 1)

    def table(seed):
        learner = trainer.Trainer(PLAIN, seed, SHIPPED)
        learner.steps = 20
        untrained = tables.to_bytes(learner.weights())
        learner.step(0)
        assert tables.to_bytes(learner.weights()) != untrained
        return tables.to_bytes(learner.weights())

    first = table(1)
    assert first == table(1) != table(2)
    assert len(first) == Path(network.__file__).with_name("weights.bin").stat().st_size
