"""The log, and the request ids that it carries."""

import json
import logging
import re
import socket
import subprocess

import pytest

from ardoise_service.runtime.monitoring import logs
from ardoise_service.store import keys
from tests.support.clients import Rest, http_client
from tests.support.servers import ARDOISE, clean_environment


def test_a_sane_request_id_comes_back_and_any_other_is_replaced(server):
    http = http_client(server.url)
    for path in ("/healthz", "/api/nowhere", "/graphql"):
        assert (
            http.get(path, headers={"X-Request-Id": "Root=1-ab.c"}).headers["x-request-id"] == "Root=1-ab.c"
        )
    odd = [b"", b"two words", b'"}', "é".encode(), b"x" * 129]
    made = [http.get("/healthz", headers={"X-Request-Id": each}).headers["x-request-id"] for each in odd]
    assert len(set(made)) == len(odd)
    assert all(re.fullmatch("[0-9a-f]{16}", each) for each in made)


@pytest.mark.exhaustive
def test_every_line_of_a_json_log_is_json_with_its_request_and_no_secret(own_redis):
    with own_redis.api(ARDOISE_LOG_FORMAT="json", ARDOISE_LOG_LEVEL="info") as api:
        zoe = Rest(re.search(r'ready at ([^"]+)', api.output)[1])
        match = zoe.create("morpion")
        zoe.http.get(f"/api/v1/invitations/{match['code']}?watchKey=hush", headers={"X-Request-Id": "seen"})
        own_redis.client.set(keys.match(match["id"]), "not a hash")
        failed = zoe.http.get(f"/api/v1/matches/{match['id']}")
    entries = [json.loads(line) for line in api.output.splitlines()]
    (seen,) = (entry for entry in entries if entry.get("requestId") == "seen")
    assert (seen["level"], seen["route"], seen["status"]) == ("info", "/api/v1/invitations/{code}", 200)
    answer, cause = (entry for entry in entries if entry.get("requestId") == failed.headers["x-request-id"])
    assert (answer["level"], answer["status"]) == ("error", 500)
    assert "WRONGTYPE" in cause["exception"]
    assert not any(secret in api.output for secret in (zoe.token, match["code"], "hush"))


@pytest.mark.parametrize("formatter", [logs.TextFormatter(), logs.JsonFormatter()], ids=["text", "json"])
def test_an_exception_cannot_put_a_secret_or_a_line_of_its_own_in_the_log(server, formatter):
    token = Rest(server.url).token
    error = ValueError(f"Zoé\x1b[2J\n2030-01-01 ERROR forged {token} rediss://me:p@ss@host:1/0")
    record = logging.LogRecord("ours", logging.ERROR, "", 0, "%s", (error,), (ValueError, error, None))
    written = formatter.format(record)
    assert written.count("forged [secret] rediss://[secret]@host:1/0") == 2
    assert not re.search(r"\x1b|\n\S", written)


def test_a_busy_metrics_port_gets_one_clear_line_in_the_format_of_the_log(own_redis):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        flags = ["--redis-url", own_redis.url, "--metrics-port", str(busy.getsockname()[1])]
        done = subprocess.run(
            [ARDOISE, "worker", *flags, "--log-format", "json"], capture_output=True, env=clean_environment()
        )
    assert (done.returncode, done.stdout) == (1, b"")
    assert json.loads(done.stderr)["message"].endswith("pass another --metrics-port")
