"""One run of the chaos test, from the first match to the audit."""

import time
from collections import Counter
from dataclasses import dataclass
from random import Random

from tests.support.chaos.deployment import Deployment
from tests.support.chaos.pairing import Couple, Crowd
from tests.support.chaos.players import Players
from tests.support.chaos.tournaments import FORMATS, Club
from tests.support.servers import eventually


@dataclass
class Report:
    counts: Counter
    kills: Counter
    audits: list
    tournament_audits: list
    pairing_audits: list
    violations: list
    output: str
    """All that the APIs and the workers wrote."""


def run_chaos_test(
    folder, *, seed, matches, kills, pause, downtime, has_sentinels=False, show_progress=lambda line: None
):
    """Every kind of failure once, then more at random until so many processes have been killed."""
    random = Random(seed)
    with (
        Deployment(folder, random, has_sentinels, downtime) as deployment,
        Players(deployment.ports, matches, pause, seed) as players,
    ):
        deployment.while_in_both_stores = players.check_history
        clubs = [Club(players, Random(f"{seed} {format_}"), format_) for format_ in FORMATS]
        crowds = [kind(players, Random(f"{seed} {kind.size}")) for kind in (Crowd, Couple)]
        for each in clubs + crowds:
            players.start_beside(each.play)

        def await_moves():
            wanted = players.counts["acknowledged moves"] + matches // 2
            eventually(lambda: players.violations or players.counts["acknowledged moves"] >= wanted, 180)

        eventually(lambda: players.violations or len(players.audits) >= matches, 180)
        first = random.sample(deployment.failures, len(deployment.failures))
        await_moves()
        while (first or deployment.kills.total() < kills) and not players.violations:
            failure = first.pop() if first else random.choices(deployment.failures, deployment.weights)[0]
            moves = players.counts["acknowledged moves"]
            show_progress(f"{deployment.kills.total()} kills, {moves} moves: {failure.__name__}")
            # The worst moment is while a move is on its way.
            players.sending.clear()
            players.sending.wait(5)
            players.announce_failure()
            time.sleep(random.uniform(0, 0.01))
            failure()
            deployment.await_health()
            await_moves()
        known = len(players.audits)
        if (restored := deployment.back_up()) < known:
            players.violations.append(
                f"a backup taken during play brought back {restored} matches of {known}"
            )
        players.leave(120)
        ended = [audit for audit in players.audits if audit.record]
        # One that was called off may be deleted rather than archived.
        for match_id in deployment.misplaced({audit.match_id for audit in ended if audit.has_result}, 60):
            players.violations.append(f"{match_id}: it is not in the archive alone")
        players.check_history({audit.match_id for audit in ended})
        for each in clubs + crowds:
            each.read_lists()
        # A failover may take back a move or a round that was seen but never acknowledged.
        for name in ("versions that went back", "rounds that went back"):
            if players.counts[name] and not has_sentinels:
                players.violations.append(f"players saw {name}")
        violations = [
            *players.violations,
            *(violation for audit in players.audits for violation in audit.violations()),
            *(violation for each in clubs + crowds for violation in each.audit.violations()),
        ]
        log = [entry for audit in players.audits if audit.record for entry in audit.record["log"]]
        tallies = {
            "matches": len(players.audits),
            "log entries": len(log),
            "entries with a verdict of the dictionary": sum("verdicts" in entry for entry in log),
            "deadlines that fired": sum(entry.get("cause") == "timeout" for entry in log),
        }
        return Report(
            Counter(tallies) + players.counts + deployment.other_failures,
            deployment.kills,
            players.audits,
            [club.audit for club in clubs],
            [crowd.audit for crowd in crowds],
            violations,
            deployment.output,
        )
