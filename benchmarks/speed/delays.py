"""How soon the opponent sees a move, with many matches played at a human pace."""

import statistics
from collections.abc import Sequence

from benchmarks.speed.contenders import (
    APP,
    APP_WITH_PUSHES,
    BOARDGAME_IO,
    BOARDGAME_IO_IN_MEMORY,
    SOCKET,
    Contender,
    Measurement,
    bench_for,
)
from benchmarks.speed.rounds import ROUNDS, median_and_range

LIVE_MATCHES, PACE_SECONDS, WARM_UP = 1000, 5, 2
MOVES_A_RUN = 5
"""So a run spans a ping of every socket, and has 50 moves above its 99th percentile."""


def _percentile_99(run: Measurement) -> float:
    return statistics.quantiles(run.delays, n=100)[-1]


def _measure(contender: Contender, runs: int) -> list[Measurement]:
    """It has the machine to itself: even at rest, another's pings and writes would add to its delays."""
    with bench_for(contender) as bench:
        bench.seat(LIVE_MATCHES, secondsPerMove=600)
        bench.play_more(WARM_UP, PACE_SECONDS)
        return [bench.play_more(MOVES_A_RUN, PACE_SECONDS) for _ in range(runs)]


def _print_row(contender: Contender, runs: Sequence[Measurement]) -> None:
    whole = Measurement.joined(runs)
    slowest = [_percentile_99(run) for run in runs]
    percentile = median_and_range(slowest, ".1f") if len(runs) > 1 else f"{slowest[0]:.1f}"
    median = statistics.median(whole.delays)
    print(f"| {contender.name} | {median:.1f} | {percentile} | {whole.cost:.0f} | {whole.redis:.0f} |")


def delay() -> None:
    print(
        "| contender | median ms | 99th percentile | CPU µs a move | of which Redis |\n|---|---|---|---|---|"
    )
    theirs, ours = _measure(BOARDGAME_IO, ROUNDS), _measure(APP, ROUNDS)
    _print_row(BOARDGAME_IO, theirs)
    for contender in (BOARDGAME_IO_IN_MEMORY, SOCKET, APP_WITH_PUSHES):
        _print_row(contender, _measure(contender, runs=1))
    _print_row(APP, ours)
    pairs = [(_percentile_99(our), _percentile_99(their)) for our, their in zip(ours, theirs, strict=True)]
    no_worse = sum(our <= their for our, their in pairs)
    each_run = ", ".join(f"{our:.1f} against {their:.1f}" for our, their in pairs)
    print(
        f"{APP.name}: a 99th percentile no worse than that of {BOARDGAME_IO.name}"
        f" in {no_worse} runs of {ROUNDS} (in ms: {each_run})"
    )
