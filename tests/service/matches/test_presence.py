"""Who is shown as connected to a live match, and to whom."""

import asyncio
import contextlib

import pytest

from ardoise_service.matches import inbox, join, moves, my_turns, presence, watch
from ardoise_service.model.durations import DAY, MINUTE, SECOND
from ardoise_service.model.presence import CONNECTED_FOR, RENEWAL_INTERVAL
from ardoise_service.store import keys
from tests.support.clients import seated, subscribed
from tests.support.in_process_service import until

FIVE_MINUTES = 300


def connected(service, caller):
    return [seat.is_connected for seat in service.do(presence.get_presence, caller, service.match_id).seats]


@contextlib.contextmanager
def following(service, stream):
    """Gives the list of all that the stream has sent."""
    sent = []

    async def read():
        async with contextlib.aclosing(stream):
            async for item in stream:
                sent.append(item)

    task = service.loop.create_task(read())
    service.run(until(lambda: sent or task.done()))
    try:
        yield sent
    finally:
        task.cancel()
        service.run(asyncio.wait([task]))


def pass_time(service, milliseconds, *replicas):
    """These replicas renew their streams' signs of life, as a running API process does."""
    for _ in range(milliseconds // RENEWAL_INTERVAL):
        service.now += RENEWAL_INTERVAL
        for replica in replicas:
            service.run(replica.presence.renew())


def test_a_poll_counts_for_fifteen_seconds_and_raises_no_version(service):
    service.begin("morpion", seconds=FIVE_MINUTES)
    before = service.view(service.zoe)
    assert connected(service, service.zoe) == [True, None]
    service.now += CONNECTED_FOR
    assert connected(service, service.zoe) == [True, False]
    service.view(service.max)
    service.now += CONNECTED_FOR - 1
    assert connected(service, service.zoe) == [True, True]
    service.now += 1
    assert connected(service, service.zoe) == [True, False]
    assert service.view(service.zoe) == before


@pytest.mark.parametrize("way", ["match", "presence", "turns"])
def test_a_stream_on_another_replica_counts_until_that_replica_is_killed(service, other_replica, way):
    service.begin("morpion", seconds=FIVE_MINUTES)
    service.play(service.zoe, "A1")
    stream = {
        "match": watch.follow_match(other_replica, service.max, service.match_id),
        "presence": presence.follow_presence(other_replica, service.max, service.match_id),
        "turns": my_turns.follow_turns(other_replica, service.max),
    }[way]
    with following(service, stream):
        pass_time(service, MINUTE, other_replica)
        assert connected(service, service.zoe) == [True, True]
        # A killed process closes nothing, and writes nothing more.
        pass_time(service, CONNECTED_FOR)
        assert connected(service, service.zoe) == [True, False]


def test_a_long_poll_counts_for_as_long_as_it_waits(service):
    service.begin("morpion", seconds=FIVE_MINUTES)
    poll = service.loop.create_task(
        watch.get_match(service.services, service.max, service.match_id, after=99)
    )
    service.run(until(lambda: service.services.presence._held))
    pass_time(service, 20 * SECOND, service.services)
    assert connected(service, service.zoe) == [True, True]
    service.play(service.zoe, "resign")
    service.run(asyncio.wait([poll]))
    assert not service.services.presence._held


def test_neither_a_reload_nor_closing_one_of_two_phones_shows_as_leaving(service, other_replica):
    service.begin("morpion", seconds=FIVE_MINUTES)

    def phone(replica):
        return following(service, watch.follow_match(replica, service.max, service.match_id))

    with phone(other_replica):
        with phone(other_replica), phone(service.services):
            pass
        pass_time(service, MINUTE, service.services, other_replica)
        assert connected(service, service.zoe) == [True, True]
    pass_time(service, 10 * SECOND, service.services, other_replica)
    assert connected(service, service.zoe) == [True, True]
    pass_time(service, RENEWAL_INTERVAL, service.services, other_replica)
    assert connected(service, service.zoe) == [True, False]


def test_the_stream_tells_of_a_departure_and_a_return(service, other_replica, monkeypatch):
    # So that only the announcement can tell of the return in time.
    monkeypatch.setattr(presence, "RECHECK_WHILE_ABSENT", DAY)
    service.begin("morpion", seconds=FIVE_MINUTES)
    service.view(service.max)
    service.now += CONNECTED_FOR - 1
    with following(service, presence.follow_presence(other_replica, service.zoe, service.match_id)) as sent:
        service.now += 1
        service.run(until(lambda: len(sent) == 2))
        service.view(service.max)
        service.run(until(lambda: len(sent) == 3))
    assert [each.seats[1].is_connected for each in sent] == [True, False, True]


def test_the_stream_ends_with_the_match(service, monkeypatch):
    monkeypatch.setattr(presence, "RECHECK_WHILE_ABSENT", 0)
    service.begin("morpion", seconds=FIVE_MINUTES)

    async def seat_counts():
        async for each in presence.follow_presence(service.services, service.zoe, service.match_id):
            yield len(each.seats)
            if each.seats:
                await moves.resign(service.services, service.max, service.match_id)

    async def read_all():
        return [count async for count in seat_counts()]

    assert service.run(read_all()) == [2, 0]


def test_a_stream_reads_nothing_while_all_stay_here_and_still_hears_of_an_end_elsewhere(
    service, other_replica, monkeypatch
):
    waits = []
    monkeypatch.setattr(presence, "_seconds_to_next_read", lambda valid_for: waits.append(valid_for) or 0.001)
    service.begin("morpion", seconds=FIVE_MINUTES)
    service.view(service.max)
    with following(
        service, presence.follow_presence(service.services, service.zoe, service.match_id)
    ) as sent:
        service.play(service.zoe, "A1")
        changes = service.services.changes
        with changes.listen(service.match_id) as listener:
            listener.take()
            service.play(service.max, "B1")
            service.run(until(lambda: listener.take().get(service.match_id)))
        waits.clear()
        service.run(until(lambda: len(waits) > 1))
        with monkeypatch.context() as unreadable:
            unreadable.setattr(service.services.matches, "load", None)
            unreadable.setattr(service.services.presence, "visits", None)
            service.run(until(lambda: len(waits) > 5))
        service.run(moves.resign(other_replica, service.max, service.match_id))
        service.run(until(lambda: len(sent) == 2))
    assert [[seat.is_connected for seat in each.seats] for each in sent] == [[True, True], []]


def test_streams_do_not_all_wake_when_the_same_renewal_lapses():
    waits = {presence._seconds_to_next_read(CONNECTED_FOR) for _ in range(100)}
    assert len(waits) == 100
    assert all(RENEWAL_INTERVAL <= wait * SECOND <= CONNECTED_FOR for wait in waits)
    assert presence._seconds_to_next_read(3 * SECOND) == 3


def test_being_elsewhere_in_the_app_shows_nothing_to_an_opponent(service):
    service.begin("morpion", seconds=FIVE_MINUTES)
    watched = service.match_id
    service.begin("architecte", seconds=FIVE_MINUTES)
    service.now += CONNECTED_FOR
    service.view(service.max)
    service.do(inbox.get_inbox, service.max)
    service.match_id = watched
    with following(service, inbox.follow_inbox(service.services, service.max)):
        assert connected(service, service.zoe) == [True, False]


@pytest.mark.parametrize(
    ("seats", "seconds"),
    [(("me", "open"), None), (("me", "open"), DAY // SECOND), (("me", "bot:easy"), FIVE_MINUTES)],
)
def test_nothing_is_kept_or_shown_outside_a_live_match_between_people(service, seats, seconds):
    service.begin("morpion", seats, seconds)
    service.view(service.zoe)
    assert connected(service, service.zoe) == []
    assert service.redis.keys(keys.present_at("*")) == []


def test_whoever_has_left_sees_nothing_and_is_not_shown(service):
    service.begin("donjon", ("me", "open", "open", "bot:easy"), FIVE_MINUTES)
    lou = service.new_player("Lou")
    assert connected(service, service.zoe) == []
    service.do(join.join_match, lou, service.view(service.zoe).code)
    service.view(lou)
    service.view(service.max)
    assert connected(service, service.zoe) == [True, True, True, None]
    service.play(lou, "resign")
    assert connected(service, service.zoe) == [True, True, None, None]
    assert connected(service, lou) == []


def test_a_move_writes_no_presence_and_a_full_redis_still_answers_a_read(service):
    service.begin("morpion", seconds=FIVE_MINUTES)
    service.play(service.zoe, "A1")
    service.redis.config_set("maxmemory", 1)
    assert service.view(service.max).to_act == (1,)
    service.redis.config_set("maxmemory", 0)
    assert service.redis.keys(keys.present_at("*")) == []


def test_each_api_streams_an_arrival(zoe, max_):
    match = seated(zoe, max_, "morpion", seconds=FIVE_MINUTES)
    with subscribed(zoe, "presence", matchId=match["id"]) as stream:
        assert not next(stream)["seats"][1]["isConnected"]
        with subscribed(max_, "match", id=match["id"]) as table:
            next(table)
            assert any(each["seats"][1]["isConnected"] for each in stream)
