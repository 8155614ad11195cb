import re

import pytest
from playwright.sync_api import expect

from ardoise_core import games
from ardoise_core.engine.record import record_of, write_record
from tests.support.clients import Rest
from tests.support.matches import start
from tests.support.servers import eventually

DAY = 86_400
NOTE_BADGES = "navigator.setAppBadge = async (count) => { window.badge = count; }"


def begun(host, guest, game="morpion", seconds=None, **terms):
    match = host.create(game, seconds=seconds, terms=terms)
    guest.join(match["code"])
    return match


def rows(page, title):
    return page.get_by_role("region", name=title).locator(".match-row")


@pytest.mark.exhaustive
def test_the_inbox_is_live_puts_the_most_urgent_first_and_leads_from_match_to_match(phone, server):
    ada, bob = Rest(server.url, "Ada"), Rest(server.url, "Bob")
    slow, urgent = begun(ada, bob, seconds=14 * DAY), begun(ada, bob, seconds=DAY)
    theirs = begun(bob, ada, seconds=3 * DAY)
    phone.page.add_init_script(NOTE_BADGES)
    page = phone.sign_in(ada)
    expect(page.locator(".unfinished a").first).to_have_attribute("href", f"/match/{urgent['id']}")
    phone.assert_accessible()
    phone.follow("2 matches wait for you")
    expect(rows(page, "Your turn").locator("time")).to_have_text(["23 hours left", "13 days 23 h left"])
    expect(rows(page, "Waiting")).to_have_count(1)
    expect(rows(page, "Waiting")).not_to_contain_text("New")

    bob.play(theirs, "C3")
    moved = rows(page, "Your turn (3)").nth(1)
    expect(moved).to_contain_text("New")
    expect(moved.locator("[inert] [data-cell=C3]")).to_have_attribute("aria-label", "C3, cross")
    assert page.evaluate("badge") == 3
    phone.assert_accessible()

    phone.follow("Play the most urgent")
    for match in (urgent, theirs, slow):
        expect(page).to_have_url(re.compile(match["id"]))
        assert phone.has_turn()
        expect(page.get_by_role("link", name="Next match")).to_have_count(0)
        phone.play_cell("A1")
        if match is not slow:
            expect(page.get_by_role("link", name="Next match")).to_be_visible()
            phone.assert_fits()
            phone.follow("Next match")
    eventually(lambda: page.evaluate("badge") == 0)

    page.goto("/inbox")
    bob.resign(slow)
    expect(rows(page, "Finished")).to_contain_text("Won")
    rows(page, "Finished").tap()
    expect(phone.ending).to_be_visible()
    page.go_back()
    expect(rows(page, "Waiting")).to_have_count(2)
    expect(rows(page, "Finished")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_long_inbox_pictures_every_game_as_it_is_scrolled_and_has_more_pages(phone, server):
    ada, bob = Rest(server.url, "Ada"), Rest(server.url, "Bob")
    for game in games.IDS:
        begun(ada, bob, game, seconds=7 * DAY)
    for _ in range(16):
        ada.create("morpion")
    page = phone.sign_in(ada, "/inbox")
    every, pictures = page.locator(".match-row"), page.locator(".board-picture")
    expect(pictures.first).to_be_visible()
    assert pictures.count() < len(games.IDS)
    for row in every.filter(has=page.locator("time")).all():
        row.scroll_into_view_if_needed()
        expect(row.locator(".board-picture > * > *").first).to_be_attached()
    expect(pictures).to_have_count(len(games.IDS))
    expect(every).to_have_count(25)
    phone.press("Show more")
    expect(every).to_have_count(len(games.IDS) + 16)
    ada.create("morpion")
    expect(every).to_have_count(len(games.IDS) + 17)
    phone.assert_accessible()


@pytest.mark.exhaustive
def test_a_past_opponent_is_in_the_history_and_the_ratings_and_is_challenged_then_blocked(phone, server):
    ada, bob = Rest(server.url, "Ada"), Rest(server.url, "Bob")
    match = begun(ada, bob, "architecte", isRated=True)
    for _ in range(4):
        player = ada if 0 in ada.get(match)["toAct"] else bob
        player.play(match, player.get(match)["legalMoves"][0])
    bob.resign(match)
    eventually(lambda: ada.do("ratings", playerId=ada.id)["items"])

    page = phone.sign_in(ada, "/ratings")
    expect(page.get_by_role("region", name="My ratings")).to_contain_text("The Architect")
    expect(page.get_by_role("region", name="Leaderboard")).to_contain_text("To join it")
    phone.assert_accessible()
    phone.follow("History")
    expect(page.locator(f"a[href='/replay/{match['id']}']")).to_contain_text(
        re.compile(r"Bob.*Won.*\(\+\d+\)")
    )
    phone.assert_accessible()
    phone.follow("Opponents")
    expect(page.get_by_role("row", name="The Architect").get_by_role("cell")).to_have_text(["1", "0", "0"])
    phone.assert_accessible()

    phone.follow("Challenge")
    phone.follow("Five in a Row")
    expect(page.get_by_text("You challenge Bob.")).to_be_visible()
    page.get_by_role("radio", name="Days").check()
    page.get_by_role("group", name="For each move").get_by_role("button", name="More").tap()
    page.get_by_role("checkbox", name="Hints allowed").check()
    page.get_by_role("checkbox", name="Rated").check()
    phone.assert_accessible()
    phone.press("Send the challenge")
    (sent,) = eventually(lambda: bob.do("inbox")["challenges"])
    assert (sent["secondsPerMove"], sent["isRated"], sent["allowsHints"]) == (4 * DAY, True, False)

    page.goto("/inbox")
    declined = bob.create("pair-impair", terms={"opponent": ada.id}, size=6)
    expect(rows(page, "You are challenged!")).to_contain_text(re.compile("Odds and Evens.*: 6"))
    phone.assert_accessible()
    phone.press("Decline")
    expect(rows(page, "You are challenged!")).to_have_count(0)
    assert bob.get(declined)["status"] == "finished"
    accepted = bob.create("morpion", terms={"opponent": ada.id})
    phone.press("Accept")
    expect(phone.table).to_be_visible()
    assert bob.get(accepted)["status"] == "playing"

    page.goto("/opponents")
    phone.press("Block Bob")
    phone.press("Block")
    expect(page.get_by_role("heading", name="Bob")).to_contain_text("Blocked")
    page.get_by_role("link", name="Me", exact=True).tap()
    phone.press("Unblock Bob")
    expect(page.get_by_text("You have not blocked anyone.")).to_be_visible()


@pytest.mark.exhaustive
def test_a_newcomer_joins_from_the_lobby_and_a_blocked_host_leaves_it(new_phone, server):
    ada, zoe = new_phone(), new_phone(locale="fr-FR")
    ada.page.goto("/lobby")
    ada.follow("Offer a match")
    ada.follow("Regatta")
    ada.page.get_by_label("Your name").fill("Adélaïde")
    ada.page.get_by_role("radio", name="Live").check()
    ada.press("Find a player")
    expect(ada.page.locator("main.invite")).to_be_visible()
    pest = Rest(server.url, "Gontran")
    listed = pest.create("donjon", terms={"isListed": True})

    page = zoe.page
    page.goto("/lobby")
    offer = page.get_by_role("article").filter(has_text="Adélaïde")
    expect(offer).to_contain_text(re.compile(r"1\sminute par coup"))
    zoe.assert_accessible()
    offer.get_by_role("button", name="Rejoindre").tap()
    page.get_by_label("Ton prénom").fill("Zoé")
    expect(page.get_by_role("article")).to_contain_text("La Course à la voile")
    zoe.assert_accessible()
    zoe.press("Rejoindre")
    expect(ada.table).to_contain_text("Zoé")

    page.goto("/lobby")
    zoe.press("Bloquer Gontran")
    zoe.press("Bloquer")
    expect(page.get_by_role("article").filter(has_text="Gontran")).to_have_count(0)
    pest.resign(listed)


def test_whoever_joins_a_match_begun_offline_is_told_where_its_secrets_were(phone, server):
    save = write_record(record_of(start("bataille-navale"), ("Ada", "Bob")))
    match = Rest(server.url, "Ada").do("continueMatch", file=save, seats=["me", "open"])
    phone.page.goto("/join")
    phone.page.get_by_label("Match code").fill(f" {server.url}/join/{match['code']} ")
    expect(phone.page.get_by_role("article")).to_contain_text("began on Ada’s phone. The earlier secrets")
