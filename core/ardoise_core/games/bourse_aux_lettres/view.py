"""What is seen of the Bourse: everything."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core import wheel
from ardoise_core.engine.appeals import AppealsLeft, ShownAppeal
from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.engine.verdicts import CountsConjugated
from ardoise_core.games.bourse_aux_lettres.events import Deal, Offer
from ardoise_core.games.bourse_aux_lettres.rules import GOAL, LOT_PRICE, RACK_SIZE, Phase, State, payout

_PAYOUTS = tuple(map(payout, range(RACK_SIZE + 1)))


@dataclass(frozen=True, slots=True)
class View:
    """The wheel, the purses and the racks of the Bourse."""

    language: Annotated[Language, "The language of the words."]
    wheel: Annotated[wheel.WheelView, "The letter wheel."]
    phase: Annotated[Phase, "What the match waits for."]
    drawer: Annotated[int, "The seat whose draw this is."]
    purses: Annotated[tuple[int, ...], "Écus, by seat."]
    racks: Annotated[tuple[str, ...], "By seat, in the order bought, or sorted under `decentWords`."]
    offer: Annotated[Offer | None, "The bid to beat, during an auction."]
    last_deal: Annotated[Deal | None, "The latest purchase, deposit or sale."]
    goal: Annotated[int, "The écus that win."]
    rack_size: Annotated[int, "The most letters that a player may hold."]
    payouts: Annotated[tuple[int, ...], "What a word pays, by its length from 0."]
    lot_price: Annotated[int, "What three letters sell for."]
    passed: Annotated[
        tuple[int, ...],
        OmitDefault(),
        "With three or four seats, those that have dropped out of this auction.",
    ] = ()
    ruined: Annotated[
        tuple[int, ...], OmitDefault(), "With three or four seats, those that are out, the earliest first."
    ] = ()
    conjugated_verbs: CountsConjugated = False
    appeal: ShownAppeal = None
    appeals_left: AppealsLeft = ()


def view(state: State, seat: int | None) -> View:
    return View(
        language=state.wheel.language,
        wheel=wheel.view_of(state.wheel),
        phase=state.phase,
        drawer=state.drawer,
        purses=state.purses,
        racks=state.racks,
        offer=state.offer,
        last_deal=state.last_deal,
        goal=GOAL,
        rack_size=RACK_SIZE,
        payouts=_PAYOUTS,
        lot_price=LOT_PRICE,
        passed=state.passed,
        ruined=state.ruined,
        conjugated_verbs=state.conjugated_verbs,
        appeal=state.appeals.latest,
        appeals_left=state.appeals.left,
    )
