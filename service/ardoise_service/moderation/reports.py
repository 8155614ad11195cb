"""The host's side of reports: reading them with their evidence, and closing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ardoise_service.common.admins import log_in_process, new_log_entry
from ardoise_service.common.arguments import PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_offset
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.ids import is_id
from ardoise_service.model.refusals import NotFound
from ardoise_service.model.reports import CitedMatch, FiledReport, ReportReason
from ardoise_service.moderation.players import AdminPlayer, describe_players

REPORTS_PER_WRITE = 100


@dataclass(frozen=True, slots=True)
class ChallengeCounts:
    """The reported player's challenges to the reporter, when the report was made."""

    standing: Annotated[int, "Those that were waiting for an answer."]
    recent: Annotated[int, "Those, and the ones not taken up, among the reporter's last 100 invitations."]


@dataclass(frozen=True, slots=True)
class MatchEvidence:
    """The match that a report cites, as it was when the report was made or last repeated."""

    game: Annotated[str, "The game's id."]
    is_rated: Annotated[bool, "Whether it counts for the ratings."]
    among_strangers: Annotated[bool, "False if its players met by a code given by hand."]
    is_in_play: Annotated[bool, "Whether it is still not over now."]
    ending: Annotated[str | None, "The match's `reason`, if it was over."]
    has_won: Annotated[bool, "Whether the reported player had won it."]
    moves: Annotated[tuple[str, ...], "What the reported player typed, unmasked, oldest first."]
    moves_withheld: Annotated[int, "How many are not given until the match ends, being secrets of its play."]
    moves_left_out: Annotated[int, "How many earlier ones were not kept: 300 moves or 8,000 characters are."]


@dataclass(frozen=True, slots=True)
class Report:
    """One player's report of another. It is kept for 90 days."""

    id: Annotated[str, "For closing it."]
    player_id: Annotated[str, "Who is reported."]
    reason: Annotated[ReportReason, "What for."]
    match_id: Annotated[str | None, "The match that it cites, if any."]
    created_at: Annotated[str, "RFC 3339."]
    closed_at: Annotated[str | None, "RFC 3339. Null while it is open."]
    name_then: Annotated[str, "The reported player's name when the report was made."]
    group_name: Annotated[str | None, "The name of a group that they hosted, if that is what is reported."]
    group_id: Annotated[str | None, "That group's id, for renaming it."]
    player: Annotated[AdminPlayer | None, "The reported player now. Null once they are deleted."]
    reporter_id: Annotated[str | None, "Null once the reporter is deleted."]
    reporter_name: Annotated[str | None, "Their name now."]
    reports_by_reporter: Annotated[int, "How many reports they have made in 90 days."]
    challenges: Annotated[ChallengeCounts, "Evidence of pestering."]
    match: Annotated[MatchEvidence | None, "Evidence from the match that it cites."]


@dataclass(frozen=True, slots=True)
class ReportPage:
    """A page of reports."""

    items: Annotated[tuple[Report, ...], "Newest first."]
    total: Annotated[int, "On all the pages."]
    next: Next


async def list_reports(
    services: Services,
    caller: Caller,
    is_closed: Annotated[bool, "List the closed reports in place of the open ones."] = False,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> ReportPage:
    """The players' reports, with their evidence."""
    offset, wall = read_offset(cursor), services.clock.wall()
    reports = await services.reports.newest(wall, offset, limit, is_closed=is_closed)
    total = await services.reports.count(wall, is_closed=is_closed)
    next_cursor = str(offset + limit) if offset + limit < total else None
    return ReportPage(await _describe(services, caller, reports), total, next_cursor)


async def close_report(
    services: Services, caller: Caller, report_id: Annotated[str, "The report's id."]
) -> Done:
    """Mark a report as dealt with. Nobody is told."""
    found = await services.reports.load([report_id], services.clock.wall()) if is_id(report_id) else []
    if not found:
        raise NotFound("REPORT_NOT_FOUND")
    if found[0].closed_at is None:
        await _close(services, caller, found)
    return Done()


async def close_reports_against(services: Services, caller: Caller, player_id: PlayerId) -> Done:
    """Close every open report against a player, who may have been deleted."""
    if not is_id(player_id):
        raise NotFound("PLAYER_NOT_FOUND")
    while reports := await services.reports.open_against(player_id, services.clock.wall(), REPORTS_PER_WRITE):
        await _close(services, caller, reports)
    return Done()


async def _close(services: Services, caller: Caller, against_one_player: Sequence[FiledReport]) -> None:
    reports = [filed.report for filed in against_one_player]
    detail = reports[0].id if len(reports) == 1 else f"×{len(reports)}"
    entry = new_log_entry(services, caller, "close-report", player=reports[0].player, detail=detail)
    await services.reports.close(reports, entry)
    log_in_process(entry)


async def _describe(services: Services, caller: Caller, reports: Sequence[FiledReport]) -> tuple[Report, ...]:
    reported = await services.players.accounts({filed.report.player for filed in reports})
    players = {player.id: player for player in await describe_players(services, caller, [*reported.values()])}
    reporters = await services.players.accounts({filed.reporter for filed in reports if filed.reporter})
    report_counts = await services.reports.counts_made_by([*reporters], services.clock.wall())
    # A match that is no longer in Redis is over.
    cited = await services.open_matches.metadata_of([f.report.match.id for f in reports if f.report.match])
    in_play = {metadata.id for metadata in cited if metadata.ended_at is None}

    def describe(filed: FiledReport) -> Report:
        report, match = filed.report, filed.report.match
        reporter = reporters.get(filed.reporter or "")
        return Report(
            id=report.id,
            player_id=report.player,
            reason=report.reason,
            match_id=match.id if match else None,
            created_at=timestamp(report.created_at),
            closed_at=timestamp(filed.closed_at) if filed.closed_at else None,
            name_then=report.name,
            group_name=report.group_name,
            group_id=report.group_id,
            player=players.get(report.player),
            reporter_id=reporter.id if reporter else None,
            reporter_name=reporter.name if reporter else None,
            reports_by_reporter=report_counts[reporter.id] if reporter else 0,
            challenges=ChallengeCounts(report.standing_challenges, report.recent_challenges),
            match=_evidence_of(match, is_in_play=match.id in in_play) if match else None,
        )

    return tuple(map(describe, reports))


def _evidence_of(match: CitedMatch, *, is_in_play: bool) -> MatchEvidence:
    moves = tuple(move.text for move in match.moves if not (is_in_play and move.is_secret))
    return MatchEvidence(
        game=match.game,
        is_rated=match.is_rated,
        among_strangers=match.among_strangers,
        is_in_play=is_in_play,
        ending=match.ending,
        has_won=match.has_won,
        moves=moves,
        moves_withheld=len(match.moves) - len(moves),
        moves_left_out=match.moves_left_out,
    )
