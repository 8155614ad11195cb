"""Banks, pauses and claims, by example. `tests/core/games/test_every_clock.py` sweeps every game."""

import json
from pathlib import Path

import pytest

from ardoise_core import BadRecord, Bank, Match, Refusal, read_record, record_of, verify, write_record
from ardoise_core.engine.codec import encode
from ardoise_core.engine.log import Prelude
from ardoise_core.engine.referee import Referee
from tests.support.matches import seed, start

BANK = Bank(60, 3)
FROZEN = Path(__file__).parents[1] / "released" / "clocks.record.json"


def move(match, elapsed, seat=None):
    seat = match.to_act[0] if seat is None else seat
    return match.play(seat, match.sight(seat).legal_moves[0], elapsed=elapsed)


def banks(match, elapsed=0):
    return [match.time_left(seat, elapsed=elapsed) for seat in range(match.referee.terms.seats)]


def deadline(match):
    return match.referee.deadline(match.position, match.to_act[0])


def code_of(action):
    with pytest.raises(Refusal) as caught:
        action()
    assert caught.value.sentence("fr") != caught.value.sentence("en")
    return caught.value.code


def test_a_bank_runs_on_its_own_turn_and_gains_the_increment_up_to_its_start():
    match = move(move(start("morpion", bank=BANK), 10_000), 11_000)
    assert (banks(match), banks(match, 31_000)) == ([53_000, 60_000], [33_000, 60_000])
    assert match.at(63_999).outcome is None
    late = match.at(70_000)
    assert (late.outcome.reason, late.outcome.winners, late.log[-1].elapsed) == ("TIMED_OUT", (1,), 64_000)
    assert banks(late) == [0, 60_000]


def test_a_takeback_returns_neither_the_time_spent_nor_the_increment():
    match = start("morpion", bank=BANK)
    for number in range(1, 4):
        match = move(match, 10_000 * number).take_back(0, elapsed=10_000 * number)
        assert banks(match) == [60_000 - 10_000 * number, 60_000]


def test_a_games_own_timer_stops_the_bank_of_whoever_it_times():
    match = start("lettres-sup", bank=Bank(60), pace="turns")
    while "start" not in match.sight(match.to_act[0]).legal_moves:
        match = move(match, 0)
    writer = match.to_act[0]
    match = match.play(writer, "start", elapsed=5000).play(writer, "pass", elapsed=35_000)
    assert match.time_left(writer) == 55_000


def test_no_bank_runs_in_a_prelude_and_the_handover_needs_no_replay():
    saved = move(move(start("morpion"), 500_000), 900_000)
    terms = start("morpion", bank=BANK).referee.terms
    referee = Referee(saved.referee.game, terms, seed(1), Prelude(seed(0).hex(), 2, 900_000))
    match = Match.replayed(referee, saved.log)
    assert (match.position, deadline(match)) == (saved.position, 960_000)
    assert banks(match.take_back(0, elapsed=910_000)) == [50_000, 60_000]


@pytest.mark.parametrize("clock", [{"bank": BANK}, {"seconds_per_move": 60}])
def test_pauses_overlap_and_the_deadline_is_true_throughout(clock):
    match = start("morpion", **clock).pause(1, elapsed=10_000, until=500_000)
    assert (deadline(match), match.time_left(0, elapsed=400_000)) == (550_000, 50_000)
    assert match.at(10**9).log[-1].elapsed == 550_000
    match = match.pause(0, elapsed=100_000, until=300_000)
    assert deadline(match) == 550_000
    match = match.resume(1, elapsed=200_000)
    assert deadline(match) == 350_000
    assert deadline(move(match, 250_000)) == 360_000
    assert deadline(match.resume(0, elapsed=250_000)) == 300_000
    assert code_of(lambda: match.resume(0, elapsed=300_000)) == "NOT_PAUSED"


def test_a_pause_keeps_turns_and_takebacks_and_shows_no_new_kind_of_event():
    before = move(start("morpion", seconds_per_move=60), 1000)
    match = before.pause(1, elapsed=2000, until=100_000)
    assert match.sight(1).turn == before.sight(1).turn
    assert (match.history()[-1].version, match.history()[-1].events) == (2, ())
    assert deadline(match.take_back(0, elapsed=3000)) == 160_000


def test_a_pause_ends_when_its_seat_leaves():
    match = start("lettres-sup", seats=3, bank=BANK)
    away = (match.to_act[0] + 1) % 3
    match = match.pause(away, elapsed=10_000, until=10**8).play(away, "resign", elapsed=100_000)
    assert deadline(match) == 150_000


def test_a_claim_wins_between_two_and_only_puts_the_absent_out_among_more():
    won = start("morpion", allows_claims=True).claim(1, [0])
    assert (won.outcome.reason, won.outcome.winners) == ("CLAIMED", (1,))
    table = start("lettres-sup", seats=4, allows_claims=True).claim(0, [2])
    assert (table.outcome, table.position.notes.seats[2].has_left) == (None, True)
    assert table.claim(3, [1, 0]).outcome.winners == (3,)


def test_what_cannot_be_is_refused_by_name():
    match = start("morpion", bank=BANK, allows_claims=True)
    refused = [
        ("TWO_CLOCKS", lambda: start("morpion", bank=BANK, seconds_per_move=30)),
        ("INCREMENT_OVER_BANK", lambda: start("morpion", bank=Bank(5, 300))),
        ("OUT_OF_RANGE", lambda: start("morpion", bank=Bank(0))),
        ("OUT_OF_RANGE", lambda: match.pause(0, elapsed=5, until=5)),
        ("NO_CLOCK_TO_PAUSE", lambda: start("morpion").pause(0, until=5)),
        ("NO_SUCH_SEAT", lambda: match.pause(2, until=5)),
        ("MATCH_OVER", lambda: match.pause(0, elapsed=60_000, until=10**6)),
        ("CLAIMS_NOT_ALLOWED", lambda: start("morpion").claim(0, [1])),
        ("MATCH_PAUSED", lambda: match.pause(1, until=5).claim(0, [1])),
        ("NOBODY_TO_CLAIM_FROM", lambda: match.claim(0, [0])),
        ("NOBODY_TO_CLAIM_FROM", lambda: match.claim(0, [])),
    ]
    assert [code_of(action) for _, action in refused] == [code for code, _ in refused]


def test_a_match_without_them_is_stored_as_it_was_released():
    match = move(start("morpion", seconds_per_move=60), 1000)
    record = encode(record_of(match))
    assert record["formatVersion"] == 1
    assert list(record["terms"]) == ["game", "rulesVersion", "options", "seats", "secondsPerMove"]
    assert list(record["log"][0]) == ["elapsed", "seat", "move"]
    assert not {"banks", "pauses"} & set(encode(match.position.notes))
    assert record_of(match.pause(0, until=5000)).format_version == 2


def test_the_frozen_record_of_format_2_replays_to_the_same_banks_and_bytes():
    record = read_record(FROZEN.read_bytes())
    match = verify(record)
    assert (record.format_version, match.outcome.reason, banks(match)) == (2, "CLAIMED", [43_000, 38_000])
    assert write_record(record_of(match, record.players)) == FROZEN.read_text()


@pytest.mark.parametrize(
    "alter",
    [
        lambda record: record["terms"]["bank"].update(seconds=15),
        lambda record: record["terms"].pop("allowsClaims"),
        lambda record: record["log"].pop(1),
        lambda record: record["log"][1].update(until=30_000),
        lambda record: record["log"][1].update(away=[1, 0]),
        lambda record: record["log"][2].update(away=[0]),
        lambda record: record["log"][-1].update(seat=0, away=[1]),
    ],
)
def test_a_record_whose_clock_was_altered_does_not_verify(alter):
    record = json.loads(FROZEN.read_bytes())
    alter(record)
    with pytest.raises(BadRecord):
        verify(read_record(json.dumps(record)))
