"""Giving one player a head start, or the only hints."""

import pytest
from playwright.sync_api import expect

from tests.support.clients import Rest


def give_a_hand(phone, mode, who, head_start):
    page = phone.page
    page.get_by_role("radio", name=mode).check()
    for field, name in zip(page.get_by_role("textbox").all(), ("Ada", "Bob"), strict=False):
        field.fill(name)
    page.get_by_text("Helping hand").tap()
    page.get_by_role("radio", name=who, exact=True).check()
    page.get_by_role("radio", name=head_start).check()
    page.get_by_role("checkbox", name="Hints for this player only").check()
    # Changing who starts afterwards moves the seats, and the helping hand stays with its player.
    page.get_by_text("Options", exact=True).tap()
    page.get_by_role("radio", name="Not me").check()


def test_on_one_phone_both_stay_with_their_player_through_a_rematch(core_phone):
    phone = core_phone
    phone.visit("/new/pair-impair")
    give_a_hand(phone, "On this device", "Bob", "2 points more")
    phone.press("Play!")
    note = phone.page.locator(".table-notes")
    expect(note).to_contain_text("Head start for Bob: 2 points more. Hints only for Bob.")
    expect(phone.scores).to_have_text(["2", "0"])
    expect(phone.button("Hint")).to_be_visible()
    phone.move(phone.cell("A1").tap)
    expect(phone.status).to_contain_text("Ada")
    expect(phone.button("Hint")).to_have_count(0)

    phone.resign()
    phone.press("Rematch")
    expect(phone.scores).to_have_text(["0", "2"])
    expect(note).to_contain_text("Hints only for Bob.")
    expect(phone.page.locator(".seats .seat-1").get_by_label("has a helping hand")).to_be_visible()


@pytest.mark.exhaustive
def test_a_guest_is_told_before_joining_and_alone_gets_the_hints(phone, new_phone, server):
    phone.sign_in(Rest(server.url, "Ada"), "/new/bourse-aux-lettres")
    give_a_hand(phone, "Online", "My guest", "10 écus more")
    expect(phone.page.get_by_role("checkbox", name="Rated")).to_have_count(0)
    phone.assert_accessible()
    phone.press("Invite")

    guest = new_phone()
    guest.page.goto(phone.invitation())
    expect(guest.page.locator(".invitation-card")).to_contain_text("Head start for you: 10 écus more.")
    guest.join(phone.invitation())
    expect(guest.scores).to_have_text(["40", "30"])
    expect(guest.button("Hint")).to_be_visible()
    expect(phone.page.locator(".table-notes")).to_contain_text("Hints only for Bob.")
    guest.assert_usable()
