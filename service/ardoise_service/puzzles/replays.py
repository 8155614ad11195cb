"""The worker's side: making a puzzle and replaying moves on it, which may need a solver or a dictionary."""

import json
import logging
from dataclasses import dataclass, replace
from time import thread_time_ns

from ardoise_core import Refusal
from ardoise_core.engine.codec import decode, encode
from ardoise_core.puzzles import UnknownPuzzle, find, replay, solution
from ardoise_core.puzzles.views import AttemptView, PuzzleView, attempt_view, puzzle_view
from ardoise_service.common.services import Services
from ardoise_service.lib.fast_json import json_text
from ardoise_service.model.jobs import Job
from ardoise_service.model.refusals import InternalError, NotFound, StoredRefusal

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Question:
    puzzle_id: str
    language: str
    """Of the sentences."""
    moves: tuple[str, ...] | None = None
    """None asks for the puzzle itself."""
    wants_solution: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    """It has a puzzle, an attempt or a refusal. Once decoded, their boards are still plain JSON."""

    puzzle: PuzzleView | None = None
    attempt: AttemptView | None = None
    solution: tuple[str, ...] | None = None
    refusal: StoredRefusal | None = None
    cpu_microseconds: int = 0


async def answer_puzzle_request(services: Services, job: Job) -> None:
    text = await services.puzzle_requests.question(job.subject)
    if text is None:
        return
    started_at = thread_time_ns()
    answer = _answer(decode(Question, json.loads(text)))
    answer = replace(answer, cpu_microseconds=(thread_time_ns() - started_at) // 1000)
    await services.puzzle_requests.save_answer(job.subject, json_text(encode(answer)))


def _answer(question: Question) -> Answer:
    try:
        puzzle = find(question.puzzle_id)
        if question.moves is None:
            return Answer(puzzle=puzzle_view(puzzle, question.language))
        return Answer(
            attempt=attempt_view(replay(puzzle, question.moves), question.language),
            solution=solution(puzzle) if question.wants_solution else None,
        )
    except UnknownPuzzle as refusal:
        return Answer(refusal=StoredRefusal.of(NotFound(refusal.code, **refusal.facts)))
    except Refusal as refusal:
        return Answer(refusal=StoredRefusal.of(refusal))
    except Exception:
        # Without an answer, the request would wait, and have the job fail again and again.
        logger.exception("The puzzle %s could not be played", question.puzzle_id)
        return Answer(refusal=StoredRefusal.of(InternalError("INTERNAL_ERROR")))
