"""The rules of Le Donjon."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from ardoise_core.engine.cells import Cell, grid, require_within
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step, all_leaders
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStartSeat,
    HeadStartSize,
    head_start_of,
)
from ardoise_core.engine.shapes import Between
from ardoise_core.games.donjon.exploring import ENTRANCE, SIZE, Haul, explore
from ardoise_core.games.donjon.moves import Placement
from ardoise_core.games.donjon.tiles import TURNS, tiles

CELLS = SIZE * SIZE
HEAD_STARTS = Amounts(2, 4, 7)
"""Points for each round of the match, all given at its start."""


class Variant(StrEnum):
    """Where a tile may go: anywhere, or step by step from the entrance."""

    FREE = "free"
    """On any empty cell."""
    STEP_BY_STEP = "step-by-step"
    """Next to the entrance, then next to a tile."""


@dataclass(frozen=True, slots=True)
class Options:
    """The options of Le Donjon."""

    rounds: Annotated[int, Between(1, 9), "How many boards each player fills. The scores are added up."] = 1
    variant: Annotated[Variant, "Where a tile may go."] = Variant.FREE
    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0


@dataclass(frozen=True, slots=True)
class Round:
    """The tiles drawn so far and, for each seat, where they went, in the same order."""

    drawn: tuple[int, ...]
    boards: tuple[tuple[Placement, ...], ...]

    def waiting(self) -> tuple[int, ...]:
        return tuple(seat for seat, board in enumerate(self.boards) if len(board) < len(self.drawn))


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    round: Round
    totals: tuple[int, ...]
    # For each round that is over, the points of each seat.
    points: tuple[tuple[int, ...], ...] = ()
    explored: Round | None = None


@dataclass(frozen=True, slots=True)
class TilePlaced:
    """A player has placed the current tile. Where stays secret until all have."""

    seat: Annotated[int, "The seat concerned."]


@dataclass(frozen=True, slots=True)
class PlacementsShown:
    """All have placed the tile, and everyone sees where."""

    tile: Annotated[int, "The tile's number in the set."]
    placements: Annotated[tuple[Placement, ...], "By seat."]


@dataclass(frozen=True, slots=True)
class RoundExplored:
    """The boards are full, and each player has explored theirs."""

    round: Annotated[int, "From 1."]
    hauls: Annotated[tuple[Haul, ...], "By seat."]


@dataclass(frozen=True, slots=True)
class TileDrawn:
    """The next tile for everyone to place."""

    tile: Annotated[int, "The tile's number in the set."]


def setup(options: Options, seats: int, dice: Dice) -> State:
    totals = tuple(options.rounds * head_start_of(seat, options, HEAD_STARTS) for seat in range(seats))
    return State(options, new_round(seats, dice), totals)


def new_round(seats: int, dice: Dice) -> Round:
    return Round((draw((), dice),), ((),) * seats)


def undrawn(drawn: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(tile for tile in range(len(tiles())) if tile not in drawn)


def draw(drawn: tuple[int, ...], dice: Dice) -> int:
    """A tile is picked only when it is needed, so the pile has no order that could leak."""
    return dice.pick("pile", undrawn(drawn))


def to_act(state: State) -> tuple[int, ...]:
    return state.round.waiting()


def legal(state: State, seat: int) -> list[Placement]:
    taken = {placement.cell for placement in state.round.boards[seat]}
    is_free = state.options.variant is Variant.FREE
    cells = [cell for cell in grid(SIZE) if cell not in taken and (is_free or is_next_step(cell, taken))]
    return [Placement(cell, turn) for cell in cells for turn in TURNS]


def is_next_step(cell: Cell, taken: set[Cell]) -> bool:
    return not taken.isdisjoint(cell.sides()) if taken else cell in ENTRANCE


def place(board: tuple[Placement, ...], move: Placement, variant: Variant) -> tuple[Placement, ...]:
    require_within(move.cell, SIZE)
    taken = {placement.cell for placement in board}
    if move.cell in taken:
        raise IllegalMove("CELL_TAKEN", cell=move.cell)
    if variant is Variant.STEP_BY_STEP and not is_next_step(move.cell, taken):
        if taken:
            raise IllegalMove("NOT_NEXT_TO_A_TILE", cell=move.cell)
        raise IllegalMove("START_AT_THE_ENTRANCE", left=ENTRANCE[0], right=ENTRANCE[1])
    return (*board, move)


def apply(state: State, seat: int, move: Placement, context: Context) -> Step[State]:
    drawn, boards = state.round.drawn, state.round.boards
    boards = (*boards[:seat], place(boards[seat], move, state.options.variant), *boards[seat + 1 :])
    played = Round(drawn, boards)
    events: tuple[object, ...] = (TilePlaced(seat),)
    if not played.waiting():
        events += (PlacementsShown(drawn[-1], tuple(board[-1] for board in boards)),)
        if len(drawn) == CELLS:
            return end_round(state, played, events, context.dice)
        played = Round((*drawn, draw(drawn, context.dice)), boards)
        events += (TileDrawn(played.drawn[-1]),)
    return Step(State(state.options, played, state.totals, state.points, state.explored), events)


def end_round(state: State, full: Round, events: tuple[object, ...], dice: Dice) -> Step[State]:
    hauls = tuple(explore(full.drawn, board)[1] for board in full.boards)
    points = (*state.points, tuple(haul.points for haul in hauls))
    totals = tuple(total + haul.points for total, haul in zip(state.totals, hauls, strict=True))
    events += (RoundExplored(len(points), hauls),)
    if len(points) == state.options.rounds:
        return Step(State(state.options, full, totals, points, full), events)
    fresh = new_round(len(hauls), dice)
    return Step(State(state.options, fresh, totals, points, full), (*events, TileDrawn(fresh.drawn[0])))


def scores(state: State) -> tuple[int, ...]:
    """Only explored rounds count: a running score would give away a placement that is still secret."""
    return state.totals


def is_over(state: State) -> bool:
    return len(state.points) == state.options.rounds


def outcome(state: State) -> Outcome | None:
    if not is_over(state):
        return None
    return Outcome(state.totals, all_leaders(state.totals, range(len(state.totals))), "DUNGEON_EXPLORED")
