"""Le Donjon is the one game with a single seat or more than two, and with a secret in every turn."""

import json
import re

import pytest

from ardoise_core import read_record, verify
from tests.core.games.donjon.samples import WALK
from tests.support.clients import Graphql, Rest, following, refused
from tests.support.markers import sampled

# What the draw and the clock decide, so what differs from one match to the next whatever is played.
INCIDENTAL = re.compile(
    r'"(id|commitment|watchKey|createdAt|startedAt|expiresAt|playerId|elapsed|tile)": ?[^,}]+'
    r'|"(un)?drawn": ?\[.*?]'
)
TYPED = """view { ... on DonjonView { boards { laid { cell turn } visits { cell } haul { points } } } }
  history { move events { __typename ... on DonjonPlacementsShown { placements } } }"""


def five_seated(server):
    players = [Rest(server.url, name) for name in ("Zoé", "Max", "Ada", "Bob", "Lou")]
    match = players[0].create("donjon", ["me", *["open"] * 4])
    for player in players[1:]:
        player.join(match["code"])
    return players, match


def everything_told(server, secrets):
    """All that the fifth seat and a spectator receive, by every route, while four seats place their tile."""
    players, match = five_seated(server)
    last, spectator, key = players[4], Rest(server.url, None), match["watchKey"]
    typed = [Graphql(server.url, token=last.token), Graphql(server.url, None)]
    others = [last, typed[0], spectator, typed[1]]
    last.received.clear()
    with (
        following(last, match) as stream,
        following(last, match, patches=True) as patches,
        following(spectator, match, key) as public_stream,
    ):
        states = zip(stream, patches, public_stream, strict=True)
        next(states)
        for player, secret in zip(players, secrets, strict=False):
            player.play(match, secret)
            next(states)
            for client in others:
                client.get(match, key)
                client.history(match, key)
                assert refused(client.record, match, key).code == "MATCH_NOT_FINISHED"
            for client in others[:2]:
                client.matches()
                refused(client.play, match, "E5 0")
            for client in typed:
                client.select(match, TYPED, key)
            last.get(match, after=0)
            spectator.get(match, key, after=0)
    told = INCIDENTAL.sub("", "\n".join(text for client in others for text in client.received))

    last.play(match, "B4 0")
    for client in others:
        boards = client.get(match, key)["view"]["boards"]
        assert ["{cell} {turn}".format(**board["laid"][0]) for board in boards] == [*secrets, "B4 0"]
    return told.replace(match["id"], "").split("\n")


def test_four_secret_placements_look_the_same_to_the_fifth_seat_and_to_a_spectator(server):
    one = everything_told(server, ["B4 0", "C4 90", "B4 180", "C4 270"])
    other = everything_told(server, ["A1 90", "D2 0", "C3 270", "A1 180"])
    assert len(one) > 60
    assert one == other


def test_a_seat_that_has_placed_sees_its_own_tile_and_no_other(server, api):
    players, match = five_seated(server)
    for player, cell in zip(players[:4], WALK, strict=False):
        player.play(match, f"{cell} 90")
    for seat, player in enumerate(players[:4]):
        client = api(server.url, token=player.token)
        cells = [[tile["cell"] for tile in board["laid"]] for board in client.get(match)["view"]["boards"]]
        assert cells == [[WALK[seat]] if owner == seat else [] for owner in range(5)]
        assert [news["move"] for news in client.history(match) if news["move"]] == [f"{WALK[seat]} 90"]


@pytest.mark.parametrize("api", sampled([Rest, Graphql], quick=[Rest]))
def test_a_player_who_resigns_from_three_seats_is_replaced_by_a_bot_and_cannot_win(server, api, zoe, max_):
    leaver = api(server.url, "Lou")
    match = zoe.create("donjon", ["me", "open", "open"], rounds=2)
    leaver.join(match["code"])
    max_.join(match["code"])
    left = leaver.resign(match)
    assert (left["status"], left["players"][1]["hasLeft"], left["legalMoves"]) == ("playing", True, [])
    assert refused(leaver.play, match, "A1 0").code == "ALREADY_LEFT"
    for cell in WALK * 2:
        for player in (zoe, max_):
            player.play(match, cell, turn=player.at_my_turn(match)["turn"])
    end = zoe.when(match, lambda now: now["status"] == "finished")
    assert len(end["view"]["boards"][1]["laid"]) == 16
    # The two who stayed built the same boards, so they share the win whatever the bot scored.
    assert (end["winners"], end["reason"]) == ([0, 2], "DUNGEON_EXPLORED")
    assert verify(read_record(json.dumps(zoe.record(match)))).outcome.winners == (0, 2)


def test_a_match_for_one_starts_at_once_and_ends_on_its_score(zoe):
    match = zoe.create("donjon", ["me"], variant="step-by-step")
    assert (match["status"], match["code"], match["toAct"]) == ("playing", None, [0])
    for cell in WALK:
        match = zoe.play(match, cell, turn=match["turn"])
    assert (match["status"], match["scores"]) == ("finished", [match["view"]["boards"][0]["haul"]["points"]])
    assert verify(read_record(json.dumps(zoe.record(match))), match["commitment"]).outcome is not None


@pytest.mark.exhaustive
def test_one_player_and_four_bots_fill_five_boards(server):
    player = Rest(server.url)
    match = player.create("donjon", ["bot:easy", "bot:medium", "me", "bot:easy", "bot:medium"])
    for cell in WALK:
        player.play(match, cell, turn=player.at_my_turn(match)["turn"])
    end = player.when(match, lambda now: now["status"] == "finished")
    assert [len(board["laid"]) for board in end["view"]["boards"]] == [16] * 5
    assert end["winners"] == [seat for seat, score in enumerate(end["scores"]) if score == max(end["scores"])]
