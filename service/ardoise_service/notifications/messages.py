"""What a push says. The sentences are in `sentences/`, under keys that begin with `push.`."""

from collections.abc import Sequence

from ardoise_core.engine.codec import dump_json
from ardoise_core.engine.ranks import ranks_of
from ardoise_service.common.bot_names import marked_name
from ardoise_service.matches.views import names_seen_by
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.offers import OfferOutcome, OfferSubject
from ardoise_service.model.pushes import Occasion, Push
from ardoise_service.sentences import translate


def push_message(push: Push, match: HostedMatch, language: str, badge: int) -> str:
    """It holds no position, code or key: a tap opens the app, which asks for the match as it then stands."""
    sentence = _result_sentence(match, push.seat) if push.occasion is Occasion.RESULT else push.occasion
    host_name = names_seen_by(match, push.seat, language)[match.metadata.host]
    ranks = ranks_of(match.referee.game, match.position)
    blanks = {
        "name": marked_name(host_name, language, is_program=match.seats[match.metadata.host].is_program),
        "rank": ranks[push.seat] if ranks else None,
        "seats": len(match.seats),
        "round": match.metadata.tournament_round,
    }
    return dump_json(
        {
            "occasion": push.occasion,
            "matchId": match.id,
            "title": match.referee.game.name(language),
            "body": translate(f"push.{sentence}", language, **blanks),
            "path": "/inbox" if push.occasion is Occasion.INVITATION else f"/match/{match.id}",
            "badge": badge,
        }
    )


def digest_message(pushes: Sequence[Push], language: str, badge: int) -> str:
    """For pushes about several matches, one each."""
    is_last_call = all(push.occasion is Occasion.LAST_CALL for push in pushes)
    sentence = "push.lastcalls" if is_last_call else "push.digest"
    body = translate(sentence, language, matches=len(pushes))
    return dump_json(
        {"occasion": "digest", "title": "Ardoise", "body": body, "path": "/inbox", "badge": badge}
    )


def _result_sentence(match: HostedMatch, seat: int) -> str:
    closed = match.metadata.closed_offer
    was_declined = closed and closed.subject is OfferSubject.MATCH and closed.outcome is OfferOutcome.DECLINED
    if was_declined and seat == match.metadata.host:
        return "declined"
    outcome = match.position.notes.outcome
    if outcome is None or not match.was_played_out:
        return "unplayed"
    if not outcome.winners:
        return "drawn"
    if len(match.seats) <= 2:
        return "won" if seat in outcome.winners else "lost"
    if seat not in outcome.winners:
        return "ranked"
    return "won" if len(outcome.winners) == 1 else "shared"
