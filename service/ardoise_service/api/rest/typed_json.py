"""What REST adds to the core's JSON so that a generated client can tell types apart.

An event gains `typeName`, since two games may use one `type`. A match and an invitation gain `typedOptions`,
and a body may have it in place of `options`. A view gains nothing: programs read it with the core's `decode`,
which refuses a key that it does not know.
"""

from collections.abc import Callable, Mapping
from typing import Any

from ardoise_core import games
from ardoise_core.engine.codec import Convert, Misfit, encode_defaults, writer
from ardoise_core.engine.shapes import Many, Maybe, Open, Shape, Struct
from ardoise_service.api.operations.typed_options import TYPED_OPTIONS, use_typed_options
from ardoise_service.api.schemas.names import schema_name
from ardoise_service.matches.invitations import Invitation
from ardoise_service.matches.views import MatchView
from ardoise_service.model.refusals import BadRequest

EVENT_TAG = "typeName"
TYPES_WITH_TYPED_OPTIONS = (MatchView, Invitation)
_Addition = Callable[[Any, Any], None]
"""Given a value and its JSON, it adds keys to the JSON."""


def typed_options_of(game_id: str, options: Mapping[str, Any]) -> dict[str, Any]:
    return {"game": game_id, **encode_defaults(games.load(game_id).options_type), **options}


def read_typed_options(body: dict[str, Any]) -> None:
    """Turns a body's `typedOptions` into its `options`."""
    by_game = body.pop(TYPED_OPTIONS, None)
    if by_game is None:
        return
    if not isinstance(by_game, dict):
        raise Misfit("EXPECTED_OBJECT", TYPED_OPTIONS).as_refusal(BadRequest, "body")
    use_typed_options(body, lambda game_id: by_game[game_id] if list(by_game) == [game_id] else None)


def rest_writer(shape: Shape) -> Convert:
    write, add = writer(shape), _addition_to(shape)
    if add is None:
        return write

    def write_and_add(value: object) -> object:
        written = write(value)
        add(value, written)
        return written

    return write_and_add


def _addition_to(shape: Shape) -> _Addition | None:
    """None where there is nothing to add at any depth, so that most of an answer is not walked again."""
    match shape:
        case Open("event"):
            return _add_event_tag
        case Maybe(item):
            add = _addition_to(item)
            return add and _addition_unless_null(add)
        case Many(item):
            add = _addition_to(item)
            return add and _addition_to_each(add)
        case Struct():
            return _addition_to_struct(shape)
    return None


def _add_event_tag(event: object, written: dict[str, Any]) -> None:
    kind: type = type(event)
    written[EVENT_TAG] = schema_name(kind)


def _addition_unless_null(add: _Addition) -> _Addition:
    return lambda value, written: None if value is None else add(value, written)


def _addition_to_each(add: _Addition) -> _Addition:
    def add_to_each(values: Any, written: list[Any]) -> None:
        for value, item in zip(values, written, strict=True):
            add(value, item)

    return add_to_each


def _addition_to_struct(struct: Struct) -> _Addition | None:
    additions = [(field, add) for field in struct.fields if (add := _addition_to(field.shape))]
    has_typed_options = struct.kind in TYPES_WITH_TYPED_OPTIONS

    def add_to_struct(value: Any, written: dict[str, Any]) -> None:
        for field, add in additions:
            if field.key in written:
                add(getattr(value, field.name), written[field.key])
        if has_typed_options:
            written[TYPED_OPTIONS] = typed_options_of(value.game, value.options)

    return add_to_struct if additions or has_typed_options else None
