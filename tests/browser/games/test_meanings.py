"""Tapping a played word for its meaning."""

import pytest
from playwright.sync_api import expect

from ardoise_service.runtime.export_app import export_app
from tests.browser.games.test_lettres_sup_tables import eight_sheets_marked
from tests.browser.support.positions import open_position, positions
from tests.support.matches import played, start
from tests.support.static_hosts import static_host

pytestmark = pytest.mark.exhaustive
SMALL_PHONE = {"width": 320, "height": 568}


def grid():
    return played(start("mots-croises", language="fr"), "D4=A E4=S", "D3=P D5=S", "E3=O F3=T")


def read(phone, *texts):
    """Checks the open dialog, and closes it."""
    for text in texts:
        expect(phone.dialog).to_contain_text(text)
    phone.page.keyboard.press("Escape")
    expect(phone.dialog).to_have_count(0)


def test_a_word_of_each_game_is_tapped_for_its_meaning_and_no_move_is_disturbed(phone):
    page = phone.page
    page.set_viewport_size(SMALL_PHONE)
    open_position(phone, grid())
    with page.expect_response("**/meanings-fr-*.bin") as fetched:
        phone.cell("E3").tap()
    assert fetched.value.status == 206
    expect(phone.dialog.get_by_role("term")).to_have_text(["pot", "os"])
    phone.assert_accessible()
    read(phone, "squelette")
    phone.button("POT + OS").press("Enter")
    read(phone, "What do they mean?")
    expect(phone.button("POT + OS")).to_be_focused()
    phone.cell("G3").tap()
    phone.press("E")
    phone.cell("F3").tap()
    assert (phone.cells()["G3"], phone.dialog.count()) == ("E, draft", 0)

    deals = ((match, match.sight().view.last_deal) for match in positions("bourse-aux-lettres"))
    open_position(phone, next(match for match, deal in deals if deal and deal.letters == "CITRON"))
    phone.button("CITRON").first.tap()
    read(phone, "Fruit jaune")
    open_position(phone, positions("bourse-aux-lettres")[-1])
    phone.press("Menu")
    phone.press("Words played")
    phone.assert_accessible()
    phone.dialog.get_by_role("button", name="CITRON").tap()
    expect(phone.dialog.last).to_contain_text("Fruit jaune")
    page.go_back()
    expect(phone.dialog).to_have_count(0)

    # A message has no word to tap until it is known.
    messages = positions("message-secret")
    open_position(phone, messages[1], only_human=1)
    expect(page.locator(".secret-sign").first).to_be_visible()
    expect(page.locator(".tappable-word")).to_have_count(0)
    open_position(phone, messages[-1])
    phone.press("L'ECOLE")
    read(phone, "école", "apprendre")

    match = played(start("lettres-sup", language="en", pace="turns"), "spin 1", "start")
    match = played(
        match,
        "pass CP 1 bats; CE1 1 Bob; CE2 1 a bat; CM1 1 bzzq",
        "start",
        "pass CP 1 box; CE1 1 Ben; CE2 1 bats",
    )
    open_position(phone, match.play(1, "resign"))
    phone.assert_usable()
    phone.button("bats").last.tap()
    read(phone, "bats → bat", "mammal")
    word = phone.button("box").bounding_box()
    page.touchscreen.tap(word["x"] + word["width"] / 2, word["y"] + word["height"] / 2 + 20)
    read(phone, "container")
    phone.press("Bob")
    read(phone, "A first name.")
    phone.press("bzzq")
    read(phone, "Ardoise has no meaning for this word.")
    phone.press("Review")
    page.get_by_role("slider").press("End")
    phone.press("box")
    read(phone, "container")

    open_position(phone, eight_sheets_marked())
    phone.button("trottinnette").first.tap()
    read(phone, "Ardoise has no meaning for this word.")
    phone.press("topinambour")
    read(phone, "Wiktionnaire", "CC BY-SA 4.0")


def test_a_static_copy_gives_meanings_and_keeps_them_offline_only_once_they_are_downloaded(
    new_phone, tmp_path
):
    export_app(tmp_path, "/")
    with static_host(tmp_path) as host:
        phone = new_phone(
            host.url, has_core=True, service_workers="allow", may_lose_network=True, viewport=SMALL_PHONE
        )
        page = phone.page
        page.goto("/")
        expect(page.get_by_text("Ready offline")).to_be_visible()
        save = open_position(phone, grid())
        assert not [path for _, path, _ in host.requests if "meanings-" in path and path.endswith(".bin")]
        page.context.set_offline(True)
        phone.cell("F3").tap()
        expect(phone.dialog).to_contain_text("This meaning needs a network.")
        page.context.set_offline(False)
        phone.press("Try again")
        read(phone, "Récipient")

        phone.visit("/dictionaries")
        card = page.get_by_role("region", name="Meanings in French")
        (file,) = tmp_path.glob("assets/meanings-fr-*.bin")
        expect(card).to_contain_text(f"{round(file.stat().st_size / 1e6, 1):g} MB")
        expect(card.get_by_role("status")).to_have_text("Not on this device yet")
        card.get_by_role("button", name="Download").tap()
        expect(card.get_by_role("status")).to_have_text("Ready offline")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    phone.visit(f"/local/{save}")
    phone.cell("D5").tap()
    read(phone, "Mouvement du pied")
