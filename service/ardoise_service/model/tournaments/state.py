"""A tournament: its terms, its entrants and its rounds. This is a stored format.

A round names an entrant by number, which is their place in `entrants`. So erasing a player changes no round.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from ardoise_core.engine.log import Bank
from ardoise_core.engine.shapes import JsonObject
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.jobs import Job, JobKind

MIN_ENTRANTS = 3
MAX_ENTRANTS = 256
MAX_SWISS_ROUNDS = 30
MAX_GAMES = 30
MAX_TOURNAMENTS = 100
"""Those that one group keeps."""
MAX_UNFINISHED_TOURNAMENTS = 5
RECOUNT = "recount"
"""The detail of a job that also reads every match whose result the tournament lacks."""

Table = tuple[int, ...]
"""Two entrants' numbers, by seat, or one for a bye."""


class TournamentFormat(StrEnum):
    """Who meets whom."""

    ROUND_ROBIN = "round-robin"
    """Everyone meets everyone once."""
    SWISS = "swiss"
    """For a set number of rounds, each meets someone new with about as many points."""
    KNOCKOUT = "knockout"
    """Whoever loses is out."""


class PairingResult(StrEnum):
    """How a pairing ended."""

    FIRST_WON = "first-won"
    """The first of its players won."""
    SECOND_WON = "second-won"
    """The second of its players won."""
    DRAWN = "drawn"
    """Half a point each."""
    VOID = "void"
    """No point for either: the match had no result, or both forfeited."""
    BYE = "bye"
    """Its one player had no opponent."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a tournament keeps of the end of a match."""

    SPARSE: ClassVar[bool] = True

    result: PairingResult
    absent_seats: tuple[int, ...] = ()
    """Those that ran out of time without having moved."""


@dataclass(frozen=True, slots=True)
class Pairing:
    SPARSE: ClassVar[bool] = True

    entrants: Table
    match_id: str | None = None
    """None for a bye or a forfeit."""
    verdict: Verdict | None = None
    """None while its match is in play."""
    is_replay: bool = False

    @property
    def result(self) -> PairingResult | None:
        return self.verdict.result if self.verdict else None

    @property
    def winner(self) -> int | None:
        if self.result is PairingResult.FIRST_WON:
            return self.entrants[0]
        return self.entrants[1] if self.result is PairingResult.SECOND_WON else None


@dataclass(frozen=True, slots=True)
class Entrant:
    SPARSE: ClassVar[bool] = True

    player: str | None
    """None once they have been deleted."""
    is_withdrawn: bool = False


@dataclass(frozen=True, slots=True)
class TournamentGame:
    game: str
    options: JsonObject


@dataclass(frozen=True, slots=True)
class Tournament:
    """It never changes: each `with_` method returns a copy."""

    SPARSE: ClassVar[bool] = True

    id: str
    group: str
    created_at: int
    format: TournamentFormat
    games: tuple[TournamentGame, ...]
    """The rounds take them in turn."""
    seconds_per_move: int | None = None
    bank: Bank | None = None
    is_rated: bool = False
    round_count: int | None = None
    """Known from the start, or earlier if the organiser of a Swiss has chosen it."""
    status: Status = Status.WAITING
    is_called_off: bool = False
    entrants: tuple[Entrant, ...] = ()
    """In order of joining until the start. From then on by seed, best first, and then any late entries."""
    rounds: tuple[tuple[Pairing, ...], ...] = ()

    @property
    def players(self) -> list[str]:
        return [entrant.player for entrant in self.entrants if entrant.player]

    @property
    def active(self) -> list[int]:
        """The numbers of those who have not withdrawn."""
        return [number for number, entrant in enumerate(self.entrants) if not entrant.is_withdrawn]

    @property
    def pairings(self) -> Iterator[Pairing]:
        return (pairing for pairings in self.rounds for pairing in pairings)

    @property
    def in_play(self) -> list[Pairing]:
        return [pairing for pairings in self.rounds[-1:] for pairing in pairings if pairing.verdict is None]

    def are_playing_each_other(self, one: str, other: str) -> bool:
        tables = ({self.entrants[each].player for each in pairing.entrants} for pairing in self.in_play)
        return one != other and any({one, other} == table for table in tables)

    @property
    def rounds_left(self) -> int:
        """Those that have not started."""
        return (self.round_count or 0) - len(self.rounds)

    def number_of(self, player: str) -> int | None:
        return next((number for number, each in enumerate(self.entrants) if each.player == player), None)

    def game_of(self, round_number: int) -> TournamentGame:
        """Rounds are numbered from 1."""
        return self.games[(round_number - 1) % len(self.games)]

    def admits(self, player: str) -> bool:
        """A Swiss takes late entries. A round robin only takes back someone who withdrew."""
        if self.status is not Status.PLAYING:
            return self.status is Status.WAITING
        if self.format is TournamentFormat.KNOCKOUT or not self.rounds_left:
            return False
        return self.format is TournamentFormat.SWISS or player in self.players

    # Changed copies

    def with_entry(self, player: str) -> "Tournament":
        if player not in self.players:
            return replace(self, entrants=(*self.entrants, Entrant(player)))
        entrants = (Entrant(player) if each.player == player else each for each in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_withdrawn(self, players: Collection[str | None]) -> "Tournament":
        """Before the start, that leaves no trace of them."""
        if self.status is Status.WAITING:
            return replace(self, entrants=tuple(each for each in self.entrants if each.player not in players))
        entrants = (
            replace(each, is_withdrawn=True) if each.player in players else each for each in self.entrants
        )
        return replace(self, entrants=tuple(entrants))

    def with_erased(self, player: str) -> "Tournament":
        withdrawn = self.with_withdrawn([player]).entrants
        entrants = (replace(each, player=None) if each.player == player else each for each in withdrawn)
        return replace(self, entrants=tuple(entrants))

    def with_last_round(self, pairings: tuple[Pairing, ...]) -> "Tournament":
        return replace(self, rounds=(*self.rounds[:-1], pairings))


@dataclass(frozen=True, slots=True)
class StoredTournament:
    tournament: Tournament
    revision: int
    """Changes with every write, and at the end of each of its matches."""


def advancing_job(tournament_id: str, detail: str = "") -> Job:
    return Job(JobKind.TOURNAMENT, tournament_id, detail)


def deletion_job(group_id: str) -> Job:
    """For the tournaments of a group that is gone."""
    return Job(JobKind.TOURNAMENTS_DELETION, group_id)
