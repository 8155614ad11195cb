"""Creating a match."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Annotated

from ardoise_core import Match, games
from ardoise_core.bots.contract import Level
from ardoise_core.engine.head_start import seat_with_head_start
from ardoise_core.engine.shapes import JsonObject
from ardoise_service.common.arguments import BankIncrement, BankSeconds, IdempotencyKey, SecondsPerMove
from ardoise_service.common.callers import Caller
from ardoise_service.common.codes import reserve_code
from ardoise_service.common.idempotency import claim_key, create_once, keyed_request
from ardoise_service.common.players import account_of, any_directory_bot
from ardoise_service.common.rate_limits import count_new_match
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.long_work import run_in_thread
from ardoise_service.matches.access import require_match
from ardoise_service.matches.challenges import seat_kept_for
from ardoise_service.matches.commit import commit
from ardoise_service.matches.holiday_listings import require_no_holiday
from ardoise_service.matches.invitation_limits import check_invitations
from ardoise_service.matches.uploads import charge_upload
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.accounts import Account
from ardoise_service.model.banks import bank_for_digest, bank_of
from ardoise_service.model.effects import Change, Effect, RequirePlayer
from ardoise_service.model.helping_hand import require_hints_seat
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.idempotency import KeyedRequest
from ardoise_service.model.ids import new_id
from ardoise_service.model.metadata import MatchMetadata, Seat
from ardoise_service.model.pairing import is_live
from ardoise_service.model.refusals import Forbidden, ServiceRefusal, Unauthenticated
from ardoise_service.model.uploads import uploader_of
from ardoise_service.store.uploads import stored_size


class SeatChoice(StrEnum):
    """Who gets a seat: the caller, whoever joins with the code, or a bot."""

    ME = "me"
    """The caller."""
    OPEN = "open"
    """Whoever joins."""
    BOT_EASY = "bot:easy"
    """Our easy bot."""
    BOT_MEDIUM = "bot:medium"
    """Our medium bot."""
    BOT_MASTER = "bot:master"
    """Our master bot."""


Seats = Annotated[
    tuple[SeatChoice, ...], "In order, with exactly one `me`. Seat 0 moves first, unless the rules draw lots."
]
AllowsHints = Annotated[bool, "Let people ask for hints. A match with one person always does."]
HintsSeat = Annotated[int | None, "Let this seat alone ask for hints. Not with `allowsHints`."]


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchFlags:
    """How a new match is hosted. The names of the fields are in the stored digest of a keyed request."""

    is_listed: bool = False
    is_rated: bool = False
    allows_hints: bool = False
    among_strangers: bool = False
    hints_seat: int | None = None

    def for_digest(self) -> dict[str, object]:
        """A flag that came after the first release is left out while it is None."""
        return {name: value for name, value in asdict(self).items() if value is not None}


async def create_match(
    services: Services,
    caller: Caller,
    game: Annotated[str, "An id from the list of games."],
    seats: Seats,
    options: Annotated[JsonObject | None, "Some or all of that game's options."] = None,
    seconds_per_move: SecondsPerMove = None,
    opponent: Annotated[
        str | None, "The id of a past opponent or of a bot account. The first open seat is kept for them."
    ] = None,
    is_listed: Annotated[bool, "Offer the open seats to anyone, in the lobby."] = False,
    is_rated: Annotated[
        bool, "Count it for the ratings. Only between people, without hints or a head start."
    ] = False,
    allows_hints: AllowsHints = False,
    idempotency_key: IdempotencyKey = None,
    hints_seat: HintsSeat = None,
    bank_seconds: BankSeconds = None,
    bank_increment: BankIncrement = None,
    allows_claims: Annotated[
        bool, "Let a player claim the win from one who has long been gone. Only in a live match."
    ] = False,
) -> MatchView:
    """Create a match. It is private unless it is listed."""
    account = await account_of(services, caller)
    has_directory_bot = opponent is not None and await any_directory_bot(services, [account.id, opponent])
    if has_directory_bot:
        options = {**(options or {}), **games.load(game).options_for_strangers}
    bank = bank_of(bank_seconds, bank_increment)
    core_match = Match.start(
        games.load(game),
        options,
        seats=len(seats),
        seconds_per_move=seconds_per_move,
        bank=bank,
        allows_claims=allows_claims,
    )
    if allows_claims and not is_live(core_match.referee.terms):
        raise ServiceRefusal("CLAIMS_NEED_LIVE_MATCH")
    holders = fill_seats(seats, account)
    require_hints_seat(hints_seat, holders, allows_hints=allows_hints)
    is_challenge = opponent is not None
    open_seats_needed = int(is_listed) + int(is_challenge)
    if seats.count(SeatChoice.OPEN) < open_seats_needed:
        raise ServiceRefusal("NO_OPEN_SEAT")
    flags = MatchFlags(
        is_listed=is_listed,
        is_rated=is_rated,
        allows_hints=allows_hints,
        among_strangers=is_listed or is_challenge,
        hints_seat=hints_seat,
    )
    arguments = game, seats, core_match.referee.terms.options, seconds_per_move, opponent, flags.for_digest()
    later_terms = *bank_for_digest(bank), *(["claims"] if allows_claims else [])
    request = keyed_request(caller, idempotency_key, "createMatch", *arguments, *later_terms)

    async def create() -> HostedMatch | None:
        if is_listed:
            require_strangers_allowed(services)
            require_no_holiday(services, account, core_match.referee.terms)
        among_strangers = is_listed
        if opponent is not None:
            holders[seats.index(SeatChoice.OPEN)] = await seat_kept_for(services, account.id, opponent)
            are_friends = not has_directory_bot and await services.opponents.met_by_hand(account.id, opponent)
            among_strangers = is_listed or not are_friends
        if is_rated:
            require_ratable(core_match, holders, flags)
        # The digest above keeps the flag that follows from the arguments alone, so a retry always matches.
        hosted = replace(flags, among_strangers=among_strangers)
        return await host_match(services, core_match, holders, hosted, request=request)

    match = await create_match_once(services, request, create)
    return view_of(services, caller, match, match.metadata.host)


def require_ratable(core_match: Match, holders: Sequence[Seat], flags: MatchFlags) -> None:
    is_between_people = len(holders) > 1 and not any(holder.bot or holder.is_program for holder in holders)
    if flags.allows_hints or flags.hints_seat is not None or not is_between_people:
        raise ServiceRefusal("CANNOT_BE_RATED")
    if seat_with_head_start(core_match.referee.terms.options) is not None:
        raise ServiceRefusal("HEAD_START_UNRATED")
    if not core_match.referee.game.is_even(core_match.referee.options):
        raise ServiceRefusal("UNEVEN_OPTIONS")


def seat_held_by(account: Account) -> Seat:
    return Seat(
        player=account.id,
        name=account.name,
        is_program=account.is_program,
        approved_name=account.approved_name,
    )


def fill_seats(choices: Sequence[SeatChoice], creator: Account) -> list[Seat]:
    if choices.count(SeatChoice.ME) != 1:
        raise ServiceRefusal("BAD_SEATS")
    by_choice = {SeatChoice.ME: seat_held_by(creator), SeatChoice.OPEN: Seat()}
    by_choice |= {SeatChoice(f"bot:{level}"): Seat(bot=level) for level in Level}
    return [by_choice[choice] for choice in choices]


async def host_match(
    services: Services,
    core_match: Match,
    holders: Sequence[Seat],
    flags: MatchFlags,
    *,
    request: KeyedRequest | None = None,
    match_id: str | None = None,
    importer: str | None = None,
) -> HostedMatch | None:
    """Store a match of the core, with its log so far. It begins at once if no seat is open.

    None if its id or the request's key has been used.
    """
    match_id = match_id or new_id()
    limits = await check_invitations(services, holders, is_listed=flags.is_listed)
    for holder in holders:
        if holder.player:
            await count_new_match(services, holder.player)
    is_full = not any(holder.is_open for holder in holders)
    code = None if is_full else await reserve_code(services.matches, match_id)
    match = build_match(services, core_match, holders, flags, match_id=match_id, code=code)
    match = match.with_metadata(importer=importer).marked_seen_by(match.metadata.host)
    effects = [*claim_key(request, match_id), *limits]
    written = await _write_new(services, Change(match, core_match.log, effects))
    if written is None:
        # If another request took the last room, or a block came first, this says so.
        await check_invitations(services, holders, is_listed=flags.is_listed)
    return written


def build_match(
    services: Services,
    core_match: Match,
    holders: Sequence[Seat],
    flags: MatchFlags,
    *,
    match_id: str,
    code: str | None,
) -> HostedMatch:
    """A match as it is first stored, whose host is its first player. It waits if it has a code."""
    now = services.now()
    has_one_person = sum(holder.bot is None for holder in holders) == 1
    metadata = MatchMetadata(
        id=match_id,
        terms=core_match.referee.terms,
        seed=core_match.referee.seed.hex(),
        watch_key=new_id(),
        created_at=services.clock.wall(),
        opened_at=now,
        seats=tuple(holders),
        host=next((seat for seat, holder in enumerate(holders) if holder.player), 0),
        code=code,
        started_at=None if code else now - core_match.position.notes.elapsed,
        allows_hints=flags.allows_hints or has_one_person,
        hints_seat=flags.hints_seat,
        is_rated=flags.is_rated,
        is_listed=flags.is_listed,
        among_strangers=flags.among_strangers,
        prelude=core_match.referee.prelude,
    )
    return HostedMatch(metadata, core_match.referee, core_match.position)


async def _write_new(services: Services, change: Change) -> HostedMatch | None:
    """It tries again if one of the match's people, or the uploader's quota, has changed meanwhile."""
    match = change.match
    uploader = uploader_of(match.metadata)
    size = await run_in_thread(stored_size, match, change.entries) if uploader else 0
    failed_conditions = None
    for _ in attempts_or_busy():
        match, conditions = await _with_current_names(services, match)
        if uploader:
            conditions.append(await charge_upload(services, uploader, size))
        if conditions == failed_conditions:
            break
        effects = [*change.effects, *conditions]
        if written := await commit(services, None, Change(match, change.entries, effects)):
            return written
        failed_conditions = conditions
    return None


async def _with_current_names(services: Services, match: HostedMatch) -> tuple[HostedMatch, list[Effect]]:
    """Also the effects that fail its write if one of its people is deleted or renamed first."""
    importer = match.metadata.importer
    people = [importer] if importer else [holder.player_or_invitee for holder in match.seats]
    accounts = await services.players.accounts(filter(None, people))
    creator = importer or match.seats[match.metadata.host].player
    if creator not in accounts:
        raise Unauthenticated("BAD_TOKEN")
    for seat, holder in enumerate(match.seats):
        if person := holder.player_or_invitee:
            if person not in accounts or accounts[person].is_banned:
                raise Forbidden("PLAYER_UNAVAILABLE")
            match = match.with_seat(seat, name=accounts[person].name)
    return match, [RequirePlayer(account.id, account.name) for account in accounts.values()]


async def create_match_once(
    services: Services, request: KeyedRequest | None, create: Callable[[], Awaitable[HostedMatch | None]]
) -> HostedMatch:
    """A new match or, for a repeated request, the match of the first try as it now stands."""

    async def load(match_id: str) -> HostedMatch:
        return require_match(await services.matches.load(match_id))

    return await create_once(services, request, create, load)
