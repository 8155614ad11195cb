"""Reporting a player to the host. The reported player is never told of it."""

from dataclasses import replace
from typing import Annotated

from limits import RateLimitItemPerDay

from ardoise_service.common.arguments import PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.idempotency import keyed_id
from ardoise_service.common.players import account_of, find_account
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.groups.access import load_group, require_role
from ardoise_service.matches.access import require_match, require_match_id
from ardoise_service.model.accounts import Account
from ardoise_service.model.durations import MINUTE
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.refusals import Conflict, NotFound, ServiceRefusal
from ardoise_service.model.reports import CitedMatch, ReportReason, StoredReport
from ardoise_service.moderation.evidence import cite_match, count_challenges

REPORTS_PER_PLAYER = RateLimitItemPerDay(20)
REPORTS_PER_ADDRESS = RateLimitItemPerDay(300)
"""Anyone can make players."""
MAX_OPEN_REPORTS_PER_PLAYER = 20
"""Less than a page of the host's list, so that one player never hides the others' reports."""
MAX_OPEN_REPORTS = 10_000
RETRY_WINDOW = 60 * MINUTE
"""A report that comes again this soon after it was closed is a late retry. Later, it is a new complaint."""


async def report_player(
    services: Services,
    caller: Caller,
    player_id: PlayerId,
    reason: Annotated[ReportReason, "There is no free text."],
    match_id: Annotated[
        str | None, "A match or challenge with that player: the caller's own, or their group's."
    ] = None,
    group_id: Annotated[
        str | None, "To report its name: one of the caller's groups, which that player hosts."
    ] = None,
) -> Done:
    """Report a player to the host, who alone sees it. Sending the same report again makes no second one."""
    reported = await find_account(services, player_id)
    if reported.id == caller.require_player():
        raise ServiceRefusal("CANNOT_REPORT_SELF")
    report = await _with_evidence(services, caller, reported, reason, match_id, group_id)
    for _ in attempts_or_busy():
        if await _file(services, caller, report):
            break
    return Done()


async def _with_evidence(
    services: Services,
    caller: Caller,
    reported: Account,
    reason: ReportReason,
    match_id: str | None,
    group_id: str | None,
) -> StoredReport:
    reporter = caller.require_player()
    cited = None if match_id is None else await _cite(services, caller, match_id, reported.id)
    group_name = None if group_id is None else await _name_of_group(services, caller, group_id, reported.id)
    standing, recent = await count_challenges(services, reported.id, reporter)
    # Another name is another matter.
    name = reported.name if reason is ReportReason.NAME else ""
    if group_name is not None:
        name = f"{group_id} {group_name}"
    return StoredReport(
        id=keyed_id(reporter, "report", f"{reported.id} {reason} {match_id} {name}"),
        player=reported.id,
        reason=reason,
        created_at=services.clock.wall(),
        name=reported.name,
        standing_challenges=standing,
        recent_challenges=recent,
        match=cited,
        group_name=group_name,
        group_id=group_id,
    )


async def _name_of_group(services: Services, caller: Caller, group_id: str, reported: str) -> str:
    group = (await load_group(services, group_id)).group
    require_role(group, caller)
    if group.host != reported:
        raise ServiceRefusal("PLAYER_NOT_GROUP_HOST")
    return group.name


async def _cite(services: Services, caller: Caller, match_id: str, reported: str) -> CitedMatch:
    require_match_id(match_id)
    match = require_match(await services.matches.load(match_id))
    reporter, group_id = caller.require_player(), match.metadata.group
    reporter_seat = _seat_held_or_kept(match, reporter)
    if reporter_seat is None and not (group_id and await services.groups.has_member(group_id, reporter)):
        raise NotFound("MATCH_NOT_FOUND")
    reported_seat = _seat_held_or_kept(match, reported)
    if reported_seat is None:
        raise ServiceRefusal("PLAYER_NOT_IN_MATCH")
    return await cite_match(services, caller, match, reported_seat, reporter_seat)


def _seat_held_or_kept(match: HostedMatch, player: str) -> int | None:
    return next((seat for seat, holder in enumerate(match.seats) if holder.player_or_invitee == player), None)


async def _file(services: Services, caller: Caller, report: StoredReport) -> bool:
    """False if the host has closed the same report meanwhile."""
    reporter, wall = (await account_of(services, caller)).id, services.clock.wall()
    earlier = next(iter(await services.reports.load([report.id], wall)), None)
    if earlier and earlier.closed_at is None:
        report = _with_more_evidence(earlier.report, report)
        if report == earlier.report:
            return True
    elif earlier and earlier.closed_at and wall < earlier.closed_at + RETRY_WINDOW:
        return True
    else:
        await _count_new_report(services, caller)
    return await services.reports.save(report, reporter, wall, replaced=earlier)


def _with_more_evidence(earlier: StoredReport, repeat: StoredReport) -> StoredReport:
    """A repeat adds what has happened since. It never pushes earlier evidence out."""
    is_whole = repeat.match is not None and repeat.match.moves_left_out == 0
    return replace(
        earlier,
        standing_challenges=max(earlier.standing_challenges, repeat.standing_challenges),
        recent_challenges=max(earlier.recent_challenges, repeat.recent_challenges),
        match=repeat.match if is_whole else earlier.match,
    )


async def _count_new_report(services: Services, caller: Caller) -> None:
    reporter, wall = caller.require_player(), services.clock.wall()
    own_count = await services.reports.count_open_made_by(reporter, wall)
    if own_count >= MAX_OPEN_REPORTS_PER_PLAYER or await services.reports.count(wall) >= MAX_OPEN_REPORTS:
        raise Conflict("TOO_MANY_OPEN_REPORTS")
    await services.rate_limiter.count("TOO_MANY_REPORTS", REPORTS_PER_PLAYER, reporter)
    await services.rate_limiter.count("TOO_MANY_REPORTS", REPORTS_PER_ADDRESS, f"from:{caller.address}")
