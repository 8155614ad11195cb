import re
from functools import cache
from importlib.resources import files
from random import Random

import pytest

from ardoise_core import Language, Refusal, puzzles
from ardoise_core.bots.contract import Level
from ardoise_core.engine.notation import fold
from ardoise_core.games.message_secret.puzzle import sentences_of
from ardoise_core.puzzles import Attempt, Grade, Puzzle
from ardoise_core.puzzles.attempts import bot_attempt
from ardoise_core.words import is_decent, judge
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

GAME = "message-secret"
PUZZLE = Puzzle("cat", GAME, Grade.THIRD, Language.FR, "AEIO Je sais faire du vélo.", par=1, target=3)
RAREST_EVERYDAY = 57
"""In decibels. The generator also rules out rarer words, which leaves the lists room to grow."""


@cache
def everyday_forms(language, length):
    ranked = files("ardoise_core.words").joinpath(language, "ranked-forms.txt").read_text("ascii")
    lines = [line.split() for line in re.findall(f"^{length} .*", ranked, re.MULTILINE)]
    return " ".join({form for line in lines if int(line[1]) <= RAREST_EVERYDAY for form in line[4:]})


def pieces_of(view):
    """The signs of each word. A hyphen parts two words, and so does an apostrophe in French."""
    for word in view.ciphers[0].words:
        piece = []
        for sign in word.signs:
            piece += [sign] if sign.text != "-" else []
            if sign.text == "-" or (sign.text == "'" and view.language is Language.FR):
                yield piece
                piece = []
        yield piece


def keys_that_fit(view, true_key):
    """Every way to give the hidden symbols their letters, so that each word is everyday or the true one."""
    pieces = list(pieces_of(view))
    given = "".join(sign.text for piece in pieces for sign in piece if sign.text and sign.text.isalpha())
    choices = []
    for piece in pieces:
        pattern = "".join(sign.text or f"[^{given}' ]" for sign in piece)
        forms = re.findall(f"(?<![^ ]){pattern}(?![^ ])", everyday_forms(view.language, len(piece)))
        forms.append("".join(sign.text or true_key[sign.symbol] for sign in piece))
        choices.append(
            {
                frozenset((sign.symbol, form[place]) for place, sign in enumerate(piece) if not sign.text)
                for form in forms
            }
        )
    keys = {frozenset()}
    for fitting in sorted((list(filter(is_one_to_one, each)) for each in choices), key=len):
        keys = set(filter(is_one_to_one, (key | more for key in keys for more in fitting)))
    return keys


def is_one_to_one(pairs):
    return len(pairs) == len(dict(pairs)) == len({letter for _, letter in pairs})


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_no_other_everyday_words_fit_the_clues_so_one_box_is_enough(days):
    for puzzle in calendar_puzzles(GAME, days):
        view = Attempt.start(puzzle).scene.view
        solved = puzzles.replay(puzzle, puzzles.solution(puzzle))
        true_key = {sign.symbol: sign.text for piece in pieces_of(solved.scene.view) for sign in piece}
        hidden = {sign.symbol for piece in pieces_of(view) for sign in piece if not sign.text}
        assert keys_that_fit(view, true_key) == {frozenset((each, true_key[each]) for each in hidden)}, (
            puzzle.id
        )
        assert solved.score == puzzle.par == 1


def test_the_brute_force_finds_a_rival_when_too_little_is_given():
    loose = Puzzle("rival", GAME, Grade.FIRST, Language.EN, "C My dog has a cat.", par=1, target=8)
    solved = puzzles.replay(loose, puzzles.solution(loose))
    true_key = {sign.symbol: sign.text for piece in pieces_of(solved.scene.view) for sign in piece}
    assert len(keys_that_fit(Attempt.start(loose).scene.view, true_key)) > 1


@pytest.mark.parametrize("language", Language)
def test_a_sentence_belongs_to_one_grade(language):
    sentences = [re.sub(r"\W", "", fold(each)) for grade in Grade for each in sentences_of(language, grade)]
    assert len(set(sentences)) == len(sentences)


def test_no_sentence_comes_twice_in_the_calendar():
    sentences = [puzzle.position.partition(" ")[2] for puzzle in calendar_puzzles(GAME, 4 * YEAR)]
    assert len(set(sentences)) == len(sentences)


@pytest.mark.parametrize("language", Language)
def test_the_first_grades_sentences_are_spelt_right_and_decent(language):
    for sentence in sentences_of(language, Grade.FIRST):
        assert all(judge(language, word, "form").is_accepted for word in sentence.split()), sentence
        assert is_decent(language, sentence), sentence


def shown(attempt):
    words = attempt.scene.view.ciphers[0].words
    return " ".join("".join(sign.text or "_" for sign in word.signs) for word in words)


def test_the_view_has_only_the_letters_given_or_asked_for():
    attempt = Attempt.start(PUZZLE)
    assert shown(attempt) == "J_ S__S F__R_ DU V_L_"
    assert attempt.scene.view.ciphers[0].message is None
    assert shown(attempt.play("ask é")) == "JE S__S F__RE DU VEL_"


def test_case_accents_and_punctuation_do_not_matter():
    assert Attempt.start(PUZZLE).play("guess JE sais  faire du velo !").is_solved


def test_a_wrong_proposal_ticks_a_box_and_names_the_first_wrong_word():
    attempt = Attempt.start(PUZZLE).play("guess je sois foire du vela")
    assert (attempt.is_finished, attempt.score) == (False, 1)
    assert attempt.scene.remark.sentence(GAME, "en") == "That isn't it. Look again at word 2."


def test_the_last_box_solves_with_the_sentence_and_otherwise_fails_and_shows_it():
    attempt = puzzles.replay(PUZZLE, ["ask E", "ask Z"])
    assert attempt.play("guess je sais faire du vélo").is_solved
    failed = attempt.play("ask A")
    assert (failed.is_finished, failed.is_solved, failed.score) == (True, False, 4)
    assert shown(failed) == "JE SAIS FAIRE DU VELO"


@pytest.mark.parametrize(
    ("move", "code"),
    [("ask S", "PUZZLE_LETTER_GIVEN"), ("guess je sais", "WRONG_LENGTH"), ("message random", "DECODE_FIRST")],
)
def test_a_refusal_says_why(move, code):
    with pytest.raises(Refusal, match=code):
        Attempt.start(PUZZLE).play(move)


def test_master_reads_the_given_letters_and_needs_one_box():
    assert bot_attempt(PUZZLE, Level.MASTER, Random(0)).score == 1
