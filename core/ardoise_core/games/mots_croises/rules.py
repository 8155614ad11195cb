"""The rules of Les Mots croisés."""

import re
from dataclasses import dataclass, replace
from typing import Annotated

from ardoise_core.engine.appeals import NO_APPEALS, AllowsAppeals, Appeals, AppealVote, Ask, words_to_appeal
from ardoise_core.engine.cells import Cell, require_within
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step, best_seats
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStartSeat,
    HeadStartSize,
    head_start_of,
)
from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import Between, OmitDefault
from ardoise_core.engine.verdicts import DECENT, CountsConjugated, OverruledWord
from ardoise_core.games.mots_croises.moves import Letter, Move, Pass, Write, parse_letters

FREE = "."
HEAD_STARTS = Amounts(8, 16, 24)
"""Points."""
WIDEST_GAP = 2
"""Letters with more free cells than this between them are not read together."""
_STRETCH = re.compile(rf"[A-Z](?:\.{{0,{WIDEST_GAP}}}[A-Z])*")


@dataclass(frozen=True, slots=True)
class Options:
    """The options of Les Mots croisés."""

    size: Annotated[int, Between(7, 15), "Cells along each side of the grid."] = 9
    language: Annotated[Language, "The language of the words."] = Language.FR
    decent_words: Annotated[bool, OmitDefault(), "Slurs and rude words are refused."] = False
    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0
    conjugated_verbs: CountsConjugated = False
    appeals: AllowsAppeals = False


@dataclass(frozen=True, slots=True)
class Word:
    """A run of letters on the grid."""

    text: Annotated[str, "What is written."]
    start: Annotated[Cell, "The cell of its first letter."]
    is_across: Annotated[bool, "False if it reads downwards."]


@dataclass(frozen=True, slots=True)
class Written:
    """A player added two letters."""

    seat: Annotated[int, "The seat concerned."]
    letters: Annotated[tuple[Letter, ...], "The letters concerned."]
    words: Annotated[tuple[Word, ...], "The main word, then those that cross it."]
    points: Annotated[int, "What it scored."]


@dataclass(frozen=True, slots=True)
class Passed:
    """A player wrote nothing."""

    seat: Annotated[int, "The seat concerned."]


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    letters: str
    """One character a cell, row by row."""
    authors: str
    """For each cell, the seat that wrote in it."""
    words: tuple[str, ...] = ()
    scores: tuple[int, ...] = (0, 0)
    mover: int = 0
    passes: int = 0
    last: Written | None = None
    appeals: Annotated[Appeals, OmitDefault()] = NO_APPEALS


def setup(options: Options, seats: int, dice: Dice) -> State:
    empty = FREE * options.size**2
    points = tuple(head_start_of(seat, options, HEAD_STARTS) for seat in range(seats))
    return State(
        options, empty, empty, scores=points, appeals=Appeals.at_start(seats, are_allowed=options.appeals)
    )


def to_act(state: State) -> tuple[int, ...]:
    voter = state.appeals.voter
    return (state.mover if voter is None else voter,)


def legal(state: State, seat: int) -> list[Move]:
    return [Pass()] if state.appeals.voter is None else [*AppealVote]


def apply(state: State, seat: int, move: Move, context: Context) -> Step[State]:
    state.appeals.require_in_order(seat, move)
    if isinstance(move, AppealVote):
        return voted(state, move)
    if isinstance(move, Ask):
        return asked(state, seat, move.move, context)
    if state.appeals.latest:
        state = replace(state, appeals=state.appeals.put_away())
    if isinstance(move, Pass):
        next_seat = (seat + 1) % len(state.scores)
        return Step(replace(state, mover=next_seat, passes=state.passes + 1), (Passed(seat),))
    after, written = with_letters(state, seat, move)
    options = state.options
    for word in written.words:
        context.require_playable(options.language, word.text, counts_conjugated=options.conjugated_verbs)
    require_decent(after, move, context)
    return Step(after, (written,))


def asked(state: State, seat: int, move: Write, context: Context) -> Step[State]:
    after, written = with_letters(state, seat, move)
    options, texts = state.options, [word.text for word in written.words]
    words = words_to_appeal(context, options.language, texts, counts_conjugated=options.conjugated_verbs)
    require_decent(after, move, context)
    voters = (*range(seat + 1, len(state.scores)), *range(seat))
    appeals, event = state.appeals.opened(seat, move, words, voters)
    return Step(replace(state, appeals=appeals), (event,))


def voted(state: State, vote: AppealVote) -> Step[State]:
    appeals, events = state.appeals.after_vote(vote)
    state, appeal = replace(state, appeals=appeals), appeals.latest
    if not (appeal and appeal.is_accepted):
        return Step(state, events)
    after, written = with_letters(state, appeal.seat, parse_letters(appeal.move))
    return Step(after, (*events, written))


def with_letters(state: State, seat: int, move: Write) -> tuple[State, Written]:
    """The move played, with every test but the dictionary's."""
    size, letters, authors = state.options.size, state.letters, state.authors
    if move.first.cell == move.second.cell:
        raise IllegalMove("SAME_CELL", cell=move.first.cell)
    for added in (move.first, move.second):
        require_within(added.cell, size)
        index = added.cell.row * size + added.cell.column
        if letters[index] != FREE:
            raise IllegalMove("CELL_TAKEN", cell=added.cell)
        letters = letters[:index] + added.letter + letters[index + 1 :]
        authors = authors[:index] + str(seat) + authors[index + 1 :]

    words = words_formed(letters, size, move)
    if words[0].text in state.words:
        raise IllegalMove("WORD_ALREADY_USED", word=words[0].text)

    written = Written(seat, (move.first, move.second), words, sum(len(word.text) for word in words))
    scores = tuple(score + written.points * (owner == seat) for owner, score in enumerate(state.scores))
    used = tuple(dict.fromkeys((*state.words, *(word.text for word in words))))
    next_seat = (seat + 1) % len(state.scores)
    return State(state.options, letters, authors, used, scores, next_seat, 0, written, state.appeals), written


def require_decent(after: State, move: Write, context: Context) -> None:
    if after.options.decent_words:
        for phrase in phrases_formed(after.letters, after.options.size, move):
            if not context.check(after.options.language, phrase, DECENT).is_accepted:
                raise IllegalMove("WORD_INDECENT")


def words_formed(letters: str, size: int, move: Write) -> tuple[Word, ...]:
    """The word that holds both new letters, then each word that crosses it at one of them."""
    first, second = move.first.cell, move.second.cell
    is_across = first.row == second.row
    main = run_through(letters, size, first, is_across)
    is_in_line = is_across or first.column == second.column
    if not is_in_line or main != run_through(letters, size, second, is_across):
        raise IllegalMove("NOT_ONE_WORD", cells=[first, second])
    crossings = (run_through(letters, size, cell, not is_across) for cell in (first, second))
    return main, *(word for word in crossings if len(word.text) >= 2)


def phrases_formed(letters: str, size: int, move: Write) -> tuple[str, ...]:
    """What can be read through each new letter, across and down, even over small gaps: `PO.T` is `PO T`."""
    phrases = []
    for column, row in (move.first.cell, move.second.cell):
        for line, place in ((letters[row * size : (row + 1) * size], column), (letters[column::size], row)):
            stretch = next(found[0] for found in _STRETCH.finditer(line) if place < found.end())
            phrases.append(" ".join(stretch.replace(FREE, " ").split()))
    # Two letters alone, such as the initials of an insult, fall side by side too often by chance.
    return tuple(dict.fromkeys(phrase for phrase in phrases if len(phrase.replace(" ", "")) > 2))


def run_through(letters: str, size: int, cell: Cell, is_across: bool) -> Word:
    if is_across:
        line, place = letters[cell.row * size : (cell.row + 1) * size], cell.column
    else:
        line, place = letters[cell.column :: size], cell.row
    start = line.rfind(FREE, 0, place) + 1
    text = line[start:].partition(FREE)[0]
    return Word(text, Cell(start, cell.row) if is_across else Cell(cell.column, start), is_across)


def overruled_words(state: State, event: object) -> list[OverruledWord]:
    return state.appeals.overruled_words(state.options.language, event)


def scores(state: State) -> tuple[int, ...]:
    return state.scores


def outcome(state: State) -> Outcome | None:
    seats = len(state.scores)
    if state.passes != seats:
        return None
    return Outcome(state.scores, best_seats(state.scores), "BOTH_PASSED" if seats == 2 else "ALL_PASSED")
