"""A daily puzzle's result beside those of the player's groups and of everyone."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from ardoise_core.puzzles import find, solution
from ardoise_core.puzzles.schedule import games_on
from tests.browser.support.groups import make_group

pytestmark = pytest.mark.exhaustive


def latest_morpion():
    days = (datetime.now(UTC).date() - timedelta(days=number) for number in range(5))
    return find(next(f"morpion_en_{day}" for day in days if "morpion" in games_on(day)))


def test_the_first_try_is_sent_and_compared_with_the_group(new_phone, server):
    puzzle = latest_morpion()
    _, ada, bob = make_group(server, "Ada", "Bob")
    bob.do("attemptPuzzle", id=puzzle.id, moves=[], givesUp=True)
    phone = new_phone(has_core=True, viewport={"width": 320, "height": 568})
    phone.sign_in(ada, f"/puzzles/{puzzle.id}")
    for move in solution(puzzle):
        phone.play_cell(move)

    line = phone.page.get_by_role("button", name="Everyone: ")
    expect(line).to_be_visible()
    phone.assert_usable()
    line.tap()
    group = phone.dialog.locator("dl").first.locator("div")
    expect(group).to_have_text([f"AdaSolved: {puzzle.par} moves", "BobGiven up"])
    expect(phone.dialog).to_contain_text(f"Solved: {puzzle.par} moves (you)")
    phone.assert_accessible()
