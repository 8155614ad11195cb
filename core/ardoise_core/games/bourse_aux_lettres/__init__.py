"""La Bourse aux lettres, or Letter Market."""

from ardoise_core.engine.appeals import APPEAL_EVENTS
from ardoise_core.engine.free_text import FreeText
from ardoise_core.engine.game import Game, Trait
from ardoise_core.games.bourse_aux_lettres import events, masking, moves, orders, rules, view

GAME = Game(
    id="bourse-aux-lettres",
    seats=(2, 3, 4),
    traits=frozenset({Trait.CHANCE, Trait.WORDS}),
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(
        events.Spun,
        events.Offer,
        events.Declined,
        events.Deal,
        events.Rested,
        events.Ruined,
        *APPEAL_EVENTS,
    ),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.parse,
    legal=rules.legal,
    has_unlisted_moves=rules.may_deposit,
    standing_order=orders.bid_within,
    bid_within=orders.bid_within,  # For programs that call `GAME.bid_within`.
    options_for_strangers={"decentWords": True, "appeals": False},
    overruled_words=rules.overruled_words,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    rank_keys=rules.rank_keys,
    out_seats=lambda state: state.ruined,
    outcome=rules.outcome,
    end_reasons=("FORTUNE_MADE", "RUINED", "LAST_ONE_LEFT"),
    free_text=FreeText(
        mask_state=masking.mask_state,
        mask_move=masking.mask_move,
        mask_event=masking.mask_event,
        mask_log=masking.mask_log,
        applies=lambda options: options.appeals,
    ),
)
