"""Puzzles of the form "win in N moves", for a game of two players with no chance and no secret.

The par is N, and the score counts the player's moves. Any move that still wins in time is accepted, and the
defender then resists as long as it can. Any other move ends the attempt, with the reply that refutes it. If
the defender can soon force a win of its own, that is played out to the end.

The game's `puzzle.<language>.json` has a sentence for `GOAL`, for each `Verdict`, and, if N can be 1, for
`GOAL_AT_ONCE` and `WON_AT_ONCE`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any, Generic, NoReturn, Protocol

from ardoise_core.engine.dice import Dice
from ardoise_core.engine.game import Context, Game, StateT
from ardoise_core.engine.languages import Language
from ardoise_core.puzzles.contract import Draft, Grade, Kind, Puzzle, Remark, Scene, Status


class Solver(Protocol):
    """The exact answers about one position, for the player to move. A count is of one player's moves."""

    @property
    def moves(self) -> Sequence[str]:
        """Every legal move, the most natural first. The order settles ties, so it never varies."""

    def wins(self, move: str, within: int) -> bool:
        """Whether this move wins against any defence, in at most so many moves, itself included."""

    def loses(self, move: str, within: int) -> bool:
        """Whether the other player can force a win after this move, in at most so many moves."""


class Verdict(StrEnum):
    """The key of the remark after a move. Its facts are `moves` (the par), `left`, and the game's own."""

    RIGHT = "RIGHT"
    ONE_LEFT = "ONE_LEFT"
    WON = "WON"
    LOST = "LOST"
    """The defender has won."""
    MISSED = "MISSED"
    """Another move would have won at once."""
    TOO_SLOW = "TOO_SLOW"
    """The win is still there, but takes one move too many."""
    ESCAPED = "ESCAPED"


_STATUS = {Verdict.RIGHT: Status.PLAYING, Verdict.ONE_LEFT: Status.PLAYING, Verdict.WON: Status.SOLVED}


@dataclass(frozen=True, slots=True)
class Progress(Generic[StateT]):
    state: StateT
    seat: int
    moves_played: int = 0
    status: Status = Status.PLAYING
    remark: Remark | None = None


def winning_moves(solver: Solver, within: int) -> list[str]:
    return [move for move in solver.moves if solver.wins(move, within)]


def fastest_win(solver: Solver, within: int) -> tuple[str, int] | None:
    """The first move of a shortest win, and that win's length."""
    for length in range(1, within + 1):
        for move in solver.moves:
            if solver.wins(move, length):
                return move, length
    return None


def longest_defence(solver: Solver, within: int) -> str:
    """A move that outlasts so many of the other player's, or else as many of them as can be."""
    for length in range(within, 0, -1):
        for move in solver.moves:
            if not solver.loses(move, length):
                return move
    return solver.moves[0]


def _no_dictionary(*question: object) -> NoReturn:
    raise TypeError("a game with words cannot have a forced win")


@dataclass(frozen=True, kw_only=True)
class ForcedWin(Generic[StateT]):
    """What a game supplies. `kind` turns it into the game's `KIND`."""

    game: Game[Any, StateT, Any, Any]
    read: Callable[[str], StateT]
    """The state of a position. The player is the seat to act."""
    solver: Callable[[StateT], Solver]
    last_move_facts: Callable[[StateT], Mapping[str, object]] = lambda state: {}
    """What a remark says of the move that led here. None is named `cell`, which a board marks as a hint."""
    missed_facts: Callable[[StateT], Mapping[str, object]]
    """The same for a winning move that was missed, which the board should mark."""
    longest_refutation: int
    """The defender's own win is played out if it takes no more moves than this."""

    def kind(self, make: Callable[[Random, Grade, Language], Draft]) -> Kind[Progress[StateT]]:
        return Kind(
            is_proved=True,
            is_lower_better=True,
            make=make,
            goal=lambda puzzle: Remark.of("GOAL" if puzzle.par > 1 else "GOAL_AT_ONCE", moves=puzzle.par),
            start=self._start,
            play=self._play,
            show=self._show,
            solution=self._solution,
        )

    def after(self, state: StateT, move: str) -> StateT:
        (seat,) = self.game.to_act(state)
        context = Context(0, Dice(b""), _no_dictionary)
        return self.game.apply(state, seat, self.game.parse(move), context).state

    def _start(self, puzzle: Puzzle) -> Progress[StateT]:
        state = self.read(puzzle.position)
        return Progress(state, self.game.to_act(state)[0])

    def _play(self, puzzle: Puzzle, progress: Progress[StateT], move: str) -> list[Progress[StateT]]:
        played = progress.moves_played + 1
        left = puzzle.par - played
        state = self.after(progress.state, move)
        verdict, replies = self._answer(state, left)
        line = [Progress(each, progress.seat, played) for each in (state, *replies)]

        if verdict is Verdict.MISSED:
            missed = winning_moves(self.solver(progress.state), 1)[0]
            facts = self.missed_facts(self.after(progress.state, missed))
        else:
            facts = self.last_move_facts(line[-1].state)
        key = "WON_AT_ONCE" if verdict is Verdict.WON and played == 1 else verdict.value
        remark = Remark.of(key, moves=puzzle.par, left=left, **facts)
        return [*line[:-1], replace(line[-1], status=_STATUS.get(verdict, Status.FAILED), remark=remark)]

    def _answer(self, state: StateT, left: int) -> tuple[Verdict, list[StateT]]:
        """The verdict on the move that led to this state, and the state after each move that follows it."""
        if self.game.outcome(state):
            return Verdict.WON, []
        if left == 0:
            return Verdict.MISSED, []
        solver = self.solver(state)
        reply = longest_defence(solver, left)
        if solver.loses(reply, left):
            return Verdict.RIGHT if left > 1 else Verdict.ONE_LEFT, [self.after(state, reply)]
        if line := self._winning_line(state, self.longest_refutation):
            return Verdict.LOST, line
        return Verdict.TOO_SLOW if solver.loses(reply, left + 1) else Verdict.ESCAPED, [
            self.after(state, reply)
        ]

    def _winning_line(self, state: StateT, within: int) -> list[StateT]:
        """The states along the mover's fastest win against the longest defence. Empty if there is no win."""
        win = fastest_win(self.solver(state), within)
        if win is None:
            return []
        move, length = win
        attacked = self.after(state, move)
        if length == 1:
            return [attacked]
        defended = self.after(attacked, longest_defence(self.solver(attacked), length - 2))
        return [attacked, defended, *self._winning_line(defended, length - 1)]

    def _show(self, puzzle: Puzzle, progress: Progress[StateT]) -> Scene:
        game, state, seat = self.game, progress.state, progress.seat
        is_to_move = (
            progress.status is Status.PLAYING and not game.outcome(state) and seat in game.to_act(state)
        )
        return Scene(
            view=game.view(state, seat),
            legal_moves=tuple(map(str, game.legal(state, seat))) if is_to_move else (),
            score=progress.moves_played,
            status=progress.status,
            remark=progress.remark,
            seat=seat,
            scores=game.scores(state),
        )

    def _solution(self, puzzle: Puzzle) -> list[str]:
        progress, moves = self._start(puzzle), []
        for left in range(puzzle.par, 0, -1):
            solver = self.solver(progress.state)
            moves.append(next(move for move in solver.moves if solver.wins(move, left)))
            progress = self._play(puzzle, progress, moves[-1])[-1]
        return moves
