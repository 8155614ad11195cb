"""What the end of a match means for its tournament."""

from ardoise_core.engine.ranks import ranks_of
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.tournaments.state import PairingResult, Verdict


def verdict_of(match: HostedMatch) -> Verdict | None:
    """None while it is in play."""
    notes = match.position.notes
    if notes.outcome is None:
        return None
    absent: tuple[int, ...] = ()
    if notes.outcome.reason in ("TIMED_OUT", "CLAIMED", "VOID"):
        absent = tuple(seat for seat, each in enumerate(notes.seats) if each.has_left and not each.moves)
    if not match.was_played_out:
        return Verdict(PairingResult.VOID, absent)
    first, second = ranks_of(match.referee.game, match.position)
    if first == second:
        return Verdict(PairingResult.DRAWN, absent)
    return Verdict(PairingResult.FIRST_WON if first < second else PairingResult.SECOND_WON, absent)
