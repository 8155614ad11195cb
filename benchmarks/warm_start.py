"""A saved match opened offline: when its board shows, and when it plays, against bare Pyodide's start-up.

python -m benchmarks.warm_start http://127.0.0.1:8000
"""

import argparse
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tools.chromium import launch

PYODIDE = Path(__file__).parents[1] / "pwa" / "node_modules" / "pyodide"

# Milliseconds from the start of the navigation. The core's first answer is to the resumed save.
STOPWATCH = """
    window.times = {};
    new MutationObserver(() => {
        if (document.querySelector("[data-cell]")) times.visible ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => {
                if (data.reply) times.playable ??= performance.now();
            });
        }
    };"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);"""
BARE_START = """() => new Promise((resolve) => {
    const began = performance.now();
    new Worker("/worker.mjs", { type: "module" }).onmessage = () => resolve(performance.now() - began);
})"""


def serve_bare(folder: Path) -> ThreadingHTTPServer:
    """Pyodide as it is published, with its whole standard library, on the loopback."""
    shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
    (folder / "worker.mjs").write_text(BARE_WORKER)
    (folder / "index.html").write_text("<!doctype html>")

    class Files(SimpleHTTPRequestHandler):
        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def save_a_match(page: Page, url: str) -> str:
    page.goto(url)
    page.locator("[data-offline=ready]").wait_for()
    page.goto(f"{url}/new/morpion")
    page.get_by_role("button", name="Play!").click()
    page.locator("main[data-can-play=true]").wait_for()
    return page.url


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="a running `ardoise serve`, on localhost or over HTTPS")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        bare_url = f"http://127.0.0.1:{serve_bare(Path(folder)).server_port}"
        browser = launch(playwright)
        phone, bare = browser.new_page(locale="en-GB"), browser.new_page()
        phone.set_default_timeout(300_000)
        match = save_a_match(phone, arguments.url.rstrip("/"))
        phone.context.set_offline(True)
        phone.add_init_script(STOPWATCH)
        runs = []
        for _ in range(arguments.runs):
            phone.goto(match)
            while len(times := phone.evaluate("times")) < 2:
                phone.wait_for_timeout(200)
            phone.goto("about:blank")
            bare.goto(bare_url)
            runs.append({**times, "bare Pyodide": bare.evaluate(BARE_START)})
            bare.goto("about:blank")
    for name in runs[0]:
        print(f"{name}: {median(run[name] for run in runs):,.0f} ms")
    print(f"playable over bare: {median(run['playable'] / run['bare Pyodide'] for run in runs):.2f}")


if __name__ == "__main__":
    main()
