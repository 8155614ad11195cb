import pytest
from graphql import (
    DangerousChangeType,
    build_schema,
    find_breaking_changes,
    find_dangerous_changes,
    is_enum_type,
)

from tests.support import baseline
from tests.support.compatibility import openapi_breaks

MOVES = "/api/v1/matches/{matchId}/moves"
REMATCH = "/api/v1/matches/{matchId}/rematch"


@pytest.mark.parametrize("file", [baseline.FIRST_RELEASE, baseline.FILE], ids=lambda file: file.name)
def test_nothing_in_the_baseline_is_broken(file):
    then, now = baseline.committed(file), baseline.current()
    schemas = build_schema(then["graphql"]), build_schema(now["graphql"])
    assert find_breaking_changes(*schemas) == []
    changes = find_dangerous_changes(*schemas)
    assert [each for each in changes if each.type is DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE] == []
    assert list(openapi_breaks(then["openapi"], now["openapi"])) == []
    assert set(then["codes"]) - set(now["codes"]) == set()


def body(description, path=MOVES):
    return description["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]


def named(description, name):
    return description["components"]["schemas"][name]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda api: api["paths"].pop(MOVES), f"POST {MOVES} is gone"),
        (lambda api: body(api)["required"].append("turn"), f"POST {MOVES}.turn is now required"),
        (
            lambda api: body(api)["properties"]["move"].update(maxLength=9),
            f"POST {MOVES}.move has tighter bounds",
        ),
        (
            lambda api: api["paths"][REMATCH]["post"]["requestBody"].update(required=True),
            f"POST {REMATCH} now needs a body",
        ),
        (
            lambda api: body(api, REMATCH)["properties"]["fitForStrangers"].update(default=True),
            f"POST {REMATCH}.fitForStrangers has another default",
        ),
        (lambda api: named(api, "Match")["properties"].pop("turn"), "Match.turn is gone"),
        (
            lambda api: named(api, "MorpionView")["properties"]["size"].update(type="string"),
            "MorpionView.size has",
        ),
        (lambda api: named(api, "SeatChoice")["enum"].pop(), "SeatChoice lost a value"),
        (
            lambda api: named(api, "Me")["properties"].update(
                name={"anyOf": [{"type": "string"}, {"type": "null"}]}
            ),
            "Me.name may now be null",
        ),
        (lambda api: body(api)["properties"]["move"].update(enum=["A1"]), f"POST {MOVES}.move lost a value"),
        (lambda api: named(api, "Me")["properties"]["name"].update(enum=["Zoé"]), None),
        (lambda api: named(api, "Match")["properties"].update(more={"type": "string"}), None),
        (lambda api: body(api)["properties"].update(more={"type": "string"}), None),
    ],
)
def test_a_break_in_the_openapi_description_is_found_and_growth_is_none(change, fault):
    before, after = baseline.current()["openapi"], baseline.current()["openapi"]
    change(after)
    found = set(openapi_breaks(before, after))
    assert [each.startswith(fault) for each in found] == ([True] if fault else [])


def test_everything_in_the_graphql_schema_has_a_description():
    bare = []
    for name, kind in build_schema(baseline.current()["graphql"]).type_map.items():
        parts = kind.values if is_enum_type(kind) else getattr(kind, "fields", {})
        arguments = {
            f"{key}({each})": it
            for key, part in parts.items()
            for each, it in getattr(part, "args", {}).items()
        }
        if not name.startswith("__"):
            bare += [
                f"{name} {key}"
                for key, part in {"": kind, **parts, **arguments}.items()
                if not part.description
            ]
    assert bare == []
