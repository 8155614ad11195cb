"""The words that the players of a match accepted against the dictionary."""

from collections.abc import Sequence

from ardoise_core.engine.log import Entry
from ardoise_core.engine.referee import Referee
from ardoise_core.engine.replay import replay
from ardoise_core.engine.takeback import steps_not_undone
from ardoise_core.engine.verdicts import OverruledWord


def overruled_words(referee: Referee, log: Sequence[Entry]) -> tuple[OverruledWord, ...]:
    """Each word once, in order, less those taken back. It replays the log, but needs no dictionary."""
    words_of = referee.game.overruled_words
    if words_of is None:
        return ()
    kept = set(steps_not_undone(log))
    found = (
        word
        for step, ruling in enumerate(replay(referee, log), start=1)
        if step in kept
        for event in ruling.events
        for word in words_of(ruling.position.state, event)
    )
    return tuple(dict.fromkeys(found))
