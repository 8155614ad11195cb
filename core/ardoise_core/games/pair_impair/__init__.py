"""Pair / Impair, or Odds and Evens."""

from ardoise_core.engine.cells import Cell
from ardoise_core.engine.game import Game
from ardoise_core.games.pair_impair import rules, view

GAME = Game(
    id="pair-impair",
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.Numbered, rules.RoundWon),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=Cell.from_text,
    legal=rules.legal,
    is_even=lambda options: options.rounds % 2 == 0,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("ROUNDS_PLAYED",),
)
