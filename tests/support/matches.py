"""Short ways to set up matches in tests of the core."""

import hashlib
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import islice
from random import Random

import pytest

from ardoise_core import Match, Refusal, games
from ardoise_core.bots.bout import bout, move_of
from ardoise_core.bots.contract import BotMove, Level
from ardoise_core.engine.game import Trait


def seed(number):
    return hashlib.sha256(f"seed {number}".encode()).digest()


def start(game, *, seats=2, number=0, seconds_per_move=None, bank=None, allows_claims=False, **options):
    clock = {"seconds_per_move": seconds_per_move, "bank": bank, "allows_claims": allows_claims}
    return Match.start(game, options, seats=seats, seed=seed(number), **clock)


def played(match, *moves):
    """Each move is played by the first seat that is to act."""
    for move in moves:
        match = match.play(match.to_act[0], move)
    return match


def refusal(match, move, seat=None, **arguments):
    """The refusal that a move gets. Its sentence must exist in both languages."""
    with pytest.raises(Refusal) as caught:
        match.play(match.to_act[0] if seat is None else seat, move, **arguments)
    assert caught.value.sentence("fr") != caught.value.sentence("en")
    return caught.value


def any_move_of(match, seat, level=None):
    """As `move_of`, but half of the time it first tries the `rare_move` of the game's samples."""
    rare_move = getattr(samples_of(match.referee.game.id), "rare_move", None)
    if rare_move:
        random = Random(f"{len(match.log)} {seat}")
        if random.random() < 0.5:
            move = rare_move(match.sight(seat).view, seat, random)
            with suppress(Refusal):
                match.play(seat, move)
                return BotMove(move)
    return move_of(match, seat, level)


def finished(match, level=None):
    *_, last = bout(match, [level] * match.referee.terms.seats)
    return last


def samples_of(game_id):
    """The game's `samples.py`: see docs/contributing/adding-a-game.md."""
    return import_module(f"tests.core.games.{game_id.replace('-', '_')}.samples")


def tables(game_ids=games.IDS, *, quick=()):
    """Parameters `game_id` and `seats`: None for a game's sample setups, then each other count that it takes.

    `./test` runs the first kind, and the pairs in `quick`.
    """
    parameters = []
    for game_id in game_ids:
        parameters.append(pytest.param(game_id, None, id=game_id))
        for seats in games.load(game_id).seats:
            if seats != 2:
                marks = [] if (game_id, seats) in quick else pytest.mark.exhaustive
                parameters.append(pytest.param(game_id, seats, id=f"{game_id}-for-{seats}", marks=marks))
    return parameters


def setups_of(game_id, seats=None):
    samples = samples_of(game_id)
    if seats is None:
        return samples.SETUPS
    return [setup | {"seats": seats} for setup in getattr(samples, "TABLE_SETUPS", samples.SETUPS[:1])]


def twins_of(game_id, seats=None):
    """Pairs of matches that differ only in a secret, each with the seat that keeps it."""
    if not has_secrets(game_id, seats):
        return []
    twins = samples_of(game_id).twins
    return list(twins() if seats is None else twins(seats))


def has_secrets(game_id, seats=None):
    return Trait.HIDDEN in games.load(game_id).traits and seats != 1


def playouts(game_id, seats=None):
    """Every position of two matches for each setup: one played at random, one between bots."""
    return _playouts(game_id, seats)


@cache
def _playouts(game_id, seats):
    # A game whose random play would go on to the move limit has bots finish it.
    random_steps = getattr(samples_of(game_id), "RANDOM_STEPS_AT_A_TABLE", None) if seats else None
    every = []
    for number, setup in enumerate(setups_of(game_id, seats)):
        for levels in ([None] * 8, [Level.MEDIUM, Level.EASY] * 4):
            match = start(game_id, number=number, **setup)
            playout = [match, *islice(bout(match, levels, any_move_of), None if levels[0] else random_steps)]
            every.append([*playout, *bout(playout[-1], [Level.MEDIUM] * 8)])
    return every


def some_positions(game_id, count=8, seats=None):
    random = Random(0)
    for playout in playouts(game_id, seats):
        yield playout[0]
        yield from random.sample(playout[:-1], min(count, len(playout) - 1))
