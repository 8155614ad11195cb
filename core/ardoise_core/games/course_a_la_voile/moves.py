"""The notation of La Course à la voile: `place H11 NW`, `sail FLR`, `swing L` and `stay`."""

import re
from dataclasses import dataclass

from ardoise_core.engine import french
from ardoise_core.engine.cells import CELL, Cell
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold
from ardoise_core.games.course_a_la_voile.hexes import Heading

_BERTH = re.compile(rf"({CELL})([NS][EWO]?)")


@dataclass(frozen=True, slots=True)
class Place:
    bow: Cell
    heading: Heading

    def __str__(self) -> str:
        return f"place {self.bow} {self.heading}"


@dataclass(frozen=True, slots=True)
class Sail:
    steps: str

    def __str__(self) -> str:
        return f"sail {self.steps}"


@dataclass(frozen=True, slots=True)
class Swing:
    side: str

    def __str__(self) -> str:
        return f"swing {self.side}"


@dataclass(frozen=True, slots=True)
class Stay:
    def __str__(self) -> str:
        return "stay"


Move = Place | Sail | Swing | Stay


_translate_verb = french.leading_verb(
    {
        "place": "PLACER",
        "sail": "NAVIGUER, NAVIGUE, AVANCER, AVANCE",
        "swing": "PIVOTER, PIVOTE, PIVOTER A",
        "stay": "RESTER, RESTE",
    }
)
_translate_sides = french.every_word({"L": "GAUCHE", "R": "DROITE"})
# Tout droit or avant, gauche and droite.
_FRENCH_STEPS = str.maketrans("TAGD", "FFLR")


def _in_english(text: str) -> str:
    verb, _, rest = _translate_verb(text).partition(" ")
    if fold(verb) in ("SAIL", "SWING"):
        rest = fold(_translate_sides(rest)).translate(_FRENCH_STEPS)
    return f"{verb} {rest}".rstrip()


@french.also_in_french(_in_english)
def parse(text: str) -> Move:
    spelling = fold(text).replace(" ", "")
    if spelling == "STAY":
        return Stay()
    if spelling.startswith("SAIL"):
        steps = spelling.removeprefix("SAIL")
        if not steps or steps.strip("FLR"):
            raise MalformedMove("NOT_STEPS")
        return Sail(steps)
    if spelling.startswith("SWING"):
        side = spelling.removeprefix("SWING")
        if side not in ("L", "R"):
            raise MalformedMove("NOT_A_SIDE")
        return Swing(side)
    if spelling.startswith("PLACE"):
        berth = _BERTH.fullmatch(spelling.removeprefix("PLACE"))
        if berth is None:
            raise MalformedMove("NOT_A_BERTH")
        # A French compass has O for west.
        return Place(Cell.from_text(berth[1]), Heading(berth[2].replace("O", "W")))
    raise MalformedMove("NOT_A_BOAT_MOVE")
