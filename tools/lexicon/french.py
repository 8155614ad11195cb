"""French: Grammalecte's dictionary says what each form is, and Lexique how common it is."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from ardoise_core.engine.verdicts import Finding
from ardoise_core.words import letters_of
from tools.lexicon.hunspell import Form
from tools.lexicon.sources import Sources
from tools.lexicon.survey import Survey, Usage, first_findings

TENSES = frozenset({"ipre", "iimp", "ipsi", "ifut", "cond", "spre", "simp", "impe"})
UNCONJUGATED = frozenset({"infi", "ppre", "ppas"})
NAMES = frozenset({"npr", "prn", "patr"})
FRAGMENTS = frozenset({"pfx", "sfx", "err"})
# The dictionary fixes the case of symbols, such as `km` and `pH`, and of nothing else.
SYMBOL_FLAG = "||"
LEXIQUE_VERBS = ("VER", "AUX")
# A form is as common as its lemma, up to this many times its own rate: *étés* is easy, *gisant* is not.
LEMMA_CREDIT = 10
# Per million words: how rare a word must be to be eclipsed, and how common the name or verb that eclipses it.
RARE, UNUSED = 1.5, 0.15
LEAST_RIVAL = {Finding.CONJUGATED: 0.5, Finding.PROPER_NOUN: 1.0}
TIMES_COMMONER = 15


def survey(sources: Sources) -> Survey:
    forms: defaultdict[Finding, set[str]] = defaultdict(set)
    entries = sources.french_forms()
    for form in entries:
        forms[finding_of(form)].add(form.text)
    rows = sources.lexique()
    # *Cuba* is a country before it is a past tense, and *vienne* a verb before it is a town.
    common_verbs = {
        row["1_ortho"] for row in rows if row["4_cgram"] in LEXIQUE_VERBS and _form_rate(row) >= 1
    }
    findings = first_findings(
        (Finding.ACCEPTED, forms[Finding.ACCEPTED]),
        (Finding.CONJUGATED, forms[Finding.CONJUGATED] & common_verbs),
        (Finding.PROPER_NOUN, forms[Finding.PROPER_NOUN]),
        (Finding.CONJUGATED, forms[Finding.CONJUGATED]),
        (Finding.ABBREVIATION, forms[Finding.ABBREVIATION]),
    )
    eclipsed = eclipsed_of(entries, rows, sources.wordfreq("fr"))
    return Survey(findings, list(usages_of(rows, forms[Finding.ACCEPTED])), eclipsed)


def eclipsed_of(forms: list[Form], rows: list[dict[str, str]], rates: dict[str, float]) -> dict[str, Finding]:
    """The rare words that are spelt like a far commoner name or verb. A word is as common as its lemma.

    Lexique has no proper nouns, so their rates come from `rates`, which counts general text.
    """
    lemmas: defaultdict[str, float] = defaultdict(float)
    verbs: defaultdict[str, float] = defaultdict(float)
    for row in rows:
        text = row["1_ortho"]
        if _is_conjugated(row):
            verbs[text] += (_number(row["9_freqfilms2"]) + _number(row["10_freqlivres"])) / 2
        else:
            rate = (_number(row["7_freqlemfilms2"]) + _number(row["8_freqlemlivres"])) / 2
            lemmas[text] = max(lemmas[text], rate)

    own: dict[str, float] = {}
    rivals: dict[str, tuple[float, Finding]] = {}
    for form in forms:
        letters, finding = letters_of(form.text), finding_of(form)
        if finding is Finding.ACCEPTED:
            spellings = (text.replace("œ", "oe") for text in (form.text, form.stem))
            own[letters] = max(own.get(letters, 0), *(lemmas.get(text, 0) for text in spellings))
        elif finding in LEAST_RIVAL:
            rate = (verbs if finding is Finding.CONJUGATED else rates).get(form.text.lower(), 0)
            if rate >= LEAST_RIVAL[finding]:
                rivals[letters] = max((rate, finding), rivals.get(letters, (0, finding)))
    return {
        letters: finding
        for letters, (rate, finding) in rivals.items()
        if letters in own and (own[letters] < UNUSED or own[letters] < min(RARE, rate / TIMES_COMMONER))
    }


def finding_of(form: Form) -> Finding:
    text, tags = form.text, form.tags
    # Superscripts, as in the ordinal *XXᵉ*, would fold to plain letters.
    has_superscript = unicodedata.normalize("NFKC", text) != text
    if SYMBOL_FLAG in form.entry_flags or has_superscript or text.isupper() or "nbro" in tags:
        return Finding.ABBREVIATION
    if tags & FRAGMENTS:
        return Finding.UNKNOWN
    if tags & NAMES:
        return Finding.PROPER_NOUN
    if not text.islower():
        is_shortened = "titr" in tags or len(text) <= 2 or not (text.istitle() or "-" in text)
        return Finding.ABBREVIATION if is_shortened else Finding.PROPER_NOUN
    if tags & TENSES and not tags & UNCONJUGATED:
        return Finding.CONJUGATED
    return Finding.ACCEPTED


def usages_of(rows: list[dict[str, str]], playable: set[str]) -> Iterator[Usage]:
    playable = {text.replace("œ", "oe") for text in playable}
    conjugated_rates: defaultdict[str, float] = defaultdict(float)
    for row in rows:
        if _is_conjugated(row):
            conjugated_rates[row["1_ortho"]] += _form_rate(row)
    for row in rows:
        form, rate = row["1_ortho"], _form_rate(row)
        # *Sommes* and *lis* are playable, but a child would read them as verbs, which do not count.
        reads_as_a_verb = conjugated_rates[form] > 3 * rate
        if form in playable and not _is_conjugated(row) and not reads_as_a_verb:
            lemma_rate = min(_number(row["7_freqlemfilms2"]), _number(row["8_freqlemlivres"]))
            yield Usage(form, row["3_lemme"], min(lemma_rate, LEMMA_CREDIT * rate))


def _is_conjugated(row: dict[str, str]) -> bool:
    moods = {reading.partition(":")[0] for reading in row["11_infover"].split(";")}
    return row["4_cgram"] in LEXIQUE_VERBS and not moods & {"inf", "par"}


def _form_rate(row: dict[str, str]) -> float:
    """The lower of the rates in films and in books, which leaves out both slang and bookish words."""
    return min(_number(row["9_freqfilms2"]), _number(row["10_freqlivres"]))


def _number(text: str) -> float:
    return float(text.replace(",", "."))
