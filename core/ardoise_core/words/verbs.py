"""What a bot may write where a house rule lets conjugated verbs count."""

from functools import lru_cache

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import PLAYABLE, Finding
from ardoise_core.words.amendments import amendments_in_force
from ardoise_core.words.shelf import Tier, vocabulary, word_list
from ardoise_core.words.speech import forms_up_to
from ardoise_core.words.vocabularies import Vocabulary

RAREST = {Tier.BASIC: 42, Tier.COMMON: 50, Tier.WIDE: 56}
"""In decibels: 50 is once in 100,000 words."""


def known_words(language: Language, tier: Tier, *, with_conjugated: bool) -> Vocabulary:
    """A tier's vocabulary, with or without the conjugated verbs of everyday speech."""
    if not with_conjugated:
        return vocabulary(language, tier)
    return _with_verbs(language, tier, amendments_in_force().removed(language, PLAYABLE))


@lru_cache(maxsize=2 * len(Language) * len(Tier))
def _with_verbs(language: Language, tier: Tier, removed: frozenset[str]) -> Vocabulary:
    conjugated = word_list(language, Finding.CONJUGATED)
    forms = forms_up_to(language, RAREST[tier])
    # Without its apostrophe, *don't* looks misspelt.
    contractions = {form.replace("'", "") for form in forms if "'" in form}
    verbs = (form for form in forms - contractions - removed if form.isalpha() and form in conjugated)
    return Vocabulary([*vocabulary(language, tier), *verbs])
