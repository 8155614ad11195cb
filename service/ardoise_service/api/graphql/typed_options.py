"""Each game's options as GraphQL types, for clients that would rather not handle them as JSON."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import strawberry

from ardoise_core import games
from ardoise_core.engine.codec import decode
from ardoise_core.engine.shapes import camel_case, description_of, struct_of
from ardoise_service.api.graphql.type_builder import TypeBuilder
from ardoise_service.api.schemas.names import schema_name
from ardoise_service.api.schemas.shapes import without_null

# GraphQL has no type without fields.
_GAMES_WITH_OPTIONS = [game for game in games.every_game() if struct_of(game.options_type).fields]


class _InputField(NamedTuple):
    name: str
    graphql_type: Any
    description: str | None


def output_field(types: TypeBuilder) -> Any:
    """The `typedOptions` field, for a type that has `game` and `options`."""

    def typed_options(root: Any) -> Any:
        # A game that was released without options has none in its terms, unless a later one is set.
        return decode(games.load(root.game).options_type, root.options) if root.options else None

    members = [game.options_type for game in _GAMES_WITH_OPTIONS]
    union = types.union("GameOptions", "The options, in the type of their game.", members)
    description = "The same as `options`, in the type of this game. Null if `options` is empty."
    return strawberry.field(typed_options, graphql_type=union | None, description=description)


def input_type(types: TypeBuilder) -> type:
    """The type of the `typedOptions` argument. It has a field for each game, of which a client gives one."""
    fields = [
        _InputField(_field_name(game.id), _input_type_of_game(types, game.options_type), f"For {game.id}.")
        for game in _GAMES_WITH_OPTIONS
    ]
    return _make_input("GameOptionsInput", "Some or all of one game's options.", fields, one_of=True)


def as_json(game_id: str, typed_options: object) -> dict[str, Any] | None:
    """From the value of the `typedOptions` argument to that of `options`. None if it is another game's."""
    options = getattr(typed_options, _field_name(game_id), None)
    if not options:
        return None
    return {key: value for key, value in vars(options).items() if value is not strawberry.UNSET}


def _field_name(game_id: str) -> str:
    return camel_case(game_id.replace("-", "_"))


def _input_type_of_game(types: TypeBuilder, options_type: type) -> type:
    fields = [
        _InputField(option.key, types.of_shape(without_null(option.shape)), option.description)
        for option in struct_of(options_type).fields
    ]
    return _make_input(f"{schema_name(options_type)}Input", description_of(options_type), fields)


def _make_input(
    name: str, description: str | None, fields: Iterable[_InputField], *, one_of: bool | None = None
) -> type:
    """Every field is optional."""
    namespace: dict[str, Any] = {"__annotations__": {}}
    for field in fields:
        namespace["__annotations__"][field.name] = field.graphql_type | None
        namespace[field.name] = strawberry.field(
            name=field.name, description=field.description, default=strawberry.UNSET
        )
    return strawberry.input(type(name, (), namespace), description=description, one_of=one_of)
