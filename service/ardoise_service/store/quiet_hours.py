"""A player's quiet hours, which are a field of their account, and the pushes that wait for their digest."""

import json
from collections.abc import Iterable, Mapping

from redis.asyncio import Redis

from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_service.model.account_jobs import digest_job, last_call_job
from ardoise_service.model.accounts import Account
from ardoise_service.model.durations import DAY
from ardoise_service.model.jobs import Job
from ardoise_service.model.pushes import Push
from ardoise_service.model.quiet_hours import QuietHours
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.job_schedule import cancel_command
from ardoise_service.store.pushes import end_delivery_commands
from ardoise_service.store.tokens import expect_player
from ardoise_service.store.wall_schedule import cancel_by_wall_command, schedule_by_wall_command

_FIELD = "quietHours"
_HELD_PUSHES_LIFETIME = 7 * DAY
_LONG_AGO = 0
"""A job that is due then is moved by the next sweep."""


def read_quiet_hours(player_hash: Mapping[str, str]) -> QuietHours | None:
    return decode(QuietHours, json.loads(player_hash[_FIELD])) if _FIELD in player_hash else None


def look_at_last_call_command(player: str) -> Command:
    return schedule_by_wall_command(last_call_job(player), _LONG_AGO)


def forget_quiet_hours_commands(player: str) -> list[Command]:
    """For a player who is deleted."""
    jobs = digest_job(player), last_call_job(player)
    return [("DEL", keys.held_pushes_of(player)), *map(cancel_by_wall_command, jobs)]


class QuietHoursStore:
    """A method that takes an account writes nothing if its quiet hours have changed since it was read."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def save(self, account: Account, hours: QuietHours | None) -> bool:
        """None turns them off. The jobs that depend on them are made to look again."""
        player = account.id
        key = keys.player(player)
        save = ("HSET", key, _FIELD, _text_of(hours)) if hours else ("HDEL", key, _FIELD)
        return await self._writer.write(
            [
                *_expect_same_hours(account),
                save,
                look_at_last_call_command(player),
                *_digest_if_needed(player),
            ]
        )

    @or_unavailable
    async def hold(self, account: Account, push: Push, until: int) -> bool:
        """Leave a push to the player's digest, in place of its own job. `until` is on the wall clock."""
        return await self._writer.write(
            [
                *_expect_same_hours(account),
                *_hold_commands(account.id, [push], until),
                *end_delivery_commands(push.job),
            ]
        )

    @or_unavailable
    async def held_pushes(self, player: str) -> list[Push]:
        texts = await self._redis.smembers(keys.held_pushes_of(player))
        return [Push.from_job(Job.from_text(str(text))) for text in texts]

    @or_unavailable
    async def put_off_digest(self, account: Account, until: int) -> None:
        job = digest_job(account.id)
        await self._writer.write(
            [*_expect_same_hours(account), *end_delivery_commands(job), schedule_by_wall_command(job, until)]
        )

    @or_unavailable
    async def finish_digest(self, player: str, pushes: Iterable[Push]) -> None:
        """Any push that was held after these were read gets a digest of its own."""
        removals = [("SREM", keys.held_pushes_of(player), push.job) for push in pushes]
        await self._writer.write(
            [*removals, *end_delivery_commands(digest_job(player)), *_digest_if_needed(player)]
        )

    @or_unavailable
    async def finish_last_call(self, account: Account, pushes: list[Push], next_call: int | None) -> None:
        job = last_call_job(account.id)
        commands = [*_expect_same_hours(account), cancel_command(job)]
        if pushes:
            commands += _hold_commands(account.id, pushes, _LONG_AGO)
        if next_call is not None:
            commands.append(schedule_by_wall_command(job, next_call))
        await self._writer.write(commands)


def _text_of(hours: QuietHours | None) -> str:
    return dump_json(encode(hours)) if hours else ""


def _expect_same_hours(account: Account) -> list[Command]:
    same_hours = "EXPECT", keys.player(account.id), _FIELD, _text_of(account.quiet_hours)
    return [expect_player(account.id), same_hours]


def _hold_commands(player: str, pushes: Iterable[Push], until: int) -> list[Command]:
    key = keys.held_pushes_of(player)
    return [
        ("SADD", key, *(push.job for push in pushes)),
        ("PEXPIRE", key, _HELD_PUSHES_LIFETIME),
        schedule_by_wall_command(digest_job(player), until),
    ]


def _digest_if_needed(player: str) -> list[Command]:
    return [("IF", keys.held_pushes_of(player)), schedule_by_wall_command(digest_job(player), _LONG_AGO)]
