"""Who is measured: a server with a Redis of its own, and the way in which its clients play."""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import unquote, urlsplit

import psutil
import redis

from ardoise_core import Match
from ardoise_core.engine.cells import Cell
from benchmarks.own_api import RunningServer, own_api, run_server
from benchmarks.own_redis import own_redis
from benchmarks.speed import bare
from benchmarks.speed.app_client import app_client
from tools.build_pwa import path_with_node

HERE = Path(__file__).parent
SCRIPTS = 20
SETTLING_SECONDS = 0.05
_CLIENTS_FLAGS = "--initial-old-space-size=2048", "--max-semi-space-size=1", "--single-threaded-gc"
"""Real phones share no garbage collector. A long collection here would stall them all, and the server too."""
_MUTATION = """mutation($matchId: ID!, $move: String!, $turn: String, $idempotencyKey: String) {
  result: playMove(matchId: $matchId, move: $move, turn: $turn, idempotencyKey: $idempotencyKey) {
    ... on Match { %s }
  }
}"""
_POSITION = "version turn status toAct scores winners viewJson"
_SUBSCRIPTION = f"subscription($id: ID!) {{ match(id: $id, lingers: true) {{ {_POSITION} }} }}"


@dataclass(frozen=True)
class Contender:
    name: str
    client: Mapping[str, Any]
    is_durable: bool = True
    is_on_granian: bool = False

    def server(self, redis_url: str) -> contextlib.AbstractContextManager[RunningServer]:
        behind_a_proxy = {"ARDOISE_TRUSTED_PROXIES": "127.0.0.1"}
        if self.is_on_granian:
            return run_server([sys.executable, "-m", "benchmarks.speed.on_granian", redis_url])
        if self.client["kind"] in ("ardoise", "app"):
            return own_api(redis_url, has_rate_limits=True, **behind_a_proxy)
        if self.client["kind"] == "bare":
            return run_server([sys.executable, "-m", bare.__name__, redis_url])
        store = [unquote(urlsplit(redis_url).path)] if self.is_durable else []
        return run_server(
            ["node", str(HERE / "peer.js"), *store], {"PATH": path_with_node(), "NODE_ENV": "production"}
        )


def _ardoise(
    name: str, moves: str, follows: str | None, mutation: str = "", subscription: str = ""
) -> Contender:
    client = {"moves": moves, "follows": follows, "mutation": mutation, "subscription": subscription}
    return Contender(name, {"kind": "ardoise", **client})


BOARDGAME_IO = Contender("boardgame.io, durable", {"kind": "peer"})
BOARDGAME_IO_IN_MEMORY = Contender("boardgame.io, in memory", {"kind": "peer"}, is_durable=False)
SOCKET = _ardoise("GraphQL on a socket", "socket", "socket", _MUTATION % "version", _SUBSCRIPTION)
APP = Contender("GraphQL as the app uses it", app_client(has_pushes=False))
APP_WITH_PUSHES = Contender("the app, with notifications on", app_client(has_pushes=True))
EVENTS = _ardoise("REST with event streams", "rest", "events")
GRAPHQL = _ardoise("GraphQL over HTTP, unfollowed", "graphql", None, _MUTATION % _POSITION)
REST = _ardoise("REST, unfollowed", "rest", None)
BARE_GRAPHQL = Contender("bare Strawberry", {"kind": "bare", "moves": "graphql", "mutation": bare.MUTATION})
BARE_REST = Contender("bare Starlette", {"kind": "bare", "moves": "rest"})


@cache
def scripts(size: int) -> list[dict[str, Any]]:
    """Random matches, played out by the core. Every contender must end them on the same scores."""
    written = []
    for seed in map(Random, range(SCRIPTS)):
        match, steps = Match.start("morpion", {"size": size}), []
        while match.outcome is None:
            (seat,) = match.to_act
            cell = Cell.from_text(seed.choice(match.sight(seat).legal_moves))
            steps.append({"seat": seat, "cell": str(cell), "index": cell.row * size + cell.column})
            match = match.play(seat, str(cell))
        written.append({"steps": steps, "scores": match.outcome.scores})
    return written


@dataclass(frozen=True)
class Measurement:
    """Some moves: the milliseconds until the opponent saw each, and the CPU microseconds that one cost."""

    delays: list[float]
    server: float
    redis: float
    wire_bytes: float
    """For one move: all that the clients sent and received, above TCP."""

    @property
    def cost(self) -> float:
        return self.server + self.redis

    @classmethod
    def joined(cls, measurements: Sequence["Measurement"]) -> "Measurement":
        counts = [len(measurement.delays) for measurement in measurements]
        return cls(
            [delay for measurement in measurements for delay in measurement.delays],
            statistics.fmean([measurement.server for measurement in measurements], counts),
            statistics.fmean([measurement.redis for measurement in measurements], counts),
            statistics.fmean([measurement.wire_bytes for measurement in measurements], counts),
        )


def _cpu_of(process: psutil.Process) -> float:
    """In microseconds. The scheduler counts them exactly, while `cpu_times` counts in ticks."""
    tasks = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1000


@dataclass(frozen=True)
class Bench:
    """A contender's running server, and the Node process in which its clients play."""

    contender: Contender
    server: RunningServer
    redis_url: str
    store: redis.Redis
    clients: subprocess.Popen[str]

    def seat(self, count: int, size: int = 12, **terms: object) -> None:
        """Starts this many matches of Morpion."""
        played = scripts(size)
        if self.contender.client["kind"] == "bare":
            played = [{"steps": script["steps"]} for script in played]
        client = {**self.contender.client, "url": self.server.url, "size": size, "terms": terms}
        self._command_clients(name="seat", client=client, scripts=played, count=count)

    def play(self, until: int) -> Measurement:
        """Plays every match up to the move of this number."""
        return self._measure(until=until)

    def play_more(self, moves: int, pace_seconds: float = 0) -> Measurement:
        """Plays this many more moves in every match, or up to its end."""
        return self._measure(more=moves, pace=1000 * pace_seconds)

    def _measure(self, **how_far: float) -> Measurement:
        processes = self.server.process, psutil.Process(self.store.info("server")["process_id"])
        (bytes_before,) = self._command_clients(name="countBytes")
        before = list(map(_cpu_of, processes))
        delays = self._command_clients(name="play", **how_far)
        # The peer writes a move after it has told the players.
        time.sleep(SETTLING_SECONDS)
        server, store = (
            (_cpu_of(each) - at) / len(delays) for each, at in zip(processes, before, strict=True)
        )
        (bytes_after,) = self._command_clients(name="countBytes")
        wire_bytes = (bytes_after - bytes_before) / len(delays)
        return Measurement(delays, server, store if self.contender.is_durable else 0, wire_bytes)

    def _command_clients(self, **command: object) -> list[float]:
        assert self.clients.stdin
        assert self.clients.stdout
        print(json.dumps(command), file=self.clients.stdin, flush=True)
        answer: list[float] = json.loads(self.clients.stdout.readline() or sys.exit("The clients failed."))
        return answer


def install() -> None:
    if not (HERE / "node_modules").is_dir():
        subprocess.run(
            ["npm", "ci", "--silent"], cwd=HERE, env={**os.environ, "PATH": path_with_node()}, check=True
        )


@contextlib.contextmanager
def bench_for(contender: Contender) -> Iterator[Bench]:
    with (
        own_redis() as redis_url,
        redis.Redis.from_url(redis_url) as store,
        contender.server(redis_url) as server,
        subprocess.Popen(
            ["node", *_CLIENTS_FLAGS, str(HERE / "clients.js")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "PATH": path_with_node()},
        ) as clients,
    ):
        yield Bench(contender, server, redis_url, store, clients)
