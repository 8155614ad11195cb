"""The rules of La Bourse aux lettres."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from typing import Annotated

from ardoise_core import wheel
from ardoise_core.engine.appeals import NO_APPEALS, AllowsAppeals, Appeals, AppealVote, Ask, words_to_appeal
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStartSeat,
    HeadStartSize,
    head_start_of,
)
from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.engine.verdicts import DECENT, CountsConjugated, OverruledWord
from ardoise_core.games.bourse_aux_lettres.events import Deal, Declined, Offer, Rested, Ruined, Spun, Trade
from ardoise_core.games.bourse_aux_lettres.moves import Bid, Call, Deposit, Move, Sell

FIRST_PURSE, GOAL = 30, 60
HEAD_STARTS = Amounts(10, 20, 28)
"""Écus more in the first purse."""
RACK_SIZE = 12
LOT = 3
"""The letters in a sale, and in the shortest word."""
LOT_PRICE = 1
VOWELS = "AEIOUY"


@dataclass(frozen=True, slots=True)
class Options:
    """The options of La Bourse aux lettres."""

    language: Annotated[Language, "The language of the wheel and of the words."] = Language.FR
    decent_words: Annotated[bool, OmitDefault(), "Slurs and rude words are refused."] = False
    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0
    conjugated_verbs: CountsConjugated = False
    appeals: AllowsAppeals = False


class Phase(StrEnum):
    """Before a draw, picking a letter on a +, bidding, or straight after a purchase."""

    DRAWING = "drawing"
    """The drawer may trade, then spins."""
    PICKING = "picking"
    """The wheel stopped on a +."""
    BIDDING = "bidding"
    """An auction is open."""
    BOUGHT = "bought"
    """The buyer may trade."""


@dataclass(frozen=True, slots=True)
class State:
    wheel: wheel.Wheel
    purses: tuple[int, ...] = (FIRST_PURSE, FIRST_PURSE)
    racks: tuple[str, ...] = ("", "")
    phase: Phase = Phase.DRAWING
    drawer: int = 0
    mover: int = 0
    offer: Offer | None = None
    last_deal: Deal | None = None
    decent_words: Annotated[bool, OmitDefault()] = False
    passed: Annotated[tuple[int, ...], OmitDefault()] = ()
    """The seats that have dropped out of the open auction."""
    ruined: Annotated[tuple[int, ...], OmitDefault()] = ()
    """The seats that are out, the earliest first. Between two players a ruin ends the match instead."""
    conjugated_verbs: CountsConjugated = False
    appeals: Annotated[Appeals, OmitDefault()] = NO_APPEALS


def payout(length: int) -> int:
    return 10 * (min(length, 8) - 2) if length >= LOT else 0


def unreadable(letters: str) -> str:
    """Consonants, then vowels. A purchase may be forced, so a rack is put in an order that spells nothing."""
    return "".join(sorted(letters, key=lambda letter: (letter in VOWELS, letter)))


def setup(options: Options, seats: int, dice: Dice) -> State:
    purses = tuple(FIRST_PURSE + head_start_of(seat, options, HEAD_STARTS) for seat in range(seats))
    racks = ("",) * seats
    return State(
        wheel.Wheel(options.language),
        purses,
        racks,
        decent_words=options.decent_words,
        conjugated_verbs=options.conjugated_verbs,
        appeals=Appeals.at_start(seats, are_allowed=options.appeals),
    )


def to_act(state: State) -> tuple[int, ...]:
    voter = state.appeals.voter
    return (state.mover if voter is None else voter,)


def can_pay(state: State, seat: int, ecus: int) -> bool:
    return state.purses[seat] >= ecus and len(state.racks[seat]) < RACK_SIZE


def is_ruined(state: State, seat: int) -> bool:
    return state.purses[seat] == 0 and len(state.racks[seat]) < LOT


def seats_after(state: State, seat: int) -> list[int]:
    """The other seats that are still in the match, going round the table from this one."""
    around = (*range(seat + 1, len(state.purses)), *range(seat))
    return [other for other in around if other not in state.ruined]


def may_deposit(state: State) -> bool:
    return state.phase in (Phase.DRAWING, Phase.BOUGHT) and len(state.racks[state.mover]) >= LOT


def legal(state: State, seat: int) -> list[Move]:
    """Every move but the words."""
    if state.appeals.voter is not None:
        return [*AppealVote]
    if state.offer is not None:
        return [Call.PASS, *map(Bid, range(state.offer.ecus + 1, state.purses[seat] + 1))]
    if state.phase is Phase.PICKING:
        return [*wheel.legal(state.wheel)]
    lots = dict.fromkeys(combinations(sorted(state.racks[seat]), LOT))
    sales = [Sell("".join(lot)) for lot in lots]
    if state.phase is Phase.BOUGHT:
        return [Call.DONE, *sales]
    return [*(wheel.legal(state.wheel) if can_pay(state, seat, 1) else ()), *sales]


def apply(state: State, seat: int, move: Move, context: Context) -> Step[State]:
    state.appeals.require_in_order(seat, move)
    if isinstance(move, AppealVote):
        return voted(state, move)
    if state.appeals.latest:
        state = replace(state, appeals=state.appeals.put_away())
    if state.offer is not None:
        if isinstance(move, Bid):
            return raised(state, state.offer, seat, move.ecus)
        if move is Call.PASS:
            return put_to_the_table(
                replace(state, passed=(*state.passed, seat)), state.offer, Declined(seat, is_forced=False)
            )
        raise IllegalMove("AUCTION_OPEN", letter=state.offer.letter)
    if state.phase is Phase.PICKING and not isinstance(move, wheel.Pick):
        raise IllegalMove("WHEEL_AWAITS_LETTER")
    if isinstance(move, Bid) or move is Call.PASS:
        raise IllegalMove("NO_AUCTION")
    if isinstance(move, Ask):
        return asked(state, seat, move.move, context)
    if isinstance(move, Deposit | Sell):
        return traded(state, seat, move, context)
    if isinstance(move, Call):
        if state.phase is not Phase.BOUGHT:
            raise IllegalMove("MUST_DRAW")
        return Step(next_draw(state), (Rested(seat),))
    return drawn(state, seat, move, context.dice)


def drawn(state: State, seat: int, move: wheel.WheelMove, dice: Dice) -> Step[State]:
    if state.phase is Phase.BOUGHT:
        raise IllegalMove("NOT_DONE_YET")
    if len(state.racks[seat]) == RACK_SIZE:
        raise IllegalMove("RACK_FULL", most=RACK_SIZE)
    if state.purses[seat] == 0:
        raise IllegalMove("PURSE_EMPTY")
    turned = wheel.turn(state.wheel, move, dice)
    spun = (Spun(seat, turned.roll, turned.letter),) if turned.roll and isinstance(move, wheel.Spin) else ()
    if turned.letter is None:
        return Step(replace(state, wheel=turned, phase=Phase.PICKING), spun)
    return offered(replace(state, wheel=turned), Offer(seat, turned.letter, 1), *spun)


def raised(state: State, standing: Offer, seat: int, ecus: int) -> Step[State]:
    if ecus <= standing.ecus:
        raise IllegalMove("BID_TOO_LOW", ecus=standing.ecus)
    if ecus > state.purses[seat]:
        raise IllegalMove("BID_TOO_HIGH", ecus=state.purses[seat])
    return offered(state, Offer(seat, standing.letter, ecus))


def offered(state: State, offer: Offer, *earlier: object) -> Step[State]:
    return put_to_the_table(state, offer, *earlier, offer)


def put_to_the_table(state: State, offer: Offer, *earlier: object) -> Step[State]:
    """Whoever cannot raise passes. The next seat that has not passed is asked, or else the auction ends."""
    rivals = [seat for seat in seats_after(state, offer.seat) if seat not in state.passed]
    bidders = [seat for seat in rivals if can_pay(state, seat, offer.ecus + 1)]
    priced_out = [seat for seat in rivals if seat not in bidders]
    events = (*earlier, *(Declined(seat, is_forced=True) for seat in priced_out))
    if not bidders:
        return knocked_down(state, offer, *events)
    passed = (*state.passed, *priced_out)
    return Step(replace(state, phase=Phase.BIDDING, mover=bidders[0], offer=offer, passed=passed), events)


def knocked_down(state: State, offer: Offer, *earlier: object) -> Step[State]:
    """The last bidder pays and takes the letter."""
    buyer, deal = offer.seat, Deal(offer.seat, Trade.PURCHASE, offer.letter, offer.ecus)
    state = settled(state, deal, -offer.ecus, state.racks[buyer] + offer.letter)
    if len(state.purses) > 2 and is_ruined(state, buyer):
        return Step(next_draw(replace(state, ruined=(*state.ruined, buyer))), (*earlier, deal, Ruined(buyer)))
    may_trade = len(state.racks[buyer]) >= LOT
    return Step(
        replace(state, phase=Phase.BOUGHT, mover=buyer) if may_trade else next_draw(state), (*earlier, deal)
    )


def next_draw(state: State) -> State:
    # When the drawer is the last one left, the match is over.
    drawer = next(iter(seats_after(state, state.drawer)), state.drawer)
    return replace(state, phase=Phase.DRAWING, drawer=drawer, mover=drawer)


def traded(state: State, seat: int, move: Deposit | Sell, context: Context) -> Step[State]:
    rack = rack_after(state, seat, move)
    if isinstance(move, Sell):
        lot = unreadable(move.letters) if state.decent_words else move.letters
        deal = Deal(seat, Trade.SALE, lot, LOT_PRICE)
        return Step(settled(state, deal, deal.ecus, rack), (deal,))
    context.require_playable(state.wheel.language, move.letters, counts_conjugated=state.conjugated_verbs)
    require_decent(state, move.letters, context)
    return deposited(state, seat, move.letters, rack)


def asked(state: State, seat: int, move: Deposit, context: Context) -> Step[State]:
    rack_after(state, seat, move)
    language = state.wheel.language
    words = words_to_appeal(context, language, [move.letters], counts_conjugated=state.conjugated_verbs)
    require_decent(state, move.letters, context)
    appeals, event = state.appeals.opened(seat, move, words, seats_after(state, seat))
    return Step(replace(state, appeals=appeals), (event,))


def voted(state: State, vote: AppealVote) -> Step[State]:
    appeals, events = state.appeals.after_vote(vote)
    state, appeal = replace(state, appeals=appeals), appeals.latest
    if not (appeal and appeal.is_accepted):
        return Step(state, events)
    (word,) = appeal.words
    return deposited(state, appeal.seat, word, rack_after(state, appeal.seat, Deposit(word)), *events)


def rack_after(state: State, seat: int, move: Deposit | Sell) -> str:
    """It refuses a trade of too few letters, or of letters that the seat does not hold."""
    if isinstance(move, Sell) and len(move.letters) != LOT:
        raise IllegalMove("SELL_THREE")
    if len(move.letters) < LOT:
        raise IllegalMove("WORD_TOO_SHORT")
    rack, missing = state.racks[seat], []
    for letter in move.letters:
        if letter not in rack:
            missing.append(letter)
        rack = rack.replace(letter, "", 1)
    if missing:
        raise IllegalMove("LETTERS_MISSING", letters=missing)
    return rack


def require_decent(state: State, word: str, context: Context) -> None:
    if state.decent_words and not context.check(state.wheel.language, word, DECENT).is_accepted:
        raise IllegalMove("WORD_INDECENT")


def deposited(state: State, seat: int, word: str, rack: str, *earlier: object) -> Step[State]:
    deal = Deal(seat, Trade.DEPOSIT, word, payout(len(word)))
    return Step(settled(state, deal, deal.ecus, rack), (*earlier, deal))


def settled(state: State, deal: Deal, gain: int, rack: str) -> State:
    purses, racks = list(state.purses), list(state.racks)
    purses[deal.seat] += gain
    racks[deal.seat] = unreadable(rack) if state.decent_words else rack
    return State(
        wheel=state.wheel,
        purses=tuple(purses),
        racks=tuple(racks),
        phase=state.phase,
        drawer=state.drawer,
        mover=state.mover,
        offer=None,
        last_deal=deal,
        decent_words=state.decent_words,
        ruined=state.ruined,
        conjugated_verbs=state.conjugated_verbs,
        appeals=state.appeals,
    )


def overruled_words(state: State, event: object) -> list[OverruledWord]:
    return state.appeals.overruled_words(state.wheel.language, event)


def scores(state: State) -> tuple[int, ...]:
    return state.purses


def rank_keys(state: State) -> tuple[tuple[int, int], ...]:
    """The longer a seat stayed in the match the better, and then the richer."""
    return tuple(
        (state.ruined.index(seat) if seat in state.ruined else len(state.ruined), purse)
        for seat, purse in enumerate(state.purses)
    )


def outcome(state: State) -> Outcome | None:
    for seat, purse in enumerate(state.purses):
        if purse >= GOAL:
            return Outcome(state.purses, (seat,), "FORTUNE_MADE")
        if len(state.purses) == 2 and is_ruined(state, seat):
            return Outcome(state.purses, (1 - seat,), "RUINED")
    if len(state.ruined) == len(state.purses) - 1:
        return Outcome(state.purses, tuple(seats_after(state, state.ruined[-1])), "LAST_ONE_LEFT")
    return None
