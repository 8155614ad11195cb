import pytest

from tests.support.clients import Refused, subscribed


def test_a_round_robin_from_the_code_to_the_podium(api, server, zoe, max_):
    lou = api(server.url, "Lou")
    players = {client.id: client for client in (zoe, max_, lou)}
    group = zoe.do("createGroup", name="Café")
    made = zoe.do("createTournament", groupId=group["id"], game="morpion", format="round-robin")
    assert (made["status"], made["rounds"], made["isRated"]) == ("waiting", [], False)
    for client in players.values():
        client.do("joinGroup", code=group["code"])
        assert client.do("joinTournament", id=made["id"])["isEntered"]
    (listed,) = lou.do("groupTournaments", groupId=group["id"])["items"]
    assert (listed["id"], listed["entrantCount"]) == (made["id"], 3)
    assert len(zoe.do("startTournament", id=made["id"])["rounds"]) == 1

    with subscribed(lou, "tournament", id=made["id"]) as stream:
        for number in (1, 2, 3):
            view = next(view for view in stream if len(view["rounds"]) == number)
            match, bye = view["rounds"][-1]["pairings"]
            assert (len(bye["players"]), bye["matchId"]) == (1, None)
            loser = lou if lou.id in match["players"] else max_
            loser.resign({"id": match["matchId"]})
        view = next(view for view in stream if view["status"] == "finished")
        podium = [(players[row["playerId"]], row["points"]) for row in view["standings"]]
        assert podium == [(zoe, 2), (max_, 1), (lou, 0)]
        zoe.do("removeGroupMember", groupId=group["id"], playerId=lou.id)
        with pytest.raises(Refused, match="TOURNAMENT_NOT_FOUND"):
            list(stream)
