"""The GraphQL field of an operation."""

import contextlib
import inspect
from collections.abc import AsyncGenerator, Iterator
from typing import Annotated, Any

import strawberry

from ardoise_core.engine.shapes import Field, shape_of
from ardoise_service.api.graphql import calls, typed_options
from ardoise_service.api.graphql.output_types import Info, graphql_types, union_with_problem
from ardoise_service.api.operations.operation import Operation
from ardoise_service.api.operations.typed_options import TYPED_OPTIONS, TYPED_OPTIONS_DESCRIPTION


def field_of(operation: Operation) -> Any:
    declared = [argument for argument in operation.arguments if argument.key not in operation.rest_only]
    schema_names = {argument.name: argument.key for argument in declared}
    schema_names["typed_options"] = TYPED_OPTIONS

    def by_schema_name(arguments: dict[str, Any]) -> dict[str, Any]:
        """Strawberry passes arguments by their Python names."""
        return {schema_names[name]: value for name, value in arguments.items()}

    async def resolve(info: Info, **arguments: Any) -> Any:
        return await calls.call(operation, info.context, by_schema_name(arguments))

    async def subscribe(info: Info, **arguments: Any) -> AsyncGenerator[Any, None]:
        stream = calls.subscribe(operation, info.context, by_schema_name(arguments))
        async with contextlib.aclosing(stream):
            async for item in stream:
                yield item

    resolver: Any = subscribe if operation.is_stream else resolve
    # Strawberry learns a field's arguments from its resolver's signature.
    resolver.__signature__ = inspect.Signature(list(_parameters(declared)))
    if calls.can_return_problem(operation):
        graphql_type = union_with_problem(operation.result_type)
    else:
        graphql_type = graphql_types.of_shape(shape_of(operation.result_type))
    return strawberry.field(
        resolver,
        name=operation.name,
        graphql_type=graphql_type,
        description=operation.summary,
        is_subscription=operation.is_stream,
    )


def _parameters(arguments: list[Field]) -> Iterator[inspect.Parameter]:
    keyword_only = inspect.Parameter.KEYWORD_ONLY
    yield inspect.Parameter("info", keyword_only, annotation=Info)
    for argument in arguments:
        metadata = strawberry.argument(argument.description, name=argument.key)
        hint = Annotated[graphql_types.of_field(argument), metadata]  # type: ignore[valid-type]
        default = argument.default if argument.has_default else inspect.Parameter.empty
        yield inspect.Parameter(argument.name, keyword_only, annotation=hint, default=default)
        if argument.name == "options":
            metadata = strawberry.argument(TYPED_OPTIONS_DESCRIPTION)
            typed = Annotated[typed_options.input_type(graphql_types) | None, metadata]  # type: ignore[valid-type]
            yield inspect.Parameter("typed_options", keyword_only, annotation=typed, default=None)
