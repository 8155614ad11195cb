"""Claiming the win from a player who has long been gone."""

import pytest

from ardoise_core import Refusal, verify
from ardoise_core.engine.log import Cause
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.matches import claims, history, join, pairing, presence, rematch, watch
from ardoise_service.model.durations import DAY, MINUTE, SECOND
from ardoise_service.model.held_clock import LONGEST_HOLD
from ardoise_service.model.presence import CONNECTED_FOR, RENEWAL_INTERVAL
from tests.support.clients import Refused, seated

CLAIMS = {"allows_claims": True}
WAIT = MINUTE


def begin(service, seconds=120, **terms):
    """Both have moved, and Zoé again. Max is to move, and has just been seen for the last time."""
    service.begin("morpion", seconds=seconds, terms=CLAIMS | terms)
    for player, move in ((service.zoe, "A1"), (service.max, "B1"), (service.zoe, "C1")):
        service.play(player, move)
    service.view(service.zoe)
    service.view(service.max)


def stay(service, milliseconds, *players):
    """Time passes, while these players poll."""
    while milliseconds:
        step = min(milliseconds, RENEWAL_INTERVAL)
        service.now += step
        milliseconds -= step
        for player in players:
            service.view(player)


def shown(service, seat=1):
    return service.do(presence.get_presence, service.zoe, service.match_id).seats[seat]


def claim(service, caller=None):
    return service.do(claims.claim_win, caller or service.zoe, service.match_id)


def refusal(service, caller=None):
    with pytest.raises(Refusal) as caught:
        claim(service, caller)
    return caught.value


def test_the_win_is_claimed_after_the_wait_once_and_its_record_verifies(service):
    begin(service, is_rated=True)
    due = service.now + WAIT
    assert refusal(service).code == "NOBODY_IS_GONE"
    stay(service, WAIT - 1, service.zoe)
    assert shown(service) == presence.SeatPresence(False, timestamp(due), is_claimable=False)
    assert (refusal(service).code, refusal(service).facts["seconds"]) == ("CLAIM_TOO_EARLY", 1)
    service.now += 1
    assert shown(service).is_claimable

    won = claim(service)
    assert (won.reason, won.winners, won.players[1].has_left) == ("CLAIMED", (0,), True)
    assert won.players[0].rating.after > won.players[1].rating.after
    assert claim(service) == won
    assert refusal(service, service.max).code == "MATCH_OVER"
    record = service.do(history.get_record, service.max, service.match_id)
    assert (record.log[-1].cause, verify(record).outcome.winners) == (Cause.CLAIM, (0,))
    assert service.do(rematch.rematch, service.max, service.match_id).allows_claims


@pytest.mark.parametrize(
    ("seconds", "bank", "wait"),
    [(60, None, None), (61, None, 60), (3600, None, 900), (None, 600, 150)],
)
def test_the_wait_is_a_quarter_of_the_time_and_never_outlasts_the_clock(service, seconds, bank, wait):
    begin(service, seconds, bank_seconds=bank)
    expected = wait and timestamp(service.now + wait * SECOND)
    stay(service, CONNECTED_FOR, service.zoe)
    assert shown(service).claimable_at == expected


def test_the_wait_runs_only_on_the_absent_players_turn(service):
    service.begin("morpion", seconds=200, terms=CLAIMS | {"is_rated": True})
    stay(service, 2 * WAIT, service.zoe)
    assert shown(service) == presence.SeatPresence(is_connected=False)
    assert refusal(service).code == "CLAIM_ON_OWN_TURN"
    service.play(service.zoe, "A1")
    assert refusal(service).facts["seconds"] == 60
    stay(service, WAIT, service.zoe)
    won = claim(service)
    assert won.ended_before_all_moved
    assert [each.rating for each in won.players] == [None, None]


def test_nobody_claims_without_the_term(service):
    begin(service, allows_claims=False)
    stay(service, WAIT, service.zoe)
    assert shown(service) == presence.SeatPresence(is_connected=False)
    assert refusal(service).code == "CLAIMS_NOT_ALLOWED"


def test_a_return_on_another_replica_beats_a_claim_that_is_being_written(service, other_replica, monkeypatch):
    begin(service)
    stay(service, WAIT, service.zoe)
    write = service.services.matches.write

    async def return_then_write(*arguments):
        await watch.get_match(other_replica, service.max, service.match_id)
        return await write(*arguments)

    monkeypatch.setattr(service.services.matches, "write", return_then_write)
    assert refusal(service).code == "NOBODY_IS_GONE"
    assert service.view(service.max).reason is None


def test_whoever_is_first_back_after_a_cut_network_waits_in_full(service):
    begin(service, seconds=200)
    service.now += 2 * WAIT
    assert refusal(service).facts["seconds"] == 60


@pytest.mark.parametrize("outage", [3 * SECOND, DAY])
def test_an_outage_starts_the_wait_again(service, outage):
    begin(service, seconds=200)
    stay(service, WAIT - SECOND, service.zoe)
    service.run(service.services.clock.beat())
    service.now += outage
    service.run(service.services.clock.beat())
    assert refusal(service).facts["seconds"] == 60


def test_at_a_table_of_three_a_bot_takes_the_seat_and_play_goes_on(service):
    service.begin("course-a-la-voile", ("me", "open", "open"), 200, CLAIMS)
    lou = service.new_player("Lou")
    (awaited,) = service.do(join.join_match, lou, service.view(service.zoe).code).to_act
    others = [each for seat, each in enumerate((service.zoe, service.max, lou)) if seat != awaited]
    stay(service, RENEWAL_INTERVAL + WAIT, others[0])
    assert refusal(service, others[1]).code == "CLAIM_TOO_EARLY"
    after = claim(service, others[0])
    assert after.reason is None
    assert [seat for seat, each in enumerate(after.players) if each.has_left] == [awaited]
    assert refusal(service, others[0]).code == "NOBODY_IS_GONE"


@pytest.mark.parametrize("second_asks", [False, True])
@pytest.mark.parametrize("first_asks", [False, True])
def test_a_paired_match_allows_claims_if_both_asked(service, first_asks, second_asks):
    seek = service.do(pairing.pair, service.zoe, "morpion", None, 120, allows_claims=first_asks)
    match = service.do(pairing.pair, service.max, "morpion", None, 120, allows_claims=second_asks)
    assert (match.id, match.allows_claims) == (seek.id, first_asks and second_asks)


def test_each_api_takes_the_term_for_a_live_match_alone(zoe, max_):
    terms = {"allowsClaims": True}
    assert not zoe.create("morpion", seconds=120)["allowsClaims"]
    assert max_.do("invitation", code=zoe.create("morpion", seconds=120, terms=terms)["code"])["allowsClaims"]
    for seconds in (None, 86_400):
        with pytest.raises(Refused, match="CLAIMS_NEED_LIVE_MATCH"):
            zoe.create("morpion", seconds=seconds, terms=terms)
        assert not zoe.do("pair", game="pair-impair", secondsPerMove=seconds, **terms)["allowsClaims"]
    match = seated(zoe, max_, "morpion", seconds=120, terms=terms)
    with pytest.raises(Refused, match="CLAIM_ON_OWN_TURN"):
        zoe.do("claimWin", matchId=match["id"])


def test_the_time_for_which_a_called_player_is_awaited_does_not_count_towards_a_claim(service):
    terms = CLAIMS | {"seconds_per_move": 120, "holds_clock": True}
    service.match_id = service.do(pairing.pair, service.max, "morpion", **terms).id
    service.do(pairing.pair, service.zoe, "morpion", **terms)
    stay(service, LONGEST_HOLD - 1, service.zoe)
    assert refusal(service).code == "NOBODY_IS_GONE"
    stay(service, WAIT, service.zoe)
    assert refusal(service).code == "CLAIM_TOO_EARLY"
    service.now += 1
    assert claim(service).winners == (1,)
