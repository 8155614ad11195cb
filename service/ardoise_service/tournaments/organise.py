"""What an organiser does: creating a tournament, starting it, calling it off and deleting it."""

from dataclasses import replace
from random import Random
from typing import Annotated

from ardoise_core import Match, games
from ardoise_core.engine.head_start import seat_with_head_start
from ardoise_core.engine.log import Bank
from ardoise_core.engine.shapes import Between, JsonObject, Sized
from ardoise_service.common.arguments import BankIncrement, BankSeconds, IdempotencyKey, SecondsPerMove
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.idempotency import already_created, keyed_request
from ardoise_service.common.rate_limits import count_new_match
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId, load_group, require_role
from ardoise_service.groups.clean_up import run_at_once
from ardoise_service.groups.edit import count_change
from ardoise_service.groups.seating import GameOptions
from ardoise_service.groups.snapshots import available_accounts
from ardoise_service.long_work import run_in_thread
from ardoise_service.model.banks import bank_for_digest, bank_of
from ardoise_service.model.effects import ClaimIdempotencyKey
from ardoise_service.model.groups import GroupRole
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.ids import new_id
from ardoise_service.model.jobs import Job
from ardoise_service.model.refusals import Conflict, ServiceRefusal
from ardoise_service.model.tournaments.progress import started
from ardoise_service.model.tournaments.state import (
    MAX_GAMES,
    MAX_SWISS_ROUNDS,
    MAX_TOURNAMENTS,
    MAX_UNFINISHED_TOURNAMENTS,
    MIN_ENTRANTS,
    Tournament,
    TournamentFormat,
    TournamentGame,
    advancing_job,
)
from ardoise_service.tournaments.access import TournamentId, allow_change, edit_tournament
from ardoise_service.tournaments.rounds import advance_tournament, end_forfeited_matches
from ardoise_service.tournaments.views import TournamentView
from ardoise_service.tournaments.watch import get_tournament


async def create_tournament(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    game: Annotated[str, "An id from the list of games. With `laterGames`, that of the first round."],
    format_: Annotated[TournamentFormat, "Who meets whom."],
    options: GameOptions = None,
    rounds: Annotated[
        int | None, Between(1, MAX_SWISS_ROUNDS), "For a Swiss. If left out, as many as a knockout has."
    ] = None,
    seconds_per_move: SecondsPerMove = None,
    later_games: Annotated[
        tuple[str, ...],
        Sized(0, MAX_GAMES - 1),
        "The games of rounds 2, 3 and so on. Then `game` comes again.",
    ] = (),
    later_options: Annotated[JsonObject | None, "By the id of a game in `laterGames`, its options."] = None,
    is_rated: Annotated[bool, "Count its matches between people for the ratings."] = False,
    idempotency_key: IdempotencyKey = None,
    bank_seconds: BankSeconds = None,
    bank_increment: BankIncrement = None,
) -> TournamentView:
    """Create a tournament, which the group's members may then join. For an organiser, who need not play."""
    bank = bank_of(bank_seconds, bank_increment)
    arguments = game, format_, options, rounds, seconds_per_move, later_games, later_options, is_rated
    request = keyed_request(
        caller, idempotency_key, "createTournament", group_id, *arguments, *bank_for_digest(bank)
    )
    require_role((await load_group(services, group_id)).group, caller, GroupRole.ORGANISER)
    await count_change(services, caller, GroupRole.ORGANISER)
    if rounds is not None and format_ is not TournamentFormat.SWISS:
        raise ServiceRefusal("ROUNDS_NEED_SWISS")
    chosen = [TournamentGame(game, options or {}), *_later_games(later_games, later_options or {})]
    checked = await run_in_thread(
        lambda: [_checked(each, seconds_per_move, bank, is_rated) for each in chosen]
    )
    new = Tournament(
        id=new_id(),
        group=group_id,
        created_at=services.clock.wall(),
        format=format_,
        games=tuple(checked),
        seconds_per_move=seconds_per_move,
        bank=bank,
        is_rated=is_rated,
        round_count=rounds,
    )
    claim = ClaimIdempotencyKey(request, new.id) if request else None
    for _ in attempts_or_busy():
        if earlier_id := await already_created(services, request):
            return await get_tournament(services, caller, earlier_id)
        group = await load_group(services, group_id)
        others = await services.tournaments.outlines(await services.tournaments.ids_in(group_id))
        _require_room(others)
        if await services.tournaments.create(new, group, len(others), claim, services.now()):
            break
    return await get_tournament(services, caller, new.id)


async def start_tournament(services: Services, caller: Caller, id_: TournamentId) -> TournamentView:
    """Draw the seeds and begin the first round. Later rounds start by themselves. For an organiser."""
    group = await allow_change(services, caller, id_, GroupRole.ORGANISER)

    async def edit(tournament: Tournament) -> Tournament:
        if tournament.is_called_off:
            raise Conflict("TOURNAMENT_OVER")
        if tournament.status is not Status.WAITING:
            return tournament
        gone = set(tournament.players) - (await available_accounts(services, group)).keys()
        tournament = tournament.with_withdrawn(gone)
        if len(tournament.entrants) < MIN_ENTRANTS:
            raise Conflict("TOO_FEW_ENTRANTS", fewest=MIN_ENTRANTS)
        await count_new_match(services, caller.require_player())
        return started(tournament, Random())

    await edit_tournament(services, id_, edit)
    await run_at_once(services, advance_tournament, [advancing_job(id_)])
    return await get_tournament(services, caller, id_)


async def call_off_tournament(services: Services, caller: Caller, id_: TournamentId) -> TournamentView:
    """End a tournament as it stands, and its matches in play with no result. For an organiser."""
    await allow_change(services, caller, id_, GroupRole.ORGANISER)

    async def edit(tournament: Tournament) -> Tournament:
        if tournament.status is Status.FINISHED:
            return tournament
        return replace(tournament, status=Status.FINISHED, is_called_off=True)

    await edit_tournament(services, id_, edit)
    await end_forfeited_matches(services, id_)
    return await get_tournament(services, caller, id_)


async def delete_tournament(services: Services, caller: Caller, id_: TournamentId) -> Done:
    """Delete a tournament that is not being played. Its matches stay with their players. For an organiser."""
    await allow_change(services, caller, id_, GroupRole.ORGANISER)
    for _ in attempts_or_busy():
        stored = await services.tournaments.load(id_)
        if stored and (stored.tournament.status is Status.PLAYING or stored.tournament.in_play):
            raise Conflict("TOURNAMENT_IN_PLAY")
        if stored is None or await services.tournaments.delete(stored, services.now()):
            break
    return Done()


async def delete_tournaments_of_group(services: Services, job: Job) -> None:
    """The group is gone, so each one's own job deletes it. Matches in play go on."""
    for tournament_id in await services.tournaments.ids_in(job.subject):
        await advance_tournament(services, advancing_job(tournament_id))
    await services.jobs.cancel(job)


def _later_games(game_ids: tuple[str, ...], options: JsonObject) -> list[TournamentGame]:
    by_game = {key: value for key, value in options.items() if key in game_ids and isinstance(value, dict)}
    if len(by_game) < len(options):
        raise ServiceRefusal("BAD_LATER_OPTIONS")
    return [TournamentGame(game_id, by_game.get(game_id, {})) for game_id in game_ids]


def _checked(
    chosen: TournamentGame, seconds_per_move: int | None, bank: Bank | None, is_rated: bool
) -> TournamentGame:
    """Bad terms are refused now, since a later round has nobody to refuse them to."""
    game = games.load(chosen.game)
    referee = Match.start(game, chosen.options, seconds_per_move=seconds_per_move, bank=bank).referee
    if seat_with_head_start(referee.terms.options) is not None:
        raise ServiceRefusal("HEAD_START_IN_TOURNAMENT")
    if is_rated and not referee.game.is_even(referee.options):
        raise ServiceRefusal("UNEVEN_OPTIONS")
    return TournamentGame(referee.terms.game, referee.terms.options)


def _require_room(others: list[Tournament]) -> None:
    if len(others) >= MAX_TOURNAMENTS:
        raise Conflict("TOO_MANY_TOURNAMENTS", most=MAX_TOURNAMENTS)
    if sum(each.status is not Status.FINISHED for each in others) >= MAX_UNFINISHED_TOURNAMENTS:
        raise Conflict("TOO_MANY_OPEN_TOURNAMENTS", most=MAX_UNFINISHED_TOURNAMENTS)
