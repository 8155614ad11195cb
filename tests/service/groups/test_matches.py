from dataclasses import astuple

from ardoise_core import verify
from ardoise_service.accounts import preferences
from ardoise_service.common.callers import Caller
from ardoise_service.groups import create, no_shows, single_matches, spectate, standings
from ardoise_service.matches import history, inbox, join, watch
from ardoise_service.model.groups import EVENING_GAP, MAX_CHALLENGES, MAX_SEATINGS
from ardoise_service.social import blocks
from tests.support.group_scenes import code_of

ODD_NAME = "Le Gros Tonton !"


def test_an_organiser_seats_members_and_bots_without_playing(service, club):
    match = club.seat("bot:easy", service.max)
    assert (match.seat, [each.name for each in match.players]) == (None, [None, "Max"])
    service.advance()
    assert [each.id for each in service.do(inbox.get_inbox, service.max).matches] == [match.id]
    assert service.view(service.max).to_act == (1,)
    assert service.do(history.get_history, service.zoe, match.id, watch_key=match.watch_key)[-1].move


def test_who_cannot_be_seated(service, club):
    zoe, max_ = service.zoe, service.max
    assert code_of(club.seat, zoe, service.new_player("Ada")) == "MEMBER_NOT_FOUND"
    assert code_of(club.seat, zoe, zoe) == code_of(club.seat, "bot:easy", "bot:easy") == "BAD_GROUP_PLAYERS"
    assert code_of(club.seat, zoe, max_, "bot:easy") == "BAD_SEAT_COUNT"
    assert club.read().matches == ()


def test_a_member_is_seated_in_five_unfinished_matches_at_most(service, club):
    (lou,) = club.add("Lou")
    keys = [f"key {number}" for number in range(MAX_SEATINGS)]
    made = [club.seat(service.zoe, service.max, idempotency_key=key).id for key in keys]
    assert code_of(club.seat, lou, service.max) == "SEATED_TOO_OFTEN"
    assert [club.seat(service.zoe, service.max, idempotency_key=key).id for key in keys] == made
    club.seat(service.zoe, lou)
    club.resign(service.max, made[0])
    assert club.seat(lou, service.max).status == "playing"


def test_a_block_holds_whoever_asks(service, club):
    lou, ada = club.add("Lou", "Ada")
    service.do(blocks.block, lou, service.max.player)
    service.do(blocks.block, ada, service.zoe.player)
    assert code_of(club.seat, service.max, lou) == code_of(club.seat, lou, ada) == "PLAYER_UNAVAILABLE"
    for challenger, opponent in [(lou, service.max), (service.max, lou)]:
        call = single_matches.challenge_in_group, opponent.player, "morpion"
        assert code_of(club.do, *call, by=challenger) == "PLAYER_UNAVAILABLE"


def test_members_read_names_and_words_that_a_stranger_and_a_blocker_do_not(service, club):
    author, lou, ada = club.add(ODD_NAME, "Lou", "Ada")
    service.do(blocks.block, ada, author.player)
    service.do(blocks.block, author, lou.player)
    match = club.seat(author, service.zoe, game="lettres-sup")
    while "pass" not in (view := service.view(author)).legal_moves:
        service.play([author, service.zoe][view.to_act[0]], "spin 1")
    service.play(author, "stop CP 1 zzqxw")
    service.advance()
    if service.view(service.zoe).to_act:
        service.play(service.zoe, "done")
        service.advance()

    def shown(view):
        return ODD_NAME in repr(view), "zzqxw" in repr(view).lower()

    assert shown(service.view(service.zoe)) == (True, True)
    assert shown(club.do(spectate.get_group_match, match.id, by=lou)) == (True, True)
    assert shown(club.do(spectate.get_group_match, match.id, by=ada)) == (False, False)
    assert (ODD_NAME in repr(club.read(by=lou)), ODD_NAME in repr(club.read(by=ada))) == (True, False)
    with_key = service.do(watch.get_match, Caller(None, "en"), match.id, match.watch_key)
    assert (shown(with_key), with_key.group_id) == ((False, False), None)


def test_a_group_opens_no_match_but_its_own(service, club):
    other = service.do(create.create_group, service.max, "Other")
    match_id = club.seat(service.zoe, service.max).id
    service.begin("morpion")
    for use_case in (spectate.get_group_match, no_shows.call_off_group_match):
        assert code_of(service.do, use_case, service.max, other.id, match_id) == "MATCH_NOT_FOUND"
        assert code_of(club.do, use_case, service.match_id) == "MATCH_NOT_FOUND"


def test_a_challenge_waits_for_its_answer_counts_in_the_group_and_is_not_the_organisers(service, club):
    (lou,) = club.add("Lou")
    match = club.do(single_matches.challenge_in_group, lou.player, "morpion", by=service.max)
    (invitation,) = service.do(inbox.get_inbox, lou).challenges
    assert not service.do(join.join_match, lou, invitation.code).is_among_strangers
    assert club.read(by=lou).my_match_id is None
    assert code_of(club.do, no_shows.call_off_group_match, match.id) == "MATCH_IS_A_CHALLENGE"
    club.resign(service.max, match.id)
    assert club.member(lou).wins == 1


def test_challenges_are_few_and_respect_a_preference(service, club):
    (lou,) = club.add("Lou")
    service.do(preferences.set_preferences, lou, accepts_challenges=False)
    assert code_of(club.do, single_matches.challenge_in_group, lou.player, "morpion") == "PLAYER_UNAVAILABLE"
    call = single_matches.challenge_in_group, service.max.player, "morpion"
    for _ in range(MAX_CHALLENGES):
        service.do(join.join_match, service.max, club.do(*call).code)
    assert code_of(club.do, *call) == "TOO_MANY_GROUP_CHALLENGES"


def test_a_bot_takes_the_seat_of_a_no_show_for_whom_nothing_is_counted(service, club):
    match = club.seat(service.max, service.zoe)
    for _ in range(2):
        club.do(no_shows.give_seat_to_bot, match.id, service.max.player)
    service.advance()
    assert service.view(service.zoe).to_act == (1,)
    assert code_of(service.view, service.max) == "MATCH_NOT_FOUND"
    club.resign(service.zoe)
    assert [each.played for each in club.read().members] == [1, 0]


def test_someone_who_has_moved_is_replaced_only_when_the_match_waits_for_them(service, club):
    match = club.seat(service.max, service.zoe)
    service.play(service.max, "A1")
    call = no_shows.give_seat_to_bot, match.id, service.max.player
    assert code_of(club.do, *call) == "NOT_THEIR_TURN"
    service.play(service.zoe, "A2")
    club.do(*call)
    assert service.view(service.max).winners == (1,)


def test_a_match_that_is_called_off_counts_for_nothing_and_its_record_verifies(service, club):
    match = club.seat(service.max, service.zoe)
    service.play(service.max, "A1")
    for _ in range(2):
        view = club.do(no_shows.call_off_group_match, match.id)
    assert (view.matches, [each.played for each in view.members]) == ((), [0, 0])
    record = service.do(history.get_record, service.max, match.id)
    assert verify(record, match.commitment).outcome.reason == "CANCELLED"


def test_no_match_is_left_to_bots_alone(service, club):
    match = club.seat(service.max, "bot:easy")
    club.do(no_shows.give_seat_to_bot, match.id, service.max.player)
    assert service.view(service.max).reason == "CANCELLED"


def test_the_evening_begins_again_after_six_idle_hours_or_when_asked(service, club):
    def score():
        member = club.member(service.zoe)
        return astuple(member.evening), member.points

    club.beat(service.zoe, service.max)
    service.advance(EVENING_GAP - 1)
    club.beat(service.zoe, service.max)
    service.advance(EVENING_GAP)
    assert score() == ((2, 2, 6), 6)
    club.beat(service.max, service.zoe)
    assert score() == ((1, 0, 0), 6)
    club.do(standings.start_group_evening)
    assert score() == ((0, 0, 0), 6)


def test_hints_can_be_allowed_in_every_kind_of_match_and_outlast_a_no_show(service, club):
    (lou,) = club.add("Lou")
    everyone = service.zoe.player, service.max.player, lou.player
    assert not club.seat(service.zoe, service.max).allows_hints
    assert club.seat(service.zoe, service.max, allows_hints=True).allows_hints
    assert club.do(single_matches.challenge_in_group, lou.player, "morpion", allows_hints=True).allows_hints
    service.match_id = club.start_round("donjon", players=everyone, allows_hints=True).round.match_ids[0]
    club.do(no_shows.give_seat_to_bot, service.match_id, lou.player)
    assert service.view(service.max).allows_hints
