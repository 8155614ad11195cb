"""The English nouns that may begin the name of any job, object or garment: *graduation cap*."""

from collections.abc import Container, Iterator, Mapping

from ardoise_core.engine.languages import Language
from ardoise_core.words import letters_of
from tools.lexicon.categories.curation import CategoryCuration
from tools.lexicon.categories.english import Nouns
from tools.lexicon.speech import SpeechCuration
from tools.lexicon.wordnet import WordNet

LEAST_PER_MILLION = 2.0
# Commoner words are small words, whatever noun is spelt like them: *are*, *there*, *who*.
MOST_PER_MILLION = 600.0
SHORTEST = 3
# These describe, and name no kind: *idiot teacher*, *anger hat*, *dozen cup*.
DESCRIBING = (
    *("person.1", "feeling.1", "quality.1", "trait.1", "ill_health.1", "psychological_state.1"),
    *("definite_quantity.1", "indefinite_quantity.1"),
)
VERBS_TO_A_NOUN = 3


def modifiers_in(
    wordnet: WordNet, nouns: Nouns, rates: Mapping[str, float], playable: Container[str]
) -> Iterator[str]:
    """The common words that are mostly nouns, folded."""
    never = set(CategoryCuration.of(Language.EN).qualifiers["never"])
    unfit, describing = SpeechCuration.of(Language.EN).unfit, set(map(nouns.sense, DESCRIBING))
    for word in wordnet.lemmas["noun"] - never:
        is_common = LEAST_PER_MILLION <= rates.get(word, 0) <= MOST_PER_MILLION
        if is_common and word.isalpha() and len(word) >= SHORTEST and _is_mostly_a_noun(word, wordnet):
            letters, kinds = letters_of(word), nouns.kinds_of(nouns.senses[word][0])
            if letters in playable and not unfit.match(letters) and not kinds & describing:
                yield letters


def _is_mostly_a_noun(word: str, wordnet: WordNet) -> bool:
    uses = wordnet.uses(word, "noun")
    if any(word in wordnet.lemmas[part] and wordnet.uses(word, part) >= uses for part in ("adj", "adv")):
        return False
    return wordnet.uses(word, "verb") <= VERBS_TO_A_NOUN * (uses + 1)
