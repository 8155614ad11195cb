"""What the phone asks of the core about puzzles. `ardoise_core.device` passes these actions on."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from ardoise_core.coaching.review import require_end
from ardoise_core.engine.languages import Language
from ardoise_core.engine.record import read_record, verify
from ardoise_core.engine.shapes import Between
from ardoise_core.puzzles.attempts import Attempt, replay, solution
from ardoise_core.puzzles.contract import name_of
from ardoise_core.puzzles.ids import daily_ids, read_day, read_id
from ardoise_core.puzzles.making import endless_id, find, preview
from ardoise_core.puzzles.retry import Retry
from ardoise_core.puzzles.retry_views import retry_attempt_view, retry_puzzle_view
from ardoise_core.puzzles.views import AttemptView, PuzzleView, attempt_view, puzzle_view


@dataclass(frozen=True, slots=True)
class ListPuzzles:
    """Ask which puzzles a day has. It makes none of them."""

    date: str
    words: Language


@dataclass(frozen=True, slots=True)
class NewPuzzle:
    """Ask for the id of an endless puzzle."""

    game: str
    grade: Annotated[int, Between(1, 3)]
    words: Language
    seed: Annotated[str, "1 to 32 small letters or digits."]


@dataclass(frozen=True, slots=True)
class PlayPuzzle:
    """Show a puzzle after these moves."""

    id: str
    moves: tuple[str, ...]
    allows_preview: Annotated[bool, "With no moves: answer at once, even if the par is not set yet."] = False


@dataclass(frozen=True, slots=True)
class SolvePuzzle:
    """Ask for moves that reach the par."""

    id: str


@dataclass(frozen=True, slots=True)
class RetryTurningPoint:
    """Show a turning point of a finished match as a puzzle, after these moves."""

    record: str
    step: Annotated[int, "The turning point's."]
    moves: tuple[str, ...]
    masked: Annotated[tuple[int, ...], "The seats whose free text the player may not read."] = ()


PuzzleAction = ListPuzzles | NewPuzzle | PlayPuzzle | SolvePuzzle | RetryTurningPoint


@dataclass(frozen=True, slots=True)
class PuzzleHeading:
    """Enough to list a puzzle."""

    id: str
    game: str
    grade: int
    name: str


@dataclass(frozen=True, slots=True)
class PuzzleList:
    """Puzzles, the easiest first."""

    items: tuple[PuzzleHeading, ...]


@dataclass(frozen=True, slots=True)
class PlayedPuzzle:
    """A puzzle, and where an attempt at it stands."""

    puzzle: PuzzleView
    attempt: AttemptView
    is_preview: Annotated[bool, "The goal, the par and the target mean nothing yet. Ask again for them."]


@dataclass(frozen=True, slots=True)
class PuzzleSolution:
    """One way to reach the par."""

    moves: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlayedRetry:
    """A turning point as a puzzle, and where an attempt at it stands."""

    puzzle: PuzzleView
    attempt: AttemptView
    better: Annotated[str, "The coach's move."]
    elapsed: Annotated[int, "The match's clock, which stands still."]


PuzzleResult = PuzzleList | PlayedPuzzle | PuzzleSolution | PlayedRetry


class PuzzleActions:
    def __init__(self) -> None:
        # The last attempt shown, so that the next move need not replay it.
        self._latest: tuple[tuple[str, tuple[str, ...]], Attempt] | None = None

    def carry_out(self, action: PuzzleAction, language: str) -> PuzzleResult:
        match action:
            case ListPuzzles():
                ids = daily_ids(read_day(action.date), action.words)
                return PuzzleList(tuple(_heading(str(puzzle_id), language) for puzzle_id in ids))
            case NewPuzzle():
                puzzle_id = endless_id(action.game, action.grade, action.words, action.seed)
                return PuzzleList((_heading(puzzle_id, language),))
            case RetryTurningPoint():
                return _play_retry(action, language)
            case SolvePuzzle():
                return PuzzleSolution(solution(find(action.id)))
            case PlayPuzzle():
                early = preview(action.id) if action.allows_preview and not action.moves else None
                attempt = Attempt.start(early) if early else self._replay(action.id, action.moves)
                shown = puzzle_view(attempt.puzzle, language)
                return PlayedPuzzle(shown, attempt_view(attempt, language), is_preview=early is not None)

    def _replay(self, puzzle_id: str, moves: tuple[str, ...]) -> Attempt:
        if moves and self._latest and self._latest[0] == (puzzle_id, moves[:-1]):
            attempt = self._latest[1].play(moves[-1])
        else:
            attempt = replay(find(puzzle_id), moves)
        self._latest = (puzzle_id, moves), attempt
        return attempt


def _play_retry(action: RetryTurningPoint, language: str) -> PlayedRetry:
    start, masked = _start_retry(action.record, action.step), frozenset(action.masked)
    return PlayedRetry(
        puzzle=retry_puzzle_view(start, language, masked=masked),
        attempt=retry_attempt_view(start.after(action.moves), language, masked=masked),
        better=start.slip.better.move,
        elapsed=start.position.notes.elapsed,
    )


@lru_cache(maxsize=1)
def _start_retry(record: str, step: int) -> Retry:
    match = verify(read_record(record))
    require_end(match.position)
    return Retry.start(match.referee, match.log, step)


def _heading(text: str, language: str) -> PuzzleHeading:
    puzzle_id = read_id(text)
    return PuzzleHeading(text, puzzle_id.game, int(puzzle_id.grade), name_of(puzzle_id.game, language))
