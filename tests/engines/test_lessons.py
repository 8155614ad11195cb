import pytest

from ardoise_core import games
from tests.browser.features.test_puzzles import easy_puzzle
from tests.engines.taps import Taps
from tests.engines.test_screens import PITFALLS, SMALLEST_PHONE
from tools.lessons import opening, play_through, script_of


@pytest.mark.parametrize("game", games.IDS)
def test_a_newcomer_plays_the_lesson_on_the_board(phone, game):
    script = script_of(game, "en")
    sentence = phone.page.locator(".lesson-sentence")
    phone.visit(f"/learn/{game}")
    for index, (step, match) in enumerate(play_through(opening(game, script), script.seat, script.steps)):
        phone.page.locator(f"main[data-step='{index}']").wait_for()
        assert sentence.text_content() == step.say
        phone.assert_fits()
        if step.right:
            Taps(phone).play(match, match.play(script.seat, step.right[0]).log[len(match.log)])
        elif step is not script.steps[-1]:
            phone.press("Next")
    phone.press("Real match")
    phone.button("Play!").wait_for()


def test_on_the_smallest_phone_no_puzzle_spills_or_falls_into_a_pitfall_of_safari(phone):
    """It is here because the lessons have already started the core and loaded the dictionary."""
    phone.page.set_viewport_size(SMALLEST_PHONE)
    for game in games.IDS:
        phone.visit(f"/puzzles/{easy_puzzle(game).id}")
        phone.table.wait_for()
        assert phone.overflows() + phone.page.evaluate(PITFALLS) == [], game
