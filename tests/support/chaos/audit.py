"""What the players of one match were told, compared with the record that the service gives in the end."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ardoise_core import Refusal, read_record, verify

_CLOCK_FIELDS = {"elapsed", "startedAt"}
"""Time alone changes the first, and any outage the second. A finished match is not sent again for either."""


def listing_violations(name, listed, expected):
    """A list may hold more: a match whose creation was sent again, or that has just ended."""
    counts = Counter(listed)
    missing = [f"{match_id}: {name} lacks it" for match_id in expected if match_id not in counts]
    return missing + [f"{match_id}: {name} has it twice" for match_id in counts if counts[match_id] > 1]


@dataclass
class MatchAudit:
    match_id: str
    game: str
    commitment: str
    acknowledged: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By the seat of a player, in order, and spelt as in a record."""
    record: dict | None = None
    """None until a player has seen the match end."""
    followed: dict[int, tuple[dict, dict]] = field(default_factory=dict)
    """By a seat that had a socket, the finished match as rebuilt from its stream, and as read afresh."""

    @property
    def outcome(self):
        return verify(read_record(json.dumps(self.record)), self.commitment).outcome

    @property
    def has_result(self):
        return self.outcome.reason not in ("CANCELLED", "EXPIRED", "VOID")

    def violations(self):
        return [f"{self.game} {self.match_id}: {violation}" for violation in self._violations()]

    def _violations(self):
        if self.record is None:
            yield "stranded"
            return
        try:
            outcome = self.outcome
        except Refusal as refusal:
            yield f"the record does not verify ({refusal.code})"
        else:
            losers = set(range(len(outcome.scores))) - set(outcome.winners)
            if outcome.reason in ("TIMED_OUT", "VOID") and losers - self.acknowledged.keys():
                yield "a bot lost on time"
        moves = [entry for entry in self.record["log"] if entry.get("cause", "move") == "move"]
        for seat, told in self.acknowledged.items():
            # Every move is sent until it is acknowledged or refused, so the two lists must be the same.
            stored = [entry["move"] for entry in moves if entry["seat"] == seat]
            lost, extra = Counter(told) - Counter(stored), Counter(stored) - Counter(told)
            yield from (f"seat {seat} lost {move}" for move in lost.elements())
            yield from (f"seat {seat} has {move} once more than acknowledged" for move in extra.elements())
            if stored != told and not lost and not extra:
                yield f"seat {seat} has its moves out of order"
        for seat, (rebuilt, fresh) in self.followed.items():
            for name in sorted((rebuilt.keys() | fresh.keys()) - _CLOCK_FIELDS):
                if rebuilt.get(name) != fresh.get(name):
                    yield f"seat {seat} rebuilt {name} as {rebuilt.get(name)}, and it is {fresh.get(name)}"
