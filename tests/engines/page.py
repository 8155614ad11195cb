"""The few calls of Playwright's `Page` and `Locator` that the tests share, made through Selenium.

Playwright drives only its own builds of WebKit and Firefox. With these classes, `Phone`, `open_position`
and the gestures of tests/browser work in Debian's too.
"""

import re
from pathlib import Path

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

FIND = Path(__file__).with_name("find.js").read_text(encoding="utf-8")
PATIENCE = 60
"""Seconds. Only a broken test waits this long."""


def text_pattern(text, *, exact):
    """The arguments of a JavaScript RegExp that matches as Playwright does."""
    if isinstance(text, re.Pattern):
        return [text.pattern, ""]
    return [f"^{re.escape(text)}$", ""] if exact else [re.escape(text), "i"]


class Scope:
    """A page or a part of it, in which to look for elements."""

    def __init__(self, page, steps=()):
        self.page = page
        self.steps = steps

    def _then(self, **step):
        return Locator(self.page, (*self.steps, step))

    def locator(self, selector):
        return self._then(selector=selector)

    def get_by_role(self, role, *, name="", exact=False, pressed=None):
        return self._then(role=role, name=text_pattern(name, exact=exact), pressed=pressed)

    def get_by_label(self, name, *, exact=False):
        return self._then(
            selector="input, textarea, select, [aria-label]", name=text_pattern(name, exact=exact)
        )

    def get_by_text(self, text, *, exact=False):
        return self._then(text=text_pattern(text, exact=exact))


class Locator(Scope):
    def __repr__(self):
        return " > ".join(map(str, self.steps))

    @property
    def first(self):
        return self._then(index=0)

    def evaluate_all(self, function, argument=None):
        script = f"{FIND}; return ({function})(find(arguments[0]), arguments[1])"
        return self.page.driver.execute_script(script, self.steps, argument)

    def evaluate(self, function, argument=None):
        script = f"([part], argument) => part && [({function})(part, argument)]"
        return self.page.until(lambda: self.evaluate_all(script, argument), f"{self} exists")[0]

    def count(self):
        return self.evaluate_all("(parts) => parts.length")

    def is_visible(self):
        return self.evaluate_all("(parts) => parts.some(isShown)")

    def wait_for(self):
        self.page.until(self.is_visible, f"{self} is visible")

    def text_content(self):
        return self.evaluate("(part) => part.textContent")

    def get_attribute(self, name):
        return self.evaluate("(part, name) => part.getAttribute(name)", name)

    def point(self):
        """Where a finger would touch it, once it is enabled and nothing covers it."""
        return self.page.until(lambda: self.evaluate_all("pointOf"), f"one {self} can be tapped")

    def tap(self):
        self.page.trace([self.point()])

    def fill(self, text):
        self.tap()
        self.evaluate("(field) => field.select()")
        self.page.keyboard.type(text)


class Keyboard:
    def __init__(self, driver):
        self.driver = driver

    def type(self, text):
        ActionChains(self.driver).send_keys(text.replace("\n", Keys.RETURN)).perform()

    def press(self, key):
        """`key` is named as in the DOM: `Enter`, `ArrowLeft`."""
        self.type("\n" if key == "Enter" else getattr(Keys, re.sub(r"\B(?=[A-Z])", "_", key).upper()))


class Page(Scope):
    def __init__(self, driver, base_url):
        super().__init__(self)
        self.driver = driver
        self.base_url = base_url
        self.keyboard = Keyboard(driver)
        self.is_firefox = driver.name == "firefox"
        driver.set_script_timeout(PATIENCE)

    @property
    def url(self):
        return self.driver.current_url

    def goto(self, address):
        self.driver.get(self.base_url + address if address.startswith("/") else address)

    def evaluate(self, script, argument=None):
        """`script` is an expression, or a function of `argument`."""
        call = f"const given = ({script}); return typeof given === 'function' ? given(arguments[0]) : given"
        return self.driver.execute_script(call, argument)

    def until(self, condition, description):
        waiting = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.05)
        return waiting.until(lambda _: condition(), f"It never came true that {description}")

    def wait_for_function(self, script):
        self.until(lambda: self.evaluate(script), script)

    def trace(self, points):
        """Presses at the first point and lifts at the last. WebKitGTK's driver has a mouse, and no finger."""
        kind = "touch" if self.is_firefox else "mouse"
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    @property
    def viewport_size(self):
        return self.evaluate("{ width: innerWidth, height: innerHeight }")

    def set_viewport_size(self, size):
        if self.is_firefox:
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle, viewport=size
            )
        else:
            toolbar = self.evaluate("outerHeight - innerHeight")
            self.driver.set_window_size(size["width"], size["height"] + toolbar)
        self.until(lambda: self.viewport_size == size, f"the page is {size}")

    def screenshot(self):
        return self.driver.get_screenshot_as_png()
