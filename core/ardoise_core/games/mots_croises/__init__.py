"""Les Mots croisés, or Two-Letter Crosswords."""

from ardoise_core.engine.game import Game, Trait
from ardoise_core.games.mots_croises import moves, rules, view

GAME = Game(
    id="mots-croises",
    seats=(2, 3, 4),
    traits=frozenset({Trait.WORDS}),
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.Written, rules.Passed),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.parse,
    legal=rules.legal,
    has_unlisted_moves=lambda state: True,
    options_for_strangers={"decentWords": True},
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
)
