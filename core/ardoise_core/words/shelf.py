"""Loads each language's word lists from their files. Each is read once, when first needed."""

from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import PLAYABLE, Finding
from ardoise_core.words.amendments import amendments_in_force
from ardoise_core.words.graph import WordGraph
from ardoise_core.words.vocabularies import Vocabulary


class Tier(StrEnum):
    """How many words a bot knows. Each tier holds the ones before it."""

    BASIC = "basic"
    COMMON = "common"
    WIDE = "wide"


def graph_name(finding: Finding) -> str:
    return "playable.dawg" if finding is Finding.ACCEPTED else f"{finding}.dawg"


def tier_name(tier: Tier) -> str:
    """The file of the words that this tier adds to the one before."""
    return f"bot-{tier}.txt"


@cache
def word_list(language: Language, finding: Finding) -> WordGraph:
    """The words that get this finding when they are played."""
    return WordGraph(_read(language, graph_name(finding)))


def vocabulary(language: Language, tier: Tier) -> Vocabulary:
    """What a bot may write: playable words that are common, plainly right and fit for a child."""
    removed = amendments_in_force().removed(language, PLAYABLE)
    return _vocabulary_without(language, tier, removed) if removed else _shipped_vocabulary(language, tier)


@lru_cache(maxsize=len(Language) * len(Tier))
def _vocabulary_without(language: Language, tier: Tier, removed: frozenset[str]) -> Vocabulary:
    return Vocabulary(word for word in _shipped_vocabulary(language, tier) if word not in removed)


@cache
def _shipped_vocabulary(language: Language, tier: Tier) -> Vocabulary:
    tiers = list(Tier)
    added = (_read(language, tier_name(each)) for each in tiers[: tiers.index(tier) + 1])
    return Vocabulary(b"\n".join(added).decode("ascii").split())


def _read(language: Language, name: str) -> bytes:
    return files("ardoise_core.words").joinpath(language).joinpath(name).read_bytes()
