"""The game alone on a phone, played by real touch events."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Tab, TouchTwin, hand_of

# isort: split
from sim.web.micro.speech import describe

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)
COUNT_PRESSES = """
    window.presses = 0;
    for (const kind of ["keydown", "click"]) addEventListener(kind, () => presses++, true);
"""


@pytest.fixture
def phone(new_phone):
    context = new_phone(*UPRIGHT, 2)
    context.add_init_script(COUNT_PRESSES)
    return context


def says(tab):
    return " ".join(tab.lines())


def test_a_whole_game(phone, address):
    with TouchTwin((240, 400), 30) as twin:
        twin.touch("Set up", "House rules", "Target", "5", "0", "Done", "Back", "Start")
        while twin.screen != "finale":
            if twin.screen == "play":
                twin.move(3)
            else:
                twin.touch(
                    next(target.name for target in twin.app.stage.finger.targets() if target.key == "a")
                )
        hands, ending = len(twin.game.match.sheet), describe(twin.loop)["lines"]
    assert hands > 1 and any(len(path) > 1 for path in twin.paths)

    tab = Tab(phone, address, deals=twin.deals)
    glass = tab.glass()
    assert glass["size"] == [240, 400]
    for path in twin.paths:
        tab.swipe(*({"x": glass["x"] + 1.5 * x + 1, "y": glass["y"] + 1.5 * y + 1} for x, y in path))
    assert (tab.screen, tab.lines(), tab.stored()) == ("finale", ending, bytes(twin.device.nvm))
    moved = tab.page.evaluate("[presses, scrollX, scrollY, visualViewport.scale, String(getSelection())]")
    assert moved == [0, 0, 0, 1, ""]


def test_a_lesson_with_a_turn_of_the_phone_in_it(phone, address):
    tab = Tab(phone, address)
    tab.touch("Learn", "1", "Next", "Next", "Next", "pile", "Next", "Next", "Next")
    tab.resize(*SIDEWAYS)
    assert "You took a card, so throw one" in says(tab) and "9 of spades" in hand_of(tab.lines())
    tab.swipe(tab.middle("QS"), tab.middle("pile"))
    assert "Ten points gone" in says(tab)
    tab.touch("Next")
    tab.resize(*UPRIGHT)
    tab.touch("Pass", "Next", "Next")
    assert tab.screen == "lessons" and "✓" in says(tab)
    assert tab.page.evaluate("presses") == 0


def test_a_score_pad_hand_with_a_turn_of_the_phone_at_its_keypad(phone, address):
    tab = Tab(phone, address)
    tab.touch("More", "Score pad", "Start")
    tab.touch("Add a hand", "Next", "Knocker", "7", "Done", "Next", "Defender", "2")
    tab.resize(*SIDEWAYS)
    tab.touch("5", "Done")
    assert "Knock: 18 to" in says(tab)
    tab.touch("Write it")
    assert tab.screen == "pad" and "18" in says(tab)
    assert tab.page.evaluate("presses") == 0


def test_turning_in_mid_hand_keeps_the_cards_their_order_and_the_save(phone, address):
    tab = Tab(phone, address, deals=[7])
    tab.touch("Play", "pile")
    sorted_hand = hand_of(tab.lines())
    cards = [name for name in tab.targets() if len(name) == 2]
    tab.swipe(tab.middle(cards[-1]), tab.middle(cards[0]))
    hand, saved, picture = hand_of(tab.lines()), tab.stored(), tab.picture()
    assert hand != sorted_hand and sorted(hand) == sorted(sorted_hand)

    tab.finger("Start", tab.middle(cards[3]))
    tab.finger("Move", tab.middle("pile"))
    tab.resize(*SIDEWAYS)
    tab.finger("End")
    assert (tab.glass()["size"], hand_of(tab.lines())) == ([394, 240], hand)
    tab.resize(*UPRIGHT)
    assert (tab.picture(), tab.stored()) == (picture, saved)

    tab.touch(cards[3])
    lifted = tab.picture()
    tab.page.evaluate("dispatchEvent(new Event('resize'))")
    assert tab.picture() == lifted != picture


@pytest.mark.parametrize("ending", ["a cancel", "a blur", "a second finger"])
def test_a_card_over_the_pile_is_thrown_only_when_its_own_finger_lifts(phone, address, ending):
    tab = Tab(phone, address + "?deal=7")
    tab.touch("pile")
    hand, card, pile, menu = hand_of(tab.lines()), *map(tab.middle, ("QC", "pile", "Menu"))
    tab.finger("Start", card)
    tab.finger("Move", pile)
    expect(tab.page.locator("#words")).to_contain_text("Let go to throw queen of clubs")
    if ending == "a cancel":
        tab.finger("Cancel")
    elif ending == "a blur":
        tab.page.evaluate("dispatchEvent(new Event('blur'))")
        tab.finger("End")
    else:
        tab.finger("Start", pile, menu)
        tab.finger("Move", pile, card)
        tab.finger("End")
    assert tab.screen == "play"
    if ending != "a second finger":
        assert hand_of(tab.lines()) == hand
        tab.swipe(card, pile)
    assert "queen of clubs" not in hand_of(tab.lines())


def test_a_screen_reader_plays_by_the_buttons_that_it_is_given(phone, address):
    tab = Tab(phone, address + "?deal=7")
    group, focused = tab.page.get_by_role("group", name="Things to touch"), tab.page.locator(":focus")
    with TouchTwin((240, 400), 30) as twin:
        twin.app.director.deal_number = lambda *_after: 7
        twin.touch("Play")
        assert {name for name in tab.targets() if len(name) > 2} == {
            name for name in twin.read()["targets"] if len(name) > 2
        }

    group.get_by_role("button", name="Discard pile").press("Enter")
    assert "4 of diamonds" in hand_of(tab.lines())
    expect(focused).to_have_accessible_name("Discard pile")
    queen = group.get_by_role("button", name="queen of clubs")
    queen.focus()
    queen.dispatch_event("click")
    assert "Throw queen of clubs?" in tab.lines()
    expect(queen).to_be_focused()
    queen.press("Space")
    assert "queen of clubs" not in hand_of(tab.lines())
    expect(focused).to_have_accessible_name("Stock")
    group.get_by_role("button", name="Menu").press("Enter")
    expect(focused).to_have_accessible_name("Go on")
