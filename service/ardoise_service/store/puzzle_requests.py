"""What a request asks a worker about a puzzle, and the answer. Both last only while that request waits."""

from redis.asyncio import Redis

from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter
from ardoise_service.store.connection import or_unavailable

TTL_SECONDS = 60
"""For those of a process that died."""
_QUESTION_FIELD, _ANSWER_FIELD = "question", "answer"


class PuzzleRequestStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def add(self, request_id: str, question: str) -> None:
        key = keys.puzzle_request(request_id)
        await self._writer.write([("HSET", key, _QUESTION_FIELD, question), ("EXPIRE", key, TTL_SECONDS)])

    async def question(self, request_id: str) -> str | None:
        """None once nobody waits for it."""
        return await self._read(request_id, _QUESTION_FIELD)

    async def answer(self, request_id: str) -> str | None:
        return await self._read(request_id, _ANSWER_FIELD)

    @or_unavailable
    async def save_answer(self, request_id: str, answer: str) -> None:
        """It wakes whoever listens to the request's id."""
        key = keys.puzzle_request(request_id)
        await self._writer.write([("IF", key), ("HSET", key, _ANSWER_FIELD, answer)], topics=[request_id])

    @or_unavailable
    async def remove(self, request_id: str) -> None:
        await self._redis.delete(keys.puzzle_request(request_id))

    @or_unavailable
    async def _read(self, request_id: str, field: str) -> str | None:
        text = await self._redis.hget(keys.puzzle_request(request_id), field)
        return None if text is None else str(text)
