"""Claiming the win from a player who has long been gone. `model/attendance.py` says when."""

import math

from ardoise_core import IllegalMove, OutOfTurn
from ardoise_service.common.arguments import MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.matches.access import load_as_player
from ardoise_service.matches.auto_moves import apply_rulings
from ardoise_service.matches.edit import edit_during_play
from ardoise_service.matches.presence import note_presence, read_attendance
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.attendance import Attendance
from ardoise_service.model.durations import SECOND
from ardoise_service.model.effects import Change, RequireStillAway
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.refusals import Conflict


async def claim_win(services: Services, caller: Caller, match_id: MatchId) -> MatchView:
    """Claim from each player whom `presence` shows as claimable. They leave, as if their time had run out.

    While two others can still win, the match goes on, and a bot plays the seat.
    """

    async def edit(match: HostedMatch, seat: int, elapsed: int) -> Change:
        if not match.metadata.terms.allows_claims:
            raise IllegalMove("CLAIMS_NOT_ALLOWED")
        if match.awaits_player(seat):
            raise Conflict("CLAIM_ON_OWN_TURN")
        await note_presence(services, match, seat)
        attendance = await read_attendance(services, match)
        gone = _long_gone(attendance, seat)
        change = apply_rulings(match, [match.referee.claim(match.position, seat, gone, elapsed)], elapsed)
        return change.with_effects(
            *(RequireStillAway(match.players[each], attendance.visits[each]) for each in gone)
        )

    try:
        return await edit_during_play(services, caller, match_id, edit)
    except OutOfTurn:
        # A request that is sent again, because its answer was lost, gets the win that it claimed.
        match, seat = await load_as_player(services, caller, match_id)
        view = view_of(services, caller, match, seat)
        if view.reason == "CLAIMED" and seat in view.winners:
            return view
        raise


def _long_gone(attendance: Attendance, claimant: int) -> list[int]:
    """The seats that may be claimed from. It refuses if there is none."""
    moments = {seat: at for seat in attendance.visits if (at := attendance.claimable_at(claimant, seat))}
    if not moments:
        raise Conflict("NOBODY_IS_GONE")
    if (wait := min(moments.values()) - attendance.now) > 0:
        raise Conflict("CLAIM_TOO_EARLY", seconds=math.ceil(wait / SECOND))
    return [seat for seat, moment in moments.items() if moment <= attendance.now]
