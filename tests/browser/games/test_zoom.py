"""The zoom of dense grids, by button, fingers, mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import open_position
from tests.support.matches import played, start

IN_SIGHT = """(cells) => cells.filter((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const isAt = (share) => document.elementFromPoint(x + width * share, y + height * share) === cell;
    return isAt(0.2) && isAt(0.8);
}).map((cell) => cell.dataset.cell)"""


def in_sight(phone):
    return phone.page.locator("[data-cell]").evaluate_all(IN_SIGHT)


def await_sight_of(phone, cell):
    phone.page.wait_for_function(
        f"(cell) => ({IN_SIGHT})([cell]).length", arg=phone.cell(cell).element_handle()
    )


def side(phone):
    return phone.cell("A1").evaluate("(cell) => cell.getBBox().width * cell.getScreenCTM().a")


@pytest.mark.exhaustive
def test_the_largest_crossword_zooms_to_a_thumb_around_its_cursor_and_follows_it(phone):
    open_position(phone, start("mots-croises", size=15, language="en"))
    assert side(phone) < 20
    phone.cell("C13").tap()
    phone.press("Zoom in")
    await_sight_of(phone, "C13")
    assert side(phone) > 43.5
    names = phone.page.locator(".grid-names text").all_text_contents()
    assert ({"C", "13"} <= set(names), {"O", "1"} & set(names)) == (True, set())
    assert phone.axe_violations() == []

    last = max(cell for cell in in_sight(phone) if cell[1:] == "13")
    phone.cell(last).tap()
    phone.press("A")
    await_sight_of(phone, f"{chr(ord(last[0]) + 1)}13")
    phone.press("T")
    phone.move(lambda: phone.press("Play AT"))
    phone.press("See the whole grid")
    await_sight_of(phone, "O1")
    assert len(in_sight(phone)) == 15 * 15


def test_a_pan_or_a_pinch_never_plays_even_from_the_cell_that_is_aimed_at(phone):
    open_position(phone, start("morpion", size=19))
    x, y = phone.middle_of("J10")
    phone.swipe(((x - 30, y), (x - 75, y)), ((x + 30, y), (x + 75, y)))
    expect(phone.button("See the whole grid")).to_be_visible()
    await_sight_of(phone, "J10")
    assert side(phone) > 35

    phone.cell("J10").tap()
    x, y = phone.middle_of("J10")
    phone.swipe(((x, y), (x - 120, y)))
    await_sight_of(phone, "O10")
    # The cell travels with a mouse, so the browser does send it a click.
    x, y = phone.middle_of("J10")
    phone.page.mouse.move(x, y)
    phone.page.mouse.down()
    phone.page.mouse.move(x + 240, y, steps=4)
    phone.page.mouse.up()
    await_sight_of(phone, "E10")
    expect(phone.cell("J10")).to_have_attribute("aria-selected", "true")

    phone.play_cell("F9")
    assert {cell: mark for cell, mark in phone.cells().items() if mark} == {"F9": "cross"}


def test_a_keyboard_zooms_and_the_view_follows_the_arrows_and_the_other_player(phone):
    open_position(phone, played(start("morpion", size=19), "J10"))
    phone.cell("J10").focus()
    for key in ["+", *["ArrowRight"] * 9]:
        phone.page.keyboard.press(key)
    await_sight_of(phone, "S10")
    assert "J10" not in in_sight(phone)
    phone.move(lambda: phone.type_move("A1"))
    await_sight_of(phone, "A1")
    phone.cell("A1").press("-")
    await_sight_of(phone, "S19")
