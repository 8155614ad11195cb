from datetime import UTC, date, datetime
from functools import partial

import pytest

from ardoise_core.puzzles import find, solution
from ardoise_service.puzzles import attempts, results

DAY_OF_TESTS = date(2090, 1, 5)
"""Redis expires results by its own clock, so the service's must never be behind it."""


class Day:
    """The in-process service at noon on `DAY_OF_TESTS`, whose first puzzle is a Morpion."""

    def __init__(self, service):
        self.service = service
        service.now = int(datetime(*DAY_OF_TESTS.timetuple()[:3], 12, tzinfo=UTC).timestamp()) * 1000
        service.zoe, service.max = service.new_player("Zoé"), service.new_player("Max")
        self.id = f"morpion_fr_{DAY_OF_TESTS}"
        self.right = solution(find(self.id))

    def attempt(self, caller, moves, puzzle_id=None, **named):
        use_case = partial(attempts.attempt_puzzle, **named)
        return self.service.do_with_workers(use_case, caller, puzzle_id or self.id, tuple(moves))

    def solve(self, caller):
        return self.attempt(caller, self.right)

    def give_up(self, caller):
        return self.attempt(caller, (), gives_up=True)

    def compare(self, caller, puzzle_id=None):
        return self.service.do(results.compare_puzzle_results, caller, puzzle_id or self.id)

    def spread(self):
        return [(each.outcome, each.count) for each in self.compare(self.service.zoe).spread]


@pytest.fixture
def day(service):
    return Day(service)
