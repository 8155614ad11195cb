"""What an online table offers besides moves, and what it does without a network."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.online_matches import begin_online_match, moves_of, open_online_match
from tests.browser.support.positions import open_position, positions
from tests.support.clients import Rest

DAY = 86_400

SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def notes(phone):
    return phone.page.locator(".table-notes")


def from_menu(phone, name):
    phone.press("Menu")
    phone.press(name)


def holds(phone, cell, mark):
    expect(phone.cell(cell)).to_have_attribute("aria-label", f"{cell}, {mark}" if mark else cell)


@pytest.mark.exhaustive
def test_a_rated_match_has_reactions_a_takeback_a_draw_and_a_rematch(phone, server):
    ada, bob, match = begin_online_match(server, seconds=3 * DAY, terms={"isRated": True})
    open_online_match(phone, ada, match)
    expect(phone.page.get_by_role("timer")).to_have_text("2 days 23 h")
    phone.press("Menu")
    phone.assert_usable()
    phone.press("Good luck!")
    bob.when(match, lambda now: now["players"][0]["reaction"] == {"phrase": "good-luck", "number": 1})
    bob.on(match, "react", phrase="thanks")
    expect(phone.page.locator(".seats .seat-1 q")).to_have_text("Thanks!")

    phone.play_cell("C3")
    from_menu(phone, "Ask to take my move back")
    expect(notes(phone)).to_contain_text("Waiting for the answer")
    bob.on(match, "answerOffer", kind="takeback", accepts=True)
    holds(phone, "C3", None)
    from_menu(phone, "Offer a draw")
    expect(notes(phone)).to_contain_text("Draw offered")
    bob.on(match, "answerOffer", kind="draw", accepts=False)
    expect(notes(phone)).to_contain_text("The answer is no")
    phone.play_cell("D4")
    bob.play(match, "E5")
    bob.on(match, "makeOffer", kind="takeback")
    expect(notes(phone)).to_contain_text("Bob would like to take a move back.")
    phone.assert_usable()
    phone.press("No")
    bob.when(match, lambda now: now["offer"] is None)
    holds(phone, "E5", "ring")
    bob.on(match, "makeOffer", kind="draw")
    expect(notes(phone)).to_contain_text("Bob offers a draw.")
    phone.press("Yes")

    expect(phone.ending).to_contain_text("By agreement.")
    rating = ada.get(match)["players"][0]["rating"]
    expect(phone.ending).to_contain_text(f"Your rating {rating['before']} → {rating['after']}")
    again = bob.on(match, "rematch")
    expect(phone.ending).to_contain_text("Bob wants a rematch!")
    phone.assert_usable()
    phone.press("Rematch")
    expect(phone.status).to_contain_text("Bob is thinking")
    assert phone.page.url.endswith(again["id"])

    from_menu(phone, "Block Bob")
    phone.press("Block Bob")
    expect(phone.dialog).to_contain_text("You have blocked Bob.")
    assert [player["name"] for player in ada.do("blockedPlayers")["items"]] == ["Bob"]


def test_a_match_is_seen_only_while_it_is_on_screen_and_says_what_was_missed(phone, server):
    ada, bob, match = begin_online_match(server)
    ada.play(match, "C3")
    version = bob.play(match, "D4")["version"]
    open_online_match(phone, ada, match)
    expect(notes(phone)).to_have_text("While you were away: Bob played D4.")
    ada.when(match, lambda now: now["seenVersion"] == version)
    phone.play_cell("E5")
    expect(notes(phone)).to_have_text("")

    phone.page.evaluate(SET_HIDDEN, True)
    bob.play(match, "F6")
    version = bob.resign(match)["version"]
    expect(phone.ending).to_be_visible()
    assert ada.get(match)["seenVersion"] == version - 2
    phone.page.evaluate(SET_HIDDEN, False)
    phone.press("See")
    expect(phone.dialog.get_by_role("listitem")).to_have_text(["Bob played F6.", "Bob resigned."])
    ada.when(match, lambda now: now["seenVersion"] == version)


@pytest.mark.exhaustive
def test_a_slow_auction_takes_a_secret_maximum_and_forced_moves_can_be_left_to_the_server(phone, server):
    ada, bob, match = begin_online_match(server, "bourse-aux-lettres", seconds=DAY)
    while not (now := ada.get(match))["view"]["offer"]:
        player = (ada, bob)[now["toAct"][0]]
        legal = player.get(match)["legalMoves"]
        player.play(match, next((move for move in legal if move.startswith("bid")), legal[0]))
    leader, price = (ada, bob)[now["view"]["offer"]["seat"]], now["view"]["offer"]["ecus"]
    rival = bob if leader is ada else ada
    open_online_match(phone, leader, match)
    phone.press("Secret maximum")
    phone.dialog.get_by_role("button", name="More").tap()
    phone.press("Bid for me")
    expect(notes(phone)).to_contain_text(f"Your secret maximum: {price + 3}")
    phone.assert_usable()
    assert rival.play(match, f"bid {price + 1}")["view"]["offer"]["ecus"] == price + 2

    phone.press("Menu")
    phone.page.get_by_role("switch", name="when I have no choice").check()
    leader.when(match, lambda now: now["playsForcedMoves"])


@pytest.mark.exhaustive
def test_a_spectator_sees_no_fleet_until_the_review(phone, new_phone, server):
    ada, bob, match = begin_online_match(server, "bataille-navale")
    for player in ada, bob:
        player.play(match, "fleet random")
    open_online_match(phone, ada, match)
    from_menu(phone, "Invite someone to watch")
    expect(phone.page.get_by_label("Link to share")).to_be_visible()
    phone.assert_usable()
    watcher = new_phone()
    watcher.page.goto(phone.page.get_by_label("Link to share").input_value())
    expect(notes(watcher)).to_contain_text("You are watching")
    watcher.assert_usable()
    ship = re.compile(", ship")
    expect(watcher.page.get_by_role("gridcell", name=ship)).to_have_count(0)
    bob.resign(match)
    expect(watcher.ending).to_contain_text("Ada wins!")
    expect(watcher.button("Rematch")).to_have_count(0)
    watcher.press("Review")
    watcher.press("End")
    expect(watcher.page.get_by_role("gridcell", name=ship).first).to_be_visible()


@pytest.mark.exhaustive
def test_a_challenge_and_a_listed_match_say_what_they_wait_for(phone, server):
    ada, bob, match = begin_online_match(server)
    ada.play(match, "C3")
    bob.resign(match)
    open_online_match(phone, ada, match)
    phone.press("Rematch")
    expect(phone.page.get_by_role("heading", name="Waiting for Bob")).to_be_visible()
    expect(phone.page.locator("main")).to_contain_text(re.compile(r"wiped in \d+ days"))
    phone.assert_usable()
    bob.do("declineChallenge", matchId=phone.page.url.rpartition("/")[2])
    expect(phone.ending).to_contain_text("called off")

    listed = ada.create("morpion", seconds=60, terms={"isListed": True})
    open_online_match(phone, ada, listed)
    expect(phone.page.locator("main")).to_contain_text(re.compile(r"Looking for a player.*wiped in \d+ min"))
    phone.press("Call off the invitation")
    ada.when(listed, lambda now: now["reason"] == "CANCELLED")


@pytest.mark.exhaustive
def test_a_local_match_continues_online_and_the_joiner_is_told(core_phone, new_phone, server):
    phone = core_phone
    open_position(phone, positions("bataille-navale")[2])
    from_menu(phone, "Continue online")
    phone.page.get_by_role("radio", name="Bob").check()
    phone.press("Invite the others")
    ada = Rest(server.url, "Ada")
    match = ada.join(phone.invitation().rpartition("/")[2])
    assert (match["seat"], match["isRated"], len(moves_of(ada, match))) == (0, False, 2)
    joiner = open_online_match(new_phone(), ada, match)
    expect(notes(joiner)).to_contain_text("began on one device")
    assert joiner.has_turn()
    joiner.assert_usable()


@pytest.mark.exhaustive
def test_the_outbox_outlives_a_reload_sends_once_and_plays_nothing_stale(new_phone, server):
    ada, bob, match = begin_online_match(server)
    phone, network = new_phone(may_lose_network=True), {"is_up": True}
    # The page itself still loads, as it would from the service worker.
    phone.page.route("**/graphql", lambda route: route.continue_() if network["is_up"] else route.abort())
    phone.page.route_web_socket(
        "**/graphql", lambda socket: socket.connect_to_server() if network["is_up"] else socket.close()
    )

    def play_in_a_tunnel(cell):
        network["is_up"] = False
        phone.page.goto(f"/match/{match['id']}")
        phone.cell(cell).tap()
        phone.press(f"Play {cell}")
        expect(notes(phone)).to_contain_text(f"Your move “{cell}” will be sent when the network is back.")

    def come_out():
        network["is_up"] = True
        phone.page.evaluate("dispatchEvent(new Event('online'))")

    open_online_match(phone, ada, match)
    phone.page.wait_for_function("() => localStorage['ardoise/inbox']?.includes('Bob')")
    play_in_a_tunnel("A1")
    phone.press("Don’t send it")
    holds(phone, "A1", None)
    play_in_a_tunnel("C3")
    phone.page.reload()
    holds(phone, "C3", "cross")
    expect(notes(phone)).to_contain_text("Connection lost")
    phone.assert_usable()
    phone.page.goto("/inbox")
    expect(phone.page.get_by_text("this list may be out of date")).to_be_visible()
    expect(phone.page.locator(".match-row")).to_contain_text("Bob")
    phone.page.goto("/")
    waiting = phone.page.get_by_text("Your move “C3” will be sent")
    expect(waiting).to_be_visible()
    come_out()
    expect(waiting).to_have_count(0)
    assert moves_of(ada, match) == ["C3"]

    bob.play(match, "D4")
    phone.visit(f"/match/{match['id']}")
    holds(phone, "D4", "ring")
    play_in_a_tunnel("E5")
    # On her other device, Ada has played this turn already.
    ada.play(match, "F6")
    bob.play(match, "G7")
    come_out()
    expect(notes(phone)).to_contain_text("Your move “E5” was not played. That turn is over.")
    holds(phone, "G7", "ring")
    holds(phone, "E5", None)
    assert moves_of(ada, match) == ["C3", "D4", "F6", "G7"]
