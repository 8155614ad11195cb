"""Compiling the selection of a valid query into a function that turns a use case's result into JSON data."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLEnumType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLScalarType,
    GraphQLSchema,
    GraphQLUnionType,
    InlineFragmentNode,
    SelectionNode,
    SelectionSetNode,
)

from ardoise_service.api.graphql.context import RequestContext
from ardoise_service.api.graphql.syntax import response_key
from ardoise_service.api.schemas.names import schema_name

Serializer = Callable[[Any, RequestContext], Any]
"""It is never given None. A value that is JSON already has no serializer, which saves a call."""
_Getter = Callable[[Any], Any]
"""From an object to the value of one of its fields."""
_Fragment = FragmentDefinitionNode | InlineFragmentNode
_JSON_SCALARS = {"String", "Int", "Boolean", "JSON", "Milliseconds"}


class NotCompilable(Exception):
    """The query uses something that is left to Strawberry."""


class SerializerCompiler:
    def __init__(self, schema: GraphQLSchema, fragments: Mapping[str, FragmentDefinitionNode]) -> None:
        self._schema = schema
        self._fragments = fragments
        self.size = 0
        """How many objects and fields it has compiled, as a measure of their memory."""

    def compile(self, graphql_type: object, nodes: Sequence[FieldNode]) -> Serializer | None:
        """For a value of this type. `nodes` are the selections of its field, which GraphQL merges."""
        if isinstance(graphql_type, GraphQLNonNull):
            return self.compile(graphql_type.of_type, nodes)
        if isinstance(graphql_type, GraphQLList):
            return self._compile_list(graphql_type.of_type, nodes)
        if isinstance(graphql_type, GraphQLScalarType | GraphQLEnumType):
            coerce = graphql_type.coerce_output_value
            return None if graphql_type.name in _JSON_SCALARS else lambda value, _: coerce(value)
        if isinstance(graphql_type, GraphQLUnionType):
            members = {member.name: self._compile_object(member, nodes) for member in graphql_type.types}
            return lambda value, context: members[schema_name(value.__class__)](value, context)
        assert isinstance(graphql_type, GraphQLObjectType)
        return self._compile_object(graphql_type, nodes)

    def _compile_list(self, item_type: object, nodes: Sequence[FieldNode]) -> Serializer | None:
        serialize = self.compile(item_type, nodes)
        if serialize is None:
            return None
        return lambda items, context: [None if item is None else serialize(item, context) for item in items]

    def _compile_object(self, object_type: GraphQLObjectType, nodes: Sequence[FieldNode]) -> Serializer:
        nodes_by_key: dict[str, list[FieldNode]] = {}
        for node in nodes:
            for child in self._selected_fields(node.selection_set, object_type):
                nodes_by_key.setdefault(response_key(child), []).append(child)
        fields = [(key, *self._compile_field(object_type, merged)) for key, merged in nodes_by_key.items()]
        self.size += 1 + len(fields)

        def serialize_object(source: object, context: RequestContext) -> dict[str, Any]:
            data = {}
            for key, get_value, serialize in fields:
                value = get_value(source)
                data[key] = value if serialize is None or value is None else serialize(value, context)
            return data

        return serialize_object

    def _compile_field(
        self, object_type: GraphQLObjectType, nodes: Sequence[FieldNode]
    ) -> tuple[_Getter, Serializer | None]:
        name = nodes[0].name.value
        if name == "__typename":
            return lambda _: object_type.name, None
        field = object_type.fields[name]
        serialize = self.compile(field.type, nodes)
        strawberry_field = field.extensions["strawberry-definition"]
        resolver = strawberry_field.base_resolver
        if resolver is None:
            return attrgetter(strawberry_field.python_name), serialize
        if field.args or resolver.is_async:
            raise NotCompilable
        resolve = resolver.wrapped_func
        if resolver.info_parameter is None:
            return resolve, serialize

        # This resolver needs the context, which a getter lacks. So the serializer takes the whole object.
        def resolve_and_serialize(source: object, context: RequestContext) -> object:
            value = resolve(source, SimpleNamespace(context=context))
            return value if serialize is None or value is None else serialize(value, context)

        return lambda source: source, resolve_and_serialize

    def _selected_fields(
        self, selection_set: SelectionSetNode | None, object_type: GraphQLObjectType
    ) -> Iterator[FieldNode]:
        """With those of the fragments that apply to this type."""
        for selection in selection_set.selections if selection_set else ():
            if selection.directives:
                raise NotCompilable
            if isinstance(selection, FieldNode):
                yield selection
                continue
            fragment = self._fragment_of(selection)
            if self._applies_to(fragment, object_type):
                yield from self._selected_fields(fragment.selection_set, object_type)

    def _fragment_of(self, selection: SelectionNode) -> _Fragment:
        if isinstance(selection, FragmentSpreadNode):
            return self._fragments[selection.name.value]
        assert isinstance(selection, InlineFragmentNode)
        return selection

    def _applies_to(self, fragment: _Fragment, object_type: GraphQLObjectType) -> bool:
        if not fragment.type_condition:
            return True
        condition = self._schema.get_type(fragment.type_condition.name.value)
        if isinstance(condition, GraphQLUnionType):
            return object_type in condition.types
        return condition is object_type
