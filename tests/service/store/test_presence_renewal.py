"""Renewing the signs of life of everyone who is staying, without holding the moves up."""

import contextlib
from types import SimpleNamespace

import pytest

from ardoise_service.model.presence import RENEWAL_INTERVAL
from ardoise_service.store import presence

PLACES = [presence.match_place(f"match-{number}", "zoe") for number in range(300)]


@pytest.mark.parametrize(
    ("seconds_a_write", "expected_moments"),
    [(0, list(range(12))), (5, [0, 5, 10])],
    ids=["small and spread out", "large once they are late"],
)
def test_a_renewal_reaches_all_who_still_stay(service, monkeypatch, seconds_a_write, expected_moments):
    store, clock, moments = service.services.presence, SimpleNamespace(now=0), []

    async def scenario():
        async with contextlib.AsyncExitStack() as staying, contextlib.AsyncExitStack() as leaving:
            for place in PLACES[:-1]:
                await staying.enter_async_context(store.staying(place))
            await leaving.enter_async_context(store.staying(PLACES[-1]))

            async def sleep(seconds):
                await leaving.aclose()
                moments.append(clock.now + max(0, seconds))
                clock.now = moments[-1] + seconds_a_write

            monkeypatch.setattr(presence, "asyncio", SimpleNamespace(sleep=sleep))
            monkeypatch.setattr(presence, "time", SimpleNamespace(monotonic=lambda: clock.now))
            service.now += RENEWAL_INTERVAL
            await store.renew(seconds=12)
        return [visit.last_seen - visit.since for visit in await store.visits(PLACES)]

    assert service.run(scenario()) == [RENEWAL_INTERVAL] * 299 + [0]
    assert moments == expected_moments
