"""Records that players upload: a finished one to share, or a save to go on with online."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from ardoise_core import Match, Record, Refusal, read_record, verify
from ardoise_core.engine.dice import SEED_BYTES
from ardoise_core.engine.log import Bank, Prelude
from ardoise_core.engine.referee import Referee, agree_terms
from ardoise_service.common.arguments import (
    BankIncrement,
    BankSeconds,
    IdempotencyKey,
    MatchId,
    RecordFile,
    SecondsPerMove,
)
from ardoise_service.common.callers import Caller
from ardoise_service.common.idempotency import keyed_request
from ardoise_service.common.players import account_of
from ardoise_service.common.rate_limits import count_import
from ardoise_service.common.services import Services
from ardoise_service.long_work import run_in_thread
from ardoise_service.matches.create import (
    AllowsHints,
    HintsSeat,
    MatchFlags,
    Seats,
    create_match_once,
    fill_seats,
    host_match,
)
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.banks import bank_for_digest, bank_of
from ardoise_service.model.durations import DAY
from ardoise_service.model.helping_hand import hints_seat_for_digest, require_hints_seat
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.log_limit import require_room_in_log
from ardoise_service.model.metadata import Seat
from ardoise_service.model.name_filter import read_name
from ardoise_service.model.refusals import ServiceRefusal

MAX_ELAPSED = 30 * 365 * DAY
"""A longer match would have begun before the dates that the service can store."""


@dataclass(frozen=True, slots=True)
class ImportedMatch:
    """An imported match. Whoever has both values can read it, step through it and review it."""

    match_id: MatchId
    watch_key: Annotated[str, "Its spectator's key."]


async def import_record(
    services: Services, caller: Caller, file: RecordFile, idempotency_key: IdempotencyKey = None
) -> ImportedMatch:
    """Check the record of a finished match, and keep it so that it can be shared. It counts for nothing."""
    request = keyed_request(caller, idempotency_key, "importRecord", file)

    async def create() -> HostedMatch | None:
        record, replayed = await _read_and_verify(services, caller, file)
        if replayed.outcome is None:
            raise ServiceRefusal("MATCH_NOT_FINISHED")
        holders = [Seat(name=_name_in(record, seat), is_vacated=True) for seat in range(record.terms.seats)]
        return await host_match(
            services, replayed, holders, MatchFlags(), request=request, importer=caller.require_player()
        )

    match = await create_match_once(services, request, create)
    return ImportedMatch(match.id, match.metadata.watch_key)


async def continue_match(
    services: Services,
    caller: Caller,
    file: RecordFile,
    seats: Seats,
    seconds_per_move: SecondsPerMove = None,
    allows_hints: AllowsHints = False,
    idempotency_key: IdempotencyKey = None,
    hints_seat: HintsSeat = None,
    bank_seconds: BankSeconds = None,
    bank_increment: BankIncrement = None,
) -> MatchView:
    """Go on online with a match begun on one device. It is unrated, and a new seed makes every later draw."""
    account = await account_of(services, caller)
    bank = bank_of(bank_seconds, bank_increment)
    arguments = file, seats, seconds_per_move, allows_hints, *hints_seat_for_digest(hints_seat)
    request = keyed_request(caller, idempotency_key, "continueMatch", *arguments, *bank_for_digest(bank))

    async def create() -> HostedMatch | None:
        record, replayed = await _read_and_verify(services, caller, file)
        holders = fill_seats(seats, account)
        _require_continuable(record, replayed, holders)
        require_hints_seat(hints_seat, holders, allows_hints=allows_hints)
        core_match = _with_new_seed(replayed, seconds_per_move, bank)
        flags = MatchFlags(allows_hints=allows_hints, hints_seat=hints_seat)
        return await host_match(services, core_match, holders, flags, request=request)

    match = await create_match_once(services, request, create)
    return view_of(services, caller, match, match.metadata.host)


async def _read_and_verify(services: Services, caller: Caller, file: str) -> tuple[Record, Match]:
    await count_import(services, caller)
    record = await run_in_thread(read_record, file)
    replayed = await run_in_thread(verify, record)
    if replayed.position.notes.elapsed > MAX_ELAPSED:
        raise ServiceRefusal("OUT_OF_RANGE", field="record.log.elapsed", low=0, high=MAX_ELAPSED)
    return record, replayed


def _require_continuable(record: Record, replayed: Match, holders: Sequence[Seat]) -> None:
    if replayed.outcome is not None:
        raise ServiceRefusal("MATCH_OVER")
    require_room_in_log(len(record.log))
    if record.prelude or record.terms.longest_wait or record.terms.allows_claims:
        raise ServiceRefusal("NOT_A_SAVE")
    if len(holders) != record.terms.seats:
        raise ServiceRefusal("BAD_SEAT_COUNT", allowed=record.terms.seats)
    for seat_notes, holder in zip(replayed.position.notes.seats, holders, strict=True):
        if seat_notes.has_left and holder.bot is None:
            raise ServiceRefusal("SEAT_WAS_LEFT")


def _with_new_seed(replayed: Match, seconds_per_move: int | None, bank: Bank | None) -> Match:
    """The device knew the old seed, which stays for the moves so far. The rules version stays too."""
    old = replayed.referee
    notes = replayed.position.notes
    prelude = Prelude(old.seed.hex(), notes.entries, notes.elapsed)
    terms = agree_terms(old.game, old.terms.options, old.terms.seats, seconds_per_move, bank=bank)
    return replace(replayed, referee=Referee(old.game, terms, secrets.token_bytes(SEED_BYTES), prelude))


def _name_in(record: Record, seat: int) -> str | None:
    """None if the record has no name there that can be shown."""
    if seat >= len(record.players):
        return None
    try:
        return read_name(record.players[seat])
    except Refusal:
        return None
