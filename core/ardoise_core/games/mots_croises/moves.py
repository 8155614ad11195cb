"""The notation of Les Mots croisés: `D4=A E4=S`, or `pass`. Under `appeals`, also `ask` and the votes."""

import re
from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine import french
from ardoise_core.engine.appeals import AppealVote, Ask
from ardoise_core.engine.cells import CELL, Cell
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold

_LETTER = rf"({CELL}) ?= ?([A-Z])"
_TWO_LETTERS = re.compile(rf"{_LETTER} ?{_LETTER}")


@dataclass(frozen=True, slots=True, order=True)
class Letter:
    """A letter in a cell."""

    cell: Annotated[Cell, "Which cell."]
    letter: Annotated[str, "A capital, from A to Z."]


@dataclass(frozen=True, slots=True)
class Write:
    first: Letter
    second: Letter

    def __str__(self) -> str:
        return f"{self.first.cell}={self.first.letter} {self.second.cell}={self.second.letter}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Move = Write | Pass | Ask[Write] | AppealVote


_FRENCH = {**french.PASS, **french.ASK, **french.VOTES}


@french.also_in_french(french.leading_verb(_FRENCH))
def parse(text: str) -> Move:
    spelling = fold(text)
    if spelling == "PASS":
        return Pass()
    if spelling in AppealVote.__members__:
        return AppealVote[spelling]
    if spelling.startswith("ASK "):
        return Ask(parse_letters(spelling.removeprefix("ASK ")))
    return parse_letters(spelling)


def parse_letters(spelling: str) -> Write:
    written = _TWO_LETTERS.fullmatch(spelling)
    if written is None:
        raise MalformedMove("NOT_TWO_LETTERS")
    letters = Letter(Cell.from_text(written[1]), written[2]), Letter(Cell.from_text(written[3]), written[4])
    return Write(*sorted(letters))
