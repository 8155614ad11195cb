"""JSON Schema for the shapes that the core's codec reads and writes."""

from typing import Any, assert_never

from ardoise_core.engine.codec import writer
from ardoise_core.engine.shapes import (
    Choice,
    Field,
    Many,
    Maybe,
    OneOf,
    Open,
    Scalar,
    Shape,
    Spelled,
    Struct,
    description_of,
    struct_of,
    tag_of,
)
from ardoise_service.api.schemas.names import every_event, every_view, schema_name

Schema = dict[str, Any]
_SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string"}


class Definitions:
    """Gives the schema of a shape, and collects in `named` those of the types that it refers to."""

    def __init__(self, prefix: str = "#/$defs/") -> None:
        self._prefix = prefix
        self.named: dict[str, Schema] = {}

    def of(self, shape: Shape, *, is_input: bool = False) -> Schema:
        """An input may leave out what has a default, and may add nothing. An output may gain fields."""
        match shape:
            case Scalar():
                return _scalar(shape)
            case Spelled(kind):
                return self._define_class(kind, {"type": "string"})
            case Choice(kind):
                return self._define_class(kind, {"type": "string", "enum": list(map(str, kind))})
            case Many(item, _, sized):
                bounds = {"minItems": sized.shortest, "maxItems": sized.longest} if sized else {}
                return {"type": "array", "items": self.of(item, is_input=is_input), **bounds}
            case Maybe(item):
                return {"anyOf": [self.of(item, is_input=is_input), {"type": "null"}]}
            case Struct(kind):
                return self._define_class(kind, self._object(shape, is_input))
            case OneOf(members):
                return {"oneOf": [self._member(member, is_input) for member in members]}
            case Open("view"):
                return {"anyOf": [self.of(struct_of(kind)) for kind in every_view()]}
            case Open("event"):
                return {"anyOf": [self._member(struct_of(kind), is_input) for kind in every_event()]}
            case Open(role):
                return {"type": "object"} if role == "object" else {}
        assert_never(shape)

    def _define(self, name: str, description: str | None, schema: Schema) -> Schema:
        """Adds a named schema, and returns a reference to it."""
        defined = {"title": name, **({"description": description} if description else {}), **schema}
        if self.named.setdefault(name, defined) != defined:
            raise TypeError(f"two different types are both called {name}")
        return {"$ref": self._prefix + name}

    def _define_class(self, kind: type, schema: Schema) -> Schema:
        return self._define(schema_name(kind), description_of(kind), schema)

    def _member(self, struct: Struct, is_input: bool) -> Schema:
        """A member of a union, whose `type` property says which one it is."""
        tags = {"type": {"const": tag_of(struct.kind)}}
        return self._tagged(schema_name(struct.kind) + "Tagged", struct, tags, is_input=is_input)

    def _tagged(self, name: str, struct: Struct, tags: Schema, *, is_input: bool) -> Schema:
        """Defines an object that has the properties `tags` before its own."""
        schema = self._object(struct, is_input)
        schema["properties"] = tags | schema["properties"]
        schema["required"] = [*tags, *schema["required"]]
        return self._define(name, description_of(struct.kind), schema)

    def _object(self, struct: Struct, is_input: bool) -> Schema:
        optional = {
            field.key
            for field in struct.fields
            if (is_input and field.has_default) or struct.omits_default_of(field)
        }
        return {
            "type": "object",
            "properties": {
                field.key: self.of_field(field, is_input=is_input, shows_default=field.key in optional)
                for field in struct.fields
            },
            "required": [field.key for field in struct.fields if field.key not in optional],
            **({"additionalProperties": False} if is_input else {}),
        }

    def of_field(self, field: Field, *, is_input: bool, shows_default: bool) -> Schema:
        schema = self.of(field.shape, is_input=is_input)
        if field.description:
            schema = {**schema, "description": field.description}
        if shows_default and field.has_default:
            schema = {**schema, "default": writer(field.shape)(field.default)}
        return schema


def _scalar(shape: Scalar) -> Schema:
    schema: Schema = {"type": _SCALARS[shape.kind]}
    if shape.between:
        schema |= {"minimum": shape.between.low, "maximum": shape.between.high}
    if shape.sized:
        schema |= {"minLength": shape.sized.shortest, "maxLength": shape.sized.longest}
    return schema


def standalone_schema(definitions: Definitions, root: Schema) -> Schema:
    """A whole JSON Schema document: the root, with its definitions."""
    named = dict(sorted(definitions.named.items()))
    if "$ref" in root:
        root = named.pop(root["$ref"].rpartition("/")[2])
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": named}


def standalone_schema_of(kind: type, *, is_input: bool = False) -> Schema:
    definitions = Definitions()
    return standalone_schema(definitions, definitions.of(struct_of(kind), is_input=is_input))
