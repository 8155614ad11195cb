"""Counting the words that players accept against the dictionary."""

import pytest

from ardoise_core import Match
from ardoise_core.engine.codec import dump_json, encode
from ardoise_core.games.bourse_aux_lettres.rules import unreadable
from ardoise_service.accounts.delete import delete_me
from ardoise_service.accounts.export import export_me
from ardoise_service.common.admins import COMMAND_CALLER as HOST
from ardoise_service.matches import history, imports, word_suggestions
from ardoise_service.model.effects import CountSuggestions
from ardoise_service.model.host_words import SUGGESTION_PERIOD, UsedWord, read_used_word
from ardoise_service.moderation.log import read_admin_log
from ardoise_service.moderation.words import add_word, dismiss_word_suggestion, list_word_suggestions
from ardoise_service.store import keys
from ardoise_service.store import word_suggestions as store
from ardoise_service.store.atomic_writes import AtomicWriter
from tests.support.word_scenes import draw_letter, play_and_check


@pytest.fixture(autouse=True)
def every_match_draws_one_letter(service, monkeypatch):
    start = Match.start
    monkeypatch.setattr(
        Match, "start", staticmethod(lambda *given, **named: start(*given, **named | {"seed": bytes(32)}))
    )


def accept_a_word(service, ending="zouk", *, is_accepted=True, seats=("me", "open")):
    """Zoé writes an object that is in no dictionary, and Max lets it count. The match goes on."""
    service.begin("lettres-sup", seats)
    word = draw_letter(service) + ending
    service.play(service.zoe, f"stop CP 1 un {word}")
    play_and_check(service, service.max, "done")
    if is_accepted:
        service.play(service.max, "accept CP 1")
    service.play(service.max, "done")
    return word.upper()


def play_a_match(service, ending="zouk", **how):
    word = accept_a_word(service, ending, **how)
    service.play(service.max, "resign")
    service.advance()
    return word


def counts(service):
    return {each.word: each.count for each in service.do(list_word_suggestions, HOST).items}


def test_an_accepted_word_is_counted_at_the_end_with_no_player_and_survives_a_backup(service):
    play_a_match(service, "zak", is_accepted=False)
    word = accept_a_word(service)
    assert counts(service) == {}
    service.play(service.max, "resign")
    service.advance()
    service.back_up_and_restore()
    assert counts(service) == {word: 1}
    assert service.redis.zrange(keys.WORD_SUGGESTIONS, 0, -1) == [f"fr:object:{word}"]


def test_the_same_players_count_a_word_once_a_week_and_an_upload_counts_nothing(service):
    word = play_a_match(service)
    play_a_match(service, "ZOÛK")
    assert counts(service) == {word: 1}
    service.max = service.new_player("Léa")
    play_a_match(service)
    assert counts(service) == {word: 2}
    service.advance(SUGGESTION_PERIOD)
    file = dump_json(encode(service.do(history.get_record, service.zoe, service.match_id)))
    service.do(imports.import_record, service.zoe, file)
    assert counts(service) == {word: 2}
    play_a_match(service)
    assert counts(service) == {word: 3}


def test_a_new_partner_does_not_lift_a_players_limit(service, monkeypatch):
    monkeypatch.setattr(word_suggestions, "MAX_SUGGESTIONS_PER_PLAYER", 1)
    word = play_a_match(service)
    service.max = service.new_player("Léa")
    play_a_match(service, "zak")
    assert counts(service) == {word: 1}


def test_a_crossword_appeal_is_counted_if_it_is_won_and_adopting_it_makes_the_word_playable(service):
    for letter, vote in (("Q", "accept"), ("X", "refuse")):
        service.begin("mots-croises", appeals=True)
        play_and_check(service, service.zoe, f"ask D4=Z E4={letter}")
        play_and_check(service, service.max, vote)
        service.play(service.max, "resign")
    assert counts(service) == {"ZQ": 1}
    service.do(add_word, HOST, "fr", "playable", "ZQ")
    assert service.redis.zcard(keys.WORD_SUGGESTIONS) == 0
    service.begin("mots-croises")
    play_and_check(service, service.zoe, "D4=Z E4=Q")
    assert service.view(service.zoe).scores == (2, 0)


def test_a_players_counted_words_are_exported_end_with_the_week_and_go_with_the_player(service):
    def kept():
        return service.redis.keys(keys.suggested_by("*"))

    word = play_a_match(service)
    assert service.do(export_me, service.max).dossier.counted_words == (f"fr:object:{word}",)
    rest_of_week = SUGGESTION_PERIOD - service.now % SUGGESTION_PERIOD
    assert [0 < service.redis.pttl(key) <= rest_of_week for key in kept()] == [True, True]
    for player in (service.zoe, service.max):
        service.do(delete_me, player)
    assert (kept(), counts(service)) == ([], {word: 1})


def test_a_word_that_is_won_at_the_bourse_is_counted(service):
    service.begin("bourse-aux-lettres", appeals=True)
    players = service.zoe, service.max
    while True:
        (seat,) = service.view(service.zoe).to_act
        seen = service.view(players[seat])
        if "done" in seen.legal_moves:
            break
        service.play(players[seat], seen.legal_moves[0])
    word = unreadable(seen.view.racks[seat])
    play_and_check(service, players[seat], f"ask word {word.lower()}")
    service.play(players[1 - seat], "accept")
    service.play(service.max, "resign")
    assert counts(service) == {word: 1}


def test_a_rude_word_is_not_counted(service):
    play_a_match(service, "zouk de merde")
    assert counts(service) == {}


def test_a_match_with_a_bot_account_counts_nothing(service):
    service.max = service.new_player("Robot", is_program=True)
    play_a_match(service)
    assert counts(service) == {}


def test_an_adopted_word_and_a_dismissed_one_leave_the_list_and_the_log_holds_no_dismissed_text(service):
    adopted, dismissed = play_a_match(service, "zouk bleu"), play_a_match(service, "zak")
    service.do(add_word, HOST, "fr", "object", adopted.replace(" ", ""))
    assert counts(service) == {dismissed: 1}
    for _ in range(2):
        service.do(dismiss_word_suggestion, HOST, "fr", "object", dismissed.lower())
    service.back_up_and_restore()
    service.advance(SUGGESTION_PERIOD)
    play_a_match(service, "zak")
    assert counts(service) == {}
    latest, _ = service.do(read_admin_log, HOST).items
    assert (latest.action, latest.detail) == ("dismiss-word", "fr object")


def write_count(service, word, already_suggested):
    service.now += 1000
    effect = CountSuggestions([read_used_word("fr", "playable", word)], already_suggested, service.now)
    return service.run(AtomicWriter(service.services._redis).write(store.suggestion_commands(effect)))


def test_a_full_list_drops_the_oldest_of_the_least_counted(service, monkeypatch):
    monkeypatch.setattr(store, "MAX_SUGGESTIONS", 3)
    for word in ("OFTEN", "OFTEN", "ZOLD", "NEWER", "ANEWEST"):
        write_count(service, word, {})
    assert list(counts(service).items()) == [("OFTEN", 2), ("ANEWEST", 1), ("NEWER", 1)]


def test_of_two_matches_that_end_at_once_the_second_must_read_its_players_limit_again(service):
    assert [write_count(service, word, {"player": 0}) for word in ("ONE", "TWO")] == [True, False]


@pytest.mark.parametrize(
    ("use", "typed"), [("object", "dés à tzouk"), ("city", "Le Tzouk-sur-Mer"), ("city", "Tzouk (a:b)")]
)
def test_adopting_a_suggestion_as_it_is_listed_accepts_what_the_player_typed(use, typed):
    word = read_used_word("fr", use, typed)
    stored = UsedWord.from_text(str(word.as_suggestion()))
    assert read_used_word(*stored).id == word.id
