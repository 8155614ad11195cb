"""Finished matches of each rules version, kept for ever in `records/GAME/vN/`.

`python -m tests.core.released.frozen_records GAME` adds those that the game's newest version lacks.
"""

import json
import sys
from itertools import zip_longest
from pathlib import Path

from ardoise_core import Refusal, games, record_of, write_record
from ardoise_core.bots.bout import bout, move_of
from ardoise_core.bots.contract import BotMove, Level
from ardoise_core.engine.codec import encode
from tests.support.matches import samples_of, setups_of, start

RECORDS = Path(__file__).parent / "records"
CATALOGUE = Path(__file__).parents[3] / "schema" / "games.json"


def folder_of(game):
    return RECORDS / game.id / f"v{game.rules_version}"


def ending_of(match):
    """What a record's own check leaves out: the last board and every event, as seat 0 sees them."""
    events = [event for happening in match.history(0) for event in encode(happening)["events"]]
    return {"view": encode(match.sight(0).view), "events": events}


def _choices(game):
    """Each value of an option that changes the rules, as its name and that value. Numbers are left out."""
    (entry,) = (each for each in json.loads(CATALOGUE.read_bytes()) if each["id"] == game.id)
    for option in entry["options"]:
        if isinstance(option["default"], bool):
            values = [True, False]
        elif items := option.get("items"):
            values = [items["choices"][-6:]]
        else:
            values = option["choices"] or []
        yield from ((option["name"], value) for value in values if value != option["default"])


def missing_setups(game):
    """Setups for the seat counts and the choices of options that no frozen record has."""
    frozen = [json.loads(file.read_bytes())["terms"] for file in folder_of(game).glob("*.record.json")]

    def is_frozen(name, value):
        used = [terms["options"].get(name) for terms in frozen]
        return any(used) if isinstance(value, list) else value in used

    options = [{name: value} for name, value in _choices(game) if not is_frozen(name, value)]
    counts = [count for count in game.seats if all(terms["seats"] != count for terms in frozen)]
    return [
        (setups_of(game.id, seats)[0] if seats else {}) | (option or {})
        for option, seats in zip_longest(options, counts)
    ]


def _move_or_appeal(match, seat, level):
    """Under `appeals`, a seat asks for a word spelt backwards until one is refused and one accepted."""
    chosen = move_of(match, seat, level)
    if not match.referee.terms.options.get("appeals"):
        return chosen
    asked = sum((entry.move or "").startswith("ask ") for entry in match.log)
    if "accept" in match.sight(seat).legal_moves:
        return BotMove("refuse" if asked == 1 else "accept")
    verb, _, word = chosen.move.partition(" ")
    nonsense = f"word {word[::-1]}" if verb == "word" else f"{chosen.move[:-1]}Q"
    try:
        match.play(seat, f"ask {nonsense}", elapsed=match.position.notes.elapsed)
    except Refusal:
        return chosen
    return BotMove(f"ask {nonsense}") if asked < 2 else chosen


def _freeze(game, setups):
    """One match between bots for each setup, under the next free numbers."""
    folder = folder_of(game)
    for number, setup in enumerate(setups, len(list(folder.glob("*.record.json")))):
        match = start(game, number=100 + number, **setup)
        *_, match = bout(match, [Level.MEDIUM, Level.EASY] * 4, _move_or_appeal)
        ending = json.dumps(ending_of(match), ensure_ascii=False, separators=(",", ":"))
        with (folder / f"{number}.record.json").open("x", encoding="utf-8") as file:
            file.write(write_record(record_of(match)))
        (folder / f"{number}.ending.json").write_text(f"{ending}\n", encoding="utf-8")


def freeze(game):
    if not folder_of(game).exists():
        folder_of(game).mkdir(parents=True)
        _freeze(game, samples_of(game.id).SETUPS)
    _freeze(game, missing_setups(game))


if __name__ == "__main__":
    for game_id in sys.argv[1:]:
        freeze(games.load(game_id))
