"""A whole match in memory, for programs that use the core as a library."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ardoise_core import games, words
from ardoise_core.engine.dice import SEED_BYTES
from ardoise_core.engine.game import AnyGame, Outcome
from ardoise_core.engine.log import Bank, Cause, Entry
from ardoise_core.engine.position import Position, Ruling
from ardoise_core.engine.ranks import ranks_of
from ardoise_core.engine.referee import Referee, agree_terms
from ardoise_core.engine.replay import replay, take_back
from ardoise_core.engine.sight import Happening, Sight, history_of, sight_of
from ardoise_core.engine.verdicts import Judge


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class _LogNode:
    """The log as a linked list, newest first, so that a move adds a node and copies nothing."""

    entry: Entry
    earlier: "_LogNode | None"


@dataclass(frozen=True, slots=True)
class Match:
    """A match never changes: a move gives a new one, or raises a `Refusal`."""

    referee: Referee
    position: Position
    _last: _LogNode | None = field(default=None, compare=False, repr=False)

    @classmethod
    def start(
        cls,
        game: str | AnyGame,
        options: Mapping[str, Any] | None = None,
        *,
        seats: int = 2,
        seed: bytes | None = None,
        seconds_per_move: int | None = None,
        bank: Bank | None = None,
        allows_claims: bool = False,
    ) -> "Match":
        rules = games.load(game) if isinstance(game, str) else game
        terms = agree_terms(rules, options, seats, seconds_per_move, bank=bank, allows_claims=allows_claims)
        return cls.replayed(Referee(rules, terms, os.urandom(SEED_BYTES) if seed is None else seed), ())

    @classmethod
    def replayed(cls, referee: Referee, log: Iterable[Entry]) -> "Match":
        return cls(referee, referee.opening()[0])._after(replay(referee, log))

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.position.notes.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self.position.notes.outcome

    @property
    def ranks(self) -> tuple[int, ...]:
        """By seat, from 1 for the best. Empty while there is no result."""
        return ranks_of(self.referee.game, self.position)

    @property
    def log(self) -> tuple[Entry, ...]:
        """Every entry, secrets included."""
        entries, node = [], self._last
        while node is not None:
            entries.append(node.entry)
            node = node.earlier
        return tuple(reversed(entries))

    def play(
        self, seat: int, move: str, *, elapsed: int = 0, nonce: str | None = None, judge: Judge = words.judge
    ) -> "Match":
        """Play a move, `elapsed` milliseconds after the start of the match."""
        match = self.at(elapsed, judge=judge)
        return match._after([self.referee.play(match.position, seat, move, elapsed, judge, nonce)])

    def take_back(self, seat: int, *, elapsed: int = 0) -> "Match":
        """Undo a seat's last move and what followed, unless something hidden or random has come out."""
        match = self.at(elapsed)
        return match._after([take_back(self.referee, match.log, seat, elapsed)])

    def abandon(self, *, elapsed: int = 0) -> "Match":
        """End a match in which every person has left, so that bots do not play on alone."""
        match = self.at(elapsed)
        if match.outcome is not None:
            return match
        return match._after([self.referee.end(match.position, Cause.ABANDON, elapsed)])

    def pause(self, seat: int, *, until: int, elapsed: int = 0) -> "Match":
        """Stop every seat's time, until this seat resumes or the match's clock reads `until`."""
        match = self.at(elapsed)
        return match._after([self.referee.pause(match.position, seat, elapsed, until)])

    def resume(self, seat: int, *, elapsed: int = 0) -> "Match":
        """End a seat's pause early."""
        match = self.at(elapsed)
        return match._after([self.referee.resume(match.position, seat, elapsed)])

    def claim(self, seat: int, away: Collection[int], *, elapsed: int = 0) -> "Match":
        """Have the seats that are gone leave the match, if its terms allow claims."""
        match = self.at(elapsed)
        return match._after([self.referee.claim(match.position, seat, away, elapsed)])

    def time_left(self, seat: int, *, elapsed: int = 0) -> int | None:
        """The milliseconds in a seat's bank, or left for its move. None in an untimed match."""
        if self.referee.terms.longest_wait is None:
            return None
        position = self.at(elapsed).position
        return self.referee.clock(position).time_left(seat, max(elapsed, position.notes.elapsed))

    def at(self, elapsed: int, *, judge: Judge = words.judge) -> "Match":
        """The match once its timers and deadlines have run up to `elapsed`."""
        rulings = self.referee.catch_up(self.position, elapsed, judge)
        return self._after(rulings) if rulings else self

    def sight(self, seat: int | None = None) -> Sight:
        """What a seat may know; without one, what a spectator may."""
        return sight_of(self.referee, self.position, seat)

    def history(self, seat: int | None = None) -> tuple[Happening, ...]:
        return history_of(self.referee, self.log, seat)

    def _after(self, rulings: Iterable[Ruling]) -> "Match":
        position, last = self.position, self._last
        for ruling in rulings:
            position, last = ruling.position, _LogNode(ruling.entry, last)
        return Match(self.referee, position, last)
