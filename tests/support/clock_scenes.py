"""For the tests of quiet hours and holidays, which move the clock of the `service` fixture by dates."""

from datetime import datetime

from ardoise_service.model.durations import MINUTE
from ardoise_service.model.pushes import PUSH_DELAY
from ardoise_service.notifications import quiet_hours, subscriptions

HOUR = 60 * MINUTE


def moment(text):
    """Unix milliseconds, from RFC 3339."""
    return round(datetime.fromisoformat(text).timestamp() * 1000)


def advance_to(service, text):
    """And sweep once more, for the jobs that the first ones bring."""
    assert moment(text) >= service.now
    service.advance(moment(text) - service.now)
    service.advance()


def let_pushes_go(service):
    service.advance(PUSH_DELAY)


def sleep_at_night(service, push_service, caller, device):
    """The player takes pushes, except from 21:00 to 07:00 in Paris."""
    service.do(subscriptions.subscribe_to_pushes, caller, **push_service.subscription(device))
    service.do(quiet_hours.set_quiet_hours, caller, "21:00", "07:00", "Europe/Paris")
    service.advance()
