"""A head start: one seat begins with more than the others. Each game says what it gets, and how much."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Protocol

from ardoise_core.engine.errors import BadTerms
from ardoise_core.engine.shapes import Between, OmitDefault

SIZE_KEY, SEAT_KEY = "headStart", "headStartSeat"
"""The two options, as the terms of a match name them."""


class HeadStart(StrEnum):
    """The size of a head start. The list of games says what each gives."""

    SMALL = "small"
    """For players who are nearly matched."""
    MEDIUM = "medium"
    """Between the two."""
    LARGE = "large"
    """For a child against an adult."""


HeadStartSize = Annotated[
    HeadStart | None, OmitDefault(), "Gives one seat a head start. Such a match cannot be rated."
]
HeadStartSeat = Annotated[int, Between(0, 7), OmitDefault(), "The seat that has the head start."]


class Amounts(NamedTuple):
    """What each size gives, in the game's own unit."""

    small: int
    medium: int
    large: int


class HeadStartOptions(Protocol):
    @property
    def head_start(self) -> HeadStart | None: ...
    @property
    def head_start_seat(self) -> int: ...


def head_start_of(seat: int, options: HeadStartOptions, amounts: Amounts) -> int:
    """What this seat is given: nothing, unless it is the one with the head start."""
    if options.head_start is None or seat != options.head_start_seat:
        return 0
    amount: int = getattr(amounts, options.head_start)
    return amount


def head_starts_by_seat(seats: int, options: HeadStartOptions, amounts: Amounts) -> tuple[int, ...]:
    """Empty without a head start, so that a state or a view can leave it out."""
    return tuple(head_start_of(seat, options, amounts) for seat in range(seats)) if options.head_start else ()


def seat_with_head_start(options: Mapping[str, Any]) -> int | None:
    """From the options of a match's terms."""
    seat: int = options.get(SEAT_KEY) or 0
    return seat if options.get(SIZE_KEY) else None


def with_head_start_at(seat: int | None, options: Mapping[str, Any]) -> dict[str, Any]:
    """The same options, with their head start moved to this seat, or taken away."""
    others = {key: value for key, value in options.items() if key not in (SIZE_KEY, SEAT_KEY)}
    if seat is None or not options.get(SIZE_KEY):
        return others
    return {**others, SIZE_KEY: options[SIZE_KEY], **({SEAT_KEY: seat} if seat else {})}


def require_seat_for_head_start(options: Mapping[str, Any], seats: int) -> None:
    seat = seat_with_head_start(options)
    if seat is None and SEAT_KEY in options:
        raise BadTerms("HEAD_START_NEEDS_SIZE")
    if seat is not None and seat >= seats:
        raise BadTerms("OUT_OF_RANGE", field=f"options.{SEAT_KEY}", low=0, high=seats - 1)
