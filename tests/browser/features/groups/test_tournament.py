"""Tournaments, from the group's code to the podium."""

import csv
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.groups import (
    TELEVISION,
    client_of,
    make_group,
    match_on,
    open_group,
    scan_and_join,
)
from tests.support.clients import Rest
from tests.support.servers import eventually

pytestmark = pytest.mark.exhaustive

SMALL = {"viewport": {"width": 320, "height": 568}}


def tournament_page(phone):
    return phone.page.locator("main.tournament-page")


def show(phone, tab):
    phone.page.get_by_role("radio", name=tab, exact=True).check()


def matches_of_round(client, tournament_id, number):
    """Waits for the round to start, and gives its pairings that are in play."""

    def rounds():
        return client.do("tournament", id=tournament_id)["rounds"]

    eventually(lambda: len(rounds()) >= number)
    return [each for each in rounds()[number - 1]["pairings"] if each["result"] is None]


def test_a_round_robin_of_five_goes_from_the_code_to_the_podium(new_phone, server):
    group, ada = make_group(server, "Ada")
    organiser, guest, screen = (
        open_group(new_phone(), ada, group),
        new_phone(**SMALL),
        new_phone(**TELEVISION),
    )
    screen.sign_in(ada, f"/screen/{group['id']}")

    organiser.press("Make a tournament")
    expect(organiser.dialog).to_contain_text("Everyone plays everyone once")
    show(organiser, "Another each round")
    organiser.page.get_by_label("Game of round 1").select_option("morpion")
    organiser.page.get_by_label("Game of round 2").select_option("bataille-navale")
    organiser.dialog.get_by_label("I only organise").check()
    organiser.assert_accessible()
    organiser.press("Open the entries")
    expect(organiser.button("Start the tournament")).to_be_disabled()
    tournament_id = organiser.page.url.rpartition("/")[2]

    expect(screen.page.get_by_role("heading", level=1)).to_contain_text("Open for entries")
    code = screen.page.get_by_label("Group code").text_content()
    scan_and_join(guest, f"/g/{code}", "Bob")
    guest.press("Enter")
    expect(tournament_page(guest)).to_contain_text("You are in!")
    guest.assert_accessible()
    bob = client_of(guest, server)
    others = [Rest(server.url, name) for name in ("Eva", "Lou", "Max", "Zoé")]
    for other in others:
        other.do("joinGroup", code=code)
        other.do("joinTournament", id=tournament_id)
    expect(screen.page.locator("main")).to_contain_text("5 players entered")
    organiser.press("Start the tournament")
    expect(organiser.dialog).to_contain_text("Start with 5 players?")
    organiser.press("Start!")

    # While Bob's clock stands still, a result is always one that has only just appeared.
    now = datetime.now(UTC)
    guest.page.clock.set_fixed_time(now)
    # The earlier in this list wins. Seeds are drawn by lot, so Bob's bye is in any round.
    by_strength = [others[0], bob, *others[1:]]
    ids = [client.id for client in by_strength]
    played = []
    for number in range(1, 6):
        pairings = matches_of_round(ada, tournament_id, number)
        own = next((each for each in pairings if ids[1] in each["players"]), None)
        if own:
            if played:
                expect(guest.button("Next match")).to_be_visible()
                assert match_on(guest)["id"] == played[-1]
            if len(played) == 1:
                guest.page.clock.set_fixed_time(now + timedelta(seconds=6))
            elif played:
                guest.press("Next match")
            expect(guest.page).to_have_url(re.compile(own["matchId"]))
            if len(played) == 2:
                guest.page.reload()
            expect(guest.page.locator(".tournament-line")).to_have_text(
                f"Round robin · Round {number} of 5 · Le café"
            )
            played.append(own["matchId"])
        if number == 2:
            expect(screen.page.locator(".board-picture")).to_have_count(2)
            screen.assert_usable()
            show(organiser, "Matches")
            expect(tournament_page(organiser)).to_contain_text("Round 2 of 5 · Sea Battle")
            organiser.page.get_by_role("button", name="In play").first.tap()
            assert match_on(organiser)["id"] in {each["matchId"] for each in pairings}
            organiser.follow("Back to the tournament")
        # Bob's match ends last, so that the next round starts while its result appears.
        for pairing in sorted(pairings, key=lambda each: each is own):
            loser = by_strength[max(map(ids.index, pairing["players"]))]
            if loser is bob:
                guest.resign()
            else:
                loser.resign({"id": pairing["matchId"]})
        if own:
            expect(guest.ending).to_be_visible()
            expect(guest.button("Rematch")).to_have_count(0)

    guest.assert_usable()
    guest.press("Back to the tournament")
    for phone in (organiser, guest, screen):
        expect(phone.page.get_by_role("list", name="Podium").locator("bdi")).to_have_text(
            ["Eva", "Bob", "Lou"]
        )
    expect(tournament_page(guest)).to_contain_text("You are number 2 of 5.")
    guest.assert_accessible()
    show(guest, "Table")
    expect(guest.page.get_by_role("row", name="2 Bob").locator("[aria-hidden], b")).to_have_text(
        ["0", "1", "1", "1", "3"]
    )
    guest.assert_accessible()

    organiser.press("Tournament menu")
    with organiser.page.expect_download() as download:
        organiser.press("Download the standings (CSV)")
    rows = csv.DictReader(Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines())
    assert [(row["Name"], row["Points"]) for row in rows] == list(
        zip(("Eva", "Bob", "Lou", "Max", "Zoé"), "43210", strict=True)
    )


def test_a_knockout_by_correspondence_waits_for_a_tap_and_gets_past_a_no_show(new_phone, server):
    group, ada, *others = make_group(server, "Ada", "Bob", "Eva", "Lou")
    terms = {"game": "morpion", "format": "knockout", "secondsPerMove": 3 * 86_400}
    tournament_id = ada.do("createTournament", groupId=group["id"], **terms)["id"]
    for player in (ada, *others):
        player.do("joinTournament", id=tournament_id)
    phone = new_phone(**SMALL)
    phone.sign_in(ada, f"/groups/{group['id']}")
    expect(phone.page.get_by_role("article", name="Knockout")).to_contain_text("You are in!")
    phone.follow("See the tournament")
    phone.press("Start the tournament")
    phone.press("Start!")
    own_match = phone.button(re.compile("My match against"))
    opponent = own_match.text_content().split()[-1]
    expect(phone.page.get_by_role("list", name="Final", exact=True)).to_contain_text("To be decided")
    phone.assert_accessible()

    by_name = dict(zip(("Bob", "Eva", "Lou"), others, strict=True))
    own = next(each for each in matches_of_round(ada, tournament_id, 1) if ada.id in each["players"])
    by_name.pop(opponent).resign({"id": own["matchId"]})
    expect(tournament_page(phone)).to_contain_text("1 match still in play.")

    no_show, _ = by_name
    show(phone, "Standings")
    phone.page.get_by_role("table").get_by_role("button", name=no_show).tap()
    phone.press(f"Withdraw {no_show}")
    expect(phone.dialog).to_contain_text("loses their match in play")
    phone.press("Cancel")
    phone.press("Make them lose this match")
    expect(phone.dialog).to_contain_text("as if they resigned")
    phone.press("Make them lose this match")
    expect(own_match).to_be_visible()

    phone.visit("/inbox")
    phone.follow("Tournament, round 2")
    expect(phone.page.locator(".tournament-line")).to_have_text("Knockout · Final · Le café")
    phone.follow("Back to the tournament")
    for label in ("Call the tournament off", "Delete the tournament"):
        phone.press("Tournament menu")
        phone.press(label)
        expect(phone.dialog).to_contain_text("This cannot be undone.")
        phone.press(label)
        expect(phone.dialog).to_have_count(0)
        expect(phone.page.get_by_role("list", name="Podium")).to_have_count(0)
    expect(phone.button("Make a tournament")).to_be_visible()
    assert ada.do("groupTournaments", groupId=group["id"])["items"] == []
