"""Round the buoy: a brute force on the readable rules, and what a try is told."""

from functools import cache
from random import Random

import pytest

from ardoise_core import IllegalMove, Language, puzzles
from ardoise_core.bots.contract import Level
from ardoise_core.engine.cells import Cell
from ardoise_core.games.course_a_la_voile import rules
from ardoise_core.games.course_a_la_voile.hexes import Heading, steps_apart
from ardoise_core.games.course_a_la_voile.puzzle_solver import quickest_ways
from ardoise_core.games.course_a_la_voile.rounding import COURSE
from ardoise_core.games.course_a_la_voile.waters import waters
from ardoise_core.puzzles.attempts import bot_attempt
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

GAME = "course-a-la-voile"


@cache
def ends_of(boat, wind):
    """A boat is its bow, heading and crossings. Gives each boat that a move leads to, with such a move."""
    state = rules.State(wind, (rules.Boat(*boat),), seats=1)
    return {(end.bow, end.heading, end.crossings): str(move) for move, end in rules.prospects(state, 0)}


def brute_force(start, winds):
    """For each turn, the boats that can round the buoy by the last. Then the fewest turns to round it."""
    rounded = COURSE[: len(start[2]) + 1]
    reached = [{start}]
    for wind in winds:
        reached.append({end for boat in reached[-1] for end in ends_of(boat, wind)})
    done = [{boat for boat in boats if boat[2][: len(rounded)] == rounded} for boats in reached]
    right = [done[-1]]
    for boats, wind in zip(reached[-2:0:-1], winds[:0:-1], strict=True):
        right.insert(0, {boat for boat in boats if right[0] & ends_of(boat, wind).keys()})
    return right, next(turn for turn, boats in enumerate(done) if boats)


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_a_brute_force_agrees_with_the_par_and_with_every_right_way(days):
    for puzzle in calendar_puzzles(GAME, days):
        seen = puzzles.Attempt.start(puzzle).scene.view
        start = seen.boats[0].bow, seen.boats[0].heading, seen.boats[0].crossings
        right, fewest = brute_force(start, seen.winds)
        assert fewest == puzzle.par == puzzle.target == len(seen.winds)
        ways = quickest_ways((waters().numbers[start[:2]], start[2]), seen.winds)
        assert [{(*waters().poses[pose], crossings) for pose, crossings in way} for way in ways] == right

        random = Random(puzzle.id)
        for first in right[0]:
            boat, moves = first, [ends_of(start, seen.winds[0])[first]]
            for wind, boats in zip(seen.winds[1:], right[1:], strict=True):
                boat, move = random.choice([each for each in ends_of(boat, wind).items() if each[0] in boats])
                moves.append(move)
            assert puzzles.replay(puzzle, moves).is_solved


def test_the_wind_turns_more_often_with_each_grade_and_only_as_the_die_could_turn_it():
    for puzzle in calendar_puzzles(GAME, 2 * EVERY_GRADE):
        winds = puzzles.Attempt.start(puzzle).scene.view.winds
        shifts = list(map(steps_apart, winds, winds[1:]))
        assert max(shifts) <= 1
        assert sum(shifts) in (puzzle.grade - 1, puzzle.grade)


def leg(position):
    turns = position.count(",") + 1
    return puzzles.Puzzle("test", GAME, puzzles.Grade.SECOND, Language("en"), position, turns, turns)


def test_a_route_gives_its_speed_in_the_coming_wind():
    attempt = puzzles.Attempt.start(leg("1 K6 NW S,SE,SE,SE"))
    ahead = next(route for route in attempt.scene.view.routes if route.move == "sail F")
    assert (attempt.scene.view.boats[0].speed, ahead.speed) == (2, 3)
    assert attempt.play("sail F").scene.view.wind is Heading.SE


def test_a_failed_try_is_shown_its_first_slip_and_a_stop_that_leads_round():
    puzzle = leg("1 K6 NW S,SE,SE,SE")
    attempt = puzzles.replay(puzzle, ["stay"] * 4)
    facts = attempt.scene.remark.facts
    assert (attempt.is_finished, attempt.is_solved, facts["turn"]) == (True, False, 1)
    start = Cell.from_text("K6"), Heading.NW, COURSE[:1]
    right, _ = brute_force(start, attempt.scene.view.winds)
    assert (Cell.from_text(facts["cell"]), facts["heading"], COURSE[:1]) in right[0]


def test_a_try_that_stops_short_on_the_last_turn_is_told_so():
    puzzle = leg("1 K6 NW S,SE,SE,SE")
    attempt = puzzles.replay(puzzle, [*puzzles.solution(puzzle)[:-1], "stay"])
    assert attempt.scene.remark.key == "LAST_TURN_MISSED"


@pytest.mark.parametrize(
    ("move", "code"), [("sail FFF", "TOO_MANY_STEPS"), ("place H11 NW", "BOAT_ALREADY_PLACED")]
)
def test_a_move_against_the_rules_is_refused(move, code):
    with pytest.raises(IllegalMove, match=code):
        puzzles.replay(leg("1 K6 NW S,SE,SE,SE"), [move])


@pytest.mark.parametrize("level", Level)
def test_every_bot_can_sail_a_lone_boat(level):
    assert any(bot_attempt(leg("1 H7 NW SE,SE,SE"), level, Random(seed)).is_solved for seed in range(20))
