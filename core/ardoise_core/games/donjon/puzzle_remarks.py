"""Where master did better on the same pile. It compares the two full boards, and asks no bot."""

from collections.abc import Sequence

from ardoise_core.engine.cells import Cell
from ardoise_core.games.donjon.exploring import MONSTER, TREASURE, explore
from ardoise_core.games.donjon.moves import Placement
from ardoise_core.games.donjon.plan import BLANK, piece_of, with_piece
from ardoise_core.games.donjon.tiles import Corridor, tiles
from ardoise_core.puzzles.contract import Remark

# A way that closes with fewer cells than this still empty is no mistake: master's often does.
CLOSED_TOO_SOON = 5


def comparison(pile: Sequence[int], board: Sequence[Placement], masters: Sequence[Placement]) -> Remark:
    """Names the cause of most of the gap, and points at the player's tiles that it concerns."""
    haul, masters_haul = explore(pile, board)[1], explore(pile, masters)[1]
    if haul.points >= masters_haul.points:
        return Remark.of("MASTER_BEATEN" if haul.points > masters_haul.points else "MASTER_MATCHED")
    missed, met = masters_haul.treasures - haul.treasures, haul.monsters - masters_haul.monsters
    reached, masters_reached = _reached(pile, board), _reached(pile, masters)
    if -MONSTER * met > TREASURE * missed:
        cells = [
            cell for key, (cell, found) in reached.items() if found.monsters and key not in masters_reached
        ]
        return Remark.of("MONSTER_MET" if met == 1 else "MONSTERS_MET", count=met, cells=sorted(set(cells)))
    if closing := _closed_too_soon_by(pile, board):
        return Remark.of("WAY_CLOSED", cell=closing)
    cells = [
        board[pile.index(tile)].cell
        for (tile, corridor), (_, found) in masters_reached.items()
        if found.treasures and (tile, corridor) not in reached
    ]
    return Remark.of(
        "TREASURE_MISSED" if missed == 1 else "TREASURES_MISSED", count=missed, cells=sorted(set(cells))
    )


def _reached(pile: Sequence[int], board: Sequence[Placement]) -> dict[tuple[int, int], tuple[Cell, Corridor]]:
    """The corridors that are joined to the entrance, by tile and index."""
    tile_on = {placement.cell: tile for tile, placement in zip(pile, board, strict=True)}
    return {
        (tile_on[visit.cell], visit.corridor): (
            visit.cell,
            tiles()[tile_on[visit.cell]].corridors[visit.corridor],
        )
        for visit in explore(pile, board)[0]
    }


def _closed_too_soon_by(pile: Sequence[int], board: Sequence[Placement]) -> Cell | None:
    """The cell of the tile after which nothing more could be joined to the entrance."""
    plan = BLANK
    for tile, placement in zip(pile, board[:-CLOSED_TOO_SOON], strict=False):
        plan = with_piece(plan, piece_of(tile, placement))
        if not plan.doors:
            return placement.cell
    return None
