"""Extends the calendar of daily puzzles. A day that is already there is never made again.

python -m tools.puzzle_calendar --until 2030-03-31 [GAME...]
"""

import argparse
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from ardoise_core import Language, games
from ardoise_core.puzzles import calendar
from ardoise_core.puzzles.contract import Puzzle, kind_of
from ardoise_core.puzzles.ids import DailyId
from ardoise_core.puzzles.making import find, random_for
from ardoise_core.puzzles.schedule import FIRST_DAY, games_on

FOLDER = Path(calendar.__file__).parent
MOST_REPEATS = 200


def days_of(game: str, last_day: date) -> Iterator[date]:
    days = (FIRST_DAY + timedelta(number) for number in range((last_day - FIRST_DAY).days + 1))
    return (day for day in days if game in games_on(day))


def first_puzzles(game: str, days: int) -> list[Puzzle]:
    """The game's puzzles of the calendar's first days, in both languages where these differ."""
    languages = {calendar.edition_of(game, language): language for language in Language}.values()
    its_days = list(days_of(game, FIRST_DAY + timedelta(days - 1)))
    return [find(str(DailyId(game, language, day))) for language in languages for day in its_days]


def extend(game: str, language: Language, last_day: date, folder: Path = FOLDER) -> int:
    """Gives the number of days added. Each is written at once, so that a run can be stopped and resumed."""
    path = folder / f"{calendar.edition_of(game, language)}.txt"
    path.touch()
    lines = [line.split(" ", 3) for line in path.read_text(encoding="utf-8").splitlines()]
    done, positions = {line[0] for line in lines}, {line[3] for line in lines}
    missing = [day for day in days_of(game, last_day) if str(day) not in done]
    for day in missing:
        puzzle_id = DailyId(game, language, day)
        random = random_for(puzzle_id)
        drafts = (kind_of(game).make(random, puzzle_id.grade, language) for _ in range(MOST_REPEATS))
        draft = next((draft for draft in drafts if draft.position not in positions), None)
        if draft is None:
            raise SystemExit(f"{puzzle_id}: the generator only repeats puzzles of earlier days")
        positions.add(draft.position)
        with path.open("a", encoding="utf-8") as file:
            print(calendar.line_of(day, draft), file=file)
    return len(missing)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=games.IDS, metavar="GAME", help="by default, all")
    parser.add_argument("--until", type=date.fromisoformat, required=True, metavar="DAY")
    arguments = parser.parse_args()
    for game in arguments.games:
        for language in Language:
            if added := extend(game, language, arguments.until):
                print(f"{calendar.edition_of(game, language)}: {added} days added", flush=True)


if __name__ == "__main__":
    main()
