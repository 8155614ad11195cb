"""The schedule, the ids, and the days that must never change."""

import hashlib
from collections import Counter
from datetime import date, timedelta

import pytest

from ardoise_core import Language, games, puzzles
from ardoise_core.puzzles.calendar import draft_on, line_of
from ardoise_core.puzzles.ids import daily_ids, read_id
from ardoise_core.puzzles.schedule import FIRST_DAY, games_on
from tools.puzzle_calendar import extend

# When the calendar is extended, add its new last day. Never change a digest.
DIGESTS = {date(2030, 3, 31): "0ae82d9f858149b3"}


def days_until(last_day):
    return [FIRST_DAY + timedelta(number) for number in range((last_day - FIRST_DAY).days + 1)]


@pytest.mark.parametrize("last_day", DIGESTS, ids=str)
def test_no_day_of_the_calendar_has_changed(last_day):
    lines = [
        f"{each} {each.grade} {line_of(day, draft_on(day, each.game, language))}"
        for day in days_until(last_day)
        for language in Language
        for each in daily_ids(day, language)
    ]
    assert hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16] == DIGESTS[last_day]


def test_each_day_has_the_dungeon_and_three_grades_and_each_game_comes_at_each_grade_in_15_days():
    days = [games_on(day) for day in days_until(date(2026, 1, 15))]
    assert all("donjon" in day and list(day.values()) == [1, 2, 3] for day in days)
    times = Counter(pair for day in days for pair in day.items())
    assert set(times) == {(game, grade) for game in games.IDS for grade in (1, 2, 3)}


def test_a_day_past_the_calendar_is_made_from_its_date_as_the_tool_would(tmp_path):
    day = next(day for day in days_until(date(2031, 1, 31))[-5:] if "lettres-sup" in games_on(day))
    assert draft_on(day, "lettres-sup", Language("fr")) is None
    puzzle = puzzles.find(f"lettres-sup_fr_{day}")
    assert puzzles.replay(puzzle, puzzles.solution(puzzle)).is_solved

    file = tmp_path / "lettres-sup.fr.txt"
    earlier = [f"{each} 1 1 kept" for each in days_until(day)[:-1] if "lettres-sup" in games_on(each)]
    file.write_text("\n".join([*earlier, ""]), encoding="utf-8")
    assert extend("lettres-sup", Language("fr"), day, tmp_path) == 1
    made = f"{day} {puzzle.par} {puzzle.target} {puzzle.position}"
    assert file.read_text(encoding="utf-8").splitlines() == [*earlier, made]


@pytest.mark.parametrize("text", ["morpion_fr_2026-01-01", "morpion_en_g2_v1_k3x9q", "donjon_fr_sent_ab-C"])
def test_an_id_is_written_as_it_is_read(text):
    assert str(read_id(text)) == text


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("chess_fr_2026-01-01", "PUZZLE_UNKNOWN"),
        ("morpion_de_2026-01-01", "PUZZLE_UNKNOWN"),
        ("morpion_fr_2026-01-02", "PUZZLE_UNKNOWN"),
        ("morpion_fr_2026-01-0", "PUZZLE_UNKNOWN"),
        ("morpion_fr_g4_v1_seed", "PUZZLE_UNKNOWN"),
        ("morpion_fr_sent_abc", "PUZZLE_UNKNOWN"),
        ("donjon_fr_sent_abc", "PUZZLE_UNKNOWN"),
        ("donjon_fr_2026-02-30", "NOT_A_DATE"),
        ("donjon_fr_2025-12-31", "PUZZLE_BEFORE_FIRST_DAY"),
        ("morpion_fr_g1_v999_seed", "PUZZLE_VERSION_UNKNOWN"),
    ],
)
def test_an_id_of_no_puzzle_is_refused_with_its_cause(text, code):
    with pytest.raises(puzzles.UnknownPuzzle) as refusal:
        puzzles.find(text)
    assert refusal.value.code == code
    assert refusal.value.sentence("fr") != refusal.value.sentence("en")
