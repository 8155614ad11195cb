"""Going on holiday, and coming back. `matches/pause_jobs.py` then pauses or resumes the player's matches."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.shapes import Between, UsualLength
from ardoise_service.common.callers import Caller
from ardoise_service.common.players import account_of
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.matches.pause_jobs import apply_holiday
from ardoise_service.matches.views import names_seen_by
from ardoise_service.model.account_jobs import holiday_job
from ardoise_service.model.accounts import Account
from ardoise_service.model.durations import DAY
from ardoise_service.model.holidays import (
    DAYS_PER_YEAR,
    YEAR,
    Holiday,
    current_holiday,
    days_left,
    holidays_that_count,
)
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.pauses import takes_holidays
from ardoise_service.model.refusals import Conflict, Unavailable


@dataclass(frozen=True, slots=True)
class TakenHoliday:
    """One of the caller's holidays."""

    started_at: Annotated[str, "RFC 3339."]
    ends_at: Annotated[str, "RFC 3339. Like a deadline, it is moved later by an outage."]
    days: Annotated[int, "What it counts for. Each day that is begun counts whole."]
    days_return_at: Annotated[str, "When these days can be taken again: 365 days after its end (RFC 3339)."]


@dataclass(frozen=True, slots=True)
class UnpausedMatch:
    """A match of the caller's that goes on during a holiday."""

    match_id: Annotated[str, "The match."]
    game: Annotated[str, "The game's id."]
    opponents: Annotated[tuple[str, ...], "The names of its other people."]
    is_in_tournament: Annotated[bool, "If false, it goes on because it is live."]


@dataclass(frozen=True, slots=True)
class MyHoliday:
    """Whether the caller is on holiday, and what they have left."""

    current: Annotated[TakenHoliday | None, "Null unless they are on holiday."]
    past: Annotated[tuple[TakenHoliday, ...], "Those whose days have not yet returned, oldest first."]
    days_left: Annotated[int, "The whole of the current holiday is counted as taken."]
    days_per_year: Annotated[int, "What a player has who has taken none."]
    unpaused_matches: Annotated[
        tuple[UnpausedMatch, ...], UsualLength(5), "Their live matches in play, and those of tournaments."
    ]


async def my_holiday(services: Services, caller: Caller) -> MyHoliday:
    """Whether the caller is on holiday, their days left, and the matches that no holiday pauses."""
    account = await account_of(services, caller)
    now = services.now()
    current = current_holiday(account.holidays, now)
    return MyHoliday(
        current=_view_of(services, current) if current else None,
        past=tuple(
            _view_of(services, each)
            for each in holidays_that_count(account.holidays, now)
            if each is not current
        ),
        days_left=days_left(account.holidays, now),
        days_per_year=DAYS_PER_YEAR,
        unpaused_matches=await _unpaused_matches(services, caller),
    )


async def start_holiday(
    services: Services,
    caller: Caller,
    days: Annotated[int, Between(1, DAYS_PER_YEAR), "Its whole length, in days of 24 hours from its start."],
) -> MyHoliday:
    """Go on holiday now, or stay longer. It pauses correspondence matches, except in tournaments."""

    def change(holidays: tuple[Holiday, ...], now: int) -> tuple[Holiday, ...]:
        current = current_holiday(holidays, now)
        if current and days < current.days:
            raise Conflict("ALREADY_ON_HOLIDAY")
        others = holidays_that_count(holidays[:-1] if current else holidays, now)
        if days > days_left(others, now):
            raise Conflict("HOLIDAY_TOO_LONG", left=days_left(holidays, now))
        started_at = current.started_at if current else now
        return *others, Holiday(started_at, started_at + days * DAY)

    return await _change_holidays(services, caller, change)


async def end_holiday(services: Services, caller: Caller) -> MyHoliday:
    """Come back now, and keep the days that have not begun. It does nothing if the caller is not away."""

    def change(holidays: tuple[Holiday, ...], now: int) -> tuple[Holiday, ...]:
        current = current_holiday(holidays, now)
        if current is None:
            return holidays
        return *holidays[:-1], Holiday(current.started_at, now, was_cut_short=True)

    return await _change_holidays(services, caller, change)


def holidays_of(services: Services, account: Account) -> tuple[TakenHoliday, ...]:
    """All that are stored."""
    return tuple(_view_of(services, holiday) for holiday in account.holidays)


async def _change_holidays(
    services: Services, caller: Caller, change: Callable[[tuple[Holiday, ...], int], tuple[Holiday, ...]]
) -> MyHoliday:
    for _ in attempts_or_busy():
        account = await account_of(services, caller)
        now = services.now()
        holidays = change(account.holidays, now)
        if holidays == account.holidays or await services.holidays.save(account, holidays, now):
            break
    # Whatever is left, or fails, is the job's.
    with contextlib.suppress(Unavailable):
        await apply_holiday(services, holiday_job(account.id))
    return await my_holiday(services, caller)


def _view_of(services: Services, holiday: Holiday) -> TakenHoliday:
    downtime = services.clock.downtime
    return TakenHoliday(
        started_at=timestamp(holiday.started_at + downtime),
        ends_at=timestamp(holiday.ends_at + downtime),
        days=holiday.days,
        days_return_at=timestamp(holiday.ends_at + YEAR + downtime),
    )


async def _unpaused_matches(services: Services, caller: Caller) -> tuple[UnpausedMatch, ...]:
    player = caller.require_player()
    every_open = await services.open_matches.metadata_of(await services.open_matches.ids_of(player))
    match_ids = [each.id for each in every_open if each.started_at is not None and not takes_holidays(each)]
    unpaused = []
    for match in await services.matches.load_many(match_ids, live_only=True):
        if isinstance(match, HostedMatch) and (own_seat := match.seat_of(player)) is not None:
            names = names_seen_by(match, own_seat, caller.language)
            opponents = tuple(name for seat, name in enumerate(names) if name and seat != own_seat)
            is_in_tournament = match.metadata.tournament is not None
            unpaused.append(UnpausedMatch(match.id, match.metadata.terms.game, opponents, is_in_tournament))
    return tuple(unpaused)
