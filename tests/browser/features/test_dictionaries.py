"""Fetching the other language's dictionary, and the host's words on the admin page."""

import os
import time

import pytest
from playwright.sync_api import expect

from ardoise_service.runtime import static_copy
from ardoise_service.runtime.export_app import export_app
from tests.browser.app.test_static_copy import later_build
from tests.browser.features.test_admin import SMALL_PHONE, sign_in_as_admin
from tests.browser.support.network import Network
from tests.support.clients import Rest, seated
from tests.support.static_hosts import static_host

FRENCH_ARCHIVE = "**/words-fr-*.zip"


@pytest.mark.exhaustive
def test_a_static_copy_fetches_french_keeps_it_through_an_update_and_plays_offline(
    new_phone, tmp_path, monkeypatch
):
    site = tmp_path / "site"
    export_app(site / "b", "b")
    with static_host(site) as host:
        phone = new_phone(
            host.url, has_core=True, service_workers="allow", may_lose_network=True, viewport=SMALL_PHONE
        )
        page = phone.page
        page.goto("/b/")
        expect(page.get_by_text("Ready offline")).to_be_visible()
        phone.follow("Dictionaries")
        french, english = (
            page.get_by_role("region", name=name, exact=True) for name in ("French", "English")
        )
        expect(english.get_by_role("status")).to_have_text("Ready offline")
        expect(french.get_by_role("status")).to_have_text("Not on this device yet")
        (archive,) = site.glob("b/assets/words-fr-*.zip")
        expect(french).to_contain_text(f"{round(archive.stat().st_size / 1e6, 1):g} MB")

        held = []
        page.context.route(FRENCH_ARCHIVE, lambda route: held.append(route))
        french.get_by_role("button", name="Download").tap()
        expect(french.get_by_role("progressbar")).to_be_visible()
        phone.assert_accessible()
        phone.press("Cancel")
        page.context.route(FRENCH_ARCHIVE, lambda route: route.fulfill(body="<h1>Hotel Wi-Fi</h1>"))
        french.get_by_role("button", name="Download").tap()
        expect(french.get_by_role("alert")).to_contain_text("The download failed")
        page.context.unroute_all(behavior="ignoreErrors")
        french.get_by_role("button", name="Download").tap()
        expect(french.get_by_role("status")).to_have_text("Ready offline")

        monkeypatch.setattr(static_copy, "STATIC_FOLDER", later_build(tmp_path / "later"))
        export_app(site / "b", "b")
        # This host dates files to the second.
        os.utime(site / "b" / "sw.js", (time.time() + 2,) * 2)
        phone.follow("Home")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        phone.press("Update")
        expect(page).to_have_title("Later")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto("/b/dictionaries")
    expect(french.get_by_role("status")).to_have_text("Ready offline")
    page.goto("/b/new/mots-croises")
    page.get_by_text("Options", exact=True).tap()
    page.get_by_role("radio", name="French").check()
    phone.press("Play!")
    phone.move(lambda: phone.type_move("D4=E E4=T"))


def suggest_two_words(url):
    zoe, max_ = Rest(url), Rest(url, "Max")
    match = seated(zoe, max_, "lettres-sup", language="en")
    wheel = zoe.play(match, "spin 1")["view"]["wheel"]
    letter = wheel["letter"] or zoe.play(match, "pick B")["view"]["wheel"]["letter"]
    zoe.play(match, f"stop CP 1 {letter}zouk; CE1 1 {letter}zakou")
    for move in ("done", "accept CP 1", "accept CE1 1", "done", "resign"):
        max_.play(match, move)
    return f"{letter}ZOUK", f"{letter}ZAKOU"


@pytest.mark.exhaustive
def test_the_host_adds_removes_undoes_adopts_and_dismisses_words(new_phone, server):
    adopted, dismissed = suggest_two_words(server.url)
    player = Rest(server.url)
    host = new_phone(viewport=SMALL_PHONE, may_lose_network=True)
    network = Network(host)
    page = sign_in_as_admin(host, "/admin/words")

    def card(word):
        return page.get_by_role("article").filter(has_text=word)

    field = page.get_by_label("Word or phrase")
    field.fill("R2D2")
    host.press("Add")
    expect(page.get_by_role("alert")).to_contain_text("A playable word is made of letters")
    page.get_by_label("Use", exact=True).select_option(label="Animal")
    field.fill("Zz drop bear")
    field.press("Enter")
    expect(card("Zz drop bear")).to_contain_text("English · AnimalAdded on")
    assert player.word("en", "zz drop bears")["categories"] == ["animal"]
    field.fill("aardvark")
    host.press("Remove")
    expect(card("aardvark")).to_contain_text("Removed on")
    host.assert_accessible()
    network.unanswered.add("UndoWord")
    card("aardvark").get_by_role("button", name="Undo").tap()
    expect(card("aardvark")).to_have_count(0)
    assert "animal" in player.word("en", "aardvark")["categories"]

    page.get_by_role("radio", name="Suggestions").check()
    expect(card(adopted)).to_contain_text("English · ObjectAccepted in 1 match")
    host.assert_accessible()
    for word, button in ((adopted, "Adopt"), (dismissed, "Dismiss")):
        card(word).get_by_role("button", name=button).tap()
        expect(card(word)).to_have_count(0)
    assert [player.word("en", word)["categories"] for word in (adopted, dismissed)] == [["object"], []]
    host.follow("Log")
    expect(page.get_by_text("Suggestion dismissed").first).to_be_visible()
    expect(page.get_by_text("Zz drop bear · English · Animal")).to_be_visible()
