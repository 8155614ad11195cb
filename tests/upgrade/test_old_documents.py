"""Every GraphQL document of the first release's app, as it sends them, against this server."""

import json

from tests.support.account_scenes import record_file
from tests.support.clients import Rest, graphql_socket, move_each, seated
from tests.support.push_service import PushService
from tests.upgrade.commands import FIXTURES

DOCUMENTS = json.loads((FIXTURES / "documents-0.1.0.json").read_bytes())


class OldApp:
    def __init__(self, player, unsent):
        self.player, self._unsent = player, unsent

    def _request(self, name, variables):
        self._unsent.discard(name)
        return {"query": DOCUMENTS[name], "variables": variables}

    def ask(self, name, /, **variables):
        answer = self.player.http.post("/graphql", json=self._request(name, variables)).json()
        assert "errors" not in answer, (name, answer)
        assert answer["data"]["result"]["__typename"] != "Problem", (name, answer)
        return answer["data"]["result"]

    def follow(self, name, /, **variables):
        """The first event of a subscription."""
        credentials = {"authorization": f"Bearer {self.player.token}", "language": "en"}
        with graphql_socket(self.player.url) as socket:
            socket.send(json.dumps({"type": "connection_init", "payload": credentials}))
            assert json.loads(socket.recv(60))["type"] == "connection_ack"
            socket.send(
                json.dumps({"type": "subscribe", "id": "1", "payload": self._request(name, variables)})
            )
            (result,) = json.loads(socket.recv(60))["payload"]["data"].values()
        return result


def play_a_match(zoe, max_):
    """Returns its id."""
    terms = {"game": "morpion", "seats": ["ME", "OPEN"], "options": {"size": 9, "target": None}}
    match_id = zoe.ask("CreateMatch", **terms, allowsHints=True)["id"]
    match = {"matchId": match_id}
    code = zoe.follow("Follow", id=match_id, watchKey=None)["code"]
    assert max_.ask("ReadInvitation", code=code)["players"][0]["name"] == "Zoé"
    max_.ask("JoinMatch", code=code)
    turn = zoe.ask("ReadPosition", id=match_id)["turn"]
    move = zoe.ask("AskHint", **match)["move"]
    after = zoe.ask("PlayMove", **match, move=move, turn=turn, idempotencyKey="k", nonce="a1" * 16)
    assert (after["toAct"], after["viewJson"]["size"]) == ([1], 9)
    move_each({"id": match_id}, zoe.player, max_.player)
    assert zoe.ask("ReadHistory", **match, after=0)["history"][0]["move"] == move
    zoe.ask("MarkSeen", **match, version=1)
    zoe.ask("React", **match, phrase="THANKS")
    zoe.ask("SetForcedMoves", **match, isOn=True)
    zoe.ask("MakeOffer", **match, kind="DRAW")
    assert max_.ask("AnswerOffer", **match, kind="DRAW", accepts=False)["offer"] is None
    assert zoe.follow("FollowInbox", limit=25)["matches"][0]["id"] == match_id
    assert zoe.ask("ReadInbox", limit=25)["matches"][0]["id"] == match_id
    assert max_.ask("Resign", **match)["winners"] == [0]
    return match_id


def look_back(zoe, max_, match_id):
    match = {"matchId": match_id}
    zoe.ask("ReadTable", **match)
    assert zoe.ask("ReadReel", **match, seat=0, first=0, count=100)["frames"]
    zoe.ask("ReadReview", **match)
    zoe.ask("ShareRecord", file=zoe.ask("ReadRecord", **match)["file"])
    max_.ask("Decline", matchId=zoe.ask("AskRematch", **match)["id"])
    assert match_id in [each["id"] for each in zoe.ask("ReadResults", limit=20)["items"]]
    assert zoe.ask("ReadOpponents", limit=20)["items"][0]["player"]["name"] == "Max"
    zoe.ask("ReadPlayer", playerId=max_.player.id)
    zoe.ask("ReadRatings", playerId=zoe.player.id)
    zoe.ask("ReadLeaderboard", game="morpion", limit=20)
    zoe.ask("ReadLobby", limit=20)


def continue_and_bid(zoe, max_):
    zoe.ask("ContinueMatch", file=record_file("A1", "B1"), seats=["ME", "OPEN"])
    auction, players = seated(zoe.player, max_.player, "bourse-aux-lettres"), (zoe, max_)
    while not (now := zoe.player.get(auction))["view"]["offer"]:
        player = players[now["toAct"][0]].player
        legal = player.get(auction)["legalMoves"]
        player.play(auction, next((move for move in legal if move.startswith("bid")), legal[0]))
    offer = now["view"]["offer"]
    most = offer["ecus"] + 2
    assert players[offer["seat"]].ask("SetMaxBid", matchId=auction["id"], most=most)["maxBid"] == most


def manage_an_account(app, other_id):
    """The last step deletes it."""
    assert app.ask("Rename", name="Léa")["name"] == "Léa"
    for name in ("Block", "Unblock", "BlockPlayer"):
        app.ask(name, playerId=other_id)
    assert [each["id"] for each in app.ask("ReadBlocked")["items"]] == [other_id]
    app.ask("CreateToken", name="Reader", scopes=["READ"])
    (reader,) = (each for each in app.ask("ReadTokens")["items"] if not each["isDevice"])
    app.ask("RevokeToken", tokenId=reader["id"])
    assert app.ask("LinkDevice", code=app.ask("CreateLink")["code"], device="Chrome")["name"] == "Léa"
    # That app never confirms a phrase, and its second one must still be the one that counts.
    for _ in range(2):
        assert app.ask("Recover", phrase=app.ask("CreatePhrase")["phrase"], device="Chrome")["name"] == "Léa"
    assert app.ask("ReadMe")["hasRecoveryPhrase"]
    app.ask("ReadPushKey")
    with PushService() as pushes:
        app.ask("SubscribeToPushes", **pushes.subscription("phone"))
        app.ask("UnsubscribeFromPushes")
    app.ask("DeleteMe")


def test_each_document_is_answered(server):
    unsent = set(DOCUMENTS)
    visitor = OldApp(Rest(server.url, name=None), unsent)
    tokens = [visitor.ask("CreatePlayer", name=name, device="Chrome")["token"] for name in ("Zoé", "Max")]
    zoe, max_ = (OldApp(Rest(server.url, token=token), unsent) for token in tokens)
    look_back(zoe, max_, play_a_match(zoe, max_))
    continue_and_bid(zoe, max_)
    manage_an_account(zoe, max_.player.id)
    assert unsent == set()
