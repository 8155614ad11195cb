"""Trying a sheet again. A slip is one cell, so any right word in that cell mends it."""

from ardoise_core.bots.contract import Situation
from ardoise_core.coaching.contract import Advice
from ardoise_core.games.lettres_sup.coach import Copy, find_slip
from ardoise_core.games.lettres_sup.marking import GOOD
from ardoise_core.games.lettres_sup.moves import SheetMove, Verb, parse
from ardoise_core.games.lettres_sup.state import Phase
from ardoise_core.games.lettres_sup.view import View
from ardoise_core.puzzles.retry import RetryRules


def may_start(view: View) -> bool:
    """Once someone has called Stop, a sheet can only be handed in."""
    return view.phase is Phase.WRITING and view.draft is not None


def is_as_good(situation: Situation[View], move: str, advice: Advice) -> bool:
    view, played, better = situation.view, parse(move), parse(advice.move)
    assert view.draft
    assert isinstance(played, SheetMove)
    assert isinstance(better, SheetMove)
    marks = Copy(view, situation.seat, view.draft.words + played.words).marks
    if better.words:
        return marks.get(better.words[0].place) in GOOD
    # The advice was to pass.
    return played.verb is not Verb.WRITE and find_slip(situation, move) is None


RULES = RetryRules(may_start=may_start, is_as_good=is_as_good)
