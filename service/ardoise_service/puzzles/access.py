"""Which puzzles may be asked for: any, but those of a day that has not begun anywhere."""

from typing import Annotated

from ardoise_core.puzzles import UnknownPuzzle
from ardoise_core.puzzles.ids import DailyId, PuzzleId, read_id
from ardoise_service.common.services import Services
from ardoise_service.model.puzzle_results import latest_day
from ardoise_service.model.refusals import NotFound

PuzzleIdText = Annotated[str, "The puzzle's id, such as donjon_fr_2026-01-31."]


def read_released_id(services: Services, text: str) -> PuzzleId:
    try:
        puzzle_id = read_id(text)
    except UnknownPuzzle as refusal:
        raise NotFound(refusal.code, **refusal.facts) from None
    latest = latest_day(services.clock.wall())
    if isinstance(puzzle_id, DailyId) and puzzle_id.day > latest:
        raise NotFound("PUZZLE_NOT_YET", latest=latest)
    return puzzle_id
