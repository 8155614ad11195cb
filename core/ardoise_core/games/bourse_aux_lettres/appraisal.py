"""What a rack is worth to a bot: the words that it holds, and those that it is a few letters short of."""

import math
from collections import Counter
from functools import cache, lru_cache

from ardoise_core.engine.languages import Language
from ardoise_core.games.bourse_aux_lettres.rules import LOT, LOT_PRICE, payout
from ardoise_core.words import Tier, Vocabulary
from ardoise_core.words.verbs import known_words

LONGEST = 8
"""A longer word pays no more."""
MISSING_LETTER = 17
"""Écus taken off a word for each letter still to be won."""
SOFTNESS = 4
"""The temperature of the soft maximum over words: the higher, the more the second-best words count."""


def bits_of(letters: str) -> int:
    """One bit for each copy of each letter, so that `word & ~rack` is what the rack lacks."""
    bits = 0
    for letter in letters:
        bit = 1 << (ord(letter) - ord("A"))
        while bits & bit:
            bit <<= 26
        bits |= bit
    return bits


def without(rack: str, letters: str) -> str:
    for letter in letters:
        rack = rack.replace(letter, "", 1)
    return rack


class Appraiser:
    def __init__(self, language: Language, tier: Tier, with_conjugated: bool = False) -> None:
        self._words: dict[int, dict[int, str]] = {length: {} for length in range(LONGEST, LOT - 1, -1)}
        for word in known_words(language, tier, with_conjugated=with_conjugated):
            if len(word) in self._words:
                self._words[len(word)].setdefault(bits_of(word), word)
        # An auction asks about the same few racks at each bid.
        self.promise = lru_cache(maxsize=512)(self._promise)
        self.cash = lru_cache(maxsize=512)(self._cash)

    def words_in(self, rack: str) -> list[str]:
        """Longest first."""
        lacking = ~bits_of(rack)
        return [word for words in self._words.values() for bits, word in words.items() if not bits & lacking]

    def _promise(self, rack: str) -> float:
        """A soft maximum, in écus, of each word's payout less the cost of the letters that the rack lacks."""
        lacking, total = ~bits_of(rack), 0.0
        for length, words in self._words.items():
            for missing, count in Counter([(bits & lacking).bit_count() for bits in words]).items():
                total += count * math.exp((payout(length) - MISSING_LETTER * missing) / SOFTNESS)
        return SOFTNESS * math.log(total)

    def _cash(self, rack: str) -> tuple[int, str | None]:
        """The most écus that the rack gives at once, and the first word to deposit for them."""
        words = [(bits_of(word), word) for word in self.words_in(rack)]

        @cache
        def best(left: str) -> tuple[int, str | None]:
            lacking = ~bits_of(left)
            ways: list[tuple[int, str | None]] = [(len(left) // LOT * LOT_PRICE, None)]
            if len(left) < LOT:
                return ways[0]
            for bits, word in words:
                if not bits & lacking:
                    ways.append((payout(len(word)) + best(without(left, word))[0], word))
            return max(ways, key=lambda way: way[0])

        return best("".join(sorted(rack)))


def appraiser(language: Language, tier: Tier, *, with_conjugated: bool = False) -> Appraiser:
    known = known_words(language, tier, with_conjugated=with_conjugated)
    return _cached_appraiser(language, tier, with_conjugated, known)


@lru_cache(maxsize=4 * len(Language) * len(Tier))
def _cached_appraiser(language: Language, tier: Tier, with_conjugated: bool, _known: Vocabulary) -> Appraiser:
    """The vocabulary is in the cache's key, since amendments may take words out of it."""
    return Appraiser(language, tier, with_conjugated)
