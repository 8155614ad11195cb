"""The solo Donjon: its par is master's score in a real match on the same pile."""

from random import Random

import pytest

from ardoise_core import IllegalMove, puzzles
from ardoise_core.bots.contract import Level, Situation
from ardoise_core.engine.game import Context
from ardoise_core.games.donjon import bot, rules
from ardoise_core.games.donjon.moves import Placement
from ardoise_core.games.donjon.puzzle import Deal, target_for
from ardoise_core.games.donjon.puzzle_remarks import comparison
from ardoise_core.games.donjon.view import view
from ardoise_core.puzzles.making import preview
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

IN_ORDER = "".join(f"{tile:02}" for tile in range(16))


class StackedPile:
    def __init__(self, pile):
        self.tiles = iter(pile)

    def pick(self, stream, choices):
        tile = next(self.tiles)
        assert tile in choices
        return tile


def solo_match(deal, choose):
    """Each state of a match under the game's own rules, where `choose` gives the move for a state."""
    dice = StackedPile(deal.pile)
    states = [rules.setup(rules.Options(variant=deal.variant), 1, dice)]
    while not rules.outcome(states[-1]):
        move = Placement.from_text(choose(states[-1]))
        states.append(rules.apply(states[-1], 0, move, Context(0, dice, None)).state)
    return states


def masters_move(state):
    moves = tuple(map(str, rules.legal(state, 0)))
    return bot.choose(Situation(0, view(state, 0), moves, Level.MASTER, Random(1))).move


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_the_stored_moves_score_the_par_in_a_match_on_that_pile(days):
    for puzzle in calendar_puzzles("donjon", days):
        moves = iter(puzzles.solution(puzzle))
        states = solo_match(Deal.from_text(puzzle.position), lambda state, moves=moves: next(moves))
        assert rules.scores(states[-1]) == (puzzle.par,)
        assert puzzle.target == target_for(puzzle.par, puzzle.grade)


@pytest.mark.exhaustive
@pytest.mark.parametrize("puzzle_id", ["donjon_fr_g3_v1_seed", f"donjon_fr_sent_s{IN_ORDER}"])
def test_the_par_is_what_master_scores_when_it_sees_only_what_the_player_does(puzzle_id):
    puzzle = puzzles.find(puzzle_id)
    states = solo_match(Deal.from_text(puzzle.position), masters_move)
    assert rules.scores(states[-1]) == (puzzle.par,)
    attempt = puzzles.Attempt.start(puzzle)
    for state, move in zip(states[:-1], puzzles.solution(puzzle), strict=True):
        assert attempt.scene.view == view(state, 0)
        attempt = attempt.play(move)


@pytest.mark.exhaustive
def test_a_sent_pile_keeps_its_order_and_its_variant():
    puzzle = puzzles.find(f"donjon_fr_sent_s{IN_ORDER}")
    assert puzzles.Attempt.start(preview(puzzle.id)).scene == puzzles.Attempt.start(puzzle).scene
    with pytest.raises(IllegalMove, match="START_AT_THE_ENTRANCE"):
        puzzles.replay(puzzle, ["A1 0"])
    assert puzzles.replay(puzzle, puzzles.solution(puzzle)).scene.view.drawn == tuple(range(16))


@pytest.mark.parametrize(
    "code",
    [
        IN_ORDER,
        f"x{IN_ORDER}",
        f"f{IN_ORDER}16",
        f"f{IN_ORDER[2:]}",
        f"f{IN_ORDER[:-2]}20",
        f"f{IN_ORDER[:-2]}00",
    ],
)
def test_a_code_that_is_not_sixteen_different_tiles_is_no_puzzle(code):
    for read in (puzzles.find, preview):
        with pytest.raises(puzzles.UnknownPuzzle):
            read(f"donjon_en_sent_{code}")


def test_the_target_grows_with_the_grade_and_never_passes_the_par():
    assert [target_for(17, grade) for grade in puzzles.Grade] == [4, 8, 13]
    assert [target_for(par, puzzles.Grade.FIRST) for par in (-1, 0, 1, 3)] == [-1, 0, 1, 1]


def test_masters_board_is_shown_only_once_the_players_is_full():
    puzzle = calendar_puzzles("donjon", 1)[0]
    moves = puzzles.solution(puzzle)
    assert len(puzzles.replay(puzzle, moves[:-1]).scene.view.boards) == 1
    ended = puzzles.replay(puzzle, moves).scene
    assert [board.haul.points for board in ended.view.explored] == [puzzle.par, puzzle.par]
    assert ended.remark.key == "MASTER_MATCHED"


def board_of(placements):
    """These placements by tile, and the other tiles unturned on the other cells, from the top."""
    chosen = {tile: Placement.from_text(text) for tile, text in placements.items()}
    taken = {placement.cell for placement in chosen.values()}
    others = (Placement.from_text(f"{column}{row}") for row in "1234" for column in "ABCD")
    others = (placement for placement in others if placement.cell not in taken)
    return [chosen.get(tile) or next(others) for tile in PILE]


# Tiles 0, 1 and 15 are dead ends with 3, 2 and 1 treasures. Turned over, 15 opens onto its monster.
PILE = (1, 15, *range(2, 15), 0)
BEST = {0: "B4 0", 1: "C4 0"}


@pytest.mark.parametrize(
    ("placements", "key", "facts"),
    [
        ({0: "B4 0", 15: "C4 180"}, "MONSTER_MET", {"count": 1, "cells": ["C4"]}),
        ({0: "B4 0", 15: "C4 0", 1: "A1 0"}, "TREASURE_MISSED", {"count": 1, "cells": ["A1"]}),
        ({1: "B4 0", 15: "C4 0"}, "WAY_CLOSED", {"cell": "C4"}),
        (BEST, "MASTER_BEATEN", {}),
    ],
)
def test_a_finished_try_is_told_where_master_did_better(placements, key, facts):
    masters = BEST if key in ("TREASURE_MISSED", "WAY_CLOSED") else {0: "B4 0", 15: "C4 0"}
    remark = comparison(PILE, board_of(placements), board_of(masters))
    assert (remark.key, remark.facts) == (key, facts)
