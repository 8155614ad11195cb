from ardoise_core import Language
from ardoise_core.engine.overruled import overruled_words
from ardoise_core.engine.verdicts import OverruledWord
from tests.core.games.lettres_sup.sheets import stopped, writing
from tests.support.matches import played, start


def listed(match):
    return overruled_words(match.referee, match.log)


def test_an_accepted_answer_is_listed_with_its_category_once_the_marks_are_final():
    match = played(stopped(writing("table", "Tzouk", "tzak")), "accept CE1 1")
    assert listed(match) == ()
    assert listed(played(match, "done")) == (OverruledWord(Language.FR, "first-name", "Tzouk"),)


def test_a_game_without_words_lists_none():
    assert listed(played(start("morpion"), "resign")) == ()
