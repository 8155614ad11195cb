"""Starting a round: sharing the members between tables, whose matches all begin in one write."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from ardoise_core import games
from ardoise_core.engine.head_start import SEAT_KEY, SIZE_KEY, with_head_start_at
from ardoise_core.engine.log import Bank
from ardoise_core.engine.shapes import JsonObject, Sized
from ardoise_service.common.arguments import BankIncrement, BankSeconds, SecondsPerMove
from ardoise_service.common.callers import Caller
from ardoise_service.common.rate_limits import count_new_match
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId, find_member
from ardoise_service.groups.clean_up import call_off_replaced_match, calling_off_job, run_at_once
from ardoise_service.groups.edit import edit_as
from ardoise_service.groups.seating import (
    GameOptions,
    Seater,
    new_match,
    require_distinct,
    require_room_for_matches,
)
from ardoise_service.groups.snapshots import Snapshot, take_snapshot
from ardoise_service.groups.views import GroupView, read_view
from ardoise_service.matches.create import AllowsHints, seat_held_by
from ardoise_service.matches.start import SeatFiller
from ardoise_service.model.banks import bank_of
from ardoise_service.model.group_tables import Guest, share_tables
from ardoise_service.model.groups import (
    MAX_MEMBERS,
    Group,
    GroupChange,
    GroupPick,
    GroupRole,
    Round,
    StoredGroup,
)
from ardoise_service.model.ids import is_id, new_id
from ardoise_service.model.metadata import Seat
from ardoise_service.model.refusals import Conflict, NotFound, ServiceRefusal


@dataclass(frozen=True, slots=True)
class _Plan:
    tables: list[list[Seat]]
    left_over: list[str]
    """Those who have no place among the others. They play a bot, or watch."""


async def start_group_round(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    number: Annotated[int, "One more than the last round's, or 1. A round that has started starts no more."],
    game: Annotated[str | None, "If left out, the group's `nextGame`, on the terms of its pick."] = None,
    options: GameOptions = None,
    seconds_per_move: SecondsPerMove = None,
    players: Annotated[
        Annotated[tuple[str, ...], Sized(0, MAX_MEMBERS)] | None,
        "Members' ids. If left out, all who are present and play.",
    ] = None,
    table_size: Annotated[int | None, "The most players at a table. If left out, the game's most."] = None,
    fill_with: Annotated[
        SeatFiller | None, "The bot for whoever is left over. If left out, they watch."
    ] = None,
    calls_off_last_round: Annotated[bool, "End the last round's unfinished matches, with no result."] = False,
    allows_hints: AllowsHints = False,
    head_start_for: Annotated[
        str | None, "The id of the member who gets the options' `headStart`, in whichever seat they draw."
    ] = None,
    hints_for: Annotated[str | None, "The id of the only member who may ask for hints."] = None,
    bank_seconds: BankSeconds = None,
    bank_increment: BankIncrement = None,
) -> GroupView:
    """Share members between tables, and begin an unrated match at each. For an organiser."""
    organiser = caller.require_player()
    to_call_off: list[str] = []

    async def edit(stored: StoredGroup) -> GroupChange | None:
        to_call_off.clear()
        if not _is_next_round(stored.group, number):
            return None
        terms = _terms_of(
            stored.group, game, options, seconds_per_move, bank_of(bank_seconds, bank_increment)
        )
        _require_helped_members(stored.group, terms, head_start_for, hints_for)
        snapshot = await take_snapshot(services, stored)
        if calls_off_last_round:
            to_call_off.extend(match.id for match in snapshot.last_round)
        staying = [match for match in snapshot.unfinished if match.id not in to_call_off]
        wanted = _wanted(snapshot, organiser, players)
        seatable = set(filter(Seater(snapshot, organiser, staying).may_seat, wanted))
        guests = _guests(snapshot, seatable)
        plan = _plan(snapshot, guests, games.load(terms.game).seats, table_size, fill_with)
        require_room_for_matches(len(staying) + len(plan.tables))
        matches = [
            new_match(
                services,
                group_id,
                organiser,
                replace(terms, options=with_head_start_at(_seat_of(head_start_for, table), terms.options)),
                table,
                match_id=new_id(),
                allows_hints=allows_hints,
                hints_seat=_seat_of(hints_for, table),
            )
            for table in plan.tables
        ]
        await count_new_match(services, organiser)
        wall = services.clock.wall()
        match_ids = tuple(change.match.id for change in matches)
        seated = {holder.player for table in plan.tables for holder in table}
        watchers = tuple(player for player in wanted if player not in seated)
        started = Round(number, terms.game, wall, match_ids, watchers)
        group = stored.ready_to_play(wall).with_round(started, plan.left_over)
        return GroupChange(group, matches, jobs=list(map(calling_off_job, to_call_off)))

    await edit_as(GroupRole.ORGANISER, services, caller, group_id, edit)
    # Only now, so that a request that is refused ends nothing.
    await run_at_once(services, call_off_replaced_match, map(calling_off_job, to_call_off))
    return await read_view(services, caller, group_id)


def _is_next_round(group: Group, number: int) -> bool:
    """False for one that has started."""
    if not 1 <= number <= group.round_number + 1:
        raise Conflict("WRONG_ROUND", next=group.round_number + 1)
    return number > group.round_number


def _terms_of(
    group: Group, game: str | None, options: JsonObject | None, seconds: int | None, bank: Bank | None
) -> GroupPick:
    chosen = group.next_game() if game is None else GroupPick(game, {}, None)
    if chosen is None:
        raise Conflict("NO_GAME_CHOSEN")
    if seconds is not None or bank is not None:
        chosen = replace(chosen, seconds_per_move=seconds, bank=bank)
    return chosen if options is None else replace(chosen, options=options)


def _require_helped_members(
    group: Group, terms: GroupPick, head_start_for: str | None, hints_for: str | None
) -> None:
    """A round draws its seats, so a head start names a member and never a seat."""
    if terms.options.get(SEAT_KEY) or bool(terms.options.get(SIZE_KEY)) != (head_start_for is not None):
        raise ServiceRefusal("HEAD_START_NEEDS_MEMBER")
    for player in (head_start_for, hints_for):
        if player is not None:
            find_member(group, player)


def _seat_of(player: str | None, table: Sequence[Seat]) -> int | None:
    return next((seat for seat, holder in enumerate(table) if player and holder.player == player), None)


def _wanted(snapshot: Snapshot, organiser: str, named: Sequence[str] | None) -> list[str]:
    """In order of joining. Someone who was named and has just left is passed over, and holds up nobody."""
    members = [member for member in snapshot.group.members if member.player in snapshot.accounts]
    if named is None:
        present = snapshot.present | {organiser}
        return [member.player for member in members if member.is_playing and member.player in present]
    require_distinct(named)
    if not all(map(is_id, named)):
        raise NotFound("MEMBER_NOT_FOUND")
    return [member.player for member in members if member.player in named]


def _guests(snapshot: Snapshot, players: Collection[str]) -> list[Guest]:
    last_tables = [set(match.players.values()) for match in snapshot.last_round]
    return [
        Guest(
            player=member.player,
            left_over_in=member.left_over_in,
            kept_from=snapshot.kept_from(member.player),
            last_tablemates=next(
                (table - {member.player} for table in last_tables if member.player in table), ()
            ),
        )
        for member in snapshot.group.members
        if member.player in players
    ]


def _plan(
    snapshot: Snapshot,
    guests: Sequence[Guest],
    seat_counts: Sequence[int],
    table_size: int | None,
    fill_with: SeatFiller | None,
) -> _Plan:
    most = max(seat_counts) if table_size is None else table_size
    if most not in seat_counts:
        raise ServiceRefusal("BAD_TABLE_SIZE", fewest=min(seat_counts), most=max(seat_counts))
    # A game that can be played alone still seats people together, when there are several.
    is_solitary = most == 1 or (len(guests) == 1 and fill_with is None)
    fewest = max(min(seat_counts), 1 if is_solitary else 2)
    seating = share_tables(guests, fewest, most, Random())

    def seat(player: str) -> Seat:
        return seat_held_by(snapshot.accounts[player])

    tables = [list(map(seat, table)) for table in seating.tables]
    if fill_with:
        tables += [
            [seat(player), *[Seat(bot=fill_with.level)] * (fewest - 1)] for player in seating.left_over
        ]
    if not tables:
        raise Conflict("NOT_ENOUGH_PLAYERS", fewest=fewest)
    return _Plan(tables, seating.left_over)
