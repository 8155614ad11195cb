"""Moves typed in French, and the example moves that each game lists."""

import json
import unicodedata
from importlib.resources import files

import pytest

from ardoise_core import Refusal, games
from ardoise_core.engine.appeals import AppealVote
from ardoise_core.engine.notation import fold, tidy
from ardoise_core.engine.referee import canonical_spelling
from tests.support.matches import played, playouts, refusal, start

every_game = pytest.mark.parametrize("game_id", games.IDS)


def french_by_move(game_id):
    examples = json.loads(files(games.load(game_id).package).joinpath("move_examples.json").read_bytes())
    return {example["move"]: example["french"] for example in examples}


def read(game_id, text):
    return str(games.load(game_id).parse(tidy(text)))


def verbs_of(moves):
    """A verb is a first word in small letters. A cell has none."""
    return {verb if (verb := move.split()[0]).islower() else "a cell" for move in moves}


@every_game
def test_each_example_is_canonical_and_its_french_is_the_same_move_however_it_is_typed(game_id):
    for move, french in french_by_move(game_id).items():
        assert read(game_id, move) == read(game_id, french) == move
        assert read(game_id, unicodedata.normalize("NFD", f"  {french} ".replace("'", "’"))) == move
        for typed in (french.upper(), fold(french), fold(french).lower(), french.capitalize()):
            assert fold(read(game_id, typed)) == fold(move)


@every_game
def test_every_verb_that_is_played_has_an_example(game_id):
    moves = [entry.move for *_, last in playouts(game_id) for entry in last.log if entry.move]
    if hasattr(games.load(game_id).options_type(), "appeals"):
        moves += ["ask", *AppealVote]
    assert moves
    assert verbs_of(moves) - {"resign"} <= verbs_of(french_by_move(game_id))


@pytest.mark.parametrize(
    ("game_id", "typed", "move"),
    [
        ("architecte", "Va ouest fenetre sud", "go W window S"),
        ("bourse-aux-lettres", "je passe", "pass"),
        ("course-a-la-voile", "pivoter à droite", "swing R"),
        ("course-a-la-voile", "avancer a a g", "sail FFL"),
        ("lettres-sup", "j’ai fini", "done"),
        ("message-secret", "coder au hasard", "message random"),
        ("message-secret", "message aléatoire", "message random"),
        ("tresor-du-dragon", "aller à la salle du trône", "go throne"),
        ("tresor-du-dragon", "acheter une épée", "buy sword"),
        # A player's own words are never translated.
        ("bourse-aux-lettres", "word passer", "word PASSER"),
        ("bourse-aux-lettres", "mot mot", "word MOT"),
        ("bourse-aux-lettres", "mot abandonner", "word ABANDONNER"),
        ("bourse-aux-lettres", "demander mot fini", "ask word FINI"),
        ("bourse-aux-lettres", "ask déposer tzouk", "ask word TZOUK"),
        ("lettres-sup", "écrire CP 1 écrire", "write CP 1 écrire"),
        ("lettres-sup", "passer CP 1 Passer", "pass CP 1 Passer"),
        ("message-secret", "coder au hasard des rues", "message au hasard des rues"),
        ("message-secret", "proposer au hasard", "guess au hasard"),
        ("tresor-du-dragon", "chevalier Épée", "knight Épée"),
        # This was read as `place R11 N` before `placer` was a verb.
        ("course-a-la-voile", "placer 11 N", "place R11 N"),
    ],
)
def test_a_verb_is_translated_and_nothing_else(game_id, typed, move):
    assert read(game_id, typed) == move


@pytest.mark.parametrize(
    ("game_id", "typed", "code"),
    [
        ("bourse-aux-lettres", "tourner 4", "WHEEL_NOT_A_SPIN"),
        ("bourse-aux-lettres", "abandon", "NOT_A_MARKET_MOVE"),
        ("course-a-la-voile", "naviguer X", "NOT_STEPS"),
        ("tresor-du-dragon", "acheter cheval", "NOT_FOR_SALE"),
    ],
)
def test_a_mistake_after_a_french_verb_is_named(game_id, typed, code):
    with pytest.raises(Refusal) as caught:
        read(game_id, typed)
    assert caught.value.code == code


@every_game
@pytest.mark.parametrize("typed", ["abandonner", "J’abandonne", " ABANDONNE "])
def test_a_resignation_in_french_needs_no_turn_and_is_logged_in_english(game_id, typed):
    match = start(game_id).play(1, typed)
    assert (match.outcome.reason, match.log[-1].move) == ("RESIGNED", "resign")
    assert canonical_spelling(match.referee.game, typed) == "resign"


def test_a_match_played_in_french_has_the_log_of_one_played_in_english():
    opening = start("bourse-aux-lettres")
    assert played(opening, "tourner 1", "miser 3").log == played(opening, "spin 1", "bid 3").log
    assert refusal(opening, "vendre QXZ").code == "LETTERS_MISSING"
