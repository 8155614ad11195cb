"""The notation of the Bourse: the wheel's moves, `bid 3`, `pass`, `word TABLE`, `sell QXZ` and `done`.

Under the option `appeals` there are also `ask word TZOUK` and the votes.
"""

import re
from dataclasses import dataclass
from enum import StrEnum

from ardoise_core import wheel
from ardoise_core.engine import french
from ardoise_core.engine.appeals import AppealVote, Ask
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold

_BID = re.compile(r"BID ?([0-9]{1,4})")
_LETTERS = re.compile(r"(WORD|ASK WORD|SELL) ([A-Z](?:[ '-]?[A-Z])*)")


@dataclass(frozen=True, slots=True)
class Bid:
    ecus: int

    def __str__(self) -> str:
        return f"bid {self.ecus}"


@dataclass(frozen=True, slots=True)
class Deposit:
    letters: str

    def __str__(self) -> str:
        return f"word {self.letters}"


@dataclass(frozen=True, slots=True)
class Sell:
    letters: str

    def __str__(self) -> str:
        return f"sell {self.letters}"


class Call(StrEnum):
    PASS = "pass"
    DONE = "done"


Move = wheel.WheelMove | Bid | Deposit | Sell | Call | Ask[Deposit] | AppealVote


_FRENCH = {
    **wheel.FRENCH,
    **french.PASS,
    **french.DONE,
    **french.VOTES,
    "bid": "MISER, MISE, ENCHERIR, ENCHERE, OFFRIR",
    "word": "MOT, POSER, DEPOSER",
    "sell": "VENDRE, VENDS, REVENDRE",
    # The app appeals a typed move by putting `ask` before it.
    "ask word": "DEMANDER MOT, DEMANDE MOT, ASK MOT, ASK POSER, ASK DEPOSER",
}


@french.also_in_french(french.leading_verb(_FRENCH))
def parse(text: str) -> Move:
    if (wheel_move := wheel.parse(text)) is not None:
        return wheel_move
    spelling = fold(text)
    if spelling in Call.__members__:
        return Call[spelling]
    if spelling in AppealVote.__members__:
        return AppealVote[spelling]
    if bid := _BID.fullmatch(spelling):
        return Bid(int(bid[1]))
    if written := _LETTERS.fullmatch(spelling):
        letters = "".join(filter(str.isalpha, written[2]))
        if written[1] == "ASK WORD":
            return Ask(Deposit(letters))
        return Deposit(letters) if written[1] == "WORD" else Sell("".join(sorted(letters)))
    raise MalformedMove("NOT_A_MARKET_MOVE")
