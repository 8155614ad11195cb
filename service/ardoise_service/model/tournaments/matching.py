"""Perfect matchings: the best for one round, and plans of several rounds in which no pair comes twice."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import chain, islice

Pair = tuple[int, int]
"""The lower number first."""
Matching = list[Pair]

PLAN_ATTEMPTS = 24
"""To plan all 29 rounds of 30 players, about one attempt in two succeeds."""


def cheapest_matching(costs: Mapping[Pair, int]) -> Matching:
    """Of those that have as many pairs as can be."""
    # Imported here, since it is slow to load and most processes never pair a round.
    import rustworkx

    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(*pair, ceiling - cost) for pair, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)


def fewest_partners(entrants: Sequence[int], pairs: Collection[Pair]) -> int:
    """No plan made of these pairs has more rounds than this."""
    partners = Counter(chain.from_iterable(pairs))
    return min(partners[entrant] for entrant in entrants)


def longest_plan(entrants: Sequence[int], pairs: Collection[Pair], rounds: int) -> list[Matching]:
    """Up to so many rounds of these pairs. Finding the very longest is NP-hard, so it takes its best attempt.

    An attempt depends on nothing but the pairs that are left. So once the first round of a plan has been
    played, the same attempt finds the rest again, and no plan has to be stored.
    """
    best: list[Matching] = []
    for attempt in range(PLAN_ATTEMPTS):
        if len(best) == rounds:
            break
        best = max(best, list(islice(_rounds_by_lot(entrants, pairs, attempt), rounds)), key=len)
    return best


def _rounds_by_lot(entrants: Sequence[int], pairs: Collection[Pair], attempt: int) -> Iterator[Matching]:
    costs = {pair: _lot(attempt, pair) for pair in pairs}
    while 2 * len(matching := cheapest_matching(costs)) == len(entrants):
        yield matching
        for pair in matching:
            del costs[pair]


def _lot(attempt: int, pair: Pair) -> int:
    """Wide enough that no two matchings cost the same, and the same in every process."""
    return int.from_bytes(blake2b(f"{attempt} {pair}".encode(), digest_size=6).digest())
