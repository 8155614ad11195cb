"""The clock starts on 15 January 2027, at 09:00 in Paris. Max's quiet hours are from 21:00 to 07:00 there."""

import pytest

from ardoise_core import Refusal
from ardoise_service.accounts import delete, export
from ardoise_service.matches import create, inbox, join, moves, pairing
from ardoise_service.model.durations import DAY, MINUTE, SECOND
from ardoise_service.model.quiet_hours import QuietHours
from ardoise_service.notifications import quiet_hours
from ardoise_service.store import keys
from tests.support.clock_scenes import HOUR, advance_to, let_pushes_go, sleep_at_night

A_DAY = DAY // SECOND
NIGHT = "2027-01-15T23:00+01:00"
MORNING = "2027-01-16T07:00+01:00"


@pytest.fixture
def pushes(service, push_service):
    sleep_at_night(service, push_service, service.max, "max")
    return push_service


def give_max_a_turn(service, seconds=3 * A_DAY):
    service.begin("morpion", seconds=seconds)
    service.play(service.zoe, "A1")
    let_pushes_go(service)
    return service.match_id


def occasions(pushes):
    return [occasion for _, occasion in pushes.told()]


def test_a_push_of_the_night_comes_once_in_the_morning(service, pushes):
    advance_to(service, NIGHT)
    match_id = give_max_a_turn(service)
    advance_to(service, "2027-01-16T06:59:59+01:00")
    assert pushes.received == []
    advance_to(service, MORNING)
    service.advance(HOUR)
    assert [(each["occasion"], each["matchId"]) for each in pushes.received] == [("turn", match_id)]
    assert not service.redis.exists(keys.held_pushes_of(service.max.player))


def test_one_push_sums_up_what_is_still_true(service, pushes):
    advance_to(service, NIGHT)
    answered, seen, resigned, *_ = [give_max_a_turn(service) for _ in range(5)]
    service.do(moves.play_move, service.max, answered, "B2")
    service.do(inbox.mark_seen, service.max, seen, 99)
    service.do(moves.resign, service.zoe, resigned)
    let_pushes_go(service)
    advance_to(service, MORNING)
    (digest,) = pushes.received
    assert (digest["body"], digest["path"], digest["badge"]) == ("There is news in 3 matches.", "/inbox", 3)


def test_a_digest_is_tried_again_but_never_during_the_next_quiet_hours(service, pushes):
    advance_to(service, NIGHT)
    give_max_a_turn(service, seconds=7 * A_DAY)
    pushes.statuses["max"] = [503]
    advance_to(service, MORNING)
    advance_to(service, "2027-01-16T22:00+01:00")
    assert len(pushes.received) == 1
    advance_to(service, "2027-01-17T07:00+01:00")
    service.advance(HOUR)
    assert occasions(pushes) == ["turn", "turn"]


def test_an_outage_does_not_delay_the_morning(service, pushes):
    advance_to(service, NIGHT)
    give_max_a_turn(service)
    service.run(service.services.clock.beat())
    service.now += 8 * HOUR
    service.run(service.services.clock.beat())
    service.advance()
    assert (service.services.clock.downtime, occasions(pushes)) == (8 * HOUR, ["turn"])


@pytest.mark.parametrize(
    ("change", "arguments"),
    [(quiet_hours.clear_quiet_hours, ()), (quiet_hours.move_quiet_hours, ("America/Montreal",))],
)
def test_what_was_held_goes_as_soon_as_it_is_no_longer_night(service, pushes, change, arguments):
    advance_to(service, NIGHT)
    give_max_a_turn(service)
    assert service.do(change, service.max, *arguments).quiet_until is None
    service.advance()
    assert occasions(pushes) == ["turn"]


@pytest.mark.parametrize(
    ("turns", "body"),
    [(1, "Play soon: your time runs out"), (3, "Play soon: in 3 matches, your time runs out")],
)
def test_a_reminder_that_would_come_too_late_comes_before_the_night(service, pushes, turns, body):
    # The deadline is at 06:00 on the 17th, and the reminder would come at 01:12.
    advance_to(service, "2027-01-16T06:00+01:00")
    for _ in range(turns):
        give_max_a_turn(service, seconds=A_DAY)
    advance_to(service, MORNING)
    pushes.received.clear()
    service.back_up_and_restore()
    advance_to(service, "2027-01-16T20:29+01:00")
    assert pushes.received == []
    advance_to(service, "2027-01-16T20:30+01:00")
    advance_to(service, "2027-01-17T02:00+01:00")
    let_pushes_go(service)
    (call,) = pushes.received
    assert call["body"].startswith(body)


def test_a_reminder_that_can_wait_for_the_morning_does(service, pushes):
    give_max_a_turn(service, seconds=A_DAY)
    advance_to(service, "2027-01-15T20:30+01:00")
    advance_to(service, "2027-01-16T05:00+01:00")
    let_pushes_go(service)
    assert occasions(pushes) == ["turn"]
    advance_to(service, MORNING)
    assert occasions(pushes) == ["turn", "reminder"]


def test_a_live_match_rings_only_while_its_player_is_at_the_table(service, pushes):
    advance_to(service, NIGHT)
    give_max_a_turn(service, seconds=6 * 3600)
    service.advance(HOUR)
    service.play(service.max, "B2")
    service.play(service.zoe, "C3")
    let_pushes_go(service)
    assert occasions(pushes) == ["turn", "turn"]
    service.play(service.max, "D4")
    service.advance(31 * MINUTE)
    service.play(service.zoe, "E5")
    let_pushes_go(service)
    assert len(pushes.received) == 2


def test_nobody_wakes_a_player_by_taking_up_an_old_link(service, pushes):
    seats = create.SeatChoice("me"), create.SeatChoice("open")
    invitation = service.do(create.create_match, service.max, "morpion", seats, seconds_per_move=60)
    advance_to(service, NIGHT)
    service.do(join.join_match, service.zoe, invitation.code)
    let_pushes_go(service)
    assert pushes.received == []


@pytest.mark.parametrize(("seconds", "told"), [(60, ["paired"]), (A_DAY, [])])
def test_whoever_waits_for_a_live_opponent_is_called(service, pushes, seconds, told):
    advance_to(service, NIGHT)
    for caller in (service.max, service.zoe):
        service.do(pairing.pair, caller, game="morpion", seconds_per_move=seconds)
    let_pushes_go(service)
    assert occasions(pushes) == told


def test_they_are_exported_and_go_with_the_account(service, pushes):
    advance_to(service, NIGHT)
    give_max_a_turn(service)
    exported = service.do(export.export_me, service.max).dossier.quiet_hours
    assert exported == QuietHours("21:00", "07:00", "Europe/Paris")
    service.do(delete.delete_me, service.max)
    assert not service.redis.exists(keys.DUE_BY_WALL, keys.held_pushes_of(service.max.player))


def test_a_time_zone_is_stored_only_with_quiet_hours(service):
    assert service.do(quiet_hours.move_quiet_hours, service.zoe, "Asia/Tokyo").hours is None
    assert "Tokyo" not in str(service.redis.hgetall(keys.player(service.zoe.player)))
    chosen = service.do(quiet_hours.set_quiet_hours, service.zoe, "7:05", "18:00:00", "asia/calcutta")
    assert chosen.hours == QuietHours("07:05", "18:00", "Asia/Calcutta")
    assert chosen.quiet_until == "2027-01-15T12:30:00.000Z"


def test_bad_hours_and_zones_are_refused_by_name(service):
    for arguments, code in (
        (("24:00", "07:00", "UTC"), "BAD_TIME_OF_DAY"),
        (("21:00", "seven", "UTC"), "BAD_TIME_OF_DAY"),
        (("21:00", "21:00", "UTC"), "BAD_QUIET_HOURS"),
        (("21:00", "19:01", "UTC"), "BAD_QUIET_HOURS"),
        (("21:00", "07:00", "Paris"), "UNKNOWN_TIME_ZONE"),
        (("21:00", "07:00", "Europe"), "UNKNOWN_TIME_ZONE"),
    ):
        with pytest.raises(Refusal) as refused:
            service.do(quiet_hours.set_quiet_hours, service.zoe, *arguments)
        assert refused.value.code == code
    assert service.do(quiet_hours.my_quiet_hours, service.zoe).hours is None
