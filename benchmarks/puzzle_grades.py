"""How often a bot solves the daily puzzles of each grade, as a Markdown table.

python -m benchmarks.puzzle_grades [--days 365] [--tries 4] [--level easy] [GAME...]
"""

import argparse
from random import Random

from ardoise_core import games, puzzles
from ardoise_core.bots.contract import Level
from ardoise_core.puzzles.attempts import bot_attempt
from tools.puzzle_calendar import first_puzzles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=games.IDS, metavar="GAME", help="by default, all")
    parser.add_argument("--days", type=int, default=365, help="from the calendar's first day")
    parser.add_argument("--tries", type=int, default=4, help="first tries at each puzzle, with other luck")
    parser.add_argument("--level", type=Level, default=Level.EASY, choices=list(Level))
    arguments = parser.parse_args()
    print("| game | grade 1 | grade 2 | grade 3 |\n|---|---|---|---|")
    for game in arguments.games:
        results: dict[int, list[bool]] = {grade: [] for grade in puzzles.Grade}
        for puzzle in first_puzzles(game, arguments.days):
            for number in range(arguments.tries):
                attempt = bot_attempt(puzzle, arguments.level, Random(f"benchmark {puzzle.id} {number}"))
                results[puzzle.grade].append(attempt.is_solved)
        cells = [f"{sum(solved) / len(solved):.0%} of {len(solved)}" for solved in results.values()]
        print(f"| `{game}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
