"""Quick pairing: who may meet whom, and for how long a seek waits.

A seek is a listed match of two seats, whose metadata has a `Seek`. A pool is all the seeks and the listings
that wait on the same terms.
"""

import json
from collections.abc import Sequence
from dataclasses import replace

from ardoise_core.engine.codec import encode
from ardoise_core.engine.log import Terms
from ardoise_service.model.durations import DAY, MINUTE, SECOND
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.ids import digest_of
from ardoise_service.model.metadata import MatchMetadata

SEATS = 2

FIRST_RATING_GAP = 300
RATING_GAP_PER_SECOND = 20
ANY_RATING_AFTER = 30 * SECOND

RENEWAL_INTERVAL = 10 * SECOND
"""A sign of life is stored at most this often."""
LIVE_SEEK_LEASE = MINUTE
"""From the last stored sign of life to the lapse. It is well over a renewal's interval plus a long poll."""

SHORTEST_SEARCH_PAUSE = 5 * SECOND
LONGEST_SEARCH_PAUSE = 10 * MINUTE

MAX_WALKOUTS = 5
"""Matches with a stranger from the lobby or from pairing that one player left without making a move."""
WALKOUT_WINDOW = 30 * MINUTE


def is_live(terms: Terms) -> bool:
    return is_live_pace(terms.longest_wait)


def is_live_pace(longest_wait: int | None) -> bool:
    """From the seconds for a move, or in the bank."""
    return longest_wait is not None and longest_wait * SECOND < DAY


def lapse_of(metadata: MatchMetadata) -> int | None:
    """When a live seek ends unless its player shows a sign of life. None for any other match."""
    return metadata.seek.renewed_at + LIVE_SEEK_LEASE if metadata.seek and is_live(metadata.terms) else None


def pool_of(terms: Terms, *, is_rated: bool, is_program: bool, allows_hints: bool) -> str:
    """Bot accounts have pools of their own, so that whoever asks for a person gets one.

    Claims split no pool: a match allows them if both its players asked.
    """
    parts = [
        encode(replace(terms, allows_claims=False)),
        is_rated,
        is_program,
        *(["hints"] if allows_hints else []),
    ]
    return digest_of(json.dumps(parts, sort_keys=True))


def pools_of(match: HostedMatch) -> dict[str, Terms]:
    """The pools in which a match waits, each with the terms on which it would be played."""
    metadata = match.metadata
    is_uneven = metadata.hints_seat is not None or metadata.prelude is not None
    if not match.is_in_lobby or len(match.seats) != SEATS or is_uneven:
        return {}
    is_program = match.seats[metadata.host].is_program
    offered = metadata.terms, *(metadata.seek.other_terms if metadata.seek else ())
    return {
        pool_of(
            terms, is_rated=metadata.is_rated, is_program=is_program, allows_hints=metadata.allows_hints
        ): terms
        for terms in offered
    }


def sought_games(metadata: MatchMetadata) -> tuple[str, ...]:
    """The games that a seek may become. Empty for any other match."""
    return (
        tuple(terms.game for terms in (metadata.terms, *metadata.seek.other_terms)) if metadata.seek else ()
    )


def is_closed_to(match: HostedMatch, *, is_program: bool) -> bool:
    """A person's seek is for people, even in the lobby."""
    return is_program and match.metadata.seek is not None and not match.seats[match.metadata.host].is_program


def are_close_enough(rating_gap: float, longer_wait: int) -> bool:
    allowed = FIRST_RATING_GAP + RATING_GAP_PER_SECOND * max(0, longer_wait) / SECOND
    return rating_gap <= allowed or longer_wait >= ANY_RATING_AFTER


def search_pause(waited: int) -> int:
    """How long until a seek next looks for an opponent. Whoever comes meanwhile finds it at once."""
    return min(max(SHORTEST_SEARCH_PAUSE, waited // 10), LONGEST_SEARCH_PAUSE)


def next_pairing_at(walkouts: Sequence[int]) -> int:
    """When a player may next ask, given the moments of their walkouts, oldest first."""
    return walkouts[-MAX_WALKOUTS] + WALKOUT_WINDOW if len(walkouts) >= MAX_WALKOUTS else 0
