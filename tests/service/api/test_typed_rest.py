"""What lets a generated client tell types apart: discriminators, typed options and enumerations."""

import ast
import inspect
from itertools import permutations

import pytest

from ardoise_core import games
from ardoise_core.engine import referee
from ardoise_core.engine.game import COMMON_END_REASONS
from ardoise_service.api.rest.openapi import openapi
from tests.support.clients import Rest, played_out, refused

SCHEMAS = openapi()["components"]["schemas"]


def named(reference):
    return SCHEMAS[reference.rpartition("/")[2]]


def unions_in(part):
    """Those of two named objects or more."""
    if isinstance(part, dict):
        members = [each["$ref"] for each in part.get("oneOf", part.get("anyOf", ())) if "$ref" in each]
        if len(members) > 1:
            yield part, members
        part = list(part.values())
    if isinstance(part, list):
        for each in part:
            yield from unions_in(each)


def test_every_union_but_the_view_has_a_discriminator_that_each_member_requires():
    unions = [each for each in unions_in(openapi()) if each[0] is not SCHEMAS["View"]]
    assert len(unions) >= 4
    for union, members in unions:
        tag, mapping = union["discriminator"]["propertyName"], union["discriminator"]["mapping"]
        assert mapping == {named(member)["properties"][tag]["const"]: member for member in members}
        assert len(mapping) == len(members)
        assert all(tag in named(member)["required"] for member in members)


def test_no_view_can_be_read_as_that_of_another_game():
    views = [named(member["$ref"]) for member in SCHEMAS["View"]["oneOf"]]
    assert len(views) == len(games.IDS)
    for one, other in permutations(views, 2):
        assert set(one["required"]) - other["properties"].keys(), (one["title"], other["title"])


def test_an_event_keeps_its_type_and_gains_the_name_that_graphql_gives_it(server):
    zoe, max_ = Rest(server.url), Rest(server.url, "Max")
    match = played_out(zoe, max_)
    events = [event for happening in zoe.history(match) for event in happening["events"]]
    assert [(event["type"], event["typeName"]) for event in events] == [
        ("marked", "MorpionMarked"),
        ("marked", "MorpionMarked"),
        ("resigned", "Resigned"),
        ("ended", "Ended"),
    ]


def test_typed_options_are_taken_and_given_back_with_every_default(server):
    zoe = Rest(server.url)
    match = zoe.do("createMatch", game="morpion", seats=["me", "open"], typedOptions={"morpion": {"size": 9}})
    assert match["view"]["size"] == 9
    assert match["typedOptions"] == {
        "game": "morpion",
        "size": 9,
        "target": None,
        "headStart": None,
        "headStartSeat": 0,
    }


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"typedOptions": {"morpion": {}}, "options": {}}, "OPTIONS_GIVEN_TWICE"),
        ({"typedOptions": {"morpion": {}}, "game": None}, "TYPED_OPTIONS_NEED_GAME"),
        ({"typedOptions": {"morpion": {}}, "game": ["morpion"]}, "TYPED_OPTIONS_NEED_GAME"),
        ({"typedOptions": {"donjon": {}}}, "OPTIONS_OF_ANOTHER_GAME"),
        ({"typedOptions": {"morpion": {}, "donjon": {}}}, "OPTIONS_OF_ANOTHER_GAME"),
        ({"typedOptions": {}}, "OPTIONS_OF_ANOTHER_GAME"),
        ({"typedOptions": ["morpion"]}, "EXPECTED_OBJECT"),
        ({"typedOptions": {"morpion": 9}}, "EXPECTED_OBJECT"),
        ({"typedOptions": {"morpion": {"size": 99}}}, "OUT_OF_RANGE"),
    ],
)
def test_wrong_typed_options_are_refused_with_their_cause(server, arguments, code):
    terms = {"game": "morpion", "seats": ["me", "open"]}
    assert refused(Rest(server.url).do, "createMatch", **terms | arguments).code == code


@pytest.mark.parametrize("path", ["/api/v1/matches", "/api/v1/continuations"])
def test_the_description_allows_the_seats_of_the_largest_table(path):
    body = openapi()["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert body["properties"]["seats"]["maxItems"] >= max(games.load("lettres-sup").seats)


def codes_in(source):
    constants = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str) and value.isupper()}


@pytest.mark.parametrize("game", games.every_game(), ids=games.IDS)
def test_a_game_declares_the_reasons_that_its_outcome_gives(game):
    assert set(game.end_reasons) == codes_in(inspect.getsource(game.outcome))


def test_the_common_reasons_are_those_that_the_referee_gives():
    lines = inspect.getsource(referee).splitlines()
    endings = (line.strip() for line in lines if "Outcome(" in line or "self._leave(" in line)
    assert set(COMMON_END_REASONS) == {*referee.ENDINGS.values(), *codes_in("\n".join(endings))}
