"""What each release stored in Redis, in the archive and in a backup must open, whole, in every later one."""

import asyncio
import contextlib
import gzip
import json
import sqlite3

import pytest

from ardoise_service.runtime import backups
from ardoise_service.runtime.backup_file import FORMAT_VERSION
from ardoise_service.runtime.storage import Storage
from ardoise_service.store import keys
from ardoise_service.store.sql.tables import LAYOUT
from tests.service.store.frozen_stores import DATABASE_FILE, DATABASE_URL, DAY, FIXTURES, SETTINGS
from tests.support.answers import losses
from tests.support.clients import refused
from tests.support.in_process_client import InProcessRest
from tests.support.in_process_service import InProcessService

RELEASES = sorted(file.parent for file in FIXTURES.glob("*/redis.json.gz"))
NOT_KEYS = "Callable PREFIX PER_MATCH PARTITIONED REPLICATED CENTRAL CHANGES NOTHING"
# They expire by themselves or only feed the metrics, so they may be lost.
PASSING_KEYS = """analysis_result push_delivery lock idempotency failed_invitations unasked_pushes walkouts
    present_in present_at online puzzle_request RATES LAST_COUNT connections_of link sign_up_retry vapid_token
    push_pause AUTOMATIC_MOVES"""
# A record's version is worked out from its log, and the notes of 0.3.0 have 1 for an abandoned match's 2.
NOT_STORED = {"isPresent", "formatVersion"}


def read(file):
    return gzip.decompress(file.read_bytes()).decode()


def load_stores(release, redis, folder):
    redis.fill(json.loads(read(release / "redis.json.gz")))
    with contextlib.closing(sqlite3.connect(DATABASE_FILE)) as database:
        database.executescript(read(release / "archive.sql.gz"))


def restore_backup(release, redis, folder):
    backups.restore(release / "backup.gz", Storage(folder, redis.url, DATABASE_URL), replaces=False)


@pytest.fixture
def empty_service(own_redis, tmp_path, monkeypatch):
    """It sends no push, since a fixture's subscription names a port that is no longer ours."""
    monkeypatch.chdir(tmp_path)
    with asyncio.Runner() as runner:
        service = InProcessService(own_redis, runner, push_services=(), **SETTINGS)
        own_redis.client.flushall()
        yield service
        runner.run(service.services.close())


@pytest.mark.parametrize("load", [load_stores, pytest.param(restore_backup, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_it_opens_whole_and_goes_on(empty_service, own_redis, tmp_path, release, load):
    service, notes = empty_service, json.loads(read(release / "notes.json.gz"))
    service.now = notes["now"]
    load(release, own_redis, tmp_path)
    players = {name: InProcessRest(service, token=token) for name, token in notes["tokens"].items()}
    lost = [
        loss
        for name, answers in notes["answers"].items()
        for path, then in answers.items()
        for loss in losses(then, players[name].call("GET", path), f"{name} {path} ", ignored=NOT_STORED)
    ]
    assert lost == []

    zoe, max_ = players["Zoé"], players["Max"]
    assert zoe.play(notes["banked"], "A1", key="first")["toAct"] == [1]
    assert max_.play(notes["banked"], "B1")["toAct"] == [0]
    assert zoe.play(notes["appeal"], "accept")["scores"] == [2, 0]
    assert players["Lou"].do("endHoliday")
    assert zoe.get(notes["paused"])["pausedUntil"] is None
    assert players["Ada"].do("pair", game="morpion", secondsPerMove=DAY)["id"] == notes["seek"]["id"]
    assert refused(players["Tom"].create, "morpion").code == "PLAYER_BANNED"
    assert max_.do("recover", phrase=notes["phrase"])["name"] == "Zoé"

    cup_id = notes["tournament"]["id"]
    (pairing,) = (it for it in zoe.do("tournament", id=cup_id)["rounds"][0]["pairings"] if not it["result"])
    loser = next(
        players[name] for name in ("Max", "Ada", "Bob", "Eva") if players[name].id in pairing["players"]
    )
    loser.resign({"id": pairing["matchId"]})
    service.advance()
    assert len(zoe.do("tournament", id=cup_id)["rounds"]) == 2


def test_every_lasting_key_is_in_a_fixture():
    """For a new key, store it in `Scene`, and freeze the next release's folder."""
    files = [read(release / "redis.json.gz") for release in RELEASES]
    frozen = [*json.loads((FIXTURES / "redis-1.json").read_bytes())["keys"]]
    frozen += [key for text in files for key in json.loads(text)]
    names = {name for name in vars(keys) if name[0] != "_"} - {*NOT_KEYS.split(), *PASSING_KEYS.split()}

    def is_frozen(key):
        return any(each.startswith(key()) for each in frozen) if callable(key) else key in frozen

    assert sorted(name for name in names if not is_frozen(getattr(keys, name))) == []


def test_the_newest_formats_of_the_backup_and_of_the_archive_have_a_fixture():
    headers = [json.loads(read(release / "backup.gz").partition("\n")[0]) for release in RELEASES]
    assert FORMAT_VERSION in [header["formatVersion"] for header in headers]
    assert any(f"VALUES('{LAYOUT}')" in read(release / "archive.sql.gz") for release in RELEASES)
