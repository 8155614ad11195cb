"""Morpion's master against two other gomoku programs, on 15 x 15 with `target: 1`, seats alternating.

The rivals are no dependency of Ardoise. Install them aside, and run this with our packages on the path:

    python -m venv /tmp/rivals && /tmp/rivals/bin/pip install open-spiel==2.0.2 gomoku==0.1.0 flask-socketio
    PYTHONPATH=core:service /tmp/rivals/bin/python benchmarks/gomoku_rivals.py open-spiel
"""

import argparse
import hashlib
import io
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module

from ardoise_core import Match
from ardoise_core.bots.contract import Level, bot_move
from ardoise_core.engine.cells import Cell, grid
from ardoise_service.runtime.arena import wilson_interval

SIZE = 15
SIMULATIONS = 2_000

Rival = Callable[[list[int]], int]
"""From the cells marked so far, numbered row by row, to the next."""


def open_spiel(number: int) -> Rival:
    """Its C++ MCTS, with the settings of its own example: UCT at 2, one random rollout, and the solver on."""
    spiel = import_module("pyspiel")
    game = spiel.load_game("gomoku", {"size": SIZE})
    bot = spiel.MCTSBot(
        game, spiel.RandomRolloutEvaluator(1, number), 2.0, SIMULATIONS, 1000, True, number, False
    )

    def choose(marked: list[int]) -> int:
        state = game.new_initial_state()
        for cell in marked:
            state.apply_action(cell)
        return int(bot.step(state))

    return choose


def gomoku(number: int) -> Rival:
    """The package's strongest player, which runs a threat-space search."""
    random.seed(number)
    player = import_module("gomoku.player").ThreatSpace()

    def choose(marked: list[int]) -> int:
        board = import_module("gomoku").Board()
        for cell in marked:
            board.move_index(cell)
        # It follows a saved line blindly. Where that is blocked it thinks again, rather than forfeit.
        if player.winning_line and player.winning_line[-1].gain_square in marked:
            player.winning_line = []
        with redirect_stdout(io.StringIO()):
            move = player.make_move(board)
        return int(move[0] * SIZE + move[1] if isinstance(move, tuple) else move)

    return choose


RIVALS = {"open-spiel": open_spiel, "gomoku": gomoku}


def play(rival: Rival, number: int, thinking: list[float]) -> str:
    seed, seat = hashlib.sha256(f"rival {number}".encode()).digest(), number % 2
    match = Match.start("morpion", {"size": SIZE, "target": 1}, seed=seed)
    marked: list[int] = []
    while match.outcome is None:
        if seat in match.to_act:
            start = time.process_time()
            cell = Cell.from_text(bot_move(match.referee, match.position, seat, Level.MASTER).move)
            thinking.append(time.process_time() - start)
        else:
            cell = grid(SIZE)[rival(marked)]
        marked.append(grid(SIZE).index(cell))
        match = match.play(match.to_act[0], str(cell))
    winners = match.outcome.winners
    if len(winners) != 1:
        return "drawn"
    return "won" if seat in winners else "lost"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rival", choices=RIVALS)
    parser.add_argument("--matches", type=int, default=200)
    arguments = parser.parse_args()
    results: Counter[str] = Counter()
    seconds: list[float] = []
    for each in range(arguments.matches):
        result = play(RIVALS[arguments.rival](each), each, seconds)
        results[result] += 1
        print(f"match {each + 1}, {('first', 'second')[each % 2]} to play: {result}", flush=True)
    score = (results["won"] + results["drawn"] / 2) / arguments.matches
    p95 = statistics.quantiles(seconds, n=20)[-1]
    low, high = wilson_interval(score, arguments.matches)
    print(f"{score:.1%} (95% interval: {low:.1%} to {high:.1%}) {dict(results)}")
    print(f"{1000 * p95:.0f} ms a move at the 95th percentile")
