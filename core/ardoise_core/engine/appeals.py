"""A house rule: a player asks the others to let a refused word count, and they vote in turn.

The rules cannot tell a person from a bot. So a bot abstains, and the half is of those who do not.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Generic, TypeVar

from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.free_text import Seats, blotted
from ardoise_core.engine.game import Context
from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.engine.verdicts import PLAYABLE, OverruledWord

MoveT = TypeVar("MoveT")

MOST_LOST_APPEALS = 3
"""For each seat, in a match. A refused word costs nothing, so this is what stops a player from pestering."""

AllowsAppeals = Annotated[
    bool, OmitDefault(), "A player may ask the others to accept a word that the dictionary refuses."
]


@dataclass(frozen=True, slots=True)
class Ask(Generic[MoveT]):
    """A move with a word that the dictionary refuses, put to the others."""

    move: MoveT

    def __str__(self) -> str:
        return f"ask {self.move}"


class AppealVote(StrEnum):
    """An answer to a player who asks for a word."""

    ACCEPT = "accept"
    """The word should count."""
    REFUSE = "refuse"
    """It should not."""
    ABSTAIN = "abstain"
    """The others decide, as if this seat were not there."""


@dataclass(frozen=True, slots=True)
class Appeal:
    """A player's request that refused words count all the same."""

    seat: Annotated[int, "Who asks."]
    move: Annotated[str, "The move that is played if the others accept."]
    words: Annotated[tuple[str, ...], "The words of that move that the dictionary refuses."]
    awaited: Annotated[tuple[int, ...], "The seats still to vote, the next first. Empty once it is decided."]
    votes: Annotated[tuple[AppealVote, ...], "Those cast so far."] = ()
    is_accepted: Annotated[bool, "True once the words count."] = False


@dataclass(frozen=True, slots=True)
class Appealed:
    """A player asked the others to accept refused words."""

    seat: Annotated[int, "The seat concerned."]
    refused_words: Annotated[tuple[str, ...], "The words that the dictionary refuses."]

    def masked(self, seats: Seats) -> "Appealed":
        return Appealed(self.seat, tuple(map(blotted, self.refused_words))) if self.seat in seats else self


@dataclass(frozen=True, slots=True)
class AppealAnswered:
    """A player voted on another's words."""

    seat: Annotated[int, "The seat concerned."]
    vote: Annotated[AppealVote, "What they answered."]


@dataclass(frozen=True, slots=True)
class AppealDecided:
    """The vote is over. Accepted words are played at once, and otherwise whoever asked plays again."""

    seat: Annotated[int, "Who asked."]
    is_accepted: Annotated[bool, "Whether the words count."]


APPEAL_EVENTS = (Appealed, AppealAnswered, AppealDecided)

ShownAppeal = Annotated[
    Appeal | None, OmitDefault(), "Under `appeals`: the one being voted on, or the one just decided."
]
AppealsLeft = Annotated[
    tuple[int, ...], OmitDefault(), "Under `appeals`, by seat: how many more may be turned down."
]


@dataclass(frozen=True, slots=True)
class Appeals:
    """The part of a state that this house rule needs. It is empty in a match without the rule."""

    left: tuple[int, ...] = ()
    latest: Appeal | None = None
    """It stays until the move after its decision."""
    won: tuple[Appeal, ...] = ()

    @classmethod
    def at_start(cls, seats: int, *, are_allowed: bool) -> "Appeals":
        return cls((MOST_LOST_APPEALS,) * seats if are_allowed else ())

    @property
    def voter(self) -> int | None:
        """The seat that is to vote, while an appeal is open."""
        return self.latest.awaited[0] if self.latest and self.latest.awaited else None

    def put_away(self) -> "Appeals":
        return replace(self, latest=None) if self.latest else self

    def require_in_order(self, seat: int, move: object) -> None:
        """Refuse a vote with no appeal open, any other move with one open, and an appeal too many."""
        if isinstance(move, AppealVote) != (self.voter is not None):
            raise IllegalMove("NO_APPEAL_OPEN" if self.voter is None else "APPEAL_OPEN")
        if isinstance(move, Ask) and not self.left:
            raise IllegalMove("APPEALS_NOT_ALLOWED")
        if isinstance(move, Ask) and not self.left[seat]:
            raise IllegalMove("NO_APPEAL_LEFT", most=MOST_LOST_APPEALS)

    def opened(
        self, seat: int, move: object, words: tuple[str, ...], voters: Sequence[int]
    ) -> tuple["Appeals", Appealed]:
        return replace(self, latest=Appeal(seat, str(move), words, tuple(voters))), Appealed(seat, words)

    def after_vote(self, vote: AppealVote) -> tuple["Appeals", tuple[object, ...]]:
        """Nobody is asked once their answer could change nothing."""
        assert self.latest is not None
        appeal, (voter, *awaited) = self.latest, self.latest.awaited
        votes, answered = (*appeal.votes, vote), AppealAnswered(voter, vote)
        ayes, noes = votes.count(AppealVote.ACCEPT), votes.count(AppealVote.REFUSE)
        is_accepted = _carries(ayes, noes + len(awaited))
        if not is_accepted and _carries(ayes + len(awaited), noes):
            return replace(self, latest=replace(appeal, awaited=tuple(awaited), votes=votes)), (answered,)
        decided = replace(appeal, awaited=(), votes=votes, is_accepted=is_accepted)
        events = (answered, AppealDecided(appeal.seat, is_accepted))
        if is_accepted:
            return Appeals(self.left, decided, (*self.won, decided)), events
        left = tuple(count - (seat == appeal.seat) for seat, count in enumerate(self.left))
        return Appeals(left, decided, self.won), events

    def words_won_by(self, seats: Seats) -> set[str]:
        return {word for appeal in self.won if appeal.seat in seats for word in appeal.words}

    def overruled_words(self, language: Language, event: object) -> list[OverruledWord]:
        is_won = isinstance(event, AppealDecided) and event.is_accepted
        return [OverruledWord(language, PLAYABLE, word) for word in self.won[-1].words] if is_won else []


NO_APPEALS = Appeals()


def is_open(appeal: Appeal | None) -> bool:
    return appeal is not None and bool(appeal.awaited)


def words_to_appeal(
    context: Context, language: Language, words: Iterable[str], *, counts_conjugated: bool
) -> tuple[str, ...]:
    verdicts = [context.check(language, word) for word in dict.fromkeys(words)]
    refused = tuple(each.word for each in verdicts if not each.counts(conjugated=counts_conjugated))
    if not refused:
        raise IllegalMove("NOTHING_TO_APPEAL")
    return refused


def _carries(ayes: int, noes: int) -> bool:
    """At least half, and at least one."""
    return ayes >= max(1, noes)
