"""A head start, and hints for one member, in a group's matches."""

import pytest

from ardoise_core.engine.head_start import seat_with_head_start
from ardoise_service.groups import single_matches
from ardoise_service.matches import watch
from tests.support.group_scenes import code_of

SMALL = {"headStart": "small"}


def test_in_a_round_both_go_to_their_member_and_to_no_other_table(service, club):
    lou, ada = club.add("Lou", "Ada")
    club.start_round(options=SMALL, head_start_for=lou.player, hints_for=lou.player)
    for caller in (service.zoe, service.max, lou, ada):
        match = service.do(watch.get_match, caller, club.read(by=caller).my_match_id)
        players = [each.player_id for each in match.players]
        seat = players.index(lou.player) if lou.player in players else None
        assert (seat_with_head_start(match.options), match.hints_seat) == (seat, seat)


@pytest.mark.parametrize(
    ("options", "is_named"), [(SMALL, False), ({}, True), ({**SMALL, "headStartSeat": 1}, True)]
)
def test_a_round_needs_a_size_and_a_member_and_takes_no_seat(service, club, options, is_named):
    member = service.max.player if is_named else None
    assert code_of(club.start_round, options=options, head_start_for=member) == "HEAD_START_NEEDS_MEMBER"


def test_a_round_gives_no_hints_to_an_outsider(club):
    assert code_of(club.start_round, hints_for="nobody") == "MEMBER_NOT_FOUND"


def test_a_single_match_and_a_challenge_name_the_seat(service, club):
    terms = {"options": {**SMALL, "headStartSeat": 1}, "hints_seat": 1}
    seated = club.do(
        single_matches.create_group_match, "morpion", (service.zoe.player, service.max.player), **terms
    )
    challenge = club.do(single_matches.challenge_in_group, service.max.player, "morpion", **terms)
    for match in (seated, challenge):
        assert (seat_with_head_start(match.options), match.hints_seat) == (1, 1)
