from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from ardoise_service.model.durations import MINUTE
from ardoise_service.model.quiet_hours import QuietHours, quiet_until
from tests.support.clock_scenes import HOUR, moment


@pytest.mark.parametrize(
    ("start", "end", "at", "expected"),
    [
        ("21:00", "07:00", "2027-01-15T20:59+01:00", None),
        ("21:00", "07:00", "2027-01-15T21:00+01:00", "2027-01-16T07:00+01:00"),
        ("21:00", "07:00", "2027-01-16T06:59+01:00", "2027-01-16T07:00+01:00"),
        ("21:00", "07:00", "2027-01-16T07:00+01:00", None),
        ("08:30", "16:30", "2027-01-15T12:00+01:00", "2027-01-15T16:30+01:00"),
        ("08:30", "16:30", "2027-01-15T23:00+01:00", None),
        # The clocks go forward at 02:00 on 28 March, and back at 03:00 on 31 October.
        ("21:00", "07:00", "2027-03-27T22:00+01:00", "2027-03-28T07:00+02:00"),
        ("21:00", "07:00", "2027-10-30T22:00+02:00", "2027-10-31T07:00+01:00"),
        ("21:00", "02:30", "2027-03-27T22:00+01:00", "2027-03-28T03:30+02:00"),
        ("02:30", "03:00", "2027-03-28T03:15+02:00", None),
        ("21:00", "02:30", "2027-10-31T02:15+01:00", None),
        ("02:30", "07:00", "2027-10-31T02:15+01:00", "2027-10-31T07:00+01:00"),
    ],
)
def test_quiet_hours_follow_the_clock_on_the_wall(start, end, at, expected):
    until = quiet_until(QuietHours(start, end, "Europe/Paris"), moment(at))
    assert until == (expected and moment(expected))


@pytest.mark.parametrize("zone", ["America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati"])
def test_through_a_year_an_hour_is_quiet_exactly_when_the_local_clock_says_so(zone):
    hours = QuietHours("20:30", "06:45", zone)
    for wall in range(moment("2027-01-01T00:00Z"), moment("2028-01-01T00:00Z"), 3 * HOUR + 7 * MINUTE):
        local = datetime.fromtimestamp(wall / 1000, ZoneInfo(zone)).strftime("%H:%M")
        assert (quiet_until(hours, wall) is not None) == (local >= "20:30" or local < "06:45")
