import gzip
import json
import subprocess
from pathlib import Path

import pytest

from ardoise_service.runtime import backups
from ardoise_service.runtime.conda_forge import fetch
from ardoise_service.runtime.errors import CommandError
from ardoise_service.runtime.storage import Storage
from ardoise_service.store import keys
from ardoise_service.store.backup import BackupStore
from ardoise_service.store.packing import pack_log, unpack_log
from tests.support.clients import Rest, seated
from tests.support.servers import ARDOISE, OwnRedis, Server, clean_environment

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = json.loads((FIXTURES / "redis-1.json").read_text(encoding="utf-8"))["keys"]
BACKUP = FIXTURES / "backup-1.gz"


def lasting_part(contents):
    """Without caches, counts of writes, the times of leases, and codes that are about to lapse.

    Also without the indexes of waiting invitations, which a restore derives and the first release lacked.
    """
    kept = {}
    for key, stored in contents.items():
        family = key.removeprefix(keys.PREFIX).split(":")[1]
        if family == "match":
            fields = stored["hash"]
            kept[key] = (
                json.loads(fields["card"]),
                fields["entries"],
                unpack_log(fields.get("log", pack_log([]))),
            )
        elif family == "due":
            kept[key] = {job: at for job, at in stored["zset"].items() if job.startswith(("clock", "remind"))}
            kept["jobs"] = {job for job in stored["zset"] if not job.startswith("push")}
        elif family not in ("code", "challenges", "listings", "pool"):
            kept[key] = stored
    return kept


def restore(file, redis, **flags):
    return backups.restore(file, Storage(file.parent, redis.url), **{"replaces": False, **flags})


def test_a_backup_brings_back_all_that_was_stored(own_redis, tmp_path):
    own_redis.fill(STORED)
    backups.backup(tmp_path / "backup", Storage(tmp_path, own_redis.url), replaces=False)
    own_redis.client.set(keys.match("gone"), 1)
    with pytest.raises(CommandError, match="pass --replace"):
        restore(tmp_path / "backup", own_redis)
    restore(tmp_path / "backup", own_redis, replaces=True)
    assert lasting_part(own_redis.contents()) == lasting_part(STORED)
    assert [(file.name, file.stat().st_mode & 0o777) for file in tmp_path.iterdir()] == [("backup", 0o600)]
    with pytest.raises(CommandError, match="exists"):
        backups.backup(tmp_path / "backup", Storage(tmp_path, own_redis.url), replaces=False)


def test_a_full_redis_can_be_backed_up(own_redis, tmp_path):
    own_redis.fill(STORED)
    own_redis.client.config_set("maxmemory", 1)
    assert backups.backup(tmp_path / "backup", Storage(tmp_path, own_redis.url), replaces=False)["match"] == 8


@pytest.mark.exhaustive
def test_the_oldest_supported_redis_is_backed_up_whole_when_it_is_full(own_redis, tmp_path):
    with OwnRedis(fetch("redis-server", "6.2", "redis-server")) as oldest:
        oldest.fill(STORED)
        oldest.client.config_set("maxmemory", 1)
        backups.backup(tmp_path / "backup", Storage(tmp_path, oldest.url), replaces=False)
    restore(tmp_path / "backup", own_redis)
    assert lasting_part(own_redis.contents()) == lasting_part(STORED)


def test_matches_that_have_outlived_their_players_are_not_overwritten_silently(own_redis):
    own_redis.fill({key: stored for key, stored in STORED.items() if not key.startswith(keys.player(""))})
    with pytest.raises(CommandError, match="pass --replace"):
        restore(BACKUP, own_redis)


def test_format_1_is_restored_whole(own_redis):
    assert restore(BACKUP, own_redis) == {"service": 1, "player": 3, "match": 8}
    assert lasting_part(own_redis.contents()) == lasting_part(STORED)


def test_the_receipts_of_a_restored_match_last_a_day_if_it_is_finished(own_redis, tmp_path):
    own_redis.fill(STORED)
    for key in own_redis.client.keys(keys.match("*")):
        own_redis.client.hset(keys.receipts(key.rpartition(":")[2]), "key", "receipt")
    backups.backup(tmp_path / "backup", Storage(tmp_path, own_redis.url), replaces=False)
    restore(tmp_path / "backup", own_redis, replaces=True)
    days = {
        (
            own_redis.client.hexists(keys.match(key.rpartition(":")[2]), "log"),
            round(own_redis.client.ttl(key) / 86_400),
        )
        for key in own_redis.client.keys(keys.receipts("*"))
    }
    assert days == {(True, 1), (False, 30)}


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("most_memory", "options", "cause"), [(1, "", "maxmemory"), (0, "?replicas=1", "no replica")]
)
def test_a_redis_that_takes_no_writes_is_not_emptied(own_redis, most_memory, options, cause):
    own_redis.fill(STORED)
    own_redis.client.config_set("maxmemory", most_memory)
    with pytest.raises(CommandError, match=f"{cause}.*nothing was changed"):
        backups.restore(BACKUP, Storage(FIXTURES, own_redis.url + options), replaces=True)
    assert own_redis.contents() == STORED


def test_a_restore_that_fills_redis_says_that_it_is_incomplete(own_redis, monkeypatch):
    async def fill_up(store):
        own_redis.client.config_set("maxmemory", 1)

    monkeypatch.setattr(BackupStore, "clear", fill_up)
    with pytest.raises(CommandError, match="incomplete"):
        restore(BACKUP, own_redis)


def test_a_wrong_database_is_not_saved_and_an_empty_one_replaces_no_backup(own_redis, tmp_path):
    def backup():
        return backups.backup(tmp_path / "backup", Storage(tmp_path, own_redis.url), replaces=True)

    with pytest.raises(CommandError, match="never stored anything in unix:"):
        backup()
    own_redis.client.hset(keys.HEARTBEAT, "at", 1)
    assert backup() == {"service": 1}
    with pytest.raises(CommandError, match="left as it is"):
        backup()


def test_a_backup_that_fails_leaves_no_copy_behind(own_redis, tmp_path):
    own_redis.fill(STORED)
    (tmp_path / "folder").mkdir()
    with pytest.raises(CommandError, match="cannot write"):
        backups.backup(tmp_path / "folder", Storage(tmp_path, own_redis.url), replaces=True)
    assert [each.name for each in tmp_path.iterdir()] == ["folder"]


@pytest.mark.exhaustive
def test_a_folder_that_is_typed_goes_before_a_redis_in_the_environment(own_redis, tmp_path):
    done = subprocess.run(
        [ARDOISE, "restore", BACKUP, "--data-dir", tmp_path, "--replace"],
        capture_output=True,
        text=True,
        env={**clean_environment(), "ARDOISE_REDIS_URL": own_redis.url},
    )
    assert done.stdout == f"Restored 3 players and 8 matches in {tmp_path}\n"
    assert own_redis.contents() == {}


def edited(change):
    return lambda whole: gzip.compress(change(gzip.decompress(whole)))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda whole: whole[:-30], "cut short"),
        (lambda whole: whole[:900] + bytes([whole[900] ^ 1]) + whole[901:], "damaged"),
        (lambda whole: b"", "not an Ardoise backup"),
        (lambda whole: b"REDIS0011", "not an Ardoise backup"),
        (edited(lambda text: text.replace(b'"formatVersion": 1', b'"formatVersion": 3')), "update Ardoise"),
        (
            edited(lambda text: text.replace(b'\\"rulesVersion\\":1', b'\\"rulesVersion\\":99')),
            r"newer release at line \d+ \(RULES_VERSION_UNKNOWN\): update Ardoise",
        ),
        (edited(lambda text: b"\n".join(text.splitlines()[:-2])), "cut short"),
        (
            edited(lambda text: text.replace(b'\\"B1\\"', b'\\"A1\\"')),
            r"damaged at line \d+: RECORD_MOVE_REFUSED",
        ),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause_before_anything_is_written(
    own_redis, tmp_path, damage, cause
):
    own_redis.fill(STORED)
    (tmp_path / "backup").write_bytes(damage(BACKUP.read_bytes()))
    with pytest.raises(CommandError, match=cause):
        restore(tmp_path / "backup", own_redis, replaces=True)
    assert own_redis.contents() == STORED


@pytest.mark.exhaustive
def test_a_live_server_is_backed_up_and_its_match_goes_on_in_another_folder(tmp_path):
    def ardoise(command, folder):
        arguments = [ARDOISE, command, tmp_path / "backup", "--data-dir", tmp_path / folder, "--replace"]
        return subprocess.run(arguments, capture_output=True, text=True, env=clean_environment())

    with Server(tmp_path / "old", "--workers", 0) as server:
        zoe, max_ = Rest(server.url), Rest(server.url)
        match = zoe.play(seated(zoe, max_, "morpion", seconds=3600), "A1", key="k")
        assert ardoise("backup", "old").stdout.startswith("Saved 2 players and 1 matches")
        assert "stop it, then restore" in ardoise("restore", "old").stderr
    assert ardoise("restore", "new").returncode == 0
    with Server(tmp_path / "new", "--workers", 0) as server:
        zoe, max_ = (Rest(server.url, token=client.token) for client in (zoe, max_))
        assert zoe.play(match, "A1", key="k")["version"] == match["version"]
        assert max_.do("inbox")["matches"][0]["deadlines"][1] >= match["deadlines"][1]
        assert max_.play(match, "B1")["toAct"] == [0]
