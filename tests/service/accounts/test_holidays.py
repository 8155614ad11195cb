"""The clock starts on 15 January 2027, at 08:00 UTC."""

import contextlib
import random

import pytest

from ardoise_core import Refusal, verify
from ardoise_core.engine.log import Cause
from ardoise_service.accounts import delete, export, holidays
from ardoise_service.common.admins import COMMAND_CALLER
from ardoise_service.groups import no_shows, single_matches
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.matches import create, history, join, offers, pairing, pause_jobs, standing_orders, watch
from ardoise_service.model.account_jobs import holiday_job
from ardoise_service.model.durations import DAY, MINUTE, SECOND
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.offers import OfferKind
from ardoise_service.moderation import bans
from ardoise_service.notifications import subscriptions
from ardoise_service.store import keys
from ardoise_service.store.job_schedule import LEASE
from tests.support.clock_scenes import HOUR, advance_to, let_pushes_go, moment, sleep_at_night
from tests.support.group_scenes import Club
from tests.support.in_process_service import START
from tests.support.markers import sampled
from tests.support.tournament_scenes import Cup

A_DAY = DAY // SECOND


def go_away(service, caller, days):
    return service.do(holidays.start_holiday, caller, days)


def come_back(service, caller):
    return service.do(holidays.end_holiday, caller)


def refusal_of_going(service, caller, days):
    with pytest.raises(Refusal) as refused:
        go_away(service, caller, days)
    return refused.value.code


def verified_causes(service):
    record = service.do(history.get_record, service.zoe, service.match_id)
    return [entry.cause for entry in verify(record).log]


@pytest.fixture
def no_piece_runs(monkeypatch):
    """As if the API had been killed just after it stored a holiday."""

    async def killed(services, job):
        pass

    monkeypatch.setattr(holidays, "apply_holiday", killed)


def test_a_holiday_a_bank_and_quiet_hours_across_the_start_of_summer_time(service, push_service):
    """In Paris, the clocks go from 02:00 to 03:00 on 28 March."""
    advance_to(service, "2027-03-22T12:00+01:00")
    sleep_at_night(service, push_service, service.max, "max")
    service.begin("morpion", terms={"bank_seconds": 3 * A_DAY, "bank_increment": 12 * 3600})
    service.play(service.zoe, "A1")
    let_pushes_go(service)

    # Max leaves with 37 hours in his bank, and Zoé sees until when.
    advance_to(service, "2027-03-23T23:00+01:00")
    assert go_away(service, service.max, 4).days_left == 26
    seen = service.view(service.zoe)
    assert moment(seen.holidays_until[1]) == moment("2027-03-27T23:00+01:00")
    assert moment(seen.deadlines[1]) == moment("2027-03-29T13:00+02:00")

    # The holiday ends by itself during the short night, and he is told at 07:00 of the new time.
    advance_to(service, "2027-03-27T23:00+01:00")
    let_pushes_go(service)
    assert service.view(service.zoe).holidays_until == (None, None)
    advance_to(service, "2027-03-28T06:59+02:00")
    assert push_service.told() == [("max", "turn")]
    advance_to(service, "2027-03-28T07:00+02:00")
    assert push_service.told()[1:] == [("max", "resumed")]

    # He moves with 4 hours left and gains 12, so he would run out at 01:00, while he sleeps.
    advance_to(service, "2027-03-29T09:00+02:00")
    service.play(service.max, "B2")
    deadline = service.play(service.zoe, "C3").deadlines[1]
    assert moment(deadline) == moment("2027-03-30T01:00+02:00")
    let_pushes_go(service)
    push_service.received.clear()
    advance_to(service, "2027-03-29T20:29+02:00")
    assert push_service.told() == []
    advance_to(service, "2027-03-29T20:30+02:00")
    advance_to(service, "2027-03-30T00:59+02:00")
    let_pushes_go(service)
    assert service.view(service.zoe).status is Status.PLAYING
    advance_to(service, deadline)
    let_pushes_go(service)
    assert push_service.told() == [("max", "lastcall")]
    advance_to(service, "2027-03-30T07:00+02:00")
    assert push_service.told()[1:] == [("max", "result")]

    ended = service.view(service.zoe)
    assert (ended.reason, ended.winners) == ("TIMED_OUT", (0,))
    assert verified_causes(service) == [Cause.MOVE, Cause.PAUSE, Cause.MOVE, Cause.MOVE, Cause.TIMEOUT]


def test_coming_back_early_keeps_the_days_not_begun_and_the_time_that_was_left(service):
    service.begin("morpion", seconds=A_DAY)
    service.advance(20 * HOUR)
    go_away(service, service.zoe, 10)
    service.advance(2 * DAY + HOUR)
    for _ in range(2):
        back = come_back(service, service.zoe)
        assert (back.current, back.days_left) == (None, 27)
    view = service.view(service.max)
    assert (view.holidays_until, view.deadlines[0]) == ((None, None), timestamp(service.now + 4 * HOUR))
    service.advance(4 * HOUR)
    assert verified_causes(service) == [Cause.PAUSE, Cause.RESUME, Cause.TIMEOUT]


def test_going_and_coming_back_costs_a_day_so_nobody_stalls_or_fills_a_log(service):
    service.begin("morpion", seconds=A_DAY)
    for _ in range(30):
        go_away(service, service.zoe, 1)
        come_back(service, service.zoe)
    assert refusal_of_going(service, service.zoe, 1) == "HOLIDAY_TOO_LONG"
    service.advance(DAY)
    assert verified_causes(service) == [Cause.PAUSE, Cause.RESUME] * 30 + [Cause.TIMEOUT]
    service.advance(364 * DAY - 1)
    assert service.do(holidays.my_holiday, service.zoe).days_left == 0
    service.advance(1)
    assert go_away(service, service.zoe, 30).past == ()


def test_a_repeated_request_changes_nothing_and_a_holiday_can_only_be_lengthened(service):
    service.begin("morpion", seconds=A_DAY)
    first = go_away(service, service.zoe, 5)
    version = service.view(service.max).version
    service.advance(HOUR)
    assert go_away(service, service.zoe, 5) == first
    assert service.view(service.max).version == version
    assert refusal_of_going(service, service.zoe, 4) == "ALREADY_ON_HOLIDAY"
    assert go_away(service, service.zoe, 30).days_left == 0
    assert service.view(service.max).deadlines[0] == timestamp(START + 31 * DAY)


def test_a_match_waits_for_the_later_of_two_holidays_and_moves_and_offers_go_on(service):
    service.begin("morpion", seconds=A_DAY)
    service.do(offers.make_offer, service.zoe, service.match_id, OfferKind.DRAW)
    go_away(service, service.zoe, 3)
    go_away(service, service.max, 5)
    service.advance(DAY)
    view = service.play(service.zoe, "A1")
    assert view.offer is not None
    assert view.holidays_until == (timestamp(START + 3 * DAY), timestamp(START + 5 * DAY))
    assert view.deadlines[1] == timestamp(START + 6 * DAY)
    come_back(service, service.max)
    assert service.view(service.zoe).deadlines[1] == timestamp(START + 4 * DAY)
    assert service.do(watch.get_match, service.new_player("Eva"), view.id, view.watch_key).holidays_until == (
        None,
        None,
    )


@pytest.mark.parametrize("seats", [("me", "open"), ("me", "bot:easy")])
def test_a_match_that_begins_during_a_holiday_is_paused(service, seats):
    go_away(service, service.zoe, 5)
    service.advance(DAY)
    service.begin("morpion", seats, seconds=A_DAY)
    service.advance()
    assert service.view(service.zoe).deadlines[0] == timestamp(START + 6 * DAY)
    assert "pause" not in service.scheduled_kinds()


def test_no_stranger_is_given_a_slow_match_with_someone_on_holiday(service):
    def offer(caller, seconds, seats=("me", "open")):
        choices = tuple(map(create.SeatChoice, seats))
        return service.do(create.create_match, caller, "donjon", choices, None, seconds, is_listed=True)

    def seek(caller, seconds):
        return service.do(pairing.pair, caller, "morpion", None, seconds)

    zoe, of_max = service.zoe, offer(service.max, A_DAY)
    withdrawn = offer(zoe, A_DAY), offer(zoe, None), seek(zoe, A_DAY)
    kept = offer(zoe, 60), offer(zoe, A_DAY, ("me", "open", "open"))
    service.do(join.join_match, service.max, kept[1].code)
    go_away(service, zoe, 5)
    reasons = [service.do(watch.get_match, zoe, each.id).reason for each in (*withdrawn, *kept)]
    assert reasons == ["CANCELLED"] * 3 + [None] * 2
    assert seek(service.max, A_DAY).status is Status.WAITING

    requests = (
        lambda: seek(zoe, A_DAY),
        lambda: offer(zoe, A_DAY),
        lambda: service.do(join.join_match, zoe, of_max.code),
    )
    for request in requests:
        with pytest.raises(Refusal) as refused:
            request()
        assert refused.value.code == "ON_HOLIDAY"
    assert seek(zoe, 60).status is Status.WAITING
    come_back(service, zoe)
    assert [request().status for request in requests] == [Status.PLAYING, Status.WAITING, Status.PLAYING]


def test_a_standing_order_bids_during_a_holiday_at_no_cost_to_its_bank(service):
    service.begin("bourse-aux-lettres", terms={"bank_seconds": A_DAY})
    service.play(service.zoe, "spin 1")
    service.advance(HOUR)
    service.do(standing_orders.set_max_bid, service.max, service.match_id, 9)
    go_away(service, service.max, 5)
    service.advance(3 * DAY)
    view = service.play(service.zoe, "bid 3")
    assert (view.to_act, view.time_left) == ((0,), (DAY, DAY - HOUR))
    assert view.deadlines[0] == timestamp(START + HOUR + 6 * DAY)
    service.play(service.zoe, "resign")
    assert verified_causes(service) == [Cause.MOVE] * 2 + [Cause.PAUSE] + [Cause.MOVE] * 3


def test_live_matches_and_tournaments_go_on_and_are_named(service):
    cup = Cup(service, seconds_per_move=A_DAY)
    cup.start()
    service.advance()
    pairing = cup.in_play()[0]
    away = cup.caller(pairing.players[0])
    service.zoe, service.max = away, service.new_player("Tom")
    service.begin("morpion", seconds=3600)
    named = {each.match_id: each for each in go_away(service, away, 5).unpaused_matches}
    assert {each: named[each].is_in_tournament for each in named} == {
        pairing.match_id: True,
        service.match_id: False,
    }
    assert named[service.match_id].opponents == ("Tom",)
    service.advance(DAY)
    assert {service.do(watch.get_match, away, each).reason for each in named} == {"TIMED_OUT"}


def test_many_matches_are_paused_in_pieces_the_most_urgent_first_even_after_a_restore(service, monkeypatch):
    monkeypatch.setattr(pause_jobs, "MATCHES_PER_PIECE", 2)
    match_ids = []
    for days in range(5, 0, -1):
        service.begin("morpion", seconds=days * A_DAY)
        match_ids.append(service.match_id)

    def paused():
        return [bool(service.do(watch.get_match, service.max, each).holidays_until[0]) for each in match_ids]

    go_away(service, service.zoe, 10)
    assert paused() == [False, False, False, True, True]
    service.back_up_and_restore()
    for _ in range(2):
        service.advance(LEASE)
    assert all(paused())
    assert "holiday" not in service.scheduled_kinds()


@pytest.mark.parametrize("delay", [HOUR, 2 * DAY + MINUTE // 2])
def test_no_match_times_out_between_the_request_and_its_pause(service, no_piece_runs, delay):
    service.begin("morpion", seconds=A_DAY)
    service.advance(DAY - MINUTE)
    go_away(service, service.zoe, 2)
    # The timeout's job runs first, however long the workers were away.
    service.redis.zrem(keys.DUE, str(holiday_job(service.zoe.player)))
    service.advance(delay)
    view = service.view(service.max)
    assert (view.status, view.deadlines[0]) == (Status.PLAYING, timestamp(START + 3 * DAY))
    service.advance(2 * DAY)
    assert verified_causes(service) == [Cause.PAUSE, Cause.TIMEOUT]


def test_a_holiday_does_not_undo_a_deadline_that_had_passed(service):
    service.begin("morpion", seconds=A_DAY)
    service.now += DAY + 1
    go_away(service, service.zoe, 2)
    assert verified_causes(service) == [Cause.TIMEOUT]


def test_an_untimed_match_outlasts_one_holiday_but_is_not_kept_for_ever(service):
    service.begin("morpion")
    service.advance(89 * DAY)
    go_away(service, service.zoe, 10)
    view = service.view(service.max)
    assert (view.holidays_until[0], view.expires_at) == (
        timestamp(START + 99 * DAY),
        timestamp(START + 106 * DAY),
    )
    service.advance(15 * DAY)
    go_away(service, service.zoe, 10)
    service.advance(2 * DAY)
    assert service.view(service.max).reason == "EXPIRED"


def test_the_end_of_a_holiday_is_one_push_and_no_reminder_comes_during_it(service, push_service):
    for _ in range(3):
        service.begin("morpion", seconds=A_DAY)
    let_pushes_go(service)
    service.do(subscriptions.subscribe_to_pushes, service.zoe, **push_service.subscription("zoe"))
    go_away(service, service.zoe, 2)
    for step in (DAY, DAY, 0, 3 * SECOND, MINUTE, HOUR):
        service.advance(step)
    assert [each["body"] for each in push_service.received] == ["There is news in 3 matches."]


@pytest.mark.parametrize("is_banned", [False, True])
def test_the_others_play_on_once_the_absent_player_is_deleted_or_banned(service, is_banned):
    service.begin("bourse-aux-lettres", ("me", "open", "open"), seconds=A_DAY)
    service.do(join.join_match, service.new_player("Eva"), service.view(service.zoe).code)
    go_away(service, service.max, 20)
    assert service.do(export.export_me, service.max).dossier.holidays[0].days == 20
    service.advance(DAY)
    if is_banned:
        service.do(bans.ban_player, COMMAND_CALLER, service.max.player)
    else:
        service.do(delete.delete_me, service.max)
    view = service.view(service.zoe)
    assert (view.holidays_until, view.deadlines[0]) == ((None,) * 3, timestamp(START + 2 * DAY))


def test_a_seat_that_an_organiser_gives_to_a_bot_pauses_nothing(service):
    club = Club(service)
    ada, bob = club.add("Ada", "Bob")
    match = club.do(single_matches.create_group_match, "morpion", (ada.player, bob.player), None, A_DAY)
    go_away(service, bob, 20)
    club.do(no_shows.give_seat_to_bot, match.id, bob.player)
    assert service.do(watch.get_match, ada, match.id).deadlines[0] == timestamp(START + DAY)


@pytest.mark.parametrize("game", sampled(["donjon", "bourse-aux-lettres", "lettres-sup"], quick=["donjon"]))
@pytest.mark.parametrize("pace", [{"seconds_per_move": A_DAY}, {"bank_seconds": 2 * A_DAY}], ids=str)
def test_in_any_order_of_events_nobody_runs_out_of_time_on_holiday_and_the_record_verifies(
    service, game, pace
):
    chance = random.Random(f"{game} {pace}")
    players = service.zoe, service.max, service.new_player("Eva")
    seats = tuple(map(create.SeatChoice, ("me", "open", "open", "bot:easy")))
    match = service.do(create.create_match, service.zoe, game, seats, **pace)
    service.match_id = match.id
    for guest in players[1:]:
        service.do(join.join_match, guest, match.code)
    for _ in range(60):
        caller = chance.choice(players)
        legal_moves = service.view(caller).legal_moves
        with contextlib.suppress(Refusal):
            if (roll := chance.random()) < 0.2:
                go_away(service, caller, chance.randint(1, 3))
            elif roll < 0.35:
                come_back(service, caller)
            elif legal_moves:
                service.play(caller, chance.choice(legal_moves))
        before = service.view(service.zoe)
        service.advance(chance.choice((0, SECOND, HOUR, 5 * HOUR)))
        if any(until and moment(until) > service.now for until in before.holidays_until):
            after = service.view(service.zoe)
            assert [each.has_left for each in after.players] == [each.has_left for each in before.players]
    for caller in players:
        with contextlib.suppress(Refusal):
            service.play(caller, "resign")
    assert Cause.PAUSE in verified_causes(service)


def test_both_apis_offer_holidays_and_quiet_hours_and_an_opponent_learns_only_the_date(zoe, max_):
    match = zoe.create("morpion", seconds=A_DAY)
    max_.join(match["code"])
    hours = {"start": "21:00", "end": "07:00", "timeZone": "Pacific/Noumea"}
    assert zoe.do("setQuietHours", **hours)["hours"] == hours
    ends_at = zoe.do("startHoliday", days=3)["current"]["endsAt"]
    assert max_.get(match)["holidaysUntil"] == [ends_at, None]
    assert "Noumea" not in str([max_.get(match), max_.history(match), max_.do("player", playerId=zoe.id)])
    assert zoe.do("endHoliday")["daysLeft"] == 29
    assert zoe.do("clearQuietHours")["hours"] is None
