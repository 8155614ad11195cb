"""What a stranger reads of a sheet: decent words that the dictionary accepts, as it spells them, and blots.

Each word is looked up again when it is shown, so that an old or a forged verdict lets nothing through.
"""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from ardoise_core import words
from ardoise_core.engine.free_text import BLOT, Seats
from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.engine.verdicts import Finding, Verdict
from ardoise_core.games.lettres_sup.events import SheetsShown, Wrote
from ardoise_core.games.lettres_sup.marking import Answer, Mark, checked
from ardoise_core.games.lettres_sup.moves import LONGEST_WORD, Move, SheetMove, Word
from ardoise_core.games.lettres_sup.state import Marking, State
from ardoise_core.words.amendments import Amendments, amendments_in_force
from ardoise_core.words.members import TOWNS, members, members_of_any
from ardoise_core.words.repertoire import repertoire


class Listed(NamedTuple):
    """An entry of the dictionary."""

    spelling: str
    lemma: str


def mask_state(state: State, masked: Seats) -> State:
    sheets = tuple(
        replace(sheet, kept=_answers(state, sheet.kept), words=_unmarked(state, sheet.words))
        if seat in masked
        else sheet
        for seat, sheet in enumerate(state.sheets)
    )
    return replace(state, sheets=sheets, marking=state.marking and _marking(state, state.marking, masked))


def mask_move(state: State, seat: int, move: Move) -> Move:
    return replace(move, words=_unmarked(state, move.words)) if isinstance(move, SheetMove) else move


def mask_event(state: State, seat: int, event: object, masked: Seats) -> object:
    if isinstance(event, SheetsShown):
        return SheetsShown(_marking(state, event.marking, masked))
    if isinstance(event, Wrote) and seat in masked:
        return Wrote(_unmarked(state, event.words))
    return event


def load_lists() -> None:
    for language in Language:
        members_of_any(language)
        words.is_decent(language, "")
        _spellings_with_spaces(language)
        for category in words.Category:
            members(language, category)


def listed(language: Language, text: str, category: str) -> Listed | None:
    """What a stranger may read for this text, if anything."""
    return _cached_listed(language, text, category, amendments_in_force())


@lru_cache(maxsize=4096)
def _cached_listed(language: Language, text: str, category: str, amendments: Amendments) -> Listed | None:
    # The article of *Le Havre* is part of its name.
    readings = (words.letters_of(text), text) if category in TOWNS else (text,)
    letters = next(
        filter(None, (words.dictionary_spelling(language, each, category) for each in readings)), None
    )
    if letters is None:
        return None
    spelling = amendments.spelling_of(language, letters) or _spellings_with_spaces(language).get(
        letters, letters
    )
    if len(spelling) > LONGEST_WORD or not words.is_decent(language, spelling):
        return None
    return Listed(spelling, members(language, category).lemma_of(letters) or letters)


@cache
def _spellings_with_spaces(language: Language) -> dict[str, str]:
    """The lists have `HARICOTVERT`. What the bots write is also known as `HARICOT VERT`."""
    by_letter = (tiers for category in repertoire(language).values() for tiers in category.values())
    common = (answer for tiers in by_letter for tier in tiers for answer in tier if not answer.isalpha())
    return {words.letters_of(answer): fold(answer) for answer in common}


def _marking(state: State, marking: Marking, masked: Seats) -> Marking:
    sheets = tuple(
        replace(sheet, answers=_answers(state, sheet.answers)) if seat in masked else sheet
        for seat, sheet in enumerate(marking.sheets)
    )
    return Marking(marking.letter, sheets)


def _answers(state: State, answers: tuple[Answer, ...]) -> tuple[Answer, ...]:
    """A word that the others accepted stays a blot: the dictionary refused it."""
    language, ladder = state.options.language, state.ladder
    shown = []
    for answer in answers:
        may_be_listed = answer.mark in (Mark.RIGHT, Mark.ALREADY_USED)
        entry = listed(language, answer.text, ladder.category(answer.place)) if may_be_listed else None
        spelling, lemma = entry or ("" if answer.mark is Mark.GIVEN else BLOT, "")
        shown.append(Answer(answer.place, spelling, answer.mark, lemma))
    return tuple(shown)


def _unmarked(state: State, written: tuple[Word, ...]) -> tuple[Word, ...]:
    """A word that has no mark yet is shown if it would be right."""
    language, letter, ladder = state.options.language, state.wheel.letter or "", state.ladder
    shown = []
    for word in written:
        entry = listed(language, word.text, ladder.category(word.place))
        if entry and checked(word, letter, language, _accept_any, ladder).mark is Mark.RIGHT:
            shown.append(Word(word.place, entry.spelling))
        else:
            shown.append(Word(word.place, BLOT if word.text else ""))
    return tuple(shown)


def _accept_any(language: Language, word: str, use: str) -> Verdict:
    return Verdict(word, Finding.ACCEPTED, use)
