"""Every game at every seat count, with a bank, pauses, takebacks and claims at seeded random moments."""

from dataclasses import replace
from random import Random

import pytest

from ardoise_core import Bank, read_record, record_of, verify, write_record
from ardoise_core.bots.bout import move_of
from ardoise_core.engine.codec import decode, encode
from ardoise_core.engine.log import Cause
from ardoise_core.engine.position import Notes
from ardoise_core.engine.replay import replay
from tests.support.matches import any_move_of, setups_of, start, tables

BANK = Bank(100, 2)
FULL, INCREMENT = 1000 * BANK.seconds, 1000 * BANK.increment
STEPS = 60


def played_with_accidents(match, random):
    """Every moment is a whole second, so that `recount` can count second by second."""
    now = 0
    for _ in range(STEPS):
        now += 1000 * random.choice([0, 1, 3, 5, 20])
        match = match.at(now)
        if match.outcome:
            break
        notes = match.position.notes
        present = [seat for seat, each in enumerate(notes.seats) if not each.has_left]
        paused = [pause.seat for pause in notes.pauses if pause.until > now]
        seat, accident = random.choice(present), random.random()
        if accident < 0.08:
            match = match.pause(seat, elapsed=now, until=now + 1000 * random.randint(1, 40))
        elif accident < 0.16 and paused:
            match = match.resume(random.choice(paused), elapsed=now)
        elif accident < 0.3 and notes.seats[seat].may_take_back:
            match = match.take_back(seat, elapsed=now)
        elif accident > 0.96 and len(present) > 2 and not paused:
            match = match.claim(seat, [random.choice(sorted(set(present) - {seat}))], elapsed=now)
        else:
            mover = random.choice(match.to_act)
            match = match.play(mover, any_move_of(match, mover).move, elapsed=now)
    return match


def recount(match):
    """Checks each position's banks against a stopwatch, and gives each entry with the banks as it came."""
    referee = match.referee
    # With seconds a move, a seat has a deadline exactly when its time runs.
    by_the_move = replace(referee, terms=replace(referee.terms, bank=None, seconds_per_move=60))
    before, _ = referee.opening()
    banks, pause_ends, moves = [FULL] * referee.terms.seats, {}, []
    for ruling in replay(referee, match.log):
        entry, after = ruling.entry, ruling.position
        seconds = range(before.notes.elapsed, entry.elapsed, 1000)
        spent = 1000 * sum(all(end <= second for end in pause_ends.values()) for second in seconds)
        for seat in before.notes.to_act:
            if by_the_move.deadline(before, seat) is not None:
                banks[seat] -= spent
        yield entry, before, after, list(banks)
        if entry.cause in (Cause.PAUSE, Cause.RESUME):
            pause_ends[entry.away[0]] = entry.until or 0
        pause_ends = {seat: end for seat, end in pause_ends.items() if not after.notes.seats[seat].has_left}
        if entry.cause is Cause.TAKEBACK:
            while (undone := moves.pop())[0] != entry.seat:
                pass
            banks = list(map(min, banks, undone[1]))
        elif entry.move:
            moves.append((entry.seat, list(banks)))
            if ends_a_turn(referee.game, entry, before, after):
                banks[entry.seat] = min(FULL, banks[entry.seat] + INCREMENT)
        clock = referee.clock(after)
        assert [clock.time_left(seat, entry.elapsed) for seat in range(len(banks))] == banks
        before = after


def ends_a_turn(game, entry, before, after):
    if entry.cause is not Cause.MOVE or after.notes.outcome or after.notes.seats[entry.seat].has_left:
        return False
    was, now = set(before.notes.to_act), set(after.notes.to_act)
    has_passed = entry.seat not in now or now - was or game.stage(before.state) != game.stage(after.state)
    return after.notes.advances > before.notes.advances and (has_passed or len(after.notes.seats) == 1)


@pytest.mark.parametrize(("game_id", "seats"), tables(quick=[("lettres-sup", 3)]))
def test_replay_equals_play_and_banks_add_up(game_id, seats):
    for number, setup in enumerate(setups_of(game_id, seats)[:2]):
        opening = start(game_id, number=number, bank=BANK, allows_claims=True, **setup)
        match = played_with_accidents(opening, Random(f"{game_id} {seats} {number}"))
        assert verify(read_record(write_record(record_of(match)))).position == match.position
        assert decode(Notes, encode(match.position.notes)) == match.position.notes
        for entry, before, after, banks in recount(match):
            had_left = [each.has_left for each in before.notes.seats]
            leavers = [seat for seat, each in enumerate(after.notes.seats) if each.has_left > had_left[seat]]
            assert min(banks) >= 0
            if entry.cause is Cause.TIMEOUT:
                assert {banks[seat] for seat in leavers} == {0}
            if after.version(None) == before.version(None) and entry.seat is not None:
                assert shown_clocks(match.referee, after, entry.seat) == shown_clocks(
                    match.referee, before, entry.seat
                )


def shown_clocks(referee, position, mover):
    """What a secret move must leave as it was."""
    clock = referee.clock(position)
    others = [seat for seat in range(referee.terms.seats) if seat != mover]
    return [(clock.allowance(seat), referee.deadline(position, seat)) for seat in others]


def test_a_turn_of_several_decisions_earns_one_increment():
    match, longest_turn = start("tresor-du-dragon", bank=Bank(1000, 2)), 0
    now = 0
    for _ in range(12):
        (seat,) = match.to_act
        had, decisions = match.time_left(seat), 0
        while match.to_act == (seat,):
            now, decisions = now + 3000, decisions + 1
            match = match.play(seat, move_of(match, seat, None).move, elapsed=now)
        assert match.time_left(seat) == had - 3000 * decisions + 2000
        longest_turn = max(longest_turn, decisions)
    assert longest_turn > 1


def test_the_last_of_simultaneous_movers_earns_the_increment_too():
    match = start("donjon", bank=BANK)
    assert match.to_act == (0, 1)
    for seat, now in ((0, 5000), (1, 9000)):
        match = match.play(seat, move_of(match, seat, None).move, elapsed=now)
    assert [match.time_left(seat) for seat in (0, 1)] == [FULL - 3000, FULL - 7000]
