"""`ardoise serve --domain`, with the real Caddy, against Pebble."""

import json
import signal
import socket
from functools import partial

import psutil
import pytest
import redis

from tests.https.visitors import Visitor, addresses_counted, assert_streams_are_live, refusal_of
from tests.support.clients import http_client
from tests.support.pebble import NAME, Pebble
from tests.support.redis_nodes import HOST, held_port
from tests.support.servers import eventually, is_gone

pytestmark = [pytest.mark.exhaustive, pytest.mark.needs_programs]

LIMITED = {"ARDOISE_RATE_LIMITS": "on"}


def redis_in(data_dir):
    return redis.Redis(unix_socket_path=str(data_dir / "redis" / "redis.sock"))


def caddy_of(server):
    (caddy,) = server.children("caddy.json")
    return caddy


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Pebble(folder / "pebble") as pebble:
        with pebble.serve(folder, "--workers=0", "--log-level=info", environment=LIMITED) as server:
            yield pebble, server, folder
        assert pebble.attempts_to_leave() == []
    assert "Traceback" not in server.output


class TestARunningSite:
    def test_the_app_is_served_with_the_authoritys_certificate(self, site):
        pebble, server, _ = site
        assert server.url == pebble.url
        with Visitor(pebble.url, pebble.root) as visitor:
            assert "Pebble" in visitor.certificate().issuer.rfc4514_string()
            assert f'content="{pebble.url}/' in visitor.get("/join/ABCD").text
            assert visitor.get("/", headers={"Host": "other.ardoise.test"}).status_code == 421

    def test_plain_http_leads_to_the_same_page_of_this_site_and_of_no_other(self, site):
        pebble, *_ = site
        with http_client(f"http://{HOST}:{pebble.http_port}") as plain:
            for host in (NAME, "other.ardoise.test"):
                answer = plain.get("/join/ABCD?key=1", headers={"Host": host})
                assert answer.status_code == 308
                assert answer.headers["location"] == f"{pebble.url}/join/ABCD?key=1"

    def test_sockets_and_event_streams_bring_each_move_at_once(self, site):
        pebble, *_ = site
        assert_streams_are_live(pebble.url, pebble.root)

    @pytest.mark.parametrize(("source", "claimed"), [("127.0.0.7", "192.0.2.7"), (HOST, "192.0.2.1")])
    def test_a_client_has_its_own_address_and_not_the_one_that_it_claims(self, site, source, claimed):
        pebble, _, folder = site
        with redis_in(folder) as store:
            assert addresses_counted(pebble.url, pebble.root, store, source, claimed) == [source]

    def test_the_push_contact_is_the_site(self, site):
        _, server, _ = site
        (api,) = server.children("ardoise_service.runtime.api_server")
        assert api.environ()["ARDOISE_PUSH_CONTACT"] == f"https://{NAME}"

    def test_caddy_listens_on_its_two_ports_alone(self, site):
        pebble, server, _ = site
        sockets = caddy_of(server).net_connections("inet")
        listening = {tuple(each.laddr) for each in sockets if not each.raddr}
        assert listening == {(HOST, pebble.http_port), (HOST, pebble.https_port)}

    def test_a_caddy_that_dies_comes_back_with_its_certificate(self, site):
        pebble, server, _ = site
        with Visitor(pebble.url, pebble.root) as visitor:
            certificate, caddy = visitor.certificate(), caddy_of(server)
            caddy.kill()
            eventually(lambda: is_gone(caddy))
            assert eventually(visitor.certificate) == certificate
            assert visitor.get("/readyz").status_code == 200
        assert "The HTTPS proxy (Caddy) stopped with status -9: restarting it" in server.output


def test_the_certificate_outlives_a_restart_and_caddy_does_not_outlive_the_server(pebble, tmp_path):
    with Visitor(pebble.url, pebble.root) as visitor, pebble.serve(tmp_path, "--workers=0") as server:
        certificate, caddy = visitor.certificate(), caddy_of(server)
        assert certificate
        assert server.stop() == 0
        assert is_gone(caddy)

        pebble.process.kill()
        server.start()
        assert visitor.certificate() == certificate
        children = server.children()
        assert caddy_of(server) in children
        server.process.kill()
        eventually(lambda: all(map(is_gone, children)))


@pytest.mark.parametrize("pebble", [[15]], indirect=True)
def test_the_certificate_is_renewed_while_it_serves_and_a_failure_to_is_told(pebble, tmp_path):
    with Visitor(pebble.url, pebble.root) as visitor, pebble.serve(tmp_path, "--workers=0") as server:
        # Caddy looks at its certificate every ten minutes. The one that replaces it will look every second.
        file = tmp_path / "caddy" / "caddy.json"
        config = json.loads(file.read_text())
        config["apps"]["tls"]["automation"]["renew_interval"] = "1s"
        file.write_text(json.dumps(config))
        slow = caddy_of(server)
        slow.kill()
        eventually(lambda: is_gone(slow))

        first, caddy = eventually(visitor.certificate), caddy_of(server)
        renewed = eventually(lambda: (served := visitor.certificate()) != first and served)
        assert renewed.not_valid_after_utc > first.not_valid_after_utc
        assert caddy_of(server) == caddy

        pebble.process.kill()
        eventually(lambda: f"The certificate of {NAME} is not renewed yet" in server.output)
        assert "cannot be reached" in server.output
        assert caddy_of(server) == caddy


def test_a_trusted_proxy_before_caddy_is_believed_and_a_contact_that_is_set_stays(pebble, tmp_path):
    settings = {**LIMITED, "ARDOISE_TRUSTED_PROXIES": "127.0.0.8", "ARDOISE_PUSH_CONTACT": "me@example.org"}
    with pebble.serve(tmp_path, "--workers=0", environment=settings) as server, redis_in(tmp_path) as store:
        assert addresses_counted(pebble.url, pebble.root, store, "127.0.0.8", "192.0.2.8") == ["192.0.2.8"]
        assert addresses_counted(pebble.url, pebble.root, store, "127.0.0.9", "192.0.2.9") == ["127.0.0.9"]
        (api,) = server.children("ardoise_service.runtime.api_server")
        assert api.environ()["ARDOISE_PUSH_CONTACT"] == "me@example.org"


def test_each_of_two_api_processes_serves_behind_caddy_and_ctrl_c_stops_them_all(pebble, tmp_path):
    flags = "--workers=0", "--api-processes=2"
    with pebble.serve(tmp_path, *flags, environment=LIMITED) as server, redis_in(tmp_path) as store:
        first, second = server.children("api_server")
        assert_streams_are_live(pebble.url, pebble.root)
        # Caddy keeps its connections to the API, so only a death is sure to send a request to the other.
        for dead, source in ((first, "127.0.0.5"), (second, "127.0.0.6")):
            dead.kill()
            eventually(partial(is_gone, dead))
            assert addresses_counted(pebble.url, pebble.root, store, source, "192.0.2.5") == [source]
        eventually(lambda: len(server.children("api_server")) == 2)
        children = server.children()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert all(map(is_gone, children))
    assert "Traceback" not in server.output


def refusal(pebble, data_dir, *arguments, **changes):
    """Also checks that no process stays behind."""
    flags = pebble.flags(**changes)
    line = refusal_of("--data-dir", data_dir, *flags, *arguments, environment=pebble.environment)
    folders = [data_dir / "caddy", data_dir / "redis"]
    assert not [each for each in psutil.process_iter(["cwd"]) if each.info["cwd"] in map(str, folders)]
    return line


def test_a_name_that_leads_nowhere_gets_one_line(pebble, tmp_path):
    line = refusal(pebble, tmp_path, domain=f"paly.ardoise.test:{pebble.https_port}")
    assert "no certificate for paly.ardoise.test: check its spelling, and give it an A record" in line


def test_a_challenge_that_cannot_get_in_gets_one_line(pebble, tmp_path):
    with held_port() as http_port, held_port() as https_port:
        line = refusal(pebble, tmp_path, http_port=http_port, https_port=https_port)
    assert f"let port 80 (to {http_port}) and port 443 (to {https_port}) through the firewall" in line


def test_an_authority_that_is_not_trusted_gets_one_line(pebble, tmp_path):
    assert "is not trusted, so check this machine's clock" in refusal(pebble, tmp_path, acme_root=pebble.root)


@pytest.mark.parametrize("which", ["https_port", "http_port"])
def test_a_busy_port_gets_one_line(pebble, tmp_path, which):
    port = getattr(pebble, which)
    # Another Caddy listens in this way, and would let ours share the port.
    with socket.create_server((HOST, port), reuse_port=True):
        line = refusal(pebble, tmp_path)
    assert f"port {port} is already in use on {HOST}: stop what `sudo lsof -i :{port}` shows" in line


def test_flags_that_cannot_work_get_one_line(pebble, tmp_path):
    assert "is an IP address" in refusal(pebble, tmp_path, domain=HOST)
    assert "pass only one of them" in refusal(pebble, tmp_path, "--tls-cert=cert.pem")
    assert "must differ" in refusal(pebble, tmp_path, port=pebble.http_port)
    assert "need --domain NAME" in refusal(pebble, tmp_path, domain=None)
