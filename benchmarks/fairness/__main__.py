"""While one player does the worst that the limits allow, how long do another's move and easy bot take?

It starts its own Redis and its own `ardoise serve` on the loopback. It exits with 1 if a scenario misses the
target, which is twice the quiet 95th percentile plus 0.5 s for the very longest wait.
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence

import aiohttp

from benchmarks.fairness.bot_accounts import BOT_ACCOUNT_SCENARIOS
from benchmarks.fairness.bystander import Waits, bystander
from benchmarks.fairness.calls import OPERATIONS_BY_NAME, SERVER_ERROR, Refused, new_session
from benchmarks.fairness.cases import CASES
from benchmarks.fairness.groups import GROUP_SCENARIOS
from benchmarks.fairness.load import ACCEPTED, Load, send_load
from benchmarks.fairness.moderation import ADMIN_TOKEN, MODERATION_SCENARIOS
from benchmarks.fairness.operations import OPERATION_SCENARIOS
from benchmarks.fairness.pairing import PAIRING_SCENARIOS
from benchmarks.fairness.presence import PRESENCE_SCENARIOS
from benchmarks.fairness.progress import PROGRESS_SCENARIOS
from benchmarks.fairness.puzzles import PUZZLE_SCENARIOS
from benchmarks.fairness.stage import Stage
from benchmarks.fairness.tournaments import TOURNAMENT_SCENARIOS
from benchmarks.own_api import ARDOISE, own_api, run_server
from benchmarks.own_redis import own_redis

SCENARIOS = (
    CASES
    | GROUP_SCENARIOS
    | TOURNAMENT_SCENARIOS
    | PUZZLE_SCENARIOS
    | PAIRING_SCENARIOS
    | PRESENCE_SCENARIOS
    | BOT_ACCOUNT_SCENARIOS
    | OPERATION_SCENARIOS
    | PROGRESS_SCENARIOS
    | MODERATION_SCENARIOS
)
QUIET_SECONDS = 5
MARGIN_SECONDS = 0.5
MET, MISSED, INVALID = "met", "**missed**", "**invalid**"


def quiet_percentile(waits: Sequence[float]) -> float:
    return statistics.quantiles(waits, n=20, method="inclusive")[-1]


async def measure(stage: Stage, load: Load) -> tuple[Waits, Counter[str]]:
    player = await stage.player()
    stage.reset_limits()
    async with bystander(stage.url, player) as waits:
        outcomes = await send_load(stage.url, load)
    await stage.clear()
    return waits, outcomes


async def run_scenario(
    stage: Stage, name: str, move_target: float, bot_target: float
) -> tuple[list[str], str]:
    """The cells of its row, and its verdict."""
    load = await SCENARIOS[name](stage)
    waits, outcomes = await measure(stage, load)
    move, bot = max(waits.moves), max(waits.bots, default=0)
    calls = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
    cells = [_ms(move), _ms(bot), str(len(waits.moves)), calls]
    if waits.failure:
        return cells, f"{MISSED}: {waits.failure}"
    if move > move_target or bot > bot_target:
        return cells, MISSED
    was_as_meant = outcomes[ACCEPTED] or load.refusal in outcomes
    return cells, MET if was_as_meant and not outcomes[SERVER_ERROR] else INVALID


async def run(url: str, unlimited_url: str, redis_url: str, names: Sequence[str]) -> list[str]:
    """Prints a row for each scenario, and returns the names of those that failed."""
    async with new_session(unlimited_url) as unlimited:
        stage = Stage(url, unlimited, redis_url)
        # The first bot's move waits for the workers to start.
        await measure(stage, Load([], seconds=1))
        quiet, _ = await measure(stage, Load([], QUIET_SECONDS))
        quiet_move, quiet_bot = quiet_percentile(quiet.moves), quiet_percentile(quiet.bots)
        move_target, bot_target = 2 * quiet_move + MARGIN_SECONDS, 2 * quiet_bot + MARGIN_SECONDS
        print("| scenario | longest move | longest easy bot | moves | the load's calls | |")
        print("|---|---|---|---|---|---|")
        print(f"| quiet, 95th percentile | {_ms(quiet_move)} | {_ms(quiet_bot)} | {len(quiet.moves)} | | |")
        print(f"| target | {_ms(move_target)} | {_ms(bot_target)} | | | |", flush=True)

        failed = []
        for name in names:
            try:
                cells, verdict = await run_scenario(stage, name, move_target, bot_target)
            except (Refused, aiohttp.ClientError) as error:
                cells, verdict = ["", "", "", str(error)], INVALID
            print(f"| `{name}` | {' | '.join(cells)} | {verdict} |", flush=True)
            if verdict != MET:
                failed.append(name)
        return failed


def _ms(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fairness", description=__doc__)
    parser.add_argument("scenarios", nargs="*", help=f"By default, all: {', '.join(SCENARIOS)}.")
    parser.add_argument("--workers", help="As for `ardoise serve`.")
    arguments = parser.parse_args()
    if not arguments.scenarios and (missing := OPERATIONS_BY_NAME.keys() - SCENARIOS.keys()):
        sys.exit(f"No scenario in benchmarks/fairness/operations.py for: {', '.join(sorted(missing))}")
    if unknown := set(arguments.scenarios) - SCENARIOS.keys():
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    names = [name for name in SCENARIOS if name in arguments.scenarios or not arguments.scenarios]

    start = time.monotonic()
    settings = {"ARDOISE_PUSH_SERVICES": "http://127.0.0.1:*", "ARDOISE_ADMIN_TOKEN": ADMIN_TOKEN}
    if arguments.workers:
        settings["ARDOISE_WORKERS"] = arguments.workers
    with own_redis() as redis_url, tempfile.TemporaryDirectory() as folder:
        serve = [ARDOISE, "serve", "--redis-url", redis_url, "--data-dir", folder, "--port", "0"]
        with (
            run_server(serve, settings) as server,
            own_api(redis_url, has_rate_limits=False) as unlimited,
        ):
            failed = asyncio.run(run(server.url, unlimited.url, redis_url, names))
    print(f"\n{len(names) - len(failed)} of {len(names)} met, in {time.monotonic() - start:.0f} s.")
    if failed:
        sys.exit(f"Failed: {' '.join(failed)}")


if __name__ == "__main__":
    main()
