"""A puzzle and an attempt as the phone and the APIs give them, with sentences in the reader's language."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import AnyView, JsonObject
from ardoise_core.puzzles.attempts import Attempt
from ardoise_core.puzzles.contract import Puzzle, Remark, kind_of, name_of
from ardoise_core.puzzles.ids import DailyId, read_id


@dataclass(frozen=True, slots=True)
class PuzzleRemark:
    """A sentence about a puzzle."""

    code: Annotated[str, "A stable code for the sentence."]
    detail: Annotated[str, "The sentence, in the language asked for."]
    facts: Annotated[JsonObject, "The values in that sentence, such as the cells to mark."]


@dataclass(frozen=True, slots=True)
class PuzzleView:
    """A puzzle before its first move."""

    id: Annotated[str, "Enough to make the same puzzle anywhere."]
    game: Annotated[str, "The game on whose board it is played."]
    name: Annotated[str, "What this kind of puzzle is called, in the language asked for."]
    grade: Annotated[int, "From 1, which suits a seven-year-old, to 3."]
    language: Annotated[Language, "The language of its words."]
    date: Annotated[str | None, "The day of a daily puzzle, such as 2027-01-31."]
    goal: Annotated[PuzzleRemark, "What to do."]
    par: Annotated[int, "The best score that exists if `isProved`, or else master's on the same draws."]
    target: Annotated[int, "The score that solves it. It is the par, or kinder."]
    is_proved: Annotated[bool, "Whether a solver has proved the par."]
    is_lower_better: Annotated[bool, "True where the score counts moves or mistakes."]
    seconds: Annotated[int | None, "The time allowed, if any. When it is up, play the move `time`."]
    seat: Annotated[int, "The player's seat in the view."]
    view: Annotated[AnyView, "The board, in the type of this game."]
    legal_moves: Annotated[tuple[str, ...], "The first moves, or the fixed ones where not all can be listed."]


@dataclass(frozen=True, slots=True)
class AttemptView:
    """A puzzle after some moves."""

    is_finished: Annotated[bool, "Whether the attempt is over."]
    is_solved: Annotated[bool, "Whether it is over, and reached the target."]
    score: Annotated[int, "The score so far, to compare with the par."]
    remark: Annotated[PuzzleRemark | None, "What the last move led to. After a wrong try, why it fails."]
    view: Annotated[AnyView, "The board after the last move and the replies to it."]
    passing_views: Annotated[tuple[AnyView, ...], "The boards between the last move and `view`, in order."]
    scores: Annotated[tuple[int, ...], "The game's own scores, by seat."]
    legal_moves: Annotated[tuple[str, ...], "The next moves, or the fixed ones where not all can be listed."]


def puzzle_view(puzzle: Puzzle, language: str) -> PuzzleView:
    kind, puzzle_id, scene = kind_of(puzzle.game), read_id(puzzle.id), Attempt.start(puzzle).scene
    return PuzzleView(
        id=puzzle.id,
        game=puzzle.game,
        name=name_of(puzzle.game, language),
        grade=int(puzzle.grade),
        language=puzzle.language,
        date=str(puzzle_id.day) if isinstance(puzzle_id, DailyId) else None,
        goal=_remark_view(kind.goal(puzzle), puzzle.game, language),
        par=puzzle.par,
        target=puzzle.target,
        is_proved=kind.is_proved,
        is_lower_better=kind.is_lower_better,
        seconds=kind.seconds(puzzle),
        seat=scene.seat,
        view=scene.view,
        legal_moves=scene.legal_moves,
    )


def attempt_view(attempt: Attempt, language: str) -> AttemptView:
    scene = attempt.scene
    return AttemptView(
        is_finished=attempt.is_finished,
        is_solved=attempt.is_solved,
        score=scene.score,
        remark=_remark_view(scene.remark, attempt.puzzle.game, language) if scene.remark else None,
        view=scene.view,
        passing_views=tuple(passing.view for passing in attempt.passing_scenes),
        scores=scene.scores,
        legal_moves=() if attempt.is_finished else scene.legal_moves,
    )


def _remark_view(remark: Remark, game: str, language: str) -> PuzzleRemark:
    return PuzzleRemark(remark.key, remark.sentence(game, language), remark.facts)
