"""A name that the server's host has given to a player or to a group stays for a while."""

import math

from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.durations import DAY
from ardoise_service.model.refusals import Forbidden

NAME_LOCK = 30 * DAY


def require_name_unlocked(locked_until: int, wall: int) -> None:
    if locked_until > wall:
        days = math.ceil((locked_until - wall) / DAY)
        raise Forbidden("NAME_LOCKED", date=timestamp(locked_until)[:10], days=days)
