"""For each operation added since the first release: a caller, and arguments with which it can succeed."""

import json
from functools import cached_property

from ardoise_service.api.operations.operation import Admin
from ardoise_service.api.operations.registry import OPERATIONS
from tests.support.clients import Rest, played_out, seated
from tests.support.servers import ADMIN_TOKEN

FIRST_RELEASE = """
    answerOffer block blockedPlayers continueMatch createLink createMatch createPlayer
    createRecoveryPhrase createToken declineChallenge deleteMe exportMe games hint history importRecord
    inbox invitation joinMatch leaderboard linkDevice lobby makeOffer markSeen match me myMatches
    myOpponents myResults playMove player pushKey ratings react record recover reel rematch rename resign
    review revokeToken setForcedMoves setMaxBid subscribeToPushes tokens unblock unsubscribeFromPushes
    word
"""
ADDED = [operation for operation in OPERATIONS if operation.name not in FIRST_RELEASE.split()]
PUZZLE = "morpion_fr_2026-01-01"
SUGGESTED_WORD = "ZORGLUB"
"""Only a whole match could suggest it, so the test writes it to Redis."""


class Scene:
    """Each part is made when it is first needed. Zoé hosts the group, and Max is a member."""

    def __init__(self, url):
        self.url = url
        self.admin = Rest(url, token=ADMIN_TOKEN)

    @cached_property
    def zoe(self):
        return Rest(self.url, "Zoé")

    @cached_property
    def max(self):
        return Rest(self.url, "Max")

    @cached_property
    def bot(self):
        made = Rest(self.url, None).do("createPlayer", name="Hasard", isProgram=True)
        bot = Rest(self.url, token=made["token"])
        bot.do("askToBeListed", games=["morpion"])
        return bot

    @cached_property
    def group(self):
        group = self.zoe.do("createGroup", name="Café")
        self.max.do("joinGroup", code=group["code"])
        return group

    def in_group(self, **arguments):
        return {"groupId": self.group["id"], **arguments}

    @cached_property
    def group_match(self):
        both = [self.zoe.id, self.max.id]
        return self.in_group(
            matchId=self.zoe.do("createGroupMatch", **self.in_group(game="morpion", players=both))["id"]
        )

    @cached_property
    def tournament(self):
        made = self.zoe.do("createTournament", **self.in_group(game="morpion", format="knockout"))
        lou = Rest(self.url, "Lou")
        lou.do("joinGroup", code=self.group["code"])
        for player in (self.zoe, self.max, lou):
            player.do("joinTournament", id=made["id"])
        return {"id": made["id"]}

    def report(self):
        self.zoe.do("report", playerId=self.max.id, reason="name")
        reports = self.admin.do("adminReports", limit=100)["items"]
        return {"reportId": next(each["id"] for each in reports if each["playerId"] == self.max.id)}

    def upload(self):
        file = json.dumps(self.zoe.record(played_out(self.zoe, self.max)))
        self.zoe.do("importRecord", file=file)
        return {"matchId": self.zoe.do("myUploads")["items"][0]["matchId"]}

    def request_for(self, operation):
        """The caller, and the arguments that name real things. The operation's example gives the rest."""
        name = operation.name
        real = REAL_ARGUMENTS.get(name, self._by_path(operation.path))(self)
        if name == "playLadderMatch":
            self.admin.do("adminApproveBot", playerId=self.bot.id)
        if name == "moveQuietHours":
            self.zoe.do("setQuietHours", start="21:00", end="07:00", timeZone="Europe/Paris")
        if name == "adminUndoWord":
            self.admin.do("adminAddWord", **operation.example)
        if operation.access is Admin.TOKEN:
            return self.admin, real
        if name in ("askToBeListed", "myListing", "withdrawListing", "playLadderMatch"):
            return self.bot, real
        return self.max if name == "leaveGroup" else self.zoe, real

    @staticmethod
    def _by_path(path):
        return next((real for part, real in REAL_BY_PATH.items() if part in path), lambda scene: {})


REAL_BY_PATH = {
    "/matches/{matchId}/bot": lambda scene: {**scene.group_match, "playerId": scene.max.id},
    "{groupId}/matches/{matchId}": lambda scene: scene.group_match,
    "{groupId}/members/": lambda scene: scene.in_group(playerId=scene.max.id),
    "{groupId}/removed/": lambda scene: scene.in_group(playerId=scene.max.id),
    "{groupId}": Scene.in_group,
    "/groups/{id}": lambda scene: {"id": scene.group["id"]},
    "/tournaments/{id}": lambda scene: scene.tournament,
    "/puzzles/{id}": lambda scene: {"id": PUZZLE},
    "/matches/{matchId}": lambda scene: {"matchId": scene.zoe.create("morpion")["id"]},
    "/admin/bots/{playerId}": lambda scene: {"playerId": scene.bot.id},
    "{playerId}": lambda scene: {"playerId": scene.max.id},
    "{reportId}": Scene.report,
    "{game}": lambda scene: {"game": "morpion"},
}
"""The first part that is in an operation's path decides."""


def _live_match(scene):
    return {
        "matchId": seated(scene.zoe, scene.max, "morpion", seconds=30, terms={"allowsClaims": True})["id"]
    }


REAL_ARGUMENTS = {
    "checkName": lambda scene: {"name": "Zoé"},
    "confirmRecoveryPhrase": lambda scene: {"phrase": scene.zoe.do("createRecoveryPhrase")["phrase"]},
    "adminPlayers": lambda scene: {"query": "Zoé"},
    "adminDismissWord": lambda scene: {"word": SUGGESTED_WORD},
    "renameToken": lambda scene: {"tokenId": scene.zoe.do("createToken", name="Bot", scopes=[])["id"]},
    "report": lambda scene: {"playerId": scene.max.id},
    "deleteUpload": Scene.upload,
    "presence": _live_match,
    "claimWin": _live_match,
    "groupInvitation": lambda scene: {"code": scene.group["code"]},
    "joinGroup": lambda scene: {"code": scene.max.do("createGroup", name="CM2")["code"]},
    "createGroupMatch": lambda scene: scene.in_group(players=[scene.zoe.id, scene.max.id]),
    "challengeInGroup": lambda scene: scene.in_group(opponent=scene.max.id),
    "createTournament": Scene.in_group,
    "endlessPuzzle": lambda scene: {"game": "morpion"},
    "adminApproveBot": lambda scene: {"playerId": scene.bot.id, "name": "Hasard"},
    "revokeSignUpCode": lambda scene: {"code": scene.admin.do("createSignUpCode")["code"]},
}
