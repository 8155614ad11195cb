import asyncio

import pytest

from ardoise_core import Refusal, games
from ardoise_service.analysis import hints
from ardoise_service.bot_accounts import ladder, own_listing
from ardoise_service.bot_accounts.ladder_matches import play_ladder_match
from ardoise_service.common.admins import COMMAND_CALLER as HOST
from ardoise_service.matches import challenges, create, inbox, join, moves, offers, rematch
from ardoise_service.matches.create import SeatChoice
from ardoise_service.model.durations import SECOND
from ardoise_service.model.jobs import Job
from ardoise_service.model.ladder import PLACEMENT_MATCHES, SECONDS_PER_MOVE, marks_of
from ardoise_service.model.offers import OfferKind
from ardoise_service.moderation import bans
from ardoise_service.store.job_schedule import BOTS_QUEUE
from tests.support.bot_scenes import VISITOR, listed_bot, new_bot

GAME = "pair-impair"


def begin(service, bot, game=GAME, opponent=None):
    match = service.do(play_ladder_match, bot, game, opponent)
    service.match_id = match.id
    return match


def lose(service, bot, times=1):
    for _ in range(times):
        service.do(moves.resign, bot, begin(service, bot).id)


def entries(service):
    items = service.do(ladder.get_ladder, VISITOR, GAME).items
    return {entry.level or entry.player.name: entry.rating for entry in items}


def matches_counted(service, bot):
    return sum(rating.matches for rating in service.do(own_listing.my_listing, bot).ratings)


def test_a_bot_is_placed_after_ten_matches_and_moves_neither_the_marks_nor_peoples_ratings(service):
    bot = listed_bot(service)
    lose(service, bot, PLACEMENT_MATCHES - 1)
    assert entries(service) == marks_of(GAME)
    begin(service, bot)
    service.advance()
    service.advance(SECONDS_PER_MOVE * SECOND)
    lost = service.view(bot)
    assert lost.reason == "TIMED_OUT"
    assert entries(service) == {**marks_of(GAME), "Hasard": lost.players[lost.seat].rating.after}
    assert list(entries(service)) == ["master", "medium", "easy", "Hasard"]
    assert service.redis.keys("*:ratings:*") == service.redis.keys("*:leaderboard:*") == []
    service.do(bans.ban_player, HOST, bot.player)
    assert entries(service) == marks_of(GAME)


def test_the_server_sets_the_terms_and_gives_no_hint_and_no_takeback(service):
    bot = listed_bot(service, game_ids=tuple(games.IDS))
    for game in games.IDS:
        match = begin(service, bot, game)
        assert (match.is_fit_for_strangers, match.seconds_per_move) == (True, SECONDS_PER_MOVE)
        assert "headStart" not in match.options
        service.do(moves.resign, bot, match.id)
    match = begin(service, bot)
    service.advance()
    assert not service.play(bot, service.view(bot).legal_moves[0]).may_take_back
    with pytest.raises(Refusal, match="HINTS_OFF"):
        service.do(hints.get_hint, bot, match.id)
    with pytest.raises(Refusal, match="LADDER_NO_TAKEBACK"):
        service.do(offers.make_offer, bot, match.id, OfferKind.TAKEBACK)
    service.do(moves.resign, bot, match.id)
    again = service.do(rematch.rematch, bot, match.id)
    service.do(moves.resign, bot, again.id)
    assert (again.is_ladder, matches_counted(service, bot)) == (False, len(games.IDS) + 1)


def test_only_a_bot_that_is_listed_for_the_game_plays_and_one_match_at_a_time(service):
    bot = listed_bot(service, game_ids=(GAME,))
    for caller, game in ((new_bot(service), GAME), (bot, "morpion")):
        with pytest.raises(Refusal, match="BOT_NOT_LISTED"):
            begin(service, caller, game)

    async def ask_at_once():
        requests = [play_ladder_match(service.services, bot, GAME) for _ in range(4)]
        return await asyncio.gather(*requests, return_exceptions=True)

    answers = service.run(ask_at_once())
    (match,) = service.do(inbox.get_inbox, bot).matches
    refusals = [(each.code, each.facts["match"]) for each in answers if isinstance(each, Refusal)]
    assert refusals == [("LADDER_MATCH_OPEN", match.id)] * 3


def test_all_the_ladders_matches_take_one_turn_at_the_workers(service):
    for _ in range(4):
        bot = listed_bot(service)
        if (match := begin(service, bot)).legal_moves:
            service.play(bot, match.legal_moves[0])
    match = service.do(create.create_match, service.zoe, GAME, (SeatChoice.BOT_EASY, SeatChoice.ME))
    queued = [Job.from_text(text).subject for text in service.queued(BOTS_QUEUE)]
    assert (len(queued), queued.index(match.id)) == (5, 1)


def test_two_placed_bots_play_each_other_for_a_few_points(service):
    first, second = listed_bot(service, "Un"), listed_bot(service, "Deux")
    lose(service, first, PLACEMENT_MATCHES)
    for opponent, code in ((second, "NOT_ON_LADDER"), (service.zoe, "UNAVAILABLE"), (first, "UNAVAILABLE")):
        with pytest.raises(Refusal, match=code):
            begin(service, first, opponent=opponent.player)
    lose(service, second, PLACEMENT_MATCHES)
    before = entries(service)

    service.do(challenges.decline_challenge, second, begin(service, first, opponent=second.player).id)
    service.do(join.join_match, second, begin(service, first, opponent=second.player).code)
    service.do(moves.resign, second, service.match_id)
    assert entries(service) == before

    begin(service, first, opponent=second.player)
    (challenge,) = service.do(inbox.get_inbox, second).challenges
    assert challenge.is_ladder
    match = service.do(join.join_match, second, challenge.code)
    for mover in (second, first) if match.legal_moves else (first, second):
        service.play(mover, service.view(mover).legal_moves[0])
    service.do(moves.resign, second, match.id)
    assert entries(service) == {**before, "Un": before["Un"] + 8, "Deux": before["Deux"] - 8}
