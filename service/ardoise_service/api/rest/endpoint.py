"""The REST endpoint of an operation: where each argument comes from, and how the result is sent."""

import contextlib
import re
from collections.abc import AsyncGenerator
from typing import Any, Literal

from starlette.requests import Request
from starlette.responses import Response

from ardoise_core import Refusal
from ardoise_core.engine.codec import Misfit, encode
from ardoise_core.engine.shapes import Field, Scalar, shape_of
from ardoise_service.api.http.bodies import read_json
from ardoise_service.api.http.client_address import address_of
from ardoise_service.api.http.event_streams import ServerSentEvent, event_stream_response
from ardoise_service.api.http.languages import language_of
from ardoise_service.api.operations.operation import Admin, Operation, Public
from ardoise_service.api.operations.typed_options import TYPED_OPTIONS
from ardoise_service.api.rest.typed_json import read_typed_options, rest_writer
from ardoise_service.api.schemas.shapes import without_null
from ardoise_service.common.admins import identify_admin
from ardoise_service.common.callers import Caller, cached_caller, confirm_token_after_refusal, identify
from ardoise_service.common.fair_work import compute_fairly, compute_when_allowed
from ardoise_service.common.loop_turns import wait_for_loop_turn
from ardoise_service.common.services import Services
from ardoise_service.lib.fast_json import json_bytes, json_text
from ardoise_service.matches.moves import is_pending_in
from ardoise_service.model.refusals import BadRequest, problem_of

PLAY_MOVE = "playMove"
"""The one operation that may answer 202, while its move waits for a worker to check its words."""
Location = Literal["path", "header", "query", "body"]
_INTEGER = re.compile(r"-?[0-9]{1,100}")
_BOOLEANS = {"true": True, "false": False}


def location_of(operation: Operation, argument: Field) -> Location:
    if "{" + argument.key + "}" in operation.path:
        return "path"
    if argument.key in operation.headers:
        return "header"
    # Some clients cannot send a body with DELETE, and some proxies drop it.
    return "query" if operation.method in ("GET", "DELETE") else "body"


def arguments_in(location: Location, operation: Operation) -> list[Field]:
    return [argument for argument in operation.arguments if location_of(operation, argument) == location]


def needs_body(operation: Operation) -> bool:
    """A route that gains its first optional argument must go on taking requests with no body."""
    return any(not argument.has_default for argument in arguments_in("body", operation))


class Endpoint:
    def __init__(self, operation: Operation) -> None:
        self._operation = operation
        self._serialize = rest_writer(shape_of(operation.result_type))
        self._query_arguments = arguments_in("query", operation)
        self._body_keys = {argument.key for argument in arguments_in("body", operation)}
        self._needs_body = needs_body(operation)
        if "options" in self._body_keys:
            self._body_keys.add(TYPED_OPTIONS)

    async def respond(self, request: Request) -> Response:
        services = request.app.state.services
        if self._operation.is_stream and request.path_params:
            # A whole group may open the same stream at once, and each opening takes several reads.
            await wait_for_loop_turn(request.scope["path"])
        caller = await self._identify_caller(services, request)
        try:
            return await self._call(services, caller, request)
        except Refusal as refusal:
            await confirm_token_after_refusal(services, caller, refusal)
            raise

    async def _identify_caller(self, services: Services, request: Request) -> Caller:
        ignores_token = self._operation.access is Public.TOKEN_IGNORED
        authorization = None if ignores_token else request.headers.get("authorization")
        language, address = language_of(request), address_of(request)
        if self._operation.access is Admin.TOKEN:
            return await identify_admin(services, authorization, language, address)
        cached = None
        if self._operation.accepts_cached_caller:
            cached = cached_caller(services, authorization, language, address)
        allows_banned = self._operation.allows_banned
        return cached or await identify(
            services, authorization, language, address, allows_banned=allows_banned
        )

    async def _call(self, services: Services, caller: Caller, request: Request) -> Response:
        operation = self._operation
        await operation.check_access(services, caller)
        if self._body_keys:
            source, arguments = "body", await self._read_body(request)
        else:
            source, arguments = "query", self._read_query(request)
        for key, header in operation.headers.items():
            if header in request.headers:
                arguments[key] = request.headers[header]
        arguments |= request.path_params

        if operation.is_stream:
            stream = operation.call(services, caller, arguments, source)
            return await event_stream_response(services, caller, self._events(services, stream, caller))
        result = await operation.call(services, caller, arguments, source)
        is_pending = operation.name == PLAY_MOVE and is_pending_in(result, arguments["move"])
        status = 202 if is_pending else 200
        body = await self._json_of(services, caller, result)
        return Response(body, status, {"Cache-Control": "no-store"}, "application/json")

    async def _events(
        self, services: Services, stream: AsyncGenerator[object, None], caller: Caller
    ) -> AsyncGenerator[ServerSentEvent, None]:
        async with contextlib.aclosing(stream):
            # The stream of a match either refuses or has an item at once, so the HTTP status waits to see.
            # A player's own stream may stay silent, so its response starts now.
            has_started = self._operation.access is not Public.TOKEN_OPTIONAL
            if has_started:
                yield {"comment": "open"}
            try:
                async for item in stream:
                    has_started = True
                    yield {"event": "next", "data": (await self._json_of(services, caller, item)).decode()}
            except Refusal as refusal:
                if not has_started:
                    raise
                yield {"event": "problem", "data": json_text(encode(problem_of(refusal, caller.language)))}
        yield {"event": "complete", "data": ""}

    async def _json_of(self, services: Services, caller: Caller, result: object) -> bytes:
        if not self._operation.has_heavy_result:
            return json_bytes(self._serialize(result))
        compute = compute_when_allowed if self._operation.is_stream else compute_fairly
        return await compute(services, caller, lambda: json_bytes(self._serialize(result)))

    async def _read_body(self, request: Request) -> dict[str, Any]:
        try:
            body = await read_json(request, is_optional=not self._needs_body)
            if not isinstance(body, dict):
                raise Misfit("EXPECTED_OBJECT")
            if unknown := body.keys() - self._body_keys:
                raise Misfit("UNKNOWN_FIELD", name=unknown.pop(), known=sorted(self._body_keys))
        except Misfit as misfit:
            raise misfit.as_refusal(BadRequest, "body") from None
        read_typed_options(body)
        return body

    def _read_query(self, request: Request) -> dict[str, Any]:
        """Unknown parameters, such as those that defeat a cache, are ignored."""
        parameters = request.query_params
        return {
            argument.key: _parse_parameter(argument, parameters[argument.key])
            for argument in self._query_arguments
            if argument.key in parameters
        }


def _parse_parameter(argument: Field, text: str) -> object:
    """Text that does not parse is returned as it is, and `Operation.call` says what is wrong with it."""
    shape = without_null(argument.shape)
    python_type = shape.kind if isinstance(shape, Scalar) else str
    if python_type is int and _INTEGER.fullmatch(text):
        return int(text)
    if python_type is bool:
        return _BOOLEANS.get(text, text)
    return text
