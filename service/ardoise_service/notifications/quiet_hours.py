"""Choosing one's quiet hours. `delivery.py` holds pushes back in them, and `digest.py` sends those later."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache
from importlib.resources import files
from typing import Annotated

from ardoise_core.engine.shapes import Sized
from ardoise_service.common.callers import Caller
from ardoise_service.common.players import account_of
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.quiet_hours import MAX_QUIET_HOURS, QuietHours, quiet_until
from ardoise_service.model.refusals import ServiceRefusal

TimeZoneName = Annotated[str, Sized(1, 64), "An IANA name, such as Europe/Paris."]
_TIME_OF_DAY = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::00)?")


@dataclass(frozen=True, slots=True)
class MyQuietHours:
    """When the caller gets no push."""

    hours: Annotated[QuietHours | None, "Null if they have none."]
    quiet_until: Annotated[str | None, "If it is now within them, when they end (RFC 3339)."]


async def my_quiet_hours(services: Services, caller: Caller) -> MyQuietHours:
    """When the caller gets no push."""
    return _view_of(services, (await account_of(services, caller)).quiet_hours)


async def set_quiet_hours(
    services: Services,
    caller: Caller,
    start: Annotated[str, Sized(1, 16), "A time of day, such as 21:00."],
    end: Annotated[str, Sized(1, 16), "Such as 07:00. If it is before `start`, it is on the next day."],
    time_zone: TimeZoneName,
) -> MyQuietHours:
    """Hold pushes back in these hours of each day, on all devices. One then tells what is still true."""
    hours = QuietHours(_read_time(start), _read_time(end), _read_time_zone(time_zone))
    if not timedelta(0) < hours.length <= timedelta(hours=MAX_QUIET_HOURS):
        raise ServiceRefusal("BAD_QUIET_HOURS", most=MAX_QUIET_HOURS)
    return await _change(services, caller, lambda _: hours)


async def move_quiet_hours(services: Services, caller: Caller, time_zone: TimeZoneName) -> MyQuietHours:
    """Keep the same quiet hours in another time zone. If the caller has none, nothing is stored."""
    name = _read_time_zone(time_zone)
    return await _change(services, caller, lambda hours: replace(hours, time_zone=name) if hours else None)


async def clear_quiet_hours(services: Services, caller: Caller) -> MyQuietHours:
    """Have no quiet hours. The time zone is forgotten, and what was held back is sent."""
    return await _change(services, caller, lambda _: None)


async def _change(
    services: Services, caller: Caller, change: Callable[[QuietHours | None], QuietHours | None]
) -> MyQuietHours:
    for _ in attempts_or_busy():
        account = await account_of(services, caller)
        hours = change(account.quiet_hours)
        if hours == account.quiet_hours or await services.quiet_hours.save(account, hours):
            break
    return _view_of(services, hours)


def _view_of(services: Services, hours: QuietHours | None) -> MyQuietHours:
    until = quiet_until(hours, services.clock.wall())
    return MyQuietHours(hours, None if until is None else timestamp(until))


def _read_time(text: str) -> str:
    found = _TIME_OF_DAY.fullmatch(text.strip())
    if found is None:
        raise ServiceRefusal("BAD_TIME_OF_DAY", time=text)
    return f"{found[1]:0>2}:{found[2]}"


def _read_time_zone(text: str) -> str:
    name = _time_zone_names().get(text.strip().lower())
    if name is None:
        raise ServiceRefusal("UNKNOWN_TIME_ZONE", zone=text)
    return name


@cache
def _time_zone_names() -> dict[str, str]:
    """By their lower case. They are the package's, since a system's may include some that a worker lacks."""
    return {name.lower(): name for name in files("tzdata").joinpath("zones").read_text("utf-8").split()}
