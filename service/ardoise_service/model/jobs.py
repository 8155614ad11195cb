"""A job: one piece of work for a worker. `wiring/job_handlers.py` says who does each kind."""

from enum import StrEnum
from typing import NamedTuple

AT_ONCE = 0
"""The due time of a job that is to start as soon as it is written."""


class JobKind(StrEnum):
    """The values are stored. They hold no underscore."""

    # Derived from the state of a match: see `match_jobs.py`.
    BOT_MOVE = "think"
    DELAYED_BOT_MOVE = "plan"
    WORD_CHECK = "check"
    TIMEOUT = "clock"
    REMINDER = "remind"
    EXPIRY = "expire"
    DELETION = "forget"
    PAIRING = "pair"
    HOLIDAY_END = "back"
    # Scheduled by a change, or enqueued by a request.
    PUSH = "push"
    PAUSE = "pause"
    HINT = "hint"
    REVIEW = "review"
    # About a player: see `account_jobs.py`.
    ERASURE = "erase"
    RENAMING = "rename"
    DECLINING = "decline"
    ACCOUNT_EXPIRY = "lapse"
    BAN = "ban"
    DIGEST = "digest"
    LAST_CALL = "lastcall"
    HOLIDAY = "holiday"
    # About a group.
    GROUP_EXPIRY = "disband"
    UNSEATING = "unseat"
    CALLING_OFF = "calloff"
    TOURNAMENTS_DELETION = "tournamentsgone"
    # About a tournament.
    TOURNAMENT = "tournament"
    # About a request that waits.
    PUZZLE = "puzzle"


class Job(NamedTuple):
    """Its text is its id, in the schedule and in RQ, so it holds only letters, digits, `-` and `_`."""

    kind: str
    """A `JobKind`, unless a newer release wrote the job."""
    subject: str
    """The id of what the job is about, with no underscore: a match, a player or anything else."""
    detail: str = ""
    """Whatever else its handler needs, and what tells it from other jobs of that kind and subject."""

    def __str__(self) -> str:
        return f"{self.kind}_{self.subject}_{self.detail}" if self.detail else f"{self.kind}_{self.subject}"

    @classmethod
    def from_text(cls, text: str) -> "Job":
        kind, _, rest = text.partition("_")
        subject, _, detail = rest.partition("_")
        return cls(kind, subject, detail)


def match_job(kind: JobKind, match_id: str, seat: int = 0, discriminator: object = 0) -> Job:
    """A job about a match. The discriminator tells it from the same work on a later turn."""
    return Job(kind, match_id, f"{seat}_{discriminator}")


def job_seat(job: Job) -> int:
    """The seat that was given to `match_job`."""
    return int(job.detail.partition("_")[0])


def job_discriminator(job: Job) -> str:
    """The discriminator that was given to `match_job`."""
    return job.detail.partition("_")[2]
