"""Three to eight seats on the smallest phone: the form, the waiting room, the seats and the result."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import open_position
from tests.support.clients import Rest
from tests.support.matches import finished, start

SMALLEST = {"width": 320, "height": 568}
GUESTS = ("Marie-Antoinette", "Bob", "Cleo", "Dan", "Eve", "Flo", "Gus")

SCROLLING_PARTS = """() => [...document.querySelectorAll(".stage-controls, .ending, .ending > div")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1)
    .map((part) => `${part.className}: ${part.scrollHeight} px in ${part.clientHeight}`)"""


def seat_names(phone):
    return phone.page.locator(".seats bdi")


@pytest.mark.exhaustive
def test_the_host_starts_without_the_absent_and_the_result_ranks_everyone(new_phone, coreless_phone, server):
    phone = new_phone(viewport=SMALLEST)
    phone.start("donjon", "apart", steps={"Players": 3})
    code = phone.invitation().rpartition("/")[2]
    guests = [Rest(server.url, name) for name in ("Bob", "Cleo")]
    match, _ = (guest.join(code) for guest in guests)
    expect(phone.page.get_by_text("3 of 5 seats taken")).to_be_visible()
    coreless_phone.visit(f"/join/{code}")
    expect(coreless_phone.page.get_by_role("article")).to_contain_text("Already here: Bob and Cleo")
    expect(phone.button("Start without waiting")).to_be_in_viewport()
    phone.press("Start without waiting")
    phone.assert_accessible()
    phone.press("Play with just the 3 of us")
    expect(seat_names(phone)).to_have_text(["Ada", "Bob", "Cleo"])

    guests[0].resign(match)
    expect(phone.page.locator(".table-notes")).to_contain_text("Bob has left. A bot plays in their place.")
    guests[1].resign(match)
    expect(phone.page.locator(".ranking li")).to_have_text(["1st Ada", "2nd Bob", "2nd Cleo"])
    phone.assert_usable()

    # Only Bob comes back for the rematch, so Cleo's seat goes to a bot.
    phone.press("Rematch")
    expect(phone.page.get_by_text("Waiting for Bob and Cleo")).to_be_visible()
    expect(phone.button("Start without waiting")).to_be_hidden()
    guests[0].on(match, "rematch")
    phone.press("Start without waiting")
    phone.page.get_by_role("radio", name="Medium").check()
    phone.press("Add a bot and play")
    expect(seat_names(phone)).to_have_text(["Bob", "Pencil", "Ada"])

    phone.visit("/history")
    expect(phone.page.locator(".match-row")).to_contain_text("1st of 3")


@pytest.mark.exhaustive
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_eight_seats_fit_and_differ_in_shape_and_colour(new_phone, server, scheme):
    phone = new_phone(viewport=SMALLEST, color_scheme=scheme)
    phone.start("lettres-sup", "apart", steps={"Players": 6}, choose=["Days"])
    code = phone.invitation().rpartition("/")[2]
    assert phone.overflows() == []
    guests = [Rest(server.url, name) for name in GUESTS]
    match, *_ = (guest.join(code) for guest in guests)
    assert match["options"]["pace"] == "turns"
    expect(seat_names(phone)).to_have_text(["Ada", *GUESTS])
    expect(phone.page.get_by_role("timer")).to_have_text("2 days 23 h")
    phone.assert_usable()
    marks = phone.page.locator(".seats path").evaluate_all(
        "(paths) => paths.map((path) => [path.getAttribute('d'), getComputedStyle(path).stroke])"
    )
    assert [len(set(kind)) for kind in zip(*marks, strict=True)] == [8, 8]

    phone.press("See all the players")
    expect(phone.dialog).to_contain_text("Marie-Antoinette")
    phone.press("Report Gus")
    expect(phone.dialog).to_contain_text("Gus")
    phone.page.keyboard.press("Escape")

    for guest in guests:
        guest.resign(match)
    expect(phone.page.locator(".ranking li")).to_have_text(["1st Ada", *(f"2nd {name}" for name in GUESTS)])
    assert phone.overflows() == []
    phone.assert_usable()
    phone.page.set_viewport_size({"width": 568, "height": 320})
    expect(phone.button("Rematch")).to_be_in_viewport(ratio=0.9)
    phone.page.set_viewport_size(SMALLEST)
    phone.double_the_text()
    expect(phone.button("Rematch")).to_be_in_viewport(ratio=0.9)


@pytest.mark.exhaustive
def test_the_fullest_tables_need_no_scroll_on_the_smallest_phone_on_its_side(new_phone):
    phone = new_phone(viewport={"width": 568, "height": 320})
    donjon = start("donjon", seats=5)
    for match in (start("bourse-aux-lettres", seats=4), donjon, finished(donjon)):
        open_position(phone, match, only_human=0)
        expect(phone.page.locator(".stage-controls")).to_be_visible()
        assert phone.page.evaluate(SCROLLING_PARTS) == []
