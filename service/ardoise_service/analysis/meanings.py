"""The one-line meanings of words, which `tools/lexicon/meanings` builds. The app reads the same files."""

import gzip
import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from ardoise_core import Language

DATA = Path(__file__).with_name("meanings_data")
CREDITS = {
    Language.FR: "Wiktionnaire (https://fr.wiktionary.org/), shortened, under CC BY-SA 4.0",
    Language.EN: "WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.",
}


class Meaning(NamedTuple):
    headword: str
    line: str
    credit: str | None
    """None for a line that was written for Ardoise."""


def meaning_of(language: Language, letters: str) -> Meaning | None:
    """The usual sense of a word, given in capitals from A to Z."""
    if not (letters.isascii() and letters.isalpha()):
        return None
    shards = len(_offsets(language)) - 1
    return _shard(language, int(letters[:4], 36) % shards).get(letters)


@cache
def _offsets(language: Language) -> list[int]:
    offsets: list[int] = json.loads((DATA / f"{language}.json").read_bytes())
    return offsets


@lru_cache(maxsize=16)
def _shard(language: Language, number: int) -> dict[str, Meaning]:
    start, end = _offsets(language)[number : number + 2]
    with (DATA / f"{language}.bin").open("rb") as file:
        file.seek(start)
        rows = json.loads(gzip.decompress(file.read(end - start)))
    meanings = {}
    for keys, headword, line, is_ours in rows:
        meaning = Meaning(headword, line, None if is_ours else CREDITS[language])
        meanings.update(dict.fromkeys(keys.split(), meaning))
    return meanings
