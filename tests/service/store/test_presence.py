"""The signs of life of bot accounts."""

import pytest

from ardoise_service.accounts import register
from ardoise_service.common.callers import Caller, identify
from ardoise_service.matches import inbox, my_matches, my_turns
from ardoise_service.matches.create import SeatChoice, create_match
from ardoise_service.model.presence import ONLINE_FOR
from ardoise_service.store import keys


@pytest.fixture
def robot(service):
    made = service.do(register.create_player, Caller(None, "en"), "Robot", is_program=True)
    return service.run(identify(service.services, f"Bearer {made.token}", "en"))


def online(service, *callers):
    return service.run(service.services.presence.online_among([caller.player for caller in callers]))


@pytest.mark.parametrize("poll", [inbox.get_inbox, my_matches.my_matches])
def test_a_bot_account_is_online_for_a_minute_after_a_poll_and_a_person_is_never_noted(service, robot, poll):
    service.do(poll, service.zoe)
    assert service.redis.keys(keys.online("*")) == []
    assert online(service, robot) == set()
    service.do(poll, robot)
    service.advance(ONLINE_FOR - 1)
    assert online(service, robot, service.zoe) == {robot.player}
    service.advance(1)
    assert online(service, robot) == set()


@pytest.mark.parametrize("follow", [inbox.follow_inbox, my_turns.follow_turns])
def test_a_bot_account_is_online_while_it_follows_a_stream_on_any_replica(
    service, other_replica, robot, follow
):
    service.do(create_match, robot, "morpion", (SeatChoice("me"), SeatChoice("bot:easy")))
    stream = follow(other_replica, robot)
    service.run(anext_of(stream))
    service.now += 5 * ONLINE_FOR
    service.run(other_replica.presence.renew())
    assert online(service, robot) == {robot.player}
    service.run(close(stream))
    service.now += ONLINE_FOR
    service.run(other_replica.presence.renew())
    assert online(service, robot) == set()


async def anext_of(stream):
    return await anext(stream)


async def close(stream):
    await stream.aclose()
