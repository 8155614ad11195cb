"""The rules of Le Trésor du dragon."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any

from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step, sole_leader
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStartSeat,
    HeadStartSize,
    head_start_of,
    head_starts_by_seat,
)
from ardoise_core.engine.notation import fold
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.games.tresor_du_dragon.castle import COURTYARD, PlaceKind, places, rooms
from ardoise_core.games.tresor_du_dragon.events import (
    Bought,
    Clash,
    Closed,
    Event,
    Fate,
    Finished,
    Fought,
    Found,
    Lulled,
    Named,
    Refused,
    Waited,
    Walked,
)
from ardoise_core.games.tresor_du_dragon.monsters import FINDS, STRENGTH, Monster, knight_strength
from ardoise_core.games.tresor_du_dragon.moves import Answer, Buy, Go, Item, Move, Name
from ardoise_core.games.tresor_du_dragon.names import names_on_offer

SEATS = (0, 1)
PRICES = {Item.SWORD: 10, Item.SPELL: 5}
# Turns of either knight without a new room, after which the castle closes.
IDLE_TURNS = 40
# Each knight's own turns, once the castle is closed.
TURNS_TO_LEAVE = 30
# The fewest turns that a knight has once the other is finished. The longest way out takes fewer.
TURNS_ALONE = 10
# The gold with which each of one player's knights sets out.
HEAD_STARTS = Amounts(5, 10, 20)


@dataclass(frozen=True, slots=True)
class Options:
    """The options of Le Trésor du dragon."""

    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0


@dataclass(frozen=True, slots=True)
class Trophy:
    """A monster beaten in a fight."""

    monster: Annotated[Monster, "Which monster."]
    knight: Annotated[str, "The name of the knight who beat it."]


@dataclass(frozen=True, slots=True)
class Knight:
    """A player's knight, and what earlier ones left behind."""

    name: Annotated[str | None, "A player's own text, or to a stranger one of ours. Null until named."] = None
    place: Annotated[str, "The id of the place in the castle."] = COURTYARD
    gold: Annotated[int, "How much gold."] = 0
    has_sword: Annotated[bool, "Whether the knight has a magic sword."] = False
    has_spell: Annotated[bool, "Whether the knight holds a sleep spell."] = False
    trophies: Annotated[tuple[Trophy, ...], "The player's whole list, oldest first."] = ()
    fallen: Annotated[tuple[str, ...], "The names of this player's beaten knights."] = ()
    turns_left: Annotated[int | None, "Turns to get out of the closed castle. Else null."] = None
    fate: Annotated[Fate | None, "Null until the knight is finished."] = None


class RoomStatus(StrEnum):
    """A visited room is still guarded, never had a monster, or has one that was beaten or put to sleep."""

    GUARDED = "guarded"
    """A monster waits with the gold."""
    UNGUARDED = "unguarded"
    """It had no monster."""
    BEATEN = "beaten"
    """Its monster was beaten."""
    ASLEEP = "asleep"
    """A spell took its gold."""


@dataclass(frozen=True, slots=True)
class Room:
    """A room that has been visited."""

    place: Annotated[str, "The id of the place in the castle."]
    status: Annotated[RoomStatus, "What has become of it."]
    monster: Annotated[Monster | None, "The monster that was found here."]
    gold: Annotated[int, "The gold that is still here."]


@dataclass(frozen=True, slots=True)
class Turn:
    """What happened in one turn."""

    number: Annotated[int, "Counts the turns of both knights, from 1."]
    seat: Annotated[int, "The seat concerned."]
    events: Annotated[tuple[Event, ...], "What happened, in order."]


@dataclass(frozen=True, slots=True)
class State:
    knights: tuple[Knight, ...] = (Knight(), Knight())
    visited: tuple[Room, ...] = ()
    mover: int = 0
    turn: int = 1
    facing: Room | None = None
    """The guarded room that the mover has just entered."""
    idle_turns: int = 0
    is_closed: bool = False
    recent: tuple[Turn, ...] = ()
    head_starts: Annotated[tuple[int, ...], OmitDefault()] = ()


def setup(options: Options, seats: int, dice: Dice) -> State:
    knights = tuple(Knight(gold=head_start_of(seat, options, HEAD_STARTS)) for seat in SEATS)
    return State(knights, head_starts=head_starts_by_seat(seats, options, HEAD_STARTS))


def to_act(state: State) -> tuple[int, ...]:
    for seat, knight in enumerate(state.knights):
        if knight.name is None and knight.fate is None:
            return (seat,)
    return (state.mover,)


def legal(state: State, seat: int) -> list[Move]:
    knight = state.knights[seat]
    if knight.name is None:
        taken = [name for each in state.knights for name in (*each.fallen, each.name) if name]
        return [Name(name) for name in names_on_offer(taken)]
    if state.facing:
        can_lull = knight.has_spell and state.facing.monster is not Monster.DRAGON
        return [answer for answer in Answer if answer is not Answer.SLEEP or can_lull]
    affordable = [item for item in Item if knight.gold >= PRICES[item] and not _holds(knight, item)]
    return [*map(Go, free_neighbours(state, seat)), *map(Buy, affordable)]


def free_neighbours(state: State, seat: int) -> list[str]:
    taken = state.knights[1 - seat].place
    around = places()[state.knights[seat].place].neighbours
    return [place for place in around if place != taken or place == COURTYARD]


def apply(state: State, seat: int, move: Move, context: Context) -> Step[State]:
    told: list[Event] = []
    if isinstance(move, Name):
        return Step(name_knight(state, seat, move.name), (Named(seat, move.name),))
    if state.knights[seat].name is None:
        raise IllegalMove("NAME_KNIGHT_FIRST")
    if isinstance(move, Answer):
        state = face_monster(state, move, context.dice, told)
    elif state.facing:
        raise IllegalMove("MONSTER_FIRST")
    elif isinstance(move, Buy):
        return Step(_with_recent_events(buy(state, move.item, told), told), tuple(told))
    else:
        state = go(state, move.place, context.dice, told)
    if state.facing:
        return Step(_with_recent_events(state, told), tuple(told))
    state = end_turn(state, told)
    if state.knights[state.mover].fate is None and not free_neighbours(state, state.mover):
        waiting: list[Event] = [Waited(state.mover)]
        state = end_turn(_spend_turn(state, state.knights[state.mover].place), waiting)
        told += waiting
    return Step(state, tuple(told))


def name_knight(state: State, seat: int, name: str) -> State:
    knight = state.knights[seat]
    if knight.name is not None:
        raise IllegalMove("KNIGHT_ALREADY_NAMED")
    if fold(name) in map(fold, knight.fallen):
        raise IllegalMove("NAME_USED", name=name)
    return _with_knight(state, seat, replace(knight, name=name))


def buy(state: State, item: Item, told: list[Event]) -> State:
    knight, price = state.knights[state.mover], PRICES[item]
    if _holds(knight, item):
        raise IllegalMove("SWORD_ALREADY_HELD" if item is Item.SWORD else "SPELL_ALREADY_HELD")
    if knight.gold < price:
        raise IllegalMove("NOT_ENOUGH_GOLD", price=price, gold=knight.gold)
    told.append(Bought(state.mover, item, price))
    knight = replace(knight, has_sword=True) if item is Item.SWORD else replace(knight, has_spell=True)
    return _with_knight(state, state.mover, replace(knight, gold=knight.gold - price))


def go(state: State, place: str, dice: Dice, told: list[Event]) -> State:
    origin = state.knights[state.mover].place
    if place == origin:
        raise IllegalMove("MUST_MOVE")
    if place not in places()[origin].neighbours:
        raise IllegalMove("TOO_FAR")
    if place not in free_neighbours(state, state.mover):
        raise IllegalMove("PLACE_TAKEN")
    told.append(Walked(state.mover, origin, place))
    state = _spend_turn(state, place)
    if places()[place].kind is not PlaceKind.ROOM:
        return state
    room = next((room for room in state.visited if room.place == place), None)
    if room is None:
        return discover(state, place, dice, told)
    return replace(state, facing=room) if room.status is RoomStatus.GUARDED else state


def discover(state: State, place: str, dice: Dice, told: list[Event]) -> State:
    face = dice.roll("monster")
    monster, handful = FINDS[face]
    hoard = handful.roll(dice, "gold")
    told.append(Found(state.mover, place, face, monster, hoard))
    room = Room(place, RoomStatus.GUARDED, monster, hoard.total)
    state = replace(state, visited=(*state.visited, room), facing=room, idle_turns=0)
    if monster is None:
        state = _take_gold(state, state.knights[state.mover], room, RoomStatus.UNGUARDED)
    return close(state, told) if len(state.visited) == len(rooms()) and not state.is_closed else state


def face_monster(state: State, answer: Answer, dice: Dice, told: list[Event]) -> State:
    seat, knight, room = state.mover, state.knights[state.mover], state.facing
    if room is None or room.monster is None:
        raise IllegalMove("NO_MONSTER")
    if answer is Answer.REFUSE:
        told.append(Refused(seat, room.place, room.monster))
        return replace(state, facing=None)
    if answer is Answer.SLEEP:
        if not knight.has_spell:
            raise IllegalMove("NO_SPELL")
        if room.monster is Monster.DRAGON:
            raise IllegalMove("DRAGON_NEVER_SLEEPS")
        told.append(Lulled(seat, room.place, room.monster, room.gold))
        return _take_gold(state, replace(knight, has_spell=False), room, RoomStatus.ASLEEP)

    clashes = fight(room.monster, knight.has_sword, dice)
    is_won = clashes[-1].knight.total > clashes[-1].monster.total
    told.append(Fought(seat, room.place, room.monster, clashes, is_won, room.gold if is_won else knight.gold))
    name = knight.name or ""
    if is_won:
        victor = replace(knight, trophies=(*knight.trophies, Trophy(room.monster, name)))
        return _take_gold(state, victor, room, RoomStatus.BEATEN)
    purse = state.head_starts[seat] if state.head_starts and not state.is_closed else 0
    heir = Knight(gold=purse, trophies=knight.trophies, fallen=(*knight.fallen, name))
    state = _with_knight(state, seat, heir, facing=None)
    return finish(state, seat, Fate.BEATEN, told) if state.is_closed else state


def fight(monster: Monster, has_sword: bool, dice: Dice) -> tuple[Clash, ...]:
    clashes: list[Clash] = []
    while not clashes or clashes[-1].monster.total == clashes[-1].knight.total:
        clashes.append(
            Clash(STRENGTH[monster].roll(dice, "fight"), knight_strength(has_sword).roll(dice, "fight"))
        )
    return tuple(clashes)


def close(state: State, told: list[Event]) -> State:
    told.append(Closed(is_explored=len(state.visited) == len(rooms())))
    knights = tuple(replace(knight, turns_left=TURNS_TO_LEAVE) for knight in state.knights)
    return _finish_those_outside(replace(state, knights=knights, is_closed=True), told)


def end_turn(state: State, told: list[Event]) -> State:
    if state.is_closed:
        state = _call_time(_finish_those_outside(state, told), told)
    elif state.idle_turns >= IDLE_TURNS:
        state = close(state, told)
    mover = state.mover if state.knights[1 - state.mover].fate else 1 - state.mover
    return _with_recent_events(state, told, mover=mover, turn=state.turn + 1)


def _finish_those_outside(state: State, told: list[Event]) -> State:
    for seat in SEATS:
        if state.knights[seat].place == COURTYARD and state.knights[seat].fate is None:
            state = finish(state, seat, Fate.OUTSIDE, told)
    return state


def _call_time(state: State, told: list[Event]) -> State:
    """Only a knight alone in the castle can be locked in, so barring the way takes nobody's gold."""
    inside = [seat for seat in SEATS if state.knights[seat].fate is None]
    if all(state.knights[seat].turns_left == 0 for seat in inside):
        for seat in inside:
            state = finish(state, seat, Fate.LOCKED_IN if len(inside) == 1 else Fate.SHOWN_OUT, told)
    return state


def finish(state: State, seat: int, fate: Fate, told: list[Event]) -> State:
    knight, other = replace(state.knights[seat], fate=fate, turns_left=None), state.knights[1 - seat]
    knight = replace(knight, gold=0) if fate is Fate.LOCKED_IN else replace(knight, place=COURTYARD)
    told.append(Finished(seat, fate, knight.gold))
    if other.turns_left is not None and other.turns_left < TURNS_ALONE:
        state = _with_knight(state, 1 - seat, replace(other, turns_left=TURNS_ALONE))
    return _with_knight(state, seat, knight)


def scores(state: State) -> tuple[int, ...]:
    return state.knights[0].gold, state.knights[1].gold


def outcome(state: State) -> Outcome | None:
    if state.knights[0].fate is None or state.knights[1].fate is None:
        return None
    return Outcome(scores(state), sole_leader(scores(state), SEATS), "GOLD_COUNTED")


def _holds(knight: Knight, item: Item) -> bool:
    return knight.has_sword if item is Item.SWORD else knight.has_spell


def _spend_turn(state: State, place: str) -> State:
    knight = state.knights[state.mover]
    turns_left = None if knight.turns_left is None else knight.turns_left - 1
    knight = replace(knight, place=place, turns_left=turns_left)
    return _with_knight(state, state.mover, knight, idle_turns=state.idle_turns + 1)


def _take_gold(state: State, knight: Knight, room: Room, status: RoomStatus) -> State:
    emptied = Room(room.place, status, room.monster, 0)
    visited = tuple(emptied if each.place == room.place else each for each in state.visited)
    richer = replace(knight, gold=knight.gold + room.gold)
    return _with_knight(state, state.mover, richer, visited=visited, facing=None)


def _with_knight(state: State, seat: int, knight: Knight, **changes: Any) -> State:
    knights = (knight, state.knights[1]) if seat == 0 else (state.knights[0], knight)
    return replace(state, knights=knights, **changes)


def _with_recent_events(state: State, told: list[Event], **changes: Any) -> State:
    """Each knight's latest turn is kept, so that a board can show its dice."""
    last = state.recent[-1] if state.recent else None
    earlier = last.events if last and last.number == state.turn else ()
    others = [turn for turn in state.recent if turn.seat != state.mover]
    return replace(state, recent=(*others, Turn(state.turn, state.mover, (*earlier, *told))), **changes)
