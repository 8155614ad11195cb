"""What the limits on pestering count: waiting invitations, failed ones, walkouts and unasked pushes.

The last three expire, and are filed under a digest. So, like rate counters, they name nobody, and neither a
backup nor a deletion has to see to them.
"""

from collections.abc import Sequence
from typing import Any

from redis.asyncio import Redis

from ardoise_service.model.effects import ForgetPestering, NoteFailedInvitation, RequireFewerInvitations
from ardoise_service.model.ids import digest_of
from ardoise_service.model.pairing import WALKOUT_WINDOW
from ardoise_service.model.pestering import FAILURE_MEMORY, WITHDRAWN_LISTINGS_WINDOW, FailedInvitation
from ardoise_service.model.pushes import MAX_UNASKED_PUSHES, UNASKED_PUSH_GAP, UNASKED_PUSH_WINDOW, Push
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import Command
from ardoise_service.store.connection import or_unavailable

# Each key has one sender's pushes to the player, by time. A member is an occasion, a space and a job.
_CLAIM_PUSH_SCRIPT = """
local occasion, member = ARGV[1], ARGV[1] .. ' ' .. ARGV[2]
local now, gap, window, most = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6])
for _, key in ipairs(KEYS) do
    if redis.call('ZSCORE', key, member) then return 1 end
    redis.call('ZREMRANGEBYSCORE', key, '-inf', now - window)
    if redis.call('ZCARD', key) >= most then return 0 end
    for _, recent in ipairs(redis.call('ZRANGEBYSCORE', key, now - gap + 1, '+inf')) do
        if string.match(recent, '^%S+') == occasion then return 0 end
    end
end
for _, key in ipairs(KEYS) do
    redis.call('ZADD', key, now, member)
    redis.call('PEXPIRE', key, window)
end
return 1
"""


def expect_fewer_invitations(required: RequireFewerInvitations) -> Command:
    return "EXPECT_FEWER", _waiting_key(required.host, required.invitee), required.count


def failure_commands(note: NoteFailedInvitation, match_id: str) -> list[Command]:
    key = _failures_key(note.host, note.invitee)
    failure = note.failure
    memory = _memory_for(note.invitee)
    return [
        ("ZADD", key, failure.ended_at, f"{failure.opened_at} {int(failure.was_declined)} {match_id}"),
        ("ZREMRANGEBYSCORE", key, "-inf", failure.ended_at - memory),
        ("PEXPIRE", key, memory),
    ]


def walkout_commands(player: str, match_id: str, now: int) -> list[Command]:
    key = _walkouts_key(player)
    return [
        ("ZADD", key, now, match_id),
        ("ZREMRANGEBYSCORE", key, "-inf", now - WALKOUT_WINDOW),
        ("PEXPIRE", key, WALKOUT_WINDOW),
    ]


def forget_commands(forget: ForgetPestering) -> list[Command]:
    return [
        ("DEL", _failures_key(forget.other, forget.player)),
        ("DEL", _pushes_key(forget.other, forget.player)),
    ]


class PesteringStore:
    """An `invitee` of None stands for the lobby."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._claim_push_script = redis.register_script(_CLAIM_PUSH_SCRIPT)

    @or_unavailable
    async def invitations(
        self, host: str, invitee: str | None, now: int
    ) -> tuple[int, list[FailedInvitation]]:
        """How many are waiting, and those that have failed of late, oldest first."""
        since = now - _memory_for(invitee)
        async with self._redis.pipeline() as reads:
            reads.zcard(_waiting_key(host, invitee))
            reads.zrangebyscore(_failures_key(host, invitee), f"({since}", "+inf", withscores=True)
            waiting, failures = await reads.execute()
        return waiting, [_read_failure(member, ended_at) for member, ended_at in failures]

    @or_unavailable
    async def walkouts(self, player: str) -> list[int]:
        """Their moments, oldest first."""
        scored: Any = await self._redis.zrange(_walkouts_key(player), 0, -1, withscores=True)
        return [int(moment) for _, moment in scored]

    @or_unavailable
    async def count_opponents(self, player: str) -> int:
        return await self._redis.zcard(keys.opponents_of(player))

    @or_unavailable
    async def claim_push(self, push: Push, senders: Sequence[str], recipient: str, now: int) -> bool:
        """Whether it is within the allowance of each sender. It counts once, however often it is tried."""
        limits = UNASKED_PUSH_GAP, UNASKED_PUSH_WINDOW, MAX_UNASKED_PUSHES
        key_names = [_pushes_key(sender, recipient) for sender in senders]
        return bool(
            await self._claim_push_script(key_names, [str(push.occasion), str(push.job), now, *limits])
        )


def _waiting_key(host: str, invitee: str | None) -> str:
    return keys.challenges_to(host, invitee) if invitee else keys.listings_of(host)


def _failures_key(host: str, invitee: str | None) -> str:
    return keys.failed_invitations(digest_of(f"{host} {invitee or 'lobby'}"))


def _walkouts_key(player: str) -> str:
    return keys.walkouts(digest_of(player))


def _pushes_key(sender: str, recipient: str) -> str:
    return keys.unasked_pushes(digest_of(f"{sender} {recipient}"))


def _memory_for(invitee: str | None) -> int:
    return FAILURE_MEMORY if invitee else WITHDRAWN_LISTINGS_WINDOW


def _read_failure(member: str, ended_at: float) -> FailedInvitation:
    opened_at, was_declined, _ = member.split()
    return FailedInvitation(int(opened_at), int(ended_at), was_declined == "1")
