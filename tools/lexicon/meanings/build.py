"""Chooses the meaning of every word, and packs them as `ardoise_service.analysis.meanings` reads them."""

import gzip
import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Protocol

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words import Category, is_decent, letters_of
from ardoise_core.words.members import NAMES, members, members_name
from ardoise_core.words.repertoire import repertoire
from ardoise_core.words.shelf import word_list
from tools.lexicon.meanings.lines import LONGEST, Meaning, editor_of
from tools.lexicon.meanings.plainness import Plainness, shares_a_word

WORDS = Path(__file__).parents[3] / "core" / "ardoise_core" / "words"
SHARDS = 127
# The categories whose answers get a sense of their own. A first name has no meaning to give.
WITH_SENSES = (
    *(Category.OBJECT, Category.ANIMAL, Category.FRUIT_OR_VEGETABLE, Category.JOB, Category.COUNTRY),
    *(Category.CLOTHING, Category.SPORT, Category.BODY_PART, Category.CITY, Category.PLANT),
    *(Category.COLOUR, Category.INSTRUMENT),
)
# Only the bots' answers get a sense for these, under the category that the app looks them up in.
OF_BOTS_ONLY = {
    Category.CAPITAL: Category.CITY,
    Category.MAMMAL: Category.ANIMAL,
    Category.LANGUAGE: Category.LANGUAGE,
    Category.NATIONALITY: Category.NATIONALITY,
}
# A word that the bots give as one of these means that first of all, wherever it is played.
USUAL_SENSES = (Category.ANIMAL, Category.FRUIT_OR_VEGETABLE)
# Per million words. Rarer conjugated verbs and towns would double the size.
LEAST_CONJUGATED, LEAST_CITY = 0.02, 0.3
# Per million words. A rarer word gets no line that is `touchy`, unless it is a job.
LEAST_TOUCHY = 1.5


class Source(Protocol):
    def usual(self, letters: str) -> Meaning | None:
        """The commonest sense that a child may read."""

    def in_category(self, letters: str, lemma_letters: str, category: Category) -> Meaning | None:
        """The first sense that puts the word in this category."""


def meanings_of(language: Language, source: Source, rates: Mapping[str, float]) -> dict[str, Meaning]:
    """By letters. A category's answer whose sense is not the usual one is under `LETTERS/category`."""
    editor, jobs = editor_of(language), members(language, Category.JOB)
    plainness = Plainness(rates)
    by_letters = {letters_of(word): rate for word, rate in sorted(rates.items(), key=lambda each: each[1])}

    def may_show(letters: str, meaning: Meaning) -> bool:
        if meaning.is_ours:
            return is_decent(language, letters) and is_decent(language, meaning.headword)
        headword = letters_of(meaning.headword)
        is_known = by_letters.get(headword, 0) >= LEAST_TOUCHY or jobs.lemma_of(headword or "?")
        is_fit = editor.is_fit(letters) and editor.is_fit(meaning.headword)
        return is_fit and bool(is_known or not editor.is_touchy(meaning.line))

    def unexplained(letters: str) -> Meaning | None:
        meaning = editor.written.get(letters) or source.usual(letters)
        if meaning is None or not may_show(letters, meaning):
            return None
        is_delicate = any(map(editor.delicate.match, (letters, letters_of(meaning.headword))))
        return None if is_delicate and not meaning.is_ours else meaning

    @cache
    def explained(meaning: Meaning | None) -> Meaning | None:
        """A line that only points to another word goes on with that word's meaning."""
        if meaning is None or meaning.is_ours:
            return meaning
        line = plainness.trimmed(meaning.headword, meaning.line)
        word = plainness.pointed_to(meaning.headword, line)
        if word and editor.delicate.match(letters_of(word)) and letters_of(word) not in editor.written:
            return None
        other = unexplained(letters_of(word)) if word else None
        if other and other.headword == word:
            line = _followed(language, plainness, Meaning(meaning.headword, line), other)
        return Meaning(meaning.headword, line)

    def usual(letters: str) -> Meaning | None:
        return explained(unexplained(letters))

    conjugated = word_list(language, Finding.CONJUGATED)
    words = [*word_list(language, Finding.ACCEPTED)]
    words += [word for word in conjugated if by_letters.get(word, 0) >= LEAST_CONJUGATED]
    # Such as the words of one letter, which only a sentence has.
    words += [key for key in editor.written if key.isalpha()]
    chosen = {word: meaning for word in words if (meaning := usual(word))}
    known = set(words)
    everyday_answers = {(each, word) for each in USUAL_SENSES for word in _bots_answers(language, each)}
    for category, letters, lemma in _answers(language, by_letters):
        key = f"{letters}/{category}"
        meaning = editor.written.get(key) or editor.written.get(f"{lemma}/{category}")
        if meaning is None and not any(map(editor.delicate.match, (letters, lemma))):
            meaning = explained(source.in_category(letters, lemma, category))
        ours = editor.written.get(lemma)
        if (
            meaning
            and not meaning.is_ours
            and ours
            and category not in NAMES
            and shares_a_word(meaning.line, ours.line)
        ):
            meaning = ours
        if meaning is None and category not in NAMES:
            meaning = chosen.get(letters) or usual(letters) or usual(lemma)
        if meaning is None or not may_show(letters, meaning):
            continue
        # WordNet's first *whale* is a very large person.
        is_usual = (category, lemma) in everyday_answers and not jobs.lemma_of(letters)
        if is_usual and letters in chosen and not chosen[letters].is_ours:
            chosen[letters] = meaning
        if letters not in known:
            chosen.setdefault(letters, editor.written.get(letters, meaning))
        # A name never falls back on the usual sense: *Nice* is not *pleasant*.
        if category in NAMES or chosen.get(letters) != meaning:
            chosen[key] = meaning
    return chosen


def _followed(language: Language, plainness: Plainness, pointer: Meaning, other: Meaning) -> str:
    """The pointer's line and then the other word's, unless that one is no help."""
    said = other.line if other.is_ours else plainness.trimmed(other.headword, other.line)
    is_hard = plainness.faults(other.headword, said) > 0 or plainness.pointed_to(other.headword, said)
    if is_hard or letters_of(pointer.headword) in letters_of(said):
        return pointer.line
    name = other.headword.capitalize()
    # An English line may begin with a name, such as *Chinese*.
    second = f"{name} : {said[0].lower()}{said[1:]}" if language is Language.FR else f"{name}: {said}"
    line = second if pointer.line == f"{name}." else f"{pointer.line} {second}"
    return line if len(line) <= LONGEST and editor_of(language).is_fit(line) else pointer.line


def _bots_answers(language: Language, category: Category) -> set[str]:
    tiers = repertoire(language).get(category, {}).values()
    return {letters_of(answer) for each in tiers for tier in each for answer in tier}


def _answers(language: Language, rates: Mapping[str, float]) -> Iterator[tuple[Category, str, str]]:
    """Each category's forms, with their lemmas."""
    for category in WITH_SENSES:
        of_bots = _bots_answers(language, category)
        for line in (WORDS / language / members_name(category)).read_text(encoding="ascii").splitlines():
            letters = line.partition(" ")[0]
            is_known = category is not Category.CITY or rates.get(letters, 0) >= LEAST_CITY
            if letters.isalpha() and (is_known or letters in of_bots):
                yield category, letters, members(language, category).lemma_of(letters) or letters
    for category, key in OF_BOTS_ONLY.items():
        for letters in sorted(_bots_answers(language, category)):
            yield key, letters, letters


def packed(meanings: Mapping[str, Meaning]) -> tuple[bytes, list[int]]:
    """The shards end to end, each a gzipped line of JSON, and the offsets of their starts and of the end."""
    shards: list[dict[Meaning, list[str]]] = [{} for _ in range(SHARDS)]
    for key, meaning in sorted(meanings.items()):
        shards[int(key.partition("/")[0][:4], 36) % SHARDS].setdefault(meaning, []).append(key)
    content, offsets = b"", [0]
    for shard in shards:
        rows = [[" ".join(keys), word, line, int(is_ours)] for (word, line, is_ours), keys in shard.items()]
        text = json.dumps(rows, ensure_ascii=False, separators=(",", ":"))
        content += gzip.compress(f"{text}\n".encode(), mtime=0)
        offsets.append(len(content))
    return content, offsets
