"""Hints and slips in Les Mots croisés."""

from math import prod
from statistics import NormalDist

from ardoise_core.bots.contract import Situation
from ardoise_core.coaching.contract import Advice, Slip
from ardoise_core.engine.appeals import AppealVote, Ask, is_open
from ardoise_core.games.mots_croises.ideas import (
    Idea,
    ends_by_passing,
    ideas_of,
    known_at,
    leads_of,
    rows_after,
    wins_by_passing,
    wisest,
)
from ardoise_core.games.mots_croises.moves import Pass, Write, parse
from ardoise_core.games.mots_croises.rules import FREE, Word, words_formed
from ardoise_core.games.mots_croises.view import View
from ardoise_core.words import Tier

CLEAR_GAP = 3
"""A word that scores fewer points than this below the best is no slip."""
SWING = 1.5
"""Roughly the points by which each free cell may still move the lead."""


def advise(situation: Situation[View]) -> Advice:
    if is_open(situation.view.appeal):
        return Advice.of(AppealVote.ABSTAIN, "YOUR_CALL")
    view = situation.view
    if wins_by_passing(view, situation.seat):
        return _pass_to_win(view)
    ideas = _ideas(situation)
    if not ideas:
        return Advice.of(Pass(), "NOTHING_FITS")
    idea = wisest(view, ideas, known_at(view, Tier.WIDE))
    return _advice(view, idea, is_richest=all(idea.points >= other.points for other in ideas))


def find_slip(situation: Situation[View], move: str) -> Slip | None:
    view, played = situation.view, parse(move)
    if isinstance(played, Ask | AppealVote):
        return None
    leads = leads_of(view, situation.seat)
    points = sum(len(word.text) for word in _formed(view, played)) if isinstance(played, Write) else 0
    if wins_by_passing(view, situation.seat):
        risk = round(100 * (1 - _chance(view, leads, points)))
        return Slip(risk, _pass_to_win(view)) if points and risk >= CLEAR_GAP else None
    best = max(_ideas(situation), key=lambda idea: idea.points, default=None)
    if best is None or (best.points - points < CLEAR_GAP and points):
        return None
    # Passing after everyone else ends the match as it stands.
    left = _chance(view, leads, points) if points or not ends_by_passing(view) else 0.5 * (min(leads) == 0)
    cost = max(best.points - points, round(100 * (_chance(view, leads, best.points) - left)))
    return Slip(min(cost, 100), _advice(view, best, is_richest=True))


def _ideas(situation: Situation[View]) -> list[Idea]:
    """The words that a child knows come first, and so win the ties."""
    view = situation.view
    ideas = ideas_of(view, known_at(view, Tier.WIDE), situation.random)
    return sorted(ideas, key=lambda idea: [idea.word not in known_at(view, tier) for tier in Tier])


def _pass_to_win(view: View) -> Advice:
    return Advice.of(Pass(), "PASS_TO_WIN" if len(view.scores) == 2 else "PASS_LAST_TO_WIN")


def _chance(view: View, leads: list[int], points: int) -> float:
    """The chance of winning after these points, when each opponent is about to score an ordinary word."""
    free = "".join(view.rows).count(FREE)
    lead_needed = NormalDist(CLEAR_GAP, SWING * (free + 1) ** 0.5)
    return prod(lead_needed.cdf(lead + points) for lead in leads)


def _formed(view: View, move: Write) -> tuple[Word, ...]:
    return words_formed("".join(rows_after(view.rows, move)), view.size, move)


def _advice(view: View, idea: Idea, is_richest: bool) -> Advice:
    _, *crossings = _formed(view, idea.move)
    first, second = idea.move.first, idea.move.second
    facts = {
        "word": idea.word,
        "points": idea.points,
        "first": first.letter,
        "firstCell": first.cell,
        "second": second.letter,
        "secondCell": second.cell,
        "cells": [first.cell, second.cell],
    }
    if not is_richest:
        return Advice.of(idea.move, "GIVES_LITTLE" if len(view.scores) == 2 else "GIVES_NEXT_LITTLE", **facts)
    if crossings:
        return Advice.of(idea.move, "CROSSES_TOO", **facts, crossings=[word.text for word in crossings])
    if len(idea.word) > 2:
        return Advice.of(idea.move, "SCORES_MOST", **facts)
    return Advice.of(idea.move, "FRESH_START" if view.words else "FIRST_WORD", **facts)
