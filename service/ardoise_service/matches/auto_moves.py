"""What follows from a move without anyone asking.

Offers lapse, forced moves and standing orders play, and a match that is left to bots ends.
"""

from collections.abc import Sequence
from typing import NoReturn

from ardoise_core import Language
from ardoise_core.engine.log import Cause
from ardoise_core.engine.position import Ruling
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.offers import Offer, OfferKind, OfferOutcome


class DictionaryNeeded(Exception):
    """The rules asked about a word, in a process that has no dictionary."""


def no_dictionary(language: Language, word: str, use: str) -> NoReturn:
    """The judge of an API process, which leaves words to the workers."""
    raise DictionaryNeeded


def apply_rulings(match: HostedMatch, rulings: Sequence[Ruling], elapsed: int) -> Change:
    """Apply the rulings, if any, then every automatic move that has become possible."""
    entries = []
    for ruling in rulings:
        match = _apply_ruling(match, ruling)
        entries.append(ruling.entry)
    while automatic := _next_automatic_move(match, elapsed) or _end_if_abandoned(match, elapsed):
        match = _apply_ruling(match, automatic, is_automatic=True)
        entries.append(automatic.entry)
    return Change(match, entries)


def is_abandoned(match: HostedMatch) -> bool:
    """Whether it is still in play, with a bot in every seat."""
    return match.status is Status.PLAYING and all(map(match.bot_level, range(len(match.seats))))


def _end_if_abandoned(match: HostedMatch, elapsed: int) -> Ruling | None:
    if not is_abandoned(match):
        return None
    next_timeout = match.referee.alarm(match.position)
    if next_timeout is not None and next_timeout <= elapsed:
        # A replay would apply that timeout first. The next job does so too, and then ends the match.
        return None
    return match.referee.end(match.position, Cause.ABANDON, elapsed)


def _apply_ruling(before: HostedMatch, ruling: Ruling, *, is_automatic: bool = False) -> HostedMatch:
    match = before.with_rulings([ruling])
    mover = ruling.entry.seat
    if mover is not None and ruling.entry.cause is Cause.MOVE and (is_automatic or before.has_left(mover)):
        # The log does not tell such a move from one that the player made.
        match = match.with_seat(mover, moves_played_for=match.seats[mover].moves_played_for + 1)
    offer = match.metadata.offer
    if offer and _makes_offer_lapse(before, ruling, offer):
        match = match.with_offer_closed(OfferOutcome.LAPSED, ruling.entry.seat)
    for seat, holder in enumerate(match.metadata.seats):
        # An order ends with the situation that it was left for.
        if (
            holder.order_limit
            and match.referee.standing_move(match.position, seat, holder.order_limit) is None
        ):
            match = match.with_seat(seat, order_limit=None)
    return match


def _makes_offer_lapse(before: HostedMatch, ruling: Ruling, offer: Offer) -> bool:
    """Playing on is a way of saying no, but not for a bot, nor for someone who has agreed to a draw."""
    if ruling.position.version(None) == before.position.version(None):
        return False
    if ruling.entry.cause in (Cause.PAUSE, Cause.RESUME):
        return False
    mover, notes = ruling.entry.seat, ruling.position.notes
    if mover is None or ruling.entry.cause is Cause.CLAIM:
        return True
    if offer.kind is OfferKind.TAKEBACK:
        return not (before.bot_level(mover) and notes.seats[offer.seat].may_take_back)
    goes_on_without_asker = notes.outcome is None and notes.seats[offer.seat].has_left
    return mover in offer.awaits or goes_on_without_asker


def _next_automatic_move(match: HostedMatch, elapsed: int) -> Ruling | None:
    referee = match.referee
    for seat in match.to_act:
        holder = match.metadata.seats[seat]
        if holder.pending_move or match.bot_level(seat):
            continue
        move = None
        if holder.order_limit:
            move = referee.standing_move(match.position, seat, holder.order_limit)
        elif holder.plays_forced_moves:
            move = referee.forced_move(match.position, seat)
        if move is not None:
            return referee.play(match.position, seat, move, elapsed, no_dictionary)
    return None
