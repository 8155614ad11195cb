from hypothesis import given
from hypothesis import strategies as st

from ardoise_core.words.stems import Stems
from tools.lexicon.packing import pack_stems

WORDS = st.text("AB4", min_size=1, max_size=30)


@given(st.dictionaries(WORDS, WORDS), WORDS)
def test_a_packed_list_gives_back_each_form_and_its_lemma_and_nothing_else(lemmas, other):
    stems = Stems(pack_stems(lemmas).splitlines())
    assert {form: stems.lemma_of(form) for form in stems} == lemmas
    assert stems.lemma_of(other) == lemmas.get(other)


def test_words_that_inflect_alike_share_a_line():
    lemmas = {"PLAT": "PLAT", "PLATE": "PLAT", "PLEIN": "PLEIN", "PLEINE": "PLEIN"}
    assert pack_stems(lemmas) == ":,E:aPLATcEIN\n"
