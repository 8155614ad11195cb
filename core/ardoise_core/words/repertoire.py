"""What a bot may write for a category."""

import json
from functools import cache
from importlib.resources import files

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.words.amendments import NO_AMENDMENTS, amendments_in_force
from ardoise_core.words.marking import mark
from ardoise_core.words.shelf import Tier

ANSWERS_NAME = "answers.json"

Repertoire = dict[str, dict[str, list[list[str]]]]
"""By category and by letter, the answers that each tier adds to the one before."""


def answers(language: Language, category: str, letter: str, tier: Tier) -> tuple[str, ...]:
    """Plainly right and fit for a child, spelt in full, commonest first. Some letters have none."""
    added = repertoire(language)[category].get(fold(letter), [])
    known = tuple(answer for each in added[: list(Tier).index(tier) + 1] for answer in each)
    amendments = amendments_in_force()
    if amendments is NO_AMENDMENTS:
        return known
    verdicts = (amendments.applied_to(language, mark(language, answer, category)) for answer in known)
    return tuple(verdict.word for verdict in verdicts if verdict.is_accepted)


@cache
def repertoire(language: Language) -> Repertoire:
    file = files("ardoise_core.words").joinpath(language).joinpath(ANSWERS_NAME)
    listed: Repertoire = json.loads(file.read_bytes())
    return listed
