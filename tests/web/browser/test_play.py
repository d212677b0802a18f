import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

THREE_DISCS = "play?v=1&puzzle=hanoi&discs=3"
SHORTEST = [(0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (1, 2), (0, 2)]
TWO_PRESSES = "play?v=1&puzzle=lights&board=100/011/010"  # the top left and the centre


def test_a_tower_is_won_by_dragging_and_tapping(visitor):
    visitor.open(THREE_DISCS)
    for made, (source, target) in enumerate(SHORTEST, 1):
        (visitor.drag if made % 2 else visitor.tap)(source, target)
        expect(visitor.figure("Moves")).to_have_text(str(made))
        expect(visitor.figure("To go")).to_have_text(str(7 - made))
    visitor.hears("Perfect! 7 moves, the fewest possible.")
    visitor.button("Next puzzle").click()
    expect(visitor.heading).to_contain_text("4 discs")


def test_a_tower_is_won_by_keyboard_however_fast(visitor):
    visitor.open(THREE_DISCS)
    visitor.spots.first.focus()
    visitor.keys("Enter", "ArrowRight", "ArrowRight", "Space")
    visitor.page.keyboard.type("1232acba2313")
    visitor.hears("Perfect!")
    visitor.sees("//3,2,1")


def test_a_board_is_won_by_mouse(visitor):
    visitor.open(TWO_PRESSES)
    expect(visitor.figure("Minimum")).to_have_text("2")
    visitor.tap(8, 8, 0, 4)
    visitor.hears("Solved in 4 presses! It can be done in 2.")


def test_a_board_is_won_by_keyboard(visitor):
    visitor.open(TWO_PRESSES)
    visitor.heading.focus()
    visitor.keys("Tab", "Tab")
    expect(visitor.button("row 1, column 1: on")).to_be_focused()
    visitor.keys("Enter", "ArrowDown", "ArrowRight", "Space")
    visitor.hears("Perfect! 2 presses")
    visitor.keys("Tab")
    expect(visitor.button("Next puzzle")).to_be_focused()


def test_a_refused_move_says_why_and_changes_nothing(visitor):
    visitor.open(THREE_DISCS)
    visitor.tap(1)
    visitor.hears("There is nothing to lift there.")
    visitor.tap(0, 2, 0, 2)
    visitor.hears("Disc 2 cannot lie on the smaller disc 1")
    visitor.sees("3,2//1")
    expect(visitor.figure("Moves")).to_have_text("1")


def test_undo_redo_hint_and_restart(visitor):
    visitor.open(THREE_DISCS)
    visitor.tap(0, 1)
    visitor.button("Undo").click()
    visitor.sees("3,2,1//")
    visitor.button("Redo").click()
    visitor.sees("3,2/1/")
    visitor.button("Hint").click()
    visitor.hears("Hint: move disc 1 from B to C.")
    expect(visitor.page.locator(".drawing .hint")).to_have_count(1)
    visitor.button("Restart").click()
    expect(visitor.figure("Moves")).to_have_text("0")


def test_the_game_and_the_best_result_survive_a_reload(visitor):
    visitor.open("play?v=1&puzzle=hanoi&discs=2")
    visitor.page.keyboard.type("121323")
    visitor.button("Play again").click()
    visitor.tap(0, 2)
    visitor.sees("2//1")
    visitor.page.reload()
    visitor.sees("2//1")
    expect(visitor.page.get_by_text("Your best: 3 moves")).to_be_visible()
    visitor.keys("u")
    visitor.sees("2,1//")


def test_every_variant_on_the_menu_can_be_started_and_follows_its_hint(visitor):
    page = visitor.page
    for family, menu in (("hanoi", "Rules"), ("lights", "Board")):
        visitor.open(f"play?v=1&puzzle={family}")
        visitor.button("New puzzle").click()
        kinds = page.get_by_label(menu, exact=True).evaluate("m => [...m].map(o => o.value)")
        visitor.keys("Escape")
        assert len(kinds) >= 7
        for kind in kinds:
            visitor.keys("n")
            page.get_by_role("dialog").get_by_label(menu, exact=True).select_option(kind)
            if kind == "solitaire":
                page.get_by_label("Cards", exact=True).fill("6")
            page.get_by_label("Medium").check()
            visitor.button("Begin").click()
            expect(page.get_by_role("dialog")).to_have_count(0)
            follow_hint(visitor, family)


def follow_hint(visitor, family):
    expect(visitor.figure("Moves" if family == "hanoi" else "Presses")).to_have_text("0")
    visitor.keys("h")
    visitor.hears("Hint:")
    hint, left = visitor.speech.inner_text(), visitor.page.locator(".figures dd").last
    before = int(left.inner_text())
    if family == "hanoi":
        visitor.keys(*re.search(r"from (\w) to (\w)", hint).groups())
    else:
        place = re.fullmatch(r"Hint: (?:press|hit) (.*)\.", hint)[1]
        visitor.page.locator(f".spot[aria-label^='{place}:']").click()
    expect(left).to_have_text(str(before - 1))


def test_a_search_out_of_reach_is_labelled_and_never_blocks_play(visitor):
    visitor.open("play?v=1&puzzle=hanoi&discs=40&pegs=5")
    expect(visitor.figure("Best known")).to_have_text("511")
    expect(visitor.page.locator(".proof")).to_contain_text("torreluz hanoi solve --discs 40")
    expect(visitor.figure("To go")).to_have_text("≤ 511")
    visitor.page.keyboard.type("1213")
    expect(visitor.figure("Moves")).to_have_text("2")


def test_motion_is_smooth_unless_the_system_asks_for_none(visitor):
    page = visitor.page
    visitor.open(THREE_DISCS)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.animated = 0;
            Element.prototype.animate = function (...given) {
                window.animated += 1;
                return animate.apply(this, given);
            };
        }"""
    )
    page.emulate_media(reduced_motion="reduce")
    visitor.tap(0, 2)
    visitor.sees("3,2//1")
    assert page.evaluate("animated") == 0
    page.emulate_media(reduced_motion="no-preference")
    visitor.tap(0, 1)
    visitor.sees("3/2/1")
    assert page.evaluate("animated") > 0
