"""Small crosswords of everyday words, for the puzzle."""

import re
from random import Random

from ardoise_core.engine.cells import rows_of
from ardoise_core.games.mots_croises.rules import FREE
from ardoise_core.words import Vocabulary

SIZE = 7
MOST_TRIES = 300

Rows = tuple[str, ...]


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def words_on(rows: Rows) -> list[str]:
    """Those across, then those down."""
    return re.findall("[A-Z]{2,}", " ".join((*rows, *transposed(rows))))


def draw_grid(random: Random, known: Vocabulary, lengths: tuple[int, ...], count: int) -> Rows | None:
    """So many different words, each crossing an earlier one. None if they found no room."""
    rows = rows_of(FREE * SIZE**2, SIZE)
    for _ in range(MOST_TRIES):
        # Words are only ever added across, so the grid is turned to add one down.
        if random.randrange(2):
            rows = transposed(rows)
        if fuller := _with_word_across(rows, random.choice(lengths), random, known):
            rows = fuller
            if len(words_on(rows)) == count:
                return rows
    return None


def _with_word_across(rows: Rows, length: int, random: Random, known: Vocabulary) -> Rows | None:
    """Tries one place. The word may cross others, and touches none in any other way."""
    row, start = random.randrange(SIZE), random.randrange(SIZE - length + 1)
    before, pattern, after = rows[row][:start], rows[row][start : start + length], rows[row][start + length :]
    if before[-1:].isalpha() or after[:1].isalpha() or re.search("[A-Z]{2}", pattern):
        return None
    beside = [rows[other] for other in (row - 1, row + 1) if 0 <= other < SIZE]
    free_columns = [start + place for place, sign in enumerate(pattern) if sign == FREE]
    if any(line[column] != FREE for line in beside for column in free_columns):
        return None
    is_empty = not any(line.strip(FREE) for line in rows)
    if len(free_columns) == length and not is_empty:
        return None
    used = words_on(rows)
    fitting = [word for word in known.matching(pattern) if word not in used]
    if not fitting:
        return None
    return (*rows[:row], before + random.choice(fitting) + after, *rows[row + 1 :])
