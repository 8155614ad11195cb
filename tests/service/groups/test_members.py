import json
from collections import Counter

from ardoise_service.accounts import delete, export
from ardoise_service.common.callers import Caller
from ardoise_service.groups import (
    create,
    join,
    members,
    my_groups,
    next_game,
    no_shows,
    rounds,
    single_matches,
    standings,
)
from ardoise_service.matches import inbox, rematch
from ardoise_service.matches.create import SeatChoice, create_match
from ardoise_service.model.durations import DAY
from ardoise_service.model.groups import IDLE_GROUP_LIFETIME, GroupRole
from ardoise_service.model.reports import ReportReason
from ardoise_service.moderation import bans, reports
from ardoise_service.moderation.report import report_player
from ardoise_service.social import blocks, opponents
from ardoise_service.store import keys
from tests.support.group_scenes import code_of

ADMIN = Caller(None, "en", is_admin=True)


def roles(view):
    return {each.name: each.role for each in view.members}


def keys_of_groups(own_redis):
    return {key: value for key, value in own_redis.contents().items() if ":part:group" in key}


def test_each_role_can_do_only_its_own_part(service, club):
    (lou,) = club.add("Lou")
    outsider = service.new_player("Ada")
    club.do(members.set_group_role, lou.player, GroupRole.ORGANISER)
    match_id, max_id = club.seat(service.zoe, service.max).id, service.max.player
    for_organisers = [
        (join.renew_group_code,),
        (next_game.pick_group_game, "donjon"),
        (rounds.start_group_round, 1),
        (standings.start_group_evening,),
        (single_matches.create_group_match, "morpion", (max_id, "bot:easy")),
        (no_shows.give_seat_to_bot, match_id, max_id),
        (no_shows.call_off_group_match, match_id),
    ]
    for_the_host = [
        (create.rename_group, "CM2"),
        (members.set_group_role, max_id, GroupRole.ORGANISER),
        (members.remove_group_member, max_id),
        (members.readmit_group_member, max_id),
        (create.delete_group,),
    ]
    for call in for_organisers:
        assert code_of(club.do, *call, by=outsider) == "GROUP_NOT_FOUND"
        assert code_of(club.do, *call, by=service.max) == "NOT_GROUP_ORGANISER"
        club.do(*call, by=lou)
    for call in for_the_host:
        assert code_of(club.do, *call, by=outsider) == "GROUP_NOT_FOUND"
        assert code_of(club.do, *call, by=lou) == "NOT_GROUP_HOST"
        club.do(*call)
    assert code_of(club.read) == "GROUP_NOT_FOUND"


def test_a_group_always_has_one_host(service, club):
    zoe, max_ = service.zoe.player, service.max.player
    assert code_of(club.do, members.set_group_role, zoe, GroupRole.MEMBER) == "HOST_MUST_HAND_OVER"
    assert code_of(club.do, members.remove_group_member, zoe) == "HOST_MUST_HAND_OVER"
    assert code_of(club.do, members.set_group_role, "nobody", GroupRole.HOST) == "MEMBER_NOT_FOUND"
    assert code_of(club.do, members.set_group_role, max_, GroupRole.HOST, by=service.max) == "NOT_GROUP_HOST"
    for _ in range(2):
        view = club.do(members.set_group_role, max_, GroupRole.HOST)
    assert roles(view) == {"Zoé": "organiser", "Max": "host"}


def test_a_host_who_leaves_is_followed_by_an_organiser_and_the_last_to_leave_ends_it(
    service, club, own_redis
):
    (lou,) = club.add("Lou")
    club.do(members.set_group_role, lou.player, GroupRole.ORGANISER)
    club.do(members.leave_group)
    assert roles(club.read(by=lou)) == {"Max": "member", "Lou": "host"}
    club.do(members.leave_group, by=lou)
    assert roles(club.read(by=service.max)) == {"Max": "host"}
    club.do(members.leave_group, by=service.max)
    assert (keys_of_groups(own_redis), service.scheduled_kinds()) == ({}, [])


def test_whoever_leaves_keeps_their_match_and_loses_their_challenges_and_scores(service, club):
    club.beat(service.max, service.zoe)
    challenge = club.do(single_matches.challenge_in_group, service.max.player, "morpion")
    going = club.seat(service.zoe, service.max)
    club.do(members.leave_group, by=service.max)
    assert [each.id for each in club.read().matches] == [going.id] != [challenge.id]
    club.resign(service.zoe)
    assert [(each.played, each.wins) for each in club.join(service.max).members] == [(2, 0), (0, 0)]


def test_a_removed_member_is_out_of_the_matches_in_play_too(service, club):
    unmoved = club.seat(service.zoe, service.max)
    club.seat(service.max, service.zoe)
    service.play(service.max, "A1")
    view = club.do(members.remove_group_member, service.max.player)
    assert service.view(service.zoe).reason == "RESIGNED"
    assert [(each.id, each.players[1].bot) for each in view.matches] == [(unmoved.id, "medium")]


def test_the_name_of_a_removed_member_is_no_longer_shown_as_typed(service, club):
    (pest,) = club.add("Read this!")
    club.resign(pest, club.start_round(players=(pest.player, service.zoe.player)).my_match_id)
    assert "Read this!" in repr(club.read().matches)
    assert "Read this!" not in repr(club.do(members.remove_group_member, pest.player))


def test_a_banned_host_is_hidden_and_replaced_and_has_their_scores_again_after_the_ban(service, club):
    club.beat(service.zoe, service.max)
    club.do(next_game.vote_in_group, "donjon")
    service.do(bans.ban_player, ADMIN, service.zoe.player)
    view = club.read(by=service.max)
    assert (roles(view), view.votes) == ({"Max": "host"}, ())
    assert code_of(club.seat, service.zoe, service.max, by=service.max) == "PLAYER_UNAVAILABLE"
    service.do(bans.unban_player, ADMIN, service.zoe.player)
    assert (club.member(service.zoe).role, club.member(service.zoe).wins) == ("member", 1)


def test_a_deleted_player_leaves_no_trace_in_any_group(service, club, own_redis):
    other = service.do(create.create_group, service.max, "Other")
    service.do(join.join_group, service.zoe, other.code)
    service.do(members.remove_group_member, service.max, other.id, service.zoe.player)
    club.add("Lou")
    # Each of the three is left over once.
    while service.zoe.player not in club.start_round().round.watchers:
        pass
    club.beat(service.zoe, service.max)

    service.do(delete.delete_me, service.zoe)
    lasting = {key: value for key, value in own_redis.contents().items() if not key.startswith(keys.RATES)}
    assert service.zoe.player not in json.dumps(lasting)
    assert roles(club.read(by=service.max)) == {"Max": "host", "Lou": "member"}


def test_an_export_has_what_groups_keep_of_the_player(service, club):
    club.beat(service.max, service.zoe)
    (kept,) = service.do(export.export_me, service.max).dossier.groups
    assert (kept.group.name, kept.score.wins, kept.evening.points) == ("Café", 1, 3)
    club.do(members.remove_group_member, service.max.player)
    dossier = service.do(export.export_me, service.max).dossier
    assert (dossier.groups, dossier.removed_from) == ((), (club.id,))


def test_a_backup_holds_a_group_whole(service, club, own_redis):
    (lou,) = club.add("Lou")
    club.do(members.remove_group_member, lou.player)
    club.beat(service.zoe, service.max)
    match_id = club.start_round().my_match_id
    club.do(next_game.pick_group_game, "donjon")
    before = keys_of_groups(own_redis)
    service.back_up_and_restore()
    assert keys_of_groups(own_redis) == before
    assert "disband" in service.scheduled_kinds()
    club.resign(service.max, match_id)
    assert club.member(service.zoe).wins == 2


def test_a_restore_finishes_the_deletion_of_a_member(service, club, own_redis):
    service.redis.delete(keys.player(service.max.player))
    service.back_up_and_restore()
    service.advance()
    assert service.max.player not in json.dumps(keys_of_groups(own_redis))


def test_a_group_is_deleted_a_year_after_it_was_last_used(service, club, own_redis):
    service.advance(10 * DAY)
    club.beat(service.zoe, service.max)
    service.advance(IDLE_GROUP_LIFETIME - 1)
    assert len(service.do(my_groups.my_groups, service.max).items) == 1
    service.advance(1)
    assert (keys_of_groups(own_redis), service.scheduled_kinds()) == ({}, [])


def test_the_end_of_a_match_does_not_bring_a_deleted_group_back(service, club, own_redis):
    club.seat(service.zoe, service.max)
    club.do(create.delete_group)
    assert club.resign(service.max).winners == (0,)
    assert keys_of_groups(own_redis) == {}


def test_a_blocked_host_cannot_write_to_a_member_in_the_groups_name(service, club):
    club.do(create.rename_group, "Read this!")
    service.do(blocks.block, service.max, service.zoe.player)
    assert "Read this!" not in repr((club.read(by=service.max), service.do(my_groups.my_groups, service.max)))
    assert club.read().name == service.do(my_groups.my_groups, service.zoe).items[0].name == "Read this!"


def test_playing_in_a_group_makes_no_friend_outside_it(service, club):
    (pest,) = club.add("Read this!")
    match = club.seat(pest, service.max)
    service.play(pest, "A1")
    service.play(service.max, "A2")
    club.do(members.remove_group_member, pest.player)
    again = service.do(rematch.rematch, pest, match.id)
    challenge = service.do(
        create_match, pest, "morpion", (SeatChoice.ME, SeatChoice.OPEN), opponent=service.max.player
    )
    assert (again.is_among_strangers, challenge.is_among_strangers) == (True, True)
    invitations = service.do(inbox.get_inbox, service.max).challenges
    assert len(invitations) == 2
    assert "Read this!" not in repr((invitations, service.do(opponents.my_opponents, service.max)))


def test_a_member_reports_the_groups_name_and_the_words_of_a_match_that_they_watch(service, club):
    (lou,) = club.add("Lou")
    outsider, host = service.new_player("Ada"), service.zoe.player
    match = club.seat(service.zoe, lou)
    service.play(service.zoe, "A1")
    of_name, of_words = (ReportReason.NAME, None, club.id), (ReportReason.WORDS, match.id)
    assert code_of(service.do, report_player, outsider, host, *of_name) == "GROUP_NOT_FOUND"
    assert code_of(service.do, report_player, outsider, host, *of_words) == "MATCH_NOT_FOUND"
    assert code_of(service.do, report_player, service.max, lou.player, *of_name) == "PLAYER_NOT_GROUP_HOST"
    for subject in (of_name, of_name, of_words, (ReportReason.NAME,)):
        service.do(report_player, service.max, host, *subject)
    club.do(create.rename_group, "Nice")
    service.back_up_and_restore()
    filed = service.do(reports.list_reports, ADMIN).items
    assert Counter((each.group_name, each.match and each.match.moves) for each in filed) == Counter(
        [("Café", None), (None, ("A1",)), (None, None)]
    )
