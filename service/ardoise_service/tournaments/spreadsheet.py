"""A tournament's standings as a CSV file, in the dialect of a spreadsheet in the caller's language."""

import csv
import io
import re
from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.sentences import phrasebook
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.sentences import SENTENCES_PACKAGE
from ardoise_service.tournaments.access import TournamentId
from ardoise_service.tournaments.watch import get_tournament

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not read the file as UTF-8."""
_SEPARATOR_BEFORE_FORMULA = re.compile(r'[;,](?=[ "]*[=+@-])')
_BOOLEANS = "true", "false", "vrai", "faux"


@dataclass(frozen=True, slots=True)
class CsvFile:
    """A file for a spreadsheet."""

    file_name: Annotated[str, "A name under which to save it."]
    text: Annotated[str, "Save it as UTF-8, with the byte order mark that it begins with."]


async def tournament_csv(services: Services, caller: Caller, id_: TournamentId) -> CsvFile:
    """The standings as CSV. In French it has semicolons and decimal commas, as French spreadsheets expect."""
    view = await get_tournament(services, caller, id_)
    sentences = phrasebook(SENTENCES_PACKAGE)
    headings, decimal_mark = (
        sentences[key].get(caller.language, sentences[key]["en"])
        for key in ("CSV_STANDINGS_HEADINGS", "CSV_DECIMAL_MARK")
    )
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_mark == "," else ",")
    writer.writerow(headings.split("|"))
    for row in view.standings:
        results = row.points, row.wins, row.draws, row.losses
        tie_breaks = row.direct_encounter, row.buchholz, row.sonneborn_berger
        numbers = (str(each).removesuffix(".0").replace(".", decimal_mark) for each in results + tie_breaks)
        writer.writerow([row.rank, text_cell(row.name or ""), *numbers])
    return CsvFile(f"ardoise-{view.created_at[:10]}-{view.id}.csv", _BYTE_ORDER_MARK + file.getvalue())


def text_cell(name: str) -> str:
    """A name that could be read as a formula, a number, a date or a boolean becomes a quoted constant."""
    # A spreadsheet in another language splits the line at the other separator, and may then find a formula.
    name = _SEPARATOR_BEFORE_FORMULA.sub(r"\g<0>'", name)
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and name.lower() not in _BOOLEANS
    return name if is_plain or not name else '="' + name.replace('"', '""') + '"'
