"""What a process has cached makes a move quicker, and never makes it wrong."""

from dataclasses import replace

import pytest

from ardoise_service.matches import inbox, moves, watch
from ardoise_service.model.refusals import Unauthenticated
from tests.support.clients import refused


def marks(service):
    return service.view(service.zoe).view.rows[0][:4]


def test_a_move_is_one_round_trip(service):
    service.begin("morpion")
    service.redis.config_resetstat()
    service.play(replace(service.zoe, is_cached=True), "A1", idempotency_key="one")
    assert service.redis.info("stats")["total_writes_processed"] == 2, (
        "the answer to the reset, then the move's"
    )


def test_marking_a_match_as_seen_is_one_round_trip_and_checks_the_token(service, other_replica):
    service.begin("morpion")
    max_ = replace(service.max, is_cached=True)
    version = service.play(service.zoe, "A1").version
    service.redis.config_resetstat()
    assert service.do(inbox.mark_seen, max_, service.match_id, version).seen_version == version
    assert service.redis.info("stats")["total_writes_processed"] == 2

    service.play(service.max, "B1")
    service.play(service.zoe, "C1")
    service.run(other_replica.tokens.revoke(service.max.grant))
    for seen in (version, version + 2):
        with pytest.raises(Unauthenticated):
            service.do(inbox.mark_seen, max_, service.match_id, seen)
    assert service.view(service.max).seen_version == version + 1


def test_a_move_is_ruled_on_what_another_replica_has_written_since(service, other_replica):
    service.begin("morpion")
    service.run(moves.play_move(other_replica, service.zoe, service.match_id, "A1"))
    assert service.refusal_code(service.zoe, "B1") == "NOT_YOUR_TURN"
    service.run(moves.play_move(other_replica, service.max, service.match_id, "B1"))
    service.play(service.zoe, "C1")
    assert marks(service) == "XOX."


def test_a_key_that_was_used_plays_nothing_on_a_later_turn(service):
    service.begin("morpion")
    service.play(service.zoe, "A1", idempotency_key="one")
    service.play(service.max, "B1")
    assert service.refusal_code(service.zoe, "C1", idempotency_key="one") == "IDEMPOTENCY_KEY_REUSED"
    assert marks(service) == "XO.."


@pytest.mark.parametrize("move", ["A1", "nonsense"])
def test_a_token_revoked_on_another_replica_plays_nothing(service, other_replica, move):
    service.begin("morpion")
    service.run(other_replica.tokens.revoke(service.zoe.grant))
    assert service.refusal_code(replace(service.zoe, is_cached=True), move) == "BAD_TOKEN"
    assert marks(service) == "...."


@pytest.mark.parametrize(
    ("scope", "match_id", "key"),
    [("read", "0" * 16, None), ("play", "x", None), ("play", "0" * 16, "k" * 256)],
)
def test_a_revoked_token_is_refused_as_such_whatever_else_is_wrong(api, server, zoe, scope, match_id, key):
    made = zoe.do("createToken", name="Old", scopes=[scope])
    program = api(server.url, token=made["token"])
    assert program.id == zoe.id
    zoe.do("revokeToken", tokenId=made["id"])
    assert refused(program.play, {"id": match_id}, "A1", key=key).code == "BAD_TOKEN"


def test_a_write_that_redis_has_forgotten_is_not_built_upon(service, other_replica, own_redis):
    service.begin("morpion")
    earlier = own_redis.contents()
    service.play(service.zoe, "A1")
    service.redis.flushall()
    own_redis.fill(earlier)
    service.run(moves.play_move(other_replica, service.zoe, service.match_id, "C1"))
    service.play(service.max, "B1")
    assert marks(service) == ".OX."


def test_late_news_never_takes_a_stream_back(service, other_replica):
    service.begin("morpion")
    service.play(service.zoe, "A1")
    old = service.services.matches.cached(service.match_id)
    service.run(moves.play_move(other_replica, service.max, service.match_id, "B1"))

    async def scenario():
        stream = watch.follow_match(service.services, service.zoe, service.match_id)
        first = await anext(stream)
        service.services.matches._cache.put(service.match_id, old)
        await moves.play_move(other_replica, service.zoe, service.match_id, "C1")
        service.services.changes._notify([f"{service.match_id}@{old.revision}"])
        second = await anext(stream)
        await stream.aclose()
        return second.version - first.version

    assert service.run(scenario()) == 1
