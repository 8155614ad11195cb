"""The rules of every Ardoise game. Standard library only, so that the same code runs on the phone."""

from ardoise_core.engine.errors import BadRecord, BadTerms, IllegalMove, MalformedMove, OutOfTurn, Refusal
from ardoise_core.engine.languages import Language
from ardoise_core.engine.log import Bank
from ardoise_core.engine.match import Match
from ardoise_core.engine.record import Record, read_record, record_of, verify, write_record

__all__ = [
    "BadRecord",
    "BadTerms",
    "Bank",
    "IllegalMove",
    "Language",
    "MalformedMove",
    "Match",
    "OutOfTurn",
    "Record",
    "Refusal",
    "read_record",
    "record_of",
    "verify",
    "write_record",
]
