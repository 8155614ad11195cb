"""A tournament's standings as a CSV file, in the dialect of a spreadsheet in the caller's language."""

import csv
import io
import re
from dataclasses import dataclass, replace
from typing import Annotated

from ardoise_service.common.bot_names import marked_name
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.model.tournaments.state import TournamentFormat
from ardoise_service.sentences import translate
from ardoise_service.tournaments.access import TournamentId
from ardoise_service.tournaments.watch import get_tournament

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not read the file as UTF-8."""
_SEPARATOR_BEFORE_FORMULA = re.compile(r'[;,](?=[ "]*[=+@-])')
_BOOLEANS = "true", "false", "vrai", "faux"
_TIE_BREAKS = "direct_encounter", "buchholz", "sonneborn_berger"
_COLUMNS = "rank", "name", "points", "wins", "draws", "losses", *_TIE_BREAKS, "eliminated_in", "is_withdrawn"
"""Fields of a standing, in the order of their headings."""
_UNUSED_COLUMNS = {
    TournamentFormat.ROUND_ROBIN: ("buchholz", "eliminated_in"),
    TournamentFormat.SWISS: ("direct_encounter", "eliminated_in"),
    TournamentFormat.KNOCKOUT: ("points", *_TIE_BREAKS),
}
"""Those that have no bearing on a format's ranks."""


@dataclass(frozen=True, slots=True)
class CsvFile:
    """A file for a spreadsheet."""

    file_name: Annotated[str, "A name under which to save it."]
    text: Annotated[str, "Save it as UTF-8, with the byte order mark that it begins with."]


async def tournament_csv(services: Services, caller: Caller, id_: TournamentId) -> CsvFile:
    """The standings as CSV. In French it has semicolons and decimal commas, as French spreadsheets expect."""
    view = await get_tournament(services, caller, id_)
    language = caller.language
    decimal_mark = translate("CSV_DECIMAL_MARK", language)
    separator = ";" if decimal_mark == "," else ","
    headings = dict(zip(_COLUMNS, translate("CSV_STANDINGS_HEADINGS", language).split("|"), strict=True))
    columns = [column for column in _COLUMNS if column not in _UNUSED_COLUMNS[view.format]]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerow(headings[column] for column in columns)
    # LibreOffice may split at commas and semicolons alike, so whatever could hold either is in quotes.
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for standing in view.standings:
        row = replace(standing, name=marked_name(standing.name, language, is_program=standing.is_program))
        writer.writerow(_cell(getattr(row, column), decimal_mark) for column in columns)
    return CsvFile(f"ardoise-{view.created_at[:10]}-{view.id}.csv", _BYTE_ORDER_MARK + file.getvalue())


def _cell(value: str | float | None, decimal_mark: str) -> str | int:
    if value is None or isinstance(value, str):
        return text_cell(value or "")
    return int(value) if value == int(value) else str(value).replace(".", decimal_mark)


def text_cell(name: str) -> str:
    """A name that could be read as a formula, a number, a date or a boolean becomes a quoted constant."""
    # A spreadsheet in another language splits the line at the other separator, and may then find a formula.
    name = _SEPARATOR_BEFORE_FORMULA.sub(r"\g<0>'", name)
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and name.lower() not in _BOOLEANS
    return name if is_plain or not name else '="' + name.replace('"', '""') + '"'
