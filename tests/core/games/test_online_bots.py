import json
from random import Random

import pytest

from ardoise_core import BadTerms, Match, OutOfTurn, games
from ardoise_core.bots.bout import bout
from ardoise_core.bots.online import choose_move
from ardoise_core.engine.codec import encode
from ardoise_core.engine.masking import other_seats
from ardoise_core.engine.sight import sight_of
from tests.support.markers import sampled

SEED = bytes(32)


def as_sent(match, seat):
    """What the REST API sends a seat among strangers."""
    sight = sight_of(match.referee, match.position, seat, masked=other_seats(match.referee, seat))
    return json.loads(json.dumps({**encode(sight), "game": match.referee.game.id}))


@pytest.mark.parametrize("game_id", sampled(games.IDS, quick=["donjon", "message-secret"]))
def test_every_game_is_played_to_its_end_from_the_json_of_a_masked_view(game_id):
    game, random = games.load(game_id), Random(0)

    def decide(match, seat, level):
        return choose_move(as_sent(match, seat), level, random)

    opening = Match.start(game, game.options_for_strangers, seats=2, seed=SEED)
    *_, last = bout(opening, ["medium", "easy"], decide)
    assert last.outcome.winners


def test_another_seats_turn_and_an_unknown_view_are_refused():
    match = Match.start("morpion", seed=SEED)
    with pytest.raises(OutOfTurn):
        choose_move(as_sent(match, 1))
    with pytest.raises(BadTerms) as caught:
        choose_move({**as_sent(match, 0), "view": {"rows": 3}})
    assert caught.value.facts["field"].startswith("view")
