"""The puzzle of Le Donjon: fill one board from a fixed pile, and come near master's score on that pile.

Master sets the par one tile at a time, shown the player's own scene, so it knows no more of the order than
the player does. The par can be beaten. The grades ask for more and more of it: a quarter needs only a few
treasures joined up, half needs the way kept open, and four fifths needs treasures laid ahead of it.

A position is the pile, a letter for each tile, then a space and a character for each of master's placements.
It starts with `+` in the step by step variant, which only a pile sent by a friend has.

The code of such a pile is `f` (free) or `s` (step by step), then two digits for each tile. It has no other
letters, so that no pile spells a word.
"""

import re
import string
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from ardoise_core.bots.contract import Level, Situation
from ardoise_core.engine.cells import grid
from ardoise_core.engine.languages import Language
from ardoise_core.games.donjon import bot, rules
from ardoise_core.games.donjon.exploring import SIZE, explore
from ardoise_core.games.donjon.moves import Placement
from ardoise_core.games.donjon.puzzle_remarks import comparison
from ardoise_core.games.donjon.rules import CELLS, Options, Round, State, Variant
from ardoise_core.games.donjon.tiles import TURNS, tiles
from ardoise_core.games.donjon.view import view
from ardoise_core.puzzles.contract import Draft, Grade, Kind, Puzzle, Remark, Scene, Status

SHARE_OF_PAR = {Grade.FIRST: Fraction(1, 4), Grade.SECOND: Fraction(1, 2), Grade.THIRD: Fraction(4, 5)}

_STEP_BY_STEP = "+"
_SYMBOLS = string.ascii_letters + string.digits + "-_"
_PLACEMENTS = [Placement(cell, turn) for cell in grid(SIZE) for turn in TURNS]
_CODE = re.compile(rf"([fs])((?:[0-9]{{2}}){{{CELLS}}})")

Board = tuple[Placement, ...]


@dataclass(frozen=True, slots=True)
class Deal:
    """What a position holds."""

    pile: tuple[int, ...]
    variant: Variant = Variant.FREE
    masters_board: Board = ()

    @classmethod
    def from_text(cls, position: str) -> "Deal":
        pile, _, placements = position.removeprefix(_STEP_BY_STEP).partition(" ")
        return cls(
            tuple(map(_SYMBOLS.index, pile)),
            Variant.STEP_BY_STEP if position.startswith(_STEP_BY_STEP) else Variant.FREE,
            tuple(_PLACEMENTS[_SYMBOLS.index(symbol)] for symbol in placements),
        )

    def __str__(self) -> str:
        prefix = _STEP_BY_STEP if self.variant is Variant.STEP_BY_STEP else ""
        pile = "".join(_SYMBOLS[tile] for tile in self.pile)
        placements = "".join(_SYMBOLS[_PLACEMENTS.index(placement)] for placement in self.masters_board)
        return f"{prefix}{pile} {placements}"


def make(random: Random, grade: Grade, language: Language) -> Draft:
    return _with_par(_shuffled(random), grade)


def draw_position(random: Random, grade: Grade) -> str:
    return str(_shuffled(random))


def make_from_code(code: str) -> Draft:
    return _with_par(_sent(code), Grade.SECOND)


def target_for(par: int, grade: Grade) -> int:
    """At least a point, unless master itself made none."""
    return min(par, max(1, int(par * SHARE_OF_PAR[grade])))


def _shuffled(random: Random) -> Deal:
    return Deal(tuple(random.sample(range(len(tiles())), CELLS)))


def _sent(code: str) -> Deal:
    written = _CODE.fullmatch(code)
    pile = tuple(map(int, re.findall("..", written[2]))) if written else ()
    if not written or len(set(pile)) != CELLS or max(pile) >= len(tiles()):
        raise ValueError(f"not a pile: {code}")
    return Deal(pile, Variant.FREE if written[1] == "f" else Variant.STEP_BY_STEP)


def _with_par(deal: Deal, grade: Grade) -> Draft:
    board: Board = ()
    while len(board) < CELLS:
        scene = _building(deal, board)
        move = bot.choose(Situation(0, scene.view, scene.legal_moves, Level.MASTER, Random(0))).move
        board += (Placement.from_text(move),)
    par = _points(deal, board)
    return Draft(str(Deal(deal.pile, deal.variant, board)), par, target_for(par, grade))


def goal(puzzle: Puzzle) -> Remark:
    return Remark.of("GOAL" if puzzle.target > 1 else "GOAL_LOW", target=puzzle.target)


def play(puzzle: Puzzle, board: Board, move: str) -> list[Board]:
    return [rules.place(board, Placement.from_text(move), Deal.from_text(puzzle.position).variant)]


def show(puzzle: Puzzle, board: Board) -> Scene:
    """Once the board is full, master's is shown beside it, as a second seat's."""
    deal = Deal.from_text(puzzle.position)
    if len(board) < CELLS:
        return _building(deal, board)
    score = _points(deal, board)
    scores, full = (score, puzzle.par), Round(deal.pile, (board, deal.masters_board))
    ended = State(Options(variant=deal.variant), full, scores, points=(scores,), explored=full)
    status = Status.SOLVED if score >= puzzle.target else Status.FAILED
    remark = comparison(deal.pile, board, deal.masters_board)
    return Scene(view(ended, 0), (), score, status, remark, scores=scores)


def _building(deal: Deal, board: Board) -> Scene:
    state = State(Options(variant=deal.variant), Round(deal.pile[: len(board) + 1], (board,)), totals=(0,))
    score = _points(deal, board)
    return Scene(view(state, 0), tuple(map(str, rules.legal(state, 0))), score, scores=(score,))


def _points(deal: Deal, board: Board) -> int:
    return explore(deal.pile, board)[1].points


KIND: Kind[Board] = Kind(
    is_proved=False,
    make=make,
    draw_position=draw_position,
    make_from_code=make_from_code,
    position_of_code=lambda code: str(_sent(code)),
    goal=goal,
    start=lambda puzzle: (),
    play=play,
    show=show,
    solution=lambda puzzle: [str(placement) for placement in Deal.from_text(puzzle.position).masters_board],
)
