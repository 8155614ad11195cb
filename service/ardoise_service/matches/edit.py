"""The loop that most changes to a match share: load, work out the change, commit, and again after a race.

An `edit` returns None if there is nothing to change. It may run several times.
"""

from collections.abc import Awaitable, Callable

from ardoise_core import OutOfTurn
from ardoise_service.common.callers import Caller
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.matches.access import require_match, require_match_id, require_seat
from ardoise_service.matches.commit import commit
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.refusals import Conflict


async def edit_match(
    services: Services, match_id: str, edit: Callable[[HostedMatch], Awaitable[Change | None]]
) -> HostedMatch | None:
    """Returns the match as it then stands, or None if there is no such match."""
    for _ in attempts_or_busy():
        match = await services.matches.load(match_id)
        # A resignation or a timeout may have the sheets of Lettres sup' marked.
        with services.host_words.in_force():
            change = await edit(match) if match else None
        if change is None:
            break
        if written := await commit(services, match, change):
            return written
    return match


async def edit_as_player(
    services: Services,
    caller: Caller,
    match_id: str,
    edit: Callable[[HostedMatch, int], Awaitable[Change | None]],
) -> MatchView:
    """For a caller who must have a seat. `edit` is given the match and that seat."""
    player = caller.require_player()
    require_match_id(match_id)
    edited = await edit_match(services, match_id, lambda match: edit(match, require_seat(match, player)))
    match = require_match(edited)
    return view_of(services, caller, match, require_seat(match, player))


async def edit_during_play(
    services: Services,
    caller: Caller,
    match_id: str,
    edit: Callable[[HostedMatch, int, int], Awaitable[Change | None]],
    *,
    may_be_waiting: bool = False,
) -> MatchView:
    """For a caller who must still be playing. `edit` is given the match, their seat and the match's clock."""

    async def check_and_edit(match: HostedMatch, seat: int) -> Change | None:
        if match.status is Status.FINISHED:
            raise OutOfTurn("MATCH_OVER")
        if match.status is Status.WAITING and not may_be_waiting:
            raise Conflict("MATCH_NOT_STARTED")
        if match.has_left(seat):
            raise OutOfTurn("ALREADY_LEFT")
        elapsed = match.elapsed(services.now())
        next_timeout = match.referee.alarm(match.position)
        if match.status is Status.PLAYING and next_timeout is not None and next_timeout <= elapsed:
            # A timeout is due, and is about to change the match.
            raise Conflict("STALE_TURN")
        return await edit(match, seat, elapsed)

    return await edit_as_player(services, caller, match_id, check_and_edit)
