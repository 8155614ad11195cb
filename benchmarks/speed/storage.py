"""What stored matches weigh in Redis, and whether many of them slow a move."""

import asyncio
import statistics
from dataclasses import replace
from random import Random

import redis

from ardoise_core import Language, Match, games
from ardoise_core.bots.bout import bout
from ardoise_core.bots.contract import Level
from ardoise_service.accounts import register
from ardoise_service.common.callers import Caller, identify
from ardoise_service.common.services import Services
from ardoise_service.common.settings import Settings
from ardoise_service.matches import create, join
from ardoise_service.matches.commit import commit
from ardoise_service.matches.create import SeatChoice
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.ids import new_id
from ardoise_service.model.match_jobs import jobs_for
from ardoise_service.store import keys
from ardoise_service.store.match_indexes import index_commands
from ardoise_service.wiring.services import create_services
from benchmarks.own_redis import own_redis
from benchmarks.speed.contenders import SOCKET, bench_for
from benchmarks.speed.growth import MATCHES, in_turns

PLAYERS, MATCHES_PER_GAME = 40, 10
FEW, MANY = 10_000, 100_000


async def _new_player(services: Services) -> Caller:
    token = (await register.create_player(services, Caller(None, Language.EN), "Camille")).token
    return await identify(services, f"Bearer {token}", Language.EN)


async def _begin_match(services: Services, game: str, first: Caller, second: Caller) -> HostedMatch:
    created = await create.create_match(services, first, game, (SeatChoice.ME, SeatChoice.OPEN))
    assert created.code
    await join.join_match(services, second, created.code)
    match = await services.matches.load(created.id)
    assert match
    return match


async def _finish_match(services: Services, match: HostedMatch) -> HostedMatch:
    *_, last = bout(Match.replayed(match.referee, ()), [Level.EASY] * 2)
    ended = await commit(services, match, Change(replace(match, position=last.position), tuple(last.log)))
    assert ended
    return ended


def _bytes_used(store: redis.Redis, pattern: str = "*") -> int:
    return sum(store.memory_usage(key, samples=0) or 0 for key in store.scan_iter(pattern, 1000))


async def _measure_matches(url: str) -> None:
    services = create_services(url, settings=Settings(has_rate_limits=False))
    store = redis.from_url(url)
    pairing = Random(0)
    players = [await _new_player(services) for _ in range(PLAYERS)]
    print(f"a player: {_bytes_used(store) / PLAYERS / 1000:.1f} kB")
    kilobytes = []
    for game in games.IDS:
        before = _bytes_used(store)
        for _ in range(MATCHES_PER_GAME):
            await _finish_match(services, await _begin_match(services, game, *pairing.sample(players, 2)))
        kilobytes.append((_bytes_used(store) - before) / MATCHES_PER_GAME / 1000)
        print(f"a finished match of {game}: {kilobytes[-1]:.1f} kB")
    print(f"a finished match, on average: {statistics.mean(kilobytes):.1f} kB")
    await services.close()


def memory() -> None:
    with own_redis() as url:
        asyncio.run(_measure_matches(url))
    with bench_for(SOCKET) as bench:
        bench.seat(MATCHES)
        players = _bytes_used(bench.store, keys.REPLICATED + "*") + _bytes_used(
            bench.store, keys.CENTRAL + "*"
        )
        bench.play(60)
        open_match = (_bytes_used(bench.store) - players) / MATCHES / 1000
        print(f"an open Morpion at move 60: {open_match:.1f} kB")
        bench.play(145)
        receipts = _bytes_used(bench.store, keys.receipts("*")) / MATCHES / 1000
        print(f"the receipts of a whole Morpion, kept for a day after its end: {receipts:.1f} kB")


async def _fill(url: str, count: int) -> None:
    """Copies of a finished match and, one time in five, of an open one, in the lists of 1,000 players."""
    services = create_services(url, settings=Settings(has_rate_limits=False))
    choice = Random(0)
    pair = await _new_player(services), await _new_player(services)
    player_ids = [new_id() for _ in range(1000)]
    templates = [await _begin_match(services, "morpion", *pair)]
    templates += [await _finish_match(services, await _begin_match(services, "morpion", *pair))] * 4
    with redis.from_url(url) as store, store.pipeline(transaction=False) as writes:
        for number in range(count):
            template = templates[number % len(templates)]
            match = template.with_metadata(id=new_id())
            for seat, player_id in enumerate(choice.sample(player_ids, 2)):
                match = match.with_seat(seat, player=player_id)
            writes.copy(keys.match(template.metadata.id), keys.match(match.metadata.id))
            for command in index_commands(None, match):
                writes.execute_command(*command)
            for job, due in jobs_for(match).items():
                writes.zadd(keys.DUE, {str(job): due})
            if number % 1000 == 0:
                writes.execute()
        writes.execute()
        # A rewrite of the file is work for a child of Redis, which would take a core from the measure.
        while store.info("persistence")["aof_rewrite_in_progress"]:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    await services.close()


def stored() -> None:
    with bench_for(SOCKET) as few, bench_for(SOCKET) as many:
        for bench, count in ((few, FEW), (many, MANY)):
            asyncio.run(_fill(bench.redis_url, count))
            bench.seat(MATCHES)
            bench.play(10)
        small, large = in_turns([few, many], [(move, move) for move in range(15, 105, 5)])
    print(
        f"a move costs {large.cost / small.cost:.2f} times as much with {MANY} stored matches as with {FEW}"
    )
