"""The portable record of a match, which anyone can replay. docs/programming/records.md has the format."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from ardoise_core import games
from ardoise_core.engine.codec import Misfit, decode, encode, load_json
from ardoise_core.engine.dice import read_seed
from ardoise_core.engine.errors import BadRecord, BadTerms
from ardoise_core.engine.game import Outcome
from ardoise_core.engine.log import Cause, Entry, Prelude, Terms
from ardoise_core.engine.masking import with_nonce_decoded
from ardoise_core.engine.match import Match
from ardoise_core.engine.referee import Referee, agree_terms
from ardoise_core.engine.shapes import UsualLength

FORMAT = "ardoise-record"
FORMAT_VERSION = 1
CLOCKS_FORMAT_VERSION = 2
"""Only for a record that version 0.1.0 cannot verify, so that it still opens every other."""
LARGEST_RECORD = 4 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class Record:
    """Everything about a match, secrets and seed included."""

    format: Annotated[str, "Always ardoise-record."]
    format_version: Annotated[int, "The version of this format."]
    terms: Annotated[Terms, "What was agreed before the first move."]
    players: Annotated[tuple[str, ...], "Names, by seat. They play no part in the replay."]
    commitment: Annotated[str, "SHA-256 of the seed, in hexadecimal."]
    seed: Annotated[str, "The 32 bytes behind every draw, in hexadecimal."]
    opening_draws: Annotated[tuple[int, ...], "The draws made before the first move."]
    log: Annotated[tuple[Entry, ...], UsualLength(100), "Every entry, in order."]
    outcome: Annotated[Outcome | None, "Null in a save of an unfinished match."]
    prelude: Annotated[Prelude | None, "Null unless the match began on a device and went on online."] = None


def format_version_of(terms: Terms, log: Iterable[Entry]) -> int:
    """The earliest version of the format that can hold this match."""
    fits_the_first = not (terms.bank or terms.allows_claims) and all(map(_fits_the_first_format, log))
    return FORMAT_VERSION if fits_the_first else CLOCKS_FORMAT_VERSION


def _fits_the_first_format(entry: Entry) -> bool:
    return entry.cause not in (Cause.PAUSE, Cause.ABANDON) and with_nonce_decoded(entry).nonce == entry.nonce


def record_of(match: Match, players: tuple[str, ...] = ()) -> Record:
    referee = match.referee
    _, opening_draws = referee.opening()
    log = match.log
    return Record(
        FORMAT,
        format_version_of(referee.terms, log),
        referee.terms,
        players,
        referee.commitment,
        referee.seed.hex(),
        opening_draws,
        log,
        match.outcome,
        referee.prelude,
    )


def write_record(record: Record) -> str:
    """The record as text, one log entry a line. The same match always gives the same bytes."""
    lines = []
    for key, part in encode(record).items():
        written = json.dumps(part, ensure_ascii=False)
        if key == "log" and part:
            written = (
                "[\n" + ",\n".join(f"    {json.dumps(each, ensure_ascii=False)}" for each in part) + "\n  ]"
            )
        lines.append(f'  "{key}": {written}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_record(source: str | bytes) -> Record:
    if len(source) > LARGEST_RECORD:
        raise BadRecord("RECORD_TOO_LARGE", most=LARGEST_RECORD)
    if not source.strip():
        raise BadRecord("NOT_A_RECORD")
    try:
        written = load_json(source)
        if not isinstance(written, dict) or written.get("format") != FORMAT:
            raise BadRecord("NOT_A_RECORD")
        version = written.get("formatVersion", FORMAT_VERSION)
        if isinstance(version, int | float) and version not in (FORMAT_VERSION, CLOCKS_FORMAT_VERSION):
            raise BadRecord("RECORD_VERSION_UNKNOWN", version=version, known=CLOCKS_FORMAT_VERSION)
        return decode(Record, written)
    except Misfit as misfit:
        raise misfit.as_refusal(BadRecord, "record") from None


def verify(record: Record, commitment: str | None = None) -> Match:
    """Replay a record and give its match, or raise `BadRecord`. Pass the commitment that you kept."""
    referee = _referee_of(record)
    if not _same_hash(record.commitment, referee.commitment):
        raise BadRecord("RECORD_SEED_ALTERED")
    if commitment is not None and not _same_hash(commitment, referee.commitment):
        raise BadRecord("COMMITMENT_MISMATCH", found=referee.commitment)
    if record.opening_draws != referee.opening()[1]:
        raise BadRecord("RECORD_DICE_ALTERED", entry=0)
    match = Match.replayed(referee, map(with_nonce_decoded, record.log))
    if match.outcome != record.outcome:
        raise BadRecord("RECORD_OUTCOME_ALTERED")
    return match


def _same_hash(typed: str, known: str) -> bool:
    return typed.strip().lower() == known


def _referee_of(record: Record) -> Referee:
    terms = record.terms
    try:
        game = games.load(terms.game, terms.rules_version)
        agreed = agree_terms(
            game,
            terms.options,
            terms.seats,
            terms.seconds_per_move,
            bank=terms.bank,
            allows_claims=terms.allows_claims,
        )
        return Referee(game, agreed, read_seed(record.seed), record.prelude)
    except BadTerms as refusal:
        raise BadRecord(refusal.code, **refusal.facts) from None
