"""Reading and following a player's inbox. `model/inbox.py` says what goes in it."""

import contextlib
from collections.abc import AsyncGenerator, Hashable
from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.shapes import Sized
from ardoise_service.common.arguments import MAX_KEY_LENGTH, MatchId
from ardoise_service.common.bot_presence import note_bot_online
from ardoise_service.common.callers import Caller, confirm_token
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_match_cursor
from ardoise_service.common.services import Services
from ardoise_service.matches.commit import commit
from ardoise_service.matches.edit import edit_as_player
from ardoise_service.matches.invitations import Invitation, invitation_of
from ardoise_service.matches.live_lists import Reading, follow_list
from ardoise_service.matches.views import MatchView, view_of, views_of_own_matches
from ardoise_service.matches.watch import match_fingerprint
from ardoise_service.model.effects import Change, RequireValidToken
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.inbox import InboxSection
from ardoise_service.store.match_lists import InboxPage, MatchLists


@dataclass(frozen=True, slots=True)
class Inbox:
    """What needs the caller, and what waits for others. Challenges come after the caller's turns."""

    matches: Annotated[
        tuple[MatchView, ...], "The caller's turns by deadline, results not yet seen, then matches that wait."
    ]
    challenges: Annotated[tuple[Invitation, ...], "Seats that are kept for the caller."]
    turn_count: Annotated[int, "How many matches wait for the caller, on all pages."]
    challenge_count: Annotated[int, "How many challenges wait for the caller, on all pages."]
    has_pushes: Annotated[
        bool, "Whether one of the caller's devices takes pushes. If none does, `markSeen` is not urgent."
    ]
    next: Next


async def get_inbox(
    services: Services, caller: Caller, cursor: Cursor = None, limit: Limit = DEFAULT_PAGE_SIZE
) -> Inbox:
    """The caller's inbox, most urgent first."""
    player = caller.require_player()
    await note_bot_online(services, player)
    page = await services.match_lists.inbox_of(player, read_match_cursor(cursor), limit)
    return _inbox_from(services, caller, page)


async def follow_inbox(
    services: Services,
    caller: Caller,
    limit: Limit = DEFAULT_PAGE_SIZE,
    muted_match_id: Annotated[
        str | None,
        Sized(1, MAX_KEY_LENGTH),
        "A match that you follow apart. It is listed, but from its start to its end prompts no message.",
    ] = None,
) -> AsyncGenerator[Inbox, None]:
    """The first page of the inbox now, then after each change that the caller can see."""
    player = caller.require_player()

    async def read(lists: MatchLists) -> Reading[InboxPage]:
        page = await lists.inbox_of(player, None, limit)
        parts: list[Hashable] = [*page.sizes.values(), page.has_pushes]
        for match in page.matches:
            seat = match.seat_of(player)
            seen_version = None if seat is None else match.seats[seat].seen_version
            parts.append((match.id, match_fingerprint(services, match, seat), seen_version))
        return Reading(page, tuple(parts), page.matches)

    pages = follow_list(services, caller, ("inbox", limit), read, muted_match_id)
    async with contextlib.aclosing(pages):
        async for page in pages:
            yield _inbox_from(services, caller, page)


async def mark_seen(
    services: Services,
    caller: Caller,
    match_id: MatchId,
    version: Annotated[int, "The version that was on screen."],
) -> MatchView:
    """Note that the caller has looked at a match. No push is sent for it, and a result leaves the inbox."""

    async def edit(match: HostedMatch, seat: int) -> Change | None:
        seen_version = min(version, match.version(seat))
        if seen_version <= match.seats[seat].seen_version:
            return None
        return Change(match.with_seat(seat, seen_version=seen_version))

    # As for a move, the match is first taken from memory, and the write checks it and the token.
    cached = services.matches.cached(match_id)
    seat = cached.seat_of(caller.require_player()) if cached else None
    if cached and seat is not None and (change := await edit(cached, seat)):
        checked = change.with_effects(RequireValidToken(caller.require_grant()))
        if written := await commit(services, cached, checked):
            return view_of(services, caller, written, seat)
    await confirm_token(services, caller)
    return await edit_as_player(services, caller, match_id, edit)


def _inbox_from(services: Services, caller: Caller, page: InboxPage) -> Inbox:
    player = caller.require_player()
    challenges = (
        match for match in page.matches if match.status is Status.WAITING and match.seat_of(player) is None
    )
    return Inbox(
        matches=views_of_own_matches(services, caller, page.matches),
        challenges=tuple(invitation_of(services, caller, match) for match in challenges),
        turn_count=page.sizes[InboxSection.TURNS],
        challenge_count=page.sizes[InboxSection.CHALLENGES],
        has_pushes=page.has_pushes,
        next=page.next,
    )
