"""Reading a tournament, now or as a stream, and listing a group's."""

import contextlib
from collections.abc import AsyncGenerator
from dataclasses import dataclass, replace
from typing import Annotated

from ardoise_core.engine.shapes import UsualLength
from ardoise_service.common.callers import Caller
from ardoise_service.common.loop_turns import wait_for_loop_turn
from ardoise_service.common.services import Services
from ardoise_service.common.streams import follow_topic
from ardoise_service.groups.access import GroupId, require_membership
from ardoise_service.groups.shared_reads import SharedReads
from ardoise_service.groups.views import Names
from ardoise_service.groups.watch import PAUSE_SECONDS_PER_ITEM, wait_for_tick
from ardoise_service.long_work import run_in_thread
from ardoise_service.model.refusals import NotFound
from ardoise_service.model.tournaments.state import MAX_TOURNAMENTS
from ardoise_service.tournaments.access import TournamentId, require_visible
from ardoise_service.tournaments.views import (
    TournamentSnapshot,
    TournamentSummary,
    TournamentView,
    summary_of,
)

PAUSE_SECONDS_PER_PAIRING = 0.002
"""Between two sendings of a stream, besides the pause for each entrant, for each pairing that it repeats."""
PAUSE_SECONDS_PER_SKIPPED_PAIRING = 0.0002
"""A round that is not sent is still read and counted, once for all the streams."""

_snapshots = SharedReads[TournamentSnapshot]()
_views = SharedReads[TournamentView]()


@dataclass(frozen=True, slots=True)
class TournamentList:
    """A group's tournaments."""

    items: Annotated[tuple[TournamentSummary, ...], UsualLength(MAX_TOURNAMENTS), "Newest first."]


async def get_tournament(services: Services, caller: Caller, id_: TournamentId) -> TournamentView:
    """A tournament of one of the caller's groups, with its rounds and its standings."""
    await require_visible(services, caller, id_)
    return await _view(services, caller, await _take_snapshot(services, id_))


async def follow_tournament(
    services: Services,
    caller: Caller,
    id_: TournamentId,
    skips_old_rounds: Annotated[
        bool, "After the first event, `rounds` begins with the last round of the event before."
    ] = False,
) -> AsyncGenerator[TournamentView, None]:
    """The tournament now, then after each entry, result and round."""
    await wait_for_loop_turn(id_)
    group_id = await require_visible(services, caller, id_)

    async def build_view() -> TournamentView:
        snapshot = await _snapshots.read((services, id_), lambda: _take_snapshot(services, id_))
        await wait_for_loop_turn(id_)
        return await _view(services, caller, snapshot)

    async def read(_revision: int | None) -> TournamentView:
        return await _views.read((services, id_, caller.player, caller.language), build_view)

    # The group's topic also tells of new names, bans and removals.
    views = follow_topic(services, caller, group_id, read, fingerprint=_with_last_round_only)
    skipped = 0
    async with contextlib.aclosing(views):
        async for view in views:
            await wait_for_loop_turn(id_)
            yield replace(view, rounds=view.rounds[skipped:])
            if skips_old_rounds:
                skipped = max(0, len(view.rounds) - 1)
            await wait_for_tick(id_, pause_after(view, skipped))


def pause_after(view: TournamentView, skipped_rounds: int) -> float:
    """In seconds. The more the next event costs, the later it comes."""
    sizes = [len(each.pairings) for each in view.rounds]
    return (
        max(1, len(view.standings)) * PAUSE_SECONDS_PER_ITEM
        + sum(sizes[:skipped_rounds]) * PAUSE_SECONDS_PER_SKIPPED_PAIRING
        + sum(sizes[skipped_rounds:]) * PAUSE_SECONDS_PER_PAIRING
    )


def _with_last_round_only(view: TournamentView) -> TournamentView:
    """An earlier round changes only when a player is deleted, which the standings show too."""
    return replace(view, rounds=view.rounds[-1:])


async def group_tournaments(services: Services, caller: Caller, group_id: GroupId) -> TournamentList:
    """The tournaments of one of the caller's groups. The group's `version` rises when one changes."""
    await require_membership(services, caller, group_id)
    outlines = await services.tournaments.outlines(await services.tournaments.ids_in(group_id))
    player = caller.require_player()
    return TournamentList(await run_in_thread(lambda: tuple(summary_of(each, player) for each in outlines)))


async def _take_snapshot(services: Services, tournament_id: str) -> TournamentSnapshot:
    stored = await services.tournaments.load(tournament_id)
    group = await services.groups.load(stored.tournament.group) if stored else None
    if stored is None or group is None:
        raise NotFound("TOURNAMENT_NOT_FOUND")
    accounts = await services.players.accounts(stored.tournament.players)
    return await run_in_thread(TournamentSnapshot, stored.tournament, group.group.players, accounts)


async def _view(services: Services, caller: Caller, snapshot: TournamentSnapshot) -> TournamentView:
    player = caller.require_player()
    if player not in snapshot.members:
        raise NotFound("TOURNAMENT_NOT_FOUND")
    blocked = await services.blocks.blocked_among(player, snapshot.tournament.players)
    return await run_in_thread(snapshot.view_for, player, Names(frozenset(blocked), caller.language))
