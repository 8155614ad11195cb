"""Banning a player, and lifting a ban.

One write marks the account, suspends its tokens, drops its push subscriptions, logs the action and schedules
a job. The job brings the rest into line with the account: its matches, challenges and groups, and the
leaderboards.
"""

import contextlib

from ardoise_service.accounts.delete import give_up_match
from ardoise_service.common.admins import ActionName, log_in_process, new_log_entry
from ardoise_service.common.arguments import PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.players import find_account
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.groups.members import announce_to_groups, suspend_in_groups
from ardoise_service.model.account_jobs import MATCHES_PER_PIECE, ban_job
from ardoise_service.model.accounts import Account
from ardoise_service.model.durations import MINUTE
from ardoise_service.model.inbox import InboxSection
from ardoise_service.model.jobs import Job
from ardoise_service.model.refusals import Unavailable
from ardoise_service.moderation.players import AdminPlayer, get_admin_player

PIECES_BEFORE_ANSWERING = 10
SECOND_LOOK_DELAY = MINUTE
"""A request that was under way at the ban may still seat the player, so the job looks again after this."""


async def ban_player(services: Services, caller: Caller, player_id: PlayerId) -> AdminPlayer:
    """Shut a player out. They resign their matches, and leave the lobby and the leaderboards."""
    return await _set_ban(services, caller, player_id, is_banned=True)


async def unban_player(services: Services, caller: Caller, player_id: PlayerId) -> AdminPlayer:
    """Lift a ban. The player's devices and tokens work again."""
    return await _set_ban(services, caller, player_id, is_banned=False)


async def apply_ban(services: Services, job: Job) -> None:
    """Do one piece of what follows from a ban, or from its lifting."""
    await _run_piece(services, job.subject)


async def _set_ban(services: Services, caller: Caller, player_id: str, *, is_banned: bool) -> AdminPlayer:
    action: ActionName = "ban" if is_banned else "unban"
    write = services.bans.ban if is_banned else services.bans.unban
    for _ in attempts_or_busy():
        account = await find_account(services, player_id)
        if account.is_banned == is_banned:
            break
        entry = new_log_entry(services, caller, action, player=account.id)
        if await write(account, await services.tokens.grants_of(account.id), entry, services.now()):
            log_in_process(entry)
            break
    # Whatever is left, or fails, is the job's.
    with contextlib.suppress(Unavailable):
        for _ in range(PIECES_BEFORE_ANSWERING):
            if await _run_piece(services, player_id):
                break
    return await get_admin_player(services, caller, player_id)


async def _run_piece(services: Services, player: str) -> bool:
    """Whether nothing is left. If the host changes their mind meanwhile, it starts again."""
    for _ in attempts_or_busy():
        account = await services.players.account(player)
        if account is None:
            await services.jobs.cancel(ban_job(player))
            return True
        look_again_at = None
        is_done = True
        if account.banned_at is None:
            await services.ratings.refresh_leaderboards(player)
            await announce_to_groups(services, player)
        else:
            is_done = await _withdraw_piece(services, account)
            if not is_done:
                look_again_at = services.now()
            elif services.clock.wall() < account.banned_at + SECOND_LOOK_DELAY:
                look_again_at = services.now() + SECOND_LOOK_DELAY
        if await services.bans.finish_job(account, look_again_at):
            break
    return is_done


async def _withdraw_piece(services: Services, account: Account) -> bool:
    """Whether nothing is left. A match that is given up leaves the inbox's sections that are read here."""
    player = account.id
    # A token may have been added between the reading of the list and the ban.
    if not await services.bans.suspend(account, await services.tokens.grants_of(player)):
        return False
    await services.ratings.refresh_leaderboards(player)
    await suspend_in_groups(services, player)
    challenges = await services.match_lists.inbox_of(player, None, MATCHES_PER_PIECE, InboxSection.CHALLENGES)
    match_ids = [*await services.open_matches.ids_of(player), *(match.id for match in challenges.matches)]
    for match_id in match_ids[:MATCHES_PER_PIECE]:
        await give_up_match(services, match_id, player)
    return len(match_ids) < MATCHES_PER_PIECE
