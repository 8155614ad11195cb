"""A decoder's reasoning: the sentences that may be the message, and the tick that is best spent on them."""

from collections import defaultdict
from math import log2
from string import ascii_uppercase

from ardoise_core.engine.languages import Language
from ardoise_core.games.message_secret.moves import Ask, Guess, letters_in
from ardoise_core.games.message_secret.rules import Answered, Proposed
from ardoise_core.games.message_secret.solving import Solution, solutions
from ardoise_core.games.message_secret.view import Cipher, View

BY_FREQUENCY = {Language.FR: "EASITNRULODMCPVGBFHQJXZYKW", Language.EN: "ETAOINSHRLDUMYWCGFPBKVJXZQ"}
WEIGHED = 300
"""How many of the likeliest sentences are kept."""
# The chances are rough, so they are flattened: raised to the power TRUST, times DOUBT per wrong proposal.
TRUST, DOUBT = 0.8, 0.75


def answers_of(cipher: Cipher) -> dict[str, str]:
    """The letter of each symbol that was asked for, or that a puzzle gives. A symbol is a capital."""
    asked = {tick.symbol: tick.letter for tick in cipher.ticks if isinstance(tick, Answered)}
    signs = () if cipher.message else (sign for word in cipher.words for sign in word.signs)
    given = {sign.symbol: sign.text for sign in signs if sign.symbol is not None and sign.text}
    return {ascii_uppercase[symbol]: letter for symbol, letter in (asked | given).items()}


def wrong_proposals(cipher: Cipher) -> set[str]:
    return {letters_in(tick.sentence) for tick in cipher.ticks if isinstance(tick, Proposed)}


def unasked(view: View) -> list[str]:
    """The commonest first."""
    asked = answers_of(view.ciphers[-1]).values()
    return [letter for letter in BY_FREQUENCY[view.language] if letter not in asked]


def is_last_box(view: View) -> bool:
    cipher = view.ciphers[-1]
    return len(cipher.ticks) == cipher.free_boxes + view.boxes - 1


def likely_sentences(view: View, width: int) -> list[Solution]:
    cipher = view.ciphers[-1]
    wrong = wrong_proposals(cipher)
    found = solutions(view.language, coded(cipher), answers_of(cipher), width)[:WEIGHED]
    trust = TRUST * DOUBT ** len(wrong)
    return [
        Solution(each.sentence, each.chance**trust)
        for each in found
        if letters_in(each.sentence) not in wrong
    ]


def best_tick(view: View, likely: list[Solution]) -> Ask | Guess:
    letters = unasked(view)
    if not likely:
        # It proposes only words that it knows, so it never spells a rude one by accident.
        return Ask(letters[0])
    best = Guess(likely[0].sentence.lower())
    if is_last_box(view):
        return best
    costs = {letter: _ticks_after_asking(letter, likely) for letter in letters}
    letter = min(costs, key=costs.__getitem__)
    return best if _ticks_to_tell_apart(likely[1:]) <= costs[letter] else Ask(letter)


def coded(cipher: Cipher) -> str:
    return " ".join(
        "".join(
            (sign.text or "") if sign.symbol is None else ascii_uppercase[sign.symbol] for sign in word.signs
        )
        for word in cipher.words
    )


def _ticks_after_asking(letter: str, likely: list[Solution]) -> float:
    """Sentences that first have the letter at the same place get the same answer."""
    alike = defaultdict(list)
    for each in likely:
        alike[each.sentence.find(letter)].append(each)
    return sum(_ticks_to_tell_apart(group) for group in alike.values())


def _ticks_to_tell_apart(likely: list[Solution]) -> float:
    """An estimate, weighted by chance: one tick for the first, two for the next, then slowly more."""
    return float(sum(each.chance * (2 + 0.3 * log2(rank) if rank else 1) for rank, each in enumerate(likely)))
