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
