"""A Bourse bot: it bids what a letter adds to its rack, and holds its words until it needs the money."""

from dataclasses import dataclass

from ardoise_core.bots.contract import BotMove, Level, Situation
from ardoise_core.engine.appeals import AppealVote, is_open
from ardoise_core.games.bourse_aux_lettres.appraisal import appraiser, without
from ardoise_core.games.bourse_aux_lettres.events import Offer
from ardoise_core.games.bourse_aux_lettres.rules import LOT, Phase
from ardoise_core.games.bourse_aux_lettres.view import View
from ardoise_core.words import Tier


@dataclass(frozen=True, slots=True)
class Temper:
    """The settings of one level."""

    tier: Tier
    keenness: float
    """The share of a letter's worth that it will bid."""
    spite: float
    """The share of its worth to a rival that it will add."""
    whim: float
    """The most écus of random noise that it adds to its limit, or takes off."""
    reserve: int
    """It deposits a word whenever it has fewer écus than this."""
    sees_the_end: bool
    """Whether it notices a letter that would win the match at once, for any player."""


TEMPERS = {
    Level.EASY: Temper(Tier.BASIC, keenness=0.2, spite=0.0, whim=2.5, reserve=60, sees_the_end=False),
    Level.MEDIUM: Temper(Tier.COMMON, keenness=0.4, spite=0.0, whim=1.5, reserve=12, sees_the_end=False),
    Level.MASTER: Temper(Tier.WIDE, keenness=0.4, spite=0.15, whim=0.0, reserve=6, sees_the_end=True),
}


class Trader:
    def __init__(self, situation: Situation[View]) -> None:
        self.view, self.moves, self.random = situation.view, situation.legal_moves, situation.random
        self.me = situation.seat
        not_rivals = {self.me, *self.view.passed, *self.view.ruined}
        # Those who could still get the letter, and the one among them who gets it if nobody raises.
        self.rivals = [seat for seat in range(len(self.view.purses)) if seat not in not_rivals]
        self.rival = self.view.offer.seat if self.view.offer else self.rivals[0]
        self.temper = TEMPERS[situation.level]
        self.appraiser = appraiser(
            self.view.language, self.temper.tier, with_conjugated=self.view.conjugated_verbs
        )

    def worth(self, seat: int, letter: str) -> float:
        rack = self.view.racks[seat]
        if len(rack) == self.view.rack_size:
            return 0
        return self.appraiser.promise(rack + letter) - self.appraiser.promise(rack)

    def winning_price(self, seat: int, letter: str) -> int:
        """The most that this seat could pay for the letter and still win on the spot. Zero if it cannot."""
        rack, purse = self.view.racks[seat], self.view.purses[seat]
        if len(rack) == self.view.rack_size:
            return 0
        return max(0, min(purse, purse + self.appraiser.cash(rack + letter)[0] - self.view.goal))

    def rivals_worth(self, letter: str) -> float:
        return sum(self.worth(seat, letter) for seat in self.rivals) / len(self.rivals)

    def threats(self, offer: Offer) -> dict[int, int]:
        """The winning price of each rival who could still buy this letter and win on the spot."""
        prices = {seat: self.winning_price(seat, offer.letter) for seat in self.rivals}
        # All but the last bidder would have to raise.
        return {seat: price for seat, price in prices.items() if price >= offer.ecus + (seat != offer.seat)}

    def bid(self, offer: Offer) -> str:
        temper, letter, purse = self.temper, offer.letter, self.view.purses[self.me]
        # The last écu goes only on a letter that makes a word, since an empty purse is close to ruin.
        has_word = self.appraiser.cash(self.view.racks[self.me] + letter)[1] is not None
        affordable = purse if has_word else purse - 1
        least = offer.ecus + 1
        if temper.sees_the_end:
            if (mine := self.winning_price(self.me, letter)) >= least:
                return f"bid {mine}"
            threats = self.threats(offer)
            blocking_bid = max([least, *threats.values()])
            if threats and blocking_bid <= affordable:
                return f"bid {blocking_bid}"
        limit = temper.keenness * self.worth(self.me, letter) + temper.spite * self.rivals_worth(letter)
        limit += self.random.uniform(-temper.whim, temper.whim)
        return f"bid {least}" if least <= min(limit, affordable) else "pass"

    def pick(self) -> str:
        def appeal(move: str) -> float:
            letter = move[-1]
            appeal = self.worth(self.me, letter) + self.random.uniform(0, 2 * self.temper.whim)
            if self.temper.sees_the_end:
                theirs = max(self.winning_price(seat, letter) for seat in self.rivals)
                appeal += 2 * (self.winning_price(self.me, letter) - theirs)
                appeal -= self.rivals_worth(letter) / 2
            return appeal

        return max(self.moves, key=appeal)

    def trade(self) -> str:
        rack, purse = self.view.racks[self.me], self.view.purses[self.me]
        ways_on = [move for move in self.moves if not move.startswith("sell")]
        ecus, word = self.appraiser.cash(rack)
        wins = purse + ecus >= self.view.goal
        is_pressed = not ways_on or purse == 0 or len(rack) == self.view.rack_size
        if word and (wins or is_pressed or purse < self.temper.reserve):
            return f"word {word}"
        if len(rack) >= LOT and (wins or is_pressed):
            return f"sell {self.least_useful(rack)}"
        return self.random.choice(ways_on)

    def least_useful(self, rack: str) -> str:
        kept = rack
        for _ in range(LOT):
            kept = max((without(kept, letter) for letter in sorted(set(kept))), key=self.appraiser.promise)
        return without(rack, kept)


def choose(situation: Situation[View]) -> BotMove:
    if is_open(situation.view.appeal):
        return BotMove(str(AppealVote.ABSTAIN))
    trader, view = Trader(situation), situation.view
    if view.offer is not None:
        return BotMove(trader.bid(view.offer))
    return BotMove(trader.pick() if view.phase is Phase.PICKING else trader.trade())
