"""L'Architecte, or The Architect."""

from ardoise_core.engine.game import Game
from ardoise_core.games.architecte import moves, rules, view

GAME = Game(
    id="architecte",
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.CameIn, rules.Walked, rules.Built),
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.parse,
    legal=rules.legal,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("NO_TURN_LEFT",),
)
