"""Playing a puzzle, and counting a player's first attempt at a daily one."""

from dataclasses import dataclass, fields
from typing import Annotated

from ardoise_core.puzzles.ids import DailyId
from ardoise_core.puzzles.views import AttemptView
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.model.puzzle_results import PuzzleOutcome, PuzzleResult, results_expire_at
from ardoise_service.model.scopes import Scope
from ardoise_service.puzzles.access import PuzzleIdText, read_released_id
from ardoise_service.puzzles.replays import Question
from ardoise_service.puzzles.requests import ask_worker


@dataclass(frozen=True, slots=True)
class PuzzleAttempt(AttemptView):
    """A puzzle after some moves, as the server has replayed it."""

    solution: Annotated[tuple[str, ...] | None, "With `givesUp`: moves that reach the par, from the start."]
    first_result: Annotated[
        PuzzleResult | None,
        "The caller's result that counts, from this attempt or an earlier one. Null if there is none.",
    ]


async def attempt_puzzle(
    services: Services,
    caller: Caller,
    id_: PuzzleIdText,
    moves: Annotated[tuple[str, ...], "Every move so far, from the first. At most 200."],
    gives_up: Annotated[bool, "Stop here, and be given the solution."] = False,
) -> PuzzleAttempt:
    """Replay a puzzle with these moves. A move that breaks the rules is refused, with its `moveNumber`.

    With a token that has the scope `play`, the first attempt at a daily puzzle that is finished or given up
    is the player's result. Sending it again, or another, changes nothing. Moves are not kept.
    """
    puzzle_id = read_released_id(services, id_)
    answer = await ask_worker(services, caller, Question(id_, caller.language, moves, gives_up))
    attempt, first_result = answer.attempt, None
    assert attempt
    if isinstance(puzzle_id, DailyId):
        first_result = await _count_if_first(services, caller, puzzle_id, _result_of(attempt, gives_up))
    replayed = {field.name: getattr(attempt, field.name) for field in fields(attempt)}
    return PuzzleAttempt(**replayed, solution=answer.solution, first_result=first_result)


def _result_of(attempt: AttemptView, gives_up: bool) -> PuzzleResult | None:
    if attempt.is_finished:
        return PuzzleResult(
            PuzzleOutcome.SOLVED if attempt.is_solved else PuzzleOutcome.FAILED, attempt.score
        )
    return PuzzleResult(PuzzleOutcome.GIVEN_UP, 0) if gives_up else None


async def _count_if_first(
    services: Services, caller: Caller, puzzle_id: DailyId, result: PuzzleResult | None
) -> PuzzleResult | None:
    """Returns the caller's result that counts."""
    grant = caller.grant
    if grant is None or services.clock.wall() >= results_expire_at(puzzle_id.day):
        return None
    if result and Scope.PLAY in grant.scopes:
        await services.puzzle_results.add_if_first(puzzle_id, grant.player, result)
    return (await services.puzzle_results.results_among(puzzle_id, [grant.player])).get(grant.player)
