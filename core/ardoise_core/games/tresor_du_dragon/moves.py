"""The notation: `knight Perceval`, `buy sword`, `buy spell`, `go kitchen`, `fight`, `sleep`, `refuse`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from ardoise_core.engine import french
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold
from ardoise_core.games.tresor_du_dragon.castle import places

LONGEST_NAME = 20


class Item(StrEnum):
    """What a knight can buy."""

    SWORD = "sword"
    """Adds 2 in every later fight."""
    SPELL = "spell"
    """Takes one room's gold without a fight."""


class Answer(StrEnum):
    """What a knight does about a monster."""

    FIGHT = "fight"
    SLEEP = "sleep"
    REFUSE = "refuse"


@dataclass(frozen=True, slots=True)
class Name:
    name: str

    def __str__(self) -> str:
        return f"knight {self.name}"


@dataclass(frozen=True, slots=True)
class Buy:
    item: Item

    def __str__(self) -> str:
        return f"buy {self.item}"


@dataclass(frozen=True, slots=True)
class Go:
    place: str

    def __str__(self) -> str:
        return f"go {self.place}"


Move = Name | Buy | Go | Answer


_FRENCH = {
    "knight": "CHEVALIER, CHEVALIERE",
    "buy": "ACHETER, ACHETE",
    "buy sword": "ACHETER EPEE, ACHETER UNE EPEE, ACHETER L'EPEE, ACHETE EPEE",
    "buy spell": "ACHETER SORT, ACHETER UN SORT, ACHETER LE SORT, ACHETE SORT",
    "go": "ALLER, VA, ALLER A, ALLER AU, ALLER A LA",
    "fight": "COMBATTRE, COMBAT, COMBATS",
    "sleep": "ENDORMIR, ENDORS, DORMIR",
    "refuse": french.VOTES["refuse"],
}


@french.also_in_french(french.leading_verb(_FRENCH))
def parse(text: str) -> Move:
    first, _, rest = text.partition(" ")
    verb = fold(first)
    if verb == "KNIGHT":
        return Name(_checked_name(rest))
    if verb == "BUY":
        if fold(rest) not in Item.__members__:
            raise MalformedMove("NOT_FOR_SALE")
        return Buy(Item[fold(rest)])
    if verb == "GO" and rest:
        if _squeezed(rest) not in _spellings():
            raise MalformedMove("NO_SUCH_PLACE", text=rest)
        return Go(_spellings()[_squeezed(rest)])
    if verb in Answer.__members__ and not rest:
        return Answer[verb]
    raise MalformedMove("NOT_A_MOVE")


def _checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise MalformedMove("NAME_TOO_LONG", most=LONGEST_NAME)
    if not any(letter.isalnum() for letter in name):
        raise MalformedMove("NAME_MISSING")
    return name


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "").replace("-", "")


@cache
def _spellings() -> dict[str, str]:
    return {
        _squeezed(name): place.id for place in places().values() for name in (place.id, place.fr, place.en)
    }
