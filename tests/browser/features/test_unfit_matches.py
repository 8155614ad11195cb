"""The app offers strangers only matches with their game's options for them, and accepts no other."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.network import Network
from tests.support.clients import Rest, played_out

GAME = "message-secret"
LISTED = {"isListed": True}
WHY = "we could not check the words of someone you do not know"
ALWAYS_ON = "this is always on: Ready-made sentences."


def newest_match(player):
    return player.get(next(match for match in player.matches()["items"] if match["status"] == "waiting"))


@pytest.mark.exhaustive
def test_an_unfit_match_is_not_in_the_lobby_and_no_way_in_takes_its_seat(phone, server):
    ada, bob = Rest(server.url, "Ada"), Rest(server.url, "Bob")
    finished = played_out(bob, ada, GAME, terms=LISTED)
    unfit = bob.create(GAME, seconds=15, terms=LISTED)
    fit = bob.create(GAME, seconds=30, terms=LISTED, ourSentences=True)
    challenge = bob.create(GAME, terms={"opponent": ada.id})

    page = phone.sign_in(ada, "/lobby")
    cards = page.get_by_role("article").filter(has_text="Bob").filter(has_text="Secret Message")
    expect(cards).to_have_count(1)
    expect(cards).to_contain_text("Ready-made sentences")

    phone.visit(f"/join/{unfit['code']}")
    expect(page.get_by_role("alert")).to_contain_text(WHY)
    expect(phone.button("Join")).to_have_count(0)
    phone.assert_accessible()

    phone.visit("/inbox")
    expect(page.get_by_role("article")).to_contain_text(WHY)
    expect(phone.button("Accept")).to_have_count(0)
    phone.assert_accessible()
    bob.on(challenge, "leaveMatch")

    rematch = bob.on(finished, "rematch")
    phone.visit(f"/match/{finished['id']}")
    phone.press("Rematch")
    expect(phone.ending).to_contain_text("We could not have checked the words")
    phone.assert_fits()
    assert bob.get(rematch)["reason"] == "CANCELLED"
    phone.press("Rematch")
    expect(page.locator("main.invite")).to_be_visible()
    assert newest_match(ada)["options"] == {"language": "fr", "ourSentences": True}
    for match in (unfit, fit):
        assert bob.get(match)["status"] == "waiting"
        bob.on(match, "leaveMatch")


@pytest.mark.exhaustive
def test_the_form_sets_the_options_for_a_listing_and_for_a_stranger_but_not_for_a_friend(phone, server):
    ada, friend, stranger = (Rest(server.url, name) for name in ("Ada", "Bob", "Max"))
    played_out(ada, friend)
    played_out(ada, stranger, terms=LISTED)
    page = phone.sign_in(ada)
    note, field = page.get_by_text(ALWAYS_ON), page.get_by_role("group", name="Ready-made sentences")

    def sent_options(button):
        phone.press(button)
        expect(page.locator("main.invite")).to_be_visible()
        match = newest_match(ada)
        ada.on(match, "leaveMatch")
        return match["options"]

    page.goto(f"/new/{GAME}?listed")
    page.get_by_text("Options", exact=True).tap()
    listed = page.get_by_role("checkbox", name="In the lobby")
    listed.uncheck()
    field.get_by_role("radio", name="No").check()
    expect(note).to_have_count(0)
    listed.check()
    expect(note).to_be_visible()
    expect(field).to_have_count(0)
    phone.assert_accessible()
    assert sent_options("Find a player") == {"language": "en", "ourSentences": True}

    page.goto(f"/new/{GAME}?opponent={stranger.id}")
    expect(note).to_be_visible()
    assert sent_options("Send the challenge") == {"language": "en", "ourSentences": True}

    page.goto(f"/new/{GAME}?opponent={friend.id}")
    expect(page.get_by_text("You challenge Bob.")).to_be_visible()
    expect(note).to_have_count(0)
    assert sent_options("Send the challenge") == {"language": "en"}


@pytest.mark.exhaustive
def test_a_friend_who_could_not_be_looked_up_is_not_taken_for_a_stranger(new_phone, server):
    ada, bob, phone = Rest(server.url, "Ada"), Rest(server.url, "Bob"), new_phone(may_lose_network=True)
    played_out(ada, bob)
    Network(phone).unanswered.add("ReadOpponent")
    page = phone.sign_in(ada, f"/new/{GAME}?opponent={bob.id}")
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    phone.press("Send the challenge")
    expect(page.get_by_text("You challenge Bob.")).to_be_visible()
    phone.press("Send the challenge")
    expect(page.locator("main.invite")).to_be_visible()
    assert newest_match(ada)["options"] == {"language": "en"}


@pytest.mark.exhaustive
def test_a_newcomer_challenges_a_bot_account_as_a_stranger(phone, server):
    program = Rest(server.url, None).do("createPlayer", name="Max", isProgram=True)
    phone.page.goto(f"/new/{GAME}?opponent={program['id']}")
    expect(phone.page.get_by_text(ALWAYS_ON)).to_be_visible()
    phone.page.get_by_label("Your name").fill("Ada")
    phone.press("Send the challenge")
    expect(phone.page.locator("main.invite")).to_contain_text("Waiting for Bot Max")
