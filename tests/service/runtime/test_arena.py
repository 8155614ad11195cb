import pytest

from ardoise_core.engine.head_start import HeadStart
from ardoise_service.runtime.arena import _play, result_of


@pytest.mark.parametrize(
    ("ranks", "winner", "score"),
    [
        ((2, 1), 0, 1),
        ((1, 2), 1, 0),
        ((1, 1), None, 0.5),
        ((2, 1, 2), 0, 1),
        ((1, 1, 3), None, 0.75),
        ((1, 2, 2, 4, 5), 1, 0.625),
    ],
)
def test_a_bot_scores_the_share_of_the_table_that_it_beat(ranks, winner, score):
    result = result_of(ranks, seat=1, move_seconds=())
    assert (result.winner, result.score) == (winner, score)


def test_the_first_bot_has_the_head_start_in_either_seat():
    options = {"size": 4, "rounds": 4}
    bots = ("medium", "medium")
    results = [_play("pair-impair", options, bots, 2, HeadStart.LARGE, number) for number in range(4)]
    assert [result.winner for result in results] == [0] * 4
