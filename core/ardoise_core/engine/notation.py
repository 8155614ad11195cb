"""Text as people type it, brought to the one spelling that the rules read."""

import unicodedata

LONGEST_MOVE = 500

_TIDIED = {
    ord(","): " ",
    **dict.fromkeys(map(ord, "’‘ʼ´`"), "'"),
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    # Byte order marks, zero-width spaces, soft hyphens and direction marks come along with pasted text.
    **dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f")),
}
_LIGATURES = str.maketrans({"Œ": "OE", "Æ": "AE"})


def tidy(text: str) -> str:
    """Single spaces, no commas, plain apostrophes and hyphens. Case and accents stay."""
    if text.isascii() and text.isalnum():
        return text
    plain = unicodedata.normalize("NFKC", text.translate(_TIDIED))
    # Normalising makes commas and hyphens of their wide forms, and a logged move must tidy to itself.
    return " ".join(plain.translate(_TIDIED).split())


def fold(text: str) -> str:
    """Capitals without accents or ligatures: `Cœur` is `COEUR`."""
    if text.isascii():
        return text.upper()
    decomposed = unicodedata.normalize("NFKD", text).upper().translate(_LIGATURES)
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def is_plain_text(text: str) -> bool:
    """Whether text is safe to store and show: no control codes, lone surrogates or direction overrides."""
    return not any(
        unicodedata.category(letter) in ("Cc", "Cs")
        or "\u202a" <= letter <= "\u202e"
        or "\u2066" <= letter <= "\u2069"
        for letter in text
    )
