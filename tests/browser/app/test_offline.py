import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.support.phone import PLAIN_HOST, STATIC
from tests.support.static_hosts import static_host

DICTIONARIES = """async () => (await (await caches.open("ardoise-words")).keys())
    .map(({ url }) => url.split("/").pop())"""
NOTE_PROGRESS = """window.shares = [];
    new BroadcastChannel("ardoise-progress").onmessage = ({ data }) => shares.push(data);"""


@pytest.mark.exhaustive
def test_three_games_are_played_and_continued_with_the_server_stopped(new_phone, own_redis):
    with own_redis.api() as server:
        phone = new_phone(server.url, has_core=True, service_workers="allow", may_lose_network=True)
        page = phone.page
        page.goto("/")
        expect(page.get_by_text("Ready offline")).to_be_visible()
    # Only the service worker's own cache may answer from here on.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()

    phone.start("morpion", "bot")
    phone.play_cell("A1")
    phone.press("How to play")
    expect(phone.dialog).to_contain_text("diagonal")
    page.keyboard.press("Escape")

    phone.start("bataille-navale", "bot")
    phone.press("Ready!")
    expect(phone.status).to_contain_text("Choose where to fire")
    phone.play_cell("E4")
    expect(phone.status).to_contain_text("Doodle: ")

    # The other language's dictionary comes only on demand.
    page.get_by_role("link", name="Home").tap()
    page.locator(".shelf a[href='/new/mots-croises']").tap()
    page.get_by_text("Options", exact=True).tap()
    page.get_by_role("radio", name="French").check()
    phone.press("Play!")
    expect(page.get_by_role("alert")).to_contain_text("dictionary of this language is not on this device")
    phone.start("mots-croises", "together")
    phone.move(lambda: phone.type_move("D4=A E4=T"))
    page.reload()
    phone.move(lambda: phone.type_move("D3=C D5=R"))
    expect(phone.scores).to_have_text(["2", "3"])

    page.get_by_role("link", name="Home").tap()
    phone.press("Show all 3 matches")
    page.locator(".unfinished").get_by_role("link", name="Five in a Row").tap()
    assert phone.has_turn()
    assert sorted(mark for mark in phone.cells().values() if mark) == ["cross", "ring"]

    phone.resign()
    phone.press("Review")
    phone.press("Next move")
    expect(phone.status).to_contain_text("Ada played A1.")
    phone.press("Turning points")
    expect(phone.dialog).to_contain_text(re.compile("no big mistake|Better|See the better move"))

    phone.visit("/learn/pair-impair")
    phone.cell("B3").tap()
    expect(phone.table).to_have_attribute("data-step", "1")

    # A French friend's links: only a word puzzle needs their dictionary.
    phone.visit("/puzzles/message-secret_fr_2026-01-01")
    expect(page.get_by_role("status")).to_contain_text("needs the French dictionary")
    for puzzle in ("morpion_fr_2026-01-01", "message-secret_en_2026-01-01"):
        phone.visit(f"/puzzles/{puzzle}")
        assert phone.has_turn()


@pytest.mark.exhaustive
def test_a_plain_http_address_plays_here_and_online_and_says_what_offline_needs(new_phone, server):
    phone = new_phone(server.url.replace("127.0.0.1", PLAIN_HOST), has_core=True, service_workers="allow")
    phone.page.goto("/")
    assert not phone.page.evaluate("isSecureContext")
    expect(phone.page.get_by_text("To play offline, open Ardoise over HTTPS.")).to_be_visible()
    phone.start("morpion", "bot")
    phone.play_cell("A1")
    phone.start("morpion", "apart")
    phone.press("Copy")
    expect(phone.button("Copied!")).to_be_visible()
    new_phone().join(phone.invitation())
    phone.play_cell("A1")


@pytest.fixture
def own_copy(tmp_path):
    """The built files on a server of their own, so that a test can publish a new version."""
    folder = shutil.copytree(STATIC, tmp_path / "static", ignore=shutil.ignore_patterns("*.br", "*.gz"))
    with static_host(folder) as host:
        yield folder, host.url


@pytest.mark.exhaustive
def test_an_update_waits_until_it_is_accepted(new_phone, own_copy):
    folder, url = own_copy
    phone = new_phone(url, service_workers="allow")
    page = phone.page
    page.add_init_script(NOTE_PROGRESS)
    # These are a server's files, and its app asks for the cookie's player and the server's details.
    page.context.route("**/api/device-cookie", lambda route: route.fulfill(status=204))
    page.context.route("**/api/v1/server", lambda route: route.fulfill(json={}))
    page.goto("/")
    expect(page.get_by_text("Ready offline")).to_be_visible()
    shares = page.evaluate("shares")
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1
    page.evaluate("window.isFirstLoad = true")

    worker = folder / "sw.js"
    (words,) = folder.glob("assets/words-en-*.zip")
    shutil.copy(words, words.with_name("words-en-later.zip"))
    worker.write_text(worker.read_text().replace(words.name, "words-en-later.zip"))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.button("Update")).to_be_visible()
    assert page.evaluate("window.isFirstLoad")
    assert page.evaluate(DICTIONARIES) == [words.name, "words-en-later.zip"]
    with page.expect_event("load"):
        phone.press("Update")
    expect(page.get_by_text("Ready offline")).to_be_visible()
    expect(phone.button("Update")).to_have_count(0)
