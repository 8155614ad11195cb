"""Judges how plain a line is, by how common its words are."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ardoise_core.words import letters_of

# Per million words. A child is not expected to know a rarer word.
LEAST_KNOWN = 1.5
# Per million words. A commoner word needs no explaining.
LEAST_EVERYDAY = 25
# Two words that begin with this many of the same letters are taken to be of one family.
STEM_LENGTH = 5
# A line of more words says something of its own, even if it ends in a word of the headword's family.
MOST_WORDS_OF_A_POINTER = 7

_WORD = re.compile(r"[^\W\d_]+")
_SEVERAL_PARTS = re.compile(r"[;,:]")


def shares_a_word(line: str, other: str) -> bool:
    """A sign that two lines are of the same sense. Short words, and those that open a line, are no sign."""
    one, two = (
        {word[:STEM_LENGTH] for word in _WORD.findall(each)[1:] if len(word) > STEM_LENGTH}
        for each in (line, other)
    )
    return bool(one & two)


@dataclass(frozen=True)
class Plainness:
    rates: Mapping[str, float]
    """Per million words, by spelling."""

    def is_hard(self, word: str) -> bool:
        """A word is as easy as its commonest form, and a name is no harder for being rare."""
        forms = (word, f"{word}s", f"{word}e", word.removesuffix("s"), word.removesuffix("es"))
        return word.islower() and max(self.rates.get(form, 0) for form in forms) < LEAST_KNOWN

    def faults(self, headword: str, text: str) -> int:
        """How many of its words are too rare, or are the very word that it defines."""
        words = _WORD.findall(text[0].lower() + text[1:])
        return sum(word == headword or self.is_hard(word) for word in words)

    def trimmed(self, headword: str, line: str) -> str:
        """Of the wordings that semicolons part, the first one that is plain, and the plain ones after it."""
        parts = re.split(r"( ?; )", line.removesuffix("."))
        first, *others = parts[::2]
        plain = [part for part in others if not self.faults(headword, part)]
        if not self.faults(headword, first):
            plain.insert(0, first)
        elif not plain or len(first.split()) > 1:
            # After a longer opening come details, which do not stand alone.
            plain = [first, *plain]
        if not others or len(plain) > len(others):
            return line
        text = parts[1].join(plain)
        return f"{text[0].upper()}{text[1:]}."

    def pointed_to(self, headword: str, line: str) -> str | None:
        """The word that a line merely sends its reader to, as *Action de ceinturer* does."""
        words = _WORD.findall(line.lower())
        if not 0 < len(words) <= MOST_WORDS_OF_A_POINTER or _SEVERAL_PARTS.search(line):
            return None
        last, letters = words[-1], letters_of(words[-1])
        if letters == letters_of(headword) or self.rates.get(last, 0) >= LEAST_EVERYDAY:
            return None
        # In *Qui remorque*, the word is a verb, and its own meaning would be the noun's.
        is_kin = (
            headword.isalpha() and words[-2:-1] != ["qui"] and letters[:STEM_LENGTH] in letters_of(headword)
        )
        return last if is_kin or (len(words) == 1 and self.is_hard(last)) else None
