"""A group as one member may see it. Both APIs send exactly this."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.bots.contract import Level
from ardoise_core.engine.shapes import UsualLength
from ardoise_service.common.callers import Caller
from ardoise_service.common.players import Player, public_player
from ardoise_service.common.services import Services
from ardoise_service.groups.access import load_group, require_role
from ardoise_service.groups.snapshots import Snapshot, is_challenge, take_snapshot
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.group_scores import GroupScore
from ardoise_service.model.groups import USUAL_MEMBERS, Group, GroupPick, GroupRole, Member, Round
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.metadata import Seat
from ardoise_service.model.name_filter import name_among_friends, public_name
from ardoise_service.model.pairing import is_live

_LONG_LIST = UsualLength(USUAL_MEMBERS)


@dataclass(frozen=True, slots=True)
class GroupMember:
    """A member of a group, with their results in it."""

    player_id: Annotated[str, "The player's id."]
    name: Annotated[str, "As they chose it. To someone who has blocked them, as strangers see it."]
    role: Annotated[GroupRole, "What they may do."]
    is_program: Annotated[bool, "Whether this is a bot account."]
    is_present: Annotated[bool, "Whether they have read or followed the group in the last minute."]
    is_playing: Annotated[bool, "False if they have asked to be left out of rounds."]
    vote: Annotated[str | None, "The game that they want next."]
    played: Annotated[int, "The group's matches that they have played to a result, for all time."]
    wins: Annotated[int, "Those that they won."]
    points: Annotated[int, "What those matches were worth."]
    evening: Annotated[GroupScore, "The same three since the evening began."]


@dataclass(frozen=True, slots=True)
class GroupVote:
    """The votes for one game."""

    game: Annotated[str, "The game's id."]
    count: Annotated[int, "How many members want it."]


@dataclass(frozen=True, slots=True)
class GroupRound:
    """The matches that an organiser started together."""

    number: Annotated[int, "From 1."]
    game: Annotated[str, "The game's id."]
    started_at: Annotated[str, "RFC 3339."]
    match_ids: Annotated[tuple[str, ...], "One for each table."]
    watchers: Annotated[tuple[str, ...], "The ids of those who were left over, or could not be seated."]


@dataclass(frozen=True, slots=True)
class GroupSeat:
    """Who sits in a seat of a group's match."""

    player_id: Annotated[str | None, "Who has the seat, or is challenged to take it. Null for a bot."]
    name: Annotated[str | None, "Null for a bot or a deleted player."]
    bot: Annotated[Level | None, "The level of the bot that was given this seat."]
    is_program: Annotated[bool, "Whether a bot account holds it."]
    has_left: Annotated[bool, "Whether its player resigned or ran out of time."]


@dataclass(frozen=True, slots=True)
class GroupMatch:
    """A match of a group, without its board."""

    id: Annotated[str, "The match's id."]
    game: Annotated[str, "The game's id."]
    status: Annotated[Status, "Only a challenge is ever `waiting`."]
    is_challenge: Annotated[bool, "Whether a member asked for it. If not, an organiser seated its players."]
    round: Annotated[int | None, "The number of the last round, if the match belongs to it."]
    tournament_id: Annotated[str | None, "The tournament that paired it."]
    is_by_correspondence: Annotated[bool, "Whether its clock counts in days."]
    watch_key: Annotated[str, "Lets anyone watch as a stranger, with names and words masked."]
    players: Annotated[tuple[GroupSeat, ...], "By seat."]
    winners: Annotated[tuple[int, ...], "The seats that won. Empty until the end, and after a draw."]
    reason: Annotated[str | None, "Why it ended, as in the match. Null until then."]


@dataclass(frozen=True, slots=True)
class GroupView:
    """A group, as one of its members sees it."""

    id: Annotated[str, "Never changes."]
    name: Annotated[str, "Free text, which only members see."]
    version: Annotated[int, "Of two readings, the one with the lower version is the older."]
    code: Annotated[str | None, "Admits whoever has it. Null once it has expired."]
    code_expires_at: Annotated[str, "Twelve hours after the code was made (RFC 3339)."]
    host_id: Annotated[str, "The id of the member who is its host."]
    my_id: Annotated[str, "The caller's id."]
    my_role: Annotated[GroupRole, "What the caller may do."]
    members: Annotated[tuple[GroupMember, ...], _LONG_LIST, "In order of joining."]
    removed: Annotated[tuple[Player, ...], _LONG_LIST, "Whom no code admits. Empty but for the host."]
    pick: Annotated[GroupPick | None, "An organiser's choice for the next round, which overrides the vote."]
    votes: Annotated[tuple[GroupVote, ...], "Most first. In a tie, the game that was voted for first leads."]
    next_game: Annotated[str | None, "The game of the pick, or else the one that leads the vote."]
    round: Annotated[GroupRound | None, "The last round that was started."]
    matches: Annotated[
        tuple[GroupMatch, ...], _LONG_LIST, "Those of the last round, and every unfinished one. Oldest first."
    ]
    my_match_id: Annotated[
        str | None,
        "The newest match in play in which an organiser, or a tournament that is not by correspondence, "
        "seated the caller.",
    ]
    evening_started_at: Annotated[str, "RFC 3339."]
    created_at: Annotated[str, "RFC 3339."]
    expires_at: Annotated[str, "When it is deleted, unless it is used before (RFC 3339)."]


async def read_view(services: Services, caller: Caller, group_id: str) -> GroupView:
    stored = await load_group(services, group_id)
    require_role(stored.group, caller)
    return await view_of_group(services, caller, await take_snapshot(services, stored))


async def view_of_group(services: Services, caller: Caller, snapshot: Snapshot) -> GroupView:
    group = snapshot.group
    me = require_role(group, caller)
    names = Names(frozenset(snapshot.blocks.get(me.player, ())), caller.language)
    if names not in snapshot.shown:
        snapshot.shown[names] = _members_and_matches(snapshot, names)
    members, matches = snapshot.shown[names]
    removed = await services.players.accounts(group.removed if me.role is GroupRole.HOST else ())
    next_game = group.next_game()
    return GroupView(
        id=group.id,
        name=names.of_group(group),
        version=snapshot.stored.version,
        code=group.code if services.clock.wall() < group.code_expires_at else None,
        code_expires_at=timestamp(group.code_expires_at),
        host_id=group.host,
        my_id=me.player,
        my_role=me.role,
        members=members,
        removed=tuple(public_player(account, caller.language) for account in removed.values()),
        pick=group.pick,
        votes=tuple(GroupVote(game, count) for game, count in group.votes()),
        next_game=next_game.game if next_game else None,
        round=_round_view(group.round) if group.round else None,
        matches=matches,
        my_match_id=_match_to_go_to(snapshot, me.player),
        evening_started_at=timestamp(group.evening_started_at),
        created_at=timestamp(group.created_at),
        expires_at=timestamp(snapshot.stored.expires_at + services.clock.downtime),
    )


@dataclass(frozen=True, slots=True)
class Names:
    """How one member reads the others' names."""

    blocked: frozenset[str]
    """By that member. A block the other way changes nothing, or it would give itself away."""
    language: str

    def of(self, player: str, name: str) -> str:
        shown_name = public_name if player in self.blocked else name_among_friends
        return shown_name(name, player, self.language)

    def of_group(self, group: Group) -> str:
        """Its name is its host's text."""
        return self.of(group.host, group.name) if group.host in self.blocked else group.name


def _members_and_matches(
    snapshot: Snapshot, names: Names
) -> tuple[tuple[GroupMember, ...], tuple[GroupMatch, ...]]:
    members = [member for member in snapshot.group.members if member.player in snapshot.accounts]
    return (
        tuple(_member_view(snapshot, member, names) for member in members),
        tuple(_match_view(snapshot, match, names) for match in snapshot.matches),
    )


def _member_view(snapshot: Snapshot, member: Member, names: Names) -> GroupMember:
    account = snapshot.accounts[member.player]
    score = snapshot.stored.scores[member.player]
    return GroupMember(
        player_id=account.id,
        name=names.of(account.id, account.name),
        role=member.role,
        is_program=account.is_program,
        is_present=account.id in snapshot.present,
        is_playing=member.is_playing,
        vote=member.vote,
        played=score.played,
        wins=score.wins,
        points=score.points,
        evening=score.since(member.before_evening),
    )


def _round_view(last: Round) -> GroupRound:
    return GroupRound(last.number, last.game, timestamp(last.started_at), last.match_ids, last.watchers)


def _match_view(snapshot: Snapshot, match: HostedMatch, names: Names) -> GroupMatch:
    last_round = snapshot.group.round
    outcome = match.position.notes.outcome
    return GroupMatch(
        id=match.id,
        game=match.metadata.terms.game,
        status=match.status,
        is_challenge=is_challenge(match),
        round=last_round.number if last_round and match.id in last_round.match_ids else None,
        tournament_id=match.metadata.tournament,
        is_by_correspondence=_is_by_correspondence(match),
        watch_key=match.metadata.watch_key,
        players=tuple(
            GroupSeat(
                holder.player_or_invitee,
                _name_in_seat(snapshot, holder, names),
                holder.bot,
                holder.is_program,
                match.has_left(seat),
            )
            for seat, holder in enumerate(match.seats)
        ),
        winners=outcome.winners if outcome else (),
        reason=outcome.reason if outcome else None,
    )


def _name_in_seat(snapshot: Snapshot, holder: Seat, names: Names) -> str | None:
    """A finished match keeps an old name. And whoever has left, been removed or been banned is a stranger."""
    person = holder.player_or_invitee
    if person is None:
        return None
    if account := snapshot.accounts.get(person):
        return names.of(person, account.name)
    return public_name(holder.name or "", person, names.language)


def _is_by_correspondence(match: HostedMatch) -> bool:
    terms = match.metadata.terms
    return terms.longest_wait is not None and not is_live(terms)


def _match_to_go_to(snapshot: Snapshot, player: str) -> str | None:
    for match in reversed(snapshot.unfinished):
        if match.metadata.tournament and _is_by_correspondence(match):
            continue
        seat = match.seat_of(player)
        if seat is not None and not match.has_left(seat) and not is_challenge(match):
            return match.id
    return None
