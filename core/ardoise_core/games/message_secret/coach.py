"""Hints and slips in Message secret. Like the bot, the coach decodes from the symbols alone."""

from ardoise_core.bots.contract import Level, Situation
from ardoise_core.coaching.contract import Advice, Slip
from ardoise_core.games.message_secret.bot import WIDTHS, coding
from ardoise_core.games.message_secret.decoding import (
    answers_of,
    best_tick,
    coded,
    is_last_box,
    likely_sentences,
    unasked,
    wrong_proposals,
)
from ardoise_core.games.message_secret.moves import Ask, Guess, RandomMessage, letters_in, parse
from ardoise_core.games.message_secret.solving import Solution
from ardoise_core.games.message_secret.view import Cipher, View

REVIEW_WIDTH = 400
RARE_LETTERS = 7
PLAIN_SHARE, PLAIN_CHANCE = 0.5, 0.8
"""A message is plain to read once this share of it is in clear, and one sentence has this chance."""
# What each kind of slip costs.
LAST_BOX, IMPOSSIBLE, NEEDLESS, RARE = 60, 25, 15, 8


def advise(situation: Situation[View]) -> Advice:
    view = situation.view
    if view.writer is not None:
        message = coding(view, Level.MASTER, situation.random)
        if isinstance(message, RandomMessage):
            return Advice.of(message, "CODE_RANDOM")
        return Advice.of(message, "CODE_VARIED", sentence=message.sentence)
    return _advice(view, likely_sentences(view, WIDTHS[Level.MASTER]))


def find_slip(situation: Situation[View], move: str) -> Slip | None:
    view, played = situation.view, parse(move)
    if isinstance(played, Guess):
        if _could_be(view.ciphers[-1], letters_in(played.sentence)):
            return None
        likely = likely_sentences(view, REVIEW_WIDTH)
        if is_last_box(view):
            return Slip(LAST_BOX, _advice(view, likely)) if likely else None
        return Slip(IMPOSSIBLE, _advice(view, likely))
    if not isinstance(played, Ask):
        return None
    likely = likely_sentences(view, REVIEW_WIDTH)
    better = _advice(view, likely)
    if is_last_box(view):
        return Slip(LAST_BOX, better) if likely else None
    if _is_plain(view.ciphers[-1], likely) and isinstance(parse(better.move), Guess):
        return Slip(NEEDLESS, better)
    is_in_no_likely_sentence = not any(played.letter in each.sentence for each in likely[:10])
    if is_in_no_likely_sentence and played.letter in unasked(view)[-RARE_LETTERS:]:
        return Slip(RARE, _common_letter(view))
    return None


def _advice(view: View, likely: list[Solution]) -> Advice:
    if not likely:
        return _common_letter(view)
    tick = best_tick(view, likely)
    if isinstance(tick, Ask):
        return Advice.of(tick, "ASK_TELLING", letter=tick.letter)
    reason = "GUESS_LAST_BOX" if is_last_box(view) else "GUESS_LIKELIEST" if likely[1:] else "GUESS_ONLY"
    # In capitals, since the decoder knows no accents.
    return Advice.of(tick, reason, sentence=likely[0].sentence)


def _common_letter(view: View) -> Advice:
    letter = unasked(view)[0]
    return Advice.of(Ask(letter), "ASK_COMMON", letter=letter)


def _could_be(cipher: Cipher, letters: str) -> bool:
    """Whether one key gives both these letters and the answers, and they were not proposed before."""
    pairs = {*zip(letters_in(coded(cipher)), letters, strict=True), *answers_of(cipher).items()}
    is_one_key = len(pairs) == len(dict(pairs)) == len({letter for _, letter in pairs})
    return is_one_key and letters not in wrong_proposals(cipher)


def _is_plain(cipher: Cipher, likely: list[Solution]) -> bool:
    symbols, answers = letters_in(coded(cipher)), answers_of(cipher)
    if not likely or sum(symbol in answers for symbol in symbols) < PLAIN_SHARE * len(symbols):
        return False
    return likely[0].chance >= PLAIN_CHANCE * sum(each.chance for each in likely)
