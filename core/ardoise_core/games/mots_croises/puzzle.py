"""The puzzle of Les Mots croisés: one move on a small crossword, for as many points as possible.

The par is the richest move that master knows, and a grid is kept only if everyday words reach it: basic ones
in the first grade, common ones in the others. A rare word may score more, so the par is not proved.

| grade | words on the grid | the richest move | the target is reached by |
|---|---|---|---|
| 1 | 5 short ones | any | a third of the basic words that fit |
| 2 | 6 | makes two words at once | at least eight common words |
| 3 | 6 | the same, with a main word of 3 letters or more | the richest move alone, and its equals |

A position is the rows, with a slash between them and a digit for a run of free cells, then the richest move.
The first grade adds a plain move that reaches the target, which a failed try is shown:
`7/2INTO1/5U1/2LIST1/4A2/2BAD2/7, F1=M F5=H, C1=W C3=L`.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from ardoise_core.bots.contract import Level, Situation
from ardoise_core.engine.languages import Language
from ardoise_core.games.mots_croises import bot, rules, view
from ardoise_core.games.mots_croises.ideas import Idea, ideas_of, rows_after
from ardoise_core.games.mots_croises.moves import Pass, Write, parse
from ardoise_core.games.mots_croises.openings import openings
from ardoise_core.games.mots_croises.puzzle_grids import SIZE, Rows, draw_grid, transposed, words_on
from ardoise_core.games.mots_croises.rules import FREE, Options, State, Word, phrases_formed, words_formed
from ardoise_core.puzzles.contract import Draft, Grade, Kind, Puzzle, Remark, Scene, Status
from ardoise_core.words import Tier, is_decent, vocabulary
from ardoise_core.words.pinned import context_accepting

PLAYER, SETTER = 0, 1
FEWEST_PLAIN_WAYS = 3
"""In the first grade, so many words reach the target by their length alone, with no word across them."""


@dataclass(frozen=True, slots=True)
class Recipe:
    tier: Tier
    """Of the words that the player needs. Those on the grid are basic."""
    words: int
    lengths: tuple[int, ...]
    shortest_best_word: int
    """Without it, the richest move is most often a short word that adds an S to another."""
    lowest_par: int
    lowest_target: int


RECIPES = {
    Grade.FIRST: Recipe(
        Tier.BASIC, words=5, lengths=(3, 3, 3, 4), shortest_best_word=2, lowest_par=4, lowest_target=4
    ),
    Grade.SECOND: Recipe(
        Tier.COMMON, words=6, lengths=(3, 4, 4, 5, 5), shortest_best_word=2, lowest_par=7, lowest_target=6
    ),
    Grade.THIRD: Recipe(
        Tier.COMMON, words=6, lengths=(3, 4, 4, 5, 5, 6), shortest_best_word=3, lowest_par=9, lowest_target=9
    ),
}


def make(random: Random, grade: Grade, language: Language) -> Draft:
    recipe = RECIPES[grade]
    while True:
        rows = draw_grid(random, vocabulary(language, Tier.BASIC), recipe.lengths, recipe.words)
        if rows and (draft := _draft_of(rows, grade, language)):
            return draft


def _draft_of(rows: Rows, grade: Grade, language: Language) -> Draft | None:
    """None if the grid does not suit the grade. The checks that are quick come first."""
    recipe = RECIPES[grade]
    best = _richest_everyday_move(rows, language, recipe)
    if best is None or best.points < recipe.lowest_par:
        return None
    if grade is not Grade.FIRST and best.points == len(best.word):
        return None
    state = _state_of(rows, Options(SIZE, language))
    ideas = _richest_first(state, recipe.tier)
    ways = {Grade.FIRST: len(ideas) // 3, Grade.SECOND: 8, Grade.THIRD: 1}[grade]
    if not 0 < ways <= len(ideas):
        return None
    target, moves = ideas[ways - 1].points, [best.move]
    if target < recipe.lowest_target:
        return None
    if grade is Grade.FIRST:
        plain = [idea for idea in ideas if len(idea.word) >= target]
        if len(plain) < FEWEST_PLAIN_WAYS:
            return None
        moves.append(plain[-1].move)
    if not all(
        _reads_decently(each, language) for each in (rows, *(rows_after(rows, move) for move in moves))
    ):
        return None
    grid = re.sub(r"\.+", lambda free: str(len(free[0])), "/".join(rows))
    return Draft(", ".join((grid, *map(str, moves))), best.points, target)


def _richest_everyday_move(rows: Rows, language: Language, recipe: Recipe) -> Idea | None:
    """Among the richest moves that master knows, the one with the longest word that suits the recipe."""
    used, masters = words_on(rows), vocabulary(language, bot.TIERS[Level.MASTER])
    richest_first = sorted(openings(rows), key=lambda opening: (-opening.points, -len(opening.pattern)))
    most = next((opening.points for opening in richest_first if any(opening.words(masters, used))), None)
    for opening in richest_first:
        if opening.points == most and len(opening.pattern) >= recipe.shortest_best_word:
            for word in opening.words(vocabulary(language, recipe.tier), used):
                return Idea(word, opening.move(word), opening.points)
    return None


def _reads_decently(rows: Rows, language: Language) -> bool:
    """As in the game's rules, two letters alone in a line are not read together."""
    lines = (line for line in (*rows, *transposed(rows)) if SIZE - line.count(FREE) > 2)
    return all(is_decent(language, line) for line in lines)


def _richest_first(state: State, tier: Tier) -> list[Idea]:
    """The order depends on the grid alone."""
    ideas = ideas_of(view.view(state, PLAYER), vocabulary(state.options.language, tier), Random(0))
    return sorted(ideas, key=lambda idea: (-idea.points, idea.word))


def _state_of(rows: Rows, options: Options) -> State:
    letters = "".join(rows)
    return State(options, letters, re.sub("[A-Z]", str(SETTER), letters), tuple(words_on(rows)))


@dataclass(frozen=True, slots=True)
class Position:
    rows: Rows
    best: Write
    best_words: tuple[Word, ...]
    missed: Write
    """The move that a failed try is shown."""
    missed_words: tuple[Word, ...]
    pinned: tuple[str, ...]
    """All that the rules ask the dictionary about those two moves."""


@lru_cache(maxsize=16)
def _read(position: str) -> Position:
    grid, *written = position.split(", ")
    rows = tuple(re.sub("[0-9]", lambda free: FREE * int(free[0]), grid).split("/"))
    moves = [move for move in map(parse, written) if isinstance(move, Write)]
    words, pinned = [], list[str]()
    for move in moves:
        letters = "".join(rows_after(rows, move))
        words.append(words_formed(letters, SIZE, move))
        pinned += [*(word.text for word in words[-1]), *phrases_formed(letters, SIZE, move)]
    return Position(rows, moves[0], words[0], moves[-1], words[-1], tuple(pinned))


def goal(puzzle: Puzzle) -> Remark:
    return Remark.of("GOAL" if puzzle.grade is Grade.FIRST else "GOAL_CROSSING", target=puzzle.target)


def start(puzzle: Puzzle) -> State:
    return _state_of(_read(puzzle.position).rows, Options(SIZE, puzzle.language, decent_words=True))


def play(puzzle: Puzzle, state: State, text: str) -> list[State]:
    return [rules.apply(state, PLAYER, parse(text), context_accepting(_read(puzzle.position).pinned)).state]


def show(puzzle: Puzzle, state: State) -> Scene:
    scene = Scene(view.view(state, PLAYER), (str(Pass()),), state.scores[PLAYER], scores=state.scores)
    if state.mover == PLAYER:
        return scene
    status = Status.SOLVED if scene.score >= puzzle.target else Status.FAILED
    return replace(scene, status=status, remark=_remark(puzzle, state))


def _remark(puzzle: Puzzle, state: State) -> Remark:
    position, points = _read(puzzle.position), state.scores[PLAYER]
    first, second = position.missed.first.cell, position.missed.second.cell
    worth = sum(len(word.text) for word in position.missed_words)
    where = {"first": first, "second": second, "cells": [first, second], "worth": worth}
    if state.last is None:
        return Remark.of("PASSED", **where)
    words = _joined(state.last.words)
    if points < puzzle.target:
        return Remark.of("TOO_FEW", words=words, points=points, target=puzzle.target, **where)
    if points < puzzle.par:
        cells, best = [position.best.first.cell, position.best.second.cell], _joined(position.best_words)
        return Remark.of("ENOUGH", words=words, points=points, par=puzzle.par, best=best, cells=cells)
    return Remark.of("AT_PAR" if points == puzzle.par else "ABOVE_PAR", words=words, points=points)


def _joined(words: tuple[Word, ...]) -> str:
    return " + ".join(word.text for word in words)


def solution(puzzle: Puzzle) -> list[str]:
    return [str(_read(puzzle.position).best)]


def bot_move(puzzle: Puzzle, state: State, level: Level, random: Random) -> str:
    """In a match, master weighs what a word gives away. Here nobody replies."""
    if level is Level.MASTER:
        return str(_richest_first(state, bot.TIERS[level])[0].move)
    scene = show(puzzle, state)
    return bot.choose(Situation(PLAYER, scene.view, scene.legal_moves, level, random)).move


KIND = Kind(
    is_proved=False,
    make=make,
    goal=goal,
    start=start,
    play=play,
    show=show,
    solution=solution,
    bot_move=bot_move,
)
