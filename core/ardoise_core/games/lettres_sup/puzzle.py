"""The puzzle of Lettres sup': one letter, a few categories, and a clock.

Each right word scores a point, in any order. A word is marked as soon as it is written, and a wrong one is
refused at no cost. The par is a word in every cell, which the solution proves possible, and the target lets
the player leave one cell empty. `write CP 1 table` fills a cell, and `stop` or `pass` ends the attempt early.

| grade | cells | seconds | each cell has at least |
|---|---|---|---|
| 1 | 4 | 300 | two basic words, in a category that a child knows |
| 2 | 6 | 180 | one basic word and a second common one |
| 3 | 8 | 150 | two common words |

A position is the letter, then a word of the solution for each of `SLOTS`, with commas between them. A
category that is not asked has no word. The same letter and categories always have the same position.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from string import ascii_uppercase

from ardoise_core import wheel, words
from ardoise_core.bots.contract import Level, Situation
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.games.lettres_sup import bot, state, view
from ardoise_core.games.lettres_sup.ladder import Ladder, ladder_of
from ardoise_core.games.lettres_sup.marking import Answer, Mark, MarkedSheet, checked
from ardoise_core.games.lettres_sup.moves import SheetMove, Verb, Word, parse
from ardoise_core.games.lettres_sup.state import Marking, Options, Pace, Phase, Sheet
from ardoise_core.puzzles.contract import TIME_UP, Draft, Grade, Kind, Puzzle, Remark, Scene, Status
from ardoise_core.words import Category, Tier

PLAYER = 0
SLOTS = (
    Category.FIRST_NAME,
    Category.ANIMAL,
    Category.OBJECT,
    Category.FRUIT_OR_VEGETABLE,
    Category.BODY_PART,
    Category.CLOTHING,
    Category.COLOUR,
    Category.JOB,
    Category.SPORT,
    Category.COUNTRY,
    Category.CITY,
    Category.PLANT,
    Category.INSTRUMENT,
)
"""The easiest first. The calendar depends on this order."""


@dataclass(frozen=True, slots=True)
class Recipe:
    cells: int
    seconds: int
    categories: tuple[Category, ...]
    fewest_basic: int


RECIPES = {
    Grade.FIRST: Recipe(cells=4, seconds=300, categories=SLOTS[:9], fewest_basic=2),
    Grade.SECOND: Recipe(cells=6, seconds=180, categories=SLOTS, fewest_basic=1),
    Grade.THIRD: Recipe(cells=8, seconds=150, categories=SLOTS, fewest_basic=0),
}
FEWEST_COMMON = 2

REFUSALS = {
    Mark.WRONG_LETTER: "PUZZLE_WRONG_LETTER",
    Mark.WRONG_CATEGORY: "WORD_WRONG_CATEGORY",
    Mark.CONJUGATED: "WORD_WRONG_CATEGORY",
    Mark.UNKNOWN: "WORD_UNKNOWN",
}


@dataclass(frozen=True, slots=True)
class Position:
    letter: str
    ladder: Ladder
    categories: tuple[str, ...]
    solution: tuple[Word, ...]


@dataclass(frozen=True, slots=True)
class State:
    answers: tuple[Answer, ...] = ()
    """The right words, in the order in which they were written."""
    is_stopped: bool = False
    is_time_up: bool = False


def make(random: Random, grade: Grade, language: Language) -> Draft:
    recipe = RECIPES[grade]
    while True:
        letter = random.choice(ascii_uppercase)
        fair = [
            category
            for category in recipe.categories
            if len(words.answers(language, category, letter, Tier.BASIC)) >= recipe.fewest_basic
            and len(words.answers(language, category, letter, Tier.COMMON)) >= FEWEST_COMMON
        ]
        if len(fair) < recipe.cells:
            continue
        asked = random.sample(fair, recipe.cells)
        found = {category: words.answers(language, category, letter, Tier.COMMON)[0] for category in asked}
        # One word may be the commonest of two categories, as *rose* is, and it counts only once.
        if len({fold(word) for word in found.values()}) == recipe.cells:
            slots = ",".join(found.get(category, "") for category in SLOTS)
            return Draft(f"{letter} {slots.rstrip(',')}", par=recipe.cells, target=recipe.cells - 1)


@lru_cache(maxsize=16)
def _read(position: str) -> Position:
    letter, _, slots = position.partition(" ")
    found = {category.value: text for category, text in zip(SLOTS, slots.split(","), strict=False) if text}
    ladder = ladder_of(tuple(found))
    return Position(letter, ladder, tuple(found), tuple(map(Word, ladder.places, found.values())))


def goal(puzzle: Puzzle) -> Remark:
    return Remark.of("GOAL", letter=_read(puzzle.position).letter, target=puzzle.target, par=puzzle.par)


def seconds(puzzle: Puzzle) -> int:
    return RECIPES[puzzle.grade].seconds


def start(puzzle: Puzzle) -> State:
    return State()


def play(puzzle: Puzzle, now: State, text: str) -> list[State]:
    if text.lower() == TIME_UP:
        return [replace(now, is_time_up=True)]
    move = parse(text)
    if not isinstance(move, SheetMove) or move.verb not in (Verb.WRITE, Verb.STOP, Verb.PASS):
        raise IllegalMove("PUZZLE_WRITE_OR_STOP")
    for word in move.words:
        now = _with_word(puzzle, now, word)
    return [replace(now, is_stopped=move.verb is not Verb.WRITE)]


def _with_word(puzzle: Puzzle, now: State, word: Word) -> State:
    """The word takes the place of any in its cell, and no text empties the cell."""
    position = _read(puzzle.position)
    if word.place not in position.ladder:
        raise IllegalMove("PUZZLE_NO_SUCH_CELL", place=word.place, places=position.ladder.places)
    others = tuple(answer for answer in now.answers if answer.place != word.place)
    if not word.text:
        return State(others)
    answer = _marked(puzzle, word)
    if answer.mark is not Mark.RIGHT:
        raise IllegalMove(REFUSALS[answer.mark], word=word.text, letter=position.letter, place=word.place)
    if any(other.lemma == answer.lemma for other in others):
        raise IllegalMove("PUZZLE_WORD_USED", word=word.text, place=word.place)
    return State((*others, answer))


def _marked(puzzle: Puzzle, word: Word) -> Answer:
    """The solution's own word is right, even if the dictionary has since lost it."""
    position = _read(puzzle.position)
    answer = checked(word, position.letter, puzzle.language, words.judge, position.ladder)
    pinned = next(each.text for each in position.solution if each.place == word.place)
    if words.without_article(puzzle.language, word.text) == words.without_article(puzzle.language, pinned):
        return replace(answer, mark=Mark.RIGHT)
    return answer


def show(puzzle: Puzzle, now: State) -> Scene:
    """Once it is over, the marking has the player's sheet, then a sheet with a word for each empty cell."""
    position, score = _read(puzzle.position), len(now.answers)
    answers = tuple(sorted(now.answers, key=lambda answer: answer.place))
    match = _match_of(puzzle, position.categories, tuple(Word(each.place, each.text) for each in answers))
    if not (now.is_stopped or now.is_time_up or score == puzzle.par):
        key = "RIGHT" if score < puzzle.target else "RIGHT_AND_ENOUGH"
        remark = Remark.of(key, word=now.answers[-1].text, missing=puzzle.target - score) if score else None
        shown = replace(view.view(match, PLAYER), ends_at=1000 * seconds(puzzle))
        return Scene(shown, (Verb.STOP.value,), score, remark=remark, scores=(score, 0))
    missed = _missed(puzzle, now)
    sheets = tuple(MarkedSheet(each, 0, len(each), has_stopped_blank=False) for each in (answers, missed))
    shown = view.view(replace(match, phase=Phase.OVER, marking=Marking(position.letter, sheets)), PLAYER)
    status = Status.SOLVED if score >= puzzle.target else Status.FAILED
    return Scene(shown, (), score, status, _last_remark(puzzle, now, missed), scores=(score, 0))


def _match_of(puzzle: Puzzle, categories: tuple[str, ...], written: tuple[Word, ...] = ()) -> state.State:
    """A race in which the letter has just been drawn."""
    return state.State(
        Options(puzzle.language, Pace.RACE),
        wheel.Wheel(puzzle.language, letter=_read(puzzle.position).letter),
        Phase.WRITING,
        sheets=(Sheet(words=written, opened_at=0), Sheet(opened_at=0)),
        categories=categories,
    )


def _missed(puzzle: Puzzle, now: State) -> tuple[Answer, ...]:
    """A word for each empty cell: the solution's, or another if the player wrote that one elsewhere."""
    position, missed = _read(puzzle.position), list[Answer]()
    for word in position.solution:
        if any(answer.place == word.place for answer in now.answers):
            continue
        used = {answer.lemma for answer in (*now.answers, *missed)}
        known = words.answers(
            puzzle.language, position.ladder.category(word.place), position.letter, Tier.WIDE
        )
        ideas = (_marked(puzzle, Word(word.place, text)) for text in (word.text, *known))
        missed.append(next((idea for idea in ideas if idea.lemma not in used), _marked(puzzle, word)))
    return tuple(missed)


def _last_remark(puzzle: Puzzle, now: State, missed: tuple[Answer, ...]) -> Remark:
    score = len(now.answers)
    if not missed:
        return Remark.of("FULL", count=score)
    if score >= puzzle.target:
        return Remark.of("ENOUGH", count=score, word=missed[0].text)
    key = "TIME_UP" if now.is_time_up else "STOPPED"
    return Remark.of(key, count=score, par=puzzle.par, target=puzzle.target, word=missed[0].text)


def solution(puzzle: Puzzle) -> list[str]:
    return [str(SheetMove(Verb.WRITE, (word,))) for word in _read(puzzle.position).solution]


def bot_move(puzzle: Puzzle, now: State, level: Level, random: Random) -> str:
    """The words that the game's bot has time for.

    In a match it stops at its first gap, which wipes the rest. Here a gap does not, so it is asked about each
    cell alone.
    """
    position, time_left = _read(puzzle.position), 1000 * seconds(puzzle)
    for place, category in zip(position.ladder.places, position.categories, strict=True):
        one_cell = view.view(_match_of(puzzle, (category,)), PLAYER)
        chosen = bot.choose(Situation(PLAYER, one_cell, (Verb.STOP, Verb.PASS), level, random))
        time_left -= chosen.delay
        if time_left < 0:
            break
        move = parse(chosen.move)
        assert isinstance(move, SheetMove)
        for word in move.words:
            with suppress(IllegalMove):
                now = _with_word(puzzle, now, Word(place, word.text))
    return str(SheetMove(Verb.STOP, tuple(Word(answer.place, answer.text) for answer in now.answers)))


KIND = Kind(
    is_proved=True,
    make=make,
    goal=goal,
    start=start,
    play=play,
    show=show,
    solution=solution,
    seconds=seconds,
    bot_move=bot_move,
)
