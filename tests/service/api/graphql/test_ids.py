"""GraphQL refuses a variable of type ID where a String is expected, so every id must be an ID."""

import re

from graphql import build_schema, get_named_type

from ardoise_service.api.graphql.schema import schema


def test_what_is_described_as_the_id_of_a_player_a_group_or_a_match_is_an_id():
    types = {}
    for owner, kind in build_schema(schema.as_str()).type_map.items():
        for name, field in getattr(kind, "fields", {}).items():
            for key, part in {"": field, **getattr(field, "args", {})}.items():
                if re.search(r"\b[Ii]ds\b|(member|player|group|match)'s id", part.description or ""):
                    types[owner, name, key] = get_named_type(part.type).name
    assert types["Mutation", "createGroupMatch", "players"] == "ID"
    assert [where for where, name in types.items() if name == "String" and "games" not in where] == []
