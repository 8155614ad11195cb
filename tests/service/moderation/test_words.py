"""The words that a host adds or removes."""

import json
import re
import subprocess

import pytest

from ardoise_core import Language, Refusal, read_record, verify, words
from ardoise_core.engine.codec import dump_json, encode
from ardoise_service.accounts.delete import give_up_match
from ardoise_service.analysis import dictionary, hints, reviews
from ardoise_service.common.admins import COMMAND_CALLER as HOST
from ardoise_service.common.callers import Caller
from ardoise_service.matches import history, imports, watch
from ardoise_service.model.jobs import Job, JobKind
from ardoise_service.moderation import words as host_words
from ardoise_service.moderation.log import read_admin_log
from ardoise_service.moderation.words import add_word, list_host_words, remove_word, undo_word
from ardoise_service.wiring import job_handlers
from tests.support.clients import Rest, refused, seated
from tests.support.servers import ARDOISE, clean_environment
from tests.support.word_scenes import draw_letter, play_and_check


def refusal_of(service, use_case, *arguments):
    with pytest.raises(Refusal) as caught:
        service.do(use_case, HOST, *arguments)
    return caught.value


def listed(service):
    return [(each.word, each.is_added) for each in service.do(list_host_words, HOST).items]


def test_a_word_is_added_listed_removed_and_undone_through_the_api(admin, zoe, api):
    word = {"language": "EN", "use": "Body part", "word": f" Zz{api.__name__}-é "}
    typed = f"zz{api.__name__}e"
    added = admin.do("adminAddWord", **word)
    assert (added["use"], added["isAdded"], added["isInDictionary"]) == ("body-part", True, False)
    assert zoe.word("en", typed)["categories"] == ["body-part"]
    assert added in admin.do("adminWords")["items"]
    assert admin.do("adminRemoveWord", **word)["isAdded"] is False
    assert zoe.word("en", typed)["categories"] == []
    admin.do("adminUndoWord", **word)
    assert refused(admin.do, "adminUndoWord", **word).code == "NO_HOST_WORD"


def test_the_command_has_effect_on_a_running_service_once_it_returns(server):
    def run(*arguments):
        data_dir = server.arguments[server.arguments.index("--data-dir") + 1]
        command = [ARDOISE, "admin", "word", *arguments, "--data-dir", data_dir]
        return subprocess.run(command, capture_output=True, text=True, env=clean_environment())

    zoe, max_ = Rest(server.url), Rest(server.url, "Max")
    match = seated(zoe, max_, "mots-croises")
    assert refused(zoe.play, match, "D4=W E4=J").code == "WORD_UNKNOWN"
    assert run("add", "fr", "playable", "w", "j").stdout == "Added: fr playable 'w j'\n"
    assert zoe.play(match, "D4=W E4=J")["scores"] == [2, 0]
    assert "w j" in [each["word"] for each in json.loads(run("list", "--json").stdout)]
    run("undo", "fr", "playable", "wj")
    assert not zoe.word("fr", "wj")["playable"]
    wrong = run("remove", "fr", "animaux", "chat")
    assert (wrong.returncode, "playable, object" in wrong.stderr) == (1, True)


def test_another_replica_knows_each_change_at_once(service, other_replica):
    def is_playable():
        return service.run(dictionary.look_up(other_replica, "fr", "table")).playable

    assert is_playable()
    service.do(remove_word, HOST, "fr", "playable", "Table")
    assert not is_playable()
    service.do(undo_word, HOST, "fr", "playable", "TABLE")
    assert is_playable()


def test_a_record_with_the_hosts_verdicts_verifies_and_uploads_once_the_word_is_undone(service):
    service.do(add_word, HOST, "fr", "playable", "zq")
    service.begin("mots-croises")
    play_and_check(service, service.zoe, "D4=Z E4=Q")
    service.play(service.max, "resign")
    service.do(undo_word, HOST, "fr", "playable", "zq")
    file = dump_json(encode(service.do(history.get_record, service.zoe, service.match_id)))
    assert verify(read_record(file)).outcome.scores == (2, 0)
    uploaded = service.do(imports.import_record, service.max, file)
    assert service.do(
        watch.get_match, service.max, uploaded.match_id, watch_key=uploaded.watch_key
    ).scores == (2, 0)


def test_a_cached_hint_gives_way_to_one_without_the_removed_word(service):
    service.begin("mots-croises", ("me", "bot:easy"))
    first = service.do_with_workers(hints.get_hint, service.zoe, service.match_id)
    service.do(remove_word, HOST, "fr", "playable", first.facts["word"])
    second = service.do_with_workers(hints.get_hint, service.zoe, service.match_id)
    assert second.facts["word"] != first.facts["word"]


def test_a_cached_review_gives_way_to_one_without_the_removed_word(service):
    def advised():
        review = service.do_with_workers(reviews.get_review, service.zoe, service.match_id)
        return [point.better.facts["word"] for point in review.turning_points]

    service.begin("mots-croises")
    play_and_check(service, service.zoe, "D4=O E4=R")
    service.play(service.max, "pass")
    service.play(service.zoe, "pass")
    word = advised()[0]
    service.do(remove_word, HOST, "fr", "playable", word)
    assert word not in advised()


def test_a_bot_writes_the_one_word_that_is_left_to_it(service, caplog):
    for word in words.vocabulary(Language.FR, words.Tier.WIDE).matching(".."):
        if word != "OR":
            service.do(remove_word, HOST, "fr", "playable", word)
    service.begin("mots-croises", ("bot:master", "me"))
    service.advance()
    assert list(service.view(service.zoe).view.words) == ["OR"]
    assert "was refused" not in caplog.text


def test_a_spectator_reads_an_added_answer_only_if_it_is_decent(service, other_replica):
    service.begin("lettres-sup")
    letter = draw_letter(service)
    decent, rude = f"{letter}zouk bleu", f"{letter}zouk de merde"
    assert service.do(add_word, HOST, "fr", "object", decent).is_decent
    assert not service.do(add_word, HOST, "fr", "first-name", rude).is_decent
    service.play(service.zoe, f"stop CP 1 {decent}; CE1 1 {rude}")
    play_and_check(service, service.max, "done")
    key = service.view(service.zoe).watch_key
    seen = service.run(watch.get_match(other_replica, Caller(None, "en"), service.match_id, watch_key=key))
    answers = seen.view.marking.sheets[0].answers
    assert [(each.text, each.mark) for each in answers] == [(decent.upper(), "right"), ("•••", "right")]


def test_sheets_that_an_api_process_marks_follow_the_hosts_words_too(service, other_replica):
    service.begin("lettres-sup")
    word = draw_letter(service) + "zouk"
    service.play(service.zoe, f"stop CP 1 {word}")
    service.do(add_word, HOST, "fr", "object", word)
    # The time to hand in a sheet runs out, and Max is deleted before any worker has seen it.
    service.now += 60_000
    service.run(other_replica.clock.read())
    service.run(give_up_match(other_replica, service.match_id, service.max.player))
    log = service.do(history.get_record, service.zoe, service.match_id).log
    assert [each.is_accepted for entry in log for each in entry.verdicts] == [True]


def test_a_job_that_loads_no_word_game_neither_reads_nor_follows_the_hosts_words(
    service, other_replica, monkeypatch
):
    verdicts = []

    async def judge_a_word(services, job):
        verdicts.append(words.judge(Language.FR, "table").is_accepted)

    monkeypatch.setitem(job_handlers.JOB_HANDLERS, JobKind.PUZZLE, judge_a_word)
    service.do(remove_word, HOST, "fr", "playable", "table")
    service.run(job_handlers.run_job(other_replica, Job(JobKind.PUZZLE, "any")))
    assert (verdicts, other_replica.host_words.last_read.revision) == ([True], "")


def test_sheets_that_a_timeout_has_marked_follow_the_hosts_words(service):
    service.begin("lettres-sup")
    word = draw_letter(service) + "zouk"
    service.play(service.zoe, f"stop CP 1 {word}")
    service.do(add_word, HOST, "fr", "object", word)
    service.advance(60_000)
    assert [each.mark for each in service.view(service.zoe).view.marking.sheets[0].answers] == ["right"]


def longest_word_of(sentence):
    return max(re.findall(r"(?<![-'’\w])\w+(?![-'’\w])", sentence), key=len)


@pytest.mark.parametrize("must_pick", [False, True])
def test_message_random_draws_no_removed_word_and_its_record_replays_anywhere(
    service, other_replica, must_pick
):
    def random_message(caller, *, removes_a_word):
        """What the dice draw, and what is coded."""
        match = service.services.matches.cached(service.match_id)
        ruling = match.referee.play(match.position, match.to_act[0], "message random", 0, words.judge)
        drawn = ruling.position.state.rounds[-1].message
        if removes_a_word:
            service.run(remove_word(other_replica, HOST, "fr", "playable", longest_word_of(drawn)))
        for _ in range(2):
            service.play(caller, "message random", idempotency_key="sent twice")
            service.advance()
        return drawn, service.view(caller).view.ciphers[-1].message

    service.begin("message-secret", ourSentences=must_pick)
    drawn, first = random_message(service.zoe, removes_a_word=False)
    assert first == drawn
    service.play(service.max, f"guess {first}")
    drawn, second = random_message(service.max, removes_a_word=True)
    assert longest_word_of(drawn) not in second.split()
    service.play(service.zoe, f"guess {second}")
    record = service.do(history.get_record, service.zoe, service.match_id)
    assert [entry.move for entry in record.log[::2]] == ["message random", f"message {second}"]
    assert verify(read_record(dump_json(encode(record)))).outcome.reason == "BOTH_FOUND"


@pytest.mark.parametrize("must_pick", [False, True])
def test_message_secret_stops_offering_a_sentence_with_a_removed_word(service, must_pick):
    def offered():
        return service.view(service.zoe).view.suggestions

    def remove_a_word_of(sentence):
        service.do(remove_word, HOST, "fr", "playable", longest_word_of(sentence))

    service.begin("message-secret", ourSentences=must_pick)
    drawn = offered()
    remove_a_word_of(drawn[0])
    assert set() < set(offered()) <= set(drawn[1:])
    for sentence in drawn:
        remove_a_word_of(sentence)
    assert offered() == (drawn if must_pick else ())


@pytest.mark.parametrize(
    ("language", "known", "new"),
    [("fr", ("se laver", "laver"), ("s'azouker", "azouker")), ("en", ("to run", "ran"), ("zork", "to zork"))],
)
def test_a_verb_is_the_same_with_and_without_its_particle(service, language, known, new):
    def is_verb(word):
        return "verb" in service.run(dictionary.look_up(service.services, language, word)).categories

    assert list(map(is_verb, (*known, *new))) == [True, True, False, False]
    service.do(remove_word, HOST, language, "verb", known[0])
    service.do(add_word, HOST, language, "verb", new[0])
    assert list(map(is_verb, (*known, *new))) == [False, False, True, True]
    assert is_verb(new[1] + "s") == (language == "en")


def test_bad_input_is_refused_with_its_cause_and_changes_nothing(service):
    for typed, code in [
        (("de", "playable", "tisch"), "UNKNOWN_LANGUAGE"),
        (("fr", "dinosaure", "rex"), "UNKNOWN_USE"),
        (("fr", "playable", "R2D2"), "NOT_A_PLAYABLE_SPELLING"),
        (("fr", "playable", " "), "NOT_A_PLAYABLE_SPELLING"),
        (("fr", "animal", "a:b"), "NOT_AN_ANSWER_SPELLING"),
        (("fr", "animal", "\x1b[2Jchat"), "NOT_AN_ANSWER_SPELLING"),
        (("fr", "animal", "a" * 41), "HOST_WORD_TOO_LONG"),
    ]:
        refusal = refusal_of(service, add_word, *typed)
        assert (refusal.code, bool(refusal.sentence("fr"))) == (code, True)
    assert listed(service) == []


def test_at_the_limit_a_word_can_be_changed_but_none_added(service, monkeypatch):
    monkeypatch.setattr(host_words, "MAX_HOST_WORDS", 1)
    service.do(add_word, HOST, "fr", "playable", "tzouk")
    assert refusal_of(service, remove_word, "fr", "playable", "table").code == "TOO_MANY_HOST_WORDS"
    service.do(remove_word, HOST, "fr", "playable", "Tzouk")
    assert listed(service) == [("Tzouk", False)]


def test_each_change_is_logged_once_and_survives_a_backup(service, other_replica):
    for _ in range(2):
        service.do(add_word, HOST, "fr", "animal", "Tzouk doré")
    service.now += 1
    service.do(remove_word, HOST, "en", "playable", "table")
    service.back_up_and_restore()
    restored = service.run(list_host_words(other_replica, HOST)).items
    assert [(each.word, each.is_added) for each in restored] == [("table", False), ("Tzouk doré", True)]
    assert [(each.action, each.detail) for each in service.do(read_admin_log, HOST).items] == [
        ("remove-word", "en playable table"),
        ("add-word", "fr animal Tzouk doré"),
    ]
