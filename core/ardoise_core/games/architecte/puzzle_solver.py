"""The exact search behind L'Architecte's puzzles: who is left with no turn, within so many turns."""

from ardoise_core.games.architecte import rules
from ardoise_core.games.architecte.bitboard import FastTurn, blueprint
from ardoise_core.games.architecte.plan import ROOMS
from ardoise_core.games.architecte.rules import State
from ardoise_core.games.architecte.view import elements_of


class HouseSolver:
    """A `Solver` for a house that both players have come into."""

    def __init__(self, state: State) -> None:
        plans = self._blueprint = blueprint()
        self._built, self._allowed = plans.read(elements_of(state.house))
        self._other = ROOMS.index(state.pawns[1 - state.mover])
        self._known: dict[tuple[int, int, int, int], bool] = {}
        origin = state.pawns[state.mover]
        turns = (rules.turn_of(move, origin, state.mover) for move in rules.legal(state, state.mover))
        self._turns: dict[str, FastTurn] = {
            turn.move: (plans.bits[turn.element.room, turn.element.direction], ROOMS.index(turn.destination))
            for turn in turns
        }
        self.moves = tuple(self._turns)

    def wins(self, move: str, within: int) -> bool:
        return self._wins_by(self._built, self._allowed, self._turns[move], self._other, within)

    def loses(self, move: str, within: int) -> bool:
        bit, place = self._turns[move]
        built, allowed = self._blueprint.build(self._built, self._allowed, bit)
        return self._can_win(built, allowed, self._other, place, within)

    def _can_win(self, built: int, allowed: int, mover: int, other: int, within: int) -> bool:
        key = built, mover, other, within
        if key not in self._known:
            plans = self._blueprint
            turns = plans.turns(built, allowed, mover)
            if within == 1:
                # The last element must share a limit with every place where the other player could build.
                theirs = allowed & plans.surroundings(built, other)[1]
                turns = [turn for turn in turns if not theirs & ~plans.scopes[turn[0]]]
            self._known[key] = any(self._wins_by(built, allowed, turn, other, within) for turn in turns)
        return self._known[key]

    def _wins_by(self, built: int, allowed: int, turn: FastTurn, other: int, within: int) -> bool:
        plans, (bit, place) = self._blueprint, turn
        built, allowed = plans.build(built, allowed, bit)
        if within == 1:
            return not allowed & plans.surroundings(built, other)[1]
        return all(
            self._can_win(*plans.build(built, allowed, reply), place, reached, within - 1)
            for reply, reached in plans.turns(built, allowed, other)
        )
