"""A figure that is measured in several rounds, and how it is printed."""

import statistics
from collections.abc import Sequence

ROUNDS = 5


def median_and_range(figures: Sequence[float], style: str, words: str = "") -> str:
    """Such as `1.52 times as many (1.48 to 1.57)`."""
    median = f"{statistics.median(figures):{style}} {words}".strip()
    return f"{median} ({min(figures):{style}} to {max(figures):{style}})"
