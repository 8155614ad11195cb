"""The words that players accepted against the dictionary, with a count for each and no player."""

from collections.abc import Mapping, Sequence
from typing import Any

from redis.asyncio import Redis

from ardoise_service.model.admin_log import LoggedAction
from ardoise_service.model.effects import CountSuggestions
from ardoise_service.model.host_words import MAX_SUGGESTIONS, SUGGESTION_PERIOD, UsedWord
from ardoise_service.model.ids import digest_of
from ardoise_service.store import keys
from ardoise_service.store.admin_log import log_commands
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable

_SECONDS_PER_POINT = 10**10
"""A score is a count, plus the time of the first as a fraction, so that the oldest ranks lowest."""
_BACKED_UP = {"counted": keys.WORD_SUGGESTIONS, "dismissed": keys.DISMISSED_WORDS}


def _suggested_by_key(player: str, wall: int) -> str:
    return keys.suggested_by(digest_of(f"{player} {wall // SUGGESTION_PERIOD}"))


def _trim_command(key: str) -> Command:
    return "ZREMRANGEBYRANK", key, 0, -MAX_SUGGESTIONS - 1


def suggestion_commands(effect: CountSuggestions) -> list[Command]:
    commands: list[Command] = []
    for player, known in effect.already_suggested.items():
        key = _suggested_by_key(player, effect.ended_at)
        commands.append(("EXPECT_FEWER", key, known + 1))
        commands += [("ZADD", key, 0, word.id) for word in effect.words]
        # It ends with its period, so a player never has more than the one that export and deletion look at.
        commands.append(("PEXPIRE", key, SUGGESTION_PERIOD - effect.ended_at % SUGGESTION_PERIOD))
    for word in effect.words:
        commands += [
            ("ZADD", keys.WORD_SUGGESTIONS, "NX", effect.ended_at // 1000 / _SECONDS_PER_POINT, word),
            ("ZINCRBY", keys.WORD_SUGGESTIONS, 1, word),
        ]
    return [*commands, _trim_command(keys.WORD_SUGGESTIONS)]


def forget_suggestion_commands(word: UsedWord) -> list[Command]:
    return [("ZREM", keys.WORD_SUGGESTIONS, word.as_suggestion()), ("ZREM", keys.DISMISSED_WORDS, word.id)]


def restore_word_suggestions(item: Mapping[str, Any]) -> list[Command]:
    return [
        ("ZADD", key, float(score), UsedWord.from_text(text))
        for name, key in _BACKED_UP.items()
        for text, score in item.get(name, ())
    ]


class WordSuggestionStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def counts(self) -> list[tuple[UsedWord, int]]:
        """The most counted first, then the newest."""
        scored: Any = await self._redis.zrevrange(keys.WORD_SUGGESTIONS, 0, -1, withscores=True)
        return [(UsedWord.from_text(text), int(score)) for text, score in scored]

    @or_unavailable
    async def dismissed_ids(self) -> set[str]:
        return set(map(str, await self._redis.zrange(keys.DISMISSED_WORDS, 0, -1)))

    @or_unavailable
    async def ids_suggested_by(self, players: Sequence[str], wall: int) -> dict[str, set[str]]:
        """By player, the words that their matches have counted in the present period."""
        async with self._redis.pipeline(transaction=False) as reads:
            for player in players:
                reads.zrange(_suggested_by_key(player, wall), 0, -1)
            return dict(zip(players, map(set, await reads.execute()), strict=True))

    @or_unavailable
    async def remove_player(self, player: str, wall: int) -> None:
        """The counts stay, since they name nobody."""
        await self._redis.delete(_suggested_by_key(player, wall))

    @or_unavailable
    async def dismiss(self, word: UsedWord, entry: LoggedAction) -> None:
        await self._writer.write(
            [
                *forget_suggestion_commands(word),
                ("ZADD", keys.DISMISSED_WORDS, entry.at, word.id),
                _trim_command(keys.DISMISSED_WORDS),
                *log_commands(entry),
            ]
        )

    async def backup_item(self) -> dict[str, Any]:
        return {
            name: await self._redis.zrange(key, 0, -1, withscores=True) for name, key in _BACKED_UP.items()
        }
