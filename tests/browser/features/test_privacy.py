"""The privacy page. tests/service/test_privacy_page.py holds what it says to the service's code."""

import pytest
from playwright.sync_api import expect

from ardoise_service.runtime.export_app import export_app
from tests.support.clients import Rest
from tests.support.static_hosts import static_host

MOST_WORDS = 450
"""About two minutes of reading."""


def test_it_opens_from_sign_up_without_losing_the_form_and_from_the_account(phone, server):
    page = phone.page
    page.goto("/new/morpion?listed")
    page.get_by_label("Your name").fill("Léa")
    phone.press("Privacy")
    expect(phone.dialog).to_contain_text("A cancelled match is wiped after 30 days.")
    phone.assert_accessible()
    phone.press("Close")
    expect(page.get_by_label("Your name")).to_have_value("Léa")

    phone.sign_in(Rest(server.url, "Ada"), "/account")
    phone.press("Privacy")
    expect(phone.dialog).to_contain_text("Who sees what")


@pytest.mark.exhaustive
def test_it_is_short_in_both_languages_and_names_the_host_even_with_the_server_gone(new_phone, own_redis):
    settings = {"ARDOISE_SERVER_NAME": "École des Lilas", "ARDOISE_CONTACT": "lilas@example.org"}
    with own_redis.api(**settings) as server:
        small = {"width": 320, "height": 568}
        phone = new_phone(server.url, service_workers="allow", may_lose_network=True, viewport=small)
        page = phone.page
        page.goto("/")
        expect(page.get_by_text("Ready offline")).to_be_visible()
        phone.follow("About")
        expect(page.get_by_role("link", name="lilas@example.org")).to_be_visible()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    for language, title in {"en": "Privacy", "fr": "Vie privée"}.items():
        page.evaluate("(code) => (localStorage['ardoise/language'] = JSON.stringify(code))", language)
        page.goto("/about")
        phone.follow(title)
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        expect(page.get_by_role("main")).to_contain_text("École des Lilas")
        expect(page.get_by_role("link", name="lilas@example.org")).to_be_visible()
        words = [word for word in page.get_by_role("main").inner_text().split() if word[0].isalnum()]
        assert len(words) <= MOST_WORDS
        phone.assert_accessible()


@pytest.mark.exhaustive
def test_a_static_copy_speaks_of_no_server_and_asks_none(new_phone, tmp_path):
    export_app(tmp_path / "games", "games")
    with static_host(tmp_path) as host:
        page = new_phone(host.url).page
        page.goto("/games/privacy")
        expect(page.get_by_role("main")).to_contain_text("matches and names are sent to nobody")
        expect(page.get_by_role("heading", level=2)).to_have_text(["On this device"])
    assert {method for method, _, _ in host.requests} == {"GET"}
