"""The notation of Message secret: `message le chat dort ici`, `message random`, `ask E` or `guess ...`."""

import re
import unicodedata
from dataclasses import dataclass

from ardoise_core.engine import french
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold
from ardoise_core.words.emoji import without_emoji

MARKS = "'-"
"""What stays visible in a word."""

_MOVE = re.compile(r"(message|ask|guess)\b ?(.*)", re.IGNORECASE)
_PUNCTUATION = re.compile(r"""[.!?;:"«»“”()¡¿]""")
_LETTERS = re.compile(r"[A-Z]+")
_WORD = re.compile(r"[^-' ]+(?:[-'][^-' ]+)*'?")
_FRENCH_RANDOM = ("AU HASARD", "HASARD", "ALEATOIRE")
"""None of these could be a message, which has three words at least."""


@dataclass(frozen=True, slots=True)
class Message:
    sentence: str

    def __str__(self) -> str:
        return f"message {self.sentence}"


@dataclass(frozen=True, slots=True)
class RandomMessage:
    def __str__(self) -> str:
        return "message random"


@dataclass(frozen=True, slots=True)
class Ask:
    letter: str

    def __str__(self) -> str:
        return f"ask {self.letter}"


@dataclass(frozen=True, slots=True)
class Guess:
    sentence: str

    def __str__(self) -> str:
        return f"guess {self.sentence}"


Move = Message | RandomMessage | Ask | Guess


def is_decoding(move: Move) -> bool:
    return isinstance(move, Ask | Guess)


def letters_in(sentence: str) -> str:
    return "".join(_LETTERS.findall(fold(sentence)))


_FRENCH = {**french.ASK, "message": "CODER, CODE", "guess": "PROPOSER, PROPOSE, DEVINER, DEVINE"}


@french.also_in_french(french.leading_verb(_FRENCH))
def parse(text: str) -> Move:
    written = _MOVE.fullmatch(text)
    if written is None:
        raise MalformedMove("NOT_A_MOVE")
    unpunctuated = _PUNCTUATION.sub(" ", without_emoji(written[2]))
    verb, rest = fold(written[1]), unicodedata.normalize("NFKC", unpunctuated.lower())
    if verb == "ASK":
        letter = fold(rest).strip(" '")
        if len(letter) != 1 or not _LETTERS.match(letter):
            raise MalformedMove("NOT_ONE_LETTER")
        return Ask(letter)
    strays = [sign for sign in dict.fromkeys(rest) if sign not in f" {MARKS}" and not _is_letter(sign)]
    if strays and verb == "MESSAGE":
        raise MalformedMove("NOT_ONLY_LETTERS", sign=strays[0])
    sentence = " ".join(_WORD.findall(rest.translate(dict.fromkeys(map(ord, strays)))))
    if not sentence:
        raise MalformedMove("NO_SENTENCE")
    if verb == "GUESS":
        return Guess(sentence)
    return RandomMessage() if sentence == "random" or fold(sentence) in _FRENCH_RANDOM else Message(sentence)


def _is_letter(sign: str) -> bool:
    return "a" <= sign <= "z" or _LETTERS.fullmatch(fold(sign)) is not None
