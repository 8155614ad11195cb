import json

import pytest

from ardoise_core import BadRecord, read_record, record_of, verify, write_record
from tests.support.matches import played, start

MATCH = played(start("bataille-navale"), "fleet random", "fleet random", "A1", "B2", "resign")
TEXT = write_record(record_of(MATCH, ("Zoé", "<b>")))


def fault_of(source, commitment=None):
    with pytest.raises(BadRecord) as caught:
        verify(read_record(source), commitment)
    assert caught.value.sentence("fr") != caught.value.sentence("en")
    return caught.value.code


@pytest.mark.parametrize(
    "source",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        json.dumps(json.loads(TEXT), sort_keys=True, indent="\t"),
    ],
    ids=["bom", "utf-16", "crlf", "reformatted"],
)
def test_a_record_opens_however_it_was_saved(source):
    record = read_record(source)
    assert record.players == ("Zoé", "<b>")
    assert verify(record, f" {MATCH.referee.commitment.upper()}\n") == MATCH


@pytest.mark.parametrize(
    ("alter", "code"),
    [
        (lambda record: record["log"][0]["draws"].reverse(), "RECORD_DICE_ALTERED"),
        (lambda record: record["log"][0].update(nonce="lucky"), "RECORD_DICE_ALTERED"),
        (lambda record: record.update(openingDraws=[6]), "RECORD_DICE_ALTERED"),
        (lambda record: record["log"][2].update(move="K11"), "RECORD_MOVE_REFUSED"),
        (lambda record: record["log"].pop(2), "RECORD_MOVE_REFUSED"),
        (lambda record: record["log"][2].update(elapsed=50), "RECORD_ENTRY_ALTERED"),
        (lambda record: record["log"][2].update(cause="timer"), "RECORD_ENTRY_ALTERED"),
        (lambda record: record["log"][2].pop("seat"), "RECORD_ENTRY_ALTERED"),
        (lambda record: record["log"].pop(), "RECORD_OUTCOME_ALTERED"),
        (lambda record: record["outcome"].update(winners=[0]), "RECORD_OUTCOME_ALTERED"),
        (lambda record: record.update(seed="00" * 32), "RECORD_SEED_ALTERED"),
        (lambda record: record.update(seed="xyz"), "BAD_SEED"),
        (lambda record: record.update(seed="00"), "BAD_SEED"),
        (lambda record: record.update(formatVersion=3, news=1), "RECORD_VERSION_UNKNOWN"),
        (lambda record: record["terms"].update(rulesVersion=99), "RULES_VERSION_UNKNOWN"),
        (lambda record: record["terms"].update(game="chess"), "UNKNOWN_GAME"),
        (lambda record: record["terms"].update(seats=10**9), "BAD_SEAT_COUNT"),
        (lambda record: record.pop("log"), "MISSING_FIELD"),
        (lambda record: record.pop("format"), "NOT_A_RECORD"),
    ],
)
def test_an_altered_record_is_refused_with_its_cause(alter, code):
    record = json.loads(TEXT)
    alter(record)
    assert fault_of(json.dumps(record)) == code


def test_a_damaged_file_is_refused_with_its_cause():
    assert fault_of(TEXT[:200]) == "NOT_JSON"
    assert fault_of(b"") == fault_of("[]") == "NOT_A_RECORD"
    assert fault_of(" " * 5_000_000) == "RECORD_TOO_LARGE"


def test_a_sound_record_with_another_seed_fails_against_the_kept_commitment():
    assert fault_of(TEXT, start("bataille-navale", number=1).referee.commitment) == "COMMITMENT_MISMATCH"


def test_a_replay_trusts_its_logged_verdicts_and_never_the_dictionary():
    record = json.loads(write_record(record_of(played(start("mots-croises"), "D4=A E4=S"))))
    record["log"][0]["move"] = "D4=Q E4=Z"
    assert fault_of(json.dumps(record)) == "RECORD_VERDICT_MISSING"
    record["log"][0]["verdicts"][0]["word"] = "QZ"
    assert verify(read_record(json.dumps(record))).sight().scores == (2, 0)
