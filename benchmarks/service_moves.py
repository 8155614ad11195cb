"""How long a client waits: for a move, for a move with a word check, and for a match to go on after a kill.

It starts its own `ardoise serve` on loopback, with its data in a temporary folder and every write synced.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from typing import Any

import httpx
import psutil

from benchmarks.own_api import ARDOISE, new_player, run_server

MOVES, KILLS = 200, 3
PLAY = """mutation($id: ID!, $move: String!) {
  playMove(matchId: $id, move: $move) { ... on Match { version turn toAct legalMoves scores viewJson } }
}"""
Json = dict[str, Any]


def post(client: httpx.Client, path: str, **body: object) -> Json:
    answer: Json = client.post(path, json=body).raise_for_status().json()
    return answer


def by_rest(client: httpx.Client, match_id: str, move: str) -> Json:
    return post(client, f"/matches/{match_id}/moves", move=move)


def by_graphql(client: httpx.Client, match_id: str, move: str) -> Json:
    match: Json = post(
        client, str(client.base_url.join("/graphql")), query=PLAY, variables={"id": match_id, "move": move}
    )["data"]["playMove"]
    return match


def time_moves(url: str, game: str, move: str, play: Callable[[httpx.Client, str, str], Json]) -> list[float]:
    """In milliseconds."""
    first, second = new_player(f"{url}/api/v1"), new_player(f"{url}/api/v1")
    times = []
    for _ in range(MOVES):
        match = post(first, "/matches", game=game, seats=["me", "open"])
        post(second, "/matches/join", code=match["code"])
        start = time.perf_counter()
        played = play(first, match["id"], move)
        times.append(1000 * (time.perf_counter() - start))
        assert played["toAct"] == [1]
    return times


def time_recovery(server: psutil.Process, url: str) -> float:
    """Seconds from killing the worker that holds a bot's job to that bot's move, the restart included."""
    client = new_player(f"{url}/api/v1")
    match = post(client, "/matches", game="morpion", seats=["bot:easy", "me"])
    path = f"/matches/{match['id']}"
    match = client.get(path, params={"after": 0}).json()
    # Time for the worker to ask for its next job.
    time.sleep(0.5)
    (worker,) = (child for child in server.children() if "bots" in child.cmdline())
    # Frozen while it waits for a job, it is handed the next one, which is lost when it is killed.
    worker.suspend()
    match = by_rest(client, match["id"], match["legalMoves"][0])
    worker.kill()
    start = time.perf_counter()
    assert client.get(path, params={"after": match["version"]}).json()["toAct"] == [1]
    return time.perf_counter() - start


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        run_server([ARDOISE, "serve", "--port", "0", "--workers", "1", "--data-dir", folder]) as server,
    ):
        url = server.url
        recoveries = [time_recovery(server.process, url) for _ in range(KILLS)]
        print("| move | API | median ms | 99th percentile |\n|---|---|---|---|")
        for name, game, move in (
            ("plain", "morpion", "F7"),
            ("with a word check", "mots-croises", "D4=A E4=S"),
        ):
            for api, play in (("REST", by_rest), ("GraphQL", by_graphql)):
                times = time_moves(url, game, move, play)
                median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
                print(f"| {name} | {api} | {median:.1f} | {p99:.1f} |", flush=True)
        print(f"\nFrom killing a worker to the bot's move: at most {max(recoveries):.1f} s in {KILLS} kills")


if __name__ == "__main__":
    main()
