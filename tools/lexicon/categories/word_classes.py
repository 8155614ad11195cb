"""Verbs and adjectives, from the grammar of the dictionaries that say what is playable."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping

from ardoise_core.words import letters_of
from tools.lexicon.hunspell import Form
from tools.lexicon.wordnet import WordNet

Families = dict[str, set[str]]
"""Each lemma with all its forms, folded."""

# Per million words. Rarer ones would double the lists, which a phone downloads.
RAREST = 0.03
# Accents are ignored, so an adjective this rare is left out if it is spelt like a far commoner noun: *pommé*.
RARE, TIMES_COMMONER = 0.3, 20
ENGLISH_ADJECTIVE = re.compile(
    r".{3,}(able|ible|ful|less|ish|ous|ive|ic|ical|al|like|some|esque|[^aeol]y(?<![ie]ty))"
)
# How often WordNet's tagged texts have a noun that is a usual one.
USUAL_NOUN = 5
RELATING = ("Relatif ", "Qui ")
PREFIX = re.compile("^(re|un|out|over|under|mis|pre)")
# WordNet files number words with the adjectives, and so has Roman numerals too.
ROMAN_NUMERAL = re.compile("[clxvi]+")


def french_verbs(forms: Iterable[Form], rates: Mapping[str, float]) -> Families:
    """Infinitives only. A verb is as common as its commonest form."""
    in_use = {form.stem for form in forms if _rate(form.text, rates) >= RAREST}
    return _folded((form.text, form.text) for form in forms if "infi" in form.tags and form.stem in in_use)


def french_adjectives(
    forms: Iterable[Form],
    lexique: Iterable[Mapping[str, str]],
    defined: Mapping[str, list[str]],
    rates: Mapping[str, float],
) -> Families:
    """A participle counts if Lexique has it as an adjective, or the Wiktionnaire defines it: *fatigué*."""
    as_adjective: defaultdict[str, float] = defaultdict(float)
    as_noun: defaultdict[str, float] = defaultdict(float)
    for row in lexique:
        if row["4_cgram"] in ("ADJ", "NOM"):
            rate = float(row["10_freqlivres"].replace(",", "."))
            if row["4_cgram"] == "ADJ":
                as_adjective[row["1_ortho"]] += rate
            else:
                as_noun[letters_of(row["1_ortho"])] += rate
    entries = defaultdict(list)
    for form in forms:
        # Grammalecte has a few only as nouns: *novice*, *sunnite*.
        is_adjective = "adj" in form.tags or (
            "nom" in form.tags
            and (
                as_adjective.get(form.stem, 0) >= RARE or defined.get(form.stem, [""])[0].startswith(RELATING)
            )
        )
        if is_adjective and form.text.islower() and form.text[:2] == form.stem[:2]:
            entries[form.stem, form.entry_flags].append(form)

    def is_meant(entry: list[Form], lemma: str) -> bool:
        texts = {form.text for form in entry}
        is_used = lemma in defined or texts & as_adjective.keys()
        if "ppas" in entry[0].tags and not is_used:
            return False
        own_rate = sum(as_adjective.get(text, 0) for text in texts)
        if letters_of(lemma).lower() != lemma:
            own_rate = max(own_rate, rates.get(lemma, 0))
        if own_rate < RARE and as_noun[letters_of(lemma)] > TIMES_COMMONER * max(own_rate, RARE / 2):
            return False
        return own_rate > 0 or any(_rate(text, rates) >= 2 * RAREST for text in texts)

    lemmas = ((_masculine(entry), entry) for entry in entries.values())
    return _folded((lemma, form.text) for lemma, entry in lemmas if is_meant(entry, lemma) for form in entry)


def english_verbs(
    wordnet: WordNet,
    curated: Iterable[str],
    things: Container[str],
    playable: Container[str],
    rates: Mapping[str, float],
) -> Families:
    """With all their forms. A noun is a verb too only if it has a participle in print.

    That participle must be common for one of `things`, which are members of other categories: *dog*, *hat*.
    WordNet lacks newer verbs, which are known by their playable participles: *carpool*, *relaunch*.
    """
    families = {}
    common = (word for word, rate in rates.items() if rate >= RARE and letters_of(word) in playable)
    newer = (word for word in common if len(word) > 2 and _has_participles(word, wordnet, playable))
    for verb in sorted({*wordnet.lemmas["verb"], *newer, *curated}):
        if "_" not in verb and verb.islower():
            # The rules also propose *goed*. A form in *s* is not playable, so nothing can vouch for it.
            forms = {
                form for form in _regular_forms(verb) if form.endswith("s") or letters_of(form) in playable
            }
            forms.update(wordnet.irregular_forms(verb, "verb"))
            is_noun = verb in wordnet.lemmas["noun"]
            telling = {form for form in forms if not form.endswith("s")} if is_noun else forms | {verb}
            least = RAREST / 3 if rates.get(verb, 0) >= RARE else RAREST
            least = RARE / 2 if verb in things else least
            is_in_print = any(rates.get(form.replace("-", ""), 0) >= least for form in telling)
            if is_in_print or (verb not in things and wordnet.uses(verb, "verb")):
                families[verb] = forms | {verb}
    return _folded((verb, form) for verb, forms in families.items() for form in forms)


def english_adjectives(
    wordnet: WordNet, things: Container[str], playable: Container[str], rates: Mapping[str, float]
) -> Families:
    """WordNet's, with their comparatives, and the words that it lacks or has only as a verb's participles."""
    listed = {word.lower() for word in wordnet.lemmas["adj"] if "_" not in word}
    listed -= {word for word in listed if ROMAN_NUMERAL.fullmatch(word)} - {"ill", "civil", "civic"}
    others = {word.lower() for part in ("noun", "verb", "adv") for word in wordnet.lemmas[part]}
    common = (word for word, rate in rates.items() if rate >= RARE and letters_of(word) in playable)
    listed.update(
        word
        for word in common
        if (word not in others and ENGLISH_ADJECTIVE.fullmatch(word))
        or (word not in things and _is_participle(word, wordnet))
    )
    pairs = []
    for word in listed:
        # The judge reads *slow-moving* by its parts.
        first, _, last = word.partition("-")
        is_read = last.endswith(("ed", "ing")) and {first, last} <= listed
        if not is_read and _rate(word, rates) >= (RARE if last else 3 * RAREST):
            degrees = {_suffixed(word, "er"), _suffixed(word, "est"), *wordnet.irregular_forms(word, "adj")}
            # A *cooker* and a *plumber* are no comparatives, since there is no superlative.
            degrees = {form for form in degrees if letters_of(form) in playable}
            if not any(form.endswith("st") for form in degrees):
                degrees = set()
            pairs += [(word, form) for form in (word, *degrees)]
    return _folded(pairs)


def lemmas_of(families: Families) -> dict[str, str]:
    """A form that is a lemma too stands for itself: *found* is not taken for *find*."""
    lemmas = {form: lemma for lemma in sorted(families, reverse=True) for form in families[lemma]}
    return lemmas | {lemma: lemma for lemma in families}


def _has_participles(word: str, wordnet: WordNet, playable: Container[str]) -> bool:
    # *Hoping* is of *hope*, so it says nothing of *hop*.
    forms = [form for form in _regular_forms(word) if not wordnet.lemmas_of(form, "verb") - {word}]
    endings = {form[-2:] for form in forms if letters_of(form) in playable}
    is_prefixed = PREFIX.sub("", word) in wordnet.lemmas["verb"]
    return "ng" in endings and ("ed" in endings or is_prefixed)


def _is_participle(word: str, wordnet: WordNet) -> bool:
    """True of *hissing*, and not of *building*, which is mostly a noun."""
    if not word.endswith(("ed", "ing", "n")) or wordnet.uses(word, "noun") >= USUAL_NOUN:
        return False
    is_unknown = not any(word in lemmas for lemmas in wordnet.lemmas.values())
    return bool(wordnet.lemmas_of(word, "verb") - {word}) or (is_unknown and not word.endswith("n"))


def _rate(word: str, rates: Mapping[str, float]) -> float:
    """A compound is not counted in print, so it is as common as its rarest part."""
    return min(rates.get(part, 0) for part in word.split("-"))


def _masculine(entry: list[Form]) -> str:
    if any(form.text == entry[0].stem for form in entry):
        return entry[0].stem
    return min(entry, key=lambda form: ("fem" in form.tags, len(form.text), form.text)).text


def _regular_forms(verb: str) -> Iterator[str]:
    yield _suffixed(verb, "es") if re.search("([sxzo]|[cs]h|[^aeiou]y)$", verb) else f"{verb}s"
    for ending in ("ed", "ing"):
        yield _suffixed(verb, ending)
        if re.search("[^aeiou][aeiou][^aeiouwxy]$", verb):
            yield verb + verb[-1] + ending


def _suffixed(word: str, ending: str) -> str:
    if ending == "ing":
        return (word if word.endswith("ee") or len(word) < 3 else word.removesuffix("e")) + ending
    return re.sub("(?<=[^aeiou])y$", "i", word.removesuffix("e")) + ending


def _folded(pairs: Iterable[tuple[str, str]]) -> Families:
    families: Families = {}
    for lemma, form in pairs:
        if len(letters := letters_of(lemma)) > 1 and letters_of(form):
            families.setdefault(letters, {letters}).add(letters_of(form))
    return families
