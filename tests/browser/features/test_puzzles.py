"""The screens of puzzles. Attempts, days and results are tested in pwa/tests/features/puzzles."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from ardoise_core import Language, games, puzzles
from ardoise_core.engine.codec import encode
from ardoise_core.puzzles.contract import Grade, kind_of
from ardoise_core.puzzles.ids import DailyId
from ardoise_core.puzzles.schedule import FIRST_DAY
from ardoise_core.puzzles.views import attempt_view, puzzle_view
from tests.browser.support.keyboard import KeyboardPlayer
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE
from tools.puzzle_calendar import days_of


@pytest.fixture
def phone(core_phone):
    core_phone.page.set_viewport_size({"width": 320, "height": 568})
    core_phone.shorten_pauses()
    return core_phone


def easy_puzzle(game):
    """The game's first daily puzzle of the first grade, in English."""
    ids = (DailyId(game, Language("en"), day) for day in days_of(game, FIRST_DAY + timedelta(EVERY_GRADE)))
    return puzzles.find(str(next(each for each in ids if each.grade is Grade.FIRST)))


@pytest.mark.parametrize("game", sampled(games.IDS, quick=["morpion", "pair-impair"]))
def test_each_kind_is_solved_by_keyboard_and_passes_axe(phone, game):
    puzzle, keys = easy_puzzle(game), KeyboardPlayer(phone)
    gesture = getattr(keys, game.replace("-", "_"))
    phone.visit(f"/puzzles/{puzzle.id}")
    if kind_of(game).seconds(puzzle):
        keys.press("Start!")
    expect(phone.status).to_contain_text(puzzle_view(puzzle, "en").goal.detail)
    phone.assert_accessible()

    attempt = puzzles.replay(puzzle, [])
    for move in puzzles.solution(puzzle):
        phone.move(lambda: gesture(move, encode(attempt.scene.view)))  # noqa: B023
        attempt = attempt.play(move)

    expect(phone.ending).to_have_attribute("data-solved", "true")
    expect(phone.ending.get_by_role("alert")).to_contain_text(attempt_view(attempt, "en").remark.detail)
    expect(phone.ending.get_by_role("heading")).to_be_focused()
    phone.assert_accessible()


@pytest.mark.exhaustive
def test_a_past_day_is_chosen_failed_watched_solved_and_shared(phone):
    page, puzzle = phone.page, puzzles.find("morpion_en_2026-01-01")
    name, solution = puzzle_view(puzzle, "en").name, puzzles.solution(puzzle)
    phone.visit("/")
    phone.follow("Today’s puzzles")
    expect(page.locator(".puzzle-row")).to_have_count(3)
    expect(phone.button("Day after")).to_be_disabled()
    page.get_by_label("Day", exact=True).fill("2026-01-02")
    phone.press("Day before")
    phone.assert_accessible()

    phone.follow(name)
    assert phone.has_turn()
    phone.assert_fits()
    phone.type_move("Z99")
    expect(phone.status.get_by_role("alert")).to_contain_text("Z99")
    phone.play_cell("A1")
    expect(phone.ending).to_contain_text(attempt_view(puzzles.replay(puzzle, ["A1"]), "en").remark.detail)
    phone.assert_fits()

    phone.press("Show the solution")
    phone.press("Next move")
    expect(phone.cell(solution[0])).to_have_accessible_name(re.compile("cross"))
    phone.assert_usable()
    phone.press("Last move")
    phone.press("My turn!")
    expect(phone.ending).to_have_count(0)
    for move in solution:
        phone.play_cell(move)
    expect(phone.ending).to_contain_text("First try: not solved")
    phone.press("Share")
    expect(phone.dialog.get_by_role("heading")).to_have_text("Copied!")
    expect(phone.dialog).to_contain_text(page.url)
    phone.press("Close")

    phone.follow("All puzzles")
    expect(page.locator(".puzzle-row", has_text=name)).to_contain_text("Solved on a later try")


@pytest.mark.exhaustive
def test_an_endless_puzzle_is_left_taken_up_again_and_given_up_only_after_a_question(phone):
    page = phone.page
    phone.visit("/puzzles")
    page.get_by_role("radio", name="Medium").check()
    page.locator(".puzzle-kinds").get_by_role("link", name="Five in a Row").tap()
    assert phone.has_turn()
    puzzle = puzzles.find(page.url.rpartition("/")[2])
    assert puzzle.grade is Grade.SECOND
    first, *_ = puzzles.solution(puzzle)
    phone.play_cell(first)

    page.go_back()
    page.locator(".puzzles-unfinished").get_by_role("link").tap()
    expect(phone.cell(first)).to_have_accessible_name(re.compile("cross"))
    phone.press("Menu")
    phone.press("Start again")
    expect(phone.dialog).to_contain_text("It will count as given up.")
    phone.press("Start again")
    expect(phone.cell(first)).not_to_have_accessible_name(re.compile("cross"))


@pytest.mark.exhaustive
def test_a_link_that_leads_to_no_puzzle_says_why(phone):
    reasons = {
        "chess_en_2026-01-01": "There is no such puzzle.",
        "morpion_en_2026-01-02": "Check that the link is whole.",
        "morpion_en_g1_v999_abc": "version 999",
        "donjon_en_2999-01-01": "This puzzle is not out yet.",
    }
    for puzzle_id, reason in reasons.items():
        phone.visit(f"/puzzles/{puzzle_id}")
        expect(phone.page.get_by_role("status")).to_contain_text(reason)
