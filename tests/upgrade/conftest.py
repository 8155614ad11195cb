from tests.browser.conftest import browser, playwright  # noqa: F401
