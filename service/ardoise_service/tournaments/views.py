"""What a member of its group sees of a tournament."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.log import Bank
from ardoise_core.engine.shapes import JsonObject, UsualLength
from ardoise_service.groups.views import Names
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.accounts import Account
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.name_filter import public_name
from ardoise_service.model.tournaments.standings import Standing, standings_of
from ardoise_service.model.tournaments.state import (
    MAX_ENTRANTS,
    Entrant,
    Pairing,
    PairingResult,
    Tournament,
    TournamentFormat,
)

_USUAL_PAIRINGS = UsualLength(1024)
"""In all the rounds together, as in a Swiss of 256."""


@dataclass(frozen=True, slots=True)
class TournamentPairing:
    """Two players who meet in a round, or one who has a bye."""

    match_id: Annotated[str | None, "Null for a bye or a forfeit."]
    players: Annotated[tuple[str | None, ...], "Their ids, by seat. Null for a deleted player."]
    seeds: Annotated[tuple[int, ...], "The `seed` of each in the standings, even of a deleted player."]
    result: Annotated[PairingResult | None, "Null while the match is in play."]
    is_replay: Annotated[bool, "In a knockout, the second match of two whose first had no winner."]


@dataclass(frozen=True, slots=True)
class TournamentRound:
    """A round that has started."""

    number: Annotated[int, "From 1."]
    game: Annotated[str, "The game's id."]
    pairings: Annotated[
        tuple[TournamentPairing, ...], _USUAL_PAIRINGS, "In a knockout, down the bracket, then the replays."
    ]


@dataclass(frozen=True, slots=True)
class TournamentStanding:
    """An entrant's results. A forfeit counts as a match."""

    rank: Annotated[int, "From 1. Those whom no tie-break parts share one."]
    player_id: Annotated[str | None, "Null for a deleted player."]
    name: Annotated[str | None, "As the group shows it to the caller. Null for a deleted player."]
    is_program: Annotated[bool, "Whether this is a bot account."]
    seed: Annotated[int, "From 1. Drawn by lot at the start, and fixed from then on."]
    points: Annotated[float, "1 for a win or a Swiss bye, and 0.5 for a draw."]
    wins: Annotated[int, "A bye is none."]
    draws: Annotated[int, "Matches drawn."]
    losses: Annotated[int, "Matches lost."]
    buchholz: Annotated[float, "The sum of their opponents' points."]
    sonneborn_berger: Annotated[float, "The points of those beaten, and half those of whoever drew."]
    direct_encounter: Annotated[float, "Their points against those who have as many points."]
    is_withdrawn: Annotated[bool, "Whether they are out of later rounds, other than by losing a knockout."]
    eliminated_in: Annotated[int | None, "The round of a knockout that they lost."]


@dataclass(frozen=True, slots=True)
class TournamentTerms:
    """A game that a tournament plays."""

    game: Annotated[str, "The game's id."]
    options: Annotated[JsonObject, "The game's options."]


@dataclass(frozen=True, slots=True)
class TournamentSummary:
    """A tournament, without its rounds."""

    id: Annotated[str, "The tournament's id."]
    group_id: Annotated[str, "Its group's id."]
    format: Annotated[TournamentFormat, "Who meets whom."]
    status: Annotated[Status, "`waiting` until an organiser starts it."]
    is_called_off: Annotated[bool, "Whether an organiser ended it early."]
    games: Annotated[tuple[TournamentTerms, ...], "The rounds take them in turn."]
    seconds_per_move: Annotated[int | None, "Null with a bank, and in an untimed match."]
    bank: Annotated[Bank | None, "Each seat's time for the whole match, in place of `secondsPerMove`."]
    is_rated: Annotated[bool, "Whether its matches between people count for the ratings."]
    round_count: Annotated[int | None, "How many rounds it is to have. Null until that is known."]
    entrant_count: Annotated[int, "With those who withdrew after the start."]
    is_entered: Annotated[bool, "Whether the caller has joined, and has not withdrawn."]
    created_at: Annotated[str, "RFC 3339."]


@dataclass(frozen=True, slots=True)
class TournamentView(TournamentSummary):
    """A tournament, as a member of its group sees it."""

    rounds: Annotated[tuple[TournamentRound, ...], UsualLength(8), "Those that have started."]
    standings: Annotated[
        tuple[TournamentStanding, ...], UsualLength(MAX_ENTRANTS), "Every entrant, best first."
    ]
    my_match_id: Annotated[str | None, "The caller's match in play, if any."]
    can_join: Annotated[bool, "Whether the caller is not entered, and could be."]


class TournamentSnapshot:
    """All that is the same for every reader. It may be slow to build, so do that in a thread."""

    def __init__(
        self, tournament: Tournament, members: Collection[str], accounts: Mapping[str, Account]
    ) -> None:
        self.tournament = tournament
        self.members = frozenset(members)
        self._accounts = accounts
        self._standings = standings_of(tournament)
        self._shown: dict[Names, tuple[TournamentStanding, ...]] = {}
        """The standings that have been built, for the next member who sees the same names."""
        self._rounds = tuple(
            TournamentRound(number, tournament.game_of(number).game, tuple(map(self._pairing, pairings)))
            for number, pairings in enumerate(tournament.rounds, 1)
        )

    def view_for(self, player: str, names: Names) -> TournamentView:
        tournament = self.tournament
        summary = summary_of(tournament, player)
        number = tournament.number_of(player)
        has_room = number is not None or len(tournament.entrants) < MAX_ENTRANTS
        if names not in self._shown:
            self._shown[names] = tuple(self._standing(row, names) for row in self._standings)
        return TournamentView(
            **{field: getattr(summary, field) for field in TournamentSummary.__dataclass_fields__},
            rounds=self._rounds,
            standings=self._shown[names],
            my_match_id=next((each.match_id for each in tournament.in_play if number in each.entrants), None),
            can_join=not summary.is_entered and has_room and tournament.admits(player),
        )

    def _pairing(self, pairing: Pairing) -> TournamentPairing:
        return TournamentPairing(
            match_id=pairing.match_id,
            players=tuple(self.tournament.entrants[number].player for number in pairing.entrants),
            seeds=tuple(number + 1 for number in pairing.entrants),
            result=pairing.result,
            is_replay=pairing.is_replay,
        )

    def _standing(self, row: Standing, names: Names) -> TournamentStanding:
        entrant = self.tournament.entrants[row.entrant]
        account = self._accounts.get(entrant.player or "")
        return TournamentStanding(
            rank=row.rank,
            player_id=entrant.player,
            name=self._name(account, names) if account else None,
            is_program=account is not None and account.is_program,
            seed=row.entrant + 1,
            points=row.points,
            wins=row.wins,
            draws=row.draws,
            losses=row.losses,
            buchholz=row.buchholz,
            sonneborn_berger=row.sonneborn_berger,
            direct_encounter=row.direct_encounter,
            is_withdrawn=entrant.is_withdrawn,
            eliminated_in=row.eliminated_in,
        )

    def _name(self, account: Account, names: Names) -> str:
        """Whoever has left the group, been removed or been banned is a stranger."""
        if account.id in self.members and not account.is_banned:
            return names.of(account.id, account.name)
        return public_name(account.name, account.id, names.language)


def summary_of(tournament: Tournament, player: str) -> TournamentSummary:
    return TournamentSummary(
        id=tournament.id,
        group_id=tournament.group,
        format=tournament.format,
        status=tournament.status,
        is_called_off=tournament.is_called_off,
        games=tuple(TournamentTerms(each.game, each.options) for each in tournament.games),
        seconds_per_move=tournament.seconds_per_move,
        bank=tournament.bank,
        is_rated=tournament.is_rated,
        round_count=tournament.round_count,
        entrant_count=len(tournament.entrants),
        is_entered=Entrant(player) in tournament.entrants,
        created_at=timestamp(tournament.created_at),
    )
