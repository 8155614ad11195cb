"""What is kept with a report, copied when it is made."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import replace

from ardoise_core.engine.codec import dump_json, encode
from ardoise_core.engine.game import Trait
from ardoise_core.engine.log import Cause, Entry
from ardoise_core.engine.notation import fold
from ardoise_core.engine.position import Ruling
from ardoise_core.engine.referee import RESIGN
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.long_work import run_in_thread
from ardoise_service.matches.replays import use_replay
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.refusals import Unavailable
from ardoise_service.model.reports import CitedMatch, CitedMove

MAX_CITED_MOVES = 300
MAX_CITED_CHARACTERS = 8000
RECENT_INVITATIONS = 100
"""How many of the reporter's latest invitations are looked through for the reported player's."""


async def count_challenges(services: Services, challenger: str, invitee: str) -> tuple[int, int]:
    """Those that stand, and those among the invitee's latest that were never taken up."""
    standing = recent = len(await services.open_matches.challenge_ids(challenger, invitee))
    # A report is taken while the archive is away.
    with contextlib.suppress(Unavailable):
        page = await services.match_lists.invitations_of(invitee, None, RECENT_INVITATIONS)
        recent = sum(match.seats[match.metadata.host].player == challenger for match in page.matches)
    return standing, max(standing, recent)


async def cite_match(
    services: Services, caller: Caller, match: HostedMatch, reported_seat: int, reporter_seat: int | None
) -> CitedMatch:
    log = await services.matches.log_of(match)
    moves, left_out = await run_in_thread(_latest_moves, match, log, reported_seat)
    if Trait.WORDS in match.referee.game.traits and any(move.is_secret for move in moves.values()):
        moves = await use_replay(
            services,
            caller,
            match,
            lambda replay: _with_words_revealed(moves, replay.rulings(len(log)), reporter_seat),
            log,
        )
    outcome = match.position.notes.outcome
    return CitedMatch(
        id=match.id,
        game=match.metadata.terms.game,
        log_length=match.log_length,
        moves=tuple(moves[index] for index in sorted(moves)),
        moves_left_out=left_out,
        is_rated=match.metadata.is_rated,
        among_strangers=match.metadata.among_strangers,
        ending=outcome.reason if outcome else None,
        has_won=outcome is not None and reported_seat in outcome.winners,
    )


def _latest_moves(match: HostedMatch, log: Sequence[Entry], seat: int) -> tuple[dict[int, CitedMove], int]:
    """Those of this seat's player that fit, by their index in the log, and how many earlier ones do not."""
    typed: list[tuple[int, str]] = []
    for index, entry in enumerate(log):
        if entry.seat == seat and entry.cause is Cause.MOVE and entry.move:
            typed.append((index, entry.move))
            if entry.move == RESIGN:
                # Any later move of this seat is a bot's.
                break
    moves: dict[int, CitedMove] = {}
    characters = 0
    for index, text in reversed(typed[-MAX_CITED_MOVES:]):
        characters += len(text)
        if characters > MAX_CITED_CHARACTERS:
            break
        moves[index] = CitedMove(text, is_secret=_is_secret(match, text))
    return moves, len(typed) - len(moves)


def _is_secret(match: HostedMatch, move: str) -> bool:
    """The host may be playing too, or may know the reporter. A report must not be a way to see a fleet."""
    game = match.referee.game
    if match.status is Status.FINISHED or move == RESIGN or Trait.HIDDEN not in game.traits:
        return False
    return not game.is_public(game.parse(move))


def _with_words_revealed(
    moves: dict[int, CitedMove], rulings: Sequence[Ruling], reporter_seat: int | None
) -> dict[int, CitedMove]:
    """Words that were written in secret are no secret once one event has told the reporter all of them."""
    moves = dict(moves)
    told_since: set[frozenset[str]] = set()
    for index in reversed(range(min(moves), len(rulings))):
        told_since |= {
            _words_in(dump_json(encode(event))) for event in rulings[index].events_for(reporter_seat)
        }
        if index in moves and moves[index].is_secret:
            _verb, _, written = moves[index].text.partition(" ")
            words = _words_in(written)
            if words and any(words <= told for told in told_since):
                moves[index] = replace(moves[index], is_secret=False)
    return moves


def _words_in(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", fold(text)))
