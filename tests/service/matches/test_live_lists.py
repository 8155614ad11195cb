"""The work of a player's streams follows what changed, however many streams and matches they have."""

import asyncio

import pytest

from ardoise_service.matches import inbox, live_lists, moves, my_turns, watch
from ardoise_service.store.match_lists import MatchLists
from tests.support.in_process_service import until

MATCHES = 12
STREAMS = 8


def calls_of(monkeypatch, owner, name):
    calls, method = [], getattr(owner, name)

    def noted(*arguments, **named):
        calls.append(arguments)
        return method(*arguments, **named)

    monkeypatch.setattr(owner, name, noted)
    return calls


@pytest.mark.parametrize("kind", ["myTurn", "inbox", "long poll"])
def test_a_move_on_another_replica_decodes_one_match_for_all_streams(
    service, other_replica, monkeypatch, kind
):
    for _ in range(MATCHES):
        service.begin("morpion")
    version = service.play(service.zoe, "A1").version
    received = [[] for _ in range(STREAMS)]

    async def follow(items):
        if kind == "long poll":
            items.append(await watch.get_match(other_replica, service.zoe, service.match_id, after=version))
            return
        use_case = my_turns.follow_turns if kind == "myTurn" else inbox.follow_inbox
        async for item in use_case(other_replica, service.zoe):
            items.append(item)

    async def scenario():
        with other_replica.changes.listen("any") as listener:
            # A new subscription to Redis wakes every listener once.
            listener.take()
            await listener.wait()
        tasks = [asyncio.create_task(follow(items)) for items in received]
        at_first = {"myTurn": MATCHES - 1, "inbox": 1, "long poll": 0}[kind]
        await until(lambda: all(len(items) == at_first for items in received))
        await until(lambda: other_replica.matches.cached(service.match_id) or at_first)
        decoded = calls_of(monkeypatch, other_replica.matches, "_decode")
        lists_read = calls_of(monkeypatch, MatchLists, "inbox_of")
        await moves.play_move(service.services, service.max, service.match_id, "C1")
        await until(lambda: all(len(items) == at_first + 1 for items in received))
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        return len(decoded), len(lists_read)

    assert service.run(scenario()) == (1, 0 if kind == "long poll" else 1)
    for *_, last in received:
        views = last.matches if kind == "inbox" else [last]
        assert [view.version for view in views if view.id == service.match_id] == [version + 1]
    assert (live_lists._shared, other_replica.changes._listeners) == ({}, {})


def test_play_in_a_muted_match_reads_no_inbox_and_shows_with_the_next_news(service, monkeypatch):
    service.begin("morpion")
    other = service.match_id
    service.begin("morpion")
    muted = service.match_id
    received = []

    async def follow():
        async for page in inbox.follow_inbox(service.services, service.zoe, muted_match_id=muted):
            received.append({view.id: view for view in page.matches})

    async def scenario():
        with service.services.changes.listen("any") as listener:
            # A new subscription to Redis wakes every listener once.
            listener.take()
            await listener.wait()
        task = asyncio.create_task(follow())
        await until(lambda: received)
        lists_read = calls_of(monkeypatch, MatchLists, "inbox_of")
        await moves.play_move(service.services, service.zoe, muted, "A1")
        await moves.play_move(service.services, service.max, muted, "B1")
        await moves.play_move(service.services, service.zoe, other, "A1")
        await until(lambda: received[-1][other].to_act == (1,))
        assert (len(received), len(lists_read)) == (2, 1)
        assert received[-1][muted].view.rows[0].startswith("XO")
        await moves.resign(service.services, service.max, muted)
        await until(lambda: received[-1][muted].status == "finished")
        task.cancel()
        await asyncio.wait([task])

    service.run(scenario())
