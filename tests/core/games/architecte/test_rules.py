from dataclasses import replace
from random import Random

import pytest

from ardoise_core import Refusal
from ardoise_core.engine.codec import encode
from ardoise_core.games.architecte import rules
from ardoise_core.games.architecte.house import House
from ardoise_core.games.architecte.moves import parse
from ardoise_core.games.architecte.plan import HALL, Direction, Room
from tests.support.matches import played, refusal, start

BUILDS = [f"{kind} {direction}" for kind in ("door", "window", "stair") for direction in Direction]
STEPS = [f"go {direction}" for direction in Direction]
EVERY_TURN = [
    *BUILDS,
    *(f"{step} {build}" for step in STEPS for build in BUILDS),
    *(f"{build} {step}" for step in STEPS for build in BUILDS),
]


def game(*moves):
    return played(start("architecte"), *moves)


def standing_in(room, *built):
    """Seat 0 is to move from this room. Each element is a room and a side, such as "upper-A1 E"."""
    house = House()
    for element in built:
        where, side = element.split()
        house = house.with_element(Room.from_text(where), Direction(side), 1)
    match = game()
    state = rules.State(house.with_element(HALL, Direction.N, 1), (Room.from_text(room), HALL))
    return replace(match, position=replace(match.position, state=state))


def view_of(match):
    return encode(match.sight().view)


def counts(match):
    rooms = (room for storey in view_of(match)["storeys"] for room in storey["rooms"])
    return {room["room"]: room["elements"] for room in rooms if room["elements"]}


def test_the_house_has_a_cellar_of_two_rows_two_full_floors_and_an_attic_of_one_row():
    plan = {
        storey["level"]: " ".join(room["cell"] for room in storey["rooms"])
        for storey in view_of(game())["storeys"]
    }
    assert plan == {
        "cellar": "A2 B2 C2 A3 B3 C3",
        "ground": "A1 B1 C1 A2 B2 C2 A3 B3 C3",
        "upper": "A1 B1 C1 A2 B2 C2 A3 B3 C3",
        "attic": "A2 B2 C2",
    }


def test_each_first_turn_is_to_come_in_and_build_one_element_in_the_first_room():
    assert game().sight(0).legal_moves == ("door N", "door E", "door W", "stair U", "stair D")
    assert game("stair U").sight(1).legal_moves == ("door N", "door E", "door W")
    assert [type(event) for event in game("door N").history(0)[0].events] == [rules.CameIn, rules.Built]
    assert view_of(game("door N"))["pawns"] == ["ground-B3"]


@pytest.mark.parametrize("move", ["go N", "go N door E", "door E go E", "door E door W"])
def test_a_first_turn_has_no_step_and_no_second_element(move):
    assert refusal(game("door N"), move).code == "FIRST_TURN_BUILDS"


@pytest.mark.parametrize("move", ["go N", "door W", "go N go S", "door W stair U"])
def test_a_later_turn_is_one_step_and_one_element(move):
    assert refusal(game("door N", "door E"), move).code == "MOVE_AND_BUILD"


def test_you_may_move_and_build_in_the_room_reached():
    match = game("door N", "door E", "go E window S")
    assert view_of(match)["last"] == {
        "move": "go E window S",
        "origin": "ground-B3",
        "destination": "ground-C3",
        "element": {"seat": 0, "kind": "window", "room": "ground-C3", "direction": "S", "beyond": None},
    }
    assert [type(event) for event in match.history(0)[-1].events] == [rules.Walked, rules.Built]


def test_you_may_build_and_then_move_by_the_new_way_or_an_old_one():
    assert view_of(game("door N", "door E", "stair U go U"))["pawns"] == ["upper-B3", "ground-B3"]
    assert view_of(game("door N", "door E", "stair U go N"))["pawns"] == ["ground-B2", "ground-B3"]


def test_doors_and_stairs_work_both_ways():
    match = game("stair D", "door W", "go D door E", "go W window W", "door N go U", "window S go E")
    assert view_of(match)["pawns"] == ["ground-B3", "ground-B3"]


def test_you_move_only_through_a_door_or_by_a_stair():
    match = standing_in("upper-A1", "upper-A1 N")
    assert refusal(match, "go E window N").code == "NO_DOOR_THERE"
    assert refusal(match, "go N door E").code == "NO_DOOR_THERE"
    assert refusal(match, "door E go D").code == "NO_STAIR_THERE"


def test_a_door_counts_in_both_rooms_and_the_front_door_in_none():
    assert counts(game()) == {}
    assert counts(game("door N")) == {"ground-B2": 1, "ground-B3": 1}


@pytest.mark.parametrize(("room", "side"), [("ground-A1", "W"), ("cellar-B2", "N"), ("attic-B2", "S")])
def test_a_door_never_leads_outside(room, side):
    assert refusal(standing_in(room), f"door {side} go {side}").code == "DOOR_TO_THE_OUTSIDE"


def test_a_window_goes_on_an_outside_wall():
    match = standing_in("attic-B2", "attic-B2 E")
    assert counts(played(match, "window N go E"))["attic-B2"] == 2
    assert refusal(match, "window W go E").code == "WINDOW_INSIDE"


def test_there_is_no_window_in_the_cellar():
    assert refusal(standing_in("cellar-A3", "cellar-A3 E"), "window S go E").code == "WINDOW_IN_THE_CELLAR"


def test_doors_and_windows_go_in_walls_and_stairs_do_not():
    assert refusal(game(), "door U").code == "NOT_A_WALL"
    assert refusal(game(), "window D").code == "NOT_A_WALL"
    assert refusal(game(), "stair N").code == "STAIR_IN_A_WALL"


def test_a_stair_counts_in_both_rooms_and_on_both_levels():
    match = game("stair D")
    assert counts(match) == {"cellar-B3": 1, "ground-B3": 1}
    assert [storey["stairs"] for storey in view_of(match)["storeys"]] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("room", "side"), [("ground-A1", "D"), ("upper-B3", "U"), ("attic-A2", "U"), ("cellar-A2", "D")]
)
def test_a_stair_needs_a_room_directly_above_or_below(room, side):
    assert refusal(standing_in(room), f"stair {side} go {side}").code == "STAIR_TO_NOWHERE"


def test_a_room_has_at_most_three_elements():
    full = ("upper-A1 N", "upper-A1 W", "upper-A1 E")
    assert refusal(standing_in("upper-A1", *full), "door S go S").code == "ROOM_FULL"
    assert refusal(standing_in("upper-A2", *full), "door N go N").code == "OTHER_ROOM_FULL"
    assert refusal(standing_in("ground-A1", *full), "stair U go U").code == "OTHER_ROOM_FULL"


def test_a_full_room_may_still_be_entered_after_building():
    match = standing_in("upper-B1", "upper-A1 N", "upper-A1 W", "upper-A1 E")
    assert view_of(played(match, "window N go W"))["pawns"][0] == "upper-A1"


def test_a_room_has_at_most_one_stair():
    assert refusal(game("stair U"), "stair D").code == "ROOM_HAS_STAIR"
    assert refusal(game("stair U"), "stair U").code == "ROOM_HAS_STAIR"
    assert refusal(standing_in("attic-A2", "ground-A2 U"), "stair D go D").code == "OTHER_ROOM_HAS_STAIR"


def test_a_level_has_at_most_three_stairs_up_and_down_together():
    stairs = ("upper-A1 D", "upper-B1 D", "upper-A2 U")
    assert refusal(standing_in("upper-C2", *stairs), "stair U go U").code == "LEVEL_FULL"
    assert refusal(standing_in("ground-C2", *stairs), "stair U go U").code == "OTHER_LEVEL_FULL"
    assert view_of(played(standing_in("ground-C2", *stairs), "stair D go D"))["storeys"][1]["stairs"] == 3


def test_a_wall_has_at_most_one_door_or_window():
    match = standing_in("upper-B1", "upper-A1 E", "upper-B1 N")
    assert refusal(match, "door W go W").code == "WALL_TAKEN"
    assert refusal(match, "window N go W").code == "WALL_TAKEN"


def test_the_front_door_takes_its_wall_and_nobody_leaves_by_it():
    assert refusal(game(), "window S").code == "FRONT_DOOR_WALL"
    assert refusal(game("door N", "door E"), "door W go S").code == "NO_LEAVING"


def test_players_may_share_a_room():
    assert view_of(game("door N", "door E", "go N door N", "go N door W"))["pawns"] == ["ground-B2"] * 2


def test_the_first_player_who_cannot_do_both_loses():
    match = game("door E", "stair D", "go E window E", "go E window S")
    assert (match.outcome, match.sight().scores) == (None, (0, 0))
    # Seat 1 could still walk from C3 to B3, but both rooms are full.
    match = played(match, "go W door N")
    assert encode(match.outcome) == {"scores": [1, 0], "winners": [0], "reason": "NO_TURN_LEFT"}


def test_a_player_who_is_shut_in_loses_only_when_their_turn_comes():
    hall_and_corner = ("ground-B3 E", "ground-B3 D", "ground-C3 S")
    match = played(standing_in("ground-B3", *hall_and_corner), "go E window E")
    assert match.outcome is None
    assert played(match, "go N door N").outcome.winners == (1,)


@pytest.mark.parametrize("text", ["N", "door", "door X", "go N window W go S", "roof N", "go N window"])
def test_other_text_is_not_a_turn(text):
    assert refusal(game(), text).code == "NOT_A_TURN"


def test_the_notation_is_forgiving():
    match = game("DOOR n", " doorW", "Go w,  WINDOW\u00a0w")
    assert [entry.move for entry in match.log] == ["door N", "door W", "go W window W"]


def test_exactly_the_listed_turns_are_accepted_and_each_does_what_the_view_foretold():
    random, moves = Random(0), [parse(text) for text in EVERY_TURN]
    for _ in range(12):
        match = game()
        while match.outcome is None:
            state, accepted = match.position.state, set()
            for move in moves:
                try:
                    after = rules.apply(state, state.mover, move, None).state
                except Refusal:
                    continue
                assert after.pawns[state.mover] == after.last.destination
                accepted.add(after.last)
            sight = match.sight(state.mover)
            assert set(sight.view.choices) == accepted
            assert tuple(turn.move for turn in sight.view.choices) == sight.legal_moves
            match = played(match, random.choice(sight.legal_moves))
        view = match.sight().view
        assert view.choices == ()
        assert [element.seat for element in view.elements].count(0) == (len(match.log) + 1) // 2
        assert len(view.elements) == len(match.log)
