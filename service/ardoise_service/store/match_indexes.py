"""The indexes that a match is listed in. They are derived from its state, and are written with it.

An index is a sorted set whose scores are all 0, so it is ordered as text. Each member is digits to sort by, a
hyphen, then a match's id. A member also serves as the cursor of the page that ends with it.
"""

from itertools import permutations

from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.inbox import inbox_entries
from ardoise_service.model.pairing import pools_of
from ardoise_service.model.pestering import invitees_of
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import Command

EVERY_GAME = "all"
"""In place of a game's id, it names the lobby of all games."""


def match_id_in(member: str) -> str:
    return member.partition("-")[2]


def result_member(match: HostedMatch) -> str:
    """In the lists of results."""
    return f"{match.metadata.ended_at:013d}-{match.id}"


def index_commands(before: HostedMatch | None, after: HostedMatch | None) -> list[Command]:
    old = memberships_of(before) if before else set()
    new = memberships_of(after) if after else set()
    commands: list[Command] = [("ZREM", key, member) for key, member in old - new]
    commands += [("ZADD", key, 0, member) for key, member in new - old]
    return commands


def memberships_of(match: HostedMatch) -> set[tuple[str, str]]:
    """The key of each index that lists this match, with its member there."""
    return match.cached(key=_memberships, compute=_memberships)


def _memberships(match: HostedMatch) -> set[tuple[str, str]]:
    metadata = match.metadata
    by_creation = f"{metadata.created_at:013d}-{metadata.id}"
    memberships = {
        (keys.inbox_of(player), f"{section}{sort_key:013d}-{metadata.id}")
        for player, section, sort_key in inbox_entries(match)
    }
    for holder in metadata.seats:
        if holder.player:
            memberships.add((keys.matches_of(holder.player), by_creation))
        if holder.invitee:
            memberships.add((keys.invitations_of(holder.invitee), by_creation))
    if match.is_in_lobby:
        memberships.add((keys.lobby(metadata.terms.game), by_creation))
        memberships.add((keys.lobby(EVERY_GAME), by_creation))
    creator = metadata.seats[metadata.host].player
    if creator and match.status is Status.WAITING:
        memberships |= {
            (keys.challenges_to(creator, invitee), by_creation) for invitee in invitees_of(match.seats)
        }
        if metadata.is_listed:
            memberships.add((keys.listings_of(creator), by_creation))
            # These members also name the player, so that a pool is filtered without loading its matches.
            memberships |= {(keys.pool(pool), f"{by_creation}-{creator}") for pool in pools_of(match)}
    if creator and match.status is Status.PLAYING and match.has_left(metadata.host):
        memberships.add((keys.left_to_bots_by(creator), by_creation))
    if metadata.group and match.status is not Status.FINISHED:
        memberships.add((keys.matches_in(metadata.group), by_creation))
    if metadata.importer:
        memberships.add((keys.imports_of(metadata.importer), by_creation))
    if match.was_played_out:
        by_end = result_member(match)
        players = match.players.values()
        memberships |= {(keys.results_of(player), by_end) for player in players}
        memberships |= {(keys.results_against(*pair), by_end) for pair in permutations(players, 2)}
    return memberships
