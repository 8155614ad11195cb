"""Who is in a tournament: joining, withdrawing, and a player's export and deletion."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.groups.access import find_member
from ardoise_service.groups.no_shows import require_absent_opponent
from ardoise_service.model.groups import GroupRole
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.refusals import Conflict
from ardoise_service.model.tournaments.state import MAX_ENTRANTS, Entrant, Tournament
from ardoise_service.tournaments.access import TournamentId, allow_change, edit_tournament
from ardoise_service.tournaments.rounds import end_forfeited_matches
from ardoise_service.tournaments.views import TournamentView
from ardoise_service.tournaments.watch import get_tournament

ERASURES_PER_PIECE = 20


@dataclass(frozen=True, slots=True)
class TournamentEntry:
    """A tournament that the caller has entered. Its results are those of their matches."""

    tournament_id: TournamentId
    group_id: Annotated[str, "Its group's id."]
    is_withdrawn: Annotated[bool, "Whether the caller is out of its later rounds."]


async def join_tournament(services: Services, caller: Caller, id_: TournamentId) -> TournamentView:
    """Enter a tournament of one of the caller's groups. A Swiss takes late entries, from its next round."""
    player = caller.require_player()
    await allow_change(services, caller, id_, GroupRole.MEMBER)

    async def edit(tournament: Tournament) -> Tournament:
        if Entrant(player) in tournament.entrants:
            return tournament
        if not tournament.admits(player):
            raise Conflict("TOURNAMENT_OVER" if tournament.status is Status.FINISHED else "ENTRIES_CLOSED")
        after = tournament.with_entry(player)
        if len(after.entrants) > MAX_ENTRANTS:
            raise Conflict("TOURNAMENT_FULL", most=MAX_ENTRANTS)
        return after

    await edit_tournament(services, id_, edit)
    return await get_tournament(services, caller, id_)


async def withdraw_from_tournament(
    services: Services,
    caller: Caller,
    id_: TournamentId,
    player_id: Annotated[str | None, "For an organiser: who withdraws. If left out, the caller."] = None,
) -> TournamentView:
    """Leave a tournament. The player resigns their match in play, and keeps their results."""
    player = caller.require_player() if player_id is None else player_id
    role = GroupRole.MEMBER if player == caller.player else GroupRole.ORGANISER
    group = await allow_change(services, caller, id_, role)

    async def edit(tournament: Tournament) -> Tournament:
        if player not in tournament.players:
            # A member may have been withdrawn by an earlier try. Any other id is a mistake.
            find_member(group, player)
        if tournament.are_playing_each_other(caller.require_player(), player):
            await require_absent_opponent(services, group.id, player)
        return tournament if tournament.status is Status.FINISHED else tournament.with_withdrawn([player])

    await edit_tournament(services, id_, edit)
    await end_forfeited_matches(services, id_)
    return await get_tournament(services, caller, id_)


async def entries_of(services: Services, player: str) -> tuple[TournamentEntry, ...]:
    return tuple(
        TournamentEntry(each.id, each.group, is_withdrawn=Entrant(player) not in each.entrants)
        for each in await services.tournaments.outlines(await services.tournaments.ids_of(player))
    )


async def erase_from_tournaments(services: Services, player: str) -> bool:
    """Take a deleted player's id out of some tournaments. Returns whether none is left."""

    async def edit(tournament: Tournament) -> Tournament:
        return tournament.with_erased(player)

    tournament_ids = await services.tournaments.ids_of(player)
    for tournament_id in tournament_ids[:ERASURES_PER_PIECE]:
        await edit_tournament(services, tournament_id, edit)
    return len(tournament_ids) <= ERASURES_PER_PIECE
