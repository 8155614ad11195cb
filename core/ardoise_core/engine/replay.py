"""Playing a log again, with its own verdicts, and checking that every entry comes out the same."""

from collections.abc import Iterable, Iterator

from ardoise_core.engine.errors import BadRecord, Refusal
from ardoise_core.engine.languages import Language
from ardoise_core.engine.log import Cause, Entry
from ardoise_core.engine.position import Position, Ruling
from ardoise_core.engine.referee import ENDINGS, Referee
from ardoise_core.engine.takeback import Trail
from ardoise_core.engine.verdicts import Verdict


def replay(referee: Referee, log: Iterable[Entry], trail: Trail | None = None) -> Iterator[Ruling]:
    """The ruling of each entry, or `BadRecord` at the first that differs. It fills `trail` as it goes."""
    yield from replay_from(referee, referee.opening()[0], log, trail)


def replay_from(
    referee: Referee, position: Position, entries: Iterable[Entry], trail: Trail | None = None
) -> Iterator[Ruling]:
    """Like `replay`, for the entries that follow a position. None may take back a move from before it."""
    trail = trail or Trail()
    for number, entry in enumerate(entries, start=position.notes.entries + 1):
        try:
            ruling = _replay_entry(referee, position, trail, entry, number)
        except BadRecord:
            raise
        except Refusal as refusal:
            move = entry.cause if entry.move is None else entry.move
            raise BadRecord("RECORD_MOVE_REFUSED", entry=number, move=move, why=refusal.code) from None
        if ruling.entry.draws != entry.draws:
            raise BadRecord("RECORD_DICE_ALTERED", entry=number)
        if ruling.entry != entry:
            raise BadRecord("RECORD_ENTRY_ALTERED", entry=number)
        trail.follow(position, entry)
        position = ruling.position
        yield ruling


def last_position(referee: Referee, log: Iterable[Entry], trail: Trail | None = None) -> Position:
    position, _ = referee.opening()
    for ruling in replay(referee, log, trail):
        position = ruling.position
    return position


def take_back(referee: Referee, log: Iterable[Entry], seat: int, elapsed: int) -> Ruling:
    trail = Trail()
    return trail.take_back(last_position(referee, log, trail), seat, elapsed, referee)


def _replay_entry(referee: Referee, position: Position, trail: Trail, entry: Entry, number: int) -> Ruling:
    def logged_verdict(language: Language, word: str, use: str) -> Verdict:
        for verdict in entry.verdicts:
            if (verdict.word, verdict.use) == (word, use):
                return verdict
        raise BadRecord("RECORD_VERDICT_MISSING", entry=number, word=word)

    if ruling := referee.ring(position, entry.elapsed, logged_verdict):
        return ruling
    if entry.cause in ENDINGS:
        return referee.end(position, entry.cause, entry.elapsed)
    if entry.cause is Cause.TAKEBACK and entry.seat is not None:
        return trail.take_back(position, entry.seat, entry.elapsed, referee)
    if entry.cause is Cause.PAUSE and entry.away and entry.until is not None:
        return referee.pause(position, entry.away[0], entry.elapsed, entry.until)
    if entry.cause is Cause.RESUME and entry.away:
        return referee.resume(position, entry.away[0], entry.elapsed)
    if entry.cause is Cause.CLAIM and entry.seat is not None:
        return referee.claim(position, entry.seat, entry.away, entry.elapsed)
    if entry.seat is None or entry.move is None:
        raise BadRecord("RECORD_ENTRY_ALTERED", entry=number)
    return referee.play(position, entry.seat, entry.move, entry.elapsed, logged_verdict, entry.nonce)
