"""What the app's privacy page says, against the service's own constants and keys."""

import importlib
import json
import pkgutil
import re
from pathlib import Path

import pytest
from limits import RateLimitItem

import ardoise_service
from ardoise_service.api.http import device_cookie
from ardoise_service.model.accounts import IDLE_ACCOUNT_LIFETIME
from ardoise_service.model.durations import DAY, SECOND
from ardoise_service.model.groups import IDLE_GROUP_LIFETIME
from ardoise_service.model.host_words import SUGGESTION_PERIOD
from ardoise_service.model.match_jobs import UNPLAYED_RETENTION
from ardoise_service.model.pestering import FAILURE_MEMORY
from ardoise_service.model.puzzle_results import RESULT_LIFETIME
from ardoise_service.model.ratings import CEILING
from ardoise_service.model.reports import REPORT_LIFETIME
from ardoise_service.moderation.players import NAME_LOCK
from ardoise_service.store import keys

FEATURES = Path(__file__).parents[2] / "pwa" / "src" / "features"
LANGUAGES = json.loads((FEATURES.parent / "lib" / "languages.json").read_text(encoding="utf-8"))

KEYS_BY_PARAGRAPH = {
    "profile": """player token tokens_of link recovery subscriptions_of uploads_of ratings_of leaderboard
        opponents_of score_against blocked_by blockers_of EXPIRY_CHECKS bots ladder_of
        sign_up_retry tally_of
        DUE_BY_WALL held_pushes_of""",
    "matches": """match log receipts analysis_result push_delivery code idempotency lobby matches_of inbox_of
        results_of results_against invitations_of imports_of left_to_bots_by listings_of challenges_to
        ARCHIVED_RESULTS ARCHIVED_PLAYERS DUE pool present_at online WORD_SUGGESTIONS DISMISSED_WORDS""",
    "progress": "progress_of",
    "groups": """group group_code matches_in present_in groups_of removals_of tournament tournaments_in
        tournaments_of""",
    "puzzles": "puzzle_results puzzle_request",
    "reports": "report reports_by reports_against OPEN_REPORTS CLOSED_REPORTS ADMIN_LOG BANNED_PLAYERS",
    "abuse": "RATES connections_of lock failed_invitations unasked_pushes walkouts suggested_by",
}
KEYS_ABOUT_NO_PLAYER = """PREFIX PER_MATCH PARTITIONED REPLICATED CENTRAL CHANGES NOTHING HEARTBEAT
    ARCHIVE_LOCATION PUSH_KEY vapid_token push_pause LAST_COUNT active_players SIGN_UP_CODES sign_up_uses
    AUTOMATIC_MOVES HOST_WORDS"""


def sentences(feature, language):
    return (FEATURES / feature / "sentences" / f"{language}.ts").read_text(encoding="utf-8")


def longest_count_by_address():
    """In milliseconds. A limit counts by address unless its name says that it is for each player."""
    windows = []
    for module in pkgutil.walk_packages(ardoise_service.__path__, "ardoise_service."):
        source = Path(module.module_finder.find_spec(module.name).origin).read_text(encoding="utf-8")
        if "RateLimitItemPer" in source:
            for name, value in vars(importlib.import_module(module.name)).items():
                limits = value if isinstance(value, tuple) else [value]
                if not name.endswith("_PER_PLAYER"):
                    windows += [limit.get_expiry() for limit in limits if isinstance(limit, RateLimitItem)]
    return max(windows) * SECOND


def stated_days():
    return json.loads((FEATURES / "privacy" / "days.json").read_text(encoding="utf-8"))


def test_the_durations_are_the_services():
    assert {name: days * DAY for name, days in stated_days().items()} == {
        "cookie": device_cookie.LIFETIME_SECONDS * SECOND,
        "idleProfile": IDLE_ACCOUNT_LIFETIME,
        "idleGroup": IDLE_GROUP_LIFETIME,
        "unplayedMatch": UNPLAYED_RETENTION,
        "puzzleResult": RESULT_LIFETIME,
        "report": REPORT_LIFETIME,
        "address": longest_count_by_address(),
        "refusedChallenge": max(FAILURE_MEMORY, SUGGESTION_PERIOD),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_states_every_duration_and_no_number_of_its_own(language):
    text = sentences("privacy", language)
    assert set(re.findall(r"\$\{(?:kept\.)?(\w+)\}", text)) == set(stated_days())
    assert re.findall(r"\d+", text) == []


def test_every_redis_key_has_its_paragraph():
    """For a new key, check that the page is still true in each language, then list the key above."""
    listed = " ".join([*KEYS_BY_PARAGRAPH.values(), KEYS_ABOUT_NO_PLAYER]).split()
    assert {name for name in vars(keys) if not name.startswith("_")} - {"Callable"} == set(listed)
    assert all(f"{paragraph}: {{" in sentences("privacy", "en") for paragraph in KEYS_BY_PARAGRAPH)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_admin_page_says_how_long_a_renamed_player_keeps_the_name(language):
    assert re.search(rf"\b{NAME_LOCK // DAY} (days|jours)", sentences("admin", language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_result_states_the_rating_that_short_matches_and_new_opponents_cannot_pass(language):
    text = (FEATURES.parent / "table" / "sentences" / f"{language}.ts").read_text(encoding="utf-8")
    assert re.findall(r"(?:SHORT_MATCH|NEW_OPPONENT):\D*(\d+)", text) == [str(CEILING)] * 2
