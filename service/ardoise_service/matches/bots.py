"""Our bots' turns, which workers play."""

import logging

from ardoise_core import Refusal, words
from ardoise_core.bots.contract import BotMove, bot_move, random_move
from ardoise_service.common.services import Services
from ardoise_service.matches.auto_moves import apply_rulings, is_abandoned
from ardoise_service.matches.commit import commit
from ardoise_service.matches.deadlines import apply_due_timeouts
from ardoise_service.matches.job_runner import commit_if_still_needed, load_if_still_needed
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.jobs import Job, job_seat
from ardoise_service.model.metadata import DelayedMove
from ardoise_service.store.job_schedule import LEASE

logger = logging.getLogger(__name__)


async def play_bot_move(services: Services, job: Job) -> None:
    """Choose a move, then play it or, if the bot asks for a pause, store it for later."""
    match = await load_if_still_needed(services, job)
    if match is None:
        return
    if is_abandoned(match):
        # The first release stored such matches, and let their bots play on.
        await commit_if_still_needed(services, job, lambda match: apply_due_timeouts(match, services.now()))
        return
    # The job may have spent its lease in the queue, and would be enqueued again during the search.
    await services.jobs.postpone(job, services.now() + LEASE)
    seat = job_seat(job)
    with services.host_words.in_force():
        choice = _choose_move(match, seat)
    # After a long search our reading of the clock is behind, and would start the next turn in the past.
    await services.clock.read()

    def change_for(match: HostedMatch) -> Change:
        elapsed = match.elapsed(services.now())
        if choice.delay:
            return _delay_move(match, seat, choice, elapsed)
        return _play_move(match, seat, choice.move, elapsed)

    with services.host_words.in_force():
        change = change_for(match)
    if not await commit(services, match, change):
        # While the job is wanted the bot faces the same decision, so it need not search again.
        await commit_if_still_needed(services, job, change_for)


async def play_delayed_bot_move(services: Services, job: Job) -> None:
    seat = job_seat(job)

    def change_for(match: HostedMatch) -> Change:
        delayed = match.delayed_move(seat)
        assert delayed is not None
        elapsed = match.elapsed(services.now())
        return _play_move(match.with_seat(seat, delayed_move=None), seat, delayed.move, elapsed)

    await commit_if_still_needed(services, job, change_for)


def _choose_move(match: HostedMatch, seat: int) -> BotMove:
    level = match.bot_level(seat)
    assert level is not None
    try:
        return bot_move(match.referee, match.position, seat, level)
    except Exception:
        logger.exception("The bot of match %s failed or overran, and plays at random", match.id)
        return random_move(match.referee, match.position, seat)


def _delay_move(match: HostedMatch, seat: int, choice: BotMove, elapsed: int) -> Change:
    play_at = elapsed + choice.delay
    if deadline := match.referee.deadline(match.position, seat):
        # The pause is only for show, so it must not make the bot lose on time.
        play_at = min(play_at, deadline - 1)
    delayed = DelayedMove(choice.move, match.decision(seat), play_at)
    return Change(match.with_seat(seat, delayed_move=delayed))


def _play_move(match: HostedMatch, seat: int, move: str, elapsed: int) -> Change:
    referee = match.referee
    rulings = referee.catch_up(match.position, elapsed, words.judge)
    current = match.with_rulings(rulings)
    # A timeout may have just taken the decision away from the bot.
    if seat in current.to_act and current.decision(seat) == match.decision(seat):
        try:
            ruling = referee.play(current.position, seat, move, elapsed, words.judge)
        except Refusal as refusal:
            logger.warning(
                "The bot of match %s was refused (%s), and plays at random", match.id, refusal.code
            )
            fallback = random_move(referee, current.position, seat)
            ruling = referee.play(current.position, seat, fallback.move, elapsed, words.judge)
        rulings.append(ruling)
    return apply_rulings(match, rulings, elapsed)
