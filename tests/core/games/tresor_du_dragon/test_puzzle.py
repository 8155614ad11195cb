"""The best gamble: a brute force, one move at a time and in exact fractions, and what a try is told."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from ardoise_core import IllegalMove, Language, puzzles
from ardoise_core.engine.codec import encode
from ardoise_core.games.tresor_du_dragon import rules
from ardoise_core.games.tresor_du_dragon.castle import COURTYARD, places, steps_to
from ardoise_core.games.tresor_du_dragon.monsters import STRENGTH, Monster, knight_strength
from ardoise_core.games.tresor_du_dragon.moves import Item
from ardoise_core.games.tresor_du_dragon.view import view
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

GAME = "tresor-du-dragon"
SWORD, SPELL = rules.PRICES[Item.SWORD], rules.PRICES[Item.SPELL]


@cache
def exact_odds(monster, has_sword):
    ours, theirs = (
        [sum(faces) + handful.bonus for faces in product(range(1, 7), repeat=handful.dice)]
        for handful in (knight_strength(has_sword), STRENGTH[monster])
    )
    decided = [one > other for one in ours for other in theirs if one != other]
    return Fraction(sum(decided), len(decided))


class BruteForce:
    """A node holds the place, steps left, gold, sword, spell, lairs left, and whether a monster is faced."""

    def __init__(self, seen):
        knight, self.needed = seen.knights[0], seen.gamble.gold_needed
        self.lairs = {room.place: room for room in seen.visited if room.gold}
        self.start = (
            knight.place,
            knight.turns_left,
            knight.gold,
            False,
            False,
            frozenset(self.lairs),
            False,
        )
        self.best = cache(self._best)

    def moves(self, node):
        """Each legal move, its chance, and the node after it."""
        place, steps, gold, sword, spell, left, is_facing = node
        if is_facing:
            lair, rest = self.lairs[place], left - {place}
            yield "refuse", 1, (*node[:-1], False)
            yield (
                "fight",
                exact_odds(lair.monster, sword),
                (place, steps, gold + lair.gold, sword, spell, rest, False),
            )
            if spell and lair.monster is not Monster.DRAGON:
                yield "sleep", 1, (place, steps, gold + lair.gold, sword, False, rest, False)
            return
        for way in places()[place].neighbours:
            yield f"go {way}", 1, (way, steps - 1, gold, sword, spell, left, way in left)
        if gold >= SWORD and not sword:
            yield "buy sword", 1, (place, steps, gold - SWORD, True, spell, left, False)
        if gold >= SPELL and not spell:
            yield "buy spell", 1, (place, steps, gold - SPELL, sword, True, left, False)

    def _best(self, node):
        place, steps, gold = node[:3]
        if place == COURTYARD:
            return int(gold >= self.needed)
        if steps < steps_to(COURTYARD)[place]:
            return 0
        return max(odds * rest if (rest := self.best(after)) else 0 for _, odds, after in self.moves(node))


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_a_brute_force_agrees_with_the_par_and_every_right_move_is_accepted(days):
    for puzzle in calendar_puzzles(GAME, days):
        first = puzzles.Attempt.start(puzzle)
        search = BruteForce(first.scene.view)
        assert round(100 * search.best(search.start)) == puzzle.par

        seen, edge = set(), [(first, search.start, Fraction(1))]
        while edge:
            attempt, node, chance = edge.pop()
            assert attempt.scene.view.gamble.chance == round(100 * chance)
            assert attempt.score == (round(100 * chance) if node[0] == COURTYARD else 0)
            if node[0] == COURTYARD:
                assert attempt.is_solved
                continue
            assert set(attempt.scene.legal_moves) == {move for move, _, _ in search.moves(node)}
            for move, odds, after in search.moves(node):
                is_right = round(100 * chance * odds * search.best(after)) >= puzzle.target
                if is_right and (after, chance * odds) not in seen:
                    seen.add((after, chance * odds))
                    edge.append((attempt.play(move), after, chance * odds))


def raid(position="c5 5 7 12 hall-v10 pantry-r2 prison-d9", par=81):
    """By default: a spell for the vampire, then the rat."""
    return puzzles.Puzzle("test", GAME, puzzles.Grade.SECOND, Language("en"), position, par, par)


SPELL_THEN_RAT = ["buy spell", "go hall", "sleep", "go c5", "go pantry", "fight", "go c5"]
WAY_OUT = ["go c4", "go c1", "go courtyard"]


def test_no_die_is_rolled_and_the_last_step_may_be_the_one_out():
    attempt = puzzles.replay(raid(), SPELL_THEN_RAT + WAY_OUT)
    assert (attempt.is_solved, attempt.score, attempt.scene.remark.key) == (True, 81, "SAFEST")
    assert attempt.scene.view.recent == ()


@pytest.mark.parametrize(
    ("moves", "key", "facts"),
    [
        (["go hall", "fight"], "TOO_RISKY", {"chance": 32, "tip": "tip-spell", "place": "hall"}),
        (
            SPELL_THEN_RAT[:4] + WAY_OUT,
            "TOO_POOR",
            {"gold": 10, "needed": 12, "tip": "tip-room", "place": "pantry"},
        ),
        ([*SPELL_THEN_RAT, "go hall"], "TOO_FAR", {"tip": "tip-order"}),
    ],
)
def test_a_wrong_try_ends_with_its_reason_and_scores_nothing(moves, key, facts):
    attempt = puzzles.replay(raid(), moves)
    assert (attempt.is_finished, attempt.is_solved, attempt.score) == (True, False, 0)
    assert (attempt.scene.remark.key, attempt.scene.remark.facts) == (key, facts)


def test_a_kinder_target_accepts_a_riskier_plan_and_names_the_par():
    puzzle = replace(raid("c5 0 7 3 hall-z5 pantry-r3 prison-d9"), target=50)
    attempt = puzzles.replay(puzzle, ["go hall", "fight", "go c5", *WAY_OUT])
    assert (attempt.is_solved, attempt.scene.remark.facts) == (True, {"chance": 50, "par": 81})


def test_the_cost_of_a_fight_is_shown_before_it_is_taken():
    gamble = puzzles.replay(raid(par=20), ["go pantry", "fight", "go c5", "go hall"]).scene.view.gamble
    assert (gamble.chance, gamble.chance_after_fight) == (81, 26)


def test_a_move_against_the_rules_is_refused():
    with pytest.raises(IllegalMove, match="NOT_ENOUGH_GOLD"):
        puzzles.replay(raid(), ["buy sword"])


def test_a_matchs_view_has_no_gamble():
    assert "gamble" not in encode(view(rules.State(), 0))
