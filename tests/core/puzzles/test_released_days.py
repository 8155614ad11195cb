"""A released day never changes, whatever happens to the dictionaries or the bots."""

import pytest

from ardoise_core import Language, games, puzzles, words
from ardoise_core.engine.verdicts import DECENT, PLAYABLE, Finding, Verdict
from ardoise_core.puzzles.views import attempt_view, puzzle_view
from ardoise_core.words import pinned
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

pytestmark = pytest.mark.parametrize("game", games.IDS)


def refuse_every_word(language: Language, word: str, use: str = PLAYABLE) -> Verdict:
    return Verdict(word, Finding.INDECENT if use == DECENT else Finding.UNKNOWN, use)


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR // 4], quick=[EVERY_GRADE]))
def test_a_day_is_shown_and_solved_the_same_with_no_bot_and_an_empty_dictionary(game, days, monkeypatch):
    def shown_and_solved(puzzle):
        solved = puzzles.replay(puzzle, puzzles.solution(puzzle))
        return puzzle_view(puzzle, "en"), solved.moves, solved.score, attempt_view(solved, "en").remark

    before = list(map(shown_and_solved, calendar_puzzles(game, days)))
    puzzles.find.cache_clear()
    monkeypatch.delattr(f"{games.load(game).package}.bot.choose")
    monkeypatch.setattr(words, "answers", lambda *question: ())
    for module in (words, pinned):
        monkeypatch.setattr(module, "judge", refuse_every_word)
    assert list(map(shown_and_solved, calendar_puzzles(game, days))) == before
