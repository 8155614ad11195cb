from random import Random

import pytest

from ardoise_core import Language, read_record, verify, words
from ardoise_core.bots.contract import Level, bot_move
from ardoise_core.coaching.hints import advice_for
from ardoise_core.engine.codec import dump_json, encode
from ardoise_core.engine.record import record_of
from ardoise_core.engine.verdicts import DECENT, FORM, PLAYABLE, Finding
from ardoise_core.games.bourse_aux_lettres.appraisal import appraiser
from ardoise_core.games.lettres_sup.masking import listed
from ardoise_core.games.message_secret.sentences import compose, frames_of
from ardoise_core.words import Amendment, Amendments, Tier
from tests.support.matches import played, start

FR, EN = Language.FR, Language.EN


def adding(use, *added, language=FR):
    return words.amended(Amendments(Amendment(language, use, word, True) for word in added))


def removing(use, *removed, language=FR):
    return words.amended(Amendments(Amendment(language, use, word, False) for word in removed))


def accepted(use, *typed, language=FR):
    return [word for word in typed if words.judge(language, word, use).is_accepted]


def test_an_added_word_counts_however_it_is_typed_and_only_within_the_block():
    with adding(PLAYABLE, "Ézou-zou"):
        assert accepted(PLAYABLE, "EZOUZOU", "ézou zou", "ezouzous") == ["EZOUZOU", "ézou zou"]
        assert accepted(FORM, "ézou-zou", "l'ézouzou", "Ezouzou!") == ["ézou-zou", "l'ézouzou", "Ezouzou!"]
        assert accepted(PLAYABLE, "ezouzou", language=EN) == accepted("animal", "ezouzou") == []
    assert accepted(PLAYABLE, "ezouzou") == []


def test_a_removed_word_is_refused_in_sentences_too_and_never_as_a_mere_conjugation():
    with removing(PLAYABLE, "eau", "mangeons", "aujourd'hui", "porte-clés"):
        assert accepted(PLAYABLE, "EAU", "eaux", "AUJOURDHUI") == ["eaux"]
        assert accepted(FORM, "l'eau", "eau.", "mangeons", "aujourd'hui", "porte-clés", "porte") == ["porte"]
        assert words.judge(FR, "mangeons").finding is Finding.UNKNOWN


def test_an_added_answer_takes_an_article_and_a_plural_as_one_answer():
    with adding("animal", "zorglub des prés", "Tzouk"):
        assert accepted("animal", "un Zorglub-des-pres", "zorglub") == ["un Zorglub-des-pres"]
        assert {words.judge(FR, each, "animal").lemma for each in ("tzouk", "les tzouks")} == {"TZOUK"}
        assert words.categories(FR, "tzouk") == ("animal",)


def test_an_added_name_counts_in_a_sentence_and_a_city_with_or_without_its_article():
    with adding("city", "Le Tzouk"):
        assert len(accepted("city", "Tzouk", "le tzouk", "LETZOUK")) == 3
        assert accepted(FORM, "Tzouk", "Tzouks") == ["Tzouk"]


def test_a_removed_member_takes_its_forms_with_it_but_a_phrase_goes_alone():
    with removing("animal", "chevaux"):
        assert accepted("animal", "cheval", "un cheval blanc", "chien") == ["chien"]
        assert accepted(PLAYABLE, "cheval") == ["cheval"]
    with removing("job", "professeur de tango"):
        assert accepted("job", "professeur de tango", "professeur") == ["professeur"]


def test_a_stranger_reads_an_added_word_only_if_it_is_decent():
    assert listed(FR, "tzouk bleu", "animal") is None
    with adding("animal", "Tzouk bleu", "tzouk de merde"):
        assert listed(FR, "un TZOUK-bleu", "animal").spelling == "TZOUK BLEU"
        assert listed(FR, "tzoukdemerde", "animal") is None
    assert listed(FR, "tzouk bleu", "animal") is None
    with adding(PLAYABLE, "tzouk", "tzouk merde"):
        assert accepted(DECENT, "TZOUK", "TZOUKMERDE") == ["TZOUK"]


def test_bots_forget_a_removed_word_though_they_knew_it_just_before():
    def known():
        return (
            "TABLE" in words.vocabulary(FR, Tier.WIDE),
            "TABLE" in appraiser(FR, Tier.BASIC).words_in("TABLE"),
        )

    assert known() == (True, True)
    with removing(PLAYABLE, "table"):
        assert known() == (False, False)
    first, *others = words.answers(FR, "animal", "C", Tier.BASIC)
    with removing("animal", first):
        assert list(words.answers(FR, "animal", "C", Tier.BASIC)) == others


def test_the_crossword_bot_passes_when_all_its_words_are_removed():
    match = start("mots-croises")
    with removing(PLAYABLE, *words.vocabulary(FR, Tier.WIDE).matching("..")):
        move = bot_move(match.referee, match.position, match.to_act[0], Level.MASTER).move
        assert move == "pass"
        played(match, move)


@pytest.mark.parametrize("is_every_word_removed", [False, True])
def test_the_coder_and_its_hint_find_a_message_that_is_accepted(is_every_word_removed):
    match = start("message-secret")
    seat = match.to_act[0]
    phrases = {phrase for frame in frames_of(FR) for part in frame for phrase in part}
    removed = " ".join(phrases).split() if is_every_word_removed else compose(FR, Random(0).choice).split()
    with removing(PLAYABLE, *removed):
        move = bot_move(match.referee, match.position, seat, Level.MASTER).move
        advice = advice_for(match.referee, match.position, seat)
        assert (move == "message random") == is_every_word_removed
        assert advice.sentence(match.referee.game, "fr")
        played(match, move)
        played(match, advice.move)


def test_a_record_with_an_added_word_verifies_without_the_amendment():
    with adding(PLAYABLE, "zq"):
        match = played(start("mots-croises"), "D4=Z E4=Q", "resign")
    assert verify(read_record(dump_json(encode(record_of(match))))).log == match.log
