"""The keys of one tournament: its hash, and the lists that hold it. This is a stored format.

The hash has `tournament` (all but the rounds), `revision`, each `round:N`, and `verdict:MATCH`, which the end
of that match writes.
"""

import json
import random
from collections.abc import Mapping
from dataclasses import replace

from ardoise_core.engine.codec import decode, encode
from ardoise_service.lib.fast_json import json_text
from ardoise_service.model.effects import RecordTournamentVerdict
from ardoise_service.model.tournaments.state import (
    RECOUNT,
    Pairing,
    StoredTournament,
    Tournament,
    Verdict,
    advancing_job,
)
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import EVEN_IF_FULL, Command
from ardoise_service.store.job_schedule import cancel_command, schedule_command
from ardoise_service.store.tokens import expect_player

OUTLINE_FIELD = "tournament"
_LONG_AGO = 1
"""A due time that has passed on any clock."""


def read_outline(text: str) -> Tournament:
    """A tournament without its rounds."""
    return decode(Tournament, json.loads(text))


def read_tournament(fields: Mapping[str, str]) -> StoredTournament:
    def read_pairing(value: object) -> Pairing:
        pairing: Pairing = decode(Pairing, value)
        verdict = fields.get(f"verdict:{pairing.match_id}")
        return replace(pairing, verdict=decode(Verdict, json.loads(verdict))) if verdict else pairing

    rounds: list[tuple[Pairing, ...]] = []
    while text := fields.get(f"round:{len(rounds) + 1}"):
        rounds.append(tuple(map(read_pairing, json.loads(text))))
    tournament = replace(read_outline(fields[OUTLINE_FIELD]), rounds=tuple(rounds))
    return StoredTournament(tournament, int(fields["revision"]))


def expect_unchanged(stored: StoredTournament) -> Command:
    return "EXPECT", keys.tournament(stored.tournament.id), "revision", stored.revision


def save_commands(before: StoredTournament | None, after: Tournament) -> list[Command]:
    """They run only if the stored tournament is still `before`, and if each new entrant exists."""
    key = keys.tournament(after.id)
    earlier = before.tournament if before else None
    # As for a match, the step is random, so that a revision that a failover lost is not used again.
    revision = (before.revision if before else 0) + 1 + random.getrandbits(32)
    commands: list[Command] = [
        expect_unchanged(before) if before else ("EXPECT", key, "revision", ""),
        ("HSET", key, OUTLINE_FIELD, json_text(encode(replace(after, rounds=()))), "revision", revision),
    ]
    old_rounds = dict(enumerate(earlier.rounds if earlier else (), 1))
    for number, pairings in enumerate(after.rounds, 1):
        if pairings is not old_rounds.get(number):
            commands.append(("HSET", key, f"round:{number}", json_text(list(map(encode, pairings)))))
    commands += map(expect_player, set(after.players) - set(earlier.players if earlier else ()))
    old, new = _memberships(earlier) if earlier else set(), _memberships(after)
    commands += [("ZADD", index, after.created_at, after.id) for index in new - old]
    commands += [("ZREM", index, after.id) for index in old - new]
    return [*commands, EVEN_IF_FULL] if old - new else commands


def delete_commands(stored: StoredTournament) -> list[Command]:
    tournament = stored.tournament
    return [
        EVEN_IF_FULL,
        expect_unchanged(stored),
        ("DEL", keys.tournament(tournament.id)),
        cancel_command(advancing_job(tournament.id)),
        *(("ZREM", index, tournament.id) for index in _memberships(tournament)),
    ]


def verdict_commands(effect: RecordTournamentVerdict, match_id: str, now: int) -> list[Command]:
    """They do nothing for a tournament that is gone."""
    key = keys.tournament(effect.tournament)
    commands: list[Command] = [
        ("HSET", key, f"verdict:{match_id}", json_text(encode(effect.verdict))),
        ("HINCRBY", key, "revision", 1),
        schedule_command(advancing_job(effect.tournament), now, now),
    ]
    return [each for command in commands for each in (("IF", key), command)]


def restore_commands(fields: Mapping[str, str]) -> list[Command]:
    """A match may have ended while the backup was taken, so the job reads those that have no verdict."""
    tournament = read_tournament(fields).tournament
    return [
        *(("HSET", keys.tournament(tournament.id), name, value) for name, value in fields.items()),
        *(("ZADD", index, tournament.created_at, tournament.id) for index in _memberships(tournament)),
        schedule_command(advancing_job(tournament.id, RECOUNT), _LONG_AGO, now=0),
    ]


def _memberships(tournament: Tournament) -> set[str]:
    return {keys.tournaments_in(tournament.group), *map(keys.tournaments_of, tournament.players)}
