"""Strawberry types made from the dataclasses that the core and the use cases already return."""

import ast
import inspect
import operator
from collections.abc import Mapping
from enum import StrEnum
from functools import reduce
from itertools import pairwise
from types import GenericAlias
from typing import Annotated, Any, NewType, assert_never

import strawberry
from strawberry.scalars import JSON
from strawberry.types.scalar import ScalarDefinition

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
)
from ardoise_core.words import Category
from ardoise_service.api.graphql.costs import Cost, cost_of_field
from ardoise_service.api.schemas.enumerations import enumeration_of
from ardoise_service.api.schemas.names import every_event, every_view, schema_name
from ardoise_service.api.schemas.shapes import holds_text, without_null

Milliseconds = NewType("Milliseconds", int)
_MAX_INT32 = 2**31 - 1
_ID_KEYS = {"id", "opponent", "headStartFor", "hintsFor", "players", "removedFrom", "watchers"}
"""The fields and arguments that hold ids, if they hold text, besides those that end in `Id` or `Ids`."""
_NOT_IDS = {("Record", "players")}


class TypeBuilder:
    """Makes each GraphQL type once. Resolvers return the dataclasses themselves, with no copying."""

    def __init__(self) -> None:
        self._types: dict[object, Any] = {}
        self.scalars: dict[object, ScalarDefinition] = {
            Milliseconds: strawberry.scalar(
                name="Milliseconds", description="A whole number of milliseconds. It may pass 32 bits."
            )
        }

    def define(self, kind: type, **extra_fields: Any) -> None:
        """Makes the type of a dataclass with more fields. Call it before anything else uses that type."""
        assert kind not in self._types, f"the type of {kind.__name__} is already made"
        self._types[kind] = self._make_object(struct_of(kind), extra_fields)

    def of_class(self, kind: type) -> Any:
        if kind not in self._types:
            self.define(kind)
        return self._types[kind]

    def union(self, name: str, description: str | None, kinds: list[type]) -> Any:
        if name not in self._types:
            members = reduce(operator.or_, map(self.of_class, kinds))
            self._types[name] = Annotated[members, strawberry.union(name, description=description)]
        return self._types[name]

    def of_shape(self, shape: Shape, name: str = "", description: str | None = None) -> Any:
        """`name` and `description` are for a union, which has neither in Python."""
        match shape:
            case Scalar(kind, between):
                is_beyond_int32 = between and between.high > _MAX_INT32
                return Milliseconds if is_beyond_int32 else kind
            case Spelled(kind):
                return self._custom_scalar(kind)
            case Choice(kind) if kind is Category:
                # Views and `word` give a category as text, and an option must take what they give.
                return str
            case Choice(kind):
                if kind not in self._types:
                    self._types[kind] = _make_enum(kind)
                return self._types[kind]
            case Many(item):
                return GenericAlias(list, self.of_shape(item, name, description))
            case Maybe(item):
                return self.of_shape(item, name, description) | None
            case Struct(kind):
                return self.of_class(kind)
            case OneOf(members):
                return self.union(name, description, [member.kind for member in members])
            case Open("view"):
                return self.union("View", "The board, in the type of its game.", every_view())
            case Open("event"):
                return self.union("Event", "Something that happened in a match.", every_event())
            case Open():
                return JSON
        assert_never(shape)

    def of_field(self, field: Field, owner: str = "") -> Any:
        """An identifier is known by its name. A union is named after its owner and its field."""
        is_named_as_id = field.key in _ID_KEYS or field.key.endswith(("Id", "Ids"))
        if is_named_as_id and holds_text(field.shape) and (owner, field.key) not in _NOT_IDS:
            return _id_type(field.shape)
        return self.of_shape(field.shape, owner + field.key.title(), field.description)

    def _custom_scalar(self, kind: type) -> Any:
        if kind not in self.scalars:
            name, description = schema_name(kind), description_of(kind)
            self.scalars[kind] = strawberry.scalar(name=name, description=description, serialize=str)
        return kind

    def _make_object(self, struct: Struct, extra_fields: Mapping[str, Any]) -> Any:
        name = schema_name(struct.kind)
        namespace = {
            "__annotations__": {field.name: self.of_field(field, owner=name) for field in struct.fields},
            "is_type_of": classmethod(lambda cls, value, info: type(value) is struct.kind),
            **{field.name: _make_field(struct.kind, field) for field in struct.fields},
            **extra_fields,
        }
        return strawberry.type(type(name, (), namespace), description=description_of(struct.kind))


def _id_type(shape: Shape) -> Any:
    match shape:
        case Many(item):
            return GenericAlias(list, _id_type(item))
        case Maybe(item):
            return _id_type(item) | None
    return strawberry.ID


def _make_enum(kind: type[StrEnum]) -> Any:
    enum: Any = strawberry.enum(kind, name=schema_name(kind), description=description_of(kind))
    docstrings = _member_docstrings(kind)
    for value in enum.__strawberry_definition__.values:
        value.description = docstrings.get(value.name)
    return enum


def _member_docstrings(kind: type[StrEnum]) -> dict[str, str]:
    """The string that follows each member. Python does not keep it, so it is read from the source."""
    (definition,) = ast.parse(inspect.getsource(kind)).body
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(member.targets[0]): ast.literal_eval(docstring.value)
        for member, docstring in pairwise(definition.body)
        if isinstance(member, ast.Assign) and isinstance(docstring, ast.Expr)
    }


def _description_with_values(owner: type, field: Field) -> str | None:
    enumeration = enumeration_of(field, schema_name(owner))
    if enumeration is None or not enumeration.is_spelled_out:
        return field.description
    return f"{field.description} Its values: {', '.join(enumeration.values())}."


def _make_field(owner: type, field: Field) -> Any:
    description = _description_with_values(owner, field)
    metadata = {Cost: cost_of_field(owner, field)}
    shape = without_null(field.shape)
    is_set = isinstance(shape, Many) and shape.kind is frozenset
    if not is_set:
        return strawberry.field(name=field.key, description=description, metadata=metadata)

    # A set is sorted, as in REST: its own order could reveal a secret, by showing how it was built.
    # Strawberry takes the type from the class's annotations only if the resolver declares none.
    def sorted_values(root: object):  # type: ignore[no-untyped-def]
        values = getattr(root, field.name)
        return None if values is None else sorted(values)

    return strawberry.field(
        resolver=sorted_values, name=field.key, description=description, metadata=metadata
    )
