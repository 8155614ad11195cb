"""The directory of bots and their ladder, on a server whose host has approved a great many."""

from typing import Any

from ardoise_core import games
from ardoise_service.common.admins import COMMAND_CALLER
from ardoise_service.common.pagination import MAX_PAGE_SIZE
from ardoise_service.moderation.bots import approve_bot
from benchmarks.fairness.calls import Player
from benchmarks.fairness.load import Load
from benchmarks.fairness.operations import VISITOR, Scenario, burst
from benchmarks.fairness.stage import Stage

LISTED_BOTS = 500


async def _listed_bots(stage: Stage, count: int) -> list[Player]:
    bots = await stage.players(count, isProgram=True)
    await stage.do_all(bot.call("askToBeListed", games=games.IDS) for bot in bots)
    # Through the API, each approval would print a line of the log among the results.
    async with stage.services() as services:
        for bot in bots:
            await approve_bot(services, COMMAND_CALLER, bot.id)
    return bots


def reading_every_bot(name: str) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        await _listed_bots(stage, LISTED_BOTS)
        return burst(VISITOR.call(name, game="morpion", limit=MAX_PAGE_SIZE))

    return scenario


def by_listed_bot(name: str, /, **arguments: Any) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        (bot,) = await _listed_bots(stage, 1)
        return burst(bot.call(name, **arguments))

    return scenario


async def ask_to_be_listed(stage: Stage) -> Load:
    """Each call changes its games."""
    (bot,) = await _listed_bots(stage, 1)
    return burst(*(bot.call("askToBeListed", games=[game]) for game in games.IDS))


BOT_ACCOUNT_SCENARIOS: dict[str, Scenario] = {
    "bots": reading_every_bot("bots"),
    "ladder": reading_every_bot("ladder"),
    "myListing": by_listed_bot("myListing"),
    "askToBeListed": ask_to_be_listed,
    "withdrawListing": by_listed_bot("withdrawListing"),
    "playLadderMatch": by_listed_bot("playLadderMatch", game="morpion"),
}
