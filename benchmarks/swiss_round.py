"""How long each round of a Swiss of 256 takes to be paired and started, and how long it holds the event loop.

    python -m benchmarks.swiss_round

It calls the use cases in one process, on a Redis of its own. It fails if a round takes 2 s or more.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable
from random import Random

from ardoise_service.accounts.register import create_player
from ardoise_service.common.callers import Caller, identify
from ardoise_service.common.services import Services
from ardoise_service.common.settings import Settings
from ardoise_service.groups.create import create_group
from ardoise_service.groups.join import join_group
from ardoise_service.matches.moves import resign
from ardoise_service.model.tournaments.state import MAX_ENTRANTS, TournamentFormat, advancing_job
from ardoise_service.tournaments.entries import join_tournament
from ardoise_service.tournaments.organise import create_tournament, start_tournament
from ardoise_service.tournaments.rounds import advance_tournament
from ardoise_service.tournaments.watch import get_tournament
from ardoise_service.wiring.services import create_services
from benchmarks.own_redis import own_redis

TARGET_SECONDS = 2
ROUNDS = 8


async def timed(number: int, work: Awaitable[object]) -> float:
    """Prints one row, and returns its seconds."""
    began, cpu, on_loop = time.perf_counter(), time.process_time(), time.thread_time()
    await work
    seconds = time.perf_counter() - began
    cpu, on_loop = time.process_time() - cpu, time.thread_time() - on_loop
    print(f"| {number} | {seconds:.2f} s | {cpu:.2f} s | {on_loop * 1000:.0f} ms |", flush=True)
    return seconds


async def new_player(services: Services) -> Caller:
    made = await create_player(services, Caller(None, "en"), "Lou")
    return await identify(services, f"Bearer {made.token}", "en")


async def slowest_round(services: Services) -> float:
    host, *_ = callers = [await new_player(services) for _ in range(MAX_ENTRANTS)]
    by_id = {caller.player: caller for caller in callers}
    group = await create_group(services, host, "Club")
    assert group.code
    view = await create_tournament(services, host, group.id, "morpion", TournamentFormat.SWISS, rounds=ROUNDS)
    for caller in callers:
        await join_group(services, caller, group.code)
        await join_tournament(services, caller, view.id)

    print("| round | wall | CPU | of which on the event loop |\n|---|---|---|---|")
    times = [await timed(1, start_tournament(services, host, view.id))]
    lots = Random(1)
    for number in range(2, ROUNDS + 1):
        view = await get_tournament(services, host, view.id)
        for pairing in view.rounds[-1].pairings:
            assert pairing.match_id
            await resign(services, by_id[lots.choice(pairing.players)], pairing.match_id)
        times.append(await timed(number, advance_tournament(services, advancing_job(view.id))))
    view = await get_tournament(services, host, view.id)
    assert [len(each.pairings) for each in view.rounds] == [MAX_ENTRANTS // 2] * ROUNDS
    return max(times)


async def measure(redis_url: str) -> float:
    services = create_services(redis_url, settings=Settings())
    try:
        return await slowest_round(services)
    finally:
        await services.close()


if __name__ == "__main__":
    with own_redis() as url:
        sys.exit(asyncio.run(measure(url)) >= TARGET_SECONDS)
