"""Building the services that use cases work with."""

from collections.abc import Callable

from ardoise_service.bot_accounts.ladder import count_ladder_match
from ardoise_service.common.services import MatchEndHandler, Services
from ardoise_service.common.settings import Settings
from ardoise_service.groups.standings import count_group_result
from ardoise_service.matches.invitation_limits import count_invitations, count_walkouts
from ardoise_service.matches.word_suggestions import count_word_suggestions
from ardoise_service.social.opponents import count_head_to_head
from ardoise_service.social.ratings import update_ratings
from ardoise_service.tournaments.rounds import record_tournament_verdict

MATCH_END_HANDLERS: tuple[MatchEndHandler, ...] = (
    count_head_to_head,
    update_ratings,
    count_ladder_match,
    count_invitations,
    count_walkouts,
    count_group_result,
    record_tournament_verdict,
    count_word_suggestions,
)
"""All that reacts to the end of a match, in order."""


def create_services(
    redis_url: str, wall: Callable[[], int] | None = None, settings: Settings | None = None
) -> Services:
    return Services(redis_url, wall, settings or Settings.from_environment(), MATCH_END_HANDLERS)
