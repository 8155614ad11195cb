"""Transactions that only read, on a Redis that is full."""

from typing import Any

import redis
from redis.asyncio import Redis
from redis.asyncio.client import Pipeline

from ardoise_service.lib.fast_json import json_text

_PLAIN_READS = {
    *("EXISTS", "GET", "HGET", "HLEN", "HMGET", "HVALS", "LLEN", "LRANGE"),
    *("ZCARD", "ZCOUNT", "ZLEXCOUNT", "ZRANGEBYLEX", "ZREVRANGEBYLEX"),
}
"""Reads of one key, whose answer has the same shape from a script as from a transaction."""

READ_SCRIPT = """
local answers = {}
for number, key in ipairs(KEYS) do
    local command = cjson.decode(ARGV[number])
    table.insert(command, 2, key)
    answers[number] = redis.call(unpack(command))
end
return answers
"""


class ReadablePipeline(Pipeline):
    """When it is full, Redis 7.0 or older refuses even a read inside MULTI. A script then makes the reads."""

    async def execute(self, raise_on_error: bool = True) -> list[Any]:
        queued = self.command_stack
        try:
            return await super().execute(raise_on_error)
        except redis.OutOfMemoryError:
            commands = [list(map(_as_text, arguments)) for arguments, _ in queued]
            if any(name not in _PLAIN_READS for name, *_ in commands):
                raise
        key_names = [key for _, key, *_ in commands]
        reads = [json_text([name, *rest]) for name, _, *rest in commands]
        client = Redis(connection_pool=self.connection_pool)
        return list(await client.eval(READ_SCRIPT, len(key_names), *key_names, *reads))


def _as_text(argument: object) -> str:
    return argument.decode() if isinstance(argument, bytes) else str(argument)
