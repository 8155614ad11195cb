"""What is seen of Les Mots croisés: everything."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.appeals import AppealsLeft, ShownAppeal
from ardoise_core.engine.cells import rows_of
from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.engine.verdicts import CountsConjugated
from ardoise_core.games.mots_croises.rules import State, Written


@dataclass(frozen=True, slots=True)
class View:
    """The grid of Les Mots croisés."""

    size: Annotated[int, "Cells along each side."]
    language: Annotated[Language, "The language of the words."]
    rows: Annotated[tuple[str, ...], "From the top. A dot is a free cell."]
    authors: Annotated[tuple[str, ...], "The same rows, with the seat that wrote each letter."]
    words: Annotated[tuple[str, ...], "Every word formed so far. None can be a main word again."]
    scores: Annotated[tuple[int, ...], "Points, by seat."]
    passes: Annotated[int, "Passes in a row. One from each seat ends the match."]
    last: Annotated[Written | None, "The latest letters written."]
    decent_words: Annotated[bool, OmitDefault(), "Slurs and rude words are refused."] = False
    conjugated_verbs: CountsConjugated = False
    appeal: ShownAppeal = None
    appeals_left: AppealsLeft = ()


def view(state: State, seat: int | None) -> View:
    size = state.options.size
    rows, authors = rows_of(state.letters, size), rows_of(state.authors, size)
    return View(
        size=size,
        language=state.options.language,
        rows=rows,
        authors=authors,
        words=state.words,
        scores=state.scores,
        passes=state.passes,
        last=state.last,
        decent_words=state.options.decent_words,
        conjugated_verbs=state.options.conjugated_verbs,
        appeal=state.appeals.latest,
        appeals_left=state.appeals.left,
    )
