"""The names that hosts have put in their scripts, and players in their bookmarks."""

import json
import re
from pathlib import Path

import pytest

from ardoise_service.common.settings import Settings
from ardoise_service.runtime.processes.worker_pool import WorkerPool
from tests.upgrade import commands

SETTINGS = {
    "ARDOISE_RATE_LIMITS": ("off", "has_rate_limits", False),
    "ARDOISE_PUSH_SERVICES": ("https://push.example", "push_services", ("https://push.example",)),
    "ARDOISE_PUSH_CONTACT": ("zoe@example.org", "push_contact", "mailto:zoe@example.org"),
    "ARDOISE_CORS_ORIGINS": ("https://example.org", "cors_origins", ("https://example.org",)),
    "ARDOISE_TRUSTED_PROXIES": ("10.0.0.0/8", "trusted_proxies", ("10.0.0.0/8",)),
}
SCREENS = """new local match review replay learn join saves inbox lobby history opponents challenge ratings
    account link recover about"""
ROUTES = Path(__file__).parents[2] / "pwa" / "src" / "app" / "routes.ts"


@pytest.mark.parametrize(
    "file", sorted(commands.FIXTURES.glob("commands-*.json")), ids=lambda file: file.stem
)
def test_every_released_command_flag_and_variable_still_exists(file):
    assert set(json.loads(file.read_bytes())) - set(commands.current()) == set()


@pytest.mark.parametrize("name", SETTINGS)
def test_the_first_releases_settings_are_still_read(monkeypatch, name):
    text, field, value = SETTINGS[name]
    monkeypatch.setenv(name, text)
    assert getattr(Settings.from_environment(), field) == value


def test_the_metrics_of_the_command_worker_keep_their_names(own_redis):
    """`test_old_data_folder.py` has those of the API."""
    samples = [each for family in WorkerPool(1, own_redis.url).collect() for each in family.samples]
    assert {(each.name, *each.labels) for each in samples} >= {
        ("ardoise_worker_restarts_total", "role"),
        ("ardoise_worker_silence_seconds", "role"),
    }


def test_the_first_releases_screens_keep_their_addresses():
    routed = re.findall(r'\["([\w-]+)",\s*\(\) =>', ROUTES.read_text(encoding="utf-8"))
    assert set(SCREENS.split()) - set(routed) == set()
