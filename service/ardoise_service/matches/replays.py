"""Replaying a match's log: in a thread, at the caller's cost, and once for each request."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

from ardoise_core.engine.free_text import Seats
from ardoise_core.engine.log import Entry
from ardoise_core.engine.masking import masked_log
from ardoise_core.engine.position import Ruling
from ardoise_core.engine.replay import replay
from ardoise_core.engine.sight import Happening, history_from
from ardoise_core.engine.takeback import Trail
from ardoise_service.common.callers import Caller
from ardoise_service.common.fair_work import run_fairly
from ardoise_service.common.services import Services
from ardoise_service.long_work import run_in_thread
from ardoise_service.model.hosted_match import HostedMatch

T = TypeVar("T")

MAX_REMEMBERED_ENTRIES = 50_000
"""In one request. Each holds a position, so past this the oldest replays keep only their results."""


class Replay:
    """It goes only as far as it is asked to, and goes on from there if the log grows."""

    def __init__(self, match: HostedMatch) -> None:
        self.log: list[Entry] = []
        self._referee = match.referee
        self._trail = Trail()
        self._rulings: list[Ruling] = []
        # The iterator of a list also yields what is appended later.
        self._next_rulings = replay(match.referee, iter(self.log), self._trail)
        self._histories: dict[tuple[int | None, Seats, int, int], tuple[Happening, ...]] = {}
        self._masked_logs: dict[tuple[Seats, int], tuple[Entry, ...]] = {}

    def rulings(self, length: int) -> list[Ruling]:
        """Those of the first `length` entries."""
        length = min(length, len(self.log))
        self._rulings += islice(self._next_rulings, max(0, length - len(self._rulings)))
        assert len(self._rulings) >= length, "this replay has failed before"
        return self._rulings[:length]

    def history(self, match: HostedMatch, seat: int | None, masked: Seats) -> tuple[Happening, ...]:
        notices = match.metadata.notices
        key = seat, masked, match.log_length, len(notices)
        if key not in self._histories:
            rulings = self.rulings(match.log_length)
            self._histories[key] = history_from(self._referee, rulings, seat, notices, masked=masked)
        return self._histories[key]

    def masked_log(self, match: HostedMatch, masked: Seats) -> tuple[Entry, ...]:
        def rulings_if_needed() -> Iterator[Ruling]:
            yield from self.rulings(match.log_length)

        key = masked, match.log_length
        if key not in self._masked_logs:
            log = self.log[: match.log_length]
            self._masked_logs[key] = masked_log(self._referee, log, masked, rulings_if_needed())
        return self._masked_logs[key]

    def take_back(self, match: HostedMatch, seat: int, elapsed: int) -> Ruling:
        self.rulings(match.log_length)
        return self._trail.take_back(match.position, seat, elapsed, match.referee)

    @property
    def size(self) -> int:
        """How many positions it holds."""
        return len(self._rulings)

    def drop_positions(self) -> None:
        self._trail = Trail()
        self._rulings = []
        self._next_rulings = replay(self._referee, iter(self.log), self._trail)


_remembered = ContextVar[dict[str, Replay] | None]("remembered_replays", default=None)


def remember_replays() -> None:
    """For the rest of this task, and in the tasks that it starts. A request with several fields calls it."""
    _remembered.set({})


async def use_replay(
    services: Services,
    caller: Caller,
    match: HostedMatch,
    use: Callable[[Replay], T],
    log: Sequence[Entry] | None = None,
) -> T:
    """`use` runs in a thread. Pass the log if it is at hand."""

    def use_with_host_words(replayed: Replay) -> T:
        with services.host_words.in_force():
            return use(replayed)

    async def work() -> T:
        remembered = _remembered.get()
        replays = {} if remembered is None else remembered
        replayed = replays.get(match.id) or Replay(match)
        if len(replayed.log) < match.log_length:
            entries = list(log or await services.matches.log_of(match))
            if entries[: len(replayed.log)] != replayed.log:
                # A failover has taken moves back.
                replayed = Replay(match)
            replayed.log += entries[len(replayed.log) :]
        replays[match.id] = replayed
        _make_room(replays, replayed)
        return await run_in_thread(use_with_host_words, replayed)

    return await run_fairly(services, caller, work)


def _make_room(replays: dict[str, Replay], in_use: Replay) -> None:
    others = [other for other in replays.values() if other is not in_use and other.size]
    excess = sum(other.size for other in others) - MAX_REMEMBERED_ENTRIES
    for other in others:
        if excess <= 0:
            break
        excess -= other.size
        other.drop_positions()
