"""`python -m ardoise_service.api.descriptions` writes schema/ and openapi/ in the current folder."""

import json
from pathlib import Path

from ardoise_core import Record, device, games
from ardoise_core.engine.codec import encode
from ardoise_core.engine.languages import FALLBACK_LANGUAGE
from ardoise_core.engine.sentences import interface_languages
from ardoise_core.engine.shapes import struct_of
from ardoise_service.api.graphql.schema import schema
from ardoise_service.api.rest.openapi import openapi
from ardoise_service.api.schemas.json_schema import (
    Definitions,
    Schema,
    standalone_schema,
    standalone_schema_of,
)
from ardoise_service.matches.catalogue import list_games


def generated_files() -> dict[str, str]:
    """The text of each file, by its path."""
    documents: dict[str, object] = {
        "openapi/ardoise.json": openapi(),
        "schema/record.json": standalone_schema_of(Record),
        "schema/device.json": _device_protocol(),
        "schema/games.json": _catalogue(),
    }
    for game in games.every_game():
        documents[f"schema/options/{game.id}.json"] = standalone_schema_of(game.options_type, is_input=True)
        documents[f"schema/views/{game.id}.json"] = standalone_schema_of(game.view_type)
    files = {path: json.dumps(data, ensure_ascii=False, indent=2) + "\n" for path, data in documents.items()}
    return {**files, "schema/ardoise.graphql": schema.as_str() + "\n"}


def _device_protocol() -> Schema:
    """The messages between the PWA and the core that runs inside it."""
    definitions = Definitions()
    request = definitions.of(struct_of(device.Request), is_input=True)
    reply = definitions.of(struct_of(device.Reply))
    return standalone_schema(definitions, {"title": "DeviceMessage", "anyOf": [request, reply]})


def _catalogue() -> list[Schema]:
    """The list of games for the PWA, which needs it in every language before it has a network."""
    catalogue = []
    for listed in list_games(FALLBACK_LANGUAGE):
        entry = encode(listed)
        # The app loads a rules page only when it is opened.
        for key in ("name", "rules", "notation", "exampleMoves"):
            del entry[key]
        game = games.load(listed.id)
        entry["names"] = {language: game.name(language) for language in interface_languages()}
        entry["headStarts"] = {
            each.size: {
                language: game.describe_head_start(each.size, language) for language in interface_languages()
            }
            for each in listed.head_starts
        }
        catalogue.append(entry)
    return catalogue


if __name__ == "__main__":
    for name, text in generated_files().items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
