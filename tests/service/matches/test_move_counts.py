"""The count of the moves that no request sent, which the metrics serve."""

from ardoise_service.matches import standing_orders
from ardoise_service.store.move_counts import read_move_counts


def counts(service, own_redis):
    return {labels: count for labels, count in service.run(read_move_counts(own_redis.url)).items() if count}


def test_a_bots_moves_are_counted_and_a_players_are_not(service, own_redis):
    service.begin("morpion", seats=("me", "bot:easy"))
    service.play(service.zoe, "A1")
    assert counts(service, own_redis) == {}
    service.advance()
    service.play(service.zoe, service.view(service.zoe).legal_moves[0])
    service.advance()
    service.play(service.zoe, "resign")
    assert counts(service, own_redis) == {("morpion", "bot"): 2}


def test_a_forced_move_is_counted(service, own_redis):
    service.begin("pair-impair", size=4, rounds=1)
    service.do(standing_orders.set_forced_moves, service.max, service.match_id, True)
    for caller, move in ((service.zoe, "A2"), (service.max, "B2"), (service.zoe, "A1")):
        service.play(caller, move)
    assert counts(service, own_redis) == {("pair-impair", "standing_order"): 1}


def test_the_bids_within_a_maximum_are_counted(service, own_redis):
    service.begin("bourse-aux-lettres")
    service.play(service.zoe, "spin 1")
    service.do(standing_orders.set_max_bid, service.zoe, service.match_id, 7)
    service.play(service.max, "bid 3")
    service.play(service.max, "bid 5")
    assert counts(service, own_redis) == {("bourse-aux-lettres", "standing_order"): 2}


def test_a_timers_move_is_counted(service, own_redis):
    service.begin("lettres-sup")
    service.play(service.zoe, "spin 1")
    service.advance(301_000)
    assert list(counts(service, own_redis)) == [("lettres-sup", "timer")]
