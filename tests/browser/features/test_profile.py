"""A player's own profile: ratings over time, and results by game."""

import pytest
from playwright.sync_api import expect

from tests.support.clients import Rest, played_out
from tests.support.ratings import won_in_full


@pytest.mark.exhaustive
def test_the_profile_charts_each_rating_and_counts_the_results(phone, server):
    ada, bob = Rest(server.url, "Ada"), Rest(server.url, "Bob")
    page = phone.sign_in(ada, "/account")
    phone.follow("My profile: chart and results")
    expect(page.get_by_role("main")).to_contain_text("Finish a match online")

    matches = won_in_full(ada, bob), won_in_full(bob, ada), won_in_full(bob, ada)
    after = [
        next(each["rating"]["after"] for each in match["players"] if each["playerId"] == ada.id)
        for match in matches
    ]
    played_out(ada, bob, "architecte")
    ada.resign(ada.create("morpion", ["me", "bot:easy"]))
    phone.visit("/ratings")
    phone.follow("My profile: chart and results")
    chart = page.get_by_role("img", name=f"Now: {after[-1]}. Best: {max(after)}.")
    heights = [
        float(point.split(",")[1]) for point in chart.locator("polyline").get_attribute("points").split()
    ]
    ratings = [1000, *after]
    assert sorted(range(4), key=heights.__getitem__) == sorted(range(4), key=lambda index: -ratings[index])
    page.get_by_text("See the numbers").tap()
    expect(page.locator("details td")).to_have_text([str(rating) for rating in reversed(ratings)])

    results = page.locator(".results-table")
    expect(results.locator("tbody tr").first.locator("td")).to_have_text(["1", "0", "2"])
    expect(results.locator("tfoot td")).to_have_text(["2", "0", "2"])
    page.set_viewport_size({"width": 320, "height": 568})
    phone.assert_accessible()
    page.get_by_text("Bots", exact=True).tap()
    expect(results.locator("td")).to_have_text(["0", "0", "1"])
