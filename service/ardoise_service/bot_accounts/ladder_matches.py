"""Starting a ladder match. The server sets its terms and draws its seats, so a bot can tilt neither."""

import random
from typing import Annotated

from ardoise_core import Match, games
from ardoise_service.bot_accounts.own_listing import require_bot_account
from ardoise_service.common.callers import Caller
from ardoise_service.common.codes import reserve_code
from ardoise_service.common.players import account_of, find_account
from ardoise_service.common.rate_limits import count_ladder_request, count_new_match
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.matches.challenges import seat_kept_for
from ardoise_service.matches.commit import commit
from ardoise_service.matches.create import MatchFlags, build_match, seat_held_by
from ardoise_service.matches.invitation_limits import check_invitations
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.accounts import Account
from ardoise_service.model.effects import Change, ClaimLadderMatch, RequirePlayer
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.ids import new_id
from ardoise_service.model.ladder import PLACEMENT_MATCHES, SECONDS_PER_MOVE
from ardoise_service.model.metadata import Seat
from ardoise_service.model.refusals import Conflict, Forbidden


async def play_ladder_match(
    services: Services,
    caller: Caller,
    game: Annotated[str, "One of the games that the caller is listed for."],
    opponent: Annotated[
        str | None,
        "The id of a bot on that game's ladder, to challenge. Without it, one of our levels plays.",
    ] = None,
) -> MatchView:
    """As a listed bot, start a ladder match. It is refused until the last one that you asked for is over."""
    require_strangers_allowed(services)
    game = games.load(game).id
    for _ in attempts_or_busy():
        account = await account_of(services, caller)
        if match := await _create(services, account, game, opponent):
            break
    assert match is not None
    return view_of(services, caller, match, match.metadata.host)


async def _create(
    services: Services, account: Account, game: str, opponent: str | None
) -> HostedMatch | None:
    """None if another request came first, or one of the accounts has changed."""
    require_bot_account(account)
    if not _is_listed_for(account, game):
        raise Forbidden("BOT_NOT_LISTED", game=game)
    previous_id = await _finished_match_id(services, account.id)
    if opponent is None:
        (record,) = await services.ladder.records_in(game, [account.id])
        rival = Seat(bot=record.next_level)
    else:
        rival = await _seat_for_peer(services, account.id, game, opponent)
    holders = random.sample([seat_held_by(account), rival], 2)
    effects = await check_invitations(services, holders, is_listed=False)
    effects.append(ClaimLadderMatch(account.id, previous_id))
    effects += [
        RequirePlayer(holder.player_or_invitee, holder.name)
        for holder in holders
        if holder.player_or_invitee and holder.name
    ]
    await count_ladder_request(services, account.id)
    await count_new_match(services, account.id)

    rules = games.load(game)
    core_match = Match.start(rules, rules.options_for_strangers, seats=2, seconds_per_move=SECONDS_PER_MOVE)
    match_id = new_id()
    code = await reserve_code(services.matches, match_id) if rival.is_open else None
    flags = MatchFlags(among_strangers=True)
    match = build_match(services, core_match, holders, flags, match_id=match_id, code=code)
    match = match.with_metadata(is_ladder=True, allows_hints=False)
    return await commit(services, None, Change(match.marked_seen_by(match.metadata.host), effects=effects))


def _is_listed_for(account: Account, game: str) -> bool:
    return account.is_listed_bot and game in account.bot_listing.games


async def _finished_match_id(services: Services, player: str) -> str | None:
    """Of the last ladder match that this bot asked for, if any. One that is not over is a refusal."""
    match_id = await services.ladder.latest_match_id(player)
    match = await services.matches.load_live(match_id) if match_id else None
    if match and match.status is not Status.FINISHED:
        raise Conflict("LADDER_MATCH_OPEN", match=match_id)
    return match_id


async def _seat_for_peer(services: Services, player: str, game: str, opponent: str) -> Seat:
    if not _is_listed_for(await find_account(services, opponent), game):
        raise Forbidden("PLAYER_UNAVAILABLE")
    seat = await seat_kept_for(services, player, opponent)
    if any(record.matches_needed for record in await services.ladder.records_in(game, [player, opponent])):
        raise Conflict("NOT_ON_LADDER", matches=PLACEMENT_MATCHES)
    return seat
