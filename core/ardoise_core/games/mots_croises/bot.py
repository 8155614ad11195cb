"""A crossword bot that finds every word its vocabulary allows. A better bot knows more and is greedier."""

from ardoise_core.bots.contract import BotMove, Level, Situation
from ardoise_core.engine.appeals import AppealVote, is_open
from ardoise_core.games.mots_croises.ideas import ideas_of, known_at, wins_by_passing, wisest
from ardoise_core.games.mots_croises.moves import Pass
from ardoise_core.games.mots_croises.view import View
from ardoise_core.words import Tier

TIERS = {Level.EASY: Tier.BASIC, Level.MEDIUM: Tier.COMMON, Level.MASTER: Tier.WIDE}
# How many words come to the bot's mind before it writes the best of them. The master thinks of them all.
NOTICED = {Level.EASY: 2, Level.MEDIUM: 12}


def choose(situation: Situation[View]) -> BotMove:
    if is_open(situation.view.appeal):
        return BotMove(str(AppealVote.ABSTAIN))
    view, level = situation.view, situation.level
    known = known_at(view, TIERS[level])
    ideas = ideas_of(view, known, situation.random)
    if not ideas or (level is Level.MASTER and wins_by_passing(view, situation.seat)):
        return BotMove(str(Pass()))
    if level is Level.MASTER:
        return BotMove(str(wisest(view, ideas, known).move))
    return BotMove(str(max(ideas[: NOTICED[level]], key=lambda idea: idea.points).move))
