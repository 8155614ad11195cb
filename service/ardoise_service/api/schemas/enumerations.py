"""The strings that are really enumerations, and their values.

They are plain `str` in Python, because a stored match or a record may hold a value from another release, and
`String` in GraphQL, where a field's type cannot change. So only the descriptions list their values.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import get_args

from ardoise_core import Language, games, puzzles
from ardoise_core.engine.game import COMMON_END_REASONS
from ardoise_core.engine.sentences import ENGINE, phrasebook
from ardoise_core.engine.shapes import Field, description_of
from ardoise_core.engine.verdicts import DECENT, FORM
from ardoise_core.words import Category
from ardoise_service.api.schemas.shapes import holds_text
from ardoise_service.common.admins import ActionName
from ardoise_service.model.host_words import USES
from ardoise_service.sentences import SENTENCES_PACKAGE


@dataclass(frozen=True, slots=True)
class Enumeration:
    name: str
    description: str | None
    values: Callable[[], Iterable[str]]
    grows: bool = False
    """Most releases add values, so a generated client must take one that it does not know."""
    is_spelled_out: bool = False
    """Nothing else in GraphQL lists its values, so the description of each field does."""


def _codes_in(name: str, *packages: str) -> set[str]:
    """In a file of sentences, a key in capitals is a code."""
    return {key for package in packages for key in phrasebook(package, name) if key.isupper()}


def _game_packages() -> list[str]:
    return [game.package for game in games.every_game()]


def refusal_codes() -> list[str]:
    return sorted(_codes_in("messages", ENGINE, SENTENCES_PACKAGE, *_game_packages()))


def _end_reasons() -> list[str]:
    return sorted({*COMMON_END_REASONS, *(each for game in games.every_game() for each in game.end_reasons)})


def _hint_reasons() -> list[str]:
    return sorted(_codes_in("advice", *_game_packages()))


def _remark_codes() -> list[str]:
    of_puzzles = _codes_in("puzzle", *_game_packages())
    return sorted({*of_puzzles, *_codes_in("retry", puzzles.__name__), *_hint_reasons()})


GAME_ID = Enumeration("GameId", "A game, as `games` lists it.", lambda: games.IDS)
CATEGORY = Enumeration("Category", description_of(Category), lambda: Category)
LANGUAGE = Enumeration("Language", description_of(Language), lambda: Language)
WORD_USE = Enumeration("WordUse", "What a word counts for: the crosswords, or a category.", lambda: USES)
VERDICT_USE = Enumeration(
    "VerdictUse",
    "What a word was checked for: the crosswords, a sentence, decency alone, or a category.",
    lambda: [*USES, FORM, DECENT],
    is_spelled_out=True,
)
END_REASON = Enumeration("EndReason", "Why a match ended.", _end_reasons, grows=True, is_spelled_out=True)
REFUSAL_CODE = Enumeration("RefusalCode", "Why a request was refused.", refusal_codes, grows=True)
HINT_REASON = Enumeration("HintReason", "Why a move is suggested.", _hint_reasons, grows=True)
REMARK_CODE = Enumeration("RemarkCode", "What is said of a try at a puzzle.", _remark_codes, grows=True)
ADMIN_ACTION = Enumeration(
    "AdminActionName", "What the host did.", lambda: get_args(ActionName), grows=True, is_spelled_out=True
)

_BY_KEY = {
    **dict.fromkeys(
        ("game", "games", "laterGames", "nextGame", "otherGames", "soughtGames", "vote"), GAME_ID
    ),
    "categories": CATEGORY,
    "language": LANGUAGE,
    "use": WORD_USE,
    "reason": END_REASON,
}
_BY_TYPE_AND_KEY = {
    ("AdminAction", "action"): ADMIN_ACTION,
    ("CategoryInfo", "id"): CATEGORY,
    ("Game", "id"): GAME_ID,
    ("Hint", "reason"): HINT_REASON,
    ("MatchEvidence", "ending"): END_REASON,
    ("Problem", "code"): REFUSAL_CODE,
    ("ProblemDocument", "code"): REFUSAL_CODE,
    ("PuzzleRemark", "code"): REMARK_CODE,
    ("Verdict", "use"): VERDICT_USE,
}


def enumeration_of(field: Field, owner: str = "") -> Enumeration | None:
    """For a field or an argument that holds text or a list of texts. `owner` is its type's published name."""
    if not holds_text(field.shape):
        return None
    return _BY_TYPE_AND_KEY.get((owner, field.key)) or _BY_KEY.get(field.key)
