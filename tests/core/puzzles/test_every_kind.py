"""What holds for every game's kind of puzzle. Each game's own folder has its independent brute force."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

import pytest

from ardoise_core import Language, OutOfTurn, Refusal, games, puzzles
from ardoise_core.bots.contract import Level
from ardoise_core.engine.codec import dump_json, encode
from ardoise_core.engine.sentences import interface_languages
from ardoise_core.puzzles.attempts import bot_attempt
from ardoise_core.puzzles.calendar import draft_on
from ardoise_core.puzzles.contract import TIME_UP, kind_of
from ardoise_core.puzzles.making import endless_id, preview
from ardoise_core.puzzles.views import attempt_view, puzzle_view
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles
from tools.puzzle_calendar import days_of

pytestmark = pytest.mark.parametrize("game", games.IDS)

LAST_DAY = date(2030, 3, 31)
ENDLESS = json.loads(Path(__file__).with_name("endless_puzzles.json").read_text(encoding="utf-8"))
"""By id. If new words or a better bot change one, raise its kind's `version`, or links would show another."""
NONSENSE = ["", " ", "resign", "time", "Z99", "pass", "0", "é" * 40, "\x00", "spin", "A1 A1 A1", "{cell}"]


def assert_is_solved_at_par(puzzle):
    attempt = puzzles.replay(puzzle, puzzles.solution(puzzle))
    assert (attempt.is_solved, attempt.score) == (True, puzzle.par), puzzle.id
    is_lower_better = kind_of(puzzle.game).is_lower_better
    assert puzzle.par <= puzzle.target if is_lower_better else puzzle.par >= puzzle.target
    return attempt


def assert_reads_well(attempt):
    for language in interface_languages():
        shown, played = puzzle_view(attempt.puzzle, language), attempt_view(attempt, language)
        assert isinstance(played.view, games.load(attempt.puzzle.game).view_type)
        assert 0 < len(shown.goal.detail) <= 120
        assert played.remark is not None or not played.is_finished
        assert dump_json(encode(played))


def assert_is_played_or_explained(attempt, text):
    try:
        assert_reads_well(attempt.play(text))
        return
    except Refusal as refusal:
        sentences = [refusal.sentence(language) for language in interface_languages()]
    assert all(sentences)


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_each_days_solution_reaches_its_par(game, days):
    for puzzle in calendar_puzzles(game, days):
        assert_is_solved_at_par(puzzle)


@pytest.mark.parametrize("language", Language)
def test_the_calendar_has_every_day_and_repeats_no_puzzle(game, language):
    drafts = [draft_on(day, game, language) for day in days_of(game, LAST_DAY)]
    assert None not in drafts
    assert len({draft.position for draft in drafts}) == len(drafts)


@pytest.mark.parametrize("grade", sampled([1, 2, 3], quick=[1]))
def test_an_endless_puzzle_is_as_recorded_is_solved_at_its_par_and_has_the_same_preview(game, grade):
    puzzle_id = endless_id(game, grade, "en" if grade == 2 else "fr", "seed")
    puzzle = puzzles.find(puzzle_id)
    assert f"{puzzle.par} {puzzle.target} {puzzle.position}" == ENDLESS[puzzle_id]
    assert_reads_well(assert_is_solved_at_par(puzzle))
    assert puzzles.Attempt.start(preview(puzzle_id) or puzzle).scene == puzzles.Attempt.start(puzzle).scene


def test_a_weak_try_ends_and_is_told_why_and_never_beats_a_proved_par(game):
    kind, failures = kind_of(game), 0
    for puzzle in calendar_puzzles(game, 2 * EVERY_GRADE):
        attempt = bot_attempt(puzzle, Level.EASY, Random(puzzle.id))
        assert_reads_well(attempt)
        assert puzzles.replay(puzzle, attempt.moves).scene == attempt.scene
        if kind.is_proved and attempt.is_solved:
            assert attempt.score >= puzzle.par if kind.is_lower_better else attempt.score <= puzzle.par
        failures += not attempt.is_solved
        with pytest.raises(OutOfTurn, match="PUZZLE_OVER"):
            attempt.play("pass")
    assert failures


def test_any_text_is_played_or_refused_with_a_sentence(game):
    for puzzle in calendar_puzzles(game, EVERY_GRADE):
        attempt, random = puzzles.Attempt.start(puzzle), Random(puzzle.id)
        for _ in range(8):
            for text in NONSENSE:
                assert_is_played_or_explained(attempt, text)
            if attempt.is_finished or not attempt.scene.legal_moves:
                break
            attempt = attempt.play(random.choice(attempt.scene.legal_moves))


def test_a_puzzle_ends_when_its_time_is_up_only_if_it_has_a_clock(game):
    for puzzle in calendar_puzzles(game, EVERY_GRADE):
        attempt = puzzles.Attempt.start(puzzle)
        with suppress(Refusal):
            attempt = attempt.play(TIME_UP)
        assert attempt.is_finished == (kind_of(game).seconds(puzzle) is not None)
