"""Every plan for a knight alone in the closed castle, with its exact chance.

A defeat there is final, so a plan never has to adapt: it is a list of rooms, and its chance is the product of
the odds of its fights. Buying early gains nothing, so a plan buys on the step before it needs the thing.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ardoise_core.games.tresor_du_dragon.castle import COURTYARD, places, steps_to
from ardoise_core.games.tresor_du_dragon.monsters import Monster, odds
from ardoise_core.games.tresor_du_dragon.moves import Answer, Buy, Go, Item, Move
from ardoise_core.games.tresor_du_dragon.rules import PRICES

_CLOSED = frozenset({COURTYARD})
_MONSTER_BY_INITIAL = {monster[0]: monster for monster in Monster}


class Lair(NamedTuple):
    room: str
    monster: Monster
    gold: int


@dataclass(frozen=True, slots=True)
class Raid:
    """What a position holds."""

    place: str
    gold: int
    steps: int
    gold_needed: int
    lairs: tuple[Lair, ...]

    @classmethod
    def from_text(cls, position: str) -> "Raid":
        place, gold, steps, gold_needed, *written = position.split()
        parts = (text.split("-") for text in written)
        lairs = tuple(Lair(room, _MONSTER_BY_INITIAL[guard[0]], int(guard[1:])) for room, guard in parts)
        return cls(place, int(gold), int(steps), int(gold_needed), lairs)

    def __str__(self) -> str:
        lairs = " ".join(f"{room}-{monster[0]}{gold}" for room, monster, gold in self.lairs)
        return f"{self.place} {self.gold} {self.steps} {self.gold_needed} {lairs}"


class Stop(NamedTuple):
    """A room whose gold is taken: by a spell if that is what is bought for it, or else by a fight."""

    lair: Lair
    purchase: Item | None


class Plan(NamedTuple):
    stops: tuple[Stop, ...]
    gold: int
    chance: float
    steps: int
    """The way out included."""

    @property
    def percent(self) -> int:
        return round(100 * self.chance)


def plans(raid: Raid) -> list[Plan]:
    """Each plan that is out in time, whatever gold it brings."""
    way_out, found = steps_to(COURTYARD), []

    def extend(
        stops: tuple[Stop, ...], place: str, gold: int, chance: float, steps: int, has_sword: bool
    ) -> None:
        found.append(Plan(stops, gold, chance, steps + way_out[place]))
        taken = [stop.lair for stop in stops]
        for lair in raid.lairs:
            arrival = steps + steps_to(lair.room, _CLOSED)[place]
            if lair in taken or arrival + way_out[lair.room] > raid.steps:
                continue
            for purchase in _purchases(lair, gold, has_sword):
                is_armed = has_sword or purchase is Item.SWORD
                risk = 1.0 if purchase is Item.SPELL else odds(lair.monster, is_armed)
                purse = gold + lair.gold - (PRICES[purchase] if purchase else 0)
                extend((*stops, Stop(lair, purchase)), lair.room, purse, chance * risk, arrival, is_armed)

    extend((), raid.place, raid.gold, 1.0, 0, False)
    return found


def _purchases(lair: Lair, gold: int, has_sword: bool) -> Iterator[Item | None]:
    yield None
    if gold >= PRICES[Item.SWORD] and not has_sword:
        yield Item.SWORD
    # A spell that costs as much as it brings is never needed.
    if lair.monster is not Monster.DRAGON and gold >= PRICES[Item.SPELL] < lair.gold:
        yield Item.SPELL


def best_plan(raid: Raid) -> Plan:
    """The safest that brings enough gold, and the simplest of those."""
    enough = (plan for plan in plans(raid) if plan.gold >= raid.gold_needed)
    return min(enough, key=lambda plan: (-plan.percent, len(plan.stops), plan.steps))


def moves_of(raid: Raid, plan: Plan) -> list[Move]:
    guarded, place = {lair.room for lair in raid.lairs}, raid.place
    moves: list[Move] = []
    for lair, purchase in plan.stops:
        moves += _walk(place, lair.room, guarded)
        if purchase:
            moves.insert(-1, Buy(purchase))
        moves.append(Answer.SLEEP if purchase is Item.SPELL else Answer.FIGHT)
        place = lair.room
        guarded.remove(place)
    return moves + _walk(place, COURTYARD, guarded)


def _walk(place: str, goal: str, guarded: set[str]) -> list[Move]:
    """A shortest way, refusing any fight on it."""
    steps = steps_to(goal, _CLOSED)
    moves: list[Move] = []
    while place != goal:
        ways = [way for way in places()[place].neighbours if way in steps]
        place = min(ways, key=lambda way: (steps[way], way in guarded))
        moves += [Go(place), Answer.REFUSE] if place in guarded and place != goal else [Go(place)]
    return moves
