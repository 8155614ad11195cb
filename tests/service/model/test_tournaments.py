"""Whole tournaments on the pure model, with seeded results and withdrawals."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations, count, permutations
from random import Random

import pytest

from ardoise_service.model.hosted_match import Status
from ardoise_service.model.tournaments.progress import advanced, started
from ardoise_service.model.tournaments.standings import standings_of
from ardoise_service.model.tournaments.state import (
    MAX_SWISS_ROUNDS,
    Entrant,
    Pairing,
    PairingResult,
    Tournament,
    TournamentFormat,
    TournamentGame,
    Verdict,
)
from tests.support.markers import sampled

ROUND_ROBIN, SWISS, KNOCKOUT = TournamentFormat
FIRST, SECOND, DRAWN, VOID, BYE = PairingResult
SIZES = sampled(range(3, 65), quick=[3, 4, 5, 6, 7, 8, 13, 16])
MATCH_IDS = map(str, count())


def new(format_, size, rounds=None):
    entrants = tuple(Entrant(f"p{number}") for number in range(size))
    games = (TournamentGame("morpion", {}),)
    return started(Tournament("t", "g", 0, format_, games, round_count=rounds, entrants=entrants), Random(0))


def step(tournament, blocks=()):
    return advanced(tournament, blocks, lambda: next(MATCH_IDS))


def with_results(tournament, verdict):
    last = (each if each.verdict else replace(each, verdict=verdict(each)) for each in tournament.rounds[-1])
    return tournament.with_last_round(tuple(last))


def played_out(format_, size, withdrawals=0.0, rounds=None, seed=0, entries=0.0):
    """Before each round, someone withdraws and someone enters, each with the given chance."""
    chance = Random(size + 1000 * seed)
    tournament = step(new(format_, size, rounds))
    while tournament.status is Status.PLAYING:
        seated = [entrant for pairing in tournament.in_play for entrant in pairing.entrants]
        assert len(set(seated)) == len(seated) > 0
        assert set(seated) <= set(tournament.active)
        forfeits = [each for each in tournament.rounds[-1] if not each.match_id and each.result is not BYE]
        assert not any(set(each.entrants) <= set(tournament.active) for each in forfeits)
        tournament = with_results(
            tournament, lambda _: Verdict(chance.choice([FIRST, SECOND] * 3 + [DRAWN, VOID]))
        )
        if chance.random() < withdrawals:
            tournament = tournament.with_withdrawn([chance.choice(tournament.players)])
        if chance.random() < entries and tournament.admits(player := f"p{chance.randrange(2 * size)}"):
            tournament = tournament.with_entry(player)
        tournament = step(tournament)
    assert step(tournament) == tournament
    assert_standings_are_a_recount(tournament)
    return tournament


def assert_standings_are_a_recount(tournament):
    points, results = Counter(), defaultdict(list)
    for each in tournament.pairings:
        if each.result is BYE:
            points[each.entrants[0]] += tournament.format is SWISS
        elif each.result is not VOID:
            for entrant, opponent in permutations(each.entrants):
                gain = 0.5 if each.result is DRAWN else each.winner == entrant
                points[entrant] += gain
                results[entrant].append((gain, opponent))

    def merit(entrant):
        own = [(gain, points[opponent]) for gain, opponent in results[entrant]]
        buchholz = sum(theirs for _, theirs in own)
        direct_encounter = sum(gain for gain, theirs in own if theirs == points[entrant])
        sonneborn_berger = sum(gain * theirs for gain, theirs in own)
        wins = sum(gain == 1 for gain, _ in own)
        first_tie_break = buchholz if tournament.format is SWISS else direct_encounter
        return points[entrant], first_tie_break, sonneborn_berger, wins

    rows = standings_of(tournament)
    merits = [merit(row.entrant) for row in rows]
    assert sorted(row.entrant for row in rows) == list(range(len(tournament.entrants)))
    assert [(row.points, row.sonneborn_berger, row.wins) for row in rows] == [
        (own_points, sonneborn_berger, wins) for own_points, _, sonneborn_berger, wins in merits
    ]
    if tournament.format is not KNOCKOUT:
        assert merits == sorted(merits, reverse=True)
        assert [row.rank for row in rows] == [merits.index(each) + 1 for each in merits]


def widest_seat_gap(tournament):
    seats = Counter(
        place for each in tournament.pairings if each.match_id for place in enumerate(each.entrants)
    )
    return max(abs(seats[0, each] - seats[1, each]) for each in range(len(tournament.entrants)))


def meetings(pairings):
    """A bye is a meeting of one."""
    return [frozenset(each.entrants) for each in pairings]


def new_rounds(entrants, met):
    """Every round that repeats nothing, by brute force. None stands for the bye."""
    if not entrants:
        yield set()
        return
    first, *others = entrants
    for other in others:
        if (table := frozenset({first, other} - {None})) not in met:
            rest = [each for each in others if each != other]
            yield from (tables | {table} for tables in new_rounds(rest, met))


def has_new_rounds(entrants, met, rounds):
    return not rounds or any(
        has_new_rounds(entrants, met | tables, rounds - 1) for tables in new_rounds(entrants, met)
    )


def assert_no_needless_repeat(tournament, rounds_ahead=0):
    """No round has a repeat, or forces one within `rounds_ahead`, that another would have avoided."""
    met = set()
    for number, tables in enumerate(map(set, map(meetings, tournament.rounds)), 1):
        entrants = [entrant for table in tables for entrant in table]
        entrants += [None] * (len(entrants) % 2)
        if met & tables:
            assert not has_new_rounds(entrants, met, 1)
        for later in range(1, 1 + min(rounds_ahead, tournament.round_count - number)):
            assert has_new_rounds(entrants, met | tables, later) or not has_new_rounds(
                entrants, met, later + 1
            )
        met |= tables


@pytest.mark.parametrize("size", SIZES)
def test_a_round_robin_has_every_pair_once_and_balanced_seats(size):
    whole, with_withdrawals = played_out(ROUND_ROBIN, size), played_out(ROUND_ROBIN, size, withdrawals=0.3)
    byes = [frozenset([entrant]) for entrant in range(size) if size % 2]
    for tournament in (whole, with_withdrawals):
        expected = [*map(frozenset, combinations(range(size), 2)), *byes]
        assert Counter(meetings(tournament.pairings)) == Counter(expected)
    assert widest_seat_gap(whole) == (0 if size % 2 else 1)


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_repeats_no_pair_and_no_bye_and_balances_seats(size):
    whole = played_out(SWISS, size)
    assert 2 ** len(whole.rounds) >= size
    assert max(Counter(meetings(whole.pairings)).values()) == 1
    assert widest_seat_gap(whole) <= 2
    assert_no_needless_repeat(played_out(SWISS, size, withdrawals=0.6, entries=0.3))


@pytest.mark.parametrize("size", sampled([*range(3, 21), 25, 31, 32, 40], quick=[5, 6, 10]))
def test_a_swiss_as_long_as_a_round_robin_repeats_nothing(size):
    rounds = min(size - 1 + size % 2, MAX_SWISS_ROUNDS)
    for seed in range(10 if size <= 10 else 1):
        tournament = played_out(SWISS, size, rounds=rounds, seed=seed)
        assert max(Counter(meetings(tournament.pairings)).values()) == 1


def test_a_swiss_twice_as_long_as_a_round_robin_has_every_pair_twice():
    for seed in range(5):
        assert set(Counter(meetings(played_out(SWISS, 6, rounds=10, seed=seed).pairings)).values()) == {2}


@pytest.mark.parametrize("size", sampled(range(3, 9), quick=[6]))
def test_a_long_swiss_with_withdrawals_puts_a_repeat_off_for_as_long_as_it_can(size):
    for seed in range(8):
        tournament = played_out(SWISS, size, withdrawals=0.25, rounds=size, seed=seed)
        assert_no_needless_repeat(tournament, rounds_ahead=4)


@pytest.mark.parametrize("size", sampled(range(5, 20, 2), quick=[7]))
def test_a_swiss_bye_goes_to_the_lowest_score_that_has_had_none(size):
    for seed in range(10):
        tournament = played_out(SWISS, size, rounds=size // 2, seed=seed)
        for number in range(min(len(tournament.rounds), 3)):
            before = replace(tournament, rounds=tournament.rounds[:number])
            had_one = {each.entrants[0] for each in before.pairings if each.result is BYE}
            points = {row.entrant: row.points for row in standings_of(before) if row.entrant not in had_one}
            (bye,) = tournament.rounds[number][-1].entrants
            assert points[bye] == min(points.values())


@pytest.mark.parametrize("size", [*SIZES, 256])
def test_a_knockout_has_one_winner(size):
    for withdrawals in (0, 0.8):
        tournament = played_out(KNOCKOUT, size, withdrawals)
        winner, runner_up, third, *_ = rows = standings_of(tournament)
        assert (winner.rank, runner_up.rank, third.rank) == (1, 2, 3)
        assert [row for row in rows if row.eliminated_in is None] == [winner]
        byes = [each.entrants[0] for each in tournament.pairings if each.result is BYE]
        assert sorted(byes) == list(range(2 ** len(tournament.rounds) - size))
        for number, pairings in enumerate(tournament.rounds, 1):
            still_in = {row.entrant for row in rows if (row.eliminated_in or number) >= number}
            assert set().union(*meetings(pairings)) == still_in
            losers = [set(each.entrants) - {each.winner} for each in pairings if each.winner is not None]
            assert set().union(*losers) <= {row.entrant for row in rows if row.eliminated_in == number}


def test_a_drawn_knockout_match_is_replayed_once_and_then_the_better_seed_goes_on():
    tournament = step(with_results(step(new(KNOCKOUT, 3)), lambda _: Verdict(DRAWN)))
    assert [(each.entrants, each.is_replay) for each in tournament.in_play] == [((2, 1), True)]
    tournament = step(with_results(tournament, lambda _: Verdict(DRAWN)))
    assert meetings(tournament.rounds[1]) == [{0, 1}]


def test_a_swiss_pairs_equal_scores_and_gives_the_bye_to_the_lowest():
    first = with_results(step(new(SWISS, 7)), lambda _: Verdict(FIRST))
    points = {row.entrant: row.points for row in standings_of(first)}
    tables = [[points[entrant] for entrant in each.entrants] for each in step(first).rounds[1]]
    assert tables == [[1, 1], [1, 1], [0, 0], [0]]


def test_a_swiss_avoids_a_block_and_elsewhere_the_blocker_forfeits():
    assert {0, 1} not in meetings(step(new(SWISS, 4), {(1, 0)}).pairings)
    assert step(new(KNOCKOUT, 4), {(0, 3)}).rounds[0][0] == Pairing((0, 3), verdict=Verdict(SECOND))


def test_whoever_misses_two_matches_in_a_row_is_withdrawn():
    def verdict(pairing):
        if 0 not in pairing.entrants:
            return Verdict(DRAWN)
        seat = pairing.entrants.index(0)
        return Verdict(FIRST if seat else SECOND, absent_seats=(seat,))

    tournament = step(with_results(step(new(ROUND_ROBIN, 6)), verdict))
    assert 0 in tournament.active
    assert step(with_results(tournament, verdict)).active == [1, 2, 3, 4, 5]


def test_tie_breaks_are_those_worked_by_hand():
    results = {(0, 1): SECOND, (0, 2): FIRST, (0, 3): FIRST, (1, 2): DRAWN, (1, 3): DRAWN, (2, 3): DRAWN}
    rounds = tuple((Pairing(table, "m", Verdict(result)),) for table, result in results.items())
    rows = standings_of(replace(new(ROUND_ROBIN, 4), rounds=rounds))
    assert [
        (row.entrant, row.rank, row.points, row.direct_encounter, row.sonneborn_berger, row.buchholz)
        for row in rows
    ] == [(1, 1, 2, 1, 3, 4), (0, 2, 2, 0, 2, 4), (2, 3, 1, 0.5, 1.5, 5), (3, 3, 1, 0.5, 1.5, 5)]
