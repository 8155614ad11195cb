"""Morpion, or Five in a Row."""

from ardoise_core.engine.cells import Cell
from ardoise_core.engine.game import Game
from ardoise_core.games.morpion import rules, view

GAME = Game(
    id="morpion",
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.Marked, rules.Struck),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=Cell.from_text,
    legal=rules.legal,
    apply=rules.apply,
    view=view.view,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("TARGET_REACHED", "NO_LINE_LEFT"),
)
