"""A group on a television."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.groups import (
    TELEVISION,
    expect_points,
    make_group,
    match_on,
    read_group,
    start_round,
)

pytestmark = pytest.mark.exhaustive


def views_sent_to(page):
    """A list that gains each view of a group's match that the page is sent."""
    views = []

    def receive(frame):
        data = json.loads(frame).get("payload")
        if isinstance(data, dict) and (match := (data.get("data") or {}).get("match")):
            views.append(match["viewJson"])

    page.on("websocket", lambda socket: socket.on("framereceived", receive))
    return views


def test_it_shows_no_fleet_even_when_it_is_signed_in_as_a_seated_player(new_phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    (match,) = start_round(ada, group, "bataille-navale", [ada, bob])
    for player in (ada, bob):
        player.play(match, "fleet random")
    own, onlooker = new_phone(**TELEVISION), new_phone(**TELEVISION)
    # The device has this player's side of the match in its cache.
    own.sign_in(ada, f"/match/{match['id']}")
    assert match_on(own) == match
    views = views_sent_to(own.page)
    own.page.goto(f"/screen/{group['id']}")
    onlooker.page.goto(f"/g/{group['code']}")
    onlooker.press("This device is the big screen")

    shooter = next(player for player in (ada, bob) if player.get(match)["legalMoves"])
    shooter.play(match, "A1")
    version = str(ada.do("groupMatch", groupId=group["id"], matchId=match["id"])["version"])
    boards = [screen.page.locator(".live-board") for screen in (own, onlooker)]
    for board in boards:
        expect(board).to_have_attribute("data-version", version)
        expect(board.locator(".board-picture")).to_be_visible()
    assert boards[0].text_content() == boards[1].text_content()
    assert boards[0].locator("path").count() == boards[1].locator("path").count()
    assert views
    assert {chart["ships"] for view in views for chart in view["charts"]} == {None}
    assert not read_group(ada, group)["members"][-1]["isPlaying"]

    expect(own.page.get_by_label("Group code")).to_have_text(group["code"])
    bob.resign(match)
    expect(boards[0]).to_contain_text("Ada wins!")
    expect_points(own, {"Ada": 3, "Bob": 0})
    own.assert_usable()
    bob.do("voteInGroup", groupId=group["id"], game="morpion")
    expect(own.page.locator("main")).to_contain_text("1 vote")
    start_round(ada, group, "morpion", [ada, bob])
    expect(boards[0]).to_contain_text("is thinking")
    assert own.page.url.endswith(f"/screen/{group['id']}")

    (race,) = start_round(ada, group, "lettres-sup", [ada, bob], callsOffLastRound=True)
    next(player for player in (ada, bob) if player.get(race)["legalMoves"]).play(race, "spin 1")
    ada.play(race, "pass")
    countdown = own.page.locator(".school-clock")
    expect(countdown).to_be_in_viewport(ratio=1)
    expect(countdown).not_to_have_text(countdown.text_content())


def test_the_boards_of_a_class_take_turns(new_phone, server):
    group, teacher, *pupils = make_group(server, "Ada", *(f"Léa {number}" for number in range(14)))
    start_round(teacher, group, "morpion", pupils)
    screen = new_phone(**TELEVISION)
    screen.page.clock.install()
    page = screen.sign_in(teacher, f"/screen/{group['id']}")
    expect(page.locator(".board-picture")).to_have_count(6)
    screen.assert_fits()
    page.clock.run_for(12_000)
    expect(page.locator(".board-picture")).to_have_count(1)
