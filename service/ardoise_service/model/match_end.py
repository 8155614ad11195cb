"""The end of a match, as an event. `wiring/services.py` lists its handlers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ardoise_core.engine.log import Cause, Entry
from ardoise_core.engine.ranks import ranks_of
from ardoise_core.engine.referee import RESIGN
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.ratings import FULL_MATCH_MOVES

_STOPPED_BY_PLAYERS = "RESIGNED", "TIMED_OUT", "CLAIMED", "DRAW_AGREED", "ABANDONED"


class HeadToHeadResult(StrEnum):
    """How a match went for one player against one other. The values are stored."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


@dataclass(frozen=True, slots=True)
class MatchEnded:
    """Every match ends once, even one that is called off, expires or is imported already finished."""

    match: HostedMatch
    ended_at: int
    own_moves: Mapping[int, int]
    """From `count_own_moves`. Empty unless the match was played out between several players."""
    log: Sequence[Entry] = ()
    """Empty whenever `own_moves` is."""

    @property
    def counts_between_players(self) -> bool:
        """Whether it makes past opponents and, if it is rated, changes ratings."""
        return len(self.own_moves) > 1 and all(self.own_moves.values())

    def has_played_in_full(self, seat: int) -> bool:
        """Whether its player made enough moves, or else stayed until the rules ended the match."""
        outcome = self.match.position.notes.outcome
        assert outcome is not None
        has_stayed = not self.match.has_left(seat) and outcome.reason not in _STOPPED_BY_PLAYERS
        return has_stayed or self.own_moves[seat] >= FULL_MATCH_MOVES

    def ranks(self) -> tuple[int, ...]:
        """By seat, from 1 for the best. Empty unless the match was played out."""
        return ranks_of(self.match.referee.game, self.match.position)


def count_own_moves(match: HostedMatch, log: Sequence[Entry]) -> dict[int, int]:
    """By the seat of each player, the moves that they made here by their own hand. Resigning is none."""
    prelude = match.metadata.prelude
    online_log = log[prelude.entries :] if prelude else log
    logged = Counter(entry.seat for entry in online_log if entry.cause is Cause.MOVE and entry.move != RESIGN)
    return {seat: logged[seat] - match.seats[seat].moves_played_for for seat in match.players}


def head_to_head_result(own_rank: int, other_rank: int) -> HeadToHeadResult:
    if own_rank == other_rank:
        return HeadToHeadResult.DRAWN
    return HeadToHeadResult.WON if own_rank < other_rank else HeadToHeadResult.LOST
