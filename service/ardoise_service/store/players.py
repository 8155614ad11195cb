"""Players' accounts, with their names and recovery phrases."""

from collections.abc import Iterable, Mapping, Sequence

from redis.asyncio import Redis

from ardoise_service.model.account_jobs import account_expiry_job, erasure_job, holiday_job, renaming_job
from ardoise_service.model.accounts import IDLE_ACCOUNT_LIFETIME, Account, Grant, Preferences, RecoveryPhrases
from ardoise_service.model.admin_log import LoggedAction
from ardoise_service.model.jobs import AT_ONCE
from ardoise_service.model.sign_up_codes import Admission
from ardoise_service.store import keys
from ardoise_service.store.active_players import count_as_active
from ardoise_service.store.admin_log import log_commands
from ardoise_service.store.atomic_writes import EVEN_IF_FULL, AtomicWriter, Command
from ardoise_service.store.bot_listings import index_commands, read_listing, unindex_commands
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.holidays import read_holidays
from ardoise_service.store.job_schedule import cancel_command, schedule_command
from ardoise_service.store.quiet_hours import (
    forget_quiet_hours_commands,
    look_at_last_call_command,
    read_quiet_hours,
)
from ardoise_service.store.recovery_phrases import phrase_commands, read_phrases
from ardoise_service.store.sign_up_codes import admission_commands
from ardoise_service.store.tokens import (
    BANNED_FIELD,
    SEEN_FIELD,
    expect_player,
    grant_commands,
    revoke_commands,
)

DELETION_NOTE_TTL_SECONDS = 400 * 24 * 3600
"""How long a device can still learn that its player was deleted."""
NAME_LOCK_FIELD = "nameLockedUntil"
_NO_CHALLENGES_FIELD = "refusesChallenges"
_HISTORY_FIELD = "listingsNeedHistory"
_RENAMING_FIELD = "isRenaming"
"""Set while an open match may hold an older name, so that a restore knows to schedule the job again."""


def expect_name(player: str, name: str) -> Command:
    """A deleted player has none."""
    return "EXPECT", keys.player(player), "name", name


def derived_account_commands(player_hash: Mapping[str, str]) -> list[Command]:
    """For a restore: the jobs and the indexes that follow from a player's hash."""
    account = _read_account(player_hash)
    commands = _first_expiry_check(account) + index_commands(account.id, account.bot_listing)
    if _RENAMING_FIELD in player_hash:
        commands.append(schedule_command(renaming_job(account.id), AT_ONCE, now=0))
    if account.holidays:
        commands.append(schedule_command(holiday_job(account.id), AT_ONCE, now=0))
    if account.quiet_hours:
        commands.append(look_at_last_call_command(account.id))
    return commands


def _first_expiry_check(account: Account) -> list[Command]:
    if not account.may_expire:
        return []
    return [("ZADD", keys.EXPIRY_CHECKS, account.seen_at + IDLE_ACCOUNT_LIFETIME, account.id)]


class PlayerStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def add(self, account: Account, first_device: Grant, admission: Admission | None = None) -> bool:
        """False if the admission no longer holds."""
        fields = ["id", account.id, "name", account.name, "createdAt", account.created_at]
        if account.is_program:
            fields += ["isProgram", 1]
        if account.may_expire:
            fields += ["mayExpire", 1, SEEN_FIELD, account.seen_at]
        save = "HSET", keys.player(account.id), *fields
        commands = [save, *grant_commands(first_device), *_first_expiry_check(account)]
        if admission:
            commands += admission_commands(admission, first_device)
        return await self._writer.write(commands + count_as_active(account.id, account.created_at))

    async def account(self, player: str) -> Account | None:
        return (await self.accounts([player])).get(player)

    @or_unavailable
    async def accounts(self, players: Iterable[str]) -> dict[str, Account]:
        """By id, in the order given. A deleted player is left out."""
        async with self._redis.pipeline(transaction=False) as reads:
            for player in players:
                reads.hgetall(keys.player(player))
            return {stored["id"]: _read_account(stored) for stored in await reads.execute() if stored}

    @or_unavailable
    async def rename(self, account: Account, name: str, now: int) -> bool:
        """It also schedules the job that renames the player in their matches.

        False if the host has renamed them, or they have been deleted, since the account was read.
        """
        player = account.id
        same_lock = "EXPECT", keys.player(player), NAME_LOCK_FIELD, account.name_locked_until or ""
        save = "HSET", keys.player(player), "name", name, _RENAMING_FIELD, 1
        schedule = schedule_command(renaming_job(player), AT_ONCE, now)
        return await self._writer.write([expect_player(player), same_lock, save, schedule])

    @or_unavailable
    async def impose_name(
        self, player: str, name: str, locked_until: int, entry: LoggedAction, now: int
    ) -> bool:
        """`rename`, by the host. False if the player has been deleted."""
        fields = "name", name, _RENAMING_FIELD, 1, NAME_LOCK_FIELD, locked_until
        schedule = schedule_command(renaming_job(player), AT_ONCE, now)
        return await self._writer.write(
            [expect_player(player), ("HSET", keys.player(player), *fields), schedule, *log_commands(entry)]
        )

    @or_unavailable
    async def finish_renaming(self, player: str, name: str) -> None:
        """It does nothing if the player has taken yet another name."""
        unmark = "HDEL", keys.player(player), _RENAMING_FIELD
        await self._writer.write([expect_name(player, name), unmark, cancel_command(renaming_job(player))])

    @or_unavailable
    async def set_preferences(
        self, player: str, *, accepts_challenges: bool | None, listings_need_history: bool | None
    ) -> None:
        """None leaves a preference as it is."""
        key = keys.player(player)
        commands = [expect_player(player)]
        if accepts_challenges is not None:
            commands.append(_flag_command(key, _NO_CHALLENGES_FIELD, is_set=not accepts_challenges))
        if listings_need_history is not None:
            commands.append(_flag_command(key, _HISTORY_FIELD, is_set=listings_need_history))
        await self._writer.write(commands)

    @or_unavailable
    async def set_phrases(self, account: Account, phrases: RecoveryPhrases) -> bool:
        """False if they have changed since the account was read."""
        commands = phrase_commands(account.id, account.phrases, phrases)
        return await self._writer.write([expect_player(account.id), *commands])

    @or_unavailable
    async def player_with_phrase(self, digest: str) -> str | None:
        player = await self._redis.get(keys.recovery(digest))
        return None if player is None else str(player)

    @or_unavailable
    async def has_ties(self, player: str) -> bool:
        """Whether the player has a rating, a past opponent, a block, a group, a connection or progress."""
        key_makers = keys.ratings_of, keys.opponents_of, keys.blocked_by, keys.groups_of, keys.connections_of
        return bool(await self._redis.exists(*(key_of(player) for key_of in (*key_makers, keys.progress_of))))

    @or_unavailable
    async def may_have_archived_matches(self) -> bool:
        """Whether any process has moved a match of any player out of Redis."""
        return bool(await self._redis.exists(keys.ARCHIVE_LOCATION))

    @or_unavailable
    async def schedule_expiries(self, now: int, limit: int, next_check: int) -> None:
        """Schedule the job of up to `limit` accounts that are due a check, and set their next check."""
        commands: list[Command] = []
        for player in await self._redis.zrangebyscore(keys.EXPIRY_CHECKS, "-inf", now, 0, limit):
            commands.append(schedule_command(account_expiry_job(str(player)), now, now))
            commands.append(("ZADD", keys.EXPIRY_CHECKS, "XX", next_check, player))
        if commands:
            await self._writer.write(commands)

    @or_unavailable
    async def check_expiry_at(self, player: str, moment: int) -> None:
        await self._writer.write([("ZADD", keys.EXPIRY_CHECKS, "XX", moment, player)])

    @or_unavailable
    async def remove(
        self, account: Account, grants: Sequence[Grant], now: int, entry: LoggedAction | None = None
    ) -> bool:
        """Delete an account, revoke its tokens and schedule its erasure, all in one write.

        False if it has been seen, or its phrases have changed, since it was read.
        """
        key = keys.player(account.id)
        commands: list[Command] = [
            EVEN_IF_FULL,
            expect_player(account.id),
            ("EXPECT", key, SEEN_FIELD, account.seen_at or ""),
            *phrase_commands(account.id, account.phrases, RecoveryPhrases()),
            ("DEL", key),
            ("ZREM", keys.EXPIRY_CHECKS, account.id),
            ("SREM", keys.BANNED_PLAYERS, account.id),
            *unindex_commands(account.id),
            *forget_quiet_hours_commands(account.id),
            schedule_command(erasure_job(account.id), AT_ONCE, now),
            *(log_commands(entry) if entry else ()),
        ]
        for grant in grants:
            commands += revoke_commands(grant)
            if grant.is_device:
                note = keys.token(grant.digest)
                commands += [("HSET", note, "deleted", 1), ("EXPIRE", note, DELETION_NOTE_TTL_SECONDS)]
        return await self._writer.write(commands, topics=[grant.id for grant in grants])


def _flag_command(key: str, field: str, *, is_set: bool) -> Command:
    return ("HSET", key, field, 1) if is_set else ("HDEL", key, field)


def _read_account(stored: Mapping[str, str]) -> Account:
    return Account(
        id=stored["id"],
        name=stored["name"],
        created_at=int(stored["createdAt"]),
        is_program="isProgram" in stored,
        phrases=read_phrases(stored),
        preferences=Preferences(
            accepts_challenges=_NO_CHALLENGES_FIELD not in stored,
            listings_need_history=_HISTORY_FIELD in stored,
        ),
        may_expire="mayExpire" in stored,
        seen_at=int(stored.get(SEEN_FIELD, 0)),
        banned_at=int(stored[BANNED_FIELD]) if BANNED_FIELD in stored else None,
        bot_listing=read_listing(stored),
        name_locked_until=int(stored.get(NAME_LOCK_FIELD, 0)),
        quiet_hours=read_quiet_hours(stored),
        holidays=read_holidays(stored),
    )
