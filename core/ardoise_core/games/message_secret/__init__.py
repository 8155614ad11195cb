"""Message secret, or Secret Message."""

from ardoise_core.engine.game import Game, Trait
from ardoise_core.games.message_secret import masking, moves, removed_words, rules, view

GAME = Game(
    id="message-secret",
    traits=frozenset({Trait.HIDDEN, Trait.CHANCE, Trait.WORDS}),
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.Coded, rules.Answered, rules.Proposed, rules.Revealed),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.parse,
    legal=rules.legal,
    has_unlisted_moves=lambda state: True,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("BOTH_FOUND", "HEAD_START_WINS_TIE", "BOXES_FULL"),
    is_public=moves.is_decoding,
    reveal=view.reveal,
    redraw=removed_words.redraw,
    leaders=rules.fewest_ticks,
    options_for_strangers={"ourSentences": True},
    free_text=masking.FREE_TEXT,
)
