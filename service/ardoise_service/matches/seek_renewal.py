"""Keeping a live seek from lapsing, for as long as its player reads it or follows it."""

import asyncio
import contextlib
from dataclasses import replace

from ardoise_service.common.services import Services
from ardoise_service.matches.edit import edit_match
from ardoise_service.model.durations import SECOND
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.pairing import RENEWAL_INTERVAL, lapse_of
from ardoise_service.model.refusals import Unavailable

STREAM_RENEWAL_SECONDS = RENEWAL_INTERVAL / SECOND


def is_own_live_seek(match: HostedMatch, viewer: int | None) -> bool:
    """`viewer` is a seat, or None for a spectator."""
    return viewer is not None and lapse_of(match.metadata) is not None


def renewed(match: HostedMatch, now: int) -> HostedMatch:
    assert match.metadata.seek
    return match.with_metadata(seek=replace(match.metadata.seek, renewed_at=now))


async def renew_seek(services: Services, match: HostedMatch) -> HostedMatch:
    """The match as it then stands. A read does not fail because this write does."""

    async def edit(current: HostedMatch) -> Change | None:
        seek, now = current.metadata.seek, services.now()
        return Change(renewed(current, now)) if seek and now - seek.renewed_at >= RENEWAL_INTERVAL else None

    with contextlib.suppress(Unavailable):
        return await edit_match(services, match.id, edit) or match
    return match


async def keep_renewing(services: Services, match: HostedMatch) -> None:
    """Until the seek is over, or this task is cancelled."""
    while (match := await renew_seek(services, match)).metadata.seek:  # noqa: ASYNC110
        await asyncio.sleep(STREAM_RENEWAL_SECONDS)
