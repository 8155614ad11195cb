"""Marking a sheet: which words are right, and how far up the ladder they lead."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.engine.verdicts import Finding, Judge
from ardoise_core.games.lettres_sup.ladder import SCHOOL, Ladder, Place
from ardoise_core.games.lettres_sup.moves import Word
from ardoise_core.words import Category, letters_of, without_article
from ardoise_core.words.members import TOWNS
from ardoise_core.words.phrases import without_particle, words_of


class Mark(StrEnum):
    """A word is right, accepted by the others after the dictionary refused it, or wrong for a reason."""

    RIGHT = "right"
    """It counts."""
    ACCEPTED = "accepted"
    """The dictionary refused it, and the other players let it count."""
    WRONG_LETTER = "wrong-letter"
    """It begins with another letter."""
    ALREADY_USED = "already-used"
    """This player has it in a passed class."""
    WRONG_CATEGORY = "wrong-category"
    """It is not of this category."""
    CONJUGATED = "conjugated"
    """It is a conjugated verb."""
    UNKNOWN = "unknown"
    """It is not in the dictionary."""
    GIVEN = "given"
    """A head start passed this cell, which has no word."""


GOOD = (Mark.RIGHT, Mark.ACCEPTED)
DISPUTABLE = (Mark.WRONG_CATEGORY, Mark.CONJUGATED, Mark.UNKNOWN)
MARKS = {
    Finding.ACCEPTED: Mark.RIGHT,
    Finding.WRONG_CATEGORY: Mark.WRONG_CATEGORY,
    Finding.CONJUGATED: Mark.CONJUGATED,
}


@dataclass(frozen=True, slots=True)
class Answer:
    """A word that has been marked."""

    place: Annotated[Place, "A class and the number of one of its cells, as in moves: `CE2 1`."]
    text: Annotated[str, "What is written. To a stranger: the dictionary's spelling, or else `•••`."]
    mark: Annotated[Mark, "Whether it is right, or why not."]
    lemma: Annotated[str, "The same for two spellings of one word, such as its singular and its plural."]


@dataclass(frozen=True, slots=True)
class MarkedSheet:
    """What one player wrote for a letter, and what it earns."""

    answers: Annotated[tuple[Answer, ...], "In the order of the ladder. Empty cells are left out."]
    before: Annotated[int, "Classes passed before this letter."]
    after: Annotated[int, "Classes passed with these marks. Answers in later classes are wiped."]
    has_stopped_blank: Annotated[bool, "Called Stop with nothing written, which costs a class."]


def checked(word: Word, letter: str, language: Language, judge: Judge, ladder: Ladder = SCHOOL) -> Answer:
    letters, category = without_article(language, word.text) or fold(word.text), ladder.category(word.place)
    if category == Category.VERB:
        letters = "".join(without_particle(language, words_of(language, word.text))) or letters
    if letters.startswith(letter):
        verdict = judge(language, word.text, category)
        mark = MARKS.get(verdict.finding, Mark.UNKNOWN)
        return Answer(word.place, word.text, mark, verdict.lemma or letters)
    # The article of *Le Havre* is part of its name, so it answers for L as well as for H.
    if category in TOWNS and (whole := letters_of(word.text)).startswith(letter):
        verdict = judge(language, whole, category)
        if verdict.is_accepted:
            return Answer(word.place, word.text, Mark.RIGHT, verdict.lemma or whole)
    return Answer(word.place, word.text, Mark.WRONG_LETTER, letters)


def marked(
    kept: tuple[Answer, ...], answers: Iterable[Answer], has_stopped_blank: bool, ladder: Ladder = SCHOOL
) -> MarkedSheet:
    """A class is passed when all its cells are right. The first that is not is wiped, with those after it."""
    before = classes_passed(kept)
    fresh = _without_repeats(kept, answers)
    good = {answer.place for answer in fresh if answer.mark in GOOD}
    gap = next((place for place in ladder.places[len(kept) :] if place not in good), None)
    after = len(ladder.classes) if gap is None else ladder.classes_below(gap)
    return MarkedSheet(fresh, before, max(0, before - 1) if has_stopped_blank else after, has_stopped_blank)


def classes_passed(kept: tuple[Answer, ...]) -> int:
    return len({answer.place.rung for answer in kept})


def _without_repeats(kept: tuple[Answer, ...], answers: Iterable[Answer]) -> tuple[Answer, ...]:
    used = {answer.lemma for answer in kept if answer.mark is not Mark.GIVEN}
    fresh = []
    for answer in answers:
        is_repeat = answer.mark is not Mark.WRONG_LETTER and not used.isdisjoint(_spellings(answer))
        fresh.append(replace(answer, mark=Mark.ALREADY_USED) if is_repeat else answer)
        if answer.mark in GOOD:
            used.add(answer.lemma)
    return tuple(fresh)


def _spellings(answer: Answer) -> tuple[str, ...]:
    if answer.mark is Mark.RIGHT:
        return (answer.lemma,)
    # The dictionary gives no singular for a word that it refuses.
    return answer.lemma, answer.lemma + "S", answer.lemma.removesuffix("S")
