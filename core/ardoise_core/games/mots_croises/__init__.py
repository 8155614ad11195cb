"""Les Mots croisés, or Two-Letter Crosswords."""

from ardoise_core.engine.appeals import APPEAL_EVENTS
from ardoise_core.engine.free_text import FreeText
from ardoise_core.engine.game import Game, Trait
from ardoise_core.games.mots_croises import masking, moves, rules, view

GAME = Game(
    id="mots-croises",
    seats=(2, 3, 4),
    traits=frozenset({Trait.WORDS}),
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.Written, rules.Passed, *APPEAL_EVENTS),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.parse,
    legal=rules.legal,
    has_unlisted_moves=lambda state: True,
    options_for_strangers={"decentWords": True, "appeals": False},
    overruled_words=rules.overruled_words,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("BOTH_PASSED", "ALL_PASSED"),
    free_text=FreeText(
        mask_state=masking.mask_state,
        mask_move=masking.mask_move,
        mask_event=masking.mask_event,
        mask_log=masking.mask_log,
        applies=lambda options: options.appeals,
    ),
)
