"""Hints: a suggested move, which a worker computes."""

from ardoise_core.bots.contract import require_turn
from ardoise_core.coaching.contract import Advice
from ardoise_core.coaching.hints import Hint, advice_for, hint_of
from ardoise_core.engine.masking import masked_position
from ardoise_core.engine.replay import last_position
from ardoise_service.analysis.requests import (
    analysis_job,
    request_analysis,
    step_and_words_revision,
    words_revision_for,
)
from ardoise_service.common.arguments import MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.matches.access import load_as_player
from ardoise_service.matches.masking import masked_seats
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.jobs import Job, JobKind, job_seat
from ardoise_service.model.refusals import Conflict, Forbidden


async def get_hint(services: Services, caller: Caller, match_id: MatchId) -> Hint:
    """A suggested move with its reason, from what the caller can see. The match must allow them hints."""
    match, seat = await load_as_player(services, caller, match_id)
    helped_seat = match.metadata.only_seat_with_hints
    if not match.metadata.allows_hints and seat != helped_seat:
        raise Forbidden("HINTS_OFF" if helped_seat is None else "HINTS_FOR_ANOTHER_SEAT")
    if match.status is Status.WAITING:
        raise Conflict("MATCH_NOT_STARTED")
    require_turn(match.position, seat)
    job = analysis_job(JobKind.HINT, match.id, seat, match.log_length, words_revision_for(services, match))
    advice = await request_analysis(services, caller, job, Advice)
    return hint_of(match.referee.game, advice, caller.language)


async def compute_hint(services: Services, job: Job) -> None:
    match = await services.matches.load(job.subject)
    if match is None:
        return
    position = match.position
    log_length_when_asked, _ = step_and_words_revision(job)
    if log_length_when_asked < match.log_length:
        # The match has moved on, and the hint is for the position that was asked about.
        log = await services.matches.log_of(match)
        position = last_position(match.referee, log[:log_length_when_asked])
    seat = job_seat(job)
    with services.host_words.in_force():
        position = masked_position(match.referee, position, masked_seats(match, seat))
        advice = advice_for(match.referee, position, seat)
    await services.analysis_cache.save(job, advice)
