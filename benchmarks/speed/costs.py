"""What a move costs at full speed, on Linux."""

import contextlib
import statistics
from collections.abc import Sequence
from dataclasses import replace

from benchmarks.speed.contenders import (
    APP,
    BARE_GRAPHQL,
    BARE_REST,
    BOARDGAME_IO,
    BOARDGAME_IO_IN_MEMORY,
    EVENTS,
    GRAPHQL,
    REST,
    SCRIPTS,
    SOCKET,
    Bench,
    Contender,
    Measurement,
    bench_for,
)
from benchmarks.speed.rounds import ROUNDS, median_and_range

STAGES, TURNS, MOVES_A_TURN = 5, 5, 6
"""A match lasts for five rounds, of 30 moves each."""


def play_round(benches: Sequence[Bench]) -> list[Measurement]:
    """Each script begins once more, and every match goes on by a stage.

    Once there are matches at every stage, each round is thus the same work: every move of every script.
    The benches take short turns, so that a slow moment of the machine falls on all.
    """
    for bench in benches:
        bench.seat(SCRIPTS)
    turns = [[bench.play_more(MOVES_A_TURN) for bench in benches] for _ in range(TURNS)]
    return [Measurement.joined(measurements) for measurements in zip(*turns, strict=True)]


def _measure(contenders: Sequence[Contender]) -> dict[str, Sequence[Measurement]]:
    """Each contender's rounds, by its name."""
    with contextlib.ExitStack() as stack:
        benches = [stack.enter_context(bench_for(each)) for each in contenders]
        for _ in range(STAGES - 1):
            play_round(benches)
        rounds = [play_round(benches) for _ in range(ROUNDS)]
    return dict(zip((each.name for each in contenders), zip(*rounds, strict=True), strict=True))


def _compare(contenders: Sequence[Contender], *pairs: tuple[Contender, Contender]) -> None:
    measured = _measure(contenders)
    print("| contender | server µs | Redis µs | moves a second of CPU | bytes a move |")
    print("|---|---|---|---|---|")
    for name, rounds in measured.items():
        server = statistics.median(each.server for each in rounds)
        store = statistics.median(each.redis for each in rounds)
        rate = statistics.median(1e6 / each.cost for each in rounds)
        wire_bytes = statistics.median(each.wire_bytes for each in rounds)
        print(f"| {name} | {server:.0f} | {store:.0f} | {rate:,.0f} | {wire_bytes:,.0f} |")
    for ours, theirs in pairs:
        both = zip(measured[ours.name], measured[theirs.name], strict=True)
        ratios = [their.cost / our.cost for our, their in both]
        print(f"{ours.name}: {median_and_range(ratios, '.2f', f'times as many as {theirs.name}')}")


def throughput() -> None:
    followed = (BOARDGAME_IO, BOARDGAME_IO_IN_MEMORY, SOCKET, APP, EVENTS)
    _compare(
        [*followed, BARE_GRAPHQL, GRAPHQL, BARE_REST, REST],
        (SOCKET, BOARDGAME_IO),
        (APP, BOARDGAME_IO),
        (GRAPHQL, BARE_GRAPHQL),
        (SOCKET, BARE_GRAPHQL),
        (REST, BARE_REST),
        (EVENTS, BARE_REST),
    )


def peer() -> None:
    """The one ratio to steer by."""
    _compare([BOARDGAME_IO, APP], (APP, BOARDGAME_IO))


def granian() -> None:
    pairs = [
        (replace(each, name=f"{each.name}, granian", is_on_granian=True), each) for each in (REST, SOCKET)
    ]
    _compare([each for pair in pairs for each in pair], *pairs)
