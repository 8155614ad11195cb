import asyncio
import hashlib
import itertools

import pytest

from ardoise_core import Match
from ardoise_service.matches import moves
from ardoise_service.matches.catalogue import list_games
from ardoise_service.wiring.services import create_services
from tests.support.clients import Graphql, Rest
from tests.support.in_process_service import InProcessService
from tests.support.push_service import PushService


@pytest.fixture(params=[Rest, Graphql])
def api(request):
    """Each test that takes this runs through both APIs."""
    return request.param


@pytest.fixture
def zoe(api, server):
    return api(server.url, "Zoé")


@pytest.fixture
def max_(api, server):
    return api(server.url, "Max")


@pytest.fixture
def seeded_matches(request, monkeypatch):
    """Dice and bots draw from their match's seed, which here follows from the name of the test."""
    start, numbers = Match.start, itertools.count()

    def seeded_start(*arguments, seed=None, **named):
        seed = seed or hashlib.sha256(f"{request.node.name} {next(numbers)}".encode()).digest()
        return start(*arguments, seed=seed, **named)

    monkeypatch.setattr(Match, "start", staticmethod(seeded_start))


@pytest.fixture
def sprint(sprint):
    """The service caches its list of games, which must not keep this one for the next test."""
    yield
    list_games.cache_clear()


@pytest.fixture
def service(own_redis, sprint, seeded_matches, monkeypatch):
    """The use cases in this process. Jobs run only when the test advances the clock."""
    monkeypatch.setattr(moves, "VERDICT_WAIT", 10)
    with asyncio.Runner() as runner:
        service = InProcessService(own_redis, runner)
        yield service
        runner.run(service.services.close())


@pytest.fixture
def other_replica(service, own_redis):
    """The services of a second process on the same Redis."""
    services = create_services(own_redis.url, lambda: service.now)
    yield services
    service.run(services.close())


@pytest.fixture
def push_service():
    with PushService() as running:
        yield running
