"""Offering a draw or asking for a takeback, and answering."""

from dataclasses import replace
from typing import Annotated

from ardoise_core.engine.log import Cause
from ardoise_core.engine.takeback import require_takeback
from ardoise_service.common.arguments import MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.matches.edit import edit_during_play
from ardoise_service.matches.replays import use_replay
from ardoise_service.matches.views import MatchView
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.log_limit import require_room_in_log
from ardoise_service.model.offers import Offer, OfferKind, OfferOutcome
from ardoise_service.model.refusals import Conflict

MAX_OFFERS = 20
"""The draws and takebacks, together, that one player may offer in one match."""
Kind = Annotated[OfferKind, "A draw or a takeback."]


async def make_offer(services: Services, caller: Caller, match_id: MatchId, kind: Kind) -> MatchView:
    """Offer a draw, or ask to take back your last move. Our bots grant every takeback and no draw."""

    async def edit(match: HostedMatch, seat: int, elapsed: int) -> Change | None:
        if open_offer := match.metadata.offer:
            if open_offer.kind is kind and open_offer.seat == seat:
                return None
            if open_offer.kind is OfferKind.DRAW and kind is OfferKind.DRAW:
                return await _agree(services, caller, match, open_offer, seat, elapsed)
            raise Conflict("OFFER_STANDING")

        if kind is OfferKind.TAKEBACK:
            if match.metadata.is_ladder:
                raise Conflict("LADDER_NO_TAKEBACK")
            require_takeback(match.position, seat)
            require_room_in_log(match.log_length)
        contenders = match.referee.contenders(match.position)
        other_people = tuple(other for other in match.players if other != seat and other in contenders)
        if kind is OfferKind.DRAW and not other_people:
            raise Conflict("BOT_PLAYS_ON")
        offer_count = match.seats[seat].offer_count
        if other_people and offer_count >= MAX_OFFERS:
            raise Conflict("TOO_MANY_OFFERS", most=MAX_OFFERS)
        match = match.with_seat(seat, offer_count=offer_count + 1).with_metadata(closed_offer=None)
        return await _agree(services, caller, match, Offer(kind, seat, awaits=other_people), seat, elapsed)

    return await edit_during_play(services, caller, match_id, edit)


async def answer_offer(
    services: Services,
    caller: Caller,
    match_id: MatchId,
    kind: Kind,
    accepts: Annotated[bool, "False declines the offer, or withdraws your own."],
) -> MatchView:
    """Accept or decline the standing offer."""

    async def edit(match: HostedMatch, seat: int, elapsed: int) -> Change | None:
        offer = match.metadata.offer
        if offer is None or offer.kind is not kind:
            raise Conflict("NO_OFFER")
        if not accepts:
            outcome = OfferOutcome.WITHDRAWN if seat == offer.seat else OfferOutcome.DECLINED
            return Change(match.with_notice().with_offer_closed(outcome, seat).marked_seen_by(seat))
        if seat not in offer.awaits:
            return None
        return await _agree(services, caller, match, offer, seat, elapsed)

    return await edit_during_play(services, caller, match_id, edit)


async def _agree(
    services: Services, caller: Caller, match: HostedMatch, offer: Offer, seat: int, elapsed: int
) -> Change | None:
    """Note that this seat agrees, and carry the offer out if nobody else has to."""
    offer = replace(offer, awaits=tuple(other for other in offer.awaits if other != seat))
    if offer == match.metadata.offer:
        return None
    if offer.awaits:
        return Change(match.with_metadata(offer=offer).with_notice().marked_seen_by(seat))

    if offer.kind is OfferKind.DRAW:
        ruling = match.referee.end(match.position, Cause.DRAW, elapsed)
    else:
        require_room_in_log(match.log_length)
        ruling = await use_replay(
            services, caller, match, lambda replay: replay.take_back(match, offer.seat, elapsed)
        )
        for player_seat in match.players:
            match = match.with_seat(player_seat, order_limit=None)
    # Not through `apply_rulings`: an automatic move could play again what was just undone.
    return Change(match.with_metadata(offer=None).with_rulings([ruling]).marked_seen_by(seat), [ruling.entry])
