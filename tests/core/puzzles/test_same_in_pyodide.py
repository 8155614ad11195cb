"""The puzzles of the archives that the phone downloads, against those of this Python."""

import json
from pathlib import Path

import pytest

import ardoise_service
from ardoise_core import Language, games
from tests.core.puzzles.digests import digests
from tests.support.node import run_node
from tests.support.puzzles import YEAR

pytestmark = [pytest.mark.needs_app, pytest.mark.exhaustive]

ASSETS = Path(ardoise_service.__file__).with_name("static") / "assets"
EVERY_KIND = 5
"""Within this many days, every kind has come."""


def test_pyodide_gives_the_same_puzzles_for_a_year_in_both_languages_and_an_endless_one_of_each_kind():
    (stdlib,), (core,) = ASSETS.glob("stdlib-*.zip"), ASSETS.glob("core-*.zip")
    script = Path(__file__).with_name("digests_in_pyodide.mjs")
    call = f"digests({YEAR}, {EVERY_KIND})"

    on_the_phone = json.loads(run_node("node", script, call, stdlib, core, *ASSETS.glob("words-*.zip")))

    assert len(on_the_phone) == len(games.IDS) * (len(Language) + 1)
    assert on_the_phone == digests(YEAR, EVERY_KIND)
