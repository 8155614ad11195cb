"""Whole matches of Morpion, to the first line of five: one with a friend online, one with a bot offline."""

import pytest
from selenium.common import WebDriverException

from tests.engines.taps import Taps
from tests.engines.watched_app import take_errors
from tests.support.clients import Rest

EMPTY_CELL = "[data-cell]:not([aria-label*=','])"


def start(phone, mode, button, *choices):
    page = phone.page
    page.locator(".shelf a[href='/new/morpion']").tap()
    for choice in (mode, *choices):
        page.get_by_role("radio", name=choice).tap()
    page.get_by_text("Options", exact=True).tap()
    page.get_by_role("group", name="Lines to win").get_by_role("button", name="More").tap()
    page.get_by_role("textbox").first.fill("Ada")
    phone.press(button)


def has_turn(phone):
    phone.page.locator("main[data-can-play=true], main.is-over").wait_for()
    return not phone.ending.is_visible()


def mark(phone, cell):
    Taps(phone).morpion(cell, view=None)
    phone.page.locator(f"[data-cell={cell}][aria-label*=cross]").wait_for()


def test_a_friend_is_invited_and_beaten_online(phone, service):
    page = phone.page
    phone.visit("/")
    start(phone, "Online", "Invite")
    bob = Rest(service.url, "Bob")
    match = bob.join(page.locator(".invite-code").text_content())
    for column in "ABCD":
        assert has_turn(phone)
        mark(phone, f"{column}1")
        bob.at_my_turn(match)
        bob.play(match, f"{column}3")
        page.locator(f"[data-cell={column}3][aria-label*=ring]").wait_for()
    assert has_turn(phone)
    mark(phone, "E1")
    phone.ending.get_by_text("You win!").wait_for()
    assert bob.get(match)["status"] == "finished"


def test_with_the_server_gone_a_bot_is_played_to_the_end_across_a_reload(phone, new_service):
    page = phone.page
    # At another origin, so that nothing comes from what earlier tests have loaded.
    with new_service() as server:
        page.goto(f"{server.url}/")
        page.get_by_text("Ready offline").wait_for()
    with pytest.raises(WebDriverException):
        page.evaluate("() => fetch('/healthz')")
    assert take_errors(page) == []

    page.goto(f"{server.url}/")
    # Master ends the match in a few moves.
    start(phone, "A bot", "Play!", "Master")
    assert has_turn(phone)
    mark(phone, "A1")
    page.locator("[data-cell][aria-label*=ring]").wait_for()
    assert has_turn(phone)
    # The refresh of Firefox's driver is a forced one, which goes round the service worker.
    page.goto(page.url)
    page.locator("[data-cell=A1][aria-label*=cross]").wait_for()
    phone.shorten_pauses()
    while has_turn(phone):
        mark(phone, page.locator(EMPTY_CELL).first.get_attribute("data-cell"))
    assert "The target has been reached." in phone.ending.text_content()
