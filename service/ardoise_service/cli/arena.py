"""`ardoise arena`."""

import re
import sys
from dataclasses import asdict
from enum import StrEnum
from typing import Annotated

import typer

from ardoise_core.engine.codec import dump_json
from ardoise_core.engine.head_start import HeadStart
from ardoise_service.runtime.errors import CommandError

_OPTION_HELP = "An option of the game, such as size=15. Repeat it for more."


class BotName(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    MEDIUM = "medium"
    MASTER = "master"


def arena(
    game: Annotated[str, typer.Argument(help="A game's id.")],
    a: Annotated[BotName, typer.Argument(case_sensitive=False)],
    b: Annotated[BotName, typer.Argument(case_sensitive=False)],
    games: Annotated[int, typer.Option(envvar="ARDOISE_GAMES", min=1, help="How many matches.")] = 100,
    as_json: Annotated[bool, typer.Option("--json", envvar="ARDOISE_JSON", help="Print JSON.")] = False,
    option: Annotated[list[str] | None, typer.Option(envvar="ARDOISE_OPTION", help=_OPTION_HELP)] = None,
    processes: Annotated[
        int | None, typer.Option(envvar="ARDOISE_PROCESSES", min=1, show_default="one for each core")
    ] = None,
    seats: Annotated[
        int, typer.Option(envvar="ARDOISE_SEATS", min=2, help="A has one seat, and B all the others.")
    ] = 2,
    head_start: Annotated[
        HeadStart | None,
        typer.Option(envvar="ARDOISE_HEAD_START", case_sensitive=False, help="Give A a head start."),
    ] = None,
) -> None:
    """Have two bots play a series, with seats alternating."""
    from ardoise_service.runtime.arena import Series, play_matches

    bots = a.value, b.value
    game_options = dict(map(_parse_game_option, option or ()))
    results = play_matches(game, game_options, bots, games, processes, seats, head_start)
    with typer.progressbar(results, games, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        series = Series.of(game, bots, list(progress))
    if as_json:
        print(dump_json(asdict(series)))
        return
    print(f"{a} won {series.wins[0]}, {b} won {series.wins[1]}, {series.draws} drawn")
    low, high = series.interval
    meaning = "with a draw as half a win" if seats == 2 else "as its share of the other seats beaten"
    print(f"{a} scores {series.score:.1%} (95% interval: {low:.1%} to {high:.1%}), {meaning}")


def _parse_game_option(text: str) -> tuple[str, int | str]:
    name, equals_sign, value = (part.strip() for part in text.partition("="))
    if not equals_sign:
        raise CommandError(f"write an option as NAME=VALUE, not {text}")
    is_integer = re.fullmatch(r"-?[0-9]{1,9}", value)
    return name, int(value) if is_integer else value
