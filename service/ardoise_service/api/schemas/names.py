"""The name under which each type is published, the same in GraphQL, OpenAPI and the JSON Schemas."""

from functools import cache

from ardoise_core import games
from ardoise_core.engine.position import REFEREE_EVENTS
from ardoise_service.accounts.export import AccountData
from ardoise_service.groups.views import GroupView
from ardoise_service.matches.catalogue import GameInfo
from ardoise_service.matches.imports import ImportedMatch
from ardoise_service.matches.my_matches import TurnFilter
from ardoise_service.matches.views import MatchView
from ardoise_service.model.reactions import ReactionPhrase
from ardoise_service.tournaments.views import TournamentView

PINNED_NAMES: dict[type, str] = {
    AccountData: "Dossier",
    GameInfo: "Game",
    GroupView: "Group",
    ImportedMatch: "Replay",
    MatchView: "Match",
    ReactionPhrase: "Phrase",
    TournamentView: "Tournament",
    TurnFilter: "Whose",
}
"""Clients depend on a type's name. When you rename a class that an API exposes, pin that name here."""


@cache
def schema_name(kind: type) -> str:
    """The pinned name, or else the class's own, after that of its game: Morpion's `View` is `MorpionView`."""
    if kind in PINNED_NAMES:
        return PINNED_NAMES[kind]
    prefix = f"{games.__name__}."
    if not kind.__module__.startswith(prefix):
        return kind.__name__
    package = kind.__module__.removeprefix(prefix).partition(".")[0]
    return package.title().replace("_", "") + kind.__name__


def every_view() -> list[type]:
    return [game.view_type for game in games.every_game()]


def every_event() -> list[type]:
    of_games = (kind for game in games.every_game() for kind in game.event_types)
    return list(dict.fromkeys([*REFEREE_EVENTS, *of_games]))
