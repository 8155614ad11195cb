"""The exact search behind Morpion's puzzles: who makes the first line, within so many moves.

The bots' threat search tries only threats, so it can miss a quiet move that wins as fast. This one misses
nothing. It prunes by one fact: an extra mark never harms the player who owns it.
"""

from ardoise_core.engine.cells import grid
from ardoise_core.games.morpion.lanes import LINE_LENGTH
from ardoise_core.games.morpion.patterns import Sheet, Side, members, sheet_of
from ardoise_core.games.morpion.rules import State
from ardoise_core.games.morpion.view import view

_NO_LANES: Side = (0, 0, 0, 0, 0)


class LineSolver:
    """A `Solver` for a grid on which no line is struck yet."""

    def __init__(self, state: State) -> None:
        sheet = self._sheet = sheet_of(state.options.size)
        self._mine, self._theirs, self._free, *_ = sheet.read(view(state, None), state.mover)
        ranked = sheet.ranked(self._mine, self._theirs, self._free)
        blocks = sheet.cells_of(self._theirs[4])
        ranked.sort(key=lambda cell: not blocks >> cell & 1)
        self._cells = {str(grid(sheet.size)[cell]): cell for cell in ranked}
        self.moves = tuple(self._cells)
        self._search = LineSearch(sheet)

    def wins(self, move: str, within: int) -> bool:
        return self._search.wins_by(self._mine, self._theirs, self._free, self._cells[move], within)

    def loses(self, move: str, within: int) -> bool:
        cell = self._cells[move]
        if self._mine[4] & self._sheet.through[cell]:
            return False
        mine, theirs = self._sheet.mark(self._mine, self._theirs, cell)
        return self._search.can_win(theirs, mine, self._free ^ 1 << cell, within)


class LineSearch:
    """In each method, `mine` are the lanes of the attacker, who is to move."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._known: dict[tuple[Side, Side, int, int], bool] = {}

    def can_win(self, mine: Side, theirs: Side, free: int, within: int) -> bool:
        if mine[4] or within <= 1:
            return bool(mine[4]) and within >= 1
        sheet = self._sheet
        if theirs[4]:
            blocks = sheet.cells_of(theirs[4]) & free
            return blocks.bit_count() == 1 and self.wins_by(
                mine, theirs, free, blocks.bit_length() - 1, within
            )
        if sheet.shared(mine[3], free):
            return True
        if within == 2:
            return False
        key = mine, theirs, free, within
        if key not in self._known:
            cells = sheet.ranked(mine, _NO_LANES, self._useful_cells(mine, free, within))
            self._known[key] = any(self.wins_by(mine, theirs, free, cell, within) for cell in cells)
        return self._known[key]

    def _useful_cells(self, mine: Side, free: int, within: int) -> int:
        """A mark outside the lanes that can be filled in time only helps if the rest would win without it."""
        if self.can_win(mine, _NO_LANES, free, within - 1):
            return free
        in_reach = 0
        for lanes in mine[max(0, LINE_LENGTH - within) :]:
            in_reach |= lanes
        return self._sheet.cells_of(in_reach) & free

    def wins_by(self, mine: Side, theirs: Side, free: int, cell: int, within: int) -> bool:
        sheet = self._sheet
        if mine[4] & sheet.through[cell]:
            return True
        mine, theirs = sheet.mark(mine, theirs, cell)
        free ^= 1 << cell
        left = within - 1
        # A move that would not win even if the defender passed needs no reply.
        if theirs[4] or not self.can_win(mine, theirs, free, left):
            return False
        if mine[4]:
            replies = members(sheet.cells_of(mine[4]) & free)
            if len(replies) > 1:
                return True
        elif forks := sheet.shared(mine[3], free):
            # Any reply loses at once, unless it stops every fork or makes a four.
            replies = members(sheet.guards(mine[3], forks, free) | sheet.cells_of(theirs[3]) & free)
        else:
            replies = sheet.ranked(mine, theirs, free)
        for reply in replies:
            theirs_now, mine_now = sheet.mark(theirs, mine, reply)
            if not self.can_win(mine_now, theirs_now, free ^ 1 << reply, left):
                return False
        return True
