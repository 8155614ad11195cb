"""The short chaos test, and what its audit would notice. `python -m tests.support.chaos` is the long one."""

import copy
import json

import pytest

from ardoise_core import games, record_of, write_record
from tests.support.chaos.app_client import ON_SOCKET, SOCKET_CLOSED, STREAM_DOWN
from tests.support.chaos.audit import MatchAudit, listing_violations
from tests.support.chaos.run import run_chaos_test
from tests.support.matches import played, start


def first(by_id):
    return next(iter(by_id.values()))


TOURNAMENT_FAULTS = {
    "which is in no round": lambda audit: first(audit.listed).append("another"),
    "a round started in part": lambda audit: first(audit.listed).pop(),
    "a round or a pair too many": lambda audit: (rounds := first(audit.views)["rounds"]).append(rounds[0]),
    "is stranded": lambda audit: first(audit.views).update(status="playing"),
    "not a recount": lambda audit: first(audit.views)["standings"][0].update(points=0),
}
PAIRING_FAULTS = {
    "was paired twice": lambda audit: first(audit.listed).append("another"),
    "to which they were sent": lambda audit: first(audit.listed).pop(),
    "3 requests led to": lambda audit: (told := first(audit.told)).append(told[0]),
    "is stranded": lambda audit: first(audit.told).append(None),
}
STREAM_FAULTS = {
    "rebuilt view as": lambda audit: first(audit.followed)[0]["view"].popitem(),
    "rebuilt status as playing": lambda audit: first(audit.followed)[0].update(status="playing"),
}


def assert_it_would_notice(audit, faults):
    """Each fault spoils a copy of a real run's audit, which must then say these words."""
    for words, spoil in faults.items():
        spoil(spoilt := copy.deepcopy(audit))
        assert words in " ".join(spoilt.violations())


@pytest.mark.exhaustive
@pytest.mark.timeout(900)
def test_no_acknowledged_move_is_lost_or_doubled_and_no_match_stranded_by_any_kind_of_failure(tmp_path):
    report = run_chaos_test(tmp_path, seed=9, matches=2 * len(games.IDS), kills=0, pause=0.7, downtime=0.5)
    assert report.violations == [], report.output
    assert {audit.game for audit in report.audits} == set(games.IDS)
    assert len(report.kills) == 6
    assert report.counts["records read again"] >= len(report.audits)
    assert report.counts["broken connections"] > 0
    for name in ("pairings of two who both waited", "rounds and pairings begun just before a failure"):
        assert report.counts[name] > 0
    assert report.counts[ON_SOCKET] > 0
    assert report.counts[STREAM_DOWN] + report.counts[SOCKET_CLOSED] > 0
    for name in ("moves answered both ways", "streams taken up again", "of which the end came as a patch"):
        assert report.counts[name] > 0
    assert_it_would_notice(next(audit for audit in report.audits if audit.followed), STREAM_FAULTS)
    for audit in report.tournament_audits:
        assert_it_would_notice(audit, TOURNAMENT_FAULTS)
    for audit in report.pairing_audits:
        assert_it_would_notice(audit, PAIRING_FAULTS)

    # The same audit, had the service kept one move less or one more than these players were told.
    audit = next(audit for audit in report.audits if any(audit.acknowledged.values()))
    told = next(filter(None, audit.acknowledged.values()))
    told.append(told[0])
    assert "lost" in " ".join(audit.violations())
    del told[-2:]
    assert "once more than acknowledged" in " ".join(audit.violations())


def test_the_audit_notices_a_match_that_is_listed_twice_or_not_at_all():
    assert listing_violations("myMatches", ["a", "b", "c"], ["a", "b"]) == []
    assert listing_violations("myMatches", ["a", "a"], ["a", "b"]) == [
        "b: myMatches lacks it",
        "a: myMatches has it twice",
    ]


def audit_of(match):
    record = json.loads(write_record(record_of(match)))
    return MatchAudit("id", "morpion", record["commitment"], {0: ["A1", "C1"], 1: ["B1", "resign"]}, record)


@pytest.mark.parametrize(
    ("moves", "violation"),
    [
        (["A1", "B1", "C1", "resign"], None),
        (["A1", "B1", "resign"], "seat 0 lost C1"),
        (["A1", "B1", "C1", "D1", "E1", "resign"], "seat 0 has E1 once more than acknowledged"),
        (["C1", "B1", "A1", "resign"], "seat 0 has its moves out of order"),
    ],
)
def test_the_audit_notices_a_sound_record_that_is_not_what_the_players_were_told(moves, violation):
    violations = audit_of(played(start("morpion"), *moves)).violations()
    assert f"morpion id: {violation}" in violations if violation else violations == []


def test_the_audit_notices_a_doubled_entry_and_a_match_that_never_ended():
    audit = audit_of(played(start("morpion"), "A1", "B1", "C1", "resign"))
    audit.record["log"].insert(0, audit.record["log"][0])
    assert audit.violations() == [
        "morpion id: the record does not verify (RECORD_MOVE_REFUSED)",
        "morpion id: seat 0 has A1 once more than acknowledged",
    ]
    audit.record = None
    assert audit.violations() == ["morpion id: stranded"]
