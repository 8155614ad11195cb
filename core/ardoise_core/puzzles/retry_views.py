"""A retry in the shapes of a puzzle and of an attempt, so that one screen shows both."""

from string import Formatter

from ardoise_core.coaching.contract import Advice
from ardoise_core.engine.errors import spoken
from ardoise_core.engine.free_text import NOBODY, Seats
from ardoise_core.engine.game import AnyGame
from ardoise_core.engine.languages import FALLBACK_LANGUAGE, Language
from ardoise_core.engine.sentences import phrasebook, sentence
from ardoise_core.engine.sight import sight_of
from ardoise_core.puzzles.contract import Grade, Status
from ardoise_core.puzzles.retry import Retry
from ardoise_core.puzzles.views import AttemptView, PuzzleRemark, PuzzleView

ANY_REASON = "OTHERWISE"
"""The key of a game's `retry.<language>.json` for the reasons of advice that have no sentence there."""


def retry_puzzle_view(start: Retry, language: str, *, masked: Seats = NOBODY) -> PuzzleView:
    """Its grade and its par mean nothing: the score is 1 once it is solved."""
    sight = sight_of(start.referee, start.position, start.seat, masked=masked)
    return PuzzleView(
        id=f"retry_{start.position.notes.entries}",
        game=start.referee.game.id,
        name=_own_remark("name", language).detail,
        grade=int(Grade.SECOND),
        language=Language(getattr(start.referee.options, "language", FALLBACK_LANGUAGE)),
        date=None,
        goal=_own_remark("GOAL", language),
        par=1,
        target=1,
        is_proved=False,
        is_lower_better=False,
        seconds=None,
        seat=start.seat,
        view=sight.view,
        legal_moves=sight.legal_moves,
    )


def retry_attempt_view(retry: Retry, language: str, *, masked: Seats = NOBODY) -> AttemptView:
    sight = sight_of(retry.referee, retry.position, retry.seat, masked=masked)
    is_finished, is_solved = retry.status is not Status.PLAYING, retry.status is Status.SOLVED
    return AttemptView(
        is_finished=is_finished,
        is_solved=is_solved,
        score=int(is_solved),
        remark=_remark_on(retry, language) if is_finished else None,
        view=sight.view,
        passing_views=(),
        scores=sight.scores,
        legal_moves=() if is_finished else sight.legal_moves,
    )


def _remark_on(retry: Retry, language: str) -> PuzzleRemark:
    game, better = retry.referee.game, retry.slip.better
    if retry.fault:
        return _why_not(game, retry.fault.better, language)
    if retry.last_move == better.move:
        return PuzzleRemark(better.reason, better.sentence(game, language), better.facts)
    return _own_remark("AS_GOOD", language)


def _why_not(game: AnyGame, missed: Advice, language: str) -> PuzzleRemark:
    """It has only the facts that its sentence needs, since the others would point at the better move."""
    key = missed.reason if missed.reason in phrasebook(game.package, "retry") else ANY_REASON
    text = sentence(game.package, "retry", key, language)
    facts = {name: missed.facts[name] for _, name, *_ in Formatter().parse(text) if name}
    translated = {
        name: sentence(game.package, "advice", fact, language)
        for name, fact in facts.items()
        if isinstance(fact, str) and fact in phrasebook(game.package, "advice")
    }
    return PuzzleRemark(key, spoken(text, facts | translated), facts)


def _own_remark(key: str, language: str) -> PuzzleRemark:
    return PuzzleRemark(key, sentence("ardoise_core.puzzles", "retry", key, language), {})
