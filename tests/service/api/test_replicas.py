"""Two API processes on one Redis: the limits that they share, what they read from it, and what they log."""

import contextlib
import re

import pytest

from ardoise_service.common import rate_limits
from ardoise_service.store import keys
from ardoise_service.store.presence import match_place
from tests.support.clients import Graphql, Rest, http_client, refused, seated, subscribed
from tests.support.graphql_requests import request_for
from tests.support.servers import OwnRedis, eventually
from tests.support.streams import close_code_and_reason, open_websocket, server_sent_events


@pytest.fixture(scope="module")
def replicas():
    """Two API processes with the limits on. Only the second trusts the loopback as a proxy."""
    on = {"ARDOISE_RATE_LIMITS": "on"}
    with (
        OwnRedis() as redis,
        redis.api(**on) as one,
        redis.api(**on, ARDOISE_TRUSTED_PROXIES="127.0.0.1") as two,
    ):
        yield redis, one, two
        assert not re.search(r"\bard_", one.output + two.output)


def use_up(redis, code, who):
    """Bring a counter that has begun up to its limit."""
    (key,) = redis.client.keys(f"*{code}/{who}/*")
    redis.client.set(key, key.split("/")[-3], keepttl=True)


@pytest.mark.exhaustive
def test_a_player_past_the_rate_gets_429_everywhere_and_the_rest_of_the_cafe_plays_on(replicas):
    redis, one, two = replicas
    zoe, neighbour = Rest(one.url), Rest(one.url)
    use_up(redis, "TOO_MANY_REQUESTS", zoe.id)
    graphql = Graphql(two.url, token=zoe.token)
    assert refused(graphql.do, "me").code == "TOO_MANY_REQUESTS"
    # The first replica has counted a hundredth of the limit ahead.
    spent = [zoe.http.get("/api/v1/me") for _ in range(12)]
    for answer in (spent[-1], graphql.http.post("/graphql", json=request_for("me", {}))):
        assert answer.status_code == 429
        assert 1 <= int(answer.headers["retry-after"]) <= 60
    assert neighbour.create("morpion")["status"] == "waiting"


def test_a_forwarded_address_counts_only_behind_a_trusted_proxy(replicas):
    redis, one, two = replicas
    for api, address in ((one, "192.0.2.1"), (two, "192.0.2.2")):
        http_client(api.url).get("/api/v1/games", headers={"X-Forwarded-For": address})
    assert [len(redis.client.keys(f"*/{address}/*")) for address in ("192.0.2.1", "192.0.2.2")] == [0, 1]


def test_a_players_sockets_and_streams_are_limited_and_closing_one_frees_its_slot(replicas):
    redis, one, two = replicas
    zoe, most = Rest(one.url), rate_limits.MAX_CONNECTIONS_PER_PLAYER
    elsewhere, key = Rest(two.url, token=zoe.token), keys.connections_of(zoe.id)
    with contextlib.ExitStack() as held:
        for _ in range(most - 1):
            held.enter_context(open_websocket(zoe))
        held.enter_context(server_sent_events(zoe, "GET", "/api/v1/me/inbox/stream"))
        eventually(lambda: redis.client.zcard(key) == most)
        with open_websocket(elsewhere) as socket:
            assert close_code_and_reason(socket) == (1013, "TOO_MANY_CONNECTIONS")
        assert refused(elsewhere.call, "GET", "/me/inbox/stream").status == 429
    eventually(lambda: not redis.client.exists(key))


@pytest.mark.exhaustive
def test_a_players_open_matches_are_limited(replicas):
    _, one, two = replicas
    zoe = Rest(one.url)
    matches = [zoe.create("architecte") for _ in range(rate_limits.MAX_OPEN_MATCHES)]
    elsewhere, code = Rest(two.url, token=zoe.token), Rest(one.url).create("morpion")["code"]
    assert {refused(elsewhere.create, "morpion").code, refused(elsewhere.join, code).code} == {
        "TOO_MANY_OPEN_MATCHES"
    }
    zoe.resign(matches[0])
    assert elsewhere.join(code)["status"] == "playing"


def test_a_page_with_histories_costs_as_many_reads_of_redis_for_ten_matches_as_for_one(replicas):
    redis, one, _ = replicas
    zoe, max_ = Graphql(one.url), Graphql(one.url)
    for _ in range(10):
        zoe.play(seated(zoe, max_, "morpion"), "A1")

    def reads(limit):
        before = redis.client.info("stats")["total_reads_processed"]
        page = zoe.call(
            f"{{ myMatches(limit: {limit}) {{ ... on MatchPage {{ items {{ history {{ move }} }} }} }} }}"
        )
        assert page["items"] == [{"history": [{"move": "A1"}]}] * limit
        return redis.client.info("stats")["total_reads_processed"] - before

    # The least of a few, since Redis also counts the heartbeats of the replicas.
    assert min(reads(10) for _ in range(8)) == min(reads(1) for _ in range(8))


def test_an_internal_error_shows_no_trace_and_logs_no_token(replicas):
    redis, one, _ = replicas
    zoe = Rest(one.url)
    match = zoe.create("morpion")
    redis.client.hset(keys.match(match["id"]), mapping={"card": "{", "revision": 1})
    assert refused(zoe.get, match).code == "INTERNAL_ERROR"
    answer = Graphql(one.url, token=zoe.token)
    assert refused(answer.get, match).code == "INTERNAL_ERROR"
    assert "JSON" not in zoe.received[-1] + answer.received[-1]
    eventually(lambda: one.output.count("JSONDecodeError") >= 2)
    assert zoe.token not in one.output


@pytest.mark.exhaustive
def test_a_replica_keeps_renewing_the_presence_of_whoever_follows_a_match(replicas):
    redis, one, two = replicas
    zoe, max_ = Rest(one.url), Graphql(two.url)
    match = seated(zoe, max_, "morpion", seconds=300)
    key, field, _ = match_place(match["id"], max_.id)
    with subscribed(max_, "match", id=match["id"]) as stream:
        next(stream)
        on_arrival = redis.client.hget(key, field)
        eventually(lambda: redis.client.hget(key, field) != on_arrival)
        assert zoe.do("presence", matchId=match["id"])["seats"][1]["isConnected"]
