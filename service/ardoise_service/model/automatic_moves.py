"""Which moves of a change no request sent, for the metrics."""

from ardoise_core.engine.log import Cause
from ardoise_service.model.effects import Change, CountAutomaticMoves, Mover
from ardoise_service.model.hosted_match import HostedMatch


def count_automatic_moves(before: HostedMatch, change: Change) -> list[CountAutomaticMoves]:
    counts = []
    players_seats = set()
    for entry in change.entries:
        if entry.cause is Cause.TIMER:
            counts.append(CountAutomaticMoves(Mover.TIMER, 1))
        elif entry.cause is Cause.MOVE and entry.seat is not None:
            if before.bot_level(entry.seat):
                counts.append(CountAutomaticMoves(Mover.BOT, 1))
            else:
                players_seats.add(entry.seat)
    for seat in players_seats:
        # The log does not tell a forced move or a standing order's from the player's own.
        played_for = change.match.seats[seat].moves_played_for - before.seats[seat].moves_played_for
        if played_for > 0:
            counts.append(CountAutomaticMoves(Mover.STANDING_ORDER, played_for))
    return counts
