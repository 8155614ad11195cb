"""A phone with Ardoise on it, driven as a player would: by taps, and by what the screen says."""

import json
import re
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

import ardoise_service
from tests.browser.support.page_scripts import (
    NO_DOUBLE_TAP_GUARD,
    REPORT_CSP_VIOLATIONS,
    RESET,
    TEST_CONTROLS,
    WITHOUT_CORE,
)

STATIC = Path(ardoise_service.__file__).with_name("static")

PLAIN_HOST = "ardoise.test"
"""A name for the loopback that the browser does not trust, like an address on a home network."""

MODES = {"bot": "A bot", "together": "On this device", "apart": "Online"}
LOST_NETWORK = re.compile(r"net::ERR_|WebSocket connection to|fetching the script")

VISIT = """async (path) => {
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
    await new Promise((resolve) => setTimeout(resolve));
}"""

SAVES = """async (save) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open("ardoise", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("saves", { keyPath: "id" });
    const saves = (await done(opening)).transaction("saves", "readwrite").objectStore("saves");
    if (save) saves.put(save);
    return done(saves.getAll());
}"""

AXE = Path(__file__).parents[3] / "pwa" / "node_modules" / "axe-core" / "axe.min.js"
AXE_VIOLATIONS = """async (rules) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], runOnly: rules ?? undefined });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

# Controls that are off screen or under 44 px. A secret message's symbols may be smaller: a tap only selects.
BADLY_PLACED_CONTROLS = """() => [...document.querySelectorAll("button, a, [role=grid]")]
    .filter((control) => control.checkVisibility())
    .filter((control) => {
        const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
        const isSmall = Math.min(width, height) < 43.5 && !control.matches(".secret-sign");
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || isSmall;
    })
    .map((control) => control.ariaLabel ?? control.textContent)"""

OVERFLOWS = """(screenWidth) => [...document.querySelectorAll("main :not(svg, svg *, .unseen, .unseen *)")]
    // The cross table cuts long names short, on purpose.
    .filter((part) => part.checkVisibility() && !part.closest(".cross-table tbody th"))
    .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const isBox = part.matches(".button, .castle-card, td, th");
        return (isBox && part.scrollWidth > part.clientWidth + 2) || left < -1 || right > screenWidth + 1;
    })
    .map((part) => part.outerHTML.slice(0, 120))"""


class Phone:
    def __init__(self, page, errors):
        self.page = page
        self.errors = errors
        self.table = page.locator("main.table")
        self.status = page.locator(".table-status")
        self.curtain = page.locator(".curtain")
        self.ending = page.locator(".ending")
        self.scores = page.locator(".seats b")
        self.dialog = page.get_by_role("dialog")
        self._until_reset = ExitStack()

    @classmethod
    def create(cls, browser, url, *, has_core=False, may_lose_network=False, **settings):
        """English, 360 × 640, with touch. It has no service worker unless `service_workers="allow"`."""
        defaults = {
            "viewport": {"width": 360, "height": 640},
            "has_touch": True,
            "is_mobile": True,
            "locale": "en-GB",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(base_url=url, **{**defaults, **settings})
        context.set_default_timeout(60_000)
        context.add_init_script(REPORT_CSP_VIOLATIONS)
        context.add_init_script(TEST_CONTROLS if has_core else WITHOUT_CORE)
        context.add_init_script(NO_DOUBLE_TAP_GUARD)
        errors = []

        def record_error(message):
            if message.type == "error" and not (may_lose_network and LOST_NETWORK.search(message.text)):
                errors.append(message.text)

        context.on("console", record_error)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        return cls(context.new_page(), errors)

    def sign_in(self, client, path="/", name="Ada"):
        """Makes this phone the player of an API client, and opens a page."""
        guest = json.dumps({"name": name, "token": client.token})
        script = f"localStorage['ardoise/player'] ??= JSON.stringify({guest})"
        self._until_reset.enter_context(self.page.context.add_init_script(script))
        self.page.goto(path)
        return self.page

    def visit(self, path):
        """Goes to a page without loading the app again."""
        self.page.evaluate(VISIT, path)

    def reset(self):
        """Makes a shared phone as new, but for its running Pyodide."""
        self.visit("/about")
        expect(self.page.get_by_role("heading", level=1)).to_have_text("About")
        # A bot's move that is still with the core would write its save again.
        self.page.wait_for_function("() => !window.busyWorkers?.size")
        self._until_reset.close()
        self.page.evaluate(RESET)
        self.page.context.clear_cookies()

    def shorten_pauses(self):
        """Cuts the pauses that bots and lessons make for a person to follow them."""
        self.page.evaluate("hasShortPauses = true")

    def double_the_text(self):
        self.page.context.new_cdp_session(self.page).send(
            "Page.setFontSizes", {"fontSizes": {"standard": 32}}
        )
        expect(self.page.locator("body")).to_have_css("font-size", "32px")

    def second_tab(self):
        tab = Phone(self.page.context.new_page(), self.errors)
        tab.page.goto(self.page.url)
        return tab

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.tap()

    def press(self, name):
        self.button(name).tap()

    def cell(self, name):
        return self.page.locator(f"[data-cell={name}]")

    def middle_of(self, cell):
        box = self.cell(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swipe(self, *fingers):
        """Each finger is the point where it comes down, and the point where it lifts."""
        screen = self.page.context.new_cdp_session(self.page)
        # A finger that lifts at full speed makes a fling, and Chromium then swallows the next tap. So the
        # moves are dated a little in the past.
        earlier = time.time() - 0.2
        for share in (0, 0.25, 0.5, 0.75, 1):
            points = [
                {"x": x + share * (end_x - x), "y": y + share * (end_y - y)}
                for (x, y), (end_x, end_y) in fingers
            ]
            kind = "touchMove" if share else "touchStart"
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": earlier}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def cells(self):
        """What each cell of the grid holds, as a screen reader hears it."""
        labels = self.page.locator("[data-cell]").evaluate_all(
            "(cells) => cells.map((cell) => cell.ariaLabel)"
        )
        return dict(label.partition(", ")[::2] for label in labels)

    def start(self, game, mode, *, names=("Ada", "Bob"), choose=(), steps=None):
        """From the shelf to the table, or to the invitation.

        `choose` lists choices to tap, such as "Master" or "Refuse rude words: Yes".
        `steps` says how far to move each number.
        """
        page = self.page
        if page.url == "about:blank":
            page.goto("/")
        elif urlsplit(page.url).path != "/":
            page.get_by_role("link", name="Home").tap()
        page.locator(f".shelf a[href='/new/{game}']").tap()
        page.get_by_role("radio", name=MODES[mode]).check()
        page.get_by_text("Options", exact=True).tap()
        for label, count in (steps or {}).items():
            for _ in range(abs(count)):
                stepper = page.get_by_role("group", name=label)
                stepper.get_by_role("button", name="More" if count > 0 else "Less").tap()
        for choice in choose:
            question, _, label = choice.rpartition(": ")
            field = page.get_by_role("group", name=question) if question else page
            field.get_by_role("radio", name=label, exact=True).check()
        for field, name in zip(page.get_by_role("textbox").all(), names, strict=False):
            field.fill(name)
        self.press("Invite" if mode == "apart" else "Play!")
        expect(page.locator("main.table, main.invite")).to_be_visible()

    def invitation(self):
        return self.page.get_by_label("Invitation link").input_value()

    def join(self, link, name="Bob"):
        self.page.goto(link)
        expect(self.button("Join")).to_be_visible()
        # A phone that has a player shows who it is instead.
        for field in self.page.get_by_label("Your name").all():
            field.fill(name)
        self.press("Join")
        expect(self.page.locator("main.table, main.invite")).to_be_visible()

    def has_turn(self):
        """Waits for this phone's turn, and gives False if the match ends first."""
        expect(self.page.locator("main[data-can-play=true], main.is-over")).to_be_visible()
        return not self.ending.is_visible()

    def move(self, gesture):
        """Waits for the turn, makes the gesture, and waits until the move has been taken."""
        assert self.has_turn()
        version = self.table.get_attribute("data-version")
        gesture()
        expect(self.table).not_to_have_attribute("data-version", version)

    def play_cell(self, name):
        """One tap aims and a second plays."""

        def gesture():
            self.cell(name).tap()
            expect(self.cell(name)).to_have_attribute("aria-selected", "true")
            self.cell(name).tap()

        self.move(gesture)

    def type_move(self, text):
        self.press("Menu")
        self.page.get_by_label("Type a move").fill(text)
        self.dialog.get_by_role("button", name="Play", exact=True).tap()

    def resign(self):
        self.press("Menu")
        self.press("Resign")
        expect(self.dialog).to_contain_text("do you resign?")
        self.press("Resign")

    def lift_curtain(self, name):
        expect(self.curtain).to_contain_text(name)
        self.press("It’s me, show me")

    def download_record(self):
        with self.page.expect_download() as download:
            self.press("Download the record")
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def saves(self, adding=None):
        return self.page.evaluate(SAVES, adding)

    def axe_violations(self, rules=None):
        """The page's accessibility faults, according to axe-core."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        return self.page.evaluate(AXE_VIOLATIONS, rules)

    def overflows(self):
        """What sticks out of the screen's sides, or out of its own box."""
        return self.page.evaluate(OVERFLOWS, self.page.viewport_size["width"])

    def assert_accessible(self):
        """axe-core finds nothing, and the page does not scroll sideways."""
        violations = self.axe_violations()
        assert not violations, violations
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]

    def assert_usable(self):
        self.assert_fits()
        self.assert_accessible()

    def assert_fits(self):
        """Nothing scrolls, and every control is on screen and at least 44 px each way."""
        badly_placed = self.page.evaluate(BADLY_PLACED_CONTROLS)
        assert not badly_placed, (badly_placed, self.page.viewport_size)
        assert self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
