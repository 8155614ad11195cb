import asyncio

import pytest

from ardoise_core import Refusal
from ardoise_service.common.callers import Caller
from ardoise_service.groups import create, join, members, my_groups
from ardoise_service.matches import invitations
from ardoise_service.model.groups import CODE_LIFETIME, MAX_GROUPS_PER_PLAYER
from ardoise_service.social import blocks
from tests.support.group_scenes import code_of

VISITOR = Caller(None, "en")


def test_a_code_admits_for_twelve_hours_and_then_only_brings_members_back(service, club):
    service.advance(CODE_LIFETIME - 1)
    club.add("Lou")
    service.advance(1)
    assert code_of(club.add, "Ada") == "GROUP_CODE_EXPIRED"
    assert club.join(service.max).code is None
    assert service.do(join.get_group_invitation, service.max, club.code).group_id == club.id


def test_renewing_ends_the_old_code_and_a_repeat_keeps_the_new_one(service, club):
    renewed, again = (club.do(join.renew_group_code, "key").code for _ in range(2))
    assert club.code != renewed == again
    assert code_of(club.add, "Lou") == "GROUP_CODE_EXPIRED"
    club.code = renewed
    club.add("Lou")
    assert len(club.read().members) == 3


def test_a_removed_member_comes_back_by_no_code_until_the_host_lets_them(service, club):
    for _ in range(2):
        view = club.do(members.remove_group_member, service.max.player)
    assert [each.name for each in view.removed] == ["Max"]
    assert code_of(club.join, service.max) == "REMOVED_FROM_GROUP"
    assert code_of(club.do, members.leave_group, by=service.max) == "GROUP_NOT_FOUND"
    club.code = club.do(join.renew_group_code).code
    assert code_of(club.join, service.max) == "REMOVED_FROM_GROUP"
    assert club.read(by=club.add("Lou")[0]).removed == ()

    club.do(members.readmit_group_member, service.max.player)
    assert club.join(service.max).my_role == "member"


def test_someone_whom_the_host_has_blocked_cannot_join(service, club):
    lou = service.new_player("Lou")
    service.do(blocks.block, service.zoe, lou.player)
    assert code_of(club.join, lou) == "PLAYER_UNAVAILABLE"


def test_wrong_codes_count_with_those_of_matches(service, club):
    lou = service.new_player("Lou")
    for use_case in (join.join_group, invitations.get_invitation) * 5:
        assert code_of(service.do, use_case, lou, "AAAAAAAA") == "CODE_NOT_FOUND"
    assert code_of(club.join, lou) == "TOO_MANY_GUESSES"
    club.add("Ada")


def test_a_class_that_gives_an_old_code_or_gives_it_for_a_match_has_guessed_nothing(service, club):
    fresh = club.do(join.renew_group_code).code
    for _ in range(32):
        assert code_of(service.do, join.get_group_invitation, VISITOR, club.code) == "GROUP_CODE_EXPIRED"
        with pytest.raises(Refusal) as caught:
            service.do(invitations.get_invitation, VISITOR, fresh)
        assert (caught.value.code, caught.value.facts) == ("CODE_NOT_FOUND", {"isGroupCode": True})
    assert service.do(join.get_group_invitation, VISITOR, fresh).member_count == 2


def joins_at_once(service, other_replica, club, count):
    callers = [service.new_player(f"Élève {number}") for number in range(count)]

    async def rush():
        replicas = service.services, other_replica
        joins = (join.join_group(replicas[n % 2], caller, club.code) for n, caller in enumerate(callers))
        return await asyncio.gather(*joins, return_exceptions=True)

    return [answer.code for answer in service.run(rush()) if isinstance(answer, Exception)]


def test_a_class_joins_at_once_from_one_address_through_two_replicas(service, other_replica, club):
    assert joins_at_once(service, other_replica, club, 32) == []
    assert [each.is_present for each in club.read().members] == [True] * 34


@pytest.mark.exhaustive
def test_a_rush_fills_a_group_and_no_more(service, other_replica, club, monkeypatch):
    monkeypatch.setattr(join, "MAX_MEMBERS", 60)
    assert joins_at_once(service, other_replica, club, 61) == ["GROUP_FULL"] * 3


def test_a_player_has_room_for_twenty_groups(service, club):
    lou = service.new_player("Lou")
    made = [service.do(create.create_group, lou, "Club") for _ in range(MAX_GROUPS_PER_PLAYER)]
    assert code_of(service.do, create.create_group, lou, "Club") == "TOO_MANY_GROUPS"
    assert code_of(club.join, lou) == "TOO_MANY_GROUPS"
    service.do(members.leave_group, lou, made[0].id)
    service.advance(1)
    club.join(lou)
    assert service.do(my_groups.my_groups, lou).items[0].id == club.id


def test_a_repeated_creation_makes_one_group(service):
    first, second = (service.do(create.create_group, service.zoe, "Café", True, "key") for _ in range(2))
    assert first == second
    assert len(service.do(my_groups.my_groups, service.zoe).items) == 1


def test_a_group_needs_a_name_that_can_be_read(service, club):
    for name, code in {" ": "BAD_GROUP_NAME", "x" * 41: "BAD_GROUP_NAME", "a\x00": "UNREADABLE_NAME"}.items():
        assert code_of(service.do, create.create_group, service.zoe, name) == code
        assert code_of(club.do, create.rename_group, name) == code
    assert club.do(create.rename_group, "CM2 🎲").name == "CM2 🎲"
