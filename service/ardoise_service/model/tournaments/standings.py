"""Points, tie-breaks and ranks. They are never stored: each reading counts them from the rounds."""

from collections import Counter
from dataclasses import dataclass

from ardoise_service.model.tournaments import knockout
from ardoise_service.model.tournaments.state import Pairing, PairingResult, Tournament, TournamentFormat

_HALF_POINTS = {
    PairingResult.FIRST_WON: (2, 0),
    PairingResult.SECOND_WON: (0, 2),
    PairingResult.DRAWN: (1, 1),
}


@dataclass(slots=True)
class Standing:
    entrant: int
    points: float
    rank: int = 1
    wins: int = 0
    draws: int = 0
    losses: int = 0
    buchholz: float = 0.0
    """The sum of their opponents' points."""
    sonneborn_berger: float = 0.0
    """The points of those whom they beat, and half the points of those with whom they drew."""
    direct_encounter: float = 0.0
    """Their points against those who have as many points as they do."""
    eliminated_in: int | None = None
    """The number of the round of a knockout that they lost."""


def half_points(tournament: Tournament) -> Counter[int]:
    """By entrant."""
    total = Counter[int]()
    for pairing in tournament.pairings:
        for entrant, gain in zip(pairing.entrants, _gains(tournament, pairing), strict=True):
            total[entrant] += gain
    return total


def standings_of(tournament: Tournament) -> list[Standing]:
    """Best first. Those whom no tie-break parts share a rank, and the next is skipped: 1, 1, 3."""
    halves = half_points(tournament)
    rows = [Standing(entrant, halves[entrant] / 2) for entrant in range(len(tournament.entrants))]
    for pairing in tournament.pairings:
        if pairing.result in _HALF_POINTS:
            first, second = (rows[entrant] for entrant in pairing.entrants)
            first_gain, second_gain = _gains(tournament, pairing)
            _count_result(first, second, first_gain)
            _count_result(second, first, second_gain)
    if tournament.format is TournamentFormat.KNOCKOUT:
        for number, pairings in enumerate(tournament.rounds, 1):
            for entrant in knockout.eliminated(pairings):
                rows[entrant].eliminated_in = number

    rows.sort(key=lambda row: _merit(tournament, row), reverse=True)
    for place in range(1, len(rows)):
        above, row = rows[place - 1], rows[place]
        row.rank = above.rank if _merit(tournament, above) == _merit(tournament, row) else place + 1
    return rows


def _gains(tournament: Tournament, pairing: Pairing) -> tuple[int, ...]:
    """In half points, by seat."""
    if pairing.result is PairingResult.BYE:
        return (2 if tournament.format is TournamentFormat.SWISS else 0,)
    return _HALF_POINTS.get(pairing.result or PairingResult.VOID, (0, 0))


def _count_result(row: Standing, opponent: Standing, gain: int) -> None:
    row.wins += gain == 2
    row.draws += gain == 1
    row.losses += gain == 0
    row.buchholz += opponent.points
    row.sonneborn_berger += opponent.points * gain / 2
    if opponent.points == row.points:
        row.direct_encounter += gain / 2


def _merit(tournament: Tournament, row: Standing) -> tuple[float, ...]:
    if tournament.format is TournamentFormat.KNOCKOUT:
        return (row.eliminated_in or len(tournament.rounds) + 1,)
    if tournament.format is TournamentFormat.SWISS:
        return row.points, row.buchholz, row.sonneborn_berger, row.wins
    return row.points, row.direct_encounter, row.sonneborn_berger, row.wins
