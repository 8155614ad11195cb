"""The change that brings a match into line with its players' holidays.

The accounts are the truth. A seat's `holiday_until` says what the match has been told, and in a timed match
the log has a pause to the same moment. A pause is dated from the start of its holiday, however late it is
written, so no time runs out in between.
"""

from collections.abc import Sequence

from ardoise_core import words
from ardoise_core.engine.clock import pauses_at
from ardoise_core.engine.log import Cause, Entry
from ardoise_core.engine.position import Ruling
from ardoise_service.common.services import Services
from ardoise_service.matches.auto_moves import apply_rulings
from ardoise_service.model.effects import Change, RequireHolidays
from ardoise_service.model.holidays import Holiday, current_holiday
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.match_jobs import idle_expiry_of
from ardoise_service.model.pauses import KEPT_AFTER_HOLIDAY, holiday_ends, takes_holidays


def runs_out_of_time(change: Change) -> bool:
    return any(entry.cause in (Cause.TIMEOUT, Cause.EXPIRY) for entry in change.entries)


async def change_for_holidays(services: Services, match: HostedMatch) -> Change | None:
    """None if the match is in line with them."""
    if match.status is not Status.PLAYING or not takes_holidays(match.metadata):
        return None
    accounts = await services.players.accounts(match.players.values())
    holidays = {
        seat: accounts[player].holidays for seat, player in match.players.items() if player in accounts
    }
    now = services.now()
    change = Change(match)
    # The log goes forward in time, so whoever left first comes first.
    for seat in sorted(range(len(match.seats)), key=lambda seat: _last_start(holidays.get(seat, ()))):
        with services.host_words.in_force():
            step = _change_for_seat(change.match, seat, holidays.get(seat, ()), now)
        change = Change(step.match, [*change.entries, *step.entries])
    if change.match is match:
        return None
    return change.with_effects(*(RequireHolidays(each.id, each.holidays) for each in accounts.values()))


def end_pause(match: HostedMatch, seat: int, now: int) -> Change:
    """A pause that has run out needs no entry."""
    elapsed = match.elapsed(now)
    if all(pause.seat != seat for pause in pauses_at(match.position.notes, elapsed)):
        return Change(match)
    caught_up, entries = _catch_up(match, elapsed)
    if caught_up.status is not Status.PLAYING:
        return Change(caught_up, entries)
    return _with_ruling(caught_up, entries, match.referee.resume(caught_up.position, seat, elapsed))


def _last_start(holidays: Sequence[Holiday]) -> int:
    return holidays[-1].started_at if holidays else 0


def _change_for_seat(match: HostedMatch, seat: int, holidays: Sequence[Holiday], now: int) -> Change:
    if match.status is not Status.PLAYING:
        return Change(match)
    if seat not in match.referee.contenders(match.position):
        # Whoever can no longer win holds up nobody.
        holidays = ()
    holiday = current_holiday(holidays, now)
    told = holiday_ends(match).get(seat)
    if holiday and told != holiday.ends_at:
        change = _begin_pause(match, seat, holiday, now)
    elif holiday is None and told is not None:
        change = end_pause(match, seat, now)
    elif holiday is None and holidays and _was_missed(match, seat, holidays[-1]):
        return _begin_pause(match, seat, holidays[-1], now)
    else:
        return Change(match)

    if change.match.status is not Status.PLAYING:
        return change
    after = change.match.with_seat(seat, holiday_until=holiday.ends_at if holiday else None)
    if not change.entries:
        after = after.with_notice()
    is_own_doing = holiday is not None or (told is not None and told > now)
    if is_own_doing and match.seats[seat].seen_version >= match.version(seat) and len(change.entries) <= 1:
        after = after.marked_seen_by(seat)
    return Change(after, change.entries)


def _was_missed(match: HostedMatch, seat: int, holiday: Holiday) -> bool:
    """Whether a holiday came and went, since the last entry of a timed match, before any job reached it."""
    started_at, notes = match.metadata.started_at, match.position.notes
    if started_at is None or match.metadata.terms.longest_wait is None:
        return False
    is_logged = any(
        pause.seat == seat and started_at + pause.until > holiday.started_at for pause in notes.pauses
    )
    return not is_logged and holiday.ends_at > max(holiday.started_at, started_at + notes.elapsed)


def _begin_pause(match: HostedMatch, seat: int, holiday: Holiday, now: int) -> Change:
    """It also lengthens one."""
    started_at = match.metadata.started_at
    assert started_at is not None
    if (expiry := idle_expiry_of(match)) is not None:
        return Change(_kept_through(match, holiday, expiry))
    elapsed = max(match.position.notes.elapsed, min(holiday.started_at - started_at, match.elapsed(now)))
    caught_up, entries = _catch_up(match, elapsed)
    if caught_up.status is not Status.PLAYING or caught_up.has_left(seat):
        return Change(caught_up, entries)
    until = max(holiday.ends_at - started_at, elapsed + 1)
    return _with_ruling(caught_up, entries, match.referee.pause(caught_up.position, seat, elapsed, until))


def _kept_through(match: HostedMatch, holiday: Holiday, expiry: int) -> HostedMatch:
    """Only a holiday that began before the usual expiry puts it off, so holidays keep no match for ever."""
    kept_until = holiday.ends_at + KEPT_AFTER_HOLIDAY
    if holiday.started_at < expiry < kept_until:
        return match.with_metadata(kept_until=max(kept_until, match.metadata.kept_until or 0))
    return match


def _catch_up(match: HostedMatch, elapsed: int) -> tuple[HostedMatch, Sequence[Entry]]:
    """What was due by then comes first, as it does in a replay."""
    rulings = match.referee.catch_up(match.position, elapsed, words.judge)
    change = apply_rulings(match, rulings, elapsed) if rulings else Change(match)
    return change.match, change.entries


def _with_ruling(match: HostedMatch, entries: Sequence[Entry], ruling: Ruling) -> Change:
    # Not through `apply_rulings`, which would let an offer lapse.
    return Change(match.with_rulings([ruling]), [*entries, ruling.entry])
