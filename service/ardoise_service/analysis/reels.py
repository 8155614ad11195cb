"""Reels: a finished match, step by step, for a replay."""

from typing import Annotated

from ardoise_core.coaching.review import MOST_FRAMES, Reel, reel_from, require_end
from ardoise_core.engine.shapes import Between
from ardoise_service.common.arguments import MatchId, WatchKey
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.matches.access import load_as_viewer
from ardoise_service.matches.group_viewers import masked_for
from ardoise_service.matches.replays import Replay, use_replay


async def get_reel(
    services: Services,
    caller: Caller,
    match_id: MatchId,
    seat: Annotated[int | None, "From whose side. By default the caller's, else the first."] = None,
    first: Annotated[int, Between(0, 2**31 - 1), "The first step to give."] = 0,
    count: Annotated[int, Between(1, MOST_FRAMES), "How many steps to give."] = MOST_FRAMES,
    watch_key: WatchKey = None,
) -> Reel:
    """Some steps of a finished match, with every secret shown."""
    match, own_seat = await load_as_viewer(services, caller, match_id, watch_key)
    require_end(match.position)
    shown_seat = (own_seat or 0) if seat is None else seat
    # By who looks, whichever side they ask for.
    masked = await masked_for(services, caller, match, own_seat)

    def reel(replay: Replay) -> Reel:
        rulings = replay.rulings(first + count - 1)
        return reel_from(match.referee, rulings, match.log_length, shown_seat, first, count, masked=masked)

    return await use_replay(services, caller, match, reel)
