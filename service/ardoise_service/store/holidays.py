"""A player's holidays of the last year, which are a field of their account."""

import json
from collections.abc import Mapping, Sequence

from redis.asyncio import Redis

from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_service.model.account_jobs import holiday_job
from ardoise_service.model.accounts import Account
from ardoise_service.model.holidays import Holiday
from ardoise_service.model.jobs import AT_ONCE
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.job_schedule import cancel_command, schedule_command
from ardoise_service.store.tokens import expect_player

_FIELD = "holidays"


def read_holidays(player_hash: Mapping[str, str]) -> tuple[Holiday, ...]:
    if _FIELD not in player_hash:
        return ()
    return tuple(decode(Holiday, each) for each in json.loads(player_hash[_FIELD]))


def expect_holidays(player: str, holidays: Sequence[Holiday]) -> Command:
    return "EXPECT", keys.player(player), _FIELD, _text_of(holidays)


def if_has_holidays(player: str) -> Command:
    """Skips the next command unless the player has ever taken one."""
    return "UNLESS", keys.player(player), _FIELD, ""


class HolidayStore:
    """Its methods write nothing if the account's holidays have changed since it was read."""

    def __init__(self, redis: Redis) -> None:
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def save(self, account: Account, holidays: Sequence[Holiday], now: int) -> bool:
        """It also schedules the job that brings the player's matches into line."""
        player = account.id
        return await self._writer.write(
            [
                expect_player(player),
                expect_holidays(player, account.holidays),
                ("HSET", keys.player(player), _FIELD, _text_of(holidays)),
                schedule_command(holiday_job(player), AT_ONCE, now),
            ]
        )

    @or_unavailable
    async def finish_job(self, account: Account) -> None:
        player = account.id
        await self._writer.write(
            [expect_holidays(player, account.holidays), cancel_command(holiday_job(player))]
        )


def _text_of(holidays: Sequence[Holiday]) -> str:
    return dump_json([encode(holiday) for holiday in holidays]) if holidays else ""
