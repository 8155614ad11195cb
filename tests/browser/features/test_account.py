import contextlib
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.accounts import losing_answer, sign_in_once, token_of
from tests.browser.support.network import send_moves_over_http
from tests.support.clients import Rest, refused, seated
from tests.support.markers import sampled
from tests.support.servers import eventually

STORED = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"


@pytest.mark.exhaustive
def test_a_second_device_is_linked_then_revoked_then_recovers(new_phone, server):
    ada, old = Rest(server.url, "Ada"), Rest(server.url, "Tom")
    match = ada.create("morpion")
    first, second = new_phone(), new_phone()
    page = first.sign_in(ada, "/account")
    first.press("Make my phrase")
    phrase = page.get_by_label("The eight words").inner_text()
    first.assert_accessible()
    first.press("I have written them down")
    first.press("Add a device")
    code = page.get_by_label("Link code").inner_text()
    expect(first.dialog.get_by_role("img").locator("path")).to_be_visible()
    first.assert_accessible()

    other = second.sign_in(old, f"/link/{code}", "Tom")
    expect(other.get_by_text("Tom’s profile will leave this device.")).to_be_visible()
    second.assert_accessible()
    second.press("Continue")
    second.press("Cancel")
    assert token_of(second) == old.token
    second.press("Continue")
    second.press("Replace")
    expect(other.locator(".match-row")).to_contain_text("Five in a Row")
    assert refused(old.do, "me").code == "BAD_TOKEN"

    first.press("Close")
    linked = token_of(second)
    page.get_by_role("button", name="Remove Chrome").tap()
    first.press("Remove")
    expect(other.get_by_role("alert")).to_contain_text("It was removed from Ada’s profile")
    second.assert_accessible()
    for path in (f"/match/{match['id']}", f"/join/{match['code']}"):
        other.goto(path)
        expect(second.button("Start afresh")).to_be_visible()
    assert token_of(second) == linked

    second.follow("Type my recovery phrase")
    other.get_by_label("The eight words").fill("not the right words")
    second.press("Continue")
    expect(other.get_by_role("alert")).to_contain_text("Check its eight words")
    other.get_by_label("The eight words").fill(phrase.upper().replace(" ", ",\n"))
    second.press("Continue")
    expect(other.locator(".match-row")).to_contain_text("Five in a Row")


@pytest.mark.exhaustive
def test_a_device_that_the_server_has_forgotten_starts_afresh_only_when_asked(phone, server):
    gone = Rest(server.url, "Ada")
    gone.do("revokeToken", tokenId=gone.do("tokens")["items"][0]["id"])
    page = phone.sign_in(gone)
    phone.follow("What now?")
    phone.press("Start afresh")
    phone.dialog.get_by_role("button", name="Start afresh").tap()
    expect(page.get_by_text("Already have a profile?")).to_be_visible()
    phone.assert_accessible()
    phone.start("morpion", "apart", names=["Ada"])
    assert Rest(server.url, token=token_of(phone)).do("me")["name"] == "Ada"


@pytest.mark.exhaustive
def test_a_lost_answer_ends_no_phrase_and_leaves_no_spare_secret(new_phone, server):
    ada, phone = Rest(server.url, "Ada"), new_phone(may_lose_network=True)
    old = ada.do("createRecoveryPhrase")["phrase"]
    ada.do("confirmRecoveryPhrase", phrase=old)
    page = phone.sign_in(ada, "/account")

    def replace():
        phone.press("Make a new phrase")
        phone.dialog.get_by_role("button", name="Make a new phrase").tap()

    with losing_answer(page, "CreatePhrase") as lost:
        replace()
    replace()
    phone.press("Close")
    expect(page.get_by_text("the old one still works")).to_be_visible()
    assert refused(ada.do, "recover", phrase=lost[0]["phrase"]).code == "PHRASE_NOT_FOUND"
    assert ada.do("recover", phrase=old)["id"] == ada.id
    replace()
    with losing_answer(page, "ConfirmPhrase"):
        phone.press("I have written them down")
    phone.press("I have written them down")
    expect(page.get_by_text("You have a recovery phrase")).to_be_visible()
    assert refused(ada.do, "recover", phrase=old).code == "PHRASE_NOT_FOUND"

    with losing_answer(page, "CreateLink") as lost:
        phone.press("Add a device")
    phone.press("Try again")
    expect(page.get_by_label("Link code")).to_be_visible()
    assert refused(ada.do, "linkDevice", code=lost[0]["code"]).code == "LINK_NOT_FOUND"
    phone.press("Close")

    page.get_by_text("For programmers").tap()
    phone.press("New token")
    page.get_by_label("Name of the program").fill("Robot")
    with losing_answer(page, "CreateToken"):
        phone.press("Create")
    phone.press("Create")
    expect(page.get_by_label("API token")).to_be_visible()
    assert [each["name"] for each in ada.do("tokens")["items"] if not each["isDevice"]] == ["Robot"]


def test_devices_of_one_kind_are_told_apart_and_renamed(phone, server):
    ada = Rest(server.url, "Ada")
    for _ in range(2):
        ada.do("linkDevice", code=ada.do("createLink")["code"], device="Safari · iPhone")
    page = phone.sign_in(ada, "/account")
    phone.press("Rename Safari · iPhone (2)")
    page.get_by_label("New name").fill("<b>Mamie</b>")
    phone.press("Rename")
    expect(phone.button("Remove <b>Mamie</b>")).to_be_visible()
    assert [each["name"] for each in ada.do("tokens")["items"]] == ["", "Safari · iPhone", "<b>Mamie</b>"]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "how", sampled(["deleted", "deleted unheard", "deleted elsewhere", "replaced"], quick=["deleted"])
)
def test_a_player_who_goes_leaves_nothing_on_the_device(new_phone, server, how):
    ada, phone = Rest(server.url, "Zébulon"), new_phone(may_lose_network=True)
    bob = Rest(server.url, "Bobinette")
    sea, morpion = seated(ada, bob, "bataille-navale"), seated(ada, bob, "morpion")
    page = sign_in_once(phone, ada, f"/match/{sea['id']}")
    expect(phone.table).to_be_visible()
    other_tab = phone.second_tab()
    expect(other_tab.table).to_be_visible()
    other_tab.visit("/about")
    page.bring_to_front()
    page.route(
        "**/graphql",
        lambda route: route.abort() if "PlayMove" in route.request.post_data else route.fallback(),
    )
    send_moves_over_http(phone)
    phone.visit(f"/match/{morpion['id']}")
    phone.cell("C3").tap()
    phone.cell("C3").tap()
    expect(page.locator(".note")).to_contain_text("C3")
    page.evaluate("""() => {
        localStorage["ardoise/name/0"] = '"Zébulon"';
        localStorage["ardoise/known/morpion"] = sessionStorage["ardoise/draft/0123456789abcdef/0/x"] = "true";
        navigator.setAppBadge = async (count) => { window.badge = count; };
    }""")
    traces = ["Zébulon", "Bobinette", sea["id"], morpion["id"]]
    assert all(each in page.evaluate(STORED) for each in traces)
    assert f"draft/{sea['id']}" in other_tab.page.evaluate(STORED)
    (cookie,) = page.context.cookies()

    phone.visit("/account")
    if how == "replaced":
        phone.visit(f"/link/{Rest(server.url, 'Tom').do('createLink')['code']}")
        phone.press("Continue")
        phone.press("Replace")
        expect(page).to_have_url("/inbox")
    elif how == "deleted elsewhere":
        ada.do("deleteMe")
        expect(page.get_by_role("alert")).to_contain_text("This profile was deleted")
    else:
        phone.press("Delete my profile")
        with losing_answer(page, "DeleteMe") if how == "deleted unheard" else contextlib.nullcontext():
            phone.press("Delete for good")
        expect(page.locator(".shelf")).to_be_visible()
        assert token_of(phone) is None

    for tab in (page, other_tab.page):
        eventually(lambda tab=tab: not any(each in tab.evaluate(STORED) for each in traces))
    eventually(lambda: cookie["value"][:16] not in str(page.context.cookies()))
    assert page.evaluate("badge") == 0
    expect(page.get_by_text("C3")).to_have_count(0)
    assert all(kept in page.evaluate(STORED) for kept in ("known/morpion", "draft/0123456789abcdef"))


@pytest.mark.exhaustive
def test_a_player_is_renamed_makes_a_token_exports_everything_and_leaves(phone, server):
    ada = Rest(server.url, "Ada")
    matches = {ada.create("morpion")["id"] for _ in range(21)}
    page = phone.sign_in(ada, "/account")
    page.get_by_label("Your name").fill("ada@example.org")
    phone.press("Change")
    alias = eventually(lambda: (me := ada.do("me"))["isNameHidden"] and me["publicName"])
    expect(page.get_by_text(f"people you do not know see you as “{alias}”")).to_be_visible()

    page.get_by_text("For programmers").tap()
    phone.press("New token")
    page.get_by_label("Name of the program").fill("Reader")
    page.get_by_role("radio", name="Read").check()
    phone.press("Create")
    reader = Rest(server.url, token=page.get_by_label("API token").inner_text())
    assert reader.id == ada.id
    assert refused(reader.create, "morpion").code == "SCOPE_MISSING"
    phone.press("Close")
    expect(phone.button("Remove Reader")).to_be_visible()
    phone.assert_accessible()
    phone.press("Remove Reader")
    phone.press("Remove")
    expect(phone.button("Remove Reader")).to_have_count(0)
    assert refused(reader.do, "me").code == "BAD_TOKEN"

    with page.expect_download() as download:
        phone.press("Download everything")
    export = json.loads(Path(download.value.path()).read_bytes())
    assert {match["id"] for match in export["matches"]} == matches
    assert export["dossier"]["me"]["name"] == "ada@example.org"

    page.goto("/account")
    phone.press("Delete my profile")
    phone.press("Delete for good")
    expect(page.locator(".shelf")).to_be_visible()
    assert (refused(ada.do, "me").code, token_of(phone)) == ("BAD_TOKEN", None)
