"""Reviews: the moves that turned a finished match, which workers find a piece at a time."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from ardoise_core.coaching.review import (
    Remark,
    Review,
    ReviewProgress,
    masked_remarks,
    require_end,
    review_of,
    review_steps,
)
from ardoise_core.engine.log import Entry
from ardoise_core.engine.masking import free_text_of
from ardoise_service.analysis.requests import (
    analysis_job,
    request_analysis,
    step_and_words_revision,
    words_revision_for,
)
from ardoise_service.common.arguments import MatchId, WatchKey
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.matches.access import load_as_viewer
from ardoise_service.matches.group_viewers import masked_for
from ardoise_service.matches.replays import Replay, use_replay
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.jobs import Job, JobKind

PIECE_SECONDS = 0.1
"""A review gives its worker back after the move that it is judging when this time is up."""


@dataclass(frozen=True, slots=True)
class _Remarks:
    """A review as it is cached, for every viewer: before it is masked, and put in the caller's language."""

    items: tuple[Remark, ...]


async def get_review(
    services: Services, caller: Caller, match_id: MatchId, watch_key: WatchKey = None
) -> Review:
    """The few moves that turned a finished match, each with a better one."""
    match, seat = await load_as_viewer(services, caller, match_id, watch_key)
    require_end(match.position)
    review = _piece(match.id, 0, words_revision_for(services, match))
    cached = await request_analysis(services, caller, review, _Remarks)
    remarks, masked = cached.items, await masked_for(services, caller, match, seat)

    def mask(replay: Replay) -> tuple[Remark, ...]:
        return masked_remarks(match.referee, replay.rulings(cached.items[-1].step), cached.items, masked)

    if remarks and free_text_of(match.referee, masked):
        remarks = await use_replay(services, caller, match, mask)
    return review_of(match.referee.game, remarks, caller.language)


async def compute_review(services: Services, job: Job) -> None:
    """Do one piece of a review, and enqueue the next."""
    cache = services.analysis_cache
    match = await services.matches.load(job.subject)
    _, words_revision = step_and_words_revision(job)
    review = _piece(job.subject, 0, words_revision)
    if match is None or await cache.result(review, _Remarks) is not None:
        return
    progress = await cache.review_progress(review, match.referee.game)
    # Any other job is a repeated request, or a duplicate. It only sees to it that the right piece is queued.
    if job == _piece(match.id, _step_of(progress), words_revision):
        log = await services.matches.log_of(match)
        with services.host_words.in_force():
            progress = _review_for_a_while(match, log, progress)
        if progress is None or _step_of(progress) == match.log_length:
            await cache.save(review, _Remarks(progress.remarks if progress else ()))
            return
        await cache.save_review_progress(review, match.referee.game, progress)
    # If nobody has asked lately, the rest waits for the next request.
    if asker := await cache.asker(review):
        await services.jobs.enqueue([_piece(match.id, _step_of(progress), words_revision)], asker)


def _piece(match_id: str, step: int, words_revision: str) -> Job:
    """The first piece also names the whole review."""
    return analysis_job(JobKind.REVIEW, match_id, 0, step, words_revision)


def _step_of(progress: ReviewProgress | None) -> int:
    return progress.position.notes.entries if progress else 0


def _review_for_a_while(
    match: HostedMatch, log: Sequence[Entry], start: ReviewProgress | None
) -> ReviewProgress | None:
    """It always gets at least one step further. The last entry of a finished match is never taken back."""
    stop_at = time.monotonic() + PIECE_SECONDS
    progress = start
    for progress in review_steps(match.referee, log, start):
        if time.monotonic() >= stop_at:
            return progress
    return progress
