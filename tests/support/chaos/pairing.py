"""Players who ask for quick pairing all at once, again and again, and the audit of what they were told."""

import contextlib
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

DAY_SECONDS = 24 * 3600


@dataclass
class PairingAudit:
    told: dict[str, list[str | None]] = field(default_factory=lambda: defaultdict(list))
    """By player, the match to which each of their requests led. None while it waits."""
    listed: dict[str, list[str]] = field(default_factory=dict)
    """By player, all their matches in the end, but for the seeks that led to another."""

    def violations(self):
        return [f"pairing: {violation}" for violation in self._violations()]

    def _violations(self):
        for player, told in self.told.items():
            if None in told:
                yield f"{player} is stranded, with a request that led to no match"
            listed = self.listed[player]
            if len(listed) > len(told):
                yield f"{player} was paired twice, with {len(listed)} matches for {len(told)} requests"
            for match_id in set(told) - {None, *listed}:
                yield f"{player} lacks {match_id}, to which they were sent"
        sent = Counter(match_id for told in self.told.values() for match_id in told if match_id)
        for match_id, count in sent.items():
            if count != 2:
                yield f"{count} requests led to {match_id}, and not 2"


class Crowd:
    """Four players, each of whom takes the seat of someone who waits, or begins to wait."""

    size = 4
    seconds_per_move = DAY_SECONDS
    """Its pool is its own, and no seek lapses during an outage."""

    def __init__(self, players, random):
        self._players, self._random = players, random
        self._seekers = []
        self.audit = PairingAudit()

    def play(self):
        with (
            self._players.seated(self.size, self._random) as seekers,
            ThreadPoolExecutor(self.size) as threads,
        ):
            self._seekers = seekers
            while not (self._players.is_leaving and self.audit.told):
                key = f"{self._random.getrandbits(64):x}"
                with self._around_asking():
                    answers = list(threads.map(partial(self._ask, key), seekers))
                matches = list(map(self._await_match, seekers, answers))
                for seeker, match in zip(seekers, matches, strict=True):
                    if self._pair(key, seeker)["id"] != match["id"]:
                        self._players.violations.append(f"{match['id']}: its request then led elsewhere")
                    if match["seat"] == 1:
                        seeker.resign(match)
                        self._players.count("pairings")

    def read_lists(self):
        for seeker in self._seekers:
            with contextlib.closing(seeker.client.on_other_device()) as client:
                matches = client.every_item("myMatches")
                self.audit.listed[client.id] = [each["id"] for each in matches if not each["pairedMatchId"]]

    @contextlib.contextmanager
    def _around_asking(self):
        self._players.wait_for_failure()
        yield

    def _ask(self, key, seeker):
        self.audit.told[seeker.client.id].append(None)
        return self._pair(key, seeker)

    def _pair(self, key, seeker):
        terms = {"game": "morpion", "otherGames": ["donjon"], "secondsPerMove": self.seconds_per_move}
        return seeker.client.call("pair", **terms, idempotencyKey=key)

    def _await_match(self, seeker, match):
        while match["status"] == "waiting":
            time.sleep(0.3)
            match = seeker.client.call("match", id=match["id"])
        if match["pairedMatchId"]:
            match = seeker.client.call("match", id=match["pairedMatchId"])
            self._players.count("pairings of two who both waited")
        self.audit.told[seeker.client.id][-1] = match["id"]
        return match


class Couple(Crowd):
    """A block keeps them apart until both wait. Their seeks' two jobs then race to pair them."""

    size = 2
    seconds_per_move = 2 * DAY_SECONDS

    @contextlib.contextmanager
    def _around_asking(self):
        one, other = (seeker.client for seeker in self._seekers)
        one.call("block", playerId=other.id)
        yield
        one.call("unblock", playerId=other.id)
