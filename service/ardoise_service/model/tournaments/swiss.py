"""A Swiss round, as the cheapest perfect matching of those who have not withdrawn."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import combinations

from ardoise_service.model.tournaments.seats import SeatHistory
from ardoise_service.model.tournaments.standings import half_points
from ardoise_service.model.tournaments.state import MAX_ENTRANTS, Table, Tournament

# What a table can cost. Each kind outweighs all of the later kinds, at all the tables of a round together.
_REPEAT = 10**17
_BLOCK = 10**14
_SEAT_IMBALANCE = 10**11
_SCORE_GAP = 10**3
_SEAT_CLASH = 1
_NOBODY = MAX_ENTRANTS
"""The opponent of whoever gets the bye. It sorts after every entrant."""


def round_count(entrants: int) -> int:
    """Unless the organiser chooses: enough for one player at most to win every match."""
    return (entrants - 1).bit_length()


def next_tables(tournament: Tournament, blocks: Collection[Table]) -> list[Table]:
    """The leaders' table comes first, and any bye last."""
    active = tournament.active
    if len(active) % 2:
        active.append(_NOBODY)
    points, seats = half_points(tournament), SeatHistory(tournament)
    # A forfeit is no meeting.
    met = Counter(
        (*sorted(each.entrants), _NOBODY)[:2]
        for each in tournament.pairings
        if each.match_id or len(each.entrants) == 1
    )

    def cost(one: int, other: int) -> int:
        total = met[one, other] * _REPEAT + (points[one] - points[other]) ** 2 * _SCORE_GAP
        if (one, other) in blocks or (other, one) in blocks:
            total += _BLOCK
        if seats.lead[one] * seats.lead[other] > 0:
            # Both are owed the same seat, and one of them will not get it.
            smaller_lead = min(abs(seats.lead[one]), abs(seats.lead[other]))
            total += _SEAT_IMBALANCE if smaller_lead >= 2 else _SEAT_CLASH
        return total

    if tournament.rounds or blocks:
        pairs = _cheapest_matching(active, cost)
    else:
        # Every matching costs the same, and the seeds were drawn by lot.
        pairs = list(zip(active[::2], active[1::2], strict=True))
    pairs.sort(key=lambda pair: (_NOBODY in pair, -points[pair[0]] - points[pair[1]], min(pair)))
    return [seats.seated(tuple(each for each in pair if each != _NOBODY)) for pair in pairs]


def _cheapest_matching(entrants: Sequence[int], cost: Callable[[int, int], int]) -> list[tuple[int, int]]:
    # Imported here, since it is slow to load and most processes never pair a round.
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(entrants)
    costs = {(a, b): cost(entrants[a], entrants[b]) for a, b in combinations(range(len(entrants)), 2)}
    ceiling = max(costs.values()) + 1
    graph.add_edges_from([(a, b, ceiling - each) for (a, b), each in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(entrants[a], entrants[b]) for a, b in matching]
