"""A bank on the smallest phone: the form, the invitation, eight seats' clocks and the warning."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.clients import Rest
from tests.support.servers import eventually

SMALLEST = {"width": 320, "height": 568}
CLOCKS_OUTSIDE_THEIR_SEAT = """(clocks) => clocks.filter((clock) => {
    const [own, seat] = [clock, clock.closest("li")].map((each) => each.getBoundingClientRect());
    return own.left < seat.left || own.right > seat.right;
}).length"""
WARNINGS = """() => [
    ...[...document.querySelectorAll(".low")].map((low) => getComputedStyle(low, "::before").content[1]),
    ...[...document.querySelectorAll(".seats [role=alert]")].map((alert) => alert.textContent),
]"""
SKIP_AHEAD = "(ms) => { const now = Date.now; Date.now = () => now() + ms; }"


@pytest.mark.exhaustive
def test_eight_banks_fit_the_smallest_phone_and_the_form_remembers_the_choice(new_phone, server):
    phone = new_phone(viewport=SMALLEST)
    page = phone.page
    phone.start("lettres-sup", "apart", steps={"Players": 6}, choose=["Live", "Whole match", "Days"])
    expect(page.get_by_text("you have 3 days in your time bank")).to_be_visible()
    code = phone.invitation().rpartition("/")[2]
    match, *_ = [Rest(server.url, f"Guest {number}").join(code) for number in range(7)]
    assert (match["bank"], match["options"]["pace"]) == ({"seconds": 259_200, "increment": 43_200}, "turns")
    clocks = page.get_by_role("timer")
    expect(clocks).to_have_text([re.compile(r"3d|2d23h")] * 8)
    expect(page.locator(".bank-clock.running")).to_have_text("2d23h")
    assert clocks.evaluate_all(CLOCKS_OUTSIDE_THEIR_SEAT) == 0
    phone.assert_usable()

    page.goto("/new/morpion")
    expect(page.get_by_role("group", name="Added each turn")).to_contain_text("12 hours")
    assert phone.overflows() == []
    phone.assert_accessible()


@pytest.mark.exhaustive
def test_a_guest_reads_the_bank_and_is_warned_when_it_is_low(new_phone, server):
    phone = new_phone(viewport=SMALLEST)
    page, bob = phone.page, Rest(server.url, "Bob")
    match = bob.create("morpion", ("open", "me"), terms={"bankSeconds": 600, "bankIncrement": 3})
    page.goto(f"/join/{match['code']}")
    expect(page.get_by_role("article")).to_contain_text("10 minutes each + 3 seconds a turn")
    phone.join(f"/join/{match['code']}", "Ada")
    expect(page.get_by_role("timer")).to_have_text([re.compile(r"^9:\d\d$"), "10:00"])
    expect(page.locator(".bank-clock.low")).to_have_count(0)

    def is_warned():
        """Any news from the server sets the app's clock right again, so this may take a second try."""
        page.evaluate(SKIP_AHEAD, 545_000)
        return page.evaluate(WARNINGS) == ["!", "You have little time left!"]

    eventually(is_warned)
