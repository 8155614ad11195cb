import json
from dataclasses import replace

import pytest
from limits import RateLimitItemPerHour

from ardoise_core import Refusal
from ardoise_service.accounts import delete, export, preferences, profile
from ardoise_service.bot_accounts import directory, ladder, ladder_matches, own_listing
from ardoise_service.common import rate_limits
from ardoise_service.common.admins import COMMAND_CALLER as HOST
from ardoise_service.matches import create, inbox, join, moves, rematch
from ardoise_service.matches.create import SeatChoice
from ardoise_service.model.bot_listings import ListingStatus
from ardoise_service.model.durations import DAY, MINUTE
from ardoise_service.moderation import bans, bots, figures, log, players
from ardoise_service.social import blocks, opponents
from ardoise_service.tournaments import entries
from tests.support.bot_scenes import VISITOR, listed_bot, listed_names, new_bot
from tests.support.clients import refused
from tests.support.servers import ADMIN_TOKEN
from tests.support.tournament_scenes import Cup

SEATS = SeatChoice.ME, SeatChoice.OPEN


def requests(service, status=None, **arguments):
    return [bot.player.name for bot in service.do(bots.list_bot_requests, HOST, status, **arguments).items]


def play_out(service, bot, **terms):
    """Zoé and the bot each make a move of Morpion, and the bot resigns."""
    match = service.do(create.create_match, service.zoe, "morpion", SEATS, **terms)
    service.match_id = service.do(join.join_match, bot, match.code).id
    service.play(service.zoe, "A1")
    service.play(bot, "B1")
    return service.do(moves.resign, bot, match.id)


def opponent_count(service, caller):
    return len(service.do(opponents.my_opponents, caller).items)


def test_a_bot_asks_is_approved_is_challenged_and_plays_a_ladder_match(api, server, zoe):
    made = zoe.do("createPlayer", name="DeepMorpion 3000", isProgram=True)
    bot, admin = api(server.url, token=made["token"]), api(server.url, token=ADMIN_TOKEN)
    assert refused(bot.do, "askToBeListed", games=["chess"]).code == "UNKNOWN_GAME"
    assert bot.do("askToBeListed", games=["morpion", "donjon", "morpion"])["status"] == "waiting"
    assert made["id"] not in json.dumps(zoe.do("bots"))
    assert made["id"] in [each["player"]["id"] for each in admin.do("adminBots")["items"]]
    admin.do("adminApproveBot", playerId=made["id"], name="DeepMorpion 3000")
    match = zoe.create("morpion", terms={"opponent": made["id"]})
    assert [player["name"] for player in match["players"]] == ["Zoé", "DeepMorpion 3000"]
    bot.do("inbox")
    entry = {"id": made["id"], "name": "DeepMorpion 3000", "games": ["donjon", "morpion"], "isOnline": True}
    assert entry in api(server.url, None).do("bots", game="donjon")["items"]
    match = bot.do("playLadderMatch", game="morpion")
    assert (match["isLadder"], match["isRated"], match["status"]) == (True, False, "playing")
    bot.resign(match)
    assert bot.do("myListing")["ratings"] == [
        {"game": "morpion", "rating": 809, "matches": 1, "matchesNeeded": 9}
    ]
    levels = [entry["level"] for entry in zoe.do("ladder", game="morpion")["items"]]
    assert list(filter(None, levels)) == ["master", "medium", "easy"]
    assert bot.do("withdrawListing")["status"] == "unlisted"


def test_those_online_come_first_and_the_list_is_filtered_and_paged(service):
    listed_bot(service, "Un", ("morpion",))
    second = listed_bot(service, "Deux", ("donjon", "morpion"))
    listed_bot(service, "Trois", ("donjon",))
    service.do(inbox.get_inbox, second)
    page = service.do(directory.list_bots, VISITOR, limit=2)
    assert [(bot.name, bot.is_online) for bot in page.items] == [("Deux", True), ("Un", False)]
    assert listed_names(service, cursor=page.next) == ["Trois"]
    assert listed_names(service, game="donjon") == ["Deux", "Trois"]
    service.advance(MINUTE)
    assert listed_names(service) == ["Un", "Deux", "Trois"]


def test_a_new_name_is_shown_to_nobody_until_the_host_has_read_it(service):
    bot = listed_bot(service, "DeepMorpion")
    match = service.do(create.create_match, service.zoe, "morpion", SEATS, opponent=bot.player)
    service.match_id = service.do(join.join_match, bot, match.code).id
    assert service.view(service.zoe).players[1].name == "DeepMorpion"

    alias = service.do(profile.rename, bot, "ring 0612345678").public_name
    assert "0612" not in alias
    assert service.view(service.zoe).players[1].name == alias
    assert service.do(profile.get_player, VISITOR, bot.player).name == alias
    assert (listed_names(service), requests(service, ListingStatus.LISTED)) == ([], [])
    assert requests(service) == ["ring 0612345678"]
    with pytest.raises(Refusal, match="BOT_RENAMED"):
        service.do(bots.approve_bot, HOST, bot.player, "DeepMorpion")

    service.do(players.rename_player, HOST, bot.player, "DeepMorpion II")
    service.do(bots.approve_bot, HOST, bot.player, "DeepMorpion II")
    assert (listed_names(service), requests(service)) == (["DeepMorpion II"], [])


def test_the_host_pages_through_the_renamed_and_then_the_newest_requests(service):
    service.do(profile.rename, listed_bot(service), "Renamed")
    for name in ("Un", "Deux", "Trois"):
        service.now += 1
        service.do(own_listing.ask_to_be_listed, new_bot(service, name), ("morpion",))
    pages = [service.do(bots.list_bot_requests, HOST, None, cursor, 2) for cursor in (None, "2")]
    assert [([bot.player.name for bot in page.items], page.next) for page in pages] == [
        (["Renamed", "Trois"], "2"),
        (["Deux", "Un"], None),
    ]
    listed_bot(service, "Listed")
    assert service.do(figures.read_figures, HOST).waiting_bots == 4


def test_a_refusal_stands_until_the_host_lifts_it_and_each_answer_is_logged_once(service):
    bot = listed_bot(service)
    for _ in range(2):
        service.do(bots.refuse_bot, HOST, bot.player)
    service.do(own_listing.withdraw_listing, bot)
    with pytest.raises(Refusal, match="BOT_HAS_NOT_ASKED"):
        service.do(bots.approve_bot, HOST, bot.player)
    assert service.do(own_listing.ask_to_be_listed, bot, ("donjon",)).status == "refused"
    assert (listed_names(service), requests(service)) == ([], [])
    assert requests(service, ListingStatus.REFUSED) == ["Hasard"]
    service.do(bots.approve_bot, HOST, bot.player)
    assert listed_names(service) == ["Hasard"]
    actions = [entry.action for entry in service.do(log.read_admin_log, HOST).items]
    assert actions == ["approve-bot", "refuse-bot", "approve-bot"]


def test_bans_blocks_and_closed_challenges_hide_a_bot(service):
    bot = listed_bot(service)
    service.do(bans.ban_player, HOST, bot.player)
    assert listed_names(service) == []
    service.do(bans.unban_player, HOST, bot.player)
    service.do(blocks.block, service.zoe, bot.player)
    assert (listed_names(service, service.zoe), listed_names(service, service.max)) == ([], ["Hasard"])
    service.do(blocks.block, bot, service.max.player)
    assert (listed_names(service, service.max), listed_names(service)) == ([], ["Hasard"])
    service.do(preferences.set_preferences, bot, accepts_challenges=False)
    assert listed_names(service) == []


def test_a_listing_and_its_ratings_are_backed_up_exported_and_deleted(service):
    bot = listed_bot(service)
    service.do(own_listing.ask_to_be_listed, new_bot(service, "Later"), ("morpion",))
    service.do(moves.resign, bot, service.do(ladder_matches.play_ladder_match, bot, "morpion").id)
    service.do(ladder_matches.play_ladder_match, bot, "donjon")
    before = service.do(own_listing.my_listing, bot)
    service.back_up_and_restore()
    assert (listed_names(service), requests(service)) == (["Hasard"], ["Later"])
    assert service.do(export.export_me, bot).dossier.bot_listing == before
    assert [rating.game for rating in before.ratings] == ["morpion"]

    service.do(delete.delete_me, bot)
    service.advance()
    assert listed_names(service) == []
    assert service.redis.keys(f"*{bot.player}*") == service.redis.keys("*:bots:listed") == []


@pytest.mark.parametrize("has_just_left", [False, True])
def test_a_bot_of_the_directory_stays_a_stranger(service, has_just_left):
    zoe, bot = service.zoe, listed_bot(service)
    if has_just_left:
        service.do(own_listing.withdraw_listing, bot)
    options = {"ourSentences": False}
    challenge = service.do(create.create_match, zoe, "message-secret", SEATS, options, opponent=bot.player)
    assert challenge.is_fit_for_strangers
    assert challenge.is_text_masked

    play_out(service, bot)
    play_out(service, bot, is_listed=True)
    finished = play_out(service, bot, opponent=bot.player)
    assert opponent_count(service, zoe) == opponent_count(service, bot) == 0
    with pytest.raises(Refusal, match="PLAYER_UNAVAILABLE"):
        service.do(create.create_match, bot, "morpion", SEATS, opponent=zoe.player)
    with pytest.raises(Refusal, match="PLAYER_UNAVAILABLE"):
        service.do(rematch.rematch, bot, finished.id)
    assert service.do(rematch.rematch, zoe, finished.id).is_among_strangers
    assert service.do(rematch.rematch, bot, finished.id).status == "playing"


def test_a_bot_that_was_never_listed_makes_friends_as_before_and_is_a_stranger_once_listed(service):
    zoe, bot = service.zoe, new_bot(service)
    service.do(own_listing.ask_to_be_listed, bot, ("morpion",))
    play_out(service, bot)
    assert opponent_count(service, zoe) == 1

    def are_strangers():
        return [
            service.do(create.create_match, host, "morpion", SEATS, opponent=guest.player).is_among_strangers
            for host, guest in ((zoe, bot), (bot, zoe))
        ]

    assert are_strangers() == [False, False]
    service.do(bots.approve_bot, HOST, bot.player)
    assert are_strangers() == [True, True]


def test_an_untimed_challenge_that_a_bot_leaves_unanswered_lapses_after_the_14_days_that_the_app_says(
    service,
):
    bot = listed_bot(service)
    service.match_id = service.do(create.create_match, service.zoe, "morpion", SEATS, opponent=bot.player).id
    service.advance(14 * DAY - 1)
    assert service.view(service.zoe).status == "waiting"
    service.advance(1)
    assert service.view(service.zoe).reason == "EXPIRED"


def test_one_player_can_use_up_neither_a_bot_s_room_nor_its_hour(service, monkeypatch):
    monkeypatch.setattr(rate_limits, "NEW_MATCHES_PER_PLAYER", RateLimitItemPerHour(21))
    service.services.settings = replace(service.services.settings, has_rate_limits=True)
    bot = listed_bot(service)

    def challenge(caller):
        return service.do(create.create_match, caller, "morpion", SEATS, opponent=bot.player)

    accepted = [service.do(join.join_match, bot, challenge(service.zoe).code) for _ in range(19)]
    waiting = challenge(service.zoe)
    with pytest.raises(Refusal, match="TOO_MANY_MATCHES_WITH_BOT"):
        challenge(service.zoe)
    service.do(moves.resign, service.zoe, accepted[0].id)
    for match in (waiting, challenge(service.zoe), challenge(service.max)):
        assert service.do(join.join_match, bot, match.code).status == "playing"


def test_a_bot_account_is_marked_in_a_group_s_matches_and_in_a_tournament(service):
    cup, bot = Cup(service, names=("Ada", "Bob")), new_bot(service)
    cup.club.join(bot)
    standings = cup.do(entries.join_tournament, by=bot).standings
    assert {row.name: row.is_program for row in standings} == {"Ada": False, "Bob": False, "Hasard": True}
    cup.club.seat(service.zoe, bot)
    assert [seat.is_program for seat in cup.club.read().matches[0].players] == [False, True]


def test_a_server_with_no_strangers_has_no_directory_and_no_ladder(service):
    bot = listed_bot(service)
    service.services.settings = replace(service.services.settings, allows_strangers=False)
    for use_case, caller, *arguments in (
        (directory.list_bots, VISITOR),
        (ladder.get_ladder, VISITOR, "morpion"),
        (own_listing.ask_to_be_listed, bot, ("morpion",)),
        (ladder_matches.play_ladder_match, bot, "morpion"),
        (bots.approve_bot, HOST, bot.player),
    ):
        with pytest.raises(Refusal, match="STRANGERS_OFF"):
            service.do(use_case, caller, *arguments)
