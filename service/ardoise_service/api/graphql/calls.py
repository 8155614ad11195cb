"""Calling an operation from GraphQL. The keys of `arguments` are the names in the schema."""

import contextlib
from collections.abc import AsyncGenerator
from http import HTTPStatus
from time import perf_counter
from typing import Any

from ardoise_core import Refusal
from ardoise_service.api.graphql import typed_options
from ardoise_service.api.graphql.context import RequestContext
from ardoise_service.api.graphql.heavy_results import HeavyResult
from ardoise_service.api.http.access_log import count_and_log
from ardoise_service.api.operations.operation import Admin, Operation, Public
from ardoise_service.api.operations.typed_options import TYPED_OPTIONS, use_typed_options
from ardoise_service.common.callers import Caller, confirm_token_after_refusal
from ardoise_service.model.refusals import problem_of, status_of


def can_return_problem(operation: Operation) -> bool:
    """Whether a refusal is a `Problem` in the data, and not a GraphQL error.

    It is an error in a subscription, and where the result is a list, which cannot be in a union.
    """
    return isinstance(operation.result_type, type) and not operation.is_stream


async def call(operation: Operation, context: RequestContext, arguments: dict[str, Any]) -> Any:
    """The result of a query or a mutation."""
    started_at = perf_counter()
    try:
        result = await _result_of(operation, context, arguments)
    except Refusal as refusal:
        _count_if_on_socket(operation, context, status_of(refusal), started_at)
        context.note_refusal(refusal)
        if can_return_problem(operation):
            return problem_of(refusal, context.language)
        raise context.error_of(refusal) from None
    except Exception:
        _count_if_on_socket(operation, context, HTTPStatus.INTERNAL_SERVER_ERROR, started_at)
        raise
    _count_if_on_socket(operation, context, HTTPStatus.OK, started_at)
    return result


async def _result_of(operation: Operation, context: RequestContext, arguments: dict[str, Any]) -> object:
    caller = await _identify_caller(operation, context)
    try:
        await operation.check_access(context.services, caller)
        return _marked(operation, caller, await _call_use_case(operation, context, caller, arguments))
    except Refusal as refusal:
        await confirm_token_after_refusal(context.services, caller, refusal)
        raise


def _count_if_on_socket(
    operation: Operation, context: RequestContext, status: HTTPStatus, started_at: float
) -> None:
    """The middleware counts HTTP requests, and sees only the opening of a socket."""
    if context.is_websocket:
        count_and_log("WS", operation.name, int(status), perf_counter() - started_at)


async def subscribe(
    operation: Operation, context: RequestContext, arguments: dict[str, Any]
) -> AsyncGenerator[Any, None]:
    """The items of a subscription."""
    try:
        caller = await _identify_caller(operation, context)
        await operation.check_access(context.services, caller)
        async with contextlib.aclosing(_call_use_case(operation, context, caller, arguments)) as stream:
            async for item in stream:
                yield _marked(operation, caller, item)
    except Refusal as refusal:
        raise context.error_of(refusal) from None


def _marked(operation: Operation, caller: Caller, result: object) -> object:
    if not operation.has_heavy_result:
        return result
    return HeavyResult(result, caller, can_return_problem(operation), operation.is_stream)


async def _identify_caller(operation: Operation, context: RequestContext) -> Caller:
    if operation.access is Admin.TOKEN:
        return await context.admin()
    if operation.allows_banned:
        return await context.caller_even_if_banned()
    cached = context.cached_caller() if operation.accepts_cached_caller else None
    return cached or await context.caller(ignores_token=operation.access is Public.TOKEN_IGNORED)


def _call_use_case(
    operation: Operation, context: RequestContext, caller: Caller, arguments: dict[str, Any]
) -> Any:
    if typed := arguments.pop(TYPED_OPTIONS, None):
        use_typed_options(arguments, lambda game_id: typed_options.as_json(game_id, typed))
    return operation.call(context.services, caller, arguments, source="arguments")
