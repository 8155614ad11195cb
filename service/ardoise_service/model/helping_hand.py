"""A helping hand: a head start for one seat, which is among a game's options, or hints for one seat alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ardoise_core.engine.head_start import seat_with_head_start, with_head_start_at
from ardoise_service.model.metadata import MatchMetadata, Seat
from ardoise_service.model.refusals import ServiceRefusal


def require_hints_seat(hints_seat: int | None, holders: Sequence[Seat], *, allows_hints: bool) -> None:
    if hints_seat is None:
        return
    if allows_hints:
        raise ServiceRefusal("HINTS_FOR_ONE_OR_ALL")
    if not 0 <= hints_seat < len(holders) or holders[hints_seat].bot:
        raise ServiceRefusal("BAD_HINTS_SEAT", seat=hints_seat)


def hints_seat_for_digest(hints_seat: int | None) -> tuple[str, ...]:
    """What it adds to the arguments of a keyed request, whose digest must not change without it."""
    return () if hints_seat is None else (f"hints for {hints_seat}",)


def with_helping_hand_moved(metadata: MatchMetadata, new_seats: Mapping[int, int]) -> MatchMetadata:
    """Each part goes to its player's new seat, or is dropped if they have none."""

    def moved(seat: int | None) -> int | None:
        return None if seat is None else new_seats.get(seat)

    options = metadata.terms.options
    options = with_head_start_at(moved(seat_with_head_start(options)), options)
    terms = replace(metadata.terms, options=options)
    return replace(metadata, terms=terms, hints_seat=moved(metadata.only_seat_with_hints))
