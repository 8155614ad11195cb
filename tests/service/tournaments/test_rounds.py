import asyncio
from collections import Counter

import pytest

from ardoise_core import verify
from ardoise_service.accounts import delete, export
from ardoise_service.common.admins import COMMAND_CALLER
from ardoise_service.groups import create, members, no_shows
from ardoise_service.matches import history, watch
from ardoise_service.model.durations import SECOND
from ardoise_service.model.groups import EVENING_GAP
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.jobs import JobKind
from ardoise_service.model.pushes import PUSH_DELAY
from ardoise_service.model.tournaments.state import PairingResult, TournamentFormat, advancing_job
from ardoise_service.moderation import bans
from ardoise_service.notifications import subscriptions
from ardoise_service.social import blocks
from ardoise_service.store import keys
from ardoise_service.store.backup import BackupStore
from ardoise_service.tournaments import entries, organise, rounds
from ardoise_service.tournaments.rounds import advance_tournament
from tests.support.group_scenes import Club, code_of
from tests.support.markers import sampled
from tests.support.tournament_scenes import Cup


def stored_matches(service):
    return {key.rpartition(":")[2] for key in service.redis.keys(keys.match("*"))}


def match_ids(view):
    return {each.match_id for round_ in view.rounds for each in round_.pairings} - {None}


@pytest.mark.parametrize("format_", sampled(["round-robin", "swiss", "knockout"], quick=["swiss"]))
def test_standings_equal_a_recount_from_the_records_of_a_different_game_each_round(service, format_):
    later = {"later_games": ("donjon",), "later_options": {"donjon": {}}}
    cup = Cup(service, format_, names=("Ada", "Bob", "Eva", "Lou", "Tom"), options={"size": 9}, **later)
    cup.start()
    view = cup.play_out()
    points = Counter()
    for round_ in view.rounds:
        for each in round_.pairings:
            if each.match_id is None:
                points[each.players[0]] += format_ == "swiss"
                continue
            record = service.do(history.get_record, cup.caller(each.players[0]), each.match_id)
            assert record.terms.game == round_.game == ("morpion" if round_.number % 2 else "donjon")
            points.update(each.players[seat] for seat in verify(record).outcome.winners)
    assert Counter({row.player_id: row.points for row in view.standings}) == points
    assert len(view.rounds) == view.round_count
    assert JobKind.TOURNAMENT not in service.scheduled_kinds()


def test_a_round_starts_once_however_many_workers_race(service, other_replica):
    cup = Cup(service)
    cup.start()
    cup.start()
    cup.end_matches()
    assert [row.points for row in cup.read().standings] == [1, 1, 0, 0]

    async def race():
        job = advancing_job(cup.id)
        await asyncio.gather(
            *(advance_tournament(each, job) for each in (service.services, other_replica) * 2)
        )

    service.run(race())
    view = cup.read()
    assert (len(view.rounds), match_ids(view)) == (2, stored_matches(service))


@pytest.mark.exhaustive
def test_a_worker_starts_the_first_round_if_the_request_dies(service, monkeypatch):
    async def die(*_):
        raise SystemError

    cup = Cup(service)
    monkeypatch.setattr(organise, "run_at_once", die)
    with pytest.raises(SystemError):
        cup.start()
    service.advance()
    assert len(cup.in_play()) == 2


def test_a_worker_calls_the_matches_off_in_pieces_if_the_request_dies(service, monkeypatch):
    async def do_nothing(*_):
        pass

    cup = Cup(service)
    cup.start()
    monkeypatch.setattr(organise, "end_forfeited_matches", do_nothing)
    monkeypatch.setattr(rounds, "FORFEITS_PER_PIECE", 1)
    cup.do(organise.call_off_tournament)
    service.run(advance_tournament(service.services, advancing_job(cup.id)))
    assert len(cup.in_play()) == 1
    service.advance()
    assert cup.in_play() == []


def test_a_match_that_ends_while_the_job_runs_keeps_the_job_in_the_schedule(service):
    cup = Cup(service)
    cup.start()
    seen = service.run(service.services.tournaments.load(cup.id))
    cup.end_matches()
    assert not service.run(service.services.tournaments.finish_job(seen, advancing_job(cup.id)))
    assert JobKind.TOURNAMENT in service.scheduled_kinds()


@pytest.mark.exhaustive
def test_a_player_is_pushed_and_led_to_their_next_match(service, push_service):
    cup = Cup(service, seconds_per_move=3 * 24 * 3600, is_rated=True)
    cup.start()
    cup.end_matches()
    for caller in cup.players:
        service.do(subscriptions.subscribe_to_pushes, caller, **push_service.subscription(caller.player))
    service.advance()
    service.advance(PUSH_DELAY)
    pairings = cup.in_play()
    assert sorted((push["device"], push["path"]) for push in push_service.received) == sorted(
        (player, f"/match/{each.match_id}") for each in pairings for player in each.players
    )
    assert {push["body"] for push in push_service.received} == {"Tournament, round 2: your match has begun."}
    caller = cup.caller(pairings[0].players[1])
    assert cup.read(caller).my_match_id == pairings[0].match_id
    group = cup.club.read(caller)
    assert group.my_match_id is None
    assert {(each.tournament_id, each.is_by_correspondence) for each in group.matches} == {(cup.id, True)}
    match = service.do(watch.get_match, caller, pairings[0].match_id)
    assert (match.tournament_id, match.tournament_round, match.is_rated) == (cup.id, 2, True)


@pytest.mark.exhaustive
def test_a_round_after_six_idle_hours_begins_a_new_evening_in_the_group(service):
    cup = Cup(service)
    ada, bob, *_ = cup.players
    cup.club.beat(ada, bob)
    service.advance(EVENING_GAP)
    cup.start()
    assert (cup.club.member(ada).wins, cup.club.member(ada).evening.wins) == (1, 0)


DEPARTURES = {
    "withdrawal": lambda cup, caller: cup.do(entries.withdraw_from_tournament, by=caller),
    "removal": lambda cup, caller: cup.club.do(members.remove_group_member, caller.player),
    "ban": lambda cup, caller: cup.service.do(bans.ban_player, COMMAND_CALLER, caller.player),
    "deletion": lambda cup, caller: cup.service.do(delete.delete_me, caller),
}


@pytest.mark.parametrize("departure", sampled(list(DEPARTURES), quick=["withdrawal", "deletion"]))
def test_whoever_goes_loses_their_match_and_forfeits_the_rest(service, departure):
    cup = Cup(service, "round-robin")
    pairing = cup.start().rounds[0].pairings[0]
    gone = pairing.players[0]
    DEPARTURES[departure](cup, cup.caller(gone))
    assert cup.read().rounds[0].pairings[0].result is PairingResult.SECOND_WON
    view = cup.play_out()
    last = view.standings[-1]
    assert (last.seed, last.losses, last.is_withdrawn, len(match_ids(view))) == (pairing.seeds[0], 3, True, 4)
    if departure == "deletion":
        assert (last.player_id, last.name) == (None, None)
        assert gone not in str(service.redis.hgetall(keys.tournament(cup.id)))
        assert [key for key in service.redis.keys(f"*{gone}*") if not key.startswith(keys.RATES)] == []


@pytest.mark.exhaustive
def test_a_blocked_pair_is_never_seated_and_strands_nothing(service):
    cup = Cup(service, "round-robin")
    ada, bob, *_ = cup.players
    service.do(blocks.block, ada, bob.player)
    cup.start()
    pairings = [each for round_ in cup.play_out().rounds for each in round_.pairings]
    assert [set(each.players) for each in pairings if not each.match_id] == [{ada.player, bob.player}]


@pytest.mark.exhaustive
def test_no_shows_lose_on_time_and_are_withdrawn_after_two(service):
    cup = Cup(service, seconds_per_move=10, rounds=30)
    cup.start()
    for _ in range(8):
        service.advance(11 * SECOND)
        service.advance()
    view = cup.read()
    assert view.status is Status.FINISHED
    assert sum(row.is_withdrawn for row in view.standings) >= 3


@pytest.mark.exhaustive
def test_an_organiser_forfeits_an_absent_player_or_has_a_knockout_match_replayed(service):
    cup = Cup(service, "knockout")
    first, second = cup.start().rounds[0].pairings
    cup.club.do(no_shows.give_seat_to_bot, first.match_id, first.players[0])
    cup.club.do(no_shows.call_off_group_match, second.match_id)
    service.advance()
    assert [(each.players, each.result) for each in cup.read().rounds[0].pairings] == [
        (first.players, PairingResult.SECOND_WON),
        (second.players, PairingResult.VOID),
        (second.players[::-1], None),
    ]
    assert [row.rank for row in cup.play_out().standings] == [1, 2, 3, 3]


@pytest.mark.exhaustive
def test_only_a_swiss_takes_a_late_entry(service):
    swiss, knockout = Cup(service), Cup(service, "knockout")
    for cup in (swiss, knockout):
        cup.club.join(service.max)
        cup.start()
    assert [cup.read(service.max).can_join for cup in (swiss, knockout)] == [True, False]
    assert code_of(knockout.do, entries.join_tournament, by=service.max) == "ENTRIES_CLOSED"
    assert swiss.do(entries.join_tournament, by=service.max).my_match_id is None
    assert any(service.max.player in each.players for each in swiss.play_out().rounds[1].pairings)
    (entry,) = service.do(export.export_me, service.max).dossier.tournaments
    assert entry.tournament_id == swiss.id


def test_calling_off_ends_the_matches_and_a_deleted_group_takes_its_tournaments(service):
    cup = Cup(service)
    cup.start()
    assert code_of(cup.do, organise.delete_tournament) == "TOURNAMENT_IN_PLAY"
    view = cup.do(organise.call_off_tournament)
    assert (view.status, view.is_called_off, cup.in_play()) == (Status.FINISHED, True, [])
    assert cup.club.read().matches == ()
    assert code_of(cup.start) == "TOURNAMENT_OVER"
    cup.club.do(create.delete_group)
    service.advance()
    assert service.redis.keys(f"{keys.PREFIX}*tournament*") == []


@pytest.mark.exhaustive
def test_a_restore_goes_on_even_if_matches_ended_during_the_backup(service):
    cup = Cup(service)
    cup.start()
    store = BackupStore(service.services._redis)

    async def items():
        return [item async for item in store.items()]

    earlier = [item for item in service.run(items()) if item["kind"] == "tournament"]
    cup.end_matches()
    expected = cup.read().standings
    later = [item for item in service.run(items()) if item["kind"] != "tournament"]
    service.run(store.clear())
    service.run(store.restore(earlier + later))
    service.advance()
    assert (cup.read().standings, len(cup.read().rounds)) == (expected, 2)
    service.back_up_and_restore()
    assert len(cup.play_out().rounds) == 2


def test_bad_terms_are_refused_at_creation_and_a_group_has_five_unfinished(service):
    club = Club(service)

    def create_(game="morpion", **terms):
        return club.do(organise.create_tournament, game, TournamentFormat.KNOCKOUT, **terms)

    assert code_of(create_, later_games=("chess",)) == "UNKNOWN_GAME"
    assert code_of(create_, rounds=3) == "ROUNDS_NEED_SWISS"
    assert code_of(create_, later_options={"donjon": {}}) == "BAD_LATER_OPTIONS"
    assert code_of(create_, options={"headStart": "small", "headStartSeat": 1}) == "HEAD_START_IN_TOURNAMENT"
    assert len({create_(idempotency_key=key).id for key in "abcdea"}) == 5
    assert code_of(create_) == "TOO_MANY_OPEN_TOURNAMENTS"


def test_withdrawing_a_member_twice_is_harmless_and_a_wrong_id_is_refused(service):
    cup = Cup(service)
    for _ in range(2):
        assert cup.do(entries.withdraw_from_tournament, cup.players[0].player).entrant_count == 3
    assert code_of(cup.do, entries.withdraw_from_tournament, "Bob") == "MEMBER_NOT_FOUND"
