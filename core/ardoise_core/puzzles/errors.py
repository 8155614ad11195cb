"""The refusals of puzzles. A wrong move raises the game's own."""

from ardoise_core.engine.errors import BadTerms


class UnknownPuzzle(BadTerms):
    """No puzzle has this id."""
