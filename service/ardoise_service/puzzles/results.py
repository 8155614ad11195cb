"""First results at the daily puzzles: comparing them, and a player's own for their export or deletion."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.shapes import UsualLength
from ardoise_core.puzzles.contract import kind_of
from ardoise_core.puzzles.ids import DailyId
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.groups.views import Names
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.groups import MAX_GROUPS_PER_PLAYER, USUAL_MEMBERS, Group
from ardoise_service.model.puzzle_results import (
    PuzzleOutcome,
    PuzzleResult,
    puzzles_with_results,
    results_expire_at,
)
from ardoise_service.model.refusals import NotFound
from ardoise_service.puzzles.access import PuzzleIdText, read_released_id


@dataclass(frozen=True, slots=True)
class PuzzleResultCount(PuzzleResult):
    """One result, and how many players have it."""

    count: Annotated[int, "At least 1."]


@dataclass(frozen=True, slots=True)
class MemberPuzzleResult(PuzzleResult):
    """The result of a member of a group."""

    player_id: Annotated[str, "The player's id."]
    name: Annotated[str, "As the group shows it to the caller."]


@dataclass(frozen=True, slots=True)
class GroupPuzzleResults:
    """The results in one of the caller's groups."""

    id: Annotated[str, "The group's id."]
    name: Annotated[str, "The group's name, as the caller is shown it."]
    members: Annotated[
        tuple[MemberPuzzleResult, ...],
        UsualLength(MAX_GROUPS_PER_PLAYER * USUAL_MEMBERS),
        "Those who have a result, the best first.",
    ]


@dataclass(frozen=True, slots=True)
class PuzzleComparison:
    """The first results at a daily puzzle. They rest on honour, since anyone can work the puzzle out."""

    mine: Annotated[PuzzleResult | None, "The caller's. Null if they have none."]
    spread: Annotated[tuple[PuzzleResultCount, ...], UsualLength(100), "Everyone's, the best first."]
    groups: Annotated[
        tuple[GroupPuzzleResults, ...],
        UsualLength(MAX_GROUPS_PER_PLAYER),
        "The caller's groups. Empty with no token.",
    ]
    expires_at: Annotated[str, "From then on, no result is taken or kept (RFC 3339)."]


@dataclass(frozen=True, slots=True)
class OwnPuzzleResult(PuzzleResult):
    """One of the caller's results."""

    puzzle_id: Annotated[str, "For a game with no words, it stands for that day's puzzle in any language."]


async def compare_puzzle_results(services: Services, caller: Caller, id_: PuzzleIdText) -> PuzzleComparison:
    """The first results at a daily puzzle: everyone's, with no names, and those in the caller's groups."""
    puzzle = read_released_id(services, id_)
    if not isinstance(puzzle, DailyId):
        raise NotFound("PUZZLE_NOT_DAILY")
    expires_at = results_expire_at(puzzle.day)
    if services.clock.wall() >= expires_at:
        return PuzzleComparison(mine=None, spread=(), groups=(), expires_at=timestamp(expires_at))

    spread = await services.puzzle_results.spread(puzzle)
    best_first = sorted(spread, key=lambda result: _rank(puzzle, result))
    mine, groups = None, []
    if player := caller.player:
        mine = (await services.puzzle_results.results_among(puzzle, [player])).get(player)
        # One group at a time, so that twenty full ones do not hold the event loop.
        for group_id in await services.groups.ids_of(player):
            stored = await services.groups.load(group_id)
            if stored and stored.group.member(player):
                groups.append(await _results_in(services, caller, stored.group, puzzle))
    return PuzzleComparison(
        mine=mine,
        spread=tuple(PuzzleResultCount(each.outcome, each.score, spread[each]) for each in best_first),
        groups=tuple(groups),
        expires_at=timestamp(expires_at),
    )


async def puzzle_results_of(services: Services, player: str) -> tuple[OwnPuzzleResult, ...]:
    found = await services.puzzle_results.results_of(player, puzzles_with_results(services.clock.wall()))
    return tuple(OwnPuzzleResult(each.outcome, each.score, str(puzzle)) for puzzle, each in found.items())


async def erase_puzzle_results(services: Services, player: str) -> None:
    await services.puzzle_results.remove_player(player, puzzles_with_results(services.clock.wall()))


async def _results_in(
    services: Services, caller: Caller, group: Group, puzzle: DailyId
) -> GroupPuzzleResults:
    results = await services.puzzle_results.results_among(puzzle, group.players)
    accounts = await services.players.accounts(results)
    blocked = await services.blocks.blocked_among(caller.require_player(), [group.host, *accounts])
    names = Names(frozenset(blocked), caller.language)
    members = [
        MemberPuzzleResult(result.outcome, result.score, player, names.of(player, account.name))
        for player, result in results.items()
        if (account := accounts.get(player)) and not account.is_banned
    ]
    members.sort(key=lambda member: _rank(puzzle, member))
    return GroupPuzzleResults(group.id, names.of_group(group), tuple(members))


def _rank(puzzle: DailyId, result: PuzzleResult) -> tuple[int, int]:
    """The lower, the better. Where the score counts moves, a failure that came later is the better one."""
    is_lower_better = kind_of(puzzle.game).is_lower_better and result.outcome is PuzzleOutcome.SOLVED
    return list(PuzzleOutcome).index(result.outcome), result.score if is_lower_better else -result.score
