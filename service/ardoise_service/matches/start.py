"""Starting a match without those who have not come."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from ardoise_core import OutOfTurn
from ardoise_core.bots.contract import Level
from ardoise_service.common.arguments import MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.matches.access import require_host
from ardoise_service.matches.auto_moves import apply_rulings
from ardoise_service.matches.edit import edit_as_player
from ardoise_service.matches.views import MatchView
from ardoise_service.model.effects import Change
from ardoise_service.model.helping_hand import with_helping_hand_moved
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.metadata import MatchMetadata, Seat
from ardoise_service.model.pestering import invitees_of
from ardoise_service.model.refusals import Conflict


class SeatFiller(StrEnum):
    """The bot that takes a seat for which there is nobody."""

    BOT_EASY = "bot:easy"
    """Our easy bot."""
    BOT_MEDIUM = "bot:medium"
    """Our medium bot."""
    BOT_MASTER = "bot:master"
    """Our master bot."""

    @property
    def level(self) -> Level:
        return Level(self.removeprefix("bot:"))


async def start_match(
    services: Services,
    caller: Caller,
    match_id: MatchId,
    fill_with: Annotated[
        SeatFiller | None, "Without it the open seats are dropped, and the later seats move up."
    ] = None,
) -> MatchView:
    """As its host, start an unrated match without the absent. One that has begun is left as it is."""

    async def edit(match: HostedMatch, seat: int) -> Change | None:
        require_host(match, seat)
        if match.status is Status.FINISHED:
            raise OutOfTurn("MATCH_OVER")
        if match.metadata.is_rated:
            raise Conflict("RATED_NEEDS_EVERYONE")
        if match.status is Status.PLAYING:
            return None
        if invitees_of(match.seats):
            raise Conflict("SEAT_KEPT")
        if fill_with:
            match = _with_open_seats_filled(match, fill_with.level)
        else:
            match = _with_open_seats_dropped(match)
        # A match that was begun on one device already has some time on its clock.
        elapsed = match.position.notes.elapsed
        match = match.with_metadata(
            started_at=services.now() - elapsed,
            allows_hints=match.metadata.allows_hints or len(match.players) == 1,
        )
        return apply_rulings(match.with_notice().marked_seen_by(match.metadata.host), [], elapsed)

    return await edit_as_player(services, caller, match_id, edit)


def _with_open_seats_filled(match: HostedMatch, level: Level) -> HostedMatch:
    """A bot does not get a head start that was meant for the absent, unless it is already in play."""
    seats = tuple(Seat(bot=level) if holder.is_open else holder for holder in match.seats)
    if match.metadata.prelude or match.log_length:
        return match.with_metadata(seats=seats)
    staying = {seat: seat for seat, holder in enumerate(match.seats) if not holder.is_open}
    return set_up_again(match, replace(with_helping_hand_moved(match.metadata, staying), seats=seats))


def _with_open_seats_dropped(match: HostedMatch) -> HostedMatch:
    """The game is set up again for fewer seats. The seed stays, and so does its commitment."""
    metadata = match.metadata
    if metadata.prelude or match.log_length:
        raise Conflict("SEATS_IN_PLAY")
    taken = [seat for seat, holder in enumerate(match.seats) if not holder.is_open]
    allowed_counts = match.referee.game.seats
    if len(taken) not in allowed_counts:
        raise Conflict("TOO_FEW_PLAYERS", least=min(count for count in allowed_counts if count > len(taken)))

    def renumbered(holder: Seat) -> Seat:
        hidden_from = tuple(taken.index(seat) for seat in holder.reaction_hidden_from if seat in taken)
        return replace(holder, reaction_hidden_from=hidden_from)

    metadata = with_helping_hand_moved(metadata, {seat: new_seat for new_seat, seat in enumerate(taken)})
    metadata = replace(
        metadata,
        terms=replace(metadata.terms, seats=len(taken)),
        seats=tuple(renumbered(match.seats[seat]) for seat in taken),
        host=taken.index(metadata.host),
    )
    return set_up_again(match, metadata)


def set_up_again(match: HostedMatch, metadata: MatchMetadata) -> HostedMatch:
    """The opening of other terms, for a match that has not begun."""
    referee = metadata.referee()
    opening, _ = referee.opening()
    return HostedMatch(metadata, referee, opening, match.revision)
