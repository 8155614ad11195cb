import asyncio
import contextlib
from collections import Counter
from dataclasses import replace

import pytest

from ardoise_core import games
from ardoise_service.accounts import delete, export, preferences, profile, register
from ardoise_service.common.admins import COMMAND_CALLER
from ardoise_service.common.callers import Caller, identify
from ardoise_service.matches import (
    inbox,
    join,
    leave,
    moves,
    pairing,
    pairing_search,
    seek_renewal,
    start,
    watch,
)
from ardoise_service.model.durations import DAY, SECOND
from ardoise_service.model.effects import UpdateSkill
from ardoise_service.model.held_clock import LONGEST_HOLD
from ardoise_service.model.pairing import (
    ANY_RATING_AFTER,
    LIVE_SEEK_LEASE,
    MAX_WALKOUTS,
    SHORTEST_SEARCH_PAUSE,
    WALKOUT_WINDOW,
)
from ardoise_service.model.pushes import PUSH_DELAY
from ardoise_service.model.ratings import Skill
from ardoise_service.moderation import bans
from ardoise_service.notifications import subscriptions
from ardoise_service.social import blocks
from ardoise_service.store import keys
from tests.support.account_scenes import invite
from tests.support.clients import refused
from tests.support.markers import sampled
from tests.support.pestering_scenes import listed_ids, outcome_of


def ask(service, player, game="morpion", **terms):
    return service.do(pairing.pair, player, game, **terms)


def read(service, player, match):
    return service.do(watch.get_match, player, match.id)


def rate(service, player, mean):
    update = UpdateSkill(player.player, "morpion", Skill(), Skill(mean, matches=1))
    assert service.run(service.services.ratings.update([update]))


def pools(service):
    return service.redis.keys(keys.pool("*"))


def at_once(service, calls):
    async def gather():
        return await asyncio.gather(*calls)

    return service.run(gather())


def test_two_who_ask_in_turn_play_each_other_through_both_apis(zoe, max_):
    terms = {"game": "morpion", "options": {"size": 9}, "secondsPerMove": 4321}
    seek = zoe.do(
        "pair", **terms, otherGames=["lettres-sup"], otherOptions={"lettres-sup": {"language": "en"}}
    )
    assert (seek["status"], seek["soughtGames"]) == ("waiting", ["morpion", "lettres-sup"])
    match = max_.do("pair", **terms)
    assert (match["id"], match["status"], match["seat"], match["soughtGames"]) == (
        seek["id"],
        "playing",
        1,
        [],
    )
    assert (match["isRated"], match["isAmongStrangers"], match["allowsHints"]) == (False, True, False)
    assert zoe.play(seek, "E5")["toAct"] == [1]
    assert refused(zoe.do, "pair", game="morpion", otherOptions={"donjon": {}}).code == "BAD_OTHER_OPTIONS"
    zoe.resign(match)


def test_a_crowd_on_two_replicas_is_paired_at_once_and_each_player_once(service, other_replica):
    players = [service.new_player("Lou") for _ in range(12)]
    replicas = [service.services, other_replica] * 6
    answers = at_once(
        service, [pairing.pair(*each, "morpion") for each in zip(replicas, players, strict=True)]
    )
    assert Counter(answer.status for answer in answers) == {"waiting": 6, "playing": 6}
    assert set(Counter(answer.id for answer in answers).values()) == {2}
    assert [service.redis.zcard(keys.matches_of(each.player)) for each in players] == [1] * 12
    assert pools(service) == []


def test_two_devices_share_one_seek_and_a_repeated_key_gets_its_match(service, other_replica):
    replicas = service.services, other_replica
    first, second = at_once(service, [pairing.pair(each, service.zoe, "morpion") for each in replicas])
    assert first.id == second.id == ask(service, service.zoe, idempotency_key="z").id

    tries = [pairing.pair(each, service.max, "morpion", idempotency_key="m") for each in replicas]
    answers = [*at_once(service, tries), ask(service, service.zoe, idempotency_key="z")]
    assert [(each.id, each.status) for each in answers] == [(first.id, "playing")] * 3
    assert pools(service) == []


@pytest.mark.exhaustive
def test_a_seek_that_is_paired_while_its_player_asks_again_gives_no_second_match(service, monkeypatch):
    seek = ask(service, service.zoe)
    read_pools = service.services.pools.read

    async def read_then_lose_the_race(wanted):
        reading = await read_pools(wanted)
        await join.join_match(service.services, service.max, seek.code)
        return reading

    monkeypatch.setattr(service.services.pools, "read", read_then_lose_the_race)
    again = ask(service, service.zoe)
    assert (again.id, again.status, pools(service)) == (seek.id, "playing", [])


@pytest.mark.exhaustive
def test_other_terms_wait_apart_and_defaults_need_not_be_spelt(service):
    seek = ask(service, service.zoe)
    for terms in (
        {"seconds_per_move": 60},
        {"is_rated": True},
        {"allows_hints": True},
        {"options": {"size": 19}},
        {"game": "donjon"},
    ):
        assert ask(service, service.max, **terms).status == "waiting"
    assert ask(service, service.max, options=seek.options).id == seek.id


@pytest.mark.parametrize("game_id", sampled(games.IDS, quick=["message-secret"]))
def test_a_seek_for_any_game_becomes_the_one_that_is_asked_for_with_its_safe_options(service, game_id):
    seek = ask(service, service.zoe, other_games=games.IDS)
    unsafe = dict.fromkeys(games.load(game_id).options_for_strangers, False)
    match = ask(service, service.max, game_id, options=unsafe)
    assert (match.id, match.game, match.status, match.is_fit_for_strangers) == (
        seek.id,
        game_id,
        "playing",
        True,
    )
    assert (pools(service), service.redis.keys(keys.lobby("*"))) == ([], [])
    service.back_up_and_restore()
    assert read(service, service.max, match).view == match.view


@pytest.mark.exhaustive
def test_the_closest_rating_is_chosen(service):
    lou = service.new_player("Lou")
    rate(service, service.zoe, 1250)
    rate(service, service.max, 1700)
    ask(service, service.zoe)
    closer = ask(service, service.max)
    assert (closer.status, ask(service, lou).id) == ("waiting", closer.id)


def test_two_who_wait_meet_once_the_wait_allows_and_both_are_called(service, push_service):
    zoe, max_ = service.zoe, service.max
    for name, player in (("zoe", zoe), ("max", max_)):
        service.do(subscriptions.subscribe_to_pushes, player, **push_service.subscription(name))
    rate(service, zoe, 2000)
    older = ask(service, zoe)
    service.advance(SECOND)
    newer = ask(service, max_, idempotency_key="m")
    service.advance(SHORTEST_SEARCH_PAUSE)
    assert read(service, zoe, older).status == "waiting"

    service.advance(SHORTEST_SEARCH_PAUSE)
    ended = read(service, max_, newer)
    assert (ended.status, ended.paired_match_id) == ("finished", older.id)
    assert outcome_of(service.do, leave.leave_match, max_, newer.id) == "MATCH_STARTED"
    assert ask(service, max_, idempotency_key="m").id == older.id
    assert [(each.id, each.status) for each in service.do(inbox.get_inbox, max_).matches] == [
        (older.id, "playing")
    ]
    service.advance(PUSH_DELAY)
    assert sorted(push_service.told()) == [("max", "paired"), ("zoe", "paired")]
    assert (pools(service), "pair" in service.scheduled_kinds()) == ([], False)


@pytest.mark.exhaustive
def test_searches_that_race_on_two_replicas_seat_nobody_twice(service, other_replica):
    players = [service.zoe, service.max, service.new_player("Lou")]
    for number, player in enumerate(players):
        rate(service, player, 1000 * number)
    seeks = [service.run(service.services.matches.load(ask(service, each).id)) for each in players]
    service.now += ANY_RATING_AFTER
    replicas = service.services, other_replica
    at_once(service, [pairing_search.pair_waiting_seek(each, seek) for seek in seeks for each in replicas])
    inboxes = [service.do(inbox.get_inbox, player).matches for player in players]
    assert sorted(match.status for (match,) in inboxes) == ["playing", "playing", "waiting"]


def test_a_block_keeps_two_apart_until_it_is_lifted(service):
    service.do(blocks.block, service.zoe, service.max.player)
    seek = ask(service, service.zoe)
    service.now += 1
    ask(service, service.max)
    service.advance(DAY)
    assert read(service, service.zoe, seek).status == "waiting"
    service.do(blocks.unblock, service.zoe, service.max.player)
    again = ask(service, service.max)
    assert (again.id, again.status) == (seek.id, "playing")


@pytest.mark.exhaustive
@pytest.mark.parametrize("choosy", ["zoe", "max"])
def test_whoever_wants_regulars_meets_no_newcomer(service, choosy):
    service.do(preferences.set_preferences, getattr(service, choosy), listings_need_history=True)
    assert [ask(service, each).status for each in (service.zoe, service.max)] == ["waiting"] * 2


def test_bot_accounts_meet_only_each_other(service):
    def new_bot():
        made = service.do(register.create_player, Caller(None, "en"), "Robot", is_program=True)
        return service.run(identify(service.services, f"Bearer {made.token}", "en"))

    bot = new_bot()
    seek = ask(service, bot)
    of_person = ask(service, service.zoe)
    assert (of_person.status, listed_ids(service, bot)) == ("waiting", [seek.id])
    assert outcome_of(service.do, join.join_match, bot, of_person.code) == "PLAYER_UNAVAILABLE"
    assert ask(service, new_bot()).id == seek.id
    assert outcome_of(ask, service, bot, is_rated=True) == "CANNOT_BE_RATED"


@pytest.mark.exhaustive
def test_a_bot_that_the_player_seats_is_not_announced_as_someone(service, push_service):
    service.do(subscriptions.subscribe_to_pushes, service.zoe, **push_service.subscription("zoe"))
    seek = ask(service, service.zoe, "bataille-navale")
    match = service.do(start.start_match, service.zoe, seek.id, start.SeatFiller.BOT_EASY)
    assert (match.players[1].bot, match.sought_games, pools(service)) == ("easy", (), [])
    service.advance()
    service.advance(PUSH_DELAY)
    assert ("zoe", "paired") not in push_service.told()


@pytest.mark.exhaustive
def test_a_listing_is_paired_on_the_same_terms_and_a_seek_is_in_the_lobby(service):
    invite(service, service.zoe, is_listed=True, hints_seat=0)
    with_hints = invite(service, service.zoe, is_listed=True, allows_hints=True)
    invite(service, service.zoe)
    seek = ask(service, service.max)
    assert seek.id in listed_ids(service, service.zoe)
    service.now += 1
    listing = invite(service, service.zoe, is_listed=True)
    service.advance(SHORTEST_SEARCH_PAUSE)
    assert read(service, service.max, seek).paired_match_id == listing.id
    listing = invite(service, service.zoe, is_listed=True)
    assert ask(service, service.max).id == listing.id
    assert ask(service, service.max, allows_hints=True).id == with_hints.id
    assert outcome_of(ask, service, service.max, allows_hints=True, is_rated=True) == "CANNOT_BE_RATED"


def test_a_head_start_and_a_server_without_strangers_are_refused(service):
    head_start = {"headStart": "large"}
    assert outcome_of(ask, service, service.zoe, "donjon", options=head_start) == "HEAD_START_UNPAIRED"
    hidden = {"other_games": ("donjon",), "other_options": {"donjon": head_start}}
    assert outcome_of(ask, service, service.zoe, **hidden) == "HEAD_START_UNPAIRED"
    service.services.settings = replace(service.services.settings, allows_strangers=False)
    assert outcome_of(ask, service, service.zoe) == "STRANGERS_OFF"


def test_a_live_seek_lasts_while_its_player_polls_and_no_longer(service):
    seek = ask(service, service.zoe, seconds_per_move=30, idempotency_key="z")
    for poll in (
        lambda: read(service, service.zoe, seek),
        lambda: service.do(watch.get_match, service.zoe, seek.id, after=-1),
        lambda: ask(service, service.zoe, seconds_per_move=30),
        lambda: ask(service, service.zoe, seconds_per_move=30, idempotency_key="z"),
    ) * 2:
        service.advance(LIVE_SEEK_LEASE - 1)
        assert (poll().id, poll().status) == (seek.id, "waiting")
    service.advance(LIVE_SEEK_LEASE - 1)
    service.do(watch.get_match, service.max, seek.id, seek.watch_key)
    service.now += 1
    assert ask(service, service.max, seconds_per_move=30).status == "waiting"
    service.advance()
    assert read(service, service.zoe, seek).reason == "EXPIRED"
    assert service.do(inbox.get_inbox, service.zoe).matches == ()


def test_a_held_clock_starts_when_the_called_player_looks_or_when_the_hold_is_over(service):
    zoe, max_ = service.zoe, service.max
    seek = ask(service, zoe, seconds_per_move=5, holds_clock=True)
    held = ask(service, max_, seconds_per_move=5, holds_clock=True)
    service.advance(20 * SECOND)
    seen = service.do(inbox.mark_seen, zoe, seek.id, held.version)
    assert (seen.status, seen.version, seen.seen_version) == ("playing", held.version + 1, held.version + 1)
    service.advance(5 * SECOND - 1)
    assert read(service, zoe, seek).status == "playing"
    service.advance(1)
    assert read(service, zoe, seek).reason == "TIMED_OUT"

    seek = ask(service, zoe, seconds_per_move=5, holds_clock=True)
    service.do(join.join_match, max_, seek.code)
    service.advance(LONGEST_HOLD + 5 * SECOND - 1)
    assert read(service, zoe, seek).status == "playing"
    service.advance(1)
    assert read(service, zoe, seek).reason == "TIMED_OUT"


@pytest.mark.exhaustive
def test_the_clock_waits_for_both_of_two_who_waited_and_a_move_counts_as_coming(service):
    zoe, max_ = service.zoe, service.max
    rate(service, zoe, 2000)
    older = ask(service, zoe, seconds_per_move=5, holds_clock=True)
    service.advance(SECOND)
    ask(service, max_, seconds_per_move=5, holds_clock=True)
    service.advance(2 * SHORTEST_SEARCH_PAUSE)
    service.do(moves.play_move, zoe, older.id, "E5")
    service.advance(20 * SECOND)
    service.back_up_and_restore()
    service.do(moves.play_move, max_, older.id, "F6")
    service.advance(5 * SECOND - 1)
    assert read(service, zoe, older).status == "playing"
    service.advance(1)
    assert read(service, zoe, older).winners == (1,)


@pytest.mark.exhaustive
def test_a_stream_keeps_a_live_seek_until_it_closes(service, monkeypatch):
    monkeypatch.setattr(seek_renewal, "STREAM_RENEWAL_SECONDS", 0.001)
    seek = ask(service, service.zoe, seconds_per_move=30)

    async def follow():
        async with contextlib.aclosing(watch.follow_match(service.services, service.zoe, seek.id)) as stream:
            await anext(stream)
            for _ in range(3):
                service.now += LIVE_SEEK_LEASE - 1
                while (await service.services.matches.load(seek.id)).metadata.seek.renewed_at < service.now:
                    pass

    service.run(asyncio.wait_for(follow(), 60))
    service.advance(LIVE_SEEK_LEASE - 1)
    assert listed_ids(service, service.max) == [seek.id]
    service.advance(1)
    assert listed_ids(service, service.max) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("way", ["leaves", "is deleted", "is banned"])
def test_nobody_is_paired_with_a_player_who_has_gone(service, way):
    seek = ask(service, service.zoe, other_games=("donjon",))
    if way == "leaves":
        service.do(leave.leave_match, service.zoe, seek.id)
    elif way == "is deleted":
        service.do(delete.delete_me, service.zoe)
    else:
        service.do(bans.ban_player, COMMAND_CALLER, service.zoe.player)
    assert (pools(service), "pair" in service.scheduled_kinds()) == ([], False)
    assert ask(service, service.max).status == "waiting"


@pytest.mark.exhaustive
def test_a_seek_is_exported_and_outlives_a_rename_and_a_restore(service):
    seek = ask(service, service.zoe, other_games=("donjon",))
    service.do(profile.rename, service.zoe, "Léa")
    service.back_up_and_restore()
    assert "pair" in service.scheduled_kinds()
    assert service.do(export.export_me, service.zoe).matches[0].sought_games == ("morpion", "donjon")
    match = ask(service, service.max, "donjon")
    assert (match.id, match.players[0].name) == (seek.id, "Léa")


@pytest.mark.exhaustive
def test_whoever_keeps_walking_out_must_wait_and_their_opponent_need_not(service):
    earlier_seek = ask(service, service.max, "donjon")
    for number in range(MAX_WALKOUTS):
        match = ask(service, service.max, seconds_per_move=5)
        ask(service, service.zoe, seconds_per_move=5)
        if number:
            service.do(moves.resign, service.max, match.id)
        else:
            service.advance(6 * SECOND)
    assert outcome_of(ask, service, service.max) == "PAIRING_TOO_SOON"
    seek = ask(service, service.zoe)
    assert outcome_of(service.do, join.join_match, service.max, seek.code) == "PAIRING_TOO_SOON"
    assert ask(service, service.zoe, "donjon").status == "waiting"
    service.advance(2 * SHORTEST_SEARCH_PAUSE)
    assert read(service, service.max, earlier_seek).status == "waiting"
    service.advance(WALKOUT_WINDOW)
    assert read(service, service.max, earlier_seek).status == "playing"
    assert ask(service, service.max).id == seek.id


@pytest.mark.exhaustive
def test_seeking_and_cancelling_in_a_loop_is_stopped(service):
    for _ in range(30):
        service.do(leave.leave_match, service.zoe, ask(service, service.zoe).id)
    assert outcome_of(ask, service, service.zoe) == "LISTING_TOO_SOON"
