"""Digests of the puzzles. This file runs in CPython and in Pyodide, so it imports nothing but the core."""

import hashlib
from datetime import timedelta

from ardoise_core import Language, games, puzzles
from ardoise_core.engine.codec import dump_json, encode
from ardoise_core.puzzles.schedule import FIRST_DAY
from ardoise_core.puzzles.views import attempt_view, puzzle_view


def shown_and_solved(puzzle):
    solved = puzzles.replay(puzzle, puzzles.solution(puzzle))
    views = puzzle_view(puzzle, puzzle.language), attempt_view(solved, puzzle.language)
    return repr(puzzle) + "".join(dump_json(encode(view)) for view in views)


def digests(days, days_played):
    """By game and language. The puzzles of the first days, and an endless one, are also shown and solved."""
    texts = {}
    for language in Language:
        for number in range(days):
            for puzzle in puzzles.daily(FIRST_DAY + timedelta(number), language):
                text = shown_and_solved(puzzle) if number < days_played else repr(puzzle)
                texts.setdefault(f"{puzzle.game}, daily, {language}", []).append(text)
    for number, game in enumerate(games.IDS):
        puzzle = puzzles.endless(game, 2, list(Language)[number % len(Language)], "same")
        texts[f"{game}, endless"] = [shown_and_solved(puzzle)]
    return {name: hashlib.sha256("\n".join(lines).encode()).hexdigest() for name, lines in texts.items()}
