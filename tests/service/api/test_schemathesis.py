"""Schemathesis makes requests from the published descriptions, and checks the answers against them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ardoise_service.api.operations.registry import ADMINISTRATION, GROUPS, PUZZLES, TOURNAMENTS
from tests.support.clients import Rest
from tests.support.real_requests import Scene
from tests.support.servers import ADMIN_TOKEN

pytestmark = pytest.mark.exhaustive

ROOT = Path(__file__).parents[3]
HOOKS = ROOT / "tests/support/schemathesis_hooks.py"
OPENAPI = "/api/v1/openapi.json"
HOSTS_OWN = "|".join(f"^{operation.name}$" for operation in ADMINISTRATION)


def schemathesis(tmp_path, client, path, *arguments, real_ids=None):
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "--config-file",
        ROOT / "tests/schemathesis.toml",
    ]
    token = f"Authorization: Bearer {client.token}"
    done = subprocess.run(
        [*command, "run", client.url + path, "--header", token, "--checks", "all", *arguments],
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env={**os.environ, "SCHEMATHESIS_HOOKS": str(HOOKS), "REAL_IDS": json.dumps(real_ids)}
        if real_ids
        else None,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_schemathesis_finds_no_fault_in_any_rest_operation(tmp_path, server):
    # These two would end the token that the others need, so they come last.
    zoe, leaving = Rest(server.url), "deleteMe|revokeToken"
    schemathesis(tmp_path, zoe, OPENAPI, "--exclude-operation-id-regex", f"{leaving}|Stream|{HOSTS_OWN}")
    for last in ("revokeToken", "deleteMe"):
        schemathesis(tmp_path, zoe, OPENAPI, "--include-operation-id", last, "--phases", "coverage,fuzzing")


def test_schemathesis_finds_no_fault_in_the_hosts_operations(tmp_path, own_redis):
    # On a service of its own, since it bans and deletes the players that it finds.
    with own_redis.api() as api:
        Rest(api.url).do("report", playerId=Rest(api.url, "Max").id, reason="name")
        schemathesis(
            tmp_path, Rest(api.url, token=ADMIN_TOKEN), OPENAPI, "--include-operation-id-regex", HOSTS_OWN
        )


def test_schemathesis_follows_the_links_to_real_moves_and_finds_no_fault(tmp_path, server):
    zoe = Rest(server.url)
    playing = "--include-operation-id-regex", "^(createMatch|playMove|history)$"
    schemathesis(tmp_path, zoe, OPENAPI, *playing, "--phases", "stateful", "--mode", "positive", "-n", "30")
    own_moves = [
        happening["move"]
        for match in zoe.matches(limit=100)["items"]
        for happening in zoe.history(match)
        if happening["seat"] == match["seat"]
    ]
    assert set(own_moves) - {"resign"}


def test_schemathesis_finds_no_fault_in_graphql(tmp_path, server):
    scene = Scene(server.url)
    real_ids = {
        operation.name: scene.request_for(operation)[1]
        for operation in (*GROUPS, *TOURNAMENTS, *PUZZLES)
        if operation.name not in ("deleteGroup", "leaveGroup", "removeGroupMember", "deleteTournament")
    }
    # Without deleteMe, which has no argument to vary and would end the token.
    schemathesis(tmp_path, scene.zoe, "/graphql", "--exclude-name", "Mutation.deleteMe", real_ids=real_ids)
    assert scene.zoe.do("group", id=scene.group["id"])["code"] != scene.group["code"]
    assert scene.zoe.do("tournament", **real_ids["startTournament"])["status"] != "waiting"
