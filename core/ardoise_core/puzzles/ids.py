"""A puzzle's id says all that is needed to make it again, and is safe in an address.

morpion_fr_2027-01-31      a day's puzzle
morpion_fr_g2_v1_k3x9q     an endless one: its grade, the generator's version and a seed
donjon_fr_sent_ABCD…       a position that a player has sent to a friend
"""

import re
from dataclasses import dataclass
from datetime import date

from ardoise_core import games
from ardoise_core.engine.languages import Language
from ardoise_core.puzzles.contract import Grade
from ardoise_core.puzzles.errors import UnknownPuzzle
from ardoise_core.puzzles.schedule import FIRST_DAY, games_on

_ID = re.compile(
    r"(?P<game>[a-z-]+)_(?P<language>[a-z]{2})_(?:"
    r"(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})"
    r"|g(?P<grade>[123])_v(?P<version>[1-9][0-9]{0,2})_(?P<seed>[a-z0-9]{1,32})"
    r"|sent_(?P<code>[A-Za-z0-9-]{1,200}))"
)


@dataclass(frozen=True, slots=True)
class DailyId:
    game: str
    language: Language
    day: date

    @property
    def grade(self) -> Grade:
        return games_on(self.day)[self.game]

    def __str__(self) -> str:
        return f"{self.game}_{self.language}_{self.day}"


@dataclass(frozen=True, slots=True)
class EndlessId:
    game: str
    language: Language
    grade: Grade
    version: int
    seed: str

    def __str__(self) -> str:
        return f"{self.game}_{self.language}_g{self.grade}_v{self.version}_{self.seed}"


@dataclass(frozen=True, slots=True)
class SentId:
    game: str
    language: Language
    code: str

    @property
    def grade(self) -> Grade:
        return Grade.SECOND

    def __str__(self) -> str:
        return f"{self.game}_{self.language}_sent_{self.code}"


PuzzleId = DailyId | EndlessId | SentId


def read_id(text: str) -> PuzzleId:
    """Reading an id makes no puzzle, so it is quick."""
    found = _ID.fullmatch(text)
    if not found or found["game"] not in games.IDS or found["language"] not in set(Language):
        raise UnknownPuzzle("PUZZLE_UNKNOWN", id=text)
    game, language = found["game"], Language(found["language"])
    if found["code"]:
        return SentId(game, language, found["code"])
    if found["seed"]:
        return EndlessId(game, language, Grade(int(found["grade"])), int(found["version"]), found["seed"])
    daily = DailyId(game, language, read_day(found["day"]))
    if daily not in daily_ids(daily.day, language):
        raise UnknownPuzzle("PUZZLE_UNKNOWN", id=text)
    return daily


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise UnknownPuzzle("NOT_A_DATE", text=text) from None


def daily_ids(day: date, language: Language) -> tuple[DailyId, ...]:
    """The day's three puzzles, the easiest first."""
    if day < FIRST_DAY:
        raise UnknownPuzzle("PUZZLE_BEFORE_FIRST_DAY", first=FIRST_DAY)
    return tuple(DailyId(game, language, day) for game in games_on(day))
