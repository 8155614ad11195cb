"""Hints and slips in Pair / Impair. The game is solved, so the coach knows who should win each round."""

from math import comb

from ardoise_core.bots.contract import Situation
from ardoise_core.coaching.contract import Advice, Slip
from ardoise_core.engine.cells import Cell, grid
from ardoise_core.games.pair_impair.bot import free_graph, seen_worth, solve
from ardoise_core.games.pair_impair.matching import Graph, spare_vertices
from ardoise_core.games.pair_impair.view import View

# How likely a mistake is to lose the round, by how many moves it takes to show. A deep one is often missed.
CERTAINTY_BY_FORESIGHT = ((2, 1.0), (5, 0.8))
CERTAINTY_BEYOND = 0.4


def advise(situation: Situation[View]) -> Advice:
    view = situation.view
    cells, graph = grid(view.size), free_graph(view)
    choices, spare = _nearest_wins_first(view, graph), spare_vertices(graph)
    if not view.path:
        middle = view.size // 2 * (view.size + 1)
        cell = cells[middle]
        return Advice.of(cell, "WINNING_START" if middle in spare else "OPEN_START", cell=cell)

    is_near = seen_worth(graph, choices[0], 0, 2) > 0
    place = choices[0] if is_near else solve(graph, choices, is_opening=False)
    cell = cells[place]
    if not graph[place]:
        return Advice.of(cell, "DEAD_END", cell=cell)
    if len(choices) == 1:
        return Advice.of(cell, "ONLY_CELL", cell=cell)
    if place not in spare:
        return Advice.of(cell, "HOLD_ON", cell=cell)
    if is_near:
        return Advice.of(cell, "TRAP", cell=cell)
    for risky in choices:
        if seen_worth(graph, risky, 0, 1) < 0:
            return Advice.of(cell, "AVOID_A_TRAP", cell=cell, risky=cells[risky])
    if len(graph[place]) == 1:
        return Advice.of(cell, "NO_CHOICE", cell=cell, reply=cells[graph[place][0]])
    return Advice.of(cell, "ALWAYS_AN_ANSWER", cell=cell)


def find_slip(situation: Situation[View], move: str) -> Slip | None:
    """A slip turns a won round into a lost one."""
    view = situation.view
    cells, graph = grid(view.size), free_graph(view)
    spare, played = spare_vertices(graph), cells.index(Cell.from_text(move))
    if played in spare or not any(cells[place] in view.open_cells for place in spare):
        return None
    better = advise(situation)
    best = cells.index(Cell.from_text(better.move))
    certainty = next(
        (
            certainty
            for foresight, certainty in CERTAINTY_BY_FORESIGHT
            if seen_worth(graph, best, 0, foresight) or seen_worth(graph, played, 0, foresight)
        ),
        CERTAINTY_BEYOND,
    )
    return Slip(max(1, round(100 * certainty * _stake(view, situation.seat))), better)


def _nearest_wins_first(view: View, graph: Graph) -> list[int]:
    choices = [grid(view.size).index(cell) for cell in view.open_cells]
    return sorted(choices, key=lambda place: (bool(graph[place]), -seen_worth(graph, place, 0, 2)))


def _stake(view: View, seat: int) -> float:
    """What this round changes to the chances of the match, if each later one is a toss of a coin."""
    lead = sum(1 if each.winner == seat else -1 for each in view.finished)
    if view.head_starts:
        lead += view.head_starts[seat] - view.head_starts[1 - seat]
    later = view.rounds - len(view.finished) - 1
    # By the lead that the other rounds give: this one turns a loss into a win, or makes or breaks a draw.
    swing = {0: 1.0, 1: 0.5, -1: 0.5}
    ways = sum(comb(later, won) * swing.get(lead + 2 * won - later, 0) for won in range(later + 1))
    return ways / (1 << later)
