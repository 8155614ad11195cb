"""A socket that asks for patches gets only what has changed, and can rebuild every result from it."""

import asyncio
import json
from itertools import islice

import pytest
from graphql import GraphQLError
from strawberry.types import ExecutionResult

from ardoise_core import games
from ardoise_core.bots.bout import bout
from ardoise_core.engine.codec import encode
from ardoise_service.api.graphql.patches import as_patches, patch_between
from tests.support.clients import Rest, following, patched, seated
from tests.support.matches import start


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        ({"a": 1, "b": 2}, {"a": 1, "b": 2}, {}),
        ({"a": {"b": 1, "c": 2}}, {"a": {"b": 1, "c": None}}, {"a": {"c": None}}),
        ({"a": None}, {"a": {"b": 1}}, {"a": {"b": 1}}),
        ({"a": [{"b": 1}, 2]}, {"a": [{"b": 3}, 2]}, {"a": [{"b": 3}, 2]}),
        ({"a": {"b": 1, "c": 2}}, {"a": {"b": 1}}, None),
        ({"a": {"b": 1}}, {"a": {"c": 1}}, None),
    ],
)
def test_a_patch_holds_what_differs(old, new, patch):
    assert patch_between(old, new) == patch


def test_a_result_with_errors_comes_whole_and_so_does_the_next():
    async def results():
        for number, errors in enumerate([None, None, [GraphQLError("No.")], None, None]):
            yield ExecutionResult({"number": number}, errors)

    async def sent():
        return [result.data or result.extensions async for result in as_patches(results())]

    assert asyncio.run(sent()) == [
        {"number": 0},
        {"patch": {"number": 1}},
        {"number": 2},
        {"number": 3},
        {"patch": {"number": 4}},
    ]


@pytest.mark.parametrize("game_id", games.IDS)
def test_the_views_of_every_game_are_rebuilt_exactly(game_id):
    held = None
    for match in islice(bout(start(game_id), [None] * 8), 60):
        view = encode(match.sight(0).view)
        patch = patch_between(held, view) if held else None
        held = view if patch is None else patched(held, patch)
        # As text, since Python finds 1 equal to True.
        assert json.dumps(held) == json.dumps(view)


def test_only_a_socket_that_asks_gets_patches(server):
    zoe, max_ = Rest(server.url), Rest(server.url, "Max")
    match = seated(zoe, max_, "morpion")
    with following(max_, match) as whole, following(max_, match, patches=True) as rebuilt:
        next(whole)
        next(rebuilt)
        zoe.play(match, "C3")
        assert next(whole) | {"elapsed": 0} == next(rebuilt) | {"elapsed": 0}
    as_whole, as_patch = max_.received[-2:]
    assert match["commitment"] in as_whole
    assert match["commitment"] not in as_patch
