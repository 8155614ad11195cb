"""What keeps a command from starting gets one clear line, and a risky Redis gets a warning."""

import socket
import subprocess

import pytest

from ardoise_service.store.diagnostics import connection_problem, durability_risks, without_password
from tests.support.markers import sampled
from tests.support.servers import ARDOISE, clean_environment


def failure_of(*arguments, **environment):
    done = subprocess.run(
        [ARDOISE, *map(str, arguments)],
        capture_output=True,
        text=True,
        env={**clean_environment(), **environment},
    )
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("command", sampled(["serve", "api", "worker"], quick=["serve"]))
def test_a_mistaken_setting_gets_one_clear_line(command, own_redis):
    line = failure_of(
        command, "--redis-url", own_redis.url, ARDOISE_PORT="0", ARDOISE_TRUSTED_PROXIES="nginx"
    )
    assert "ARDOISE_TRUSTED_PROXIES holds 'nginx', which is not an IP address" in line


@pytest.mark.parametrize("count", sampled(["0", "65", "all"], quick=[]))
def test_a_wrong_count_of_api_processes_gets_one_clear_line(tmp_path, count):
    line = failure_of("serve", "--data-dir", tmp_path, ARDOISE_API_PROCESSES=count)
    assert line == f"ardoise: --api-processes takes auto or a number from 1 to 64, not '{count}'"


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        line = failure_of("serve", "--data-dir", tmp_path, ARDOISE_PORT=str(port))
    assert line == f"ardoise: port {port} is already in use on 127.0.0.1: pass another --port"


@pytest.mark.parametrize(
    "command", sampled([["serve", "--port", 0], ["api", "--port", 0], ["worker"]], quick=[["worker"]])
)
def test_an_unreachable_redis_gets_one_clear_line_without_its_password(command):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        line = failure_of(*command, "--redis-url", f"redis://:hunter2@{address}")
    assert line.startswith(f"ardoise: cannot reach Redis at redis://{address}: ")
    assert "hunter2" not in line


@pytest.mark.parametrize("password", ["hunter/two", "hunter#two", "hunter?two", "[hunter]two"])
def test_a_password_that_breaks_the_url_is_not_shown_either(password):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"redis://:{password}@127.0.0.1:{deaf.getsockname()[1]}"
        fault = connection_problem(url)
    assert "percent-encoded" in fault
    assert "hunter" not in without_password(url) + fault


@pytest.mark.exhaustive
def test_a_data_folder_that_is_taken_or_unusable_gets_one_clear_line(server, tmp_path):
    folder = server.arguments[server.arguments.index("--data-dir") + 1]
    assert "another `ardoise serve` is using" in failure_of("serve", "--port", 0, "--data-dir", folder)
    (tmp_path / "file").touch()
    assert "cannot keep data in" in failure_of("serve", "--port", 0, "--data-dir", tmp_path / "file")


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("appendonly", "no", "no append-only file"),
        ("appendfsync", "everysec", "appendfsync everysec"),
        ("maxmemory-policy", "allkeys-lru", "allkeys-lru"),
    ],
)
def test_each_way_in_which_a_redis_could_lose_a_move_is_noticed(own_redis, name, value, named):
    assert durability_risks(own_redis.url) == []
    own_redis.client.config_set(name, value)
    (risk,) = durability_risks(own_redis.url)
    assert named in risk
