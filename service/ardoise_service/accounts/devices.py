"""A player's devices: signing one in, and linking one more by a code. `tokens.py` lists and revokes them."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_service.accounts.tokens import Secret, SecretIdempotencyKey, new_grant, save_grant
from ardoise_service.common.arguments import Code
from ardoise_service.common.callers import Caller
from ardoise_service.common.guesses import guess_link
from ardoise_service.common.idempotency import keyed_id
from ardoise_service.common.players import OwnPlayer, public_player
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.accounts import Account, Grant
from ardoise_service.model.durations import SECOND
from ardoise_service.model.ids import digest_of, new_code, new_id, read_code
from ardoise_service.model.name_filter import read_name
from ardoise_service.model.name_rules import is_fit_for_strangers
from ardoise_service.model.refusals import NotFound
from ardoise_service.model.scopes import Scope

LINK_TTL_SECONDS = 300
DeviceName = Annotated[str | None, "What to call this device in the list of tokens."]


@dataclass(frozen=True, slots=True)
class NewPlayer(OwnPlayer):
    """A player, with the token of a device that has just become theirs."""

    token: Secret


@dataclass(frozen=True, slots=True)
class DeviceLink:
    """A code that signs one more device in as this player."""

    code: Annotated[str, "It serves once. Whoever has it becomes this player."]
    expires_at: Annotated[str, "RFC 3339."]


async def create_link(
    services: Services, caller: Caller, idempotency_key: SecretIdempotencyKey = None
) -> DeviceLink:
    """Make a code that links one more device to the caller, within five minutes."""
    grant = caller.require_grant()
    code = new_code()
    request_id = keyed_id(grant.player, "createLink", idempotency_key) if idempotency_key else new_id()
    for _ in attempts_or_busy():
        if await services.tokens.add_link(digest_of(code), grant, LINK_TTL_SECONDS, request_id):
            break
    return DeviceLink(code, expires_at=timestamp(services.clock.wall() + LINK_TTL_SECONDS * SECOND))


async def link_device(services: Services, caller: Caller, code: Code, device: DeviceName = None) -> NewPlayer:
    """Become the player who made a link code."""
    # The name is checked first, so that a bad one does not use the code up.
    device = read_name(device) if device else None
    digest = digest_of(read_code(code) or "")
    maker = await guess_link(services, caller, lambda: services.tokens.take_link(digest))
    account = await services.players.account(maker.player) if maker else None
    if account is None:
        raise NotFound("LINK_NOT_FOUND")
    return await sign_in(services, caller, account, device)


async def sign_in(services: Services, caller: Caller, account: Account, device_name: str | None) -> NewPlayer:
    """Give one more device a token for this account."""
    grant, token = new_device_grant(services, account.id, device_name)
    await save_grant(services, grant)
    return with_token(account, token, caller.language)


def with_token(account: Account, token: str, language: str) -> NewPlayer:
    return NewPlayer(
        id=account.id,
        name=account.name,
        is_program=account.is_program,
        is_name_hidden=not (account.approved_name or is_fit_for_strangers(account.name)),
        public_name=public_player(account, language).name,
        token=token,
    )


def new_device_grant(services: Services, player: str, device_name: str | None) -> tuple[Grant, str]:
    """A grant of every scope, and its token."""
    name = read_name(device_name) if device_name else ""
    return new_grant(services, player, name, frozenset(Scope), is_device=True)
