"""Who is connected and claiming the win, in as many live matches as a player may have."""

from ardoise_service.common.rate_limits import MAX_CONNECTIONS_PER_PLAYER
from benchmarks.fairness.calls import Player
from benchmarks.fairness.load import Load
from benchmarks.fairness.operations import Scenario, burst
from benchmarks.fairness.stage import Stage


async def _live_matches(stage: Stage) -> tuple[Player, list[str]]:
    """The player is not the one to move."""
    host, guest = await stage.players(2)
    return guest, await stage.matches_between(host, guest, secondsPerMove=3600, allowsClaims=True)


async def presence(stage: Stage) -> Load:
    player, match_ids = await _live_matches(stage)
    return burst(*(player.call("presence", matchId=each) for each in match_ids))


async def presence_stream(stage: Stage) -> Load:
    player, match_ids = await _live_matches(stage)
    followed = match_ids[:MAX_CONNECTIONS_PER_PLAYER]
    streams = [player.call("presenceStream", matchId=each) for each in followed]
    return Load([*streams, *(player.call("resign", matchId=each) for each in followed)])


async def claim_win(stage: Stage) -> Load:
    """Each claim is judged in full, and refused since the opponent has only just been seen."""
    player, match_ids = await _live_matches(stage)
    claims = burst(*(player.call("claimWin", matchId=each) for each in match_ids)).calls
    return Load(claims, refusal="NOBODY_IS_GONE")


PRESENCE_SCENARIOS: dict[str, Scenario] = {
    "presence": presence,
    "presenceStream": presence_stream,
    "claimWin": claim_win,
}
