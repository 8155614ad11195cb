"""A player's results by game and ratings over time, whichever tier holds their matches."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from ardoise_service.accounts import delete, export
from ardoise_service.common.callers import Caller
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.matches import my_matches, offers
from ardoise_service.model.durations import DAY, MINUTE
from ardoise_service.model.offers import OfferKind
from ardoise_service.model.player_stats import (
    MAX_RATING_POINTS,
    SETTLING_TIME,
    RatingAt,
    ResultCounts,
    thinned,
)
from ardoise_service.social import player_stats, ratings
from ardoise_service.store import keys
from tests.support.in_process_service import START

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures" / "redis-1.json").read_text(encoding="utf-8"))


def stats(service, caller):
    return {each.game: each for each in service.do(player_stats.my_stats, caller).games}


def play_rated(service, loser=None):
    """A draw, unless someone is to lose."""
    service.now += MINUTE
    service.begin("morpion", terms={"is_rated": True})
    service.play(service.zoe, "A1")
    service.play(service.max, "B1")
    if loser:
        return service.play(loser, "resign")
    service.do(offers.make_offer, service.zoe, service.match_id, OfferKind.DRAW)
    return service.do(offers.answer_offer, service.max, service.match_id, OfferKind.DRAW, True)


def test_each_match_counts_once_through_reads_archiving_and_a_restore(service):
    after = []
    for loser in (service.max, service.max, None, service.zoe, service.max):
        after.append(play_rated(service, loser).players[0].rating.after)
        first_read = stats(service, service.zoe)
        service.now += SETTLING_TIME
        assert stats(service, service.zoe) == first_read
        assert service.archive()
        assert stats(service, service.zoe) == first_read
    assert service.redis.ttl(keys.tally_of(service.zoe.player)) > 0
    service.back_up_and_restore()
    assert stats(service, service.zoe) == first_read

    morpion = first_read["morpion"]
    assert (morpion.against_people, morpion.against_bots) == (ResultCounts(3, 1, 1), ResultCounts())
    assert stats(service, service.max)["morpion"].against_people == ResultCounts(won=1, drawn=1, lost=3)
    assert [point.rating for point in morpion.ratings] == [1000, *after]
    assert service.do(ratings.get_ratings, service.max, service.zoe.player).items[0].rating == after[-1]
    assert service.do(export.export_me, service.zoe).dossier.stats.games == (morpion,)


def test_an_end_that_is_written_late_is_not_skipped(service):
    play_rated(service, service.max)
    stats(service, service.zoe)
    service.now -= 2 * MINUTE
    play_rated(service, service.max)
    service.now += DAY
    assert stats(service, service.zoe)["morpion"].against_people.won == 2


def test_bots_are_counted_apart_and_a_match_in_which_someone_never_moved_is_left_out(service):
    service.finish()
    assert stats(service, service.zoe) == {}
    service.begin("morpion", ("me", "bot:easy"))
    service.play(service.zoe, "resign")
    morpion = stats(service, service.zoe)["morpion"]
    assert (morpion.against_people, morpion.against_bots) == (ResultCounts(), ResultCounts(lost=1))
    assert morpion.ratings == ()


def test_a_long_history_is_counted_over_several_requests(service, monkeypatch):
    monkeypatch.setattr(player_stats, "MAX_PAGE_SIZE", 1)
    monkeypatch.setattr(player_stats, "PAGES_PER_REQUEST", 2)
    for number in range(5):
        play_rated(service, service.max)
        if number == 2:
            service.archive()
    service.now += SETTLING_TIME
    answers = [service.do(player_stats.my_stats, service.zoe) for _ in range(4)]
    counted = [(each.games[0].against_people.won, each.is_complete) for each in answers]
    assert counted == [(2, False), (4, False), (5, True), (5, True)]


def test_a_later_outage_moves_no_date(service):
    play_rated(service, service.max)
    service.run(service.services.clock.beat())
    service.now += 30 * DAY
    service.run(service.services.clock.beat())
    assert service.services.clock.downtime == 30 * DAY
    assert stats(service, service.zoe)["morpion"].ratings[-1].at == timestamp(START + MINUTE)


def test_a_deleted_player_leaves_no_tally_and_their_opponent_keeps_the_result(service):
    play_rated(service, service.max)
    service.now += SETTLING_TIME
    tally = stats(service, service.max) and service.run(service.services.tallies.load(service.max.player))
    service.do(delete.delete_me, service.max)
    # As a read that was under way would.
    service.run(service.services.tallies.save(service.max.player, tally))
    assert service.redis.keys(keys.tally_of("*")) == []
    assert stats(service, service.zoe)["morpion"].against_people == ResultCounts(won=1)


def test_a_tally_in_another_format_is_made_again(service):
    play_rated(service, service.max)
    service.redis.set(keys.tally_of(service.zoe.player), '{"streak": 3}')
    assert stats(service, service.zoe)["morpion"].against_people == ResultCounts(won=1)


def test_a_player_of_the_first_release_has_their_whole_history(service, own_redis):
    own_redis.fill(RELEASED["keys"])
    (rating,) = RELEASED["dossier"]["ratings"]
    grant = service.run(service.services.tokens.grants_of(rating["player"]["id"]))[0]
    caller = Caller(grant, "en")
    by_game = stats(service, caller)
    assert by_game[rating["game"]].ratings[-1].rating == rating["rating"]
    assert len(by_game[rating["game"]].ratings) == rating["matches"] + 1
    results = service.do(my_matches.my_results, caller).items
    played = [each for each in results if len(each.players) > 1 and not each.was_begun_offline]
    counts = [count for each in by_game.values() for count in (each.against_people, each.against_bots)]
    assert sum(count.won + count.drawn + count.lost for count in counts) == len(played) > 0
    assert sum(count.won for count in counts) == sum(each.winners == (each.seat,) for each in played)


@pytest.mark.parametrize("peak", [1, 200, 498])
def test_a_long_curve_keeps_its_ends_its_peak_and_its_spread(peak):
    every = [RatingAt(day * DAY, 2000 if day == peak else 1000 + day % 7) for day in range(500)]
    kept = ()
    for point in every:
        kept = thinned((*kept, point))
    assert len(kept) == MAX_RATING_POINTS
    assert {every[0], every[peak], every[-1]} <= set(kept)
    assert max(later.wall - earlier.wall for earlier, later in pairwise(kept)) <= 10 * DAY
