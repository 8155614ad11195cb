"""How a tournament moves on. What is due follows from its state alone, so it cannot be done twice."""

from collections.abc import Callable, Collection
from dataclasses import replace
from random import Random

from ardoise_service.model.hosted_match import Status
from ardoise_service.model.tournaments import knockout, round_robin, swiss
from ardoise_service.model.tournaments.state import (
    Pairing,
    PairingResult,
    Table,
    Tournament,
    TournamentFormat,
    Verdict,
)

_ROUND_COUNTS = {
    TournamentFormat.ROUND_ROBIN: round_robin.round_count,
    TournamentFormat.SWISS: swiss.round_count,
    TournamentFormat.KNOCKOUT: knockout.round_count,
}


def started(tournament: Tournament, lots: Random) -> Tournament:
    """With its seeds drawn. Its first round is then due."""
    count = len(tournament.entrants)
    return replace(
        tournament,
        status=Status.PLAYING,
        entrants=tuple(lots.sample(tournament.entrants, count)),
        round_count=tournament.round_count or _ROUND_COUNTS[tournament.format](count),
    )


def is_due(tournament: Tournament) -> bool:
    """Whether a round, a replay or the end is due."""
    return tournament.status is Status.PLAYING and (not tournament.in_play or bool(_replays_due(tournament)))


def advanced(tournament: Tournament, blocks: Collection[Table], new_id: Callable[[], str]) -> Tournament:
    """With all that is due. Each of `blocks` is an entrant, then one whom they have blocked."""

    def pair(table: Table) -> Pairing:
        result = _result_without_play(tournament, table, blocks)
        return Pairing(table, verdict=Verdict(result)) if result else Pairing(table, new_id())

    while is_due(tournament):
        if tables := _replays_due(tournament):
            replays = (replace(pair(table), is_replay=True) for table in tables)
            tournament = tournament.with_last_round((*tournament.rounds[-1], *replays))
            continue
        if tournament.rounds_left:
            tournament = tournament.with_withdrawn(_absent_twice(tournament))
            tables = _next_tables(tournament, blocks)
        if not tables:
            return replace(tournament, status=Status.FINISHED)
        tournament = replace(tournament, rounds=(*tournament.rounds, tuple(map(pair, tables))))
    return tournament


def _replays_due(tournament: Tournament) -> list[Table]:
    is_knockout = tournament.format is TournamentFormat.KNOCKOUT
    return knockout.replays_due(tournament.rounds[-1]) if is_knockout and tournament.rounds else []


def _next_tables(tournament: Tournament, blocks: Collection[Table]) -> list[Table]:
    if tournament.format is TournamentFormat.ROUND_ROBIN:
        return round_robin.next_tables(tournament)
    if tournament.format is TournamentFormat.KNOCKOUT:
        return knockout.next_tables(tournament)
    return swiss.next_tables(tournament, blocks) if len(tournament.active) >= 2 else []


def _result_without_play(
    tournament: Tournament, table: Table, blocks: Collection[Table]
) -> PairingResult | None:
    """Whoever has withdrawn forfeits. Otherwise a blocker does, so that nobody can gain by blocking."""
    if len(table) == 1:
        return PairingResult.BYE
    forfeits = [tournament.entrants[entrant].is_withdrawn for entrant in table]
    if not any(forfeits):
        forfeits = [table in blocks, table[::-1] in blocks]
    if all(forfeits):
        return PairingResult.VOID
    if any(forfeits):
        return PairingResult.SECOND_WON if forfeits[0] else PairingResult.FIRST_WON
    return None


def _absent_twice(tournament: Tournament) -> list[str | None]:
    """The players who missed their match in the round just over, and their match before that too."""
    absent = {
        each for pairings in tournament.rounds[-1:] for pairing in pairings for each in _absent(pairing)
    }
    players = []
    for entrant in absent:
        own = [each for each in tournament.pairings if each.match_id and entrant in each.entrants]
        # Whoever won because the other was absent may never have had to move, so that match tells nothing.
        own = [each for each in own if entrant in _absent(each) or not _absent(each)]
        if len(own) >= 2 and all(entrant in _absent(pairing) for pairing in own[-2:]):
            players.append(tournament.entrants[entrant].player)
    return players


def _absent(pairing: Pairing) -> list[int]:
    return [pairing.entrants[seat] for seat in pairing.verdict.absent_seats] if pairing.verdict else []
