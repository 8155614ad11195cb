"""Puzzles: reading one, playing it, and comparing first results. Workers do all that needs the game."""
