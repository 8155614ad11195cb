"""On real groups, tournaments, puzzles and bots: each limit holds, and schemathesis gets past the 404s."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from ardoise_core.engine.shapes import Many, Scalar
from ardoise_service.api.operations.registry import PUZZLES
from ardoise_service.api.rest.endpoint import arguments_in, location_of
from ardoise_service.api.rest.routes import BASE_PATH
from ardoise_service.api.schemas.shapes import without_null
from ardoise_service.store import keys
from tests.support.clients import Refused
from tests.support.real_requests import ADDED, SUGGESTED_WORD, Scene
from tests.support.servers import OwnRedis

pytestmark = pytest.mark.exhaustive

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
GENERATED_REQUESTS = 5
CANNOT_SUCCEED = {"claimWin": "CLAIM_ON_OWN_TURN"}
"""A claim needs a player who has been away for long."""
IGNORED_ARGUMENTS = {"readmitGroupMember": ["playerId"]}
"""Readmitting someone who was never removed succeeds, and stores nothing."""


@pytest.fixture(scope="module")
def own_api():
    """The shared server could not be cleared of the bans, words, bots and seeks that these tests leave."""
    with OwnRedis() as redis, redis.api() as api:
        redis.client.zadd(keys.WORD_SUGGESTIONS, {f"fr:animal:{SUGGESTED_WORD}": 1})
        yield api
    assert "Traceback" not in api.output, api.output


@pytest.fixture(scope="module")
def description(own_api):
    return schemathesis.openapi.from_url(f"{own_api.url}{BASE_PATH}/openapi.json")


def too_much(argument):
    """A value past any limit that an argument of its kind should have. None if its type is a limit."""
    shape = without_null(argument.shape)
    if isinstance(shape, Many):
        return ["morpion"] * 1000
    if isinstance(shape, Scalar):
        return {str: "a" * 2000, int: 2**31 - 1}.get(shape.kind)
    return None


def code_of(action, *arguments, **named):
    try:
        action(*arguments, **named)
    except Refused as refusal:
        return refusal.code
    return None


def send(case, operation, url, caller, arguments):
    """With these arguments in place of the generated ones, and check the answer against the description."""
    for argument in operation.arguments:
        if argument.key in arguments:
            place = {"path": "path_parameters"}.get(where := location_of(operation, argument), where)
            sent = getattr(case, place)
            setattr(
                case,
                place,
                {**(sent if hasattr(sent, "keys") else {}), argument.key: arguments[argument.key]},
            )
    headers = {"Authorization": f"Bearer {caller.token}"}
    return case.call_and_validate(base_url=url, headers=headers, checks=CHECKS)


@pytest.mark.parametrize("operation", ADDED, ids=lambda operation: operation.name)
def test_an_operation_has_limits_and_answers_real_requests_as_described(
    operation, own_api, description, server
):
    # A puzzle needs a worker.
    url = server.url if operation in PUZZLES else own_api.url
    caller, real = Scene(url).request_for(operation)
    ordinary = {**operation.example, **real}

    unlimited = [
        argument.key
        for argument in operation.arguments
        if (value := too_much(argument))
        and code_of(caller.do, operation.name, **{**ordinary, argument.key: value}) is None
    ]
    assert unlimited == IGNORED_ARGUMENTS.get(operation.name, [])

    described = description[BASE_PATH + operation.path][operation.method]
    empty = {"body": {}, "media_type": "application/json"} if arguments_in("body", operation) else {}
    answer = send(described.Case(**empty), operation, url, caller, ordinary)
    refusal = None if answer.status_code == 200 else answer.json()["code"]
    assert refusal == CANNOT_SUCCEED.get(operation.name)

    @settings(
        max_examples=GENERATED_REQUESTS,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(described.as_strategy())
    def send_generated(case):
        send(case, operation, url, caller, real)

    if any(argument.key not in real for argument in operation.arguments):
        send_generated()
