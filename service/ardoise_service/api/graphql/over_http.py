"""GraphQL over HTTP, as its specification has it, and over server-sent events, as graphql-sse does."""

import contextlib
from collections.abc import AsyncGenerator
from http import HTTPStatus
from typing import Any

from graphql import GraphQLError, OperationType
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from strawberry.types import ExecutionResult

from ardoise_core import Refusal
from ardoise_core.engine.codec import Misfit, load_json
from ardoise_service.api.graphql.admission import admit
from ardoise_service.api.graphql.context import RequestContext
from ardoise_service.api.graphql.execution import execute, stream
from ardoise_service.api.graphql.request import GraphQLRequest, parse_request
from ardoise_service.api.http.bodies import read_json
from ardoise_service.api.http.event_streams import (
    EVENT_STREAM,
    ServerSentEvent,
    event_stream_response,
    finished_stream_response,
)
from ardoise_service.lib.fast_json import json_bytes, json_text
from ardoise_service.model.refusals import BadRequest, WrongMethod, headers_of, status_of

METHODS = ("GET", "POST")
JSON = "application/json"
GRAPHQL_JSON = "application/graphql-response+json"
_INVALID_REQUEST = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
"""Other refusals keep their status, by which a client knows to sign in or to try again."""


async def respond(request: Request) -> Response:
    accept = request.headers.get("accept", "").lower()
    if request.method == "GET" and "text/html" in accept and "query" not in request.query_params:
        return RedirectResponse("/docs/graphiql")
    context = RequestContext.of(request)
    media_type = GRAPHQL_JSON if GRAPHQL_JSON in accept else JSON
    takes_only_events = EVENT_STREAM in accept and "json" not in accept
    try:
        graphql_request = await _read_request(request)
        kind = await admit(graphql_request, context)
        if kind is OperationType.MUTATION and request.method == "GET":
            raise WrongMethod("POST_NEEDED")
        if kind is OperationType.SUBSCRIPTION or takes_only_events:
            if EVENT_STREAM not in accept:
                raise BadRequest("SOCKET_NEEDED")
            caller = await context.caller()
            return await event_stream_response(context.services, caller, _events(graphql_request, context))
        result = await execute(graphql_request, context)
    except GraphQLError as error:
        if takes_only_events:
            return _error_as_events(error)
        result = ExecutionResult(data=None, errors=[error])
    except Refusal as refusal:
        if takes_only_events and status_of(refusal) in _INVALID_REQUEST:
            return _error_as_events(context.error_of(refusal))
        return _refusal_response(refusal, context, media_type)
    return _result_response(result, context, media_type)


async def _read_request(request: Request) -> GraphQLRequest:
    if request.method not in METHODS:
        raise WrongMethod("METHOD_NOT_ALLOWED", method=request.method)
    is_post = request.method == "POST"
    if is_post and request.headers.get("content-type", "").partition(";")[0].strip() != JSON:
        raise BadRequest("JSON_TYPE_NEEDED")
    try:
        if is_post:
            return parse_request(await read_json(request))
        parameters: dict[str, Any] = dict(request.query_params)
        for name in ("variables", "extensions"):
            parameters[name] = load_json(parameters.get(name) or "null")
        return parse_request(parameters)
    except Misfit as misfit:
        raise misfit.as_refusal(BadRequest, "body" if is_post else "parameters") from None


async def _events(request: GraphQLRequest, context: RequestContext) -> AsyncGenerator[ServerSentEvent, None]:
    context.is_long_lived = True
    # This starts the response at once, even if the first result is long in coming.
    yield {"comment": "open"}
    async with contextlib.aclosing(await stream(request, context)) as results:
        async for result in results:
            assert isinstance(result, ExecutionResult)
            yield _next_event(_body_of(result))
    yield _complete_event()


def _error_as_events(error: GraphQLError) -> Response:
    """The protocol wants an accepted stream here, since `EventSource` hides the body of a 400."""
    return finished_stream_response(_next_event({"errors": [error.formatted]}), _complete_event())


def _next_event(body: object) -> ServerSentEvent:
    return {"event": "next", "data": json_text(body)}


def _complete_event() -> ServerSentEvent:
    return {"event": "complete", "data": ""}


def _result_response(result: ExecutionResult, context: RequestContext, media_type: str) -> Response:
    body = _body_of(result)
    status = HTTPStatus.OK
    # A client that accepts only plain JSON expects 200 even for a document that could not be run.
    if "data" not in body and media_type == GRAPHQL_JSON:
        status = HTTPStatus.BAD_REQUEST
    headers = {}
    if retryable := context.retryable_refusals:
        headers = headers_of(retryable[0])
        # A 429 or a 503 invites a retry of the whole request, which is safe only if no field was carried out.
        if len(retryable) >= len(result.data or ()):
            status = status_of(retryable[0])
    return _response(body, status, media_type, headers)


def _refusal_response(refusal: Refusal, context: RequestContext, media_type: str) -> Response:
    body = {"errors": [context.error_of(refusal).formatted]}
    headers = {"Allow": ", ".join(METHODS)} if isinstance(refusal, WrongMethod) else headers_of(refusal)
    return _response(body, status_of(refusal), media_type, headers)


def _body_of(result: ExecutionResult) -> dict[str, object]:
    """There is no `data` if execution never began, which its errors show by having no path."""
    if not result.errors:
        return {"data": result.data}
    errors = [error.formatted for error in result.errors]
    has_begun = result.data is not None or any(error.path for error in result.errors)
    return {"data": result.data, "errors": errors} if has_begun else {"errors": errors}


def _response(body: object, status: int, media_type: str, headers: dict[str, str]) -> Response:
    headers = {"Cache-Control": "no-store", **headers}
    return Response(json_bytes(body), status, headers, f"{media_type}; charset=utf-8")
