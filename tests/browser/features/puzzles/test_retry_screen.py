"""“Try it again”, from a review to the puzzle's screen and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.online_matches import begin_online_match
from tests.browser.support.positions import open_position
from tests.support.matches import played, start

pytestmark = pytest.mark.exhaustive

# Ada has four in a row, and plays elsewhere. Bob then makes his line.
MISSED_WIN = ["A1", "A8", "B1", "B8", "C1", "C8", "D1", "D8", "H4", "E8"]


def try_again(phone):
    phone.press("Turning points")
    point = phone.dialog.locator(".turning-point-choices", has_text="Here Ada played H4")
    expect(point).not_to_contain_text("E1")
    point.get_by_role("button", name="Try it again").tap()
    expect(phone.status).to_contain_text("Find a better move")


def test_a_wrong_try_says_why_the_better_move_is_shown_and_the_review_goes_on_from_there(core_phone):
    phone = core_phone
    open_position(phone, played(start("morpion", target=1), *MISSED_WIN), only_human=0)
    phone.press("Review")
    try_again(phone)
    phone.assert_usable()
    phone.play_cell("H3")
    expect(phone.ending).to_contain_text("You could make five in a row at once.")
    expect(phone.cell("E1")).not_to_have_attribute("aria-label", re.compile("suggested"))

    phone.press("Show the solution")
    phone.press("Next move")
    expect(phone.ending).to_contain_text("Mark E1")
    phone.follow("Review the match")
    expect(phone.table).to_have_attribute("data-step", "8")
    phone.assert_usable()


def test_an_online_match_offers_only_ones_own_turning_points(new_phone, server):
    ada, bob, match = begin_online_match(server, target=1)
    for number, move in enumerate(MISSED_WIN):
        (ada, bob)[number % 2].play(match, move)
    phone = new_phone(has_core=True)
    phone.sign_in(ada, f"/replay/{match['id']}")
    try_again(phone)
    phone.play_cell("E1")
    expect(phone.ending).to_have_attribute("data-solved", "true")

    phone.follow("Review the match")
    phone.press("Turning points")
    bobs = phone.dialog.locator(".turning-point-choices", has_text="Here Bob").first
    expect(bobs).to_contain_text("Better:")
    expect(bobs.get_by_role("button", name="Try it again")).to_have_count(0)
