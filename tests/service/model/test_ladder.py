import re
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from ardoise_core import games
from ardoise_core.bots.contract import Level
from ardoise_core.bots.strength import ARENA_MATCHES, ARENA_SCORES
from ardoise_service.model.ladder import (
    COUNTED_MATCHES,
    MAX_PEER_POINTS,
    LadderRecord,
    expected_score,
    marks_of,
)
from ardoise_service.model.match_end import HeadToHeadResult

DOCS = Path(__file__).parents[3] / "docs"
WON, LOST = HeadToHeadResult.WON, HeadToHeadResult.LOST


def rows_by_game(page, heading):
    section = (DOCS / page).read_text().partition(f"## {heading}\n")[2]
    rows = re.findall(r"^\| `([\w-]+)` \| (.*) \|$", section, re.MULTILINE)[: len(games.IDS)]
    return {game: cells.split(" | ") for game, cells in rows}


def after_matches(game, strength, count, random):
    """Of a bot whose results follow Elo's formula."""
    record = LadderRecord()
    for _ in range(count):
        level = record.next_level
        has_won = random.random() < expected_score(strength, marks_of(game)[level])
        record = record.after_mark(level, WON if has_won else LOST)
    return record


def test_the_marks_follow_from_the_arenas_published_scores_and_are_those_of_the_docs():
    arena = rows_by_game("contributing/bots.md", "Strength")
    marks = rows_by_game("programming/bots.md", "The marks")
    assert sorted(ARENA_SCORES) == sorted(games.IDS)
    for game, scores in ARENA_SCORES.items():
        count, _, _, *percentages, _, _ = arena[game]
        assert int(count) == ARENA_MATCHES
        assert scores == pytest.approx([float(cell.partition("%")[0]) / 100 for cell in percentages])
        assert marks[game] == [f"{mark:,}" for mark in marks_of(game).values()]


@pytest.mark.parametrize("game", ["tresor-du-dragon", "lettres-sup"])
@pytest.mark.parametrize("level", Level)
def test_a_bot_as_strong_as_a_mark_is_rated_near_it(game, level):
    random, mark = Random(0), marks_of(game)[level]
    errors = [after_matches(game, mark, COUNTED_MATCHES, random).rating(game) - mark for _ in range(40)]
    assert abs(fmean(errors)) < 30
    assert fmean(map(abs, errors)) < 70


def test_a_win_leads_to_the_next_mark_and_winning_for_ever_leads_to_a_ceiling():
    record, levels = LadderRecord(), []
    for result in (LOST, WON, WON, WON, HeadToHeadResult.DRAWN, LOST, LOST):
        record = record.after_mark(record.next_level, result)
        levels.append(record.next_level)
    assert levels == ["easy", "medium", "master", "master", "master", "medium", "easy"]
    unbeaten = [after_matches("morpion", 9000, count, Random(0)).rating("morpion") for count in (70, 500)]
    assert unbeaten == [marks_of("morpion")[Level.MASTER] + 830] * 2


def test_a_second_account_that_loses_every_match_gives_100_points_at_most():
    honest = farmer = after_matches("morpion", 1400, COUNTED_MATCHES, Random(0))
    accomplice = after_matches("morpion", 2600, COUNTED_MATCHES, Random(0))
    for _ in range(200):
        farmer = farmer.after_peer("morpion", accomplice, WON)
    assert farmer.rating("morpion") == honest.rating("morpion") + MAX_PEER_POINTS
