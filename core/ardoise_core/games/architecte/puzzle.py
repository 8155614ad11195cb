"""L'Architecte's puzzle: leave the other player with no turn, in one, two or three turns, by grade.

One turn asks a child to count what the other player can still build. In the third grade, a single first turn
wins in time, if the windows of one room are taken as the same. In the others, at most two do.

A position is both pawns, the player's first, then what each has built. A room is its level's initial and its
cell, and an element is a room and a side: `gB2 gA3/gB2S gB2W/gA3E gA3S`.
"""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ardoise_core.engine.languages import Language
from ardoise_core.games.architecte import GAME, rules
from ardoise_core.games.architecte.house import House
from ardoise_core.games.architecte.moves import parse
from ardoise_core.games.architecte.plan import ROOMS, Direction
from ardoise_core.games.architecte.puzzle_solver import HouseSolver
from ardoise_core.games.architecte.rules import State
from ardoise_core.games.architecte.view import elements_of
from ardoise_core.puzzles.contract import Draft, Grade
from ardoise_core.puzzles.forced_wins import ForcedWin, fastest_win, winning_moves

_NAMES = {room: f"{room.level[0]}{room.cell}" for room in ROOMS}
_ROOMS = {name: room for room, name in _NAMES.items()}
_ANY_WINDOW = re.compile("window [NESW]")


class Recipe(NamedTuple):
    turns: int
    elements: range
    fewest_choices: int
    most_answers: int


RECIPES = {
    Grade.FIRST: Recipe(turns=1, elements=range(6, 13), fewest_choices=4, most_answers=2),
    Grade.SECOND: Recipe(turns=2, elements=range(6, 15), fewest_choices=4, most_answers=2),
    Grade.THIRD: Recipe(turns=3, elements=range(8, 19), fewest_choices=6, most_answers=1),
}


def make(random: Random, grade: Grade, language: Language) -> Draft:
    recipe = RECIPES[grade]
    while True:
        for state in _random_match(random, recipe):
            if _fits(state, recipe):
                return Draft(_write(state), recipe.turns, recipe.turns)


def _random_match(random: Random, recipe: Recipe) -> Iterator[State]:
    """Its positions that have enough elements and enough choices. Either seat may be to move."""
    state = State(House())
    for count in range(recipe.elements.stop):
        moves = rules.legal(state, state.mover)
        if count in recipe.elements and len(moves) >= recipe.fewest_choices:
            yield state
        # Neither player ends the match while there is another turn, so that houses grow.
        random.shuffle(moves)
        following = (_FORCED_WIN.after(state, str(move)) for move in moves)
        going_on = next((after for after in following if not after.is_stuck), None)
        if going_on is None:
            return
        state = going_on


def _fits(state: State, recipe: Recipe) -> bool:
    solver = HouseSolver(state)
    if fastest_win(solver, recipe.turns - 1):
        return False
    answers = winning_moves(solver, recipe.turns)
    ideas = {_ANY_WINDOW.sub("window", move) for move in answers}
    return 0 < len(ideas) <= recipe.most_answers and 2 * len(answers) <= len(solver.moves)


def _write(state: State) -> str:
    seats = (state.mover, 1 - state.mover)
    pawns = [_NAMES[state.pawns[seat]] for seat in seats]
    elements = elements_of(state.house)
    built = ([_NAMES[each.room] + each.direction for each in elements if each.seat == seat] for seat in seats)
    return "/".join(" ".join(part) for part in (pawns, *built))


def read(position: str) -> State:
    pawns, *built = (part.split() for part in position.split("/"))
    house = House()
    for seat, elements in enumerate(built):
        for element in elements:
            house = house.with_element(_ROOMS[element[:-1]], Direction(element[-1]), seat)
    return State(house, tuple(_ROOMS[name] for name in pawns))


def _last_turn(state: State) -> dict[str, object]:
    """The two actions are keys of the puzzle's sentences."""
    assert state.last is not None
    first, second = (str(action).lower() for action in parse(state.last.move).actions)
    return {"room": state.last.element.room, "first": first, "second": second}


_FORCED_WIN = ForcedWin(
    game=GAME, read=read, solver=HouseSolver, missed_facts=_last_turn, longest_refutation=3
)
KIND = _FORCED_WIN.kind(make)
