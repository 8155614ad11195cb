"""Holds a puzzle of the form "win in N" to a brute force: a function of a state and a count of moves."""

from ardoise_core import games
from ardoise_core.engine.game import Context
from ardoise_core.puzzles import Attempt, forced_wins
from ardoise_core.puzzles.contract import Status


def brute_force(game_id):
    """Finds the moves that win in time by trying every line, with nothing but the game's rules."""
    game, context = games.load(game_id), Context(0, None, None)

    def next_states(state):
        (seat,) = game.to_act(state)
        return ((move, game.apply(state, seat, move, context).state) for move in game.legal(state, seat))

    def is_won(state, left):
        """For the player who has just moved. In these games, the last to move wins."""
        if game.outcome(state):
            return True
        return left > 0 and all(can_win(answered, left) for _, answered in next_states(state))

    def can_win(state, within):
        return not game.outcome(state) and any(is_won(after, within - 1) for _, after in next_states(state))

    def winning_moves(state, within):
        return {str(move) for move, after in next_states(state) if is_won(after, within - 1)}

    return winning_moves


def assert_agrees(puzzle, winning_moves, solver, stride=1):
    """All along each solution, no faster win exists, and just the moves that win in time are accepted.

    The solver is asked about every move. Refuting is slower, so one wrong move in `stride` is played.
    """
    attempts = [Attempt.start(puzzle)]
    for left in range(puzzle.par, 0, -1):
        accepted = []
        for attempt in attempts:
            state, where = attempt.states[-1].state, (puzzle.id, attempt.moves)
            right = winning_moves(state, left)
            assert right, where
            assert left == 1 or not winning_moves(state, left - 1), where
            assert set(forced_wins.winning_moves(solver(state), left)) == right, where
            wrong = [move for move in attempt.scene.legal_moves if move not in right]
            assert all(attempt.play(move).scene.status is Status.FAILED for move in wrong[::stride]), where
            accepted += [attempt.play(move) for move in sorted(right)]
        attempts = accepted
    assert {(attempt.is_solved, attempt.score) for attempt in attempts} == {(True, puzzle.par)}


def told(attempt):
    return attempt.scene.remark.sentence(attempt.puzzle.game, "en")
