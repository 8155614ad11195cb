import json
from dataclasses import replace

from ardoise_service.model.pushes import Occasion, Push
from ardoise_service.notifications.messages import push_message
from tests.support.hosted_matches import MAX, ZOE, hosted


def test_an_invitation_from_a_bot_account_says_that_it_is_one():
    match = hosted(replace(ZOE, name="Hasard", is_program=True), MAX, game="morpion")
    push = Push(match.id, 1, Occasion.INVITATION, turn=0)
    message = json.loads(push_message(push, match, "fr", badge=0))
    assert message["body"] == "Robot Hasard te propose une partie."
