"""Looking a word up, outside any match."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core import words
from ardoise_core.engine.notation import fold, tidy
from ardoise_core.engine.shapes import Sized
from ardoise_core.engine.verdicts import PLAYABLE, Finding
from ardoise_service.analysis.meanings import meaning_of
from ardoise_service.common.services import Services
from ardoise_service.model.host_words import read_language

MAX_WORD_LENGTH = 100


@dataclass(frozen=True, slots=True)
class Word:
    """What the dictionary knows of a word."""

    word: Annotated[str, "As the games spell it: in capitals, without accents."]
    playable: Annotated[bool, "Whether it counts in the crosswords."]
    finding: Annotated[Finding, "Accepted, or why it is not playable."]
    categories: Annotated[tuple[str, ...], "The categories that it belongs to."]
    definition: Annotated[
        str | None, "Its usual sense, in one line. Null if it has none, as for a rude word."
    ]
    headword: Annotated[str | None, "The word that `definition` defines: cheval for CHEVAUX."]
    definition_credit: Annotated[
        str | None, "The source and its licence, to show with `definition`. Null if Ardoise wrote it."
    ]


async def look_up(
    services: Services,
    language: Annotated[str, "The dictionary: fr or en."],
    word: Annotated[str, Sized(1, MAX_WORD_LENGTH), "In any case, with or without accents."],
) -> Word:
    """What the dictionary knows of a word, with the words that this server's host has added or removed."""
    dictionary = read_language(language)
    with words.amended((await services.host_words.read()).amendments):
        verdict = words.judge(dictionary, tidy(word), PLAYABLE)
        categories = words.categories(dictionary, word)
    meaning = meaning_of(dictionary, words.letters_of(word))
    return Word(
        word=fold(verdict.word),
        playable=verdict.is_accepted,
        finding=verdict.finding,
        categories=categories,
        definition=meaning.line if meaning else None,
        headword=meaning.headword if meaning else None,
        definition_credit=meaning.credit if meaning else None,
    )
