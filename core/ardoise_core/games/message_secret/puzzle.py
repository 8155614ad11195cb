"""The puzzle of Message secret: a cryptogram, with some letters given.

Enough is given that no other words of everyday speech fit the code, even words that would make no sense. So
the sentence can be found with one box, the one for proposing it, and that is the par. Asking for a letter
ticks a box, as a wrong proposal does, and the target is the number of boxes. A failed try scores one more.

| grade | sentences | symbols to find | text hidden, at most | boxes |
|---|---|---|---|---|
| 1 | short ones, from `puzzle-sentences.<language>.txt` | 3 or 4 | 40% | 8 |
| 2 | the shorter half of the game's offers | 5 to 7 | 60% | 6 |
| 3 | the longer half | 8 to 10 | 75% | 4 |

A position is the hidden letters, then the sentence: `AELT Le lac est gelé.` A sentence belongs to one grade
and always hides the same letters, so the calendar cannot have it twice.
"""

import hashlib
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from random import Random
from string import ascii_uppercase

from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.languages import Language
from ardoise_core.games.message_secret import rules, view
from ardoise_core.games.message_secret.moves import Ask, Guess, letters_in, parse
from ardoise_core.games.message_secret.offers import all_sentences, move_for
from ardoise_core.games.message_secret.puzzle_clues import hidden_letters, is_everyday_speech
from ardoise_core.games.message_secret.rules import Answered, Options, Proposed, Round
from ardoise_core.puzzles.contract import Draft, Grade, Kind, Puzzle, Remark, Scene, Status

PLAYER, CODER = 0, 1
PAR = 1


@dataclass(frozen=True, slots=True)
class Recipe:
    fewest_hidden: int
    most_hidden: int
    most_percent: int
    """How much of the text may be hidden."""
    boxes: int


RECIPES = {
    Grade.FIRST: Recipe(fewest_hidden=3, most_hidden=4, most_percent=40, boxes=8),
    Grade.SECOND: Recipe(fewest_hidden=5, most_hidden=7, most_percent=60, boxes=6),
    Grade.THIRD: Recipe(fewest_hidden=8, most_hidden=10, most_percent=75, boxes=4),
}


@cache
def sentences_of(language: Language, grade: Grade) -> tuple[str, ...]:
    if grade is Grade.FIRST:
        text = files(__package__).joinpath(f"puzzle-sentences.{language}.txt").read_text(encoding="utf-8")
        return tuple(text.splitlines())
    offers = sorted(all_sentences(language), key=len)
    half = len(offers) // 2
    return tuple(offers[:half] if grade is Grade.SECOND else offers[half:])


def make(random: Random, grade: Grade, language: Language) -> Draft:
    while True:
        if draft := draft_of(random.choice(sentences_of(language, grade)), grade, language):
            return draft


def draft_of(sentence: str, grade: Grade, language: Language) -> Draft | None:
    """None if the sentence has a rare word, or too few letters that can be hidden."""
    recipe, message = RECIPES[grade], move_for(sentence).sentence
    if not is_everyday_speech(language, message):
        return None
    hidden = hidden_letters(language, message, recipe.most_hidden, recipe.most_percent)
    return Draft(f"{hidden} {sentence}", PAR, recipe.boxes) if len(hidden) >= recipe.fewest_hidden else None


@dataclass(frozen=True, slots=True)
class Position:
    sentence: str
    """As it is read, with its capital and its punctuation."""
    given: frozenset[str]
    coded: Round


@lru_cache(maxsize=16)
def _read(position: str) -> Position:
    hidden, _, sentence = position.partition(" ")
    message = move_for(sentence).sentence
    key = rules.draw_key(message, Dice(hashlib.sha256(position.encode()).digest()), "key")
    return Position(sentence, frozenset(letters_in(message)) - set(hidden), Round(message, key))


def goal(puzzle: Puzzle) -> Remark:
    return Remark.of("GOAL_EASY" if puzzle.grade is Grade.FIRST else "GOAL", boxes=puzzle.target)


def start(puzzle: Puzzle) -> Round:
    return _read(puzzle.position).coded


def play(puzzle: Puzzle, coded: Round, text: str) -> list[Round]:
    move = parse(text)
    tick: Answered | Proposed
    if isinstance(move, Guess):
        tick = rules.propose(coded, move.sentence)
    elif not isinstance(move, Ask):
        raise IllegalMove("DECODE_FIRST")
    elif move.letter in _read(puzzle.position).given:
        raise IllegalMove("PUZZLE_LETTER_GIVEN", letter=move.letter)
    else:
        tick = rules.ask(coded, move.letter)
    return [replace(coded, ticks=(*coded.ticks, tick))]


def show(puzzle: Puzzle, coded: Round) -> Scene:
    position, ticks = _read(puzzle.position), len(coded.ticks)
    known = position.given | coded.asked
    remark: Remark | None
    if coded.is_found:
        key = "FOUND_AT_ONCE" if ticks == PAR else "FOUND"
        status, remark = Status.SOLVED, Remark.of(key, sentence=position.sentence, ticks=ticks)
    elif ticks == puzzle.target:
        status, remark = Status.FAILED, Remark.of("BOXES_FULL", sentence=position.sentence)
    else:
        status, remark = Status.PLAYING, _remark_on_last_tick(coded)
    shown = _view(puzzle, coded, known if status is Status.PLAYING else None)
    questions = tuple(str(Ask(letter)) for letter in ascii_uppercase if letter not in known)
    score = ticks + 1 if status is Status.FAILED else ticks
    return Scene(shown, questions, score, status, remark, scores=(ticks, 0))


def _view(puzzle: Puzzle, coded: Round, known: frozenset[str] | None) -> view.View:
    """The coder's own view, less the letters that are not known. With None, it shows them all."""
    whole = view.view(rules.State(Options(puzzle.language), inspirations=(0, 0), rounds=(coded,)), seat=0)
    cipher = replace(whole.ciphers[0], coder=CODER)
    if known is not None:

        def veiled(sign: view.Sign) -> view.Sign:
            return sign if sign.symbol is None or sign.text in known else view.Sign(sign.symbol, None)

        words = tuple(view.Word(tuple(map(veiled, word.signs))) for word in cipher.words)
        cipher = replace(cipher, words=words, message=None)
    return replace(whole, boxes=puzzle.target, writer=None, ciphers=(cipher,))


def _remark_on_last_tick(coded: Round) -> Remark | None:
    if not coded.ticks:
        return None
    tick = coded.ticks[-1]
    if isinstance(tick, Answered):
        key = {0: "LETTER_ABSENT", 1: "LETTER_ONCE", 2: "LETTER_TWICE"}.get(tick.count, "LETTER_OFTEN")
        return Remark.of(key, letter=tick.letter, count=tick.count)
    # Only the letters of a proposal count, so it is cut where the message is.
    proposed = letters_in(tick.sentence)
    for number, word in enumerate(map(letters_in, coded.message.split()), start=1):
        if not proposed.startswith(word):
            return Remark.of("WRONG_WORD", number=number)
        proposed = proposed.removeprefix(word)
    return None


def solution(puzzle: Puzzle) -> list[str]:
    return [str(Guess(_read(puzzle.position).coded.message))]


KIND = Kind(
    is_proved=True,
    is_lower_better=True,
    make=make,
    goal=goal,
    start=start,
    play=play,
    show=show,
    solution=solution,
)
