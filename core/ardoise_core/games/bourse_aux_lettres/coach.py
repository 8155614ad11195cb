"""Hints and slips at the Bourse: the master's choices, with the word behind each."""

from ardoise_core.bots.contract import Situation
from ardoise_core.coaching.contract import Advice, Slip
from ardoise_core.engine.appeals import AppealVote, Ask, is_open
from ardoise_core.games.bourse_aux_lettres.appraisal import without
from ardoise_core.games.bourse_aux_lettres.bot import Trader, choose
from ardoise_core.games.bourse_aux_lettres.events import Offer
from ardoise_core.games.bourse_aux_lettres.moves import Bid, Call, Deposit, Move, Sell, parse
from ardoise_core.games.bourse_aux_lettres.rules import LOT, LOT_PRICE, payout
from ardoise_core.games.bourse_aux_lettres.view import View
from ardoise_core.wheel import Pick

# What each kind of slip costs.
MISSED_WIN, GIFTED_WIN, RUIN = 60, 50, 70
CLEAR_LOSS = 8
"""Écus. A smaller loss is no slip, and a larger one costs about a chance in a hundred for each écu."""


def advise(situation: Situation[View]) -> Advice:
    if is_open(situation.view.appeal):
        return Advice.of(AppealVote.ABSTAIN, "YOUR_CALL")
    trader, move = Trader(situation), parse(choose(situation).move)
    if situation.view.offer is not None:
        return _on_auction(trader, situation.view.offer, move)
    return _on_pick(trader, move) if isinstance(move, Pick) else _on_trade(trader, move)


def find_slip(situation: Situation[View], move: str) -> Slip | None:
    trader, played, offer = Trader(situation), parse(move), situation.view.offer
    if isinstance(played, Ask | AppealVote):
        return None
    cost = _cost_of_auction(trader, offer, played) if offer else _cost_of_trade(trader, played)
    if cost < CLEAR_LOSS:
        return None
    rack = trader.view.racks[trader.me]
    word = trader.appraiser.cash(rack)[1]
    if isinstance(played, Deposit) and word and not _can_win_now(trader, trader.me):
        better = Advice.of(Deposit(word), "PAYS_MOST", word=word, ecus=payout(len(word)))
    else:
        better = advise(situation)
    return None if better.move == move else Slip(min(cost, 100), better)


def _can_win_now(trader: Trader, seat: int) -> bool:
    view = trader.view
    return view.purses[seat] + trader.appraiser.cash(view.racks[seat])[0] >= view.goal


def _new_word(trader: Trader, seat: int, letter: str) -> str | None:
    """A word that this letter would allow, if it makes the rack richer by a word's worth."""
    rack, appraiser = trader.view.racks[seat], trader.appraiser
    before, _ = appraiser.cash(rack)
    ecus, word = appraiser.cash(rack + letter)
    return word if ecus - before > LOT_PRICE and word not in appraiser.words_in(rack) else None


def _on_auction(trader: Trader, offer: Offer, move: Move) -> Advice:
    letter, word = offer.letter, _new_word(trader, trader.me, offer.letter)
    if not isinstance(move, Bid):
        is_last = offer.ecus + 1 == trader.view.purses[trader.me]
        return Advice.of(move, "KEEP_ECUS" if is_last else "TOO_DEAR", letter=letter, ecus=offer.ecus + 1)
    facts = {"letter": letter, "ecus": move.ecus}
    if move.ecus <= trader.winning_price(trader.me, letter):
        if word:
            return Advice.of(move, "BID_FOR_WINNING_WORD", **facts, word=word)
        return Advice.of(move, "BID_TO_WIN", **facts)
    is_duel = len(trader.view.purses) == 2
    if trader.threats(offer):
        return Advice.of(move, "BID_TO_BLOCK" if is_duel else "BID_TO_BLOCK_ANOTHER", **facts)
    if word:
        return Advice.of(move, "BID_FOR_WORD", **facts, word=word)
    for rival in trader.rivals:
        if theirs := _new_word(trader, rival, letter):
            return Advice.of(
                move, "BID_TO_HINDER" if is_duel else "BID_TO_HINDER_ANOTHER", **facts, word=theirs
            )
    return Advice.of(move, "BID_FOR_LATER", **facts)


def _on_pick(trader: Trader, move: Pick) -> Advice:
    if word := _new_word(trader, trader.me, move.letter):
        return Advice.of(move, "PICK_FOR_WORD", letter=move.letter, word=word)
    return Advice.of(move, "PICK_FOR_LATER", letter=move.letter)


def _on_trade(trader: Trader, move: Move) -> Advice:
    view = trader.view
    rack = view.racks[trader.me]
    is_full = len(rack) == view.rack_size
    if isinstance(move, Deposit):
        reason = (
            "WORD_TO_WIN"
            if _can_win_now(trader, trader.me)
            else "WORD_FOR_ROOM"
            if is_full
            else "WORD_FOR_ECUS"
        )
        return Advice.of(move, reason, word=move.letters, ecus=payout(len(move.letters)), goal=view.goal)
    if isinstance(move, Sell):
        reason = (
            "SELL_TO_WIN"
            if _can_win_now(trader, trader.me)
            else "SELL_FOR_ROOM"
            if is_full
            else "SELL_FOR_ECU"
        )
        return Advice.of(move, reason, letters=list(move.letters), goal=view.goal)
    if word := trader.appraiser.cash(rack)[1]:
        return Advice.of(move, "KEEP_WORD" if move is Call.DONE else "SPIN_AND_KEEP", word=word)
    return Advice.of(move, "KEEP_LETTERS" if move is Call.DONE else "SPIN_FOR_LETTER")


def _cost_of_auction(trader: Trader, offer: Offer, played: Move) -> int:
    view, letter = trader.view, offer.letter
    purse, rack = view.purses[trader.me], view.racks[trader.me]
    mine, threats = trader.winning_price(trader.me, letter), trader.threats(offer)
    if isinstance(played, Bid):
        if played.ecus <= mine:
            return 0
        if played.ecus == purse and len(rack) + 1 < LOT:
            return RUIN
        if mine > offer.ecus and all(mine >= view.purses[rival] for rival in trader.rivals):
            return MISSED_WIN
        return round(played.ecus - max(*threats.values(), trader.worth(trader.me, letter), offer.ecus + 1))
    if mine > offer.ecus:
        return MISSED_WIN
    if any(not _can_win_now(trader, rival) for rival in threats):
        return GIFTED_WIN
    gain = trader.appraiser.cash(rack + letter)[0] - trader.appraiser.cash(rack)[0]
    return round(min(gain, trader.worth(trader.me, letter))) - offer.ecus - 1


def _cost_of_trade(trader: Trader, played: Move) -> int:
    view, cash = trader.view, trader.appraiser.cash
    purse, rack = view.purses[trader.me], view.racks[trader.me]
    if isinstance(played, Pick):
        return 0
    if not isinstance(played, Deposit | Sell):
        return MISSED_WIN if _can_win_now(trader, trader.me) else 0
    earned = payout(len(played.letters)) if isinstance(played, Deposit) else LOT_PRICE
    total = earned + cash(without(rack, played.letters))[0]
    if purse + total >= view.goal:
        return 0
    return MISSED_WIN if _can_win_now(trader, trader.me) else cash(rack)[0] - total
