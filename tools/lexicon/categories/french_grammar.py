"""The plurals and genders of French nouns and adjectives, as Grammalecte's entries give them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ardoise_core.words import letters_of
from tools.lexicon.hunspell import Form

Table = dict[str, set[str]]


@dataclass(frozen=True)
class Paradigms:
    """Two words are related only if they share an entry: *médecine* is not of *médecin*."""

    plurals: Table = field(default_factory=dict)
    """Every singular, with its plurals if it has any. Folded."""
    genders: Table = field(default_factory=dict)
    """A masculine's feminines, and a feminine's masculine. With their accents: *grise* is not *grisé*."""
    adjectives: set[str] = field(default_factory=set)
    """The words of `genders` that agree as adjectives."""


def paradigms_of(forms: Iterable[Form]) -> Paradigms:
    entries = defaultdict(list)
    for form in forms:
        # The entry of *litre* makes *hectolitre* too.
        is_prefixed = form.text[:2] != form.stem[:2]
        if form.tags & {"nom", "adj"} and form.text.islower() and form.text.isalpha() and not is_prefixed:
            entries[form.stem, form.entry_flags].append(form)
    found = Paradigms()
    for entry in entries.values():
        singulars = [form for form in entry if "pl" not in form.tags]
        for singular in singulars:
            plurals = {letters_of(form.text) for form in entry if _is_plural_of(form, singular)}
            found.plurals.setdefault(letters_of(singular.text), set()).update(plurals)
        masculines, feminines = (
            {form.text for form in singulars if gender in form.tags} for gender in ("mas", "fem")
        )
        if masculines and feminines:
            for word in masculines | feminines:
                found.genders.setdefault(word, set()).update(feminines if word in masculines else masculines)
                if "adj" in entry[0].tags:
                    found.adjectives.add(word)
    # A *soigneuse* is a *soigneur* at work, and *soigneux* only as an adjective.
    for word, others in found.genders.items():
        if (agent := word.removesuffix("se") + "r") in others:
            found.genders[word] = {agent}
    return found


def _is_plural_of(form: Form, singular: Form) -> bool:
    if "pl" not in form.tags or ("fem" in form.tags) != ("fem" in singular.tags):
        return False
    # An entry may have two feminines: *auteures* is not the plural of *autrice*.
    return "fem" not in form.tags or form.text[:-1] == singular.text
