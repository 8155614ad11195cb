import asyncio

import pytest

from ardoise_core import games
from ardoise_service.groups import members, next_game, rounds, watch
from ardoise_service.groups.edit import MEMBER_CHANGES_PER_PLAYER
from ardoise_service.matches import watch as match_watch
from ardoise_service.matches.start import SeatFiller
from ardoise_service.model.groups import MAX_SEATINGS
from ardoise_service.social import blocks
from tests.support.group_scenes import code_of, tables_of
from tests.support.in_process_service import until
from tests.support.markers import sampled


def everyone_in(view):
    return sorted(name for table in tables_of(view) for name in table)


@pytest.mark.parametrize("game", sampled(games.IDS, quick=["donjon"]))
def test_seven_members_are_shared_between_the_tables_of_any_game(service, club, game):
    callers = [service.zoe, service.max, *club.add(*"ABCDE")]
    view = club.start_round(game)
    most = max(games.load(game).seats)
    assert len(view.round.watchers) == (most == 2)
    assert len(tables_of(view)) == (3 if most == 2 else -(-7 // most))
    for caller in callers:
        match_id = club.read(by=caller).my_match_id
        assert (match_id is None) == (caller.player in view.round.watchers)
        if match_id:
            assert service.do(match_watch.get_match, caller, match_id).status == "playing"


def test_each_is_left_over_in_turn_and_may_get_a_bot(service, club):
    club.add("Lou")
    assert len({club.start_round().round.watchers for _ in range(3)}) == 3
    view = club.start_round(fill_with=SeatFiller.BOT_MASTER)
    assert (view.round.watchers, everyone_in(view)) == ((), ["Lou", "Max", "Zoé", "master"])


def test_a_round_leaves_out_the_absent_and_those_who_sit_out_unless_it_names_them(service, club):
    lou, ada = club.add("Lou", "Ada")
    service.advance(watch.PRESENCE)
    assert not any(each.is_present for each in club.read().members)
    assert code_of(club.start_round) == "NOT_ENOUGH_PLAYERS"
    club.do(next_game.set_group_playing, False)
    for caller in (lou, ada):
        club.do(watch.get_group, by=caller)
    assert everyone_in(club.start_round()) == ["Ada", "Lou"]
    named = service.zoe.player, service.max.player
    assert everyone_in(club.start_round(players=named)) == ["Max", "Zoé"]


def test_a_stream_keeps_its_reader_present_and_tells_when_another_has_gone(service, club, monkeypatch):
    monkeypatch.setattr(watch, "RENEWAL_SECONDS", 0.01)
    seen = []

    async def follow():
        async for view in watch.follow_group(service.services, service.max, club.id):
            seen.append([each.is_present for each in view.members])

    async def scene():
        following = asyncio.create_task(follow())
        await until(lambda: seen == [[True, True]])
        service.now += watch.PRESENCE
        await until(lambda: seen[-1] == [False, True])
        following.cancel()
        await asyncio.gather(following, return_exceptions=True)

    service.run(scene())


def test_a_latecomer_is_in_the_next_round(service, club):
    club.start_round("donjon")
    (lou,) = club.add("Lou")
    assert club.read(by=lou).my_match_id is None
    view = club.start_round("donjon", calls_off_last_round=True)
    assert [each.id for each in view.matches] == [club.read(by=lou).my_match_id]
    assert [each.played for each in view.members] == [0, 0, 0]


def test_requests_for_one_round_start_it_once_even_on_two_replicas(service, other_replica, club):
    club.add("Lou", "Ada")

    async def rush():
        replicas = [service.services, other_replica] * 2
        starts = (rounds.start_group_round(each, service.zoe, club.id, 1, "morpion") for each in replicas)
        return await asyncio.gather(*starts)

    assert len({view.round for view in service.run(rush())}) == 1
    again = club.do(rounds.start_group_round, 1, "morpion", calls_off_last_round=True)
    assert [each.status for each in again.matches] == ["playing"] * 2


def test_a_round_that_is_refused_ends_nothing(service, club):
    before = club.start_round()
    refusals = {
        "UNKNOWN_GAME": {"game": "chess"},
        "NO_GAME_CHOSEN": {"game": None},
        "BAD_TABLE_SIZE": {"table_size": 3},
        "BAD_GROUP_PLAYERS": {"players": (service.max.player,) * 2},
        "MEMBER_NOT_FOUND": {"players": (service.max.player, "nobody")},
        "NOT_ENOUGH_PLAYERS": {"players": (service.max.player,)},
    }
    for code, arguments in refusals.items():
        assert code_of(club.start_round, **arguments, calls_off_last_round=True) == code
    assert code_of(club.do, rounds.start_group_round, 3, "morpion") == "WRONG_ROUND"
    assert club.read() == before


def test_the_vote_decides_unless_an_organiser_picks_and_a_round_clears_both(service, club):
    (lou,) = club.add("Lou")
    for caller, game in [(service.max, "donjon"), (service.zoe, "architecte")]:
        service.advance(1)
        view = club.do(next_game.vote_in_group, game, by=caller)
    assert view.next_game == "donjon"
    assert club.do(next_game.vote_in_group, "architecte", by=lou).next_game == "architecte"
    assert club.do(next_game.vote_in_group, by=lou).next_game == "donjon"
    assert code_of(club.do, next_game.vote_in_group, "chess") == "UNKNOWN_GAME"

    assert club.do(next_game.pick_group_game, "morpion", {"size": 9}, 60).next_game == "morpion"
    view = club.start_round(None, players=(service.zoe.player, lou.player))
    match = service.do(match_watch.get_match, lou, view.my_match_id)
    assert (match.game, match.options["size"], match.seconds_per_move) == ("morpion", 9, 60)
    assert (view.pick, view.votes, view.next_game) == (None, (), None)


def test_one_member_cannot_keep_every_phone_busy(service, club):
    # Joining was one change.
    for number in range(MEMBER_CHANGES_PER_PLAYER.amount - 1):
        club.do(next_game.set_group_playing, number % 2 == 0, by=service.max)
    assert code_of(club.do, next_game.vote_in_group, "donjon", by=service.max) == "TOO_MANY_REQUESTS"


def test_a_block_keeps_two_members_at_different_tables(service, club):
    lou, _ = club.add("Lou", "Ada")
    service.do(blocks.block, lou, service.max.player)
    tables = tables_of(club.start_round("donjon"))
    assert [len({"Lou", "Max"} & set(table)) for table in tables] == [1, 1]


def test_a_named_member_who_has_left_or_blocked_the_organiser_holds_up_no_round(service, club):
    lou, ada = club.add("Lou", "Ada")
    service.do(blocks.block, lou, service.zoe.player)
    club.do(members.leave_group, by=ada)
    named = tuple(each.player for each in (service.zoe, service.max, lou, ada))
    view = club.start_round("donjon", players=named, fill_with=SeatFiller.BOT_EASY)
    assert (everyone_in(view), view.round.watchers) == (["Max", "Zoé"], (lou.player,))


def test_a_member_with_five_unfinished_matches_holds_up_no_round(service, club):
    club.add("Lou")
    for _ in range(MAX_SEATINGS):
        club.seat(service.max, service.zoe)
    assert everyone_in(club.start_round("donjon")) == ["Lou", "Zoé"]
