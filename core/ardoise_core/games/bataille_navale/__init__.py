"""Bataille navale, or Sea Battle."""

from ardoise_core.engine.game import Game, Trait
from ardoise_core.games.bataille_navale import moves, rules, view

GAME = Game(
    id="bataille-navale",
    traits=frozenset({Trait.HIDDEN, Trait.CHANCE, Trait.SIMULTANEOUS}),
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.FleetPlaced, rules.Miss, rules.Hit, rules.Sunk),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.parse,
    legal=rules.legal,
    has_unlisted_moves=rules.is_placing,
    apply=rules.apply,
    view=view.view,
    reveal=view.reveal,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("FLEET_SUNK",),
    stage=rules.is_placing,
    is_public=moves.is_shot,
)
