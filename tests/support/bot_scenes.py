"""Bot accounts, for the tests that use the fixture `service`."""

from ardoise_core import games
from ardoise_service.accounts import register
from ardoise_service.bot_accounts import directory, own_listing
from ardoise_service.common.admins import COMMAND_CALLER
from ardoise_service.common.callers import Caller, identify
from ardoise_service.moderation import bots

VISITOR = Caller(None, "en")


def new_bot(service, name="Hasard"):
    token = service.do(register.create_player, VISITOR, name, is_program=True).token
    return service.run(identify(service.services, f"Bearer {token}", "en"))


def listed_bot(service, name="Hasard", game_ids=tuple(games.IDS)):
    bot = new_bot(service, name)
    service.now += 1
    service.do(own_listing.ask_to_be_listed, bot, game_ids)
    service.do(bots.approve_bot, COMMAND_CALLER, bot.player)
    return bot


def listed_names(service, caller=VISITOR, **arguments):
    return [bot.name for bot in service.do(directory.list_bots, caller, **arguments).items]
