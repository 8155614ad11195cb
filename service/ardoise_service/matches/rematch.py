"""A rematch: the same players and terms, under the newest version of the rules.

Its id is first written in the finished match, and only then is it created. So two players who ask at once
meet in one rematch, whichever of them creates it.
"""

from typing import Annotated

from ardoise_core import Match, Refusal, games
from ardoise_service.common.arguments import IdempotencyKey, MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.idempotency import already_created, claim_key, keyed_request
from ardoise_service.common.players import account_of
from ardoise_service.common.services import Services
from ardoise_service.matches.access import load_as_player
from ardoise_service.matches.challenges import seat_kept_for
from ardoise_service.matches.create import MatchFlags, host_match, seat_held_by
from ardoise_service.matches.edit import edit_as_player
from ardoise_service.matches.invitation_limits import check_invitations
from ardoise_service.matches.join import take_seat
from ardoise_service.matches.views import MatchView
from ardoise_service.model.accounts import Account
from ardoise_service.model.effects import Change
from ardoise_service.model.helping_hand import with_helping_hand_moved
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.idempotency import KeyedRequest
from ardoise_service.model.ids import new_id
from ardoise_service.model.metadata import Seat
from ardoise_service.model.pestering import invitees_of
from ardoise_service.model.refusals import Conflict, Forbidden, Unavailable


async def rematch(
    services: Services,
    caller: Caller,
    match_id: MatchId,
    idempotency_key: IdempotencyKey = None,
    fit_for_strangers: Annotated[
        bool, "Among strangers, give a new rematch the game's options for them, and refuse one without."
    ] = False,
) -> MatchView:
    """Ask for a rematch, in which the next seat starts, or accept the one that another player asked for."""
    account = await account_of(services, caller)
    finished, _ = await load_as_player(services, caller, match_id)
    if finished.status is not Status.FINISHED:
        raise Conflict("MATCH_NOT_FINISHED")
    finished = await _outside_its_group(services, finished, account.id)
    # The first release's digests hold the match's id alone.
    arguments = (match_id, "fit") if fit_for_strangers else (match_id,)
    request = keyed_request(caller, idempotency_key, "rematch", *arguments)

    try:
        # Before the finished match is changed, so that its other players see nothing of a refused request.
        await check_invitations(
            services, await _holders_of_rematch(services, finished, account), is_listed=False
        )
    except Unavailable:
        raise
    except Refusal:
        # What refuses a new request does not refuse accepting one, or repeating one's own.
        if not await _is_asked_for(services, caller, match_id, request):
            raise

    fresh_id = new_id()
    rematch_id = await _agree_on_rematch_id(services, caller, match_id, request, fresh_id)
    # A fresh id cannot be in the archive, so the usual rematch works while the database is away.
    load = services.matches.load_live if rematch_id == fresh_id else services.matches.load
    if await load(rematch_id) is None:
        try:
            await _create(services, finished, account, rematch_id, fit_for_strangers=fit_for_strangers)
        except Conflict:
            # A request made at the same moment may have created it, with the last of some allowance.
            if await load(rematch_id) is None:
                raise
    return await take_seat(services, caller, account, rematch_id, only_fit=fit_for_strangers)


async def _outside_its_group(services: Services, finished: HostedMatch, asker: str) -> HostedMatch:
    """A rematch is not the group's, so having been seated together there makes nobody a friend in it."""
    if finished.metadata.group is None:
        return finished
    others = [player for player in finished.players.values() if player != asker]
    are_friends = [await services.opponents.met_by_hand(asker, other) for other in others]
    return finished.with_metadata(among_strangers=not all(are_friends))


async def _is_asked_for(
    services: Services, caller: Caller, match_id: str, request: KeyedRequest | None
) -> bool:
    """Whether there is a rematch for this request to join."""
    if await already_created(services, request):
        return True
    finished, _ = await load_as_player(services, caller, match_id)
    asked_id = finished.metadata.rematch_id
    asked = await services.matches.load_live(asked_id) if asked_id else None
    return asked is not None and asked.status is not Status.FINISHED


async def _create(
    services: Services, finished: HostedMatch, asker: Account, rematch_id: str, *, fit_for_strangers: bool
) -> None:
    holders = await _holders_of_rematch(services, finished, asker)
    # Whoever cannot be asked again takes their helping hand with them.
    returning = [seat for seat, holder in enumerate(holders) if holder.player_or_invitee or holder.bot]
    new_seats = {(seat + 1) % len(holders): seat for seat in returning}
    metadata = with_helping_hand_moved(finished.metadata, new_seats)
    terms = metadata.terms
    # Whoever never took the seat kept for them was the host's friend, and may not be the asker's.
    are_friends = [
        await services.opponents.met_by_hand(asker.id, each) for each in invitees_of(finished.seats)
    ]
    flags = MatchFlags(
        is_rated=metadata.is_rated,
        allows_hints=metadata.allows_hints,
        hints_seat=metadata.hints_seat,
        among_strangers=metadata.among_strangers or not all(are_friends),
    )
    game = games.load(terms.game)
    added = game.options_for_strangers if fit_for_strangers and flags.among_strangers else {}
    options = {**terms.options, **added}
    core_match = Match.start(
        game,
        options,
        seats=terms.seats,
        seconds_per_move=terms.seconds_per_move,
        bank=terms.bank,
        allows_claims=terms.allows_claims,
    )
    await host_match(services, core_match, holders, flags, match_id=rematch_id)


async def _agree_on_rematch_id(
    services: Services, caller: Caller, match_id: str, request: KeyedRequest | None, fresh_id: str
) -> str:
    """The id of the rematch that has been asked for or, if none has or that one is over, the fresh one."""

    async def edit(match: HostedMatch, seat: int) -> Change | None:
        if await already_created(services, request):
            return None
        if asked_id := match.metadata.rematch_id:
            asked = await services.matches.load(asked_id)
            if asked is None or asked.status is not Status.FINISHED:
                return Change(match, effects=claim_key(request, asked_id)) if request else None
        match = match.with_metadata(rematch_id=fresh_id).with_notice().marked_seen_by(seat)
        return Change(match, effects=claim_key(request, fresh_id))

    view = await edit_as_player(services, caller, match_id, edit)
    # A repeated request keeps its own rematch, even if a later one has been asked for.
    agreed_id = await already_created(services, request) or view.rematch_id
    assert agreed_id is not None
    return agreed_id


async def _holders_of_rematch(services: Services, finished: HostedMatch, asker: Account) -> list[Seat]:
    """The next seat comes first."""
    holders = []
    unavailable = None
    for holder in finished.seats:
        try:
            holders.append(await _seat_in_rematch(services, finished, holder, asker))
        except Forbidden as refusal:
            holders.append(Seat())
            unavailable = unavailable or refusal
    # At a larger table, someone who cannot be asked leaves an open seat, and the others can still play.
    if unavailable and (finished.metadata.is_rated or not invitees_of(holders)):
        raise unavailable
    return [*holders[1:], holders[0]]


async def _seat_in_rematch(services: Services, finished: HostedMatch, holder: Seat, asker: Account) -> Seat:
    if holder.player == asker.id:
        return seat_held_by(asker)
    if holder.is_vacated:
        raise Forbidden("PLAYER_UNAVAILABLE")
    if holder.player:
        return await seat_kept_for(services, asker.id, holder.player, after=finished.metadata)
    if holder.invitee:
        return await seat_kept_for(services, asker.id, holder.invitee)
    return Seat(bot=holder.bot)
