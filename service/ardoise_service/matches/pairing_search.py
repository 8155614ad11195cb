"""Finding an opponent in the pools, and pairing two players who both wait."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ardoise_core.engine.log import Terms
from ardoise_service.common.player_history import has_history
from ardoise_service.common.services import Services
from ardoise_service.matches.commit import jobs_and_pushes, start_due_jobs
from ardoise_service.matches.invitation_limits import wait_after_walkouts
from ardoise_service.matches.job_runner import load_if_still_needed
from ardoise_service.matches.join import seat_player
from ardoise_service.matches.leave import call_off
from ardoise_service.matches.start import set_up_again
from ardoise_service.model.accounts import Account
from ardoise_service.model.effects import Change, SchedulePush
from ardoise_service.model.held_clock import with_clock_held
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.jobs import Job
from ardoise_service.model.match_jobs import expiry_of, job_changes
from ardoise_service.model.pairing import are_close_enough, pools_of, search_pause
from ardoise_service.model.pushes import PUSH_DELAY, Occasion, Push
from ardoise_service.store.pools import PoolEntry


class Found(NamedTuple):
    """A match that waits, its player, and the terms on which they would meet."""

    match: HostedMatch
    account: Account
    terms: Terms


async def find_opponent(
    services: Services,
    account: Account,
    pools: Mapping[str, Terms],
    entries: Sequence[PoolEntry],
    waited: int,
) -> Found | None:
    """The closest in rating whom the wait allows and, among equals, whoever has waited longest."""
    welcome = await _welcome_players(services, account, {entry.player for entry in entries})
    wall = services.clock.wall()
    ranked = []
    for pool, terms in pools.items():
        waiting = [entry for entry in entries if entry.pool == pool and entry.player in welcome]
        if not waiting:
            continue
        players = [account.id, *(entry.player for entry in waiting)]
        own_skill, *skills = await services.ratings.skills_in(terms.game, players)
        for entry, skill in zip(waiting, skills, strict=True):
            gap = abs(skill.mean - own_skill.mean)
            if are_close_enough(gap, max(waited, wall - entry.created_at)):
                ranked.append((gap, entry))
    for _, entry in sorted(ranked, key=lambda each: (each[0], each[1].created_at)):
        if await wait_after_walkouts(services, entry.player):
            continue
        match = await _load_waiting(services, entry)
        # One that has lapsed may still wait for its job.
        if match and (expiry_of(match) or 0) > services.now():
            asked = pools[entry.pool]
            agreed = replace(asked, allows_claims=asked.allows_claims and match.metadata.terms.allows_claims)
            return Found(match, welcome[entry.player], agreed)
    return None


async def _load_waiting(services: Services, entry: PoolEntry) -> HostedMatch | None:
    """None if it has left the pool, or if only a newer release has the rules of its first game."""
    (match,) = await services.matches.load_many([entry.match_id], live_only=True)
    if isinstance(match, HostedMatch) and entry.pool in pools_of(match):
        return match
    if match is None or isinstance(match, HostedMatch):
        await services.pools.discard(entry)
    return None


async def _welcome_players(services: Services, account: Account, players: set[str]) -> dict[str, Account]:
    """A block keeps two players apart, and so does the wish of either to meet only regulars."""
    players = players - {account.id}
    if not players:
        return {}
    blocked = await services.blocks.blocked_either_way(account.id, players)
    is_regular = await has_history(services, account)
    return {
        other.id: other
        for other in (await services.players.accounts(players - blocked)).values()
        if not other.is_banned
        and (is_regular or not other.preferences.listings_need_history)
        and (not account.preferences.listings_need_history or await has_history(services, other))
    }


def begin_with(services: Services, match: HostedMatch, guest: Account, terms: Terms) -> Change:
    """A seek for several games keeps its id and its seed, and becomes a match of the game agreed on."""
    match = match.with_metadata(seek=None)
    if terms != match.metadata.terms:
        match = set_up_again(match, replace(match.metadata, terms=terms))
    return seat_player(services, match, 1 - match.metadata.host, guest)


async def search_for_seek(services: Services, job: Job) -> None:
    """The job comes back, less and less often, until the seek is over."""
    if seek := await load_if_still_needed(services, job):
        await pair_waiting_seek(services, seek)
        now = services.now()
        await services.jobs.postpone(job, now + search_pause(now - seek.metadata.opened_at))


async def pair_waiting_seek(services: Services, seek: HostedMatch) -> None:
    """One try. If it loses a race, the seek has been paired otherwise, or its job tries again."""
    account = await services.players.account(seek.players[seek.metadata.host])
    is_over = (expiry_of(seek) or 0) <= services.now()
    if account is None or account.is_banned or is_over or not services.settings.allows_strangers:
        return
    if await wait_after_walkouts(services, account.id):
        return
    pools = pools_of(seek)
    entries = (await services.pools.read(pools)).entries
    found = await find_opponent(services, account, pools, entries, services.now() - seek.metadata.opened_at)
    if found is None:
        return
    # A plain listing is always the one that is played, since its client knows nothing of `pairedMatchId`.
    if found.match.metadata.seek and seek.metadata.opened_at < found.match.metadata.opened_at:
        await _merge(services, seek, found)
    else:
        await _merge(services, found.match, Found(seek, account, found.terms))


async def _merge(services: Services, kept: HostedMatch, guest: Found) -> None:
    """One write seats the guest in the match that is kept, and ends their own seek."""
    now = services.now()
    begun = begin_with(services, kept, guest.account, guest.terms)
    seat = 1 - kept.metadata.host
    # Unlike someone who has just asked, this guest has not seen the match, and must be called to it.
    match = with_clock_held(begun.match.with_seat(seat, seen_version=0), [kept, guest.match], now)
    call = Push(match.id, seat, Occasion.PAIRED, match.turn(seat))
    effects = [
        effect
        for effect in (*begun.effects, *jobs_and_pushes(kept, match, now))
        if not (isinstance(effect, SchedulePush) and effect.player == guest.account.id)
    ]
    effects.append(SchedulePush(guest.account.id, call.job, now + PUSH_DELAY))

    # Its end is neither news nor a withdrawal, so it has no push and counts for nothing.
    called_off = call_off(guest.match, by=None)
    ended = called_off.match.with_metadata(seek=None, paired_match_id=match.id, ended_at=now)
    ended = ended.marked_seen_by(ended.metadata.host)
    changes = [
        (kept, Change(match, begun.entries, effects)),
        (guest.match, Change(ended, called_off.entries, job_changes(guest.match, ended))),
    ]
    if await services.pools.write_together(changes, now):
        await start_due_jobs(services, match, effects)
