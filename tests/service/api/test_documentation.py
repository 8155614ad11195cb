"""All that a client's author meets has a description, and a place in the programmers' guide."""

import re
from pathlib import Path

from ardoise_core.engine.shapes import Many
from ardoise_service.api.operations.registry import OPERATIONS, STREAMS
from ardoise_service.api.rest.openapi import openapi
from ardoise_service.api.schemas.shapes import without_null
from tests.support.real_requests import ADDED

GUIDE = Path(__file__).parents[3] / "docs" / "programming"


def named_parts(node, path=""):
    """Each parameter and each property in a part of the OpenAPI description, with where it is."""
    if isinstance(node, dict):
        yield from ((f"{path}/{name}", part) for name, part in node.get("properties", {}).items())
        if "in" in node and "name" in node:
            yield f"{path}/{node['name']}", node
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from named_parts(child, f"{path}/{key}")


def test_everything_in_the_openapi_description_has_a_description():
    parts = {**dict(named_parts(openapi())), **openapi()["components"]["schemas"]}
    assert len(parts) > 1000
    # A constant, such as the tag of an event, says what it is. A reference has its type's description.
    assert [
        name for name, part in parts.items() if not any(map(part.get, ("description", "const", "$ref")))
    ] == []


def test_every_operation_is_named_in_the_guide():
    text = " ".join(page.read_text(encoding="utf-8") for page in GUIDE.glob("*.md"))
    named = set(re.findall(r"`(\w+)[`(]", text))
    assert [operation.name for operation in (*OPERATIONS, *STREAMS) if operation.name not in named] == []


def test_every_list_that_an_added_operation_takes_declares_its_length():
    undeclared = [
        (operation.name, argument.key)
        for operation in ADDED
        for argument in operation.arguments
        if isinstance(shape := without_null(argument.shape), Many) and not shape.sized
    ]
    # The core limits these moves, with a refusal of its own that the app shows.
    assert undeclared == [("attemptPuzzle", "moves")]
