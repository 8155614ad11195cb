"""The admin page, and what its actions look like on a player's phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.network import Network
from tests.browser.support.online_matches import open_online_match
from tests.support.clients import Rest, refused
from tests.support.ratings import settle_by_playing
from tests.support.servers import ADMIN_TOKEN, Server

SMALL_PHONE = {"width": 320, "height": 568}
CONTACT = "maitresse@example.org"
ALL_STORAGE = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie, history.state])"


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """Each test leaves it with no open report."""
    with Server(tmp_path_factory.mktemp("data"), environment={"ARDOISE_CONTACT": CONTACT}) as running:
        yield running


def sign_in_as_admin(phone, path="/admin"):
    phone.page.goto(path)
    phone.page.locator("[type=password]").fill(ADMIN_TOKEN)
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_role("navigation")).to_be_visible()
    return phone.page


def confirm(phone, label):
    phone.dialog.get_by_role("button", name=label, exact=True).tap()
    expect(phone.dialog).to_have_count(0)


def test_the_token_is_typed_and_is_in_no_address_or_storage(phone):
    page, addresses = phone.page, []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto("/")
    expect(page.locator(".shelf")).to_be_visible()
    assert not [address for address in addresses if "admin" in address.lower()]

    page.goto("/admin/log")
    for wrong in ("a guess", "clé secrète ✓"):
        page.get_by_label("Admin token").fill(wrong)
        phone.press("Sign in")
        expect(page.get_by_role("alert")).to_have_text("This is not the admin token.")
    page.get_by_label("Admin token").fill(f" {ADMIN_TOKEN} ")
    phone.press("Sign in")
    expect(page.get_by_role("link", name="Log")).to_have_attribute("aria-current", "page")
    expect(page.get_by_role("link", name="Invitations")).to_have_count(0)
    assert ADMIN_TOKEN not in page.evaluate(ALL_STORAGE) + page.url + "".join(addresses)
    phone.press("Sign out")
    expect(page.get_by_label("Admin token")).to_have_value("")


@pytest.mark.exhaustive
def test_the_host_reads_reports_then_renames_bans_unbans_and_deletes(new_phone, own_server):
    url = own_server.url
    ada, kevin = Rest(url, "Ada"), Rest(url, "<b>Kévin</b>")
    match = ada.create("morpion")
    kevin.join(match["code"])
    ada.play(match, "A1")
    kevin.play(match, "B2")
    for reason in ("name", "cheating", "pestering"):
        ada.do("report", playerId=kevin.id, reason=reason, matchId=match["id"])
    his = open_online_match(new_phone(url, viewport=SMALL_PHONE), kevin, match)
    host = new_phone(url, viewport=SMALL_PHONE, may_lose_network=True)
    network = Network(host)
    page = sign_in_as_admin(host)

    reports = page.get_by_role("article")
    expect(reports).to_have_count(3)
    cheating = reports.filter(has_text="Cheating")
    expect(cheating.get_by_role("heading")).to_contain_text("<b>Kévin</b>")
    expect(cheating).to_contain_text("by Ada (3 reports in all)")
    cheating.get_by_text("Their moves, as typed (1)").tap()
    expect(cheating.get_by_role("listitem")).to_have_text(["B2"])
    host.assert_accessible()
    assert host.overflows() == []
    cheating.get_by_role("button", name="Close the report").tap()
    expect(reports).to_have_count(2)

    reports.first.get_by_role("button", name="Rename").tap()
    page.get_by_label("New name").fill("Lapin")
    confirm(host, "Rename")
    expect(reports).to_contain_text(["Now named “Lapin”"] * 2)
    tablet = new_phone(url)
    tablet.sign_in(kevin, "/inbox")
    expect(tablet.page.locator(".note")).to_contain_text("changed your name to “Lapin”")
    tablet.press("Close")
    expect(tablet.page.locator(".note")).to_have_count(0)
    tablet.page.get_by_role("link", name="Me", exact=True).tap()
    expect(tablet.page.get_by_text("changed your name to “Lapin”")).to_be_visible()
    tablet.page.close()

    # The ban reaches him at the table.
    host.button("Ban").first.tap()
    confirm(host, "Ban")
    expect(reports.get_by_role("heading")).to_contain_text(["Banned"] * 2)
    host.button("Close all 2").first.tap()
    expect(page.get_by_text("No reports")).to_be_visible()
    expect(his.page.get_by_role("heading", name="You cannot play online here any more.")).to_be_visible()
    expect(his.page.get_by_role("link", name=CONTACT)).to_have_attribute("href", f"mailto:{CONTACT}")
    his.assert_accessible()
    his.press("See if I can come back")
    expect(his.page.get_by_text("Not for now.")).to_be_visible()

    host.follow("Players")
    banned = page.get_by_role("article").filter(has_text="Lapin")
    banned.get_by_role("button", name="Unban").tap()
    confirm(host, "Unban")
    expect(banned).to_have_count(0)
    his.press("See if I can come back")
    expect(his.ending).to_contain_text("Ada")

    page.get_by_role("searchbox").fill(" LAPIN ")
    host.press("Find")
    host.press("Delete")
    confirm(host, "Cancel")
    assert kevin.do("me")["name"] == "Lapin"
    host.press("Delete")
    network.unanswered.add("DeletePlayer")
    host.press("Delete for good")
    expect(host.dialog.get_by_role("alert")).to_contain_text("The server does not answer")
    confirm(host, "Delete for good")
    expect(page.get_by_text("You have deleted Lapin.")).to_be_visible()
    assert refused(kevin.do, "me").code == "BAD_TOKEN"

    host.follow("Log")
    actions = ["Deletion", "Unban", "Report closed", "Ban", "Rename", "Report closed"]
    expect(page.locator("li:nth-child(-n+6) b")).to_have_text(actions)
    host.assert_accessible()


@pytest.mark.exhaustive
def test_the_host_renames_a_reported_group(new_phone, own_server):
    ada, kevin = Rest(own_server.url, "Ada"), Rest(own_server.url, "Kévin")
    group = kevin.do("createGroup", name="Zut")
    ada.do("joinGroup", code=group["code"])
    ada.do("report", playerId=kevin.id, reason="name", groupId=group["id"])
    host = new_phone(own_server.url, viewport=SMALL_PHONE)
    page = sign_in_as_admin(host)
    host.press("Rename the group")
    page.get_by_label("New name").fill("CM2")
    confirm(host, "Rename the group")
    expect(page.get_by_text("You have renamed the group “Zut”.")).to_be_visible()
    assert ada.do("group", id=group["id"])["name"] == "CM2"
    host.press("Close the report")
    expect(page.get_by_text("No reports")).to_be_visible()


@pytest.mark.exhaustive
def test_a_banned_player_plays_on_the_device_and_can_take_their_data_and_leave(new_phone, own_server):
    hugo = Rest(own_server.url, "Hugo")
    Rest(own_server.url, token=ADMIN_TOKEN).do("adminBan", playerId=hugo.id)
    phone = new_phone(own_server.url, has_core=True)
    page = phone.sign_in(hugo, name="Hugo")
    expect(page.get_by_text("You cannot play online here any more.")).to_be_visible()
    phone.start("morpion", "together")
    phone.play_cell("A1")
    page.reload()
    expect(phone.cell("A1")).to_have_attribute("aria-label", "A1, cross")

    page.goto("/account")
    with page.expect_download() as download:
        phone.press("Download everything")
    assert "Hugo" in download.value.path().read_text(encoding="utf-8")
    phone.press("Delete my profile")
    phone.press("Delete for good")
    expect(page.locator(".shelf")).to_be_visible()
    assert refused(hugo.do, "me").code == "BAD_TOKEN"
    assert len(phone.saves()) == 1


@pytest.mark.exhaustive
def test_a_name_on_a_leaderboard_is_reported_and_a_ban_takes_it_off(new_phone, own_server):
    emma, jules, *others = (Rest(own_server.url, name) for name in ("Emma", "Jules", "Rose", "Paul"))
    settle_by_playing(emma, jules, *others)
    phone = new_phone(own_server.url, viewport=SMALL_PHONE)
    page = phone.sign_in(emma, "/ratings")
    expect(phone.button(re.compile("^Report "))).to_have_count(3)
    expect(phone.button("Report Emma")).to_have_count(0)
    phone.assert_accessible()
    phone.press("Report Jules")
    phone.press("Their name is mean or rude")
    expect(phone.dialog).to_contain_text("It is sent.")

    sign_in_as_admin(phone)
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(["Jules Name"])
    phone.press("Ban")
    confirm(phone, "Ban")
    phone.visit("/ratings")
    expect(phone.button(re.compile("^Report "))).to_have_count(2)
    phone.visit("/admin")
    phone.press("Close the report")
    expect(page.get_by_text("No reports")).to_be_visible()


@pytest.mark.exhaustive
def test_the_figures_can_be_read_on_a_small_dark_screen_and_without_seeing_the_chart(new_phone, own_server):
    Rest(own_server.url, "Léa").create("donjon", seats=("me", "bot:easy"))
    figures = Rest(own_server.url, token=ADMIN_TOKEN).do("adminFigures")
    active = figures["activeByDay"][-1]["players"]
    phone = new_phone(own_server.url, viewport=SMALL_PHONE, color_scheme="dark", locale="fr-FR")
    page = sign_in_as_admin(phone, "/admin/figures")
    expect(page.get_by_role("definition").first).to_have_text(str(figures["players"]))
    chart = page.get_by_role("img", name=re.compile(rf"Aujourd’hui\s: {active}\."))
    expect(chart.locator("rect").last).to_have_attribute("height", str(active))
    page.get_by_text("Jour par jour").tap()
    expect(page.locator("details").get_by_role("cell").first).to_have_text(str(active))
    expect(page.get_by_role("row", name="Le Donjon").get_by_role("cell")).to_have_text(["1", "0"])
    phone.assert_accessible()
    assert phone.overflows() == []


@pytest.mark.exhaustive
def test_the_page_is_off_until_a_token_is_set_and_then_makes_sign_up_invitations(new_phone, own_redis):
    settings = {"ARDOISE_ADMIN_TOKEN": "", "ARDOISE_INVITATION_ONLY": "on"}
    with own_redis.api(**settings) as server:
        phone = new_phone(server.url, viewport=SMALL_PHONE, may_lose_network=True)
        page, network = phone.page, Network(phone)
        page.goto("/admin")
        expect(page.locator("section")).to_contain_text(re.compile("This page is off.*ARDOISE_ADMIN_TOKEN"))
        expect(page.get_by_label("Admin token")).to_have_count(0)
        phone.assert_accessible()
        server.stop()
        server.environment["ARDOISE_ADMIN_TOKEN"] = ADMIN_TOKEN
        server.start()

        sign_in_as_admin(phone)
        phone.follow("Invitations")
        page.get_by_label("For whom?").fill("CE1")
        page.get_by_label("Number of sign-ups").fill("25")
        network.unanswered.add("CreateSignUpCode")
        phone.press("Make the invitation")
        expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
        phone.press("Make the invitation")
        address, _, code = page.get_by_label("Invitation link").input_value().rpartition("/")
        assert address == f"{server.url}/welcome"
        phone.press("Close")
        expect(page.get_by_role("article")).to_contain_text(["0 of 25"])
        expect(page.get_by_role("article")).to_have_count(1)
        phone.assert_accessible()
        assert phone.overflows() == []

        newcomer = Rest(server.url, None)
        assert newcomer.do("createPlayer", name="Léa", signUpCode=code)["token"]
        phone.press("Withdraw")
        confirm(phone, "Withdraw")
        expect(page.get_by_role("article")).to_have_count(0)
        assert refused(newcomer.do, "createPlayer", name="Noé", signUpCode=code).status in (403, 404)
        phone.follow("Log")
        expect(page.locator("li.card").last).to_contain_text(re.compile(r"… · 25 sign-ups, \d+ days"))
