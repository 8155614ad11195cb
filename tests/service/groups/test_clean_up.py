"""A request that dies once it has written the group is finished by a worker."""

import pytest

from ardoise_service.groups import members, rounds, single_matches
from ardoise_service.store.job_schedule import LEASE


@pytest.fixture
def requests_die(monkeypatch):
    async def do_nothing(*_):
        pass

    for module in (members, rounds):
        monkeypatch.setattr(module, "run_at_once", do_nothing)


def unfinished(club):
    return {match.id for match in club.read().matches if match.status != "finished"}


def test_the_matches_of_a_replaced_round_and_of_former_members_end(service, club, requests_die):
    lou, ada = club.add("Lou", "Ada")
    pair = service.zoe.player, ada.player
    club.start_round(players=pair)
    newest = club.start_round(players=pair, calls_off_last_round=True).round.match_ids[0]
    club.seat(service.max, "bot:easy")
    kept = club.seat(lou, service.zoe).id
    for caller in (service.max, lou):
        club.do(single_matches.challenge_in_group, ada.player, "morpion", by=caller)
    club.do(members.remove_group_member, service.max.player)
    club.do(members.leave_group, by=lou)
    assert len(unfinished(club)) == 6
    service.advance(LEASE)
    assert unfinished(club) == {newest, kept}
    assert not {"unseat", "calloff"} & set(service.scheduled_kinds())


def test_a_member_who_is_back_by_then_keeps_their_new_matches(service, club, requests_die):
    club.do(members.remove_group_member, service.max.player)
    club.do(members.readmit_group_member, service.max.player)
    club.join(service.max)
    challenge = club.do(single_matches.challenge_in_group, service.max.player, "morpion")
    match = club.seat(service.zoe, service.max)
    service.advance(LEASE)
    assert unfinished(club) == {challenge.id, match.id}
    assert service.view(service.max).seat == 1
