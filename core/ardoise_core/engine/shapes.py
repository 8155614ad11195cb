"""The shape of a value, read from its type hints.

Options, states, views and events are plain frozen dataclasses. Their JSON, their JSON Schema and their
GraphQL types all follow from one reading of the hints, made here, so a game declares each of them once.
`Annotated` adds a description (a string), `Between`, `Sized`, `UsualLength`, `JsonKey` or `OmitDefault`.
"""

import dataclasses
import inspect
import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints


@dataclass(frozen=True, slots=True)
class Between:
    """Bounds of an integer, both included."""

    low: int
    high: int


@dataclass(frozen=True, slots=True)
class Sized:
    """Bounds of the length of a string or a list, both included."""

    shortest: int
    longest: int


@dataclass(frozen=True, slots=True)
class UsualLength:
    """How long a list that has no bound usually is, for whoever must estimate what reading it costs."""

    length: int


@dataclass(frozen=True, slots=True)
class JsonKey:
    """A field's key in JSON, where it is not the field's name in camelCase."""

    name: str


@dataclass(frozen=True, slots=True)
class OmitDefault:
    """The field is left out of JSON while it has its default, so adding it changes nothing that is stored."""


@dataclass(frozen=True, slots=True)
class Scalar:
    kind: type
    between: Between | None = None
    sized: Sized | None = None


@dataclass(frozen=True, slots=True)
class Spelled:
    """A value type written as text, such as a cell: it has `from_text` and `__str__`."""

    kind: Any


@dataclass(frozen=True, slots=True)
class Choice:
    kind: type[StrEnum]


@dataclass(frozen=True, slots=True)
class Many:
    """A `tuple[X, ...]` or a `frozenset[X]`."""

    item: "Shape"
    kind: type
    sized: Sized | None = None


@dataclass(frozen=True, slots=True)
class Maybe:
    item: "Shape"


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    key: str
    shape: "Shape"
    description: str | None
    default: object
    omits_default: bool = False

    @property
    def has_default(self) -> bool:
        return self.default is not dataclasses.MISSING


@dataclass(frozen=True, slots=True)
class Struct:
    """A dataclass. A class that sets `SPARSE = True` is written without the fields left at their default."""

    kind: type
    fields: tuple[Field, ...]

    @property
    def is_sparse(self) -> bool:
        return getattr(self.kind, "SPARSE", False)

    def omits_default_of(self, field: Field) -> bool:
        return field.has_default and (self.is_sparse or field.omits_default)


@dataclass(frozen=True, slots=True)
class OneOf:
    """A union of dataclasses, told apart in JSON by a `type` key."""

    members: tuple[Struct, ...]


@dataclass(frozen=True, slots=True)
class Open:
    """A value whose type depends on the game: a `view`, an `event`, or a plain JSON `object` or `value`."""

    role: str


Shape = Scalar | Spelled | Choice | Many | Maybe | Struct | OneOf | Open

AnyView = Annotated[object, Open("view")]
AnyEvent = Annotated[object, Open("event")]
JsonObject = Annotated[dict[str, Any], Open("object")]
JsonValue = Annotated[object, Open("value")]
Milliseconds = Annotated[int, Between(0, 2**53 - 1)]
"""A moment on a match's clock. A slow match outgrows the 32 bits of a plain GraphQL integer."""


def camel_case(name: str) -> str:
    first, *others = name.rstrip("_").split("_")
    return first + "".join(word.capitalize() for word in others)


def tag_of(kind: type) -> str:
    """The `type` of a class in JSON: `FleetPlaced` is `fleet-placed`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", kind.__name__).lower()


def description_of(kind: type) -> str | None:
    """A class's docstring, leaving out the signature that `dataclass` writes when there is none."""
    text = kind.__doc__
    return None if not text or text.startswith(f"{kind.__name__}(") else inspect.cleandoc(text)


def shape_of(hint: Any) -> Shape:
    notes: tuple[object, ...] = ()
    if get_origin(hint) is Annotated:
        hint, notes = get_args(hint)[0], hint.__metadata__
    if (opened := _note(notes, Open)) is not None:
        return opened  # type: ignore[no-any-return]
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        present = [argument for argument in arguments if argument is not NoneType]
        if len(present) > 1:
            item: Shape = OneOf(tuple(struct_of(member) for member in present))
        else:
            item = shape_of(Annotated[present[0], *notes] if notes else present[0])
        return Maybe(item) if NoneType in arguments else item
    if origin is frozenset or (origin is tuple and arguments[1:] == (...,)):
        return Many(shape_of(arguments[0]), origin, _note(notes, Sized))
    if hint in (bool, int, float, str):
        return Scalar(hint, _note(notes, Between), _note(notes, Sized))
    if hasattr(hint, "from_text"):
        return Spelled(hint)
    if isinstance(hint, type) and issubclass(hint, StrEnum):
        return Choice(hint)
    return struct_of(hint)


@cache
def struct_of(kind: type) -> Struct:
    if not dataclasses.is_dataclass(kind):
        raise TypeError(f"{kind!r} has no JSON shape: use a dataclass, a StrEnum or tuple[X, ...]")
    hints = get_type_hints(kind, include_extras=True)
    return Struct(kind, tuple(_field_of(field, hints[field.name]) for field in dataclasses.fields(kind)))


def _field_of(field: dataclasses.Field[Any], hint: Any) -> Field:
    notes = getattr(hint, "__metadata__", ())
    pinned_key = _note(notes, JsonKey)
    return Field(
        name=field.name,
        key=pinned_key.name if pinned_key else camel_case(field.name),
        shape=shape_of(hint),
        description=_note(notes, str),
        default=field.default,
        omits_default=_note(notes, OmitDefault) is not None,
    )


def _note(notes: tuple[object, ...], kind: type) -> Any:
    """The last annotation of this kind, or None."""
    return next((note for note in reversed(notes) if isinstance(note, kind)), None)
