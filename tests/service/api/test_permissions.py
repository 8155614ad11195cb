"""For every operation: what a stranger, a spectator, a banned player, the host and others get."""

import json

import pytest

from ardoise_service.api.operations.registry import OPERATIONS, STREAMS
from tests.support.clients import Refused, played_out, seated, subscribed
from tests.support.servers import ADMIN_TOKEN

OK, HIDDEN, NO_TOKEN, SCOPE = "ok", "MATCH_NOT_FOUND", "NO_TOKEN", "SCOPE_MISSING"
NO_GROUP, NOT_HOST, NOT_ORGANISER = "GROUP_NOT_FOUND", "NOT_GROUP_HOST", "NOT_GROUP_ORGANISER"
NO_TOURNAMENT = "TOURNAMENT_NOT_FOUND"
FLEET = "fleet A1+B1+C1+D1+B2 F1+G1+H1+I1 A4+B4+C4 E4+F4+G4 A7+B7 D7+E7 G7+H7"
"""Not the fleet of the rules page, which anyone may read."""
OTHER_FLEET = "fleet A3+B3+C3+D3+B4 F3+G3+H3+I3 A6+B6+C6 E6+F6+G6 A8+B8 D8+E8 G8+H8"
PUZZLE = "donjon_fr_2026-01-01"
ROLES = ("nobody", "stranger", "spectator", "opponent", "reader", "player", "revoked", "banned", "admin")
"""`reader` and `player` are tokens of the owner with fewer scopes. Only `nobody` has no token."""
UNUSABLE_TOKENS = "BAD_TOKEN", "PLAYER_BANNED", "BAD_TOKEN"
"""What the last roles get from an operation for players."""


def anyone(result=OK):
    return (result,) * len(ROLES)


def token_optional(result=OK):
    return (*[result] * 6, *UNUSABLE_TOKENS)


def host_only(result=OK):
    return "NO_ADMIN_TOKEN", *["NOT_ADMIN"] * (len(ROLES) - 2), result


def own(scope, result=OK):
    """An operation on the caller's own things."""
    reader, player = (result if scope in scopes else SCOPE for scopes in (["read"], ["read", "play"]))
    return NO_TOKEN, result, result, result, reader, player, *UNUSABLE_TOKENS


def even_if_banned(results):
    return tuple(OK if role == "banned" else result for role, result in zip(ROLES, results, strict=True))


def seated_only(opponent=OK, player=OK, reader=SCOPE):
    return NO_TOKEN, HIDDEN, HIDDEN, opponent, reader, player, *UNUSABLE_TOKENS


def in_group(member=OK, player=OK, reader=SCOPE):
    """The owner hosts the group, and the opponent is a member."""
    return NO_TOKEN, NO_GROUP, NO_GROUP, member, reader, player, *UNUSABLE_TOKENS


def in_tournament(member=OK, player=OK, reader=SCOPE):
    return NO_TOKEN, NO_TOURNAMENT, NO_TOURNAMENT, member, reader, player, *UNUSABLE_TOKENS


def watched(result=OK):
    return HIDDEN, HIDDEN, result, result, result, result, *UNUSABLE_TOKENS


class Scene:
    """The owner has a secret fleet in a match in play, and a finished match, against the opponent."""

    def __init__(self, api, url, push_service):
        self.owner, opponent, self.push_service = api(url, "Zoé"), api(url, "Max"), push_service
        self.finished = played_out(self.owner, opponent, "architecte")
        self.in_play = seated(self.owner, opponent, "bataille-navale", terms={"allowsHints": True})
        self.owner.play(self.in_play, FLEET)
        self.tokens = [
            self.owner.do("createToken", name="x", scopes=scopes)
            for scopes in ([], ["play"], ["play", "account"])
        ]
        self.owner.do("revokeToken", tokenId=self.tokens[2]["id"])
        self.clients = [api(url, None), api(url, "Lou"), api(url, "Ada"), opponent]
        self.clients += [api(url, token=made["token"]) for made in self.tokens]
        banned, admin = api(url, "Kev"), api(url, token=ADMIN_TOKEN)
        self.clients += [banned, admin]
        reported = api(url, "Tom")
        self.reported_id = reported.id
        banned.do("report", playerId=self.reported_id, reason="name")
        reports = admin.do("adminReports")["items"]
        self.report_id = next(each["id"] for each in reports if each["playerId"] == self.reported_id)
        admin.do("adminBan", playerId=banned.id)
        self.owner_id, self.third_id = self.owner.id, api(url, "Bob").id
        self.opponent_id = opponent.id
        self.group = self.owner.do("createGroup", name="Café")
        opponent.do("joinGroup", code=self.group["code"])
        seats = [self.owner_id, self.opponent_id]
        self.group_match = self.owner.do(
            "createGroupMatch", groupId=self.group["id"], game="architecte", players=seats
        )
        self.tournament = self.owner.do(
            "createTournament", groupId=self.group["id"], game="architecte", format="swiss"
        )
        self.file = json.dumps(self.owner.record(self.finished))

    def with_key(self, match, role, key="matchId"):
        return {key: match["id"], "watchKey": match["watchKey"] if role == "spectator" else None}


def on(match, **arguments):
    return lambda scene, role: {"matchId": getattr(scene, match)["id"], **arguments}


def looking_at(match, key="matchId"):
    return lambda scene, role: scene.with_key(getattr(scene, match), role, key)


def about_the_reported(**arguments):
    return lambda scene, role: {"playerId": scene.reported_id, **arguments}


def of_group(key="groupId", **arguments):
    """An argument that is a function is given the scene."""

    def arguments_for(scene, role):
        values = {name: value(scene) if callable(value) else value for name, value in arguments.items()}
        return {key: scene.group["id"], **values}

    return arguments_for


def of_tournament(scene, role):
    return {"id": scene.tournament["id"]}


def the_opponent(scene):
    return scene.opponent_id


def the_group_match(scene):
    return scene.group_match["id"]


def just(**arguments):
    return lambda scene, role: arguments


# For each operation: its arguments, and its result for each of the ROLES.
# fmt: off
PERMISSIONS = {
    "createPlayer": (just(name="Éva"), anyone()),
    "serverInfo": (just(), anyone()),
    "checkName": (just(name="Éva"), token_optional()),
    "games": (just(), anyone()),
    "categories": (just(), anyone()),
    "word": (just(language="fr", word="chat"), anyone()),
    "pushKey": (just(), anyone()),
    "leaderboard": (just(game="morpion"), anyone()),
    "player": (lambda scene, role: {"playerId": scene.owner_id}, anyone()),
    "ratings": (lambda scene, role: {"playerId": scene.owner_id}, anyone()),
    "linkDevice": (lambda scene, role: {"code": scene.in_play["watchKey"][:8]}, anyone("LINK_NOT_FOUND")),
    "recover": (just(phrase="Zoé"), anyone("PHRASE_NOT_FOUND")),
    "lobby": (just(), token_optional()),
    "dailyPuzzles": (just(date="9999-12-31"), token_optional("PUZZLE_NOT_YET")),
    "endlessPuzzle": (just(game="chess"), token_optional("UNKNOWN_GAME")),
    "puzzle": (just(id=PUZZLE), token_optional()),
    "attemptPuzzle": (just(id=PUZZLE, moves=[]), token_optional()),
    "puzzleResults": (just(id=PUZZLE), token_optional()),
    "invitation": (just(code="AAAAAAAA"), token_optional("CODE_NOT_FOUND")),
    "match": (looking_at("in_play", "id"), watched()),
    "presence": (on("in_play"), seated_only(reader=OK)),
    "claimWin": (on("in_play"), seated_only("CLAIMS_NOT_ALLOWED", "CLAIMS_NOT_ALLOWED")),
    "history": (looking_at("in_play"), watched()),
    "record": (looking_at("in_play"), watched("MATCH_NOT_FINISHED")),
    "reel": (looking_at("in_play"), watched("MATCH_NOT_FINISHED")),
    "review": (looking_at("in_play"), watched("MATCH_NOT_FINISHED")),
    "hint": (on("in_play"), seated_only(player="NOT_YOUR_TURN")),
    "markSeen": (on("in_play", version=1), seated_only()),
    "react": (on("in_play", phrase="hello"), seated_only()),
    "setForcedMoves": (on("in_play", isOn=False), seated_only()),
    "setMaxBid": (on("in_play", most=3), seated_only("NO_AUCTION_OPEN", "NO_AUCTION_OPEN")),
    "makeOffer": (on("in_play", kind="takeback"), seated_only(opponent="CANNOT_TAKE_BACK")),
    "answerOffer": (on("in_play", kind="takeback", accepts=False), seated_only(player="NO_OFFER")),
    "playMove": (on("in_play", move=OTHER_FLEET), seated_only(player="FLEET_ALREADY_PLACED")),
    "rematch": (on("finished"), seated_only()),
    "declineChallenge": (on("in_play"), seated_only(HIDDEN, HIDDEN)),
    "leaveMatch": (on("in_play"), seated_only("MATCH_STARTED", "MATCH_STARTED")),
    "openKeptSeats": (on("in_play"), seated_only(opponent="NOT_MATCH_HOST")),
    "startMatch": (on("in_play"), seated_only(opponent="NOT_MATCH_HOST")),
    "me": (just(), own("read")),
    "inbox": (just(), own("read")),
    "myMatches": (just(), own("read")),
    "myResults": (lambda scene, role: {"opponent": scene.owner_id}, own("read")),
    "myStats": (just(), own("read")),
    "myOpponents": (just(), own("read")),
    "createMatch": (just(game="morpion", seats=["me", "open"]), own("play")),
    "joinMatch": (just(code="AAAAAAAA"), own("play", "CODE_NOT_FOUND")),
    "pair": (just(game="architecte", secondsPerMove=654_321), own("play")),
    "importRecord": (lambda scene, role: {"file": scene.file}, own("play")),
    "continueMatch": (lambda scene, role: {"file": scene.file, "seats": ["me"]}, own("play", "MATCH_OVER")),
    "subscribeToPushes": (lambda scene, role: scene.push_service.subscription(role), own("play")),
    "unsubscribeFromPushes": (just(), own("play")),
    "myProgress": (just(), own("read")),
    "mergeProgress": (just(progress={"version": 1}), own("play")),
    "myUploads": (just(), own("read")),
    "deleteUpload": (on("finished"), own("account", HIDDEN)),
    "bots": (just(), token_optional()),
    "ladder": (just(game="morpion"), token_optional()),
    "myListing": (just(), own("read")),
    "askToBeListed": (just(games=["morpion"]), own("play", "NOT_A_BOT_ACCOUNT")),
    "withdrawListing": (just(), own("play", "NOT_A_BOT_ACCOUNT")),
    "playLadderMatch": (just(game="morpion"), own("play", "NOT_A_BOT_ACCOUNT")),
    "myGroups": (just(), own("read")),
    "createGroup": (just(name="CM2"), own("play")),
    "groupInvitation": (lambda scene, role: {"code": scene.group["code"]}, token_optional()),
    "joinGroup": (just(code="AAAAAAAA"), own("play", "CODE_NOT_FOUND")),
    "group": (of_group("id"), in_group(reader=OK)),
    "groupMatch": (of_group(matchId=the_group_match), in_group(reader=OK)),
    "voteInGroup": (of_group(game="architecte"), in_group()),
    "setGroupPlaying": (of_group(isPlaying=True), in_group()),
    "challengeInGroup": (of_group(opponent=the_opponent, game="architecte"), in_group("PLAYER_UNAVAILABLE")),
    "pickGroupGame": (of_group(game="architecte"), in_group(NOT_ORGANISER)),
    "startGroupRound": (of_group(number=1), in_group(NOT_ORGANISER)),
    "startGroupEvening": (of_group(), in_group(NOT_ORGANISER)),
    "createGroupMatch": (of_group(game="architecte", players=lambda scene: [scene.owner_id, "bot:easy"]),
                         in_group(NOT_ORGANISER)),
    "giveSeatToBot": (of_group(matchId=the_group_match, playerId=the_opponent), in_group(NOT_ORGANISER)),
    "callOffGroupMatch": (of_group(matchId=the_group_match), in_group(NOT_ORGANISER)),
    "createTournament": (of_group(game="architecte", format="swiss"), in_group(NOT_ORGANISER)),
    "groupTournaments": (of_group(), in_group(reader=OK)),
    "tournament": (of_tournament, in_tournament(reader=OK)),
    "tournamentCsv": (of_tournament, in_tournament(reader=OK)),
    "joinTournament": (of_tournament, in_tournament()),
    "withdrawFromTournament": (lambda scene, role: {"id": scene.tournament["id"], "playerId": scene.owner_id},
                               in_tournament(NOT_ORGANISER)),
    "startTournament": (of_tournament, in_tournament(NOT_ORGANISER, "TOO_FEW_ENTRANTS")),
    "callOffTournament": (of_tournament, in_tournament(NOT_ORGANISER)),
    "deleteTournament": (of_tournament, in_tournament(NOT_ORGANISER)),
    "renewGroupCode": (of_group(), in_group(NOT_ORGANISER)),
    "renameGroup": (of_group(name="CM1"), in_group(NOT_HOST)),
    "setGroupRole": (of_group(playerId=the_opponent, role="organiser"), in_group(NOT_HOST)),
    "readmitGroupMember": (of_group(playerId=the_opponent), in_group(NOT_HOST)),
    "removeGroupMember": (of_group(playerId="nobody"), in_group(NOT_HOST, "MEMBER_NOT_FOUND")),
    "deleteGroup": (of_group("id"), in_group(NOT_HOST)),
    # The group is gone by now.
    "leaveGroup": (of_group(), in_group(NO_GROUP, NO_GROUP)),
    "rename": (just(name="Éva"), own("account")),
    "exportMe": (just(), even_if_banned(own("account"))),
    "createLink": (just(), own("account")),
    "createRecoveryPhrase": (just(), own("account")),
    "confirmRecoveryPhrase": (just(phrase="Zoé"), own("account", "PHRASE_REPLACED")),
    "tokens": (just(), own("account")),
    "createToken": (just(name="x", scopes=["account"]), own("account")),
    "renameToken": (lambda scene, role: {"tokenId": scene.tokens[0]["id"], "name": "y"},
                    own("account", "TOKEN_NOT_FOUND")),
    "revokeToken": (lambda scene, role: {"tokenId": scene.tokens[0]["id"]},
                    own("account", "TOKEN_NOT_FOUND")),
    "myHoliday": (just(), own("read")),
    "startHoliday": (just(days=1), own("account")),
    "endHoliday": (just(), own("account")),
    "myQuietHours": (just(), own("account")),
    "setQuietHours": (just(start="21:00", end="07:00", timeZone="Europe/Paris"), own("account")),
    "moveQuietHours": (just(timeZone="Europe/Paris"), own("account")),
    "clearQuietHours": (just(), own("account")),
    "myPreferences": (just(), own("read")),
    "setPreferences": (just(listingsNeedHistory=True), own("account")),
    "blockedPlayers": (just(), own("account")),
    "block": (lambda scene, role: {"playerId": scene.third_id}, own("account")),
    "unblock": (lambda scene, role: {"playerId": scene.third_id}, own("account")),
    "report": (about_the_reported(reason="name"), own("play")),
    "adminReports": (just(), host_only()),
    "adminCloseReport": (lambda scene, role: {"reportId": scene.report_id}, host_only()),
    "adminCloseReportsAgainst": (about_the_reported(), host_only()),
    "adminPlayers": (just(query="Tom"), host_only()),
    "adminPlayer": (about_the_reported(), host_only()),
    "adminBan": (about_the_reported(), host_only()),
    "adminUnban": (about_the_reported(), host_only()),
    "adminRename": (about_the_reported(name="Léo"), host_only()),
    "adminRenameGroup": (just(groupId="0" * 16, name="CM2"), host_only(NO_GROUP)),
    "adminDelete": (about_the_reported(), host_only()),
    "adminBots": (just(), host_only()),
    "adminApproveBot": (lambda scene, role: {"playerId": scene.third_id}, host_only("BOT_HAS_NOT_ASKED")),
    "adminRefuseBot": (lambda scene, role: {"playerId": scene.third_id}, host_only("BOT_HAS_NOT_ASKED")),
    "adminWords": (just(), host_only()),
    "adminAddWord": (just(language="en", use="sport", word="zzzball"), host_only()),
    "adminRemoveWord": (just(language="en", use="sport", word="zzzball"), host_only()),
    "adminUndoWord": (just(language="en", use="sport", word="never"), host_only("NO_HOST_WORD")),
    "adminWordSuggestions": (just(), host_only()),
    "adminDismissWord": (just(language="en", use="sport", word="never"), host_only("NO_WORD_SUGGESTION")),
    "adminFigures": (just(), host_only()),
    "signUpCodes": (just(), host_only()),
    "createSignUpCode": (just(), host_only()),
    "revokeSignUpCode": (just(code="AAAAAAAA"), host_only("NO_SUCH_SIGN_UP_CODE")),
    "adminLog": (just(), host_only()),
    "resign": (on("in_play"), seated_only(player="MATCH_OVER")),
    "deleteMe": (just(), even_if_banned(own("account"))),
}
# fmt: on
STREAM_PERMISSIONS = {
    "match": PERMISSIONS["match"],
    "presence": PERMISSIONS["presence"],
    "inbox": PERMISSIONS["inbox"],
    "myTurn": PERMISSIONS["inbox"],
    "group": PERMISSIONS["group"],
    "groupMatch": PERMISSIONS["groupMatch"],
    "tournament": PERMISSIONS["tournament"],
}


def result_of(action, *arguments, **named):
    try:
        action(*arguments, **named)
    except Refused as refusal:
        return refusal.code
    return OK


def first_of(client, name, **arguments):
    with subscribed(client, name, **arguments) as stream:
        next(stream)


def test_the_tables_name_every_operation():
    assert sorted(PERMISSIONS) == sorted(operation.name for operation in OPERATIONS)
    assert sorted(STREAM_PERMISSIONS) == sorted(operation.name for operation in STREAMS)


def test_everyone_can_do_and_see_only_what_they_should(api, server, push_service):
    scene = Scene(api, server.url, push_service)
    fleet = scene.owner.history(scene.in_play)[0]["move"]
    secrets = ['"F1"', fleet, scene.owner.token, scene.tokens[0]["id"]]
    for name, (arguments, expected) in PERMISSIONS.items():
        if name == "resign":
            received = ["".join(client.received) for client in scene.clients]
        for role, client, wanted in zip(ROLES, scene.clients, expected, strict=True):
            assert result_of(client.do, name, **arguments(scene, role)) == wanted, (name, role)
            if name == "hint":
                # Its fleet may cover any cell. The core's tests hold a hint to the asker's view.
                client.received.pop()
    for role, text in zip(ROLES, received, strict=True):
        if role not in ("reader", "player"):
            assert not any(secret in text for secret in secrets), role
            assert (scene.in_play["watchKey"] in text) == (role == "opponent")
    assert '"F1"' in received[ROLES.index("reader")]
    assert scene.owner.do("me")["name"] == "Zoé"


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", STREAM_PERMISSIONS)
def test_streams_are_guarded_like_queries(api, server, push_service, name):
    scene, (arguments, expected) = Scene(api, server.url, push_service), STREAM_PERMISSIONS[name]
    for client in (scene.owner, *scene.clients[1:3]):
        client.create("morpion", ["me", "bot:easy"])
    results = [
        result_of(first_of, client, name, **arguments(scene, role))
        for role, client in zip(ROLES, scene.clients, strict=True)
    ]
    assert tuple(results) == expected
