"""Whoever is on holiday keeps out of the lobby's slow matches, so no stranger is given a paused one."""

from ardoise_core.engine.log import Terms
from ardoise_service.common.services import Services
from ardoise_service.matches.edit import edit_match
from ardoise_service.matches.leave import call_off
from ardoise_service.model.accounts import Account
from ardoise_service.model.effects import Change
from ardoise_service.model.holidays import current_holiday
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.metadata import MatchMetadata
from ardoise_service.model.pairing import is_live
from ardoise_service.model.refusals import Conflict


def require_no_holiday(services: Services, account: Account, terms: Terms) -> None:
    """For a player who lists a match, joins a listed one, or asks for quick pairing."""
    if not is_live(terms) and current_holiday(account.holidays, services.now()):
        raise Conflict("ON_HOLIDAY")


def is_untaken_slow_listing(metadata: MatchMetadata, host: str) -> bool:
    """Whether this player waits alone in it. A table at which others have sat down is left to them."""
    is_waiting = metadata.started_at is None and metadata.ended_at is None
    is_host_alone = [holder.player for holder in metadata.seats if holder.player] == [host]
    return metadata.is_listed and is_waiting and is_host_alone and not is_live(metadata.terms)


async def withdraw_listing(services: Services, match_id: str, host: str) -> None:
    """Its host is not named as the cause, so it counts against no limit of theirs."""

    async def edit(match: HostedMatch) -> Change | None:
        if not is_untaken_slow_listing(match.metadata, host):
            return None
        change = call_off(match, by=None)
        return Change(change.match.marked_seen_by(match.metadata.host), change.entries)

    await edit_match(services, match_id, edit)
