import pytest

from tests.support.clients import Graphql, Refused, Rest, refused, subscribed
from tests.support.streams import server_sent_events

FLEET = "fleet A1+B1+C1+D1+B2 F1+G1+H1+I1 A4+B4+C4 E4+F4+G4 A6+B6 D6+E6 G6+H6"


def group_of(host, *guests):
    group = host.do("createGroup", name="Café")
    for guest in guests:
        group = guest.do("joinGroup", code=group["code"])
    return group


def test_an_evening_from_the_code_to_the_standings(api, server, zoe, max_):
    made = zoe.do("createGroup", name="  Café   des <jeux> ")
    typed = f"{made['code'][:4]}-{made['code'][4:]} ".lower()
    assert api(server.url, None).do("groupInvitation", code=typed) == {"memberCount": 1, "groupId": None}
    assert refused(max_.do, "group", id=made["id"]).code == "GROUP_NOT_FOUND"
    assert max_.do("joinGroup", code=typed)["name"] == "Café des <jeux>"

    match = zoe.do("createGroupMatch", groupId=made["id"], game="morpion", players=[max_.id, zoe.id])
    assert (match["status"], match["seat"], match["isRated"]) == ("playing", 1, False)
    assert max_.get(match)["groupId"] == made["id"]
    max_.play(match, "A1")
    assert zoe.resign(match)["winners"] == [0]

    members = zoe.do("group", id=made["id"])["members"]
    assert [(each["name"], each["played"], each["wins"]) for each in members] == [
        ("Zoé", 1, 0),
        ("Max", 1, 1),
    ]
    assert members[1]["evening"] == {"played": 1, "wins": 1, "points": 3}
    assert [each["myRole"] for each in max_.do("myGroups")["items"]] == ["member"]


def test_every_phone_is_told_its_next_match_then_the_score_then_that_it_is_out(server):
    zoe, max_ = Rest(server.url), Rest(server.url, "Max")
    group_id = group_of(zoe, max_)["id"]
    with (
        subscribed(max_, "group", id=group_id) as phone,
        server_sent_events(zoe, "GET", f"/api/v1/groups/{group_id}/stream") as events,
    ):
        assert next(phone)["myMatchId"] is None
        max_.do("voteInGroup", groupId=group_id, game="architecte")
        (match_id,) = zoe.do("startGroupRound", groupId=group_id, number=1)["round"]["matchIds"]
        assert next(view["myMatchId"] for view in phone if view["myMatchId"]) == match_id
        assert next(view["round"]["game"] for _, view in events if view["round"]) == "architecte"

        zoe.resign({"id": match_id})
        ended = next(view for view in phone if view["myMatchId"] is None)
        assert [each["wins"] for each in ended["members"]] == [0, 1]
        zoe.do("rename", name="Zoée")
        assert next(view for view in phone if view["members"][0]["name"] == "Zoée")

        zoe.do("removeGroupMember", groupId=group_id, playerId=max_.id)
        with pytest.raises(Refused, match="GROUP_NOT_FOUND"):
            list(phone)


def test_a_screen_signed_in_as_a_seated_player_shows_no_secret(api, server, zoe, max_):
    group_id = group_of(zoe, max_)["id"]
    match = zoe.do("createGroupMatch", groupId=group_id, game="bataille-navale", players=[zoe.id, max_.id])
    screen = api(server.url, token=zoe.token)
    with subscribed(screen, "groupMatch", groupId=group_id, matchId=match["id"]) as stream:
        next(stream)
        zoe.play(match, FLEET)
        shown = next(stream)
    assert screen.do("groupMatch", groupId=group_id, matchId=match["id"]) == shown
    screen.do("group", id=group_id, isScreen=True)

    spectator = api(server.url, None).get(match, match["watchKey"])
    assert (shown["seat"], shown["legalMoves"], shown["view"]) == (None, [], spectator["view"])
    assert '"F1"' in "".join(zoe.received)
    assert '"F1"' not in "".join(screen.received)


def test_the_history_of_a_match_on_a_screen_is_the_public_one(server):
    zoe, max_ = Graphql(server.url), Graphql(server.url, "Max")
    group_id = group_of(zoe, max_)["id"]
    match = zoe.do("createGroupMatch", groupId=group_id, game="bataille-navale", players=[zoe.id, max_.id])
    zoe.play(match, FLEET)
    field = f'groupMatch(groupId: "{group_id}", matchId: "{match["id"]}")'
    assert zoe.call(f"{{ {field} {{ ... on Match {{ history {{ move }} }} }} }}")["history"] == [
        {"move": None}
    ]


def test_typed_options_need_their_game(server):
    zoe = Graphql(server.url)
    start = {"groupId": group_of(zoe)["id"], "number": 1, "typedOptions": {"morpion": {"size": 9}}}
    assert refused(zoe.do, "startGroupRound", **start).code == "TYPED_OPTIONS_NEED_GAME"
    assert zoe.do("startGroupRound", **start, game="morpion", fillWith="bot:easy")["round"]["number"] == 1
