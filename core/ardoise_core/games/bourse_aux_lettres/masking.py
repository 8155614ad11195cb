"""What a stranger is shown of a word that was put to the others: blots, or its letters out of order."""

from collections.abc import Sequence
from dataclasses import replace

from ardoise_core.engine.appeals import Appealed, Ask
from ardoise_core.engine.free_text import Logged, Seats, blotted
from ardoise_core.engine.log import Entry
from ardoise_core.games.bourse_aux_lettres.events import Deal, Trade
from ardoise_core.games.bourse_aux_lettres.moves import Deposit, Move
from ardoise_core.games.bourse_aux_lettres.rules import State, unreadable


def mask_state(state: State, masked: Seats) -> State:
    appeal = state.appeals.latest
    if appeal and appeal.seat in masked:
        (word,) = appeal.words
        appeal = replace(appeal, move=str(Deposit(unreadable(word))), words=(blotted(word),))
    deal = _masked_deal(state, state.last_deal, masked) if state.last_deal else None
    return replace(state, last_deal=deal, appeals=replace(state.appeals, latest=appeal, won=()))


def mask_move(state: State, seat: int, move: Move) -> Move:
    return Ask(Deposit(unreadable(move.move.letters))) if isinstance(move, Ask) else move


def mask_event(state: State, seat: int, event: object, masked: Seats) -> object:
    if isinstance(event, Appealed):
        return event.masked(masked)
    return _masked_deal(state, event, masked) if isinstance(event, Deal) else event


def mask_log(steps: Sequence[Logged[State, Move]], masked: Seats) -> list[Entry]:
    """The same letters in another order leave the same rack, and pay the same."""
    entries = []
    for step in steps:
        entry = step.entry
        verdicts = [replace(verdict, lemma=None) for verdict in entry.verdicts]
        if entry.seat in masked and isinstance(step.move, Ask):
            verdicts = [replace(verdict, word=unreadable(verdict.word)) for verdict in verdicts]
            entry = replace(entry, move=str(mask_move(step.state, entry.seat, step.move)))
        entries.append(replace(entry, verdicts=tuple(verdicts)))
    return entries


def _masked_deal(state: State, deal: Deal, masked: Seats) -> Deal:
    is_hidden = deal.trade is Trade.DEPOSIT and deal.letters in state.appeals.words_won_by(masked)
    return replace(deal, letters=blotted(deal.letters)) if is_hidden else deal
