from dataclasses import dataclass
from typing import Annotated

import pytest

from ardoise_core import Language, Refusal
from ardoise_core.engine.cells import Cell
from ardoise_core.engine.codec import Misfit, decode, encode, load_json
from ardoise_core.engine.shapes import JsonKey, Sized


@dataclass(frozen=True)
class SmallBoat:
    at: frozenset[Cell]


@dataclass(frozen=True)
class Raft:
    is_afloat: bool = True


@dataclass(frozen=True)
class Harbour:
    boats: tuple[SmallBoat | Raft, ...]
    name: Annotated[str | None, Sized(1, 5)] = None
    language: Language = Language.FR


def test_values_are_written_in_camel_case_with_sorted_sets_and_tagged_unions():
    harbour = Harbour((SmallBoat(frozenset({Cell(1, 0), Cell(0, 9), Cell(0, 1)})), Raft()))
    boats = [{"type": "small-boat", "at": ["A2", "A10", "B1"]}, {"type": "raft", "isAfloat": True}]
    assert encode(harbour) == {"boats": boats, "name": None, "language": "fr"}
    assert decode(Harbour, {"boats": boats}) == harbour


@pytest.mark.parametrize(
    ("written", "sentence"),
    [
        ([], "it must be a JSON object."),
        ({}, "“boats” is missing from it."),
        ({"boats": {}}, "it.boats must be a list."),
        ({"boats": [{"type": "raft"}, {"type": []}]}, "it.boats.1 must be one of: small-boat, raft."),
        ({"boats": [{"type": "raft", "isAfloat": 1}]}, "it.boats.0.isAfloat must be true or false."),
        ({"boats": [{"type": "small-boat", "at": ["?"]}]}, "“?” is not a valid value for it.boats.0.at.0."),
        ({"boats": [], "name": ""}, "The length of it.name must be from 1 to 5."),
        ({"boats": [], "name": 3}, "it.name must be a string."),
        ({"boats": [], "name": "\ud800"}, "it.name is not valid Unicode text. Use UTF-8."),
    ],
)
def test_a_wrong_value_is_named_by_its_path(written, sentence):
    with pytest.raises(Misfit) as caught:
        decode(Harbour, written)
    assert caught.value.as_refusal(Refusal, "it").sentence() == sentence


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("[" * 10_000, "JSON_TOO_DEEP"),
        ("{", "NOT_JSON"),
        (b'"\xe9"', "NOT_UNICODE"),
        ("1" * 9000, "NUMBER_TOO_LONG"),
    ],
    ids=range(4),
)
def test_hostile_json_is_refused(source, code):
    with pytest.raises(Misfit, match=code):
        load_json(source)


def test_brackets_inside_strings_are_not_nesting():
    assert load_json('["\\"' + "[" * 100 + '\\\\"]') == ['"' + "[" * 100 + "\\"]


def test_a_field_may_pin_its_json_key():
    @dataclass(frozen=True)
    class Stored:
        seat_count: Annotated[int | None, JsonKey("chairs")]

    assert encode(Stored(2)) == {"chairs": 2}
    assert decode(Stored, {"chairs": 2}) == Stored(2)
    with pytest.raises(Misfit, match="UNKNOWN_FIELD"):
        decode(Stored, {"seatCount": 2})


def test_a_float_is_written_but_never_read():
    @dataclass
    class Score:
        points: float

    assert encode(Score(1.5)) == {"points": 1.5}
    with pytest.raises(TypeError, match="never read"):
        decode(Score, {"points": 1.5})
