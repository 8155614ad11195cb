"""A newcomer on a slow link, who taps "Play!" before the games have been downloaded."""

import pytest
from playwright.sync_api import expect

from tools.slow_link import Direction, Link, slow_link

NOTE_PROGRESS = """window.shown = [];
    new MutationObserver(() => {
        const bar = document.querySelector(".core-progress progress");
        const now = bar && (bar.getAttribute("value") ?? "starting");
        if (now && now !== shown.at(-1)) shown.push(now);
    }).observe(document, { childList: true, subtree: true, attributes: true });"""
SLOW, QUICK = 400_000, 3_000_000
SMALL_SCREENS = [{"width": 568, "height": 320}, {"width": 320, "height": 568}]


def assert_the_bar_is_in_sight_with_large_text(phone):
    page = phone.page
    phone.double_the_text()
    for size in SMALL_SCREENS:
        page.set_viewport_size(size)
        page.evaluate("scrollTo(0, 0)")
        expect(page.get_by_role("progressbar", name="Download")).to_be_in_viewport(ratio=0.9)
    phone.assert_accessible()


@pytest.mark.exhaustive
def test_a_first_word_game_tells_its_download_truly_through_a_cut_a_stall_and_a_change_of_mind(
    new_phone, server
):
    link = Link(down=Direction(SLOW), round_trip_seconds=0)
    with slow_link(server.url, link) as url:
        phone = new_phone(url, has_core=True, may_lose_network=True)
        page = phone.page
        page.add_init_script(NOTE_PROGRESS)
        page.goto("/new/mots-croises")
        progress = page.locator(".core-progress")
        phone.press("Play!")
        expect(progress).to_contain_text("Downloading the game")
        link.is_cut = True
        expect(page.get_by_role("alert")).to_contain_text("could not be downloaded. Check your connection")
        expect(progress).to_have_count(0)

        link.is_cut = False
        page.evaluate("shown.length = 0")
        phone.press("Play!")
        expect(progress).to_contain_text("Downloading the game")
        link.is_silent = True
        expect(progress).to_contain_text("Nothing is coming through")
        assert_the_bar_is_in_sight_with_large_text(phone)

        page.get_by_role("radio", name="On this device").check()
        phone.press("Play!")
        link.is_silent, link.down.bytes_per_second = False, QUICK
        expect(phone.table).to_have_attribute("data-can-play", "true")

        *percents, last = page.evaluate("shown")
        percents = [int(percent) for percent in percents]
        assert last == "starting"
        assert percents == sorted(percents)
        assert percents[0] < 50 < percents[-1] < 100
        (save,) = phone.saves()
        assert [player["bot"] for player in save["players"]] == [None, None]
