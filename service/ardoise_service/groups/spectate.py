"""Watching a group's match as a member: for a latecomer, and for a screen that the whole room sees.

The view is always a spectator's, so it holds no secret even if the caller has a seat. Unlike a spectator who
only has a key, a member reads the players' names and words.
"""

import contextlib
from collections.abc import AsyncGenerator, Hashable
from dataclasses import replace

from ardoise_core import words
from ardoise_core.engine.masking import free_text_of
from ardoise_core.engine.sight import sight_of
from ardoise_service.common.arguments import MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.loop_turns import wait_for_loop_turn
from ardoise_service.common.services import Services
from ardoise_service.common.streams import follow_topic
from ardoise_service.groups.access import GroupId, require_membership
from ardoise_service.groups.shared_reads import SharedReads
from ardoise_service.matches.access import require_match, require_match_id
from ardoise_service.matches.group_viewers import masked_for, names_with_mask
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.hosted_match import HostedMatch, Status

_views = SharedReads[MatchView]()


async def get_group_match(
    services: Services, caller: Caller, group_id: GroupId, match_id: MatchId
) -> MatchView:
    """The public side of a group's match, with its names and words. It has no secret, even the caller's."""
    await require_membership(services, caller, group_id)
    require_match_id(match_id)
    match = require_match_of(group_id, await services.matches.load_shared(match_id))
    return await public_view(services, caller, match)


async def follow_group_match(
    services: Services, caller: Caller, group_id: GroupId, match_id: MatchId
) -> AsyncGenerator[MatchView, None]:
    """The public side of a group's match now, then after each change to it, until it ends."""

    async def build_view() -> MatchView:
        # Each move wakes every member who watches.
        await wait_for_loop_turn(match_id)
        return await get_group_match(services, caller, group_id, match_id)

    async def read(_revision: int | None) -> MatchView:
        return await _views.read((services, group_id, match_id, caller.player, caller.language), build_view)

    def fingerprint(view: MatchView) -> Hashable:
        return view.version, view.deadlines

    async with contextlib.aclosing(follow_topic(services, caller, match_id, read, fingerprint)) as views:
        async for view in views:
            yield view
            if view.status is Status.FINISHED:
                return


def require_match_of(group_id: str, match: HostedMatch | None) -> HostedMatch:
    return require_match(match if match and match.metadata.group == group_id else None)


async def public_view(services: Services, caller: Caller, match: HostedMatch) -> MatchView:
    """For a member."""
    masked = await masked_for(services, caller, match, None)

    def unmask(match: HostedMatch) -> MatchView:
        view = view_of(services, caller, match, None)
        names = names_with_mask(match, None, masked, caller.language)
        return replace(
            view,
            view=sight_of(match.referee, match.position, None, masked=masked).view,
            is_text_masked=free_text_of(match.referee, masked) is not None,
            players=tuple(
                replace(occupant, name=name, player_id=holder.player)
                for occupant, holder, name in zip(view.players, match.seats, names, strict=True)
            ),
            group_id=match.metadata.group,
            tournament_id=match.metadata.tournament,
            tournament_round=match.metadata.tournament_round,
            watch_key=match.metadata.watch_key,
        )

    amendments = services.host_words.last_read.amendments
    with words.amended(amendments):
        return match.cached(
            (public_view, masked, caller.language, services.clock.downtime, amendments), unmask
        )
