"""A member who watches a group's match reads the members' names and words, as no stranger does."""

from ardoise_core.engine.free_text import Seats
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.matches.masking import masked_seats
from ardoise_service.matches.views import names_seen_by
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.name_filter import name_among_friends


async def masked_for(services: Services, caller: Caller, match: HostedMatch, seat: int | None) -> Seats:
    """`masked_seats`, but for a spectator who is in the match's group.

    Their only strangers are those whom they have blocked, and whoever has left or been removed or banned.
    """
    group_id, viewer = match.metadata.group, caller.player
    if seat is not None or group_id is None or viewer is None:
        return masked_seats(match, seat)
    people = [person for holder in match.seats if (person := holder.player_or_invitee)]
    members = await services.groups.members_among(group_id, [viewer, *people])
    if viewer not in members:
        return masked_seats(match, seat)
    accounts = await services.players.accounts(members)
    friends = {player for player, account in accounts.items() if not account.is_banned}
    friends -= await services.blocks.blocked_among(viewer, people)
    return frozenset(
        each
        for each, holder in enumerate(match.seats)
        if holder.bot is None and holder.player_or_invitee not in friends
    )


def names_with_mask(match: HostedMatch, seat: int | None, masked: Seats, language: str) -> list[str | None]:
    """`names_seen_by`, for a viewer with the mask that `masked_for` gave."""
    names = names_seen_by(match, seat, language)
    for each, holder in enumerate(match.seats):
        if each not in masked and holder.name and (person := holder.player_or_invitee):
            names[each] = name_among_friends(holder.name, person, language)
    return names
