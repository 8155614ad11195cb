import pytest
from playwright.sync_api import expect

from tests.browser.support.network import Network
from tests.support.clients import Rest


@pytest.mark.exhaustive
def test_a_player_sets_quiet_hours_travels_and_takes_a_holiday_that_the_opponent_sees(new_phone, server):
    ada, bob = Rest(server.url, "Ada"), Rest(server.url, "Bob")
    slow, live = (ada.create("morpion", seconds=seconds) for seconds in (86_400, 3600))
    for match in (slow, live):
        bob.join(match["code"])
    phone = new_phone(may_lose_network=True, timezone_id="America/New_York")
    network = Network(phone)
    page = phone.sign_in(ada, "/account")

    quiet = page.get_by_role("region", name="Quiet hours")
    quiet.get_by_label("From").fill("07:00")
    phone.press("Set quiet hours")
    expect(quiet.get_by_role("alert")).to_contain_text("two different times")
    quiet.get_by_label("From").fill("20:30")
    phone.press("Set quiet hours")
    expect(quiet).to_contain_text("No notifications from 20:30 to 07:00")

    # Her other device has moved them. This one follows only once it has travelled itself.
    ada.do("moveQuietHours", timeZone="Europe/Paris")
    page.reload()
    expect(phone.button("Use this device’s time (New York)")).to_be_visible()
    page.evaluate("localStorage['ardoise/time-zone'] = JSON.stringify('Europe/Paris')")
    page.reload()
    expect(quiet).to_contain_text("Time zone: New York")
    assert ada.do("myQuietHours")["hours"]["timeZone"] == "America/New_York"

    holiday = page.get_by_role("region", name="Holiday")
    expect(holiday.get_by_role("link")).to_have_text(["Five in a Row with Bob (live match)"])
    holiday.get_by_label("For how long?").select_option("10")
    phone.press("Go on holiday")
    network.unanswered.add("StartHoliday")
    phone.dialog.get_by_role("button", name="Go on holiday").tap()
    expect(holiday).to_contain_text("You are on holiday until")
    expect(holiday).to_contain_text("Days left: 20 of 30")
    expect(holiday.get_by_role("alert")).to_have_count(0)
    phone.assert_accessible()

    opponent = new_phone().sign_in(bob, "/inbox", name="Bob")
    opponent.get_by_text("Ada is on holiday until").tap()
    note = opponent.locator(".table-notes").get_by_text("Ada is on holiday until")
    expect(note).to_contain_text("Clocks are stopped, unless")
    expect(opponent.get_by_text("Waiting for Ada")).to_be_visible()
    expect(opponent.get_by_role("timer")).to_have_class("paused")

    phone.press("Come back now")
    phone.dialog.get_by_role("button", name="Come back now").tap()
    expect(holiday).to_contain_text("Days left: 29 of 30")
    expect(note).to_have_count(0)
    expect(opponent.get_by_role("timer")).not_to_have_class("paused")
