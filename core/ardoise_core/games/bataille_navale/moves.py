"""The notation of Bataille navale: `fleet A1+A2 C1+C2 ...`, `fleet random`, or a cell to fire at."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ardoise_core.engine import french
from ardoise_core.engine.cells import CELL, Cell
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold
from ardoise_core.games.bataille_navale.fleets import Ship

_SHIP = re.compile(rf" ?({CELL}(?: ?\+ ?{CELL})*)")


@dataclass(frozen=True, slots=True)
class PlaceFleet:
    ships: tuple[Ship, ...]

    @classmethod
    def of(cls, ships: Iterable[Ship]) -> "PlaceFleet":
        return cls(tuple(sorted(ships, key=lambda ship: (-len(ship.cells), min(ship.cells)))))

    def __str__(self) -> str:
        return " ".join(["fleet", *map(str, self.ships)])


@dataclass(frozen=True, slots=True)
class RandomFleet:
    def __str__(self) -> str:
        return "fleet random"


Move = PlaceFleet | RandomFleet | Cell


def is_shot(move: Move) -> bool:
    return isinstance(move, Cell)


_FRENCH = {"fleet": "FLOTTE", "fleet random": "FLOTTE AU HASARD, FLOTTE HASARD, FLOTTE ALEATOIRE"}


@french.also_in_french(french.leading_verb(_FRENCH))
def parse(text: str) -> Move:
    spelling = fold(text)
    if not spelling.startswith("FLEET"):
        return Cell.from_text(text)
    rest = spelling.removeprefix("FLEET")
    if rest.strip() == "RANDOM":
        return RandomFleet()
    ships: list[Ship] = []
    while rest or not ships:
        written = _SHIP.match(rest)
        if written is None:
            raise MalformedMove("NOT_A_FLEET")
        cells = [Cell.from_text(cell) for cell in written[1].split("+")]
        if len(set(cells)) < len(cells):
            raise MalformedMove("CELL_REPEATED", cell=max(cells, key=cells.count))
        ships.append(Ship(frozenset(cells)))
        rest = rest[written.end() :]
    return PlaceFleet.of(ships)
