"""Le Trésor du dragon, or Dragon's Hoard."""

from typing import get_args

from ardoise_core.engine.free_text import FreeText
from ardoise_core.engine.game import Game, Trait
from ardoise_core.games.tresor_du_dragon import events, masking, moves, rules, view

GAME = Game(
    id="tresor-du-dragon",
    traits=frozenset({Trait.CHANCE}),
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=get_args(events.Event),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.parse,
    legal=rules.legal,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("GOLD_COUNTED",),
    free_text=FreeText(
        mask_state=masking.mask_state, mask_move=masking.mask_move, mask_event=masking.mask_event
    ),
)
