"""Taking a seat, with a code that came by hand, from the lobby or with a challenge."""

from typing import Annotated

from ardoise_core import OutOfTurn
from ardoise_service.common.arguments import Code
from ardoise_service.common.callers import Caller
from ardoise_service.common.player_history import has_history
from ardoise_service.common.players import account_of
from ardoise_service.common.rate_limits import count_new_match, require_room_for_match
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.matches.access import require_match, require_seat
from ardoise_service.matches.auto_moves import apply_rulings
from ardoise_service.matches.edit import edit_match
from ardoise_service.matches.holiday_listings import require_no_holiday
from ardoise_service.matches.invitation_limits import require_few_walkouts
from ardoise_service.matches.invitations import load_by_code, seat_offered_to
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.accounts import Account
from ardoise_service.model.effects import Change, ForgetPestering, RequireNoBlock, RequirePlayer
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.pairing import is_closed_to
from ardoise_service.model.refusals import Conflict, Forbidden


async def join_match(
    services: Services,
    caller: Caller,
    code: Code,
    only_fit_for_strangers: Annotated[
        bool, "Refuse a match among strangers that lacks its game's options for them."
    ] = False,
) -> MatchView:
    """Take the seat kept for you, or the first open one. A player who has one gets the match back."""
    account = await account_of(services, caller)
    match = await load_by_code(services, caller, code)
    return await take_seat(services, caller, account, match.id, only_fit=only_fit_for_strangers)


async def take_seat(
    services: Services, caller: Caller, account: Account, match_id: str, *, only_fit: bool = False
) -> MatchView:
    async def edit(match: HostedMatch) -> Change | None:
        if match.seat_of(account.id) is not None:
            return None
        if match.metadata.is_listed:
            require_strangers_allowed(services)
        seat = _seat_for(match, account)
        await _require_welcome(services, match, seat, account)
        if match.metadata.is_listed:
            require_no_holiday(services, account, match.metadata.terms)
        if match.metadata.seek:
            await require_few_walkouts(services, account.id)
        if only_fit:
            _require_fit(match)
        if account.is_listed_bot and match.seats[seat].invitee:
            # It counts for the challenger alone, or one player could use up the bot's hour.
            await require_room_for_match(services, account.id)
        else:
            await count_new_match(services, account.id)
        return seat_player(services, match, seat, await account_of(services, caller))

    match = require_match(await edit_match(services, match_id, edit))
    return view_of(services, caller, match, require_seat(match, account.id))


def seat_player(services: Services, match: HostedMatch, seat: int, account: Account) -> Change:
    """The write fails if the player is deleted, renamed or blocked first, and the next try then sees it."""
    others = list(match.players.values())
    match = match.with_seat(
        seat,
        player=account.id,
        name=account.name,
        is_program=account.is_program,
        approved_name=account.approved_name,
        invitee=None,
    )
    # A match that was begun on one device already has some time on its clock.
    elapsed = match.position.notes.elapsed
    if not any(holder.is_open for holder in match.seats):
        match = match.with_metadata(started_at=services.now() - elapsed)
    change = apply_rulings(match.with_notice().marked_seen_by(seat), [], elapsed)
    return change.with_effects(
        RequirePlayer(account.id, account.name),
        *(RequireNoBlock(account.id, other) for other in others),
        *(ForgetPestering(account.id, other) for other in others),
    )


async def _require_welcome(services: Services, match: HostedMatch, seat: int, account: Account) -> None:
    """Every cause gives the same refusal, so that it does not give a block away."""
    host = await services.players.account(match.players[match.metadata.host])
    is_blocked = bool(await services.blocks.blocked_either_way(account.id, match.players.values()))
    if host is None or host.is_banned or is_blocked or is_closed_to(match, is_program=account.is_program):
        raise Forbidden("PLAYER_UNAVAILABLE")
    is_from_lobby = match.metadata.is_listed and match.seats[seat].invitee is None
    if is_from_lobby and host.preferences.listings_need_history and not await has_history(services, account):
        raise Forbidden("PLAYER_UNAVAILABLE")


def _require_fit(match: HostedMatch) -> None:
    metadata = match.metadata
    if metadata.among_strangers and not match.referee.game.is_fit_for_strangers(metadata.terms.options):
        raise Conflict("UNFIT_FOR_STRANGERS", match=match.id)


def _seat_for(match: HostedMatch, account: Account) -> int:
    seat = seat_offered_to(match, account.id)
    if seat is None:
        raise Conflict("MATCH_FULL", status=match.status.value)
    if match.status is Status.FINISHED:
        raise OutOfTurn("MATCH_OVER")
    if match.metadata.is_rated and account.is_program:
        raise Forbidden("CANNOT_BE_RATED")
    return seat
