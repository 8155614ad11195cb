from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.servers import eventually


def scroll_until_drawn(page, operation):
    """Of a long list of operations, Swagger UI draws only those near the screen."""
    page.locator(".opblock").first.hover()
    eventually(lambda: operation.count() or page.mouse.wheel(0, 300))


@pytest.mark.exhaustive
def test_graphiql_and_the_rest_reference_work_with_nothing_from_elsewhere(new_phone, server):
    page = new_phone(viewport={"width": 1100, "height": 700}, is_mobile=False).page
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))

    page.goto("/graphql")
    page.get_by_role("button", name="Execute query").click()
    page.get_by_role("menuitem", name="Welcome").click()
    expect(page.get_by_label("Result Window")).to_contain_text("ard_")

    page.goto("/docs/rest")
    operation = page.get_by_text("The games, with their options")
    scroll_until_drawn(page, operation)
    operation.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("bataille-navale")
    assert hosts - {""} == {urlsplit(server.url).netloc}
