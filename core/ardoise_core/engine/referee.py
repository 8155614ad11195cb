"""The referee applies what holds in every game: turns, resigning, clocks, the move limit and the dice."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Any

from ardoise_core.engine.clock import (
    LONGEST_PAUSE,
    Clock,
    allowance_of,
    increment_earner,
    pauses_at,
    running_since,
    with_time_counted,
)
from ardoise_core.engine.codec import Misfit, decode, encode
from ardoise_core.engine.dice import SEED_BYTES, Dice, commitment_of, read_seed, secret_number
from ardoise_core.engine.errors import BadTerms, IllegalMove, MalformedMove, OutOfTurn, Refusal
from ardoise_core.engine.french import RESIGNATIONS
from ardoise_core.engine.game import AnyGame, Context, Outcome, Step, Timer, Trait, Whisper
from ardoise_core.engine.head_start import require_seat_for_head_start
from ardoise_core.engine.log import Bank, Cause, Entry, Prelude, Terms
from ardoise_core.engine.notation import LONGEST_MOVE, fold, is_plain_text, tidy
from ardoise_core.engine.position import Ended, Notes, Pause, Position, Resigned, Ruling, SeatNotes, TimedOut
from ardoise_core.engine.ranks import best_placed
from ardoise_core.engine.verdicts import Judge

MOVE_LIMIT = 2000
RESIGN = "resign"
ENDINGS = {
    Cause.DRAW: "DRAW_AGREED",
    Cause.CANCEL: "CANCELLED",
    Cause.EXPIRY: "EXPIRED",
    Cause.ABANDON: "ABANDONED",
}
"""The ways to end a match without a move, and the reason that each gives."""
NONCE = re.compile(r"[A-Za-z0-9_-]{1,64}")


def agree_terms(
    game: AnyGame,
    options: Mapping[str, Any] | None,
    seats: int,
    seconds_per_move: int | None = None,
    *,
    bank: Bank | None = None,
    allows_claims: bool = False,
) -> Terms:
    """Check what a match is asked to be, and fill in the default options."""
    if seats not in game.seats:
        raise BadTerms("BAD_SEAT_COUNT", allowed=game.seats)
    try:
        chosen = encode(decode(game.options_type, dict(options or {})))
    except Misfit as misfit:
        raise misfit.as_refusal(BadTerms, "options") from None
    require_seat_for_head_start(chosen, seats)
    asked = Terms(game.id, game.rules_version, chosen, seats, seconds_per_move, bank, allows_claims)
    try:
        terms = decode(Terms, encode(asked))
    except Misfit as misfit:
        raise misfit.as_refusal(BadTerms, "match") from None
    if bank and seconds_per_move is not None:
        raise BadTerms("TWO_CLOCKS")
    if bank and bank.increment > bank.seconds:
        raise BadTerms("INCREMENT_OVER_BANK", most=bank.seconds)
    return terms


def is_resignation(text: str) -> bool:
    spelling = fold(tidy(text))
    return spelling == "RESIGN" or spelling in RESIGNATIONS


def canonical_spelling(game: AnyGame, text: str) -> str:
    """What the log would hold for this move. Text that is no move is only tidied."""
    if is_resignation(text):
        return RESIGN
    tidied = tidy(text)
    try:
        return str(game.parse(tidied)) if len(text) <= LONGEST_MOVE else tidied
    except Refusal:
        return tidied


@dataclass(frozen=True, slots=True)
class Referee:
    """Accepts or refuses the moves of one match. It holds the seed, which no game, view or bot ever gets."""

    game: AnyGame
    terms: Terms
    seed: bytes = field(repr=False)
    prelude: Prelude | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if self.game.rules_version != self.terms.rules_version:
            raise ValueError(
                f"the terms name version {self.terms.rules_version} of the rules, and the game is version "
                f"{self.game.rules_version}: use games.load(terms.game, terms.rules_version)"
            )
        if len(self.seed) != SEED_BYTES or len(self._seed_after(-1)) != SEED_BYTES:
            raise BadTerms("BAD_SEED", length=SEED_BYTES)

    @property
    def commitment(self) -> str:
        # The hash covers the prelude too, so that nobody can later claim that some draws had another seed.
        prelude = self.prelude
        bound = f"|{prelude.seed}|{prelude.entries}|{prelude.elapsed}" if prelude else ""
        return commitment_of(self.seed + bound.encode())

    @property
    def options(self) -> Any:
        return decode(self.game.options_type, self.terms.options)

    def opening(self) -> tuple[Position, tuple[int, ...]]:
        """The first position, and the draws that went into it."""
        dice = Dice(self._seed_after(-1), [""] * self.terms.seats)
        state = self.game.setup(self.options, self.terms.seats, dice)
        to_act = self.game.to_act(state)
        seats = tuple(SeatNotes(turn=int(seat in to_act)) for seat in range(self.terms.seats))
        return Position(state, Notes(seats, to_act, dice.tallies())), tuple(dice.draws)

    def play(
        self, position: Position, seat: int, text: str, elapsed: int, judge: Judge, nonce: str | None = None
    ) -> Ruling:
        """Apply a move. Call `catch_up` first, so that a move sent after its deadline is refused."""
        notes = position.notes
        if notes.outcome is not None:
            raise OutOfTurn("MATCH_OVER")
        if not 0 <= seat < self.terms.seats:
            raise IllegalMove("NO_SUCH_SEAT", seat=seat)
        if len(text) > LONGEST_MOVE:
            raise MalformedMove("MOVE_TOO_LONG", most=LONGEST_MOVE)
        if nonce is not None and not NONCE.fullmatch(nonce):
            raise MalformedMove("BAD_NONCE")
        elapsed = max(elapsed, notes.elapsed)
        if is_resignation(text):
            if notes.seats[seat].has_left:
                raise OutOfTurn("ALREADY_LEFT")
            entry = Entry(elapsed, Cause.MOVE, seat, RESIGN)
            return self._leave(position, (seat,), entry, Resigned(seat), "RESIGNED")
        if seat not in notes.to_act:
            raise OutOfTurn("NOT_YOUR_TURN")
        # A seat gives one nonce: later ones are dropped, so that a client may send its own with every move.
        fresh_nonce = None if notes.seats[seat].nonce else nonce
        return self._apply(position, seat, text, elapsed, judge, Cause.MOVE, fresh_nonce)

    def end(self, position: Position, cause: Cause, elapsed: int = 0) -> Ruling:
        """End the match for one of the `ENDINGS`. Nobody wins, but those who stayed in an abandoned one."""
        if position.notes.outcome is not None:
            raise OutOfTurn("MATCH_OVER")
        winners = self.contenders(position) if cause is Cause.ABANDON else ()
        outcome = Outcome(self.game.scores(position.state), winners, ENDINGS[cause])
        return self._ruling_without_move(
            position, Entry(max(elapsed, position.notes.elapsed), cause), (), (), outcome
        )

    def pause(self, position: Position, seat: int, elapsed: int, until: int) -> Ruling:
        """Stop every seat's time until `until` at the latest. It replaces this seat's earlier pause.

        Moves may still be played. As for a move, call `catch_up` first.
        """
        self._require_playing(position, seat)
        elapsed = max(elapsed, position.notes.elapsed)
        if self.terms.longest_wait is None or self._is_in_prelude(position):
            raise OutOfTurn("NO_CLOCK_TO_PAUSE")
        if not elapsed < until <= elapsed + LONGEST_PAUSE:
            raise IllegalMove("OUT_OF_RANGE", field="until", low=elapsed + 1, high=elapsed + LONGEST_PAUSE)
        return self._change_pause(position, Entry(elapsed, Cause.PAUSE, away=(seat,), until=until))

    def resume(self, position: Position, seat: int, elapsed: int) -> Ruling:
        """End this seat's pause early. One that has run out needs no entry."""
        self._require_playing(position, seat)
        elapsed = max(elapsed, position.notes.elapsed)
        if all(pause.seat != seat for pause in pauses_at(position.notes, elapsed)):
            raise OutOfTurn("NOT_PAUSED")
        return self._change_pause(position, Entry(elapsed, Cause.RESUME, away=(seat,)))

    def claim(self, position: Position, seat: int, away: Collection[int], elapsed: int) -> Ruling:
        """The seats in `away` leave, as if their time had run out. The host judges that they are gone."""
        self._require_playing(position, seat)
        elapsed = max(elapsed, position.notes.elapsed)
        if not self.terms.allows_claims:
            raise IllegalMove("CLAIMS_NOT_ALLOWED")
        if pauses_at(position.notes, elapsed):
            raise OutOfTurn("MATCH_PAUSED")
        others = {other for other, notes in enumerate(position.notes.seats) if not notes.has_left} - {seat}
        if not away or not others.issuperset(away):
            raise IllegalMove("NOBODY_TO_CLAIM_FROM")
        gone = tuple(sorted(set(away)))
        entry = Entry(elapsed, Cause.CLAIM, seat, away=gone)
        return self._leave(position, gone, entry, TimedOut(gone), "CLAIMED")

    def contenders(self, position: Position) -> tuple[int, ...]:
        """The seats that can still win: they have not left, and the rules have not put them out."""
        out = self.game.out_seats(position.state)
        seats = enumerate(position.notes.seats)
        return tuple(seat for seat, notes in seats if not notes.has_left and seat not in out)

    def deadline(self, position: Position, seat: int) -> int | None:
        """When this seat runs out of time, on the match's clock."""
        if not self._is_on_the_clock(position, seat):
            return None
        notes = position.notes
        return running_since(self.prelude, notes, seat) + allowance_of(self.terms, notes, seat)

    def clock(self, position: Position) -> Clock:
        """What each seat has left, in a timed match."""
        running = [seat for seat in position.notes.to_act if self._is_on_the_clock(position, seat)]
        return Clock(self.terms, self.prelude, position.notes, running)

    def count_time(self, before: Position, ruling: Ruling, earner: int | None = None) -> Ruling:
        """Bring a ruling's banks and pauses up to date. Every ruling of the referee's has had this done."""
        has_bank = self.terms.bank and not self._is_in_prelude(before)
        if not (has_bank or before.notes.pauses or ruling.position.notes.pauses):
            return ruling
        return with_time_counted(self.clock(before), self.clock(ruling.position), ruling, earner)

    def alarm(self, position: Position) -> int | None:
        """When the clock next has something to do: a game's timer, or a deadline."""
        moments = [self.deadline(position, seat) for seat in position.notes.to_act]
        if timer := self._next_timer(position):
            moments.append(timer.since + timer.duration)
        return min((moment for moment in moments if moment is not None), default=None)

    def catch_up(self, position: Position, elapsed: int, judge: Judge) -> list[Ruling]:
        """Everything that the clock does up to `elapsed`, each at the moment it was due."""
        rulings = []
        while ruling := self.ring(position, elapsed, judge):
            rulings.append(ruling)
            position = ruling.position
        return rulings

    def ring(self, position: Position, elapsed: int, judge: Judge) -> Ruling | None:
        """Run the next timer or deadline, if one is due by `elapsed`."""
        due = self.alarm(position)
        if due is None or due > elapsed:
            return None
        moment = max(due, position.notes.elapsed)
        timer = self._next_timer(position)
        if timer and timer.since + timer.duration == due:
            return self._apply(position, timer.seat, timer.move, moment, judge, Cause.TIMER, None)
        late = tuple(seat for seat in position.notes.to_act if self.deadline(position, seat) == due)
        return self._leave(position, late, Entry(moment, Cause.TIMEOUT), TimedOut(late), "TIMED_OUT")

    def bot_entropy(self, position: Position, seat: int) -> int:
        """The randomness of one bot decision, from a stream of its own."""
        seats = position.notes.seats
        return secret_number(self.seed, [notes.nonce for notes in seats], f"bot/{seat}", seats[seat].moves)

    def redrawn_move(self, ruling: Ruling) -> str | None:
        """What to play in place of this ruling's move, if it drew a word that an amendment has removed."""
        game, entry = self.game, ruling.entry
        if game.redraw is None or not entry.draws or entry.seat is None or entry.move is None:
            return None
        nonces = [notes.nonce for notes in ruling.position.notes.seats]
        random = Random(secret_number(self.seed, nonces, "redraw", ruling.position.notes.entries))
        move = game.redraw(ruling.position.state, entry.seat, game.parse(entry.move), random)
        return None if move is None else str(move)

    def forced_move(self, position: Position, seat: int) -> str | None:
        """The move of a seat that is to act and has no other."""
        if self.game.has_unlisted_moves(position.state):
            return None
        first, *others = islice(self.game.legal(position.state, seat), 2)
        return None if others else str(first)

    def standing_move(self, position: Position, seat: int, limit: int) -> str | None:
        """What a standing order with this limit plays when the seat is next to act.

        None if the game takes no such order, or takes none in this position. A host then refuses a new
        order, and drops one that was left earlier.
        """
        order = self.game.standing_order or self.game.bid_within
        move = order(position.state, seat, limit) if order else None
        return None if move is None else str(move)

    def _require_playing(self, position: Position, seat: int) -> None:
        if position.notes.outcome is not None:
            raise OutOfTurn("MATCH_OVER")
        if not 0 <= seat < self.terms.seats:
            raise IllegalMove("NO_SUCH_SEAT", seat=seat)
        if position.notes.seats[seat].has_left:
            raise OutOfTurn("ALREADY_LEFT")

    def _is_in_prelude(self, position: Position) -> bool:
        return self.prelude is not None and position.notes.entries < self.prelude.entries

    def _is_on_the_clock(self, position: Position, seat: int) -> bool:
        notes, game = position.notes, self.game
        if seat not in notes.to_act or self.terms.longest_wait is None or notes.seats[seat].has_left:
            return False
        if game.keeps_own_time and self._next_timer(position) and game.waits_on_timer(position.state, seat):
            return False
        return not self._is_in_prelude(position)

    def _change_pause(self, position: Position, entry: Entry) -> Ruling:
        """Everyone's version rises, and nothing else changes: turn tokens and takebacks stay good."""
        before, (seat,) = position.notes, entry.away
        others = tuple(pause for pause in before.pauses if pause.seat != seat)
        after = replace(
            before,
            seats=tuple(replace(notes, version=notes.version + 1) for notes in before.seats),
            public_version=before.public_version + 1,
            elapsed=entry.elapsed,
            entries=before.entries + 1,
            pauses=others if entry.until is None else (*others, Pause(seat, entry.until)),
        )
        return self.count_time(position, Ruling(Position(position.state, after), entry, ()))

    def _seed_after(self, entries: int) -> bytes:
        """The seed of the draws that follow this many log entries. The opening's draws use -1."""
        return read_seed(self.prelude.seed) if self.prelude and entries < self.prelude.entries else self.seed

    def _next_timer(self, position: Position) -> Timer | None:
        timers = () if position.notes.outcome else self.game.timers(position.state)
        return min(timers, key=lambda timer: timer.since + timer.duration, default=None)

    def _apply(
        self,
        position: Position,
        seat: int,
        text: str,
        elapsed: int,
        judge: Judge,
        cause: Cause,
        nonce: str | None,
    ) -> Ruling:
        nonces = [notes.nonce for notes in position.notes.seats]
        nonces[seat] = nonce or nonces[seat]
        dice = Dice(self._seed_after(position.notes.entries), nonces, position.notes.tallies)
        context = Context(elapsed, dice, judge)
        try:
            move = self.game.parse(tidied_or_refused(text))
            step = self.game.apply(position.state, seat, move, context)
        except Refusal as refusal:
            refusal.package = self.game.package
            raise
        entry = Entry(
            elapsed, cause, seat, str(move), nonce, tuple(context.dice.draws), tuple(context.verdicts)
        )
        return self._ruling_of(position, move, step, entry, dice)

    def _ruling_of(
        self, position: Position, move: object, step: Step[Any], entry: Entry, dice: Dice
    ) -> Ruling:
        """The game's step, with the referee's notes brought up to date: versions, turns and takebacks."""
        game, before = self.game, position.notes
        advances = before.advances + step.advances
        outcome = self._outcome_of(step.state, before.seats, advances)
        events = step.events if outcome is None else (*step.events, Ended(outcome))
        to_act = () if outcome else game.to_act(step.state)

        has_secrets = Trait.HIDDEN in game.traits
        # In a game with secrets, a public move such as a shot tells its player something about them.
        reveals_something = entry.draws or (has_secrets and game.is_public(move))
        is_reversible = (
            step.advances
            and entry.cause is Cause.MOVE
            and not reveals_something
            and outcome is None
            # A timer cannot be wound back, and a move that stops one may show what others wrote meanwhile.
            and not game.timers(position.state)
        )
        is_new_stage = game.stage(step.state) != game.stage(position.state)
        whispered_to = [event.seat for event in events if isinstance(event, Whisper)]
        has_public_event = len(whispered_to) < len(events)

        seats = []
        for seat, notes in enumerate(before.seats):
            has_moved = seat == entry.seat
            sees_a_change = has_public_event or has_moved or seat in whispered_to
            is_new_decision = seat in to_act and (
                is_new_stage or seat not in before.to_act or (has_moved and step.advances)
            )
            # A takeback also undoes the later moves of other seats, which is unfair if those were secret.
            keeps_takeback = notes.may_take_back and not has_secrets
            version = notes.version + sees_a_change
            turn = notes.turn + is_new_decision
            since = entry.elapsed if is_new_decision else notes.since
            moves = notes.moves + has_moved
            nonce = entry.nonce if has_moved and entry.nonce else notes.nonce
            interruptions = notes.interruptions + (seat in step.interrupts)
            may_take_back = is_reversible and (has_moved or keeps_takeback)
            # By position, here and below: keywords would add about 4% to the cost of a move.
            seats.append(
                SeatNotes(version, turn, since, moves, nonce, notes.has_left, interruptions, may_take_back)
            )
        public_version = before.public_version + has_public_event
        entries = before.entries + 1
        after = Notes(
            tuple(seats), to_act, dice.tallies(), public_version, entry.elapsed, advances, outcome, entries
        )
        if self.terms.bank is None and not before.pauses:
            return Ruling(Position(step.state, after), entry, events)
        ruling = Ruling(Position(step.state, replace(after, pauses=before.pauses)), entry, events)
        return self.count_time(position, ruling, increment_earner(before, ruling, is_new_stage=is_new_stage))

    def _outcome_of(self, state: object, seats: tuple[SeatNotes, ...], advances: int) -> Outcome | None:
        """The game's own outcome, or the move limit's. A seat that has left cannot win."""
        outcome = self.game.outcome(state)
        if outcome is None and advances < MOVE_LIMIT:
            return None
        present = [seat for seat, notes in enumerate(seats) if not notes.has_left]
        if outcome is None:
            return Outcome(self.game.scores(state), best_placed(self.game, state, present), "MOVE_LIMIT")
        if len(present) < len(seats):
            winners = tuple(seat for seat in outcome.winners if seat in present)
            return replace(outcome, winners=winners or best_placed(self.game, state, present))
        return outcome

    def _leave(
        self, position: Position, leavers: tuple[int, ...], entry: Entry, event: object, reason: str
    ) -> Ruling:
        """Leaving loses. While two others can win the match goes on, and the host has a bot fill the seat."""
        present = tuple(
            seat
            for seat, notes in enumerate(position.notes.seats)
            if not notes.has_left and seat not in leavers
        )
        winners = tuple(seat for seat in self.contenders(position) if seat in present)
        outcome = None
        if len(winners) < 2:
            if present and not winners:
                winners = best_placed(self.game, position.state, present)
            is_void = len(leavers) > 1 and not present
            outcome = Outcome(self.game.scores(position.state), winners, "VOID" if is_void else reason)
        return self._ruling_without_move(position, entry, (event,), leavers, outcome)

    def _ruling_without_move(
        self,
        position: Position,
        entry: Entry,
        events: tuple[object, ...],
        leavers: tuple[int, ...],
        outcome: Outcome | None,
    ) -> Ruling:
        """A resignation, a timeout or an ending: everyone sees it, and the game's state stays as it is."""
        before = position.notes
        after = replace(
            before,
            seats=tuple(
                replace(
                    notes,
                    version=notes.version + 1,
                    has_left=notes.has_left or seat in leavers,
                    may_take_back=False,
                )
                for seat, notes in enumerate(before.seats)
            ),
            to_act=() if outcome else before.to_act,
            public_version=before.public_version + 1,
            elapsed=entry.elapsed,
            outcome=outcome,
            entries=before.entries + 1,
        )
        events = (*events, Ended(outcome)) if outcome else events
        return self.count_time(position, Ruling(Position(position.state, after), entry, events))


def tidied_or_refused(text: str) -> str:
    tidied = tidy(text)
    if not tidied:
        raise MalformedMove("EMPTY_MOVE")
    if not tidied.isprintable() and not is_plain_text(tidied):
        raise MalformedMove("UNREADABLE_MOVE")
    return tidied
