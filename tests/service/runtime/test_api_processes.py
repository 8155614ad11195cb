"""`ardoise serve --api-processes`: several processes on one port."""

import contextlib
import signal

import pytest
from websockets.exceptions import ConnectionClosed

from ardoise_service.common.guesses import WRONG_INVITATIONS_PER_PLAYER
from ardoise_service.common.rate_limits import MAX_CONNECTIONS_PER_PLAYER
from tests.support.clients import Rest, following, http_client, refused, seated
from tests.support.metrics import metrics_client_of, scrape_metrics
from tests.support.servers import Server, eventually, frozen, is_gone


def by_process(metrics, *series):
    found = scrape_metrics(metrics)
    return [found.get((*series, process), 0) for process in "12"]


def brings(stream, move):
    """A frozen process may look like an outage, which moves the deadline and sends the match again."""
    return any(match["view"]["last"] == move for match in stream)


def assert_limits_add_up(url, processes):
    """One player spends half of a rate and half of a cap on each process."""
    player = Rest(url)
    match = player.create("morpion")
    wrong_codes_per_minute = WRONG_INVITATIONS_PER_PLAYER[0].amount
    with contextlib.ExitStack() as held:
        for other in processes:
            with frozen(other):
                device = Rest(url, token=player.token)
                for _ in range(wrong_codes_per_minute // 2):
                    assert refused(device.join, "00000000").status == 404
                for _ in range(MAX_CONNECTIONS_PER_PLAYER // 2):
                    next(held.enter_context(following(device, match)))
        assert refused(device.join, "00000000").code == "TOO_MANY_GUESSES"
        # A first result may come while the socket is being counted.
        with pytest.raises(ConnectionClosed, match="TOO_MANY_CONNECTIONS"):
            list(held.enter_context(following(device, match)))


@pytest.mark.exhaustive
def test_two_processes_share_a_match_the_limits_and_a_page_of_metrics_and_outlive_each_other(tmp_path):
    flags = "--api-processes", 2, "--metrics-port", 0, "--workers", 0
    limited = {"ARDOISE_RATE_LIMITS": "on"}
    with Server(tmp_path, *flags, environment=limited) as server, contextlib.ExitStack() as held:
        metrics = metrics_client_of(server)
        eventually(lambda: by_process(metrics, "ardoise_api_up") == [1, 1])
        # Their private listeners were opened in order, and each command line names its own.
        first, second = sorted(server.children("api_server"), key=lambda each: int(each.cmdline()[-2]))
        with frozen(second):
            zoe = Rest(server.url)
            assert by_process(metrics, "ardoise_api_up") == [1, 0]
        with frozen(first):
            max_ = Rest(server.url)
        match = seated(zoe, max_, "morpion", seconds=600)
        with frozen(first):
            stream = held.enter_context(following(max_, match))
            next(stream)

        zoe.play(match, "A1")
        assert brings(stream, "A1")
        max_.play(match, "B1")
        assert brings(stream, "B1")
        assert zoe.on(match, "presence")["seats"][1]["isConnected"]
        assert by_process(metrics, "ardoise_move_seconds_count", "morpion") == [1, 1]
        assert by_process(metrics, "ardoise_open_streams", "websocket") == [0, 1]
        eventually(lambda: scrape_metrics(metrics).get(("ardoise_redis_up",)) == 1)
        assert_limits_add_up(server.url, (first, second))

        first.kill()
        Rest(server.url, token=zoe.token).play(match, "C1")
        assert brings(stream, "C1")
        eventually(lambda: "The API process 1 stopped with status -9: restarting it" in server.output)
        with frozen(second):
            assert http_client(server.url).get("/readyz").is_success

        children = server.children()
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            list(stream)
        assert all(map(is_gone, children))
    assert "Traceback" not in server.output
