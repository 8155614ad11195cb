"""The operations of puzzles, each on the puzzles that cost the most."""

from datetime import UTC, datetime, timedelta

from ardoise_core import games
from ardoise_core.puzzles import Grade, daily, solution
from ardoise_core.puzzles.making import endless_id
from ardoise_core.puzzles.schedule import DAILY_GAME, FIRST_DAY
from ardoise_service.model.groups import MAX_GROUPS_PER_PLAYER, MAX_MEMBERS
from benchmarks.fairness.load import Load
from benchmarks.fairness.operations import VISITOR, Scenario, burst
from benchmarks.fairness.stage import Stage

DAYS = 300
"""More puzzles than any cache holds."""


async def daily_puzzles(stage: Stage) -> Load:
    days = (FIRST_DAY + timedelta(days=number) for number in range(DAYS))
    return burst(*(VISITOR.call("dailyPuzzles", date=str(day)) for day in days))


async def endless_puzzle(stage: Stage) -> Load:
    return burst(*(VISITOR.call("endlessPuzzle", game=game, grade=int(Grade.THIRD)) for game in games.IDS))


async def puzzle(stage: Stage) -> Load:
    """Master plays each pile, to set its par."""
    ids = (endless_id(DAILY_GAME, Grade.THIRD, "fr", str(seed)) for seed in range(DAYS))
    return burst(*(VISITOR.call("puzzle", id=each) for each in ids))


async def attempt_puzzle(stage: Stage) -> Load:
    """Every kind at every grade, played to its end."""
    player = await stage.player()
    puzzles = (each for number in range(15) for each in daily(FIRST_DAY + timedelta(days=number), "fr"))
    return burst(
        *(player.call("attemptPuzzle", id=each.id, moves=solution(each), givesUp=True) for each in puzzles)
    )


async def puzzle_results(stage: Stage) -> Load:
    """For a member of as many full groups as are allowed, in which everyone has a result."""
    puzzle_id = f"{DAILY_GAME}_fr_{datetime.now(UTC).date()}"
    host, *members = await stage.players(MAX_MEMBERS)
    views = await stage.do_all([host.call("createGroup", name="Club")] * MAX_GROUPS_PER_PLAYER)
    await stage.do_all(member.call("joinGroup", code=view["code"]) for member in members for view in views)
    await stage.do_all(each.call("attemptPuzzle", id=puzzle_id, moves=[], givesUp=True) for each in members)
    return burst(host.call("puzzleResults", id=puzzle_id))


PUZZLE_SCENARIOS: dict[str, Scenario] = {
    "dailyPuzzles": daily_puzzles,
    "endlessPuzzle": endless_puzzle,
    "puzzle": puzzle,
    "attemptPuzzle": attempt_puzzle,
    "puzzleResults": puzzle_results,
}
