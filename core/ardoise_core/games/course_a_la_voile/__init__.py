"""La Course à la voile, or Regatta."""

from ardoise_core.engine.game import Game, Trait
from ardoise_core.games.course_a_la_voile import moves, progress, rules, view

GAME = Game(
    id="course-a-la-voile",
    seats=(2, 3, 4),
    traits=frozenset({Trait.CHANCE}),
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.BoatPlaced, rules.BoatMoved, rules.BoatStayed, rules.GateCrossed, rules.WindRolled),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.parse,
    legal=rules.legal,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("LINE_CROSSED",),
    rank_keys=progress.rank_keys,
)
