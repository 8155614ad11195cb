"""The time from opening a puzzle's address until it can be played, in the PWA, once the core is up.

python -m benchmarks.puzzles_in_browser http://127.0.0.1:8000 [game ...]

Each kind gets a page of its own, so its first puzzle also pays for its code, its board and its dictionary.
"""

import argparse
import statistics
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import islice

from playwright.sync_api import Page, sync_playwright

from ardoise_core import Language, games
from ardoise_core.puzzles.contract import Grade
from ardoise_core.puzzles.ids import DailyId
from ardoise_core.puzzles.making import endless_id
from tools.chromium import launch
from tools.puzzle_calendar import days_of

# The core refuses this day, which shows that it is up, and loads no kind.
BEFORE_THE_FIRST_DAY = "/puzzles/donjon_en_2025-12-31"
FEWEST_SAMPLES = len(Grade)

OPEN = """async (id) => {
    const frame = () => new Promise(requestAnimationFrame);
    const former = document.querySelector("main");
    async function shown(selector) {
        for (;;) {
            await frame();
            const main = document.querySelector("main");
            if (!main || main === former) continue;
            if (main.matches(".puzzle-message")) throw new Error(`${id}: ${main.textContent}`);
            if (main.matches(selector)) return (performance.now() - since) / 1000;
        }
    }
    const since = performance.now();
    history.pushState(null, "", `/puzzles/${id}`);
    dispatchEvent(new PopStateEvent("popstate"));
    return [await shown(".puzzle"), await shown(".puzzle[data-preview=false]")];
}"""


@dataclass(frozen=True)
class Sample:
    ready: float
    """Seconds until the board shows, or the button that starts the clock."""
    with_par: float
    """Seconds until the goal shows too, and a move is answered."""


def measure(page: Page, ids: Iterable[str], budget: float) -> list[Sample]:
    samples: list[Sample] = []
    for puzzle_id in ids:
        samples.append(Sample(*page.evaluate(OPEN, puzzle_id)))
        if len(samples) >= FEWEST_SAMPLES and sum(sample.with_par for sample in samples) > budget:
            break
    return samples


def p95(seconds: Iterable[float]) -> str:
    return f"{1000 * statistics.quantiles(seconds, n=20, method='inclusive')[-1]:.0f} ms"


def row(page: Page, game: str, language: Language, count: int, budget: float) -> str:
    days = islice(days_of(game, date.today()), count)
    daily = measure(page, (str(DailyId(game, language, day)) for day in days), budget)
    ids = (endless_id(game, 1 + number % len(Grade), language, f"bench{number}") for number in range(count))
    endless = measure(page, ids, budget)
    cells = [
        f"`{game}`",
        f"{1000 * daily[0].ready:.0f} ms",
        p95(sample.ready for sample in daily),
        p95(sample.ready for sample in endless),
        p95(sample.with_par for sample in endless),
        f"{len(daily)}, {len(endless)}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="a running `ardoise serve` of this checkout, with the PWA built")
    parser.add_argument("game", nargs="*", default=games.IDS)
    parser.add_argument("--language", type=Language, choices=list(Language), default=Language("fr"))
    parser.add_argument("--puzzles", type=int, default=21, help="the most of each kind, daily and endless")
    parser.add_argument("--seconds", type=float, default=5, help="after which either series stops early")
    arguments = parser.parse_args()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 360, "height": 640}, service_workers="block")
        print("| game | first | daily, 95th percentile | endless | endless, with its par | puzzles |")
        print("|---|---|---|---|---|---|")
        for game in arguments.game:
            page.goto(arguments.url.rstrip("/") + BEFORE_THE_FIRST_DAY)
            page.locator(".puzzle-message").wait_for(timeout=120_000)
            print(row(page, game, arguments.language, arguments.puzzles, arguments.seconds), flush=True)


if __name__ == "__main__":
    main()
