"""What a scenario starts from, which a player would take hours to build within the limits.

It is built through a second API process on the same Redis, whose limits are off.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

import aiohttp
import redis

from ardoise_core import Match
from ardoise_service.common.rate_limits import MAX_OPEN_MATCHES
from ardoise_service.common.services import Services
from ardoise_service.common.settings import Settings
from ardoise_service.matches.create import MatchFlags, host_match
from ardoise_service.model.metadata import Seat
from ardoise_service.store import keys
from ardoise_service.store.backlog import read_backlog
from ardoise_service.wiring.services import create_services
from benchmarks.fairness.calls import Call, Player

RESULTS = 5000
CALLS_AT_ONCE = 50
CALM_SECONDS = 60
"""The longest wait for the workers to finish what a scenario has left."""


class Stage:
    def __init__(self, url: str, unlimited: aiohttp.ClientSession, redis_url: str) -> None:
        self.url = url
        self._unlimited = unlimited
        self._redis_url = redis_url
        self._veteran: Player | None = None
        self._players_of_bots: list[Player] = []

    async def do(self, call: Call) -> Any:
        return await call.answer(self._unlimited)

    async def do_all(self, calls: Iterable[Call]) -> list[Any]:
        slots = asyncio.Semaphore(CALLS_AT_ONCE)

        async def do(call: Call) -> Any:
            async with slots:
                return await self.do(call)

        return await asyncio.gather(*map(do, calls))

    async def players(self, count: int, **arguments: Any) -> list[Player]:
        answers = await self.do_all([Player().call("createPlayer", name="Ada", **arguments)] * count)
        return [Player(answer["id"], answer["token"]) for answer in answers]

    async def player(self) -> Player:
        return (await self.players(1))[0]

    async def player_of_bots(self) -> Player:
        """Their matches are resigned after the scenario, so that their bots do not work on into the next."""
        self._players_of_bots.append(await self.player())
        return self._players_of_bots[-1]

    async def veteran(self) -> Player:
        """The one player with `RESULTS` results, and as many open matches as are allowed."""
        if self._veteran is None:
            self._veteran = player = await self.player()
            matches = await self.matches(player, RESULTS, seats=["me", "bot:easy"])
            await self.do_all(player.call("resign", matchId=match["id"]) for match in matches)
            await self.matches_between(player, await self.player(), isListed=True)
        return self._veteran

    async def last_use_of_veteran(self) -> Player:
        player = await self.veteran()
        self._veteran = None
        return player

    async def matches(
        self,
        host: Player,
        count: int = MAX_OPEN_MATCHES,
        game: str = "morpion",
        seats: Sequence[str] = ("me", "open"),
        **terms: Any,
    ) -> list[Any]:
        return await self.do_all([host.call("createMatch", game=game, seats=seats, **terms)] * count)

    async def matches_between(
        self, host: Player, guest: Player, count: int = MAX_OPEN_MATCHES, **terms: Any
    ) -> list[str]:
        """The ids of matches that have begun. The host is to move."""
        matches = await self.matches(host, count, **terms)
        await self.do_all(guest.call("joinMatch", code=match["code"]) for match in matches)
        return [match["id"] for match in matches]

    @contextlib.asynccontextmanager
    async def services(self) -> AsyncIterator[Services]:
        """For calling use cases in this process."""
        services = create_services(self._redis_url, settings=Settings(has_rate_limits=False))
        try:
            await services.clock.read()
            yield services
        finally:
            await services.close()

    async def store(self, match: Match, player: Player) -> str:
        """The id of a finished match that is put straight in Redis, since no request could hold it."""
        async with self.services() as services:
            holders = [Seat(player=player.id, name="Ada"), Seat(is_vacated=True)]
            stored = await host_match(services, match, holders, MatchFlags())
            assert stored
            return stored.id

    def store_accounts(self, count: int) -> None:
        """Bare accounts, put straight in Redis, since signing so many up would take minutes."""
        with redis.Redis.from_url(self._redis_url) as client, client.pipeline(transaction=False) as writes:
            for number in range(count):
                account = {"id": f"{number:016}", "name": f"Zoé {number}", "createdAt": "1"}
                writes.hset(keys.player(account["id"]), mapping={**account})
            writes.execute()

    def reset_limits(self) -> None:
        """As if the player had waited for a whole allowance."""
        with redis.Redis.from_url(self._redis_url) as client:
            for key in client.scan_iter(f"{keys.RATES}*", count=10_000):
                client.delete(key)

    async def clear(self) -> None:
        """Stop the scenario's bots, and wait until the workers have nothing left."""
        while self._players_of_bots:
            await self._resign_all(self._players_of_bots.pop())
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CALM_SECONDS):
                calm_looks = 0
                while calm_looks < 3:
                    backlog = await read_backlog(self._redis_url)
                    is_calm = not any(queue.count for queue in backlog.queues.values())
                    calm_looks = calm_looks + 1 if is_calm else 0
                    await asyncio.sleep(0.03)

    async def _resign_all(self, player: Player) -> None:
        async def resign(match: Any) -> None:
            # It is refused if the match is over, or if they have resigned already.
            async with await player.call("resign", matchId=match["id"]).send(self._unlimited):
                pass

        cursor: dict[str, str] = {}
        while True:
            page = await self.do(player.call("myMatches", limit=100, **cursor))
            await asyncio.gather(*map(resign, page["items"]))
            if not page["next"]:
                return
            cursor = {"cursor": page["next"]}
