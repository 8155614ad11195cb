"""Our bots, for a program that plays on a server and has only what the REST API shows its seat."""

from collections.abc import Mapping
from random import Random
from typing import Any

from ardoise_core import games
from ardoise_core.bots.contract import BotMove, Level, Situation, chooser_of
from ardoise_core.engine.codec import Misfit, decode
from ardoise_core.engine.errors import BadTerms, OutOfTurn


def choose_move(
    match: Mapping[str, Any], level: Level | str = Level.MEDIUM, random: Random | None = None
) -> BotMove:
    """What one of our bots would play. It reads `game`, `seat`, `toAct`, `legalMoves` and `view` in the JSON.

    It raises `OutOfTurn` unless the seat is to act, and `BadTerms` for a game or a view that this release
    of the core does not know.
    """
    game = games.load(match["game"])
    if match["seat"] not in match["toAct"]:
        raise OutOfTurn("NOT_YOUR_TURN")
    try:
        view: object = decode(game.view_type, match["view"])
    except Misfit as misfit:
        raise misfit.as_refusal(BadTerms, "view") from None
    situation = Situation(match["seat"], view, tuple(match["legalMoves"]), Level(level), random or Random())
    return chooser_of(game)(situation)
