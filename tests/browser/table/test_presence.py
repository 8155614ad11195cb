"""The dots that say who is connected, and claiming the win from someone who is not."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import redis
from playwright.sync_api import expect

from ardoise_service.matches.edit import edit_match
from ardoise_service.model.durations import SECOND
from ardoise_service.model.effects import Change
from ardoise_service.store import keys
from ardoise_service.store.presence import match_place, presence_topic
from ardoise_service.wiring.services import create_services
from tests.browser.support.network import Network
from tests.support.clients import Rest


def skip_time(server, match_id, seconds, *, present, absent):
    """As if this long had passed in one match, with only one of two players there."""
    socket = Path(server.arguments[server.arguments.index("--data-dir") + 1], "redis", "redis.sock")

    async def begin_earlier(match):
        return Change(match.with_metadata(started_at=match.metadata.started_at - seconds * SECOND))

    async def edit():
        services = create_services(f"unix://{socket}")
        await services.clock.read()
        await edit_match(services, match_id, begin_earlier)
        await services.close()

    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, edit()).result()
    with redis.Redis(unix_socket_path=str(socket), decode_responses=True) as store:
        key, field, _ = match_place(match_id, present.id)
        since, rest = store.hget(key, field).split(" ", 1)
        store.hset(key, field, f"{int(since) - seconds * SECOND} {rest}")
        store.hdel(key, match_place(match_id, absent.id).field)
        store.publish(keys.CHANGES, presence_topic(match_id))


@pytest.mark.exhaustive
def test_a_countdown_leads_to_a_claim_and_whoever_comes_back_is_told(new_phone, server):
    ada, bob = Rest(server.url, "Ada"), Rest(server.url, "Bob")
    waiting, leaving = new_phone(may_lose_network=True), new_phone()
    network = Network(waiting)
    page = waiting.sign_in(ada, "/new/morpion")
    page.get_by_role("radio", name="Online").check()
    page.get_by_role("radio", name="Live").check()
    claims = page.get_by_role("checkbox", name="Win by absence")
    expect(claims).to_be_hidden()
    for _ in range(2):
        page.get_by_role("button", name="More").first.tap()
    expect(claims).not_to_be_checked()
    claims.check()
    waiting.press("Invite")
    link = waiting.invitation()
    match_id = page.url.rpartition("/")[2]
    leaving.sign_in(bob, link, "Bob")
    expect(leaving.page.get_by_role("main")).to_contain_text("Stay connected, or you may lose")
    leaving.press("Join")
    expect(page.get_by_role("img", name="connected", exact=True)).to_be_visible()
    waiting.play_cell("A1")
    expect(leaving.page.get_by_role("img", name="connected", exact=True)).to_be_visible()

    # A quarter of five minutes is 75 seconds.
    leaving.page.goto("/about")
    skip_time(server, match_id, 20, present=ada, absent=bob)
    notes = page.locator(".table-notes")
    expect(notes).to_contain_text("Bob is not connected. You can claim the win in")
    expect(notes.get_by_role("timer")).to_be_visible()
    expect(page.get_by_role("img", name="not connected")).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 568})
    waiting.assert_usable()
    skip_time(server, match_id, 60, present=ada, absent=bob)
    expect(waiting.button("Claim the win")).to_be_visible()
    waiting.assert_usable()

    network.cut()
    expect(page.locator(".presence-mark")).to_have_count(0)
    expect(waiting.button("Claim the win")).to_be_hidden()
    network.restore()
    network.unanswered.add("ClaimWin")
    waiting.press("Claim the win")
    expect(waiting.ending).to_contain_text("You win!")
    expect(waiting.ending).to_contain_text("By absence")
    leaving.page.goto(f"/match/{match_id}")
    expect(leaving.ending).to_contain_text("You were away for too long on your turn")
