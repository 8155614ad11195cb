"""The commands of `ardoise admin` that keep the directory of bots."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from ardoise_service.cli import options
from ardoise_service.cli.admin_moderation import PlayerId
from ardoise_service.cli.admin_options import AsJson, every_item, print_json, print_line, run_use_case

if TYPE_CHECKING:
    from ardoise_service.common.callers import Caller
    from ardoise_service.common.services import Services
    from ardoise_service.moderation.bots import AdminBot


def bots(
    context: typer.Context,
    as_json: AsJson = False,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """List the bot accounts that wait for approval, then the listed, then the refused."""
    from ardoise_service.model.bot_listings import ListingStatus
    from ardoise_service.moderation.bots import list_bot_requests

    async def read_all(services: "Services", caller: "Caller") -> tuple["AdminBot", ...]:
        found: dict[str, AdminBot] = {}
        for status in (ListingStatus.WAITING, ListingStatus.LISTED, ListingStatus.REFUSED):
            listed = await every_item(services, caller, partial(list_bot_requests, status=status))
            found |= {bot.player.id: bot for bot in listed}
        return tuple(found.values())

    found = run_use_case(context, data_dir, redis_url, database_url, read_all)
    if as_json:
        print_json(found)
        return
    for bot in found:
        print_line(_describe_bot(bot))
    print(f"Bots: {len(found)}")


def approve_bot(
    context: typer.Context,
    player_id: PlayerId,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME]", help="The name that you have read. If it has another, nothing is done."
        ),
    ] = None,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """List a bot account in the directory. Everyone is then shown its name as it is."""
    from ardoise_service.moderation.bots import approve_bot

    name = " ".join(words) if words else None
    bot = run_use_case(context, data_dir, redis_url, database_url, approve_bot, player_id, name)
    print_line(_describe_bot(bot))


def refuse_bot(
    context: typer.Context,
    player_id: PlayerId,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Turn a bot account down, or take it out of the directory and the ladder."""
    from ardoise_service.moderation.bots import refuse_bot

    print_line(_describe_bot(run_use_case(context, data_dir, redis_url, database_url, refuse_bot, player_id)))


def _describe_bot(bot: "AdminBot") -> str:
    player = bot.player
    facts = [
        f"{player.id} {player.name!r}",
        bot.status,
        bot.approved_name not in (None, player.name) and f"was approved as {bot.approved_name!r}",
        player.banned_at and "BANNED",
        "online" if bot.is_online else "offline",
        f"asked {bot.asked_at[:10]}",
        player.open_reports and f"open reports: {player.open_reports}",
        bot.games and f"plays {' '.join(bot.games)}",
    ]
    return ", ".join(str(fact) for fact in facts if fact)
