"""Giving a player all that is kept about them."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from ardoise_core import Record
from ardoise_core.engine.shapes import JsonObject
from ardoise_service.accounts.holidays import TakenHoliday, holidays_of
from ardoise_service.accounts.preferences import MyPreferences, my_preferences
from ardoise_service.accounts.profile import Me, me
from ardoise_service.accounts.progress import whole_progress
from ardoise_service.accounts.tokens import Token, list_tokens
from ardoise_service.bot_accounts.own_listing import MyListing, my_listing
from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import MAX_PAGE_SIZE, Cursor, Next, every_match, read_match_cursor
from ardoise_service.common.players import Player, account_of
from ardoise_service.common.services import Services
from ardoise_service.groups.my_groups import GroupMembership, memberships_of
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.matches.history import record_for
from ardoise_service.matches.imports import ImportedMatch
from ardoise_service.matches.views import MatchView, views_of_own_matches
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.quiet_hours import QuietHours
from ardoise_service.model.reports import ReportReason
from ardoise_service.puzzles.results import OwnPuzzleResult, puzzle_results_of
from ardoise_service.social.blocks import blocked_players
from ardoise_service.social.opponents import Opponent, my_opponents
from ardoise_service.social.player_stats import PlayerStats, my_stats
from ardoise_service.social.ratings import Rating, ratings_of
from ardoise_service.tournaments.entries import TournamentEntry, entries_of

MATCHES_PER_PAGE = 20


@dataclass(frozen=True, slots=True)
class SentReport:
    """A report that the caller made. Its evidence is the other player's data, and is for the host alone."""

    player_id: Annotated[str, "Who was reported."]
    reason: Annotated[ReportReason, "What for."]
    match_id: Annotated[str | None, "The match that it cites, if any."]
    created_at: Annotated[str, "RFC 3339."]


@dataclass(frozen=True, slots=True)
class AccountData:
    """What is kept about the caller, apart from their matches."""

    me: Annotated[Me, "The player."]
    created_at: Annotated[str, "RFC 3339."]
    tokens: Annotated[tuple[Token, ...], "Devices and tokens, without their secrets."]
    push_endpoints: Annotated[tuple[str, ...], "Where pushes are sent."]
    ratings: Annotated[tuple[Rating, ...], "By game."]
    stats: Annotated[PlayerStats, "As `myStats` gives them. They are added up from the matches."]
    opponents: Annotated[tuple[Opponent, ...], "With the head-to-head scores."]
    preferences: Annotated[MyPreferences, "Who may ask the player for a match."]
    holidays: Annotated[tuple[TakenHoliday, ...], "Those of the year before the latest, oldest first."]
    quiet_hours: Annotated[QuietHours | None, "Null if the player has none."]
    blocked: Annotated[tuple[Player, ...], "The players blocked."]
    groups: Annotated[tuple[GroupMembership, ...], "Those of which the caller is a member."]
    removed_from: Annotated[tuple[str, ...], "The ids of the groups whose host has removed the caller."]
    tournaments: Annotated[tuple[TournamentEntry, ...], "Those that the caller has entered."]
    puzzle_results: Annotated[tuple[OwnPuzzleResult, ...], "At the daily puzzles of the last 30 days."]
    imports: Annotated[tuple[ImportedMatch, ...], "The records imported."]
    reports: Annotated[tuple[SentReport, ...], "Those made in the last 90 days. Never those received."]
    counted_words: Annotated[
        tuple[str, ...], "Those that the caller's matches suggested to the host this week: `fr:animal:DAHU`."
    ]
    progress: Annotated[JsonObject, "As `myProgress` gives it."]
    bot_listing: Annotated[MyListing | None, "With the ladder's ratings. Null unless this is a bot account."]
    banned_at: Annotated[str | None, "RFC 3339. Null unless the host has banned the caller."]


@dataclass(frozen=True, slots=True)
class Export:
    """One page of all that is kept about the caller."""

    dossier: Annotated[AccountData | None, "On the first page alone."]
    matches: Annotated[tuple[MatchView, ...], "Twenty matches, newest first, as the caller sees them."]
    records: Annotated[tuple[Record, ...], "The records of those that are finished."]
    next: Next


async def export_me(services: Services, caller: Caller, cursor: Cursor = None) -> Export:
    """All that is kept about the caller, in pages."""
    player = caller.require_player()
    page = await services.match_lists.matches_of(player, read_match_cursor(cursor), MATCHES_PER_PAGE)
    page.require_complete()
    records = []
    for match in page.matches:
        seat = match.seat_of(player)
        if seat is not None and match.status is Status.FINISHED:
            records.append(await record_for(services, caller, match, seat))
    return Export(
        dossier=None if cursor else await _account_data(services, caller),
        matches=views_of_own_matches(services, caller, page.matches),
        records=tuple(records),
        next=page.next,
    )


async def _account_data(services: Services, caller: Caller) -> AccountData:
    account = await account_of(services, caller)
    subscriptions = await services.pushes.subscriptions_of(account.id)
    imported = every_match(partial(services.match_lists.imports_of, account.id), must_be_complete=True)
    imports = [ImportedMatch(match.id, match.metadata.watch_key) async for match in imported]
    counted_words = await services.word_suggestions.ids_suggested_by([account.id], services.clock.wall())
    return AccountData(
        me=await me(services, caller),
        created_at=timestamp(account.created_at),
        tokens=(await list_tokens(services, caller)).items,
        push_endpoints=tuple(subscription.endpoint for subscription in subscriptions.values()),
        ratings=await ratings_of(services, account, caller.language),
        stats=await my_stats(services, caller),
        opponents=await _every_opponent(services, caller),
        preferences=await my_preferences(services, caller),
        holidays=holidays_of(services, account),
        quiet_hours=account.quiet_hours,
        blocked=(await blocked_players(services, caller)).items,
        groups=await memberships_of(services, account.id),
        removed_from=tuple(await services.groups.ids_that_removed(account.id)),
        tournaments=await entries_of(services, account.id),
        puzzle_results=await puzzle_results_of(services, account.id),
        imports=tuple(imports),
        reports=await _sent_reports(services, account.id),
        counted_words=tuple(sorted(counted_words[account.id])),
        progress=await whole_progress(await services.progress.load(account.id)),
        bot_listing=await my_listing(services, caller) if account.is_program else None,
        banned_at=None if account.banned_at is None else timestamp(account.banned_at),
    )


async def _sent_reports(services: Services, player: str) -> tuple[SentReport, ...]:
    wall = services.clock.wall()
    filed = await services.reports.load(await services.reports.ids_made_by(player, wall), wall)
    return tuple(
        SentReport(
            report.player,
            report.reason,
            report.match.id if report.match else None,
            timestamp(report.created_at),
        )
        for report in (each.report for each in filed)
    )


async def _every_opponent(services: Services, caller: Caller) -> tuple[Opponent, ...]:
    page = await my_opponents(services, caller, limit=MAX_PAGE_SIZE)
    opponents = list(page.items)
    while page.next:
        page = await my_opponents(services, caller, page.next, MAX_PAGE_SIZE)
        opponents += page.items
    return tuple(opponents)
