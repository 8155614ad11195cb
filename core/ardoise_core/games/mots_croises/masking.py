"""What a stranger is shown of letters that were put to the others: blots, or stand-ins in a record."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from ardoise_core.engine.appeals import Appealed, Ask
from ardoise_core.engine.dice import SEED_BYTES, Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.free_text import Logged, Seats, blotted
from ardoise_core.engine.game import Context
from ardoise_core.engine.languages import Language
from ardoise_core.engine.log import Entry
from ardoise_core.engine.verdicts import PLAYABLE, Finding, Verdict
from ardoise_core.games.mots_croises import rules
from ardoise_core.games.mots_croises.moves import Letter, Move, Write, parse_letters
from ardoise_core.games.mots_croises.rules import State, Written

STAND_INS = "BCDFGHJKLMNPQRSTVWXZ"
MOST_TRIES = 30
"""A main word must be new to the match, and stand-ins may repeat one by chance."""


def mask_state(state: State, masked: Seats) -> State:
    letters, size, appeal = list(state.letters), state.options.size, state.appeals.latest
    for each in _hidden_letters(state, masked):
        letters[each.cell.row * size + each.cell.column] = blotted(each.letter)
    if appeal and appeal.seat in masked:
        move = _blotted_move(parse_letters(appeal.move))
        appeal = replace(appeal, move=str(move), words=tuple(map(blotted, appeal.words)))
    hidden = state.appeals.words_won_by(masked)
    return replace(
        state,
        letters="".join(letters),
        words=tuple(blotted(word) if word in hidden else word for word in state.words),
        last=_masked_written(state, state.last, masked) if state.last else None,
        appeals=replace(state.appeals, latest=appeal, won=()),
    )


def mask_move(state: State, seat: int, move: Move) -> Move:
    return Ask(_blotted_move(move.move)) if isinstance(move, Ask) else move


def mask_event(state: State, seat: int, event: object, masked: Seats) -> object:
    if isinstance(event, Appealed):
        return event.masked(masked)
    return _masked_written(state, event, masked) if isinstance(event, Written) else event


def mask_log(steps: Sequence[Logged[State, Move]], masked: Seats) -> list[Entry]:
    """The match played again with other letters in each appeal, which score the same."""
    for attempt in range(1, MOST_TRIES):
        with suppress(IllegalMove):
            return _with_stand_ins(steps, masked, Random(attempt))
    return _with_stand_ins(steps, masked, Random(0))


def _hidden_letters(state: State, masked: Seats) -> set[Letter]:
    moves = (parse_letters(appeal.move) for appeal in state.appeals.won if appeal.seat in masked)
    return {letter for move in moves for letter in (move.first, move.second)}


def _blotted_letter(letter: Letter) -> Letter:
    return Letter(letter.cell, blotted(letter.letter))


def _blotted_move(move: Write) -> Write:
    return Write(_blotted_letter(move.first), _blotted_letter(move.second))


def _masked_written(state: State, written: Written, masked: Seats) -> Written:
    letters, words = _hidden_letters(state, masked), state.appeals.words_won_by(masked)
    return replace(
        written,
        letters=tuple(_blotted_letter(each) if each in letters else each for each in written.letters),
        words=tuple(replace(w, text=blotted(w.text)) if w.text in words else w for w in written.words),
    )


def _with_stand_ins(steps: Sequence[Logged[State, Move]], masked: Seats, random: Random) -> list[Entry]:
    if not steps:
        return []
    dice = Dice(bytes(SEED_BYTES), [])
    state = rules.setup(steps[0].state.options, len(steps[0].state.scores), dice)
    # For each state of the match, the one with stand-ins. A takeback returns to one of them.
    twins = {state: state}
    entries = []
    for step in steps:
        entry, move = step.entry, step.move
        if move is None or entry.seat is None:
            state = twins[step.state]
        else:
            if isinstance(move, Ask) and entry.seat in masked:
                move = Ask(_stand_in(move.move, state, random))
            context = Context(entry.elapsed, dice, partial(_verdict, entry, isinstance(move, Ask)))
            state = twins[step.state] = rules.apply(state, entry.seat, move, context).state
            entry = replace(entry, move=str(move), verdicts=tuple(context.verdicts))
        entries.append(entry)
    return entries


def _stand_in(move: Write, state: State, random: Random) -> Write:
    pairs = [(first, second) for first in STAND_INS for second in STAND_INS]
    first, second = random.choice([pair for pair in pairs if "".join(pair) not in state.words])
    return Write(Letter(move.first.cell, first), Letter(move.second.cell, second))


def _verdict(entry: Entry, is_appeal: bool, language: Language, word: str, use: str) -> Verdict:
    """As it was logged, or for a word with a stand-in, whatever lets the move be played."""
    needed = Finding.UNKNOWN if is_appeal and use == PLAYABLE else Finding.ACCEPTED
    logged = (each.finding for each in entry.verdicts if (each.word, each.use) == (word, use))
    return Verdict(word, next(logged, needed), use)
