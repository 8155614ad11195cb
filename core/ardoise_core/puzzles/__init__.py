"""Puzzles: three a day, and each kind without end. docs/programming/puzzles.md shows how to play one."""

from ardoise_core.puzzles.attempts import Attempt, replay, solution
from ardoise_core.puzzles.contract import Grade, Puzzle
from ardoise_core.puzzles.errors import UnknownPuzzle
from ardoise_core.puzzles.making import daily, endless, find

__all__ = ["Attempt", "Grade", "Puzzle", "UnknownPuzzle", "daily", "endless", "find", "replay", "solution"]
