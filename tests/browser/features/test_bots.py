"""Bots by other people: the host's approval, the directory, a challenge and the ladder."""

import pytest
from playwright.sync_api import expect

from ardoise_core import games
from tests.browser.features.test_admin import SMALL_PHONE, sign_in_as_admin
from tests.support.clients import Rest

NAME = "<i>Deep</i> Mind 3000"


@pytest.mark.exhaustive
def test_the_host_approves_a_bot_and_a_player_challenges_it_in_two_taps(new_phone, server):
    made = Rest(server.url, None).do("createPlayer", name=NAME, isProgram=True)
    bot, ada = Rest(server.url, token=made["token"]), Rest(server.url, "Ada")
    bot.do("askToBeListed", games=games.IDS)
    phone = new_phone(viewport=SMALL_PHONE)
    page = sign_in_as_admin(phone, "/admin/bots")
    request = page.get_by_role("article").filter(has_text=made["id"])
    expect(request).to_contain_text(NAME)
    phone.assert_accessible()
    request.get_by_role("button", name="Approve").tap()
    expect(request).to_have_count(0)
    for _ in range(10):
        bot.resign(bot.do("playLadderMatch", game="morpion"))

    phone.sign_in(ada, "/bots/ladder")
    expect(page.get_by_role("row").filter(has_text=NAME)).to_contain_text("471")
    expect(page.get_by_role("row").filter(has_text="Doodle")).to_contain_text("1000")
    phone.assert_accessible()
    phone.follow("Challenge")
    card = page.get_by_role("article", name=NAME)
    expect(card).to_contain_text("Offline")
    phone.assert_accessible()
    card.get_by_role("button", name="Secret").tap()
    expect(phone.dialog).to_contain_text("It is offline")
    phone.assert_accessible()
    phone.press("Challenge it")
    expect(page.locator("main.invite")).to_contain_text(f"Waiting for Bot {NAME}")
    (challenge,) = bot.do("inbox")["challenges"]
    assert (challenge["isFitForStrangers"], challenge["options"]["language"]) == (True, "en")
    bot.join(challenge["code"])
    expect(page.locator(".seats")).to_contain_text(f"Bot {NAME}")
    bot.do("withdrawListing")
