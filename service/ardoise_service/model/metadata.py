"""What the service remembers of a match besides its log.

This is a stored format. A field's JSON key is its name in camel case, unless a `JsonKey` pins another.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from ardoise_core import games
from ardoise_core.bots.contract import Level
from ardoise_core.engine.errors import BadTerms
from ardoise_core.engine.log import Prelude, Terms
from ardoise_core.engine.referee import Referee
from ardoise_core.engine.shapes import JsonKey
from ardoise_service.model.offers import Offer, StoredClosedOffer
from ardoise_service.model.ratings import RatingChange, RatingLimit
from ardoise_service.model.reactions import Reaction
from ardoise_service.model.refusals import StoredRefusal, UnknownRules


@dataclass(frozen=True, slots=True)
class PendingMove:
    """A player's move that waits for a worker to look its words up."""

    move: str
    nonce: str | None
    turn: str
    elapsed: int
    """The match's clock when the move came."""
    receipt_id: Annotated[str, JsonKey("receipt")]


@dataclass(frozen=True, slots=True)
class DelayedMove:
    """A move that a bot has chosen, and will play at `elapsed` if it still faces the same decision."""

    move: str
    decision: tuple[int, ...]
    elapsed: int


@dataclass(frozen=True, slots=True)
class Seat:
    """Who holds one seat, and what is kept for them.

    A variable that holds a `Seat` is named `holder`. One named `seat` holds a seat's number.
    """

    SPARSE: ClassVar[bool] = True

    player: str | None = None
    name: str | None = None
    bot: Level | None = None
    """One of our own bots, which has no account."""
    is_program: bool = False
    """The player's account is run by someone's program. The APIs call it a bot account."""
    approved_name: str | None = None
    """Of a bot in the directory. While `name` is the same, strangers are shown it as it is."""
    invitee: str | None = None
    """The one player who may take this open seat."""
    is_vacated: bool = False
    """Its player is not known here: deleted, or a name in an imported record."""
    pending_move: Annotated[PendingMove | None, JsonKey("pending")] = None
    late_refusal: StoredRefusal | None = None
    """Why a pending move was refused, if its request may have been answered before the verdict came."""
    delayed_move: Annotated[DelayedMove | None, JsonKey("plan")] = None
    plays_forced_moves: bool = False
    order_limit: Annotated[int | None, JsonKey("maxBid")] = None
    """The limit of the player's standing order. What it limits is for the game to say."""
    seen_version: Annotated[int, JsonKey("seen")] = 0
    """The latest version that its player has seen."""
    reminded_turn: Annotated[int, JsonKey("reminded")] = 0
    """The latest turn for which a reminder was given."""
    offer_count: Annotated[int, JsonKey("offers")] = 0
    reaction: Reaction | None = None
    reaction_hidden_from: tuple[int, ...] = ()
    """The seats that a block keeps from seeing it."""
    rating_change: Annotated[RatingChange | None, JsonKey("rating")] = None
    rating_limit: RatingLimit | None = None
    moves_played_for: int = 0
    """The moves that the log gives to its player, but that were forced, ordered, or their stand-in's."""
    holiday_until: int | None = None
    """When its player is back from holiday. Read it through `holiday_ends`."""

    @property
    def is_open(self) -> bool:
        return self.player is None and self.bot is None and not self.is_vacated

    @property
    def player_or_invitee(self) -> str | None:
        return self.player or self.invitee


@dataclass(frozen=True, slots=True)
class Seek:
    """What a match that waits for quick pairing has, and a plain listing lacks."""

    SPARSE: ClassVar[bool] = True

    renewed_at: int
    """Its player's last stored sign of life."""
    other_terms: tuple[Terms, ...]
    """The other games that would do."""
    holds_clock: bool = False
    """Its player may be busy elsewhere when someone comes. See `model/held_clock.py`."""


@dataclass(frozen=True, slots=True)
class MatchMetadata:
    """`created_at` is in Unix milliseconds. Other moments are on the service's clock, which skips outages."""

    SPARSE: ClassVar[bool] = True

    id: str
    terms: Terms
    seed: str
    watch_key: str
    created_at: int
    opened_at: int
    """`created_at` on the service's clock. An invitation's lifetime is counted from it."""
    seats: Annotated[tuple[Seat, ...], JsonKey("chairs")]
    host: int = 0
    """The seat of whoever created the match."""
    code: str | None = None
    notices: tuple[int, ...] = ()
    """The length of the log at each notice: a visible change that is no move, such as a join or an offer."""
    started_at: int | None = None
    """The moment at which the match's clock read zero. None until every seat is taken."""
    ended_at: int | None = None
    ended_before_all_moved: bool = False
    """It has a result, which counts for nothing: one of its several players made no move of their own."""
    allows_hints: bool = False
    is_rated: bool = False
    is_listed: bool = False
    among_strangers: bool = False
    """Its players were not brought together by an invitation given by hand, so names are filtered."""
    prelude: Prelude | None = None
    """The part that was played on one device, before the match came online."""
    importer: str | None = None
    """Who brought this finished match as a record."""
    offer: Offer | None = None
    rematch_id: Annotated[str | None, JsonKey("rematch")] = None
    closed_offer: StoredClosedOffer | None = None
    """Stored in a field of its own: see `store/stored_match.py`."""
    group: str | None = None
    """The id of the group in which it counts."""
    tournament: str | None = None
    """The id of the tournament that paired it, in that group."""
    tournament_round: int | None = None
    """The number of its round in that tournament, from 1."""
    hints_seat: int | None = None
    """The seat that was given hints alone. Read it through `only_seat_with_hints`."""
    seek: Seek | None = None
    """None once the match waits no more."""
    is_ladder: bool = False
    """It counts for the ladder of the bot accounts, and never for people's ratings."""
    paired_match_id: str | None = None
    """Of a seek that was called off because its player was seated in another match."""
    kept_until: int | None = None
    """Because of a holiday, this untimed match does not expire before then."""
    called_seats: tuple[int, ...] = ()
    """The seats for which the clock is held, until `started_at` at the latest."""

    @property
    def only_seat_with_hints(self) -> int | None:
        """None too once a bot has taken that seat, or bots have taken all the others."""
        if self.hints_seat is None or self.allows_hints or self.seats[self.hints_seat].bot:
            return None
        return self.hints_seat

    def referee(self) -> Referee:
        """It applies the version of the rules that the match began with."""
        try:
            game = games.load(self.terms.game, self.terms.rules_version)
        except BadTerms as unknown:
            raise UnknownRules(unknown.code, **unknown.facts) from None
        return Referee(game, self.terms, bytes.fromhex(self.seed), self.prelude)
