"""Dataclasses to and from JSON. Reading checks everything, and says where a value is wrong."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from itertools import accumulate
from typing import Any, TypeVar, assert_never

from ardoise_core.engine.errors import Refusal
from ardoise_core.engine.shapes import (
    Choice,
    Many,
    Maybe,
    OneOf,
    Open,
    Scalar,
    Shape,
    Sized,
    Spelled,
    Struct,
    struct_of,
    tag_of,
)

T = TypeVar("T")
Convert = Callable[[Any], Any]
DEEPEST_JSON = 32


class Misfit(Exception):
    """JSON that does not have the expected shape. Callers turn it into their own kind of refusal."""

    def __init__(self, code: str, *path: str, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
        self.path = list(path)

    def as_refusal(self, kind: type[Refusal], root: str) -> Refusal:
        return kind(self.code, field=".".join([root, *reversed(self.path)]), **self.facts)


def encode(value: object) -> dict[str, Any]:
    kind: type = type(value)
    written: dict[str, Any] = _struct_writer(kind)(value)
    return written


@cache
def encode_defaults(kind: type) -> Mapping[str, Any]:
    """The default of each field that has one, by its key, including those that `encode` leaves out."""
    fields = struct_of(kind).fields
    return {field.key: writer(field.shape)(field.default) for field in fields if field.has_default}


def decode(kind: type[T], written: object) -> T:
    value: T = _struct_reader(kind)(written)  # type: ignore[arg-type]
    return value


dump_json: Callable[[object], str] = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

_ESCAPE = re.compile(r"\\.")
_NOT_A_BRACKET = re.compile(r"[^\[\]{}]+")


def load_json(source: str | bytes) -> Any:
    """Read untrusted JSON: UTF-8, -16 or -32, with or without a byte order mark, of bounded depth."""
    try:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
        if text.count("[") + text.count("{") > DEEPEST_JSON and _is_too_deep(text):
            raise Misfit("JSON_TOO_DEEP", most=DEEPEST_JSON)
        return json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise Misfit("NOT_JSON", line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise Misfit("NOT_UNICODE") from None
    except ValueError:
        raise Misfit("NUMBER_TOO_LONG") from None


def _is_too_deep(text: str) -> bool:
    # Once the escapes are gone, every other piece between quotes is outside a string.
    outside_strings = "".join(_ESCAPE.sub("", text).split('"')[::2])
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", outside_strings))
    return any(depth > DEEPEST_JSON for depth in accumulate(steps))


def _as_is(value: Any) -> Any:
    return value


def _tagged(value: object) -> dict[str, Any]:
    return {"type": tag_of(type(value)), **encode(value)}


def writer(shape: Shape) -> Convert:
    match shape:
        case Scalar() | Open("object" | "value"):
            return _as_is
        case Spelled() | Choice():
            return str
        case Many(item, kind):
            write = writer(item)
            if kind is frozenset:
                return lambda values: list(map(write, sorted(values)))
            return list if write is _as_is else lambda values: list(map(write, values))
        case Maybe(item):
            write = writer(item)
            return write if write is _as_is else lambda value: None if value is None else write(value)
        case Struct(kind):
            return _struct_writer(kind)
        case OneOf() | Open("event"):
            return _tagged
        case Open():
            return encode
    assert_never(shape)


@cache
def _struct_writer(kind: type) -> Convert:
    struct = struct_of(kind)
    # Generated as source code, as in `dataclass`: a loop over the fields takes 3 times as long.
    names: dict[str, Any] = {}
    lines = ["def write(value):", "    written = {}"]
    for number, field in enumerate(struct.fields):
        write = writer(field.shape)
        names[f"write_{number}"] = write
        names[f"default_{number}"] = field.default
        part = f"value.{field.name}"
        condition = f"if {part} != default_{number}: " if struct.omits_default_of(field) else ""
        written = part if write is _as_is else f"write_{number}({part})"
        lines.append(f"    {condition}written[{field.key!r}] = {written}")
    exec("\n".join([*lines, "    return written"]), names)
    made: Convert = names["write"]
    return made


def _reader(shape: Shape) -> Convert:
    match shape:
        case Scalar():
            return _scalar_reader(shape)
        case Spelled(kind):
            return lambda written: _read_spelled(kind, written)
        case Choice(kind):
            return _choice_reader({member.value: member for member in kind})
        case Many():
            return _list_reader(shape)
        case Maybe(item):
            read = _reader(item)
            return lambda written: None if written is None else read(written)
        case Struct(kind):
            return _struct_reader(kind)
        case OneOf(members):
            return _union_reader(members)
        case Open():
            return _read_object
    assert_never(shape)


def _read_object(written: object) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise Misfit("EXPECTED_OBJECT")
    return written


def _read_spelled(kind: Any, written: object) -> object:
    if not isinstance(written, str):
        raise Misfit("EXPECTED_TEXT")
    try:
        return kind.from_text(written)
    except Refusal:
        raise Misfit("BAD_VALUE", value=written) from None


def _require_length(written: str | list[Any], sized: Sized) -> None:
    if not sized.shortest <= len(written) <= sized.longest:
        raise Misfit("BAD_LENGTH", shortest=sized.shortest, longest=sized.longest)


def _scalar_reader(shape: Scalar) -> Convert:
    if shape.kind is float:
        raise TypeError("a float can be written in an answer, but is never read or stored: use an int")
    between, sized = shape.between, shape.sized

    def read_flag(written: object) -> bool:
        if type(written) is not bool:
            raise Misfit("EXPECTED_BOOLEAN")
        return written

    def read_integer(written: object) -> int:
        if type(written) is float and written.is_integer():
            written = int(written)
        if type(written) is not int:
            raise Misfit("EXPECTED_INTEGER")
        if between and not between.low <= written <= between.high:
            raise Misfit("OUT_OF_RANGE", low=between.low, high=between.high)
        return written

    def read_text(written: object) -> str:
        if not isinstance(written, str):
            raise Misfit("EXPECTED_TEXT")
        if sized:
            _require_length(written, sized)
        if not written.isascii() and any("\ud800" <= letter <= "\udfff" for letter in written):
            raise Misfit("NOT_UNICODE")
        return written

    readers: dict[type, Convert] = {bool: read_flag, int: read_integer, str: read_text}
    return readers[shape.kind]


def _choice_reader(choices: dict[str, Any]) -> Convert:
    def read(written: object) -> object:
        if not isinstance(written, str) or written not in choices:
            raise Misfit("NOT_A_CHOICE", choices=list(choices))
        return choices[written]

    return read


def _list_reader(shape: Many) -> Convert:
    read_item = _reader(shape.item)

    def read(written: object) -> object:
        if not isinstance(written, list):
            raise Misfit("EXPECTED_LIST")
        if shape.sized:
            _require_length(written, shape.sized)
        items: list[object] = []
        try:
            for item in written:
                items.append(read_item(item))
        except Misfit as misfit:
            misfit.path.append(str(len(items)))
            raise
        return shape.kind(items)

    return read


def _union_reader(members: tuple[Struct, ...]) -> Convert:
    reader_for = _choice_reader({tag_of(member.kind): _struct_reader(member.kind) for member in members})

    def read(written: object) -> object:
        fields = dict(_read_object(written))
        read_member = reader_for(fields.pop("type", None))
        return read_member(fields)

    return read


@cache
def _struct_reader(kind: type) -> Convert:
    fields = struct_of(kind).fields
    plan = {field.key: (field.name, _reader(field.shape)) for field in fields}
    required = {field.key for field in fields if not field.has_default}

    def read(written: object) -> object:
        given = _read_object(written)
        arguments = {}
        for key, part in given.items():
            if key not in plan:
                raise Misfit("UNKNOWN_FIELD", name=key, known=list(plan))
            name, read_part = plan[key]
            try:
                arguments[name] = read_part(part)
            except Misfit as misfit:
                misfit.path.append(key)
                raise
        if not required <= given.keys():
            raise Misfit("MISSING_FIELD", name=min(required - given.keys()))
        return kind(**arguments)

    return read
