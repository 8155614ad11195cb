"""OpenAPI's schemas: JSON Schema, with the discriminators and enumerations that generators need."""

from collections.abc import Mapping
from typing import Any

from ardoise_core import games
from ardoise_core.engine.game import AnyGame
from ardoise_core.engine.shapes import Field, OneOf, Open, Shape, Struct, description_of, struct_of, tag_of
from ardoise_service.api.operations.typed_options import TYPED_OPTIONS, TYPED_OPTIONS_DESCRIPTION
from ardoise_service.api.rest.typed_json import EVENT_TAG, TYPES_WITH_TYPED_OPTIONS
from ardoise_service.api.schemas.enumerations import Enumeration, enumeration_of
from ardoise_service.api.schemas.json_schema import Definitions, Schema
from ardoise_service.api.schemas.names import every_event, every_view, schema_name

_NULL = {"type": "null"}
_OPTIONS_BY_GAME = ("otherOptions", "laterOptions")
"""The arguments that hold the options of several games, by id."""
_VIEW = (
    "The board, in the type of the `game` beside it. It has no tag of its own: "
    "each type requires a field that the others lack."
)


class Components(Definitions):
    def __init__(self) -> None:
        super().__init__("#/components/schemas/")

    def of(self, shape: Shape, *, is_input: bool = False) -> Schema:
        match shape:
            case Open("view"):
                views = [self.of(struct_of(kind)) for kind in every_view()]
                return self._define("View", _VIEW, {"oneOf": views})
            case Open("event"):
                events = {schema_name(kind): self._event(kind) for kind in every_event()}
                return self._define("Event", "Something that happened in a match.", _union(EVENT_TAG, events))
            case OneOf(members):
                return _union("type", {tag_of(each.kind): self._member(each, is_input) for each in members})
        return super().of(shape, is_input=is_input)

    def of_argument(self, argument: Field, schema: Schema) -> Schema:
        """Adds to an argument's schema the types that its own leaves out."""
        if argument.key in _OPTIONS_BY_GAME:
            by_game = self._options_by_game("OptionsByGame", "The options of some games, by their ids.")
            return schema | {"anyOf": [*schema["anyOf"][:-1], by_game, _NULL]}
        enumeration = enumeration_of(argument)
        if enumeration is None:
            return schema
        # The use cases forgive a language or a category in any case, and have their own refusals.
        return self._enumerated(schema, enumeration, takes_any_text=argument.key != "game")

    def typed_options_argument(self) -> Schema:
        description = "Some or all of one game's options, under its id."
        one_game = self._options_by_game("GameOptionsInput", description, minProperties=1, maxProperties=1)
        return {"anyOf": [one_game, _NULL], "description": TYPED_OPTIONS_DESCRIPTION}

    def _object(self, struct: Struct, is_input: bool) -> Schema:
        schema = super()._object(struct, is_input)
        properties = schema["properties"]
        for field in struct.fields:
            if listed := enumeration_of(field, schema_name(struct.kind)):
                properties[field.key] = self._enumerated(properties[field.key], listed, listed.grows)
        if struct.kind in TYPES_WITH_TYPED_OPTIONS:
            options = _union("game", {game.id: self._options(game) for game in games.every_game()})
            description = "Every option of a match, in the type of its game."
            properties[TYPED_OPTIONS] = self._define("GameOptions", description, options)
            schema["required"].append(TYPED_OPTIONS)
        return schema

    def _enumerated(self, schema: Schema, enumeration: Enumeration, takes_any_text: bool) -> Schema:
        """Puts the enumeration in the schema of a text or of a list of texts, which may allow null."""
        if "anyOf" in schema:
            present = self._enumerated(schema["anyOf"][0], enumeration, takes_any_text)
            return schema | {"anyOf": [*present.get("anyOf", [present]), _NULL]}
        if "items" in schema:
            return schema | {"items": self._enumerated(schema["items"], enumeration, takes_any_text)}
        values = {"type": "string", "enum": list(map(str, enumeration.values()))}
        listed = self._define(enumeration.name, enumeration.description, values)
        notes = {key: value for key, value in schema.items() if key in ("description", "default")}
        any_text = {key: value for key, value in schema.items() if key not in notes}
        return notes | ({"anyOf": [listed, any_text]} if takes_any_text else listed)

    def _event(self, kind: type) -> Schema:
        tags = {"type": {"const": tag_of(kind)}, EVENT_TAG: {"type": "string", "const": schema_name(kind)}}
        return self._tagged(schema_name(kind) + "Tagged", struct_of(kind), tags, is_input=False)

    def _member(self, struct: Struct, is_input: bool) -> Schema:
        """A member of a union inside a view. An event there has no `typeName`, so it is a type of its own."""
        tags = {"type": {"const": tag_of(struct.kind)}}
        return self._tagged(schema_name(struct.kind) + "InView", struct, tags, is_input=is_input)

    def _options(self, game: AnyGame) -> Schema:
        fields = struct_of(game.options_type).fields
        properties = {
            "game": {"type": "string", "const": game.id},
            **{field.key: self.of_field(field, is_input=False, shows_default=False) for field in fields},
        }
        schema = {"type": "object", "properties": properties, "required": list(properties)}
        return self._define(schema_name(game.options_type), description_of(game.options_type), schema)

    def _options_by_game(self, name: str, description: str, **bounds: Any) -> Schema:
        properties = {
            game.id: self._define(
                schema_name(game.options_type) + "Input",
                description_of(game.options_type),
                self._object(struct_of(game.options_type), is_input=True),
            )
            for game in games.every_game()
        }
        schema = {"type": "object", "properties": properties, "additionalProperties": False, **bounds}
        return self._define(name, description, schema)


def _union(tag: str, members: Mapping[str, Schema]) -> Schema:
    """`members` has a reference for each value of the property `tag`."""
    mapping = {value: member["$ref"] for value, member in members.items()}
    return {"oneOf": list(members.values()), "discriminator": {"propertyName": tag, "mapping": mapping}}
