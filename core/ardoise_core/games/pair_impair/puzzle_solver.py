"""The exact search behind the puzzles of Pair / Impair. A set of cells has one bit for each.

A matching says who wins a round, but not how soon. So this tries every line, up to the number of moves asked.
"""

from functools import cache

from ardoise_core.engine.cells import grid
from ardoise_core.games.pair_impair.matching import spare_vertices
from ardoise_core.games.pair_impair.rules import State, around, open_cells


@cache
def _neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    cells = grid(size)
    return tuple(tuple(cells.index(other) for other in around(cell, size)) for cell in cells)


class DeadEndSolver:
    """A `Solver` for a round that has begun."""

    def __init__(self, state: State) -> None:
        size = state.options.size
        self._neighbours = _neighbours(size)
        self._taken = sum(1 << cell.row * size + cell.column for cell in state.path)
        self._known: dict[tuple[int, int, int], bool] = {}
        self._places = {str(cell): cell.row * size + cell.column for cell in open_cells(state.path, size)}

        graph = {
            place: self._free_around(place, self._taken)
            for place in range(size**2)
            if not self._taken >> place & 1
        }
        spare = spare_vertices(graph)
        self.sound_moves = tuple(move for move, place in self._places.items() if place in spare)
        """Those that win in the end, however long it takes."""
        self.moves = tuple(sorted(self._places, key=lambda move: move not in self.sound_moves))

    def wins(self, move: str, within: int) -> bool:
        return move in self.sound_moves and self._wins_by(self._places[move], self._taken, within)

    def loses(self, move: str, within: int) -> bool:
        place = self._places[move]
        return move not in self.sound_moves and self._can_win(place, self._taken | 1 << place, within)

    def _free_around(self, place: int, taken: int) -> list[int]:
        return [other for other in self._neighbours[place] if not taken >> other & 1]

    def _can_win(self, last: int, taken: int, within: int) -> bool:
        if within == 0:
            return False
        key = last, taken, within
        if key not in self._known:
            choices = self._free_around(last, taken)
            self._known[key] = any(self._wins_by(place, taken, within) for place in choices)
        return self._known[key]

    def _wins_by(self, place: int, taken: int, within: int) -> bool:
        taken |= 1 << place
        replies = self._free_around(place, taken)
        return all(self._can_win(reply, taken | 1 << reply, within - 1) for reply in replies)
