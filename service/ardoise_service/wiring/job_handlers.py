"""Which function does each kind of job, and finding the jobs that are due.

During a rolling update, or after a rollback, a process may meet a job that only a newer release can do.
It leaves that job in the schedule, where a newer process finds it.
"""

import logging
from collections.abc import Awaitable, Callable

from ardoise_service.accounts.delete import erase_player
from ardoise_service.accounts.expiry import expire_account, schedule_account_expiries
from ardoise_service.accounts.profile import rename_in_open_matches
from ardoise_service.analysis.hints import compute_hint
from ardoise_service.analysis.reviews import compute_review
from ardoise_service.common.services import Services
from ardoise_service.groups.clean_up import call_off_replaced_match, unseat_former_member
from ardoise_service.groups.create import expire_group
from ardoise_service.matches.bots import play_bot_move, play_delayed_bot_move
from ardoise_service.matches.deadlines import (
    apply_timeouts,
    delete_unplayed_match,
    expire_match,
    remind_player,
)
from ardoise_service.matches.pairing_search import search_for_seek
from ardoise_service.matches.pause_jobs import apply_holiday, end_holiday_in_match, pause_new_match
from ardoise_service.matches.word_checks import check_pending_move
from ardoise_service.model.jobs import Job, JobKind
from ardoise_service.model.refusals import UnknownRules
from ardoise_service.moderation.bans import apply_ban
from ardoise_service.notifications.delivery import deliver_push
from ardoise_service.notifications.digest import deliver_digest, make_last_call
from ardoise_service.puzzles.replays import answer_puzzle_request
from ardoise_service.social.blocks import decline_blocked_challenges
from ardoise_service.tournaments.organise import delete_tournaments_of_group
from ardoise_service.tournaments.rounds import advance_tournament
from ardoise_service.wiring.freeing_jobs import free_memory

logger = logging.getLogger(__name__)

JOB_HANDLERS: dict[str, Callable[[Services, Job], Awaitable[None]]] = {
    JobKind.BOT_MOVE: play_bot_move,
    JobKind.DELAYED_BOT_MOVE: play_delayed_bot_move,
    JobKind.WORD_CHECK: check_pending_move,
    JobKind.TIMEOUT: apply_timeouts,
    JobKind.REMINDER: remind_player,
    JobKind.EXPIRY: expire_match,
    JobKind.DELETION: delete_unplayed_match,
    JobKind.PAIRING: search_for_seek,
    JobKind.HOLIDAY_END: end_holiday_in_match,
    JobKind.PAUSE: pause_new_match,
    JobKind.PUSH: deliver_push,
    JobKind.HINT: compute_hint,
    JobKind.REVIEW: compute_review,
    JobKind.ERASURE: erase_player,
    JobKind.RENAMING: rename_in_open_matches,
    JobKind.DECLINING: decline_blocked_challenges,
    JobKind.ACCOUNT_EXPIRY: expire_account,
    JobKind.BAN: apply_ban,
    JobKind.DIGEST: deliver_digest,
    JobKind.LAST_CALL: make_last_call,
    JobKind.HOLIDAY: apply_holiday,
    JobKind.GROUP_EXPIRY: expire_group,
    JobKind.UNSEATING: unseat_former_member,
    JobKind.CALLING_OFF: call_off_replaced_match,
    JobKind.TOURNAMENTS_DELETION: delete_tournaments_of_group,
    JobKind.TOURNAMENT: advance_tournament,
    JobKind.PUZZLE: answer_puzzle_request,
}
"""A handler may be run twice for one job. A scheduled job comes back until it is cancelled."""

SWEEP_SIZE = 200


async def run_job(services: Services, job: Job) -> None:
    handler = JOB_HANDLERS.get(job.kind)
    if handler is None:
        logger.warning("The job %s is of an unknown kind, and is left for a newer release", job)
        return
    await services.clock.read()
    try:
        await handler(services, job)
    except UnknownRules as refusal:
        logger.warning("The job %s is left for a newer release: %s", job, refusal)


async def sweep(services: Services) -> int:
    """Enqueue up to `SWEEP_SIZE` jobs that are due, unless they are in a queue. Returns how many were due."""
    await services.clock.read()
    if await services.full_redis.is_full():
        await free_memory(services, run_job)
        return 0
    await schedule_account_expiries(services)
    await services.wall_schedule.move_due_jobs(services.clock.wall(), services.now(), SWEEP_SIZE)
    jobs = await services.jobs.claim(services.now(), JOB_HANDLERS.keys(), SWEEP_SIZE)
    await services.jobs.enqueue_unless_queued(jobs)
    return len(jobs)
