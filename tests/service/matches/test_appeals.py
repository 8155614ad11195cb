"""Appeals in online matches, with all that may happen while one is open."""

import pytest

from ardoise_core import read_record, verify
from ardoise_core.engine.codec import dump_json, encode
from ardoise_service.analysis import reviews
from ardoise_service.matches import history, inbox, join, offers
from ardoise_service.model.durations import DAY
from ardoise_service.model.offers import OfferKind
from ardoise_service.model.pushes import PUSH_DELAY
from ardoise_service.notifications import subscriptions
from tests.support.word_scenes import play_and_check

ASK = "ask D4=Z E4=Q"


def begin_with_an_appeal(service, seconds=None):
    service.begin("mots-croises", seconds=seconds, appeals=True)
    play_and_check(service, service.zoe, ASK)


def begin_for_three(service, seconds=None):
    """Gives Léa, who votes after Max."""
    service.begin("mots-croises", ("me", "open", "open"), seconds, appeals=True)
    lea = service.new_player("Léa")
    service.do(join.join_match, lea, service.view(service.zoe).code)
    play_and_check(service, service.zoe, ASK)
    return lea


def replayed(service):
    file = dump_json(encode(service.do(history.get_record, service.zoe, service.match_id)))
    return verify(read_record(file))


def test_by_correspondence_the_voter_is_told_and_reminded_and_then_whoever_asked(service, push_service):
    for device, caller in (("zoe", service.zoe), ("max", service.max)):
        service.do(subscriptions.subscribe_to_pushes, caller, **push_service.subscription(device))
    begin_with_an_appeal(service, seconds=24 * 3600)
    service.advance(PUSH_DELAY)
    assert [each.id for each in service.do(inbox.get_inbox, service.max).matches] == [service.match_id]
    for milliseconds in (DAY * 4 // 5, PUSH_DELAY):
        service.advance(milliseconds)
    service.play(service.max, "refuse")
    service.advance(PUSH_DELAY)
    assert push_service.told() == [("max", "turn"), ("max", "reminder"), ("zoe", "turn")]
    # Zoé has a whole day again: the wait for the vote cost her nothing.
    service.advance(DAY - 2 * PUSH_DELAY)
    assert service.view(service.zoe).to_act == (0,)


def test_a_silent_voter_loses_on_time_and_the_word_does_not_count(service):
    begin_with_an_appeal(service, seconds=30)
    service.advance(30_000)
    outcome = replayed(service).outcome
    assert (outcome.reason, outcome.winners, outcome.scores) == ("TIMED_OUT", (0,), (0, 0))
    assert service.refusal_code(service.max, "accept") == "MATCH_OVER"
    assert service.do_with_workers(reviews.get_review, service.zoe, service.match_id).turning_points == ()


@pytest.mark.parametrize("resigns", [True, False])
def test_the_bot_of_a_voter_who_left_abstains_and_the_next_one_decides(service, resigns):
    lea = begin_for_three(service, seconds=30)
    if resigns:
        service.play(service.max, "resign")
    service.advance(0 if resigns else 30_000)
    service.advance()
    assert service.view(lea).view.appeal.votes == ("abstain",)
    assert service.play(lea, "accept").scores == (2, 0, 0)
    service.play(lea, "resign")
    assert replayed(service).outcome.winners == (0,)


def test_a_vote_and_an_appeal_can_each_be_taken_back(service):
    def take_back(asker, other):
        service.do(offers.make_offer, asker, service.match_id, OfferKind.TAKEBACK)
        return service.do(offers.answer_offer, other, service.match_id, OfferKind.TAKEBACK, True)

    begin_with_an_appeal(service)
    service.play(service.max, "accept")
    undone = take_back(service.max, service.zoe)
    assert (undone.to_act, undone.scores, undone.view.appeal.awaited) == ((1,), (0, 0), (1,))
    assert service.play(service.max, "refuse").view.appeals_left == (2, 3)
    undone = take_back(service.zoe, service.max)
    assert (undone.to_act, undone.view.appeal, undone.view.appeals_left) == ((0,), None, (3, 3))
    service.play(service.max, "resign")
    assert replayed(service).outcome.scores == (0, 0)


def test_an_appeal_and_a_vote_whose_answers_were_lost_count_once(service):
    service.begin("mots-croises", appeals=True)
    for key, caller, move in (("first", service.zoe, ASK), ("second", service.max, "refuse")):
        service.play(caller, move, idempotency_key=key)
        service.advance()
    old_turn = service.view(service.max).turn
    assert service.play(service.zoe, ASK, idempotency_key="first").to_act == (0,)

    # The old vote must not answer the next appeal either.
    play_and_check(service, service.zoe, "ask D4=Z E4=X")
    service.play(service.max, "refuse", idempotency_key="second")
    assert service.refusal_code(service.max, "refuse", turn=old_turn) == "STALE_TURN"
    seen = service.view(service.max)
    assert (seen.to_act, seen.view.appeals_left) == ((1,), (2, 3))
