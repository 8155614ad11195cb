import json
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from ardoise_core.engine.languages import Language
from ardoise_core.puzzles.ids import daily_ids
from ardoise_service.accounts import delete, export, progress
from ardoise_service.api.http.bodies import MAX_BODY_BYTES
from ardoise_service.model.accounts import IDLE_ACCOUNT_LIFETIME
from ardoise_service.model.durations import DAY
from ardoise_service.model.progress import merge
from ardoise_service.model.progress_format import read_progress, write_progress
from ardoise_service.store import keys
from ardoise_service.store.backup import BackupStore
from tests.support.account_scenes import before_next_call, finish_account_jobs, refusal_of
from tests.support.clients import refused

# The app's tests read the same files, so the two cannot drift apart.
FIXTURES = Path(__file__).parents[3] / "pwa" / "tests" / "hosts" / "progress" / "fixtures"
FORMAT_1 = json.loads((FIXTURES / "progress-1.json").read_text(encoding="utf-8"))
TIES = json.loads((FIXTURES / "ties.json").read_text(encoding="utf-8"))
PUZZLE = "donjon_fr_2026-01-01"
ROW = [5, 1, 9, 9, 0, 2]
GAME = {"stamps": ["easy"], "bestScore": 0, "puzzleGrade": 0, "bestPuzzleScore": 0}


def part(**fields):
    return {"version": 1, **fields}


def stored(service, caller):
    return service.do(progress.my_progress, caller).progress


def test_two_devices_end_with_the_same_progress_and_a_repeat_changes_nothing(zoe, max_):
    assert zoe.do("mergeProgress", progress=FORMAT_1)["progress"] == FORMAT_1
    tablet = part(
        games={"morpion": GAME}, matchDays=["2026-01-05"], dailies={PUZZLE: [1767261000, 1, 3, 26, 0, 0]}
    )
    merged = zoe.do("mergeProgress", progress=tablet)
    assert merged["progress"]["games"]["morpion"] == {**GAME, "stamps": ["easy", "medium"], "bestScore": 6}
    assert merged["progress"]["matchDays"] == ["2026-01-01", "2026-01-05", "2026-02-28"]
    assert merged["progress"]["dailies"][PUZZLE] == [1767261000, 1, 3, 26, 0, 1]
    assert zoe.do("mergeProgress", progress=FORMAT_1) == merged
    assert zoe.do("myProgress")["progress"] == zoe.do("exportMe")["dossier"]["progress"] == merged["progress"]
    assert zoe.do("myProgress", knownRevision=merged["revision"])["progress"] is None
    assert max_.do("myProgress")["progress"] == part(games={}, matchDays=[], puzzleDays=[], dailies={})


def test_a_wrong_value_is_refused_with_its_place_and_nothing_is_stored(zoe):
    row = f"progress.dailies.{PUZZLE}"
    for sent, code, field in [
        ({"version": 2}, "OUT_OF_RANGE", "progress.version"),
        (
            part(games={"morpion": {**GAME, "stamps": ["hello"]}}),
            "NOT_A_CHOICE",
            "progress.games.morpion.stamps.0",
        ),
        (part(games={"x" * 61: GAME}), "BAD_VALUE", "progress.games"),
        (part(matchDays=["2026-02-30"]), "BAD_VALUE", "progress.matchDays"),
        (part(puzzleDays=["2026-W01-4"]), "BAD_VALUE", "progress.puzzleDays"),
        (part(dailies={PUZZLE: "hello"}), "EXPECTED_LIST", row),
        (part(dailies={PUZZLE: [*ROW, "hello"]}), "BAD_LENGTH", row),
        (part(games={"morpion": GAME}, dailies={PUZZLE: [5, 4, 9, 9, 0, 2]}), "OUT_OF_RANGE", f"{row}.grade"),
    ]:
        refusal = refused(zoe.do, "mergeProgress", progress=sent)
        assert (refusal.code, refusal.facts["field"]) == (code, field)
    assert zoe.do("myProgress")["revision"] == ""


def test_what_cannot_have_been_played_is_left_out_and_the_rest_is_kept(service):
    others = "hello_fr_2026-01-01", "architecte_fr_2026-01-01", "donjon_fr_2027-01-17", "donjon_fr_sent_hello"
    sent = part(
        games={"hello": GAME, "morpion": GAME},
        matchDays=["1970-01-01", "2027-01-16", "2027-01-17"],
        dailies=dict.fromkeys((*others, "donjon_fr_2027-01-16"), ROW),
    )
    merged = service.do(progress.merge_progress, service.zoe, sent)
    assert merged.left_out == 7
    assert merged.progress == part(
        games={"morpion": GAME},
        matchDays=["2027-01-16"],
        puzzleDays=[],
        dailies={"donjon_fr_2027-01-16": ROW},
    )


def test_a_merge_that_is_overtaken_keeps_both(service, other_replica, monkeypatch):
    def overtake():
        return progress.merge_progress(other_replica, service.zoe, part(matchDays=["2026-01-01"]))

    before_next_call(monkeypatch, service.services.progress, "replace", overtake)
    service.do(progress.merge_progress, service.zoe, part(matchDays=["2026-01-02"]))
    assert stored(service, service.zoe)["matchDays"] == ["2026-01-01", "2026-01-02"]


def test_deleting_a_player_leaves_no_progress_even_in_the_middle_of_a_merge(
    service, other_replica, monkeypatch
):
    service.do(progress.merge_progress, service.zoe, FORMAT_1)
    before_next_call(
        monkeypatch,
        service.services.progress,
        "replace",
        lambda: delete.delete_me(other_replica, service.zoe),
    )
    refusal = refusal_of(service.do, progress.merge_progress, service.zoe, part(matchDays=["2026-01-02"]))
    assert refusal.code == "BAD_TOKEN"
    finish_account_jobs(service)
    assert not service.redis.exists(keys.progress_of(service.zoe.player))


def test_progress_comes_back_from_a_backup_and_keeps_an_idle_account(service):
    service.do(progress.merge_progress, service.zoe, FORMAT_1)

    async def back_up_and_restore():
        backups = BackupStore(service.services._redis)
        items = [item async for item in backups.items()]
        await backups.clear()
        await backups.restore(items)

    service.run(back_up_and_restore())
    service.advance(IDLE_ACCOUNT_LIFETIME + DAY)
    finish_account_jobs(service)
    assert not service.redis.exists(keys.player(service.max.player))
    assert service.do(export.export_me, service.zoe).dossier.progress == FORMAT_1


def test_merges_are_limited(service, monkeypatch):
    monkeypatch.setattr(progress, "MERGES_PER_PLAYER", type(progress.MERGES_PER_PLAYER)(1))
    service.do(progress.merge_progress, service.zoe, FORMAT_1)
    assert refusal_of(service.do, progress.merge_progress, service.zoe, FORMAT_1).code == "TOO_MANY_REQUESTS"


def test_a_year_of_every_puzzle_fits_in_one_request_and_in_20_kb_of_redis(service):
    random = Random(1)
    days = [date(2026, 1, 1) + timedelta(days=number) for number in range(365)]
    rows = {
        str(each): [
            1767261600 + number * 86400 + random.randrange(9999),
            each.grade,
            *random.sample(range(40), 2),
            0,
            2,
        ]
        for number, day in enumerate(days)
        for each in daily_ids(day, Language("fr"))
    }
    year = part(games={}, matchDays=list(map(str, days)), puzzleDays=list(map(str, days)), dailies=rows)
    assert len(json.dumps(year)) < MAX_BODY_BYTES
    assert service.do(progress.merge_progress, service.zoe, json.loads(json.dumps(year))).progress == year
    assert service.redis.hstrlen(keys.progress_of(service.zoe.player), "progress") < 20_000


@pytest.mark.parametrize("tie", TIES)
def test_the_first_attempt_is_chosen_as_in_the_app(tie):
    one, other = (read_progress(part(dailies={PUZZLE: tie[side]})) for side in ("one", "other"))
    assert write_progress(merge(one, other))["dailies"] == {PUZZLE: tie["merged"]}


def test_merging_is_commutative_associative_and_idempotent():
    random = Random(17)

    def any_progress():
        game = {key: random.randrange(3) for key in GAME} | {"stamps": random.sample(["easy", "master"], 1)}
        row = [random.randint(*ends) for ends in ((0, 1), (1, 2), (0, 1), (0, 1), (0, 1), (0, 2))]
        return read_progress(
            part(
                games={random.choice(["donjon", "morpion"]): game},
                matchDays=[f"2026-01-0{random.randint(1, 3)}"],
                dailies={random.choice([PUZZLE, PUZZLE, "donjon_en_2026-01-01"]): row},
            )
        )

    for _ in range(300):
        one, two, three = any_progress(), any_progress(), any_progress()
        assert merge(one, two) == merge(two, one)
        assert merge(merge(one, two), three) == merge(one, merge(two, three))
        assert merge(merge(one, two), two) == merge(one, two)
