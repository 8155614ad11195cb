"""All that a release can store, kept for ever in `tests/service/fixtures/VERSION/`.

`python -m tests.service.store.frozen_stores VERSION` writes Redis's keys, the archive, a backup of both,
and what the API answered about them.
"""

import asyncio
import contextlib
import gzip
import json
import sqlite3
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from ardoise_core.puzzles import find, solution
from ardoise_service.matches.archiving import archive_due_matches
from ardoise_service.model.durations import MINUTE
from ardoise_service.runtime import backups
from ardoise_service.runtime.storage import Storage
from ardoise_service.wiring.services import create_services
from tests.support.clients import move_each, played_out, seated
from tests.support.in_process_client import InProcessRest
from tests.support.in_process_service import InProcessService
from tests.support.push_service import PushService
from tests.support.servers import ADMIN_TOKEN, OwnRedis

FIXTURES = Path(__file__).parents[1] / "fixtures"
# Redis notes the URL, so it is relative: a fixture must name no folder.
DATABASE_FILE = "archive.sqlite3"
DATABASE_URL = f"sqlite:///{DATABASE_FILE}"
SETTINGS = {"database_url": DATABASE_URL, "admin_token": ADMIN_TOKEN, "has_rate_limits": False}
# Redis expires keys by its own clock, which must never overtake this one.
DATE, NOON = "2090-01-05", 3_787_300_800_000
PUZZLE = f"morpion_fr_{DATE}"
DAY = 86_400
NAMES = ("Zoé", "Max", "Ada", "Bob", "Eva", "Lou", "Tom")


class Scene:
    """Each method stores one subject's things."""

    def __init__(self, service):
        self.service = service
        self.admin = InProcessRest(service, token=ADMIN_TOKEN)
        code = self.admin.do("createSignUpCode", label="CM2", maxUses=30)["code"]
        self.players = {name: InProcessRest(service, name, signUpCode=code) for name in NAMES}
        self.players["Hasard"] = InProcessRest(service, "Hasard", isProgram=True, signUpCode=code)
        self.zoe, self.max, self.ada, self.bob, self.eva, self.lou, self.tom, self.bot = self.players.values()
        self.notes = {}

    def finished_matches(self):
        for loser in (self.max, self.ada, self.bob, self.eva, self.lou) * 2:
            self.service.now += MINUTE
            played_out(self.zoe, loser, moves=6, terms={"isRated": True}, size=9)
        abandoned = self.zoe.create("donjon", ("me", "bot:easy", "bot:easy"))
        self.zoe.resign(abandoned)
        self.zoe.do("importRecord", file=json.dumps(self.zoe.record(abandoned)))
        for ending in ("zouk", "zaak"):
            match = seated(self.zoe, self.max, "lettres-sup", categories=["object", "mammal"])
            letter = self.zoe.play(match, "spin 1")["view"]["wheel"]["letter"]
            letter = letter or self.zoe.play(match, "pick B")["view"]["wheel"]["letter"]
            self.zoe.play(match, f"stop CP 1 {letter}{ending}")
            self.max.play(match, "done")
            self.service.advance()
            for move in ("accept CP 1", "done", "resign"):
                self.max.play(match, move)
        self.service.advance()

    def accounts(self, pushes):
        self.zoe.do("subscribeToPushes", **pushes.subscription("phone"))
        self.zoe.do("setQuietHours", start="12:00", end="20:00", timeZone="Europe/Paris")
        self.zoe.do("setPreferences", acceptsChallenges=False)
        self.zoe.do("createToken", name="Reader", scopes=["read"])
        self.notes["phrase"] = self.zoe.do("createRecoveryPhrase")["phrase"]
        self.zoe.do("confirmRecoveryPhrase", phrase=self.notes["phrase"])
        self.zoe.do("mergeProgress", progress={"version": 1, "matchDays": [DATE]})
        self.zoe.do("attemptPuzzle", id=PUZZLE, moves=solution(find(PUZZLE)))
        self.max.do("attemptPuzzle", id=PUZZLE, moves=[], givesUp=True)

    def open_matches(self):
        clocks = {"bankSeconds": 600, "bankIncrement": 5, "allowsClaims": True, "hintsSeat": 1}
        banked = self.notes["banked"] = seated(self.zoe, self.max, "morpion", terms=clocks, headStart="small")
        self.zoe.play(banked, "A1", key="first")
        self.max.on(banked, "makeOffer", kind="draw")
        self.zoe.on(banked, "answerOffer", kind="draw", accepts=False)

        appeal = self.notes["appeal"] = seated(self.max, self.zoe, "mots-croises", appeals=True)
        self.max.play(appeal, "ask D4=Z E4=Q")
        self.service.advance()

        self.notes["paused"] = seated(self.zoe, self.lou, "architecte", seconds=3 * DAY)
        move_each(self.notes["paused"], self.zoe, self.lou)
        self.lou.do("startHoliday", days=7)

        self.max.create("course-a-la-voile", ("me", "open", "open"), DAY, {"isListed": True})
        self.zoe.create("donjon", terms={"opponent": self.ada.id})
        self.notes["seek"] = self.eva.do("pair", game="morpion", otherGames=["donjon"], secondsPerMove=DAY)
        left = self.max.create("donjon", ("me", "open", "open"))
        for player in (self.ada, self.bob):
            player.join(left["code"])
        self.max.resign(left)

    def group(self):
        group = self.notes["group"] = self.zoe.do("createGroup", name="Café")
        entrants = self.max, self.ada, self.bob, self.eva
        for player in (*entrants, self.tom):
            player.do("joinGroup", code=group["code"])
        self.zoe.do("setGroupRole", groupId=group["id"], playerId=self.max.id, role="organiser")
        self.zoe.do("removeGroupMember", groupId=group["id"], playerId=self.tom.id)
        self.ada.do("voteInGroup", groupId=group["id"], game="donjon")
        cup = self.zoe.do("createTournament", groupId=group["id"], game="morpion", format="knockout")
        self.notes["tournament"] = cup
        for player in entrants:
            player.do("joinTournament", id=cup["id"])
        first, _ = self.zoe.do("startTournament", id=cup["id"])["rounds"][0]["pairings"]
        next(each for each in entrants if each.id == first["players"][1]).resign({"id": first["matchId"]})

    def bot_account(self):
        self.bot.do("askToBeListed", games=["pair-impair"])
        self.admin.do("adminApproveBot", playerId=self.bot.id)
        self.bot.resign(self.bot.do("playLadderMatch", game="pair-impair"))

    def moderation(self):
        match = played_out(self.max, self.tom)
        self.max.do("report", playerId=self.tom.id, reason="cheating", matchId=match["id"])
        self.zoe.do("report", playerId=self.ada.id, reason="name")
        self.admin.do("adminCloseReportsAgainst", playerId=self.ada.id)
        self.zoe.do("block", playerId=self.tom.id)
        self.admin.do("adminRename", playerId=self.bob.id, name="Camille")
        self.admin.do("adminBan", playerId=self.tom.id)
        self.admin.do("adminAddWord", language="fr", use="animal", word="dahut")
        suggestion = self.admin.do("adminWordSuggestions")["items"][0]
        self.admin.do("adminDismissWord", **{key: suggestion[key] for key in ("language", "use", "word")})

    def paths(self):
        """What each player and the host can read."""
        own = ["export", "groups", "holiday", "inbox", "progress", "uploads", "results?limit=50"]
        paths = {name: [f"/me/{part}" for part in own] for name in ("Zoé", "Max", "Eva", "Lou")}
        paths["Zoé"] += ["/lobby", "/bots", "/games/morpion/leaderboard", f"/puzzles/{PUZZLE}/results"]
        paths["Zoé"] += [f"/groups/{self.notes['group']['id']}?isScreen=true", "/push-key"]
        paths["Zoé"] += [f"/tournaments/{self.notes['tournament']['id']}", "/games/pair-impair/ladder"]
        paths["Zoé"] += [f"/matches/{each['id']}/record" for each in self.zoe.do("myResults")["items"]]
        paths["Tom"], paths["Hasard"] = ["/me/export"], ["/me/listing"]
        lists = ["reports", "reports?isClosed=true", "players?isBanned=true", "bots", "words", "log"]
        paths["admin"] = [f"/admin/{part}" for part in (*lists, "word-suggestions", "sign-up-codes")]
        return paths


def _write(file, text):
    file.write_bytes(gzip.compress(text.encode(), mtime=0))


def freeze(folder):
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.chdir(stack.enter_context(tempfile.TemporaryDirectory())))
        redis, runner, pushes = map(stack.enter_context, (OwnRedis(), asyncio.Runner(), PushService()))
        service = InProcessService(redis, runner, archive_after_seconds=0, **SETTINGS)
        service.now = NOON
        redis.client.flushall()
        service.run(service.services.close())
        settings = replace(service.services.settings, is_invitation_only=True)
        service.services = create_services(redis.url, lambda: service.now, settings)
        scene = Scene(service)
        scene.finished_matches()
        assert service.run(archive_due_matches(service.services)) > 10
        scene.accounts(pushes)
        scene.group()
        scene.bot_account()
        scene.moderation()
        scene.open_matches()
        for _ in range(4):
            service.advance(5000)

        clients = scene.players | {"admin": scene.admin}
        notes = scene.notes | {"now": service.now, "tokens": {name: it.token for name, it in clients.items()}}
        notes["answers"] = {
            name: {path: clients[name].call("GET", path) for path in paths}
            for name, paths in scene.paths().items()
        }
        service.run(service.services.close())
        folder.mkdir()
        _write(folder / "notes.json.gz", json.dumps(notes))
        _write(folder / "redis.json.gz", json.dumps(redis.contents()))
        with contextlib.closing(sqlite3.connect(DATABASE_FILE)) as database:
            _write(folder / "archive.sql.gz", "\n".join(database.iterdump()))
        backups.backup(folder / "backup.gz", Storage(Path(), redis.url, DATABASE_URL), replaces=False)


if __name__ == "__main__":
    freeze(FIXTURES / sys.argv[1])
