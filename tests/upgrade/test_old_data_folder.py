"""A data folder and a phone as the first release left them in a run of `rehearsal.py`. Never rewrite them."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.phone import Phone
from tests.support.servers import Server
from tests.upgrade import old_data, old_phone
from tests.upgrade.commands import FIXTURES

PHONE = Path(__file__).parents[2] / "pwa" / "tests" / "released" / "fixtures" / "phone-0.1.0.json.gz"

pytestmark = [pytest.mark.exhaustive, pytest.mark.needs_app, pytest.mark.needs_chromium]


def unpacked(file):
    return gzip.decompress(file.read_bytes())


def write_data_folder(folder):
    """Without its snapshot, which was empty, and which a Redis older than its writer would refuse."""
    log = folder / "redis" / "appendonlydir" / "appendonly.aof.1.incr.aof"
    log.parent.mkdir(parents=True)
    log.write_bytes(unpacked(FIXTURES / "appendonly-0.1.0.aof.gz"))
    log.with_name("appendonly.aof.manifest").write_text(f"file {log.name} seq 1 type i\n")


def test_the_folder_opens_whole_the_phone_sends_its_move_and_every_metric_is_given(browser, tmp_path):
    notes, stored = json.loads(unpacked(FIXTURES / "notes-0.1.0.json.gz")), json.loads(unpacked(PHONE))
    write_data_folder(tmp_path)
    # No push is sent: the folder's subscription names a port that is no longer ours.
    with Server(tmp_path, "--metrics-port", 0, environment={"ARDOISE_PUSH_SERVICES": ""}) as server:
        old_data.assert_nothing_lost(server.url, notes)

        phone = Phone.create(browser, server.url)
        with phone.page.context:
            phone.page.goto("/about")
            phone.page.evaluate(
                "(stored) => void Object.assign(localStorage, stored)", stored["localStorage"]
            )
            phone.page.goto("/inbox")
            zoe, _ = old_data.players_of(server.url, notes)
            old_phone.assert_queued_move_is_played_once(phone, zoe, notes["matches"]["queued"])
            expect(phone.page.locator("main")).to_contain_text("Max")
        assert phone.errors == []

        old_data.assert_play_goes_on(server.url, notes)
        metrics = json.loads((FIXTURES / "metrics-0.1.0.json").read_bytes())
        assert set(metrics) - old_data.metrics_of(server) == set()
    assert "Traceback" not in server.output, server.output
