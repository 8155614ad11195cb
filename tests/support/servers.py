"""Real `ardoise` processes and a real Redis, on this machine's loopback."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import redis

from ardoise_service.runtime.embedded_redis import redis_program
from ardoise_service.store.diagnostics import connection_problem

ARDOISE = str(Path(sys.executable).with_name("ardoise"))
ADMIN_TOKEN = "tests-only-Qm7x2Kp9Wd4zR8vB"
# No server of the tests can send a push beyond the loopback.
TEST_SETTINGS = {
    "ARDOISE_ADMIN_TOKEN": ADMIN_TOKEN,
    "ARDOISE_RATE_LIMITS": "off",
    "ARDOISE_PUSH_SERVICES": "http://127.0.0.1:*",
    "ARDOISE_WORKERS": "1",
}


def eventually(condition, seconds=60):
    """The first truthy value of `condition`. The limit only keeps a broken test from hanging."""
    deadline, pause = time.monotonic() + seconds, 0.005
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
        pause = min(1.5 * pause, 0.1)
    return value


def clean_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("ARDOISE_")}


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextlib.contextmanager
def frozen(process):
    """Meanwhile, any other process on its port takes every new connection."""
    process.suspend()
    try:
        eventually(lambda: process.status() == psutil.STATUS_STOPPED)
        yield
    finally:
        process.resume()


class Command:
    """One `ardoise` command, running until it is stopped."""

    ready = "Ardoise is"

    def __init__(self, *arguments, program=ARDOISE, cwd=None, environment=None):
        self.arguments = [program, *map(str, arguments)]
        self.cwd = cwd
        self.environment = {**clean_environment(), **TEST_SETTINGS, **(environment or {})}
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self.process = subprocess.Popen(
            self.arguments, stdout=self._log, stderr=self._log, cwd=self.cwd, env=self.environment
        )
        eventually(lambda: self.ready in self.output or self.process.poll() is not None, seconds=120)
        assert self.process.poll() is None, self.output
        return self

    @property
    def output(self):
        return os.pread(self._log.fileno(), 1 << 24, 0).decode(errors="replace")

    @property
    def url(self):
        return re.search(r"ready at (\S+)", self.output)[1]

    def children(self, word=""):
        """The live children that have this word in their command line."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with contextlib.suppress(psutil.Error):
                if not is_gone(child) and word in " ".join(child.cmdline()):
                    found.append(child)
        return found

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        """kill -9 for the command and all its children."""
        children = self.children()
        self.process.kill()
        for child in children:
            with contextlib.suppress(psutil.NoSuchProcess):
                child.kill()
        self.process.wait()
        eventually(lambda: all(map(is_gone, children)))


class ListeningCommand(Command):
    """A command that listens on a free port. Started again, it comes back on the same port."""

    def __init__(self, *arguments, **launch):
        super().__init__(*arguments, "--port", 0, **launch)

    def start(self):
        super().start()
        self.arguments[-1] = self.url.rpartition(":")[2]
        return self


class Server(ListeningCommand):
    """`ardoise serve`. Started again, it has the same data."""

    def __init__(self, data_dir, *arguments, **launch):
        super().__init__("serve", "--data-dir", data_dir, *arguments, **launch)


class OwnRedis:
    """A Redis for tests that run the API and the workers apart."""

    def __init__(self, program=None):
        self._program = program or redis_program()
        self._folder = tempfile.TemporaryDirectory(prefix="ardoise-")
        self.url = f"unix://{self._folder.name}/redis.sock"

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        self._folder.cleanup()

    def start(self):
        settings = [
            "--port",
            "0",
            "--unixsocket",
            "redis.sock",
            "--appendonly",
            "yes",
            "--appendfsync",
            "always",
        ]
        self.process = subprocess.Popen(
            [self._program, *settings], cwd=self._folder.name, stdout=subprocess.DEVNULL
        )
        eventually(lambda: connection_problem(self.url) is None)
        self.client = redis.Redis.from_url(self.url, decode_responses=True)
        return self

    def stop(self):
        self.client.close()
        self.process.terminate()
        self.process.wait()

    def contents(self):
        """Every key of ours, in the layout of tests/service/fixtures."""
        client = self.client
        readers = {
            "hash": client.hgetall,
            "list": lambda key: client.lrange(key, 0, -1),
            "set": lambda key: sorted(client.smembers(key)),
            "string": client.get,
            "zset": lambda key: dict(client.zrange(key, 0, -1, withscores=True)),
        }
        kinds = {key: client.type(key) for key in sorted(client.keys("ardoise:*"))}
        return {key: {kind: readers[kind](key)} for key, kind in kinds.items() if kind in readers}

    def fill(self, contents):
        for key, stored in contents.items():
            match stored:
                case {"hash": fields}:
                    self.client.hset(key, mapping=fields)
                case {"list": items}:
                    self.client.rpush(key, *items)
                case {"zset": scores}:
                    self.client.zadd(key, scores)
                case {"set": members}:
                    self.client.sadd(key, *members)
                case {"string": text}:
                    self.client.set(key, text)

    def api(self, **environment):
        return ListeningCommand("api", "--redis-url", self.url, environment=environment)

    def worker(self, **environment):
        return Command("worker", "--redis-url", self.url, environment=environment)
