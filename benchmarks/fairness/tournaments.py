"""The operations of tournaments, each on a tournament that is as large as one can be."""

from ardoise_service.model.tournaments.state import (
    MAX_GAMES,
    MAX_SWISS_ROUNDS,
    MAX_TOURNAMENTS,
    MAX_UNFINISHED_TOURNAMENTS,
)
from benchmarks.fairness.calls import Call
from benchmarks.fairness.groups import FullGroup, full_group
from benchmarks.fairness.load import Load
from benchmarks.fairness.operations import Scenario, burst
from benchmarks.fairness.stage import Stage


def _creation(group: FullGroup) -> Call:
    later_games = ["architecte"] * (MAX_GAMES - 1)
    return group.call(
        "createTournament", game="morpion", format="swiss", rounds=MAX_SWISS_ROUNDS, laterGames=later_games
    )


async def _entered(stage: Stage, group: FullGroup) -> str:
    """The id of a new tournament that every member has joined."""
    tournament_id: str = (await stage.do(_creation(group)))["id"]
    await stage.do_all(each.call("joinTournament", id=tournament_id) for each in (group.host, *group.members))
    return tournament_id


async def _in_play(stage: Stage) -> tuple[FullGroup, str]:
    group = await full_group(stage, rounds=0)
    tournament_id = await _entered(stage, group)
    await stage.do(group.host.call("startTournament", id=tournament_id))
    return group, tournament_id


def _withdrawals(group: FullGroup, tournament_id: str) -> list[Call]:
    return [
        group.host.call("withdrawFromTournament", id=tournament_id, playerId=each.id)
        for each in group.members
    ]


def by_host(name: str) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        group, tournament_id = await _in_play(stage)
        return burst(group.host.call(name, id=tournament_id))

    return scenario


async def create_tournament(stage: Stage) -> Load:
    return burst(_creation(await full_group(stage, rounds=0)))


async def group_tournaments(stage: Stage) -> Load:
    group, _ = await _in_play(stage)
    for _number in range(MAX_TOURNAMENTS - 1):
        await stage.do(group.host.call("callOffTournament", id=(await stage.do(_creation(group)))["id"]))
    return burst(group.call("groupTournaments"))


async def start_tournament(stage: Stage) -> Load:
    group = await full_group(stage, rounds=0)
    tournament_ids = [await _entered(stage, group) for _ in range(MAX_UNFINISHED_TOURNAMENTS)]
    return burst(*(group.host.call("startTournament", id=each) for each in tournament_ids))


async def withdraw_from_tournament(stage: Stage) -> Load:
    return burst(*_withdrawals(*await _in_play(stage)))


async def delete_tournament(stage: Stage) -> Load:
    group, tournament_id = await _in_play(stage)
    await stage.do(group.host.call("callOffTournament", id=tournament_id))
    return burst(group.host.call("deleteTournament", id=tournament_id))


async def tournament_stream(stage: Stage) -> Load:
    """Every member follows, while it changes as fast as is allowed."""
    group, tournament_id = await _in_play(stage)
    streams = [reader.call("tournamentStream", id=tournament_id) for reader in group.members]
    return Load([*streams, *_withdrawals(group, tournament_id)], seconds=5)


async def longest_round_robin(stage: Stage) -> Load:
    """Reading all 255 rounds. They pass at once when everyone has withdrawn."""
    group = await full_group(stage, rounds=0)
    made = await stage.do(group.call("createTournament", game="morpion", format="round-robin"))
    await stage.do_all(each.call("joinTournament", id=made["id"]) for each in group.members)
    await stage.do(group.host.call("startTournament", id=made["id"]))
    await stage.do_all(_withdrawals(group, made["id"]))
    read = group.host.call("tournament", id=made["id"])
    while (await stage.do(read))["status"] != "finished":
        await stage.clear()
    return Load([read] * 12)


TOURNAMENT_SCENARIOS: dict[str, Scenario] = {
    "createTournament": create_tournament,
    "groupTournaments": group_tournaments,
    "tournament": by_host("tournament"),
    "tournamentCsv": by_host("tournamentCsv"),
    "joinTournament": by_host("joinTournament"),
    "withdrawFromTournament": withdraw_from_tournament,
    "startTournament": start_tournament,
    "callOffTournament": by_host("callOffTournament"),
    "deleteTournament": delete_tournament,
    "tournamentStream": tournament_stream,
    "longest-round-robin": longest_round_robin,
}
