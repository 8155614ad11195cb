"""Turns the members of each category into the lists that `ardoise_core.words.members` reads."""

from collections import defaultdict
from collections.abc import Iterable

from ardoise_core.engine.languages import Language
from ardoise_core.words import Category, letters_of
from ardoise_core.words.members import BOUND_HEAD, EXTRAS, NAMES, QUALIFIER, TOWNS, WORD_CLASSES
from ardoise_core.words.phrases import without_links, words_of
from tools.lexicon.categories.curation import CategoryCuration
from tools.lexicon.categories.families import ANIMALS, GENDERED
from tools.lexicon.categories.inflection import Inflector
from tools.lexicon.categories.qualifiers import qualifiers_of, species_lines
from tools.lexicon.curation import pattern_of, read_lists

Entry = tuple[str, ...]
"""The folded words of a member."""

ALSO_OBJECTS = (Category.CLOTHING, Category.INSTRUMENT, Category.FRUIT_OR_VEGETABLE)
# Many animals and trades have lent their name to a tool that no player means: *hérisson*, *bûcheron*.
NOT_OBJECTS = (Category.ANIMAL, Category.JOB)
SHORTEST_FOUND = 3
# A word that is curated in one of these is in another only by a rare sense: a *thrush* is also a singer.
RIVALS = (
    *(Category.ANIMAL, Category.FRUIT_OR_VEGETABLE, Category.JOB, Category.CLOTHING),
    *(Category.SPORT, Category.BODY_PART, Category.INSTRUMENT, Category.COUNTRY),
)


def lemmas_by_category(
    language: Language,
    found: dict[Category, set[str]],
    curation: CategoryCuration,
    inflector: Inflector,
    models: dict[Category, set[str]],
) -> dict[Category, dict[str, str]]:
    """Each category's forms and their lemmas.

    `found` is what the sources give, and `models` are more compounds, from which only qualifiers are learnt.
    """
    nouns = [each for each in Category if each not in WORD_CLASSES]
    entries = {each: _entries(language, each, found[each], curation, inflector) for each in nouns}
    if language is Language.FR:
        _restore_shared_compounds(entries, found, curation)
    entries[Category.MAMMAL] = _mammals(language, entries, curation)
    entries[Category.OBJECT].update(*(entries[each] for each in ALSO_OBJECTS))
    preferred: dict[Category, dict[str, str]] = {}
    for each, members in entries.items():
        spellings = [
            [tuple(words) for word in same if (words := words_of(language, word))]
            for same in curation.same[each]
        ]
        members.update(*(same for same in spellings if each in NAMES or members.intersection(same)))
        preferred[each] = {"".join(other): "".join(first) for first, *others in spellings for other in others}

    # A lemma is shared between categories, so that *guitares* cannot follow *guitare* in another class.
    common: list[Category] = [each for each in nouns if each not in NAMES and each is not Category.LANGUAGE]
    forms = {entry: inflector.forms_of(entry) for each in common for entry in entries[each]}
    lemmas = _lemmas(forms, preferred[Category.OBJECT])
    listed = {
        each: {form: lemmas[form] for entry in entries[each] for form in forms[entry]} for each in common
    }
    if language is Language.EN:
        for each in set(common) - {Category.NATIONALITY}:
            modelled_on = Category.ANIMAL if each in ANIMALS else each
            compounds = entries[modelled_on] | _folded(language, models.get(each, ()))
            lines = [QUALIFIER + word for word in qualifiers_of(modelled_on, compounds, curation)]
            listed[each] |= {line: line for line in lines}
        for each in ANIMALS:
            known = species_lines(entries[each], listed[each], entries[Category.NATIONALITY], curation)
            listed[each] |= {line: line for line in known}
    for each in common:
        for head in map(letters_of, curation.bound_heads.get(each, ())):
            listed[each] |= {BOUND_HEAD + form: BOUND_HEAD + head for form in inflector.forms_of((head,))}
    for each in (*NAMES, Category.LANGUAGE):
        listed[each] = {
            letters: preferred[each].get(letters, letters) for letters in map("".join, entries[each])
        }
    for each, forms_listed in listed.items():
        lines = [QUALIFIER + letters_of(word) for word in curation.qualifiers.get(each, ())]
        forms_listed.update({line: line for line in lines})
    lands = listed[Category.COUNTRY]
    for entry in sorted(entries[Category.COUNTRY]):
        lands.setdefault(without_links(entry), lands["".join(entry)])
    for each in (Category.COUNTRY, *TOWNS):
        listed[each] |= _with_articles([*found[each], *curation.accepted[each]], language, listed[each])
    return listed


def text_of(lemmas: dict[str, str]) -> str:
    lines = []
    for form, lemma in sorted(lemmas.items()):
        kept = next(length for length in range(len(form), -1, -1) if lemma.startswith(form[:length]))
        lines.append(form if form == lemma else f"{form} {len(form) - kept} {lemma[kept:]}".rstrip())
    return "".join(f"{line}\n" for line in lines)


def _restore_shared_compounds(
    entries: dict[Category, set[Entry]], found: dict[Category, set[str]], curation: CategoryCuration
) -> None:
    """The judge reads no phrase by its head if another category lists it, as with *aigle impérial*."""
    listed = set().union(*(members for each, members in entries.items() if each not in EXTRAS))
    for each in (Category.ANIMAL, Category.PLANT):
        shared = _folded(Language.FR, found[each]) & listed - _folded(Language.FR, curation.refused[each])
        entries[each] |= {entry for entry in shared if len(entry) > 1 and entry[:1] in entries[each]}


def _mammals(
    language: Language, entries: dict[Category, set[Entry]], curation: CategoryCuration
) -> set[Entry]:
    """A sense that is too rare for an animal is too rare for a mammal."""
    animals = entries[Category.ANIMAL]
    mammals = entries[Category.MAMMAL] & animals | _folded(language, curation.accepted[Category.MAMMAL])
    # The judge does not read a phrase by its head if it is listed as an animal: *ours polaire*.
    head, refused = 0 if language is Language.FR else -1, _folded(language, curation.refused[Category.MAMMAL])
    return mammals | {entry for entry in animals - refused if (entry[head],) in mammals}


def _entries(
    language: Language, category: Category, found: set[str], curation: CategoryCuration, inflector: Inflector
) -> set[Entry]:
    refused = _refused_forms(language, category, curation, inflector)
    shortest = 2 if category in NAMES else SHORTEST_FOUND
    sourced = {entry for entry in _folded(language, found) if len("".join(entry)) >= shortest}
    sourced = {entry for entry in sourced if "".join(entry) not in refused}
    if category not in NAMES:
        # A list holds a compound as one run of letters, in which `is_decent` would not see the slur.
        is_slur = pattern_of(read_lists(language, "decency.toml")["slurs"]).match
        sourced = {entry for entry in sourced if len(entry) == 1 or not any(map(is_slur, entry))}
    if category is Category.FIRST_NAME:
        # A refusal is of one spelling: *rêne* is no first name, but *René* is.
        barred = {word.lower() for word in curation.refused[category]}
        sourced |= _folded(
            language, (name for name in found if not name.isascii() and name.lower() not in barred)
        )
    curated = _folded(language, curation.accepted[category])
    entries = sourced | curated
    if language is Language.FR and category not in (*NAMES, Category.LANGUAGE, Category.NATIONALITY):
        # The judge accepts *chêne vert* for its first word, so it need not be listed.
        qualified = {entry for entry in sourced - curated if len(entry) > 1 and entry[:1] in entries}
        entries -= {entry for entry in qualified if not inflector.is_playable(entry)}
    if language is Language.FR and category in GENDERED:
        # Among animals and colours the sources' feminines have no masculine: *la dorée*, *la chartreuse*.
        spelt = [
            *curation.accepted[category],
            *(found if category in (Category.JOB, Category.NATIONALITY) else filter(_is_masculine, found)),
        ]
        kept = [word for word in spelt if _folded(language, [word]) <= entries]
        if category in ANIMALS:
            kept = [word for word in kept if word.isalpha()]
        as_adjective = category is Category.COLOUR
        others = [each for word in kept for each in inflector.other_genders(word, as_adjective=as_adjective)]
        barred = set(map(letters_of, curation.refused[category]))
        entries |= {entry for entry in _folded(language, others) if "".join(entry) not in barred}
    if language is Language.EN and category is Category.JOB:
        entries |= {other for entry in entries for other in inflector.for_any_gender(entry)}
    return entries


def _refused_forms(
    language: Language, category: Category, curation: CategoryCuration, inflector: Inflector
) -> set[str]:
    words = list(curation.refused[category])
    if category in NAMES:
        return {"".join(entry) for entry in _folded(language, words)}
    if language is Language.FR and category in GENDERED:
        words += [other for word in words for other in inflector.other_genders(word, as_adjective=False)]
    if category in RIVALS:
        words += [word for each in RIVALS if each is not category for word in curation.accepted[each]]
    refused = {form for entry in _folded(language, words) for form in inflector.forms_of(entry)}
    if category is Category.OBJECT:
        refused |= {letters_of(word) for each in NOT_OBJECTS for word in curation.accepted[each]}
    return refused


def _is_masculine(word: str) -> bool:
    return not word.endswith("e")


def _folded(language: Language, words: Iterable[str]) -> set[Entry]:
    return {tuple(words_of(language, word)) for word in words} - {()}


def _lemmas(forms: dict[Entry, set[str]], preferred: dict[str, str]) -> dict[str, str]:
    """Entries that share a form are one word, such as *ciseau* and *ciseaux*. The shortest names it."""
    groups: defaultdict[str, set[str]] = defaultdict(set)
    for entry, own in forms.items():
        letters = "".join(entry)
        merged = own.union({preferred.get(letters, letters)})
        merged.update(*(groups[form] for form in list(merged)))
        groups.update(dict.fromkeys(merged, merged))
    headwords = set(map("".join, forms)) - preferred.keys()
    return {
        form: min(group & headwords or group, key=lambda word: (len(word), word))
        for form, group in groups.items()
    }


def _with_articles(names: list[str], language: Language, listed: dict[str, str]) -> dict[str, str]:
    """*Le Mans* is `LEMANS` and `MANS`, in either language, and its lemma keeps the article."""
    forms: dict[str, str] = {}
    for name in sorted(names):
        for speaker in (language, Language.FR):
            whole, bare = letters_of(name), "".join(words_of(speaker, name))
            if (
                "".join(words_of(language, name)) in listed
                and whole.endswith(bare)
                and bare not in ("", whole)
            ):
                forms |= {whole: whole, bare: whole}
    # *Valence* is not *La Valence*.
    plain = {letters_of(name) for name in names}
    return {form: lemma for form, lemma in forms.items() if form == lemma or form not in plain}
