"""Ruling on a move that needs the dictionary. The API stores it as pending, and a worker rules here."""

from dataclasses import replace

from ardoise_core import Refusal, words
from ardoise_service.common.services import Services
from ardoise_service.matches import moves
from ardoise_service.matches.job_runner import commit_if_still_needed
from ardoise_service.model.effects import Change, SaveReceipt
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.idempotency import Receipt
from ardoise_service.model.jobs import Job, job_seat
from ardoise_service.model.refusals import StoredRefusal


async def check_pending_move(services: Services, job: Job) -> None:
    await commit_if_still_needed(
        services, job, lambda match: _rule_on_pending(match, job_seat(job), services.now())
    )


def _rule_on_pending(match: HostedMatch, seat: int, now: int) -> Change:
    pending = match.seats[seat].pending_move
    started_at = match.metadata.started_at
    assert pending is not None
    assert started_at is not None
    match = match.with_seat(seat, pending_move=None)

    waited = now - (started_at + pending.elapsed)
    is_late = waited > moves.VERDICT_WAIT // 2
    if is_late:
        # Set the match's clock back to when the move came, so that a slow check costs nobody any time.
        match = match.with_metadata(started_at=now - pending.elapsed)

    request = moves.MoveRequest(pending.move, pending.turn, nonce=pending.nonce)
    receipt = Receipt(moves.digest_in(match, pending.move))
    try:
        change = moves.rule_on_move(match, seat, request, pending.elapsed, words.judge)
    except Refusal as refusal:
        receipt = replace(receipt, refusal=StoredRefusal.of(refusal))
        # If the request was answered "pending", only the match can still tell the player why.
        change = Change(match.with_seat(seat, late_refusal=receipt.refusal) if is_late else match)
    return change.with_effects(SaveReceipt(pending.receipt_id, receipt))
