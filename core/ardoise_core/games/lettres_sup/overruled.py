"""The answers that the dictionary refused, and that the other players let count."""

from ardoise_core.engine.verdicts import OverruledWord
from ardoise_core.games.lettres_sup.events import MarksFinal
from ardoise_core.games.lettres_sup.marking import Mark
from ardoise_core.games.lettres_sup.state import State


def overruled_words(state: State, event: object) -> list[OverruledWord]:
    if not isinstance(event, MarksFinal) or state.marking is None:
        return []
    return [
        OverruledWord(state.options.language, str(state.ladder.category(answer.place)), answer.text)
        for sheet in state.marking.sheets
        for answer in sheet.answers
        if answer.mark is Mark.ACCEPTED
    ]
