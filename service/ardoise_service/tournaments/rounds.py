"""Moving a tournament on: taking results, ending the matches that must end, and starting rounds.

The write that ends a match stores its verdict and schedules the job. A round is written with its matches, and
only if the tournament is still as it was read. The job leaves the schedule on the same condition. So a round
starts exactly once, whichever processes die or race.
"""

import contextlib
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.groups.no_shows import call_off_match
from ardoise_service.groups.seating import new_match
from ardoise_service.groups.snapshots import available_accounts
from ardoise_service.long_work import run_in_thread
from ardoise_service.matches.commit import start_due_jobs
from ardoise_service.matches.create import seat_held_by
from ardoise_service.matches.edit import edit_match
from ardoise_service.matches.forced_ends import force_resignation
from ardoise_service.model.accounts import Account
from ardoise_service.model.effects import Change, Consequences, RecordTournamentVerdict
from ardoise_service.model.groups import GroupPick, StoredGroup
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.ids import new_id
from ardoise_service.model.jobs import Job
from ardoise_service.model.match_end import MatchEnded
from ardoise_service.model.refusals import Unavailable
from ardoise_service.model.tournaments.progress import advanced, is_due
from ardoise_service.model.tournaments.state import (
    RECOUNT,
    Pairing,
    PairingResult,
    StoredTournament,
    Tournament,
    Verdict,
)
from ardoise_service.model.tournaments.verdicts import verdict_of
from ardoise_service.tournaments.access import edit_tournament

FORFEITS_PER_PIECE = 10


async def record_tournament_verdict(services: Services, event: MatchEnded) -> Consequences:
    """It is written with the last move, so the standings are true by the time that it is answered."""
    tournament_id = event.match.metadata.tournament
    if tournament_id and (verdict := verdict_of(event.match)):
        return Consequences(event.match, [RecordTournamentVerdict(tournament_id, verdict)])
    return Consequences(event.match)


async def advance_tournament(services: Services, job: Job) -> None:
    if job.detail == RECOUNT:
        await edit_tournament(services, job.subject, partial(_with_missed_verdicts, services))
    for _ in attempts_or_busy():
        stored = await services.tournaments.load(job.subject)
        if stored is None:
            await services.jobs.cancel(job)
            return
        forfeited = _forfeited(stored.tournament)
        for pairing in forfeited[:FORFEITS_PER_PIECE]:
            await _end_match(services, stored.tournament, pairing)
        if len(forfeited) > FORFEITS_PER_PIECE:
            # Each of those ends has scheduled this job again. Others' bots move in between.
            return
        group = await services.groups.load(stored.tournament.group)
        if group is None:
            await services.tournaments.delete(stored, services.now())
        elif is_due(stored.tournament):
            await _start_what_is_due(services, stored, group)
        elif await services.tournaments.finish_job(stored, job):
            return


async def end_forfeited_matches(services: Services, tournament_id: str) -> None:
    """For a request, so that its answer shows it done. If this fails, the job does it."""
    with contextlib.suppress(Unavailable):
        if stored := await services.tournaments.load(tournament_id):
            for pairing in _forfeited(stored.tournament):
                await _end_match(services, stored.tournament, pairing)


def _forfeited(tournament: Tournament) -> list[Pairing]:
    """Those in play that must end."""
    active = set() if tournament.is_called_off else set(tournament.active)
    return [pairing for pairing in tournament.in_play if not active.issuperset(pairing.entrants)]


async def _end_match(services: Services, tournament: Tournament, pairing: Pairing) -> None:
    """Whoever has withdrawn resigns. If the tournament is called off, so are its matches."""

    async def resign(seat: int, match: HostedMatch) -> Change | None:
        return force_resignation(match, seat, services.now())

    assert pairing.match_id
    if tournament.is_called_off:
        await call_off_match(services, pairing.match_id)
        return
    for seat, entrant in enumerate(pairing.entrants):
        if tournament.entrants[entrant].is_withdrawn:
            await edit_match(services, pairing.match_id, partial(resign, seat))


async def _with_missed_verdicts(services: Services, tournament: Tournament) -> Tournament:
    async def with_verdict(pairing: Pairing) -> Pairing:
        if pairing.verdict or not pairing.match_id:
            return pairing
        match = await services.matches.load(pairing.match_id)
        return replace(pairing, verdict=verdict_of(match) if match else Verdict(PairingResult.VOID))

    if not tournament.in_play:
        return tournament
    return tournament.with_last_round(tuple([await with_verdict(each) for each in tournament.rounds[-1]]))


async def _start_what_is_due(services: Services, stored: StoredTournament, group: StoredGroup) -> None:
    """It does nothing if the tournament, its group, or a player's name or blocks change meanwhile."""
    before = stored.tournament
    accounts = await available_accounts(services, group.group)
    present = [player for player in before.players if player in accounts]
    blocks = await services.blocks.blocks_among(present)

    def plan() -> tuple[Tournament, list[Change]]:
        numbers = {entrant.player: number for number, entrant in enumerate(before.entrants)}
        blocked = {(numbers[one], numbers[other]) for one, others in blocks.items() for other in others}
        after = advanced(before.with_withdrawn(set(before.players) - set(present)), blocked, new_id)
        begun = {pairing.match_id for pairing in before.in_play}
        to_begin = [pairing for pairing in after.in_play if pairing.match_id not in begun]
        return after, [_new_match(services, after, pairing, accounts) for pairing in to_begin]

    after, matches = await run_in_thread(plan)
    now, wall = services.now(), services.clock.wall()
    if await services.tournaments.save_with_matches(stored, after, matches, group, now, wall):
        for match, _, effects in matches:
            await start_due_jobs(services, match, effects)


def _new_match(
    services: Services, tournament: Tournament, pairing: Pairing, accounts: Mapping[str, Account]
) -> Change:
    assert pairing.match_id
    players = [tournament.entrants[entrant].player for entrant in pairing.entrants]
    holders = [seat_held_by(accounts[player]) for player in players if player]
    game = tournament.game_of(len(tournament.rounds))
    terms = GroupPick(game.game, game.options, tournament.seconds_per_move, tournament.bank)
    change = new_match(
        services,
        tournament.group,
        None,
        terms,
        holders,
        match_id=pairing.match_id,
        allows_hints=False,
        tournament=tournament.id,
        tournament_round=len(tournament.rounds),
    )
    is_rated = tournament.is_rated and not any(holder.is_program for holder in holders)
    return change._replace(match=change.match.with_metadata(is_rated=is_rated))
