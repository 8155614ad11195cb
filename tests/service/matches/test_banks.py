"""Matches with a bank: each way to make one, and all that reads a match's time."""

import json

import pytest

from ardoise_core import Bank, read_record, record_of, verify, write_record
from ardoise_service.groups import next_game, single_matches
from ardoise_service.matches import create, history, imports, inbox, lobby, moves, pairing, rematch, watch
from ardoise_service.matches.create import SeatChoice
from ardoise_service.model.durations import DAY, MINUTE, SECOND
from ardoise_service.model.jobs import JobKind
from tests.support.clients import refused
from tests.support.group_scenes import Club, code_of
from tests.support.matches import start
from tests.support.tournament_scenes import Cup

HOUR = 60 * MINUTE
BLITZ = {"bank_seconds": 300, "bank_increment": 3}
SLOW = {"bank_seconds": 3 * 86_400, "bank_increment": 12 * 3600}
ME_AND_OPEN = SeatChoice.ME, SeatChoice.OPEN


def test_both_apis_take_a_bank_and_show_it(zoe, max_):
    bank = {"bankSeconds": 30 * 86_400, "bankIncrement": 3600}
    code = zoe.create("morpion", terms=bank)["code"]
    invitation, match = max_.do("invitation", code=code), max_.join(code)
    assert match["bank"] == {"seconds": 30 * 86_400, "increment": 3600}
    # To a client of the first release, a null would mean that there is no clock.
    assert match["secondsPerMove"] == invitation["secondsPerMove"] == 30 * 86_400
    assert match["timeLeft"] == [30 * DAY] * 2
    assert [deadline is None for deadline in match["deadlines"]] == [False, True]
    assert refused(zoe.create, "morpion", seconds=30, terms=bank).code == "TWO_CLOCKS"
    assert refused(zoe.create, "morpion", terms={"bankIncrement": 3}).code == "INCREMENT_NEEDS_BANK"
    assert refused(zoe.create, "morpion", terms={"bankSeconds": 4}).code == "OUT_OF_RANGE"


def test_a_bank_runs_out_at_its_deadline_and_its_record_and_rematch_keep_it(service):
    service.begin("morpion", terms=BLITZ)
    service.advance(100 * SECOND)
    service.play(service.zoe, "A1")
    service.advance(10 * SECOND)
    match = service.play(service.max, "B1")
    assert (match.time_left, match.deadlines) == ((203_000, 293_000), ("2027-01-15T08:05:13.000Z", None))
    service.back_up_and_restore()
    service.advance(203 * SECOND - 1)
    assert service.view(service.zoe).status == "playing"
    service.advance(1)
    match = service.view(service.zoe)
    assert (match.reason, match.winners, match.time_left) == ("TIMED_OUT", (1,), (0, 293_000))

    record = service.do(history.get_record, service.zoe, match.id)
    assert (record.format_version, verify(record).time_left(1)) == (2, 293_000)
    uploaded = service.do(imports.import_record, service.max, write_record(record))
    assert service.do(watch.get_match, service.max, uploaded.match_id, uploaded.watch_key).bank == Bank(
        300, 3
    )
    again = service.do(rematch.rematch, service.zoe, match.id)
    assert (again.bank, again.time_left) == (Bank(300, 3), (300_000, 300_000))


def test_a_slow_bank_reminds_by_what_is_left_and_orders_the_inbox(service):
    service.begin("morpion", seconds=2 * 86_400 + 12 * 3600)
    by_the_move = service.match_id
    service.advance(HOUR)
    service.begin("morpion", terms=SLOW)
    assert service.view(service.zoe).expires_at is None
    service.advance(2 * DAY)
    service.play(service.zoe, "A1")
    service.play(service.max, "B1")
    turns = service.do(inbox.get_inbox, service.zoe).matches
    assert [match.id for match in turns] == [by_the_move, service.match_id]
    service.advance(36 * HOUR * 4 // 5 - 1)
    assert JobKind.REMINDER in service.scheduled_kinds()
    service.advance(1)
    assert JobKind.REMINDER not in service.scheduled_kinds()


@pytest.mark.parametrize("seconds", [5, 20])
def test_a_bot_keeps_a_reserve_however_late_the_workers_and_costs_the_player_nothing(service, seconds):
    service.begin("morpion", ("me", "bot:easy"), terms={"bank_seconds": seconds})
    for _ in range(4):
        service.play(service.zoe, service.view(service.zoe).legal_moves[0])
        service.advance(MINUTE)
    match = service.view(service.zoe)
    assert (match.to_act, match.time_left) == ((0,), (seconds * SECOND, max(5, seconds // 2) * SECOND))


def test_pairing_and_the_lobby_tell_banks_apart(service):
    ada = service.new_player("Ada")
    seek = service.do(pairing.pair, service.zoe, "morpion", **BLITZ)
    assert service.do(lobby.lobby, ada).items[0].bank == Bank(300, 3)
    assert service.do(pairing.pair, ada, "morpion", bank_seconds=300).status == "waiting"
    paired = service.do(pairing.pair, service.max, "morpion", **BLITZ)
    assert (paired.id, paired.status, paired.bank) == (seek.id, "playing", Bank(300, 3))


def test_a_key_is_not_reused_for_another_bank(service):
    def ask(**bank):
        return service.do(
            create.create_match, service.zoe, "morpion", ME_AND_OPEN, idempotency_key="k", **bank
        )

    assert ask(**BLITZ).id == ask(**BLITZ).id
    assert code_of(ask, **SLOW) == code_of(ask) == "IDEMPOTENCY_KEY_REUSED"


def test_a_save_goes_on_online_with_full_banks(service):
    save = write_record(record_of(start("morpion").play(0, "A1", elapsed=DAY).play(1, "B1", elapsed=2 * DAY)))
    seats = SeatChoice.ME, SeatChoice.BOT_EASY
    assert code_of(service.do, imports.continue_match, service.zoe, save, seats, 30, **BLITZ) == "TWO_CLOCKS"
    service.match_id = service.do(imports.continue_match, service.zoe, save, seats, **BLITZ).id
    service.advance(10 * SECOND)
    assert service.play(service.zoe, "C1").time_left == (293_000, 300_000)
    service.do(moves.resign, service.zoe, service.match_id)
    text = write_record(service.do(history.get_record, service.zoe, service.match_id))
    assert verify(read_record(text)).time_left(0) == 293_000
    assert json.loads(text)["prelude"]["entries"] == 2


def test_a_groups_matches_rounds_and_challenges_take_a_bank(service):
    club = Club(service)
    ada, bob = club.add("Ada", "Bob")
    assert club.seat(ada, bob, **BLITZ).bank == Bank(300, 3)
    club.resign(ada)
    challenge = club.do(single_matches.challenge_in_group, bob.player, "morpion", **SLOW)
    assert challenge.bank == Bank(3 * 86_400, 12 * 3600)
    club.do(next_game.pick_group_game, "morpion", **BLITZ)
    for terms, expected in (({}, (300, Bank(300, 3))), ({"seconds_per_move": 30}, (30, None))):
        club.do(next_game.pick_group_game, "morpion", **BLITZ)
        view = club.start_round(None, players=(ada.player, bob.player), calls_off_last_round=True, **terms)
        (table,) = (match for match in view.matches if match.round and match.status == "playing")
        match = service.do(watch.get_match, ada, table.id)
        assert (match.seconds_per_move, match.bank) == expected


def test_every_round_of_a_tournament_has_its_bank(service):
    cup = Cup(service, **BLITZ)
    assert cup.start().bank == Bank(300, 3)
    service.advance(300 * SECOND)
    service.advance()
    first, second = cup.read().rounds
    assert all(pairing.result is not None for pairing in first.pairings)
    pairing = next(each for each in second.pairings if each.match_id)
    assert service.do(watch.get_match, cup.caller(pairing.players[0]), pairing.match_id).bank == Bank(300, 3)
