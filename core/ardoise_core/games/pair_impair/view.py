"""What is seen of Pair / Impair: everything."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.cells import Cell
from ardoise_core.engine.head_start import head_starts_by_seat
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.games.pair_impair.rules import HEAD_STARTS, Round, State, is_over, open_cells, starter


@dataclass(frozen=True, slots=True)
class View:
    """The grid of Pair / Impair, and the rounds already played."""

    size: Annotated[int, "Cells along each side."]
    rounds: Annotated[int, "Rounds in the match."]
    finished: Annotated[tuple[Round, ...], "The rounds played so far, in order."]
    starter: Annotated[int | None, "Who has the odd numbers in this round. Null after the last round."]
    path: Annotated[tuple[Cell, ...], "Where each number of this round was written, from 1."]
    open_cells: Annotated[tuple[Cell, ...], "Where the next number may go."]
    head_starts: Annotated[
        tuple[int, ...], OmitDefault(), "With a head start: the points given, by seat."
    ] = ()


def view(state: State, seat: int | None) -> View:
    size, rounds = state.options.size, state.options.rounds
    given = head_starts_by_seat(2, state.options, HEAD_STARTS)
    if is_over(state):
        return View(size, rounds, state.finished, None, (), (), given)
    return View(size, rounds, state.finished, starter(state), state.path, open_cells(state.path, size), given)
