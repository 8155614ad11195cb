"""The puzzle of Bataille navale: the last ships fit in only one way, so they can be sunk with no guess.

The first grade has one ship, and pools that are too small for it. The second has three, which must not touch.
In the third, each of four or five ships would fit in several places, and only the others rule those out.

The score counts misses, so the par is 0. The lower grades allow a few, and each one is explained.
"""

from dataclasses import dataclass, replace

from ardoise_core.engine.cells import Cell, grid
from ardoise_core.games.bataille_navale import view
from ardoise_core.games.bataille_navale.fleets import CARRIER, SIZE, Ship
from ardoise_core.games.bataille_navale.puzzle_making import FLEET, make, read
from ardoise_core.games.bataille_navale.puzzle_solver import bits_of, coverable
from ardoise_core.games.bataille_navale.rules import Hit, Miss, Options, Sea, State, fire
from ardoise_core.games.bataille_navale.sonar import afloat, open_water, wounds_of
from ardoise_core.puzzles.contract import Kind, Puzzle, Remark, Scene, Status


@dataclass(frozen=True, slots=True)
class Hunt:
    sea: Sea
    misses: int = 0
    status: Status = Status.PLAYING
    remark: Remark | None = None


def _afloat(sea: Sea) -> list[Ship]:
    return [ship for ship in sea.ships if ship not in sea.sunk()]


def goal(puzzle: Puzzle) -> Remark:
    ships = _afloat(read(puzzle.position))
    if len(ships) > 1:
        return Remark.of("GOAL" if puzzle.target else "GOAL_NO_MISS", ships=len(ships), misses=puzzle.target)
    length = len(ships[0].cells)
    key = "GOAL_CARRIER" if length == len(CARRIER.cells) else "GOAL_ONE_SHIP"
    return Remark.of(key, length=length, misses=puzzle.target)


def play(puzzle: Puzzle, hunt: Hunt, move: str) -> list[Hunt]:
    cell = Cell.from_text(move)
    sea, shot = fire(hunt.sea, cell)
    if isinstance(shot, Miss):
        left = puzzle.target - hunt.misses - 1
        key = {-1: "MISS_TOO_MANY", 0: "MISS_LAST", 1: "MISS_ONE_LEFT"}.get(left, "MISS")
        remark = Remark.of(key, shot=cell, why=_why_empty(hunt.sea, cell), left=max(0, left))
        return [Hunt(sea, hunt.misses + 1, Status.FAILED if left < 0 else Status.PLAYING, remark)]
    if _afloat(sea):
        return [Hunt(sea, hunt.misses, remark=Remark.of("HIT" if isinstance(shot, Hit) else "SUNK"))]
    key = {0: "WON_NO_MISS", 1: "WON_ONE_MISS"}.get(hunt.misses, "WON")
    return [Hunt(sea, hunt.misses, Status.SOLVED, Remark.of(key, misses=hunt.misses))]


def _why_empty(sea: Sea, cell: Cell) -> str:
    """The key of a sentence that says how the player could have known."""
    chart = view.chart_of(sea, FLEET, shows_ships=False)
    if cell in chart.impossible:
        return "BESIDE_A_WRECK"
    shapes = afloat(FLEET, chart)
    if coverable(shapes, bits_of([*open_water(chart), *wounds_of(chart)])) & bits_of([cell]):
        return "NO_ROOM_FOR_THE_OTHERS"
    return "NONE_FITS" if len(shapes) > 1 else "IT_DOES_NOT_FIT"


def show(puzzle: Puzzle, hunt: Hunt) -> Scene:
    is_over = hunt.status is not Status.PLAYING
    state = State(Options(FLEET), (Sea(), hunt.sea))
    seen = view.reveal(state, 0) if is_over else view.view(state, 0)
    # The player has no ships, and none to place.
    own, hunted = seen.charts
    return Scene(
        view=replace(seen, charts=(replace(own, is_placed=True), hunted)),
        legal_moves=tuple(str(cell) for cell in grid(SIZE) if cell not in hunt.sea.shots),
        score=hunt.misses,
        status=hunt.status,
        remark=hunt.remark,
        scores=(len(hunted.sunk), 0),
    )


def solution(puzzle: Puzzle) -> list[str]:
    return [str(cell) for ship in _afloat(read(puzzle.position)) for cell in sorted(ship.cells)]


KIND = Kind(
    is_proved=True,
    is_lower_better=True,
    make=make,
    goal=goal,
    start=lambda puzzle: Hunt(read(puzzle.position)),
    play=play,
    show=show,
    solution=solution,
)
