import zlib
from importlib.resources import files

import pytest

from ardoise_core import Language
from ardoise_core.engine.verdicts import FORM, Finding, Verdict
from ardoise_core.words import judge
from ardoise_core.words.forms import EXTRA_FORMS
from ardoise_core.words.speech import GRAMMAR, RANKED_FORMS, grammar_of, pieces_of, readings_like
from tools.lexicon.speech import SpeechCuration

WORDS = files("ardoise_core.words")


def ranked_lines(language):
    return [line.split() for line in (WORDS / language / RANKED_FORMS).read_text("ascii").splitlines()]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("fr", "table mangeons finissiez irait a à y ô Léa Maëlys Marseille Concarneau Italie BD"),
        (
            "fr",
            "l' qu' l'eau qu'il j’ai jusqu'à lorsqu'on aujourd'hui d'aujourd'hui quelqu'un presqu'île d'Inès",
        ),
        (
            "fr",
            "va-t-il est-ce qu'est-ce donne-m'en va-t'en vas-y l'arc-en-ciel Jean-Paul celui-là chef-d'œuvre",
        ),
        ("fr", "CŒUR coeur e\u0301te\u0301 ete fini. quoi?! «oui» enfin… porte‑clés"),
        ("en", "table went is writes a I Emma London Monday TV Mr"),
        (
            "en",
            "don't I’m we'll let's it's o'clock Tom's dogs' James's mother-in-law's twenty-one 'yes' end.",
        ),
    ],
)
def test_any_real_form_counts_in_a_sentence(language, words):
    assert [word for word in words.split() if not judge(Language(language), word, FORM).is_accepted] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("fr", "xqz mangeont l'xqz b'eau cha't l'l'eau va-xqz b z don't R2D2 - ' ... жук"),
        ("en", "xqz goed l'eau xqz's ca't dog'x b z twenty-xqz 42"),
    ],
)
def test_anything_else_is_unknown(language, words):
    assert {judge(Language(language), word, FORM).finding for word in ["", *words.split()]} == {
        Finding.UNKNOWN
    }


def test_an_abbreviation_is_named_as_one_and_the_verdict_quotes_the_word():
    assert judge(Language.FR, "Sncf.", FORM) == Verdict("Sncf.", Finding.ABBREVIATION, FORM)


def test_a_sentence_is_cut_at_french_elisions_but_not_at_english_contractions():
    assert pieces_of(Language.FR, "L'AS-TU VU") == ["L'", "AS", "-TU", "VU"]
    assert pieces_of(Language.EN, "DON'T TWENTY-ONE DOGS'") == ["DON'T", "TWENTY", "-ONE", "DOGS"]


def test_readings_share_a_pattern_and_come_commonest_first():
    assert readings_like(Language.FR, "XYYX")[0].form == "ELLE"
    assert readings_like(Language.EN, "ABC'D")[0].form == "DON'T"


def test_english_words_have_their_usual_companions():
    companions = grammar_of(Language.EN).companions["LAST"].split()
    assert "NIGHT" in companions
    assert "RIGHT" not in companions


@pytest.mark.parametrize("language", Language)
def test_no_ranked_form_is_unfit_for_a_child(language):
    unfit = SpeechCuration.of(language).unfit
    forms = {form.removesuffix("'S").strip("'-") for line in ranked_lines(language) for form in line[4:]}
    assert len(forms) > 25_000
    assert [form for form in forms if unfit.match(form)] == []


@pytest.mark.parametrize("language", Language)
def test_the_grammar_links_every_kind_to_every_other(language):
    links, lines = grammar_of(language).links, ranked_lines(language)
    for leaving in {line[3] for line in lines}:
        assert links[leaving].keys() >= {line[2] for line in lines}


@pytest.mark.parametrize("language", Language)
def test_sentences_add_little_to_a_language(language):
    added = [(WORDS / language / name).read_bytes() for name in (EXTRA_FORMS, GRAMMAR, RANKED_FORMS)]
    assert sum(len(zlib.compress(content, 9)) for content in added) < 200_000


@pytest.mark.parametrize(("language", "word"), [("fr", "l'eau"), ("fr", "va-t-il"), ("en", "Tom's")])
def test_a_language_may_be_given_as_plain_text(language, word):
    assert judge(language, word, FORM).is_accepted
