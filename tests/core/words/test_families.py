"""Each kind of miss that the build or the judge must mend as a whole, with several words of the kind."""

import pytest

from ardoise_core import Language
from ardoise_core.engine.verdicts import FORM, PLAYABLE
from ardoise_core.words import dictionary_spelling, is_decent, judge


def refused(language, use, words):
    return [word for word in words.split(", ") if not judge(Language(language), word, use).is_accepted]


@pytest.mark.parametrize(
    ("language", "use", "words"),
    [
        ("fr", "job", "enseignant, enseignantes, paysanne, aide-soignante, tiktokeuse, chargée de mission"),
        ("fr", "job", "aide-soignant(e), ingénieure, soigneuse, Agriculteur / Paysan"),
        ("fr", "animal", "lionnes, faisane, oursonne, chat 🐱"),
        ("fr", "clothing", "une paire de gants"),
        ("fr", "colour", "violettes, châtaine, blanches"),
        ("fr", PLAYABLE, "tel, ramen, aprem, anniv, poutine, fédérer"),
        ("en", PLAYABLE, "morph, barcode, grandkids, edits, improv"),
        ("fr", FORM, "Tel, y'a, j'veux, j't'aime, qu'j'ai, d'Astérix, p'tit, m'sieur, bravo🎉"),
        ("en", FORM, "y'all, goin', shouldn't've, gonna, SpongeBob, yes👍🏽"),
        ("en", "job", "middle school teacher, high school principal, public relations manager, treasurer"),
        (
            "en",
            "job",
            "health & safety inspector, English as a foreign language teacher, deputy head of sales",
        ),
        ("en", "job", "bridge tender, concrete finisher, letter carrier"),
        ("en", "sport", "air hockey, track & field"),
        ("en", "animal", "black panther, Nile perch, red-tailed hawk"),
        ("en", "object", "pair of rubber gloves, toy soldier, plush frog"),
        ("en", "first-name", "Kylie, Mikayla, Ed, Jo, Cullen, Chance"),
        ("fr", "first-name", "Kylie, Jo, René, Théophraste"),
        ("fr", "city", "Malé, Sucre, Port-d'Espagne, Ngerulmud, Achgabat"),
        ("en", "city", "Malé, Ngerulmud, Funafuti, Kuwait City"),
        ("en", "fruit-or-vegetable", "lemon grass, lemongrass, thyme, pak choy, sun-dried tomatoes"),
        ("fr", "fruit-or-vegetable", "thym, citronnelle, botte de radis, cosse de petits pois"),
        ("fr", "job", "boulanger·ère, éco-développeur, BIM manager, animateur 2D et 3D, chercheure"),
        ("fr", "animal", "bébé phoque, bardot, petit apollon"),
        ("fr", "body-part", "cheveu, cheveux"),
        ("fr", "first-name", "Seb, Raph, Hermine"),
        ("fr", "city", "Annecy-le-Vieux, Pierrefitte-sur-Seine"),
        ("fr", FORM, "aha, brr, PSG, XIV, Shrek, Reebok"),
        ("en", FORM, "dont, youre, thats, DNA, VIII, Lewandowski"),
        ("en", "job", "stuntwoman, camerawomen, repairperson, spokespeople, theme park manager"),
        ("en", "object", "advent calendar, 3D printer, graduation cap"),
        ("en", "clothing", "glove, hiking boot, friendship bracelet, ripped jeans"),
        ("en", "animal", "black carp, red wasp, Argentine ant, narrow-barred Spanish mackerel"),
        ("en", "animal", "Ural owl, Senegal parrot, Darwin's frog, Anna's hummingbird"),
        ("en", "fruit-or-vegetable", "Pink Lady apple, cluster of grapes, celery stick, Meyer lemon"),
        ("en", "first-name", "Dermot, Haruka, Agnieszka, Maple, JD"),
        ("en", "city", "Ft. Worth, Mt Vernon, Boise City, Tunbridge Wells, Port Talbot, Amalfi"),
        ("en", "animal", "Albanian horse, Serbian hound, Greek shepherd, Belgian Blue, saw-scaled viper"),
        ("fr", "animal", "aigle impérial, fou du Cap, Boston terrier, blonde d'Aquitaine"),
        ("fr", "job", "assistant socio-éducatif, conseillère médico-sociale"),
    ],
)
def test_a_whole_kind_is_accepted(language, use, words):
    assert refused(language, use, words) == []


@pytest.mark.parametrize(
    ("language", "use", "words"),
    [
        ("fr", "first-name", "Tchad, Islande, sera"),
        ("en", "first-name", "Texas, Wednesday, Canada"),
        ("fr", "city", "viens, appelle"),
        ("fr", "job", "vaches, gardée, ingénieuse, soigneux, leur, bon"),
        ("fr", "colour", "avocate, chaire, bonbonne"),
        ("fr", "animal", "ami, amie, matins, paire de lions"),
        ("fr", "object", "maux, vaux, hectolitres"),
        ("en", "object", "caves, motives"),
        ("en", "job", "thrush, adder, tender, big teacher, food processor, school xqz teacher"),
        ("en", "animal", "garden hot dog, yellow dog, blue giraffe, big ant, French fry"),
        ("en", "animal", "Zoe frog, Zurich cat, loan shark, xqz owl"),
        ("en", "job", "angry teacher, quick nurse, birthday boy, DVD player, advent hand"),
        ("en", "clothing", "law suit, tree top, bottle cap, onion ring"),
        ("en", "object", "impediment, injunction, angry box"),
        ("en", "first-name", "Italy, Australia, Amazing, mommy"),
        ("en", "city", "gif, turbo, table city"),
        ("fr", "object", "une, diabète, spéculation"),
        ("fr", "first-name", "violé, férié, lue"),
        ("fr", "city", "rouge, priez"),
        ("fr", "job", "éco table, chat manager, manager xqz, professeur de merde"),
        ("en", "animal", "pink horse, good shepherd, rough draft, Jewish rat"),
        ("en", "job", "porn actor, slave trader"),
    ],
)
def test_a_rare_sense_or_a_chance_inflection_is_refused(language, use, words):
    assert refused(language, use, words) == words.split(", ")


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "Russia, Russian Federation, the Russian Federation"),
        ("en", "Trinidad and Tobago, Trinidad & Tobago, Republic of Trinidad and Tobago"),
        ("en", "USA, United States of America"),
        ("en", "Turkey, Republic of Türkiye"),
        ("fr", "Vatican, Cité du Vatican, le Saint-Siège"),
        ("fr", "Inde, République d'Inde, République de l'Inde"),
        ("fr", "Trinité-et-Tobago, Trinité & Tobago"),
    ],
)
def test_the_names_of_a_country_are_one_answer(language, names):
    lemmas = {judge(Language(language), name, "country").lemma for name in names.split(", ")}
    assert len(lemmas) == 1
    assert None not in lemmas


def test_an_emoji_does_not_let_an_article_give_the_letter():
    """The rules read no article in such a text, and would count it for U."""
    assert refused("fr", "animal", "un chat 🐱, 🐱 chat") == ["un chat 🐱", "🐱 chat"]


def test_a_stranger_reads_nothing_of_an_aside_or_of_the_words_before_a_head():
    assert dictionary_spelling(Language.FR, "chat (idiot) 💩", "animal") == "CHAT"
    assert dictionary_spelling(Language.EN, "school potato teacher", "job") == "TEACHER"
    assert dictionary_spelling(Language.EN, "school idiot teacher", "job") is None
    assert dictionary_spelling(Language.EN, "bridge tender", "job") == "TENDER"
    assert dictionary_spelling(Language.FR, "bébé phoque bavard", "animal") == "PHOQUE"


def test_a_new_name_does_not_excuse_a_rude_word_and_no_compound_hides_a_slur():
    assert not is_decent(Language.FR, "bastard")
    assert not is_decent(Language.EN, "conard")
    assert dictionary_spelling(Language.FR, "grand nègre des bois", "animal") is None


@pytest.mark.parametrize(
    ("language", "category", "answer"),
    [
        ("en", "animal", "long-legged ant"),
        ("en", "job", "barrister's clerk"),
        ("en", "job", "wages clerk"),
        ("en", "first-name", "Rosy"),
        ("fr", "job", "responsable du back office"),
    ],
)
def test_markings_possessives_plurals_and_borrowed_words_are_read(language, category, answer):
    assert judge(Language(language), answer, category).is_accepted


def test_a_contraction_does_not_count_even_where_conjugated_verbs_do():
    assert judge(Language.EN, "does").counts(conjugated=True)
    assert not any(judge(Language.EN, word).counts(conjugated=True) for word in ("DONT", "ISNT", "YOURE"))
