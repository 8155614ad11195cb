"""What a game's folder tells a reader: its rules page, its notation and its example moves."""

import json
from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated

from ardoise_core.engine.game import AnyGame
from ardoise_core.engine.languages import FALLBACK_LANGUAGE
from ardoise_core.engine.sentences import ENGINE

_SECTION_START = "\n## "
_NOTATION_HEADING = "Writing a move"


@dataclass(frozen=True, slots=True)
class MoveExample:
    """One kind of move. Whether it is legal depends on the position."""

    move: Annotated[str, "The canonical spelling, as in `legalMoves`, `history` and records."]
    french: Annotated[str, "The same move in French, which may be sent in its place."]
    meaning: Annotated[str, "What it does, in the language asked for."]


def rules_page(game: AnyGame, language: str) -> str:
    """In Markdown. It is in English if that language has none."""
    page = files(game.package).joinpath(f"rules.{language}.md")
    if not page.is_file():
        page = files(game.package).joinpath(f"rules.{FALLBACK_LANGUAGE}.md")
    return page.read_text(encoding="utf-8")


def notation_section(game: AnyGame, language: str) -> str:
    """Without its heading. Every translation of a page has the sections of the English one, in order."""
    english = rules_page(game, FALLBACK_LANGUAGE).split(_SECTION_START)
    number = [section.partition("\n")[0] for section in english].index(_NOTATION_HEADING)
    return rules_page(game, language).split(_SECTION_START)[number].partition("\n")[2].strip()


def move_examples(game: AnyGame, language: str) -> tuple[MoveExample, ...]:
    """The game's own, then those of every game."""
    examples = []
    for package in (game.package, ENGINE):
        for listed in json.loads(files(package).joinpath("move_examples.json").read_bytes()):
            meaning = listed["meaning"].get(language) or listed["meaning"][FALLBACK_LANGUAGE]
            examples.append(MoveExample(listed["move"], listed["french"], meaning))
    return tuple(examples)
