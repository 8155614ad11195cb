"""What every new match of a group shares: who may be seated, and the match as it is first written."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Annotated

from ardoise_core import Match, games
from ardoise_core.engine.shapes import JsonObject
from ardoise_service.common.services import Services
from ardoise_service.groups.access import find_member
from ardoise_service.groups.snapshots import Snapshot, is_challenge
from ardoise_service.matches.commit import jobs_and_pushes
from ardoise_service.matches.create import MatchFlags, build_match
from ardoise_service.model.accounts import Account
from ardoise_service.model.effects import Change, Effect, RequireNoBlock, RequirePlayer, SchedulePush
from ardoise_service.model.groups import MAX_SEATINGS, MAX_UNFINISHED_MATCHES, GroupPick
from ardoise_service.model.helping_hand import require_hints_seat
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.metadata import Seat
from ardoise_service.model.pushes import PUSH_DELAY, Occasion, Push
from ardoise_service.model.refusals import Conflict, Forbidden, ServiceRefusal

GameOptions = Annotated[JsonObject | None, "Some or all of that game's options."]


class Seater:
    """Decides whom one organiser may seat without asking them."""

    def __init__(self, snapshot: Snapshot, organiser: str, unfinished: Sequence[HostedMatch]) -> None:
        self._snapshot = snapshot
        self._organiser = organiser
        self._kept_from_organiser = snapshot.kept_from(organiser)
        self._seatings = Counter(
            player
            for match in unfinished
            if not is_challenge(match)
            for seat, player in match.players.items()
            if not match.has_left(seat)
        )

    def may_seat(self, player: str) -> bool:
        return self._is_available(player) and self._has_room(player)

    def require(self, player: str) -> Account:
        find_member(self._snapshot.group, player)
        if not self._is_available(player):
            raise Forbidden("PLAYER_UNAVAILABLE")
        account = self._snapshot.accounts[player]
        if not self._has_room(player):
            raise Conflict("SEATED_TOO_OFTEN", name=account.name, most=MAX_SEATINGS)
        return account

    def _is_available(self, player: str) -> bool:
        return player in self._snapshot.accounts and player not in self._kept_from_organiser

    def _has_room(self, player: str) -> bool:
        return player == self._organiser or self._seatings[player] < MAX_SEATINGS


def require_distinct(players: Sequence[str]) -> None:
    if not players or len(set(players)) < len(players):
        raise ServiceRefusal("BAD_GROUP_PLAYERS")


def require_room_for_matches(count: int) -> None:
    """`count` is how many would then be unfinished."""
    if count > MAX_UNFINISHED_MATCHES:
        raise Conflict("TOO_MANY_GROUP_MATCHES", most=MAX_UNFINISHED_MATCHES)


def new_match(
    services: Services,
    group_id: str,
    creator: str | None,
    terms: GroupPick,
    holders: Sequence[Seat],
    *,
    match_id: str,
    allows_hints: bool,
    hints_seat: int | None = None,
    code: str | None = None,
    tournament: str | None = None,
    tournament_round: int | None = None,
) -> Change:
    """It begins at once, unless it has a code for a seat that is kept for someone.

    A tournament's match has no creator.
    """
    require_hints_seat(hints_seat, holders, allows_hints=allows_hints)
    now = services.now()
    core_match = Match.start(
        games.load(terms.game),
        terms.options,
        seats=len(holders),
        seconds_per_move=terms.seconds_per_move,
        bank=terms.bank,
    )
    flags = MatchFlags(allows_hints=allows_hints, hints_seat=hints_seat)
    match = build_match(services, core_match, holders, flags, match_id=match_id, code=code)
    match = match.with_metadata(group=group_id, tournament=tournament, tournament_round=tournament_round)
    # With a notice, the match is news to those who did not ask for it.
    match = match.with_notice()
    if creator and (own_seat := match.seat_of(creator)) is not None:
        match = match.with_metadata(host=own_seat).marked_seen_by(own_seat)
    effects = [
        *_conditions(holders, creator),
        *jobs_and_pushes(None, match, now),
        *_first_pushes(match, now),
    ]
    return Change(match, core_match.log, effects)


def _conditions(holders: Sequence[Seat], creator: str | None) -> list[Effect]:
    """The write fails if a deletion, a new name or a block comes first."""
    names = {person: holder.name or "" for holder in holders if (person := holder.player_or_invitee)}
    return [
        *(RequirePlayer(person, name) for person, name in names.items()),
        *(RequireNoBlock(*pair) for pair in combinations({creator, *names} if creator else names, 2)),
    ]


def _first_pushes(match: HostedMatch, now: int) -> list[Effect]:
    """A tournament's round starts with no warning, so its players all hear of it, whoever moves first."""
    occasion = Occasion.ROUND if match.metadata.tournament else Occasion.TURN
    return [
        SchedulePush(player, Push(match.id, seat, occasion, match.turn(seat)).job, now + PUSH_DELAY)
        for seat, player in match.players.items()
        if occasion is Occasion.ROUND or match.awaits_player(seat)
    ]
