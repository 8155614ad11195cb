"""What WordNet knows of English grammar: which words are nouns or verbs, and their irregular forms."""

from collections import Counter, defaultdict
from collections.abc import Iterator

NOUN_KEY, VERB_KEY = "1", "2"
SENSE_KEYS = {"noun": NOUN_KEY, "verb": VERB_KEY, "adj": "35", "adv": "4"}
COMMON_VERB_USES, VERBS_TO_A_NOUN = 50, 300
ENDINGS = {
    "noun": (("s", ""), ("es", ""), ("ies", "y"), ("men", "man")),
    "verb": (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    "adj": (("er", ""), ("er", "e"), ("est", ""), ("est", "e")),
    "adv": (),
}


class WordNet:
    def __init__(self, texts: dict[str, str]) -> None:
        self.lemmas = {part: set(_lemmas(texts[f"data.{part}"])) for part in ENDINGS}
        """By part of speech, with their capitals."""
        self._irregular: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        self._irregular_forms: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for part in ENDINGS:
            for form, *lemmas in map(str.split, texts.get(f"{part}.exc", "").splitlines()):
                self._irregular[part, form] += lemmas
                for lemma in lemmas:
                    self._irregular_forms[part, lemma].append(form)
        self._uses: Counter[tuple[str, str]] = Counter()
        for sense, _, count in map(str.split, texts["cntlist.rev"].splitlines()):
            lemma, _, key = sense.partition("%")
            self._uses[lemma, key[0]] += int(count)

    def lemmas_of(self, form: str, part: str) -> set[str]:
        """The words of this part of speech that `form` is, or is a form of."""
        guesses = {form, *self._irregular.get((part, form), ())}
        for ending, replacement in ENDINGS[part]:
            stem = form.removesuffix(ending)
            # *Bites* is not a form of *bit*.
            if stem != form and (ending != "es" or stem.endswith(("s", "x", "z", "ch", "sh", "o"))):
                guesses.add(stem + replacement)
        return guesses & self.lemmas[part]

    def irregular_forms(self, lemma: str, part: str) -> list[str]:
        return self._irregular_forms.get((part, lemma), [])

    def uses(self, lemma: str, part: str) -> int:
        """How often the lemma is this part of speech in WordNet's tagged texts."""
        return sum(self._uses[lemma, key] for key in SENSE_KEYS[part])

    def is_third_person(self, form: str) -> bool:
        """True of *writes*, and not of *walks*, which is a plural too."""
        verbs = self.lemmas_of(form, "verb")
        is_something_else = any(self.lemmas_of(form, part) for part in ("noun", "adj", "adv"))
        return form.endswith("s") and bool(verbs) and form not in verbs and not is_something_else

    def is_hardly_a_plural(self, form: str) -> bool:
        """True of *sees*: there are bishops' sees, but the tagged texts only ever have the verb."""
        if not form.endswith("s") or any(form in self.lemmas[part] for part in ENDINGS):
            return False
        verb, noun = (
            sum(self.uses(lemma, part) for lemma in self.lemmas_of(form, part)) for part in ("verb", "noun")
        )
        return verb >= max(COMMON_VERB_USES, VERBS_TO_A_NOUN * noun)

    def reads_as_third_person(self, form: str) -> bool:
        """True of *takes*, which is far more often a verb than a plural."""
        verbs = self.lemmas_of(form, "verb") - {form} if form.endswith("s") else set()
        return any(self._uses[verb, VERB_KEY] > 3 * self._uses[verb, NOUN_KEY] for verb in verbs)


def senses_of(synsets: str) -> Iterator[tuple[list[str], str, str]]:
    """For each sense in a data file: its words, the fields that hold its pointers, and its gloss."""
    for line in synsets.splitlines():
        # The licence at the head of the file is indented.
        if not line.startswith(" "):
            head, _, gloss = line.partition("|")
            _, _, _, count, *fields = head.split()
            yield [lemma.partition("(")[0] for lemma in fields[: 2 * int(count, 16) : 2]], head, gloss


def _lemmas(synsets: str) -> Iterator[str]:
    for lemmas, _, _ in senses_of(synsets):
        yield from lemmas
