"""A group that plays one tournament after another, and the audit of what its members were told."""

import contextlib
import time
from collections import Counter
from dataclasses import dataclass, field

from ardoise_service.model.tournaments.state import MAX_TOURNAMENTS
from tests.support.chaos.audit import MatchAudit
from tests.support.clients import Refused

FORMATS = "round-robin", "swiss", "knockout"
ENTRANTS = 5
"""An odd number, so that every format has byes."""


@dataclass
class TournamentAudit:
    format: str
    views: dict[str, dict] = field(default_factory=dict)
    """By id, each of the group's tournaments as it was last read."""
    played: dict[str, MatchAudit] = field(default_factory=dict)
    """By id, the matches that were played to their end."""
    listed: dict[str, list[str]] = field(default_factory=dict)
    """By player, all their matches in the end. They play no others than these tournaments'."""

    def violations(self):
        return [f"{self.format}: {violation}" for violation in self._violations()]

    def _violations(self):
        pairings = [pairing for view in self.views.values() for pairing in _pairings_of(view)]
        for player, match_ids in self.listed.items():
            paired = {each["matchId"] for each in pairings if player in each["players"]}
            for match_id in set(match_ids) - paired:
                yield f"a round started twice, since {player} has {match_id}, which is in no round"
            for match_id in paired - {None, *match_ids}:
                yield f"a round started in part, since {player} lacks {match_id}"
        for view in self.views.values():
            if view["status"] != "finished" or len(view["rounds"]) < view["roundCount"]:
                yield f"{view['id']} is stranded after {len(view['rounds'])} rounds"
                continue
            if len(view["rounds"]) > view["roundCount"] or _has_repeat(view):
                yield f"a round started twice, since {view['id']} has a round or a pair too many"
            if Counter({row["playerId"]: row["points"] for row in view["standings"]}) != self._recount(view):
                yield f"the standings of {view['id']} are not a recount from the records"

    def _recount(self, view):
        points = Counter()
        for pairing in _pairings_of(view):
            if pairing["matchId"] is None:
                points[pairing["players"][0]] += self.format == "swiss"
            elif audit := self.played.get(pairing["matchId"]):
                points.update(pairing["players"][seat] for seat in audit.outcome.winners)
        return points


def _pairings_of(view):
    return [pairing for each in view["rounds"] for pairing in each["pairings"]]


def _has_repeat(view):
    tables = [frozenset(pairing["players"]) for pairing in _pairings_of(view)]
    return len(set(tables)) < len(tables)


class Club:
    """Each match ends by a resignation, so that there are many rounds for little work."""

    def __init__(self, players, random, format_):
        self._players, self._random = players, random
        self._members = {}
        self.audit = TournamentAudit(format_)

    def play(self):
        with self._players.seated(ENTRANTS, self._random) as members:
            self._members = {member.client.id: member for member in members}
            host = members[0].client
            group = host.call("createGroup", name="Club", idempotencyKey="group")
            for member in members:
                member.client.call("joinGroup", code=group["code"])
            for _ in range(MAX_TOURNAMENTS):
                self._play_tournament(host, group["id"])
                if self._players.is_leaving:
                    break

    def read_lists(self):
        for player_id, member in self._members.items():
            with contextlib.closing(member.client.on_other_device()) as client:
                self.audit.listed[player_id] = client.every_id("myMatches")

    def _play_tournament(self, host, group_id):
        terms = {"groupId": group_id, "game": "morpion", "format": self.audit.format}
        view = host.call("createTournament", **terms, idempotencyKey=f"cup-{len(self.audit.views)}")
        self.audit.views[view["id"]] = view
        for member in self._members.values():
            member.client.call("joinTournament", id=view["id"])
        self._players.wait_for_failure()
        view = self._noted(host.call("startTournament", id=view["id"]))
        while view["status"] != "finished":
            in_play = [pairing for pairing in _pairings_of(view) if pairing["result"] is None]
            for pairing in in_play:
                self._end_match(pairing, ends_round=pairing is in_play[-1])
            time.sleep(0.2)
            view = self._noted(host.call("tournament", id=view["id"]))
        self._players.count("tournaments")
        self._players.count("rounds of tournaments", len(view["rounds"]))

    def _noted(self, view):
        before, now = (
            [pairing["matchId"] for pairing in _pairings_of(each)]
            for each in (self.audit.views[view["id"]], view)
        )
        if now[: len(before)] != before:
            self._players.count("rounds that went back")
        self.audit.views[view["id"]] = view
        return view

    def _end_match(self, pairing, *, ends_round):
        loser = self._members[self._random.choice(pairing["players"])]
        try:
            match = loser.client.call("match", id=pairing["matchId"])
            if ends_round:
                self._players.wait_for_failure()
            self.audit.played[match["id"]] = loser.resign(match)
        except Refused as refusal:
            if refusal.code != "MATCH_NOT_FOUND":
                raise
            self._players.count("rounds that went back")
