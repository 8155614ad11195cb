"""Anyone can send a child a link to a puzzle, so nothing that is shown for an id repeats its text."""

import pytest

from ardoise_core import games, puzzles
from ardoise_core.engine.sentences import interface_languages

TEXT = "meetme"
SHAPES = [
    "{text}",
    "{text}_fr_2026-01-01",
    "{game}_fr_{text}",
    "{game}_fr_sent_{text}",
    "{game}_fr_sent_{text} at the gate",
    "{game}_fr_g1_{text}",
    "{game}_fr_g1_v999_{text}",
]


@pytest.mark.parametrize("game", games.IDS)
def test_the_refusal_of_an_id_does_not_quote_it(game):
    for shape in SHAPES:
        with pytest.raises(puzzles.UnknownPuzzle) as caught:
            puzzles.find(shape.format(game=game, text=TEXT))
        assert not any(TEXT in caught.value.sentence(language) for language in interface_languages())
