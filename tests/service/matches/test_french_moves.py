"""A move is the same move in French: for keys, word checks, masking and resigning."""

import pytest

from ardoise_core import games
from ardoise_core.engine.notation import tidy
from ardoise_service.matches import history, moves
from ardoise_service.model.idempotency import move_digest
from tests.support.clients import refused, seated


def test_a_key_plays_a_move_once_whichever_way_it_is_spelt(zoe, max_):
    match = seated(zoe, max_, "mots-croises")
    version = zoe.play(match, "Passer", key="k")["version"]
    assert [zoe.play(match, again, key="k")["version"] for again in ("pass", "je passe")] == [version] * 2
    assert refused(zoe.play, match, "abandonner", key="k").code == "IDEMPOTENCY_KEY_REUSED"
    assert zoe.play(match, "abandonner", turn=zoe.get(match)["turn"])["reason"] == "RESIGNED"
    assert [each["move"] for each in max_.history(match) if each["move"]] == ["pass", "resign"]


def test_a_receipt_of_the_first_release_still_answers_its_repeat(service, monkeypatch):
    service.begin("morpion")
    with monkeypatch.context() as first_release:
        first_release.setattr(moves, "digest_in", lambda match, text: move_digest(tidy(text)))
        version = service.play(service.zoe, "f 7", idempotency_key="k").version
    assert service.play(service.zoe, "f 7", idempotency_key="k").version == version


def test_a_french_move_waits_for_the_dictionary_and_either_spelling_gets_its_answer(service):
    service.begin("mots-croises", appeals=True)
    french, english = "demander a1=q b1=z", "ask A1=Q B1=Z"
    assert service.play(service.zoe, french, idempotency_key="k").pending == french
    waiting = service.play(service.zoe, english, idempotency_key="k")
    assert (moves.is_pending_in(waiting, english), moves.is_pending_in(waiting, "passer")) == (True, False)
    service.advance()
    for again in (french, english):
        assert service.play(service.zoe, again, idempotency_key="k").to_act == (1,)
    assert service.play(service.max, "accepter").scores[0] > 0


def test_a_french_resignation_overtakes_a_pending_move_and_calls_off_a_waiting_match(service, zoe):
    service.begin("mots-croises")
    service.play(service.zoe, "D4=A E4=S")
    assert service.play(service.zoe, "abandonner").reason == "RESIGNED"
    assert zoe.play(zoe.create("morpion"), "j'abandonne")["reason"] == "CANCELLED"


def test_text_after_a_french_verb_is_masked_for_a_stranger(service):
    service.begin("tresor-du-dragon", terms={"is_listed": True})
    service.play(service.zoe, "chevalier Zorglub")
    for caller, is_shown in ((service.zoe, True), (service.max, False)):
        read = service.view(caller), service.do(history.get_history, caller, service.match_id)
        assert ("Zorglub" in repr(read)) == is_shown


@pytest.mark.parametrize(
    ("language", "heading", "resigning"),
    [("en", "Writing a move", "Gives up"), ("fr", "Écrire un coup", "Abandonne")],
)
def test_games_gives_rules_notation_and_examples_in_the_language_asked_for(
    api, server, language, heading, resigning
):
    listed = {game["id"]: game for game in api(server.url, language=language).games()}
    for game in games.every_game():
        served = listed[game.id]
        *own, resignation = served["exampleMoves"]
        assert served["rules"].startswith(f"# {served['name']}\n")
        assert f"## {heading}\n\n{served['notation']}\n" in served["rules"]
        assert own
        assert all(str(game.parse(example["french"])) == example["move"] for example in own)
        assert (resignation["move"], resignation["french"]) == ("resign", "abandonner")
        assert resignation["meaning"].startswith(resigning)
