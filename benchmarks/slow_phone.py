"""A first visit and a warm start, on a slow 4G link and with the CPU slowed four times.

python -m benchmarks.slow_phone http://127.0.0.1:8000
"""

import argparse
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch
from tools.slow_link import Direction, Link, slow_link

SLOWDOWN = 4
RUNNING_SECONDS = 0.005
# The app ignores a tap on a control that has only just appeared.
DOUBLE_TAP_SECONDS = 0.6

# Milliseconds from the start of the navigation. `said` has each text of the form's footer after the tap.
STOPWATCH = """
    window.times = {};
    window.said = [];
    addEventListener("submit", () => (times.tap = performance.now()), true);
    new MutationObserver(() => {
        const now = performance.now();
        if (document.querySelector(".shelf a")) times.shelf ??= now;
        if (document.querySelector("main.table .table-board > *")) times.board ??= now;
        if (document.querySelector("main[data-can-play=true]")) times.playable ??= now;
        const text = document.querySelector(".new-match footer")?.textContent;
        if (times.tap && text && text !== said.at(-1)?.text) said.push({ text, at: now });
    }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => data.reply && (times.core ??= performance.now()));
        }
    };"""


@contextmanager
def slow_cpu(browser: Browser) -> Iterator[None]:
    """Stops this browser's renderers three quarters of the time. They run the page and all its workers.

    DevTools' throttling slows only the page's own thread, and Pyodide is in a worker.
    """
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]
    is_over = threading.Event()

    def signal_renderers(number: signal.Signals) -> None:
        for renderer in renderers:
            with suppress(ProcessLookupError):
                os.kill(renderer, number)

    def stop_and_go() -> None:
        while not is_over.is_set():
            began = time.monotonic()
            time.sleep(RUNNING_SECONDS)
            signal_renderers(signal.SIGSTOP)
            time.sleep((time.monotonic() - began) * (SLOWDOWN - 1))
            signal_renderers(signal.SIGCONT)

    thread = threading.Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def time_a_loop_in_a_worker(page: Page) -> float:
    """It shows that the slowing reaches workers. The page must have no Content-Security-Policy."""
    loop = """const began = performance.now();
        let sum = 0;
        for (let step = 0; step < 1e8; step++) sum += Math.sqrt(step);
        postMessage([performance.now() - began, sum]);"""
    start = """(loop) => new Promise((resolve) => {
        new Worker(URL.createObjectURL(new Blob([loop]))).onmessage = ({ data }) => resolve(data[0]);
    })"""
    return float(page.evaluate(start, loop))


def wait_for_times(page: Page, names: set[str], pictures: Path | None = None) -> dict[str, float]:
    began = time.monotonic()
    while not names <= (times := page.evaluate("times")).keys():
        waited = time.monotonic() - began
        if waited > 180:
            raise TimeoutError(f"After 3 minutes the page says: {page.inner_text('main')}")
        if pictures:
            page.screenshot(path=f"{pictures}-{waited:03.0f}.png")
        page.wait_for_timeout(2000 if pictures else 500)
    return {name: milliseconds / 1000 for name, milliseconds in times.items()}


def first_visit(page: Page, url: str, game: str, look: float, pictures: Path | None) -> dict[str, float]:
    page.goto(url, wait_until="commit")
    for control in page.locator(f".shelf a[href='/new/{game}']"), page.locator("form footer .primary"):
        control.wait_for()
        page.wait_for_timeout(1000 * look)
        control.tap()
    times = wait_for_times(page, {"playable"}, pictures and pictures / game)
    changes = [times["tap"], *(each["at"] / 1000 for each in page.evaluate("said")), times["playable"]]
    return {
        "first visit: the shelf shows": times["shelf"],
        'first visit: from "Play!" to a playable board': times["playable"] - times["tap"],
        "first visit: the longest that the words stand still": max(b - a for a, b in pairwise(changes)),
    }


def measure(browser: Browser, url: str, game: str, arguments: argparse.Namespace) -> None:
    link = Link()
    with slow_link(url, link) as slow_url:
        page = browser.new_page(
            viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True, locale=arguments.locale
        )
        page.set_default_timeout(180_000)
        page.add_init_script(STOPWATCH)
        # The site's renderer must exist before it can be slowed. This answer leaves nothing in any cache.
        page.goto(f"{slow_url}/healthz")
        with slow_cpu(browser):
            seconds = first_visit(page, slow_url, game, arguments.look, arguments.pictures)
        megabytes = link.down.carried_bytes / 1e6

        # The rest of the offline files come at full speed, to keep the run short.
        match = page.url
        link.down, link.round_trip_seconds = Direction(1e9), 0
        page.goto(slow_url)
        page.locator("[data-offline=ready]").wait_for()
        link.down, link.round_trip_seconds = Link().down, Link().round_trip_seconds
        with slow_cpu(browser):
            page.goto(match, wait_until="commit")
            times = wait_for_times(page, {"board", "core"})
        seconds["warm start: the saved board shows"] = times["board"]
        seconds["warm start: the core has resumed the match"] = times["core"]
        page.close()
    print(f"{game}, with {megabytes:.1f} MB downloaded before the first board")
    for name, value in seconds.items():
        print(f"  {value:5.1f} s  {name}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="a running `ardoise serve`, on the loopback")
    parser.add_argument("--games", nargs="+", default=["morpion", "mots-croises"])
    parser.add_argument(
        "--look", type=float, default=DOUBLE_TAP_SECONDS, help="seconds spent on the shelf, and on the form"
    )
    parser.add_argument("--locale", default="en-GB")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots of the wait, which slow it")
    arguments = parser.parse_args()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        blank = browser.new_page()
        at_full_speed = time_a_loop_in_a_worker(blank)
        with slow_cpu(browser):
            print(f"A loop in a worker is {time_a_loop_in_a_worker(blank) / at_full_speed:.1f} times slower")
        blank.close()
        for game in arguments.games:
            measure(browser, arguments.url.rstrip("/"), game, arguments)


if __name__ == "__main__":
    main()
