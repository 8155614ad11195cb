"""Le Donjon, or Dungeon Tiles: after a game by Reiner Knizia; not affiliated."""

from ardoise_core.engine.game import Game, Trait, all_leaders
from ardoise_core.games.donjon import moves, rules, view

GAME = Game(
    id="donjon",
    seats=(1, 2, 3, 4, 5),
    traits=frozenset({Trait.HIDDEN, Trait.CHANCE, Trait.SIMULTANEOUS}),
    options_type=rules.Options,
    state_type=rules.State,
    view_type=view.View,
    event_types=(rules.TilePlaced, rules.PlacementsShown, rules.RoundExplored, rules.TileDrawn),
    head_starts=rules.HEAD_STARTS,
    setup=rules.setup,
    to_act=rules.to_act,
    parse=moves.Placement.from_text,
    legal=rules.legal,
    apply=rules.apply,
    view=view.view,
    reveal=view.reveal,
    scores=rules.scores,
    outcome=rules.outcome,
    end_reasons=("DUNGEON_EXPLORED",),
    leaders=all_leaders,
)
