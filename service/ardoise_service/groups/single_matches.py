"""One match of a group, outside a round: an organiser seats its players, or a member challenges another."""

from collections.abc import Awaitable, Callable
from itertools import combinations
from typing import Annotated

from ardoise_core.bots.contract import Level
from ardoise_core.engine.shapes import Sized
from ardoise_service.common.arguments import BankIncrement, BankSeconds, IdempotencyKey, SecondsPerMove
from ardoise_service.common.callers import Caller
from ardoise_service.common.codes import reserve_code
from ardoise_service.common.idempotency import already_created, keyed_request
from ardoise_service.common.players import account_of
from ardoise_service.common.rate_limits import count_new_match
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId, find_member
from ardoise_service.groups.edit import edit_as
from ardoise_service.groups.seating import (
    GameOptions,
    Seater,
    new_match,
    require_distinct,
    require_room_for_matches,
)
from ardoise_service.groups.snapshots import Snapshot, is_challenge, take_snapshot
from ardoise_service.groups.spectate import public_view
from ardoise_service.matches.access import require_match
from ardoise_service.matches.create import AllowsHints, HintsSeat, seat_held_by
from ardoise_service.matches.invitation_limits import check_invitations
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.banks import bank_for_digest, bank_of
from ardoise_service.model.effects import Change, ClaimIdempotencyKey
from ardoise_service.model.groups import (
    MAX_CHALLENGES,
    MAX_MEMBERS,
    GroupChange,
    GroupPick,
    GroupRole,
    StoredGroup,
)
from ardoise_service.model.helping_hand import hints_seat_for_digest
from ardoise_service.model.idempotency import KeyedRequest
from ardoise_service.model.ids import new_id
from ardoise_service.model.metadata import Seat
from ardoise_service.model.refusals import Conflict, Forbidden

GameId = Annotated[str, "An id from the list of games."]
_BOT_SEATS = {f"bot:{level}": Seat(bot=level) for level in Level}


async def create_group_match(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    game: GameId,
    players: Annotated[
        tuple[str, ...], Sized(0, MAX_MEMBERS), "By seat: a member's id, or a bot such as `bot:easy`."
    ],
    options: GameOptions = None,
    seconds_per_move: SecondsPerMove = None,
    allows_hints: AllowsHints = False,
    idempotency_key: IdempotencyKey = None,
    hints_seat: HintsSeat = None,
    bank_seconds: BankSeconds = None,
    bank_increment: BankIncrement = None,
) -> MatchView:
    """Seat members in an unrated match, which begins at once. For an organiser, who need not play."""
    organiser = caller.require_player()
    terms = GroupPick(game, options or {}, seconds_per_move, bank_of(bank_seconds, bank_increment))
    arguments = group_id, game, players, options, seconds_per_move, allows_hints, *bank_for_digest(terms.bank)
    request = keyed_request(
        caller, idempotency_key, "createGroupMatch", *arguments, *hints_seat_for_digest(hints_seat)
    )

    async def seat_players(snapshot: Snapshot, match_id: str) -> Change:
        people = [player for player in players if player not in _BOT_SEATS]
        require_distinct(people)
        seater = Seater(snapshot, organiser, snapshot.unfinished)
        holders = [_BOT_SEATS.get(player) or seat_held_by(seater.require(player)) for player in players]
        change = new_match(
            services,
            group_id,
            organiser,
            terms,
            holders,
            match_id=match_id,
            allows_hints=allows_hints,
            hints_seat=hints_seat,
        )
        if any(other in snapshot.kept_from(player) for player, other in combinations(people, 2)):
            raise Forbidden("PLAYER_UNAVAILABLE")
        return change

    return await _create(services, caller, group_id, GroupRole.ORGANISER, request, seat_players)


async def challenge_in_group(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    opponent: Annotated[str, "The id of another member. The second seat is kept for them."],
    game: GameId,
    options: GameOptions = None,
    seconds_per_move: SecondsPerMove = None,
    allows_hints: AllowsHints = False,
    idempotency_key: IdempotencyKey = None,
    hints_seat: HintsSeat = None,
    bank_seconds: BankSeconds = None,
    bank_increment: BankIncrement = None,
) -> MatchView:
    """Challenge a member to an unrated match that counts in the group. They accept it with `joinMatch`."""
    terms = GroupPick(game, options or {}, seconds_per_move, bank_of(bank_seconds, bank_increment))
    arguments = (
        group_id,
        opponent,
        game,
        options,
        seconds_per_move,
        allows_hints,
        *bank_for_digest(terms.bank),
    )
    request = keyed_request(
        caller, idempotency_key, "challengeInGroup", *arguments, *hints_seat_for_digest(hints_seat)
    )

    async def challenge(snapshot: Snapshot, match_id: str) -> Change:
        challenger = await account_of(services, caller)
        holders = [seat_held_by(challenger), _seat_kept_for(snapshot, challenger.id, opponent)]
        earlier = [each for each in snapshot.unfinished if is_challenge(each)]
        if sum(each.seat_of(challenger.id) == each.metadata.host for each in earlier) >= MAX_CHALLENGES:
            raise Conflict("TOO_MANY_GROUP_CHALLENGES", most=MAX_CHALLENGES)
        limits = await check_invitations(services, holders, is_listed=False)
        code = await reserve_code(services.matches, match_id)
        change = new_match(
            services,
            group_id,
            challenger.id,
            terms,
            holders,
            match_id=match_id,
            allows_hints=allows_hints,
            hints_seat=hints_seat,
            code=code,
        )
        return change.with_effects(*limits)

    return await _create(services, caller, group_id, GroupRole.MEMBER, request, challenge)


def _seat_kept_for(snapshot: Snapshot, challenger: str, opponent: str) -> Seat:
    """Every cause gives the same refusal, so that it does not give a block away."""
    find_member(snapshot.group, opponent)
    account = snapshot.accounts.get(opponent)
    is_kept_apart = opponent == challenger or opponent in snapshot.kept_from(challenger)
    if account is None or is_kept_apart or not account.preferences.accepts_challenges:
        raise Forbidden("PLAYER_UNAVAILABLE")
    return Seat(name=account.name, is_program=account.is_program, invitee=opponent)


async def _create(
    services: Services,
    caller: Caller,
    group_id: str,
    role: GroupRole,
    request: KeyedRequest | None,
    build: Callable[[Snapshot, str], Awaitable[Change]],
) -> MatchView:
    """The new match or, for a repeated request, that of the first try as it now stands."""
    player, match_id = caller.require_player(), new_id()

    async def edit(stored: StoredGroup) -> GroupChange | None:
        if await already_created(services, request):
            return None
        snapshot = await take_snapshot(services, stored)
        change = await build(snapshot, match_id)
        require_room_for_matches(len(snapshot.unfinished) + 1)
        await count_new_match(services, player)
        claim = ClaimIdempotencyKey(request, match_id) if request else None
        return GroupChange(stored.ready_to_play(services.clock.wall()), [change], claim)

    await edit_as(role, services, caller, group_id, edit)
    match = require_match(await services.matches.load(await already_created(services, request) or match_id))
    seat = match.seat_of(player)
    return (
        await public_view(services, caller, match) if seat is None else view_of(services, caller, match, seat)
    )
