"""Arguments that several use cases take, with their descriptions in both APIs."""

from typing import Annotated

from ardoise_core.engine.log import BANK_SECONDS, INCREMENT_SECONDS, SECONDS_PER_MOVE
from ardoise_core.engine.shapes import Sized

MAX_KEY_LENGTH = 255

MatchId = Annotated[str, "The match's id."]
PlayerId = Annotated[str, "The player's id."]
WatchKey = Annotated[str | None, "The match's `watchKey`, to see it as a spectator."]
Code = Annotated[str, "In any case, with or without spaces and hyphens."]
Name = Annotated[str, "1 to 40 characters, once extra spaces are dropped."]
RecordFile = Annotated[str, "The text of a record file."]
SecondsPerMove = Annotated[int | None, SECONDS_PER_MOVE, "Running out loses. Untimed without it or a bank."]
BankSeconds = Annotated[
    int | None, BANK_SECONDS, "Each seat's time for the whole match, in place of `secondsPerMove`."
]
BankIncrement = Annotated[
    int | None, INCREMENT_SECONDS, "The seconds that a seat gains as it ends a turn, up to `bankSeconds`."
]
IdempotencyKey = Annotated[
    str | None, Sized(1, MAX_KEY_LENGTH), "A repeat of the call with the same key creates nothing more."
]
