"""Quick pairing, with the most that one request can have to read."""

from ardoise_core import games
from ardoise_service.store.pools import ENTRIES_PER_POOL
from benchmarks.fairness.load import Load
from benchmarks.fairness.operations import Scenario, burst
from benchmarks.fairness.stage import Stage


async def pair(stage: Stage) -> Load:
    """For any game, while every pool is full of players who want only regulars."""
    first, *others = games.IDS
    wish = {"game": first, "otherGames": others, "secondsPerMove": 123_456}
    player, *choosy = await stage.players(1 + ENTRIES_PER_POOL)
    await stage.do_all(each.call("setPreferences", listingsNeedHistory=True) for each in choosy)
    await stage.do_all(each.call("pair", **wish) for each in choosy)
    return burst(player.call("pair", **wish))


PAIRING_SCENARIOS: dict[str, Scenario] = {"pair": pair}
