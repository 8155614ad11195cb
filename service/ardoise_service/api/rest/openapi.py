"""The OpenAPI 3.1 description of the REST operations."""

from functools import cache

from ardoise_core import Language, games
from ardoise_core.engine.shapes import Field, shape_of, struct_of
from ardoise_core.puzzles.schedule import DAILY_GAME, FIRST_DAY
from ardoise_service.api.http.event_streams import EVENT_STREAM
from ardoise_service.api.operations.operation import Admin, Operation, Public
from ardoise_service.api.operations.registry import OPENAPI_TAGS, OPERATIONS, PUZZLES, STREAMS
from ardoise_service.api.operations.typed_options import TYPED_OPTIONS
from ardoise_service.api.rest.components import Components
from ardoise_service.api.rest.endpoint import PLAY_MOVE, arguments_in, location_of, needs_body
from ardoise_service.api.rest.problems import PROBLEM_JSON, ProblemDocument
from ardoise_service.api.rest.routes import BASE_PATH
from ardoise_service.api.schemas.json_schema import Schema
from ardoise_service.api.schemas.shapes import without_null
from ardoise_service.matches.views import MatchView
from ardoise_service.model.scopes import Scope

_STATUS_DESCRIPTIONS = {
    200: "Done.",
    202: "The move waits for the dictionary. Send it again with the same Idempotency-Key for the answer.",
    400: "The request is not well formed.",
    401: "The token is missing or unknown.",
    403: "The caller may not do this.",
    404: "There is no such thing, or the caller may not see it.",
    409: "Not now: the match has moved on, or has not got there yet.",
    413: "The body is too large.",
    422: "Well formed, but against the rules.",
    429: "Too many requests of this kind. Try again after Retry-After.",
    503: "The store or the workers are away. Try again after Retry-After.",
}
_STREAM_DESCRIPTION = (
    "Events: `next` with an item as its data, `problem` with a refusal, and `complete` at the end."
)
_MOST_SEATS = max(max(game.seats) for game in games.every_game())
_EXTRA_CONSTRAINTS: dict[str, Schema] = {
    "date": {"examples": [str(FIRST_DAY)]},
    "language": {"examples": list(Language)},
    "seats": {"minItems": 1, "maxItems": _MOST_SEATS, "contains": {"const": "me"}, "maxContains": 1},
}
"""By argument, what its type does not say. The use cases check these, with codes of their own."""
_SECURITY: dict[Scope | Public | Admin, list[Schema]] = {
    Public.TOKEN_IGNORED: [],
    Public.TOKEN_OPTIONAL: [{"token": []}, {}],
    Admin.TOKEN: [{"adminToken": []}],
    **{scope: [{"token": [scope.value]}] for scope in Scope},
}


@cache
def openapi() -> Schema:
    components = Components()
    paths: dict[str, Schema] = {}
    for operation in (*OPERATIONS, *STREAMS):
        methods = paths.setdefault(BASE_PATH + operation.path, {})
        methods[operation.method.lower()] = _describe_operation(operation, components)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Ardoise",
            "version": "1",
            "description": "Pencil games. Accept-Language picks French or English for names and messages.",
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "tags": [{"name": tag} for tag in OPENAPI_TAGS],
        "paths": paths,
        "components": {
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer"},
                "adminToken": {"type": "http", "scheme": "bearer", "description": "ARDOISE_ADMIN_TOKEN"},
            },
            "links": _links_from_a_match(),
            "schemas": dict(sorted(components.named.items())),
        },
    }


def _describe_operation(operation: Operation, components: Components) -> Schema:
    body = arguments_in("body", operation)
    parameters = [argument for argument in operation.arguments if argument not in body]
    described: Schema = {
        "operationId": f"{operation.name}Stream" if operation.is_stream else operation.name,
        "tags": [tag for tag, members in OPENAPI_TAGS.items() if operation in members],
        "summary": operation.summary,
        "security": _SECURITY[operation.access],
        "parameters": [_parameter(operation, argument, components) for argument in parameters],
        "responses": _responses(operation, components),
    }
    if body:
        described["requestBody"] = _request_body(operation, body, components)
    return described


def _request_body(operation: Operation, arguments: list[Field], components: Components) -> Schema:
    properties = {
        argument.key: components.of_argument(
            argument, components.of_field(argument, is_input=True, shows_default=True)
        )
        | _EXTRA_CONSTRAINTS.get(argument.key, {})
        for argument in arguments
    }
    if "options" in properties:
        properties[TYPED_OPTIONS] = components.typed_options_argument()
    schema = {
        "type": "object",
        "properties": properties,
        "required": [argument.key for argument in arguments if not argument.has_default],
        "additionalProperties": False,
    }
    return {
        "required": needs_body(operation),
        "content": {"application/json": {"schema": schema, "example": operation.example}},
    }


def _parameter(operation: Operation, argument: Field, components: Components) -> Schema:
    constraints = _EXTRA_CONSTRAINTS.get(argument.key, {})
    if argument.key == "id" and operation in PUZZLES:
        constraints = {"examples": [f"{DAILY_GAME}_fr_{FIRST_DAY}"]}
    return {
        "name": operation.headers.get(argument.key, argument.key),
        "in": location_of(operation, argument),
        "required": not argument.has_default,
        "description": argument.description,
        "schema": components.of_argument(argument, components.of(without_null(argument.shape))) | constraints,
    }


def _responses(operation: Operation, components: Components) -> Schema:
    success = _success_response(operation, components)
    problem = {"content": {PROBLEM_JSON: {"schema": components.of(struct_of(ProblemDocument))}}}
    responses = dict.fromkeys((200, 202) if operation.name == PLAY_MOVE else (200,), success)
    responses |= dict.fromkeys(_refusal_statuses(operation), problem)
    return {
        str(status): {"description": _STATUS_DESCRIPTIONS[status], **response}
        for status, response in responses.items()
    }


def _success_response(operation: Operation, components: Components) -> Schema:
    schema = components.of(shape_of(operation.result_type))
    if operation.is_stream:
        events = {"type": "string", "contentMediaType": "application/json", "contentSchema": schema}
        return {"description": _STREAM_DESCRIPTION, "content": {EVENT_STREAM: {"schema": events}}}
    response: Schema = {"content": {"application/json": {"schema": schema}}}
    if operation.result_type is MatchView:
        response["links"] = {name: {"$ref": f"#/components/links/{name}"} for name in _links_from_a_match()}
    return response


def _refusal_statuses(operation: Operation) -> list[int]:
    statuses = {*operation.refusals, 429, 503}
    if operation.arguments:
        statuses.add(400)
    if arguments_in("body", operation):
        statuses.add(413)
    if operation.access is not Public.TOKEN_IGNORED:
        statuses.add(401)
    if isinstance(operation.access, Scope):
        statuses.add(403)
    if operation.access is Admin.TOKEN:
        statuses |= {403, 404}
    return sorted(statuses)


def _links_from_a_match() -> dict[str, Schema]:
    """OpenAPI links, from a response that is a Match to all that can be done with it."""
    links: dict[str, Schema] = {}
    for operation in OPERATIONS:
        for key in ("id", "matchId"):
            if operation.path.startswith("/matches/{" + key + "}"):
                links[operation.name] = {
                    "operationId": operation.name,
                    "parameters": {key: "$response.body#/id"},
                }
    links[PLAY_MOVE]["requestBody"] = {"move": "$response.body#/legalMoves/0", "turn": "$response.body#/turn"}
    links["joinMatch"] = {"operationId": "joinMatch", "requestBody": {"code": "$response.body#/code"}}
    return links
