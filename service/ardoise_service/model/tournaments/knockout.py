"""A knockout. A round's pairings are in the order of the bracket, and any replays follow them."""

from collections.abc import Sequence

from ardoise_service.model.tournaments.seats import SeatHistory
from ardoise_service.model.tournaments.state import Pairing, Table, Tournament


def round_count(entrants: int) -> int:
    return (entrants - 1).bit_length()


def next_tables(tournament: Tournament) -> list[Table]:
    """The best seeds get the byes, which are all in the first round."""
    count = len(tournament.entrants)
    line = qualified(tournament.rounds[-1]) if tournament.rounds else _bracket(round_count(count))
    seats = SeatHistory(tournament)
    pairs = zip(line[::2], line[1::2], strict=True)
    return [seats.seated(tuple(each for each in pair if each < count)) for pair in pairs]


def replays_due(pairings: Sequence[Pairing]) -> list[Table]:
    """A match with no winner is replayed once, with the seats swapped."""
    replayed = {pairing.entrants[::-1] for pairing in pairings if pairing.is_replay}
    undecided = [each for each in pairings if each.match_id and each.verdict and each.winner is None]
    return [each.entrants[::-1] for each in undecided if not each.is_replay and each.entrants not in replayed]


def qualified(pairings: Sequence[Pairing]) -> list[int]:
    """Who goes on from a round, in the order of the bracket. With still no winner, it is the better seed."""
    return [_who_goes_on(pairing) for pairing in _deciders(pairings)]


def eliminated(pairings: Sequence[Pairing]) -> list[int]:
    """Who is out in a round, so far."""
    to_replay = {table[::-1] for table in replays_due(pairings)}
    decided = [each for each in _deciders(pairings) if each.verdict and each.entrants not in to_replay]
    return [entrant for each in decided for entrant in each.entrants if entrant != _who_goes_on(each)]


def _deciders(pairings: Sequence[Pairing]) -> list[Pairing]:
    """A replay takes the place of the match that it follows."""
    return list({frozenset(pairing.entrants): pairing for pairing in pairings}.values())


def _who_goes_on(pairing: Pairing) -> int:
    return min(pairing.entrants) if pairing.winner is None else pairing.winner


def _bracket(rounds: int) -> list[int]:
    """The seeds from top to bottom, so that the best meet as late as they can: 0, 3, 1, 2."""
    line = [0]
    for _ in range(rounds):
        line = [each for seed in line for each in (seed, 2 * len(line) - 1 - seed)]
    return line
