"""Lettres sup', or Word School."""

from ardoise_core.engine.free_text import FreeText
from ardoise_core.engine.game import Game, Trait
from ardoise_core.games.lettres_sup import (
    clock,
    events,
    masked_log,
    masking,
    moves,
    overruled,
    rules,
    state,
    view,
)

GAME = Game(
    id="lettres-sup",
    seats=(2, 3, 4, 5, 6, 7, 8),
    traits=frozenset({Trait.HIDDEN, Trait.CHANCE, Trait.WORDS, Trait.SIMULTANEOUS}),
    options_type=state.Options,
    state_type=state.State,
    view_type=view.View,
    event_types=events.EVERY_TYPE,
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=state.to_act,
    parse=moves.parse,
    legal=rules.legal,
    has_unlisted_moves=lambda now: now.phase is not state.Phase.DRAWING,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("BAC_PASSED",),
    timers=clock.timers,
    keeps_own_time=True,
    waits_on_timer=clock.waits_on_timer,
    stage=rules.stage,
    is_public=moves.is_public,
    reveal=view.reveal,
    overruled_words=overruled.overruled_words,
    free_text=FreeText(
        mask_state=masking.mask_state,
        mask_move=masking.mask_move,
        mask_event=masking.mask_event,
        mask_log=masked_log.mask_log,
        load_lists=masking.load_lists,
    ),
)
