"""Deleting a player, and all that is kept about them.

One write removes the account, revokes its tokens and schedules the erasure. No match can seat the player
after it (`RequirePlayer`), so what is left to erase only shrinks.
"""

import contextlib
from collections.abc import Awaitable, Callable

from ardoise_service.accounts.archive_waits import require_whole_lists, retried_later_if_unavailable
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.players import account_of
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.groups.members import erase_from_groups
from ardoise_service.matches.edit import edit_match
from ardoise_service.matches.forced_ends import force_resignation
from ardoise_service.matches.leave import leave_before_start
from ardoise_service.matches.vacate import vacate_seat
from ardoise_service.model.account_jobs import LINKS_PER_PIECE, MATCHES_PER_PIECE, erasure_job
from ardoise_service.model.accounts import Account
from ardoise_service.model.admin_log import LoggedAction
from ardoise_service.model.effects import AllowWhenFull, Change
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.jobs import Job
from ardoise_service.model.refusals import Unavailable, UnknownRules
from ardoise_service.puzzles.results import erase_puzzle_results
from ardoise_service.tournaments.entries import erase_from_tournaments


async def delete_me(services: Services, caller: Caller) -> Done:
    """Delete the caller for good. They resign every match. Opponents keep their records, without the name."""
    await delete_account(services, lambda: account_of(services, caller))
    return Done()


async def delete_account(
    services: Services, read_account: Callable[[], Awaitable[Account]], entry: LoggedAction | None = None
) -> None:
    """`entry` is for the admin log, if it is the host who deletes."""
    for _ in attempts_or_busy():
        account = await read_account()
        await _require_known_rules(services, account.id)
        if await remove_account(services, account, entry):
            break
    # A small account is gone by the time of the answer. Whatever is left, or fails, is the job's.
    with contextlib.suppress(Unavailable):
        await _run_piece(services, erasure_job(account.id))


async def remove_account(services: Services, account: Account, entry: LoggedAction | None = None) -> bool:
    """False if the account has changed since it was read."""
    grants = await services.tokens.grants_of(account.id)
    return await services.players.remove(account, grants, services.now(), entry)


async def erase_player(services: Services, job: Job) -> None:
    """Erase one piece of what a deleted player has left."""
    async with retried_later_if_unavailable(services, job):
        await _run_piece(services, job)


async def _run_piece(services: Services, job: Job) -> None:
    player = job.subject
    if await services.players.account(player) or await _erase_piece(services, player):
        await services.jobs.cancel(job)
    else:
        await services.jobs.postpone(job, services.now())


async def _require_known_rules(services: Services, player: str) -> None:
    """Leave the request to a newer release if only that can resign the player's matches."""
    open_ids = await services.open_matches.ids_of(player)
    for loaded in await services.matches.load_many(open_ids[:MATCHES_PER_PIECE]):
        if isinstance(loaded, UnknownRules):
            raise loaded


async def _erase_piece(services: Services, player: str) -> bool:
    """Whether nothing is left."""
    # A token may have been added between the reading of the list and the removal of the account.
    for grant in await services.tokens.grants_of(player):
        await services.tokens.revoke(grant)
    await services.reports.remove_reporter(player)
    await erase_puzzle_results(services, player)
    if not await erase_from_groups(services, player):
        return False
    # Matches go before the rest, since the end of one writes scores and ratings for whoever has a seat in it.
    if not await _erase_matches(services, player):
        return False
    if not await erase_from_tournaments(services, player):
        return False
    if not await services.opponents.remove_some(player, LINKS_PER_PIECE):
        return False
    if not await services.blocks.remove_some(player, LINKS_PER_PIECE):
        return False
    await services.ratings.remove_player(player)
    await services.tallies.remove_player(player)
    await services.ladder.remove_player(player)
    await services.progress.remove_player(player)
    await services.uploads.remove_player(player)
    await services.word_suggestions.remove_player(player, services.clock.wall())
    await services.match_lists.remove_player(player)
    return True


async def _erase_matches(services: Services, player: str) -> bool:
    """Whether none is left. An erased match leaves the lists, so each piece reads their first page."""
    # Opponents wait for the open matches, which need no database.
    open_ids = await services.open_matches.ids_of(player)
    for match_id in open_ids[:MATCHES_PER_PIECE]:
        await _erase_from_match(services, match_id, player)
    room = MATCHES_PER_PIECE - len(open_ids)

    lists = services.match_lists
    for read_page in (lists.invitations_of, lists.matches_of, lists.imports_of):
        if room <= 0:
            return False
        page = await read_page(player, None, room)
        for match in page.matches:
            await _erase_from_match(services, match.id, player)
        page.require_complete()
        if page.next:
            return False
        room -= len(page.matches)
    await require_whole_lists(services)
    return True


async def _erase_from_match(services: Services, match_id: str, player: str) -> None:
    await give_up_match(services, match_id, player)
    await vacate_seat(services, match_id, player)


async def give_up_match(services: Services, match_id: str, player: str) -> None:
    """Resign a match in play, or leave one that has not begun."""

    async def give_up(match: HostedMatch) -> Change | None:
        seat = match.seat_of(player)
        if match.status is Status.WAITING:
            is_in_it = any(holder.player_or_invitee == player for holder in match.seats)
            return leave_before_start(match, seat).with_effects(AllowWhenFull()) if is_in_it else None
        change = None if seat is None else force_resignation(match, seat, services.now())
        return change.with_effects(AllowWhenFull()) if change else None

    await edit_match(services, match_id, give_up)
