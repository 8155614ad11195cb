"""A match as one caller may see it. Both APIs send exactly this."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from ardoise_core import words
from ardoise_core.bots.contract import Level
from ardoise_core.engine.log import Bank
from ardoise_core.engine.masking import free_text_of
from ardoise_core.engine.shapes import JsonObject, Milliseconds
from ardoise_core.engine.sight import Sight, sight_of
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.matches.masking import masked_seats
from ardoise_service.model.durations import SECOND
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.match_jobs import expiry_of
from ardoise_service.model.metadata import MatchMetadata, Seat
from ardoise_service.model.name_filter import name_among_friends, public_name
from ardoise_service.model.offers import Offer, OfferOutcome, OfferSubject
from ardoise_service.model.pairing import sought_games
from ardoise_service.model.pauses import holiday_ends
from ardoise_service.model.ratings import RatingChange, RatingLimit
from ardoise_service.model.reactions import Reaction
from ardoise_service.model.refusals import Problem, problem_of

_BOTS_IN_RECORDS = frozenset(f"bot:{level}" for level in Level)
Options = Annotated[JsonObject, "The game's options. One that is left out has its default."]
IsAmongStrangers = Annotated[
    bool, "Whether its players may be strangers to each other, and did not all get its code by hand."
]
IsFitForStrangers = Annotated[bool, "Whether its options include its game's `optionsForStrangers`."]
OnlySeatWithHints = Annotated[
    int | None, "The one seat that may ask for hints, if only one may. `allowsHints` is then false."
]
LongestMove = Annotated[
    int | None, "Null in an untimed match. With a bank it is `bank.seconds`, the most that one move can take."
]
IsLadder = Annotated[bool, "Whether its result counts for the ladder of the bot accounts."]
AllowsClaims = Annotated[bool, "Whether a player may claim the win from one who has long been gone."]
WasBegunOffline = Annotated[
    bool, "Whether it began on one device, where every secret and every draw so far could be known."
]


@dataclass(frozen=True, slots=True)
class Occupant:
    """Who sits in a seat."""

    player_id: Annotated[str | None, "Null for a bot, an open seat or a deleted player, and to a spectator."]
    name: Annotated[str | None, "Null for a bot, a deleted player, or an open seat that is kept for nobody."]
    bot: Annotated[Level | None, "The level of the bot that was given this seat."]
    is_program: Annotated[bool, "Whether a bot account holds it."]
    is_open: Annotated[bool, "Whether the seat still waits for a player."]
    has_left: Annotated[bool, "Resigned or ran out of time. If the match goes on, a bot plays the seat."]
    reaction: Annotated[Reaction | None, "The latest thing that this player said."]
    rating: Annotated[RatingChange | None, "Null until a rated match, or a ladder match, has counted."]
    rating_limit: Annotated[RatingLimit | None, "Why it counted for less, if it did."]


@dataclass(frozen=True, slots=True)
class ClosedOffer:
    """An offer that came to nothing."""

    subject: Annotated[OfferSubject, "What was offered."]
    outcome: Annotated[OfferOutcome, "Why it came to nothing."]
    seat: Annotated[int, "Who made it."]
    by: Annotated[int | None, "Who declined, withdrew or played on. Null if the clock did."]
    version: Annotated[int, "The caller's version once it had closed. Above `seenVersion`, it is news."]


@dataclass(frozen=True, slots=True)
class MatchView(Sight):
    """A match, as the caller may see it."""

    id: Annotated[str, "Never changes."]
    game: Annotated[str, "The game's id."]
    options: Options
    status: Annotated[Status, "Where the match stands."]
    code: Annotated[str | None, "The invitation. Null unless the caller is seated and a seat is open."]
    watch_key: Annotated[str | None, "Lets a spectator see the public view. Null for a spectator with a key."]
    players: Annotated[tuple[Occupant, ...], "By seat."]
    host: Annotated[int, "The seat of whoever created the match."]
    allows_hints: Annotated[bool, "Whether its players may ask for hints."]
    hints_seat: OnlySeatWithHints
    allows_claims: AllowsClaims
    is_rated: Annotated[bool, "Whether its result counts for the ratings."]
    is_ladder: IsLadder
    ended_before_all_moved: Annotated[
        bool,
        "Whether it ended before every person had moved. It then changed no rating, and made no opponent.",
    ]
    is_listed: Annotated[bool, "Whether it was offered in the lobby."]
    is_among_strangers: IsAmongStrangers
    is_fit_for_strangers: IsFitForStrangers
    is_text_masked: Annotated[
        bool, "Whether what others type in this game is masked for the caller, as a stranger or a spectator."
    ]
    is_imported: Annotated[bool, "Whether it came as a record, and was not played here."]
    was_begun_offline: WasBegunOffline
    seconds_per_move: LongestMove
    bank: Annotated[Bank | None, "Each seat's time for the whole match."]
    time_left: Annotated[
        tuple[Milliseconds, ...],
        "By seat, what its bank holds. For a seat with a deadline, what it held when it last began to run. "
        "Empty without a bank.",
    ]
    deadlines: Annotated[tuple[str | None, ...], "By seat: when it runs out of time (RFC 3339), or null."]
    paused_until: Annotated[
        str | None,
        "Nobody's time runs before this moment (RFC 3339), which `deadlines` allows for. It may be past.",
    ]
    holidays_until: Annotated[
        tuple[str | None, ...],
        "By seat: when its player is back from holiday (RFC 3339), or null. All are null for a spectator.",
    ]
    created_at: Annotated[str, "RFC 3339."]
    started_at: Annotated[str | None, "When the match's clock read zero (RFC 3339). Null while waiting."]
    expires_at: Annotated[str | None, "When it is given up if nobody joins or, untimed, moves (RFC 3339)."]
    offer: Annotated[Offer | None, "A draw or a takeback that waits for an answer."]
    closed_offer: Annotated[
        ClosedOffer | None, "What became of the latest offer, unless it was accepted. Null for a spectator."
    ]
    rematch_id: Annotated[str | None, "The rematch that a player has asked for. Null for a spectator."]
    sought_games: Annotated[
        tuple[str, ...], "While it waits for quick pairing, the games that it may become. Otherwise empty."
    ]
    paired_match_id: Annotated[
        str | None,
        "The match in which quick pairing seated the caller instead. Null for a spectator.",
    ]
    group_id: Annotated[str | None, "The group in which it counts. Null for a spectator who only has a key."]
    tournament_id: Annotated[str | None, "The tournament that paired it. Null where `groupId` is."]
    tournament_round: Annotated[int | None, "Its round in that tournament, from 1."]
    seen_version: Annotated[int | None, "The latest version that the caller has seen. Null for a spectator."]
    plays_forced_moves: Annotated[bool, "Whether the caller's forced moves are played for them."]
    max_bid: Annotated[int | None, "The caller's secret maximum in this auction."]
    pending: Annotated[str | None, "The caller's move, while it waits for the dictionary."]
    refusal: Annotated[
        Problem | None, "Why a move that was left pending was refused. The next move clears it."
    ]


def view_of(services: Services, caller: Caller, match: HostedMatch, seat: int | None) -> MatchView:
    """`seat` is None for a spectator. The view is built once for all who read from one seat."""
    language = caller.language
    amendments = services.host_words.last_read.amendments

    def build(match: HostedMatch) -> MatchView:
        with words.amended(amendments):
            return _build_view(services, match, seat, language)

    return match.cached((seat, language, services.clock.downtime, amendments), build)


def views_of_own_matches(
    services: Services, caller: Caller, matches: Iterable[HostedMatch]
) -> tuple[MatchView, ...]:
    """Those in which the caller has no seat are left out."""
    views = []
    for match in matches:
        seat = match.seat_of(caller.require_player())
        if seat is not None:
            views.append(view_of(services, caller, match, seat))
    return tuple(views)


def _build_view(services: Services, match: HostedMatch, seat: int | None, language: str) -> MatchView:
    metadata = match.metadata
    terms = metadata.terms
    status = match.status
    masked = masked_seats(match, seat)
    sight = sight_of(match.referee, match.position, seat, masked=masked)
    is_seated = seat is not None
    own = Seat() if seat is None else metadata.seats[seat]
    refusal = own.late_refusal.as_refusal(match.referee.game.package) if own.late_refusal else None
    holidays = holiday_ends(match) if is_seated else {}
    return MatchView(
        seat=seat,
        version=match.version(seat),
        turn=None if seat is None else str(match.turn(seat)),
        to_act=match.to_act,
        legal_moves=sight.legal_moves if seat is not None and match.awaits_player(seat) else (),
        may_take_back=sight.may_take_back and status is Status.PLAYING and not metadata.is_ladder,
        scores=sight.scores,
        winners=sight.winners,
        ranks=sight.ranks,
        reason=sight.reason,
        commitment=sight.commitment,
        view=sight.view,
        id=metadata.id,
        game=terms.game,
        options=terms.options,
        status=status,
        code=metadata.code if is_seated and status is Status.WAITING else None,
        watch_key=metadata.watch_key if is_seated else None,
        players=occupants_of(match, seat, language),
        host=metadata.host,
        allows_hints=metadata.allows_hints,
        hints_seat=metadata.only_seat_with_hints,
        allows_claims=terms.allows_claims,
        is_rated=metadata.is_rated,
        is_ladder=metadata.is_ladder,
        ended_before_all_moved=metadata.ended_before_all_moved,
        is_listed=metadata.is_listed,
        is_among_strangers=metadata.among_strangers,
        is_fit_for_strangers=match.referee.game.is_fit_for_strangers(terms.options),
        is_text_masked=free_text_of(match.referee, masked) is not None,
        is_imported=metadata.importer is not None,
        was_begun_offline=metadata.prelude is not None,
        seconds_per_move=terms.longest_wait,
        bank=terms.bank,
        time_left=_banks_of(match),
        deadlines=tuple(wall_timestamp(services, match.deadline(each)) for each in range(terms.seats)),
        paused_until=wall_timestamp(services, match.paused_until()),
        holidays_until=tuple(wall_timestamp(services, holidays.get(each)) for each in range(terms.seats)),
        created_at=timestamp(metadata.created_at),
        started_at=wall_timestamp(services, metadata.started_at),
        expires_at=wall_timestamp(services, expiry_of(match)),
        offer=metadata.offer,
        closed_offer=None if seat is None else _closed_offer(metadata, seat),
        rematch_id=metadata.rematch_id if is_seated else None,
        sought_games=sought_games(metadata),
        paired_match_id=metadata.paired_match_id if is_seated else None,
        group_id=metadata.group if is_seated else None,
        tournament_id=metadata.tournament if is_seated else None,
        tournament_round=metadata.tournament_round if is_seated else None,
        seen_version=own.seen_version if is_seated else None,
        plays_forced_moves=own.plays_forced_moves,
        max_bid=own.order_limit,
        pending=own.pending_move.move if own.pending_move else None,
        refusal=problem_of(refusal, language) if refusal else None,
    )


def _banks_of(match: HostedMatch) -> tuple[int, ...]:
    if match.metadata.terms.bank is None:
        return ()
    return tuple(map(match.referee.clock(match.position).allowance, range(len(match.seats))))


def _closed_offer(metadata: MatchMetadata, seat: int) -> ClosedOffer | None:
    closed = metadata.closed_offer
    # A replica of the first release leaves the closed offer in place when it takes a new one.
    if closed is None or metadata.offer:
        return None
    return ClosedOffer(closed.subject, closed.outcome, closed.seat, closed.by, version=closed.versions[seat])


def occupants_of(match: HostedMatch, viewer: int | None, language: str) -> tuple[Occupant, ...]:
    """`viewer` is the seat of whoever looks, or None for a spectator."""
    is_waiting = match.status is Status.WAITING
    names = names_seen_by(match, viewer, language)
    return tuple(
        Occupant(
            player_id=None if viewer is None else holder.player,
            name=names[seat],
            bot=holder.bot,
            is_program=holder.is_program,
            is_open=is_waiting and holder.is_open,
            has_left=match.has_left(seat),
            reaction=None if viewer in holder.reaction_hidden_from else holder.reaction,
            rating=holder.rating_change,
            rating_limit=holder.rating_limit,
        )
        for seat, holder in enumerate(match.metadata.seats)
    )


def names_seen_by(match: HostedMatch, viewer: int | None, language: str) -> list[str | None]:
    """By seat. A name is filtered, but among those who met by hand, or if the host has approved it."""
    is_among_friends = viewer is not None and not match.metadata.among_strangers
    names = []
    for seat, holder in enumerate(match.metadata.seats):
        is_unfiltered = is_among_friends or seat == viewer or holder.name == holder.approved_name
        shown_name = name_among_friends if is_unfiltered else public_name
        # A name in an imported record is no player's, so its alias follows from its seat.
        person = holder.player_or_invitee or f"{match.id} {seat}"
        is_our_own = holder.name is None or (holder.is_vacated and holder.name in _BOTS_IN_RECORDS)
        names.append(holder.name if is_our_own else shown_name(holder.name or "", person, language))
    return names


def wall_timestamp(services: Services, moment: int | None) -> str | None:
    """A moment of the service's clock as a date. Each outage moves it later."""
    return None if moment is None else timestamp(moment + services.clock.downtime)


def elapsed_of(services: Services, view: MatchView) -> Milliseconds | None:
    """The time since the match began, or None if it has not."""
    if view.started_at is None:
        return None
    started_at = round(datetime.fromisoformat(view.started_at).timestamp() * SECOND)
    return max(0, services.now() + services.clock.downtime - started_at)
