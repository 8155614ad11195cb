"""First results at the daily puzzles: each counts once, and who sees what of it."""

import asyncio
from collections import Counter
from dataclasses import replace
from random import Random

from ardoise_core import Language
from ardoise_core.bots.contract import Level
from ardoise_core.engine.codec import dump_json, encode
from ardoise_core.puzzles import find
from ardoise_core.puzzles.attempts import bot_attempt
from ardoise_core.puzzles.ids import read_id
from ardoise_service.accounts import delete, export, profile
from ardoise_service.common.callers import Caller
from ardoise_service.groups import members, my_groups
from ardoise_service.model.durations import DAY, MINUTE
from ardoise_service.model.puzzle_results import (
    RESULT_LIFETIME,
    PuzzleOutcome,
    PuzzleResult,
    puzzles_with_results,
    results_expire_at,
)
from ardoise_service.model.scopes import Scope
from ardoise_service.moderation import bans
from ardoise_service.puzzles import attempts
from ardoise_service.social import blocks
from ardoise_service.store import keys
from tests.support.group_scenes import Club, code_of

VISITOR = Caller(None, "en")
HOST = Caller(None, "en", is_admin=True)
GIVEN_UP = PuzzleResult(PuzzleOutcome.GIVEN_UP, 0)


def wrong_moves(puzzle_id):
    tries = (bot_attempt(find(puzzle_id), Level.EASY, Random(seed)) for seed in range(100))
    return next(attempt.moves for attempt in tries if not attempt.is_solved)


def names_in_group(day, caller):
    (group,) = day.compare(caller).groups
    return [member.name for member in group.members]


def stored_players(service):
    found = service.redis.keys(keys.puzzle_results("*"))
    return {player for key in found for player in service.redis.zrange(key, 0, -1)}


def test_only_the_first_finished_attempt_counts(service, day):
    assert day.attempt(service.zoe, ()).first_result is None
    first = day.attempt(service.zoe, wrong_moves(day.id)).first_result
    assert first.outcome == "failed"

    later = day.solve(service.zoe)
    assert (later.is_solved, later.first_result) == (True, first)
    assert day.give_up(service.zoe).first_result == first
    assert (day.compare(service.zoe).mine, day.spread()) == (first, [("failed", 1)])


def test_an_attempt_sent_many_times_at_once_and_in_both_languages_counts_once(service, day):
    async def send_all(services, caller):
        ids = [day.id, day.id.replace("_fr_", "_en_")] * 2
        return await asyncio.gather(
            *(attempts.attempt_puzzle(services, caller, each, day.right) for each in ids)
        )

    answers = service.do_with_workers(send_all, service.zoe)
    assert {answer.first_result for answer in answers} == {
        PuzzleResult(PuzzleOutcome.SOLVED, find(day.id).par)
    }
    assert day.spread() == [("solved", 1)]
    assert service.redis.keys(keys.puzzle_request("*")) == []


def test_giving_up_shows_the_solution_and_counts_as_not_solved(service, day):
    assert day.attempt(service.zoe, ()).solution is None
    answer = day.give_up(service.zoe)
    assert (answer.solution, answer.first_result) == (day.right, GIVEN_UP)
    assert day.solve(service.zoe).first_result == GIVEN_UP


def test_nothing_counts_for_a_visitor_a_reader_a_refused_move_or_an_endless_puzzle(service, day):
    reader = replace(service.zoe, grant=replace(service.zoe.grant, scopes=frozenset({Scope.READ})))
    assert day.solve(VISITOR).first_result is None
    assert day.solve(reader).first_result is None
    assert code_of(day.attempt, service.zoe, [*day.right, "A1"]) == "PUZZLE_OVER"
    assert day.attempt(service.zoe, (), "morpion_fr_g1_v1_a", gives_up=True).first_result is None
    assert code_of(day.compare, service.zoe, "morpion_fr_g1_v1_a") == "PUZZLE_NOT_DAILY"
    assert stored_players(service) == set()


def test_a_result_is_taken_and_kept_for_thirty_days_after_its_own(service, day):
    expiry = results_expire_at(read_id(day.id).day)
    assert expiry == service.now + DAY // 2 + 30 * DAY
    service.now = expiry - 1
    assert day.solve(service.zoe).first_result.outcome == "solved"
    (key,) = service.redis.keys(keys.puzzle_results("*"))
    assert service.redis.pexpiretime(key) == expiry
    assert len(service.do(export.export_me, service.zoe).dossier.puzzle_results) == 1

    service.now = expiry
    late = day.solve(service.max)
    assert (late.is_solved, late.first_result, day.spread()) == (True, None, [])
    assert stored_players(service) == {service.zoe.player}


def test_a_day_opens_when_it_begins_anywhere_on_earth(service, day):
    tomorrow = day.id.replace("morpion", "donjon").replace("-05", "-06")
    service.now -= 2 * 60 * MINUTE + 1
    assert code_of(day.compare, service.zoe, tomorrow) == "PUZZLE_NOT_YET"
    assert code_of(day.attempt, service.zoe, (), tomorrow) == "PUZZLE_NOT_YET"
    service.now += 1
    assert day.compare(service.zoe, tomorrow).spread == ()
    assert read_id(tomorrow) in puzzles_with_results(service.now)
    assert len(puzzles_with_results(service.now)) <= (RESULT_LIFETIME // DAY + 2) * 2 * len(Language)


def test_members_see_each_others_scores_and_strangers_only_the_spread(service, day):
    club = Club(service)
    club.join(service.max)
    club.add("Lou")
    stranger = service.new_player("Ada")
    day.give_up(service.zoe)
    day.solve(service.max)
    day.solve(stranger)

    assert names_in_group(day, service.zoe) == ["Max", "Zoé"]
    assert day.spread() == [("solved", 2), ("given-up", 1)]
    for outsider in (stranger, VISITOR):
        text = dump_json(encode(day.compare(outsider)))
        assert not any(secret in text for secret in ("Max", service.max.player, "Café"))
    assert f'"{day.right[0]}"' not in dump_json(encode(day.compare(service.zoe)))


def test_renames_blocks_bans_and_removal_hold(service, day):
    club = Club(service)
    club.join(service.max)
    day.solve(service.max)

    service.do(profile.rename, service.max, "Xq le grand")
    assert names_in_group(day, service.zoe) == ["Xq le grand"]
    service.do(blocks.block, service.zoe, service.max.player)
    alias = club.member(service.max).name
    assert names_in_group(day, service.zoe) == [alias] != ["Xq le grand"]

    service.do(bans.ban_player, HOST, service.max.player)
    assert (names_in_group(day, service.zoe), day.spread()) == ([], [])
    service.do(bans.unban_player, HOST, service.max.player)
    assert (names_in_group(day, service.zoe), day.spread()) == ([alias], [("solved", 1)])

    club.do(members.remove_group_member, service.max.player)
    assert (names_in_group(day, service.zoe), day.compare(service.max).groups) == ([], ())


def test_a_blocked_hosts_name_for_the_group_is_hidden_as_in_the_list_of_groups(service, day):
    Club(service).join(service.max)
    service.do(blocks.block, service.max, service.zoe.player)
    (listed,), (compared,) = (
        service.do(my_groups.my_groups, service.max).items,
        day.compare(service.max).groups,
    )
    assert compared.name == listed.name != day.compare(service.zoe).groups[0].name


def test_fewer_moves_rank_first_among_the_solved_and_last_among_the_failed(service, day):
    best_first = [("solved", 2), ("solved", 3), ("failed", 3), ("failed", 1), ("given-up", 0)]
    for outcome, score in sorted(best_first):
        result, player = PuzzleResult(PuzzleOutcome(outcome), score), service.new_player("Lou").player
        service.run(service.services.puzzle_results.add_if_first(read_id(day.id), player, result))
    assert [(each.outcome, each.score) for each in day.compare(VISITOR).spread] == best_first


def test_a_result_is_exported_restored_and_deleted_with_its_player(service, day):
    result = day.solve(service.zoe).first_result
    day.give_up(service.max)
    service.back_up_and_restore()

    (exported,) = service.do(export.export_me, service.zoe).dossier.puzzle_results
    assert (exported.puzzle_id, exported.outcome, exported.score) == (day.id, "solved", result.score)
    assert day.solve(service.max).first_result == GIVEN_UP
    assert all(service.redis.pttl(key) > 0 for key in service.redis.keys(keys.puzzle_results("*")))

    service.do(delete.delete_me, service.max)
    # A request that was under way.
    day.solve(service.max)
    assert (day.spread(), stored_players(service)) == ([("solved", 1)], {service.zoe.player})


def test_a_backup_taken_during_a_deletion_does_not_keep_the_result(service, day):
    day.solve(service.max)
    service.redis.delete(keys.player(service.max.player))
    service.back_up_and_restore()
    service.advance()
    assert stored_players(service) == set()


def test_the_spread_counts_every_score_of_every_outcome(service, day):
    scores = -12, -1, 0, 0, 7, 130
    results = [PuzzleResult(outcome, score) for outcome in PuzzleOutcome for score in scores]
    store, puzzle = service.services.puzzle_results, read_id(day.id)
    for result in results:
        service.run(store.add_if_first(puzzle, service.new_player("Lou").player, result))
    assert service.run(store.spread(puzzle)) == Counter(results)
