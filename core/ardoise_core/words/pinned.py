"""A judge for a puzzle, whose own solution stays right whatever happens to the dictionaries."""

from collections.abc import Collection

from ardoise_core.engine.dice import Dice
from ardoise_core.engine.game import Context
from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding, Verdict
from ardoise_core.words import judge


def context_accepting(pinned: Collection[str]) -> Context:
    """For a move that rolls no dice. The pinned texts are playable and decent, without a look-up."""

    def judge_others(language: Language, word: str, use: str) -> Verdict:
        return Verdict(word, Finding.ACCEPTED, use) if word in pinned else judge(language, word, use)

    return Context(0, Dice(b""), judge_others)
