"""Asking for quick pairing. `model/pairing.py` has the policy."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from ardoise_core import Match, games
from ardoise_core.engine.head_start import seat_with_head_start
from ardoise_core.engine.log import Bank, Terms
from ardoise_core.engine.shapes import JsonObject, Sized
from ardoise_service.common.arguments import BankIncrement, BankSeconds, IdempotencyKey, SecondsPerMove
from ardoise_service.common.callers import Caller
from ardoise_service.common.codes import reserve_code
from ardoise_service.common.idempotency import already_created, claim_key, keyed_request
from ardoise_service.common.players import account_of
from ardoise_service.common.rate_limits import count_new_match
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.matches.access import require_match, require_seat
from ardoise_service.matches.commit import commit
from ardoise_service.matches.create import (
    MatchFlags,
    build_match,
    create_match_once,
    require_ratable,
    seat_held_by,
)
from ardoise_service.matches.edit import edit_match
from ardoise_service.matches.holiday_listings import require_no_holiday
from ardoise_service.matches.invitation_limits import check_invitations, require_few_walkouts
from ardoise_service.matches.pairing_search import begin_with, find_opponent, pair_waiting_seek
from ardoise_service.matches.seek_renewal import is_own_live_seek, renew_seek, renewed
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.accounts import Account
from ardoise_service.model.banks import bank_of
from ardoise_service.model.effects import Change, RequireNoNewcomer, RequirePlayer
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.idempotency import KeyedRequest
from ardoise_service.model.ids import new_id
from ardoise_service.model.metadata import Seat, Seek
from ardoise_service.model.pairing import SEATS, is_live_pace, pool_of, pools_of
from ardoise_service.model.refusals import ServiceRefusal
from ardoise_service.store.pools import PoolEntry

MAX_OTHER_GAMES = 30


@dataclass(frozen=True, slots=True)
class _Wish:
    """What a player asks for."""

    first_choice: Match
    pools: Mapping[str, Terms]
    """The first is that of the first choice."""
    flags: MatchFlags
    holds_clock: bool


async def pair(
    services: Services,
    caller: Caller,
    game: Annotated[str, "An id from the list of games."],
    options: Annotated[JsonObject | None, "Some or all of its options. Those for strangers are set."] = None,
    seconds_per_move: SecondsPerMove = None,
    other_games: Annotated[
        Annotated[tuple[str, ...], Sized(0, MAX_OTHER_GAMES)] | None, "Games that would do as well."
    ] = None,
    other_options: Annotated[JsonObject | None, "The options of any of `otherGames`, by its id."] = None,
    is_rated: Annotated[bool, "Count it for the ratings."] = False,
    idempotency_key: IdempotencyKey = None,
    allows_hints: Annotated[bool, "Let both players ask for hints."] = False,
    holds_clock: Annotated[
        bool,
        "If the caller has to wait, start a live match's clock once they have seen it, or after 30 seconds.",
    ] = False,
    bank_seconds: BankSeconds = None,
    bank_increment: BankIncrement = None,
    allows_claims: Annotated[
        bool, "Allow claiming the win from someone long gone, if the match is live and the other asks too."
    ] = False,
) -> MatchView:
    """Play a stranger who waits on the same terms or, if none does, wait for one.

    With under a day a move or in the bank, the wait ends about a minute after the caller last read the match.
    """
    require_strangers_allowed(services)
    account = await account_of(services, caller)
    options_by_game = _options_by_game(game, options, other_games or (), other_options or {})
    flags = MatchFlags(is_listed=True, is_rated=is_rated, allows_hints=allows_hints, among_strangers=True)
    bank = bank_of(bank_seconds, bank_increment)
    allows_claims = allows_claims and is_live_pace(bank.seconds if bank else seconds_per_move)
    wish = _read_wish(
        account,
        options_by_game,
        seconds_per_move,
        bank,
        flags,
        holds_clock=holds_clock,
        allows_claims=allows_claims,
    )
    request = keyed_request(caller, idempotency_key, "pair", sorted(wish.pools))

    async def create() -> HostedMatch | None:
        async with services.pools.local_lock(min(wish.pools)):
            return await _join_or_wait(services, caller, wish, request)

    match = await create_match_once(services, request, create)
    if is_own_live_seek(match, match.seat_of(account.id)):
        match = await renew_seek(services, match)
    if match.metadata.paired_match_id:
        match = require_match(await services.matches.load(match.metadata.paired_match_id))
    return view_of(services, caller, match, require_seat(match, account.id))


def _options_by_game(
    game: str, options: JsonObject | None, other_games: Sequence[str], other_options: JsonObject
) -> dict[str, JsonObject]:
    by_game: dict[str, JsonObject] = {game: options or {}}
    for other, its_options in other_options.items():
        if other == game or other not in other_games or not isinstance(its_options, dict):
            raise ServiceRefusal("BAD_OTHER_OPTIONS")
    for other in other_games:
        by_game.setdefault(other, other_options.get(other, {}))
    return by_game


def _read_wish(
    account: Account,
    options_by_game: Mapping[str, JsonObject],
    seconds_per_move: int | None,
    bank: Bank | None,
    flags: MatchFlags,
    *,
    holds_clock: bool,
    allows_claims: bool,
) -> _Wish:
    choices = []
    for game_id, options in options_by_game.items():
        game = games.load(game_id)
        safe_options = {**options, **game.options_for_strangers}
        choice = Match.start(
            game,
            safe_options,
            seats=SEATS,
            seconds_per_move=seconds_per_move,
            bank=bank,
            allows_claims=allows_claims,
        )
        if seat_with_head_start(choice.referee.terms.options) is not None:
            raise ServiceRefusal("HEAD_START_UNPAIRED")
        if flags.is_rated:
            require_ratable(choice, [seat_held_by(account), Seat()], flags)
        choices.append(choice)
    offered = [choice.referee.terms for choice in choices]
    pools = {
        pool_of(
            terms, is_rated=flags.is_rated, is_program=account.is_program, allows_hints=flags.allows_hints
        ): terms
        for terms in offered
    }
    return _Wish(choices[0], pools, flags, holds_clock)


async def _join_or_wait(
    services: Services, caller: Caller, wish: _Wish, request: KeyedRequest | None
) -> HostedMatch | None:
    """None if another try of the same request came first."""
    is_counted = False
    for _ in attempts_or_busy():
        if await already_created(services, request):
            break
        account = await account_of(services, caller)
        entries, sizes = await services.pools.read(wish.pools)
        if own := await _own_seek(services, account, wish, entries):
            if resumed := await _resume(services, own, request):
                return resumed
            continue

        if not is_counted:
            require_no_holiday(services, account, wish.first_choice.referee.terms)
            await require_few_walkouts(services, account.id)
            await count_new_match(services, account.id)
            is_counted = True
        if found := await find_opponent(services, account, wish.pools, entries, waited=0):
            before, change = found.match, begin_with(services, found.match, account, found.terms)
        else:
            before, change = None, await _new_seek(services, account, wish, sizes)
        if written := await commit(
            services, before, change.with_effects(*claim_key(request, change.match.id))
        ):
            return written
    return None


async def _own_seek(
    services: Services, account: Account, wish: _Wish, entries: Sequence[PoolEntry]
) -> HostedMatch | None:
    """This player's seek for the same games, in any order.

    It may have been paired since the pools were read, and they must then not get a second match.
    """
    pools_by_match = defaultdict(set)
    for entry in entries:
        if entry.player == account.id:
            pools_by_match[entry.match_id].add(entry.pool)
    for match_id, pools in pools_by_match.items():
        match = await services.matches.load_live(match_id) if pools == set(wish.pools) else None
        if match is None:
            continue
        metadata = match.metadata
        if metadata.seek and set(pools_of(match)) == pools:
            return match
        if not metadata.seek and not _came_to_nothing(match):
            # An entry that outlived its match's wait must not answer the next request too.
            for entry in entries:
                if entry.match_id == match_id:
                    await services.pools.discard(entry)
            return match
    return None


async def _resume(services: Services, own: HostedMatch, request: KeyedRequest | None) -> HostedMatch | None:
    """Answer with a seek that the caller already had. None if it has been called off meanwhile."""

    async def edit(match: HostedMatch) -> Change | None:
        if _came_to_nothing(match) or await already_created(services, request):
            return None
        match = renewed(match, services.now()) if match.metadata.seek else match
        return Change(match, effects=claim_key(request, match.id))

    match = await edit_match(services, own.id, edit)
    if match and match.metadata.seek:
        await pair_waiting_seek(services, match)
        match = await services.matches.load(own.id)
    return None if match is None or _came_to_nothing(match) else match


def _came_to_nothing(match: HostedMatch) -> bool:
    metadata = match.metadata
    return not metadata.seek and metadata.started_at is None and metadata.paired_match_id is None


async def _new_seek(services: Services, account: Account, wish: _Wish, sizes: Mapping[str, int]) -> Change:
    """Its write fails if someone has begun to wait since the pools were read, and the next try finds them."""
    holders = [seat_held_by(account), Seat()]
    limits = await check_invitations(services, holders, is_listed=True)
    match_id = new_id()
    code = await reserve_code(services.matches, match_id)
    match = build_match(services, wish.first_choice, holders, wish.flags, match_id=match_id, code=code)
    _, *other_terms = wish.pools.values()
    match = match.with_metadata(seek=Seek(services.now(), tuple(other_terms), holds_clock=wish.holds_clock))
    no_newcomer = [RequireNoNewcomer(pool, size) for pool, size in sizes.items()]
    effects = [*limits, *no_newcomer, RequirePlayer(account.id, account.name)]
    return Change(match.marked_seen_by(match.metadata.host), effects=effects)
