"""What is seen of Le Trésor du dragon. Nothing is secret: a room is rolled only when it is entered."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.games.tresor_du_dragon.castle import Place, places
from ardoise_core.games.tresor_du_dragon.monsters import STRENGTH, Handful, Monster, knight_strength, odds
from ardoise_core.games.tresor_du_dragon.moves import LONGEST_NAME, Item
from ardoise_core.games.tresor_du_dragon.rules import (
    IDLE_TURNS,
    PRICES,
    Knight,
    Room,
    State,
    Turn,
    outcome,
    to_act,
)


class Phase(StrEnum):
    """What the seat to act has to do: name a knight, buy and move, or answer a monster."""

    NAMING = "naming"
    """A knight needs a name."""
    MOVING = "moving"
    """A knight may buy, then moves."""
    FACING = "facing"
    """A knight faces a monster."""
    OVER = "over"
    """The match has ended."""


@dataclass(frozen=True, slots=True)
class Encounter:
    """The fight that a knight is offered."""

    seat: Annotated[int, "The seat concerned."]
    place: Annotated[str, "The id of the place in the castle."]
    monster: Annotated[Monster, "Which monster."]
    gold: Annotated[int, "What the monster guards."]
    monster_strength: Annotated[Handful, "What the monster rolls in a fight."]
    knight_strength: Annotated[Handful, "What the knight rolls in a fight."]
    chance: Annotated[int, "The knight's chance of winning, in whole percent."]


@dataclass(frozen=True, slots=True)
class FightOdds:
    """The knight's chance of beating one monster."""

    monster: Annotated[Monster, "Which monster."]
    chance: Annotated[int, "With no sword, in whole percent."]
    chance_with_sword: Annotated[int, "In whole percent."]


@dataclass(frozen=True, slots=True)
class Gamble:
    """How a puzzle stands. Its knight wins every fight, and is judged on the risks taken."""

    gold_needed: Annotated[int, "The least gold to come out with."]
    chance: Annotated[int, "The chance of winning all the fights taken so far, in whole percent."]
    chance_after_fight: Annotated[
        int | None, "What it becomes if the knight fights the monster faced. Else null."
    ]
    chance_needed: Annotated[int, "The least that it may fall to."]
    odds: Annotated[tuple[FightOdds, ...], "For each kind of monster in the castle, the weakest first."]


@dataclass(frozen=True, slots=True)
class View:
    """The castle of Le Trésor du dragon, and the two knights."""

    phase: Annotated[Phase, "What the match waits for."]
    knights: Annotated[tuple[Knight, ...], "By seat."]
    visited: Annotated[tuple[Room, ...], "The rooms visited so far, in that order."]
    encounter: Annotated[Encounter | None, "Null unless a knight is facing a monster."]
    recent: Annotated[tuple[Turn, ...], "Each knight's latest turn, with its dice, the newest last."]
    closes_in: Annotated[int | None, "Turns with no new room before the castle closes. Null once it has."]
    sword_price: Annotated[int, "In gold."]
    spell_price: Annotated[int, "In gold."]
    longest_name: Annotated[int, "How many characters a knight's name may have."]
    castle: Annotated[tuple[Place, ...], "The plan, which never changes."]
    gamble: Annotated[Gamble | None, OmitDefault(), "Only in a puzzle. JSON leaves it out of a match."] = None


def view(state: State, seat: int | None) -> View:
    return View(
        phase=_phase(state),
        knights=state.knights,
        visited=state.visited,
        encounter=_encounter(state),
        recent=state.recent,
        closes_in=None if state.is_closed else IDLE_TURNS - state.idle_turns,
        sword_price=PRICES[Item.SWORD],
        spell_price=PRICES[Item.SPELL],
        longest_name=LONGEST_NAME,
        castle=tuple(places().values()),
    )


def _phase(state: State) -> Phase:
    if outcome(state):
        return Phase.OVER
    if state.knights[to_act(state)[0]].name is None:
        return Phase.NAMING
    return Phase.FACING if state.facing else Phase.MOVING


def _encounter(state: State) -> Encounter | None:
    room, has_sword = state.facing, state.knights[state.mover].has_sword
    if room is None or room.monster is None:
        return None
    strengths = STRENGTH[room.monster], knight_strength(has_sword)
    chance = round(100 * odds(room.monster, has_sword))
    return Encounter(state.mover, room.place, room.monster, room.gold, *strengths, chance)
