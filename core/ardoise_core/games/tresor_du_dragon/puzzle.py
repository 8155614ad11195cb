"""The puzzle of Le Trésor du dragon: the safest way to come out of the closed castle with enough gold.

Every monster and its gold are in sight, and the steps are counted. No die is rolled: the knight wins each
fight, and the plan's chance is multiplied by that fight's exact odds. The score is that chance, in 100, so
it judges the choices and never the luck. A try that does not come out with the gold scores 0.

1. Three monsters, any of which has enough gold. The richest is too strong, and an even chance solves it.
2. Four monsters. One fight would do, but two rooms are safer. Only the best chance solves it.
3. Six monsters. The best plan takes three or four rooms, and has to buy the sword or spells on the way.

A position is the knight's place, gold and steps, the gold needed, then each guarded room with its monster's
initial and its gold: `c7 3 10 9 hall-r6 keep-d14 prison-s7`.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import NoReturn

from ardoise_core.bots.contract import Level, Situation
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.game import Context
from ardoise_core.engine.languages import Language
from ardoise_core.games.tresor_du_dragon import bot, moves, rules
from ardoise_core.games.tresor_du_dragon.castle import COURTYARD, rooms, steps_to
from ardoise_core.games.tresor_du_dragon.events import Fate
from ardoise_core.games.tresor_du_dragon.monsters import STRENGTH, Monster, odds
from ardoise_core.games.tresor_du_dragon.moves import Answer, Item
from ardoise_core.games.tresor_du_dragon.puzzle_making import make
from ardoise_core.games.tresor_du_dragon.puzzle_solver import Raid, best_plan, moves_of
from ardoise_core.games.tresor_du_dragon.rules import IDLE_TURNS, Knight, Room, RoomStatus, State
from ardoise_core.games.tresor_du_dragon.view import FightOdds, Gamble, Phase, view
from ardoise_core.puzzles.contract import Kind, Puzzle, Remark, Scene, Status


@dataclass(frozen=True, slots=True)
class Venture:
    """The castle as it is if every fight so far was won, and the chance of that."""

    state: State
    chance: float = 1.0

    @property
    def percent(self) -> int:
        return round(100 * self.chance)


class _WinningDice(Dice):
    """Ones for the monster, then a six for the knight. They are never shown."""

    def __init__(self, monster: Monster) -> None:
        super().__init__(b"")
        self._faces = iter([1] * STRENGTH[monster].dice + [6])

    def roll(self, stream: str = "die") -> int:
        return next(self._faces)


def _no_judge(language: Language, word: str, use: str) -> NoReturn:
    raise AssertionError("the castle has no words to judge")


def goal(puzzle: Puzzle) -> Remark:
    raid = Raid.from_text(puzzle.position)
    return Remark.of("GOAL", gold=raid.gold_needed, steps=raid.steps, chance=puzzle.target)


def start(puzzle: Puzzle) -> Venture:
    """The other knight is out already, with one coin less than the gold needed."""
    raid = Raid.from_text(puzzle.position)
    knight = Knight("Perceval", raid.place, raid.gold, turns_left=raid.steps)
    rival = Knight(gold=raid.gold_needed - 1, fate=Fate.OUTSIDE)
    guarded = {room: Room(room, RoomStatus.GUARDED, monster, gold) for room, monster, gold in raid.lairs}
    visited = tuple(guarded.get(room, Room(room, RoomStatus.UNGUARDED, None, 0)) for room in rooms())
    return Venture(State((knight, rival), visited, is_closed=True))


def play(puzzle: Puzzle, venture: Venture, text: str) -> list[Venture]:
    move, state, chance, dice = moves.parse(text), venture.state, venture.chance, Dice(b"")
    if move is Answer.FIGHT and state.facing and state.facing.monster:
        chance *= odds(state.facing.monster, state.knights[0].has_sword)
        dice = _WinningDice(state.facing.monster)
    after = rules.apply(state, 0, move, Context(0, dice, _no_judge)).state
    return [Venture(replace(after, recent=()), chance)]


def show(puzzle: Puzzle, venture: Venture) -> Scene:
    raid, state = Raid.from_text(puzzle.position), venture.state
    monsters = [monster for monster in Monster if any(lair.monster is monster for lair in raid.lairs)]
    table = tuple(
        FightOdds(monster, round(100 * odds(monster, False)), round(100 * odds(monster, True)))
        for monster in monsters
    )
    after_fight = play(puzzle, venture, Answer.FIGHT)[0].percent if state.facing else None
    gamble = Gamble(raid.gold_needed, venture.percent, after_fight, puzzle.target, table)
    seen = replace(view(state, 0), gamble=gamble)
    scores = rules.scores(state)
    if failure := _failure(puzzle, raid, venture):
        return Scene(seen, (), 0, Status.FAILED, failure, scores=scores)
    if state.knights[0].fate is Fate.OUTSIDE:
        key = "SAFEST" if venture.percent == puzzle.par else "SAFE_ENOUGH"
        remark = Remark.of(key, chance=venture.percent, par=puzzle.par)
        return Scene(seen, (), venture.percent, Status.SOLVED, remark, scores=scores)
    return Scene(seen, tuple(map(str, rules.legal(state, 0))), 0, scores=scores)


def _failure(puzzle: Puzzle, raid: Raid, venture: Venture) -> Remark | None:
    """Why the try is over, as soon as that is plain to see. It points at a room of the best plan."""
    knight = venture.state.knights[0]
    steps_out, steps_left = steps_to(COURTYARD)[knight.place], knight.turns_left or 0
    if venture.percent < puzzle.target:
        why = Remark.of("TOO_RISKY", chance=venture.percent)
    elif steps_out > steps_left:
        why = Remark.of("TOO_FAR")
    elif knight.place == COURTYARD and knight.gold < raid.gold_needed:
        why = Remark.of("TOO_POOR", gold=knight.gold, needed=raid.gold_needed)
    else:
        return None
    return Remark(why.key, {**why.facts, **_tip(raid, venture.state)})


def _tip(raid: Raid, state: State) -> dict[str, str]:
    """The first thing in the best plan that this try did not do."""
    statuses = {room.place: room.status for room in state.visited}
    stops = best_plan(raid).stops
    for lair, purchase in stops:
        if purchase is Item.SWORD and not state.knights[0].has_sword:
            return {"tip": "tip-sword"}
        if purchase is Item.SPELL and statuses[lair.room] is not RoomStatus.ASLEEP:
            return {"tip": "tip-spell", "place": lair.room}
        if statuses[lair.room] is RoomStatus.GUARDED:
            return {"tip": "tip-room", "place": lair.room}
    planned = [stop.lair for stop in stops]
    for lair in raid.lairs:
        if lair not in planned and statuses[lair.room] is not RoomStatus.GUARDED:
            return {"tip": "tip-leave", "place": lair.room}
    return {"tip": "tip-order"}


def solution(puzzle: Puzzle) -> list[str]:
    raid = Raid.from_text(puzzle.position)
    return [str(move) for move in moves_of(raid, best_plan(raid))]


def bot_move(puzzle: Puzzle, venture: Venture, level: Level, random: Random) -> str:
    """The easy bot walks only to new rooms, or out. So while it lacks gold, it is shown the lairs as new."""
    scene = show(puzzle, venture)
    seen = scene.view
    empty = tuple(room for room in seen.visited if room.status is not RoomStatus.GUARDED)
    is_short = scene.scores[0] < seen.gamble.gold_needed
    if level is Level.EASY and is_short and seen.phase is Phase.MOVING and empty != seen.visited:
        seen = replace(seen, visited=empty, closes_in=IDLE_TURNS)
    return bot.choose(Situation(0, seen, scene.legal_moves, level, random)).move


KIND: Kind[Venture] = Kind(
    is_proved=True,
    make=make,
    goal=goal,
    start=start,
    play=play,
    show=show,
    solution=solution,
    bot_move=bot_move,
)
