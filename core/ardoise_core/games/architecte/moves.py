"""The notation of L'Architecte: `door N` on a first turn, then `go N window W` or `stair U go U`."""

import re
from dataclasses import dataclass

from ardoise_core.engine import french
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold
from ardoise_core.games.architecte.house import Kind
from ardoise_core.games.architecte.plan import Direction

_ACTION = r"(GO|DOOR|WINDOW|STAIR) ?([NESWUD])"
_MOVE = re.compile(rf"{_ACTION}(?: {_ACTION})?")


@dataclass(frozen=True, slots=True)
class Go:
    direction: Direction

    def __str__(self) -> str:
        return f"go {self.direction}"


@dataclass(frozen=True, slots=True)
class Build:
    kind: Kind
    direction: Direction

    def __str__(self) -> str:
        return f"{self.kind} {self.direction}"


@dataclass(frozen=True, slots=True)
class Move:
    actions: tuple[Go | Build, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.actions))


_FRENCH = {
    "go": "ALLER, VA",
    "door": "PORTE",
    "window": "FENETRE",
    "stair": "ESCALIER",
    "N": "NORD",
    "E": "EST",
    "S": "SUD",
    "W": "OUEST, O",
    "U": "HAUT, H",
    "D": "BAS, B",
}


@french.also_in_french(french.every_word(_FRENCH))
def parse(text: str) -> Move:
    written = _MOVE.fullmatch(fold(text))
    if written is None:
        raise MalformedMove("NOT_A_TURN")
    actions = (written.group(1, 2), written.group(3, 4))
    return Move(tuple(_action(verb, Direction(letter)) for verb, letter in actions if verb))


def _action(verb: str, direction: Direction) -> Go | Build:
    return Go(direction) if verb == "GO" else Build(Kind(verb.lower()), direction)
