"""The jobs about a player. Each run does one bounded piece, and finds in the store what is left."""

from ardoise_service.model.jobs import Job, JobKind

MATCHES_PER_PIECE = 30
LINKS_PER_PIECE = 200
"""Of past opponents, or of blocks."""


def erasure_job(player: str) -> Job:
    return Job(JobKind.ERASURE, player)


def renaming_job(player: str) -> Job:
    return Job(JobKind.RENAMING, player)


def declining_job(player: str, blocked: str) -> Job:
    return Job(JobKind.DECLINING, player, blocked)


def ban_job(player: str) -> Job:
    return Job(JobKind.BAN, player)


def account_expiry_job(player: str) -> Job:
    return Job(JobKind.ACCOUNT_EXPIRY, player)


def digest_job(player: str) -> Job:
    return Job(JobKind.DIGEST, player)


def last_call_job(player: str) -> Job:
    return Job(JobKind.LAST_CALL, player)


def holiday_job(player: str) -> Job:
    return Job(JobKind.HOLIDAY, player)
