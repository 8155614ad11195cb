"""The notation of the wheel: `spin 1`, `spin 2` or `spin 3` the first time, then `spin`, and `letter Q`."""

import re
from dataclasses import dataclass

from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold

_MOVE = re.compile(r"(SPIN|LETTER) ?(.*)")
FRENCH = {"spin": "TOURNER, TOURNE, TOURNER LA ROUE", "letter": "LETTRE"}
"""For a game to list among its own French verbs."""


@dataclass(frozen=True, slots=True)
class Spin:
    plus: int | None = None
    """The + to count from, numbered clockwise from 1."""

    def __str__(self) -> str:
        return "spin" if self.plus is None else f"spin {self.plus}"


@dataclass(frozen=True, slots=True)
class Pick:
    letter: str

    def __str__(self) -> str:
        return f"letter {self.letter}"


WheelMove = Spin | Pick


def parse(text: str) -> WheelMove | None:
    """None for text that is not about the wheel, which the game then reads in its own way."""
    written = _MOVE.fullmatch(fold(text))
    if written is None:
        return None
    verb, rest = written.groups()
    if verb == "LETTER":
        if not re.fullmatch("[A-Z]", rest):
            raise MalformedMove("WHEEL_NOT_A_LETTER")
        return Pick(rest)
    if rest not in ("", "1", "2", "3"):
        raise MalformedMove("WHEEL_NOT_A_SPIN")
    return Spin(int(rest) if rest else None)
