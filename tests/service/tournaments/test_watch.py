import contextlib
from dataclasses import replace

import pytest

from ardoise_service.tournaments import watch
from tests.support.tournament_scenes import Cup


@pytest.mark.parametrize(
    ("skips", "expected"), [(False, [[1, 2], [1, 2, 3], [1, 2, 3]]), (True, [[1, 2], [2, 3], [3]])]
)
def test_a_stream_can_leave_out_the_rounds_that_it_has_sent_complete(service, skips, expected):
    cup = Cup(service, "round-robin")
    cup.start()
    stream = watch.follow_tournament(service.services, cup.club.host, cup.id, skips)
    events = []

    async def next_event():
        return await anext(stream)

    with contextlib.ExitStack() as stack:
        stack.callback(lambda: service.run(stream.aclose()))
        for _ in expected:
            cup.end_matches()
            service.advance()
            events.append(service.run(next_event()))
    assert [[each.number for each in event.rounds] for event in events] == expected
    assert events[-1].standings == cup.read().standings


def test_the_last_round_of_the_largest_round_robin_is_told_within_ten_seconds(service):
    view = Cup(service, "round-robin").start()
    full_round = replace(view.rounds[0], pairings=view.rounds[0].pairings * 64)
    largest = replace(view, standings=view.standings * 64, rounds=(full_round,) * 255)
    assert watch.pause_after(largest, skipped_rounds=254) < 10 < watch.pause_after(largest, skipped_rounds=0)
