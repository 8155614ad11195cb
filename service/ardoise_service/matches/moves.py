"""Playing a move: load, rule in the core, compare-and-set, and again if another change came first."""

import asyncio
import contextlib
import secrets
from dataclasses import dataclass
from time import perf_counter
from typing import Annotated, NamedTuple

from ardoise_core import OutOfTurn, Refusal, games
from ardoise_core.engine.masking import hashed_nonce
from ardoise_core.engine.notation import tidy
from ardoise_core.engine.referee import RESIGN, canonical_spelling, is_resignation
from ardoise_core.engine.shapes import Sized
from ardoise_core.engine.verdicts import Judge
from ardoise_service.common.arguments import MAX_KEY_LENGTH, MatchId
from ardoise_service.common.callers import Caller, confirm_token
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.matches.access import require_match, require_match_id, require_seat
from ardoise_service.matches.auto_moves import DictionaryNeeded, apply_rulings, no_dictionary
from ardoise_service.matches.commit import commit
from ardoise_service.matches.leave import leave_before_start
from ardoise_service.matches.metrics import count_move
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.durations import SECOND
from ardoise_service.model.effects import Change, RequireNoReceipt, RequireValidToken, SaveReceipt
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.idempotency import Receipt, move_digest, receipt_id_for
from ardoise_service.model.log_limit import require_room_in_log
from ardoise_service.model.metadata import PendingMove
from ardoise_service.model.refusals import Conflict, ServiceRefusal

VERDICT_WAIT = 2 * SECOND
"""How long a request waits for the word check before it answers that the move is pending."""


@dataclass(frozen=True, slots=True)
class MoveRequest:
    text: str
    turn: str | None = None
    idempotency_key: str | None = None
    nonce: str | None = None


class _Played(NamedTuple):
    match: HostedMatch
    receipt: Receipt | None
    """None for a move that has no idempotency key and needed no word check."""
    is_repeat: bool = False
    """Its idempotency key had been used, so nothing was written."""


async def play_move(
    services: Services,
    caller: Caller,
    match_id: MatchId,
    move: Annotated[str, "One line in the game's `notation`, in English or French. 500 characters at most."],
    turn: Annotated[str | None, "The match's `turn`. A stale one is refused with STALE_TURN."] = None,
    idempotency_key: Annotated[
        str | None, Sized(1, MAX_KEY_LENGTH), "The same key plays a move only once."
    ] = None,
    nonce: Annotated[
        str | None, "Mixed into later dice. Only your first counts. Between strangers, its SHA-256."
    ] = None,
) -> MatchView:
    """Play a move. If the dictionary is slow, it comes back in the Match's `pending`."""
    return await _play(services, caller, match_id, MoveRequest(move, turn, idempotency_key, nonce))


async def resign(services: Services, caller: Caller, match_id: MatchId) -> MatchView:
    """Give up. Before the match has begun, its host calls it off and a guest frees their seat."""
    return await _play(services, caller, match_id, MoveRequest(RESIGN))


def is_pending_in(view: MatchView, text: str) -> bool:
    """Whether this move, however it is spelt, is the one that waits for the dictionary."""
    if view.pending is None:
        return False
    game = games.load(view.game)
    return canonical_spelling(game, view.pending) == canonical_spelling(game, text)


async def _play(services: Services, caller: Caller, match_id: str, move: MoveRequest) -> MatchView:
    began = perf_counter()
    player = caller.require_player()
    require_match_id(match_id)
    # A move without a key may need a receipt too, for the answer of its word check.
    receipt_id = receipt_id_for(player, move.idempotency_key or secrets.token_hex())

    played = await _play_on_cached_match(services, caller, match_id, move, receipt_id)
    if played is None:
        played = await _play_on_loaded_match(services, caller, match_id, move, receipt_id)
    match, receipt, is_repeat = played

    if not is_repeat:
        count_move(match.metadata.terms.game, began)
    elif receipt and not _is_receipt_of(receipt, match, move.text):
        raise ServiceRefusal("IDEMPOTENCY_KEY_REUSED")
    if receipt and receipt.is_pending:
        match, receipt = await _wait_for_word_check(services, match, receipt_id)
    if receipt and receipt.refusal:
        raise receipt.refusal.as_refusal(match.referee.game.package)
    # A guest who has just left has no seat any more, and is answered as a spectator.
    return view_of(services, caller, match, match.seat_of(player))


async def _play_on_cached_match(
    services: Services, caller: Caller, match_id: str, move: MoveRequest, receipt_id: str
) -> _Played | None:
    """The fast path, in one round trip: read nothing, and have the write check all that was assumed.

    Any failure returns None, since the cached match may be out of date.
    """
    match = services.matches.cached(match_id)
    # A redraw follows the host's words, which only a load brings up to date.
    if match is None or match.referee.game.redraw:
        return None
    try:
        seat = require_seat(match, caller.require_player())
        change, receipt = _change_for(match, seat, move, match.elapsed(services.now()), receipt_id)
    except Refusal:
        return None
    change = change.with_effects(RequireValidToken(caller.require_grant()), RequireNoReceipt(receipt_id))
    written = await commit(services, match, change)
    return _Played(written, receipt) if written else None


async def _play_on_loaded_match(
    services: Services, caller: Caller, match_id: str, move: MoveRequest, receipt_id: str
) -> _Played:
    await confirm_token(services, caller)
    for _ in attempts_or_busy():
        if move.idempotency_key is None:
            loaded, earlier_receipt = await services.matches.load(match_id), None
        else:
            loaded, earlier_receipt = await services.matches.load_with_receipt(match_id, receipt_id)
        match = require_match(loaded)
        seat = require_seat(match, caller.require_player())
        if earlier_receipt:
            break
        with services.host_words.in_force():
            change, receipt = _change_for(match, seat, move, match.elapsed(services.now()), receipt_id)
        if written := await commit(services, match, change):
            return _Played(written, receipt)
    return _Played(match, earlier_receipt, is_repeat=True)


def _change_for(
    match: HostedMatch, seat: int, move: MoveRequest, elapsed: int, receipt_id: str
) -> tuple[Change, Receipt | None]:
    """What the move changes, and the receipt that this change saves."""
    holder = match.metadata.seats[seat]
    resigns = is_resignation(move.text)
    text = tidy(move.text)
    if holder.pending_move and not resigns:
        raise Conflict("MOVE_PENDING")
    if holder.late_refusal:
        match = match.with_seat(seat, late_refusal=None)

    try:
        if match.status is not Status.WAITING:
            change = rule_on_move(match, seat, move, elapsed, no_dictionary)
        elif resigns:
            change = leave_before_start(match, seat)
        else:
            raise Conflict("MATCH_NOT_STARTED")
    except DictionaryNeeded:
        if holder.pending_move:
            raise Conflict("MOVE_PENDING") from None
        turn = move.turn or str(match.turn(seat))
        pending = PendingMove(text, move.nonce, turn, elapsed, receipt_id)
        change = Change(match.with_seat(seat, pending_move=pending))
        receipt = Receipt(digest_in(match, text), is_pending=True)
    else:
        if move.idempotency_key is None:
            return change, None
        receipt = Receipt(digest_in(match, text))
    return change.with_effects(SaveReceipt(receipt_id, receipt)), receipt


def digest_in(match: HostedMatch, text: str) -> str:
    """The same for every spelling of a move."""
    return move_digest(canonical_spelling(match.referee.game, text))


def _is_receipt_of(receipt: Receipt, match: HostedMatch, text: str) -> bool:
    # The first release stored the digest of a move as it was typed.
    return receipt.move_digest in (move_digest(tidy(text)), digest_in(match, text))


def rule_on_move(match: HostedMatch, seat: int, move: MoveRequest, elapsed: int, judge: Judge) -> Change:
    """Apply the timeouts that are due, then rule on a player's move."""
    rulings = match.referee.catch_up(match.position, elapsed, judge)
    current = match.with_rulings(rulings) if rulings else match
    _require_current_turn(current, seat, move)
    if current.status is Status.PLAYING and not is_resignation(move.text):
        require_room_in_log(current.log_length)
    nonce = hashed_nonce(move.nonce) if match.metadata.among_strangers else move.nonce
    ruling = match.referee.play(current.position, seat, move.text, elapsed, judge, nonce)
    if redrawn := match.referee.redrawn_move(ruling):
        ruling = match.referee.play(current.position, seat, redrawn, elapsed, judge, nonce)
    rulings.append(ruling)
    change = apply_rulings(match, rulings, elapsed)
    return Change(change.match.marked_seen_by(seat), change.entries)


def _require_current_turn(match: HostedMatch, seat: int, move: MoveRequest) -> None:
    is_playing = match.status is Status.PLAYING
    if move.turn is not None:
        turn = match.turn(seat)
        # A seat's turn number stays the same after its move, until its next turn begins.
        is_turn_over = is_playing and turn > 0 and seat not in match.to_act
        if move.turn != str(turn) or (is_turn_over and not is_resignation(move.text)):
            raise Conflict("STALE_TURN")
    if is_playing and match.has_left(seat):
        raise OutOfTurn("ALREADY_LEFT")


async def _wait_for_word_check(
    services: Services, match: HostedMatch, receipt_id: str
) -> tuple[HostedMatch, Receipt | None]:
    """The match and the receipt once a worker has ruled, or as they stand after `VERDICT_WAIT`."""
    receipt = None
    deadline = asyncio.get_running_loop().time() + VERDICT_WAIT / SECOND
    with services.changes.listen(match.id) as listener, contextlib.suppress(TimeoutError):
        while True:
            listener.take()
            loaded, receipt = await services.matches.load_with_receipt(match.id, receipt_id)
            match = loaded or match
            if receipt is None or not receipt.is_pending or services.changes.is_closed:
                break
            async with asyncio.timeout_at(deadline):
                await listener.wait()
    return match, receipt
