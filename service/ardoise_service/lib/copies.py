"""Changed copies of large dataclasses."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def replaced(value: T, **changes: Any) -> T:
    """`dataclasses.replace` in a third of its time, for a class whose fields can all be given by position."""
    kind: type = type(value)
    get_fields, positions = _layout(kind)
    arguments = list(get_fields(value))
    for name, change in changes.items():
        arguments[positions[name]] = change
    copy: T = kind(*arguments)
    return copy


@cache
def _layout(kind: type) -> tuple[Callable[[object], tuple[object, ...]], dict[str, int]]:
    names = [field.name for field in fields(kind)]
    return attrgetter(*names), {name: position for position, name in enumerate(names)}
