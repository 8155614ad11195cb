"""Nothing that leaves the service depends on where an unsunk ship is, or holds the seed."""

import re

from tests.core.games.bataille_navale.samples import FLEET, OTHER_FLEET
from tests.support.clients import Graphql, Rest, following, refused, seated


def everything_told(server, fleet):
    """All that the opponent and a spectator receive, by every route, while seat 0 hides this fleet."""
    owner, opponent, spectator = Rest(server.url), Rest(server.url, "Max"), Rest(server.url, None)
    others = [opponent, Graphql(server.url, token=opponent.token), spectator, Graphql(server.url, None)]
    match = seated(owner, opponent, "bataille-navale")
    key = match["watchKey"]
    opponent.received.clear()
    with (
        following(opponent, match) as stream,
        following(opponent, match, patches=True) as patches,
        following(spectator, match, key) as public_stream,
        following(spectator, match, key, patches=True) as public_patches,
    ):
        states = zip(stream, patches, public_stream, public_patches, strict=True)
        next(states)
        # Both fleets give the same results: a hit, a miss, and a ship sunk.
        moves = [fleet, OTHER_FLEET, "B1", "A1", "B2", "J10", "B3", "D6", "B4", "E6"]
        for number, move in enumerate(moves):
            (owner, opponent)[number % 2].play(match, move)
            next(states)
            for client in others:
                client.get(match, key)
                client.history(match, key)
                assert refused(client.record, match, key).code == "MATCH_NOT_FINISHED"
            for client in others[:2]:
                client.matches()
                refused(client.play, match, "K11")
            opponent.get(match, after=0)
            spectator.get(match, key, after=0)
    told = "\n".join(text for client in others for text in client.received)
    assert opponent.get(match)["scores"] == [0, 1]
    owner.resign(match)
    assert owner.record(match)["seed"] not in told
    for own_value in (match["id"], match["commitment"], key):
        told = told.replace(own_value, "")
    return re.sub(r'"(createdAt|startedAt|expiresAt|playerId|elapsed)":[^,}]+', "", told)


def test_two_hidden_fleets_look_the_same_to_the_opponent_and_to_a_spectator(server):
    assert everything_told(server, FLEET).split("\n") == everything_told(server, OTHER_FLEET).split("\n")
