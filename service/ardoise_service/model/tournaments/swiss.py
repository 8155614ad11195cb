"""A Swiss round: the cheapest perfect matching that leaves the later rounds free of repeats."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from ardoise_service.model.tournaments.matching import (
    Matching,
    Pair,
    cheapest_matching,
    fewest_partners,
    longest_plan,
)
from ardoise_service.model.tournaments.seats import SeatHistory
from ardoise_service.model.tournaments.standings import half_points
from ardoise_service.model.tournaments.state import MAX_ENTRANTS, Table, Tournament

# What a table can cost. Each kind outweighs all of the later kinds, at all the tables of a round together.
_REPEAT = 10**17
_BLOCK = 10**14
_SEAT_IMBALANCE = 10**11
_SCORE_OF_BYE = 10**9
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
    met = Counter((*sorted(each.entrants), _NOBODY)[:2] for each in tournament.pairings)

    def cost(one: int, other: int) -> int:
        total = met[one, other] * _REPEAT
        if other == _NOBODY:
            return total + points[one] * _SCORE_OF_BYE
        total += (points[one] - points[other]) ** 2 * _SCORE_GAP
        if (one, other) in blocks or (other, one) in blocks:
            total += _BLOCK
        if seats.lead[one] * seats.lead[other] > 0:
            # Both are owed the same seat, and one of them will not get it.
            smaller_lead = min(abs(seats.lead[one]), abs(seats.lead[other]))
            total += _SEAT_IMBALANCE if smaller_lead >= 2 else _SEAT_CLASH
        return total

    costs = {pair: cost(*pair) for pair in combinations(active, 2)}
    if any(costs.values()):
        pairs = cheapest_matching(costs)
    else:
        # Every matching costs the same, and the seeds were drawn by lot.
        pairs = list(zip(active[::2], active[1::2], strict=True))
    # Once everyone has met everyone, each pair may meet once more.
    fewest_meetings = min(costs.values()) // _REPEAT
    fresh = {pair: each for pair, each in costs.items() if each // _REPEAT == fewest_meetings}
    pairs = _looking_ahead(pairs, active, fresh, tournament.rounds_left)
    pairs.sort(key=lambda pair: (_NOBODY in pair, -points[pair[0]] - points[pair[1]], pair))
    return [seats.seated(tuple(each for each in pair if each != _NOBODY)) for pair in pairs]


def _looking_ahead(
    cheapest: Matching, entrants: Sequence[int], fresh: Mapping[Pair, int], rounds_left: int
) -> Matching:
    """`cheapest`, unless another round puts a repeat off for longer. `fresh` has each new pair's cost."""
    partners = fewest_partners(entrants, fresh)
    rounds = min(rounds_left, partners)
    # By Dirac's theorem, there is a round as long as everyone can still meet half of the entrants.
    if rounds <= 1 or partners - (rounds - 1) >= len(entrants) // 2:
        return cheapest

    def is_followed_by(matching: Matching, later_rounds: int) -> bool:
        return len(longest_plan(entrants, fresh.keys() - matching, later_rounds)) == later_rounds

    if is_followed_by(cheapest, rounds - 1):
        return cheapest
    plan = longest_plan(entrants, fresh, rounds)
    if len(plan) <= 1:
        return cheapest
    cheapest_planned = min(plan, key=lambda matching: sum(fresh[pair] for pair in matching))
    for matching in (cheapest, cheapest_planned):
        if is_followed_by(matching, len(plan) - 1):
            return matching
    return plan[0]
