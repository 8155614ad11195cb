"""`ardoise admin stats`."""

import typer

from ardoise_service.cli import options
from ardoise_service.cli.admin_options import AsJson, print_json
from ardoise_service.runtime.monitoring.logs import LogFormat, start_logging

DAYS_SHOWN = 7


def stats(
    context: typer.Context,
    as_json: AsJson = False,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Count the players, those active by day, and the matches by game, in Redis and in the archive."""
    from ardoise_service.runtime.stats import count_everything

    start_logging(LogFormat.TEXT)
    figures = count_everything(options.choose_storage(context, data_dir, redis_url, database_url))
    if as_json:
        print_json(figures)
        return
    totals = [
        (figures.players, "players"),
        (figures.banned_players, "of them banned"),
        (figures.open_reports, "open reports"),
        (figures.waiting_bots, "bots waiting for approval"),
        (figures.matches_waiting, "matches waiting for players"),
        (figures.matches_in_play, "matches in play"),
        (figures.matches_finished, "matches finished"),
        (figures.matches_archived, "of them archived"),
    ]
    for number, label in totals:
        print(f"{number:>11,} {label}")
    print(f"\n{'active':>11}")
    for active in figures.active_by_day[-DAYS_SHOWN:]:
        print(f"{active.players:>11,} {active.day}")
    print(f"\n{'waiting':>11} {'in play':>11} {'finished':>11}")
    for matches in figures.matches_by_game:
        print(f"{matches.waiting:>11,} {matches.in_play:>11,} {matches.finished:>11,} {matches.game}")
