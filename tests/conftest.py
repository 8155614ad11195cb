import os
import sys
from pathlib import Path

import pytest

from ardoise_core import games
from ardoise_service.runtime.processes.garbage_collection import tune_gc_for_startup
from tests.support import sprint as sprint_game
from tests.support.clients import Rest
from tests.support.servers import ADMIN_TOKEN, OwnRedis, Server

pytest_plugins = ["tests.support.markers"]

tune_gc_for_startup()

SEEDED_MATCHES = Path(__file__).parent / "support" / "seeded_matches"


@pytest.fixture(scope="session")
def test_name_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("seed") / "test-name"
    file.touch()
    return file


@pytest.fixture(autouse=True)
def _seed_matches_by_test_name(request, test_name_file):
    if "server" in request.fixturenames:
        test_name_file.write_text(request.node.nodeid, encoding="utf-8")


@pytest.fixture(scope="session")
def server(tmp_path_factory, test_name_file):
    """One `ardoise serve` for every test that does not stop or break it. Its matches are seeded."""
    python_path = os.pathsep.join(filter(None, [str(SEEDED_MATCHES), os.environ.get("PYTHONPATH")]))
    environment = {"PYTHONPATH": python_path, "TEST_NAME_FILE": str(test_name_file)}
    with Server(tmp_path_factory.mktemp("data"), environment=environment) as running:
        yield running
        host_words = Rest(running.url, token=ADMIN_TOKEN).do("adminWords", limit=100)["items"]
    # Whether a later test's nonsense is refused would depend on the order of the tests.
    assert [each["word"] for each in host_words if each["use"] == "playable"] == [], "Undo these words"
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def own_redis():
    with OwnRedis() as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    # Imported here, so that a run that needs no PostgreSQL does not load its driver.
    from tests.support.postgres import Postgres

    with Postgres() as running:
        yield running


@pytest.fixture
def postgres_url(postgres):
    """An empty database of the test's own."""
    return postgres.new_database()


@pytest.fixture
def sprint(monkeypatch):
    """Registers the game that tests use for what no real game exercises all at once."""
    monkeypatch.setattr(games, "IDS", [*games.IDS, "sprint"])
    monkeypatch.setitem(sys.modules, "ardoise_core.games.sprint", sprint_game)
