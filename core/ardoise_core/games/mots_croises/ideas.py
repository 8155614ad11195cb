"""The words that a player could write now, and what each would leave to the next player."""

from random import Random
from typing import NamedTuple

from ardoise_core.games.mots_croises.moves import Write
from ardoise_core.games.mots_croises.openings import Opening, openings
from ardoise_core.games.mots_croises.rules import phrases_formed
from ardoise_core.games.mots_croises.view import View
from ardoise_core.words import Tier, Vocabulary, is_decent
from ardoise_core.words.verbs import known_words

PONDERED = 30
"""How many of the richest words are checked for what they would give away."""


class Idea(NamedTuple):
    word: str
    move: Write
    points: int


def known_at(view: View, tier: Tier) -> Vocabulary:
    return known_words(view.language, tier, with_conjugated=view.conjugated_verbs)


def ideas_of(view: View, known: Vocabulary, random: Random) -> list[Idea]:
    """Each word at its best place, in random order. A word that touches none would fit in many places."""

    def merit(opening: Opening) -> tuple[int, float]:
        # At equal points, a word near the middle leaves the grid room to grow.
        from_the_middle = sum(abs(each - view.size // 2) for each in opening.first.cell)
        return opening.points, 4 * random.random() - from_the_middle

    taken, ideas = set(view.words), []
    for opening in sorted(openings(view.rows), key=merit, reverse=True):
        for word in opening.words(known, taken):
            move = opening.move(word)
            if not view.decent_words or _reads_decently(view, move):
                taken.add(word)
                ideas.append(Idea(word, move, opening.points))
    random.shuffle(ideas)
    return ideas


def wisest(view: View, ideas: list[Idea], known: Vocabulary) -> Idea:
    """The word that gains most over the next player's best reply. At equal gains, the richer one."""
    # A word gains ground on every opponent, and the reply wins it back for only one of them.
    opponents = len(view.scores) - 1
    best, *others = sorted(ideas, key=lambda idea: -idea.points)[:PONDERED]
    most = best.points * opponents - _best_reply(view, best, known)
    for idea in others:
        if idea.points * opponents <= most:
            break
        if (gain := idea.points * opponents - _best_reply(view, idea, known)) > most:
            best, most = idea, gain
    return best


def wins_by_passing(view: View, seat: int) -> bool:
    return ends_by_passing(view) and min(leads_of(view, seat)) > 0


def ends_by_passing(view: View) -> bool:
    return view.passes == len(view.scores) - 1


def leads_of(view: View, seat: int) -> list[int]:
    """The points by which this seat is ahead of each other seat."""
    return [view.scores[seat] - score for other, score in enumerate(view.scores) if other != seat]


def rows_after(rows: tuple[str, ...], move: Write) -> tuple[str, ...]:
    after = list(rows)
    for added in (move.first, move.second):
        column, row = added.cell
        after[row] = after[row][:column] + added.letter + after[row][column + 1 :]
    return tuple(after)


def _reads_decently(view: View, move: Write) -> bool:
    """Each word of a bot is decent, but it may make a rude one with the letters beyond a gap."""
    phrases = phrases_formed("".join(rows_after(view.rows, move)), view.size, move)
    return all(is_decent(view.language, phrase) for phrase in phrases)


def _best_reply(view: View, idea: Idea, known: Vocabulary) -> int:
    used = {*view.words, idea.word}
    richest_first = sorted(openings(rows_after(view.rows, idea.move)), key=lambda opening: -opening.points)
    return next((opening.points for opening in richest_first if any(opening.words(known, used))), 0)
