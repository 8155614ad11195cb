"""The host's figures, for the admin page, `ardoise admin stats` and the metrics."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core import games
from ardoise_core.engine.shapes import Between
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.durations import DAY
from ardoise_service.store.active_players import DAYS_KEPT
from ardoise_service.store.figures import Counts, FigureStore

DEFAULT_DAYS = 30


@dataclass(frozen=True, slots=True)
class ActiveDay:
    """One day's players."""

    day: Annotated[str, "Such as `2027-01-31`, in UTC."]
    players: Annotated[int, "How many signed up, or made a request with a token."]


@dataclass(frozen=True, slots=True)
class GameMatches:
    """The stored matches of one game."""

    game: Annotated[str, "The game's id."]
    waiting: Annotated[int, "With a seat still open."]
    in_play: Annotated[int, "Under way."]
    finished: Annotated[int, "Over, whether archived or not."]


@dataclass(frozen=True, slots=True)
class Figures:
    """How much a server is used."""

    counted_at: Annotated[str, "When the players and matches were counted (RFC 3339)."]
    players: Annotated[int, "Accounts, with those of bots and of banned players."]
    banned_players: Annotated[int, "Those of them who are banned."]
    open_reports: Annotated[int, "Reports that wait for the host."]
    waiting_bots: Annotated[int, "Bot accounts that wait for the host to approve their listing."]
    matches_waiting: Annotated[int, "With a seat still open."]
    matches_in_play: Annotated[int, "Under way."]
    matches_finished: Annotated[int, "Over, with imports and those that were lately called off."]
    matches_archived: Annotated[int, "Those of them that are in the archive."]
    active_by_day: Annotated[
        tuple[ActiveDay, ...], "From the first of the days asked for on which someone came, to today."
    ]
    matches_by_game: Annotated[tuple[GameMatches, ...], "Every game, in the order of the catalogue."]


async def read_figures(
    services: Services,
    caller: Caller,
    days: Annotated[int, Between(1, DAYS_KEPT), "How many days of active players to give."] = DEFAULT_DAYS,
) -> Figures:
    """Players, active players by day, and matches by game. A large server counts them only now and then."""
    wall = services.clock.wall()
    return await figures_from(services.figures, await services.figures.recent_count(wall), wall, days)


async def figures_from(store: FigureStore, counts: Counts, wall: int, days: int) -> Figures:
    today = wall // DAY
    active = await store.active_players(today, days)
    # A newer release may have stored matches of a game that this one lacks.
    game_ids = dict.fromkeys([*games.IDS, *counts.waiting, *counts.in_play, *counts.finished])
    return Figures(
        counted_at=timestamp(counts.counted_at),
        players=counts.players,
        banned_players=await store.banned_players(),
        open_reports=await store.open_reports(wall),
        waiting_bots=await store.waiting_bots(),
        matches_waiting=sum(counts.waiting.values()),
        matches_in_play=sum(counts.in_play.values()),
        matches_finished=sum(counts.finished.values()),
        matches_archived=counts.archived,
        active_by_day=tuple(
            ActiveDay(timestamp(day * DAY).partition("T")[0], active.get(day, 0))
            for day in range(min(active, default=today), today + 1)
        ),
        matches_by_game=tuple(
            GameMatches(
                game=game,
                waiting=counts.waiting.get(game, 0),
                in_play=counts.in_play.get(game, 0),
                finished=counts.finished.get(game, 0),
            )
            for game in game_ids
        ),
    )
