"""The games on offer, with their options, their rules and their notation."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from ardoise_core import games
from ardoise_core.engine.game import Trait
from ardoise_core.engine.head_start import HeadStart
from ardoise_core.engine.shapes import (
    Choice,
    Field,
    JsonObject,
    JsonValue,
    Many,
    Maybe,
    OmitDefault,
    Scalar,
    struct_of,
)
from ardoise_service.common.callers import Caller
from ardoise_service.matches.game_guides import MoveExample, move_examples, notation_section, rules_page


@dataclass(frozen=True, slots=True)
class ListOption:
    """What an option that is a list may hold."""

    choices: Annotated[tuple[str, ...], "Each item is one of these."]
    shortest: Annotated[int, "The fewest items."]
    longest: Annotated[int, "The most items."]


@dataclass(frozen=True, slots=True)
class Option:
    """One option of a game: a whole number within bounds, one of some choices, a list, or true or false."""

    name: Annotated[str, "Its key in `options`."]
    description: Annotated[str | None, "What it does, in English."]
    default: Annotated[JsonValue | None, "Its value when it is left out."]
    minimum: Annotated[int | None, "For a number."]
    maximum: Annotated[int | None, "For a number."]
    choices: Annotated[tuple[str, ...] | None, "For a choice."]
    is_nullable: Annotated[bool, "Whether null is a value too."]
    items: Annotated[ListOption | None, OmitDefault(), "For a list."] = None


@dataclass(frozen=True, slots=True)
class HeadStartInfo:
    """One size of a game's head start."""

    size: Annotated[HeadStart, "A value of the option `headStart`."]
    gives: Annotated[str, "What the seat gets, in the language asked for."]


@dataclass(frozen=True, slots=True)
class GameInfo:
    """A game that can be played here."""

    id: Annotated[str, "Such as morpion."]
    name: Annotated[str, "In the language asked for."]
    seats: Annotated[tuple[int, ...], "The numbers of seats that a match may have."]
    traits: Annotated[frozenset[Trait], "What sets it apart."]
    rules_version: Annotated[int, "The version of its rules."]
    options: Annotated[tuple[Option, ...], "What may be chosen when a match is created."]
    options_for_strangers: Annotated[
        JsonObject, "The option values without which a player could show a stranger words of their own."
    ]
    head_starts: Annotated[tuple[HeadStartInfo, ...], "From the smallest. Empty in a game that has none."]
    rules: Annotated[str, "Its whole rules page, in Markdown, in the language asked for."]
    notation: Annotated[str, "The part of `rules` that says how to write a move."]
    example_moves: Annotated[tuple[MoveExample, ...], "At least one for each verb of the notation."]


async def get_games(caller: Caller) -> tuple[GameInfo, ...]:
    """The games, with their options, their rules and their notation."""
    return list_games(caller.language)


@cache
def list_games(language: str) -> tuple[GameInfo, ...]:
    return tuple(
        GameInfo(
            id=game.id,
            name=game.name(language),
            seats=game.seats,
            traits=game.traits,
            rules_version=game.rules_version,
            options=tuple(map(_describe_option, struct_of(game.options_type).fields)),
            options_for_strangers=dict(game.options_for_strangers),
            head_starts=tuple(
                HeadStartInfo(size, game.describe_head_start(size, language))
                for size in HeadStart
                if game.head_starts
            ),
            rules=rules_page(game, language),
            notation=notation_section(game, language),
            example_moves=move_examples(game, language),
        )
        for game in games.every_game()
    )


def _describe_option(field: Field) -> Option:
    shape = field.shape.item if isinstance(field.shape, Maybe) else field.shape
    bounds = shape.between if isinstance(shape, Scalar) else None
    return Option(
        name=field.key,
        description=field.description,
        # `str` turns the member of an enum into plain text.
        default=str(field.default) if isinstance(field.default, str) else field.default,
        minimum=bounds.low if bounds else None,
        maximum=bounds.high if bounds else None,
        choices=tuple(map(str, shape.kind)) if isinstance(shape, Choice) else None,
        is_nullable=isinstance(field.shape, Maybe),
        items=_describe_list(shape) if isinstance(shape, Many) else None,
    )


def _describe_list(shape: Many) -> ListOption:
    if not isinstance(shape.item, Choice) or shape.sized is None:
        raise TypeError("an option that is a list must be of an enum, and `Sized`")
    return ListOption(tuple(map(str, shape.item.kind)), shape.sized.shortest, shape.sized.longest)
