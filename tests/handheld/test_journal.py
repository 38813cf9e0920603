"""The journal in `nvm` alone, on models of both chips. tests/handheld/test_ring.py adds the drive."""

import random
import sys
from contextlib import suppress
from itertools import count

import pytest

from handheld.log import FIRST, HEADER, SIZE
from handheld.recover import open_journal
from sim.nvm import Nvm, PowerCut
from tests.support import ROOT

CHIPS = ("rp2040", "samd51")
LARGEST = random.Random(0).randbytes(3700)


def opened(nvm):
    journal = open_journal(nvm)
    return journal, journal.blob or None


def saved(chip, *changes):
    nvm = Nvm(chip)
    journal, _ = opened(nvm)
    for change in changes:
        apply(journal, change)
    return nvm


def apply(journal, change):
    method, data = change
    getattr(journal, method)(data)
    journal.flush()
    journal.catch_up()


def looks_new(nvm):
    """An erase leaves nothing, and what follows it differs from a board's first log only at its size."""
    return FIRST[:7].startswith(bytes(nvm).rstrip(b"\xff"))


def cuts(nvm, action):
    """What a cut leaves at each step of `action`."""
    whole = nvm.copy()
    action(opened(whole)[0])
    for step in range(whole.steps):
        cut = nvm.copy()
        journal, _ = opened(cut)
        cut.cut_after(step)
        with pytest.raises(PowerCut):
            action(journal)
        yield cut


def filled(blob, room=0):
    """An RP chip whose log has under `room` + 11 bytes left, and its blob. Earlier states are all there."""
    nvm = saved("rp2040", ("write", blob))
    journal, _ = opened(nvm)
    while len(bytes(nvm).rstrip(b"\xff")) + 11 + room <= SIZE:
        journal.write(bytes([(journal.blob[0] + 1) % 251]) + blob[1:])
    assert nvm.erases == 0
    return nvm, journal.blob


def story(seed, length, size):
    """Changes like a game's, each with the blob that it leaves: mostly moves, and now and then an edit."""
    dice = random.Random(seed)
    blob = dice.randbytes(size)
    yield ("write", blob), blob
    for _ in range(length):
        if dice.random() < 0.85:
            data = bytes(
                dice.choice((0xFF, 0xFE, 0, dice.randrange(256))) for _ in range(dice.choice((1, 1, 1, 2)))
            )
            blob += data
            yield ("append", data), blob
        else:
            changed = bytearray(blob[: dice.randrange(size // 2, size)] + dice.randbytes(dice.randrange(9)))
            for _ in range(dice.randrange(1, 6)):
                changed[dice.randrange(len(changed))] ^= dice.randrange(1, 256)
            blob = bytes(changed)
            yield ("write", blob), blob


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("size", [12, 400, 2900])
def test_every_change_comes_back(chip, size):
    nvm = Nvm(chip)
    journal, _ = opened(nvm)
    for change, blob in story(size, 900 if chip == "rp2040" else 40, size):
        apply(journal, change)
        again, loaded = opened(nvm)
        assert (loaded, again.unreadable) == (blob, "")
    assert nvm.erases > 0


@pytest.mark.parametrize(("chip", "length", "size"), [("rp2040", 420, 300), ("samd51", 15, 300)])
def test_a_cut_at_any_step_leaves_the_old_blob_or_the_new_unless_it_erases(chip, length, size):
    nvm = Nvm(chip)
    old = None
    for change, new in story(7, length, size):
        before = nvm.copy()
        steps, erases = nvm.steps, nvm.erases
        apply(opened(nvm)[0], change)
        risky = nvm.erases > erases and old is not None
        for step in range(nvm.steps - steps):
            cut = before.copy()
            journal, _ = opened(cut)
            cut.cut_after(step)
            with pytest.raises(PowerCut):
                apply(journal, change)
            journal, loaded = opened(cut)
            if risky and loaded is None:
                assert journal.unreadable == ("" if looks_new(cut) else "damaged")
            else:
                assert (loaded, journal.unreadable) == (old, "")
            # Play goes on from there.
            apply(journal, ("write", new))
            assert opened(cut)[1] == new
        old = new
    assert nvm.erases > 0


def test_cut_upon_cut_needs_no_erase_and_loses_only_the_change_being_written():
    first = saved("rp2040", ("write", b"deal"))
    for change in (("append", b"1"), ("write", b"Deal again")):
        for step in range(1, 3 if change[0] == "append" else 16):
            torn = first.copy()
            torn.cut_after(step)
            with pytest.raises(PowerCut):
                apply(opened(torn)[0], change)
            for again in range(20):
                nvm = torn.copy()
                for steps in (again, 19 - again, 2):
                    nvm.cut_after(steps)
                    with pytest.raises(PowerCut):
                        apply(opened(nvm)[0], ("append", b"2"))
                    journal, loaded = opened(nvm)
                    assert (loaded, journal.unreadable) == (b"deal", "")
                journal.append(b"3")
                journal.append(b"4")
                apply(opened(nvm)[0], ("append", b"5"))
                assert (opened(nvm)[1], nvm.erases) == (b"deal345", 0)


def test_a_header_inside_the_blob_is_only_data():
    nvm = saved("rp2040", ("write", b"a" + HEADER + b"b"), ("append", b"c"))
    journal, loaded = opened(nvm)
    assert (loaded, journal.unreadable) == (b"a" + HEADER + b"bc", "")


def test_damage_to_the_log_after_a_tear_is_not_taken_for_another_tear():
    nvm = saved("rp2040", ("write", b"deal"), ("append", b"1"))
    nvm.data[len(bytes(nvm).rstrip(b"\xff")) - 1] = 0xFF
    for move in (b"2", b"3"):
        apply(opened(nvm)[0], ("append", move))
    nvm.data[nvm.data.rindex(b"deal")] ^= 1
    journal, loaded = opened(nvm)
    assert (loaded, journal.unreadable) == (b"deal", "damaged")


def test_a_page_torn_in_any_order_never_yields_a_wrong_blob():
    dice = random.Random(3)
    nvm = Nvm("rp2040")
    changes = list(story(3, 200, 80))
    apply(opened(nvm)[0], changes[0][0])
    for (_, old), (change, new) in zip(changes, changes[1:]):
        start = len(bytes(nvm).rstrip(b"\xff"))
        apply(opened(nvm)[0], change)
        for _ in range(5):
            torn = nvm.copy()
            for at in range(start, len(bytes(nvm).rstrip(b"\xff"))):
                torn.data[at] |= dice.choice((0, 0, 0xFF, dice.randrange(256)))
            assert opened(torn)[1] in (old, new)


def test_a_move_costs_three_bytes_and_a_small_edit_little_more():
    blob = bytearray(random.Random(1).randbytes(400))
    nvm = saved("rp2040", ("write", blob))
    journal, _ = opened(nvm)
    steps = nvm.steps
    journal.append(b"\x21")
    assert nvm.steps - steps == 3
    blob[10] ^= 1
    blob[300] ^= 1
    journal.write(blob)
    assert nvm.steps - steps == 3 + 7 + 2 * 4
    journal.write(blob)
    assert (nvm.steps - steps, nvm.erases, journal.dirty) == (18, 0, False)


def test_a_samd51_is_written_only_by_flush_and_only_if_something_changed():
    nvm = Nvm("samd51")
    journal, _ = opened(nvm)
    journal.write(b"table")
    journal.append(b"!")
    assert (journal.eager, journal.dirty, nvm.steps) == (False, True, 0)
    journal.flush()
    journal.write(b"table!")
    journal.flush()
    assert (journal.dirty, nvm.erases, opened(nvm)[1]) == (False, 1, b"table!")


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize(
    ("data", "verdict"),
    [
        (b"", ""),
        (b"\0" * (SIZE - 1) + b"x", "foreign"),
        (b"high score 9000", "foreign"),
        (random.Random(5).randbytes(SIZE), "foreign"),
        (b"PGin\x02" + b"x" * 50, "newer"),
        (b"PG", ""),
        (HEADER, ""),
        (HEADER + b"\xfe\x09\x01", "damaged"),
        (b"\xffGin\x01" + b"x" * 50, "damaged"),
        (HEADER + random.Random(6).randbytes(300), "damaged"),
        (b"\xff" * 2048 + b"left by half an erase", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_unreadable_data_is_named_and_kept_until_the_first_write(chip, data, verdict):
    nvm = Nvm(chip, data)
    journal, loaded = opened(nvm)
    journal.flush()
    assert (loaded, journal.unreadable, nvm.steps) == (None, verdict, 0)
    apply(journal, ("write", b"fresh"))
    journal, loaded = opened(nvm)
    assert (loaded, journal.unreadable) == (b"fresh", "")


def test_damage_in_the_middle_gives_the_last_good_blob_and_says_so():
    nvm = saved("rp2040", ("write", b"deal"), *[("append", bytes([move])) for move in b"123456"])
    nvm.data[nvm.data.index(b"3", 26)] = ord("9")
    journal, loaded = opened(nvm)
    assert (loaded, journal.unreadable) == (b"deal12", "damaged")
    journal.write(loaded)
    journal, loaded = opened(nvm)
    assert (loaded, journal.unreadable) == (b"deal12", "")


def test_the_format_is_the_documented_one():
    example = (ROOT / "docs/journal.md").read_text("utf-8").split("```")[1]
    log = bytes.fromhex("".join(line[:44] for line in example.splitlines()))
    nvm = saved("rp2040", ("write", b"gin"), ("append", b"!"), ("write", b"Gin!"))
    assert bytes(nvm).rstrip(b"\xff") == log


@pytest.mark.parametrize("chip", CHIPS)
def test_a_log_of_release_1_loads_and_goes_on(chip):
    nvm = Nvm(chip, bytes.fromhex("5047696e01fe0600030000000367696e8a4821d35cfe04000400000001473730"))
    apply(opened(nvm)[0], ("append", b"?"))
    assert opened(nvm)[1] == b"Gin!?"


def test_a_write_that_fails_is_made_good_by_the_next():
    nvm = saved("rp2040", ("write", b"deal"))
    journal, _ = opened(nvm)
    nvm.cut_after(1)
    with suppress(PowerCut):
        journal.append(b"1")
    journal.append(b"2")
    assert opened(nvm)[1] == b"deal12"


@pytest.mark.parametrize("chip", CHIPS)
def test_cut_upon_cut_in_a_new_boards_first_write_leaves_a_new_board(chip):
    def first_write(journal):
        apply(journal, ("write", b"the first save"))

    for once in cuts(Nvm(chip), first_write):
        for twice in (once, *cuts(once, first_write)):
            journal, loaded = opened(twice)
            assert (loaded, journal.unreadable) == (None, "")
        first_write(opened(once)[0])
        assert opened(once)[1] == b"the first save"


def test_a_bad_size_is_not_taken_for_a_torn_record():
    nvm = saved("rp2040", ("write", b"the whole save"), ("append", b"1"), ("append", b"2"))
    nvm.data[len(FIRST) + 2] ^= 1
    assert opened(nvm)[0].unreadable == "damaged"


def test_a_cut_at_any_step_of_adding_the_largest_save_loses_only_that_change():
    for cut in cuts(saved("rp2040", ("write", b"deal")), lambda journal: journal.write(LARGEST)):
        journal, loaded = opened(cut)
        assert (loaded, journal.unreadable, cut.erases) == (b"deal", "", 0)


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("size", [3700, 60])
def test_no_cut_in_an_erase_steps_back(chip, size):
    nvm, _ = filled(LARGEST[:size], room=size + 60 if size < 100 else 0)
    # Where it fits, a second log lies behind a torn record. It too must never come back once it is old.
    if size < 100:
        nvm.cut_after(1)
        with suppress(PowerCut):
            opened(nvm)[0].append(b"1")
        opened(nvm)[0].append(b"2")
        assert bytes(nvm).count(HEADER) == 2
    nvm = Nvm(chip, bytes(nvm))
    old, new = opened(nvm)[1], LARGEST[::-1][:size]
    for cut in cuts(nvm, lambda journal: apply(journal, ("write", new))):
        journal, loaded = opened(cut)
        if cut.erases:
            assert (loaded, journal.unreadable) == (None, "" if looks_new(cut) else "damaged")
        else:
            assert (loaded, journal.unreadable) == (old, "")
    apply(opened(nvm)[0], ("write", new))
    assert opened(nvm)[1] == new
    assert nvm.erases == 1


@pytest.mark.parametrize("chip", CHIPS)
def test_a_reload_at_any_line_of_a_change_leaves_the_old_blob_or_the_new(chip):
    """The game backs up on its way out."""
    old, new, found = LARGEST[:300], LARGEST[::-1][:400], set()
    for lines in count():
        nvm = saved(chip, ("write", old))
        journal, _ = opened(nvm)
        if not reloaded_after(lines, lambda journal=journal: journal.write(new)):
            break
        journal.back_up()
        again, loaded = opened(nvm)
        assert (loaded, again.unreadable) == (journal.blob, "")
        found.add(loaded)
    assert found == {old, new}


def reloaded_after(lines, action):
    """Whether it got so far in the journal's own methods. The others change nothing."""
    left = iter(range(lines))

    def trace(frame, event, _argument):
        if event == "line" and next(left, None) is None:
            raise KeyboardInterrupt
        return trace if frame.f_code.co_qualname.startswith("Journal.") else None

    sys.settrace(trace)
    try:
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
    return False


def test_a_blob_larger_than_this_release_writes_is_left_for_a_newer_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("handheld.journal.LARGEST", 3990)
        nvm = saved("rp2040", ("write", b"x" * 3960))
    journal, loaded = opened(nvm)
    assert (loaded, journal.unreadable) == (None, "newer")


@pytest.mark.parametrize("size", [450, 3700])
def test_a_rest_erases_only_when_room_is_short(size):
    quarter = (SIZE - size) // 4
    for room, erases in ((quarter + 20, 0), (quarter - 20, 1), (0, 1)):
        nvm, blob = filled(LARGEST[:size], room)
        for _ in range(2):
            opened(nvm)[0].rest()
        assert (nvm.erases, opened(nvm)[1]) == (erases, blob)


def test_a_rest_leaves_alone_what_it_should():
    full = filled(LARGEST[:450])[0]
    damaged = full.copy()
    damaged.data[3000] ^= 1
    for nvm in (Nvm("rp2040"), Nvm("samd51", bytes(full)), damaged):
        opened(nvm)[0].rest()
        assert nvm.steps == 0


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("fault", [OSError, RuntimeError, "reads back wrong"])
@pytest.mark.parametrize("retry", [("write", b"deal1"), ("append", b""), ("append", b"2")])
def test_a_failed_write_shows_until_one_works(chip, fault, retry):
    def spoil(data):
        if not isinstance(fault, str):
            raise fault
        nvm.data[len(data.rstrip(b"\xff")) - 2] ^= 1

    nvm = saved(chip, ("write", b"deal"))
    journal, _ = opened(nvm)
    nvm.on_write = spoil
    apply(journal, ("append", b"1"))
    assert (journal.failed, journal.dirty) == (True, True)
    nvm.on_write = None
    apply(journal, retry)
    again, loaded = opened(nvm)
    assert (journal.failed, journal.dirty, loaded, again.unreadable) == (False, False, journal.blob, "")
    assert loaded.startswith(b"deal1")


def test_a_blob_that_is_too_large_changes_nothing():
    nvm = saved("rp2040", ("write", b"x" * 3950))
    journal, _ = opened(nvm)
    with pytest.raises(ValueError, match="too large"):
        journal.append(b"y")
    assert (opened(nvm)[1], journal.dirty) == (b"x" * 3950, False)


def test_a_board_without_nvm_plays_on_unsaved():
    journal, loaded = opened(None)
    apply(journal, ("write", b"deal"))
    assert (loaded, journal.dirty) == (None, True)
