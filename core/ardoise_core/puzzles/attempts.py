"""Playing a puzzle. An attempt is nothing but its moves, so anyone can replay it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, Self, TypeVar

from ardoise_core import games
from ardoise_core.bots.contract import Level, Situation, chooser_of
from ardoise_core.engine.errors import IllegalMove, MalformedMove, OutOfTurn, Refusal
from ardoise_core.engine.notation import LONGEST_MOVE
from ardoise_core.engine.referee import tidied_or_refused
from ardoise_core.puzzles.contract import Puzzle, Scene, Status, kind_of

MOST_MOVES = 200


class Playable(Protocol):
    def play(self, move: str, /) -> Self: ...


PlayableT = TypeVar("PlayableT", bound=Playable)


@dataclass(frozen=True, slots=True)
class Attempt:
    """An attempt never changes: a move gives a new one, or raises a `Refusal`."""

    puzzle: Puzzle
    moves: tuple[str, ...]
    states: tuple[Any, ...]
    """After the last move, then after each reply to it."""
    scene: Scene

    @classmethod
    def start(cls, puzzle: Puzzle) -> "Attempt":
        kind = kind_of(puzzle.game)
        state = kind.start(puzzle)
        return cls(puzzle, (), (state,), kind.show(puzzle, state))

    @property
    def is_finished(self) -> bool:
        return self.scene.status is not Status.PLAYING

    @property
    def is_solved(self) -> bool:
        return self.scene.status is Status.SOLVED

    @property
    def score(self) -> int:
        return self.scene.score

    @property
    def passing_scenes(self) -> tuple[Scene, ...]:
        """What happened between the last move and `scene`, to be shown one by one."""
        show = kind_of(self.puzzle.game).show
        return tuple(show(self.puzzle, state) for state in self.states[:-1])

    def play(self, move: str) -> "Attempt":
        if self.is_finished:
            raise OutOfTurn("PUZZLE_OVER")
        if len(self.moves) >= MOST_MOVES:
            raise IllegalMove("PUZZLE_TOO_MANY_MOVES", most=MOST_MOVES)
        if len(move) > LONGEST_MOVE:
            raise MalformedMove("MOVE_TOO_LONG", most=LONGEST_MOVE)
        kind = kind_of(self.puzzle.game)
        try:
            move = tidied_or_refused(move)
            states = tuple(kind.play(self.puzzle, self.states[-1], move))
        except Refusal as refusal:
            refusal.package = games.load(self.puzzle.game).package
            raise
        return Attempt(self.puzzle, (*self.moves, move), states, kind.show(self.puzzle, states[-1]))


def replay(puzzle: Puzzle, moves: Sequence[str]) -> Attempt:
    """A refusal has the fact `moveNumber`, counted from 1."""
    return play_all(Attempt.start(puzzle), moves)


def play_all(attempt: PlayableT, moves: Sequence[str]) -> PlayableT:
    """For an attempt or a retry. It adds `moveNumber` to a refusal."""
    if len(moves) > MOST_MOVES:
        raise IllegalMove("PUZZLE_TOO_MANY_MOVES", most=MOST_MOVES)
    for number, move in enumerate(moves, start=1):
        try:
            attempt = attempt.play(move)
        except Refusal as refusal:
            refusal.facts["moveNumber"] = number
            raise
    return attempt


def solution(puzzle: Puzzle) -> tuple[str, ...]:
    """One way to reach the par."""
    return tuple(kind_of(puzzle.game).solution(puzzle))


def bot_attempt(puzzle: Puzzle, level: Level, random: Random) -> Attempt:
    """A bot's try, played to its end."""
    bot_move = kind_of(puzzle.game).bot_move
    choose = chooser_of(games.load(puzzle.game))
    attempt = Attempt.start(puzzle)
    while not attempt.is_finished:
        scene = attempt.scene
        if bot_move:
            move = bot_move(puzzle, attempt.states[-1], level, random)
        else:
            move = choose(Situation(scene.seat, scene.view, scene.legal_moves, level, random)).move
        attempt = attempt.play(move)
    return attempt
