"""The stream of a player's turns, which is all that a program needs in order to play."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator
from functools import partial
from typing import NamedTuple

from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import every_match
from ardoise_service.common.services import Services
from ardoise_service.matches.live_lists import Reading, follow_list
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.inbox import InboxSection
from ardoise_service.store.match_lists import MatchLists
from ardoise_service.store.presence import account_place


class _Turn(NamedTuple):
    match_id: str
    decision: tuple[int, int]
    was_refused: bool
    """A move was refused by a late word check, so the player must be asked again."""


class _Turns(NamedTuple):
    every: frozenset[_Turn]
    matches: dict[_Turn, HostedMatch]
    ranks: dict[_Turn, int]
    """The most urgent is 0."""


async def follow_turns(services: Services, caller: Caller) -> AsyncGenerator[MatchView, None]:
    """The matches that wait for the caller's move now, then any match whenever it needs their next move."""
    player = caller.require_player()

    async def read(lists: MatchLists) -> Reading[_Turns]:
        read_page = partial(lists.inbox_of, player, section=InboxSection.TURNS)
        matches = [match async for match in every_match(read_page)]
        by_turn = {turn: match for match in matches if (turn := _turn_in(match, player))}
        turns = _Turns(frozenset(by_turn), by_turn, {turn: rank for rank, turn in enumerate(by_turn)})
        return Reading(turns, turns.every, matches)

    sent: frozenset[_Turn] = frozenset()
    # Only a program follows this stream, and it is then at each of its matches, whatever its kind of account.
    staying = services.presence.staying(account_place(player))
    async with staying, contextlib.aclosing(follow_list(services, caller, "turns", read)) as stream:
        async for turns in stream:
            for turn in sorted(turns.every - sent, key=turns.ranks.__getitem__):
                # The player's next try clears a refusal, and that makes no new turn.
                if turn._replace(was_refused=True) not in sent:
                    match = turns.matches[turn]
                    yield view_of(services, caller, match, match.seat_of(player))
                    # A new stream may have 200 to send, and sending seldom waits.
                    await asyncio.sleep(0)
            sent = turns.every


def is_turn_of(match: HostedMatch, player: str) -> bool:
    """An index is read before its matches, so the turn for which it lists a match may be over."""
    return _turn_in(match, player) is not None


def _turn_in(match: HostedMatch, player: str) -> _Turn | None:
    seat = match.seat_of(player)
    if seat is None or not match.awaits_player(seat):
        return None
    return _Turn(match.id, match.decision(seat), was_refused=match.seats[seat].late_refusal is not None)
