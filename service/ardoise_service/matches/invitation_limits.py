"""Applying the limits of `model/pestering.py` to new challenges and listings, and noting those that fail."""

import math
from collections.abc import Iterable, Sequence
from itertools import permutations

from ardoise_service.common.services import Services
from ardoise_service.model import pairing, pestering
from ardoise_service.model.durations import MINUTE, SECOND
from ardoise_service.model.effects import (
    Consequences,
    Effect,
    ForgetPestering,
    NoteFailedInvitation,
    NoteWalkout,
    RequireFewerInvitations,
    RequireNoBlock,
)
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.match_end import MatchEnded
from ardoise_service.model.metadata import Seat
from ardoise_service.model.offers import OfferOutcome
from ardoise_service.model.refusals import Conflict, Forbidden, TooMany

_LONGEST_WAIT_IN_MINUTES = 90


async def check_invitations(services: Services, holders: Sequence[Seat], *, is_listed: bool) -> list[Effect]:
    """Refuse a new match that asks too much. The effects keep the limits true when requests race."""
    host = next((holder.player for holder in holders if holder.player), None)
    if host is None:
        return []
    effects: list[Effect] = []
    invitees = pestering.invitees_of(holders)
    if await services.blocks.blocked_either_way(host, invitees):
        raise Forbidden("PLAYER_UNAVAILABLE")
    for invitee in invitees:
        effects += [RequireNoBlock(host, invitee), ForgetPestering(host, invitee)]
    if services.settings.has_rate_limits:
        for holder in holders:
            if holder.invitee and holder.approved_name:
                effects.append(await _check_share_of_bot(services, host, holder.invitee))
            elif holder.invitee:
                effects.append(await _check_challenge(services, host, holder.invitee, holder.is_program))
        if is_listed:
            effects.append(await _check_listing(services, host))
    return effects


async def _check_challenge(services: Services, host: str, invitee: str, is_program: bool) -> Effect:
    if is_program:
        most = pestering.MAX_CHALLENGES_TO_BOT_ACCOUNT
    elif await services.opponents.met_by_hand(host, invitee):
        most = pestering.MAX_CHALLENGES_TO_FRIEND
    elif await services.opponents.have_met(host, invitee):
        most = pestering.MAX_CHALLENGES_TO_OPPONENT
    else:
        most = pestering.MAX_CHALLENGES_TO_STRANGER
    now = services.now()
    waiting, failures = await services.pestering.invitations(host, invitee, now)
    if (wait := pestering.next_challenge_at(failures) - now) > 0:
        raise TooMany("CHALLENGE_TOO_SOON", seconds=math.ceil(wait / SECOND), wait=_rounded_up(wait))
    if waiting >= most:
        raise Conflict("TOO_MANY_CHALLENGES", most=most)
    return RequireFewerInvitations(host, invitee, most)


async def _check_share_of_bot(services: Services, host: str, bot: str) -> Effect:
    most, lists = pestering.MAX_MATCHES_WITH_LISTED_BOT, services.match_lists
    # Read first, so that a challenge which is accepted meanwhile is not missed.
    waiting, _ = await services.pestering.invitations(host, bot, services.now())
    accepted = len(await lists.open_match_ids(host) & await lists.open_match_ids(bot))
    if waiting + accepted >= most:
        raise Conflict("TOO_MANY_MATCHES_WITH_BOT", most=most)
    return RequireFewerInvitations(host, bot, most - accepted)


async def _check_listing(services: Services, host: str) -> Effect:
    now = services.now()
    waiting, withdrawn = await services.pestering.invitations(host, None, now)
    if (wait := pestering.next_listing_at(withdrawn) - now) > 0:
        raise TooMany("LISTING_TOO_SOON", seconds=math.ceil(wait / SECOND), wait=_rounded_up(wait))
    if waiting >= pestering.MAX_LISTINGS:
        raise Conflict("TOO_MANY_LISTINGS", most=pestering.MAX_LISTINGS)
    return RequireFewerInvitations(host, None, pestering.MAX_LISTINGS)


async def wait_after_walkouts(services: Services, player: str) -> int:
    """For how much longer this player is kept from those who seek a match. Usually 0."""
    if not services.settings.has_rate_limits:
        return 0
    return max(0, pairing.next_pairing_at(await services.pestering.walkouts(player)) - services.now())


async def require_few_walkouts(services: Services, player: str) -> None:
    """For a player who asks for quick pairing, or joins a seek."""
    if wait := await wait_after_walkouts(services, player):
        raise TooMany("PAIRING_TOO_SOON", seconds=math.ceil(wait / SECOND), wait=_rounded_up(wait))


async def count_walkouts(services: Services, event: MatchEnded) -> Consequences:
    """At the end of a listed or a paired match: note who left it without a move of their own."""
    match = event.match
    if not (match.metadata.is_listed and services.settings.has_rate_limits):
        return Consequences(match)
    seats = [seat for seat, moves in event.own_moves.items() if not moves and match.has_left(seat)]
    return Consequences(match, [NoteWalkout(match.players[seat]) for seat in seats])


def _rounded_up(wait: int) -> str:
    """For a sentence in any language: `min` and `h` are international symbols."""
    minutes = math.ceil(wait / MINUTE)
    return f"{minutes} min" if minutes <= _LONGEST_WAIT_IN_MINUTES else f"{math.ceil(minutes / 60)} h"


async def count_invitations(services: Services, event: MatchEnded) -> Consequences:
    """At the end of a match: note the invitations that failed or, if all played, forget those of the past."""
    match = event.match
    if not services.settings.has_rate_limits:
        return Consequences(match)
    if match.metadata.started_at is None:
        return Consequences(match, _failed_invitations(services, event))
    if not all(match.position.notes.seats[seat].moves for seat in match.players):
        return Consequences(match)
    return Consequences(match, [ForgetPestering(*pair) for pair in permutations(match.players.values(), 2)])


def note_unanswered_seats(
    services: Services, match: HostedMatch, seats: Iterable[int], *, declined_by: int | None
) -> list[Effect]:
    """Count these seats against the match's host, if they were kept for someone."""
    host = match.seats[match.metadata.host].player
    if host is None or not services.settings.has_rate_limits:
        return []
    opened_at, now = match.metadata.opened_at, services.now()
    # A program declines whatever terms it does not play, and is not bothered by the next try.
    return [
        NoteFailedInvitation(host, invitee, pestering.FailedInvitation(opened_at, now, seat == declined_by))
        for seat in seats
        if (invitee := match.seats[seat].invitee) and not match.seats[seat].is_program
    ]


def _failed_invitations(services: Services, event: MatchEnded) -> list[Effect]:
    metadata = event.match.metadata
    closed = metadata.closed_offer
    declined_by = closed.by if closed and closed.outcome is OfferOutcome.DECLINED else None
    effects = note_unanswered_seats(
        services, event.match, range(len(metadata.seats)), declined_by=declined_by
    )
    host = metadata.seats[metadata.host].player
    # A listing that merely expired has no closed offer.
    if host and metadata.is_listed and closed:
        failure = pestering.FailedInvitation(metadata.opened_at, event.ended_at, was_declined=False)
        effects.append(NoteFailedInvitation(host, None, failure))
    return effects
