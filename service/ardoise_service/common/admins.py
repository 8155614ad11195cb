"""The host as a caller: checking the admin token, and logging what they do."""

import hmac
import logging
from typing import Literal

from ardoise_service.common.callers import Caller, token_in
from ardoise_service.common.guesses import guess_admin_token
from ardoise_service.common.services import Services
from ardoise_service.model.accounts import PLAYER_TOKEN_PREFIX
from ardoise_service.model.admin_log import LoggedAction
from ardoise_service.model.ids import digest_of
from ardoise_service.model.refusals import Forbidden, NotFound, Unauthenticated

logger = logging.getLogger(__name__)
# The host's actions are logged whatever the level of the process's log.
logger.setLevel(logging.INFO)

ActionName = Literal[
    "add-word",
    "approve-bot",
    "ban",
    "close-report",
    "create-invitation",
    "delete",
    "dismiss-word",
    "refuse-bot",
    "remove-word",
    "rename",
    "rename-group",
    "revoke-invitation",
    "unban",
    "undo-word",
]
"""What the log may say that the host did. The APIs list these."""

COMMAND_CALLER = Caller(None, "en", is_admin=True)
"""Whoever runs `ardoise admin`. They can reach Redis itself, so they need no token."""


async def identify_admin(
    services: Services, authorization: str | None, language: str, address: str
) -> Caller:
    """Like `identify`, for an operation that only the host may call."""
    expected = services.settings.admin_token
    if expected is None:
        raise NotFound("ADMIN_OFF")
    if authorization is None:
        raise Unauthenticated("NO_ADMIN_TOKEN")
    token = token_in(authorization)
    # No admin token begins so. It is thus no guess, and a player's app cannot use the address's guesses up.
    if token.startswith(PLAYER_TOKEN_PREFIX):
        raise Forbidden("NOT_ADMIN")
    admin = Caller(None, language, address, is_admin=True)

    async def compare() -> Caller | None:
        # Digests are all of one length, so the time taken does not tell the token's.
        return admin if hmac.compare_digest(digest_of(token), digest_of(expected)) else None

    if await guess_admin_token(services, address, compare) is None:
        raise Unauthenticated("BAD_ADMIN_TOKEN")
    return admin


async def log_action(
    services: Services, caller: Caller, action: ActionName, *, player: str | None = None, detail: str = ""
) -> None:
    """Add to the stored log and to the process's. `detail` must hold no secret, and no player's own text."""
    entry = new_log_entry(services, caller, action, player=player, detail=detail)
    await services.admin_log.add(entry)
    log_in_process(entry)


def new_log_entry(
    services: Services, caller: Caller, action: ActionName, *, player: str | None = None, detail: str = ""
) -> LoggedAction:
    """For a store that writes the entry with the action itself. Call `log_in_process` once it has."""
    caller.require_admin()
    return LoggedAction(services.clock.wall(), action, player, detail, caller.address or None)


def log_in_process(entry: LoggedAction) -> None:
    what = " ".join(filter(None, [entry.action, entry.player, entry.detail]))
    logger.info("Admin action from %s: %s", entry.address or "the command line", what)
