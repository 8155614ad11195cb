"""The commands of `ardoise admin` that deal with reports and with players."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from ardoise_service.cli import options
from ardoise_service.cli.admin_options import AsJson, every_item, print_json, print_line, run_use_case

if TYPE_CHECKING:
    from ardoise_service.common.callers import Caller
    from ardoise_service.common.services import Services
    from ardoise_service.moderation.log import AdminAction
    from ardoise_service.moderation.players import AdminPlayer
    from ardoise_service.moderation.reports import MatchEvidence, Report


def _as_id(typed: str) -> str:
    return typed.strip().lower()


PlayerId = Annotated[str, typer.Argument(callback=_as_id, help="As `reports` or `find` gives it.")]


def reports(
    context: typer.Context,
    is_closed: Annotated[
        bool, typer.Option("--closed", envvar="ARDOISE_CLOSED", help="List those that are closed.")
    ] = False,
    as_json: AsJson = False,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """List the open reports with their evidence, newest first."""
    from ardoise_service.moderation.reports import list_reports

    async def read_all(services: "Services", caller: "Caller") -> tuple["Report", ...]:
        listed = await every_item(services, caller, partial(list_reports, is_closed=is_closed))
        # By id, since a report that comes meanwhile moves the others down by one.
        return tuple({report.id: report for report in listed}.values())

    found = run_use_case(context, data_dir, redis_url, database_url, read_all)
    if as_json:
        print_json(found)
        return
    for report in found:
        _print_report(report)
    print(f"{'Closed' if is_closed else 'Open'} reports: {len(found)}")


def close(
    context: typer.Context,
    report_or_player: Annotated[
        str,
        typer.Argument(
            metavar="ID", callback=_as_id, help="A report's, or a player's to close all those against them."
        ),
    ],
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Mark reports as dealt with."""
    from ardoise_service.moderation.reports import close_report, close_reports_against

    async def close_either(services: "Services", caller: "Caller") -> str:
        counts = await services.reports.counts_against([report_or_player], services.clock.wall())
        if counts[report_or_player] or await services.players.account(report_or_player):
            await close_reports_against(services, caller, report_or_player)
            return f"Reports closed: {counts[report_or_player]}"
        await close_report(services, caller, report_or_player)
        return "The report is closed."

    print(run_use_case(context, data_dir, redis_url, database_url, close_either))


def find(
    context: typer.Context,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[TEXT]", help="An id, or part of a name or an alias.")
    ] = None,
    is_banned: Annotated[
        bool, typer.Option("--banned", envvar="ARDOISE_BANNED", help="Look only among the banned.")
    ] = False,
    as_json: AsJson = False,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Find players, whatever the case and the accents."""
    from ardoise_service.moderation.search import find_players

    found = run_use_case(
        context, data_dir, redis_url, database_url, find_players, " ".join(words or ()), is_banned
    )
    if as_json:
        print_json(found)
        return
    for player in found.items:
        print_line(_describe_player(player))
    rest = f", of which these are the {len(found.items)} closest" if found.total > len(found.items) else ""
    print(f"Players found: {found.total}{rest}")


def ban(
    context: typer.Context,
    player_id: PlayerId,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Shut a player out. They resign their matches, and leave the lobby and the leaderboards."""
    from ardoise_service.moderation.bans import ban_player

    player = run_use_case(context, data_dir, redis_url, database_url, ban_player, player_id)
    print_line(_describe_player(player))


def unban(
    context: typer.Context,
    player_id: PlayerId,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Lift a ban. The player's devices work again."""
    from ardoise_service.moderation.bans import unban_player

    print_line(
        _describe_player(run_use_case(context, data_dir, redis_url, database_url, unban_player, player_id))
    )


def rename(
    context: typer.Context,
    player_id: PlayerId,
    words: Annotated[list[str], typer.Argument(metavar="NAME")],
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Give a player a name, which they cannot change for 30 days."""
    from ardoise_service.moderation.players import rename_player

    print_line(
        _describe_player(
            run_use_case(
                context, data_dir, redis_url, database_url, rename_player, player_id, " ".join(words)
            )
        )
    )


def rename_group(
    context: typer.Context,
    group_id: Annotated[str, typer.Argument(callback=_as_id, help="As `reports` gives it.")],
    words: Annotated[list[str], typer.Argument(metavar="NAME")],
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Give a group a name, which its host cannot change for 30 days."""
    from ardoise_service.moderation.groups import impose_group_name

    run_use_case(context, data_dir, redis_url, database_url, impose_group_name, group_id, " ".join(words))
    print("The group is renamed.")


def delete(
    context: typer.Context,
    player_id: PlayerId,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Delete a player for good. This cannot be undone."""
    from ardoise_service.moderation.players import delete_player

    run_use_case(context, data_dir, redis_url, database_url, delete_player, player_id)
    print("The player is deleted.")


def log(
    context: typer.Context,
    as_json: AsJson = False,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """List what has been done by these commands and on the admin page, newest first."""
    from ardoise_service.model.admin_log import MAX_LOGGED_ACTIONS
    from ardoise_service.moderation.log import read_admin_log

    actions = run_use_case(
        context, data_dir, redis_url, database_url, read_admin_log, None, MAX_LOGGED_ACTIONS
    ).items
    if as_json:
        print_json(actions)
        return
    for action in actions:
        print_line(_describe_action(action))
    print(f"Actions: {len(actions)}")


def _quoted(text: str) -> str:
    """Escaped, so that a name cannot close its own quotes and pass for the rest of the line."""
    return repr(text)


def _moment(rfc_3339: str) -> str:
    return rfc_3339[:16].replace("T", " ") + " UTC"


def _describe_player(player: "AdminPlayer") -> str:
    facts = [
        player.public_name != player.name and f"shown to strangers as {_quoted(player.public_name)}",
        player.is_program and "a bot account",
        f"joined {player.created_at[:10]}",
        player.banned_at and f"BANNED since {_moment(player.banned_at)}",
        player.name_locked_until and f"keeps this name until {player.name_locked_until[:10]}",
        player.open_reports and f"open reports: {player.open_reports}",
        player.blocked_by and f"blocked by {player.blocked_by}",
    ]
    return ", ".join([f"{player.id} {_quoted(player.name)}", *(str(fact) for fact in facts if fact)])


def _describe_action(action: "AdminAction") -> str:
    parts = [
        _moment(action.at),
        action.action,
        action.player_id,
        action.player_name and f"(now {_quoted(action.player_name)})",
        action.detail and _quoted(action.detail),
        f"from {action.address or 'the command line'}",
    ]
    return " ".join(filter(None, parts))


def _print_report(report: "Report") -> None:
    print(f"Report {report.id}: {report.reason}, {_moment(report.created_at)}")
    reported = _describe_player(report.player) if report.player else f"{report.player_id}, deleted"
    print_line(f"  against     {reported}")
    if report.player is None or report.player.name != report.name_then:
        print_line(f"  name then   {_quoted(report.name_then)}")
    if report.group_name is not None:
        print_line(f"  their group {report.group_id} {_quoted(report.group_name)}")
    if report.reporter_name is None:
        print("  by          a player who is deleted")
    else:
        reporter = f"{report.reporter_id} {_quoted(report.reporter_name)}"
        print_line(f"  by          {reporter}, reports made: {report.reports_by_reporter}")
    if report.challenges.recent:
        print(
            f"  challenges  {report.challenges.recent} lately, {report.challenges.standing} of them standing"
        )
    if report.match:
        _print_match(report.match_id, report.match)
    print()


def _print_match(match_id: str | None, match: "MatchEvidence") -> None:
    facts = [
        match.game,
        match.is_rated and "rated",
        "among strangers" if match.among_strangers else "by a code given by hand",
        match.is_in_play and "not over",
        match.ending and f"ended by {match.ending}",
        match.has_won and "won by them",
    ]
    print(f"  match       {match_id}, {', '.join(str(fact) for fact in facts if fact)}")
    if match.moves_left_out:
        print(f"    (earlier moves not kept: {match.moves_left_out})")
    for move in match.moves:
        print_line(f"    | {move}")
    if match.moves_withheld:
        print(f"    (secret moves, shown when the match is over: {match.moves_withheld})")
