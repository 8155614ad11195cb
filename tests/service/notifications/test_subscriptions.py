import asyncio
import contextlib

import pytest

from ardoise_core import Refusal
from ardoise_service.common.settings import PUSH_SERVICES, BadSetting, Settings
from ardoise_service.matches import inbox
from ardoise_service.notifications import subscriptions, web_push


def test_chromes_other_push_service_is_allowed_and_no_other_host_of_its_maker():
    assert web_push.is_allowed("https://jmt17.google.com/fcm/send/a:b", PUSH_SERVICES)
    assert not web_push.is_allowed("https://www.google.com/fcm/send/a:b", PUSH_SERVICES)


@pytest.mark.parametrize("contact", ["me@localhost", "mailto:me@app.LOCALHOST", "https://localhost"])
def test_a_contact_at_localhost_is_refused(monkeypatch, contact):
    monkeypatch.setenv("ARDOISE_PUSH_CONTACT", contact)
    with pytest.raises(BadSetting, match="ARDOISE_PUSH_CONTACT"):
        Settings.from_environment()


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"endpoint": "https://push.invalid/x"}, "PUSH_SERVICE_REFUSED"),
        ({"p256dh": "AAAA"}, "BAD_PUSH_KEYS"),
        ({"auth": "é"}, "BAD_PUSH_KEYS"),
    ],
)
def test_a_bad_subscription_is_refused(service, push_service, fault, code):
    with pytest.raises(Refusal) as caught:
        service.do(
            subscriptions.subscribe_to_pushes, service.zoe, **{**push_service.subscription("zoe"), **fault}
        )
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://eu.push.example/send/a:b_c?token=x%2By", True),
        ("http://eu.push.example/send", False),
        ("https://eu.push.example:8443/send", False),
        ("https://eu.push.example.invalid/send", False),
        ("https://other.invalid/.push.example/", False),
        ("https://other.invalid#.push.example/", False),
        ("https://other.invalid\\.push.example/", False),
        ("https://eu.push.example@other.invalid/", False),
    ],
)
def test_an_endpoint_must_be_at_a_listed_service(endpoint, is_allowed):
    assert web_push.is_allowed(endpoint, ("https://*.push.example",)) == is_allowed


def test_the_list_of_push_services_comes_from_the_environment(monkeypatch):
    monkeypatch.delenv("ARDOISE_PUSH_SERVICES", raising=False)
    assert Settings.from_environment().push_services == PUSH_SERVICES
    monkeypatch.setenv("ARDOISE_PUSH_SERVICES", "https://A.example, https://*.b.example")
    assert Settings.from_environment().push_services == ("https://a.example", "https://*.b.example")


def test_the_inbox_says_whether_any_device_takes_pushes(service, push_service):
    service.do(subscriptions.subscribe_to_pushes, service.zoe, **push_service.subscription("zoe"))
    has_pushes = [service.do(inbox.get_inbox, caller).has_pushes for caller in (service.zoe, service.max)]
    assert has_pushes == [True, False]


def test_a_followed_inbox_hears_at_once_that_a_device_takes_pushes(service, push_service):
    """Or a table on another device would go on reporting late, and each turn would ring this one."""

    async def scenario():
        with service.services.changes.listen("any") as listener:
            # A new subscription to Redis wakes every listener once.
            listener.take()
            await listener.wait()
        pages = inbox.follow_inbox(service.services, service.zoe)
        async with contextlib.aclosing(pages), asyncio.timeout(10):
            before = await anext(pages)
            subscription = push_service.subscription("zoe")
            await subscriptions.subscribe_to_pushes(service.services, service.zoe, **subscription)
            return before.has_pushes, (await anext(pages)).has_pushes

    assert service.run(scenario()) == (False, True)
