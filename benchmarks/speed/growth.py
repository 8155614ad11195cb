"""Whether a long match costs more for each move, and what an idle subscription takes."""

from collections.abc import Sequence

from benchmarks.speed.contenders import (
    REST,
    SOCKET,
    Bench,
    Measurement,
    bench_for,
)

MATCHES = 100
IDLE_SUBSCRIPTIONS = 10_000


def in_turns(benches: Sequence[Bench], stops: Sequence[Sequence[int]]) -> list[Measurement]:
    """Each bench plays up to its next stop in turn, so that a slow moment of the machine falls on all."""
    rounds = [[bench.play(until) for bench, until in zip(benches, each, strict=True)] for each in stops]
    return [Measurement.joined(measurements) for measurements in zip(*rounds, strict=True)]


def length() -> None:
    """Whether a move costs more late in a long match."""
    for contender in (SOCKET, REST):
        with bench_for(contender) as early, bench_for(contender) as late:
            for bench, start in ((early, 4), (late, 294)):
                bench.seat(MATCHES, size=19)
                bench.play(start)
            tenth, later = in_turns([early, late], [(move, 290 + move) for move in range(5, 16)])
        print(f"{contender.name}: move 300 costs {later.cost / tenth.cost:.2f} times move 10")


def idle() -> None:
    """The memory that an idle subscription takes."""
    with bench_for(SOCKET) as bench:
        # The API gives its address before it has read its word lists, which are no part of a subscription.
        bench.seat(1)
        before = bench.server.process.memory_info().rss
        bench.seat(IDLE_SUBSCRIPTIONS // 2)
        bytes_each = (bench.server.process.memory_info().rss - before) / IDLE_SUBSCRIPTIONS
    kilobytes = f"{bytes_each / 1000:.1f} kB"
    print(f"{IDLE_SUBSCRIPTIONS} idle subscriptions, each with a socket and a player: {kilobytes} each")
