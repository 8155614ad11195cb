"""Drawing a castle whose best gamble suits a grade. puzzle.py says what the grades are."""

from random import Random

from ardoise_core.engine.languages import Language
from ardoise_core.games.tresor_du_dragon.castle import COURTYARD, PlaceKind, places, rooms, steps_to
from ardoise_core.games.tresor_du_dragon.monsters import FINDS
from ardoise_core.games.tresor_du_dragon.puzzle_solver import Lair, Plan, Raid, plans
from ardoise_core.puzzles.contract import Draft, Grade

MONSTERS = {Grade.FIRST: 3, Grade.SECOND: 4, Grade.THIRD: 6}
GOLD = {Grade.FIRST: range(5), Grade.SECOND: range(8), Grade.THIRD: range(3, 14)}
STEPS = {Grade.FIRST: range(9, 12), Grade.SECOND: range(8, 13), Grade.THIRD: range(9, 14)}
# In chances out of 100: how far every worse plan is from the best, so that a rough sum tells them apart.
CLEAR_GAP = 8
EVEN_CHANCE = 50
LEAST_PAR = 35
# The steps that a child may waste in the first grade.
SPARE_STEPS = 3


def make(random: Random, grade: Grade, language: Language) -> Draft:
    while True:
        castle = _draw(random, grade)
        every_plan = plans(castle)
        amounts = range(castle.gold + 2, max(plan.gold for plan in every_plan) + 1)
        for needed in random.sample(amounts, len(amounts)):
            enough = [plan for plan in every_plan if plan.gold >= needed]
            par = max(plan.percent for plan in enough)
            if _suits(grade, castle, enough, par):
                raid = Raid(castle.place, castle.gold, castle.steps, needed, castle.lairs)
                return Draft(str(raid), par, EVEN_CHANCE if grade is Grade.FIRST else par)


def _draw(random: Random, grade: Grade) -> Raid:
    """The monsters and their gold fall as the game's dice would have them."""
    chosen = random.sample(rooms(), MONSTERS[grade])
    finds = [(monster, handful) for monster, handful in FINDS.values() if monster]
    lairs = []
    for room in sorted(chosen):
        monster, handful = random.choice(finds)
        lairs.append(
            Lair(room, monster, handful.bonus + sum(random.randint(1, 6) for _ in range(handful.dice)))
        )
    corridors = [place.id for place in places().values() if place.kind is PlaceKind.CORRIDOR]
    start = random.choice([place for place in corridors if steps_to(COURTYARD)[place] > 1])
    return Raid(start, random.choice(GOLD[grade]), random.choice(STEPS[grade]), 0, tuple(lairs))


def _suits(grade: Grade, castle: Raid, enough: list[Plan], par: int) -> bool:
    if grade is Grade.FIRST:
        return _has_two_fair_fights_and_a_rash_one(castle, enough)
    worse = [plan.percent for plan in enough if plan.percent < par]
    if not LEAST_PAR <= par < 100 or not worse or par - max(worse) < CLEAR_GAP:
        return False
    best = [plan for plan in enough if plan.percent == par]
    fewest_stops = min(len(plan.stops) for plan in best)
    if grade is Grade.SECOND:
        return fewest_stops == 2 and any(len(plan.stops) == 1 for plan in enough)
    return fewest_stops in (3, 4) and all(any(stop.purchase for stop in plan.stops) for plan in best)


def _has_two_fair_fights_and_a_rash_one(castle: Raid, enough: list[Plan]) -> bool:
    """Any one monster has enough gold, and the richest is too strong."""
    fights = [plan for plan in enough if len(plan.stops) == 1]
    fair = [
        plan for plan in fights if plan.percent >= EVEN_CHANCE and plan.steps + SPARE_STEPS <= castle.steps
    ]
    return (
        len(fights) == 3 and len(fair) == 2 and max(fights, key=lambda plan: plan.gold).percent < EVEN_CHANCE
    )
